/* Best scores, the records that hold everything, and when they are written. */
#include <stdio.h>
#include <string.h>

#include "tests/support/app.h"

static SaveData save_data;

static const Game *game_called(const char *id) {
    return games_at(games_find(id));
}

static void finish_with(uint32_t score) {
    end_game_with(score);
    assert_screen("initials");
    TAP(KEY_SPACE, KEY_SPACE, KEY_SPACE);
}

static void play_again(void) {
    wait_steps(SECOND);
    TAP(KEY_ENTER);
}

static void start_with_records(const char *command_line) {
    memcpy(rig.save, save_data.bytes, save_data.size);
    rig.save_size = save_data.size;
    start_again(command_line);
}

TEST(the_third_fire_saves_the_initials_which_become_the_default) {
    start("breakout --play --mode classic --seed 1");
    end_game_with(300);
    TAP(KEY_UP, KEY_SPACE, KEY_UP, KEY_UP, KEY_SPACE, KEY_DOWN);
    assert_int_equal(rig.save_count, 1);
    TAP(KEY_SPACE);
    assert_screen("over");
    assert_int_equal(rig.save_count, 2);
    start_again("breakout --play --mode classic");
    finish_with(200);
    assert_string_equal(listed_scores(), "breakout classic normal #1 BC- 300\n"
                                         "breakout classic normal #2 BC- 200\n");
}

TEST(five_are_kept_and_a_tie_ranks_below_the_older_score) {
    ScoreTable table = {0};
    static const uint32_t VALUES[] = {10, 30, 20, 30, 50, 40};
    for (int i = 0; i < COUNT_OF(VALUES); i++)
        scores_add(&table, (Score){VALUES[i], {{(char)('A' + i)}}});
    assert_int_equal(table.count, 5);
    for (int place = 0; place < 5; place++)
        assert_int_equal(table.places[place].initials.letters[0], "EFBDC"[place]);
    assert_int_equal(scores_place(&table, 20), NO_PLACE);
    assert_int_equal(scores_place(&(ScoreTable){0}, 0), NO_PLACE);
}

TEST(in_a_timed_mode_less_is_better) {
    ScoreTable table = {.timed = true};
    scores_add(&table, (Score){600});
    assert_int_equal(scores_place(&table, 599), 0);
    assert_int_equal(scores_place(&table, 600), 1);
}

TEST(each_mode_difficulty_and_splitting_choice_has_a_table_of_its_own) {
    Game game = {.id = "g",
                 .modes = {{"a"}, {"b"}},
                 .options = {{"colour", .choices = CHOICES({"red", "Red"}, {"blue", "Blue"})},
                             {"track", .choices = CHOICES({"oval", "Oval"}, {"hill", "Hill"}),
                              .splits_scores = true}}};
    static const Setup OTHERS[] = {{.mode = 1}, {.difficulty = 1}, {.choices = {0, 1}}};
    ScoreTable table;
    save_data_load(&save_data, NULL, 0);
    scores_load(&table, &game, &(Setup){0}, &save_data);
    scores_add(&table, (Score){7, {"AAA"}});
    scores_store(&table, &save_data);
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        scores_load(&table, &game, &OTHERS[i], &save_data);
        assert_int_equal(table.count, 0);
    }
    scores_load(&table, &game, &(Setup){.choices = {1, 0}}, &save_data);
    assert_int_equal(table.count, 1);
}

TEST(two_ranked_players_each_enter_initials) {
    start("breakout --play --mode classic --players 2");
    puppet_take_over()->status = (Status){
        .over = true, .won = true, .score_count = 2, .score = {10, 20}, .ranked = {true, true}};
    wait_steps(1);
    assert_true(heard(&STOCK.record));
    wait_to_be_heard();
    assert_shows("Sun, enter");
    TAP(KEY_UP, KEY_SLASH, KEY_SLASH, KEY_SLASH);
    assert_shows("Bolt, enter");
    wait_to_be_heard();
    TAP(KEY_SPACE, KEY_SPACE, KEY_SPACE);
    assert_screen("over");
    assert_string_equal(listed_scores(), "breakout classic normal #1 BAA 20\n"
                                         "breakout classic normal #2 AAA 10\n");
}

