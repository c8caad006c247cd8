/* The display as the pure code sees it. The picture's shorter side is always SCREEN_UNITS long,
 * so 640x480 is 800 by 600 units, 1920x1080 is 1066 by 600, and a portrait panel 600 by more. */
#pragma once

#include "engine/geometry.h"

enum { SCREEN_UNITS = 600, SCREEN_MIN_PIXELS = 200, SCREEN_MAX_PIXELS = 8192 };

typedef struct Resolution {
    int32_t width, height;
} Resolution;

static inline bool resolution_equal(Resolution a, Resolution b) {
    return a.width == b.width && a.height == b.height;
}

typedef struct Screen {
    Resolution pixels;
    int32_t rotation; /* Degrees by which the picture is turned clockwise: 0, 90, 180 or 270. */
} Screen;

/* Returns the upright picture's size in units. */
Vec screen_size(Screen screen);
/* Returns the point of the picture under a point of the panel, whose axes run 0 to FIXED_ONE. */
Vec screen_point(Screen screen, Vec on_panel);
