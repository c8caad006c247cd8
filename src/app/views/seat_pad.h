/* A seat's card in the input test: its name, its devices, and its buttons on a gamepad and on the
 * keyboard. Those that are held are lit. */
#pragma once

#include "app/controls/mapper.h"
#include "app/widgets.h"

typedef struct Tested {
    Buttons keys, gamepad;
} Tested;

/* Buttons are dark until they are tested. */
void seat_pad_draw(const Mapper *mapper, int32_t seat, Buttons held, Tested tested, Scene *scene,
                   Box card);
