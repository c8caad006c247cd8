#include "efi/bench.h"

#include "gop.h"
#include "input.h"
#include "timer.h"
#include "uefi/clock.h"

enum {
    TIMED_FRAMES = 600,
    /* A host's speed wanders, so the baseline is timed among the frames. */
    FRAMES_A_BLT = 24,
    /* Play is busier ten seconds in than at its start. */
    SKIPPED_STEPS = 600,
    MOST_FRAMES = 20 * TIMED_FRAMES,
};

typedef struct Samples {
    int32_t count;
    uint32_t sorted_us[TIMED_FRAMES];
} Samples;

static void samples_add(Samples *samples, uint64_t began_ns) {
    uint32_t us = (uint32_t)((clock_ns() - began_ns + 999) / 1000);
    int32_t at = samples->count++;
    for (; at > 0 && samples->sorted_us[at - 1] > us; at--)
        samples->sorted_us[at] = samples->sorted_us[at - 1];
    samples->sorted_us[at] = us;
}

static uint32_t percentile(const Samples *samples, int32_t percent) {
    return samples->sorted_us[samples->count * percent / 100];
}

static void time_full_blt(Samples *blts) {
    uint64_t began = clock_ns();
    gop_send_all();
    samples_add(blts, began);
}

/* Returns true in busy play. The keys are read, which is part of a frame's cost, but a press
 * must not end the demo. */
static bool step(Program *program) {
    static const Input UNTOUCHED;
    AppView view;
    input_poll(&program->input);
    app_step(program->app, &UNTOUCHED, &program->machine, &(Cues){0}, &(Requests){0});
    app_view(program->app, &view);
    return view.in_action;
}

static void draw(const Program *program) {
    app_draw(program->app, gop_scene());
    gop_present(UINT64_MAX);
}

static void bench_game(Program *program) {
    program_start_app(program);
    for (int32_t skipped = 0; skipped < SKIPPED_STEPS; skipped++)
        step(program);
    draw(program);

    Samples samples = {0}, blts = {0};
    time_full_blt(&blts);
    uint64_t sent = 0;
    for (int32_t frame = 0; frame < MOST_FRAMES && samples.count < TIMED_FRAMES; frame++) {
        uint64_t began = clock_ns(), sent_before = gop_pixels_sent();
        bool busy = step(program);
        draw(program);
        if (!busy)
            continue;
        samples_add(&samples, began);
        sent += gop_pixels_sent() - sent_before;
        if (samples.count % FRAMES_A_BLT == 0)
            time_full_blt(&blts);
    }
    Resolution size = program->machine.resolution;
    uint64_t all =
        (uint64_t)size.width * (uint64_t)size.height * (uint64_t)int_max(samples.count, 1);
    text_add(&program->output, "bench %s frame_us=%u p99_us=%u blt_us=%u sent_permille=%u\n",
             option_game(program->options.game)->id, percentile(&samples, 50),
             percentile(&samples, 99), percentile(&blts, 50),
             (unsigned)((sent * 1000 + all / 2) / all));
}

void bench_run(Program *program) {
    LaunchOptions *options = &program->options;
    int32_t only = options->game;
    text_add(&program->output, "%s", program->machine.notice);
    program->machine.notice[0] = '\0';
    /* Saved settings and choices would make one PC's figures differ from another's. */
    program->launch =
        (Launch){.options = options, .problems = "", .resolution = program->machine.resolution};
    timer_run_unpaced();
    options->demo = true;
    options->frames = OPTION_UNSET;
    options->seed = options->seed == OPTION_UNSET ? 1 : options->seed;
    if (only == PARTY_GAME)
        bench_game(program);
    for (options->game = 0; options->game < games_count() && !gop_failed(&program->output);
         options->game++)
        if (only == NO_GAME || only == options->game)
            bench_game(program);
}
