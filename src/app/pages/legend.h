/* The table of a game's controls, with the keys and buttons that work them right now. */
#pragma once

#include "app/controls.h"

void legend_draw(const Controls *controls, const Game *game, int32_t players, Scene *scene,
                 Box place);
