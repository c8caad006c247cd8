/* Coil's tour and feast, and its challenges. */
#include <string.h>

#include "games/snake/garden.h"
#include "tests/support/endurance.h"

static Snake *game;
static Garden *garden;
static Runner *snake;
static Setup setup;
static Checkpoint checkpoint;

static void start_with(Setup wanted) {
    setup = wanted;
    game = play_start(&snake_game, setup);
    garden = &game->garden;
    snake = &game->runners[0];
}

static void start_garden(int32_t number, int32_t players, Difficulty difficulty) {
    checkpoint = (Checkpoint){1, number, 0, {3}};
    start_with((Setup){1, players, SNAKE_TOUR, difficulty, .checkpoint = &checkpoint});
    play_past_ready();
}

/* Opens the garden of some name, with none of its fruit in the way. */
static void visit(const char *name) {
    int32_t stage = 0;
    while (strcmp(SNAKE_GARDENS[stage].name, name) != 0)
        stage++;
    start_garden(stage + 1, 1, DIFFICULTY_NORMAL);
    for (int y = 0; y < GARDEN_ROWS; y++)
        for (int x = 0; x < GARDEN_COLUMNS; x++)
            if (garden->items[y][x] == ITEM_FRUIT)
                garden->items[y][x] = ITEM_NONE;
}

static void place(Runner *runner, Cell head, Direction heading, int32_t length) {
    snake_runner_shed(game, runner, 0);
    snake_runner_place(game, runner, head, heading, length);
}

static Cell find(int32_t letter) {
    for (int i = 0; i < GARDEN_CELLS; i++)
        if (snake_plan(game)->map[i / GARDEN_COLUMNS][i % GARDEN_COLUMNS] == letter)
            return cell_at(i % GARDEN_COLUMNS, i / GARDEN_COLUMNS);
    return cell_at(-1, -1);
}

static void eat(Item item) {
    place(snake, cell_at(8, 19), DIR_RIGHT, 4);
    garden->items[19][8] = (uint8_t)item;
    play_idle(1);
}

static void take_exit(void) {
    garden->to_eat = 0;
    garden->hunter.bites = snake_hunter_bites_needed(game);
    place(snake, garden->exit, DIR_RIGHT, 1);
    play_idle(1 + SNAKE_ENDING_TICKS);
}

static void crash(Runner *runner) {
    place(runner, cell_at(GARDEN_COLUMNS - 1, 17), DIR_RIGHT, 4);
    while (!runner->crashed)
        play_idle(1);
}

static void dash_at_a_mole(Buttons held) {
    place(snake, cell_at(8, 19), DIR_RIGHT, 4);
    garden->moles[0] = (Mole){cell_at(9, 19), MOLE_DIG_TICKS};
    snake_set_taken(game, cell_at(9, 19), true);
    play_hold(held, 0, 10);
}

static void check_map(void) {
    memset(game->taken, 0, sizeof game->taken);
    snake_garden_load(game);
    for (int seat = 0; seat < game->seats; seat++) {
        const Runner *runner = &game->runners[seat];
        assert_true(snake_is_alive(runner));
        assert_int_equal(snake_free_run(game, snake_cell(runner, 0), runner->heading, 10), 10);
    }
    for (int keys = 0; keys < 4; keys++) {
        Cell key = find(keys % 2 ? MAP_SILVER_KEY : MAP_GOLD_KEY);
        if (key.x >= 0 && garden->reached[key.y][key.x])
            snake_garden_open_gates(game, keys % 2 ? TILE_SILVER_GATE : TILE_GOLD_GATE, &(Cues){0});
    }
    for (int i = 0; i < GARDEN_CELLS; i++) {
        Cell cell = cell_at(i % GARDEN_COLUMNS, i / GARDEN_COLUMNS);
        int32_t tile = snake_tile_at(game, cell), ways = 0;
        assert_non_null(memchr(".#~OL+=Eabcxy", tile, 13));
        for (Direction way = DIR_UP; way < DIR_COUNT; way++)
            ways += !tile_is_solid(snake_tile_at(game, snake_next(game, cell, way)));
        if (tile == TILE_ICE || tile_is_portal(tile))
            assert_int_equal(ways, 4);
        if (!tile_is_solid(tile) && (ways < 2 || !garden->reached[cell.y][cell.x]))
            fail_msg("%s is closed at %d, %d", snake_plan(game)->name, cell.x, cell.y);
    }
}

