/* The bat, the ball and the course of a game, as Classic has them. */
#include "tests/support/breakout.h"

enum { MIDDLE = BREAKOUT_FIELD / 2 };

static void start(BreakoutMode mode, const char *rows) {
    chisel_start(chisel_setup(mode, DIFFICULTY_NORMAL, 1), rows);
}

/* In hundredths of the width a second. */
static int32_t percent_of(Fixed speed) {
    return fixed_round(fixed_div(speed * TICKS_PER_SECOND, BREAKOUT_WIDTH / 100));
}

TEST(the_bat_gains_speed_in_five_steps_and_alt_halves_it) {
    start(BREAKOUT_CLASSIC, NULL);
    play_hold(BUTTON_LEFT, 0, 4);
    assert_int_equal(percent_of(bat->paddle.speed), -96);
    play_hold(BUTTON_LEFT, 0, 1);
    assert_int_equal(percent_of(bat->paddle.speed), -120);
    play_hold(BUTTON_LEFT | BUTTON_ALT, 0, 1);
    assert_int_equal(percent_of(bat->paddle.speed), -60);
    play_hold(BUTTON_LEFT, 0, 30);
    assert_int_equal(breakout_bat_box(game, pit, 0).x, CLASSIC_PIT.left);
    Fixed before = bat->paddle.at;
    play_pads((Pad){.pointing = true, .pointer = {FIXED(30000), 0}}, (Pad){0});
    assert_int_equal(percent_of(bat->paddle.at - before), 300);
}

TEST(difficulty_sets_the_balls_the_bat_and_the_speed) {
    static const int32_t EXPECTED[][3] = {{5, 18, 44}, {3, 14, 55}, {3, 11, 66}};
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        chisel_start(chisel_setup(BREAKOUT_CLASSIC, level, 1), NULL);
        assert_int_equal(played.status.gauges[0].value, EXPECTED[level][0]);
        assert_int_equal(breakout_bat_width(game, pit, 0),
                         BREAKOUT_WIDTH / 100 * EXPECTED[level][1]);
        assert_int_equal(percent_of(breakout_ball_speed(game, pit)), EXPECTED[level][2]);
    }
}

TEST(a_ball_rides_the_bat_and_leaves_the_way_that_it_last_moved) {
    for (Buttons way = BUTTON_LEFT; way <= BUTTON_RIGHT; way *= 2) {
        chisel_open(chisel_setup(BREAKOUT_CLASSIC, DIFFICULTY_NORMAL, 1));
        play_hold(way, 0, 9);
        play_idle(290);
        assert_true(played.status.ready);
        assert_int_equal(ball->at.x, bat->paddle.at);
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
            Fixed width = breakout_bat_width(game, pit, 0);
            chisel_hit_bat(int_scale(width, 100 * zone + percent, 700) - width / 2);
            assert_int_equal(ball->slant * ball->dx, SLANTS[zone]);
            assert_int_equal(ball->dy, -1);
            assert_true(ball->at.y < pit_rest_y(pit));
        }
    }
}

TEST(speed_rises_with_bat_hits_and_high_bricks_and_a_serve_resets_it) {
    static const int32_t PERCENTS[] = {55, 63, 72, 82, 82};
    start(BREAKOUT_CLASSIC, "5 rr............");
    for (int hits = 1; hits < 20; hits++) {
        chisel_hit_bat(0);
        assert_int_equal(percent_of(breakout_ball_speed(game, pit)), PERCENTS[hits / 4]);
    }
    chisel_lose_balls();
    chisel_wait_for(BREAKOUT_SERVING);
    assert_int_equal(percent_of(breakout_ball_speed(game, pit)), 55);
    chisel_hit_brick(1, 0);
    assert_int_equal(percent_of(breakout_ball_speed(game, pit)), 95);
}

TEST(a_side_reverses_one_axis_and_an_exact_corner_both) {
    start(BREAKOUT_CLASSIC, NULL);
    Box grown = box_inset(pit_brick_box(pit, cell_at(5, 0)), -CLASSIC_PIT.radius);
    for (int corner = 0; corner < 2; corner++) {
        start(BREAKOUT_CLASSIC, "1 r....r........");
        chisel_put_ball(vec(grown.x, grown.y + (corner ? grown.h : grown.h / 2)), 42, -1);
        play_idle(1);
        assert_int_equal(pit->standing, 1);
        assert_int_equal(ball->dx, -1);
        assert_int_equal(ball->dy, corner ? 1 : -1);
    }
}

