/* The kit's feedback: effects, hit-stop, chains, seats, lettering and endings. */
#include "engine/kit/chain.h"
#include "engine/kit/effects_time.h"
#include "engine/kit/ending.h"
#include "engine/kit/hit_stop.h"
#include "engine/kit/lettering.h"
#include "engine/kit/scars.h"
#include "engine/kit/seats.h"
#include "tests/support/play.h"
#include "tools/dev/monitor.h"

static const Vec MIDDLE = {FIXED(400), FIXED(300)};
static Effects effects;
static Scene scene;

static Scene *begun(Look look) {
    scene_begin(&scene, (Display){{800, 600}, 0}, look);
    scene.sprites_unfold = true;
    return &scene;
}

TEST(one_place_flashes_three_times_a_second_however_often_it_is_hit) {
    effects = (Effects){0};
    Blinker blinker = {0};
    for (played.ticks = 1; played.ticks <= 3 * TICKS_PER_SECOND; played.ticks++) {
        effects_step(&effects);
        effects_flash(&effects, vec(MIDDLE.x + FIXED(played.ticks % 5), MIDDLE.y), FIXED(20),
                      INK_RED);
        effects_draw(&effects, begun((Look){0}));
        blinker_watch(&blinker, scene.shape_count > 0);
    }
    assert_int_equal(blinker.blinks, 9);
}

TEST(reduced_effects_leaves_only_an_explosions_ring) {
    effects = (Effects){0};
    effects_explode(&effects, MIDDLE, FIXED(30), INK_RED);
    effects_draw(&effects, begun((Look){.reduced_effects = true}));
    assert_int_equal(scene.shape_count, 1);
}

TEST(a_large_explosion_sends_under_two_percent_a_frame_and_leaves_nothing) {
    Monitor *monitor = monitor_open((Resolution){960, 540});
    effects = (Effects){0};
    for (int frame = 0; frame < 60; frame++) {
        if (frame == 1)
            effects_explode(&effects, MIDDLE, FIXED(40), INK_RED);
        effects_step(&effects);
        scene_begin(monitor_scene(monitor), (Display){monitor->resolution, 0}, (Look){0});
        effects_draw(&effects, monitor_scene(monitor));
        monitor_set_spare_pixels(monitor, 0);
        monitor->sent_pixels = 0;
        monitor_render(monitor);
        assert_true(frame == 0 || monitor->sent_pixels < 960 * 540 / 50);
    }
    assert_int_equal(monitor->sent_pixels, 0);
    monitor_close(monitor);
}

TEST(awards_never_overlap_and_close_points_add_up) {
    effects = (Effects){0};
    for (int i = 0; i < 3; i++)
        effects_award(&effects, MIDDLE, 50, FIXED(14), INK_WHITE);
    assert_string_equal(effects.awards[0].text, "150");
    for (int i = 0; i < 40; i++) {
        effects_word(&effects, MIDDLE, i % 2 ? "CHAIN" : "DOUBLE", FIXED(14), INK_RED);
        effects_award(&effects, MIDDLE, i, FIXED(14), (Color)(INK_RED + i % 5));
        effects_step(&effects);
        for (Award *a = effects.awards; a < effects.awards + EFFECTS_MAX_AWARDS; a++)
            for (Award *b = effects.awards; b < a; b++)
                assert_false(a->ticks_left && b->ticks_left &&
                             box_overlaps(award_box(a), award_box(b)));
    }
}

TEST(a_total_takes_in_every_number_and_a_word_stays_until_it_is_withdrawn) {
    effects = (Effects){0};
    effects_word(&effects, vec(0, 0), "READY", FIXED(14), INK_RED);
    effects_award(&effects, vec(FIXED(700), 0), 50, FIXED(14), INK_PINK);
    effects_total(&effects, MIDDLE, 200, FIXED(14), INK_WHITE);
    assert_true(effects.awards[0].ticks_left > 0);
    effects_withdraw(&effects, "READY");
    for (int i = 0; i < EFFECTS_MAX_AWARDS; i++)
        assert_int_equal(effects.awards[i].ticks_left > 0, i == 1);
    assert_string_equal(effects.awards[1].text, "250");
}

TEST(an_award_in_a_corner_is_shown_whole) {
    int32_t widths[2];
    for (int i = 0; i < 2; i++) {
        effects = (Effects){0};
        effects_word(&effects, i ? vec(FIXED(800), 0) : MIDDLE, "DOUBLE", FIXED(20), INK_RED);
        scene_push(begun((Look){0}), box(FIXED(200), 0, FIXED(400), FIXED(300)),
                   box(0, 0, FIXED(800), FIXED(600)));
        effects_draw(&effects, &scene);
        widths[i] = scene.shapes[1].bounds.right - scene.shapes[1].bounds.left;
    }
    assert_between(widths[1], int_max(widths[0] - 1, 50), widths[0] + 1);
}

typedef struct Runner {
    int32_t x;
    Effects effects;
} Runner;

