/* USB keyboards and pads with the habits of real ones, step by step. */
#include "tests/firmware/input_alone.h"
#include "tests/support/hid_items.h"
#include "tests/support/mock_volume.h"

enum { KEYBOARD_PORT = 1 };

static void press_for(uint8_t key, int32_t down_ms, int32_t up_ms) {
    key_down(key);
    pc_run(MS(down_ms));
    key_up(key);
    pc_run(MS(up_ms));
}

/* The console would let go of a key between its press and its first repeat. */
static void expect_held_without_a_break(uint8_t key, int32_t steps) {
    int32_t before = presses[key];
    key_down(key);
    alone_run(2);
    for (; steps > 0; steps--) {
        alone_run(1);
        assert_keys(polled.keys.held, key);
    }
    key_up(key);
    alone_run(2);
    assert_keys(polled.keys.held, KEY_NONE);
    assert_int_equal(presses[key], before + 1);
}

/* The variant's low bits are the requests that it refuses. */
SCENARIOS(a_keyboard_that_reports_only_changes_holds_keys_from_its_second_press, 2 * 16) {
    pc.usb = USB_IGNORES_IDLE;
    pc.usb_refuses = variant % 16;
    pc.usb_answers_zeros = variant / 16;
    pc.usb_keys = pc.usb_refuses & REFUSES_DESCRIPTOR ? KEYS_AS_IN_BOOT : KEYS_NUMBERED;
    alone_start(INPUT_AUTO);
    assert_string_equal(route_of("USB keyboard"), "firmware (until its first key)");
    pc_run(MS(variant % 3 * 700));
    press_for(KEY_RIGHT, 60, 200);
    assert_int_equal(presses[KEY_RIGHT], 1);
    expect_held_without_a_break(KEY_RIGHT, 2 * TICKS_PER_SECOND);
    assert_string_equal(route_of("USB keyboard"), "direct");
    alone_stop();
}

SCENARIO(one_that_can_be_asked_holds_even_its_first_key_for_as_long_as_it_is_down) {
    pc.usb = USB_IGNORES_IDLE;
    alone_start(INPUT_AUTO);
    pc_run(MS(1000));
    expect_held_without_a_break(KEY_RIGHT, 6 * TICKS_PER_SECOND);
}

SCENARIOS(one_that_cannot_holds_its_third_key_however_the_first_two_went, 4) {
    static const int32_t TIMES_MS[][2] = {{1, 300}, {1, 3000}, {3000, 200}, {3000, 5000}};
    pc.usb = USB_REQUESTS_TIME_OUT;
    alone_start(INPUT_AUTO);
    press_for(KEY_LEFT, TIMES_MS[variant][0], TIMES_MS[variant][1]);
    press_for(KEY_LEFT, TIMES_MS[variant][0], TIMES_MS[variant][1]);
    expect_held_without_a_break(KEY_RIGHT, TICKS_PER_SECOND);
    assert_int_equal(presses[KEY_LEFT], 2);
}

SCENARIOS(keys_from_another_keyboard_do_not_use_up_its_tries, 2) {
    pc.usb = USB_IGNORES_IDLE;
    pc.usb_refuses = variant ? REFUSES_GET_REPORT : 0;
    alone_start(INPUT_AUTO);
    for (int strokes = 0; strokes < 12; strokes++) {
        console_strike((EFI_INPUT_KEY){0, (CHAR16)('a' + strokes)});
        pc_run(MS(variant ? 900 : 5000));
        assert_int_equal(presses[KEY_A + strokes], 1);
    }
    pc_run(MS(5000));
    press_for(KEY_LEFT, 60, 200);
    expect_held_without_a_break(KEY_RIGHT, TICKS_PER_SECOND);
}

SCENARIOS(a_takeover_that_delivers_nothing_is_given_up_within_seconds_and_for_good, 3) {
    pc.usb = USB_SILENT;
    pc.usb_refuses = variant == 1 ? REFUSES_GET_REPORT : 0;
    pc.usb_answers_zeros = variant == 2;
    alone_start(INPUT_AUTO);
    for (int taps = 0; taps < (variant ? 16 : 2); taps++)
        press_for(KEY_LEFT, 100, 400);
    assert_string_equal(route_of("USB keyboard"), "firmware (no answer)");
    for (int taps = 1; taps <= 20; taps++) {
        press_for(KEY_RIGHT, 100, 1100);
        assert_true(keyboard_is_firmwares() && presses[KEY_RIGHT] == taps);
    }
    assert_keys(polled.keys.held, KEY_NONE);
}

