/* The display as the pure code sees it. The picture's shorter side is always DISPLAY_UNITS long,
 * so 640x480 is 800 by 600 units, 1920x1080 is 1066 by 600, and a portrait panel 600 by more. */
#pragma once

#include "engine/maths/geometry.h"

enum { DISPLAY_UNITS = 600, DISPLAY_MIN_PIXELS = 200, DISPLAY_MAX_PIXELS = 8192 };

typedef struct Resolution {
    int32_t width, height;
} Resolution;

static inline bool resolution_equal(Resolution a, Resolution b) {
    return a.width == b.width && a.height == b.height;
}

typedef struct Display {
    Resolution pixels;
    int32_t rotation; /* Degrees by which the picture is turned clockwise: 0, 90, 180 or 270. */
} Display;

/* Returns the upright picture's size in units. */
Vec display_size(Display display);
/* Returns the point of the picture under a point of the panel, whose axes run 0 to FIXED_ONE. */
Vec display_point(Display display, Vec on_panel);
