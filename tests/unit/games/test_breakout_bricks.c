/* Kinds of brick, the bat's tools, capsules and hazards. */
#include "tests/support/breakout.h"

static void start(const char *rows) {
    chisel_start(chisel_setup(BREAKOUT_CAMPAIGN, DIFFICULTY_NORMAL, 1), rows);
}

static BrickKind kind_at(int32_t x, int32_t y) {
    return pit_brick(pit, cell_at(x, y)).kind;
}

static void give(BreakoutPower power) {
    drops_add(&pit->rally.capsules, power, vec(bat->paddle.at, BREAKOUT_BAT_TOP), vec(0, 0), 9);
    chisel_hover(0, 1);
}

static void orb_hit_bat(Buttons buttons) {
    breakout_hazard_add(pit,
                        (Hazard){HAZARD_ORB, {bat->paddle.at, BREAKOUT_BAT_TOP}, {0, FIXED(1)}});
    chisel_hover(buttons, 1);
}

TEST(tough_bricks_score_each_hit_and_steel_only_rings) {
    start("5 r.G.3.#.......");
    for (int hit = 0; hit < 3; hit++) {
        assert_int_equal(pit->standing, hit < 2 ? 3 : 2);
        for (int x = 2; x <= 6; x += 2)
            chisel_hit_brick(x, 0);
    }
    assert_int_equal(pit->score, 5 * 50);
    assert_int_equal(cued(&BREAKOUT_SOUNDS.steel)->count, 3);
    chisel_hit_brick(0, 0);
    assert_int_equal(pit->phase, BREAKOUT_LAST_BRICK);
}

TEST(a_blast_takes_its_neighbours_but_steel_after_six_steps_and_chains) {
    start("1 r..3r#rr......"
          "1 ..rr**rr......");
    chisel_hit_brick(4, 1);
    static const int32_t STANDING[] = {10, 6, 6, 4};
    for (int i = 0; i < COUNT_OF(STANDING); i++) {
        chisel_hover(0, i % 2 ? 1 : 5);
        assert_int_equal(pit->standing, STANDING[i]);
    }
    assert_int_equal(kind_at(5, 0), BRICK_STEEL);
}

TEST(blasts_that_outlive_the_ball_still_clear_the_level) {
    start("1 **************");
    chisel_hit_brick(0, 0);
    chisel_lose_balls();
    chisel_wait_for(BREAKOUT_SERVING);
    assert_int_equal(pit->level, 1);
    assert_int_equal(pit->balls, 3);
}

TEST(every_ten_links_raise_the_multiplier_until_the_chain_runs_out) {
    start(FULL_ROW FULL_ROW FULL_ROW FULL_ROW FULL_ROW);
    for (int broken = 0; broken < 55; broken++) {
        uint32_t before = pit->score;
        pit->rally.gem_count = 0;
        pit->rally.capsules = (Drops){0};
        chisel_hit_brick(broken % BREAKOUT_COLUMNS, 4 - broken / BREAKOUT_COLUMNS);
        assert_int_equal(pit->score - before, 30 * int_min(1 + broken / 10, 5));
    }
    chisel_hover(0, 120);
    assert_int_equal(breakout_multiplier(game, pit), 5);
    chisel_hover(0, 10);
    assert_int_equal(breakout_multiplier(game, pit), 1);
}

TEST(gates_fall_with_the_last_key) {
    start(FULL_ROW "1 k.k...==......");
    chisel_hit_brick(6, 1);
    chisel_hit_brick(0, 1);
    assert_int_equal(kind_at(6, 1), BRICK_GATE);
    chisel_hit_brick(2, 1);
    assert_int_equal(kind_at(6, 1), BRICK_NONE);
    assert_int_equal(pit->standing, 14);
}

TEST(ice_lets_the_ball_through_and_breaks_the_ice_that_it_touches) {
    start(FULL_ROW "1 ~~~~.~........"
                   "1 ...~..........");
    chisel_hit_brick(3, 2);
    assert_int_equal(ball->dy, -1);
    chisel_hover(0, 20);
    assert_int_equal(pit->standing, 15);
    assert_int_equal(kind_at(5, 1), BRICK_ICE);
}

TEST(an_icicle_warns_and_then_cuts_its_way_down_to_the_bat) {
    start(FULL_ROW "1 .......!......" NO_ROW NO_ROW "1 .......3......");
    chisel_hit_brick(7, 1);
    chisel_hover(0, 28);
    assert_int_equal(kind_at(7, 4), BRICK_TOUGH);
    chisel_hover(0, 100);
    assert_int_equal(kind_at(7, 4), BRICK_NONE);
    assert_true(bat->cracked_ticks > 0);
}

