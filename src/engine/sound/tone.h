/* One note of an instrument being played. A Tone starts as zeros, which is silence. */
#pragma once

#include "engine/sound/instruments.h"
#include "engine/sound/stage.h"

typedef enum ToneState { TONE_SILENT, TONE_RISING, TONE_HELD, TONE_RELEASED } ToneState;

typedef struct Tone {
    const Instrument *instrument;
    ToneState state;
    int32_t age;                 /* In blocks. */
    Fixed envelope, sweep, drop; /* Each from FIXED_ONE down to 0, but for the attack. */
    /* The share of what is left that each of those loses in a block. */
    Fixed envelope_rate, sweep_rate, drop_rate;
    uint32_t phases[2], noise;
    int32_t low, band; /* The filter's memory. */
    int32_t gains[2];  /* Left and right at the end of the last block. */
} Tone;

/* A tone that is still sounding goes on into the new note without a jump. */
void tone_start(Tone *tone, const Instrument *instrument, uint32_t noise_seed);
void tone_release(Tone *tone);
/* Moves its envelopes on by a block. */
void tone_advance(Tone *tone);
/* Adds the block to the stage, at a loudness of up to FIXED_ONE on the left and on the right. */
void tone_mix(Tone *tone, int32_t pitch, const Fixed sides[2], Stage *stage);

static inline bool tone_is_heard(const Tone *tone) {
    return tone->gains[0] || tone->gains[1];
}
