/* Kinds of brick, scores, capsules, levels and balance. */
#include <string.h>

#include "tests/support/breakout.h"

#define FULL_ROW "3 gggggggggggggg"

static Breakout *game;
static BreakoutBoard *board;
static BreakoutRally *rally;

static void start_with(Setup setup, const char *rows) {
    game = chisel_start(setup, rows);
    board = &game->boards[0];
    rally = &game->rally;
}

static void start(const char *rows) {
    start_with(chisel_setup(BREAKOUT_CAMPAIGN, DIFFICULTY_NORMAL, 1), rows);
}

/* Plays with the ball kept in mid-air. */
static void hover(Buttons buttons, int steps) {
    for (int step = 0; step < steps; step++) {
        chisel_put_ball(vec(FIXED(100), FIXED(600)), 42, -1);
        play_hold(buttons, 0, 1);
    }
}

static void give(BreakoutPower power) {
    rally->capsules[0] = (BreakoutCapsule){{game->bats[0].paddle.at, BREAKOUT_BAT_TOP}, power};
    rally->capsule_count = 1;
    play_idle(1);
}

TEST(tough_bricks_score_each_hit_and_steel_only_rings) {
    start("5 r.G.3.#.......");
    for (int hit = 0; hit < 3; hit++) {
        assert_int_equal(board->standing, hit < 2 ? 3 : 2);
        chisel_hit_brick(2, 0);
        chisel_hit_brick(4, 0);
        chisel_hit_brick(6, 0);
    }
    assert_int_equal(board->score, 5 * 50);
    assert_int_equal(cued(&STOCK.metal)->count, 3);
    assert_int_equal(rally->gear, 0);
    chisel_hit_brick(0, 0);
    assert_int_equal(game->phase, BREAKOUT_LAST_BRICK);
}

TEST(a_blast_takes_its_neighbours_but_steel_after_six_steps_and_chains) {
    start("1 r..3r#rr......"
          "1 ..rr**rr......");
    chisel_hit_brick(4, 1);
    hover(0, 5);
    assert_int_equal(board->standing, 10);
    hover(0, 1);
    assert_int_equal(board->standing, 6);
    hover(0, 5);
    assert_int_equal(board->standing, 6);
    hover(0, 1);
    assert_int_equal(board->standing, 4);
    assert_int_equal(board->bricks[0][5].kind, BRICK_STEEL);
}

TEST(blasts_that_outlive_the_ball_still_clear_the_level) {
    start("1 **************");
    chisel_hit_brick(0, 0);
    chisel_lose_balls();
    chisel_wait_for(BREAKOUT_SERVING);
    assert_int_equal(board->level, 1);
    assert_int_equal(board->balls, 2);
}

TEST(a_chain_raises_the_multiplier_and_the_note_and_thirty_bricks_the_speed) {
    start(FULL_ROW FULL_ROW FULL_ROW);
    for (int broken = 0; broken < 30; broken++) {
        uint32_t before = board->score;
        assert_int_equal(rally->gear, 0);
        chisel_hit_brick(broken % BREAKOUT_COLUMNS, 2 - broken / BREAKOUT_COLUMNS);
        assert_int_equal(board->score - before, 30 * int_min(1 + broken / 4, 4));
        assert_int_equal(cued(&STOCK.shatter)->last.pitch, int_min(broken, 24) * SEMITONE);
    }
    assert_int_equal(rally->gear, 1);
    chisel_hit_bat(0);
    assert_int_equal(breakout_multiplier(game), 1);
}

TEST(a_clear_pays_double_if_no_ball_was_lost_and_20000_earns_a_ball) {
    for (int lost = 0; lost < 2; lost++) {
        start(ONE_BRICK);
        board->score = 18000;
        if (lost) {
            chisel_lose_balls();
            chisel_wait_for(BREAKOUT_SERVING);
        }
        chisel_hit_brick(0, 0);
        chisel_wait_for(BREAKOUT_SERVING);
        assert_int_equal(board->score, lost ? 19010 : 20010);
        assert_int_equal(board->balls, lost ? 2 : 4);
    }
}

