/* Match, Lives and Practice. */
#include "games/pong/pong.h"
#include "tests/support/play.h"

enum { MIDDLE = PONG_HEIGHT / 2, LEFT_FACE = PONG_WIDTH / 2 - PONG_NET_TO_FACE };

static Pong *game;

static Setup setup_of(PongMode mode, int32_t players, Difficulty difficulty, uint64_t seed) {
    return (Setup){.seed = seed, .players = players, .mode = mode, .difficulty = difficulty};
}

static void start(PongMode mode, int32_t players) {
    game = play_start(&pong_game, setup_of(mode, players, DIFFICULTY_NORMAL, 1));
}

static void put_ball(Vec at, Vec velocity) {
    game->serve_ticks = 0;
    game->ball = at;
    game->velocity = velocity;
}

/* The ball meets the left face in this step, at an offset from the paddle's middle. */
static void hit_left(Fixed offset) {
    put_ball(vec(LEFT_FACE, game->sides[0].paddle.at + offset), vec(-FIXED(6), FIXED(2)));
    play_idle(1);
}

static void miss(int32_t side) {
    put_ball(vec(side * PONG_WIDTH, FIXED(50)), vec(FIXED(9) * pong_outwards(side), 0));
    play_idle(1);
}

static Pad pointing_at(Fixed y) {
    return (Pad){.pointing = true, .pointer = pong_to_field(game, vec(0, y))};
}

static int32_t slope_steps(void) {
    return game->velocity.y / int_max(int_abs(game->velocity.x) * 3 / 10, 1);
}

TEST(a_paddle_reaches_top_speed_in_four_steps_and_stops_at_once) {
    start(PONG_MATCH, 2);
    play_hold(BUTTON_UP, BUTTON_DOWN, 5);
    play_idle(3);
    assert_int_equal(game->sides[0].paddle.at, MIDDLE - FIXED(3 + 6 + 9 + 12 + 12));
    assert_int_equal(game->sides[1].paddle.at, MIDDLE + FIXED(3 + 6 + 9 + 12 + 12));
    play_hold(BUTTON_UP, BUTTON_DOWN, 40);
    assert_int_equal(game->sides[0].paddle.at, PONG_WALL + PONG_PADDLE_HEIGHT / 2);
    assert_int_equal(game->sides[1].paddle.at, PONG_HEIGHT - PONG_WALL - PONG_PADDLE_HEIGHT / 2);
}

TEST(one_stroke_without_releases_moves_a_third_of_the_paddle) {
    start(PONG_MATCH, 2);
    Pad stroke = {.held = BUTTON_DOWN, .releases_unknown = true};
    for (int step = 0; step < TAP_TICKS; step++)
        play_pads(stroke, (Pad){0});
    assert_near(game->sides[0].paddle.at, MIDDLE + PONG_PADDLE_HEIGHT / 3, TAP_TICKS);
    for (int step = 0; step < 3; step++)
        play_pads(stroke, (Pad){0});
    assert_int_equal(game->sides[0].paddle.speed, PONG_PADDLE_SPEED);
}

TEST(a_pointer_and_a_stick_are_held_to_the_top_speed) {
    start(PONG_MATCH, 2);
    Pad pointer = pointing_at(FIXED(200));
    Pad stick = {.axis = {0, FIXED_ONE / 2}, .held = BUTTON_DOWN};
    play_pads(pointer, stick);
    assert_int_equal(game->sides[0].paddle.at, MIDDLE - PONG_PADDLE_SPEED);
    for (int step = 0; step < 20; step++)
        play_pads(pointer, stick);
    assert_int_equal(game->sides[0].paddle.at, FIXED(200));
    assert_int_equal(game->sides[1].paddle.speed, PONG_PADDLE_SPEED / 2);
}

TEST(a_ball_inside_a_wall_bounces_once_and_leaves) {
    for (int down = 0; down < 2; down++) {
        start(PONG_MATCH, 2);
        put_ball(vec(FIXED(300), down * PONG_HEIGHT), vec(FIXED(6), down ? FIXED(1) : -FIXED(1)));
        for (int step = 0; step < 20; step++) {
            play_idle(1);
            assert_between(game->ball.y, PONG_BALL_TOP, PONG_BALL_BOTTOM);
        }
        assert_int_equal(cued(&PONG_SOUNDS.wall)->count, 1);
        assert_int_equal(game->velocity.y, down ? -FIXED(1) : FIXED(1));
    }
}