TEST(neither_an_unranked_score_nor_the_computers_is_kept) {
    start("pong --play");
    puppet_take_over()->status =
        (Status){.over = true, .score_count = 2, .score = {3, 7}, .ranked = {false, true}};
    wait_steps(1);
    assert_screen("over");
    assert_string_equal(listed_scores(), "");
}

TEST(leaving_a_game_any_way_keeps_its_best_score_once_under_the_last_initials) {
    static const char *const WAYS[] = {"Restart", "Menu", "Quit Firmcade"};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        start("breakout --play --mode classic");
        end_game_with(50);
        TAP(KEY_UP, KEY_SPACE, KEY_SPACE, KEY_SPACE);
        play_again();
        puppet_take_over()->status = (Status){.score = {80}, .ranked = {true}};
        wait_steps(1);
        TAP(KEY_ESCAPE);
        choose_row(WAYS[way]);
        TAP(KEY_LETTER('Q'), KEY_LETTER('Q'));
        start_again("");
        assert_string_equal(listed_scores(), "breakout classic normal #1 BAA 80\n"
                                             "breakout classic normal #2 BAA 50\n");
    }
}

TEST(a_games_record_goes_out_and_comes_back) {
    static uint8_t bytes[GAME_MAX_PROGRESS_BYTES] = {2};
    start("breakout --play");
    assert_null(rig.app->session.setup.progress);
    puppet_take_over()->status = (Status){.over = true, .progress = bytes};
    wait_steps(2);
    start_again("breakout --play");
    assert_non_null(rig.app->session.setup.progress);
    assert_memory_equal(rig.app->session.setup.progress, bytes,
                        game_called("breakout")->progress_size);
}

TEST(a_record_that_has_grown_is_filled_out_with_zeros) {
    static GameProgress progress = {.bytes = {9, 9, 9, 9}};
    save_data_load(&save_data, NULL, 0);
    progress_store("\1\2", &(Game){.id = "g", .progress_size = 2}, &save_data);
    progress_load(&progress, &(Game){.id = "g", .progress_size = 4}, &save_data);
    assert_memory_equal(progress.bytes, "\1\2\0\0", 4);
}

static int32_t first_two(const void *progress) {
    return progress ? 2 : 1;
}

TEST(a_choice_that_is_not_yet_open_gives_the_last_that_is) {
    static const GameProgress RECORD = {.exists = true};
    Game game = {.modes = {{"a", .max_players = 1}},
                 .options = {{"level", .choices = CHOICES({"1", "1"}, {"2", "2"}, {"3", "3"}),
                              .unlocked = first_two}}};
    Picks picks = {.rows = {[PICK_PLAYERS] = 1, [PICK_OPTION] = 2}};
    assert_int_equal(picks_setup(&picks, &game, NULL, 0).choices[0], 0);
    assert_int_equal(picks_setup(&picks, &game, &RECORD, 0).choices[0], 1);
    assert_int_equal(picks_setup(&picks, &game, NULL, 0).players, 1);
}

TEST(nothing_is_saved_until_something_changes) {
    start("");
    TAP(KEY_ENTER, KEY_DOWN, KEY_ESCAPE);
    choose_row("Settings");
    wait_steps(2 * SECOND);
    quit();
    assert_int_equal(rig.save_count, 0);
}

TEST(a_run_of_changes_makes_one_save) {
    start("");
    TAP(KEY_EQUALS, KEY_EQUALS, KEY_EQUALS, KEY_EQUALS);
    wait_steps(5 * SECOND);
    assert_int_equal(rig.save_count, 1);
}

static void finish_up_to_the_save(void) {
    start("breakout --play");
    puppet_take_over()->status = (Status){.over = true, .score = {10}, .ranked = {true}};
    wait_steps(2);
    assert_non_null(rig.requests.save);
}

TEST(the_screen_says_saved_only_once_the_machine_has) {
    finish_up_to_the_save();
    assert_hides("Saved");
    wait_steps(1);
    assert_shows("Saved");
    finish_up_to_the_save();
    rig.machine.saved = false;
    wait_steps(SECOND);
    assert_hides("Saved");
    assert_shows("not being kept");
    assert_int_equal(rig.save_count, 1);
}

