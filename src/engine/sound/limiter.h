/* Turns a mix down just before it would clip, and lets it back up slowly. It adds no delay. */
#pragma once

#include "engine/sound/signal.h"

enum { LIMITER_CEILING = FULL_SCALE * 15 / 16 }; /* Leaves room for a converter's overshoot. */

/* Starts as zeros. */
typedef struct Limiter {
    Fixed cut; /* The share by which the mix is turned down. */
} Limiter;

void limiter_apply(Limiter *limiter, int32_t mix[BLOCK_FRAMES][2], StereoFrame block[BLOCK_FRAMES]);
