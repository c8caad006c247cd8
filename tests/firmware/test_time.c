/* Bad ticks, clocks and stalls. */
#include "tests/firmware/fake/inside.h"
#include "tests/firmware/scenario.h"
#include "timer.h"
#include "uefi/clock.h"

/* Returns the percentage of the time for which the processor slept. */
static int32_t expect_even_play(void) {
    enum { SECONDS = 10 };
    pc_run(MS(1500));
    uint64_t asleep_ns = seen.asleep_ns;
    int32_t frames = seen.frames;
    seen.longest_gap_ns = 0;
    expect_pace(MS(1000 * SECONDS));
    assert_near(seen.frames - frames, SECONDS * TICKS_PER_SECOND, 3);
    assert_between(seen.longest_gap_ns, 0, MS(1000) / TICKS_PER_SECOND + MS(5) / 2);
    int32_t percent = (int32_t)((seen.asleep_ns - asleep_ns) / MS(10 * SECONDS));
    expect_play();
    expect_quit();
    return percent;
}

SCENARIO(with_a_shortened_tick_frames_are_even_and_the_processor_sleeps) {
    start_play("");
    assert_between(expect_even_play(), 95, 100);
}

static int32_t ticks_in_a_hundred_steps_since(int32_t ticks, int32_t steps) {
    assert_true(seen.view.in_action);
    return (seen.ticks - ticks) * 100 / (seen.steps - steps);
}

/* Returns the ticks in a hundred steps, while a pad reports in each, or none does. */
static int32_t ticks_in_play(int32_t pad_port) {
    static const uint8_t AT_REST[20] = {0x00, 0x14};
    int32_t ticks = seen.ticks, steps = seen.steps;
    for (int32_t frame = 0; frame < 120; frame++) {
        if (pad_port)
            usb_send(pad_port, AT_REST, sizeof AT_REST);
        pc_run(FRAME_NS);
    }
    return ticks_in_a_hundred_steps_since(ticks, steps);
}

SCENARIO(frames_have_more_ticks_only_while_a_usb_device_has_much_to_say) {
    pc_start("asteroids --demo --seed 1");
    pc_run(MS(3000));
    int32_t pad = usb_plug(USB_PAD);
    pc_run(MS(2000));
    assert_between(ticks_in_play(0), 100, 105);
    assert_between(ticks_in_play(pad), 290, 300);
    pc_run(MS(1100));
    assert_between(ticks_in_play(0), 100, 105);
}

/* Returns the ticks in a hundred steps, while a key goes down or up at some interval. */
static int32_t ticks_while_tapping(uint64_t interval_ns) {
    int32_t ticks = seen.ticks, steps = seen.steps;
    for (int32_t tap = 0; tap < 12; tap++) {
        key_down(KEY_UP);
        pc_run(interval_ns);
        key_up(KEY_UP);
        pc_run(interval_ns);
    }
    return ticks_in_a_hundred_steps_since(ticks, steps);
}

SCENARIO(a_key_that_follows_a_repeat_is_no_burst) {
    pc_start("asteroids --play --seed 1");
    pc_run(MS(3000));
    assert_between(ticks_while_tapping(MS(117)), 100, 170);
    assert_between(ticks_while_tapping(FRAME_NS), 270, 300);
}

SCENARIO(a_usb_keyboards_repeats_get_ticks_until_it_has_long_been_left_alone) {
    pc_start("racer --play --seed 1");
    pc_run(MS(5000));
    tap(KEY_UP);
    pc_run(MS(27000));
    assert_between(ticks_in_play(0), 120, 170);
    pc_run(MS(2000));
    assert_between(ticks_in_play(0), 100, 105);
}

SCENARIO(keys_that_come_through_the_firmware_keep_their_ticks) {
    pc.keyboard = KEYBOARD_FIRMWARE_ONLY;
    pc_start("asteroids --demo --seed 1");
    pc_run(MS(5000));
    assert_between(ticks_in_play(0), 295, 300);
}

SCENARIOS(a_ps2_keyboard_or_mouse_has_more_ticks_until_it_has_long_been_silent, 2) {
    pc.keyboard = KEYBOARD_PS2;
    pc.has_ps2_mouse = true;
    pc_start("racer --play --seed 1");
    pc_run(MS(5000));
    assert_between(ticks_in_play(0), 100, 105);
    if (variant)
        chip_push(0x08, CHIP_FROM_MOUSE);
    else
        tap(KEY_UP);
    pc_run(MS(27000));
    assert_between(ticks_in_play(0), 295, 300);
    pc_run(MS(2000));
    assert_between(ticks_in_play(0), 100, 105);
}

SCENARIO(a_usb_key_acts_in_the_next_step_whenever_it_comes) {
    start_play("");
    pc_run(MS(2000));
    expect_keys(); /* Until something moves, there is only ever one tick. */
    for (int32_t wait_ms = 40; wait_ms < 160; wait_ms += 3) {
        pc_run(MS(wait_ms));
        key_down(KEY_UP);
        expect_trace("pad 1 up", FRAME_NS + MS(2));
        pc_run(MS(wait_ms));
        key_up(KEY_UP);
        expect_trace("pad 1", FRAME_NS + MS(2));
    }
}

