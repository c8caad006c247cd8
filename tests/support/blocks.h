/* Arranges wells for the tests of Stackwell. */
#pragma once

#include "games/blocks/impact.h"
#include "games/blocks/modes.h"
#include "games/blocks/sounds.h"
#include "tests/support/play.h"

Setup blocks_test_setup(int32_t mode, Difficulty difficulty, uint64_t seed);
/* Starts a game, for two people in versus, and plays up to its first piece. */
Blocks *blocks_test_start(int32_t mode, Difficulty difficulty);
/* Replaces the stack with a picture: ten characters a row, the top row first, '#' for a cell. */
void blocks_test_fill(Well *well, const char *picture);
/* Replaces the falling piece. */
void blocks_test_place(Well *well, Piece piece);
/* Has a seat press some buttons for one step. */
void blocks_test_press(int32_t seat, Buttons buttons);
/* Has a seat drop pieces until its well tops out. */
void blocks_test_top_out(Blocks *game, int32_t seat);
/* Turns a T into a slot that clears two lines. */
void blocks_test_spin_double(Blocks *game);
/* Has a player drop an upright I into a shaft on the left that completes some rows. */
void blocks_test_clear(Blocks *game, int32_t player, int32_t lines);
