/* What every part of the synthesiser shares. Time passes in blocks, within which a pitch is fixed
 * and a loudness moves in a straight line. */
#pragma once

#include "engine/maths/fixed.h"

enum {
    SAMPLE_RATE = 48000,
    BLOCK_FRAMES = 80,
    BLOCKS_PER_SECOND = SAMPLE_RATE / BLOCK_FRAMES,
    BLOCKS_PER_TICK = BLOCKS_PER_SECOND / TICKS_PER_SECOND,
    FINE_SEMITONE = 256, /* Pitches here count these from MIDI's note 0. */
    FULL_SCALE = 32767,
};

typedef struct StereoFrame {
    int16_t left, right;
} StereoFrame;

static inline int32_t blocks_in(int32_t ms) {
    return ms * BLOCKS_PER_SECOND / 1000;
}

/* Steps a noise generator, and returns a value within FULL_SCALE either way. */
static inline int32_t noise_next(uint32_t *state) {
    *state = *state * 1664525 + 1013904223;
    return (int32_t)*state >> 16;
}

/* Returns how far a 32-bit phase moves in one frame at a pitch. */
uint32_t phase_step_of(int32_t pitch);
