#include "timer.h"

#include "engine/base/memory.h"
#include "uefi/clock.h"
#include "uefi/timer_arch.h"

enum {
    MS = 1000 * 1000,
    /* The firmware fetches one report of each device on its tick. While more are coming, a frame
     * has one long tick and then two short ones, the last on the step. */
    SHORT_TICK_NS = FRAME_NS / 8,
    LEAD_NS = 2 * SHORT_TICK_NS,
    SHORTENED_NS = SHORT_TICK_NS * 3 / 2, /* A tick that measures less is the short one. */
    LANDED_NS = MS / 2,
    EVEN_WITHIN_NS = 2500 * 1000,
    LONGEST_TICK_NS = 60 * MS, /* The 8254's limit is 55 ms. */
    MOST_STEPS_BEHIND = 15,
    STALL_SLICE_US = 100,
};

typedef struct Pace {
    uint64_t since, steps, frames, even;
} Pace;

static struct {
    EFI_EVENT event;
    TimerArch *arch; /* Set while the period is ours. */
    UINT64 firmware_period;
    int64_t tick_ns; /* 0 where timer events do not work. */
    bool tick_is_ours;
    int64_t last_tick, due, last_wake;
    int64_t long_tick_due;
    Pace pace;
} timer;

static int64_t now_ns(void) {
    return (int64_t)clock_ns();
}

/* Polls, since waiting for an event would never end on a machine whose tick has stopped. */
static bool poll_for_tick(void) {
    int64_t limit = now_ns() + LONGEST_TICK_NS;
    if (EFI_ERROR(BS->SetTimer(timer.event, TimerRelative, 1)))
        return false;
    for (bool late = false; !late; BS->Stall(STALL_SLICE_US / 4)) {
        late = now_ns() > limit;
        if (BS->CheckEvent(timer.event) == EFI_SUCCESS)
            return true;
    }
    return false;
}

/* Interrupts that are held up make a tick look long, so the shortest of a few counts. One that is
 * under `short_enough` settles it. */
static int64_t measure_tick(int64_t short_enough) {
    int64_t shortest = 0;
    bool ticks = poll_for_tick();
    if (!ticks && !poll_for_tick())
        return 0;
    int64_t began = now_ns(), last = began;
    for (int count = 0; count < 4 && last - began < 30 * MS && poll_for_tick(); count++) {
        int64_t now = now_ns();
        shortest = count == 0 || now - last < shortest ? now - last : shortest;
        last = now;
        if (shortest < short_enough)
            break;
    }
    return shortest;
}

static void give_back_tick(void) {
    if (timer.arch)
        UEFI_INSIST(timer.arch->set_period(timer.arch, timer.firmware_period));
    timer.arch = NULL;
    timer.tick_is_ours = false;
}

static void shorten_tick(void) {
    TimerArch *arch = uefi_any_protocol(TIMER_ARCH_GUID);
    if (!arch || EFI_ERROR(arch->get_period(arch, &timer.firmware_period)) ||
        timer.firmware_period == 0)
        return;
    timer.arch = arch;
    int64_t measured =
        EFI_ERROR(arch->set_period(arch, SHORT_TICK_NS / 100)) ? 0 : measure_tick(SHORTENED_NS);
    timer.tick_is_ours = measured > 0 && measured < SHORTENED_NS;
    if (timer.tick_is_ours)
        timer.tick_ns = SHORT_TICK_NS;
    else
        give_back_tick();
}

void timer_start(bool safe) {
    memset(&timer, 0, sizeof timer);
    if (EFI_ERROR(BS->CreateEvent(EVT_TIMER, 0, NULL, NULL, &timer.event))) {
        timer.event = NULL;
        return;
    }
    if (!safe)
        shorten_tick();
    if (!timer.tick_is_ours)
        timer.tick_ns = measure_tick(0);
}

/* Returns false, having stalled for a moment, if the firmware will not sleep. */
static bool sleep_for_a_tick(void) {
    UINTN index = 0;
    if (timer.tick_ns == 0 || EFI_ERROR(BS->SetTimer(timer.event, TimerRelative, 1)) ||
        EFI_ERROR(BS->WaitForEvent(1, &timer.event, &index))) {
        BS->Stall(STALL_SLICE_US);
        return false;
    }
    timer.last_tick = now_ns();
    return true;
}

/* The count starts afresh, and the firmware's clock loses what had run of it. So this is best done
 * just after a tick. */
