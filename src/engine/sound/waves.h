/* One cycle of each shape, with fewer harmonics for each higher octave, so that none folds back as
 * a stray tone. tools/build/make_waves.py computes them. */
#pragma once

#include <stdint.h>

typedef enum Waveform {
    FORM_SINE,
    FORM_TRIANGLE,
    FORM_SAW,
    FORM_SQUARE,
    FORM_PULSE,
    FORM_ORGAN,
    FORM_COUNT
} Waveform;

enum {
    WAVE_BITS = 11,   /* A cycle has 2^WAVE_BITS values. */
    WAVE_OCTAVES = 7, /* The first holds 64 harmonics, and each next one half as many. */
    WAVE_PEAK = 8192, /* Of the sine. The other shapes have the same power. */
};

extern const int16_t *const WAVE_CYCLES[FORM_COUNT][WAVE_OCTAVES];
