#include <string.h>

#include "tests/support/decoding.h"

static Decoding usb;
static DeviceState *controls; /* Of the interface's first part. */
static uint64_t now_us;

static void plug(uint32_t model, uint8_t class, uint8_t subclass, uint8_t protocol) {
    assert_true(
        decoding_start(&usb, (UsbIdentity){model, 0, class, subclass, protocol}, NULL, 0, NULL));
    controls = &usb.parts[__builtin_ctz(usb.decoder.parts)];
}

static bool decode(const uint8_t *report, size_t size) {
    return decoding_add(&usb, report, size);
}

static KeySet step(void) {
    KeySet held, pressed;
    device_state_take(controls, &held, &pressed);
    return held;
}

TEST(only_input_interfaces_are_recognised) {
    const UsbIdentity others[] = {{0, 0, 0x08, 0x06, 0x50}, {0, 0, 0x09},
                                  {0, 0, 0xff, 0x5d, 0x82}, {0, 1, 0xff, 0x47, 0xd0},
                                  {0x054c09cc, 0, 0x01},    {0x28de1205, 3, 0x02}};
    for (int index = 0; index < COUNT_OF(others); index++)
        assert_false(usb_may_be_input(others[index]) ||
                     decoding_start(&usb, others[index], NULL, 0, NULL));
    plug(0x054c0df2, 3, 0, 0);
    assert_int_equal(usb.decoder.family.family, FAMILY_DUALSENSE);
    assert_true(usb_needs_description((UsbIdentity){1, 0, 0x03, 0, 0x02}));
}

TEST(a_long_report_from_an_undescribed_keyboard_types_only_if_its_rest_is_padding) {
    plug(1, 3, 1, 1);
    assert_false(decode((uint8_t[16]){0x0b, 0, KEY_ESCAPE, [8] = 0x80}, 16));
    assert_true(decode((uint8_t[16]){0, 0, KEY_W}, 16));
    assert_keys(step(), KEY_W);
}

TEST(a_keyboard_holds_six_keys_and_its_modifiers) {
    plug(1, 3, 1, 1);
    assert_true(decode(BYTES(0x12, 0xff, KEY_W, KEY_D, KEY_SPACE, KEY_UP, KEY_LEFT, KEY_SLASH)));
    assert_keys(step(), KEY_LEFT_SHIFT, KEY_RIGHT_CTRL, KEY_W, KEY_D, KEY_SPACE, KEY_UP, KEY_LEFT,
                KEY_SLASH);
    decode(BYTES(0, 0, 0, 0, 0, KEY_UP, 0, 0));
    assert_keys(step(), KEY_UP);
}

TEST(too_many_keys_or_a_short_report_keep_the_last_keys) {
    plug(1, 3, 1, 1);
    decode(BYTES(0x01, 0, KEY_W, 0, 0, 0, 0, 0));
    step();
    assert_false(decode(BYTES(0, 0, 0, 0, 0, 0, 0)));
    assert_keys(step(), KEY_W, KEY_LEFT_CTRL);
    decode(BYTES(0x02, 0, 1, 1, 1, 1, 1, 1));
    assert_keys(step(), KEY_W, KEY_LEFT_SHIFT);
}

TEST(a_tap_between_two_steps_is_held_for_one) {
    plug(1, 3, 1, 1);
    decode(BYTES(0, 0, KEY_W, 0, 0, 0, 0, 0));
    decode(BYTES(0, 0, 0, 0, 0, 0, 0, 0));
    assert_keys(step(), KEY_W);
    assert_keys(step(), KEY_NONE);
}

TEST(a_key_that_was_down_at_the_takeover_waits_for_its_next_press) {
    plug(1, 3, 1, 1);
    decode(BYTES(0, 0, KEY_ENTER, 0, 0, 0, 0, 0));
    device_state_ignore_down(controls);
    decode(BYTES(0, 0, KEY_ENTER, KEY_W, 0, 0, 0, 0));
    assert_keys(step(), KEY_W);
    decode(BYTES(0, 0, 0, 0, 0, 0, 0, 0));
    decode(BYTES(0, 0, KEY_ENTER, 0, 0, 0, 0, 0));
    assert_keys(step(), KEY_ENTER);
}