static void runner_start(void *state, const Setup *setup) {
    ((Runner *)state)->x = (int32_t)setup->seed;
}
static void runner_step(void *state, const Pad pads[SEATS], Cues *cues) {
    (void)cues;
    Runner *runner = state;
    effects_step(&runner->effects);
    runner->x++;
    if (pads[0].held)
        effects_stop_picture(&runner->effects, 3);
}
static void runner_draw(const void *state, Scene *into) {
    scene_rect(into, box(FIXED(((const Runner *)state)->x), 0, FIXED(9), FIXED(9)), INK_RED);
}
static void runner_status(const void *state, Status *status) {
    status->picture_stopped = effects_picture_stopped(&((const Runner *)state)->effects);
}

TEST(a_stopped_picture_stands_for_its_ticks_while_the_rules_run_on) {
    static const Game RUNNER = {.field = {FIXED(800), FIXED(600)},
                                .state_size = sizeof(Runner),
                                .start = runner_start,
                                .step = runner_step,
                                .draw = runner_draw,
                                .status = runner_status};
    static const int SHOWN[] = {1, 1, 1, 1, 5, 6, 7};
    Runner *runner = play_start(&RUNNER, (Setup){.players = 1});
    for (int step = 0; step < COUNT_OF(SHOWN); step++) {
        play_hold(BUTTON_FIRE, 0, 1);
        match_draw(&played, begun((Look){0}), box(0, 0, FIXED(800), FIXED(600)));
        assert_int_equal(scene.shapes[0].bounds.left, SHOWN[step]);
        assert_int_equal(runner->x, step + 1);
    }
}

TEST(hit_stop_holds_the_rules_loses_no_press_and_does_not_stutter) {
    HitStop stop = {0};
    Pad idle[SEATS] = {0}, tap[SEATS] = {[2] = pad_holding(BUTTON_ALT, 0)}, pads[SEATS];
    hit_stop_start(&stop, 2);
    assert_true(hit_stop_holds(&stop, tap, pads) && hit_stop_holds(&stop, idle, pads));
    assert_false(hit_stop_holds(&stop, idle, pads));
    assert_int_equal(pads[2].pressed & pads[2].held & pads[2].deliberate, BUTTON_ALT);
    hit_stop_start(&stop, 2);
    assert_false(hit_stop_holds(&stop, idle, pads));
    assert_int_equal(pads[2].pressed, 0);
}

TEST(a_new_scar_leaves_the_others_as_they_were) {
    Scars scars = {0};
    scars_add(&scars, (Scar){MIDDLE, {FIXED(30), FIXED(20)}, INK_RED, SCAR_CRATER});
    scars_draw(&scars, begun((Look){0}));
    int32_t last = scene.kept_count - 1;
    uint64_t digest = scene.kept[last].digest;
    scars_add(&scars, (Scar){MIDDLE, {FIXED(30), FIXED(20)}, INK_RED, SCAR_CRACK});
    scars_draw(&scars, begun((Look){0}));
    assert_true(scene.kept[last].digest == digest && scene.kept_count > last + 1 &&
                scene.shape_count == 0);
}

TEST(a_chain_climbs_its_scale_and_runs_out) {
    static const int NOTES[] = {0, 3, 5, 7, 10, 12, 15, 17, 19, 22, 24, 24};
    Chain chain = {0};
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        chain_add(&chain, 2);
        assert_int_equal(chain_semitones(&chain, CHAIN_MINOR), NOTES[i]);
        assert_int_equal(chain_step(&chain), 0);
    }
    assert_int_equal(chain_multiplier(&chain, 5, 8), 3);
    assert_int_equal(chain_step(&chain), 12);
    assert_true(chain.count == 0 && chain.best == 12);
}

TEST(equal_scores_share_a_place_and_draw) {
    const uint32_t scores[SEATS] = {5, 9, 9, 20};
    assert_int_equal(seat_place(scores, 4, 2), 2);
    assert_int_equal(seat_place(scores, 4, 0), 4);
    assert_string_equal(seats_result(seats_leading(scores, 4)), "Moon wins");
    assert_string_equal(seats_result(seats_leading(scores, 3)), "A draw");
}

TEST(wrapped_text_breaks_at_spaces_and_keeps_a_long_word) {
    TextStyle style = {FIXED(10), INK_WHITE};
    Fixed width = scene_text_width(style, "one two");
    assert_int_equal(
        lettering_wrap(begun((Look){0}), MIDDLE, style, width, "one two one\nunbreakably"), 3);
    assert_string_equal(scene.chars, "one two");
}

static int ending_length(Buttons tapped) {
    const Ending ending = {.headline = "WON", .lines = {"One", "Two"}, .tally = {{"Rocks", 7}}};
    int steps = 0;
    for (int32_t ticks = 0;
         !ending_step(ending, &ticks, (Pad[SEATS]){[3] = pad_holding(tapped, 0)}, &(Cues){0});
         steps++) {
        ending_draw(ending, ticks, begun((Look){0}), vec(FIXED(800), FIXED(600)));
        assert_false(scene.overflowed);
    }
    return steps;
}

TEST(an_ending_ends_by_itself_and_mashing_fire_still_shows_it_for_two_seconds) {
    assert_between(ending_length(0), 8 * TICKS_PER_SECOND, 16 * TICKS_PER_SECOND);
    assert_between(ending_length(BUTTON_FIRE), 2 * TICKS_PER_SECOND, 3 * TICKS_PER_SECOND);
}
