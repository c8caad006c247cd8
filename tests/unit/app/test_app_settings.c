/* What each setting does, and which of an option, a save and --safe wins. */
#include <string.h>

#include "tests/support/app.h"

static void open_settings(const char *command_line) {
    start(command_line);
    choose_row("Settings");
    assert_screen("settings");
}

static void turn(const char *label, uint8_t key) {
    select_row(label);
    TAP(key);
}

static void try_out(const char *label, uint8_t key) {
    turn(label, key);
    TAP(KEY_ENTER);
    assert_screen("confirm");
}

static void quit_and_start(const char *command_line) {
    quit();
    start_again(command_line);
}

TEST(volume_and_mute_work_on_keys_in_play_with_a_note_and_are_saved) {
    start("pong --play");
    TAP(KEY_EQUALS, KEY_EQUALS, KEY_MINUS);
    assert_int_equal(app_devices(rig.app).volume, VOLUME_DEFAULT + 1);
    assert_shows("Volume 6");
    TAP(KEY_LETTER('M'));
    assert_shows("Muted");
    wait_steps(3 * SECOND);
    assert_int_equal(rig.save_count, 0);
    TAP(KEY_ESCAPE);
    quit_and_start("");
    assert_int_equal(app_devices(rig.app).volume, 0);
    TAP(KEY_LETTER('M'));
    assert_int_equal(app_devices(rig.app).volume, VOLUME_DEFAULT + 1);
}

TEST(the_look_and_the_sound_output_follow_their_settings_and_last) {
    open_settings("");
    turn("Output", KEY_LEFT);
    turn("Colours", KEY_RIGHT);
    turn("Effects", KEY_RIGHT);
    quit_and_start("");
    assert_int_equal(app_devices(rig.app).sound, SOUND_OFF);
    assert_int_equal(drawn()->look.palette, PALETTE_HIGH_CONTRAST);
    assert_true(scene_reduced_effects(drawn()));
}

static bool devices_are_as_at_first(void) {
    DeviceSettings devices = app_devices(rig.app);
    return devices.input == INPUT_AUTO && devices.resolution.width == 0 &&
           drawn()->display.rotation == 0;
}

static const char *const RISKY[] = {"Rotation", "Resolution", "Keyboard method"};

TEST(a_risky_setting_goes_back_after_ten_seconds_and_is_never_saved) {
    for (int i = 0; i < COUNT_OF(RISKY); i++) {
        open_settings("");
        try_out(RISKY[i], KEY_RIGHT);
        wait_steps(10 * SECOND - 2);
        assert_false(devices_are_as_at_first());
        wait_steps(1);
        assert_screen("settings");
        wait_to_be_heard();
        assert_true(devices_are_as_at_first());
        try_out(RISKY[i], KEY_RIGHT);
        TAP(KEY_ENTER); /* A blind press gives the safe answer. */
        assert_true(devices_are_as_at_first());
        try_out(RISKY[i], KEY_RIGHT);
        TAP(KEY_LETTER('Q'));
        assert_int_equal(rig.save_count, 0);
    }
}

TEST(a_risky_setting_that_is_confirmed_stays) {
    for (int i = 0; i < COUNT_OF(RISKY); i++) {
        open_settings("");
        try_out(RISKY[i], KEY_RIGHT);
        choose_row("Keep it");
        wait_steps(11 * SECOND);
        assert_false(devices_are_as_at_first());
        start_again("");
        assert_false(devices_are_as_at_first());
    }
}

TEST(resolutions_are_offered_from_small_to_large) {
    open_settings("");
    turn("Resolution", KEY_RIGHT);
    assert_shows("640 " GLYPH_TIMES " 480");
    TAP(KEY_RIGHT);
    assert_shows("1280 " GLYPH_TIMES " 800");
    TAP(KEY_LEFT, KEY_LEFT, KEY_LEFT);
    assert_shows("1920 " GLYPH_TIMES " 1080");
    assert_true(devices_are_as_at_first());
}

TEST(only_a_key_confirms_the_direct_method) {
    open_settings("");
    rig_plug_gamepad(&rig, 0, A_GAMEPAD);
    try_out("Keyboard method", KEY_LEFT);
    assert_int_equal(app_devices(rig.app).input, INPUT_DIRECT);
    click_row("Keep it");
    rig_tap_gamepad(&rig, 0, GAMEPAD_SOUTH);
    assert_screen("confirm");
    TAP(KEY_ENTER);
    assert_screen("settings");
    assert_int_equal(app_devices(rig.app).input, INPUT_DIRECT);
}

TEST(options_win_over_saved_settings_and_are_not_saved) {
    open_settings("");
    turn("Output", KEY_RIGHT);
    quit_and_start("--sound off --rotate 180 --input firmware --resolution 640x480");
    assert_int_equal(app_devices(rig.app).sound, SOUND_OFF);
    assert_int_equal(app_devices(rig.app).input, INPUT_FIRMWARE);
    assert_int_equal(app_devices(rig.app).resolution.width, 640);
    assert_int_equal(drawn()->display.rotation, 180);
    TAP(KEY_EQUALS);
    quit_and_start("");
    assert_int_equal(app_devices(rig.app).volume, VOLUME_DEFAULT + 1);
    assert_int_equal(app_devices(rig.app).sound, SOUND_HDA);
    assert_true(devices_are_as_at_first());
}