SCENARIOS(keys_come_though_the_firmware_will_not_sleep, 2) {
    start_play("");
    pc.broken = variant ? "SetTimer" : "WaitForEvent";
    for (int32_t round = 0; round < 3; round++)
        expect_play();
}

static void use_up_the_frame(void) {
    time_pass(timer_next_due() - MS(1) / 4 - clock_ns());
}

SCENARIO(frames_that_leave_no_time_to_sleep_still_get_their_keys) {
    start_play("");
    pc_run(MS(2000));
    pc.before_present = use_up_the_frame;
    for (int32_t press = 0; press < 10; press++) {
        pc_run(MS(310));
        key_down(KEY_UP);
        expect_trace("pad 1 up", 2 * FRAME_NS + MS(2));
        pc_run(MS(310));
        key_up(KEY_UP);
        expect_trace("pad 1", 2 * FRAME_NS + MS(2));
    }
}

SCENARIOS(a_fixed_tick_of_1_6_10_or_55_ms_gives_even_frames, 4) {
    pc.no_timer_arch = true;
    pc.tick_ns = (uint64_t[]){MS(1), MS(6), MS(10), 54925400}[variant];
    start_play("");
    int32_t least_sleep = (int32_t[]){90, 70, 55, 0}[variant];
    assert_between(expect_even_play(), least_sleep, 100);
}

SCENARIOS(a_tick_that_is_longer_than_the_firmware_claims_gives_even_frames, 3) {
    pc.shortest_tick_ns = MS(((int[]){4, 5, 10})[variant]);
    start_play("");
    expect_even_play();
}

/* Its counters can never be read here. In this case the firmware's tick comes from it too. */
SCENARIO(a_stopped_pit_stops_neither_the_game_nor_its_clock) {
    pc.tick_ns = 0;
    pc.keyboard = KEYBOARD_PS2;
    start_play("");
    assert_int_equal(expect_even_play(), 0);
}

SCENARIOS(a_stall_that_is_off_does_not_change_the_speed, 8) {
    pc.stall_percent = (int32_t[]){5, 50, 130, 400}[variant % 4];
    pc.pm_timer = variant < 4 ? PM_SOUND : PM_EXTENDED_ONLY;
    pc.no_timer_arch = variant % 2;
    pc.keyboard = KEYBOARD_PS2;
    start_play("");
    expect_even_play();
}

SCENARIOS(without_an_acpi_timer_stall_sets_the_clock, 2) {
    pc.pm_timer = variant ? PM_NO_ACPI : PM_STOPPED;
    start_play("");
    expect_even_play();
}

SCENARIOS(a_freeze_while_the_clock_is_set_does_not_change_the_speed, 4) {
    pc.pm_timer = variant % 2 ? PM_NO_ACPI : PM_SOUND;
    pc_start("pong --play --trace");
    pc_run(MS(5));
    pc_freeze(MS(variant < 2 ? 1000 : 5000)); /* The ACPI timer wraps in 4.7 s. */
    expect_even_play();
}

SCENARIOS(after_a_freeze_of_a_second_the_game_goes_on_and_does_not_race, 3) {
    pc.keyboard = (Keyboard)variant;
    start_play("");
    pc_run(MS(2000));
    key_down(KEY_DOWN);
    pc_run(MS(800));
    int32_t steps = seen.steps, changes = count_of(seen.trace, "pad ");
    pc_freeze(MS(1000));
    pc_run(MS(100));
    assert_between(seen.steps - steps, 5, 8);
    assert_int_equal(count_of(seen.trace, "pad "), changes);
    assert_int_equal(seen.view.held[0], BUTTON_DOWN);
    key_up(KEY_DOWN);
    assert_int_equal(keyboard_is_firmwares(), variant == KEYBOARD_FIRMWARE_ONLY);
    expect_even_play();
}

static void picture_a_game(int32_t delay_us) {
    pc.broken = "GetTime";
    pc_start("asteroids --demo --mode classic --trace");
    pc_freeze(1000 * (uint64_t)delay_us);
    expect_trace("screen play asteroids", MS(300));
    expect_pace(MS(2000));
    print_error("%08x", display_digest());
}

/* This firmware has no RNG protocol. */
SCENARIO(without_random_numbers_or_a_date_each_start_is_still_another_game) {
    char first[256], again[256], later[256];
    assert_true(scenario_passes(picture_a_game, 0, first, sizeof first));
    assert_true(scenario_passes(picture_a_game, 0, again, sizeof again));
    assert_true(scenario_passes(picture_a_game, 1, later, sizeof later));
    assert_string_equal(first, again);
    assert_string_not_equal(first, later);
}

static bool fails_at_first(const char *call) {
    static int calls;
    return strcmp(call, "SetWatchdogTimer") == 0 && calls++ == 0;
}

SCENARIOS(the_watchdog_is_turned_off, 2) {
    pc.watchdog_ns = MS(1000);
    pc.fails = variant ? fails_at_first : NULL;
    start_play("");
    expect_even_play();
}
