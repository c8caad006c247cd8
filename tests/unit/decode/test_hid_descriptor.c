#include "tests/support/decoding.h"
#include "tests/support/hid_items.h"

static Decoding usb;
static const DeviceState *const pad = &usb.parts[PART_PAD];
static DeviceState *const pointer = &usb.parts[PART_POINTER];

static bool plug(const uint8_t *descriptor, size_t size) {
    return decoding_start(&usb, (UsbIdentity){.class = 3}, descriptor, size, NULL);
}

/* Returns what is down on the part that the report is for. */
static uint64_t down_after(const uint8_t *report, size_t size) {
    uint32_t parts = decoding_add(&usb, report, size);
    assert_int_equal(__builtin_popcount(parts), 1);
    return usb.parts[__builtin_ctz(parts)].down.bits[0];
}

TEST(a_pads_axes_and_buttons_are_found) {
    assert_true(plug(BYTES(PLAIN_PAD)));
    assert_int_equal(usb.decoder.layout.report_bytes, 4);
    assert_int_equal(down_after(BYTES(128, 127, 0x01, 0x02)), BIT(WEST) | BIT(START));
    assert_int_equal(down_after(BYTES(255, 0, 0, 0x20)),
                     BIT(STICK_RIGHT) | BIT(STICK_UP) | BIT(OTHER));
    assert_true(pad->sticks[0].x == FIXED_ONE && pad->sticks[0].y == -FIXED_ONE);
}

TEST(a_pad_with_eight_buttons_has_select_and_start) {
    plug(BYTES(APPLICATION(DESKTOP, JOYSTICK), STICK, BUTTONS(8), END));
    assert_int_equal(down_after(BYTES(128, 128, 0xc0)), BIT(SELECT) | BIT(START));
}

TEST(signed_fields_pack_across_bytes_after_padding) {
    assert_true(plug(BYTES(APPLICATION(DESKTOP, PAD), BUTTONS(1), FIELDS(1, 2, PADDING),
                           PAGE(DESKTOP), USAGES(X, Y), 0x16, 0x01, 0xf8, 0x26, 0xff, 0x07,
                           FIELDS(2, 12, ABSOLUTE), END)));
    uint32_t bits = 0x801U << 3 | 0x7ffU << 15;
    assert_int_equal(down_after((uint8_t *)&bits, sizeof bits), BIT(STICK_LEFT) | BIT(STICK_DOWN));
}

TEST(a_hat_counts_from_its_minimum_and_is_centred_outside_its_range) {
    plug(BYTES(APPLICATION(DESKTOP, PAD), USAGE(HAT), RANGE(1, 8), FIELDS(1, 4, ABSOLUTE),
               BUTTONS(4), END));
    assert_int_equal(down_after(BYTES(1)), BIT(UP));
    assert_int_equal(down_after(BYTES(0)), 0);
    assert_int_equal(down_after(BYTES(8)), BIT(UP) | BIT(LEFT));
    assert_int_equal(down_after(BYTES(15)), 0);
    plug(BYTES(APPLICATION(DESKTOP, PAD), USAGE(HAT), RANGE(0, 3), FIELDS(1, 4, ABSOLUTE),
               BUTTONS(4), END));
    assert_int_equal(down_after(BYTES(3)), BIT(LEFT));
}

TEST(a_dpad_of_four_buttons_works) {
    assert_true(plug(BYTES(APPLICATION(DESKTOP, PAD), BUTTONS(4), PAGE(DESKTOP), USAGES(0x90, 0x93),
                           FIELDS(4, 1, ABSOLUTE), END)));
    assert_int_equal(down_after(BYTES(0x50)), BIT(UP) | BIT(RIGHT));
    assert_int_equal(down_after(BYTES(0xa0)), BIT(DOWN) | BIT(LEFT));
}

TEST(each_report_id_has_its_own_offsets_and_changes_only_its_own_controls) {
    assert_true(plug(
        BYTES(APPLICATION(DESKTOP, PAD), REPORT_ID(1), STICK, REPORT_ID(2), BUTTONS(16), END)));
    assert_int_equal(down_after(BYTES(1, 0, 128)), BIT(STICK_LEFT));
    assert_int_equal(down_after(BYTES(2, 0x02, 0)), BIT(STICK_LEFT) | BIT(SOUTH));
    assert_false(decoding_add(&usb, BYTES(3, 0xff, 0xff)));
}