TEST(a_mouses_motion_adds_up_within_a_step) {
    plug(1, 3, 1, 2);
    assert_false(decode(BYTES(1, 5)));
    decode(BYTES(0, 5, 0xfe));
    decode(BYTES(0x06, 0x81, 0xfe, 0xff));
    assert_true(controls->motion.dx == -122 && controls->motion.dy == -4);
    assert_int_equal(controls->motion.wheel, -1);
    assert_int_equal(step().bits[0], POINTER_SECONDARY | POINTER_MIDDLE);
    assert_int_equal(controls->motion.dx, 0);
}

typedef struct Wire {
    uint8_t at, mask;
    uint32_t controls;
} Wire;

/* Flips each wire's bits in a report at rest, and expects just its controls-> */
static void check_wires(const uint8_t *rest, size_t size, const Wire *wires, int count) {
    assert_false(decode(rest, size - 1));
    for (int index = 0; index < count; index++) {
        uint8_t report[HID_MAX_REPORT_BYTES];
        memcpy(report, rest, size);
        assert_true(decode(report, size));
        assert_int_equal(step().bits[0], 0);
        assert_true(controls->sticks[0].x == 0 && controls->sticks[0].y == 0);
        report[wires[index].at] ^= wires[index].mask;
        decode(report, size);
        assert_int_equal(step().bits[0], wires[index].controls);
    }
}

TEST(each_control_of_an_xbox_360_pad_is_where_it_belongs) {
    // clang-format off
    const Wire wires[] = {
        {2, 0x01, BIT(UP)}, {2, 0x02, BIT(DOWN)}, {2, 0x04, BIT(LEFT)}, {2, 0x08, BIT(RIGHT)},
        {2, 0x10, BIT(START)}, {2, 0x20, BIT(SELECT)}, {2, 0x40, BIT(LEFT_CLICK)},
        {2, 0x80, BIT(RIGHT_CLICK)}, {3, 0x01, BIT(LEFT_SHOULDER)}, {3, 0x02, BIT(RIGHT_SHOULDER)},
        {3, 0x04, BIT(GUIDE)}, {3, 0x10, BIT(SOUTH)}, {3, 0x20, BIT(EAST)}, {3, 0x40, BIT(WEST)},
        {3, 0x80, BIT(NORTH)}, {4, 0xff, BIT(LEFT_TRIGGER)}, {5, 0xff, BIT(RIGHT_TRIGGER)},
        {5, 0x10, 0}, {7, 0x80, BIT(STICK_LEFT)}, {7, 0x7f, BIT(STICK_RIGHT)},
        {9, 0x7f, BIT(STICK_UP)}, {9, 0x80, BIT(STICK_DOWN)}, {11, 0x7f, 0}};
    // clang-format on
    plug(1, 0xff, 0x5d, 0x01);
    check_wires((uint8_t[14]){0x00, 0x14}, 14, wires, COUNT_OF(wires));
    assert_false(decode((uint8_t[20]){0x01, 0x03, 0x0e}, 20));
}

TEST(each_control_of_an_xbox_one_pad_is_where_it_belongs) {
    // clang-format off
    const Wire wires[] = {
        {5, 0x01, BIT(UP)}, {5, 0x02, BIT(DOWN)}, {5, 0x04, BIT(LEFT)}, {5, 0x08, BIT(RIGHT)},
        {4, 0x04, BIT(START)}, {4, 0x08, BIT(SELECT)}, {5, 0x40, BIT(LEFT_CLICK)},
        {5, 0x80, BIT(RIGHT_CLICK)}, {5, 0x10, BIT(LEFT_SHOULDER)}, {5, 0x20, BIT(RIGHT_SHOULDER)},
        {4, 0x10, BIT(SOUTH)}, {4, 0x20, BIT(EAST)}, {4, 0x40, BIT(WEST)}, {4, 0x80, BIT(NORTH)},
        {7, 0x03, BIT(LEFT_TRIGGER)}, {9, 0x03, BIT(RIGHT_TRIGGER)}, {8, 0x40, 0},
        {11, 0x80, BIT(STICK_LEFT)}, {13, 0x7f, BIT(STICK_UP)}};
    // clang-format on
    plug(1, 0xff, 0x47, 0xd0);
    check_wires((uint8_t[18]){0x20, 0, 7, 14}, 18, wires, COUNT_OF(wires));
}

