/* Easing curves, so that things grow, squash and settle. Each takes a time, which it clamps to 0
 * to FIXED_ONE, and returns a progress for fixed_lerp or vec_lerp. fixed_ease is the plain one. */
#pragma once

#include "engine/maths/fixed.h"

/* The time to give them: 0 up to tick `start`, and FIXED_ONE from `ticks` later. */
static inline Fixed ease_time(uint32_t tick, uint32_t start, int32_t ticks) {
    return ticks > 0 ? FIXED_RATIO(int_clamp((int32_t)(tick - start), 0, ticks), ticks) : FIXED_ONE;
}

/* These go from 0 to FIXED_ONE. */
Fixed ease_in(Fixed t);     /* Starts slowly. */
Fixed ease_out(Fixed t);    /* Ends slowly. */
Fixed ease_back(Fixed t);   /* Overshoots by a tenth, and comes back. */
Fixed ease_bounce(Fixed t); /* Falls, and bounces twice. */

/* These start and end at 0. */
Fixed ease_pulse(Fixed t);  /* Rises smoothly to FIXED_ONE in the middle. */
Fixed ease_wobble(Fixed t); /* Swings three times, ever less: a squash or a shake. */
