/* A seat's card in the input test: its name, and a pad in its colour whose held buttons are lit. */
#pragma once

#include "app/widgets.h"
#include "engine/pad.h"

void seat_pad_draw(int32_t seat, Buttons held, Scene *scene, Box card);
