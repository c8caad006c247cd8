/* Bad consoles, USB stacks and keyboard controllers. */
#include "tests/firmware/scenario.h"
#include "tests/support/mock_nvram.h"
#include "tests/support/mock_volume.h"

enum { KEYBOARD_PORT = 1 };

/* The time in which a takeover is either proved or undone. */
static void settle(void) {
    pc_run(MS(1000));
}

static void expect_play_on(bool firmwares) {
    assert_int_equal(keyboard_is_firmwares(), firmwares);
    expect_play();
    expect_quit();
}

static void expect_no_stray_buttons(uint64_t ns) {
    int32_t before = count_of(seen.trace, "pad ");
    pc_run(ns);
    assert_int_equal(count_of(seen.trace, "pad "), before);
}

SCENARIOS(each_kind_of_keyboard_plays, 3) {
    pc.keyboard = (Keyboard)variant;
    start_play("");
    assert_between(seen.now_ns, 0, MS(300));
    settle();
    expect_play_on(variant == KEYBOARD_FIRMWARE_ONLY);
}

static void play_on_the_console(ConsoleFault fault, const char *words) {
    pc.keyboard = KEYBOARD_FIRMWARE_ONLY;
    pc.console = fault;
    start_play(words);
    expect_no_stray_buttons(MS(3000));
    expect_keys();
    expect_no_stray_buttons(MS(1000));
    assert_int_equal(count_of(seen.trace, "pad 1 up\n"), 1);
    expect_play_on(true);
}

SCENARIOS(a_silent_or_poisoned_key_event_is_never_waited_on, 2) {
    play_on_the_console(variant ? CONSOLE_WAIT_POISONED : CONSOLE_SOUND, "");
}

SCENARIOS(plain_strokes_do_where_the_extended_protocol_is_missing_or_dead, 2) {
    play_on_the_console(variant ? CONSOLE_EX_DEAD : CONSOLE_NO_EX, "");
}

SCENARIO(a_stroke_that_both_protocols_deliver_counts_once) {
    play_on_the_console(CONSOLE_TWICE, "");
}

SCENARIOS(junk_key_data_presses_nothing_and_leaves_the_lock_keys_alone, 2) {
    play_on_the_console(variant ? CONSOLE_FLOOD : CONSOLE_JUNK, "");
}

static bool is_beyond_safe_mode(const char *call) {
    static const char *const RISKY[] = {"ReadKeyStrokeEx",     "SetState",          "OpenProtocol",
                                        "SetTimerPeriod",      "ConnectController", "Pci.Read",
                                        "DisconnectController"};
    for (int index = 0; index < COUNT_OF(RISKY); index++)
        assert_string_not_equal(call, RISKY[index]);
    return false;
}

SCENARIO(safe_mode_makes_no_risky_call) {
    pc.has_ps2 = true;
    pc.fails = is_beyond_safe_mode;
    start_play("--safe");
    settle();
    expect_play_on(true);
    assert_int_equal(seen.beeps, 0);
}

SCENARIOS(a_key_that_repeats_at_20_to_90_ms_stays_held_until_it_is_let_go, 8) {
    pc.keyboard = KEYBOARD_FIRMWARE_ONLY;
    pc.repeat_ns = MS(20 + 10 * variant);
    start_play("");
    settle();
    key_down(KEY_DOWN);
    pc_run(MS(700));
    assert_int_equal(seen.view.held[0], BUTTON_DOWN);
    expect_no_stray_buttons(MS(3000));
    key_up(KEY_DOWN);
    pc_run(pc.repeat_ns + MS(80));
    assert_int_equal(seen.view.held[0], 0);
    expect_quit();
}

SCENARIOS(usb_that_was_not_started_is_started_after_the_first_picture, 2) {
    pc.usb_not_started = true;
    pc.hda_count = 1;
    fake_hda_start(&pc.hda[0], fake_codec_direct(), FAKE_HDA_HEALTHY);
    start_play(variant ? "--input firmware" : "");
    assert_between(seen.now_ns, 0, MS(300));
    pc_run(MS(2000));
    expect_play_on(variant);
}

SCENARIOS(a_usb_takeover_that_is_not_proved_is_undone_within_a_second, USB_ERRORS) {
    pc.usb = (UsbFault)(variant + 1);
    start_play("");
    settle();
    assert_true(keyboard_is_firmwares());
    assert_int_equal(usb_transfers(), 0);
    for (int taps = 0; taps < 8; taps++) { /* A silent one has two more tries, at a key. */
        tap(KEY_LEFT);
        pc_run(MS(1000));
    }
    pc_run(MS(1200)); /* For so long, a stroke may be a repeat left over from the change. */
    expect_play_on(true);
}

SCENARIOS(a_keyboard_that_fails_with_a_key_down_is_given_back_and_the_game_pauses, 2) {
    start_play("");
    pc_run(MS(2500)); /* Long enough for its repeats to be trusted. */
    key_down(KEY_UP);
    expect_trace("pad 1 up", MS(50));
    pc.usb = variant ? USB_SILENT : USB_ERRORS;
    key_up(KEY_UP);
    expect_trace("pad 1", MS(1200));
    expect_trace("screen pause", MS(5000));
    pc_run(MS(1500));
    tap(KEY_ENTER);
    expect_trace("screen play pong", MS(300));
    expect_play_on(true);
}

