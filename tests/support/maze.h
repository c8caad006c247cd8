/* Arranges scenes for the tests of Glimmer. */
#pragma once

#include "games/maze/maze.h"
#include "tests/support/play.h"

/* Parts of the game that maze_test_start began. */
extern Maze *game;
extern MazeBoard *board;
extern MazeRun *run;

Setup maze_test_setup(Difficulty difficulty, uint64_t seed);
/* Starts a level and plays up to its first move. */
void maze_test_start(int32_t level, Difficulty difficulty);
/* Takes the dots off the floor, though they still count as left. */
void maze_test_sweep(void);
void maze_test_put_firefly(int32_t x, int32_t y, Direction heading);
/* Lets a chaser roam, from just short of a cell's centre. */
Chaser *maze_test_put_chaser(ChaserName name, int32_t x, int32_t y, Direction heading);
/* Plays with every chaser kept in the pen. */
void maze_test_play_alone(Buttons buttons, int ticks);
/* Plays with the firefly out of reach. */
void maze_test_play_hidden(int ticks);
/* Feeds the firefly a tile where it is, for one tick. */
void maze_test_feed(MazeTile tile);
void maze_test_finish_pauses(void);
