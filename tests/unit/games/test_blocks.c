/* Stackwell: how pieces are dealt, move, turn and lock. */
#include "tests/support/blocks.h"

static Blocks *game;
static Well *well;
static Piece *piece;

static void start(Difficulty difficulty) {
    game = blocks_test_start(BLOCKS_MARATHON, difficulty);
    well = &game->players[0].well;
    piece = &well->falling.piece;
}

/* Fills one column from the floor. */
static void build_tower(int x, int height) {
    for (int y = 0; y < height; y++)
        well->stack.rows[y] |= (uint16_t)(1 << x);
}

static int ticks_until_lock(void) {
    int ticks = 0;
    for (int32_t locked = well->locked; well->locked == locked; ticks++)
        play_idle(1);
    return ticks;
}

TEST(pieces_appear_flat_and_centred_in_rows_21_and_22) {
    static const uint16_t ROWS[][2] = {
        [PIECE_I] = {0x78, 0},    [PIECE_O] = {0x30, 0x30}, [PIECE_T] = {0x38, 0x10},
        [PIECE_S] = {0x18, 0x30}, [PIECE_Z] = {0x30, 0x18}, [PIECE_J] = {0x38, 0x08},
        [PIECE_L] = {0x38, 0x20}};
    for (PieceKind kind = PIECE_I; kind <= PIECE_L; kind++) {
        Stack stack = {0};
        blocks_stamp(&stack, blocks_new_piece(kind));
        assert_memory_equal(&stack.rows[20], ROWS[kind], sizeof ROWS[kind]);
    }
}

TEST(a_new_piece_drops_one_row_if_it_can) {
    start(DIFFICULTY_EASY);
    assert_int_equal(piece->y, blocks_new_piece(piece->kind).y - 1);
    build_tower(4, 20);
    blocks_spawn(well, PIECE_T);
    assert_int_equal(piece->y, blocks_new_piece(PIECE_T).y);
    assert_false(well->topped_out);
}

TEST(a_piece_that_appears_overlapping_ends_the_game) {
    start(DIFFICULTY_EASY);
    build_tower(4, 21);
    blocks_test_place(well, (Piece){PIECE_O, 0, -1, 5});
    play_tap(BUTTON_UP);
    play_idle(BLOCKS_ENDING_TICKS);
    assert_true(played.status.over);
    assert_false(played.status.won);
    assert_int_equal(cued(&BLOCKS_SOUNDS.overflow)->count, 1);
}

TEST(only_a_piece_that_locks_wholly_above_row_20_ends_the_game) {
    for (int height = 19; height <= 20; height++) {
        start(DIFFICULTY_EASY);
        build_tower(0, height);
        blocks_test_place(well, (Piece){PIECE_O, 0, -1, 22});
        play_tap(BUTTON_UP);
        assert_int_equal(well->topped_out, height == 20);
        assert_int_equal(cued(&BLOCKS_SOUNDS.warning)->count, 0);
    }
}

TEST(a_stack_that_passes_row_16_warns) {
    start(DIFFICULTY_EASY);
    build_tower(0, 15);
    blocks_test_place(well, (Piece){PIECE_O, 0, -1, 18});
    play_tap(BUTTON_UP);
    assert_int_equal(cued(&BLOCKS_SOUNDS.warning)->count, 1);
}

TEST(every_bag_has_all_seven_and_no_kind_is_missed_for_over_12_pieces) {
    start(DIFFICULTY_EASY);
    blocks_well_start(well, 7, 1);
    int last_seen[PIECE_KINDS + 1] = {0}, longest = 0, bag = 0;
    for (int i = 0; i < 7000; i++) {
        PieceKind previewed = well->next[BLOCKS_PREVIEWS - 1], kind = blocks_deal(well);
        assert_int_equal(well->next[BLOCKS_PREVIEWS - 2], previewed);
        longest = int_max(longest, i - last_seen[kind] - 1);
        last_seen[kind] = i;
        bag = (i % 7 ? bag : 0) | 1 << kind;
        assert_true(i % 7 < 6 || bag == 0xfe);
    }
    assert_int_equal(longest, 12);
}

TEST(hold_swaps_once_a_piece_and_returns_it_unturned_at_the_top) {
    start(DIFFICULTY_EASY);
    blocks_test_place(well, (Piece){PIECE_L, 1, 0, 5});
    PieceKind next = well->next[0];
    play_tap(BUTTON_EXTRA);
    play_tap(BUTTON_EXTRA);
    assert_int_equal(piece->kind, next);
    assert_int_equal(well->held, PIECE_L);
    play_tap(BUTTON_UP);
    play_tap(BUTTON_EXTRA);
    assert_memory_equal(piece, &((Piece){PIECE_L, 0, 3, 18}), sizeof *piece);
    assert_int_equal(cued(&BLOCKS_SOUNDS.hold)->count, 2);
}

