/* The party's rules, apart from its pages and from any real game. */
#include "app/party/rules.h"
#include "tests/support/check.h"

static Cup cup;

static void begin(int32_t seats, int32_t rounds) {
    cup_start(&cup, (const uint8_t[GAMES_MAX]){1, 0, 2}, seats, rounds, 1);
}

#define SCORE(...) cup_score(&cup, (const uint32_t[SEATS]){__VA_ARGS__})
#define assert_points(...)                                                                         \
    assert_memory_equal(cup.points[cup.played - 1], ((const uint8_t[SEATS]){__VA_ARGS__}), SEATS)

TEST(places_give_six_four_two_and_nothing) {
    begin(4, 5);
    SCORE(10, 900, 0, 11);
    assert_points(2, 6, 0, 4);
    assert_int_equal(cup_round_winner(&cup, 0), 1);
}

TEST(those_who_tie_share_their_places_points) {
    begin(4, 5);
    SCORE(7, 7, 1, 1);
    assert_points(5, 5, 1, 1);
    assert_int_equal(cup_round_winner(&cup, 0), -1);
    SCORE(9, 3, 3, 3);
    assert_points(6, 2, 2, 2);
    SCORE(0, 0, 0, 0);
    assert_points(3, 3, 3, 3);
}

TEST(a_seat_that_is_not_in_the_party_is_no_rival) {
    begin(2, 5);
    SCORE(5, 4, 99, 0);
    assert_points(2, 0, 0, 0);
}

TEST(only_the_last_round_counts_double) {
    begin(3, 2);
    SCORE(3, 2, 1);
    assert_points(4, 2, 0);
    assert_false(cup_is_over(&cup));
    SCORE(1, 2, 3);
    assert_points(0, 4, 8);
    assert_true(cup_is_over(&cup));
    assert_int_equal(cup_place(&cup, 2), 1);
    assert_int_equal(cup_wins(&cup, 2), 1);
}

TEST(equal_totals_go_by_wins_and_then_share_the_place) {
    begin(3, 5);
    SCORE(2, 3, 1);
    SCORE(2, 1, 3);
    int32_t order[SEATS] = {0};
    cup_order(&cup, order);
    for (int32_t seat = 0; seat < 3; seat++)
        assert_int_equal(cup_total(&cup, seat), 4);
    assert_int_equal(cup_place(&cup, 0), 3);
    assert_int_equal(cup_place(&cup, 1), 1);
    assert_int_equal(cup_place(&cup, 2), 1);
    assert_memory_equal(order, ((const int32_t[SEATS]){1, 2, 0}), sizeof order);
}

TEST(seeds_give_different_first_games) {
    uint32_t seen = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        cup_start(&cup, (const uint8_t[GAMES_MAX]){1, 1, 0, 1, 1}, 4, 5, seed);
        seen |= 1U << cup.next.game;
    }
    assert_int_equal(seen, 0x1b);
}

/* What has been drawn so far in one random cup. */
typedef struct Tally {
    int32_t games, draws, last;
    int32_t of_game[GAMES_MAX], of_round[GAMES_MAX][GAME_MAX_PARTY_ROUNDS];
} Tally;

static void check_draw(Tally *tally) {
    Fixture next = cup.next;
    assert_between(next.round, 0, cup.offers[next.game] - 1);
    assert_int_equal(tally->of_game[next.game], tally->draws++ / int_max(tally->games, 1));
    assert_int_equal(tally->of_round[next.game][next.round]++,
                     tally->of_game[next.game]++ / cup.offers[next.game]);
    assert_true(next.game != tally->last || tally->games == 1);
    tally->last = next.game;
}

static void play_and_check_a_round(Random *rng) {
    uint32_t scores[SEATS];
    for (int32_t seat = 0; seat < SEATS; seat++)
        scores[seat] = (uint32_t)random_range(rng, 0, 3);
    cup_score(&cup, scores);
    const uint8_t *points = cup.points[cup.played - 1];
    int32_t given = 0;
    for (int32_t seat = 0; seat < cup.seats; seat++) {
        given += points[seat];
        for (int32_t rival = 0; rival < cup.seats; rival++) {
            assert_int_equal(points[seat] > points[rival], scores[seat] > scores[rival]);
            if (cup_total(&cup, seat) > cup_total(&cup, rival))
                assert_true(cup_place(&cup, seat) < cup_place(&cup, rival));
        }
    }
    assert_int_equal(given, cup.seats * (cup.seats - 1) * (cup_is_over(&cup) ? 2 : 1));
}

TEST(any_cup_draws_evenly_and_gives_out_the_same_points_whatever_the_ties) {
    for (uint64_t seed = 0; seed < 500; seed++) {
        Random rng;
        Tally tally = {.last = -1};
        uint8_t offers[GAMES_MAX] = {0};
        random_seed(&rng, seed);
        for (int32_t left = random_range(&rng, 1, 12); left > 0; left--) {
            int32_t game = random_range(&rng, 0, GAMES_MAX - 1);
            tally.games += offers[game] == 0;
            offers[game] = (uint8_t)random_range(&rng, 1, GAME_MAX_PARTY_ROUNDS);
        }
        int32_t seats = random_range(&rng, PARTY_LEAST_SEATS, SEATS);
        cup_start(&cup, offers, seats, random_range(&rng, 1, PARTY_MOST_ROUNDS), seed);
        while (!cup_is_over(&cup)) {
            check_draw(&tally);
            if (random_one_in(&rng, 5))
                cup_draw_lot(&cup);
            else
                play_and_check_a_round(&rng);
        }
    }
}