static void check_sony(uint32_t model, size_t size, uint8_t hat, uint8_t triggers) {
    const uint8_t more = hat + 1;
    // clang-format off
    const Wire wires[] = {
        {hat, 8 ^ 0, BIT(UP)}, {hat, 8 ^ 1, BIT(UP) | BIT(RIGHT)}, {hat, 8 ^ 2, BIT(RIGHT)},
        {hat, 8 ^ 3, BIT(RIGHT) | BIT(DOWN)}, {hat, 8 ^ 4, BIT(DOWN)},
        {hat, 8 ^ 5, BIT(DOWN) | BIT(LEFT)}, {hat, 8 ^ 6, BIT(LEFT)},
        {hat, 8 ^ 7, BIT(LEFT) | BIT(UP)}, {hat, 8 ^ 15, 0}, {hat, 0x20, BIT(SOUTH)},
        {hat, 0x40, BIT(EAST)}, {hat, 0x10, BIT(WEST)}, {hat, 0x80, BIT(NORTH)},
        {more, 0x01, BIT(LEFT_SHOULDER)}, {more, 0x02, BIT(RIGHT_SHOULDER)},
        {more, 0x20, BIT(START)}, {more, 0x10, BIT(SELECT)}, {more, 0x40, BIT(LEFT_CLICK)},
        {more, 0x80, BIT(RIGHT_CLICK)}, {hat + 2, 0x01, BIT(GUIDE)}, {hat + 2, 0xfc, 0},
        {triggers, 0xff, BIT(LEFT_TRIGGER)}, {triggers + 1, 0xff, BIT(RIGHT_TRIGGER)},
        {1, 0x7f, BIT(STICK_RIGHT)}, {2, 0x80, BIT(STICK_UP)}};
    // clang-format on
    uint8_t rest[11] = {0x01, 0x80, 0x80, 0x80, 0x80};
    rest[hat] = 8;
    plug(model, 3, 0, 0);
    check_wires(rest, size, wires, COUNT_OF(wires));
}

TEST(each_control_of_a_dualshock_4_is_where_it_belongs) {
    check_sony(0x054c05c4, 10, 5, 8);
}

TEST(each_control_of_a_dualsense_is_where_it_belongs) {
    check_sony(0x054c0ce6, 11, 8, 5);
}

static uint64_t push_stick(int32_t x) {
    decode((uint8_t[14]){[6] = (uint8_t)x, [7] = (uint8_t)(x >> 8)}, 14);
    return controls->down.bits[0];
}

TEST(a_stick_grows_evenly_from_its_dead_zone_to_full_travel) {
    plug(1, 0xff, 0x5d, 0x01);
    Fixed last = -FIXED_ONE;
    for (int32_t x = INT16_MIN; x <= INT16_MAX; x++) {
        push_stick(x);
        assert_between(controls->sticks[0].x - last, 0, 8);
        if (int_abs(x) < 7849)
            assert_int_equal(controls->sticks[0].x, 0);
        last = controls->sticks[0].x;
    }
    assert_int_equal(last, FIXED_ONE);
}

TEST(a_stick_that_trembles_at_half_way_presses_once) {
    plug(1, 0xff, 0x5d, 0x01);
    assert_int_equal(push_stick(16000), 0);
    assert_int_equal(push_stick(16500), BIT(STICK_RIGHT));
    assert_int_equal(push_stick(16000), BIT(STICK_RIGHT));
    assert_int_equal(push_stick(13000), 0);
}

