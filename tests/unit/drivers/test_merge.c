#include "drivers/input/merge.h"
#include "tests/support/keys.h"

static struct {
    Sources sources;
    Merge merge;
    Source console, devices[SOURCES_MAX];
    int count;
    Input input;
} pc;

static void start(void) {
    pc = (__typeof__(pc)){0};
    sources_add(&pc.sources, &pc.console, DEVICE_KEYBOARD, "Firmware");
    pc.sources.console.source = &pc.console;
}

static Source *plug(DeviceKind kind) {
    Source *source = &pc.devices[pc.count++];
    sources_add(&pc.sources, source, kind, "USB");
    source->model = 0x12090000 + pc.count;
    sources_route(&pc.sources, source, ROUTE_DIRECT);
    return source;
}

static void step(void) {
    merge_step(&pc.merge, &pc.sources, &pc.input);
    pc.sources.console.keys = (Keys){0};
}

TEST(keyboards_merge_key_by_key_and_one_that_goes_takes_only_its_own) {
    start();
    Source *one = plug(DEVICE_KEYBOARD), *two = plug(DEVICE_KEYBOARD);
    device_state_set(&one->controls, KEYS(KEY_W, KEY_SPACE));
    device_state_set(&two->controls, KEYS(KEY_UP, KEY_SPACE));
    pc.sources.console.keys.held = KEYS(KEY_LEFT_SHIFT);
    step();
    assert_keys(pc.input.keys.held, KEY_W, KEY_SPACE, KEY_UP, KEY_LEFT_SHIFT);
    assert_keys(pc.input.keys.deliberate, KEY_W, KEY_SPACE, KEY_UP);
    assert_keys(pc.input.devices[2].held, KEY_UP, KEY_SPACE);
    sources_remove(&pc.sources, one);
    step();
    assert_keys(pc.input.keys.held, KEY_UP, KEY_SPACE);
    assert_string_equal(pc.input.devices[1].name, "USB keyboard 1209:0002");
    sources_route(&pc.sources, two, ROUTE_FAILING);
    step();
    assert_keys(pc.input.keys.held, KEY_NONE);
    assert_string_equal(pc.input.devices[1].route, "firmware (kept failing)");
}

TEST(releases_are_known_while_the_keyboard_last_used_is_direct) {
    start();
    step();
    assert_true(pc.input.keys.releases_unknown);
    Source *keyboard = plug(DEVICE_KEYBOARD);
    step();
    assert_false(pc.input.keys.releases_unknown);
    pc.sources.console.keys.pressed = KEYS(KEY_W);
    step();
    step();
    assert_true(pc.input.keys.releases_unknown);
    device_state_set(&keyboard->controls, KEYS(KEY_W));
    step();
    assert_false(pc.input.keys.releases_unknown);
}

TEST(a_failing_keyboard_lets_go_and_resumes_without_a_new_press) {
    start();
    DeviceState *controls = &plug(DEVICE_KEYBOARD)->controls;
    device_state_set(controls, KEYS(KEY_W));
    step();
    controls->cut_off = true;
    step();
    assert_keys(pc.input.keys.held, KEY_NONE);
    device_state_set(controls, KEYS(KEY_W));
    step();
    assert_keys(pc.input.keys.held, KEY_W);
    assert_keys(pc.input.keys.pressed, KEY_NONE);
}

TEST(only_ctrl_and_alt_with_delete_restart) {
    const KeySet chords[] = {KEYS(KEY_LEFT_CTRL, KEY_RIGHT_ALT, KEY_DELETE),
                             KEYS(KEY_RIGHT_CTRL, KEY_LEFT_ALT, KEY_KEYPAD_DELETE),
                             KEYS(KEY_LEFT_CTRL, KEY_DELETE), KEYS(KEY_LEFT_ALT, KEY_DELETE),
                             KEYS(KEY_LEFT_CTRL, KEY_LEFT_ALT, KEY_W)};
    for (int index = 0; index < COUNT_OF(chords); index++) {
        start();
        device_state_set(&plug(DEVICE_KEYBOARD)->controls, chords[index]);
        step();
        assert_int_equal(pc.input.restart_chord, index < 2);
    }
}

TEST(ctrl_alt_del_counts_when_all_three_are_released_within_the_step) {
    start();
    DeviceState *controls = &plug(DEVICE_KEYBOARD)->controls;
    device_state_set(controls, KEYS(KEY_LEFT_CTRL, KEY_LEFT_ALT));
    step();
    device_state_set_key(controls, KEY_DELETE, true);
    device_state_set(controls, KEYS(KEY_NONE));
    step();
    assert_true(pc.input.restart_chord);
}

TEST(a_pad_keeps_its_place_and_a_fifth_waits_for_one) {
    start();
    for (int count = 0; count < 5; count++)
        device_state_set_buttons(&plug(DEVICE_GAMEPAD)->controls, 1U << count);
    step();
    assert_string_equal(pc.input.devices[5].route, "unused (too many pads)");
    sources_remove(&pc.sources, &pc.devices[1]);
    sources_remove(&pc.sources, &pc.devices[2]);
    step();
    const uint32_t held[] = {1U << 0, 1U << 4, 0, 1U << 3};
    for (int place = 0; place < INPUT_MAX_GAMEPADS; place++) {
        assert_int_equal(pc.input.gamepads[place].held, held[place]);
        assert_int_equal(pc.input.gamepads[place].connected, held[place] != 0);
    }
}

TEST(pointers_add_up_and_their_motion_lasts_one_step) {
    start();
    device_state_move(&plug(DEVICE_POINTER)->controls, 3, 0, 0);
    device_state_move(&plug(DEVICE_POINTER)->controls, 4, -1, 0);
    device_state_place(&plug(DEVICE_POINTER)->controls, vec(100, 200));
    step();
    assert_true(pc.input.pointer.dx == 7 && pc.input.pointer.dy == -1);
    assert_true(pc.input.pointer.placed && pc.input.pointer.on_panel.y == 200);
    step();
    assert_true(pc.input.pointer.dx == 0 && !pc.input.pointer.placed);
}

TEST(a_keyboard_past_the_end_of_the_device_table_still_types) {
    start();
    while (pc.sources.count < SOURCES_MAX - 1)
        plug(DEVICE_POINTER);
    device_state_set(&plug(DEVICE_KEYBOARD)->controls, KEYS(KEY_W));
    step();
    assert_int_equal(pc.input.device_count, INPUT_MAX_DEVICES);
    assert_keys(pc.input.keys.pressed, KEY_W);
}

static uint32_t id_with(uint32_t firmware, uint32_t one, uint32_t other) {
    start();
    pc.merge.firmware_id = firmware;
    for (int index = 0; index < 2; index++) {
        Source *keyboard = plug(DEVICE_KEYBOARD);
        keyboard->model = index ? other : one;
        keyboard->is_main_keyboard = keyboard->model != 0;
    }
    step();
    return pc.input.keyboard_id;
}

TEST(the_keyboard_id_follows_the_models_and_the_firmware_but_not_their_order) {
    assert_int_equal(id_with(7, 1, 2), id_with(7, 2, 1));
    assert_int_equal(id_with(7, 1, 1), id_with(7, 1, 0));
    assert_int_not_equal(id_with(7, 1, 2), id_with(7, 1, 0));
    assert_int_not_equal(id_with(7, 1, 2), id_with(7, 1, 3));
    assert_int_not_equal(id_with(7, 1, 2), id_with(8, 1, 2));
}
