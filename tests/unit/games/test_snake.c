#include <string.h>

#include "games/snake/snake.h"
#include "tests/support/endurance.h"
#include "tests/support/play.h"
#include "tools/dev/monitor.h"

static Snake *game;
static Runner *snake, *rival;

static Setup setup_of(SnakeMode mode, Difficulty difficulty, uint64_t seed) {
    return (Setup){.seed = seed, .players = 1, .mode = mode, .difficulty = difficulty};
}

static void start_with(Setup setup) {
    game = play_start(&snake_game, setup);
    snake = &game->runners[0];
    rival = &game->runners[1];
    play_past_ready();
    game->food = cell_at(0, 0);
}

static void start(SnakeMode mode) {
    Setup setup = setup_of(mode, DIFFICULTY_NORMAL, 1);
    setup.players = mode == SNAKE_DUEL ? 2 : 1;
    start_with(setup);
}

static void place(Runner *runner, int32_t x, int32_t y, Direction heading, int32_t length) {
    for (int i = 0; i < runner->length; i++)
        snake_set_taken(game, snake_cell(runner, i), false);
    int32_t growth = runner->growth;
    snake_runner_place(game, runner, cell_at(x, y), heading, length);
    runner->growth = growth;
}

/* Plays until the snake has set off for some more cells, or has stopped. */
static void advance(int32_t cells) {
    for (int32_t goal = snake->moves + cells; snake->moves < goal && game->phase == SNAKE_MOVING;)
        play_idle(1);
}

static void turn(Buttons button) {
    play_hold(button, 0, 1);
    advance(1);
}

/* Puts the food under the head of a fresh snake, which eats it in this step. */
static void feed(void) {
    place(snake, 7, 22, DIR_RIGHT, 4);
    game->food = cell_at(7, 22);
    play_idle(1);
}

#define assert_head_at(x, y) assert_true(cell_equal(snake_cell(snake, 0), cell_at(x, y)))

TEST(difficulty_sets_the_speed_and_fire_doubles_it) {
    static const int32_t SPEEDS[] = {6, 8, 11};
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        start_with(setup_of(SNAKE_WRAP_AROUND, level, 1));
        assert_int_equal(snake->length, 4);
        advance(1);
        int32_t before = snake->moves;
        play_idle(600);
        assert_int_equal(snake->moves - before, 10 * SPEEDS[level]);
        play_hold(BUTTON_FIRE, 0, 600);
        assert_int_equal(snake->moves - before, 30 * SPEEDS[level]);
    }
}

TEST(every_five_foods_add_half_a_cell_a_second_up_to_eighteen) {
    start(SNAKE_WALLED);
    for (int foods = 1; foods <= 120; foods++) {
        feed();
        assert_int_equal(snake_solo_speed(game), int_min(16 + foods / 5, 36) * (FIXED_ONE / 2));
    }
}

TEST(three_turns_queue_and_useless_presses_are_dropped) {
    start(SNAKE_WALLED);
    advance(1);
    static const Buttons PRESSES[] = {BUTTON_RIGHT, BUTTON_LEFT, BUTTON_UP,  BUTTON_DOWN,
                                      BUTTON_RIGHT, BUTTON_UP,   BUTTON_LEFT};
    for (int i = 0; i < COUNT_OF(PRESSES); i++)
        snake_runner_steer(snake, PRESSES[i]);
    advance(4);
    assert_head_at(9, 9);
    assert_int_equal(snake->heading, DIR_UP);
}

TEST(up_then_left_within_a_cell_is_a_u_turn) {
    for (int at_once = 0; at_once < 2; at_once++) {
        start(SNAKE_WALLED);
        advance(1);
        play_hold(at_once ? BUTTON_UP | BUTTON_LEFT : BUTTON_UP, 0, 1);
        play_hold(BUTTON_LEFT, 0, 1);
        advance(3);
        assert_head_at(6, 11);
    }
}