TEST(a_joint_between_bricks_reflects_like_a_flat_wall) {
    start(BREAKOUT_CLASSIC, NULL);
    Box right = pit_brick_box(pit, cell_at(5, 0));
    for (int slant = -42; slant <= 42; slant += 84) {
        for (int radii = -1; radii <= 1; radii++) {
            start(BREAKOUT_CLASSIC, "1 ....rr........");
            Vec joint =
                vec(right.x + radii * CLASSIC_PIT.radius, right.y + right.h + CLASSIC_PIT.radius);
            chisel_put_ball(joint, slant, -1);
            play_idle(3);
            assert_int_equal(cued(&BREAKOUT_SOUNDS.brick)->count, 1);
            assert_int_equal(ball->slant * ball->dx, slant);
            assert_int_equal(ball->dy, 1);
        }
    }
}

TEST(a_ball_cannot_slip_between_bricks_that_touch_at_a_corner) {
    start(BREAKOUT_CLASSIC, NULL);
    Box lower = pit_brick_box(pit, cell_at(6, 1));
    for (int slant = BREAKOUT_LEAST_SLANT; slant <= BREAKOUT_MOST_SLANT; slant++) {
        start(BREAKOUT_CLASSIC, "1 r....#........"
                                "1 ......#.......");
        chisel_put_ball(vec(lower.x - FIXED(7), lower.y + FIXED(7)), slant, -1);
        play_idle(2);
        assert_true(ball->dx < 0 && ball->dy > 0);
    }
}

static void assert_ball_is_in_the_open(void) {
    assert_between(ball->at.x, CLASSIC_PIT.left + CLASSIC_PIT.radius,
                   CLASSIC_PIT.right - CLASSIC_PIT.radius);
    assert_between(ball->at.y, pit_brick_box(pit, cell_at(0, 2)).y + CLASSIC_PIT.radius,
                   pit_rest_y(pit));
    Box body = box_around(ball->at, 2 * CLASSIC_PIT.radius, 2 * CLASSIC_PIT.radius);
    assert_false(box_overlaps(body, pit_brick_box(pit, cell_at(3, 4))));
}

TEST(four_times_top_speed_never_tunnels) {
    start(BREAKOUT_CLASSIC, ONE_BRICK "1 ##############"
                                      "1 .............."
                                      "1 .............."
                                      "1 ...#..........");
    for (int slant = BREAKOUT_LEAST_SLANT; slant <= BREAKOUT_MOST_SLANT; slant++) {
        for (int step = 0; step < 600; step++) {
            if (step == 0)
                chisel_put_ball(vec(MIDDLE, MIDDLE), slant, -1);
            bat->paddle.at = ball->at.x + ball->dx * FIXED(10);
            ball->slant = slant;
            breakout_balls_move(game, pit, 4 * BREAKOUT_SPEED(95), &(Cues){0});
            assert_int_equal(pit->rally.ball_count, 1);
            assert_ball_is_in_the_open();
        }
    }
}

static void start_in_a_steel_box(void) {
    start(BREAKOUT_CLASSIC, ONE_BRICK "1 ##############"
                                      "1 .............."
                                      "1 ##############");
    chisel_put_ball(box_centre(pit_brick_box(pit, cell_at(5, 2))), 12, 1);
}

