/* Glimmer: rush and chase. */
#include <string.h>

#include "engine/draw/shapes.h"
#include "tests/support/maze.h"

static void start(void) {
    night_test_start(MAZE_RUSH, 1, DIFFICULTY_NORMAL);
}

static int32_t count_tiles(MazeTile tile) {
    int32_t count = 0;
    for (int32_t i = 0; i < NIGHT_CELLS; i++)
        count += night->tiles[i] == tile;
    return count;
}

static void put_fly(int32_t x, int32_t y, Direction heading) {
    fly->body = (Flier){maze_centre(cell_at(x, y)), heading, heading};
    fly->shield_ticks = 0;
    train_start(&fly->train, fly->body.at);
}

/* Flies down an avenue, with nothing to eat or wake, until a train is strung out behind. */
static void lead_train(int32_t moths) {
    memset(night->halves, 0, sizeof night->halves);
    night->halves[0].pollen = night->halves[1].pollen = 1;
    put_fly(NIGHT_MIDDLE - NIGHT_PITCH, 1, DIR_DOWN);
    for (int32_t i = 0; i < moths; i++)
        night_train_join(night, 0, (Sleeper){fly->body.at, SLEEPER_MOTH});
    while (fly->body.at.y < FIXED(19))
        play_idle(1);
}

static void assert_lanes_join_up(void) {
    Flood flood;
    flood_start(&flood);
    flood_add(&flood, night_map(night), grid_index(NIGHT_GRID, maze_cell(fly->body.at)), 0);
    flood_fill(&flood, night_map(night), FLOOD_NEVER);
    assert_int_equal(flood.count, NIGHT_CELLS - count_tiles(MAZE_WALL));
    for (int32_t i = 0; i < flood.count; i++) {
        Cell cell = cell_at(flood.queue[i] % NIGHT_COLUMNS, flood.queue[i] / NIGHT_COLUMNS);
        int exits = 0;
        for (Direction way = DIR_UP; way < DIR_COUNT; way++)
            exits += lanes_can_go(night_map(night), cell, way);
        assert_true(exits >= 2);
    }
}

static void start_with_chasers(uint64_t seed) {
    night =
        &((Glimmer *)play_start(&maze_game, (Setup){seed, 1, MAZE_RUSH, DIFFICULTY_NORMAL}))->night;
    fly = &night->flies[0];
    play_past_ready();
}

TEST(the_first_chaser_of_a_rush_waits_until_three_seconds_after_the_first_steer) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        start_with_chasers(seed);
        play_idle(30 * TICKS_PER_SECOND);
        assert_int_equal(night->deaths, 0);
        play_tap(BUTTON_UP);
        play_idle(3 * TICKS_PER_SECOND - 3);
        assert_false(night_chaser_is_out(&night->chasers[CHASER_BURR]));
        play_idle(10);
        assert_true(night_chaser_is_out(&night->chasers[CHASER_BURR]));
    }
}

TEST(the_flash_is_not_prompted_for_until_a_chaser_is_near) {
    start_with_chasers(1);
    NightChaser *chaser = &night->chasers[CHASER_BURR];
    chaser->away_ticks = 0;
    chaser->body.at = maze_centre(cell_at(1, 1));
    play_idle(1);
    assert_int_equal(played.status.unneeded, BUTTON_FIRE);
    chaser->body.at = vec_add(fly->body.at, vec(FIXED(NIGHT_PITCH), 0));
    play_idle(1);
    assert_int_equal(played.status.unneeded, 0);
}

TEST(a_closing_train_prompts_for_the_flash_and_leaves_a_learner_time_to_use_it) {
    start();
    lead_train(8);
    assert_false(train_closes(&fly->train));
    assert_int_equal(played.status.unneeded, BUTTON_FIRE);
    play_idle(TICKS_PER_SECOND);
    assert_true(train_closes(&fly->train));
    assert_int_equal(played.status.unneeded, 0);
    play_idle(2 * TICKS_PER_SECOND);
    assert_int_equal(night->deaths, 0);
    play_idle(TICKS_PER_SECOND);
    assert_int_equal(night->deaths, 1);
}

TEST(after_a_lost_life_the_chasers_stay_at_home_until_the_new_firefly_is_steered) {
    start_with_chasers(1);
    night_test_meet(CHASER_BURR, 0);
    play_hold(BUTTON_UP, 0, TICKS_PER_SECOND / 2);
    play_idle(30 * TICKS_PER_SECOND);
    assert_int_equal(night->deaths, 1);
    assert_false(night_chaser_is_out(&night->chasers[CHASER_BURR]));
    play_tap(BUTTON_UP);
    play_idle(3 * TICKS_PER_SECOND + 10);
    assert_true(night_chaser_is_out(&night->chasers[CHASER_BURR]));
}