TEST(a_held_direction_shifts_at_once_after_10_and_then_every_2) {
    start(DIFFICULTY_EASY);
    blocks_test_place(well, (Piece){PIECE_O, 0, -1, 15});
    for (int tick = 0; tick < 20; tick++) {
        play_hold(BUTTON_RIGHT, 0, 1);
        assert_int_equal(piece->x, tick < 10 ? 0 : 1 + (tick - 10) / 2);
    }
}

TEST(the_shift_delay_and_repeat_are_options) {
    Setup setup = blocks_test_setup(BLOCKS_MARATHON, DIFFICULTY_EASY, 1);
    setup.choices[BLOCKS_OPTION_DAS] = 1;
    setup.choices[BLOCKS_OPTION_ARR] = 0;
    well = &((Blocks *)play_start(&blocks_game, setup))->players[0].well;
    play_past_ready();
    blocks_test_place(well, (Piece){PIECE_O, 0, -1, 15});
    play_hold(BUTTON_RIGHT, 0, 6);
    assert_int_equal(well->falling.piece.x, 0);
    play_hold(BUTTON_RIGHT, 0, 1);
    assert_int_equal(well->falling.piece.x, 7);
}

TEST(without_releases_a_tap_moves_one_cell_at_the_shortest_delay) {
    start(DIFFICULTY_EASY);
    game->das_ticks = 4;
    for (int tick = 0; tick < TAP_TICKS; tick++)
        play_pads(
            (Pad){.held = BUTTON_LEFT, .pressed = tick ? 0 : BUTTON_LEFT, .releases_unknown = true},
            (Pad){0});
    assert_int_equal(piece->x, 2);
}

TEST(the_newer_direction_wins_and_the_older_takes_over_again) {
    start(DIFFICULTY_EASY);
    blocks_test_place(well, (Piece){PIECE_O, 0, 3, 15});
    play_hold(BUTTON_LEFT, 0, 3);
    play_hold(BUTTON_LEFT | BUTTON_RIGHT, 0, 30);
    assert_int_equal(piece->x, 7);
    play_hold(BUTTON_LEFT, 0, 30);
    assert_int_equal(piece->x, -1);
}

TEST(the_shift_charge_carries_over_to_the_next_piece) {
    start(DIFFICULTY_EASY);
    play_hold(BUTTON_LEFT, 0, 20);
    play_hold(BUTTON_LEFT | BUTTON_UP, 0, 1);
    play_hold(BUTTON_LEFT, 0, 4);
    assert_int_equal(piece->x, 1);
}

TEST(gravity_follows_the_level) {
    static const int ROWS_IN_61_TICKS[DIFFICULTY_COUNT] = {1, 2, 7};
    static const int LEVELS[DIFFICULTY_COUNT] = {1, 4, 8};
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        start(difficulty);
        int32_t y = piece->y;
        play_idle(61);
        assert_int_equal(well->level, LEVELS[difficulty]);
        assert_int_equal(y - piece->y, ROWS_IN_61_TICKS[difficulty]);
    }
    assert_int_equal(blocks_gravity(15), 154742);
    assert_int_equal(blocks_gravity(40), FIXED(20));
}

TEST(a_soft_drop_is_20_times_as_fast_and_scores_1_a_cell) {
    start(DIFFICULTY_EASY);
    int32_t y = piece->y;
    play_hold(BUTTON_DOWN, 0, 31);
    assert_int_equal(y - piece->y, 10);
    assert_int_equal(played.status.score[0], 10);
}

TEST(holding_up_drops_one_piece_where_its_ghost_was_for_2_a_cell) {
    start(DIFFICULTY_EASY);
    Piece ghost = blocks_dropped(&well->stack, *piece);
    play_hold(BUTTON_UP, 0, 100);
    assert_int_equal(well->locked, 1);
    assert_memory_equal(&well->last_locked, &ghost, sizeof ghost);
    assert_int_equal(well->streak_rows, 19);
    assert_int_equal(played.status.score[0], 38);
}

TEST(neither_a_key_repeat_nor_a_straying_stick_drops_a_piece) {
    start(DIFFICULTY_EASY);
    play_pads((Pad){.held = BUTTON_UP, .pressed = BUTTON_UP, .releases_unknown = true}, (Pad){0});
    play_pads((Pad){BUTTON_UP, BUTTON_UP, BUTTON_UP, .axis = {FIXED_ONE, -FIXED_ONE / 2}},
              (Pad){0});
    assert_int_equal(well->locked, 0);
}

TEST(a_piece_locks_30_ticks_after_landing_or_45_on_easy) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        start(difficulty);
        blocks_test_place(well, (Piece){PIECE_O, 0, 3, -1});
        play_idle(1);
        assert_int_equal(ticks_until_lock(), difficulty == DIFFICULTY_EASY ? 45 : 30);
    }
}

