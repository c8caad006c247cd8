/* Stackwell: the puzzles, each of which is played to its solution with a pad. */
#include <string.h>

#include "games/blocks/puzzles.h"
#include "tests/support/blocks.h"

static Blocks *game;
static Well *well;

static void open_puzzle(int32_t index, Difficulty difficulty) {
    Setup setup = blocks_test_setup(BLOCKS_PUZZLE, difficulty, 1);
    setup.checkpoint = &(Checkpoint){.version = 1, .stage = index + 1};
    game = play_start(&blocks_game, setup);
    well = &game->players[0].well;
    play_past_ready();
}

static void play_solution(void) {
    match_set_bot(&played, 0, BOT_HARD, 1);
    for (int tick = 0; game->ending_ticks == 0; tick++) {
        assert_true(tick < 30 * TICKS_PER_SECOND);
        play_idle(1);
    }
    played.is_bot[0] = false;
}

static void fail_once(void) {
    while (game->ending_ticks == 0)
        play_tap(BUTTON_UP);
    play_idle(game->ending_ticks);
}

TEST(every_puzzle_is_solved_at_the_first_try_with_and_without_gravity) {
    for (int32_t i = 0; i < 2 * PUZZLES; i++) {
        const Puzzle *puzzle = &BLOCKS_PUZZLES[i / 2];
        assert_int_equal(strlen(puzzle->picture) % BLOCKS_COLUMNS, 0);
        assert_between(strlen(puzzle->pieces), 1, PUZZLE_MOST_PIECES);
        open_puzzle(i / 2, i % 2 ? DIFFICULTY_HARD : DIFFICULTY_NORMAL);
        play_solution();
        assert_int_equal(game->puzzling.stars_won, 3);
        assert_int_equal(game->puzzling.placed_count, strlen(puzzle->pieces));
    }
}

TEST(no_puzzle_is_solved_by_only_dropping_its_pieces) {
    for (int32_t i = 0; i < PUZZLES; i++) {
        open_puzzle(i, DIFFICULTY_NORMAL);
        Stack before = well->stack;
        fail_once();
        assert_true(game->stage == i && game->puzzling.slips == 1 && played.status.score[0] == 0);
        assert_memory_equal(&well->stack, &before, sizeof before);
    }
}

TEST(a_piece_waits_except_on_hard) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        open_puzzle(1, difficulty);
        play_hold(BUTTON_DOWN, 0, 5 * TICKS_PER_SECOND);
        assert_int_equal(game->players[0].pieces > 0, difficulty == DIFFICULTY_HARD);
    }
}

TEST(hold_takes_a_piece_back_for_a_star_and_then_opens_the_map) {
    open_puzzle(3, DIFFICULTY_NORMAL);
    Well before = *well;
    play_tap(BUTTON_UP);
    play_tap(BUTTON_EXTRA);
    assert_memory_equal(well->tiles, before.tiles, sizeof before.tiles);
    assert_int_equal(well->falling.piece.kind, before.falling.piece.kind);
    assert_int_equal(blocks_puzzle_stars(game), 2);
    play_tap(BUTTON_EXTRA);
    assert_true(game->puzzling.on_map && game->puzzling.map.cursor == 3);
}

TEST(a_visit_to_the_map_does_not_win_back_a_star) {
    open_puzzle(3, DIFFICULTY_NORMAL);
    fail_once();
    play_tap(BUTTON_EXTRA);
    play_idle(TICKS_PER_SECOND);
    play_tap(BUTTON_FIRE);
    assert_true(!game->puzzling.on_map && blocks_puzzle_stars(game) == 2);
}

static void pick_on_map(Buttons way) {
    play_tap(BUTTON_EXTRA);
    play_idle(TICKS_PER_SECOND);
    play_tap(way);
    play_tap(BUTTON_FIRE);
    play_past_ready();
}

