/* What each cue sounds like, as data: up to three tracks that play together. */
#pragma once

#include "engine/sound/cues.h"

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
} SoundPart;

enum { SOUND_MAX_TRACKS = 3 };

typedef struct Sound {
    const char *name;
    uint8_t importance; /* The greater wins where voices run short. */
    SoundPart
        tracks[SOUND_MAX_TRACKS]; /* The PC speaker plays the first. NULL notes end the list. */
} Sound;

extern const Sound SOUNDS[CUE_COUNT];

static inline bool cue_is_tune(CueId id) {
    return id >= CUE_TITLE_TUNE && id <= CUE_GAME_OVER;
}
static inline bool cue_is_held(CueId id) {
    return id >= CUE_FIRST_HELD;
}
