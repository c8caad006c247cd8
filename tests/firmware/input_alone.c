#include "tests/firmware/input_alone.h"

#include "uefi/clock.h"
#include "uefi/uefi.h"

Input polled;
int32_t presses[KEY_COUNT];

static struct {
    InputMethod method;
    bool safe, stopping;
    int32_t steps, steps_wanted;
} alone;

static EFI_STATUS poll_for_ever(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    char chars[256];
    Text problems = TEXT_IN(chars);
    uefi_start(image, system);
    BS->SetWatchdogTimer(0, 0, 0, NULL);
    clock_start();
    input_start(alone.method, alone.safe, &problems);
    while (!alone.stopping) {
        uint64_t began_ns = seen.now_ns;
        input_poll(&polled);
        if (seen.now_ns - began_ns > seen.longest_gap_ns)
            seen.longest_gap_ns = seen.now_ns - began_ns;
        for (int key = 0; key < KEY_COUNT; key++)
            presses[key] += keys_have(&polled.keys.pressed, (uint8_t)key);
        alone.steps++;
        BS->Stall(STEP_US);
    }
    input_stop();
    return EFI_SUCCESS;
}

static bool has_stepped(const void *unused) {
    (void)unused;
    return alone.steps >= alone.steps_wanted;
}

void alone_load(InputMethod method, bool safe) {
    alone.method = method;
    alone.safe = safe;
    pc.program = poll_for_ever;
    pc_start("");
}

void alone_run(int32_t steps) {
    alone.steps_wanted = alone.steps + steps;
    assert_true(pc_run_until(has_stepped, NULL, MS(5000 + 20 * steps)));
}

void alone_start(InputMethod method) {
    alone_load(method, false);
    alone_run(TICKS_PER_SECOND);
    assert_true(input_settled());
}

void alone_stop(void) {
    alone.stopping = true;
    assert_true(pc_run_until(has_ended, NULL, MS(5000)));
}

const char *route_of(const char *name) {
    for (int32_t index = 0; index < polled.device_count; index++)
        if (strncmp(polled.devices[index].name, name, strlen(name)) == 0)
            return polled.devices[index].route;
    return "absent";
}
