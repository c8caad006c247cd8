/* The records of medals, checkpoints, the daily game and four players' keys. */
#include <stdio.h>
#include <string.h>

#include "app/controls/bindings.h"
#include "app/save/daily.h"
#include "app/save/medals.h"
#include "app/save/picks.h"
#include "app/save/saved_run.h"
#include "app/save/scores.h"
#include "games/list.h"
#include "tests/support/check.h"

#define VOYAGE_RECORD "checkpoint/asteroids/voyage"

enum { FULL_SHELF = 40, GAMEPAD_MODELS = 4 };

static SaveData save_data;

static const Game *rubble(void) {
    return games_at(games_find("asteroids"));
}

static void load_fixture(void) {
    static uint8_t bytes[SAVE_MAX_BYTES];
    FILE *file = fopen("tests/fixtures/records-2-earned.bin", "rb");
    assert_non_null(file);
    save_data_load(&save_data, bytes, fread(bytes, 1, sizeof bytes, file));
    assert_int_equal(fclose(file), 0);
}

static SavedRun latest_run(void) {
    SavedRun run;
    saved_run_load_latest(&run, rubble(), &save_data);
    return run;
}

TEST(the_first_checkpoints_that_were_saved_still_open) {
    static const int32_t VALUES[CHECKPOINT_MAX_VALUES] = {4, 9000, 300, 200, 150, 25, [16] = 1};
    load_fixture();
    SavedRun run = latest_run();
    assert_int_equal(run.state, SAVED_RUN_GOOD);
    assert_string_equal(rubble()->modes[run.setup.mode].name, "voyage");
    assert_int_equal(run.setup.players, 2);
    assert_int_equal(run.setup.difficulty, DIFFICULTY_HARD);
    assert_int_equal(run.setup.seed, 0x1122334455667788);
    assert_string_equal(rubble()->options[0].choices[run.setup.choices[0]].name, "kestrel");
    assert_int_equal(run.checkpoint.stage, 3);
    assert_int_equal(run.checkpoint.score, 12340);
    assert_memory_equal(run.checkpoint.values, VALUES, sizeof VALUES);
    assert_int_equal(run.listed[0], 12500);
    assert_true(run.slowed);
    saved_run_load(&run, rubble(), run.setup.mode, true, &save_data);
    assert_int_equal(run.state, SAVED_RUN_GOOD);
    assert_int_equal(run.day, 20270102);
}

TEST(the_first_medals_daily_scores_and_keys_for_four_still_open) {
    load_fixture();
    Medals medals = medals_load(rubble(), &save_data);
    assert_int_equal(medals_count(medals), 2);
    assert_string_equal(rubble()->challenges[__builtin_ctz(medals)].name, "gravel");
    assert_int_equal(modes_tried(rubble(), &save_data), 1U << rubble()->default_mode);
    ScoreTable table;
    Setup setup = game_default_setup(rubble(), 0);
    scores_load_daily(&table, rubble(), &setup, 20270102, &save_data);
    assert_int_equal(table.places[0].value, 4200);
    Layout keys = layout_of_keyboard(&save_data);
    assert_int_equal(keys.sources[2][4], KEY_LETTER('N'));
    assert_int_equal(layout_for_game(&keys, "asteroids", &save_data).sources[0][4], KEY_TAB);
    daily_set_up(&setup, rubble(), 20270102);
    assert_int_equal(setup.seed, 0x9acbabd9d751d4be);
}

TEST(saving_the_same_run_again_changes_nothing) {
    load_fixture();
    SavedRun run = latest_run();
    saved_run_store(&run, rubble(), &save_data);
    save_data.changed = false;
    saved_run_store(&run, rubble(), &save_data);
    assert_false(save_data.changed);
    SavedRun again = latest_run();
    assert_memory_equal(&again.checkpoint, &run.checkpoint, sizeof run.checkpoint);
}

static SavedRunState state_with(int32_t at, uint8_t byte, int32_t size) {
    uint8_t bytes[256];
    load_fixture();
    Value value = save_data_get(&save_data, VOYAGE_RECORD);
    memcpy(bytes, value.bytes, value.size);
    bytes[at] = byte;
    save_data_put(&save_data, VOYAGE_RECORD, bytes, int_min(size, value.size));
    SavedRun run;
    saved_run_load(&run, rubble(), rubble()->default_mode, false, &save_data);
    return run.state;
}

TEST(a_checkpoint_that_is_cut_short_or_out_of_range_is_refused) {
    /* The format, day, people, seats, version, stage, score, count of values and lives. */
    static const int32_t NUMBERS[] = {0, 3, 4, 5, 12, 13, 14, 15, 16};
    load_fixture();
    int32_t size = save_data_get(&save_data, VOYAGE_RECORD).size;
    assert_int_equal(state_with(0, 1, size), SAVED_RUN_GOOD);
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        assert_int_equal(state_with(4 * NUMBERS[i] + 3, 0x40, size), SAVED_RUN_DAMAGED);
    for (int32_t kept = 0; kept < size; kept++)
        assert_int_equal(state_with(0, 1, kept), SAVED_RUN_DAMAGED);
}