TEST(every_half_joins_up_with_no_dead_end_and_its_sleepers_lie_on_hedges) {
    night_test_start(MAZE_RUSH, SEATS, DIFFICULTY_NORMAL);
    night->stage = 2;
    for (int32_t i = 0; i < 4 * NIGHT_HALF_COUNT; i++) {
        int32_t side = i / (2 * NIGHT_HALF_COUNT), sleepers = 0;
        night_lay_half(night, side);
        assert_lanes_join_up();
        assert_int_equal(count_tiles(MAZE_DOT), night->halves[0].pollen + night->halves[1].pollen);
        for (int32_t n = 0; n < HALF_MAX_SLEEPERS && night->halves[side].sleepers[n].kind; n++) {
            Cell cell = maze_cell(night->halves[side].sleepers[n].at);
            assert_int_equal(night->tiles[grid_index(NIGHT_GRID, cell)], MAZE_WALL);
            sleepers++;
        }
        assert_true(sleepers >= 10);
    }
}

TEST(a_cleared_half_brings_a_gem_in_the_other_which_regrows_it) {
    start();
    Vec gem = night_gem_place(0);
    assert_true(gem.x > FIXED(NIGHT_MIDDLE));
    night->halves[0].pollen = 1;
    fly->body = (Flier){gem, DIR_UP, DIR_UP};
    play_idle(1);
    assert_int_equal(night->gems, 0);
    put_fly(1, 1, DIR_UP);
    night_test_feed(MAZE_DOT);
    assert_int_equal(cued(&MAZE_SOUNDS.gem_out)->count, 1);
    int32_t other = night->halves[1].pollen;
    fly->body = (Flier){gem, DIR_UP, DIR_UP};
    play_idle(1);
    assert_int_equal(played.status.score[0], 10 + 1000);
    assert_true(night->halves[0].pollen > 25);
    assert_int_equal(night->halves[1].pollen, other);
}

TEST(a_new_half_never_leaves_anyone_inside_a_hedge) {
    start();
    for (int32_t i = 0; i < 400; i++) {
        fly->body.at = vec(FIXED(1 + i % 18), FIXED(1 + i % 8 * NIGHT_PITCH));
        night_lay_half(night, 0);
        assert_true(night->tiles[grid_index(NIGHT_GRID, maze_cell(fly->body.at))] >= MAZE_FLOOR);
    }
}

TEST(a_sleeper_wakes_as_the_firefly_passes_and_is_harmless_for_half_a_second) {
    start();
    Vec perch = night->halves[0].sleepers[0].at;
    Cell lane = maze_cell(night_crossing(perch));
    put_fly(lane.x, lane.y, DIR_UP);
    fly->body.at.x = perch.x - 1;
    night->tiles[grid_index(NIGHT_GRID, maze_cell(fly->body.at))] = MAZE_FLOOR;
    play_idle(1);
    assert_int_equal(night->halves[0].sleepers[0].kind, SLEEPER_NONE);
    assert_true(fly->train.moths[0].waking_ticks >= TICKS_PER_SECOND / 2);
}

TEST(a_train_follows_in_line_and_stings_a_firefly_that_stops_or_turns_back) {
    for (int turns_back = 0; turns_back < 2; turns_back++) {
        start();
        night->gems = 1;
        lead_train(8);
        for (int32_t i = 0; i < 8; i++) {
            assert_int_equal(fly->train.moths[i].at.x, fly->body.at.x);
            assert_near(fly->train.moths[i].at.y, fly->body.at.y - FIXED_RATIO(35 + 8 * i, 10),
                        FIXED_ONE / 4);
        }
        play_hold(turns_back ? BUTTON_UP : 0, 0, turns_back ? 50 : 110);
        assert_int_equal(night->deaths, 1);
        assert_int_equal(night->lives, 4);
        assert_int_equal(fly->train.count, 0);
        assert_int_equal(cued(&MAZE_SOUNDS.close_call)->count, turns_back);
    }
}

TEST(one_flower_eats_the_whole_train_for_100_more_each) {
    start();
    lead_train(12);
    uint32_t before = played.status.score[0];
    night_test_feed(MAZE_POWER_DOT);
    play_hold(BUTTON_UP, 0, 120);
    assert_int_equal(played.status.score[0] - before, 100 + 100 * 12 * 13 / 2);
    assert_int_equal(cued(&MAZE_SOUNDS.feast)->count, 1);
    assert_int_equal(night->deaths, 0);
}