SCENARIOS(a_few_repeats_and_then_silence_do_not_release_a_key, 4) {
    pc.usb = USB_IGNORES_IDLE;
    pc.usb_answers_zeros = variant % 2;
    alone_load(variant / 2 ? INPUT_DIRECT : INPUT_AUTO, false);
    for (int reports = 0; reports < 6; reports++) {
        alone_run(6);
        usb_send(KEYBOARD_PORT, (uint8_t[8]){0}, 8);
    }
    expect_held_without_a_break(KEY_RIGHT, 5 * TICKS_PER_SECOND);
}

SCENARIOS(more_than_six_keys_are_held_where_the_keyboard_has_them, 2 * 3) {
    static const uint8_t MANY[] = {KEY_A,    KEY_D,    KEY_S,     KEY_W,     KEY_UP,
                                   KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_SPACE, KEY_NONE};
    pc.usb_keys = variant % 2 ? KEYS_ELSEWHERE : KEYS_ALL;
    pc.usb = variant / 2 == 1 ? USB_IGNORES_IDLE : USB_SOUND;
    pc.usb_refuses = variant / 2 == 2 ? REFUSES_PROTOCOL : 0;
    alone_start(INPUT_AUTO);
    press_for(KEY_ENTER, 60, 200);
    for (const uint8_t *key = MANY; *key; key++)
        key_down(*key);
    alone_run(TICKS_PER_SECOND);
    KeySet wanted = keys_of_list(MANY);
    assert_memory_equal(&polled.keys.held, &wanted, sizeof wanted);
    assert_int_equal(presses[KEY_ENTER], 1);
    alone_stop();
}

SCENARIO(keys_return_to_the_first_interface_when_the_second_fails) {
    pc.usb_keys = KEYS_ELSEWHERE;
    alone_start(INPUT_AUTO);
    usb_unplug(KEYBOARD_PORT + 1, true);
    alone_run(5);
    expect_held_without_a_break(KEY_RIGHT, 10);
}

SCENARIOS(a_keyboard_that_the_firmware_refuses_is_read_directly_and_offered_again, 2) {
    const char *name = variant ? "PS/2 keyboard" : "USB keyboard";
    pc.keyboard = variant ? KEYBOARD_PS2 : KEYBOARD_USB;
    alone_start(INPUT_AUTO);
    pc.broken = "ConnectController";
    input_set_method(INPUT_FIRMWARE);
    alone_run(TICKS_PER_SECOND);
    assert_string_equal(route_of(name), "direct (firmware refused it back)");
    expect_held_without_a_break(KEY_RIGHT, 3 * TICKS_PER_SECOND);
    pc.broken = NULL;
    alone_run(3 * TICKS_PER_SECOND);
    assert_true(keyboard_is_firmwares());
    assert_string_equal(route_of(name), "firmware");
    alone_stop();
}

static bool refuses_five_times(const char *call) {
    static int32_t refusals;
    return strcmp(call, "ConnectController") == 0 && refusals++ < 5;
}

SCENARIOS(a_keyboard_is_offered_again_and_again_on_leaving, 2) {
    pc.keyboard = variant ? KEYBOARD_PS2 : KEYBOARD_USB;
    alone_start(INPUT_AUTO);
    pc.fails = refuses_five_times;
    alone_stop();
    assert_true(keyboard_is_firmwares() && !input_left_a_keyboard_dead());
}

static int32_t plug(const UsbModel *model) {
    int32_t port = usb_plug_model(model);
    alone_run(TICKS_PER_SECOND / 2);
    return port;
}

static void send_and_step(int32_t port, const uint8_t *report, size_t size) {
    usb_send(port, report, size);
    alone_run(2);
}

SCENARIO(a_pad_that_claims_to_be_a_keyboard_is_kept_from_the_firmware) {
    alone_start(INPUT_AUTO);
    int32_t port = plug(&(UsbModel){0x12090010, {3, 1, 1}, 0, BYTES(PLAIN_PAD)});
    alone_run(2 * TICKS_PER_SECOND);
    send_and_step(port, BYTES(0, 128, 0x02, 0));
    assert_int_equal(polled.gamepads[0].held, 1U << GAMEPAD_SOUTH | 1U << GAMEPAD_STICK_LEFT);
    assert_string_equal(route_of("USB keyboard 1209:0010"), "absent");
    alone_stop();
}

