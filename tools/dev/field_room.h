#pragma once

#include "engine/draw/display.h"

/* Returns about the room that the app leaves for a game's field, under its status line. */
static inline Box field_room(Resolution resolution) {
    Vec size = display_size((Display){resolution, 0});
    return box(FIXED(8), FIXED(44), size.x - FIXED(16), size.y - FIXED(56));
}