TEST(a_seed_grows_bricks_beside_and_below_it) {
    start(FULL_ROW "1 ......&.......");
    chisel_hover(0, 310);
    assert_int_equal(pit->standing, 18);
}

TEST(a_vent_glows_for_over_half_a_second_before_it_spits) {
    start(FULL_ROW "1 ......@.......");
    while (!pit->rally.vent_ticks)
        chisel_hover(0, 1);
    chisel_hover(0, 40);
    assert_int_equal(pit->rally.hazards[0].kind, HAZARD_NONE);
    chisel_hover(0, 10);
    assert_int_equal(pit->rally.hazards[0].kind, HAZARD_ORB);
}

TEST(a_prism_splits_the_ball_an_ember_heats_it_and_an_urn_holds_a_capsule) {
    start(FULL_ROW NO_ROW NO_ROW "1 ..%...^...?...");
    chisel_hit_brick(10, 3);
    assert_non_null(drops_nearest(&pit->rally.capsules, ball->at));
    chisel_hit_brick(6, 3);
    assert_int_equal(ball->heat, 6);
    chisel_hit_brick(2, 3);
    assert_int_equal(pit->rally.ball_count, 3);
}

TEST(a_phantom_cannot_be_hit_while_it_is_away) {
    start(FULL_ROW NO_ROW "1 ......:.......");
    chisel_hover(0, 10);
    chisel_hit_brick(6, 2);
    assert_int_equal(pit->standing, 15);
    chisel_hover(0, 110);
    chisel_hit_brick(6, 2);
    assert_int_equal(pit->standing, 14);
}

TEST(a_sliding_row_keeps_off_the_walls_and_knocks_a_ball_ahead) {
    start(FULL_ROW NO_ROW "1>..#........#..");
    for (int step = 0; step < 420; step++) {
        Box steel = pit_brick_box(pit, cell_at(11, 2));
        assert_true(steel.x + steel.w + 2 * pit->shape.radius < pit->shape.right);
        chisel_put_ball(vec(steel.x + steel.w + pit->shape.radius, box_centre(steel).y), 10, -1);
        chisel_step(0);
        steel = pit_brick_box(pit, cell_at(11, 2));
        assert_true(ball->at.x >= steel.x + steel.w + pit->shape.radius - 2);
    }
    assert_true(cued(&BREAKOUT_SOUNDS.steel)->count > 0);
}

TEST(the_middle_of_the_bat_reaches_a_corner_and_can_aim_out_of_it) {
    start(FULL_ROW);
    chisel_hover(BUTTON_RIGHT, 60);
    assert_int_equal(bat->paddle.at, pit->shape.right - pit->shape.radius);
    chisel_hit_bat(-FIXED(2));
    assert_int_equal(ball->slant * ball->dx, -10);
    chisel_hit_bat(-FIXED(39));
    assert_near(ball->slant * ball->dx, -31, 1);
}

TEST(a_swing_in_time_strikes_the_ball_through_three_bricks) {
    for (int wait = SWING_STRIKE_TICKS - 2; wait < SWING_STRIKE_TICKS; wait++) {
        bool in_time = wait == SWING_STRIKE_TICKS - 2;
        start("1 33333333333333"
              "1 33333333333333"
              "1 33333333333333"
              "1 33333333333333");
        chisel_hover(BUTTON_FIRE, 1);
        chisel_hover(0, wait);
        chisel_hit_bat(0);
        assert_int_equal(ball->heat, in_time ? STRIKE_HEAT : 0);
        for (int step = 0; ball->dy < 0 && step < 200; step++)
            chisel_step(0);
        assert_int_equal(pit->standing, in_time ? 53 : 56);
    }
}

TEST(twelve_gems_buy_a_chisel_that_cuts_a_lane_through_steel) {
    start(FULL_ROW "1 ##############");
    for (int gem = 0; gem < CHISEL_GEMS; gem++) {
        chisel_hover(BUTTON_UP, 1);
        assert_int_equal(pit->rally.bolt_count, 0);
        breakout_gem_drop(game, pit, vec(bat->paddle.at, BREAKOUT_BAT_TOP));
        chisel_hover(0, 1);
    }
    chisel_hover(BUTTON_UP, 40);
    assert_int_equal(pit->standing, 12);
    assert_int_equal(kind_at(7, 1), BRICK_NONE);
    assert_int_equal(bat->gems, 0);
}