TEST(the_player_is_told_once_why_scores_are_not_kept) {
    static const char *const REASONS[] = {"read-only",     "is full",      "failed",      "removed",
                                          "another stick", "cannot write", "not be read", "newer"};
    for (StorageState state = STORAGE_READ_ONLY; state <= STORAGE_NEWER_SAVE; state++) {
        start("breakout --play");
        rig.machine.storage = state;
        finish_with(10);
        assert_shows(REASONS[state - STORAGE_READ_ONLY]);
        wait_steps(20 * SECOND);
        play_again();
        finish_with(20);
        wait_steps(SECOND);
        assert_hides("not being kept");
        assert_non_null(strstr(listed_scores(), "#2 AAA 10"));
    }
}

static void reach_the_question(void) {
    start("breakout");
    rig.machine.storage = STORAGE_NEEDS_CONSENT;
    TAP(KEY_RIGHT, KEY_ESCAPE);
    wait_steps(SECOND);
    assert_screen("menu");
    TAP(KEY_ENTER, KEY_ENTER);
    finish_with(10);
    assert_screen("consent");
    wait_to_be_heard();
}

TEST(an_internal_disk_is_written_only_once_the_player_agrees) {
    reach_the_question();
    assert_int_equal(rig.save_count, 0);
    choose_row("Make the save files");
    assert_screen("over");
    assert_int_equal(rig.save_count, 1);
    wait_steps(1);
    assert_shows("Saved");
}

TEST(a_refusal_is_not_asked_again_in_play_and_settings_can_undo_it) {
    reach_the_question();
    TAP(KEY_SPACE);
    assert_shows("not being kept");
    play_again();
    finish_with(20);
    assert_screen("over");
    wait_to_be_heard();
    TAP(KEY_ESCAPE);
    assert_int_equal(rig.machine.storage, STORAGE_NEEDS_CONSENT);
    choose_row("Settings");
    choose_row("Save on this disk");
    choose_row("Make the save files");
    assert_screen("settings");
    assert_int_equal(rig.save_count, 1);
}

TEST(unknown_records_survive_a_save) {
    save_data_load(&save_data, NULL, 0);
    save_data_put_text(&save_data, "setting/from-the-future", "yes");
    save_data_put_text(&save_data, "setting/volume", "too long");
    save_data_put_text(&save_data, "scores/pinball/classic/easy", "12345678");
    start_with_records("");
    TAP(KEY_EQUALS);
    quit();
    assert_int_equal(rig.save_count, 1);
    save_data_load(&save_data, rig.save, rig.save_size);
    assert_true(value_is(save_data_get(&save_data, "setting/from-the-future"), "yes"));
    assert_true(value_is(save_data_get(&save_data, "scores/pinball/classic/easy"), "12345678"));
}

TEST(a_wrong_value_gives_way_to_the_default) {
    save_data_load(&save_data, NULL, 0);
    save_data_put(&save_data, "setting/volume", "\13\0\0\0", 4);
    save_data_put(&save_data, "setting/resolution", "\1\0\1\0", 4);
    save_data_put_text(&save_data, "setting/rotate", "45");
    save_data_put_text(&save_data, "title/pong/mode", "gone");
    save_data_put_text(&save_data, "controls/keyboard", "aaaaaaaaaaaaaaaaaa");
    save_data_put(&save_data, "scores/breakout/classic/easy",
                  "\377\377\377\377BAD\0\5\0\0\0A\nb\0\1", 17);
    start_with_records("pong");
    assert_int_equal(app_devices(rig.app).volume, VOLUME_DEFAULT);
    assert_int_equal(app_devices(rig.app).resolution.width, 0);
    assert_int_equal(drawn()->display.rotation, 0);
    assert_int_equal(rig.app->session.setup.mode, games_at(0)->default_mode);
    assert_shows("W S");
    assert_string_equal(listed_scores(), "breakout classic easy #1 A-- 5\n");
}

TEST(a_value_that_does_not_fit_leaves_the_rest_whole_and_is_reported) {
    static uint8_t filler[SAVE_MAX_BYTES - 10];
    save_data_load(&save_data, NULL, 0);
    save_data_put(&save_data, "x", filler, sizeof filler);
    start_with_records("breakout --play");
    finish_with(10);
    wait_steps(SECOND);
    assert_hides("Saved");
    assert_shows("save files are full");
    assert_int_equal(save_data_get(&rig.app->profile.save_data, "x").size, sizeof filler);
}

