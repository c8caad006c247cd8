/* Each challenge is just missed, and then won. */
#include "tests/support/asteroids.h"

static Setup setup;

static Asteroids *start(AsteroidsMode mode, Difficulty difficulty) {
    setup = (Setup){.seed = 1, .players = 1, .mode = (int32_t)mode, .difficulty = difficulty};
    return empty_field(setup);
}

static bool won(const char *name) {
    const Challenge *challenge = ASTEROIDS_CHALLENGES;
    while (challenge->name && strcmp(challenge->name, name) != 0)
        challenge++;
    assert_non_null(challenge->name);
    return challenge_is_met(challenge, &setup, &played.status);
}

static void break_rocks(Asteroids *game, int count) {
    for (int i = 0; i < count; i++)
        break_a_rock(game);
}

static void clear_wave(Asteroids *game) {
    play_past_ready();
    memset(game->rocks, 0, sizeof game->rocks);
    play_idle(2);
}

TEST(gravel_takes_25_rocks) {
    Asteroids *game = start(MODE_CLASSIC, DIFFICULTY_EASY);
    break_rocks(game, 24);
    assert_false(won("gravel"));
    break_rocks(game, 1);
    assert_true(won("gravel"));
}

TEST(close_encounter_takes_a_small_saucer) {
    Asteroids *game = start(MODE_CLASSIC, DIFFICULTY_EASY);
    for (SaucerKind kind = SAUCER_LARGE; kind >= SAUCER_SMALL; kind--) {
        game->saucer.kind = kind;
        game->saucer.body = (Body){.at = {FIXED(600), FIXED(100)}, .radius = FIXED(8)};
        shoot_at(game, game->saucer.body.at);
        play_idle(1);
        assert_int_equal(game->saucer.kind, SAUCER_NONE);
        assert_int_equal(won("close-encounter"), kind == SAUCER_SMALL);
    }
}

TEST(landslide_takes_40_links_with_no_long_gap) {
    Asteroids *game = start(MODE_CLASSIC, DIFFICULTY_EASY);
    break_rocks(game, 39);
    play_idle(3 * TICKS_PER_SECOND);
    break_rocks(game, 39);
    assert_false(won("landslide"));
    break_rocks(game, 1);
    assert_true(won("landslide"));
}

TEST(unscratched_takes_five_clean_waves_in_a_row) {
    Asteroids *game = start(MODE_CLASSIC, DIFFICULTY_NORMAL);
    for (int wave = 1; wave <= 10; wave++) {
        assert_false(won("unscratched"));
        play_past_ready();
        if (wave == 5)
            asteroids_lose_ship(game, 0, &(Cues){0});
        clear_wave(game);
    }
    assert_true(won("unscratched"));
}

TEST(dead_eye_takes_four_hits_in_five_over_one_wave) {
    Asteroids *game = start(MODE_CLASSIC, DIFFICULTY_EASY);
    for (int hits = 79; hits <= 80; hits++) {
        game->aim.fired += 100;
        game->aim.hit += hits;
        clear_wave(game);
        assert_int_equal(won("dead-eye"), hits == 80);
    }
}

TEST(rush_hour_takes_25000_in_score_attack) {
    for (AsteroidsMode mode = MODE_CLASSIC; mode <= MODE_SCORE_ATTACK; mode++) {
        Asteroids *game = start(mode, DIFFICULTY_NORMAL);
        game->score = 24800;
        break_rocks(game, 1);
        assert_false(won("rush-hour"));
        break_rocks(game, 1);
        assert_int_equal(won("rush-hour"), mode == MODE_SCORE_ATTACK);
    }
}

static Asteroids *start_voyage(Difficulty difficulty, int32_t sector) {
    setup = voyage_setup(difficulty, 1);
    Asteroids *game = empty_voyage(setup);
    game->voyage.sector = sector;
    return game;
}

static void win_by_beating_a_boss(const char *name, Difficulty difficulty, int32_t sector) {
    Asteroids *game = start_voyage(difficulty, sector);
    reach_boss(game);
    wear_down_boss(game);
    assert_false(won(name));
    finish_boss(game);
    assert_true(won(name));
}

TEST(clocking_off_takes_the_first_boss) {
    win_by_beating_a_boss("clocking-off", DIFFICULTY_EASY, 0);
}

TEST(homecoming_takes_the_last_boss) {
    win_by_beating_a_boss("clocking-off", DIFFICULTY_EASY, PLACES - 2);
    assert_false(won("homecoming"));
    win_by_beating_a_boss("homecoming", DIFFICULTY_EASY, PLACES - 1);
}

TEST(wardens_bane_takes_the_last_boss_on_hard) {
    win_by_beating_a_boss("homecoming", DIFFICULTY_NORMAL, PLACES - 1);
    assert_false(won("wardens-bane"));
    win_by_beating_a_boss("wardens-bane", DIFFICULTY_HARD, PLACES - 1);
}

TEST(demolition_takes_five_rocks_in_one_blast) {
    Asteroids *game = start_voyage(DIFFICULTY_EASY, 0);
    for (int rocks = 4; rocks <= 5; rocks++) {
        shoot_at(game, still_rock_of(game, ROCK_EXPLOSIVE, 700, 300)->body.at);
        for (int i = 0; i < rocks; i++)
            still_rock(game, ROCK_SMALL, 660 + 20 * i, 370);
        play_idle(FUSE_TICKS + 1);
        assert_int_equal(asteroids_rock_count(game), 0);
        assert_int_equal(won("demolition"), rocks == 5);
    }
}