static void set_tick(int64_t ns) {
    if (EFI_ERROR(timer.arch->set_period(timer.arch, (UINT64)ns / 100)))
        give_back_tick();
    timer.tick_ns = timer.tick_is_ours ? ns : measure_tick(0);
}

/* Returns false if it could not. */
static bool land_on(int64_t target) {
    for (int64_t now = now_ns(); timer.tick_is_ours && target - now > LANDED_NS; now = now_ns()) {
        int64_t left = target - now, wanted = left < SHORTENED_NS ? left : left / 2;
        bool in_step = wanted < timer.tick_ns + LANDED_NS && wanted > timer.tick_ns - LANDED_NS;
        if (now > timer.long_tick_due - LANDED_NS && (timer.long_tick_due || !in_step)) {
            timer.long_tick_due = 0;
            set_tick(wanted);
        }
        if (timer.tick_is_ours && !sleep_for_a_tick())
            return false;
    }
    return timer.tick_is_ours;
}

void timer_plan(bool fetch_often) {
    if (!timer.tick_is_ours)
        return;
    int64_t now = now_ns(), left = timer.due - now;
    /* Setting the tick puts it off, so frames that leave no time to sleep would never see one that
     * was due on the step. */
    if (fetch_often || now - timer.last_tick > 2 * LANDED_NS)
        set_tick(left > LEAD_NS + SHORT_TICK_NS ? left - LEAD_NS : SHORT_TICK_NS);
    else if (left < FRAME_NS - 2 * LANDED_NS)
        set_tick(left > SHORT_TICK_NS ? left : SHORT_TICK_NS);
    else if (timer.tick_ns != FRAME_NS)
        set_tick(FRAME_NS); /* This goes on landing, a little late, with no more setting. */
    else
        now = timer.last_tick;
    timer.long_tick_due = now + timer.tick_ns;
}

void timer_run_unpaced(void) {
    if (timer.tick_is_ours)
        set_tick(FRAME_NS);
}

/* With the firmware's tick, sleeps only when the next tick will come in time, and stalls for the
 * rest. */
static void wait_exactly(int64_t target) {
    for (int64_t now = now_ns(); now < target; now = now_ns()) {
        int64_t next_tick = timer.last_tick + timer.tick_ns;
        if (next_tick < now)
            next_tick =
                now < next_tick + timer.tick_ns ? next_tick + timer.tick_ns : now + timer.tick_ns;
        if (timer.tick_ns && next_tick + MS / 2 < target)
            sleep_for_a_tick();
        else
            BS->Stall(STALL_SLICE_US);
    }
}

int32_t timer_wait(void) {
    if (!land_on(timer.due))
        wait_exactly(timer.due);
    int64_t now = now_ns(), steps = now > timer.due ? (now - timer.due) / FRAME_NS + 1 : 1;
    if (steps > MOST_STEPS_BEHIND || timer.due == 0) {
        timer.due = now;
        steps = 1;
    }
    timer.due += steps * FRAME_NS;

    int64_t error = now - timer.last_wake - FRAME_NS;
    timer.last_wake = now;
    timer.pace.steps += (uint64_t)steps;
    timer.pace.frames++;
    timer.pace.even += error >= -EVEN_WITHIN_NS && error <= EVEN_WITHIN_NS;
    return (int32_t)steps;
}

uint64_t timer_next_due(void) {
    return (uint64_t)timer.due;
}

void timer_describe(Text *text) {
    int32_t tick_us = (int32_t)((timer.tick_is_ours ? SHORT_TICK_NS : timer.tick_ns) / 1000);
    if (tick_us == 0)
        text_add(text, "Tick: no timer events, so the processor never sleeps");
    else
        text_add(text, "Tick: %d.%02d ms (%s)", tick_us / 1000, tick_us % 1000 / 10,
                 timer.tick_is_ours ? "shortened" : "the firmware's own");
    text_add(text, "; clock set by %s\n", clock_reference());
}

void timer_report_pace(Text *text) {
    text_add(text, "steps=%u frames=%u even=%u us=%u", (unsigned)timer.pace.steps,
             (unsigned)timer.pace.frames, (unsigned)timer.pace.even,
             (unsigned)(((uint64_t)timer.last_wake - timer.pace.since) / 1000));
    timer.pace = (Pace){.since = (uint64_t)timer.last_wake};
}

void timer_stop(void) {
    give_back_tick();
    if (timer.event)
        BS->CloseEvent(timer.event);
    memset(&timer, 0, sizeof timer);
}
