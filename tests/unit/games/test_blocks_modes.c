/* Stackwell: the climb and its checkpoints, versus for four, the party round, ultra, dig and
 * ascent. */
#include "tests/support/blocks.h"

static Blocks *game;
static Well *well;

static void start_with(Setup setup) {
    game = play_start(&blocks_game, setup);
    well = &game->players[0].well;
    play_past_ready();
}

static void start(int32_t mode, Difficulty difficulty) {
    start_with(blocks_test_setup(mode, difficulty, 1));
}

static void start_four(int32_t people) {
    Setup setup = blocks_test_setup(BLOCKS_VERSUS, DIFFICULTY_EASY, 1);
    setup.players = people;
    setup.seats = SEATS;
    start_with(setup);
}

static void continue_run(int32_t mode, Difficulty difficulty, int32_t people) {
    Checkpoint saved = *played.status.checkpoint;
    Setup setup = blocks_test_setup(mode, difficulty, 1);
    setup.players = people;
    setup.checkpoint = &saved;
    assert_true(blocks_accepts(&saved, &setup));
    start_with(setup);
}

/* Drops an upright I into the left column. */
static void drop_in_left_column(void) {
    blocks_test_place(well, (Piece){PIECE_I, 1, -2, 12});
    blocks_test_press(0, BUTTON_UP);
    play_idle(BLOCKS_DISSOLVE_TICKS);
}

TEST(every_difficulty_climbs_through_all_eight_places) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        uint32_t seen = 0;
        for (start(BLOCKS_MARATHON, difficulty); !game->won; blocks_test_clear(game, 0, 4))
            seen |= 1U << game->place;
        assert_int_equal(seen, (1 << TOWER_PLACES) - 1);
    }
}

TEST(a_continued_marathon_has_its_stack_hold_level_and_score) {
    start(BLOCKS_MARATHON, DIFFICULTY_HARD);
    play_tap(BUTTON_EXTRA);
    for (int quad = 0; quad < 3; quad++) {
        assert_null(played.status.checkpoint);
        blocks_test_clear(game, 0, 4);
    }
    Stacker before = game->players[0];
    continue_run(BLOCKS_MARATHON, DIFFICULTY_HARD, 1);
    assert_int_equal(blocks_height(&well->stack), 1);
    assert_memory_equal(&well->stack, &before.well.stack, sizeof well->stack);
    assert_true(well->held == before.well.held && well->last_clear_was_hard);
    assert_true(well->level == 9 && well->lines == 12 && game->place == PLACE_ROOFTOPS);
    assert_int_equal(played.status.score[0], before.score);
}

TEST(a_quad_stops_the_picture_and_is_named_but_a_triple_is_not) {
    for (int lines = 3; lines <= 4; lines++) {
        start(BLOCKS_SPRINT, DIFFICULTY_EASY);
        blocks_test_fill(well, ".#........"
                               ".#########"
                               ".#########"
                               ".#########"
                               ".#########");
        well->stack.rows[0] = lines == 4 ? 0x3fe : 0x1fe;
        blocks_test_place(well, (Piece){PIECE_I, 1, -2, 0});
        blocks_test_press(0, BUTTON_UP);
        assert_int_equal(well->lines, lines);
        assert_int_equal(played.status.picture_stopped, lines == 4);
        assert_string_equal(well->show.event_name, lines == 4 ? "QUAD" : "");
        assert_int_equal(cued(&BLOCKS_SOUNDS.quad)->count, lines == 4);
    }
}

TEST(attacks_go_round_the_rivals_who_are_still_in) {
    start_four(SEATS);
    for (int32_t rival = 1; rival < SEATS; rival++) {
        blocks_test_clear(game, 0, 2);
        assert_int_equal(blocks_waiting_rows(&game->players[rival].well), 1);
    }
    blocks_test_top_out(game, 1);
    blocks_test_clear(game, 0, 2);
    assert_int_equal(blocks_waiting_rows(&game->players[2].well), 2);
    assert_int_equal(blocks_waiting_rows(well), 0);
}

