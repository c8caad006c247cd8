/* The bat, the ball and the course of a game. */
#include "tests/support/breakout.h"

enum { MIDDLE = BREAKOUT_FIELD / 2 };

static Breakout *game;
static BreakoutBall *ball;

static void start_with(Setup setup, const char *rows) {
    game = chisel_start(setup, rows);
    ball = &game->rally.balls[0];
}

static void start(BreakoutMode mode, const char *rows) {
    start_with(chisel_setup(mode, DIFFICULTY_NORMAL, 1), rows);
}

/* In hundredths of the width a second. */
static int32_t percent_of(Fixed speed) {
    return fixed_round(fixed_div(speed * TICKS_PER_SECOND, BREAKOUT_WIDTH / 100));
}

TEST(the_bat_gains_speed_in_five_steps_and_alt_halves_it) {
    start(BREAKOUT_CLASSIC, NULL);
    const Paddle *bat = &game->bats[0].paddle;
    play_hold(BUTTON_LEFT, 0, 4);
    assert_int_equal(percent_of(bat->speed), -96);
    play_hold(BUTTON_LEFT, 0, 1);
    assert_int_equal(percent_of(bat->speed), -120);
    play_hold(BUTTON_LEFT | BUTTON_ALT, 0, 1);
    assert_int_equal(percent_of(bat->speed), -60);
    play_hold(BUTTON_LEFT, 0, 30);
    assert_int_equal(breakout_bat_box(game, 0).x, BREAKOUT_LEFT);
    Fixed before = bat->at;
    play_pads((Pad){.pointing = true, .pointer = {FIXED(30000), 0}}, (Pad){0});
    assert_int_equal(percent_of(bat->at - before), 300);
}

TEST(difficulty_sets_the_balls_the_bat_and_the_speed) {
    static const int32_t EXPECTED[][3] = {{5, 18, 44}, {3, 14, 55}, {3, 11, 66}};
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        start_with(chisel_setup(BREAKOUT_CAMPAIGN, level, 1), NULL);
        assert_int_equal(played.status.gauges[0].value, EXPECTED[level][0]);
        assert_int_equal(breakout_bat_width(game, 0), BREAKOUT_WIDTH / 100 * EXPECTED[level][1]);
        assert_int_equal(percent_of(breakout_ball_speed(game)), EXPECTED[level][2]);
    }
}

TEST(a_ball_rides_the_bat_and_leaves_the_way_that_it_last_moved) {
    for (Buttons way = BUTTON_LEFT; way <= BUTTON_RIGHT; way *= 2) {
        game = play_start(&breakout_game, chisel_setup(BREAKOUT_CLASSIC, DIFFICULTY_NORMAL, 1));
        ball = &game->rally.balls[0];
        play_hold(way, 0, 9);
        play_idle(290);
        assert_true(played.status.ready);
        assert_int_equal(ball->at.x, game->bats[0].paddle.at);
        play_idle(1);
        assert_false(played.status.ready);
        assert_int_equal(ball->slant * ball->dx, way == BUTTON_LEFT ? -22 : 22);
    }
}

TEST(seven_zones_set_the_angle_and_the_middle_keeps_it) {
    static const int32_t SLANTS[] = {-60, -42, -22, -30, 22, 42, 60};
    for (int zone = 0; zone < BREAKOUT_ZONES; zone++) {
        for (int percent = 2; percent < 100; percent += 96) {
            start(BREAKOUT_CLASSIC, NULL);
            Fixed width = breakout_bat_width(game, 0);
            chisel_hit_bat(int_scale(width, 100 * zone + percent, 700) - width / 2);
            assert_int_equal(ball->slant * ball->dx, SLANTS[zone]);
            assert_int_equal(ball->dy, -1);
            assert_true(ball->at.y < BREAKOUT_REST_Y);
        }
    }
}