static void fill_tables(const Game *game, Setup setup) {
    int32_t split = scores_split_option(game, setup.mode);
    int32_t choices = split < 0 ? 1 : choices_count(game->options[split].choices);
    for (int32_t choice = 0; choice < choices; choice++) {
        ScoreTable table;
        setup.choices[int_max(split, 0)] = choice;
        scores_load(&table, game, &setup, &save_data);
        assert_true(strlen(table.record) < RECORD_NAME_BYTES - 1);
        for (int place = 0; place < SCORE_PLACES; place++)
            scores_add(&table, (Score){SCORE_MAX, {"AAA"}, true});
        scores_store(&table, &save_data);
    }
}

TEST(everything_that_can_be_saved_fits_together) {
    static const uint8_t ZEROS[GAME_MAX_PROGRESS_BYTES];
    save_data_load(&save_data, NULL, 0);
    size_t largest = 0;
    for (int32_t index = 0; index < games_count(); index++) {
        const Game *game = games_at(index);
        Setup setup = {0};
        for (setup.mode = 0; setup.mode < game_mode_count(game); setup.mode++)
            for (setup.difficulty = 0; setup.difficulty < DIFFICULTY_COUNT; setup.difficulty++)
                fill_tables(game, setup);
        for (int32_t row = 0; row < PICK_COUNT && pick_all_choices(game, row) > 0; row++)
            picks_store(&(Picks){0}, game, row, &save_data);
        progress_store(ZEROS, game, &save_data);
        largest = game->progress_size > largest ? game->progress_size : largest;
    }
    save_data_put(&save_data, "room for the largest record to grow", ZEROS, sizeof ZEROS - largest);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        settings_store(&(Settings){0}, id, &save_data);
    for (uint32_t model = 0; model < 32; model++) {
        Layout layout =
            layout_of_gamepad(NULL, &(Gamepad){.model = model, .wiring = wiring_straight()});
        layout_store(&layout, &save_data);
    }
    assert_false(save_data.overflowed);
    start_with_records("");
    assert_non_null(strstr(listed_scores(), games_at(games_count() - 1)->id));
}

static void load_fixture(void) {
    FILE *file = fopen("tests/fixtures/records-1.bin", "rb");
    assert_non_null(file);
    rig.save_size = fread(rig.save, 1, sizeof rig.save, file);
    assert_int_equal(fclose(file), 0);
}

TEST(a_save_of_the_first_version_is_read_whole) {
    static const Settings EXPECTED = {{7, MUSIC_VOLUME_DEFAULT, 1, SOUND_SPEAKER,
                                       PALETTE_HIGH_CONTRAST, 1, 1, 3, 2, 1280 << 16 | 800,
                                       RELIEF_SIZE_LAST, false, INPUT_FIRMWARE}};
    load_fixture();
    start_again("pong --mode match");
    wait_to_be_heard();
    choose_row("Keep it");
    const App *app = rig.app;
    assert_int_equal(app->profile.save_data.size, rig.save_size);
    assert_memory_equal(app->profile.settings.values, EXPECTED.values, sizeof EXPECTED.values);
    assert_int_equal(app->session.setup.players, 2);
    choose_row("Options");
    assert_picked("Difficulty", "Hard");
    assert_picked("First to", "15");
    assert_string_equal(initials_load(&app->profile.save_data, 0).letters, "ADA");
    assert_string_equal(initials_load(&app->profile.save_data, 1).letters, "B-2");
    assert_int_equal(app->mapper.keyboard.sources[0][4], KEY_TAB);
    assert_int_equal(layout_of_gamepad(&app->profile.save_data,
                                       &(Gamepad){.model = A_GAMEPAD, .wiring = wiring_straight()})
                         .sources[0][4],
                     GAMEPAD_NORTH);
    assert_string_equal(listed_scores(), "breakout classic easy #1 ADA 448\n"
                                         "breakout classic easy #2 B-2 slowed 96\n");
    start_again("breakout");
    assert_string_equal(session_game(&rig.app->session)->modes[rig.app->session.setup.mode].name,
                        "classic");
    assert_memory_equal(rig.app->session.setup.progress, "\5\0\0\0", 4);
}

TEST(a_save_cut_at_any_byte_gives_its_whole_records) {
    load_fixture();
    int32_t kept = 0;
    for (size_t size = 0; size <= rig.save_size; size++) {
        save_data_load(&save_data, rig.save, size);
        assert_true(save_data.size == kept || save_data.size == (int32_t)size);
        kept = save_data.size;
    }
    assert_int_equal(kept, rig.save_size);
}