TEST(output_and_feature_items_take_no_input_bits_and_clear_the_usages) {
    plug(BYTES(APPLICATION(DESKTOP, PAD), USAGE(HAT), 0x95, 4, 0x75, 8, 0x91, 2, USAGE(HAT), 0xb1,
               2, STICK, BUTTONS(16), END));
    assert_int_equal(down_after(BYTES(0, 128, 0x01, 0)), BIT(STICK_LEFT) | BIT(WEST));
}

TEST(pushes_long_items_and_usages_with_their_own_page_are_understood) {
    assert_true(plug(BYTES(APPLICATION(DESKTOP, PAD), RANGE(-127, 127), PUSH, BUTTONS(16), POP,
                           0xfe, 2, 0x10, END, END, PAGE(BUTTON_PAGE), 0x0b, X, 0, DESKTOP, 0, 0x0b,
                           Y, 0, DESKTOP, 0, FIELDS(2, 8, ABSOLUTE), END)));
    assert_int_equal(down_after(BYTES(0, 0, 0x81, 0)), BIT(STICK_LEFT));
}

TEST(of_an_axis_listed_several_times_the_last_counts) {
    plug(BYTES(APPLICATION(DESKTOP, JOYSTICK), USAGE(X), USAGE(X), USAGE(X), USAGE(Y),
               RANGE(0, 255), FIELDS(4, 8, ABSOLUTE), BUTTONS(16), END));
    assert_int_equal(down_after(BYTES(1, 127, 255, 127, 0, 0)), BIT(STICK_RIGHT));
}

TEST(a_tablet_is_placed_only_when_it_moves) {
    assert_true(plug(BYTES(APPLICATION(DESKTOP, MOUSE), BUTTONS(8), STICK, USAGE(WHEEL),
                           RANGE(-127, 127), FIELDS(1, 8, RELATIVE), END)));
    assert_int_equal(usb.decoder.parts, 1 << PART_POINTER);
    assert_int_equal(down_after(BYTES(0x05, 255, 51, 0xff)), POINTER_PRIMARY);
    assert_true(pointer->motion.placed && pointer->motion.wheel == -1);
    assert_int_equal(pointer->motion.on_panel.x, FIXED_ONE);
    assert_int_equal(pointer->motion.on_panel.y, FIXED_ONE / 5);
    device_state_take(pointer, &(KeySet){0}, &(KeySet){0});
    down_after(BYTES(0, 255, 51, 0));
    assert_false(pointer->motion.placed);
}

TEST(a_touch_screens_first_finger_points_and_clicks) {
#define FINGER PAGE(DIGITIZER), USAGE(0x42), RANGE(0, 1), FIELDS(1, 8, ABSOLUTE), STICK
    assert_true(plug(BYTES(APPLICATION(DIGITIZER, 4), FINGER, FINGER, END)));
    assert_int_equal(down_after(BYTES(1, 255, 255, 0, 0, 0)), POINTER_PRIMARY);
    assert_int_equal(pointer->motion.on_panel.x, FIXED_ONE);
}

TEST(a_mouse_is_found_behind_a_keyboard_on_the_same_interface) {
    assert_true(
        plug(BYTES(APPLICATION(DESKTOP, KEYBOARD), REPORT_ID(1), PAGE(KEYBOARD_PAGE),
                   USAGES(0, 101), FIELDS(6, 8, ARRAY), END, APPLICATION(DESKTOP, MOUSE),
                   REPORT_ID(2), USAGES(X, Y), RANGE(-127, 127), FIELDS(2, 8, RELATIVE), END)));
    assert_true(usb.decoder.parts & 1 << PART_KEYS);
    down_after(BYTES(2, 0xfd, 4));
    assert_true(pointer->motion.dx == -3 && pointer->motion.dy == 4 && !pointer->motion.placed);
}

TEST(every_truncated_descriptor_is_refused) {
    const uint8_t whole[] = {PLAIN_PAD};
    for (size_t size = 0; size < sizeof whole; size++)
        assert_false(plug(whole, size));
}

