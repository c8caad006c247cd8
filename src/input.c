#include "input.h"

#include "drivers/input/console_keys.h"
#include "drivers/input/firmware_pointers.h"
#include "drivers/input/i8042.h"
#include "drivers/input/merge.h"
#include "drivers/input/usb_bus.h"
#include "engine/base/memory.h"
#include "trace.h"
#include "uefi/clock.h"

enum {
    WAKE_USB_STEP = 10,      /* Starting a controller can take seconds, so a picture comes first. */
    LONGEST_STEP_US = 55000, /* The slowest timer tick. Time beyond it is a stall. */
    STOP_WAIT_STEPS = 90,
    STOP_PAUSE_US = 1000000 / TICKS_PER_SECOND,
};
_Static_assert(USB_MAX_DEVICES + 4 <= SOURCES_MAX, "USB, the console, PS/2 and two pointers");

static struct {
    bool started, safe;
    Step step;
    uint64_t polled_us; /* By the real clock. */
    Sources sources;
    Merge merge;
    Source console_source;
    ConsoleKeys console;
    I8042 i8042;
    FirmwarePointers pointers;
} state;

void input_start(InputMethod method, bool safe) {
    memset(&state, 0, sizeof state);
    state.started = true;
    state.safe = safe;
    state.step.method = method;
    sources_add(&state.sources, &state.console_source, DEVICE_KEYBOARD, "Firmware");
    keys_add(&state.step.old_keys, KEY_ENTER);
    keys_add(&state.step.old_keys, KEY_KEYPAD_ENTER);
    console_keys_start(&state.console, safe, &state.step.old_keys, state.step.now_us);
    state.polled_us = clock_us();
    if (safe)
        return;
    usb_bus_start();
    i8042_find(&state.i8042, &state.sources);
    firmware_pointers_start(&state.pointers);
}

void input_set_method(InputMethod method) {
    state.step.method = method;
}

/* Past the first steps, the only key that may have been down unseen is the console's newest. */
static void remember_old_keys(Step *step) {
    const Strokes *strokes = &state.console.strokes;
    if (step->number > WAKE_USB_STEP)
        step->old_keys = (KeySet){0};
    if (strokes_may_be_down(strokes, step->now_us))
        keys_add(&step->old_keys, strokes->key);
}

static void poll_drivers(Step *step) {
    remember_old_keys(step);
    if (step->number == WAKE_USB_STEP && !step->leaving) {
        usb_bus_wake();
        i8042_find(&state.i8042, &state.sources);
    }
    usb_bus_poll(&state.sources, step);
    i8042_poll(&state.i8042, &state.sources, step);
    firmware_pointers_poll(&state.pointers, &state.sources, step);
    if (state.sources.keyboard_moved)
        console_keys_restart(&state.console, step->now_us);
}

static void trace_devices(void) {
    for (int32_t index = 0; index < state.sources.count; index++) {
        Source *source = state.sources.all[index];
        if (source->traced)
            continue;
        Device device;
        source_describe(source, &device);
        trace_line("device %s: %s", device.name, device.route);
        source->traced = true;
    }
}

static KeySet keys_down_directly(void) {
    return keys_union(state.merge.direct_down, i8042_leftovers(&state.i8042));
}

void input_poll(Input *input) {
    Step *step = &state.step;
    uint64_t elapsed_us = clock_us() - state.polled_us;
    state.polled_us += elapsed_us;
    step->now_us += elapsed_us < LONGEST_STEP_US ? elapsed_us : LONGEST_STEP_US;
    /* The console goes first, since a takeover discards what the firmware still has queued. */
    Keys console_keys;
    KeySet read_directly = keys_down_directly();
    console_keys_poll(&state.console, &read_directly, step->now_us, &console_keys);
    if (!state.safe)
        poll_drivers(step);
    bool changed = state.sources.changed;
    merge_step(&state.merge, &state.sources, &state.console_source, &console_keys, input);
    if (input->unplugged)
        trace_line("device lost");
    if (changed)
        trace_devices();
    step->number++;
}

bool input_settled(void) {
    for (int32_t index = 0; index < state.sources.count; index++)
        if (state.sources.all[index]->route == ROUTE_PROVING)
            return false;
    return state.safe || (state.step.number > WAKE_USB_STEP && usb_bus_settled());
}

void input_describe(Text *text) {
    for (int32_t index = 0; index < state.sources.count; index++) {
        Device device;
        source_describe(state.sources.all[index], &device);
        text_add(text, "%s: %s\n", device.name, device.route);
    }
}

/* A key that is still down would repeat into the Shell or the boot loader. */
static void wait_for_release(void) {
    Input input = {0};
    state.step.leaving = true;
    for (int steps = 0; steps < STOP_WAIT_STEPS; steps++) {
        input_poll(&input);
        KeySet down = keys_down_directly();
        if (!keys_any(&down) && !strokes_may_be_down(&state.console.strokes, state.step.now_us))
            return;
        BS->Stall(STOP_PAUSE_US);
    }
}

void input_stop(void) {
    if (!state.started)
        return;
    wait_for_release();
    console_keys_restore(&state.console);
    i8042_stop(&state.i8042, &state.sources);
    usb_bus_stop(&state.sources);
    console_keys_drain(&state.console);
    state.started = false;
}
