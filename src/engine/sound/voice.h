/* One track being played: its sequencer, envelope and oscillator. Time passes in blocks, within
 * which the pitch is fixed and the loudness moves in a straight line. */
#pragma once

#include "engine/sound/cues.h"

enum {
    SAMPLE_RATE = 48000,
    BLOCK_FRAMES = 80,
    BLOCKS_PER_SECOND = SAMPLE_RATE / BLOCK_FRAMES,
    BLOCKS_PER_TICK = BLOCKS_PER_SECOND / TICKS_PER_SECOND,
    FINE_SEMITONE = 256, /* Pitches here count these from MIDI's note 0. */
    FULL_SCALE = 32767,
};

typedef struct Voice {
    const SoundPart *track;
    const char *next;    /* The notes still to come; NULL once it has ended. */
    bool repeats;        /* It is part of a held sound. */
    int32_t note;        /* A pitch, or 0 in a rest. */
    int32_t age, length; /* Of the note, in blocks. */
    Angle vibrato;
    Fixed level; /* At the end of this block, up to FIXED_ONE. */
    uint32_t phase, phase_step;
    uint32_t noise;
    int32_t noise_from, noise_to;
    int32_t gains[2]; /* Left and right at the end of the last block, up to FULL_SCALE. */
} Voice;

void voice_start(Voice *voice, const SoundPart *track, bool repeats, uint32_t noise_seed);
/* Moves on to the next block, with the track's notes raised by a pitch. */
void voice_advance(Voice *voice, int32_t raised);
/* Adds the block to left and right sums, in which FULL_SCALE squared is the loudest. */
void voice_mix(Voice *voice, const int32_t gains[2], int32_t sums[BLOCK_FRAMES][2]);
/* Returns the frequency that stands for the voice on a beeper, or 0 in a rest. */
int32_t voice_beep_hz(Voice *voice);