TEST(capsules_drop_by_their_weights_two_at_most) {
    static const int32_t WEIGHTS[POWER_COUNT] = {0, 4, 2, 3, 2, 3, 3, 2, 1};
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        start_with(chisel_setup(BREAKOUT_CAMPAIGN, level, 1), NULL);
        int32_t counts[POWER_COUNT] = {0}, bricks = level == DIFFICULTY_HARD ? 200000 : 140000;
        for (int brick = 0; brick < bricks; brick++) {
            rally->capsule_count = 0;
            breakout_capsule_maybe_drop(game, vec(0, 0));
            counts[rally->capsules[0].power] += rally->capsule_count;
        }
        for (BreakoutPower power = POWER_WIDE; power < POWER_COUNT; power++) {
            int32_t expected = 1000 * WEIGHTS[power];
            if (level == DIFFICULTY_EASY)
                expected = power == POWER_NARROW ? 0 : expected * 20 / 18;
            assert_near(counts[power], expected, expected / 10);
        }
        for (int brick = 0; brick < 200; brick++)
            breakout_capsule_maybe_drop(game, vec(0, 0));
        assert_int_equal(rally->capsule_count, 2);
    }
}

TEST(a_bat_has_one_power_at_a_time_for_twenty_seconds) {
    start(FULL_ROW);
    Fixed width = breakout_bat_width(game, 0);
    give(POWER_WIDE);
    assert_int_equal(breakout_bat_width(game, 0), width * 3 / 2);
    give(POWER_NARROW);
    assert_int_equal(board->score, 200);
    hover(0, 1199);
    assert_int_equal(breakout_bat_width(game, 0), width * 7 / 10);
    hover(0, 1);
    assert_int_equal(breakout_bat_width(game, 0), width);
}

TEST(catch_holds_the_ball_where_it_lands_until_fire_or_three_seconds) {
    start(FULL_ROW);
    give(POWER_CATCH);
    chisel_hit_bat(FIXED(30));
    play_hold(BUTTON_LEFT, 0, 179);
    assert_int_equal(rally->balls[0].at.x, game->bats[0].paddle.at + FIXED(30));
    assert_int_equal(rally->balls[0].at.y, BREAKOUT_REST_Y);
    play_idle(1);
    assert_true(rally->balls[0].at.y < BREAKOUT_REST_Y);
    chisel_hit_bat(0);
    play_tap(BUTTON_FIRE);
    assert_true(rally->balls[0].at.y < BREAKOUT_REST_Y);
}

TEST(wide_at_a_wall_leaves_the_bat_and_a_caught_ball_inside) {
    for (int side = -1; side <= 1; side += 2) {
        start(FULL_ROW);
        give(POWER_CATCH);
        chisel_hit_bat(side * FIXED(58));
        play_hold(side < 0 ? BUTTON_LEFT : BUTTON_RIGHT, 0, 40);
        for (int wide = 0; wide < 2; wide++) {
            Box bat = breakout_bat_box(game, 0);
            assert_between(bat.x, BREAKOUT_LEFT, BREAKOUT_RIGHT - bat.w + 1);
            assert_between(rally->balls[0].at.x, BREAKOUT_LEFT + BREAKOUT_RADIUS,
                           BREAKOUT_RIGHT - BREAKOUT_RADIUS);
            give(POWER_WIDE);
        }
    }
}

TEST(a_laser_fires_twin_bolts_of_one_hit_every_twenty_steps) {
    start("1 33333333333333"
          "1 .......#......");
    give(POWER_LASER);
    hover(BUTTON_FIRE, 40);
    assert_int_equal(cued(&STOCK.fire)->count, 2);
    hover(0, 40);
    assert_int_equal(board->bricks[0][6].hits, 1);
    assert_int_equal(cued(&STOCK.metal)->count, 2);
    assert_int_equal(rally->bolt_count, 0);
}

TEST(triple_fans_out_to_nine_and_only_the_last_ball_costs_one) {
    start(FULL_ROW);
    hover(0, 1);
    give(POWER_TRIPLE);
    assert_int_equal(rally->balls[1].slant, 62);
    assert_int_equal(rally->balls[2].slant, 22);
    give(POWER_TRIPLE);
    give(POWER_TRIPLE);
    assert_int_equal(rally->ball_count, 9);
    for (int left = 8; left >= 0; left--) {
        assert_between(rally->balls[0].slant, BREAKOUT_LEAST_SLANT, BREAKOUT_MOST_SLANT);
        chisel_put_ball(vec(FIXED(20), BREAKOUT_BAT_TOP - 1), 10, 1);
        play_idle(1);
        assert_int_equal(rally->ball_count, left);
        assert_int_equal(board->balls, left ? 3 : 2);
    }
}