TEST(speed_rises_with_bat_hits_and_high_bricks_and_a_serve_resets_it) {
    static const int32_t PERCENTS[] = {55, 63, 72, 82, 82};
    start(BREAKOUT_CLASSIC, "5 rr............");
    for (int hits = 1; hits < 20; hits++) {
        chisel_hit_bat(0);
        assert_int_equal(percent_of(breakout_ball_speed(game)), PERCENTS[hits / 4]);
    }
    chisel_lose_balls();
    chisel_wait_for(BREAKOUT_SERVING);
    assert_int_equal(percent_of(breakout_ball_speed(game)), 55);
    chisel_hit_brick(1, 0);
    assert_int_equal(percent_of(breakout_ball_speed(game)), 95);
}

TEST(a_side_reverses_one_axis_and_an_exact_corner_both) {
    Box grown = box_inset(breakout_brick_box(cell_at(5, 0)), -BREAKOUT_RADIUS);
    for (int corner = 0; corner < 2; corner++) {
        start(BREAKOUT_CLASSIC, "1 r....r........");
        chisel_put_ball(vec(grown.x, grown.y + (corner ? grown.h : grown.h / 2)), 42, -1);
        play_idle(1);
        assert_int_equal(game->boards[0].standing, 1);
        assert_int_equal(ball->dx, -1);
        assert_int_equal(ball->dy, corner ? 1 : -1);
    }
}

TEST(a_joint_between_bricks_reflects_like_a_flat_wall) {
    Box right = breakout_brick_box(cell_at(5, 0));
    for (int slant = -42; slant <= 42; slant += 84) {
        for (int radii = -1; radii <= 1; radii++) {
            start(BREAKOUT_CLASSIC, "1 ....rr........");
            Vec joint = vec(right.x + radii * BREAKOUT_RADIUS, right.y + right.h + BREAKOUT_RADIUS);
            chisel_put_ball(joint, slant, -1);
            play_idle(3);
            assert_int_equal(cued(&STOCK.shatter)->count, 1);
            assert_int_equal(ball->slant * ball->dx, slant);
            assert_int_equal(ball->dy, 1);
        }
    }
}

TEST(a_ball_cannot_slip_between_bricks_that_touch_at_a_corner) {
    Box lower = breakout_brick_box(cell_at(6, 1));
    for (int slant = BREAKOUT_LEAST_SLANT; slant <= BREAKOUT_MOST_SLANT; slant++) {
        start(BREAKOUT_CAMPAIGN, "1 r....#........"
                                 "1 ......#.......");
        chisel_put_ball(vec(lower.x - FIXED(7), lower.y + FIXED(7)), slant, -1);
        play_idle(2);
        assert_true(ball->dx < 0 && ball->dy > 0);
    }
}

static void assert_ball_is_in_the_open(void) {
    assert_between(ball->at.x, BREAKOUT_LEFT + BREAKOUT_RADIUS, BREAKOUT_RIGHT - BREAKOUT_RADIUS);
    assert_between(ball->at.y, breakout_brick_box(cell_at(0, 2)).y + BREAKOUT_RADIUS,
                   BREAKOUT_REST_Y);
    Box body = box_around(ball->at, 2 * BREAKOUT_RADIUS, 2 * BREAKOUT_RADIUS);
    assert_false(box_overlaps(body, breakout_brick_box(cell_at(3, 4))));
}

TEST(four_times_top_speed_never_tunnels) {
    start(BREAKOUT_CAMPAIGN, ONE_BRICK "1 ##############"
                                       "1 .............."
                                       "1 .............."
                                       "1 ...#..........");
    for (int slant = BREAKOUT_LEAST_SLANT; slant <= BREAKOUT_MOST_SLANT; slant++) {
        for (int step = 0; step < 600; step++) {
            if (step == 0)
                chisel_put_ball(vec(MIDDLE, MIDDLE), slant, -1);
            game->bats[0].paddle.at = ball->at.x + ball->dx * FIXED(10);
            ball->slant = slant;
            breakout_balls_move(game, 4 * BREAKOUT_SPEED(95), &(Cues){0});
            assert_int_equal(game->rally.ball_count, 1);
            assert_ball_is_in_the_open();
        }
    }
}

