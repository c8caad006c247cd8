/* Stackwell: clears, points, the modes and the bot. */
#include "tests/support/blocks.h"

static Blocks *game;
static Well *well, *rival;

static void start(int32_t mode) {
    game = blocks_test_start(mode, DIFFICULTY_EASY);
    well = &game->players[0].well;
    rival = &game->players[1].well;
}

/* Turns a T and locks it, and returns the points. */
static int32_t spin(const char *picture, Piece from, Buttons turn) {
    uint32_t before = game->players[0].score;
    blocks_test_fill(well, picture);
    blocks_test_place(well, from);
    play_tap(turn);
    play_tap(BUTTON_UP);
    play_idle(BLOCKS_DISSOLVE_TICKS);
    return (int32_t)(game->players[0].score - before);
}

static const char DOUBLE_SLOT[] = "####......"
                                  "###...####"
                                  "####.#####";

static int32_t points_for_clear(int32_t lines) {
    uint32_t before = game->players[0].score;
    blocks_test_clear(game, 0, lines);
    return (int32_t)(game->players[0].score - before);
}

static void lose_round(int32_t player) {
    for (int drop = 0; game->ending_ticks == 0; drop++)
        play_hold(!player && drop % 2 ? BUTTON_UP : 0, player && drop % 2 ? BUTTON_UP : 0, 1);
    play_idle(BLOCKS_ENDING_TICKS + BLOCKS_READY_TICKS);
}

TEST(two_full_rows_with_a_broken_one_between_both_clear_after_18_ticks) {
    start(BLOCKS_MARATHON);
    blocks_test_fill(well, ".#########"
                           ".####.####"
                           ".#########");
    blocks_test_place(well, (Piece){PIECE_I, 1, -2, 0});
    play_hold(BUTTON_UP, 0, 18);
    assert_int_equal(blocks_height(&well->stack), 4);
    play_idle(1);
    assert_memory_equal(well->stack.rows, ((uint16_t[]){0x3df, 1, 0}), 6);
    assert_int_equal(well->tiles[0][0], PIECE_I);
    assert_int_equal(well->tiles[1][0], PIECE_I);
    assert_int_equal(well->lines, 2);
    assert_true(well->show.effects.particle_count > 0);
}

TEST(lines_score_100_300_500_and_800_times_the_level) {
    static const int32_t POINTS[] = {0, 100, 300, 500, 800};
    for (int lines = 1; lines <= 4; lines++) {
        game = blocks_test_start(BLOCKS_MARATHON, DIFFICULTY_NORMAL);
        assert_int_equal(points_for_clear(lines), 4 * POINTS[lines]);
        assert_int_equal(cued(&BLOCKS_SOUNDS.lines)->count, 1);
    }
}

TEST(spins_and_emptied_wells_have_their_own_points) {
    static const int32_t EMPTIED[] = {0, 900, 1500, 2300, 2800};
    for (int lines = 0; lines <= 3; lines++)
        assert_int_equal(blocks_clear_points((Clear){lines, SPIN_FULL}, 2), 800 * (lines + 1));
    for (int lines = 0; lines <= 2; lines++)
        assert_int_equal(blocks_clear_points((Clear){lines, SPIN_MINI}, 1), 100 << lines);
    for (int lines = 1; lines <= 4; lines++)
        assert_int_equal(blocks_clear_points((Clear){lines, .emptied = true}, 1), EMPTIED[lines]);
    start(BLOCKS_MARATHON);
    assert_int_equal(spin("###....###", (Piece){PIECE_I, 0, 3, -2}, 0), 900);
    assert_true(well->callout.emptied);
}

TEST(a_t_that_turns_into_three_corners_is_a_spin) {
    start(BLOCKS_MARATHON);
    assert_int_equal(spin(DOUBLE_SLOT, (Piece){PIECE_T, 1, 3, 0}, BUTTON_FIRE), 1200);
    assert_int_equal(well->callout.spin, SPIN_FULL);
    assert_true(well->callout_ticks > 0);
}

TEST(a_t_that_did_not_turn_last_or_has_two_corners_is_no_spin) {
    start(BLOCKS_MARATHON);
    assert_int_equal(spin(DOUBLE_SLOT, (Piece){PIECE_T, 0, 3, 5}, BUTTON_FIRE), 100 + 2 * 5);
    start(BLOCKS_MARATHON);
    assert_int_equal(spin("#........."
                          "###...####"
                          "####.#####",
                          (Piece){PIECE_T, 1, 3, 0}, BUTTON_FIRE),
                     300);
}