TEST(a_meal_adds_two_cells_and_a_bulge) {
    start(SNAKE_WALLED);
    game->food = cell_at(9, 12);
    advance(3);
    game->food = cell_at(0, 0);
    advance(2);
    assert_int_equal(snake->length, 6);
    assert_true(snake->bulges[snake_ring_index(snake, 3)]);
    assert_int_equal(game->score, 10);
}

TEST(quick_meals_chain_up_to_five_and_a_slow_one_starts_again) {
    start(SNAKE_WRAP_AROUND);
    for (int meal = 1; meal <= 8; meal++) {
        uint32_t before = game->score;
        feed();
        assert_int_equal(game->score - before, meal == 8 ? 10 : 10 * int_min(meal, 5));
        game->food = game->bonus = cell_at(0, 0);
        play_idle(meal == 7 ? 240 : 239);
    }
}

TEST(every_fifth_food_brings_a_bonus_that_fades) {
    start(SNAKE_WRAP_AROUND);
    for (int meal = 1; meal <= 5; meal++) {
        assert_int_equal(game->bonus_ticks, 0);
        feed();
    }
    assert_int_equal(snake_bonus_points(game), 200);
    game->food = game->bonus = cell_at(0, 0);
    play_idle(358);
    uint32_t before = game->score;
    place(snake, 7, 5, DIR_RIGHT, 4);
    game->bonus = cell_at(7, 5);
    play_idle(1);
    assert_int_equal(game->score - before, 50);
    assert_int_equal(game->bonus_ticks, 0);
}

TEST(food_lands_evenly_and_never_on_the_body) {
    static int counts[SNAKE_ROWS][SNAKE_COLUMNS];
    start(SNAKE_WALLED);
    feed();
    for (int y = 2; y < SNAKE_ROWS - 2; y++)
        game->taken[y][0] = UINT32_MAX;
    for (int meal = 0; meal < 6200; meal++) {
        feed();
        counts[game->food.y][game->food.x]++;
    }
    for (int y = 0; y < SNAKE_ROWS; y++) {
        for (int x = 0; x < SNAKE_COLUMNS; x++) {
            bool taken = (y >= 2 && y < SNAKE_ROWS - 2) || (y == 22 && x >= 4 && x <= 7);
            assert_near(counts[y][x], taken ? 0 : 50, taken ? 0 : 28);
        }
    }
}

/* Rows back and forth, and home by the first column. */
static Direction round_trip(Cell at) {
    if (at.x == 0)
        return at.y == 0 ? DIR_RIGHT : DIR_UP;
    if (at.y % 2 == 0)
        return at.x == SNAKE_COLUMNS - 1 ? DIR_DOWN : DIR_RIGHT;
    return at.x == 1 && at.y < SNAKE_ROWS - 1 ? DIR_DOWN : DIR_LEFT;
}

/* On a wide and on a tall screen, whole and shrunk as for a slow display. */
static void assert_scene_holds_it(void) {
    static Scene scene;
    for (int i = 0; i < 6; i++) {
        Display display = {i % 2 ? (Resolution){1080, 1920} : (Resolution){2560, 1080}, 0};
        Vec size = display_size(display);
        scene_begin(&scene, display, (Look){0});
        match_draw(&played, &scene,
                   box_around(vec(size.x / 2, size.y / 2), size.x >> i / 2, size.y >> i / 2));
        assert_false(scene.overflowed);
    }
}

TEST(a_full_board_is_a_win_and_fits_a_scene) {
    start(SNAKE_WALLED);
    snake->growth = 760;
    while (!played.status.over)
        play_hold(BUTTON_FIRE | direction_button(round_trip(snake_cell(snake, 0))), 0, 1);
    assert_int_equal(snake->length, SNAKE_COLUMNS * SNAKE_ROWS);
    assert_true(played.status.won);
    for (int place = 0; place < PLACE_COUNT; place++) {
        game->foods = 20 * place;
        assert_scene_holds_it();
    }
}

