/* Plays games for the tests of their rules. */
#pragma once

#include "engine/match.h"
#include "tests/support/check.h"

/* The one match that these calls play. */
extern Match played;
/* How often a sound has been cued since play_start, and its last cue. */
typedef struct Cued {
    int count;
    Cue last;
} Cued;
Cued *cued(const Sound *sound);

/* Starts the match and returns its state, which a test may arrange as it likes. */
void *play_start(const Game *game, Setup setup);
void play_pads(Pad first, Pad second);
/* Holds buttons for some steps. They count as pressed where the last step did not hold them. */
void play_hold(Buttons first, Buttons second, int steps);
void play_idle(int steps);
/* Holds player 1's buttons for one step and releases them for one. */
void play_tap(Buttons buttons);
/* Idles until the ready pause is over. */
void play_past_ready(void);
/* Something that lights up. Show it after every step: the test fails if it blinks too fast. */
typedef struct Blinker {
    bool lit;
    int blinks;
    uint32_t lit_at;
} Blinker;
void blinker_watch(Blinker *blinker, bool lit);
/* Lets bots hold every person's pad until the game ends or `most_steps` have passed. */
void play_with_bots(const Game *game, Setup setup, BotSkill skill, uint32_t most_steps);
