/* What the level map and the offers share: reading a pad that chooses. */
#pragma once

#include "engine/pad.h"

/* For this long after a choice comes up, fire does nothing: it may be left over from play. */
enum { CHOOSING_GUARD_TICKS = 30, CHOOSING_BOT_GAP_TICKS = 15 };

/* Returns -1, 0 or 1 for a pair of buttons that were just pressed. */
static inline int32_t choosing_press(const Pad *pad, Buttons negative, Buttons positive) {
    return ((pad->pressed & positive) != 0) - ((pad->pressed & negative) != 0);
}

static inline bool choosing_confirms(const Pad *pad, int32_t ticks) {
    return ticks >= CHOOSING_GUARD_TICKS && pad->deliberate & BUTTON_FIRE;
}

/* Tells whether the pointer has moved or clicked. One that rests must not pull the cursor, so the
 * first step only learns where it is. */
static inline bool choosing_points(const Pad *pad, int32_t ticks, Vec *last) {
    bool moved = ticks > 0 && (pad->pointer.x != last->x || pad->pointer.y != last->y);
    *last = pad->pointer;
    return pad->clicked || (pad->pointing && moved);
}

/* Returns a bot's next tap, slowly enough to be followed. */
static inline Buttons choosing_bot(int32_t ticks, int32_t cursor, int32_t wanted) {
    if (ticks < CHOOSING_GUARD_TICKS || ticks % CHOOSING_BOT_GAP_TICKS)
        return 0;
    return cursor == wanted ? BUTTON_FIRE : cursor < wanted ? BUTTON_RIGHT : BUTTON_LEFT;
}
