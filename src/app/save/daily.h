/* The daily game: a game's default mode on a seed that the date gives, the same on every PC. */
#pragma once

#include "contract/date.h"
#include "engine/game.h"

/* Makes a setup the day's. It keeps its progress, and as many of its people as the mode seats.
 * Unlocks are left out, since they would make one player's game differ from another's. */
void daily_set_up(Setup *setup, const Game *game, Date day);
/* Appends "2 January". */
void daily_describe(Date day, Text *text);
