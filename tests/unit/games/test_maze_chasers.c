/* Glimmer: how the chasers hunt, flee and come home. */
#include "tests/support/maze.h"

static void start(int32_t level) {
    maze_test_start(level, DIFFICULTY_NORMAL);
}

static void assert_target(ChaserName name, int x, int y) {
    MazeRules rules = maze_rules(board->level, game->difficulty);
    Cell target = maze_target(game, &rules, name);
    assert_int_equal(target.x, x);
    assert_int_equal(target.y, y);
}

/* Returns a chaser's speed in tenths of a percent. */
static int32_t pace_of(Chaser *chaser) {
    Fixed x = chaser->at.x;
    maze_test_play_hidden(1);
    return (int_abs(chaser->at.x - x) * 1000 + MAZE_FULL_SPEED / 2) / MAZE_FULL_SPEED;
}

static int32_t pace_in_the_open(void) {
    return pace_of(maze_test_put_chaser(CHASER_BURR, 13, 29, DIR_RIGHT));
}

/* Returns how many dots are eaten before a chaser leaves the pen. */
static int dots_to_free(ChaserName name) {
    int dots = 0;
    for (play_idle(1); run->chasers[name].state == CHASER_PENNED; dots++) {
        maze_test_feed(MAZE_DOT);
        maze_test_play_hidden(1);
    }
    return dots;
}

TEST(chasers_move_at_their_levels_speeds) {
    static const int SPEEDS[][5] = {/* Level, a tunnel's row, and the three speeds. */
                                    {1, 14, 750, 500, 400},
                                    {2, 14, 850, 550, 450},
                                    {4, 8, 850, 550, 450},
                                    {5, 4, 950, 600, 500}};
    for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
        start(SPEEDS[i][0]);
        assert_int_equal(pace_in_the_open(), SPEEDS[i][2]);
        maze_chasers_frighten(run, 100);
        assert_int_equal(pace_of(&run->chasers[CHASER_BURR]), SPEEDS[i][3]);
        assert_int_equal(pace_of(maze_test_put_chaser(CHASER_COG, 2, SPEEDS[i][1], DIR_LEFT)),
                         SPEEDS[i][4]);
    }
    maze_test_start(1, DIFFICULTY_EASY);
    assert_int_equal(pace_in_the_open(), 675);
    run->chasers[CHASER_BURR].state = CHASER_HOMING;
    assert_int_equal(pace_of(&run->chasers[CHASER_BURR]), 1600);
}

TEST(each_chaser_has_its_own_target) {
    start(1);
    assert_target(CHASER_BURR, 27, 0);
    assert_target(CHASER_KITE, 0, 0);
    assert_target(CHASER_COG, 27, 30);
    assert_target(CHASER_TRINE, 0, 30);
    run->period = 1;
    maze_test_put_firefly(6, 20, DIR_UP);
    maze_test_put_chaser(CHASER_BURR, 9, 11, DIR_LEFT);
    assert_target(CHASER_BURR, 6, 20);
    assert_target(CHASER_KITE, 6, 16);
    assert_target(CHASER_COG, 3, 25);
    maze_test_put_chaser(CHASER_TRINE, 6, 11, DIR_DOWN);
    assert_target(CHASER_TRINE, 6, 20);
    maze_test_put_chaser(CHASER_TRINE, 6, 12, DIR_DOWN);
    assert_target(CHASER_TRINE, 0, 30);
}

