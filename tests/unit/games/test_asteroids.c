#include "tests/support/asteroids.h"
#include "tests/support/endurance.h"

static void clear_wave(Asteroids *game) {
    memset(game->rocks, 0, sizeof game->rocks);
    play_idle(128);
}

/* Brings the next saucer out at once. The ship cannot be hurt. */
static Saucer *summon(Asteroids *game) {
    game->ships[0].shield_ticks = game->ships[1].shield_ticks = 100000;
    game->saucer.kind = SAUCER_NONE;
    game->saucer.wait_ticks = 1000;
    asteroids_step_saucer(game, &(Cues){0});
    return &game->saucer;
}

TEST(rocks_split_in_two_and_score_20_50_and_100) {
    static const int points[] = {0, 100, 50, 20}, tenths[] = {0, 80, 144, 256};
    for (RockSize size = ROCK_SMALL; size <= ROCK_LARGE; size++) {
        Asteroids *game = normal_field();
        Rock *rock = still_rock(game, size, 600, 400);
        assert_int_equal(fixed_round(10 * rock->body.radius), tenths[size]);
        shoot_at(game, rock->body.at);
        play_idle(1);
        assert_int_equal(game->score, points[size]);
        assert_int_equal(asteroids_rock_count(game), size == ROCK_SMALL ? 1 : 3);
        assert_true(rocks_of(game, size - 1) >= 2);
        assert_between(game->effects.particle_count, 6, 32);
    }
}

TEST(new_rocks_have_their_own_shape_and_spin_and_the_difficultys_speed) {
    static const int percent[] = {75, 100, 125};
    for (int seed = 0; seed < 90; seed++) {
        Asteroids *game = play_start(&asteroids_game, setup_at(seed % 3, seed));
        int slowest = 44 * percent[seed % 3] / 100, fastest = 120 * percent[seed % 3] / 100;
        assert_int_equal(game->lives, seed % 3 == DIFFICULTY_EASY ? 5 : 3);
        assert_int_equal(rocks_of(game, ROCK_LARGE), seed % 3 == DIFFICULTY_HARD ? 6 : 4);
        for (Rock *rock = game->rocks; rock < game->rocks + 3; rock++) {
            assert_between(rock->corners, 9, 13);
            assert_int_not_equal(rock->spin, 0);
            assert_memory_not_equal(rock[0].outline, rock[1].outline, sizeof rock->outline);
            assert_between(per_mille(int_abs(rock->body.velocity.x)), slowest, fastest);
            assert_between(per_mille(int_abs(rock->body.velocity.y)), slowest, fastest);
        }
    }
}

TEST(fragments_keep_near_their_parents_velocity_and_within_bounds) {
    for (int seed = 0; seed < 100; seed++) {
        Asteroids *game = empty_field(setup_at(DIFFICULTY_NORMAL, seed));
        shoot_at(game, vec(FIXED(600), FIXED(400)));
        still_rock(game, ROCK_LARGE, 600, 400)->body.velocity.x = FIXED(2);
        play_idle(1);
        for (Rock *rock = game->rocks + 1; rock <= game->rocks + 2; rock++) {
            assert_between(per_mille(rock->body.velocity.x), 44, 230);
            assert_between(per_mille(int_abs(rock->body.velocity.y)), 44, 120);
        }
    }
}

TEST(rocks_pass_through_each_other) {
    Asteroids *game = normal_field();
    Rock *rock = still_rock(game, ROCK_LARGE, 500, 500);
    rock->body.velocity.x = FIXED(2);
    still_rock(game, ROCK_LARGE, 600, 500);
    play_idle(100);
    assert_int_equal(rocks_of(game, ROCK_LARGE), 2);
    assert_int_equal(rock->body.at.x, FIXED(700));
}

TEST(waves_grow_to_eleven_rocks_that_enter_at_the_edges_far_from_the_ships) {
    static const int rocks[] = {6, 8, 10, 11, 11, 11};
    Asteroids *game = empty_field((Setup){.players = 2, .difficulty = DIFFICULTY_NORMAL});
    game->ships[0].body.at = vec(0, 0);
    game->ships[1].body.at = vec(FIXED(400), FIXED(590));
    for (int wave = 0; wave < COUNT_OF(rocks); wave++) {
        clear_wave(game);
        assert_int_equal(rocks_of(game, ROCK_LARGE), rocks[wave]);
        for (int i = 0; i < rocks[wave]; i++) {
            Vec at = game->rocks[i].body.at;
            assert_true(at.x == 0 || at.y == 0);
            for (int player = 0; player < 2; player++)
                assert_false(vec_within(asteroids_offset(game, at, game->ships[player].body.at),
                                        FIXED(200)));
        }
    }
}