TEST(every_garden_fits_a_scene) {
    for (int stage = 0; stage < SNAKE_GARDEN_COUNT; stage++) {
        Setup setup = setup_of(SNAKE_TOUR, DIFFICULTY_NORMAL, 1);
        Checkpoint checkpoint = {1, stage + 1, 0, {3}};
        setup.checkpoint = &checkpoint;
        play_with_bots(&snake_game, setup, BOT_HARD, 600);
        assert_scene_holds_it();
    }
}

TEST(a_fatal_step_waits_five_steps_for_a_saving_turn) {
    for (int wait = 5; wait <= 6; wait++) {
        start(SNAKE_WALLED);
        place(snake, SNAKE_COLUMNS - 1, 5, DIR_RIGHT, 4);
        play_idle(wait);
        play_hold(BUTTON_UP, 0, 1);
        assert_int_equal(game->phase, wait == 5 ? SNAKE_MOVING : SNAKE_CRASHED);
    }
    play_idle(SNAKE_BURST_TICKS / 2);
    assert_int_equal(snake->burst_cells, 3);
    play_idle(SNAKE_ENDING_TICKS);
    assert_true(played.status.over && !played.status.won);
}

TEST(a_turn_into_a_wall_can_be_taken_back_but_is_not_forgiven) {
    for (int saved = 0; saved < 2; saved++) {
        start(SNAKE_WALLED);
        place(snake, 10, 0, DIR_RIGHT, 4);
        play_hold(BUTTON_UP, 0, 2);
        play_hold(saved ? BUTTON_RIGHT : 0, 0, 6);
        assert_int_equal(snake->crashed, !saved);
    }
}

TEST(the_cell_that_the_tail_leaves_is_safe_unless_the_snake_grows) {
    for (int growing = 0; growing < 2; growing++) {
        start(SNAKE_WALLED);
        advance(1);
        turn(BUTTON_UP);
        turn(BUTTON_LEFT);
        snake->growth = growing;
        turn(BUTTON_DOWN);
        assert_int_equal(snake->crashed, growing);
        assert_true(snake_is_taken(game, cell_at(7, 12)));
    }
}

TEST(open_edges_lead_to_the_far_side) {
    start(SNAKE_WRAP_AROUND);
    advance(26);
    assert_head_at(1, 12);
    turn(BUTTON_UP);
    advance(12);
    assert_head_at(1, 23);
}

TEST(cycles_run_at_fourteen_leave_trails_and_boost_for_a_second) {
    start(SNAKE_DUEL);
    play_idle(1);
    play_hold(BUTTON_FIRE, 0, 120);
    assert_int_equal(rival->length, 3 + 28);
    assert_int_equal(snake->length, 3 + 42);
    assert_true(snake_is_taken(game, cell_at(9, 28)));
    advance(100);
    play_idle(SNAKE_ENDING_TICKS);
    assert_int_equal(rival->rounds_won, 1);
    assert_int_equal(snake->boost_ticks, 60);
}

TEST(cycles_that_enter_one_cell_or_swap_cells_both_crash) {
    for (int gap = 1; gap <= 6; gap++) {
        for (int boosts = 0; boosts < 3; boosts++) {
            start(SNAKE_DUEL);
            place(snake, 20, 5, DIR_RIGHT, 2);
            place(rival, 20 + gap, 5, DIR_LEFT, 2);
            play_hold(boosts == 1 ? BUTTON_FIRE : 0, boosts == 2 ? BUTTON_FIRE : 0, 30);
            assert_true(snake->crashed && rival->crashed);
            assert_int_equal(snake->rounds_won + rival->rounds_won, 0);
        }
    }
}

TEST(five_rounds_win_the_duel_for_either_player) {
    for (int loser = 0; loser < 2; loser++) {
        start(SNAKE_DUEL);
        for (int round = 0; round < 5; round++) {
            assert_false(played.status.over);
            play_past_ready();
            place(&game->runners[loser], 5, 0, DIR_UP, 1);
            play_idle(1 + SNAKE_ENDING_TICKS);
        }
        assert_true(played.status.over);
        assert_string_equal(played.status.result, loser ? "Bolt wins" : "Sun wins");
    }
}