SCENARIOS(an_unplug_releases_the_keys_and_pauses_and_the_next_keyboard_plays, 2) {
    start_play("");
    settle();
    key_down(KEY_UP);
    expect_trace("pad 1 up", MS(50));
    usb_unplug(KEYBOARD_PORT, variant);
    expect_trace("pad 1", MS(200));
    expect_trace("screen pause", MS(300));
    usb_plug(USB_KEYBOARD);
    settle();
    tap(KEY_ENTER);
    expect_trace("screen play pong", MS(100));
    expect_play_on(false);
}

SCENARIO(a_keyboard_that_is_swapped_for_its_like_between_two_steps_is_taken) {
    start_play("");
    settle();
    usb_unplug(KEYBOARD_PORT, true);
    usb_plug(USB_KEYBOARD);
    settle();
    tap(KEY_ENTER);
    expect_play_on(false);
}

SCENARIOS(a_bad_i8042_ends_with_a_working_keyboard, CHIP_TOUCHPAD) {
    pc.keyboard = KEYBOARD_PS2;
    pc.chip = (ChipFault)(variant + 1);
    start_play("");
    settle();
    bool usable = pc.chip == CHIP_NOT_TRANSLATING || pc.chip == CHIP_TOUCHPAD;
    assert_int_equal(keyboard_is_firmwares(), !usable);
    expect_no_stray_buttons(MS(1200));
    assert_between(seen.longest_gap_ns, 0, MS(35));
    expect_play_on(!usable);
}

SCENARIOS(ctrl_alt_del_still_restarts_after_a_takeover, 2) {
    pc.keyboard = (Keyboard)variant;
    start_play("");
    settle();
    key_down(KEY_LEFT_CTRL);
    key_down(KEY_LEFT_ALT);
    key_down(KEY_DELETE);
    assert_true(pc_run_until(has_ended, NULL, MS(3000)));
    assert_true(seen.was_reset && mock_nvram.reset_type == EfiResetCold);
}

SCENARIOS(the_key_that_quits_does_not_reach_the_next_program, 3) {
    pc.keyboard = (Keyboard)variant;
    pc_start("--trace");
    expect_trace("screen menu", MS(300));
    pc_run(MS(1500));
    tap(KEY_LETTER('Q'));
    expect_trace("screen leave", MS(300));
    pc_run(MS(1500));
    key_down(KEY_LETTER('Q'));
    pc_run(MS(900));
    assert_false(seen.ended);
    key_up(KEY_LETTER('Q'));
    assert_true(pc_run_until(has_ended, NULL, MS(300)));
    assert_int_equal(console_waiting_strokes(), 0);
}

SCENARIO(a_pc_with_a_dead_keyboard_goes_on_booting) {
    pc.usb_not_started = true;
    pc.broken = "ConnectController";
    pc_start("pong --timeout 3");
    assert_true(pc_run_until(has_ended, NULL, MS(4000)));
    assert_int_equal(seen.status, EFI_ABORTED);
}

static void start_with_risky_settings(void) {
    static const char INI[] = "resolution = 640x480\ninput = direct\nsound = speaker\n";
    mock_volume_add("\\EFI\\firmcade\\firmcade.ini", INI, strlen(INI));
    pc.has_ps2 = true;
    pc.hda_count = 1;
    fake_hda_start(&pc.hda[0], fake_codec_direct(), FAKE_HDA_HEALTHY);
    pc_start("pong --play --seed 1 --trace");
}

static void expect_safe_play(void) {
    pc.fails = is_beyond_safe_mode;
    int32_t beeps = seen.beeps, uses = chip_uses();
    settle();
    assert_true(resolution_equal(display_resolution(), pc.resolution) && usb_transfers() == 0);
    expect_play_on(true);
    assert_true(seen.beeps == beeps && chip_uses() == uses);
}

SCENARIO(a_backspace_that_waits_at_the_start_is_safe_mode) {
    start_with_risky_settings();
    pc.fails = is_beyond_safe_mode;
    console_strike((EFI_INPUT_KEY){0, '\b'});
    expect_trace("screen play pong", MS(300));
    expect_safe_play();
}

SCENARIOS(a_backspace_in_the_first_second_gives_everything_back_and_starts_safely, 3 * 2) {
    pc.keyboard = (Keyboard)(variant % 3);
    start_with_risky_settings();
    expect_trace("screen play pong", MS(500));
    pc_run(MS(variant / 3 ? 850 : 20));
    key_down(KEY_BACKSPACE);
    expect_trace("safe key", MS(300));
    key_up(KEY_BACKSPACE);
    expect_trace("screen play pong", MS(300));
    expect_safe_play();
}

SCENARIO(a_later_backspace_is_only_a_key) {
    start_play("");
    pc_run(MS(1100));
    tap(KEY_BACKSPACE);
    assert_int_equal(count_of(seen.trace, "safe key"), 0);
    assert_false(keyboard_is_firmwares());
}

SCENARIOS(a_keyboard_that_the_firmware_refuses_to_the_end_is_reported, 2) {
    pc.keyboard = (Keyboard)variant;
    pc_start("pong --demo --frames 30");
    pc.broken = "ConnectController";
    assert_true(pc_run_until(has_ended, NULL, MS(4000)));
    assert_has(seen.console, "The firmware would not take a keyboard back.");
}