TEST(a_chaser_takes_the_nearest_exit_never_back_and_ties_go_up_left_down_right) {
    static const int CASES[][4] = {
        /* The player's place from a crossing, the chaser's heading, and its choice. */
        {-5, 0, DIR_UP, DIR_LEFT},   {5, 0, DIR_UP, DIR_RIGHT}, {0, 5, DIR_LEFT, DIR_DOWN},
        {5, 0, DIR_LEFT, DIR_UP},    {-5, -5, DIR_UP, DIR_UP},  {-5, 5, DIR_LEFT, DIR_LEFT},
        {5, 5, DIR_RIGHT, DIR_DOWN},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start(1);
        run->period = 1;
        maze_test_put_firefly(9 + CASES[i][0], 23 + CASES[i][1], DIR_UP);
        Chaser *chaser = maze_test_put_chaser(CHASER_BURR, 9, 23, CASES[i][2]);
        play_idle(1);
        assert_int_equal(chaser->heading, CASES[i][3]);
        assert_true(chaser->at.x == FIXED(9) || chaser->at.y == FIXED(23));
    }
}

TEST(scatter_and_chase_alternate_and_each_change_reverses_the_chasers) {
    static const int TICKS[][8] = {{1, 420, 1200, 420, 1200, 300, 1200, 300},
                                   {4, 420, 1200, 420, 1200, 300, 61980, 1},
                                   {5, 300, 1200, 300, 1200, 300, 62220, 1}};
    for (int i = 0; i < COUNT_OF(TICKS); i++) {
        start(TICKS[i][0]);
        for (int period = 0; period < 7; period++) {
            maze_test_play_alone(0, TICKS[i][period + 1] - 1);
            assert_int_equal(run->period, period);
            Chaser *chaser = maze_test_put_chaser(CHASER_BURR, 13, 29, DIR_RIGHT);
            play_idle(1);
            assert_int_equal(chaser->heading, DIR_LEFT);
        }
        maze_test_play_alone(0, 2000);
        assert_int_equal(run->period, 7);
    }
}

TEST(fright_reverses_the_chasers_and_stops_the_clock_for_its_levels_time) {
    static const int SECONDS[] = {6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0};
    for (int i = 0; i < 2 * COUNT_OF(SECONDS); i++) {
        maze_test_start(i / 2 + 1, i % 2 ? DIFFICULTY_EASY : DIFFICULTY_NORMAL);
        maze_test_feed(MAZE_POWER_DOT);
        assert_int_equal(run->chasers[CHASER_BURR].heading, DIR_RIGHT);
        int ticks = 0;
        for (; run->chasers[CHASER_BURR].frightened; ticks++)
            maze_test_play_hidden(1);
        assert_int_equal(ticks, 60 * SECONDS[i / 2] + i % 2 * 120);
        assert_int_equal(run->period_ticks, 1);
    }
}

TEST(a_frightened_chaser_turns_at_random_but_never_back) {
    int taken[DIR_COUNT] = {0};
    start(1);
    for (int i = 0; i < 300; i++) {
        Chaser *chaser = maze_test_put_chaser(CHASER_BURR, 9, 23, DIR_UP);
        chaser->frightened = true;
        maze_test_play_hidden(1);
        taken[chaser->heading]++;
    }
    for (Direction way = DIR_UP; way < DIR_COUNT; way++)
        assert_near(taken[way], way == DIR_DOWN ? 0 : 100, way == DIR_DOWN ? 0 : 30);
}

TEST(an_eaten_chaser_gets_home_from_every_cell_and_comes_out_dangerous) {
    for (int layout = 0; layout < MAZE_LAYOUTS; layout++) {
        start(1 + 2 * layout);
        for (int i = 0; i < MAZE_CELLS; i++) {
            if (board->tiles[i] < MAZE_FLOOR)
                continue;
            Chaser *chaser = maze_test_put_chaser(CHASER_KITE, i % MAZE_COLUMNS, i / MAZE_COLUMNS,
                                                  i % DIR_COUNT);
            chaser->state = CHASER_HOMING;
            maze_chasers_frighten(run, 1000);
            for (int tick = 0; chaser->state != CHASER_LEAVING; tick++) {
                assert_true(tick < 4 * board->steps_home[i] + 30);
                maze_test_play_hidden(1);
            }
            assert_int_equal(chaser->at.y, FIXED(MAZE_PEN_ROW));
            assert_false(chaser->frightened);
        }
    }
}