TEST(eight_zones_set_the_slope_and_any_overlap_counts) {
    static const int32_t SLOPES[] = {-3, -2, -1, 0, 0, 1, 2, 3};
    for (int zone = 0; zone < PONG_ZONES; zone++) {
        for (Fixed within = 1; within < FIXED(12); within += FIXED(12) - 2) {
            start(PONG_MATCH, 2);
            hit_left(FIXED(12 * zone - 48) + within);
            assert_true(game->velocity.x > 0);
            assert_int_equal(slope_steps(), SLOPES[zone]);
        }
    }
    hit_left(FIXED(54) - 1);
    assert_int_equal(slope_steps(), 3);
    hit_left(FIXED(54));
    assert_true(game->velocity.x < 0);
}

TEST(a_ball_reverses_once_at_a_paddle_and_starts_from_its_face) {
    start(PONG_MATCH, 2);
    put_ball(vec(LEFT_FACE + FIXED(1), MIDDLE), vec(-FIXED(6), 0));
    play_idle(1);
    assert_int_equal(game->ball.x, LEFT_FACE);
    assert_int_equal(game->sides[0].recoil_ticks, 6);
    play_idle(10);
    assert_int_equal(game->rally, 1);
    assert_int_equal(cued(&PONG_SOUNDS.hit)->count, 1);
}

TEST(speed_and_pitch_rise_through_a_rally_and_a_miss_resets_them) {
    start(PONG_MATCH, 2);
    for (int hits = 1; hits <= 50; hits++) {
        hit_left(FIXED(20));
        int32_t percent = hits < 4 ? 45 : hits < 12 ? 65 : int_min(61 + 2 * hits, 130);
        assert_near(game->velocity.x, PONG_WIDTH / 6000 * percent, 130);
        assert_true((cued(&PONG_SOUNDS.hit)->last.pitch > 0) == (hits >= 2));
    }
    miss(0);
    assert_int_equal(game->velocity.x, -FIXED(6));
    assert_int_equal(pong_speed(DIFFICULTY_EASY, 0), FIXED_RATIO(48, 10));
    assert_int_equal(pong_speed(DIFFICULTY_HARD, 0), FIXED_RATIO(69, 10));
}

TEST(the_fifth_flat_return_in_a_row_is_angled) {
    for (int sign = -1; sign <= 1; sign += 2) {
        start(PONG_MATCH, 2);
        for (int hit = 1; hit <= 6; hit++) {
            hit_left(sign * FIXED(3));
            assert_int_equal(slope_steps(), hit == 5 ? sign : 0);
        }
    }
}

TEST(the_fastest_ball_never_tunnels) {
    Fixed speed = pong_speed(DIFFICULTY_HARD, 100);
    for (Fixed gap = 0; gap < 2 * speed; gap += FIXED_ONE / 3) {
        for (int slope = -3; slope <= 3; slope++) {
            for (Fixed offset = -FIXED(53); offset <= FIXED(53); offset += FIXED(53)) {
                start(PONG_MATCH, 2);
                put_ball(vec(LEFT_FACE + gap, MIDDLE + offset - gap * 3 / 10 * slope),
                         vec(-speed, speed * 3 / 10 * slope));
                play_idle(3);
                assert_int_equal(game->rally, 1);
            }
        }
    }
}

TEST(a_late_paddle_saves_nothing_and_one_miss_costs_one) {
    for (PongMode mode = PONG_MATCH; mode <= PONG_PRACTICE; mode++) {
        start(mode, 1);
        put_ball(vec(LEFT_FACE - 1, MIDDLE), vec(-FIXED(6), 0));
        play_idle(60);
        assert_int_equal(cued(&PONG_SOUNDS.hit)->count, 0);
        assert_int_equal(pong_lives(game, 0), game->target - 1);
    }
}

