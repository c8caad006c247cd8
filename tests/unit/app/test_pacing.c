/* When the main loop draws, dozes and relieves a game. */
#include "app/pacing.h"
#include "tests/support/check.h"

enum { MS = 1000 * 1000, SECOND = TICKS_PER_SECOND };

static const AppView MENU = {.moving_game = NO_GAME, .picture = 1};
static const FrameOutcome STILL = {.kept_up = true};
static const FrameOutcome UNFINISHED = {.sent_pixels = true, .took_ns = 16ULL * MS};

static Pacing pacing;
static Machine machine;
static ReliefPolicy policy;

static void begin(void) {
    pacing = (Pacing){0};
    machine = (Machine){.resolution = {1920, 1080}};
    policy = RELIEF_SIZE_LAST;
}

static void run_frames(AppView view, FrameOutcome frame, int32_t count) {
    for (; count > 0; count--) {
        pacing_note_step(&pacing, policy, &machine);
        if (pacing_has_frame(&pacing, &machine))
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
    assert_between(pacing_deadline(&pacing, &MENU, 0, 16ULL * MS), 14 * MS, 15 * MS);
    assert_between(pacing_deadline(&pacing, &MENU, 100ULL * MS, 90ULL * MS), 112 * MS, 113 * MS);
    assert_between(pacing_deadline(&pacing, &MENU, 0, 0), 12 * MS, 13 * MS);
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

TEST(only_the_game_that_falls_behind_in_action_is_relieved) {
    begin();
    run_frames(MENU, UNFINISHED, SECOND);
    run_frames((AppView){.moving_game = 1}, UNFINISHED, SECOND);
    assert_false(machine.relief.plain);
    run_frames((AppView){.moving_game = 1, .in_action = true}, UNFINISHED, SECOND);
    assert_true(machine.relief.plain);
    run_frames((AppView){.moving_game = 2}, STILL, 1);
    assert_false(machine.relief.plain);
    run_frames((AppView){.moving_game = 1}, STILL, 1);
    assert_true(machine.relief.plain);
}

TEST(a_new_mode_waits_for_a_step_and_starts_with_no_relief) {
    begin();
    run_frames((AppView){.in_action = true}, UNFINISHED, SECOND);
    assert_true(machine.relief.plain);
    machine.resolution = (Resolution){640, 480};
    assert_false(pacing_has_frame(&pacing, &machine));
    run_frames((AppView){0}, STILL, 1);
    assert_false(machine.relief.plain);
}

/* Plays where a whole frame takes some time, and a plain one a share of that. Returns how often
 * the relief changed. */
static int32_t play(int32_t whole_ms, int32_t plain_percent, int32_t steps) {
    int32_t changes = 0;
    for (; steps > 0; steps--) {
        Relief before = machine.relief;
        uint64_t side = 100 - before.shrink_percent;
        uint64_t ns = (uint64_t)whole_ms * side * side * (before.plain ? plain_percent : 100);
        uint64_t limit = pacing_deadline(&pacing, &(AppView){0}, 0, 1000 * MS / SECOND);
        run_frames((AppView){.in_action = true},
                   (FrameOutcome){ns < limit, true, ns < limit ? ns : limit}, 1);
        changes += before.plain != machine.relief.plain ||
                   before.half_rate != machine.relief.half_rate ||
                   before.shrink_percent != machine.relief.shrink_percent;
    }
    return changes;
}

static void expect_relief(bool plain, bool half_rate, int32_t shrink_percent) {
    assert_int_equal(machine.relief.plain, plain);
    assert_int_equal(machine.relief.half_rate, half_rate);
    assert_int_equal(machine.relief.shrink_percent, shrink_percent);
}

TEST(effects_go_first_then_half_the_frames_and_size_last_and_then_it_holds_still) {
    const struct {
        int32_t ms, half_rate, shrink_percent;
    } CASES[] = {{18, false, 0}, {36, true, 0}, {56, true, 20}, {120, true, 50}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        begin();
        play(CASES[i].ms, 80, 10 * SECOND);
        expect_relief(true, CASES[i].half_rate, CASES[i].shrink_percent);
        assert_int_equal(play(CASES[i].ms, 80, 60 * SECOND), 0);
    }
}

TEST(the_player_can_keep_every_frame_or_refuse_all_relief) {
    begin();
    policy = RELIEF_ALL_FRAMES;
    play(36, 80, 10 * SECOND);
    expect_relief(true, false, 36);
    policy = RELIEF_NONE;
    play(500, 80, 10 * SECOND);
    expect_relief(false, false, 0);
}

TEST(no_game_gets_much_smaller_than_on_a_display_of_640_by_480) {
    const Resolution SIZES[] = {{640, 480}, {1280, 800}, {1080, 1920}, {3840, 2160}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        begin();
        machine.resolution = SIZES[i];
        play(5000, 80, 20 * SECOND);
        expect_relief(true, true, (int32_t[]){0, 36, 60, 60}[i]);
    }
}

TEST(a_short_burst_costs_nothing_and_all_comes_back_within_seconds_of_a_long_one) {
    begin();
    assert_int_equal(play(150, 80, 20) + play(4, 80, 100), 0);
    play(5000, 80, 30 * SECOND);
    assert_int_equal(play(4, 80, 4 * SECOND), 1);
    expect_relief(false, false, 0);
}

TEST(a_return_that_keeps_failing_is_tried_ever_more_seldom_until_the_next_pause) {
    begin();
    play(20, 20, 120 * SECOND);
    assert_between(play(20, 20, 180 * SECOND), 2, 6);
    run_frames(MENU, STILL, 1);
    play(4, 20, 2 * SECOND);
    expect_relief(false, false, 0);
}
