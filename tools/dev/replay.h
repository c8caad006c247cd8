/* A replay is a setup, every seat's pad in every step, and the digest of the rules' final state:
 *
 *     GAME seed=N players=N mode=NAME difficulty=NAME [OPTION=CHOICE]... [seats=N]
 *         [party-round=N] [medals=N] [checkpoint=VERSION,STAGE,SCORE,VALUE...] [progress=HEX]
 *     STEPS PAD...        a line for each run of steps; idle seats at its end are left out
 *     digest=N
 *
 * A PAD is the Buttons that are held, which count as pressed where the last step did not hold
 * them. Any other pad is written whole, as HELD,PRESSED,DELIBERATE,AXIS_X,AXIS_Y,AIM_X,AIM_Y,
 * POINTER_X,POINTER_Y,POINTING,RELEASES_UNKNOWN,CLICKED. Bots are recorded as people are, so they
 * can change too.
 *
 * All this is pure, so that the tests can play replays in firmware. */
#pragma once

#include "engine/match.h"

/* Plays a replay to its end and gives the digest that it expects. False if it is malformed, or
 * names a game, mode or choice that does not exist. */
bool replay_play(Match *match, const char *text, uint32_t *expected);

typedef struct Recorder {
    Text text;
    Buttons held[SEATS];
    int32_t steps;  /* Of the run that is not yet in the text. */
    char pads[512]; /* What its line will end with. */
} Recorder;

/* Call these as a match starts, after each of its steps, and at its end. */
void recorder_start(Recorder *recorder, Text text, const Game *game, const Setup *setup);
void recorder_step(Recorder *recorder, const Match *match);
/* Returns false if the text had too little room. */
bool recorder_finish(Recorder *recorder, const Match *match);
