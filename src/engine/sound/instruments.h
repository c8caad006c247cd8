/* Instruments, as data, for themes and effects alike: two oscillators and noise, through a filter
 * and an envelope. A game may define more in its own folder. See docs/developers/music.md. */
#pragma once

#include "engine/maths/fixed.h"
#include "engine/sound/waves.h"

typedef enum FilterKind { FILTER_NONE, FILTER_LOW, FILTER_BAND, FILTER_HIGH } FilterKind;

/* A decay, a release, a sweep or a drop is all but over (1% is left) after its milliseconds. */
typedef struct Instrument {
    uint8_t lowest, highest; /* The MIDI notes between which it sounds right; middle C is 60. */
    uint8_t level;           /* Percent, up to 200. */
    struct {
        uint16_t attack_ms, decay_ms;
        uint8_t sustain; /* Percent. */
        uint16_t release_ms;
    } envelope;
    Waveform shape;
    struct {
        Waveform shape;
        int16_t cents; /* Above the note: a few to thicken it, 1200 for an octave. */
        uint8_t share; /* Its percentage of the mix. */
        /* In place of a share: how far it bends the first oscillator's phase (FM), in hundredths
         * of a radian. `strike` is added as the note starts, and fades with the sweep. */
        uint16_t bend, strike;
    } second;
    uint8_t noise; /* Its percentage of the mix. */
    struct {
        FilterKind kind;
        int8_t semitones;  /* From the note up to the cutoff. At 4 kHz it is wide open. */
        int8_t sweep;      /* Semitones more as the note starts. */
        uint8_t resonance; /* Percent. */
    } filter;
    uint16_t sweep_ms;
    struct {
        int8_t semitones; /* Above the note, as it starts. */
        uint16_t ms;
    } drop;
    uint8_t vibrato_cents; /* It grows in as a note is held. */
    bool echo;
} Instrument;

typedef struct Instruments {
    Instrument round_bass, drive_bass, acid_bass;
    Instrument warm_pad, glass_pad, strings, organ;
    Instrument saw_lead, square_lead, flute, brass;
    Instrument pluck, harp, piano, marimba, bell, chime;
    Instrument kick, snare, clap, rim, tom, hat, open_hat, crash, shaker;
    /* Made for effects. */
    Instrument zap, blip, clang, thump, blast, crunch, whoosh, roar;
} Instruments;

extern const Instruments INSTRUMENTS;
