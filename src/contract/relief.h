/* What a game gives up so as to keep its speed on a display, or a processor, too slow for it. */
#pragma once

#include "engine/maths/fixed.h"

typedef struct Relief {
    bool plain;     /* Reduced effects. */
    bool half_rate; /* 30 frames a second. The game still takes 60 steps. */
    int32_t shrink_percent;
} Relief;

/* What the player lets it give up. */
typedef enum ReliefPolicy {
    RELIEF_SIZE_LAST,  /* Effects, then half the frames, then size. */
    RELIEF_ALL_FRAMES, /* Effects, then size. */
    RELIEF_NONE,
    RELIEF_POLICY_COUNT
} ReliefPolicy;

static inline Fixed relief_scale(Relief relief) {
    return FIXED_RATIO(100 - relief.shrink_percent, 100);
}