TEST(chasers_leave_the_pen_in_turn_as_dots_are_eaten) {
    static const int DOTS[][3] = {{0, 30, 60}, {0, 0, 50}, {0, 0, 0}};
    for (int i = 0; i < COUNT_OF(DOTS); i++) {
        start(i + 1);
        maze_test_put_firefly(0, 0, DIR_UP);
        assert_int_equal(run->chasers[CHASER_BURR].state, CHASER_ROAMING);
        for (ChaserName name = CHASER_KITE; name <= CHASER_TRINE; name++)
            assert_int_equal(dots_to_free(name), DOTS[i][name - 1]);
    }
}

TEST(a_death_restarts_the_clock_and_the_pen_opens_at_7_17_and_32_dots) {
    start(3);
    while (cued(&MAZE_SOUNDS.death)->count == 0)
        play_idle(1);
    maze_test_finish_pauses();
    assert_int_equal(run->period + run->period_ticks, 0);
    maze_test_put_firefly(0, 0, DIR_UP);
    assert_int_equal(dots_to_free(CHASER_KITE), 7);
    assert_int_equal(dots_to_free(CHASER_COG), 17 - 7);
    assert_int_equal(dots_to_free(CHASER_TRINE), 32 - 17);
}

TEST(a_time_with_no_dot_eaten_frees_the_next_chaser) {
    for (int level = 4; level <= 5; level++) {
        start(level);
        board->after_death = true;
        maze_test_play_hidden(100);
        maze_test_feed(MAZE_DOT);
        maze_test_play_hidden(level == 4 ? 239 : 179);
        assert_int_equal(run->chasers[CHASER_KITE].state, CHASER_PENNED);
        maze_test_play_hidden(1);
        assert_int_equal(run->chasers[CHASER_KITE].state, CHASER_LEAVING);
        assert_int_equal(run->chasers[CHASER_COG].state, CHASER_PENNED);
    }
}

TEST(the_first_chaser_hurries_for_the_last_dots_and_ignores_scatter) {
    static const int DOTS[][2] = {{1, 20}, {2, 30},  {3, 40},   {5, 40},   {6, 50},
                                  {9, 60}, {12, 80}, {15, 100}, {18, 100}, {19, 120}};
    for (int i = 0; i < COUNT_OF(DOTS); i++) {
        start(DOTS[i][0]);
        board->dots_left = DOTS[i][1] + 1;
        int32_t usual = pace_in_the_open();
        assert_target(CHASER_BURR, 27, 0);
        board->dots_left--;
        assert_int_equal(pace_in_the_open(), usual + 50);
        assert_target(CHASER_BURR, 0, 0);
        board->dots_left /= 2;
        assert_int_equal(pace_in_the_open(), usual + 100);
    }
}

TEST(there_is_no_corner_in_which_to_sit_for_ever) {
    for (int layout = 0; layout < MAZE_LAYOUTS; layout++) {
        for (int i = 0; i < MAZE_CELLS; i++) {
            if (i == 0 || game->phase != MAZE_PLAYING)
                start(1 + 2 * layout);
            Cell cell = cell_at(i % MAZE_COLUMNS, i / MAZE_COLUMNS);
            bool level = maze_can_go(board, cell, DIR_LEFT) && maze_can_go(board, cell, DIR_RIGHT);
            bool upright = maze_can_go(board, cell, DIR_UP) && maze_can_go(board, cell, DIR_DOWN);
            if (board->tiles[i] < MAZE_FLOOR || level || upright)
                continue;
            maze_test_put_firefly(cell.x, cell.y,
                                  maze_can_go(board, cell, DIR_UP) ? DIR_DOWN : DIR_UP);
            run->period = 7; /* The last chase, which no reversal breaks. */
            for (int tick = 0; game->phase != MAZE_DYING; tick++) {
                assert_true(tick < 40 * TICKS_PER_SECOND);
                play_idle(1);
            }
        }
    }
}
