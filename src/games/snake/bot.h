/* How the bots choose a direction, once for each cell. bot.c presses the button. */
#pragma once

#include "games/snake/snake.h"

typedef struct SnakeSkill {
    int32_t jitter_ticks; /* A press comes late by the sum of two draws up to this. */
    int32_t notice_ticks; /* Before it heads for new food. */
    bool minds_tail;
    int32_t sight;  /* In the duel, how many cells away it counts space. */
    int32_t margin; /* In the duel, how many free cells it likes to have ahead. */
} SnakeSkill;

/* The first steps of a way to the food. Plans are dear, so one serves for many cells. */
typedef struct SnakeRoute {
    Cell at, food; /* Where the head and the food must be for the rest to hold. */
    bool bonus_out;
    int16_t next, count;
    uint8_t steps[256];
} SnakeRoute;

Direction snake_solo_choose(const Snake *game, const SnakeSkill *skill, SnakeRoute *route);
Direction snake_duel_choose(const Snake *game, int32_t player, const SnakeSkill *skill,
                            Random *rng);
bool snake_duel_wants_boost(const Snake *game, int32_t player);
