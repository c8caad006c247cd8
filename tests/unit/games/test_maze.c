/* Glimmer: the mazes, the firefly, points and lives. */
#include "tests/support/endurance.h"
#include "tests/support/maze.h"

static void start(void) {
    maze_test_start(1, DIFFICULTY_NORMAL);
}

static Cell cell_of(int index) {
    return cell_at(index % MAZE_COLUMNS, index / MAZE_COLUMNS);
}

static void meet_chaser(ChaserName name) {
    run->chasers[name].at = run->firefly.at;
    run->chasers[name].heading = DIR_LEFT;
    run->chasers[name].state = CHASER_ROAMING;
    play_idle(1);
    maze_test_finish_pauses();
}

TEST(every_maze_is_mirrored_with_no_dead_end_and_every_dot_in_reach) {
    for (int layout = 0; layout < MAZE_LAYOUTS; layout++) {
        maze_test_start(1 + 2 * layout, DIFFICULTY_NORMAL);
        int count[MAZE_POWER_DOT + 1] = {0};
        for (int i = 0; i < MAZE_CELLS; i++) {
            Cell cell = cell_of(i);
            count[board->tiles[i]]++;
            assert_int_equal(board->tiles[i],
                             maze_tile(board, cell_at(MAZE_COLUMNS - 1 - cell.x, cell.y)));
            if (board->tiles[i] < MAZE_FLOOR)
                continue;
            int exits = 0;
            for (Direction way = DIR_UP; way < DIR_COUNT; way++)
                exits += maze_can_go(board, cell, way);
            assert_true(exits >= 2);
            assert_between(cell.y, 1, MAZE_ROWS - 2);
            assert_true(cell.x > 0 || board->tiles[i] == MAZE_TUNNEL);
            assert_int_not_equal(board->steps_home[i], GRID_UNREACHED);
        }
        assert_near(count[MAZE_DOT], 240, 4);
        assert_int_equal(count[MAZE_POWER_DOT], 4);
        assert_int_equal(count[MAZE_PEN], 20);
        assert_true(count[MAZE_TUNNEL] > 0);
        assert_int_equal(maze_tile(board, maze_cell(run->firefly.at)), MAZE_FLOOR);
    }
}

TEST(the_last_dot_ends_a_level_and_the_maze_changes_every_second_one) {
    start();
    for (int level = 1; level <= 10; level++) {
        board->dots_left = 1;
        maze_test_feed(MAZE_DOT);
        maze_test_finish_pauses();
        assert_int_equal(board->level, level + 1);
        assert_true(board->dots_left > 200);
        assert_int_equal(maze_layout(level) == maze_layout(level + 1), level % 2);
    }
    assert_int_equal(cued(&STOCK.level_clear)->count, 10);
}

TEST(a_dot_scores_10_and_stops_the_firefly_1_tick_and_a_power_dot_50_and_3) {
    for (int power = 0; power < 2; power++) {
        start();
        maze_test_feed(power ? MAZE_POWER_DOT : MAZE_DOT);
        assert_int_equal(played.status.score[0], power ? 50 : 10);
        play_idle(power ? 3 : 1);
        assert_int_equal(run->firefly.at.x, MAZE_MIDDLE_X);
        play_idle(1);
        assert_true(run->firefly.at.x < MAZE_MIDDLE_X);
    }
}

static int32_t music_intensity(void) {
    const Pad pads[SEATS] = {0};
    Cues cues = {0};
    match_step(&played, pads, &cues);
    assert_ptr_equal(cues.music.theme, &MAZE_MAIN_THEME);
    return cues.music.intensity;
}

TEST(dots_play_a_tune_and_the_music_rises_as_they_run_out) {
    start();
    int32_t intensity = music_intensity();
    for (int i = 0; i < 20; i++) {
        int32_t pitch = i ? cued(&MAZE_SOUNDS.dot)->last.pitch : -1;
        maze_test_feed(MAZE_DOT);
        assert_int_not_equal(cued(&MAZE_SOUNDS.dot)->last.pitch, pitch);
    }
    assert_true(music_intensity() > intensity);
}

TEST(catches_on_one_power_dot_double_from_200_and_each_freezes_play_for_60_ticks) {
    start();
    maze_test_feed(MAZE_POWER_DOT);
    for (ChaserName name = CHASER_BURR; name <= CHASER_TRINE; name++) {
        uint32_t score = board->score, ticks = played.ticks;
        int32_t fright = run->fright_ticks;
        meet_chaser(name);
        assert_int_equal(board->score - score, 200 << name);
        assert_int_equal(played.ticks - ticks, 1 + 60);
        assert_int_equal(run->fright_ticks, fright - 1);
    }
    maze_test_feed(MAZE_POWER_DOT);
    assert_int_equal(run->catches, 0);
}

