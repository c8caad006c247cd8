/* The table of a game's controls, with the keys and buttons that work them right now. */
#pragma once

#include "app/controls/mapper.h"

/* Returns the size that it took, from the top left corner of the place. */
Vec legend_draw(const Mapper *mapper, const Game *game, const Setup *setup, Scene *scene,
                Box place);