TEST(malformed_and_useless_descriptors_are_refused) {
    assert_false(plug(BYTES(PLAIN_PAD, END)));
    assert_false(plug(BYTES(POP, PLAIN_PAD)));
    assert_false(plug(BYTES(PUSH, PUSH, PUSH, PUSH, PUSH, PLAIN_PAD)));
    assert_false(plug(BYTES(REPORT_ID(0), PLAIN_PAD)));
    assert_false(plug(BYTES(PLAIN_PAD, 0xfe, 200, 0)));
    assert_false(plug(BYTES(PLAIN_PAD, 0x97, 0xff, 0xff, 0xff, 0xff, 0x81, ABSOLUTE)));
    assert_false(plug(BYTES(APPLICATION(DESKTOP, PAD), STICK, END)));
    assert_false(plug(BYTES(APPLICATION(DESKTOP, 0x80), STICK, BUTTONS(8), END)));
    assert_false(
        plug(BYTES(APPLICATION(DESKTOP, PAD), FIELDS(64, 8, PADDING), STICK, BUTTONS(8), END)));
    static const uint8_t padded[HID_MAX_DESCRIPTOR_BYTES + 1] = {PLAIN_PAD};
    assert_true(plug(padded, sizeof padded - 1));
    assert_false(plug(padded, sizeof padded));
}

TEST(an_axis_with_no_range_stays_centred) {
    plug(BYTES(APPLICATION(DESKTOP, PAD), USAGES(X, Y), RANGE(9, 9), FIELDS(2, 8, ABSOLUTE),
               BUTTONS(8), END));
    assert_int_equal(down_after(BYTES(0, 255, 0)), 0);
}

TEST(a_configuration_gives_each_interfaces_descriptor_size) {
#define HID_INTERFACE(number, size)                                                                \
    9, 4, number, 0, 1, 3, 0, 0, 0, 9, 0x21, 0x11, 1, 0, 1, 0x22, (size) % 256, (size) / 256, 7,   \
        5, 0x81, 3, 8, 0, 10
    uint8_t bytes[] = {9, 2, 59, 0, 2, 1, 0, 0x80, 50, HID_INTERFACE(0, 63), HID_INTERFACE(1, 500)};
    assert_int_equal(hid_size_in_configuration(bytes, sizeof bytes, 0), 63);
    assert_int_equal(hid_size_in_configuration(bytes, sizeof bytes, 1), 500);
    assert_int_equal(hid_size_in_configuration(bytes, sizeof bytes, 2), 0);
    bytes[9] = 0; /* A part of no length would never end. */
    assert_int_equal(hid_size_in_configuration(bytes, sizeof bytes, 1), 0);
}

TEST(a_pad_is_found_behind_a_mouse_and_listed_once_it_reports) {
    plug(BYTES(APPLICATION(DESKTOP, MOUSE), REPORT_ID(1), MOTION, END, APPLICATION(DESKTOP, PAD),
               REPORT_ID(2), STICK, BUTTONS(16), END));
    assert_int_equal(usb_decoder_present(&usb.decoder), 1 << PART_POINTER);
    assert_int_equal(down_after(BYTES(2, 0, 128, 0, 0)), BIT(STICK_LEFT));
    assert_int_equal(usb_decoder_present(&usb.decoder), 1 << PART_POINTER | 1 << PART_PAD);
}

TEST(a_touch_screen_works_as_whichever_of_its_collections_it_reports) {
    plug(BYTES(APPLICATION(DIGITIZER, 2), REPORT_ID(1), FINGER, END, APPLICATION(DIGITIZER, 4),
               REPORT_ID(2), FINGER, END, APPLICATION(DESKTOP, MOUSE), REPORT_ID(3), BUTTONS(8),
               STICK, END));
    for (uint8_t id = 1; id <= 3; id++) {
        assert_int_equal(down_after(BYTES(id, id % 2, 51 * id, 0)), id % 2);
        assert_int_equal(pointer->motion.on_panel.x, FIXED_ONE * id / 5);
    }
}

