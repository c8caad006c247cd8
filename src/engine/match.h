/* A game in progress, with the bots that take part in it. The app, the headless runner and the
 * tests all play through this. It is large: keep it off the stack. */
#pragma once

#include "engine/game.h"

typedef struct Match {
    const Game *game;
    Status status; /* As of the last step. */
    Vec field;
    int32_t seats;
    uint32_t ticks;
    bool is_bot[SEATS];
    Bot bots[SEATS];
    Pad pads[SEATS]; /* What the last step was given, bots included. */
    _Alignas(16) uint8_t state[GAME_MAX_STATE_BYTES];
    _Alignas(16) uint8_t stopped_state[GAME_MAX_STATE_BYTES]; /* See Status.picture_stopped. */
} Match;

/* Starts a game. The seats after the people's get bots. */
void match_start(Match *match, const Game *game, const Setup *setup);
/* Hands a seat's pad to a bot. */
void match_set_bot(Match *match, int32_t player, BotSkill skill, uint64_t seed);
/* Plays one step, unless the game is over. Bots ignore their entry in `pads`. */
void match_step(Match *match, const Pad pads[SEATS], Cues *cues);
/* Draws the field as large as fits in a place. */
void match_draw(const Match *match, Scene *scene, Box place);
/* Tells whether a byte of a game's state is decoration. */
bool match_is_decoration(const Game *game, size_t offset);
/* Returns a digest of the state less its decoration, which is the same on every platform. */
uint32_t match_digest(const Match *match);
