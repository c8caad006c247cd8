/* The frame round a timed contest, such as a party round: a count of three, a clock, a loud last
 * ten seconds, and a scoreboard.
 *
 *     start:   round_start(&game->round, ROUND_SECONDS, setup->seats);
 *     step:    if (round_step(&game->round, cues))
 *                  play(game, pads, cues);
 *     draw:    round_draw(&game->round, game->scores, scene, FIELD, "Eat the most");
 *     status:  round_status(&game->round, game->scores, status);
 *
 * The console shows the scores and the clock above the field, so the field repeats neither. */
#pragma once

#include "engine/game.h"

enum { ROUND_SECONDS = 60, ROUND_COUNT_TICKS = 135, ROUND_BOARD_TICKS = 210 };

typedef struct Round {
    int32_t ticks, play_ticks;
    int32_t seats;
} Round;

void round_start(Round *round, int32_t seconds, int32_t seats);
/* Tells whether this is a step of play. */
bool round_step(Round *round, Cues *cues);
int32_t round_ticks_left(const Round *round);
/* Returns an intensity for the music, which rises to the most for the last ten seconds. */
int32_t round_intensity(const Round *round);
/* Draw it last. The goal is a short line that shows under the count, or NULL. */
void round_draw(const Round *round, const uint32_t scores[SEATS], Scene *scene, Vec field,
                const char *goal);
/* Sets over, ready, the scores, winners, result, the first gauge and the first two stats. */
void round_status(const Round *round, const uint32_t scores[SEATS], Status *status);

/* The seats in order of their scores, with bars that grow over the first 40 ticks of its age. */
void scoreboard_draw(Scene *scene, Vec field, const uint32_t scores[SEATS], int32_t seats,
                     int32_t age_ticks);
