/* Balance checks for games that go on until the player runs out of something. They play the
 * default mode with one player. */
#pragma once

#include "tests/support/play.h"

/* The clumsy bot lasts two minutes on easy with every seed, and less long on average at each
 * harder difficulty. */
void assert_difficulties_in_order(const Game *game, int seeds, uint32_t most_steps);
/* With nothing pressed, a game ends at each difficulty. */
void assert_idle_games_end(const Game *game, int most_steps);