TEST(a_move_restarts_the_lock_timer_15_times) {
    start(DIFFICULTY_NORMAL);
    blocks_test_place(well, (Piece){PIECE_O, 0, 3, -1});
    for (int move = 0; move < 16; move++) {
        play_idle(10);
        play_hold(move % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 0, 1);
    }
    assert_int_equal(well->locked, 0);
    assert_int_equal(ticks_until_lock(), 30 - 12);
}

TEST(a_new_lowest_row_restores_the_moves) {
    start(DIFFICULTY_HARD);
    blocks_test_fill(well, "#####.....");
    blocks_test_place(well, (Piece){PIECE_O, 0, 3, 0});
    play_idle(1);
    well->falling.resets = BLOCKS_MAX_RESETS;
    play_tap(BUTTON_RIGHT);
    play_idle(10);
    assert_int_equal(piece->y, -1);
    assert_int_equal(well->falling.resets, 0);
}

TEST(a_piece_turned_and_shifted_for_ever_on_the_floor_locks) {
    Random rng = {0};
    for (int trial = 0; trial < 140; trial++) {
        start(DIFFICULTY_EASY);
        blocks_test_fill(well, "#.......##"
                               "##..#...##");
        blocks_test_place(well,
                          blocks_dropped(&well->stack, blocks_new_piece(PIECE_I + trial % 7)));
        for (int tick = 0; well->locked == 0; tick += 2) {
            assert_true(tick < 10 * TICKS_PER_SECOND);
            play_tap(trial < 7 ? BUTTON_FIRE
                               : random_next(&rng) &
                                     (BUTTON_FIRE | BUTTON_ALT | BUTTON_LEFT | BUTTON_RIGHT));
        }
    }
}

TEST(each_shape_is_the_last_one_turned_clockwise_in_its_box) {
    for (PieceKind kind = PIECE_I; kind <= PIECE_L; kind++) {
        int side = kind == PIECE_I ? 4 : 3;
        for (int i = 0; i < 4 * side * side && kind != PIECE_O; i++) {
            int turns = i % 4, x = i / 4 % side, y = i / 4 / side;
            assert_int_equal(!blocks_piece_tile((Piece){kind, turns}, x, y),
                             !blocks_piece_tile((Piece){kind, (turns + 1) % 4}, y, side - 1 - x));
        }
    }
}

TEST(fire_turns_clockwise_alt_turns_back_and_the_square_stays) {
    start(DIFFICULTY_EASY);
    blocks_test_place(well, (Piece){PIECE_T, 0, 3, 10});
    play_tap(BUTTON_FIRE);
    assert_int_equal(piece->turns, 1);
    play_tap(BUTTON_ALT);
    play_tap(BUTTON_ALT);
    assert_memory_equal(piece, &((Piece){PIECE_T, 3, 3, 10}), sizeof *piece);
    blocks_test_place(well, (Piece){PIECE_O, 0, 3, 10});
    play_tap(BUTTON_FIRE);
    assert_memory_equal(piece, &((Piece){PIECE_O, 0, 3, 10}), sizeof *piece);
}

/* The system's other form gives each position five offsets, and a kick is their difference. */
TEST(every_kick_agrees_with_the_offset_form_of_the_rotation_system) {
    static const int OFFSETS[2][4][5][2] = {{{{0}},
                                             {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
                                             {{0}},
                                             {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
                                            {{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
                                             {{0, 0}, {1, 0}, {1, 0}, {1, 1}, {1, -2}},
                                             {{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, -1}},
                                             {{0, 0}, {0, 0}, {0, 0}, {0, -2}, {0, 1}}}};
    for (int i = 0; i < 2 * 4 * 2 * 5; i++) {
        int is_long = i % 2, from = i / 2 % 4, direction = i / 8 % 2 ? 1 : -1, kick = i / 16;
        int to = int_wrap(from + direction, 4);
        const int *before = OFFSETS[is_long][from][kick], *after = OFFSETS[is_long][to][kick];
        Piece turned = {is_long ? PIECE_I : PIECE_J, from, 3, 10};
        Piece expected = {turned.kind, to, 3 + before[0] - after[0], 10 + before[1] - after[1]};
        Stack only_there = {0};
        blocks_stamp(&only_there, expected);
        for (int y = 0; y < BLOCKS_ROWS; y++)
            only_there.rows[y] ^= BLOCKS_FULL_ROW;
        assert_int_equal(blocks_turn(&only_there, &turned, direction), kick);
        assert_memory_equal(&turned, &expected, sizeof turned);
    }
}

TEST(a_turn_pressed_while_rows_dissolve_applies_to_the_next_piece) {
    start(DIFFICULTY_EASY);
    blocks_test_fill(well, "###....###");
    blocks_test_place(well, blocks_new_piece(PIECE_I));
    well->next[0] = PIECE_T;
    play_tap(BUTTON_UP);
    play_tap(BUTTON_FIRE);
    play_idle(BLOCKS_DISSOLVE_TICKS);
    assert_int_equal(piece->turns, 1);
}