TEST(a_twin_adapter_is_two_pads_in_two_collections_or_in_one) {
#define SOCKET(id) REPORT_ID(id), STICK, BUTTONS(16)
    for (int shared = 0; shared < 2; shared++) {
        if (shared)
            plug(BYTES(APPLICATION(DESKTOP, PAD), SOCKET(1), SOCKET(2), END));
        else
            plug(BYTES(APPLICATION(DESKTOP, PAD), SOCKET(1), END, APPLICATION(DESKTOP, PAD),
                       SOCKET(2), END));
        down_after(BYTES(1, 0, 128, 0, 0));
        down_after(BYTES(2, 128, 128, 2, 0));
        assert_int_equal(pad[0].down.bits[0], BIT(STICK_LEFT));
        assert_int_equal(pad[1].down.bits[0], BIT(SOUTH));
    }
}

TEST(a_usage_keeps_the_page_on_which_it_was_given) {
    enum { CONSUMER = 12, VOLUME_UP = 0xe9 };
    assert_true(
        plug(BYTES(APPLICATION(DESKTOP, PAD), STICK, PAGE(BUTTON_PAGE), USAGES(1, 7),
                   PAGE(CONSUMER), USAGE(VOLUME_UP), RANGE(0, 1), FIELDS(8, 1, ABSOLUTE), END)));
    assert_int_equal(down_after(BYTES(128, 128, 0x82)), BIT(SOUTH));
    assert_true(plug(BYTES(APPLICATION(DESKTOP, PAD), USAGES(X, Y), PAGE(BUTTON_PAGE),
                           RANGE(0, 255), FIELDS(2, 8, ABSOLUTE), BUTTONS(8), END)));
}

TEST(a_page_that_comes_after_its_usages_still_counts) {
    assert_true(plug(BYTES(APPLICATION(DESKTOP, PAD), STICK, USAGES(1, 8), PAGE(BUTTON_PAGE),
                           RANGE(0, 1), FIELDS(8, 1, ABSOLUTE), END)));
    assert_int_equal(down_after(BYTES(128, 128, 0x02)), BIT(SOUTH));
}

TEST(any_button_may_be_missing) {
    for (int gap = 2; gap < HID_MAX_BUTTONS; gap++) {
        plug(BYTES(APPLICATION(DESKTOP, PAD), STICK, PAGE(BUTTON_PAGE), USAGES(1, gap - 1),
                   USAGES(gap + 1, 40), RANGE(0, 1), FIELDS(32, 1, ABSOLUTE), END));
        assert_int_equal(down_after(BYTES(128, 128, 0, 0, 0, 0)), 0);
        uint64_t all = down_after(BYTES(128, 128, 0xff, 0xff, 0xff, 0xff));
        assert_between(__builtin_popcountll(all), 23, 24);
        assert_false(all & (BIT(LEFT) | BIT(STICK_LEFT)));
    }
}

TEST(keys_in_several_reports_add_up) {
    plug(BYTES(APPLICATION(DESKTOP, KEYBOARD), REPORT_ID(1), SIX_KEYS, END,
               APPLICATION(DESKTOP, KEYBOARD), REPORT_ID(2), ALL_KEYS, END));
    down_after(BYTES(1, 0x02, 0, KEY_UP, 0, 0, 0, 0, 0));
    down_after((uint8_t[1 + ALL_KEYS_BYTES]){2, 0, 0xf0, 0x0f}, 1 + ALL_KEYS_BYTES);
    assert_keys(usb.parts[PART_KEYS].down, KEY_LEFT_SHIFT, KEY_UP, 4, 5, 6, 7, 8, 9, 10, 11);
    down_after(BYTES(1, 0, 0, 0, 0, 0, 0, 0, 0));
    assert_keys(usb.parts[PART_KEYS].down, 4, 5, 6, 7, 8, 9, 10, 11);
}

TEST(a_pad_that_claims_to_be_a_keyboard_is_a_pad) {
    decoding_start(&usb, (UsbIdentity){1, 0, 3, 1, 1},
                   BYTES(APPLICATION(DESKTOP, PAD), STICK, BUTTONS(16), FIELDS(4, 8, PADDING), END),
                   NULL);
    assert_int_equal(decoding_add(&usb, BYTES(128, 128, KEY_ESCAPE, 0, 0, 0, 0, 0)), 1 << PART_PAD);
}
