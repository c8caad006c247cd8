/* The sheet that pages are laid out on, in units that do not depend on the display's pixels. */
#pragma once

#include "engine/draw/display.h"

typedef struct Canvas {
    Display display;
    Vec size;          /* At least 800 by 600, or 600 by 900. */
    Box content;       /* The part of it that menus use. */
    Fixed field_scale; /* A game's size, up to FIXED_ONE. It is less on a slow display. */
} Canvas;

void canvas_fit(Canvas *canvas, Display display);
bool canvas_is_wide(const Canvas *canvas);
/* The content, less the heading above and the help and hints below. */
Box canvas_body(const Canvas *canvas);
Box canvas_help_strip(const Canvas *canvas);
Box canvas_hints_strip(const Canvas *canvas);
