/* Each challenge is won once, and just missed once. */
#include <string.h>

#include "tests/support/racing.h"

enum { SECOND = TICKS_PER_SECOND, SLOW = 200 * SECOND };

static Setup setup;
static Racer *game;

static void start(Difficulty difficulty) {
    setup = racing_cup_setup(CUPS_ALL, 1, difficulty);
    game = racing_start(setup);
}

static bool is_met(const char *name) {
    const Challenge *challenge = RACER_CHALLENGES;
    while (challenge->name && strcmp(challenge->name, name) != 0)
        challenge++;
    assert_non_null(challenge->name);
    return challenge_is_met(challenge, &setup, &played.status);
}

/* Finishes races in some positions, written from 1. */
static void finish(const char *positions) {
    for (; *positions; positions++) {
        racing_finish_race(game, *positions - '1', SLOW);
        racing_go_on(game);
    }
}

TEST(places_and_wins_meet_their_challenges) {
    static const struct {
        const char *name, *missed, *won;
        Difficulty difficulty;
    } CASES[] = {{"through-the-pack", "6", "5", DIFFICULTY_EASY},
                 {"chequered-flag", "2", "1", DIFFICULTY_EASY},
                 {"silverware", "122", "112", DIFFICULTY_EASY},
                 {"day-and-night", "111122", "111112", DIFFICULTY_NORMAL},
                 {"far-apex", "111112", "111111", DIFFICULTY_HARD}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start(CASES[i].difficulty);
        finish(CASES[i].missed);
        assert_false(is_met(CASES[i].name));
        start(CASES[i].difficulty);
        finish(CASES[i].won);
        assert_true(is_met(CASES[i].name));
    }
}

TEST(sideways_takes_five_kicks) {
    start(DIFFICULTY_EASY);
    for (int kick = 0; kick < 5; kick++) {
        assert_false(is_met("sideways"));
        for (int tick = 0; tick < DRIFT_BLUE_TICKS; tick++) {
            racing_put_driver(game, 0, (Place){FIXED(1200), 0}, FIXED(55));
            play_hold(BUTTON_ALT | BUTTON_LEFT, 0, 1);
        }
        play_idle(1);
    }
    assert_true(is_met("sideways"));
}

TEST(in_tow_takes_fifteen_seconds) {
    start(DIFFICULTY_EASY);
    for (int tick = 1; tick < TOW_TAKES_TICKS + 15 * SECOND; tick++) {
        assert_false(is_met("in-tow"));
        racing_put_driver(game, 0, (Place){FIXED(1500), 0}, FIXED(55));
        racing_put_driver(game, 1, (Place){FIXED(1515), 0}, FIXED(55));
        play_idle(1);
    }
    assert_true(is_met("in-tow"));
}

TEST(one_touch_spoils_a_clean_win) {
    for (int touched = 0; touched < 2; touched++) {
        start(DIFFICULTY_NORMAL);
        racing_put_driver(game, 0, (Place){FIXED(1500), 0}, FIXED(55));
        racing_put_driver(game, 1, (Place){FIXED(1500), FIXED(touched ? 1 : 3)}, FIXED(55));
        play_idle(1);
        finish("1");
        assert_int_equal(is_met("not-a-scratch"), !touched);
    }
}

TEST(gold_standard_takes_three_gold_times) {
    start(DIFFICULTY_NORMAL);
    for (int32_t race = 0; race < 4; race++) {
        assert_false(is_met("gold-standard"));
        racing_finish_race(game, 0, racer_courses[race].gold_ticks + (race == 2));
        racing_go_on(game);
    }
    assert_true(is_met("gold-standard"));
}

TEST(against_the_clock_takes_a_silver_time) {
    setup = racing_setup(RACER_TRIAL, TRACK_BOWL, DIFFICULTY_NORMAL);
    int32_t silver =
        racer_medal_ticks(racer_layouts[TRACK_BOWL].gold_ticks[DIFFICULTY_NORMAL], MEDAL_SILVER);
    for (int32_t late = 0; late < 2; late++) {
        game = racing_start(setup);
        racing_finish_lap(game, 1800);
        racing_finish_lap(game, 1800);
        racing_finish_lap(game, silver - 3600 + late);
        assert_int_equal(is_met("against-the-clock"), !late);
    }
}