TEST(safe_mode_neither_applies_saved_settings_nor_loses_them) {
    open_settings("");
    try_out("Rotation", KEY_RIGHT);
    choose_row("Keep it");
    quit_and_start("breakout --play --safe");
    assert_int_equal(drawn()->display.rotation, 0);
    assert_int_equal(app_devices(rig.app).sound, SOUND_OFF);
    assert_int_equal(app_devices(rig.app).input, INPUT_FIRMWARE);
    end_game_with(10);
    TAP(KEY_ESCAPE);
    quit_and_start("");
    assert_string_not_equal(listed_scores(), "");
    assert_int_equal(drawn()->display.rotation, 90);
    assert_int_equal(app_devices(rig.app).sound, SOUND_AUTO);
}

TEST(title_choices_are_remembered_and_options_win_for_one_run) {
    start("pong --mode match");
    choose_row("Options");
    turn("Difficulty", KEY_LEFT);
    turn("First to", KEY_RIGHT);
    quit_and_start("pong --mode match --difficulty hard");
    choose_row("Options");
    assert_picked("Difficulty", "Hard");
    assert_picked("First to", "11");
    TAP(KEY_ESCAPE);
    turn("Players", KEY_RIGHT);
    quit_and_start("pong --mode match");
    assert_int_equal(rig.app->session.setup.players, 2);
    choose_row("Options");
    assert_picked("Difficulty", "Easy");
    assert_picked("First to", "11");
}

static Puppet *play_at_half_speed(void) {
    open_settings("");
    turn("Game speed", KEY_LEFT);
    quit_and_start("breakout --play");
    return puppet_take_over();
}

TEST(a_slower_speed_keeps_held_sounds_steady_and_repeats_no_other) {
    Puppet *puppet = play_at_half_speed();
    int shots = 0;
    for (int step = 0; step < 100; step++) {
        wait_steps(1);
        assert_true(heard(&LANDER_SOUNDS.engine));
        shots += heard(&LANDER_SOUNDS.fire);
    }
    assert_int_equal(puppet->steps, 50);
    assert_int_equal(shots, 50);
}

TEST(a_slower_speed_loses_no_tap_and_marks_the_score) {
    Puppet *puppet = play_at_half_speed();
    for (int tap = 0; tap < 10; tap++) {
        TAP(KEY_SPACE);
        wait_steps(1);
    }
    assert_int_equal(puppet->fire_presses, 10);
    end_game_with(10);
    TAP(KEY_ESCAPE, KEY_ENTER);
    assert_shows("AAA *");
    assert_non_null(strstr(listed_scores(), "AAA slowed 10\n"));
}

TEST(a_screen_left_alone_dims_in_one_step_and_wakes_at_a_key) {
    open_settings("");
    select_row("Dim after");
    TAP(KEY_LEFT);
    wait_steps(60 * SECOND - 2);
    assert_int_equal(drawn()->look.dimming, 0);
    wait_steps(1);
    Fixed dimming = drawn()->look.dimming;
    assert_true(dimming >= FIXED_ONE / 2);
    wait_steps(SECOND);
    assert_int_equal(drawn()->look.dimming, dimming);
    TAP(KEY_F1);
    assert_int_equal(drawn()->look.dimming, 0);
}

TEST(a_demo_never_dims_and_a_dimmed_title_card_starts_none) {
    start("pong --demo");
    wait_steps(200 * SECOND);
    assert_int_equal(drawn()->look.dimming, 0);
    start("pong --timeout 0");
    for (int seconds = 0; seconds < 300; seconds++) {
        wait_steps(SECOND);
        assert_true(rig.app->pager.page == &title_page || !rig.app->attention.dimmed);
        assert_true(seconds < 220 || rig.app->attention.dimmed);
    }
}

static void press_enter_on(const char *label) {
    select_row(label);
    rig_key_down(&rig, KEY_ENTER);
    wait_steps(1);
    rig_key_up(&rig, KEY_ENTER);
}

TEST(boot_entries_are_requested_for_the_menu_or_a_game) {
    open_settings("");
    choose_row("Boot entries");
    press_enter_on("Add the entry");
    assert_int_equal(rig.requests.entry, ENTRY_ADD);
    assert_int_equal(rig.requests.entry_game, NO_GAME);
    turn("The entry opens", KEY_LEFT);
    press_enter_on("Add the entry");
    assert_int_equal(rig.requests.entry_game, PARTY_GAME);
    turn("The entry opens", KEY_LEFT);
    press_enter_on("Add the entry");
    assert_int_equal(rig.requests.entry_game, games_count() - 1);
    press_enter_on("Remove all Firmcade entries");
    assert_int_equal(rig.requests.entry, ENTRY_REMOVE_ALL);
}

TEST(the_information_page_shows_the_machines_text_a_sheet_at_a_time) {
    static char chars[2048];
    open_settings("");
    choose_row("System information");
    Text info = TEXT_IN(chars);
    for (int line = 1; line <= 30; line++)
        text_add(&info, "Line %d.\n", line);
    rig.machine.info = chars;
    wait_steps(1);
    assert_shows("Line 1.");
    assert_hides("Line 30.");
    TAP(KEY_DOWN);
    assert_shows("Line 30.");
}

TEST(the_about_page_credits_the_typefaces) {
    open_settings("");
    choose_row("About");
    assert_shows("Play, by Jonas Hecksher, and League Spartan");
    assert_shows("SIL Open Font License");
}
