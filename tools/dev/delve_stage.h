/* Stages Mainspring's rooms, for its tests and its benchmark. */
#pragma once

#include "games/delve/delve.h"

/* Brings everyone to the door of a floor's first room of some kind. */
void delve_stage_room(Delve *game, int32_t floor, RoomKind kind);
/* Gives every player every level of every upgrade. */
void delve_give_everything(Delve *game);
