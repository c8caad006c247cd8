#include "input.h"

#include "decode/usb_reports.h"
#include "drivers/input/console_keys.h"
#include "drivers/input/driver.h"
#include "drivers/input/merge.h"
#include "drivers/input/usb_bus.h"
#include "engine/base/memory.h"
#include "home_files.h"
#include "trace.h"
#include "uefi/clock.h"

#define MAPPINGS_FILE "gamecontrollerdb.txt"

enum {
    LONGEST_STEP_US = 55000, /* The slowest timer tick. Time beyond it is a stall. */
    STOP_WAIT_STEPS = 90,
    STOP_PAUSE_US = 1000000 / TICKS_PER_SECOND,
    SAFE_KEY_US = 1000000,
    MAPPINGS_MAX_BYTES = 8 * 1024 * 1024,
    MAX_VENDOR_CHARS = 64,
};
_Static_assert(USB_MAX_DEVICES *USB_MAX_PARTS + 5 <= SOURCES_MAX,
               "USB, the console, two PS/2 devices and two pointers");

/* Safe mode runs only the first. They stop in reverse order. */
static const InputDriver *const DRIVERS[] = {&console_driver, &usb_driver, &i8042_driver,
                                             &firmware_pointer_driver};

static KeySet typed_ahead;
static struct {
    int32_t driver_count; /* 0 until the start. */
    Step step;
    uint64_t polled_us; /* By the real clock. */
    Sources sources;
    Merge merge;
    HomeFile mappings_file;
    MappingCount mappings;
    char mappings_problem[160];
    bool safe_key_came;
} state;

bool input_safe_key_waits(void) {
    typed_ahead = console_keys_waiting();
    return keys_have(&typed_ahead, KEY_BACKSPACE);
}

bool input_safe_key_came(void) {
    return state.safe_key_came;
}

static uint32_t firmware_id(void) {
    uint32_t id = ST->FirmwareRevision;
    for (int at = 0; ST->FirmwareVendor && at < MAX_VENDOR_CHARS && ST->FirmwareVendor[at]; at++)
        id = id * 31 + ST->FirmwareVendor[at];
    return id;
}

static void add_mapping_count(Text *text) {
    MappingCount count = state.mappings;
    text_add(text, MAPPINGS_FILE ": %d read, %d skipped", count.read, count.skipped);
    if (count.skipped)
        text_add(text, " (the first is line %d)", count.first_skipped_line);
    text_add(text, "\n");
}

static void load_mappings(Text *problems) {
    Text problem = TEXT_IN(state.mappings_problem);
    state.mappings_file = home_file_read(MAPPINGS_FILE, MAPPINGS_MAX_BYTES, &problem);
    text_add(problems, "%s", problem.chars);
    state.step.mappings = pad_mappings_prepare(state.mappings_file.bytes, state.mappings_file.size);
    state.mappings = pad_mappings_count(state.step.mappings);
    if (state.mappings.skipped)
        add_mapping_count(problems);
}

void input_start(InputMethod method, bool safe, Text *problems) {
    bool stranded = state.sources.stranded;
    memset(&state, 0, sizeof state);
    state.sources.stranded = stranded;
    state.driver_count = safe ? 1 : COUNT_OF(DRIVERS);
    state.step = (Step){.method = method, .safe = safe, .typed_ahead = typed_ahead};
    state.merge.firmware_id = firmware_id();
    if (!safe)
        load_mappings(problems);
    for (int32_t index = 0; index < state.driver_count; index++)
        DRIVERS[index]->start(&state.sources, &state.step);
    state.polled_us = clock_us();
}

void input_set_method(InputMethod method) {
    state.step.method = method;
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

/* A Backspace that was down before its keyboard was taken counts too, though it presses nothing. */
static void watch_for_safe_key(const Input *input) {
    const ConsoleNews *console = &state.sources.console;
    KeySet keys = keys_union(input->keys.pressed, state.step.direct_down);
    if (state.step.number == 0)
        keys = keys_union(keys, console->may_be_down);
    if (!state.step.safe && !state.step.leaving && state.step.now_us <= SAFE_KEY_US &&
        (keys_have(&keys, KEY_BACKSPACE) || console->struck == KEY_BACKSPACE))
        state.safe_key_came = true;
}

void input_poll(Input *input) {
    Step *step = &state.step;
    uint64_t elapsed_us = clock_us() - state.polled_us;
    state.polled_us += elapsed_us;
    step->now_us += elapsed_us < LONGEST_STEP_US ? elapsed_us : LONGEST_STEP_US;
    state.sources.busy = false;
    for (int32_t index = 0; index < state.driver_count; index++)
        DRIVERS[index]->poll(&state.sources, step);
    bool changed = state.sources.changed;
    step->keyboard_moved = state.sources.keyboard_moved;
    merge_step(&state.merge, &state.sources, input);
    step->direct_down = state.merge.direct_down;
    /* The firmware's own drivers pass keys on through timers, which need ticks. */
    state.sources.busy |= input->keys.releases_unknown;
    watch_for_safe_key(input);
    if (input->unplugged)
        trace_line("device lost");
    if (changed)
        trace_devices();
    step->number++;
}

bool input_is_busy(void) {
    return state.sources.busy;
}

bool input_settled(void) {
    for (int32_t index = 0; index < state.sources.count; index++)
        if (state.sources.all[index]->route == ROUTE_PROVING)
            return false;
    return state.step.safe || (state.step.number > WAKE_STEP && !state.sources.searching);
}

void input_describe(Text *text) {
    for (int32_t index = 0; index < state.sources.count; index++) {
        const Source *source = state.sources.all[index];
        Device device;
        source_describe(source, &device);
        text_add(text, "%s: %s%s\n", device.name, device.route,
                 source->guessed ? ", no mapping known" : "");
    }
    text_add(text, "%s", state.mappings_problem);
    if (state.mappings_file.size)
        add_mapping_count(text);
}

void input_report(Text *text) {
    usb_bus_report(text);
}

/* A key that is still down would repeat into the Shell or the boot loader. */
static void wait_for_release(void) {
    Input input = {0};
    state.step.leaving = true;
    for (int steps = 0; steps < STOP_WAIT_STEPS; steps++) {
        input_poll(&input);
        if (!keys_any(&state.step.direct_down) && !state.sources.console.is_in_use)
            return;
        BS->Stall(STOP_PAUSE_US);
    }
}

void input_stop(void) {
    if (!state.driver_count)
        return;
    if (!state.safe_key_came) /* Then safe mode follows, in which a held key does not act. */
        wait_for_release();
    while (state.driver_count)
        DRIVERS[--state.driver_count]->stop(&state.sources);
    home_file_free(&state.mappings_file);
}

bool input_left_a_keyboard_dead(void) {
    return state.sources.stranded;
}
