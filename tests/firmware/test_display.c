/* Missing, dark and failing displays. */
#include "tests/firmware/scenario.h"

SCENARIOS(without_a_display_one_line_says_so, 2) {
    pc.display = DISPLAY_NONE;
    pc.shell = variant;
    pc_start("pong");
    expect_refusal("needs a graphics display");
    assert_near(seen.now_ns, pc.shell ? 0 : MS(10000), MS(200));
}

SCENARIO(a_key_ends_the_wait_after_a_fatal_message) {
    pc.display = DISPLAY_NONE;
    pc_start("");
    pc_run(MS(2000));
    assert_false(seen.ended);
    tap(KEY_SPACE);
    assert_true(seen.ended);
}

SCENARIOS(the_picture_goes_to_the_display_that_has_a_monitor, 2) {
    pc.display = variant ? DISPLAY_FIRST_DARK_ALONE : DISPLAY_FIRST_DARK;
    start_play("");
    expect_play();
    expect_quit();
}

static void picture_the_title(int32_t fault) {
    pc.display = (DisplayFault)fault;
    pc.resolution = (Resolution){1366, 768};
    pc_start("pong --trace --seed 1");
    expect_trace("screen title pong", MS(300));
    assert_true(display_shows_picture());
    print_error("%08x", display_digest());
}

SCENARIO(a_false_stride_changes_no_pixel) {
    char sound[256], skewed[256];
    assert_true(scenario_passes(picture_the_title, DISPLAY_SOUND, sound, sizeof sound));
    assert_true(scenario_passes(picture_the_title, DISPLAY_FALSE_STRIDE, skewed, sizeof skewed));
    assert_string_equal(sound, skewed);
}

SCENARIO(another_mode_lasts_only_for_the_run) {
    start_play("--resolution 640x480");
    assert_int_equal(display_resolution().width, 640);
    expect_play();
    expect_quit();
}

SCENARIOS(a_mode_that_breaks_gets_one_message_and_play_in_the_old_one, 3) {
    pc.display = (DisplayFault)(DISPLAY_MODES_REFUSED + variant);
    start_play("--resolution 640x480");
    assert_true(resolution_equal(display_resolution(), pc.resolution));
    expect_play();
    assert_has(seen.notices, "could not change its resolution");
    assert_int_equal(count_of(seen.notices, "\n"), 1);
    expect_quit();
}

static bool shows_picture(const void *wanted) {
    return display_shows_picture() == *(const bool *)wanted;
}

SCENARIO(a_mode_that_shows_nothing_goes_back_after_ten_seconds) {
    pc.display = DISPLAY_MODES_DARK;
    pc_start("--trace");
    expect_trace("screen menu", MS(300));
    enter_row("Settings");
    expect_trace("screen settings", MS(100));
    reach_row("Resolution");
    tap(KEY_LEFT);
    tap(KEY_ENTER);
    expect_trace("screen confirm", MS(500));
    pc_run(MS(9000));
    assert_false(display_shows_picture());
    assert_true(pc_run_until(shows_picture, &(bool){true}, MS(1500)));
    assert_true(resolution_equal(display_resolution(), pc.resolution));
}

SCENARIO(if_every_blt_fails_one_line_says_so) {
    pc.broken = "Blt";
    pc_start("pong --play");
    expect_refusal("cannot draw on this display");
}

SCENARIO(if_blt_stops_working_in_play_the_program_says_so_and_leaves) {
    pc.shell = true;
    start_play("--mode match");
    expect_play();
    pc.broken = "Blt";
    assert_true(pc_run_until(has_ended, NULL, MS(1000)));
    assert_true(EFI_ERROR(seen.status));
    assert_int_equal(count_of(seen.console, "cannot draw on this display"), 1);
}

SCENARIO(a_blt_that_fails_for_a_moment_leaves_no_mark) {
    pc_start("pong --trace");
    expect_trace("screen title pong", MS(300));
    /* The card changes once, when the keyboard proves able to seat more players. */
    expect_trace("device USB keyboard 1209:0001: direct", MS(300));
    pc_run(MS(100));
    uint32_t title = display_digest();
    tap(KEY_ESCAPE);
    expect_trace("screen menu", MS(100));
    pc.broken = "Blt";
    tap(KEY_ENTER);
    pc.broken = NULL;
    pc_run(MS(100));
    assert_int_equal(display_digest(), title);
}
