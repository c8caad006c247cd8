/* The games, in the menu's order. */
#pragma once

#include "engine/game.h"

enum { GAMES_MAX = 48 };

int32_t games_count(void);
const Game *games_at(int32_t index);
/* Returns the index of the game with this id, or -1. */
int32_t games_find(const char *id);
