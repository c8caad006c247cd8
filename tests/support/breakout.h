/* Arranges games of Chisel for its tests. */
#pragma once

#include "games/breakout/breakout.h"
#include "tests/support/play.h"

/* The game being played, its first pit, and that pit's first ball and bat. */
static Breakout *const game = (Breakout *)played.state;
static Pit *const pit = ((Breakout *)played.state)->pits;
static BreakoutBall *const ball = ((Breakout *)played.state)->pits[0].rally.balls;
static BreakoutBat *const bat = ((Breakout *)played.state)->pits[0].bats;

Setup chisel_setup(BreakoutMode mode, Difficulty difficulty, uint64_t seed);
/* Starts a game and plays no step. */
void chisel_open(Setup setup);
/* Starts a game with its ball in flight and a wall of `rows`, written as in levels.c.
 * In the campaign, the serve's slowness and its nets are spent. */
void chisel_start(Setup setup, const char *rows);
/* Serves in the campaign on normal, at a level from 1. */
void chisel_start_level(int32_t level);
/* Plays one step of the rules, after any hit-stop. */
void chisel_step(Buttons buttons);
/* Plays with the first ball kept in mid-air. */
void chisel_hover(Buttons buttons, int steps);
/* Makes the first ball fly from a point. A negative slant goes left, and a negative dy up. */
void chisel_put_ball(Vec at, int32_t slant, int32_t dy);
/* Plays the step in which the first ball meets the first bat, at an offset from its middle. */
void chisel_hit_bat(Fixed offset);
/* Plays the step in which the first ball meets a cell from below. */
void chisel_hit_brick(int32_t x, int32_t y);
/* Plays the step in which every ball is lost, with no net to save it. */
void chisel_lose_balls(void);
/* Idles until a phase begins in the pit whose turn it is. */
void chisel_wait_for(BreakoutPhase phase);
/* Leaves one brick, breaks it, and waits for the level's result. */
void chisel_clear_level(void);
/* Strikes a guardian down, and waits likewise. */
void chisel_beat_guardian(void);

/* Walls that are out of the way and keep the level from being cleared. The second is too large
 * for the help with the last bricks. */
#define ONE_BRICK "1 r............."
#define FULL_ROW "3 gggggggggggggg"
#define NO_ROW "1 .............."