TEST(a_spin_with_an_open_cell_beside_its_point_is_a_mini) {
    start(BLOCKS_MARATHON);
    assert_int_equal(spin(".#########", (Piece){PIECE_T, 0, 0, 0}, BUTTON_FIRE), 200);
    assert_int_equal(well->callout.spin, SPIN_MINI);
    blocks_test_fill(well, ".#########");
    assert_int_equal(blocks_spin(&well->stack, (Piece){PIECE_T, 1, -1, 0}, BLOCKS_LAST_KICK),
                     SPIN_FULL);
}

TEST(a_t_spin_triple_works_from_both_sides) {
    start(BLOCKS_MARATHON);
    assert_int_equal(spin("##........"
                          "#........."
                          "#.########"
                          "#..#######"
                          "#.########",
                          (Piece){PIECE_T, 0, 1, 2}, BUTTON_FIRE),
                     1600);
    start(BLOCKS_MARATHON);
    assert_int_equal(spin("........##"
                          ".........#"
                          "########.#"
                          "#######..#"
                          "########.#",
                          (Piece){PIECE_T, 0, 6, 2}, BUTTON_ALT),
                     1600);
}

TEST(each_earlier_clear_in_an_unbroken_run_adds_50) {
    start(BLOCKS_MARATHON);
    for (int earlier = 0; earlier < 3; earlier++)
        assert_int_equal(points_for_clear(1), 100 + 50 * earlier);
    points_for_clear(0);
    assert_int_equal(points_for_clear(1), 100);
}

TEST(hard_clears_back_to_back_score_half_as_much_again) {
    start(BLOCKS_MARATHON);
    points_for_clear(4);
    points_for_clear(0);
    assert_int_equal(spin(DOUBLE_SLOT, (Piece){PIECE_T, 1, 3, 0}, BUTTON_FIRE), 1800);
    points_for_clear(1);
    points_for_clear(0);
    assert_int_equal(points_for_clear(4), 800);
}

TEST(ten_lines_make_a_level_and_level_15_ends_a_marathon) {
    start(BLOCKS_MARATHON);
    for (int lines = 0; lines < 150; lines += 2) {
        assert_int_equal(well->level, 1 + lines / 10);
        blocks_test_clear(game, 0, 2);
    }
    play_idle(BLOCKS_ENDING_TICKS);
    assert_true(game->finale && game->place == PLACE_ORBIT);
    play_idle(20 * TICKS_PER_SECOND);
    assert_true(played.status.over && played.status.won);
}

TEST(an_endless_marathon_goes_on_with_a_shrinking_lock_delay) {
    Setup setup = blocks_test_setup(BLOCKS_MARATHON, DIFFICULTY_HARD, 1);
    setup.choices[BLOCKS_OPTION_ENDING] = 1;
    game = play_start(&blocks_game, setup);
    play_past_ready();
    for (int quad = 0; quad < 25; quad++)
        blocks_test_clear(game, 0, 4);
    assert_int_equal(game->ending_ticks, 0);
    assert_int_equal(blocks_lock_delay(game, &game->players[0].well), 27);
}

TEST(a_sprint_is_ranked_by_its_time_once_40_lines_are_done) {
    start(BLOCKS_SPRINT);
    for (int quad = 0; quad < 10; quad++) {
        assert_false(played.status.ranked[0]);
        blocks_test_clear(game, 0, 4);
    }
    play_idle(BLOCKS_ENDING_TICKS);
    assert_true(played.status.over && played.status.ranked[0]);
    assert_int_equal(played.status.score[0], 9 * (1 + BLOCKS_DISSOLVE_TICKS) + 1);
}

TEST(rivals_get_the_same_pieces_whatever_they_send) {
    start(BLOCKS_VERSUS);
    PieceKind dealt[20];
    for (int i = 0; i < COUNT_OF(dealt); i++) {
        dealt[i] = well->falling.piece.kind;
        blocks_test_clear(game, 0, 2);
    }
    assert_int_equal(rival->falling.piece.kind, dealt[0]);
    for (int i = 1; i < COUNT_OF(dealt); i++)
        assert_int_equal(blocks_deal(rival), dealt[i]);
    assert_int_equal(blocks_waiting_rows(rival), COUNT_OF(dealt));
}

TEST(clears_send_rows_by_their_kind) {
    static const int32_t SENT[] = {0, 0, 1, 2, 4};
    for (int lines = 1; lines <= 4; lines++) {
        start(BLOCKS_VERSUS);
        blocks_test_clear(game, 1, lines);
        assert_int_equal(blocks_waiting_rows(well), SENT[lines]);
    }
    for (int lines = 0; lines <= 3; lines++)
        assert_int_equal(blocks_clear_attack((Clear){lines, SPIN_FULL}), 2 * lines);
    assert_int_equal(blocks_clear_attack((Clear){4, .back_to_back = true}), 5);
    assert_int_equal(blocks_clear_attack((Clear){2, .emptied = true}), 10);
}