static int steps_to_serve(Buttons left, Buttons right) {
    int steps = 0;
    for (; played.status.ready; steps++)
        play_hold(left, right, 1);
    return steps;
}

TEST(the_serve_waits_and_only_the_receiver_can_hurry_it) {
    start(PONG_MATCH, 2);
    assert_int_equal(steps_to_serve(0, BUTTON_FIRE), 102);
    assert_int_equal(game->ball.x, PONG_WIDTH / 2);
    miss(1);
    assert_int_equal(steps_to_serve(0, BUTTON_FIRE), READY_TICKS);
    miss(1);
    play_idle(70);
    assert_int_equal(steps_to_serve(0, BUTTON_FIRE), 1);
}

TEST(the_serve_goes_to_the_loser_up_then_down) {
    start(PONG_MATCH, 2);
    assert_true(game->velocity.x < 0);
    assert_int_equal(slope_steps(), -1);
    miss(1);
    assert_int_equal(game->sides[0].points, 1);
    assert_true(game->velocity.x > 0);
    assert_int_equal(slope_steps(), 1);
    miss(0);
    assert_true(game->velocity.x < 0);
    assert_int_equal(slope_steps(), -1);
}

TEST(a_match_announces_its_last_point_and_ends_at_the_chosen_score) {
    for (int choice = 0; choice < 3; choice++) {
        Setup setup = setup_of(PONG_MATCH, 2, DIFFICULTY_NORMAL, 1);
        setup.choices[0] = choice;
        game = play_start(&pong_game, setup);
        hit_left(0);
        hit_left(0);
        for (int point = 0; point < 7 + 4 * choice; point++) {
            play_past_ready();
            assert_int_equal(cued(&STOCK.warning)->count, point == 6 + 4 * choice);
            miss(0);
        }
        play_idle(120);
        assert_true(played.status.over);
        assert_false(played.status.ranked[0] || played.status.ranked[1]);
        assert_string_equal(played.status.result, "Sun wins");
        assert_int_equal(played.status.stats[0].value, 2);
    }
}

TEST(a_lost_life_shrinks_the_paddle_and_the_ball_rebounds_at_once) {
    start(PONG_LIVES, 2);
    for (int lives = 29; lives > 0; lives--) {
        game->rally = 20;
        miss(0);
        assert_int_equal(pong_lives(game, 0), lives);
        assert_near(game->sides[0].height, int_max(FIXED(96) * lives / 30, FIXED(16)), 1);
        assert_int_equal(game->velocity.x, FIXED(6));
        assert_false(played.status.ready);
    }
    assert_int_equal(game->sides[1].height, PONG_PADDLE_HEIGHT);
    miss(0);
    play_idle(120);
    assert_true(played.status.over);
}

TEST(practice_scores_each_return_until_the_third_miss) {
    play_with_bots(&pong_game, setup_of(PONG_PRACTICE, 1, DIFFICULTY_NORMAL, 1), BOT_NORMAL, 99999);
    assert_true(played.status.over);
    assert_int_equal(cued(&PONG_SOUNDS.miss)->count, 3);
    assert_true(cued(&PONG_SOUNDS.hit)->count > 5);
    assert_int_equal(played.status.score[0], cued(&PONG_SOUNDS.hit)->count);
}

TEST(returns_points_and_the_win_make_the_score) {
    start(PONG_MATCH, 1);
    hit_left(0);
    miss(0);
    for (int point = 0; point < 7; point++)
        miss(1);
    assert_int_equal(played.status.score[0], 10 + 700 + 1000);
    assert_true(played.status.won && played.status.ranked[0]);
}