TEST(a_prize_comes_after_70_and_170_dots_and_stays_570_ticks) {
    start();
    maze_test_sweep();
    for (int dot = 1; dot <= 200; dot++) {
        maze_test_play_alone(0, 1);
        maze_test_feed(MAZE_DOT);
        assert_int_equal(run->prize_ticks > 0, dot == 70 || dot == 170);
        int ticks = 0;
        for (; run->prize_ticks > 0; ticks++)
            maze_test_play_alone(0, 1);
        assert_true(ticks == 0 || ticks == 570);
    }
}

TEST(prizes_grow_with_the_level) {
    static const uint32_t POINTS[] = {100,  300,  500,  500,  700,  700,  1000,
                                      1000, 2000, 2000, 3000, 3000, 5000, 5000};
    for (int i = 0; i < COUNT_OF(POINTS); i++) {
        maze_test_start(i + 1, DIFFICULTY_NORMAL);
        run->prize_ticks = MAZE_PRIZE_TICKS;
        maze_test_put_firefly(16, MAZE_PRIZE_ROW, DIR_LEFT);
        maze_test_play_alone(0, 30);
        assert_int_equal(board->score, POINTS[i]);
    }
}

TEST(the_firefly_flies_at_its_levels_speed) {
    static const int SPEEDS[][3] = {{1, 80, 90}, {2, 90, 95}, {4, 90, 95}, {5, 100, 100}};
    for (int i = 0; i < 2 * COUNT_OF(SPEEDS); i++) {
        maze_test_start(SPEEDS[i / 2][0], DIFFICULTY_NORMAL);
        maze_test_sweep();
        maze_test_put_firefly(5, 29, DIR_RIGHT);
        run->fright_ticks = i % 2 * 100;
        maze_test_play_alone(0, 60);
        assert_near(run->firefly.at.x - FIXED(5), FIXED_RATIO(95 * SPEEDS[i / 2][1 + i % 2], 1000),
                    FIXED_ONE / 100);
    }
}

TEST(a_tapped_direction_is_kept_until_it_can_be_taken) {
    start();
    play_tap(BUTTON_UP);
    assert_int_equal(run->firefly.heading, DIR_LEFT);
    maze_test_play_alone(0, 100);
    assert_int_equal(run->firefly.at.x, FIXED(9));
    assert_int_equal(run->firefly.at.y, FIXED(20));
}

TEST(reversing_is_immediate) {
    start();
    play_idle(3);
    Fixed x = run->firefly.at.x;
    play_hold(BUTTON_RIGHT, 0, 1);
    assert_true(run->firefly.at.x > x);
}

TEST(a_slanted_stick_means_the_way_that_it_leans_most) {
    start();
    Buttons both = BUTTON_UP | BUTTON_RIGHT;
    play_pads((Pad){.held = both, .axis = {FIXED_ONE, -FIXED_ONE / 2}}, (Pad){0});
    assert_int_equal(run->firefly.wanted, DIR_RIGHT);
    play_pads((Pad){.held = both, .axis = {FIXED_ONE / 2, -FIXED_ONE}}, (Pad){0});
    assert_int_equal(run->firefly.wanted, DIR_UP);
}

TEST(a_turn_within_half_a_cell_of_a_junction_cuts_the_corner) {
    for (int tenths = -6; tenths <= 6; tenths += 2) {
        start();
        maze_test_sweep();
        run->firefly.at.x = FIXED(9) + FIXED_RATIO(tenths, 10);
        maze_test_play_alone(BUTTON_UP, 1);
        bool turned = int_abs(tenths) < 5;
        assert_int_equal(run->firefly.at.y, FIXED(23) - turned * MAZE_FULL_SPEED * 80 / 100);
        maze_test_play_alone(BUTTON_UP, 3);
        assert_true(!turned || run->firefly.at.x == FIXED(9));
    }
}

static void assert_in_a_corridor(Vec at) {
    Cell cell = maze_cell(at);
    assert_true(grid_contains(MAZE_GRID, cell) && maze_tile(board, cell) >= MAZE_FLOOR);
    for (Direction way = DIR_UP; way < DIR_COUNT; way++)
        assert_true(maze_past_centre(at, way) <= 0 || maze_can_go(board, cell, way));
}