TEST(pierce_goes_through_all_but_steel_for_six_seconds) {
    start("1 rrrr.#........"
          "1 .....3........"
          "1 .....R........");
    give(POWER_PIERCE);
    chisel_hit_brick(5, 2);
    play_idle(9);
    assert_int_equal(board->standing, 4);
    assert_int_equal(cued(&STOCK.metal)->count, 1);
    hover(0, 349);
    assert_int_equal(rally->pierce_ticks, 1);
}

TEST(slow_restores_the_serve_speed_and_the_extra_ball_adds_one) {
    start(FULL_ROW);
    rally->gear = BREAKOUT_TOP_GEAR;
    give(POWER_SLOW);
    assert_int_equal(breakout_ball_speed(game), BREAKOUT_SPEED(55));
    give(POWER_EXTRA_BALL);
    assert_int_equal(board->balls, 4);
}

TEST(a_lost_ball_and_a_new_level_clear_powers_and_capsules) {
    for (int lost = 0; lost < 2; lost++) {
        start(ONE_BRICK);
        give(POWER_LASER);
        give(POWER_PIERCE);
        rally->capsules[rally->capsule_count++] = (BreakoutCapsule){{0, 0}, POWER_WIDE};
        if (lost)
            chisel_lose_balls();
        else
            chisel_hit_brick(0, 0);
        chisel_wait_for(BREAKOUT_SERVING);
        assert_int_equal(game->bats[0].power, POWER_NONE);
        assert_int_equal(rally->pierce_ticks + rally->capsule_count, 0);
    }
}

TEST(a_laser_falls_when_the_last_three_bricks_hold_out) {
    start("1 rrrr..........");
    hover(0, 1000);
    assert_int_equal(rally->capsule_count, 0);
    chisel_hit_brick(3, 0);
    rally->capsule_count = 0;
    hover(0, 898);
    assert_int_equal(rally->capsule_count, 0);
    hover(0, 1);
    assert_int_equal(rally->capsules[0].power, POWER_LASER);
    hover(0, 60);
    assert_near(rally->capsules[0].at.y, BREAKOUT_GRID_TOP + BREAKOUT_WIDTH / 4, FIXED_ONE);
}