TEST(an_axis_that_rests_off_centre_is_dead_until_it_centres) {
    plug(1, 0xff, 0x5d, 0x01);
    push_stick(INT16_MIN);
    usb_decoder_rest(&usb.decoder, PART_PAD, controls);
    push_stick(INT16_MIN);
    assert_true(step().bits[0] == 0 && controls->sticks[0].x == 0);
    push_stick(0);
    assert_int_equal(push_stick(INT16_MIN), BIT(STICK_LEFT));
}

static void expect_packet(const uint8_t *wanted, size_t size) {
    uint8_t packet[PAD_MAX_PACKET];
    assert_int_equal(family_pad_next_packet(&usb.decoder.family, 1, now_us, packet), size);
    assert_memory_equal(packet, wanted, size);
}

static int count_packets(void) {
    int count = 0;
    for (uint8_t packet[PAD_MAX_PACKET];
         family_pad_next_packet(&usb.decoder.family, 0, now_us, packet);)
        count++;
    return count;
}

TEST(an_xbox_360_pad_is_told_its_number_once) {
    plug(1, 0xff, 0x5d, 0x01);
    expect_packet(BYTES(0x01, 0x03, 0x07));
    assert_int_equal(count_packets(), 0);
}

TEST(an_xbox_one_pad_gets_the_start_that_its_model_needs) {
    plug(0x045e0b00, 0xff, 0x47, 0xd0);
    expect_packet(BYTES(0x05, 0x20, 0, 0x01, 0x00));
    expect_packet(BYTES(0x05, 0x20, 1, 0x0f, 0x06));
    expect_packet(BYTES(0x0a, 0x20, 2, 0x03, 0x00, 0x01, 0x14));
    expect_packet(BYTES(0x06, 0x20, 3, 0x02, 0x01, 0x00));
    assert_int_equal(count_packets(), 0);
    plug(0x045e0b12, 0xff, 0x47, 0xd0);
    assert_int_equal(count_packets(), 3);
    plug(0x24c6542a, 0xff, 0x47, 0xd0);
    assert_int_equal(count_packets(), 5);
}

TEST(an_xbox_one_pad_is_started_again_when_it_asks_but_not_for_ever) {
    plug(0x045e0b12, 0xff, 0x47, 0xd0);
    count_packets();
    for (int asked = 0; asked < 100; asked++) {
        decode(BYTES(0x02, 0x20, 1, 0x1c));
        assert_int_equal(count_packets(), asked < 4 ? 3 : 0);
    }
}

TEST(the_xbox_one_guide_button_is_answered_and_outlasts_other_reports) {
    plug(0x045e0b12, 0xff, 0x47, 0xd0);
    decode(BYTES(0x07, 0x30, 0x5a, 0x02, 0x01, 0x5b));
    expect_packet(BYTES(0x01, 0x20, 0x5a, 0x09, 0x00, 0x07, 0x20, 0x02, 0, 0, 0, 0, 0));
    step();
    decode((uint8_t[18]){0x20, [4] = 0x10}, 18);
    assert_int_equal(step().bits[0], BIT(GUIDE) | BIT(SOUTH));
}

TEST(third_party_xbox_one_pads_get_their_extra_packets) {
    plug(0x0f0d0067, 0xff, 0x47, 0xd0);
    expect_packet(BYTES(0x01, 0x20, 0, 0x09, 0, 0x04, 0x20, 0x3a, 0, 0, 0, 0x80, 0));
    assert_int_equal(count_packets(), 3);
    plug(0x0e6f0316, 0xff, 0x47, 0xd0);
    expect_packet(BYTES(0x05, 0x20, 0, 0x01, 0x00));
    expect_packet(BYTES(0x0a, 0x20, 1, 0x03, 0x00, 0x01, 0x14));
    expect_packet(BYTES(0x06, 0xa0, 2, 0x00, 0x92, 0x02));
    assert_int_equal(count_packets(), 1);
}