TEST(no_speed_or_reversal_carries_anyone_into_a_wall) {
    Random rng = {0};
    for (int level = 1; level <= 10; level++) {
        maze_test_start(level, DIFFICULTY_NORMAL);
        board->lives = 1000;
        for (int tick = 0; tick < 8000; tick++) {
            play_hold(1U << random_range(&rng, 0, 23) & 15, 0, 1);
            if (game->phase == MAZE_PLAYING && random_one_in(&rng, 60))
                maze_chasers_frighten(run, 40);
            assert_in_a_corridor(run->firefly.at);
            for (int i = 0; i < MAZE_CHASERS; i++)
                if (run->chasers[i].state == CHASER_ROAMING ||
                    run->chasers[i].state == CHASER_HOMING)
                    assert_in_a_corridor(run->chasers[i].at);
        }
    }
}

TEST(the_tunnel_wraps_and_a_reversal_in_it_stays_on_the_map) {
    for (int ticks = 1; ticks < 24; ticks++) {
        start();
        maze_test_put_firefly(1, 14, DIR_LEFT);
        maze_test_play_alone(BUTTON_LEFT, ticks);
        assert_in_a_corridor(run->firefly.at);
        assert_int_equal(run->firefly.at.x > FIXED(20), ticks >= 12);
        maze_test_play_alone(BUTTON_RIGHT, ticks);
        assert_int_equal(run->firefly.at.x, FIXED(1));
    }
}

TEST(the_firefly_and_a_chaser_never_pass_through_each_other) {
    for (int i = 0; i < 64; i++) {
        maze_test_start(9, DIFFICULTY_NORMAL);
        maze_test_sweep();
        bool in_tunnel = i % 2;
        maze_test_put_firefly(in_tunnel ? 1 : 16, in_tunnel ? 11 : 29, DIR_LEFT);
        maze_test_put_chaser(CHASER_BURR, in_tunnel ? 26 : 13, in_tunnel ? 11 : 29, DIR_RIGHT)
            ->at.x -= i * FIXED_ONE / 64;
        play_idle(20);
        assert_int_equal(cued(&MAZE_SOUNDS.death)->count, 1);
    }
}

TEST(one_extra_life_comes_at_10000) {
    start();
    for (uint32_t score = 9990; score < 30000; score += 10000) {
        board->score = score;
        maze_test_feed(MAZE_DOT);
    }
    assert_int_equal(board->lives, 4);
    assert_int_equal(cued(&STOCK.extra_life)->count, 1);
}

TEST(easy_has_five_lives_and_hard_starts_at_level_5) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        play_start(&maze_game, maze_test_setup(difficulty, 1));
        assert_int_equal(played.status.gauges[1].value, difficulty == DIFFICULTY_HARD ? 5 : 1);
        play_idle(5 * 60 * TICKS_PER_SECOND);
        assert_true(played.status.over);
        assert_int_equal(cued(&MAZE_SOUNDS.death)->count, difficulty == DIFFICULTY_EASY ? 5 : 3);
    }
}

TEST(two_players_take_turns_each_with_their_own_maze_and_pad) {
    start();
    play_start(&maze_game, (Setup){.players = 2, .difficulty = DIFFICULTY_NORMAL});
    play_past_ready();
    maze_test_feed(MAZE_DOT);
    meet_chaser(CHASER_BURR);
    play_hold(BUTTON_LEFT, BUTTON_RIGHT, 1);
    assert_int_equal(run->firefly.heading, DIR_RIGHT);
    for (int death = 1; death < 6; death++) {
        assert_int_equal(played.status.turn, death % 2);
        meet_chaser(CHASER_BURR);
    }
    assert_int_equal(game->boards[1].dots_left - board->dots_left, 1);
    assert_true(played.status.over);
    assert_string_equal(played.status.result, "Bolt wins");
}

TEST(the_bot_can_finish_every_level) {
    for (int level = 1; level <= 21; level++) {
        maze_test_start(level, DIFFICULTY_NORMAL);
        match_set_bot(&played, 0, BOT_HARD, 1);
        board->lives = 10;
        while (board->level == level && !played.status.over && played.ticks < 40000)
            play_idle(1);
        assert_int_equal(board->level, level + 1);
    }
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_at_each_harder_setting) {
    Game classic = maze_game;
    classic.default_mode = MAZE_CLASSIC;
    assert_difficulties_in_order(&classic, 4, 100000);
}

TEST(the_first_level_opens_with_the_tune_and_a_new_life_does_not) {
    play_start(&maze_game, maze_test_setup(DIFFICULTY_NORMAL, 1));
    play_idle(5 * 60 * TICKS_PER_SECOND);
    assert_int_equal(cued(&MAZE_SOUNDS.death)->count, 3);
    assert_int_equal(cued(&MAZE_SOUNDS.stage)->count, 1);
}
