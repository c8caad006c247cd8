/* One player's controls for one step, whatever device or bot they come from. */
#pragma once

#include "engine/maths/geometry.h"

typedef uint32_t Buttons;

enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_FIRE = 1 << 4,
    BUTTON_ALT = 1 << 5,
    BUTTON_EXTRA = 1 << 6,
    BUTTON_START = 1 << 7, /* Start and back belong to the app; a game never needs them. */
    BUTTON_BACK = 1 << 8,
    BUTTON_COUNT = 9,
    DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN,
};

typedef struct Pad {
    Buttons held;    /* Includes a tap that began and ended within the step. */
    Buttons pressed; /* Went down in this step. */
    /* Presses that cannot be the keyboard's auto-repeat: `pressed`, where releases are known.
     * Elsewhere a doubtful press arrives here about 7 steps late, or never. For actions that a
     * held key must not repeat. */
    Buttons deliberate;
    /* The left stick, -FIXED_ONE to FIXED_ONE and 0 in its dead zone. A stick pushed half way
     * also holds the direction's button. */
    Vec axis;
    Vec aim;       /* The right stick, likewise. It holds no button. */
    Vec pointer;   /* In field units; may lie outside the field. Its buttons are fire and alt. */
    bool pointing; /* The pointer has moved since a direction was last used; see aims_freely. */
    bool clicked;  /* Fire went down in this step by the pointer's own button. */
    /* The keyboard reports only presses. A stroke then holds its button for TAP_TICKS, and after
     * a gap of half a second the key's repeats hold it. Shift and Ctrl are still truly held. */
    bool releases_unknown;
} Pad;

enum { TAP_TICKS = 6 };
/* A seat is one player's place in a game, held by a person or a bot. Seats count from 0. */
enum { SEATS = 4 };

/* Returns the pad of someone who holds some buttons, having held others in the step before. */
static inline Pad pad_holding(Buttons held, Buttons before) {
    return (Pad){.held = held, .pressed = held & ~before, .deliberate = held & ~before};
}
/* Returns -1, 0 or 1 for a pair of held buttons. */
static inline int32_t pad_direction(const Pad *pad, Buttons negative, Buttons positive) {
    return ((pad->held & positive) != 0) - ((pad->held & negative) != 0);
}
/* Return the stick where it is in use and otherwise the buttons, -FIXED_ONE to FIXED_ONE. */
static inline Fixed pad_steer_x(const Pad *pad) {
    return pad->axis.x ? pad->axis.x : FIXED(pad_direction(pad, BUTTON_LEFT, BUTTON_RIGHT));
}
static inline Fixed pad_steer_y(const Pad *pad) {
    return pad->axis.y ? pad->axis.y : FIXED(pad_direction(pad, BUTTON_UP, BUTTON_DOWN));
}
