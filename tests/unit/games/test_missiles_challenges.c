/* Each challenge is just missed, and then won. */
#include "tests/support/missiles.h"

static Setup setup;

static Missiles *start(Difficulty difficulty, int32_t wave) {
    setup = stand_setup(difficulty, 1);
    return quiet_wave(setup, wave);
}

static bool won(const char *name) {
    const Challenge *challenge = MISSILES_CHALLENGES;
    while (challenge->name && strcmp(challenge->name, name) != 0)
        challenge++;
    assert_non_null(challenge->name);
    return challenge_is_met(challenge, &setup, &played.status);
}

TEST(first_watch_takes_25_kills) {
    Missiles *game = start(DIFFICULTY_NORMAL, 1);
    make_chain(game, 24);
    assert_false(won("first-watch"));
    make_chain(game, 1);
    assert_true(won("first-watch"));
}

static void assert_takes_chain(const char *name, int links) {
    Missiles *game = start(DIFFICULTY_NORMAL, 1);
    make_chain(game, links - 1);
    make_chain(game, links - 1);
    assert_false(won(name));
    make_chain(game, links);
    assert_true(won(name));
}

TEST(dominoes_takes_a_chain_of_7) {
    assert_takes_chain("dominoes", 7);
}

TEST(firestorm_takes_a_chain_of_25) {
    assert_takes_chain("firestorm", 25);
}

TEST(safe_conduct_takes_a_plane_that_crosses) {
    Missiles *game = start(DIFFICULTY_NORMAL, 1);
    missiles_send(game, THREAT_RELIEF, place(600, 400), place(700, 400));
    shoot(game, place(630, 400));
    assert_false(won("safe-conduct"));
    missiles_send(game, THREAT_RELIEF, place(600, 400), place(700, 400));
    play_idle(200);
    assert_true(won("safe-conduct"));
}

TEST(thrift_takes_four_kills_for_each_missile) {
    Missiles *game = start(DIFFICULTY_NORMAL, 1);
    for (int links = 3; links <= 4; links++) {
        make_chain(game, 4);
        make_chain(game, links);
        hold_wave(game);
        assert_int_equal(won("thrift"), links == 4);
        leave_shop(game);
    }
}

TEST(old_guard_takes_eight_waves_of_classic) {
    setup = (Setup){.players = 1, .mode = MODE_CLASSIC, .difficulty = DIFFICULTY_NORMAL};
    Missiles *game = play_start(&missiles_game, setup);
    for (int wave = 1; wave <= 8; wave++) {
        assert_false(won("old-guard"));
        game->warheads_left = game->smart_bombs_left = 0;
        while (game->wave == wave)
            play_idle(1);
    }
    assert_true(won("old-guard"));
}

static void assert_takes_wave(const char *name, int32_t wave) {
    Missiles *game = start(DIFFICULTY_EASY, wave - 1);
    hold_wave(game);
    leave_shop(game);
    assert_false(won(name));
    hold_wave(game);
    assert_true(won(name));
}

TEST(storm_breaker_takes_the_airship) {
    assert_takes_wave("storm-breaker", AIRSHIP_WAVE);
}

TEST(sunrise_takes_the_mothership) {
    assert_takes_wave("sunrise", NIGHT_WAVES);
}

TEST(not_a_window_takes_six_clean_waves_in_a_row) {
    Missiles *game = start(DIFFICULTY_NORMAL, 1);
    for (int wave = 1; wave <= 12; wave++) {
        assert_false(won("not-a-window"));
        if (wave == 6)
            drop_on(game, THREAT_WARHEAD, 1);
        hold_wave(game);
        leave_shop(game);
    }
    assert_true(won("not-a-window"));
}

TEST(all_six_takes_every_city_at_dawn_on_hard) {
    for (int cities = 5; cities <= 6; cities++) {
        Missiles *game = start(DIFFICULTY_HARD, NIGHT_WAVES);
        game->sites[1].standing = cities == 6;
        hold_wave(game);
        assert_true(played.status.won);
        assert_int_equal(won("all-six"), cities == 6);
    }
}