static void continue_run(void) {
    Checkpoint saved = *played.status.checkpoint;
    Setup setup = blocks_test_setup(BLOCKS_PUZZLE, DIFFICULTY_NORMAL, 1);
    setup.checkpoint = &saved;
    assert_true(blocks_accepts(&saved, &setup));
    game = play_start(&blocks_game, setup);
    play_past_ready();
}

TEST(a_visit_to_another_puzzle_does_not_win_back_a_star) {
    open_puzzle(1, DIFFICULTY_NORMAL);
    fail_once();
    pick_on_map(BUTTON_LEFT);
    assert_true(game->stage == 0 && blocks_puzzle_stars(game) == 3);
    pick_on_map(BUTTON_RIGHT);
    assert_true(game->stage == 1 && blocks_puzzle_stars(game) == 2);
}

TEST(continuing_does_not_win_back_a_star_or_lose_the_hint) {
    for (int32_t index = 1; index < PUZZLES; index += 7) {
        open_puzzle(index, DIFFICULTY_NORMAL);
        for (int slips = 0; slips < 8; slips++)
            fail_once();
        continue_run();
        assert_true(blocks_puzzle_stars(game) == 1 && blocks_puzzle_gives_hints(game));
    }
}

TEST(a_solved_puzzle_can_be_tried_afresh) {
    open_puzzle(1, DIFFICULTY_NORMAL);
    fail_once();
    play_solution();
    play_idle(BLOCKS_ENDING_TICKS + READY_TICKS);
    pick_on_map(BUTTON_LEFT);
    assert_true(game->stage == 1 && blocks_puzzle_stars(game) == 3);
}

TEST(on_the_map_alt_goes_back_a_world_and_down_goes_on) {
    open_puzzle(PUZZLES_IN_A_WORLD + 2, DIFFICULTY_NORMAL);
    play_tap(BUTTON_EXTRA);
    play_idle(TICKS_PER_SECOND);
    play_tap(BUTTON_ALT);
    assert_true(game->puzzling.on_map && game->puzzling.map.cursor == 0);
    play_tap(BUTTON_DOWN);
    assert_int_equal(game->puzzling.map.cursor, PUZZLES_IN_A_WORLD);
}

TEST(hints_come_after_two_slips_on_easy_five_on_normal_and_never_on_hard) {
    static const int SLIPS[DIFFICULTY_COUNT] = {2, 5, 9};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int slips = 0;
        for (open_puzzle(0, difficulty); slips < 9 && !blocks_puzzle_gives_hints(game); slips++)
            fail_once();
        assert_int_equal(slips, SLIPS[difficulty]);
    }
}

TEST(stars_are_saved_and_a_puzzle_scores_once_in_a_run) {
    open_puzzle(0, DIFFICULTY_NORMAL);
    play_solution();
    uint32_t score = played.status.score[0];
    assert_between(score, 1500, 2100);
    assert_int_equal(stars_of(played.status.progress, 0), 3);
    play_idle(BLOCKS_ENDING_TICKS + READY_TICKS);
    play_tap(BUTTON_EXTRA);
    play_tap(BUTTON_LEFT);
    play_solution();
    assert_true(game->stage == 0 && played.status.score[0] == score);
}

TEST(the_map_opens_on_the_first_unsolved_puzzle_and_the_drop_key_starts_it) {
    Setup setup = blocks_test_setup(BLOCKS_PUZZLE, DIFFICULTY_NORMAL, 1);
    setup.progress = &(StarRecord){{3, 1, 0, 2}};
    game = play_start(&blocks_game, setup);
    assert_true(game->puzzling.map.cursor == 2 && game->puzzling.map.open == 6);
    play_idle(TICKS_PER_SECOND);
    play_tap(BUTTON_UP);
    assert_true(!game->puzzling.on_map && game->stage == 2);
}

TEST(the_last_puzzle_ends_the_run) {
    open_puzzle(PUZZLES - 1, DIFFICULTY_NORMAL);
    play_solution();
    play_idle(20 * TICKS_PER_SECOND);
    assert_true(played.status.over && played.status.won);
}
