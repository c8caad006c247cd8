/* A picture of a gamepad, on which some controls stand out. */
#pragma once

#include "app/widgets.h"

/* Each has a bit for each GamepadControl. It is as large as fits in the middle of an area. */
void gamepad_draw(uint32_t used, uint32_t lit, Tint body, Scene *scene, Box area);