TEST(a_game_starts_at_any_fifth_level_reached_and_records_the_furthest) {
    static const struct {
        int32_t saved, choices, level;
    } CASES[] = {{4, 1, 1}, {5, 2, 5}, {14, 3, 10}, {24, 5, 20}, {25, 1, 1}, {INT32_MIN, 1, 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Setup setup = chisel_setup(BREAKOUT_CAMPAIGN, DIFFICULTY_NORMAL, 1);
        setup.progress = &(BreakoutRecord){CASES[i].saved};
        setup.choices[BREAKOUT_OPTION_START] = 4;
        assert_int_equal(breakout_starts_unlocked(setup.progress), CASES[i].choices);
        start_with(setup, ONE_BRICK);
        assert_int_equal(played.status.gauges[1].value, CASES[i].level);
        chisel_hit_brick(0, 0);
        chisel_wait_for(BREAKOUT_SERVING);
        int32_t saved = CASES[i].saved <= BREAKOUT_LEVELS ? CASES[i].saved : 0;
        assert_int_equal(((const BreakoutRecord *)played.status.progress)->level_reached,
                         int_max(saved, CASES[i].level + 1));
    }
    assert_int_equal(breakout_starts_unlocked(NULL), 1);
}

TEST(levels_are_well_formed_and_bring_in_one_kind_at_a_time) {
    char known[8] = "";
    for (int level = 0; level < BREAKOUT_LEVELS; level++) {
        const char *rows = breakout_level(BREAKOUT_CAMPAIGN, level)->rows;
        size_t length = strlen(rows), kinds = strlen(known);
        assert_true(length % 16 == 0 && length / 16 <= BREAKOUT_ROWS);
        for (size_t i = 0; i < length; i++) {
            const char *allowed = i % 16 == 1 ? " " : ".roygcbvpwROYGCBVPW3#*";
            assert_non_null(strchr(i % 16 == 0 ? "1357" : allowed, rows[i]));
            char kind = rows[i] >= 'A' && rows[i] <= 'Z' ? '2' : rows[i];
            if (i % 16 > 1 && strchr("23#*", kind) && !strchr(known, kind))
                known[strlen(known)] = kind;
        }
        assert_between(strlen(known) - kinds, 0, level >= 3);
    }
    assert_int_equal(strlen(known), 4);
}

TEST(every_breakable_brick_can_be_reached_past_the_steel) {
    static BreakoutBoard wall;
    Grid grid = {BREAKOUT_COLUMNS, BREAKOUT_ROWS, false};
    for (int level = 0; level < BREAKOUT_LEVELS; level++) {
        breakout_level_load(&wall, breakout_level(BREAKOUT_CAMPAIGN, level));
        uint8_t steel[BREAKOUT_COLUMNS * BREAKOUT_ROWS];
        uint16_t distances[COUNT_OF(steel)];
        int32_t open = 0;
        for (int i = 0; i < COUNT_OF(steel); i++) {
            steel[i] = wall.bricks[i / grid.width][i % grid.width].kind == BRICK_STEEL;
            open += !steel[i];
        }
        assert_int_equal(grid_distances(grid, steel, cell_at(0, grid.height - 1), distances), open);
    }
}

TEST(the_bot_clears_every_level_given_balls_enough) {
    start(NULL);
    match_set_bot(&played, 0, BOT_HARD, 1);
    for (int level = 0; level < BREAKOUT_LEVELS; level++) {
        for (int step = 0; board->level == level && !played.status.over; step++) {
            assert_true(step < 5 * 60 * TICKS_PER_SECOND);
            board->balls = 3;
            play_idle(1);
        }
    }
    assert_true(played.status.over && played.status.won);
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_at_each_level) {
    enum { SEEDS = 6, CUT_OFF = 6 * 60 * TICKS_PER_SECOND };
    for (BreakoutMode mode = BREAKOUT_CAMPAIGN; mode <= BREAKOUT_CLASSIC; mode++) {
        uint32_t ticks[DIFFICULTY_COUNT] = {0};
        for (int game_number = 0; game_number < SEEDS * DIFFICULTY_COUNT; game_number++) {
            Difficulty level = game_number % DIFFICULTY_COUNT;
            play_with_bots(&breakout_game, chisel_setup(mode, level, game_number), BOT_CLUMSY,
                           CUT_OFF);
            assert_true(level != DIFFICULTY_EASY || played.ticks > 120 * TICKS_PER_SECOND);
            ticks[level] += played.ticks;
        }
        assert_true(ticks[0] > ticks[1] && ticks[1] > ticks[2]);
    }
}

TEST(a_game_ends_when_nothing_is_pressed) {
    for (int i = 0; i < 24; i++) {
        Setup setup = chisel_setup(i % 2, i / 2 % DIFFICULTY_COUNT, i);
        setup.players = 1 + i / 12;
        setup.choices[BREAKOUT_OPTION_TOGETHER] = i / 6 % 2;
        play_start(&breakout_game, setup);
        play_idle(10 * 60 * TICKS_PER_SECOND);
        assert_true(played.status.over);
    }
}

/* These seeds met The Vault with a ball that went from corner to corner under its steel floor. */
TEST(no_ball_stays_in_a_rut_that_leaves_the_player_no_choice_of_aim) {
    enum { THE_VAULT = 10 };
    static const uint64_t SEEDS[] = {3, 5, 6, 14};
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        play_with_bots(&breakout_game, game_default_setup(&breakout_game, SEEDS[i]), BOT_HARD, 0);
        const BreakoutBoard *first = ((const Breakout *)played.state)->boards;
        for (uint32_t scored_at = 0; first->level <= THE_VAULT;) {
            uint32_t before = first->score;
            play_idle(1);
            scored_at = first->score == before ? scored_at : played.ticks;
            assert_false(played.status.over);
            assert_between(played.ticks - scored_at, 0, 60 * TICKS_PER_SECOND);
        }
    }
}