TEST(mirrored_inputs_give_a_mirrored_rally) {
    static Pong mirror;
    start(PONG_LIVES, 2);
    play_past_ready();
    mirror = *game;
    mirror.velocity = vec(-game->velocity.x, -game->velocity.y);
    match_set_bot(&played, 0, BOT_NORMAL, 5);
    match_set_bot(&played, 1, BOT_EASY, 5);
    for (int step = 0; step < 8000; step++) {
        play_idle(1);
        Pad pads[SEATS] = {0};
        for (int side = 0; side < 2; side++)
            if (played.pads[side].held)
                pads[1 - side].held = played.pads[side].held ^ (BUTTON_UP | BUTTON_DOWN);
        pong_game.step(&mirror, pads, &(Cues){0});
        assert_int_equal(mirror.ball.x, PONG_WIDTH - game->ball.x);
        assert_int_equal(mirror.ball.y, PONG_HEIGHT - game->ball.y);
    }
    assert_true(cued(&PONG_SOUNDS.hit)->count > 40 && cued(&PONG_SOUNDS.wall)->count > 10);
}

TEST(the_computer_waits_then_moves_then_stays_still) {
    static const int WAITS[] = {20, 12, 6};
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        game = play_start(&pong_game, setup_of(PONG_MATCH, 1, level, 3));
        put_ball(vec(FIXED(100), FIXED(130)), vec(FIXED(6), 0));
        game->flight++;
        play_idle(WAITS[level]);
        assert_int_equal(game->sides[1].paddle.at, MIDDLE);
        play_idle(1);
        assert_true(game->sides[1].paddle.at < MIDDLE);
        play_idle(40);
        for (int step = 0; step < 40; step++) {
            play_idle(1);
            assert_int_equal(played.pads[1].held, 0);
        }
        game->velocity.x = -FIXED(6);
        play_idle(40);
        assert_near(game->sides[1].paddle.at, MIDDLE, FIXED(3));
    }
}

TEST(a_flawless_player_beats_every_level) {
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        game = play_start(&pong_game, setup_of(PONG_MATCH, 1, level, 7));
        while (!played.status.over && played.ticks < 200000) {
            Fixed fall = int_scale(LEFT_FACE - game->ball.x, game->velocity.y, game->velocity.x);
            Fixed y = rebound_between(game->ball.y + fall, PONG_BALL_TOP, PONG_BALL_BOTTOM);
            y = pong_receiver(game) == 0 ? y + FIXED(20) : MIDDLE;
            play_pads(pointing_at(y), (Pad){0});
        }
        assert_true(played.status.won);
        assert_int_equal(game->sides[1].points, 0);
    }
}

static int wins_of(BotSkill skill, Difficulty level, int matches) {
    int wins = 0;
    for (int seed = 0; seed < matches; seed++) {
        play_with_bots(&pong_game, setup_of(PONG_MATCH, 1, level, seed), skill, 200000);
        assert_true(played.status.over);
        wins += played.status.won;
    }
    return wins;
}

TEST(hard_beats_easy_in_ninety_of_a_hundred_matches) {
    assert_between(wins_of(BOT_HARD, DIFFICULTY_EASY, 100), 90, 100);
}

TEST(a_newcomer_wins_most_matches_on_easy_and_fewer_at_each_level) {
    int easy = wins_of(BOT_CLUMSY, DIFFICULTY_EASY, 16);
    int normal = wins_of(BOT_CLUMSY, DIFFICULTY_NORMAL, 16);
    assert_between(easy, 12, 16);
    assert_true(easy > normal);
    assert_true(normal > wins_of(BOT_CLUMSY, DIFFICULTY_HARD, 16));
}

TEST(every_classic_mode_ends_when_nothing_is_pressed) {
    for (PongMode mode = PONG_MATCH; mode <= PONG_PRACTICE; mode++) {
        for (int players = 1; players <= pong_game.modes[mode].max_players; players++) {
            for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
                play_start(&pong_game, setup_of(mode, players, level, 1));
                play_idle(10 * 60 * TICKS_PER_SECOND);
                assert_true(played.status.over);
            }
        }
    }
}

TEST(on_easy_a_newcomer_lasts_two_minutes_in_every_classic_mode_or_wins_sooner) {
    for (PongMode mode = PONG_MATCH; mode <= PONG_PRACTICE; mode++) {
        for (int seed = 0; seed < 16; seed++) {
            play_with_bots(&pong_game, setup_of(mode, 1, DIFFICULTY_EASY, seed), BOT_CLUMSY,
                           120 * TICKS_PER_SECOND);
            assert_true(played.status.won || !pong_decided((const Pong *)played.state));
        }
    }
}