TEST(no_map_has_a_closed_room_a_dead_end_or_a_slide_into_a_wall) {
    start_garden(1, 2, DIFFICULTY_NORMAL);
    for (game->stage = 0; game->stage < SNAKE_GARDEN_COUNT; game->stage++) {
        check_map();
        assert_int_equal(snake_tile_at(game, garden->exit), TILE_EXIT);
        assert_true(garden->berries_left > 0);
    }
    start_with((Setup){1, SEATS, SNAKE_FEAST});
    for (game->stage = 0; game->stage < SNAKE_COURSE_COUNT; game->stage++)
        check_map();
}

TEST(the_exit_opens_with_the_last_fruit_and_pays_for_length_and_time) {
    visit("Front Lawn");
    place(snake, garden->exit, DIR_RIGHT, 1);
    play_idle(1);
    assert_int_equal(game->phase, SNAKE_MOVING);
    for (int meal = 0; meal < 6; meal++) {
        assert_false(snake_exit_is_open(game));
        eat(ITEM_FRUIT);
    }
    assert_int_equal(game->score, 3 * 20 + 3 * 40);
    assert_true(snake_exit_is_open(game));
    take_exit();
    assert_int_equal(game->score, 180 + 500 + 10 + 600);
    assert_int_equal(played.status.checkpoint->stage, 2);
}

TEST(a_crash_costs_a_shared_life_and_keeps_what_was_eaten) {
    start_garden(1, 2, DIFFICULTY_NORMAL);
    eat(ITEM_FRUIT);
    crash(&game->runners[1]);
    assert_int_equal(game->lives, 2);
    play_idle(SNAKE_BURST_TICKS + 1);
    assert_true(cell_equal(snake_cell(&game->runners[1], 0), garden->starts[1]));
    assert_int_equal(garden->to_eat, 8);
    game->lives = 1;
    crash(snake);
    play_idle(SNAKE_ENDING_TICKS);
    assert_true(played.status.over && !played.status.won);
}

TEST(on_the_tour_a_snake_waits_to_be_steered_at_the_start_and_after_a_crash) {
    start_garden(1, 1, DIFFICULTY_NORMAL);
    for (int lives = 3; lives > 1; lives--) {
        play_idle(20 * TICKS_PER_SECOND);
        assert_true(cell_equal(snake_cell(snake, 0), garden->starts[0]));
        assert_int_equal(game->lives, lives);
        assert_int_equal(played.status.unneeded, BUTTON_FIRE);
        play_hold(BUTTON_UP, 0, 1);
        assert_int_equal(snake_cell(snake, 0).y, garden->starts[0].y - 1);
        assert_int_equal(played.status.unneeded, 0);
        crash(snake);
    }
}

TEST(hunger_ends_an_untouched_tour) {
    assert_idle_games_end(&snake_game, 6 * SNAKE_STARVE_TICKS);
}

TEST(a_waiting_snake_does_not_bite_a_bird_that_lands_on_it) {
    visit("Crow's Field");
    Cell head = snake_cell(snake, 0);
    garden->hunter =
        (Hunter){HUNTER_RESTING, HUNTER_LAND_TICKS, .area = {(int8_t)head.x, (int8_t)head.y, 3, 3}};
    play_idle(1);
    assert_int_equal(garden->hunter.bites, 0);
}

TEST(a_key_opens_only_its_own_gates) {
    visit("Tea House");
    eat(ITEM_GOLD_KEY);
    assert_false(snake_is_taken(game, find(TILE_GOLD_GATE)));
    assert_true(snake_is_taken(game, find(TILE_SILVER_GATE)));
}

TEST(a_well_leads_out_of_its_twin) {
    visit("Two Banks");
    place(snake, cell_at(10, 5), DIR_DOWN, 4);
    play_idle(1);
    assert_true(cell_equal(snake_cell(snake, 0), cell_at(25, 7)));
}

