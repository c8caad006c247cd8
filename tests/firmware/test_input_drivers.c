/* The console, the i8042 and the firmware's pointers, step by step. */
#include "tests/firmware/input_alone.h"

static void expect_ps2_given_back(const char *route) {
    assert_string_equal(route_of("PS/2 keyboard"), route);
    assert_true(keyboard_is_firmwares());
    alone_stop();
}

static void start_on_ps2(ChipFault fault) {
    pc.keyboard = KEYBOARD_PS2;
    pc.chip = fault;
    alone_start(INPUT_AUTO);
    assert_between(seen.longest_gap_ns, 0, MS(50));
}

SCENARIOS(the_i8042_is_read_translated_or_not_and_left_as_it_was, 2) {
    start_on_ps2(variant ? CHIP_NOT_TRANSLATING : CHIP_SOUND);
    key_down(KEY_W);
    key_down(KEY_VOLUME_UP);
    alone_run(1);
    assert_keys(polled.keys.held, KEY_W, KEY_VOLUME_UP);
    assert_false(keyboard_is_firmwares() || polled.keys.releases_unknown);
    assert_string_equal(route_of("PS/2 keyboard"), "direct");
    alone_stop();
}

static bool strike_enter_after_the_drain(const char *call) {
    static int32_t reads;
    if (strcmp(call, "ReadKeyStrokeEx") == 0 && ++reads == 2)
        console_strike((EFI_INPUT_KEY){0, '\r'});
    return false;
}

SCENARIO(a_key_whose_repeats_span_the_takeover_does_not_act) {
    enum { ENTER_IN_SET_1 = 0x1c };
    pc.keyboard = KEYBOARD_PS2;
    pc.fails = strike_enter_after_the_drain;
    alone_load(INPUT_AUTO, false);
    for (int steps = 0; steps < TICKS_PER_SECOND; steps++) {
        alone_run(1);
        assert_keys(polled.keys.held, KEY_NONE);
        if (steps % 5 == 4)
            chip_push(ENTER_IN_SET_1, 0);
    }
}

SCENARIO(touchpad_bytes_are_never_keys) {
    pc.keyboard = KEYBOARD_PS2;
    pc.chip = CHIP_TOUCHPAD;
    alone_load(INPUT_AUTO, false);
    chip_push(0x01, CHIP_FROM_MOUSE);
    alone_run(TICKS_PER_SECOND);
    key_down(KEY_UP);
    alone_run(1);
    assert_keys(polled.keys.held, KEY_UP);
    assert_int_equal(presses[KEY_ESCAPE], 0);
}

SCENARIOS(an_absent_or_busy_i8042_stays_with_the_firmware, 2) {
    start_on_ps2(variant ? CHIP_BUSY : CHIP_ABSENT);
    expect_ps2_given_back("firmware (takeover refused)");
}

SCENARIO(a_silent_keyboard_goes_back_within_a_second_and_direct_takes_it_again) {
    start_on_ps2(CHIP_NO_ECHO);
    assert_string_equal(route_of("PS/2 keyboard"), "firmware (no answer)");
    assert_true(keyboard_is_firmwares());
    input_set_method(INPUT_DIRECT);
    alone_run(5 * TICKS_PER_SECOND);
    assert_false(keyboard_is_firmwares());
    alone_stop();
}

SCENARIO(a_stall_does_not_fail_a_proof) {
    enum { ECHO = 0xee };
    pc.keyboard = KEYBOARD_PS2;
    pc.chip = CHIP_NO_ECHO;
    alone_load(INPUT_AUTO, false);
    alone_run(1);
    pc_freeze(MS(3000));
    alone_run(1);
    chip_push(ECHO, 0);
    alone_run(1);
    assert_string_equal(route_of("PS/2 keyboard"), "direct");
}

SCENARIO(a_keyboard_that_sends_only_garbled_bytes_lets_go_and_goes_back) {
    enum { W_IN_SET_1 = 0x11 };
    start_on_ps2(CHIP_SOUND);
    chip_push(W_IN_SET_1, 0);
    alone_run(1);
    for (int steps = 0; steps < TICKS_PER_SECOND && !keyboard_is_firmwares(); steps++) {
        chip_push(W_IN_SET_1, CHIP_PARITY_ERROR);
        alone_run(1);
        assert_keys(polled.keys.held, KEY_NONE);
    }
    expect_ps2_given_back("firmware (kept failing)");
}

SCENARIO(a_change_of_method_waits_for_the_key_that_chose_it) {
    start_on_ps2(CHIP_SOUND);
    key_down(KEY_ENTER);
    input_set_method(INPUT_FIRMWARE);
    alone_run(10);
    assert_false(keyboard_is_firmwares());
    key_up(KEY_ENTER);
    alone_run(1);
    expect_ps2_given_back("firmware");
}

