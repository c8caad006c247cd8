/* What is earned is kept at once, no page takes another's presses, and nobody is locked out. */
#include <string.h>

#include "app/field.h"
#include "tests/support/app.h"

#define L KEY_LETTER

static Puppet *earn(uint32_t score) {
    start("breakout --play --mode classic");
    Puppet *puppet = puppet_take_over();
    puppet->status = (Status){.score = {score}, .ranked = {true}};
    wait_steps(1);
    return puppet;
}

static void assert_kept(const char *entry) {
    char line[64];
    start_again("");
    assert_string_equal(listed_scores(),
                        text_format(line, sizeof line, "breakout classic normal #1 %s\n", entry));
}

TEST(a_power_cut_at_the_initials_a_pause_or_a_new_level_loses_nothing) {
    for (int way = 0; way < 3; way++) {
        Puppet *puppet = earn(70);
        puppet->status.over = way == 0;
        puppet->status.ready = way == 1;
        if (way == 2)
            TAP(KEY_ESCAPE);
        wait_steps(3);
        assert_kept("AAA 70");
    }
}

TEST(progress_is_kept_at_a_pause_and_a_pause_with_nothing_new_writes_nothing) {
    static const uint8_t UNLOCKED[GAME_MAX_PROGRESS_BYTES] = {2};
    start("breakout --play");
    TAP(KEY_ESCAPE, KEY_ESCAPE);
    puppet_take_over()->status.progress = UNLOCKED;
    wait_steps(2 * SECOND);
    assert_int_equal(rig.save_count, 0);
    TAP(KEY_ESCAPE);
    start_again("breakout");
    assert_memory_equal(rig.app->session.setup.progress, UNLOCKED, 4);
}

TEST(a_game_has_one_entry_which_typed_initials_rename) {
    earn(70);
    TAP(KEY_ESCAPE, KEY_ESCAPE);
    wait_steps(2 * SECOND);
    end_game_with(90);
    TAP(L('S'), L('Q'), KEY_BACKSPACE, L('A'), L('X'), KEY_BACKSPACE, L('M'), KEY_ENTER);
    assert_screen("over");
    assert_int_equal(app_devices(rig.app).volume, VOLUME_DEFAULT);
    assert_kept("SAM 90");
}

TEST(keys_are_named_and_typed_by_the_layout) {
    start("breakout --mode classic --layout fr");
    assert_shows("Q D");
    TAP(KEY_ENTER);
    end_game_with(5);
    TAP(L('Q'), L('W'), KEY_1, KEY_ENTER);
    assert_kept("AZ1 5");
    choose_row("Settings");
    choose_row("Keyboard layout");
    int32_t keymap = rig.app->mapper.keymap;
    assert_int_not_equal(keymap, 0);
    quit();
    start_again("");
    assert_int_equal(rig.app->mapper.keymap, keymap);
}

TEST(saving_is_on_the_display_before_the_write_begins) {
    earn(70);
    rig.machine.behind = true;
    TAP(KEY_ESCAPE);
    wait_steps(SECOND);
    assert_shows("Saving");
    assert_int_equal(rig.save_count, 0);
    rig.machine.behind = false;
    wait_steps(3);
    assert_int_equal(rig.save_count, 1);
    assert_shows("Saved");
}

TEST(saving_resumes_when_the_stick_returns_or_the_player_asks) {
    for (int asks = 0; asks < 2; asks++) {
        earn(70);
        rig.machine.storage = asks ? STORAGE_FAILED : STORAGE_REMOVED;
        TAP(KEY_ESCAPE);
        choose_row("Menu");
        for (int step = 0; step < 2 * SECOND; step++) {
            wait_steps(1);
            assert_true(!rig.requests.save && !rig.requests.retry_storage);
        }
        choose_row("Settings");
        choose_row("Try saving again");
        if (asks)
            choose_row("Try again");
        else
            rig.machine.storage = STORAGE_READY;
        wait_steps(4);
        assert_screen("settings");
        assert_kept("AAA 70");
    }
}

TEST(a_save_that_fails_while_quitting_is_reported_and_can_be_tried_again) {
    earn(70);
    rig.machine.behind = true;
    quit();
    rig.machine.behind = false;
    while (!rig.requests.save)
        wait_steps(1);
    rig.machine.saved = false;
    rig.machine.storage = STORAGE_FULL;
    wait_steps(SECOND);
    assert_shows("the disk is full");
    assert_int_equal(rig.exit, EXIT_NONE);
    choose_row("Try again");
    wait_steps(3);
    assert_int_equal(rig.exit, EXIT_QUIT);
    assert_int_equal(rig.save_count, 2);
}

