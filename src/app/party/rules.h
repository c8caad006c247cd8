/* The rules of a party: which round comes next, and what it is worth. They know a game only by its
 * index and by how many rounds it offers.
 *
 * A seat gets two points for each rival that it beats in a round, and one for each that it ties
 * with. So four seats get 6, 4, 2 and 0, and those who tie share their places' points equally. The
 * last round counts double. */
#pragma once

#include "games/list.h"

enum { PARTY_MOST_ROUNDS = 15, PARTY_LEAST_SEATS = 2 };

typedef struct Fixture {
    int32_t game;
    int32_t round; /* Among the game's own, from 0. */
    uint32_t seed;
} Fixture;

typedef struct Cup {
    Random rng;
    int32_t seats, rounds, played;
    uint8_t offers[GAMES_MAX];
    uint8_t next_round[GAMES_MAX];
    bool came_up[GAMES_MAX]; /* Since all last had. */
    Fixture next;            /* Once the cup is over, the last. */
    uint32_t last_scores[SEATS];
    uint8_t points[PARTY_MOST_ROUNDS][SEATS];
} Cup;

/* `offers` counts each game's rounds. At least one game must have one. */
void cup_start(Cup *cup, const uint8_t offers[GAMES_MAX], int32_t seats, int32_t rounds,
               uint64_t seed);
/* Puts another game in place of the next. No game comes up again until all have, nor twice running
 * where there is another, and a game's own rounds take turns. */
void cup_draw_lot(Cup *cup);
/* Awards the points for the next round, in which more is better, and draws the one after. */
void cup_score(Cup *cup, const uint32_t scores[SEATS]);

static inline bool cup_is_over(const Cup *cup) {
    return cup->played == cup->rounds;
}
/* Rounds count from 0. */
static inline bool cup_counts_double(const Cup *cup, int32_t round) {
    return round == cup->rounds - 1;
}
/* Returns what a round gives for beating some rivals and tying with others. */
int32_t cup_worth(const Cup *cup, int32_t round, int32_t beaten, int32_t tied);
int32_t cup_total(const Cup *cup, int32_t seat);
/* Returns the only seat that took a round, or -1. */
int32_t cup_round_winner(const Cup *cup, int32_t round);
/* Counts the rounds that a seat took alone. */
int32_t cup_wins(const Cup *cup, int32_t seat);
/* From 1. Among equal totals more wins go first, and seats equal in both share the place. */
int32_t cup_place(const Cup *cup, int32_t seat);
/* Lists the seats from the first place to the last. */
void cup_order(const Cup *cup, int32_t order[SEATS]);
