/* Gamepads from their reports to the players: set-ups, and bindings that 1.0.0 saved. */
#include <stdio.h>

#include "tests/support/app.h"
#include "tests/support/decoding.h"
#include "tests/support/hid_items.h"

enum { UNKNOWN = 0x12090001, LOGITECH_F310 = 0x046dc216, DUALSHOCK_3 = 0x054c0268 };

static Decoding usb;

static void plug(uint32_t model, const char *mappings) {
    decoding_start(&usb, (UsbIdentity){model, 0, 3}, BYTES(PLAIN_PAD), mappings);
    const UsbDecoder *decoder = &usb.decoder;
    rig.input.gamepads[0] =
        (Gamepad){true, model, .guessed = decoder->pads[0].guessed,
                  .wiring = model == DUALSHOCK_3 ? family_pad_wiring(&decoder->family)
                                                 : decoder->pads[0].wiring};
    wait_steps(1);
}

/* Holds the button with this number in the descriptor, or none for 0, and takes a step. */
static Buttons hold(int number) {
    uint32_t bits = 1U << number >> 1;
    uint8_t report[20] = {128, 128, (uint8_t)bits, (uint8_t)(bits >> 8)};
    if (usb.decoder.family.family) {
        report[0] = 1;
        report[6] = report[7] = 128;
    }
    assert_true(decoding_add(&usb, report, sizeof report));
    KeySet held, pressed;
    device_state_take(&usb.parts[PART_PAD], &held, &pressed);
    rig.input.gamepads[0].held = (uint32_t)held.bits[0];
    rig.input.gamepads[0].pressed = (uint32_t)pressed.bits[0];
    wait_steps(1);
    return rig.view.held[0];
}

static Buttons press(int number) {
    Buttons buttons = hold(number);
    hold(0);
    return buttons;
}

/* Takes the numbers of fire, alt, extra, start and back. */
static void expect_buttons(uint32_t model, const char *mappings, const int numbers[5]) {
    start_again("pong");
    plug(model, mappings);
    for (int index = 0; index < 5; index++)
        assert_int_equal(press(numbers[index]), BUTTON_FIRE << index);
}

/* 1.0.0 wrote this file. */
static void load_first_version(void) {
    FILE *file = fopen("tests/fixtures/records-1-pads.bin", "rb");
    assert_non_null(file);
    rig.save_size = fread(rig.save, 1, sizeof rig.save, file);
    assert_int_equal(fclose(file), 0);
}

TEST(bindings_of_the_first_version_stay_on_their_physical_buttons) {
    load_first_version();
    expect_buttons(LOGITECH_F310, NULL, (int[]){2, 1, 6, 10, 9});
    load_first_version();
    expect_buttons(UNKNOWN, NULL, (int[]){4, 2, 3, 15, 9});
    assert_false(rig.app->mapper.gamepads[0].is_guess);
    load_first_version();
    expect_buttons(DUALSHOCK_3, NULL, (int[]){15, 2, 3, 10, 9});
    assert_int_equal(press(5), BUTTON_UP);
}

static void begin_set_up(void) {
    start("");
    plug(UNKNOWN, NULL);
    assert_shows("does not know this gamepad");
    hold(5);
    wait_steps(2 * SECOND);
    assert_screen("pad-set-up");
    hold(0);
}

TEST(an_unknown_pad_is_offered_a_set_up_that_is_saved_and_outlasts_a_new_mapping) {
    static const char *const WORDS[] = {"the bottom", "the right", "the left",
                                        "the top",    "Start",     "Select"};
    static const int NUMBERS[] = {3, 2, 4, 1, 16, 10}, BOUND[] = {3, 2, 4, 16, 10};
    begin_set_up();
    for (int index = 0; index < COUNT_OF(NUMBERS); index++) {
        assert_shows(WORDS[index]);
        wait_steps(SECOND);
        press(NUMBERS[index]);
    }
    assert_screen("menu");
    wait_steps(5 * SECOND);
    expect_buttons(UNKNOWN, NULL, BOUND);
    assert_hides("does not know");
    expect_buttons(UNKNOWN, "03000000091200000100000000000000,Other,a:b7,b:b8,start:b0", BOUND);
}

TEST(buttons_that_a_pad_lacks_are_skipped) {
    begin_set_up();
    press(1);
    press(2);
    press(1);
    wait_steps(5 * SECOND);
    assert_shows("Press Start");
    press(4);
    press(3);
    assert_screen("menu");
    assert_int_equal(press(1), BUTTON_FIRE);
    assert_int_equal(press(3), BUTTON_BACK);
}

TEST(a_set_up_that_is_left_or_unplugged_changes_nothing) {
    for (int way = 0; way < 3; way++) {
        begin_set_up();
        if (way > 0)
            press(7);
        if (way == 1)
            TAP(KEY_ESCAPE);
        rig.input.gamepads[0].connected = way != 2;
        wait_steps(way ? 1 : 5 * SECOND);
        assert_screen("menu");
        assert_null(save_data_get(&rig.app->profile.save_data, "buttons/1209:0001").bytes);
        plug(UNKNOWN, NULL);
        assert_int_equal(press(2), BUTTON_FIRE);
    }
}

TEST(neither_a_known_pad_nor_a_game_in_play_gets_the_offer) {
    for (int playing = 0; playing < 2; playing++) {
        start(playing ? "pong --play" : "");
        plug(playing ? UNKNOWN : LOGITECH_F310, NULL);
        hold(5);
        wait_steps(3 * SECOND);
        assert_screen(playing ? "play pong" : "menu");
        assert_hides("does not know");
    }
}

TEST(a_tablets_three_buttons_work_the_menus) {
    start("");
    int32_t first = rig.app->pager.list.selected;
    TAP(KEY_VOLUME_DOWN, KEY_VOLUME_DOWN, KEY_VOLUME_UP);
    assert_int_equal(rig.app->pager.list.selected, first + 1);
    wait_steps(SECOND);
    TAP(KEY_VOLUME_UP, KEY_POWER);
    assert_screen("title pong");
    TAP(KEY_VOLUME_UP, KEY_VOLUME_DOWN, KEY_VOLUME_UP);
    wait_steps(SECOND);
    TAP(KEY_VOLUME_DOWN);
    assert_screen("title pong");
    TAP(KEY_VOLUME_UP, KEY_VOLUME_DOWN, KEY_VOLUME_UP, KEY_VOLUME_DOWN);
    assert_screen("menu");
    start("pong --play");
    TAP(KEY_POWER);
    assert_screen("pause");
}