TEST(damaged_save_files_are_named_at_once_and_kept_until_the_player_agrees) {
    start("pong --play");
    rig.machine.storage = STORAGE_DAMAGED;
    wait_steps(1);
    assert_shows("damaged");
    TAP(KEY_EQUALS, KEY_ESCAPE);
    choose_row("Menu");
    wait_steps(5 * SECOND);
    assert_screen("consent");
    assert_int_equal(rig.save_count, 0);
    choose_row("Replace the save files");
    assert_int_equal(rig.save_count, 1);
}

static void tap_fire_for_seconds(int32_t seconds) {
    for (int tap = 0; tap < 3 * seconds; tap++) {
        TAP(KEY_SPACE, KEY_UP);
        wait_steps(SECOND / 3 - 4);
    }
}

TEST(tapping_through_the_end_of_a_game_answers_nothing) {
    earn(70)->status.over = true;
    rig.machine.storage = STORAGE_NEEDS_CONSENT;
    tap_fire_for_seconds(4);
    assert_screen("initials");
    wait_steps(SECOND);
    TAP(KEY_SPACE, KEY_SPACE, KEY_SPACE);
    tap_fire_for_seconds(4);
    assert_screen("consent");
    wait_steps(SECOND);
    choose_row("Not now");
    quit();
    wait_to_be_heard();
    choose_row("Make the save files and leave");
    assert_kept("AAA 70");
}

TEST(tapping_through_an_unplugged_device_does_not_resume) {
    earn(0);
    rig.input.unplugged = true;
    tap_fire_for_seconds(2);
    assert_screen("pause");
}

TEST(steering_ends_the_timeout_and_a_tremble_does_not) {
    for (int way = 0; way < 4; way++) {
        start("pong --play --timeout 2");
        rig_plug_gamepad(&rig, 0, A_GAMEPAD);
        for (int step = 0; step < 3 * SECOND; step++) {
            rig.input.pointer.dx = way == 1 ? 3 : step % 2 * 2 - 1;
            rig.input.gamepads[0].stick.y = way == 2 ? FIXED_ONE / 3 : 0;
            rig_point(&rig, vec(FIXED_ONE / 2, way == 3 ? step * 100 : 0));
        }
        assert_int_equal(rig.exit, way == 0 ? EXIT_CONTINUE_BOOT : EXIT_NONE);
    }
}

TEST(a_touch_screen_alone_pauses_and_leaves_a_game_for_the_pointer) {
    static const char *const LINES[] = {"pong --play", "breakout --play", "missiles --play"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        start(LINES[i]);
        click_at(box_centre(field_corner(&rig.app->canvas)));
        click_row("Menu");
        assert_screen("menu");
    }
}

static void rebind_and_quit(const char *button, uint8_t key) {
    choose_row("Settings");
    choose_row("Controls");
    choose_row(button);
    TAP(key);
    quit();
}

TEST(rebinding_in_safe_mode_keeps_the_other_saved_bindings) {
    start("");
    rebind_and_quit("Fire", KEY_TAB);
    start_again("--safe");
    rebind_and_quit("Alt", KEY_F1);
    start_again("");
    assert_int_equal(rig.app->mapper.keyboard.sources[0][4], KEY_TAB);
    assert_int_equal(rig.app->mapper.keyboard.sources[0][5], KEY_F1);
}

static void assert_devices(int32_t width, InputMethod input) {
    assert_int_equal(app_devices(rig.app).resolution.width, width);
    assert_int_equal(app_devices(rig.app).input, input);
}

static void start_with_risky_settings_of_the_first_version(void) {
    static SaveData old;
    save_data_load(&old, NULL, 0);
    save_data_put(&old, "setting/resolution", "\340\1\200\2", 4);
    save_data_put_text(&old, "setting/input", "direct");
    memcpy(rig.save, old.bytes, old.size);
    rig.save_size = old.size;
    start_again("");
}

TEST(a_risky_setting_of_the_first_version_gets_one_trial) {
    start_with_risky_settings_of_the_first_version();
    assert_devices(640, INPUT_AUTO);
    wait_steps(11 * SECOND);
    assert_devices(0, INPUT_DIRECT);
    wait_steps(10 * SECOND);
    assert_screen("menu");
    start_again("");
    assert_screen("menu");
    assert_devices(0, INPUT_AUTO);
}

TEST(a_kept_resolution_or_direct_method_holds_only_for_its_device) {
    start_with_risky_settings_of_the_first_version();
    for (int trial = 0; trial < 2; trial++) {
        wait_steps(SECOND);
        choose_row("Keep it");
    }
    quit();
    for (int other = 3; other >= 0; other--) {
        rig.other_display = other & 1;
        rig.other_keyboard = other & 2;
        start_again("");
        assert_screen("menu");
        assert_devices(other & 1 ? 0 : 640, other & 2 ? INPUT_AUTO : INPUT_DIRECT);
    }
}
