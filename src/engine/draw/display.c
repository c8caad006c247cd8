#include "engine/draw/display.h"

Vec display_size(Display display) {
    int32_t shorter = int_min(display.pixels.width, display.pixels.height);
    Fixed across = int_scale(FIXED(DISPLAY_UNITS), display.pixels.width, shorter);
    Fixed down = int_scale(FIXED(DISPLAY_UNITS), display.pixels.height, shorter);
    return display.rotation % 180 ? vec(down, across) : vec(across, down);
}

Vec display_point(Display display, Vec on_panel) {
    for (int32_t turned = 0; turned < display.rotation; turned += 90)
        on_panel = vec(on_panel.y, FIXED_ONE - on_panel.x);
    Vec size = display_size(display);
    return vec(fixed_mul(on_panel.x, size.x), fixed_mul(on_panel.y, size.y));
}
