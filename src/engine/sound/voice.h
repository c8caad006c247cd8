/* One part of a Sound being played: its notes, and an instrument or a plain oscillator. */
#pragma once

#include "engine/sound/cues.h"
#include "engine/sound/tone.h"

typedef struct Voice {
    const SoundPart *track;
    const char *next;    /* The notes still to come; NULL once it has ended. */
    bool repeats;        /* It is part of a held sound. */
    int32_t note;        /* A pitch, or 0 in a rest. */
    int32_t pitch;       /* In this block. */
    int32_t age, length; /* Of the note, in blocks. */
    Angle vibrato;
    Fixed level; /* At the end of this block, up to FIXED_ONE. */
    uint32_t phase, phase_step;
    uint32_t noise;
    int32_t noise_from, noise_to;
    int32_t gains[2]; /* Left and right at the end of the last block, up to FULL_SCALE. */
    Tone tone;        /* In place of all that, if it has an instrument. */
} Voice;

void voice_start(Voice *voice, const SoundPart *track, bool repeats, uint32_t noise_seed);
/* Moves on to the next block, with the track's notes raised by a pitch. */
void voice_advance(Voice *voice, int32_t raised);
/* Tells whether it has played its last note, and that has died away. */
bool voice_has_ended(const Voice *voice);
bool voice_is_heard(const Voice *voice);
/* Adds a plain oscillator's block to a mix, at gains of up to FULL_SCALE. */
void voice_mix(Voice *voice, const int32_t gains[2], int32_t mix[BLOCK_FRAMES][2]);
/* Returns the frequency that stands for the voice on a beeper, or 0 in a rest. */
int32_t voice_beep_hz(Voice *voice);