static void start_in_a_steel_box(void) {
    start(BREAKOUT_CAMPAIGN, ONE_BRICK "1 ##############"
                                       "1 .............."
                                       "1 ##############");
    chisel_put_ball(box_centre(breakout_brick_box(cell_at(5, 2))), 12, 1);
    game->mode = BREAKOUT_CLASSIC; /* No rescue capsule. */
}

TEST(ten_thousand_bounces_keep_the_speed_and_the_limits_of_the_angle) {
    start_in_a_steel_box();
    while (cued(&STOCK.metal)->count < 10000) {
        play_idle(1);
        assert_between(ball->slant, BREAKOUT_LEAST_SLANT, BREAKOUT_MOST_SLANT);
    }
    ball->at = vec(MIDDLE, MIDDLE);
    play_idle(1);
    Fixed moved = vec_length(vec_sub(ball->at, vec(MIDDLE, MIDDLE)));
    assert_near(moved, BREAKOUT_SPEED(55), BREAKOUT_SPEED(55) / 100);
}

TEST(a_stalled_ball_turns_five_degrees) {
    start_in_a_steel_box();
    play_idle(599);
    assert_int_equal(ball->slant, 12);
    play_idle(5);
    assert_int_equal(ball->slant, 17);
}

TEST(a_rising_ball_ignores_the_bat) {
    start(BREAKOUT_CLASSIC, NULL);
    chisel_put_ball(vec(MIDDLE + FIXED(40), BREAKOUT_BAT_TOP - 1), -70, -1);
    play_idle(5);
    assert_int_equal(cued(&STOCK.bounce)->count, 0);
    assert_int_equal(ball->slant, 70);
}

TEST(a_bat_saves_a_ball_only_until_its_centre_has_passed) {
    start(BREAKOUT_CLASSIC, NULL);
    chisel_put_ball(vec(MIDDLE, BREAKOUT_BAT_TOP - 1), 10, 1);
    play_idle(1);
    assert_true(ball->at.y < BREAKOUT_REST_Y);
    chisel_lose_balls();
    assert_int_equal(game->rally.ball_count, 0);
    play_hold(BUTTON_LEFT, 0, 45);
    assert_int_equal(cued(&STOCK.bounce)->count, 1);
    assert_int_equal(game->boards[0].balls, 2);
    assert_int_equal(breakout_bat_width(game, 0), BREAKOUT_WIDTH / 100 * 14);
}

TEST(the_third_lost_ball_ends_the_game) {
    start(BREAKOUT_CLASSIC, NULL);
    for (int lost = 1; lost <= 3; lost++) {
        chisel_lose_balls();
        chisel_wait_for(lost < 3 ? BREAKOUT_SERVING : BREAKOUT_OVER);
        assert_int_equal(played.status.gauges[0].value, 3 - lost);
    }
    assert_true(played.status.over && !played.status.won);
}

TEST(two_classic_walls_score_896_with_no_capsule) {
    start(BREAKOUT_CLASSIC, NULL);
    for (int wall = 1; wall <= 2; wall++) {
        for (int brick = 8 * BREAKOUT_COLUMNS - 1; brick >= 0; brick--) {
            chisel_hit_brick(brick % BREAKOUT_COLUMNS, brick / BREAKOUT_COLUMNS);
            assert_int_equal(game->rally.capsule_count, 0);
        }
        chisel_wait_for(wall == 1 ? BREAKOUT_SERVING : BREAKOUT_OVER);
        assert_int_equal(played.status.score[0], 448 * wall);
    }
    assert_true(played.status.won);
    assert_null(played.status.progress);
}