TEST(a_hit_cracks_the_bat_a_second_shatters_it_and_a_swing_parries) {
    for (Difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_NORMAL; level++) {
        chisel_start(chisel_setup(BREAKOUT_CAMPAIGN, level, 1), FULL_ROW);
        Fixed width = breakout_bat_width(game, pit, 0);
        orb_hit_bat(BUTTON_FIRE);
        chisel_hover(0, SWING_TICKS);
        assert_int_equal(bat->cracked_ticks, 0);
        orb_hit_bat(0);
        orb_hit_bat(0);
        assert_int_equal(breakout_bat_width(game, pit, 0), width * 7 / 10);
        chisel_hover(0, TICKS_PER_SECOND);
        orb_hit_bat(0);
        chisel_hit_bat(0);
        assert_int_equal(ball->dy, level == DIFFICULTY_EASY ? -1 : 1);
    }
}

TEST(powers_add_up_run_out_and_go_with_the_ball) {
    start(FULL_ROW FULL_ROW FULL_ROW FULL_ROW);
    Fixed width = breakout_bat_width(game, pit, 0), speed = breakout_ball_speed(game, pit);
    give(POWER_WIDE);
    give(POWER_SLOW);
    assert_int_equal(breakout_bat_width(game, pit, 0), width * 3 / 2);
    assert_true(breakout_ball_speed(game, pit) < speed);
    chisel_hover(0, BREAKOUT_POWER_TICKS[POWER_SLOW]);
    assert_int_equal(breakout_ball_speed(game, pit), speed);
    give(POWER_NARROW);
    assert_int_equal(breakout_bat_width(game, pit, 0), width * 7 / 10);
    give(POWER_EXTRA_BALL);
    assert_int_equal(pit->balls, 5);
    chisel_lose_balls();
    assert_int_equal(breakout_bat_width(game, pit, 0), width);
}

TEST(a_net_saves_one_ball_and_only_the_last_of_three_costs_one) {
    start(FULL_ROW);
    give(POWER_NET);
    chisel_put_ball(vec(pit->shape.left + FIXED(12), BREAKOUT_BAT_TOP - 1), 10, 1);
    chisel_step(0);
    assert_int_equal(ball->dy, -1);
    give(POWER_TRIPLE);
    for (int left = 2; left >= 0; left--) {
        chisel_put_ball(vec(pit->shape.left + FIXED(12), BREAKOUT_BAT_TOP - 1), 10, 1);
        chisel_step(0);
        assert_int_equal(pit->rally.ball_count, left);
        assert_int_equal(pit->balls, left ? 4 : 3);
    }
}

TEST(catch_holds_the_ball_where_it_lands_until_fire) {
    start(FULL_ROW);
    give(POWER_CATCH);
    chisel_hit_bat(FIXED(30));
    play_hold(BUTTON_LEFT, 0, 10);
    assert_int_equal(ball->at.x, bat->paddle.at + FIXED(30));
    play_tap(BUTTON_FIRE);
    assert_true(ball->at.y < pit_rest_y(pit));
}

TEST(guns_drills_bombs_and_sparks_each_break_more) {
    static const struct {
        BreakoutPower power;
        int32_t broken;
    } CASES[] = {{POWER_WIDE, 1}, {POWER_PIERCE, 3}, {POWER_BOMB, 6}, {POWER_SPARK, 3}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start(FULL_ROW FULL_ROW FULL_ROW);
        give(CASES[i].power);
        chisel_hit_brick(5, 2);
        play_idle(9);
        assert_int_equal(pit->broken_here, CASES[i].broken);
    }
    start(FULL_ROW);
    give(POWER_LASER);
    chisel_hover(0, 34);
    assert_int_equal(pit->broken_here, 2);
}

TEST(the_last_ten_bricks_draw_the_ball_and_then_crumble) {
    for (int bricks = 10; bricks <= 11; bricks++) {
        start(bricks == 10 ? "1 rrrrrrrrrr...." : "1 rrrrrrrrrrr...");
        chisel_put_ball(vec(pit->shape.right - FIXED(150), FIXED(700)), 12, -1);
        play_idle(9);
        assert_int_equal(ball->dx, bricks == 10 ? -1 : 1);
        chisel_hover(0, 4 * TICKS_PER_SECOND);
        assert_int_equal(pit->standing, bricks == 10 ? 9 : 11);
    }
}