SCENARIOS(no_port_is_touched_when_safe_or_by_firmware_input_or_without_a_ps2_handle, 3) {
    pc.has_ps2 = variant != 0;
    alone_load(variant == 1 ? INPUT_FIRMWARE : INPUT_DIRECT, variant == 2);
    alone_run(TICKS_PER_SECOND);
    alone_stop();
    assert_int_equal(chip_uses(), 0);
}

static void push_packet(uint8_t flags, uint8_t dx, uint8_t dy) {
    chip_push(flags, CHIP_FROM_MOUSE);
    chip_push(dx, CHIP_FROM_MOUSE);
    chip_push(dy, CHIP_FROM_MOUSE);
}

SCENARIO(a_touchpad_is_read_after_a_proved_takeover_and_left_as_it_was) {
    pc.has_ps2_mouse = true;
    start_on_ps2(CHIP_SOUND);
    assert_true(chip_mouse_is_on());
    assert_string_equal(route_of("PS/2 pointer"), "absent");
    chip_push(0x05, CHIP_FROM_MOUSE); /* The end of a packet whose start was lost. */
    push_packet(0x19, 0xfb, 0x03);
    alone_run(1);
    assert_true(polled.pointer.dx == -5 && polled.pointer.dy == -3);
    assert_int_equal(polled.pointer.held, POINTER_PRIMARY);
    assert_string_equal(route_of("PS/2 pointer"), "direct");
    alone_stop();
}

SCENARIO(a_touchpad_is_left_alone_until_the_keyboard_is_proved) {
    pc.has_ps2_mouse = true;
    pc.keyboard = KEYBOARD_PS2;
    pc.chip = CHIP_NO_ECHO;
    alone_start(INPUT_DIRECT);
    assert_false(chip_mouse_is_on());
    tap(KEY_W);
    assert_true(chip_mouse_is_on());
    alone_stop();
}

SCENARIO(a_chip_with_no_mouse_port_keeps_its_keyboard) {
    start_on_ps2(CHIP_ONE_PORT);
    tap(KEY_W);
    assert_int_equal(presses[KEY_W], 1);
    alone_stop();
}

SCENARIOS(a_stroke_counts_once_whether_the_extended_console_is_missing_dead_or_a_copy, 3) {
    static const ConsoleFault FAULTS[] = {CONSOLE_NO_EX, CONSOLE_EX_DEAD, CONSOLE_TWICE};
    pc.console = FAULTS[variant];
    alone_load(INPUT_FIRMWARE, false);
    console_strike((EFI_INPUT_KEY){0, 's'}); /* Typed before the start. */
    alone_run(TICKS_PER_SECOND);
    console_strike((EFI_INPUT_KEY){0, 'w'});
    for (int steps = 0; steps < TICKS_PER_SECOND; steps++) {
        alone_run(1);
        assert_keys(polled.keys.pressed, steps == 0 ? KEY_W : KEY_NONE);
    }
    alone_stop();
    assert_true(console_waiting_strokes() == 0 && presses[KEY_S] == 0);
}

SCENARIO(modifiers_are_exposed_without_changing_the_lock_keys) {
    const EFI_KEY_TOGGLE_STATE found = console_toggles();
    alone_start(INPUT_FIRMWARE);
    assert_int_equal(console_toggles(), found | EFI_KEY_STATE_EXPOSED);
    alone_stop();
    assert_int_equal(console_toggles(), found);
}

SCENARIOS(the_firmwares_mouse_is_listed_once_it_moves_and_scaled_by_its_resolution, 3) {
    static const int32_t CASES[][3] = {{8, 5, 40}, {0, -5, -40}, {0x10000, 0x1000, 4}};
    pc.has_pointer = true;
    pc.pointer.RelativeMovementX = 0;
    pc.pointer_mode.ResolutionX = CASES[variant][0];
    alone_start(INPUT_FIRMWARE);
    assert_string_equal(route_of("Firmware pointer"), "absent");
    pc.pointer = (EFI_SIMPLE_POINTER_STATE){CASES[variant][1], .RightButton = true};
    int32_t total = 0;
    for (int steps = 0; steps < 8; steps++) {
        alone_run(1);
        total += polled.pointer.dx;
    }
    assert_int_equal(total, CASES[variant][2]);
    assert_int_equal(polled.pointer.held, POINTER_SECONDARY);
    assert_string_equal(route_of("Firmware pointer"), "firmware");
}

SCENARIO(the_firmwares_tablet_is_placed_within_its_range) {
    pc.has_tablet = true;
    alone_start(INPUT_FIRMWARE);
    pc.touch = (EFI_ABSOLUTE_POINTER_STATE){200, 2000, 0, EFI_ABSP_TouchActive};
    alone_run(1);
    assert_true(polled.pointer.placed && polled.pointer.pressed == POINTER_PRIMARY);
    assert_int_equal(polled.pointer.on_panel.x, FIXED_ONE / 4);
    assert_int_equal(polled.pointer.on_panel.y, FIXED_ONE);
}
