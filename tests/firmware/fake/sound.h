/* What the fake firmware's sound devices play, for scenarios that listen closely. */
#pragma once

#include "tests/firmware/fake/pc.h"

typedef struct Heard {
    bool recording; /* Set it to have every frame of HDA played, and its left side kept. */
    int32_t length;
    int16_t samples[16 * SAMPLE_RATE];
    int32_t port_calls;
    uint16_t speaker_count; /* The divisor of its frequency. */
    bool speaker_on;
} Heard;

extern Heard heard;

/* Plays the controllers up to the present, as each call to one does. */
void sound_catch_up(void);
