#include "decode/strokes.h"
#include "tests/support/keys.h"

#define VALID 0x80000000U
enum { RIGHT_SHIFT = 0x01, LEFT_SHIFT = 0x02, LEFT_CTRL = 0x08, RIGHT_ALT = 0x10 };
enum { MAX_STROKES = 512, SECOND_MS = 1000 };

/* A console with a script of strokes, and what became of them. */
static struct {
    Strokes strokes;
    struct {
        int at_ms;
        Stroke stroke;
    } script[MAX_STROKES];
    int count, next;
    uint32_t shift_state;
    uint64_t now_us;
    Keys keys;
    int held[KEY_COUNT], pressed[KEY_COUNT], deliberate[KEY_COUNT]; /* In how many steps. */
} pc;

static const uint64_t START_US = 5000000;

static void start(void) {
    pc = (__typeof__(pc)){.now_us = START_US, .shift_state = VALID};
    strokes_idle(&pc.strokes, pc.shift_state);
}

static void type_at(int at_ms, uint16_t character) {
    pc.script[pc.count].at_ms = at_ms;
    pc.script[pc.count++].stroke = (Stroke){0, character, pc.shift_state};
}

static void repeat_between(int from_ms, int to_ms, int period_ms, uint16_t character) {
    for (int at_ms = from_ms; at_ms < to_ms; at_ms += period_ms)
        type_at(at_ms, character);
}

static void hold_between(int from_ms, int to_ms, int period_ms, uint16_t character) {
    type_at(from_ms, character);
    repeat_between(from_ms + 500, to_ms, period_ms, character);
}

static void step_without_time(void) {
    bool room = true;
    while (room && pc.next < pc.count && START_US + pc.script[pc.next].at_ms * 1000ULL <= pc.now_us)
        room = strokes_add(&pc.strokes, pc.script[pc.next++].stroke, pc.now_us);
    if (room)
        strokes_idle(&pc.strokes, pc.shift_state);
    strokes_take(&pc.strokes, pc.now_us, &pc.keys);
    for (int key = 0; key < KEY_COUNT; key++) {
        pc.held[key] += keys_have(&pc.keys.held, key);
        pc.pressed[key] += keys_have(&pc.keys.pressed, key);
        pc.deliberate[key] += keys_have(&pc.keys.deliberate, key);
    }
}

static void step(void) {
    step_without_time();
    pc.now_us += STEP_US;
}

static void run_until(int ms) {
    while (pc.now_us < START_US + ms * 1000ULL)
        step();
}

static uint8_t key_of(uint16_t character, uint32_t shift_state) {
    return stroke_key((Stroke){0, character, shift_state});
}

TEST(case_and_shifted_symbols_fold_to_their_key) {
    for (int letter = 0; letter < 26; letter++) {
        assert_int_equal(key_of('a' + letter, 0), KEY_A + letter);
        assert_int_equal(key_of('A' + letter, 0), KEY_A + letter);
    }
    assert_int_equal(key_of('?', 0), KEY_SLASH);
    assert_int_equal(key_of('>', 0), KEY_PERIOD);
    assert_int_equal(key_of('<', 0), KEY_COMMA);
    assert_int_equal(key_of('!', 0), KEY_1);
    assert_int_equal(key_of('0', 0), KEY_1 + 9);
    assert_int_equal(key_of('+', 0), KEY_EQUALS);
    for (int character = ' '; character <= '~'; character++)
        assert_int_not_equal(key_of(character, 0), KEY_NONE);
}

TEST(scan_codes_give_their_keys) {
    const uint8_t keys[][2] = {{1, KEY_UP},     {2, KEY_DOWN}, {3, KEY_RIGHT},    {4, KEY_LEFT},
                               {8, KEY_DELETE}, {11, KEY_F1},  {22, KEY_F1 + 11}, {23, KEY_ESCAPE}};
    for (int index = 0; index < COUNT_OF(keys); index++)
        assert_int_equal(stroke_key((Stroke){keys[index][0]}), keys[index][1]);
}

TEST(a_control_code_is_a_letter_only_while_ctrl_is_held) {
    assert_int_equal(key_of(26, VALID | LEFT_CTRL), KEY_LETTER('Z'));
    assert_int_equal(key_of('\r', VALID | LEFT_CTRL), KEY_ENTER);
    assert_int_equal(key_of(26, LEFT_CTRL), KEY_NONE);
    assert_int_equal(key_of(0x11, VALID), KEY_NONE); /* XON must not quit. */
}

