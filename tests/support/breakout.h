/* Arranges games of Chisel for its tests. */
#pragma once

#include "games/breakout/breakout.h"
#include "tests/support/play.h"

/* Returns a setup with every start level open. */
Setup chisel_setup(BreakoutMode mode, Difficulty difficulty, uint64_t seed);
/* Starts a game with its ball in flight and a wall of `rows`, written as in levels.c. */
Breakout *chisel_start(Setup setup, const char *rows);
/* Makes the first ball fly from a point. A negative slant goes left, and a negative dy up. */
void chisel_put_ball(Vec at, int32_t slant, int32_t dy);
/* Plays the step in which the first ball meets the first bat, at an offset from its middle. */
void chisel_hit_bat(Fixed offset);
/* Plays the step in which the first ball meets a cell from below. */
void chisel_hit_brick(int32_t x, int32_t y);
/* Plays the step in which every ball is lost. */
void chisel_lose_balls(void);
/* Idles until a phase begins. */
void chisel_wait_for(BreakoutPhase phase);

/* A wall that is out of the way and keeps the level from being cleared. */
#define ONE_BRICK "1 r............."
