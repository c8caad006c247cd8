#include "app/party/rules.h"

#include "engine/base/memory.h"
#include "engine/kit/deal.h"
#include "engine/kit/seats.h"

void cup_start(Cup *cup, const uint8_t offers[GAMES_MAX], int32_t seats, int32_t rounds,
               uint64_t seed) {
    *cup = (Cup){.seats = seats, .rounds = rounds, .next.game = -1};
    random_seed(&cup->rng, seed);
    memcpy(cup->offers, offers, sizeof cup->offers);
    for (int32_t game = 0; game < GAMES_MAX; game++)
        if (offers[game] > 0)
            cup->next_round[game] = (uint8_t)random_range(&cup->rng, 0, offers[game] - 1);
    cup_draw_lot(cup);
}

/* Returns a game that has not come up and was not the last, or -1. */
static int32_t deal_fresh(Cup *cup) {
    int32_t weights[GAMES_MAX];
    for (int32_t game = 0; game < GAMES_MAX; game++)
        weights[game] = cup->offers[game] > 0 && !cup->came_up[game] && game != cup->next.game;
    return deal_one(&cup->rng, weights, GAMES_MAX);
}

void cup_draw_lot(Cup *cup) {
    int32_t game = deal_fresh(cup);
    if (game < 0) {
        memset(cup->came_up, 0, sizeof cup->came_up);
        game = deal_fresh(cup);
    }
    if (game < 0)
        game = cup->next.game;
    cup->came_up[game] = true;
    cup->next = (Fixture){game, cup->next_round[game], random_next(&cup->rng)};
    cup->next_round[game] = (uint8_t)((cup->next.round + 1) % cup->offers[game]);
}

int32_t cup_worth(const Cup *cup, int32_t round, int32_t beaten, int32_t tied) {
    return (2 * beaten + tied) * (cup_counts_double(cup, round) ? 2 : 1);
}

void cup_score(Cup *cup, const uint32_t scores[SEATS]) {
    for (int32_t seat = 0; seat < cup->seats; seat++) {
        int32_t beaten = 0, tied = 0;
        for (int32_t rival = 0; rival < cup->seats; rival++) {
            beaten += scores[rival] < scores[seat];
            tied += rival != seat && scores[rival] == scores[seat];
        }
        cup->points[cup->played][seat] = (uint8_t)cup_worth(cup, cup->played, beaten, tied);
        cup->last_scores[seat] = scores[seat];
    }
    cup->played++;
    if (!cup_is_over(cup))
        cup_draw_lot(cup);
}

int32_t cup_total(const Cup *cup, int32_t seat) {
    int32_t total = 0;
    for (int32_t round = 0; round < cup->played; round++)
        total += cup->points[round][seat];
    return total;
}

int32_t cup_round_winner(const Cup *cup, int32_t round) {
    for (int32_t seat = 0; seat < cup->seats; seat++)
        if (cup->points[round][seat] == cup_worth(cup, round, cup->seats - 1, 0))
            return seat;
    return -1;
}

int32_t cup_wins(const Cup *cup, int32_t seat) {
    int32_t wins = 0;
    for (int32_t round = 0; round < cup->played; round++)
        wins += cup_round_winner(cup, round) == seat;
    return wins;
}

int32_t cup_place(const Cup *cup, int32_t seat) {
    uint32_t merits[SEATS] = {0};
    for (int32_t each = 0; each < cup->seats; each++)
        merits[each] =
            (uint32_t)(cup_total(cup, each) * (PARTY_MOST_ROUNDS + 1) + cup_wins(cup, each));
    return seat_place(merits, cup->seats, seat);
}

void cup_order(const Cup *cup, int32_t order[SEATS]) {
    int32_t listed = 0;
    for (int32_t place = 1; place <= cup->seats; place++)
        for (int32_t seat = 0; seat < cup->seats; seat++)
            if (cup_place(cup, seat) == place)
                order[listed++] = seat;
}
