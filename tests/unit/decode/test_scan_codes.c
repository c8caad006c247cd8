#include "decode/scan_codes.h"
#include "tests/support/keys.h"

static ScanCodes codes;
static DeviceState controls;
static KeySet held, pressed;
static uint64_t now_us;

static void step(const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at < size; at++)
        scan_codes_add(&codes, bytes[at], now_us, &controls);
    scan_codes_end_step(&codes, now_us, &controls);
    device_state_take(&controls, &held, &pressed);
    now_us += STEP_US;
}

static void take_over(bool set_2) {
    controls = (DeviceState){0};
    scan_codes_start(&codes, set_2, now_us);
}

static void start(bool set_2) {
    take_over(set_2);
    now_us += REPEAT_DELAY_MAX_US;
}

TEST(four_keys_hold_at_once_and_release_one_by_one) {
    start(false);
    step(BYTES(0x11, 0x39, 0xe0, 0x48, 0x35));
    assert_keys(held, KEY_W, KEY_SPACE, KEY_UP, KEY_SLASH);
    step(BYTES(0xe0, 0xc8, 0x91));
    assert_keys(held, KEY_SPACE, KEY_SLASH);
}

TEST(an_untranslated_keyboard_gives_the_same_keys) {
    start(true);
    step(BYTES(0x1d, 0x29, 0xe0, 0x75, 0x4a, 0x83, 0xe0, 0x14));
    assert_keys(held, KEY_W, KEY_SPACE, KEY_UP, KEY_SLASH, KEY_F1 + 6, KEY_RIGHT_CTRL);
    step(BYTES(0xe0, 0xf0, 0x75, 0xf0, 0x1d, 0xf0, 0x83));
    assert_keys(held, KEY_SPACE, KEY_SLASH, KEY_RIGHT_CTRL);
}

TEST(the_letter_rows_of_set_1_spell_the_keyboard) {
    const char *rows[] = {"QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"};
    const uint8_t first_codes[] = {0x10, 0x1e, 0x2c};
    for (int row = 0; row < COUNT_OF(rows); row++)
        for (int column = 0; rows[row][column]; column++) {
            start(false);
            step(BYTES(first_codes[row] + column));
            assert_keys(held, KEY_LETTER(rows[row][column]));
        }
}

TEST(each_of_the_105_keys_and_a_tablets_3_has_one_code_in_each_set) {
    for (int set_2 = 0; set_2 < 2; set_2++) {
        KeySet seen = {0};
        int count = 0;
        for (int code = 0; code < (set_2 ? 0x84 : 0x80) * 2; code++) {
            start(set_2);
            step(BYTES(code % 2 ? 0xe0 : SCAN_CODE_ECHO, code / 2));
            assert_keys(keys_common(seen, held), KEY_NONE);
            seen = keys_union(seen, held);
            count += keys_any(&held);
        }
        assert_int_equal(count, 105 + 3);
    }
}

TEST(a_prefix_waits_for_its_code_across_steps) {
    start(false);
    step(BYTES(0xe0));
    step(BYTES(0x4b));
    assert_keys(held, KEY_LEFT);
}

TEST(repeats_are_not_presses) {
    start(false);
    step(BYTES(0x11));
    step(BYTES(0x11, 0x11));
    assert_keys(held, KEY_W);
    assert_keys(pressed, KEY_NONE);
}

TEST(two_taps_within_one_step_both_count) {
    start(false);
    step(BYTES(0x11, 0x91, 0x11, 0x91));
    for (int taps = 0; taps < 2; taps++) {
        assert_keys(held, KEY_W);
        assert_keys(pressed, KEY_W);
        step(NULL, 0);
    }
    assert_keys(held, KEY_NONE);
}

TEST(pause_false_shifts_and_replies_are_no_keys) {
    start(false);
    step(BYTES(0x11, 0xe1, 0x1d, 0x45, 0xe1, 0x9d, 0xc5, 0xfa, 0xfe, 0xee, 0xe0, 0x2a, 0xe0, 0xaa));
    step(BYTES(0x1f));
    assert_keys(held, KEY_W, KEY_S);
    start(true);
    step(BYTES(0xe1, 0x14, 0x77, 0xe1, 0xf0, 0x14, 0xf0, 0x77, 0xe0, 0x12, 0x1b));
    assert_keys(held, KEY_S);
}

TEST(an_overrun_or_a_replugged_keyboard_releases_every_key) {
    const uint8_t signs[] = {0x00, 0xff, 0xaa};
    for (int index = 0; index < COUNT_OF(signs); index++) {
        start(false);
        step(BYTES(0x11));
        step(&signs[index], 1);
        assert_keys(held, KEY_NONE);
    }
}

TEST(releasing_left_shift_leaves_other_keys_held) {
    start(false);
    step(BYTES(0x2a, 0x11));
    step(BYTES(0xaa));
    assert_keys(held, KEY_W);
}

TEST(a_key_held_through_the_takeover_acts_only_when_pressed_again) {
    take_over(false);
    for (int steps = 0; steps < 120; steps++) {
        step((uint8_t[]){0x1c}, steps > 20 && steps % 5 == 0);
        assert_keys(held, KEY_NONE);
    }
    step(BYTES(0x9c));
    assert_keys(held, KEY_NONE);
    step(BYTES(0x1c));
    assert_keys(pressed, KEY_ENTER);
}

TEST(keys_pressed_right_after_the_takeover_count_once) {
    take_over(false);
    step(BYTES(0x1c));
    step(BYTES(0x9c));
    assert_keys(pressed, KEY_ENTER);
    step(NULL, 0);
    assert_keys(held, KEY_NONE);

    take_over(false);
    step(BYTES(0x11));
    for (int steps = 0; steps < 7; steps++)
        step(NULL, 0);
    assert_keys(held, KEY_W);
}
