/* One player's keys or buttons in the selected game, a line for each thing that they do. */
#pragma once

#include "app/controls/mapper.h"
#include "app/widgets.h"

/* As large as fits in the middle of an area. What the player holds is lit. */
void seat_keys_draw(const Mapper *mapper, int32_t seat, const Game *game, int32_t mode,
                    Scene *scene, Box area);
