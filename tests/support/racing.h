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