TEST(breaking_through_halves_the_classic_bat_until_the_next_serve) {
    for (BreakoutMode mode = BREAKOUT_CAMPAIGN; mode <= BREAKOUT_CLASSIC; mode++) {
        start(mode, NULL);
        Fixed width = breakout_bat_width(game, 0);
        chisel_put_ball(vec(MIDDLE, FIXED(16)), 22, -1);
        play_idle(1);
        assert_int_equal(breakout_bat_width(game, 0), mode == BREAKOUT_CLASSIC ? width / 2 : width);
        chisel_lose_balls();
        chisel_wait_for(BREAKOUT_SERVING);
        assert_int_equal(breakout_bat_width(game, 0), width);
    }
}

TEST(the_last_brick_runs_at_quarter_speed_for_thirty_steps) {
    start(BREAKOUT_CAMPAIGN, "1 ......r.......");
    chisel_hit_brick(6, 0);
    Vec from = ball->at;
    const Particle *shard = game->effects.particles, thrown = *shard;
    play_idle(4);
    assert_near(shard->at.x, thrown.at.x + thrown.velocity.x, 4);
    assert_near(shard->at.y, thrown.at.y + thrown.velocity.y, 4);
    assert_int_equal(shard->ticks_left, thrown.ticks_left - 1);
    play_idle(25);
    assert_near(vec_length(vec_sub(ball->at, from)), BREAKOUT_SPEED(55) * 29 / 4, FIXED_ONE / 8);
    play_idle(1);
    assert_int_equal(cued(&STOCK.level_clear)->count, 1);
}

static void start_two_players(bool together) {
    Setup setup = chisel_setup(BREAKOUT_CAMPAIGN, DIFFICULTY_NORMAL, 1);
    setup.players = 2;
    setup.choices[BREAKOUT_OPTION_TOGETHER] = together;
    start_with(setup, "1 rr............");
}

TEST(two_players_take_turns_each_with_a_wall_and_a_pad) {
    start_two_players(false);
    chisel_hit_brick(1, 0);
    for (int lost = 1; lost < 6; lost++) {
        chisel_lose_balls();
        chisel_wait_for(BREAKOUT_SERVING);
        assert_int_equal(played.status.turn, lost % 2);
        play_hold(BUTTON_LEFT, BUTTON_RIGHT, 1);
        assert_int_equal(game->bats[0].last_direction, lost % 2 ? 1 : -1);
    }
    assert_int_equal(game->boards[0].standing, 1);
    assert_true(game->boards[1].standing > 50);
    chisel_lose_balls();
    chisel_wait_for(BREAKOUT_OVER);
    assert_string_equal(played.status.result, "Player 1 wins");
}

TEST(co_op_bats_pass_through_each_other_and_share_the_balls) {
    start_two_players(true);
    play_hold(BUTTON_RIGHT, BUTTON_LEFT, 20);
    assert_true(game->bats[0].paddle.at > game->bats[1].paddle.at + FIXED(200));
    chisel_put_ball(vec(game->bats[1].paddle.at, BREAKOUT_REST_Y), 22, 1);
    play_idle(1);
    assert_int_equal(cued(&STOCK.bounce)->count, 1);
    chisel_lose_balls();
    chisel_wait_for(BREAKOUT_SERVING);
    assert_int_equal(ball->holder, 1);
    assert_int_equal(played.status.gauges[0].value, 2);
    assert_int_equal(played.status.score_count, 1);
}

TEST(steel_that_a_ball_rattles_on_glints_no_more_than_three_times_a_second) {
    start_in_a_steel_box();
    Blinker brick = {0};
    for (int step = 0; step < 2 * TICKS_PER_SECOND; step++) {
        ball->at.x = box_centre(breakout_brick_box(cell_at(5, 1))).x;
        play_idle(1);
        blinker_watch(&brick, glint_shows(game->boards[0].bricks[1][5].ticks));
    }
    assert_true(brick.blinks > 3 && cued(&STOCK.metal)->count > 4 * brick.blinks);
}
