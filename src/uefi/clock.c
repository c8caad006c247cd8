#include "uefi/clock.h"

#include "uefi/cpu.h"
#include "uefi/uefi.h"

static uint64_t origin, counts_per_ms;

void clock_start(void) {
    origin = tsc_read();
    BS->Stall(50000);
    counts_per_ms = (tsc_read() - origin) / 50;
}

uint64_t clock_us(void) {
    return (tsc_read() - origin) * 1000 / counts_per_ms;
}