TEST(clears_cancel_waiting_rows_first) {
    start(BLOCKS_VERSUS);
    blocks_queue_attack(well, (Attack){2, 0});
    blocks_queue_attack(well, (Attack){1, 5});
    blocks_test_clear(game, 0, 2);
    assert_int_equal(blocks_waiting_rows(well), 2);
    blocks_test_clear(game, 0, 4);
    assert_int_equal(blocks_waiting_rows(well), 0);
    assert_int_equal(blocks_waiting_rows(rival), 2);
}

TEST(waiting_rows_rise_at_a_lock_that_clears_nothing_with_a_gap_for_each_attack) {
    start(BLOCKS_VERSUS);
    blocks_queue_attack(well, (Attack){2, 0});
    blocks_queue_attack(well, (Attack){1, 9});
    blocks_test_clear(game, 0, 1);
    assert_int_equal(blocks_waiting_rows(well), 3);
    blocks_test_clear(game, 0, 0);
    assert_memory_equal(well->stack.rows, ((uint16_t[]){0x1ff, 0x3fe, 0x3fe, 3}), 8);
    assert_int_equal(blocks_waiting_rows(well), 0);
}

TEST(more_rubble_than_the_well_holds_tops_it_out) {
    start(BLOCKS_VERSUS);
    blocks_queue_attack(well, (Attack){100, 3});
    play_tap(BUTTON_UP);
    assert_int_equal(game->players[1].rounds_won, 1);
}

TEST(the_first_to_two_rounds_wins) {
    start(BLOCKS_VERSUS);
    lose_round(0);
    lose_round(1);
    assert_false(played.status.over);
    assert_int_equal(blocks_height(&rival->stack), 0);
    lose_round(0);
    assert_true(played.status.over);
    assert_string_equal(played.status.result, "Sun wins");
}

TEST(a_game_ends_even_if_nothing_is_pressed) {
    for (int mode = BLOCKS_MARATHON; mode <= BLOCKS_VERSUS; mode++) {
        start(mode);
        play_idle(6 * 60 * TICKS_PER_SECOND);
        assert_true(played.status.over);
        assert_false(played.status.won);
    }
    assert_string_equal(played.status.result, "A draw");
}

TEST(the_bot_presses_a_button_every_16_8_or_4_ticks) {
    for (BotSkill skill = BOT_EASY; skill <= BOT_HARD; skill++) {
        start(BLOCKS_MARATHON);
        match_set_bot(&played, 0, skill, 1);
        int last_press = -100, shortest_gap = 100;
        for (int tick = 0; tick < 600; tick++) {
            play_idle(1);
            if (played.pads[0].pressed) {
                shortest_gap = int_min(shortest_gap, tick - last_press);
                last_press = tick;
            }
        }
        assert_int_equal(shortest_gap, 16 >> skill);
    }
}

TEST(the_bot_finishes_a_marathon_and_a_sprint_at_every_difficulty) {
    for (int i = 0; i < 2 * DIFFICULTY_COUNT; i++) {
        play_with_bots(&blocks_game, blocks_test_setup(i % 2, i / 2, (uint64_t)i), BOT_HARD, 60000);
        assert_true(played.status.won);
    }
}

TEST(a_newcomer_lasts_two_minutes_on_easy_and_less_at_each_harder_setting) {
    uint32_t ticks[DIFFICULTY_COUNT] = {0};
    for (int i = 0; i < 6 * DIFFICULTY_COUNT; i++) {
        Difficulty difficulty = i % DIFFICULTY_COUNT;
        play_with_bots(&blocks_game, blocks_test_setup(BLOCKS_MARATHON, difficulty, (uint64_t)i),
                       BOT_CLUMSY, 100000);
        assert_true(played.status.over);
        assert_true(difficulty != DIFFICULTY_EASY || played.ticks > 120 * TICKS_PER_SECOND);
        ticks[difficulty] += played.ticks;
    }
    assert_true(ticks[DIFFICULTY_EASY] > ticks[DIFFICULTY_NORMAL]);
    assert_true(ticks[DIFFICULTY_NORMAL] > ticks[DIFFICULTY_HARD]);
}

TEST(a_middling_player_beats_the_easy_computer_and_loses_to_the_hard_one) {
    int wins[DIFFICULTY_COUNT] = {0};
    for (int i = 0; i < 6; i++) {
        Difficulty difficulty = i % 2 ? DIFFICULTY_HARD : DIFFICULTY_EASY;
        play_with_bots(&blocks_game, blocks_test_setup(BLOCKS_VERSUS, difficulty, (uint64_t)i),
                       BOT_NORMAL, 100000);
        assert_true(played.status.over);
        wins[difficulty] += played.status.won;
    }
    assert_int_equal(wins[DIFFICULTY_EASY], 3);
    assert_int_equal(wins[DIFFICULTY_HARD], 0);
}