TEST(the_last_of_four_takes_the_round_and_a_continued_match_remembers_it) {
    start_four(SEATS);
    for (int32_t seat = 0; seat < 3; seat++) {
        assert_int_equal(game->ending_ticks, 0);
        blocks_test_top_out(game, seat);
    }
    play_idle(BLOCKS_ENDING_TICKS);
    continue_run(BLOCKS_VERSUS, DIFFICULTY_EASY, SEATS);
    for (int32_t seat = 0; seat < 3; seat++)
        blocks_test_top_out(game, seat);
    play_idle(BLOCKS_ENDING_TICKS);
    assert_true(played.status.over && played.status.winners == 1 << 3);
    assert_string_equal(played.status.result, "Moon wins");
}

TEST(once_the_people_are_out_the_lowest_bot_takes_the_round) {
    start_four(1);
    blocks_queue_attack(&game->players[1].well, (Attack){5, 0});
    blocks_queue_attack(&game->players[3].well, (Attack){5, 0});
    blocks_test_top_out(game, 0);
    assert_int_equal(game->round_winners, 1 << 2);
}

TEST(rubble_comes_by_itself_after_80_seconds_but_never_to_two_wells) {
    for (int32_t seats = 2; seats <= 3; seats++) {
        Setup setup = blocks_test_setup(BLOCKS_VERSUS, DIFFICULTY_EASY, 1);
        setup.players = seats;
        start_with(setup);
        game->round_ticks = 80 * TICKS_PER_SECOND - 2;
        play_idle(1);
        assert_int_equal(blocks_waiting_rows(well), 0);
        play_idle(1);
        assert_int_equal(blocks_waiting_rows(well), seats == 3);
    }
}

TEST(a_party_well_that_tops_out_is_emptied_and_keeps_its_score) {
    start_with(game_party_setup(&blocks_game, 0, SEATS, SEATS, 1));
    blocks_test_top_out(game, 2);
    uint32_t score = played.status.score[2];
    play_idle(PARTY_OUT_TICKS);
    assert_true(score > 0 && played.status.score[2] == score);
    assert_int_equal(blocks_height(&game->players[2].well.stack), 0);
    assert_true(game->players[2].well.falling.piece.kind);
}

static void start_zero_g(void) {
    start(BLOCKS_ULTRA, DIFFICULTY_EASY);
    for (int quad = 0; quad < 3; quad++) {
        assert_false(well->weightless);
        blocks_test_clear(game, 0, 4);
    }
}

TEST(twelve_lines_start_zero_g_in_which_nothing_falls) {
    start_zero_g();
    int32_t y = well->falling.piece.y;
    play_idle(ULTRA_ZERO_G_TICKS - 1);
    assert_int_equal(well->falling.piece.y, y);
    play_idle(2 * TICKS_PER_SECOND);
    assert_true(well->falling.piece.y < y);
}

TEST(rows_sink_in_zero_g_and_go_together_for_50_times_their_square) {
    start_zero_g();
    blocks_test_clear(game, 0, 3);
    assert_int_equal(blocks_banked_rows(well), 3);
    play_idle(ULTRA_ZERO_G_TICKS);
    blocks_test_place(well, blocks_dropped(&well->stack, (Piece){PIECE_O, 0, 6, 10}));
    uint32_t before = played.status.score[0];
    play_tap(BUTTON_UP);
    assert_int_equal(played.status.score[0] - before, 50 * 3 * 3);
    play_idle(BLOCKS_DISSOLVE_TICKS);
    assert_int_equal(blocks_height(&well->stack), 2);
    assert_true(well->falling.piece.kind && !well->banking);
}

TEST(reaching_the_rim_in_zero_g_ends_that_and_not_the_game) {
    start_zero_g();
    blocks_test_clear(game, 0, 4);
    while (well->banking)
        play_tap(BUTTON_UP);
    play_idle(BLOCKS_DISSOLVE_TICKS);
    assert_true(game->ending_ticks == 0 && well->falling.piece.kind);
}