TEST(a_train_stings_only_its_own_firefly_but_anyone_can_eat_it) {
    night_test_start(MAZE_RUSH, 2, DIFFICULTY_NORMAL);
    lead_train(3);
    night->flies[1].shield_ticks = 0;
    night->flies[1].body = (Flier){fly->train.moths[1].at, DIR_UP, DIR_UP};
    play_idle(1);
    assert_int_equal(night->deaths, 0);
    night_test_feed(MAZE_POWER_DOT);
    assert_true(night->feast.moths > 0);
    assert_int_equal(played.status.score_count, 1);
}

TEST(a_flash_sends_chasers_home_stills_the_train_and_costs_pace) {
    start();
    lead_train(4);
    night->pace = 20 * PACE_STEPS;
    night_chaser_start(night, CHASER_BURR, -1);
    night->chasers[CHASER_BURR].body.at = maze_centre(cell_at(NIGHT_MIDDLE, NIGHT_START_ROW));
    night->chasers[CHASER_BURR].away_ticks = 0;
    play_hold(BUTTON_FIRE | BUTTON_UP, 0, 60);
    assert_int_equal(fly->flashes, 3);
    assert_int_equal(night_pace(night), 17);
    assert_false(night_chaser_is_out(&night->chasers[CHASER_BURR]));
    assert_int_equal(night->deaths, 0);
}

TEST(the_pace_rises_with_food_falls_with_a_death_and_sets_the_speed) {
    start();
    Fixed first = night_speed(night);
    night->halves[0].pollen = night->halves[1].pollen = 1000;
    for (int i = 0; i < 250; i++)
        night_test_feed(MAZE_DOT);
    assert_int_equal(night_pace(night), 11);
    assert_true(night_speed(night) > first);
    assert_int_equal(played.status.score[0], 100 * 10 + 100 * 20 + 50 * 30);
    night_test_meet(CHASER_BURR, 0);
    assert_int_equal(night_pace(night), 3);
}

TEST(a_web_slows_and_a_lantern_moth_gives_a_flash) {
    start();
    night_train_join(night, 0, (Sleeper){fly->body.at, SLEEPER_LANTERN});
    night_test_feed(MAZE_WEB);
    Fixed x = fly->body.at.x;
    play_idle(1);
    assert_int_equal(x - fly->body.at.x, night_speed(night) / 2);
    night_test_feed(MAZE_POWER_DOT);
    assert_int_equal(fly->flashes, 5);
}

TEST(a_bat_warns_for_a_second_and_then_sweeps_its_lane) {
    start();
    night_test_reach(3);
    memset(night->chasers, 0, sizeof night->chasers);
    put_fly(NIGHT_MIDDLE - NIGHT_PITCH, 1, DIR_UP);
    while (!night->bats[0].present)
        play_idle(1);
    play_idle(TICKS_PER_SECOND);
    assert_int_equal(night->deaths, 0);
    play_idle(TICKS_PER_SECOND);
    assert_int_equal(night->deaths, 1);
}

static void meet_queen(Difficulty difficulty) {
    night_test_start(MAZE_RUSH, 1, difficulty);
    night_test_reach(4);
    memset(night->chasers, 0, sizeof night->chasers);
}

static void bite_queen(void) {
    while (!boss_fights(&night->queen.boss))
        play_idle(1);
    night_test_feed(MAZE_POWER_DOT);
    night->queen.at = night->queen.mark = fly->body.at;
    play_idle(10);
}

TEST(the_queen_marks_where_she_will_land) {
    meet_queen(DIFFICULTY_HARD);
    while (!night_queen_aims(&night->queen))
        play_idle(1);
    put_fly(NIGHT_MIDDLE - NIGHT_PITCH, 1, DIR_UP);
    night->queen.mark = fly->body.at;
    play_idle(TICKS_PER_SECOND);
    assert_int_equal(night->deaths, 0);
    play_idle(10);
    assert_int_equal(night->deaths, 1);
}

TEST(no_crossing_is_inside_a_hedge) {
    start();
    for (int32_t half = 0; half < 2 * NIGHT_HALF_COUNT; half++) {
        night_lay_half(night, half % 2);
        for (int32_t i = 0; i < NIGHT_CELLS; i++) {
            Vec at = night_crossing(maze_centre(cell_at(i % NIGHT_COLUMNS, i / NIGHT_COLUMNS)));
            assert_true(night->tiles[grid_index(NIGHT_GRID, maze_cell(at))] >= MAZE_FLOOR);
        }
    }
}