TEST(a_medal_of_a_later_version_survives_the_next_one_won) {
    save_data_load(&save_data, NULL, 0);
    save_data_put_text(&save_data, "medals/asteroids", "unheard-of gravel-pit ");
    assert_int_equal(medals_load(rubble(), &save_data), 0);
    medals_store(1, rubble(), &save_data);
    assert_true(
        value_is(save_data_get(&save_data, "medals/asteroids"), "gravel unheard-of gravel-pit "));
}

TEST(a_score_of_the_first_version_shows_that_its_mode_was_tried) {
    save_data_load(&save_data, NULL, 0);
    save_data_put(&save_data, "scores/asteroids/classic/easy", "\1\0\0\0ADA", 8);
    uint32_t tried = modes_tried(rubble(), &save_data);
    assert_int_equal(__builtin_popcount(tried), 1);
    assert_string_equal(rubble()->modes[__builtin_ctz(tried)].name, "classic");
}

TEST(targets_are_reached_upwards_or_for_a_time_downwards) {
    static const uint32_t POINTS[] = {10, 20, 30}, TIMES[] = {30, 20, 10};
    assert_int_equal(scores_targets_reached(POINTS, false, 9), 0);
    assert_int_equal(scores_targets_reached(POINTS, false, 20), 2);
    assert_int_equal(scores_targets_reached(TIMES, true, 0), 0);
    assert_int_equal(scores_targets_reached(TIMES, true, 21), 1);
    assert_int_equal(scores_targets_reached(TIMES, true, 10), 3);
}

static void fill_table(ScoreTable *table) {
    assert_true(strlen(table->record) < RECORD_NAME_BYTES - 1);
    for (int place = 0; place < SCORE_PLACES; place++)
        scores_add(table, (Score){SCORE_MAX, {"AAA"}, true});
    scores_store(table, &save_data);
}

/* Fills the table of every company that the title card can seat, and every choice. */
static void fill_tables(const Game *game, Setup setup) {
    const Mode *mode = &game->modes[setup.mode];
    for (int32_t company = 0; company < SEATS * SEATS; company++) {
        setup.players = 1 + company / SEATS;
        setup.seats = 1 + company % SEATS;
        if (setup.seats != game_seats(game, &setup) || setup.seats > mode->max_players ||
            (mode->least_seats <= 1 && setup.seats > setup.players))
            continue;
        for (int i = 0; i < GAME_MAX_OPTIONS; i++)
            for (int32_t choice = 0; choice < int_max(choices_count(game->options[i].choices), 1);
                 choice++) {
                ScoreTable table;
                Setup chosen = setup;
                chosen.choices[i] = choice;
                scores_load(&table, game, &chosen, &save_data);
                fill_table(&table);
                scores_load_daily(&table, game, &chosen, 20270102, &save_data);
                fill_table(&table);
            }
    }
}

static void fill_game(const Game *game) {
    Setup setup = game_default_setup(game, 0);
    for (setup.mode = 0; setup.mode < game_mode_count(game); setup.mode++) {
        for (setup.difficulty = 0; setup.difficulty < DIFFICULTY_COUNT; setup.difficulty++)
            fill_tables(game, setup);
        setup.difficulty = DIFFICULTY_NORMAL;
        modes_note_tried(game, setup.mode, &save_data);
        for (int daily = 0; game->modes[setup.mode].stage_word && daily < 2; daily++) {
            SavedRun run = {.setup = setup, .day = daily ? 20270102 : NO_DATE};
            run.checkpoint.values[CHECKPOINT_MAX_VALUES - 1] = 1;
            saved_run_store(&run, game, &save_data);
        }
    }
    medals_store(~0U, game, &save_data);
    for (int32_t row = 0; row < PICK_COUNT && pick_all_choices(game, row) > 0; row++)
        picks_store(&(Picks){0}, game, row, &save_data);
    for (uint32_t model = 0; model <= GAMEPAD_MODELS; model++) {
        Gamepad gamepad = {.model = model, .wiring = wiring_straight()};
        Layout layout = model ? layout_of_gamepad(NULL, &gamepad) : layout_of_keyboard(NULL);
        layout.game = game->id;
        layout_store(&layout, &save_data);
    }
}

/* The shelf is today's games over and over. Their own progress counts once, and 32 KiB are kept
 * for that of the others and for the settings. */
TEST(everything_that_forty_games_can_save_fits_together) {
    static const uint8_t ZEROS[GAME_MAX_PROGRESS_BYTES];
    int32_t total = 32 * 1024;
    for (int32_t index = 0; index < games_count(); index++) {
        save_data_load(&save_data, NULL, 0);
        fill_game(games_at(index));
        total += save_data.size * FULL_SHELF / games_count();
        save_data_load(&save_data, NULL, 0);
        progress_store(ZEROS, games_at(index), &save_data);
        total += save_data.size;
    }
    print_message("forty games take %d of %d bytes\n", total, SAVE_MAX_BYTES);
    assert_between(total, 1, SAVE_MAX_BYTES);
}