TEST(a_turn_on_ice_waits_for_the_far_side) {
    visit("Skating Pond");
    place(snake, cell_at(13, 8), DIR_RIGHT, 4);
    play_hold(BUTTON_UP, 0, 1);
    while (snake->heading == DIR_RIGHT)
        play_idle(1);
    assert_true(cell_equal(snake_cell(snake, 0), cell_at(24, 7)));
}

TEST(a_mole_is_fatal_unless_the_snake_dashes) {
    for (int dashes = 0; dashes < 2; dashes++) {
        visit("Molehill Meadow");
        dash_at_a_mole(dashes ? BUTTON_FIRE : 0);
        assert_int_equal(snake->crashed, !dashes);
        assert_int_equal(game->score, 100 * dashes);
    }
}

TEST(the_magpie_takes_fruit_that_is_not_snatched_first) {
    for (int snatched = 0; snatched < 2; snatched++) {
        visit("Pear Rows");
        garden->thief = (Thief){cell_at(8, 19), THIEF_DIVE_TICKS - 2};
        garden->items[19][8] = ITEM_FRUIT;
        if (snatched)
            eat(ITEM_FRUIT);
        play_idle(2);
        assert_int_equal(garden->items[19][8], ITEM_NONE);
        assert_int_equal(game->score, 120 * snatched);
        assert_int_equal(garden->thief.laden, !snatched);
    }
}

TEST(a_jet_bubbles_before_it_plays_and_then_rests) {
    visit("Fountain Court");
    play_idle(JET_WARNING_TICKS - 1);
    assert_false(snake_is_taken(game, find(TILE_JET)));
    play_idle(1);
    assert_true(snake_is_taken(game, find(TILE_JET)) && !snake_is_taken(game, find(TILE_LATE_JET)));
    play_idle(3 * TICKS_PER_SECOND);
    assert_true(!snake_is_taken(game, find(TILE_JET)) && snake_is_taken(game, find(TILE_LATE_JET)));
}

TEST(talons_kill_a_head_and_cut_a_body) {
    for (int8_t x = 12; x <= 20; x += 8) {
        visit("Heron's Pool");
        place(snake, cell_at(20, 17), DIR_RIGHT, 12);
        garden->hunter = (Hunter){HUNTER_STRIKING, .area = {x, 16, 3, 3}, .way = DIR_COUNT};
        play_idle(1);
        assert_int_equal(snake->crashed, x == 20);
        assert_int_equal(snake->length, x == 20 ? 12 : 7);
    }
}

TEST(three_bites_beat_the_crow) {
    visit("Crow's Field");
    play_hold(BUTTON_RIGHT, 0, 1);
    for (int bite = 0; bite < 3; bite++) {
        assert_false(snake_exit_is_open(game));
        garden->hunter.phase = HUNTER_RESTING;
        garden->hunter.ticks = HUNTER_LAND_TICKS;
        garden->hunter.area = (SnakeBlock){4, 16, 3, 3};
        play_idle(1);
    }
    assert_true(snake_exit_is_open(game));
    assert_int_equal(game->score, 500 + 1000 + 1500);
}

TEST(a_crashed_adder_costs_no_life_and_is_food) {
    visit("Adder's Den");
    place(&game->runners[SNAKE_ADDER], cell_at(GARDEN_COLUMNS - 1, 17), DIR_RIGHT, 4);
    play_idle(10 + SNAKE_BURST_TICKS);
    assert_int_equal(game->lives, 3);
    assert_int_equal(garden->items[17][GARDEN_COLUMNS - 2], ITEM_MORSEL);
}

