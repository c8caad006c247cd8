/* What play looks and sounds like. The rules report each event here, with places on the court, and
 * never read what comes of it. */
#pragma once

#include "engine/kit/effects.h"
#include "engine/kit/scars.h"
#include "games/pong/view.h"

enum {

    CHEER_TICKS = 64,
    MOOD_TICKS = 110,
    RIPPLE_TICKS = 14,
    GOAL_LIT_TICKS = 24
};

typedef enum Mood { MOOD_CALM, MOOD_GLAD, MOOD_HURT, MOOD_FIERCE } Mood;

PLAIN_STATE_BEGIN

typedef struct SideShow {
    Mood mood;
    int32_t mood_ticks, lit_ticks;
    Vec ripple; /* Where a ball last struck its wall. */
    int32_t ripple_ticks;
} SideShow;

typedef struct Show {
    Effects effects;
    Scars scars;
    Trail trails[MAX_BALLS]; /* In the field. */
    SideShow sides[SIDE_COUNT];
    uint32_t ticks;
    int32_t cheer_ticks;
    Vec wreck; /* A beaten bat goes on bursting here for a while. */
    Color wreck_ink;
    int32_t wreck_ticks;
} Show;
PLAIN_STATE_END

void pong_show_step(struct Pong *game);
/* Wipes the marks of play, for a new match. */
void pong_show_clear(struct Pong *game);
/* Moves to the next court, unless the players have chosen one. */
void pong_show_next_court(struct Pong *game);
void pong_show_flight(struct Pong *game, int32_t ball, Vec at);
void pong_show_wall(struct Pong *game, Vec at, Side side, Cues *cues);
void pong_show_return(struct Pong *game, Vec at, Side side, int32_t rally, Cues *cues);
/* A smash or a trick. */
void pong_show_shot(struct Pong *game, const Ball *ball, Side side, bool perfect, Cues *cues);
void pong_show_goal(struct Pong *game, Vec at, Side conceded, Side scorer, Cues *cues);
void pong_show_knockout(struct Pong *game, Vec at, Side side, Cues *cues);
void pong_show_fixture(struct Pong *game, const Fixture *fixture, Vec at, Cues *cues);
void pong_show_points(struct Pong *game, Vec at, int32_t points);
void pong_show_word(struct Pong *game, Vec at, const char *word, Color ink);