TEST(a_serial_terminals_keys_count_once) {
    assert_int_equal(key_of('\r', 0), KEY_ENTER);
    assert_int_equal(key_of('\n', 0), KEY_NONE);
    assert_int_equal(key_of(0x7f, 0), KEY_BACKSPACE);
    assert_int_equal(key_of(0x1b, 0), KEY_ESCAPE);
}

TEST(junk_is_dropped_with_its_shift_state) {
    const Stroke junk[] = {{0xafaf, 0xafaf, 0xafafafaf}, {1, 0x8000}, {0x9999, 'w'}, {0, 0x177}};
    start();
    for (int index = 0; index < COUNT_OF(junk); index++)
        pc.script[pc.count++].stroke = junk[index];
    step();
    assert_int_equal(pc.next, COUNT_OF(junk));
    assert_keys(pc.keys.held, KEY_NONE);
}

TEST(a_stroke_acts_at_once_and_holds_for_a_tap) {
    start();
    type_at(0, 'w');
    step();
    assert_keys(pc.keys.pressed, KEY_W);
    assert_keys(pc.keys.deliberate, KEY_W);
    run_until(SECOND_MS);
    assert_int_equal(pc.held[KEY_W], TAP_TICKS);
    assert_int_equal(pc.pressed[KEY_W], 1);
}

TEST(repeats_at_any_rate_hold_a_key_with_no_new_presses) {
    for (int period_ms = 20; period_ms <= 90; period_ms++) {
        start();
        hold_between(0, 3000, period_ms, 'w');
        int last_ms = pc.script[pc.count - 1].at_ms;
        run_until(520);
        while (pc.next < pc.count) {
            step();
            assert_keys(pc.keys.held, KEY_W);
            assert_keys(pc.keys.pressed, KEY_NONE);
        }
        run_until(last_ms + period_ms + 95);
        assert_keys(pc.keys.held, KEY_NONE);
        run_until(4000);
        assert_int_equal(pc.deliberate[KEY_W], 1);
    }
}

TEST(a_fast_keyboards_release_is_noticed_sooner_than_a_slow_ones) {
    int held_after[2];
    for (int slow = 0; slow < 2; slow++) {
        start();
        hold_between(0, 2000, slow ? 90 : 20, 'w');
        while (pc.next < pc.count)
            step();
        pc.held[KEY_W] = 0;
        run_until(3000);
        held_after[slow] = pc.held[KEY_W];
    }
    assert_between(held_after[0], 1, 3);
    assert_between(held_after[1], 5, 7);
}

TEST(a_second_tap_is_deliberate_once_no_repeat_has_followed) {
    for (int gap_ms = 50; gap_ms <= 1000; gap_ms += 50) {
        start();
        type_at(0, 'w');
        type_at(gap_ms, 'w');
        while (pc.next < pc.count)
            step();
        assert_keys(pc.keys.pressed, KEY_W);
        assert_int_equal(pc.deliberate[KEY_W], 1);
        for (int steps = 0; steps < 7; steps++)
            step();
        assert_int_equal(pc.deliberate[KEY_W], 2);
    }
}

TEST(once_the_delay_is_learned_no_length_of_hold_is_deliberate_twice) {
    for (int hold_ms = 400; hold_ms < 800; hold_ms += 5) {
        start();
        hold_between(0, 1000, 30, 's');
        hold_between(2000 + hold_ms, 2000 + 2 * hold_ms, 30, 'w');
        run_until(5000);
        assert_int_equal(pc.deliberate[KEY_W], 1);
    }
}

TEST(a_frozen_frame_does_not_release_a_repeating_key) {
    start();
    hold_between(0, 3000, 30, 'w');
    run_until(SECOND_MS);
    pc.now_us += 300000;
    for (int steps = 0; steps < 18; steps++) { /* They catch up in no time. */
        step_without_time();
        assert_keys(pc.keys.held, KEY_W);
        assert_keys(pc.keys.pressed, KEY_NONE);
    }
}

TEST(strokes_that_come_together_keep_their_order) {
    start();
    type_at(0, 's');
    type_at(0, 's');
    type_at(0, '\r');
    const uint8_t order[] = {KEY_S, KEY_S, KEY_ENTER, KEY_NONE};
    for (int index = 0; index < COUNT_OF(order); index++) {
        step();
        assert_keys(pc.keys.pressed, order[index]);
    }
}