TEST(the_next_wave_waits_127_ticks_and_for_the_saucer) {
    Asteroids *game = normal_field();
    shoot_at(game, game->rocks[0].body.at);
    play_idle(127);
    assert_int_equal(game->wave, 1);
    play_idle(1);
    assert_int_equal(game->wave, 2);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.wave_clear)->count, 1);
    summon(game = normal_field());
    clear_wave(game);
    play_idle(300);
    assert_int_equal(game->wave, 1);
    play_idle(100);
    assert_int_equal(game->wave, 2);
}

TEST(shots_hit_rocks_across_the_side_the_top_and_a_corner) {
    static const int places[][4] = {{1, 200, 790, 200}, {300, 1, 300, 590}, {1, 1, 792, 592}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Asteroids *game = normal_field();
        still_rock(game, ROCK_LARGE, places[i][2], places[i][3]);
        shoot_at(game, vec(FIXED(places[i][0]), FIXED(places[i][1])));
        play_idle(1);
        assert_int_equal(game->score, 20);
    }
}

TEST(the_fastest_shot_cannot_skip_the_rim_of_a_rock) {
    for (int start = 500; start < 513; start++) {
        Asteroids *game = normal_field();
        still_rock(game, ROCK_SMALL, 600, 409);
        asteroids_shoot(game->ships[0].shots, 1, vec(FIXED(start), FIXED(400)), vec(FIXED(13), 0));
        play_idle(12);
        assert_int_equal(game->score, 100);
    }
}

TEST(two_shots_in_one_rock_split_it_once_and_one_shot_breaks_one_rock) {
    Asteroids *game = normal_field();
    Vec at = still_rock(game, ROCK_LARGE, 600, 400)->body.at;
    shoot_at(game, at);
    shoot_at(game, at);
    play_idle(1);
    assert_int_equal(game->score, 20);
    assert_int_equal(rocks_of(game, ROCK_MEDIUM), 2);
    game = normal_field();
    still_rock(game, ROCK_SMALL, 600, 400);
    still_rock(game, ROCK_SMALL, 600, 400);
    shoot_at(game, at);
    play_idle(10);
    assert_int_equal(game->score, 100);
}

TEST(eleven_large_rocks_become_44_small_ones) {
    Asteroids *game = normal_field();
    game->rocks[0].size = ROCK_NONE;
    for (int i = 0; i < 11; i++)
        still_rock(game, ROCK_LARGE, 70 * i, 100);
    for (int hit = 0; hit < 33; hit++) {
        Rock *rock = game->rocks;
        while (rock->size <= ROCK_SMALL)
            rock++;
        rock->struck_ticks = 0;
        rock->body.at = vec(FIXED(24 * hit), FIXED(400 + 60 * (hit % 3)));
        asteroids_strike_rock(game, &(Blow){.body.at = rock->body.at, .damage = 1}, &(Cues){0});
    }
    assert_int_equal(rocks_of(game, ROCK_SMALL), 44);
}

TEST(passing_10000_gives_exactly_one_life) {
    Asteroids *game = normal_field();
    game->score = 9990;
    for (int rock = 0; rock < 2; rock++) {
        shoot_at(game, still_rock(game, ROCK_SMALL, 600, 400)->body.at);
        play_idle(1);
        assert_int_equal(game->lives, 4);
    }
    assert_int_equal(cued(&STOCK.extra_life)->count, 1);
}

