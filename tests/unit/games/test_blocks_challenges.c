/* Stackwell: each challenge is just missed, and then won. */
#include <string.h>

#include "games/blocks/puzzles.h"
#include "tests/support/blocks.h"

static Blocks *game;
static Setup setup;

static void begin(void) {
    game = play_start(&blocks_game, setup);
    play_past_ready();
}

static void start(int32_t mode, Difficulty difficulty) {
    setup = blocks_test_setup(mode, difficulty, 1);
    begin();
}

static bool met(const char *name) {
    const Challenge *challenge = blocks_game.challenges;
    while (strcmp(challenge->name, name) != 0)
        challenge++;
    return challenge_is_met(challenge, &setup, &played.status);
}

static void clear_often(int32_t lines, int times) {
    for (int i = 0; i < times; i++)
        blocks_test_clear(game, 0, lines);
}

TEST(ground_floor_takes_ten_lines) {
    start(BLOCKS_MARATHON, DIFFICULTY_EASY);
    clear_often(3, 3);
    assert_false(met("ground-floor"));
    clear_often(1, 1);
    assert_true(met("ground-floor"));
}

TEST(four_square_takes_a_quad) {
    start(BLOCKS_MARATHON, DIFFICULTY_EASY);
    clear_often(3, 1);
    assert_false(met("four-square"));
    clear_often(4, 1);
    assert_true(met("four-square"));
}

TEST(draughtsman_takes_twelve_puzzles_over_any_number_of_runs) {
    setup = blocks_test_setup(BLOCKS_PUZZLE, DIFFICULTY_EASY, 1);
    setup.progress = &(StarRecord){{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}};
    play_with_bots(&blocks_game, setup, BOT_HARD, 100);
    assert_false(met("draughtsman"));
    play_idle(10 * TICKS_PER_SECOND);
    assert_true(met("draughtsman"));
}

TEST(staircase_takes_five_clears_with_no_piece_between) {
    start(BLOCKS_MARATHON, DIFFICULTY_EASY);
    clear_often(1, 4);
    clear_often(0, 1);
    clear_often(1, 4);
    assert_false(met("staircase"));
    clear_often(1, 1);
    assert_true(met("staircase"));
}

TEST(turnkey_takes_a_spin_and_not_just_two_lines) {
    start(BLOCKS_MARATHON, DIFFICULTY_EASY);
    clear_often(2, 1);
    assert_false(met("turnkey"));
    blocks_test_spin_double(game);
    assert_true(met("turnkey"));
}

TEST(weightless_takes_ten_banked_rows) {
    for (int32_t rows = 9; rows <= 10; rows++) {
        start(BLOCKS_ULTRA, DIFFICULTY_EASY);
        clear_often(4, 3);
        for (int32_t y = 0; y < rows; y++)
            blocks_fill_row(&game->players[0].well, y, BLOCKS_BANKED_ROW, PIECE_BANKED);
        play_idle(ULTRA_ZERO_G_TICKS);
        play_tap(BUTTON_UP);
        assert_int_equal(met("weightless"), rows == 10);
    }
}

TEST(last_one_standing_takes_three_rivals) {
    for (int32_t seats = 3; seats <= SEATS; seats++) {
        setup = blocks_test_setup(BLOCKS_VERSUS, DIFFICULTY_NORMAL, 1);
        setup.players = seats;
        for (begin(); !played.status.over; play_past_ready()) {
            for (int32_t seat = 1; seat < seats; seat++)
                blocks_test_top_out(game, seat);
            play_idle(BLOCKS_ENDING_TICKS);
        }
        assert_int_equal(met("last-one-standing"), seats == SEATS);
    }
}

TEST(pile_driver_takes_three_minutes_or_less) {
    for (int32_t late = 0; late <= 1; late++) {
        start(BLOCKS_DIG, DIFFICULTY_NORMAL);
        game->stage = DIG_STRATA - 1;
        game->dig.rows_to_come = 0;
        game->play_ticks = 180 * TICKS_PER_SECOND - 1 + late;
        blocks_test_fill(&game->players[0].well, ".#########");
        blocks_test_place(&game->players[0].well, (Piece){PIECE_I, 1, -2, 0});
        play_tap(BUTTON_UP);
        assert_true(played.status.won);
        assert_int_equal(met("pile-driver"), !late);
    }
}

TEST(express_lift_takes_75_seconds_or_less) {
    for (int32_t late = 0; late <= 1; late++) {
        start(BLOCKS_SPRINT, DIFFICULTY_EASY);
        clear_often(4, 9);
        game->play_ticks = 75 * TICKS_PER_SECOND - 1 + late;
        clear_often(4, 1);
        assert_int_equal(met("express-lift"), !late);
    }
}

TEST(space_elevator_takes_the_eightieth_line_on_hard) {
    start(BLOCKS_MARATHON, DIFFICULTY_HARD);
    clear_often(4, 19);
    clear_often(3, 1);
    assert_false(met("space-elevator"));
    clear_often(1, 1);
    assert_true(met("space-elevator"));
}
