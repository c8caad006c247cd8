/* A sound, as data: up to four parts that play together. A game keeps its own in its folder. */
#pragma once

#include "engine/sound/instruments.h"

typedef enum Wave { WAVE_SQUARE, WAVE_PULSE, WAVE_THIN_PULSE, WAVE_TRIANGLE, WAVE_NOISE } Wave;

typedef struct SoundPart {
    /* A word for each beat: a note (C5, F#4, Bb3; A4 is 440 Hz), "." to let it go on, or "-" for
     * a rest. A held sound repeats its notes. For noise, a higher note is a brighter hiss. */
    const char *notes;
    int16_t beat_ms;
    Wave wave;
    uint8_t level;         /* Percent. */
    uint8_t fade;          /* The percentage of that which each note loses as it goes. */
    int8_t slide;          /* Semitones by which each note moves as it goes. */
    uint8_t attack_ms;     /* 0 is as sharp as can be without a click. */
    uint8_t vibrato_depth; /* In 1/SEMITONE of a semitone. */
    uint8_t vibrato_hz;
    /* If set, this plays the notes with its own envelope, and rings on after the last. The wave
     * then only tells the PC speaker whether the part is noise. */
    const Instrument *instrument;
} SoundPart;

/* Follows a part's notes and beat: {"C5 E5", 60, PLAYED_BY(bell, 80)}. */
#define PLAYED_BY(played, percent) .level = (percent), .instrument = &INSTRUMENTS.played

enum { SOUND_MAX_PARTS = 4 };

typedef enum SoundKind {
    SOUND_ONCE,
    SOUND_JINGLE, /* A new one replaces the one that is playing. */
    SOUND_HELD,   /* Lasts for as long as every step cues it. */
} SoundKind;

typedef struct Sound {
    const char *name;
    SoundKind kind;
    /* The greater wins where voices run short. Held sounds are under 10, the pulse of play is under
     * 20, actions under 50, rewards and dangers under 70, jingles under 90, and menus above.
     * The music ducks under jingles, and under other sounds from 60 to 89. */
    uint8_t importance;
    SoundPart parts[SOUND_MAX_PARTS]; /* The PC speaker plays the first. NULL notes end the list. */
} Sound;

/* Lists sounds for the tests and tools. SOUND_SET takes a struct whose members are all Sounds. */
typedef struct SoundSet {
    const Sound *list;
    int32_t count;
} SoundSet;
#define SOUND_SET(sounds)                                                                          \
    { (const Sound *)&(sounds), sizeof(sounds) / sizeof(Sound) }
