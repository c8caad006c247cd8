/* Arranges scenes for the tests of Glimmer. */
#pragma once

#include "games/maze/game.h"
#include "tests/support/play.h"

/* Parts of the game that maze_test_start began. */
extern Maze *game;
extern MazeBoard *board;
extern MazeRun *run;
/* The game that night_test_start began, and its first firefly. */
extern Night *night;
extern NightFly *fly;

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

/* Starts rush or chase, and plays up to its first move. In rush, the chasers are taken away. */
void night_test_start(MazeMode mode, int32_t players, Difficulty difficulty);
/* Leaves the clock some ticks from the end of a stage. */
void night_test_wind(int32_t stage, int32_t ticks_left);
/* Plays into a later stage, up to its first move. */
void night_test_reach(int32_t stage);
/* Lays a tile under the first firefly, and plays a step. */
void night_test_feed(MazeTile tile);
/* Gives the first firefly a train that lies where it is, and a flower to eat it with. */
void night_test_feast(int32_t moths);
/* Puts a chaser on a firefly that has no shield, and plays until the hit-stop is over. */
void night_test_meet(ChaserName name, int32_t seat);