TEST(in_the_feast_a_crash_feeds_the_rival_and_length_pays_at_the_whistle) {
    start_with((Setup){1, 2, SNAKE_FEAST, DIFFICULTY_NORMAL});
    play_idle(ROUND_COUNT_TICKS);
    memset(garden->items, 0, sizeof garden->items);
    place(&game->runners[1], cell_at(20, 0), DIR_RIGHT, 12);
    place(snake, cell_at(18, 1), DIR_UP, 4);
    play_idle(9 + SNAKE_BURST_TICKS);
    assert_int_equal(game->scores[1], 150);
    assert_int_equal(garden->items[2][18], ITEM_MORSEL);
    assert_true(snake_is_alive(snake));
    game->round.ticks = ROUND_COUNT_TICKS + game->round.play_ticks - 1;
    play_idle(1);
    assert_int_equal(game->scores[1], 150 + 12 * 20);
    play_idle(ROUND_BOARD_TICKS);
    assert_true(game->stage == 1 && played.status.ready);
}

TEST(the_bot_finishes_the_tour_on_hard) {
    play_with_bots(&snake_game, (Setup){1, 1, SNAKE_TOUR, DIFFICULTY_HARD}, BOT_HARD, 50000);
    assert_true(played.status.over && played.status.won);
}

TEST(a_newcomer_lasts_two_minutes_of_the_tour_on_easy) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        play_with_bots(&snake_game, (Setup){seed, 1, SNAKE_TOUR, DIFFICULTY_EASY}, BOT_CLUMSY,
                       7200);
        assert_false(played.status.over);
    }
}

static void assert_medal(const char *name, bool won) {
    const Challenge *challenge = snake_game.challenges;
    while (strcmp(challenge->name, name) != 0)
        challenge++;
    assert_int_equal(challenge_is_met(challenge, &setup, &played.status), won);
}

TEST(medals_for_eating_and_bowling_come_with_the_last_one) {
    visit("Molehill Meadow");
    for (int bites = 1; bites <= 20; bites++) {
        eat(ITEM_FRUIT);
        assert_medal("fruit-10", bites >= 10);
        assert_medal("chain-20", bites == 20);
    }
    for (int moles = 1; moles <= 5; moles++) {
        dash_at_a_mole(BUTTON_FIRE);
        assert_medal("moles-5", moles == 5);
    }
}

TEST(medals_for_gardens_come_with_the_last_one_and_a_crash_starts_the_count_again) {
    start_garden(1, 1, DIFFICULTY_HARD);
    for (int left = 1; left <= SNAKE_GARDEN_COUNT; left++) {
        play_past_ready();
        if (left == 2)
            crash(snake);
        if (left > 3)
            garden->berries_left = 0;
        take_exit();
        assert_medal("gardens-4", left >= 4);
        assert_medal("harvests-10", left >= 13);
        assert_medal("unhurt-12", left >= 14);
        assert_medal("tour", left == SNAKE_GARDEN_COUNT);
    }
}

TEST(the_medal_for_length_needs_120) {
    start_with((Setup){1, 1, SNAKE_WALLED, DIFFICULTY_NORMAL});
    match_set_bot(&played, 0, BOT_HARD, 1);
    while (snake->length < 120 && !played.status.over) {
        assert_medal("length-120", false);
        play_idle(1);
    }
    assert_medal("length-120", true);
}

TEST(medals_for_matches_need_a_win_over_three_bots) {
    for (int seats = 3; seats <= SEATS; seats++) {
        for (int winner = 0; winner < 2; winner++) {
            start_with((Setup){1, 1, SNAKE_FEAST, DIFFICULTY_NORMAL, .seats = seats});
            game->stage = SNAKE_COURSE_COUNT - 1;
            game->scores[winner] = 1;
            game->round.play_ticks = 0;
            play_idle(ROUND_COUNT_TICKS + ROUND_BOARD_TICKS);
            assert_true(played.status.over);
            assert_medal("feast-3", seats == SEATS && winner == 0);

            start_with((Setup){1, 1, SNAKE_DUEL, DIFFICULTY_NORMAL, .seats = seats});
            while (!played.status.over) {
                play_past_ready();
                for (int seat = 0; seat < seats; seat++)
                    if (seat != winner)
                        place(&game->runners[seat], cell_at(5 + seat, 0), DIR_UP, 1);
                play_idle(1 + SNAKE_ENDING_TICKS);
            }
            assert_medal("duel-3", seats == SEATS && winner == 0);
        }
    }
}
