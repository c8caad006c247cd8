/* When the main loop draws, dozes and shrinks a game. */
#include "app/pacing.h"
#include "tests/support/check.h"

enum { MS = 1000 * 1000, SECOND = TICKS_PER_SECOND };

static const AppView MENU = {.moving_game = NO_GAME, .picture = 1};
static const FrameOutcome STILL = {.kept_up = true};
static const FrameOutcome UNFINISHED = {.sent_pixels = true, .took_ns = 16ULL * MS};

static Pacing pacing;
static Machine machine;

static void begin(void) {
    pacing = (Pacing){0};
    machine = (Machine){.resolution = {800, 600}, .picture_scale = FIXED_ONE};
}

static void run_frames(AppView view, FrameOutcome frame, int32_t count) {
    for (; count > 0; count--) {
        pacing_note_step(&pacing, &machine);
        pacing_note_frame(&pacing, &view, frame, &machine);
    }
}

TEST(a_picture_is_drawn_until_it_is_all_sent_and_then_not_again) {
    begin();
    assert_true(pacing_must_draw(&pacing, &MENU, true));
    run_frames(MENU, UNFINISHED, 1);
    assert_true(machine.behind);
    assert_true(pacing_must_draw(&pacing, &MENU, false));
    run_frames(MENU, STILL, 1);
    assert_false(machine.behind);
    assert_false(pacing_must_draw(&pacing, &MENU, true));
    assert_true(pacing_must_draw(&pacing, &(AppView){.picture = 2}, true));
}

TEST(drawing_stops_short_of_the_next_step_but_a_late_frame_still_gets_its_time) {
    assert_between(pacing_deadline(0, 16ULL * MS), 14 * MS, 15 * MS);
    assert_between(pacing_deadline(100ULL * MS, 90ULL * MS), 112 * MS, 113 * MS);
    assert_between(pacing_deadline(0, 0), 12 * MS, 13 * MS);
}

TEST(it_dozes_after_half_a_still_second_and_never_in_action) {
    begin();
    run_frames(MENU, STILL, SECOND / 2 - 1);
    assert_false(pacing_may_doze(&pacing));
    run_frames(MENU, STILL, 1);
    assert_true(pacing_may_doze(&pacing));
    run_frames(MENU, (FrameOutcome){.kept_up = true, .sent_pixels = true}, 1);
    assert_false(pacing_may_doze(&pacing));
    run_frames((AppView){.in_action = true}, STILL, SECOND);
    assert_false(pacing_may_doze(&pacing));
}

TEST(only_the_game_that_falls_behind_in_action_shrinks) {
    begin();
    run_frames(MENU, UNFINISHED, SECOND);
    run_frames((AppView){.moving_game = 1}, UNFINISHED, SECOND);
    assert_int_equal(machine.picture_scale, FIXED_ONE);
    run_frames((AppView){.moving_game = 1, .in_action = true}, UNFINISHED, SECOND);
    Fixed shrunk = machine.picture_scale;
    assert_true(shrunk < FIXED_ONE);
    run_frames((AppView){.moving_game = 2}, STILL, 1);
    assert_int_equal(machine.picture_scale, FIXED_ONE);
    run_frames((AppView){.moving_game = 1}, STILL, 1);
    assert_int_equal(machine.picture_scale, shrunk);
}

TEST(a_new_mode_waits_for_a_step_and_starts_at_full_size) {
    begin();
    run_frames((AppView){.in_action = true}, UNFINISHED, SECOND);
    assert_true(pacing_has_frame(&pacing, &machine));
    machine.resolution = (Resolution){640, 480};
    assert_false(pacing_has_frame(&pacing, &machine));
    run_frames((AppView){0}, STILL, 1);
    assert_true(pacing_has_frame(&pacing, &machine));
    assert_int_equal(machine.picture_scale, FIXED_ONE);
}
