#include "efi/loop.h"

#include "app/pacing.h"
#include "audio.h"
#include "efi/boot_entries.h"
#include "efi/report.h"
#include "engine/base/memory.h"
#include "gop.h"
#include "input.h"
#include "storage.h"
#include "timer.h"
#include "trace.h"
#include "uefi/clock.h"

enum {
    /* A display that never catches up must not hold the trace back for ever. */
    MOST_UNTRACED_FRAMES = TICKS_PER_SECOND,
    QUICK_SAVE_US = 100000,
    DATE_EVERY_STEPS = 60 * TICKS_PER_SECOND,
    PACE_REPORT_FRAMES = 5 * TICKS_PER_SECOND,
};
static const char *const BUTTON_NAMES[BUTTON_COUNT] = {"left", "right", "up",    "down", "fire",
                                                       "alt",  "extra", "start", "back"};

typedef struct Loop {
    Program *program;
    AppView view, traced;
    char traced_front[sizeof((AppView *)0)->screen];
    int32_t untraced_frames;
    uint32_t frames;
    int32_t steps_to_date;
    Pacing pacing;
} Loop;

static void carry_out(Program *program, const Requests *requests) {
    Machine *machine = &program->machine;
    Text notice = TEXT_IN(machine->notice);
    uint64_t began_us = clock_us();
    machine->saved =
        requests->save && storage_save(requests->save, requests->save_size, requests->create_slots);
    if (requests->save) {
        machine->saves_quickly = machine->saved && clock_us() - began_us <= QUICK_SAVE_US;
        trace_line("save %s", machine->saved ? "done" : "failed");
    }
    if (requests->retry_storage)
        storage_retry();
    storage_poll();
    machine->storage = storage_state();
    if (requests->entry == ENTRY_ADD)
        boot_entries_add(option_game(requests->entry_game), &notice);
    else if (requests->entry == ENTRY_REMOVE_ALL)
        boot_entries_remove(&notice);
    if (requests->report != REPORT_NONE) {
        machine->report = report_write(program, requests->report == REPORT_ANYWHERE);
        trace_line("report %s", machine->report == STORAGE_READY ? "done" : "failed");
    }
    if (requests->info) {
        Text info = TEXT_IN(program->info_chars);
        program_describe(program, &info);
        machine->info = info.chars;
    }
    program_follow_settings(program);
}

static void trace_pads(Loop *loop) {
    for (int player = 0; player < SEATS; player++) {
        Buttons held = loop->view.held[player];
        if (held == loop->traced.held[player])
            continue;
        char chars[64];
        Text names = TEXT_IN(chars);
        for (int button = 0; button < BUTTON_COUNT; button++)
            if (held >> button & 1)
                text_add(&names, " %s", BUTTON_NAMES[button]);
        trace_line("pad %d%s", player + 1, chars);
        loop->traced.held[player] = held;
    }
}

/* Reading the firmware's clock can take milliseconds, so it waits while a game is in motion. */
static void follow_date(Loop *loop) {
    loop->steps_to_date = int_max(loop->steps_to_date - 1, 0);
    if (loop->steps_to_date > 0 || loop->view.moving_game != NO_GAME)
        return;
    loop->steps_to_date = DATE_EVERY_STEPS;
    EFI_TIME time;
    loop->program->machine.today =
        EFI_ERROR(RT->GetTime(&time, NULL)) ? NO_DATE : date_of(time.Year, time.Month, time.Day);
}

static Exit step(Loop *loop) {
    Program *program = loop->program;
    Cues cues = {0};
    Requests requests = {0};
    input_poll(&program->input);
    if (input_safe_key_came())
        return EXIT_QUIT; /* For a new start in safe mode. */
    timer_plan(input_is_busy() && !pacing_may_doze(&loop->pacing));
    pacing_note_step(&loop->pacing, program->devices.relief, &program->machine);
    app_step(program->app, &program->input, &program->machine, &cues, &requests);
    app_view(program->app, &loop->view);
    trace_pads(loop);
    follow_date(loop);
    audio_write(&program->devices, &cues);
    carry_out(program, &requests);
    return requests.exit;
}

static void trace_front(Loop *loop) {
    if (strcmp(loop->view.screen, loop->traced_front) == 0 || !gop_keeps_up())
        return;
    trace_line("front %s", loop->view.screen);
    memcpy(loop->traced_front, loop->view.screen, sizeof loop->traced_front);
}

static void trace_frame(Loop *loop, bool complete) {
    trace_front(loop);
    if (strcmp(loop->view.screen, loop->traced.screen) != 0 &&
        (complete || ++loop->untraced_frames > MOST_UNTRACED_FRAMES)) {
        if (!loop->traced.screen[0])
            trace_line("started us=%u", (unsigned)clock_us());
        trace_line("screen %s", loop->view.screen);
        memcpy(loop->traced.screen, loop->view.screen, sizeof loop->traced.screen);
        loop->untraced_frames = 0;
    }
    if (loop->traced.deaf && !loop->view.deaf &&
        strcmp(loop->view.screen, loop->traced.screen) == 0) {
        trace_line("listening");
        loop->traced.deaf = false;
    }
    loop->traced.deaf |= loop->view.deaf;
    if (++loop->frames % PACE_REPORT_FRAMES == 0) {
        char chars[96];
        Text pace = TEXT_IN(chars);
        timer_report_pace(&pace);
        trace_line("pace %s", chars);
    }
}

static void trace_relief(Relief before, Relief now) {
    if (now.plain != before.plain || now.half_rate != before.half_rate)
        trace_line("relief effects=%s frames=%d", now.plain ? "reduced" : "full",
                   TICKS_PER_SECOND / (now.half_rate ? 2 : 1));
    if (now.shrink_percent != before.shrink_percent)
        trace_line("picture percent=%d", 100 - now.shrink_percent);
}

static void draw(Loop *loop) {
    Machine *machine = &loop->program->machine;
    Relief relief = machine->relief;
    uint64_t began = clock_ns(), sent_before = gop_pixels_sent();
    if (pacing_must_draw(&loop->pacing, &loop->view, gop_is_complete())) {
        app_draw(loop->program->app, gop_scene());
        gop_present(pacing_deadline(&loop->pacing, &loop->view, began, timer_next_due()));
    }
    FrameOutcome frame = {gop_keeps_up(), gop_pixels_sent() != sent_before, clock_ns() - began};
    pacing_note_frame(&loop->pacing, &loop->view, frame, machine);
    machine->starting &= !gop_is_complete();
    trace_relief(relief, machine->relief);
    if (trace_is_on())
        trace_frame(loop, gop_is_complete());
}

Exit loop_run(Program *program) {
    Loop loop = {.program = program};
    program->machine.starting = true;
    while (!gop_failed(&program->output)) {
        for (int32_t steps = timer_wait(); steps > 0; steps--) {
            Exit exit = step(&loop);
            if (exit != EXIT_NONE || gop_failed(&program->output))
                return exit;
        }
        if (pacing_has_frame(&loop.pacing, &program->machine))
            draw(&loop);
    }
    return EXIT_NONE;
}