TEST(a_saucer_crosses_changes_course_fires_and_leaves) {
    int level = 0, courses = 0;
    for (int seed = 0; seed < 40; seed++) {
        Asteroids *game = empty_field(setup_at(DIFFICULTY_NORMAL, seed));
        Saucer *saucer = summon(game);
        game->rocks[0].size = ROCK_NONE;
        assert_int_equal(per_mille(int_abs(saucer->body.velocity.x)), 120);
        for (int tick = 1; tick <= 512; tick++) {
            Fixed climb = saucer->body.velocity.y;
            play_idle(1);
            assert_true(tick % 128 == 0 || saucer->body.velocity.y == climb);
            courses += tick % 128 == 0;
            level += tick % 128 == 0 && saucer->body.velocity.y == 0;
        }
        assert_int_equal(cued(&ASTEROIDS_SOUNDS.enemy_fire)->count, 512 / 40);
        assert_int_equal(cued(&ASTEROIDS_SOUNDS.saucer)->count, 512);
        play_idle(10);
        assert_int_equal(saucer->kind, SAUCER_NONE);
    }
    assert_near(level, courses / 2, courses / 8);
}

TEST(saucers_are_worth_200_and_1000_and_the_small_one_sounds_higher) {
    int32_t pitches[2];
    for (int small = 0; small < 2; small++) {
        Asteroids *game = normal_field();
        game->score = 30000 * small;
        Saucer *saucer = summon(game);
        play_idle(20);
        pitches[small] = cued(&ASTEROIDS_SOUNDS.saucer)->last.pitch;
        shoot_at(game, saucer->body.at);
        play_idle(1);
        assert_int_equal(game->score, small ? 31000 : 200);
        assert_int_equal(saucer->kind, SAUCER_NONE);
    }
    assert_true(pitches[1] > pitches[0]);
}

TEST(a_saucer_and_its_shots_break_rocks_for_no_points_and_kill_the_ship) {
    Asteroids *game = normal_field();
    Saucer *saucer = summon(game);
    play_idle(20);
    asteroids_add_rock(game, ROCK_MEDIUM, saucer->body.at, vec(0, 0));
    asteroids_shoot(saucer->shots, 2, still_rock(game, ROCK_LARGE, 400, 100)->body.at, vec(0, 0));
    asteroids_shoot(saucer->shots, 2, game->ships[0].body.at, vec(0, 0));
    game->ships[0].shield_ticks = 0;
    play_idle(1);
    assert_int_equal(cued(&ASTEROIDS_SOUNDS.rock)->count, 2);
    assert_int_equal(game->score, 0);
    assert_int_equal(game->lives, 2);
}

TEST(ramming_a_saucer_scores_it_but_not_from_across_the_seam) {
    Asteroids *game = normal_field();
    Saucer *saucer = summon(game);
    game->ships[0].shield_ticks = 0;
    game->ships[0].body.at = vec(FIXED(795), FIXED(300));
    saucer->body.at = vec(0, FIXED(300));
    play_idle(1);
    assert_int_equal(game->lives, 3);
    saucer->body.at.x = FIXED(790);
    play_idle(1);
    assert_int_equal(game->lives, 2);
    assert_int_equal(game->score, 200);
}

static int small_in_100(Difficulty difficulty, int visits, uint32_t score) {
    Asteroids *game = empty_field(setup_at(difficulty, 1));
    game->score = score;
    int small = 0;
    for (int i = 0; i < 100; i++) {
        game->saucer.visits = visits;
        small += summon(game)->kind == SAUCER_SMALL;
    }
    return small;
}

TEST(small_saucers_start_with_the_fourth_and_grow_more_common) {
    assert_int_equal(small_in_100(DIFFICULTY_NORMAL, 2, 9000), 0);
    assert_between(small_in_100(DIFFICULTY_NORMAL, 3, 9000), 5, 40);
    assert_between(small_in_100(DIFFICULTY_NORMAL, 9, 29990), 60, 95);
    assert_int_equal(small_in_100(DIFFICULTY_NORMAL, 9, 30000), 100);
    assert_int_equal(small_in_100(DIFFICULTY_EASY, 9, 9990), 0);
}

/* The nearer of two ships lies straight to the saucer's right. */
static int widest_aim_degrees(uint32_t score) {
    Asteroids *game = empty_field((Setup){.players = 2, .difficulty = DIFFICULTY_NORMAL});
    game->score = score;
    Saucer *saucer = summon(game);
    game->ships[0].body.at = vec(FIXED(400), FIXED(40));
    int32_t widest = 0;
    for (int shot = 0; shot < 300; shot++) {
        saucer->body.at = vec(FIXED(300), FIXED(300));
        saucer->ticks = 39;
        saucer->shots[0].ticks_left = 0;
        asteroids_step_saucer(game, &(Cues){0});
        Vec way = saucer->shots[0].body.velocity;
        widest = int_max(widest, int_abs(angle_between(0, angle_of(way.x, way.y))));
    }
    return (widest * 360 + 32768) / 65536;
}