TEST(each_control_of_a_dualshock_3_is_where_it_belongs) {
    // clang-format off
    const Wire wires[] = {
        {2, 0x01, BIT(SELECT)}, {2, 0x02, BIT(LEFT_CLICK)}, {2, 0x04, BIT(RIGHT_CLICK)},
        {2, 0x08, BIT(START)}, {2, 0x10, BIT(UP)}, {2, 0x20, BIT(RIGHT)}, {2, 0x40, BIT(DOWN)},
        {2, 0x80, BIT(LEFT)}, {3, 0x01, BIT(LEFT_TRIGGER)}, {19, 0xff, BIT(RIGHT_TRIGGER)},
        {3, 0x04, BIT(LEFT_SHOULDER)}, {3, 0x08, BIT(RIGHT_SHOULDER)}, {3, 0x10, BIT(NORTH)},
        {3, 0x20, BIT(EAST)}, {3, 0x40, BIT(SOUTH)}, {3, 0x80, BIT(WEST)}, {4, 0x01, BIT(GUIDE)},
        {7, 0x80, BIT(STICK_UP)}};
    // clang-format on
    plug(0x054c0268, 3, 0, 0);
    check_wires((uint8_t[20]){0x01, [6] = 0x80, 0x80, 0x80, 0x80}, 20, wires, COUNT_OF(wires));
}

#define SWITCH_AT_REST (uint8_t[12]){0x30, [7] = 0x08, 0x80, 0, 0x08, 0x80}, 12

TEST(each_control_of_a_switch_pro_pad_is_where_it_belongs) {
    // clang-format off
    const Wire wires[] = {
        {5, 0x02, BIT(UP)}, {5, 0x01, BIT(DOWN)}, {5, 0x08, BIT(LEFT)}, {5, 0x04, BIT(RIGHT)},
        {3, 0x04, BIT(SOUTH)}, {3, 0x08, BIT(EAST)}, {3, 0x01, BIT(WEST)}, {3, 0x02, BIT(NORTH)},
        {5, 0x40, BIT(LEFT_SHOULDER)}, {3, 0x40, BIT(RIGHT_SHOULDER)}, {4, 0x02, BIT(START)},
        {4, 0x01, BIT(SELECT)}, {4, 0x08, BIT(LEFT_CLICK)}, {4, 0x04, BIT(RIGHT_CLICK)},
        {4, 0x10, BIT(GUIDE)}, {5, 0x80, BIT(LEFT_TRIGGER)}, {3, 0x80, BIT(RIGHT_TRIGGER)},
        {7, 0x05, BIT(STICK_RIGHT)}, {7, 0x0b, BIT(STICK_LEFT)}, {8, 0x50, BIT(STICK_UP)}};
    // clang-format on
    plug(0x057e2009, 3, 0, 0);
    check_wires(SWITCH_AT_REST, wires, COUNT_OF(wires));
    decode((uint8_t[12]){0x30}, 12);
    assert_true(controls->sticks[0].x == 0 && controls->sticks[1].y == 0);
}

TEST(each_control_of_a_steam_deck_is_where_it_belongs) {
    // clang-format off
    const Wire wires[] = {
        {8, 0x80, BIT(SOUTH)}, {8, 0x20, BIT(EAST)}, {8, 0x40, BIT(WEST)}, {8, 0x10, BIT(NORTH)},
        {8, 0x08, BIT(LEFT_SHOULDER)}, {9, 0x01, BIT(UP)}, {9, 0x02, BIT(RIGHT)},
        {9, 0x04, BIT(LEFT)}, {9, 0x08, BIT(DOWN)}, {9, 0x10, BIT(SELECT)}, {9, 0x40, BIT(START)},
        {10, 0x18, 0}, {47, 0x7f, BIT(RIGHT_TRIGGER)}, {51, 0x7f, BIT(STICK_UP)}};
    // clang-format on
    plug(0x28de1205, 3, 0, 0);
    check_wires((uint8_t[56]){0x01, 0, 0x09, 0x40}, 56, wires, COUNT_OF(wires));
    assert_false(decode((uint8_t[64]){0x01, 0, 0x04, 0x0b, [8] = 0xff}, 64));
}