TEST(ultra_ends_after_two_minutes_and_pays_for_what_is_banked) {
    start_zero_g();
    blocks_test_clear(game, 0, 2);
    uint32_t before = played.status.score[0];
    game->play_ticks = ULTRA_TICKS - 2;
    play_idle(1);
    assert_false(game->won);
    play_idle(1 + BLOCKS_ENDING_TICKS);
    assert_true(played.status.over && played.status.won && played.status.ranked[0]);
    assert_int_equal(played.status.score[0] - before, 50 * 2 * 2 * 4);
}

static const char FIVE_ROWS[] = ".#########"
                                "#.########"
                                "##.#######"
                                "###.######"
                                "####.#####";

TEST(rubbish_is_fed_in_from_below_as_it_is_dug) {
    start(BLOCKS_DIG, DIFFICULTY_NORMAL);
    assert_true(blocks_rubbish_rows(well) == 8 && played.status.gauges[0].value == 10);
    blocks_test_fill(well, FIVE_ROWS);
    drop_in_left_column();
    assert_true(blocks_rubbish_rows(well) == 6 && game->dig.rows_to_come == 0);
}

TEST(dynamite_takes_two_more_rows_and_crystal_takes_two_clears) {
    static const struct {
        PieceKind kind;
        int32_t rows_left;
    } CASES[] = {{PIECE_RUBBLE, 4}, {PIECE_DYNAMITE, 2}, {PIECE_CRYSTAL, 5}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start(BLOCKS_DIG, DIFFICULTY_EASY);
        blocks_test_fill(well, FIVE_ROWS);
        well->tiles[4][5] = (uint8_t)CASES[i].kind;
        drop_in_left_column();
        assert_int_equal(blocks_rubbish_rows(well), CASES[i].rows_left);
        assert_int_not_equal(well->tiles[4][5], PIECE_CRYSTAL);
    }
}

TEST(magma_waits_on_the_meter_and_only_in_the_last_stratum) {
    for (int32_t stage = 2; stage < DIG_STRATA; stage++) {
        start(BLOCKS_DIG, DIFFICULTY_HARD);
        game->stage = stage;
        game->dig.magma_ticks = 7 * TICKS_PER_SECOND - 1;
        play_idle(1);
        assert_int_equal(blocks_waiting_rows(well), stage == DIG_STRATA - 1);
    }
}

TEST(a_buried_digger_has_four_two_or_no_spare_wells_and_no_ranked_time) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int wells = 0;
        for (start(BLOCKS_DIG, difficulty); !played.status.over; wells++) {
            play_past_ready();
            blocks_test_top_out(game, 0);
            play_idle(BLOCKS_ENDING_TICKS);
        }
        assert_int_equal(wells, 5 - 2 * difficulty);
        assert_false(played.status.ranked[0]);
    }
}

TEST(the_hard_bot_finishes_ultra_and_dig_at_every_difficulty) {
    for (int i = 0; i < 2 * DIFFICULTY_COUNT; i++) {
        play_with_bots(&blocks_game, blocks_test_setup(BLOCKS_ULTRA + i % 2, i / 2, (uint64_t)i),
                       BOT_HARD, 20000);
        assert_true(played.status.over && played.status.won && played.status.ranked[0]);
    }
}

TEST(only_an_ascent_banks_rows_as_it_climbs_and_it_saves_none_of_them) {
    for (int32_t mode = BLOCKS_MARATHON; mode <= BLOCKS_ASCENT; mode += BLOCKS_ASCENT) {
        Setup setup = blocks_test_setup(mode, DIFFICULTY_HARD, 1);
        start_with(setup);
        match_set_bot(&played, 0, BOT_HARD, 1);
        for (; !played.status.over; play_idle(1))
            if (played.status.ready && played.status.checkpoint)
                assert_true(!well->banking && blocks_accepts(played.status.checkpoint, &setup));
        assert_true(played.status.won && blocks_banked_rows(well) == 0);
        assert_int_equal(game->ultra.most_banked > 0, mode == BLOCKS_ASCENT);
    }
}