TEST(four_cycles_have_a_clear_start_in_every_arena_and_the_last_wins) {
    for (int arena = 0; arena < SNAKE_ARENA_COUNT; arena++) {
        start_with((Setup){.players = SEATS, .mode = SNAKE_DUEL, .choices = {arena}});
        for (Runner *cycle = game->runners; cycle < game->runners + SEATS; cycle++)
            assert_int_equal(snake_free_run(game, snake_cell(cycle, 0), cycle->heading, 30), 30);
        for (int seat = 0; seat < 3; seat++) {
            assert_int_equal(game->phase, SNAKE_MOVING);
            place(&game->runners[seat], 10, 1 + 2 * seat, DIR_RIGHT, 2);
            snake_set_taken(game, cell_at(11, 1 + 2 * seat), true);
            play_idle(2);
        }
        assert_int_equal(game->runners[3].rounds_won, 1);
        play_idle(SNAKE_BURST_TICKS);
        assert_false(snake_is_taken(game, cell_at(9, 1)));
    }
}

TEST(in_a_party_round_a_crash_pays_the_trail_s_owner_and_the_cycle_comes_back) {
    start_with(game_party_setup(&snake_game, 0, 2, 2, 1));
    play_idle(1);
    place(rival, 30, 6, DIR_RIGHT, 4);
    place(snake, 28, 7, DIR_UP, 1);
    game->scores[0] = game->scores[1] = 100;
    play_idle(1);
    assert_int_equal(game->scores[0], 50);
    assert_int_equal(game->scores[1], 151);
    play_idle(SNAKE_BURST_TICKS);
    assert_true(!snake->crashed && snake->wait_ticks > 0);
}

/* What 1.0.0's bots scored. Saved scores are fair only while these hold. */
TEST(the_first_modes_score_as_they_always_have) {
    static const uint32_t SCORES[] = {
        [SNAKE_WALLED] = 3267, [SNAKE_WRAP_AROUND] = 5733, [SNAKE_DUEL] = 6508};
    for (SnakeMode mode = SNAKE_WALLED; mode <= SNAKE_DUEL; mode++) {
        if (mode == SNAKE_TOUR)
            continue;
        play_with_bots(&snake_game, setup_of(mode, DIFFICULTY_NORMAL, 1), BOT_HARD, 9000);
        assert_int_equal(played.status.score[0], SCORES[mode]);
    }
}

TEST(the_bot_passes_up_food_that_would_trap_it) {
    start(SNAKE_WALLED);
    game->taken[1][0] = 0x1f;
    game->food = cell_at(0, 0);
    match_set_bot(&played, 0, BOT_HARD, 1);
    play_idle(20 * TICKS_PER_SECOND);
    assert_int_equal(game->phase, SNAKE_MOVING);
    assert_int_equal(game->foods, 0);
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_at_each_level) {
    Game walled = snake_game;
    walled.default_mode = SNAKE_WALLED;
    assert_difficulties_in_order(&walled, 6, 36000);
}

TEST(a_newcomer_wins_less_of_the_duel_at_each_level) {
    int32_t leads[DIFFICULTY_COUNT] = {0};
    for (int seed = 0; seed < 6; seed++) {
        Difficulty level = seed % DIFFICULTY_COUNT;
        play_with_bots(&snake_game, setup_of(SNAKE_DUEL, level, seed), BOT_CLUMSY, 36000);
        const Runner *cycles = ((const Snake *)played.state)->runners;
        leads[level] += cycles[0].rounds_won - cycles[1].rounds_won;
    }
    assert_true(leads[0] > leads[1] && leads[1] > leads[2]);
}

TEST(every_mode_ends_when_nothing_is_pressed) {
    for (SnakeMode mode = SNAKE_WALLED; mode <= SNAKE_FEAST; mode++) {
        start(mode);
        play_idle(5 * 60 * TICKS_PER_SECOND);
        assert_true(played.status.over);
        int starved_lives = mode == SNAKE_TOUR ? 4 : mode == SNAKE_WRAP_AROUND;
        assert_int_equal(cued(&STOCK.warning)->count, 10 * starved_lives);
    }
}
