/* A seat's card in the input test: its name, its devices, and its buttons on a gamepad and on the
 * keyboard. Those that are held are lit. */
#pragma once

#include "app/controls/mapper.h"
#include "app/widgets.h"

/* Tested buttons stay marked. */
void seat_pad_draw(const Mapper *mapper, int32_t seat, Buttons held, Buttons tested, Scene *scene,
                   Box card);