TEST(the_rog_ally_x_is_a_pad_even_without_its_descriptor) {
    const Wire wires[] = {{2, 0x80, BIT(STICK_LEFT)}, {13, 0x01, BIT(SOUTH)}, {15, 3, BIT(RIGHT)}};
    plug(0x0b051b4c, 3, 1, 1);
    check_wires((uint8_t[16]){0x0b, 0, 0x80, 0, 0x80, 0, 0x80, 0, 0x80}, 16, wires,
                COUNT_OF(wires));
}

TEST(right_sticks_and_triggers_are_analogue) {
    plug(1, 0xff, 0x47, 0xd0);
    decode((uint8_t[18]){0x20, [6] = 0x80, 0, 0xff, 0x03, [15] = 0x80, 0xff, 0x7f}, 18);
    assert_true(controls->sticks[1].x == -FIXED_ONE && controls->sticks[1].y == -FIXED_ONE);
    assert_near(controls->triggers[0], FIXED_ONE / 8, 16);
    assert_int_equal(controls->triggers[1], FIXED_ONE);
    assert_int_equal(step().bits[0], BIT(RIGHT_TRIGGER));
}

TEST(a_wireless_receiver_has_a_pad_only_while_one_is_linked) {
    plug(0x045e0719, 0xff, 0x5d, 0x81);
    expect_packet((uint8_t[12]){0x08, 0, 0x0f, 0xc0}, 12);
    assert_int_equal(usb_decoder_present(&usb.decoder), 0);
    decode(BYTES(0x08, 0x80));
    assert_int_equal(usb_decoder_present(&usb.decoder), 1 << PART_PAD);
    expect_packet((uint8_t[12]){0, 0, 0x08, 0x47}, 12);
    assert_false(decode((uint8_t[29]){0, 0x0f, 0, 0xf0, 0, 0x13, 0xff}, 29));
    assert_true(decode((uint8_t[29]){0, 0x01, 0, 0xf0, 0, 0x13, 0x01, 0x10}, 29));
    assert_int_equal(step().bits[0], BIT(UP) | BIT(SOUTH));
    decode(BYTES(0x08, 0x00));
    assert_int_equal(usb_decoder_present(&usb.decoder), 0);
}

TEST(sonys_dongle_with_no_pad_presses_nothing) {
    plug(0x054c0ba0, 3, 0, 0);
    assert_false(decode((uint8_t[64]){0x01, [31] = 0x04}, 64));
    assert_int_equal(usb_decoder_present(&usb.decoder), 0);
    assert_true(decode((uint8_t[64]){0x01}, 64));
    assert_int_equal(usb_decoder_present(&usb.decoder), 1 << PART_PAD);
}

TEST(a_switch_pad_is_started_step_by_step_whether_or_not_it_answers) {
    static const uint8_t STEPS[] = {0x02, 0x03, 0x02};
    for (int answers = 0; answers < 2; answers++) {
        plug(0x057e2017, 3, 0, 0);
        for (int index = 0; index < COUNT_OF(STEPS); index++) {
            expect_packet((uint8_t[64]){0x80, STEPS[index]}, 64);
            assert_int_equal(count_packets(), 0);
            if (answers)
                decode(BYTES(0x81, STEPS[index]));
            else
                now_us += 100000;
        }
        expect_packet((uint8_t[64]){0x80, 0x04}, 64);
        expect_packet((uint8_t[64]){0x01, 0, 0, 1, 0x40, 0x40, 0, 1, 0x40, 0x40, 0x03, 0x30}, 64);
        decode(SWITCH_AT_REST);
        expect_packet((uint8_t[64]){0x01, 1, 0, 1, 0x40, 0x40, 0, 1, 0x40, 0x40, 0x30, 0x03}, 64);
        assert_int_equal(count_packets(), 0);
        now_us += 100000;
        expect_packet((uint8_t[64]){0x80, 0x04}, 64);
    }
}

TEST(a_switch_pad_that_never_reports_is_left_alone_in_the_end) {
    plug(0x057e2009, 3, 0, 0);
    for (int steps = 0; steps < 10 * TICKS_PER_SECOND; steps++, now_us += STEP_US)
        count_packets();
    now_us += 1000000;
    assert_int_equal(count_packets(), 0);
}