TEST(modifiers_are_truly_held_while_other_keys_are_typed) {
    start();
    type_at(100, 'D'); /* edk2 leaves Shift out of this stroke's state. */
    pc.shift_state = VALID | RIGHT_SHIFT | RIGHT_ALT;
    run_until(2 * SECOND_MS);
    assert_keys(pc.keys.held, KEY_RIGHT_SHIFT, KEY_RIGHT_ALT);
    assert_int_equal(pc.pressed[KEY_RIGHT_SHIFT], 1);
    assert_int_equal(pc.pressed[KEY_D], 1);
    pc.shift_state = VALID;
    step();
    assert_keys(pc.keys.held, KEY_NONE);
}

TEST(a_modifier_tapped_within_a_step_counts) {
    start();
    pc.script[pc.count++].stroke = (Stroke){0, 0, VALID | LEFT_CTRL};
    run_until(SECOND_MS);
    assert_int_equal(pc.held[KEY_LEFT_CTRL], 1);
    assert_int_equal(pc.deliberate[KEY_LEFT_CTRL], 1);
}

TEST(a_modifier_whose_release_is_never_told_does_not_stick) {
    start();
    pc.shift_state = 0;
    step();
    pc.script[pc.count++].stroke = (Stroke){0, 0, VALID | LEFT_SHIFT};
    run_until(SECOND_MS);
    assert_int_equal(pc.held[KEY_LEFT_SHIFT], TAP_TICKS);
}

TEST(a_key_held_since_before_the_start_never_acts) {
    for (int first_ms = 0; first_ms <= 750; first_ms += 50)
        for (int period_ms = 20; period_ms <= 90; period_ms += 10) {
            start();
            pc.shift_state = VALID | LEFT_SHIFT;
            strokes_restart(&pc.strokes, pc.shift_state, pc.now_us);
            repeat_between(first_ms, 2000, period_ms, '\r');
            type_at(2400, '\r');
            run_until(2300);
            assert_int_equal(pc.held[KEY_ENTER] + pc.held[KEY_LEFT_SHIFT], 0);
            run_until(2500);
            assert_int_equal(pc.deliberate[KEY_ENTER], 1);
        }
}

TEST(keys_typed_right_after_the_start_are_neither_lost_nor_reordered) {
    start();
    strokes_restart(&pc.strokes, pc.shift_state, pc.now_us);
    type_at(10, 's');
    run_until(200);
    assert_int_equal(pc.deliberate[KEY_S], 1);

    start();
    strokes_restart(&pc.strokes, pc.shift_state, pc.now_us);
    type_at(0, 's');
    type_at(0, '\r');
    step();
    assert_keys(pc.keys.pressed, KEY_S);
    step();
    assert_keys(pc.keys.pressed, KEY_ENTER);
}

TEST(repeats_that_outlive_a_takeover_are_dropped_and_other_keys_still_work) {
    start();
    hold_between(0, 2000, 30, 'w');
    type_at(2000, 'd');
    repeat_between(2010, 5000, 30, 'w');
    run_until(SECOND_MS);
    strokes_restart(&pc.strokes, pc.shift_state, pc.now_us);
    run_until(1200);
    pc.held[KEY_W] = 0;
    run_until(5000);
    assert_int_equal(pc.held[KEY_W], 0);
    assert_int_equal(pc.pressed[KEY_D], 1);
}

TEST(a_key_may_be_down_until_its_repeats_would_have_begun) {
    start();
    assert_false(strokes_may_be_down(&pc.strokes, pc.now_us));
    type_at(0, 'q');
    run_until(500);
    assert_true(strokes_may_be_down(&pc.strokes, pc.now_us));
    run_until(600);
    assert_false(strokes_may_be_down(&pc.strokes, pc.now_us));
}

TEST(a_console_with_no_shift_state_says_so) {
    start();
    step_without_time();
    assert_false(pc.keys.modifiers_unknown);
    pc.shift_state = 0;
    step_without_time();
    assert_true(pc.keys.modifiers_unknown);
}

TEST(a_tablets_buttons_are_keys) {
    assert_int_equal(stroke_key((Stroke){0x80}), KEY_VOLUME_UP);
    assert_int_equal(stroke_key((Stroke){0x81}), KEY_VOLUME_DOWN);
    assert_int_equal(stroke_key((Stroke){0x102}), KEY_POWER);
    assert_int_equal(stroke_key((Stroke){0xafaf, '\r'}), KEY_ENTER);
    assert_int_equal(stroke_key((Stroke){0x99, ' '}), KEY_SPACE);
}