SCENARIO(a_twin_adapter_seats_two_players) {
    alone_start(INPUT_AUTO);
    int32_t port =
        plug(&(UsbModel){0x12090010,
                         {3},
                         0,
                         BYTES(APPLICATION(DESKTOP, PAD), REPORT_ID(1), STICK, BUTTONS(16), END,
                               APPLICATION(DESKTOP, PAD), REPORT_ID(2), STICK, BUTTONS(16), END)});
    assert_false(polled.gamepads[1].connected);
    send_and_step(port, BYTES(2, 255, 128, 0, 0));
    assert_true(polled.gamepads[0].held == 0 && polled.gamepads[1].stick.x == FIXED_ONE);
    usb_unplug(port, true);
    alone_run(2);
    assert_false(polled.gamepads[0].connected || polled.gamepads[1].connected);
}

SCENARIO(a_wireless_pad_takes_a_seat_only_while_it_is_linked) {
    alone_start(INPUT_AUTO);
    int32_t port = plug(&(UsbModel){0x045e0719, {0xff, 0x5d, 0x81}});
    assert_false(polled.gamepads[0].connected);
    send_and_step(port, BYTES(0x08, 0x80));
    send_and_step(port, (uint8_t[29]){0, 1, 0, 0xf0, 0, 0x13, [9] = 0xff, [15] = 0x80}, 29);
    assert_true(polled.gamepads[0].triggers[1] == FIXED_ONE &&
                polled.gamepads[0].right_stick.x == -FIXED_ONE);
    assert_string_equal(usb_heard(port), "out 08000fc0\nout 00000846\n");
    usb_send(port, BYTES(0x08, 0));
    alone_run(1);
    assert_true(polled.unplugged && !polled.gamepads[0].connected);
}

SCENARIO(pads_that_start_silent_get_their_requests) {
    alone_start(INPUT_AUTO);
    assert_has(usb_heard(plug(&(UsbModel){0x054c0268, {3}})), "a1 01 03f2 0\n");
    assert_has(usb_heard(plug(&(UsbModel){0x0e6f02de, {0xff, 0x47, 0xd0}})), "01 0b 0000 1\n");
    alone_stop();
}

SCENARIO(a_steam_deck_is_a_pad_and_the_keys_that_echo_it_are_silent) {
    alone_start(INPUT_AUTO);
    int32_t keys = usb_plug_model(&(UsbModel){0x28de1205, {3, 1, 1}, 1});
    int32_t pad = plug(&(UsbModel){0x28de1205, {3}, 2});
    send_and_step(pad, (uint8_t[64]){1, 0, 9, 64}, 64);
    alone_run(2 * TICKS_PER_SECOND);
    usb_send(keys, BYTES(0, 0, KEY_ENTER, 0, 0, 0, 0, 0));
    send_and_step(pad, (uint8_t[64]){1, 0, 9, 64, [8] = 0x80}, 64);
    assert_true(polled.gamepads[0].held == 1U << GAMEPAD_SOUTH && presses[KEY_ENTER] == 0);
    assert_string_equal(route_of("USB keyboard 28de:1205"), "direct");
    alone_stop();
}

SCENARIO(mappings_on_the_stick_are_used_and_bad_lines_are_counted) {
    static const char FILE_TEXT[] =
        "# Mine\nnonsense\n03000000091200001000000011010000,Pad,a:b7,\n";
    mock_volume_add("\\EFI\\firmcade\\gamecontrollerdb.txt", FILE_TEXT, strlen(FILE_TEXT));
    alone_start(INPUT_AUTO);
    send_and_step(plug(&(UsbModel){0x12090010, {3}, 0, BYTES(PLAIN_PAD)}),
                  BYTES(128, 128, 0x80, 0));
    assert_true(polled.gamepads[0].held == 1U << GAMEPAD_SOUTH && !polled.gamepads[0].guessed);
    char chars[512];
    Text text = TEXT_IN(chars);
    input_describe(&text);
    assert_has(chars, "gamecontrollerdb.txt: 1 read, 1 skipped (the first is line 2)\n");
    alone_stop();
}