TEST(a_queen_who_is_dazed_over_the_middle_hedge_can_be_bitten_from_an_avenue) {
    meet_queen(DIFFICULTY_NORMAL);
    while (!boss_fights(&night->queen.boss))
        play_idle(1);
    put_fly(NIGHT_MIDDLE - NIGHT_PITCH, NIGHT_START_ROW, DIR_UP);
    night->queen.at = maze_centre(cell_at(NIGHT_MIDDLE, 4));
    night_test_feed(MAZE_POWER_DOT);
    while (night->queen.dazed)
        play_idle(1);
    assert_int_equal(night->queen.boss.phase, 1);
}

TEST(a_moth_that_joins_a_new_train_starts_on_its_first_crumb) {
    start();
    put_fly(NIGHT_MIDDLE - NIGHT_PITCH, 1, DIR_DOWN);
    night_train_join(night, 0, (Sleeper){fly->body.at, SLEEPER_MOTH});
    assert_int_equal(fly->train.moths[0].along, 0);
}

TEST(the_last_life_ends_a_rush_unwon) {
    start();
    night->lives = 1;
    night_test_meet(CHASER_BURR, 0);
    play_idle(200);
    assert_true(played.status.over && played.status.ranked[0] && !played.status.won);
}

TEST(in_chase_each_seat_is_the_firefly_in_turn_and_steers_a_chaser_otherwise) {
    night_test_start(MAZE_CHASE, 3, DIFFICULTY_NORMAL);
    assert_int_equal(night->stage_count, 6);
    for (int32_t turn = 0; turn < 6; turn++) {
        for (int32_t seat = 0; seat < 3; seat++)
            assert_int_equal(night->flies[seat].present, seat == turn % 3);
        assert_int_equal(night->chasers[0].seat, (turn + 1) % 3);
        assert_int_equal(night->chasers[1].seat, (turn + 2) % 3);
        assert_int_equal(night->chasers[2].seat, -1);
        if (turn < 5)
            night_test_reach(turn + 1);
    }
    play_hold(BUTTON_LEFT, 0, CHASER_RISING_TICKS + 4);
    assert_int_equal(night->chasers[0].body.heading, DIR_LEFT);
}

TEST(in_chase_a_catch_pays_1000_and_a_chaser_close_by_300_and_a_dash_needs_a_rest) {
    night_test_start(MAZE_CHASE, 3, DIFFICULTY_NORMAL);
    night->chasers[1].away_ticks = 0;
    night->chasers[1].body.at = maze_centre(cell_at(NIGHT_MIDDLE + NIGHT_PITCH, NIGHT_START_ROW));
    night_test_meet(CHASER_BURR, 0);
    assert_int_equal(played.status.score[1], 1000);
    assert_int_equal(played.status.score[2], 300);
    night->chasers[0].away_ticks = 0;
    for (int i = 0; i < 5; i++) {
        play_hold(0, BUTTON_FIRE, 1);
        play_idle(1);
    }
    assert_int_equal(cued(&MAZE_SOUNDS.dash)->count, 1);
}

static bool won(const char *name) {
    const Glimmer *state = (const Glimmer *)played.state;
    Setup setup = {.mode = (int32_t)state->mode, .difficulty = state->night.difficulty};
    const Challenge *challenge = maze_game.challenges;
    while (strcmp(challenge->name, name) != 0)
        challenge++;
    return challenge_is_met(challenge, &setup, &played.status);
}

static void reach_dawn(Difficulty difficulty, bool hurt) {
    night_test_start(MAZE_RUSH, 1, difficulty);
    if (hurt)
        night_test_meet(CHASER_BURR, 0);
    night_test_wind(4, 2);
    play_idle(1);
    assert_false(won("dawn") || won("unhurt"));
    play_idle(1);
}

TEST(the_challenges_for_gems_trains_and_pace_are_won_at_their_goals) {
    start();
    for (int gems = 0; gems <= 4; gems++) {
        assert_int_equal(won("gems-4"), gems == 4);
        night->halves[0].pollen = 0;
        fly->body.at = night_gem_place(0);
        play_idle(1);
    }
    static const int32_t TRAINS[] = {14, 15, 59, 60};
    for (int i = 0; i < COUNT_OF(TRAINS); i++) {
        start();
        night_test_feast(TRAINS[i]);
        assert_int_equal(won("train-15"), TRAINS[i] >= 15);
        assert_int_equal(won("train-60"), TRAINS[i] >= 60);
    }
    start();
    night->pace = NIGHT_MOST_PACE * PACE_STEPS - 5;
    night_test_feed(MAZE_DOT);
    assert_false(won("pace-50"));
    night_test_feed(MAZE_DOT);
    assert_true(won("pace-50"));
}