TEST(large_saucers_fire_anywhere_and_small_ones_at_the_nearer_ship) {
    assert_between(widest_aim_degrees(0), 170, 180);
    assert_int_equal(widest_aim_degrees(30000), 22);
    assert_int_equal(widest_aim_degrees(35000), 11);
}

static int ticks_until_saucer(Asteroids *game, int visits) {
    game->saucer = (Saucer){.visits = visits};
    int ticks = 0;
    for (; game->saucer.kind == SAUCER_NONE && ticks < 2000; ticks++)
        play_idle(1);
    return ticks;
}

TEST(saucers_come_sooner_each_time_but_spare_a_busy_player) {
    Asteroids *game = normal_field();
    assert_int_equal(ticks_until_saucer(game, 0), 584);
    assert_int_equal(ticks_until_saucer(game, 1), 560);
    game->quiet_ticks = 0;
    assert_int_equal(ticks_until_saucer(game, 50), 128);
    for (int i = 0; i < 7; i++)
        still_rock(game, ROCK_SMALL, 100 * i, 500);
    shoot_at(game, game->rocks[0].body.at);
    assert_near(ticks_until_saucer(game, 50), 320, 1);
}

static int ticks_to_next_beat(void) {
    int ticks = 0;
    for (int before = cued(&ASTEROIDS_SOUNDS.beat)->count;
         cued(&ASTEROIDS_SOUNDS.beat)->count == before && ticks < 120; ticks++)
        play_idle(1);
    return ticks;
}

TEST(the_heartbeat_alternates_quickens_and_stops_with_the_ship) {
    Asteroids *game = normal_field();
    assert_int_equal(ticks_to_next_beat(), 4 + 48);
    int32_t pitch = cued(&ASTEROIDS_SOUNDS.beat)->last.pitch;
    assert_int_equal(ticks_to_next_beat(), 4 + 47);
    assert_int_not_equal(cued(&ASTEROIDS_SOUNDS.beat)->last.pitch, pitch);
    play_idle(64 * 45);
    ticks_to_next_beat();
    assert_int_equal(ticks_to_next_beat(), 4 + 8);
    asteroids_lose_ship(game, 0, &(Cues){0});
    assert_int_equal(ticks_to_next_beat(), 120);
}

TEST(the_bot_usually_clears_the_first_wave_without_a_loss) {
    int clean = 0;
    for (int seed = 0; seed < 10; seed++) {
        play_with_bots(&asteroids_game, setup_at(DIFFICULTY_NORMAL, seed), BOT_HARD, 0);
        while (!cued(&ASTEROIDS_SOUNDS.wave_clear)->count &&
               !cued(&ASTEROIDS_SOUNDS.ship_down)->count && played.ticks < 3600)
            play_idle(1);
        clean += cued(&ASTEROIDS_SOUNDS.wave_clear)->count;
    }
    assert_between(clean, 8, 10);
}

/* The endurance checks play a game's default mode. */
static const Game *classic_game(void) {
    static Game game;
    game = asteroids_game;
    game.default_mode = MODE_CLASSIC;
    return &game;
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_on_each_harder_level) {
    assert_difficulties_in_order(classic_game(), 10, 8 * 3600);
}

TEST(an_untouched_game_ends) {
    assert_idle_games_end(classic_game(), 20 * 3600);
}

TEST(halves_are_drawn_apart_but_their_middles_stay_on_their_bodies) {
    Asteroids *game = normal_field();
    shoot_at(game, still_rock(game, ROCK_LARGE, 600, 150)->body.at);
    const Rock *halves = &game->rocks[1];
    play_idle(1);
    for (int tick = 1; tick <= KICK_TICKS; tick++) {
        play_idle(1);
        Vec shown = asteroids_rock_shown_at(game, halves);
        Fixed radius = halves->body.radius;
        assert_true(vec_within(vec_sub(shown, halves->body.at), tick < KICK_TICKS ? radius : 0));
        if (tick == 7)
            assert_false(
                vec_within(vec_sub(shown, asteroids_rock_shown_at(game, halves + 1)), 2 * radius));
    }
}