TEST(ten_thousand_bounces_keep_the_speed_and_the_limits_of_the_angle) {
    start_in_a_steel_box();
    while (cued(&BREAKOUT_SOUNDS.steel)->count < 10000) {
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
    assert_int_equal(cued(&BREAKOUT_SOUNDS.bat)->count, 0);
    assert_int_equal(ball->slant, 70);
}

TEST(a_bat_saves_a_ball_only_until_its_centre_has_passed) {
    start(BREAKOUT_CLASSIC, NULL);
    chisel_put_ball(vec(MIDDLE, BREAKOUT_BAT_TOP - 1), 10, 1);
    play_idle(1);
    assert_true(ball->at.y < pit_rest_y(pit));
    chisel_lose_balls();
    assert_int_equal(pit->rally.ball_count, 0);
    play_hold(BUTTON_LEFT, 0, 45);
    assert_int_equal(cued(&BREAKOUT_SOUNDS.bat)->count, 1);
    assert_int_equal(pit->balls, 2);
    assert_int_equal(breakout_bat_width(game, pit, 0), BREAKOUT_WIDTH / 100 * 14);
}

TEST(the_third_lost_ball_ends_the_game) {
    start(BREAKOUT_CLASSIC, NULL);
    for (int lost = 1; lost <= 3; lost++) {
        chisel_lose_balls();
        play_idle(READY_TICKS);
        assert_int_equal(played.status.gauges[0].value, 3 - lost);
    }
    assert_true(played.status.over && !played.status.won);
}

TEST(two_classic_walls_score_896_with_no_capsule) {
    start(BREAKOUT_CLASSIC, NULL);
    for (int wall = 1; wall <= 2; wall++) {
        for (int brick = 8 * BREAKOUT_COLUMNS - 1; brick >= 0; brick--) {
            chisel_hit_brick(brick % BREAKOUT_COLUMNS, brick / BREAKOUT_COLUMNS);
            assert_null(drops_nearest(&pit->rally.capsules, ball->at));
        }
        play_idle(3 * TICKS_PER_SECOND);
        assert_int_equal(played.status.score[0], 448 * wall);
    }
    assert_true(played.status.won);
    assert_null(played.status.progress);
}

TEST(breaking_through_halves_the_classic_bat_until_the_next_serve) {
    for (BreakoutMode mode = BREAKOUT_CAMPAIGN; mode <= BREAKOUT_CLASSIC; mode++) {
        start(mode, NULL);
        Fixed width = breakout_bat_width(game, pit, 0);
        chisel_put_ball(vec(MIDDLE, pit->shape.top + FIXED(10)), 22, -1);
        play_idle(1);
        assert_int_equal(breakout_bat_width(game, pit, 0),
                         mode == BREAKOUT_CLASSIC ? width / 2 : width);
        chisel_lose_balls();
        chisel_wait_for(BREAKOUT_SERVING);
        assert_int_equal(breakout_bat_width(game, pit, 0), width);
    }
}

TEST(the_last_brick_runs_at_quarter_speed_for_thirty_steps) {
    start(BREAKOUT_CLASSIC, "1 ......r.......");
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
    assert_int_equal(cued(&BREAKOUT_SOUNDS.cleared)->count, 1);
}

TEST(steel_that_a_ball_rattles_on_glints_no_more_than_three_times_a_second) {
    start_in_a_steel_box();
    Blinker brick = {0};
    for (int step = 0; step < 2 * TICKS_PER_SECOND; step++) {
        ball->at.x = box_centre(pit_brick_box(pit, cell_at(5, 1))).x;
        play_idle(1);
        blinker_watch(&brick, glint_shows(pit->rows[1].bricks[5].ticks));
    }
    assert_true(brick.blinks > 3 && cued(&BREAKOUT_SOUNDS.steel)->count > 4 * brick.blinks);
}

TEST(two_players_take_turns_each_with_a_wall_and_a_pad) {
    for (BreakoutMode mode = BREAKOUT_CAMPAIGN; mode <= BREAKOUT_CLASSIC; mode++) {
        Setup setup = chisel_setup(mode, DIFFICULTY_HARD, 1);
        setup.players = 2;
        setup.choices[BREAKOUT_OPTION_TOGETHER] = 0;
        chisel_start(setup, "1 rr............");
        chisel_hit_brick(1, 0);
        for (int lost = 1; lost < 6; lost++) {
            chisel_lose_balls();
            chisel_wait_for(BREAKOUT_SERVING);
            assert_int_equal(played.status.turn, lost % 2);
            play_hold(BUTTON_LEFT, BUTTON_RIGHT, 1);
            assert_int_equal(game->pits[lost % 2].bats[0].last_direction, lost % 2 ? 1 : -1);
        }
        assert_int_equal(pit->standing, 1);
        assert_true(game->pits[1].standing > 50);
        chisel_lose_balls();
        play_idle(READY_TICKS);
        assert_true(played.status.over);
        assert_string_equal(played.status.result, "Bolt wins");
    }
}

/* Saved scores stay fair only while these hold. */
TEST(classic_plays_as_it_always_has) {
    static const uint32_t SCORES[DIFFICULTY_COUNT][2] = {{487, 622}, {622, 748}, {480, 878}};
    for (int i = 0; i < 2 * DIFFICULTY_COUNT; i++) {
        play_with_bots(&breakout_game, chisel_setup(BREAKOUT_CLASSIC, i / 2, 1 + i % 2), BOT_HARD,
                       12000);
        assert_int_equal(played.status.score[0], SCORES[i / 2][i % 2]);
    }
}
