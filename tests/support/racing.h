/* Sets up races for the racer's tests. */
#pragma once

#include "games/racer/racer.h"
#include "tests/support/play.h"

Setup racing_setup(int32_t mode, TrackId track, Difficulty difficulty);
/* Starts a game and waits out the countdown. */
Racer *racing_start(Setup setup);
/* Moves the player whose turn it is, with their camera, to a place and a speed. */
Car *racing_put(Racer *game, Place place, Fixed speed);
/* Takes that player over their next checkpoint, in one step, at a time into the lap. */
void racing_pass_checkpoint(Racer *game, int32_t lap_ticks);
/* Takes them over the rest, at even times. */
void racing_finish_lap(Racer *game, int32_t lap_ticks);

Setup racing_cup_setup(int32_t cups, int32_t people, Difficulty difficulty);
/* Starts a run of all the cups at one of its races, from 0, and waits for the green light. */
Racer *racing_start_race(int32_t race, Difficulty difficulty);
/* `along` counts from the start of the race. */
Driver *racing_put_driver(Racer *game, int32_t index, Place place, Fixed speed);
/* Brings the first seat home in a position, from 0, and a time. The others keep their order. */
void racing_finish_race(Racer *game, int32_t position, int32_t ticks);
/* Presses on through the results and any podium. */
void racing_go_on(Racer *game);