static void ascend_to(BlocksPlace place) {
    start(BLOCKS_ASCENT, DIFFICULTY_NORMAL);
    while (game->place < place) {
        game->ultra.charged_at = well->lines += ASCENT_STAGE_LINES;
        well->falling = (Falling){0};
        well->halted = true;
        play_idle(1);
        play_past_ready();
    }
}

TEST(each_stage_of_an_ascent_sheds_the_last_rubbish_and_lays_its_own_even_when_continued) {
    static const int32_t ROWS[TOWER_PLACES] = {0, 4, 6, 0, 0, 4, 0, 0};
    for (BlocksPlace place = PLACE_ROOFTOPS; place <= PLACE_ORBIT; place++) {
        ascend_to(place);
        assert_int_equal(blocks_height(&well->stack), ROWS[place]);
        continue_run(BLOCKS_ASCENT, DIFFICULTY_NORMAL, 1);
        assert_true(game->place == place && well->level == 4 + (int32_t)place);
        assert_int_equal(blocks_rubbish_rows(well), ROWS[place]);
    }
}

TEST(a_continued_ascent_keeps_its_charge_and_its_best_bank) {
    start(BLOCKS_ASCENT, DIFFICULTY_NORMAL);
    game->players[0].lines = well->lines = ASCENT_STAGE_LINES;
    game->ultra = (Ultra){.charged_at = ASCENT_STAGE_LINES - 5, .most_banked = 7};
    well->falling = (Falling){0};
    well->halted = true;
    play_idle(1);
    continue_run(BLOCKS_ASCENT, DIFFICULTY_NORMAL, 1);
    assert_int_equal(well->lines - game->ultra.charged_at, 5);
    assert_int_equal(game->ultra.most_banked, 7);
}

TEST(a_checkpoint_with_cells_above_an_empty_row_is_refused) {
    Setup setup = blocks_test_setup(BLOCKS_ASCENT, DIFFICULTY_NORMAL, 1);
    start_with(setup);
    for (int32_t y = 0; y < 2; y++) {
        blocks_fill_row(well, y, 1, PIECE_T);
        blocks_save_checkpoint(game);
        assert_true(blocks_accepts(&game->checkpoint, &setup));
    }
    blocks_fill_row(well, 0, 0, PIECE_NONE);
    blocks_save_checkpoint(game);
    assert_false(blocks_accepts(&game->checkpoint, &setup));
}

TEST(a_gem_in_an_ascent_pays_300_times_the_level) {
    uint32_t scores[2];
    for (int gem = 0; gem < 2; gem++) {
        ascend_to(PLACE_ROOFTOPS);
        blocks_test_fill(well, FIVE_ROWS);
        well->tiles[4][5] = gem ? PIECE_GEM : PIECE_RUBBLE;
        drop_in_left_column();
        scores[gem] = played.status.score[0];
    }
    assert_int_equal(scores[1] - scores[0], 300 * well->level);
}

TEST(three_lines_charge_zero_g_at_the_edge_which_blows_the_storms_rows_away) {
    ascend_to(PLACE_EDGE);
    blocks_test_clear(game, 0, 3);
    assert_true(well->weightless);
    ascend_to(PLACE_STORM);
    game->ascent.volley_ticks = 11 * TICKS_PER_SECOND - 1;
    play_idle(1);
    assert_int_equal(blocks_waiting_rows(well), 1);
    well->lines += ULTRA_CHARGE_LINES;
    play_idle(1);
    assert_true(well->weightless && blocks_waiting_rows(well) == 0);
}

TEST(a_quad_hurts_the_comet_by_eight_it_throws_more_as_it_breaks_and_its_end_wins) {
    ascend_to(PLACE_ORBIT);
    blocks_test_clear(game, 0, 4);
    assert_int_equal(game->ascent.comet_health, COMET_HEALTH - 8);
    game->ascent.comet_health = 1;
    game->ascent.volley_ticks = 11 * TICKS_PER_SECOND - 1;
    play_idle(1);
    assert_true(blocks_waiting_rows(well) == 3 && !game->won);
    blocks_test_clear(game, 0, 1);
    assert_true(game->won);
}
