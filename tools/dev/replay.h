/* A replay is a setup, the pads of every step and the digest of the final state, as text:
 *
 *     GAME SEED PLAYERS MODE DIFFICULTY CHOICE CHOICE CHOICE CHOICE DIGEST
 *     STEPS HELD HELD     (a line for each run of steps; HELD is one player's Buttons)
 *
 * Playing one is pure, so that the tests can do it in firmware too. */
#pragma once

#include "engine/match.h"

/* Plays a replay to its end and gives the digest that it expects. False if it names no game. */
bool replay_play(Match *match, const char *text, uint32_t *expected);
