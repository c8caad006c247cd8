#include "engine/screen.h"

Vec screen_size(Screen screen) {
    int32_t shorter = int_min(screen.pixels.width, screen.pixels.height);
    Fixed across = int_scale(FIXED(SCREEN_UNITS), screen.pixels.width, shorter);
    Fixed down = int_scale(FIXED(SCREEN_UNITS), screen.pixels.height, shorter);
    return screen.rotation % 180 ? vec(down, across) : vec(across, down);
}

Vec screen_point(Screen screen, Vec on_panel) {
    for (int32_t turned = 0; turned < screen.rotation; turned += 90)
        on_panel = vec(on_panel.y, FIXED_ONE - on_panel.x);
    Vec size = screen_size(screen);
    return vec(fixed_mul(on_panel.x, size.x), fixed_mul(on_panel.y, size.y));
}
