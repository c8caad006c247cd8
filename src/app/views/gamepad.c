#include "app/views/gamepad.h"

#include "contract/controls.h"

/* In the units of art/gamepad.svg. */
static const struct {
    int16_t x, y, width, height, radius;
} CONTROLS[GAMEPAD_GUIDE + 1] = {
    [GAMEPAD_LEFT] = {32, 47, 13, 11, 2},         [GAMEPAD_RIGHT] = {56, 47, 13, 11, 2},
    [GAMEPAD_UP] = {44, 35, 11, 13, 2},           [GAMEPAD_DOWN] = {44, 59, 11, 13, 2},
    [GAMEPAD_SOUTH] = {156, 60, 14, 14, 7},       [GAMEPAD_EAST] = {169, 47, 14, 14, 7},
    [GAMEPAD_WEST] = {143, 47, 14, 14, 7},        [GAMEPAD_NORTH] = {156, 34, 14, 14, 7},
    [GAMEPAD_START] = {117, 38, 14, 6, 3},        [GAMEPAD_SELECT] = {83, 38, 14, 6, 3},
    [GAMEPAD_LEFT_SHOULDER] = {50, 10, 34, 6, 3}, [GAMEPAD_RIGHT_SHOULDER] = {150, 10, 34, 6, 3},
    [GAMEPAD_LEFT_TRIGGER] = {52, 3, 22, 6, 3},   [GAMEPAD_RIGHT_TRIGGER] = {148, 3, 22, 6, 3},
    [GAMEPAD_LEFT_CLICK] = {81, 65, 16, 16, 8},   [GAMEPAD_RIGHT_CLICK] = {119, 65, 16, 16, 8},
    [GAMEPAD_GUIDE] = {100, 30, 10, 10, 5},
};

void gamepad_draw(uint32_t used, uint32_t lit, Tint body, Scene *scene, Box area) {
    Box page = box(0, 0, FIXED(200), FIXED(112));
    scene_push(scene, area, page);
    scene_picture_fit(scene, &app_gamepad, page, body);
    for (int control = 0; control < COUNT_OF(CONTROLS); control++) {
        Vec at = vec(FIXED(1) * CONTROLS[control].x, FIXED(1) * CONTROLS[control].y);
        Box place =
            box_around(at, FIXED(1) * CONTROLS[control].width, FIXED(1) * CONTROLS[control].height);
        Fixed radius = FIXED(1) * CONTROLS[control].radius, swell = FIXED(2);
        if (lit >> control & 1)
            scene_round_rect(scene, box_inset(place, -swell), radius + swell, UI_CHOSEN);
        else
            scene_round_rect(
                scene, place, radius,
                color_clear(used >> control & 1 ? INK_WHITE : RGB(0x6a70a8), body.faded));
    }
    scene_pop(scene);
}
