/* A whole game, to copy: catch falling stars in a basket. It is built and tested with the others
 * but is not in list.def. See docs/adding-a-game.md. */
#pragma once

#include "engine/kit/chain.h"
#include "engine/kit/effects.h"
#include "engine/kit/ending.h"
#include "engine/kit/round.h"

enum {
    WIDTH = FIXED(1066),
    HEIGHT = FIXED(600),
    BASKET_Y = FIXED(530),
    BASKET_WIDTH = FIXED(110),
    BASKET_UNITS_PER_TICK = FIXED(10),
    STAR_POINTS = 10,
    STARS_A_NIGHT = 10,
    NIGHTS = 5,
    LIVES = 3,
    PAUSE_TICKS = 90,
};
enum { FEAT_CHAIN, FEAT_NIGHTS };
/* A checkpoint's values, in version 1. Its stage is the night. */
enum { SAVED_LIVES, SAVED_BEST_CHAIN };

PLAIN_STATE_BEGIN
typedef struct Catch {
    Random rng;
    int32_t seats, party, difficulty;
    int32_t night, caught, lives; /* The night is past NIGHTS once the game is won. */
    int32_t pause_ticks, ending_ticks, ended;
    uint32_t scores[SEATS]; /* Outside a party, all share the first. */
    Fixed baskets[SEATS];
    Vec star;
    Chain chain;
    Round round;
    Checkpoint checkpoint;
    Effects effects;
} Catch;
PLAIN_STATE_END

typedef struct CatchSounds {
    Sound star;
} CatchSounds;

extern const CatchSounds TEMPLATE_SOUNDS;
extern const MusicTheme TEMPLATE_MAIN_THEME; /* From main.abc. */

void template_start(void *state, const Setup *setup);
bool template_accepts(const Checkpoint *checkpoint, const Setup *setup);
void template_step(void *state, const Pad pads[SEATS], Cues *cues);
void template_status(const void *state, Status *status);
void template_draw(const void *state, Scene *scene);
Ending template_ending(const Catch *game);
