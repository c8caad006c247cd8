/* A seat's card in the input test: its name, and a pad in its colour whose held buttons are lit. */
#pragma once

#include "app/widgets.h"
#include "engine/pad.h"

/* Tested buttons stay filled with that colour. */
void seat_pad_draw(int32_t seat, Buttons held, Buttons tested, Scene *scene, Box card);