TEST(the_challenges_for_the_dawn_and_the_queen_are_won_at_their_goals) {
    reach_dawn(DIFFICULTY_HARD, true);
    assert_true(won("dawn") && !won("unhurt") && played.status.won);
    assert_int_equal(played.status.score[0], 2 * 5000);
    reach_dawn(DIFFICULTY_NORMAL, false);
    assert_false(won("unhurt"));
    reach_dawn(DIFFICULTY_HARD, false);
    assert_true(won("unhurt"));
    meet_queen(DIFFICULTY_NORMAL);
    for (int bites = 0; bites < 4; bites++) {
        assert_false(won("queen"));
        bite_queen();
    }
    assert_true(won("queen"));
}

TEST(the_challenge_for_chase_needs_a_clear_win_over_three_bots) {
    for (uint32_t lead = 0; lead < 2; lead++) {
        Setup setup = {.players = 1, .seats = SEATS, .mode = MAZE_CHASE};
        night = &((Glimmer *)play_start(&maze_game, setup))->night;
        night_test_wind(night->stage_count - 1, 0);
        night->scores[0] = 500 + lead;
        night->scores[3] = 500;
        play_idle(1);
        assert_int_equal(won("chase-3"), lead);
    }
}

TEST(the_challenges_of_classic_are_won_at_their_goals) {
    maze_test_start(1, DIFFICULTY_NORMAL);
    maze_test_feed(MAZE_POWER_DOT);
    for (ChaserName name = CHASER_BURR; name <= CHASER_TRINE; name++) {
        assert_false(won("catches-4"));
        run->chasers[name] = (Chaser){run->firefly.at, DIR_LEFT, CHASER_ROAMING, true};
        play_idle(1);
        maze_test_finish_pauses();
    }
    assert_true(won("catches-4"));
    for (int level = 0; level < 2; level++) {
        assert_false(won("mazes-2"));
        board->dots_left = 1;
        maze_test_feed(MAZE_DOT);
        maze_test_finish_pauses();
    }
    assert_true(won("mazes-2"));
}

TEST(the_hard_bot_sees_the_sunrise_and_a_newcomer_lasts_two_minutes_on_easy) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        Setup setup = game_default_setup(&maze_game, seed);
        play_with_bots(&maze_game, setup, BOT_HARD, 30000);
        assert_true(played.status.won && played.status.stats[0].value >= 15);
        setup.difficulty = DIFFICULTY_EASY;
        play_with_bots(&maze_game, setup, BOT_CLUMSY, 120 * TICKS_PER_SECOND);
        assert_false(played.status.over);
    }
}

TEST(the_busiest_scene_fits_on_any_screen) {
    static Scene scene;
    static const Resolution SIZES[] = {
        {640, 480}, {3840, 2160}, {5120, 2880}, {3440, 1440}, {1080, 1920}};
    night_test_start(MAZE_RUSH, SEATS, DIFFICULTY_HARD);
    night_test_reach(4);
    lead_train(NIGHT_MAX_MOTHS);
    for (int i = 0; i < SCARS_MAX; i++)
        show_death(&night->show, vec(FIXED(20 * i), FIXED(300)), INK_RED);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Display display = {SIZES[i], 0};
        scene_begin(&scene, display, (Look){0});
        match_draw(&played, &scene, box(0, 0, display_size(display).x, display_size(display).y));
        assert_false(scene.overflowed);
    }
}

TEST(every_step_can_be_drawn_as_a_flower_fades_with_the_queen_down) {
    static Scene scene;
    meet_queen(DIFFICULTY_NORMAL);
    put_fly(NIGHT_MIDDLE - NIGHT_PITCH, NIGHT_ROWS - 2, DIR_DOWN);
    while (!boss_fights(&night->queen.boss))
        play_idle(1);
    night_test_feed(MAZE_POWER_DOT);
    assert_true(night->queen.dazed);
    while (night->queen.dazed) {
        play_idle(1);
        scene_begin(&scene, (Display){{640, 480}, 0}, (Look){0});
        match_draw(&played, &scene, box(0, 0, FIXED(640), FIXED(480)));
        assert_false(scene.overflowed);
    }
    assert_int_equal(night->queen.boss.phase, 0);
}
