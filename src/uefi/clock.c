#include "uefi/clock.h"

#include "engine/base/memory.h"
#include "uefi/cpu.h"
#include "uefi/uefi.h"

enum {
    PM_TIMER_HZ = 3579545,
    PM_TIMER_MASK = 0xffffff,
    PM_TIMER_SPAN = PM_TIMER_HZ / 50,
    /* In ACPI tables. */
    RSDP_REVISION = 15,
    RSDP_RSDT = 16,
    RSDP_XSDT = 24,
    TABLE_LENGTH = 4,
    LIST_ENTRIES = 36,
    LIST_MAX_BYTES = 4096,
    FADT_PM_TIMER_PORT = 76,
    FADT_WIDE_PM_TIMER_SPACE = 208,
    FADT_WIDE_PM_TIMER_ADDRESS = 212,
    SPACE_OF_PORTS = 1,
    /* In counts a millisecond. AArch64's counter is much slower than a TSC. */
    SLOWEST_STATED_RATE = 1000,
    SLOWEST_RATE = 200 * 1000,
    FASTEST_RATE = 10 * 1000 * 1000,
    GUESSED_RATE = 2500 * 1000,
    /* The ACPI timer wraps in 4.7 s, which no counter can reach in this many counts. */
    MOST_COUNTS_UNWRAPPED = 4000 * SLOWEST_RATE,
};

static uint64_t origin;
static uint64_t ns_per_count; /* With 32 fraction bits. */
static const char *reference;

static uint64_t number_at(const uint8_t *bytes, size_t size) {
    uint64_t number = 0;
    memcpy(&number, bytes, size);
    return number;
}

static const uint8_t *rsdp_under(EFI_GUID guid) {
    for (UINTN i = 0; i < ST->NumberOfTableEntries; i++)
        if (memcmp(&ST->ConfigurationTable[i].VendorGuid, &guid, sizeof guid) == 0)
            return ST->ConfigurationTable[i].VendorTable;
    return NULL;
}

/* Returns NULL for an address that a 32-bit program cannot reach. */
static const uint8_t *table_at(const uint8_t *address, size_t address_bytes) {
    uint64_t number = number_at(address, address_bytes);
    return (uintptr_t)number == number ? (const uint8_t *)(uintptr_t)number : NULL;
}

/* Newer firmware may fill in only the wide address. */
static uint16_t port_in_fadt(const uint8_t *fadt) {
    uint64_t size = number_at(fadt + TABLE_LENGTH, 4);
    uint64_t port = size >= FADT_PM_TIMER_PORT + 4 ? number_at(fadt + FADT_PM_TIMER_PORT, 4) : 0;
    if (port == 0 && size >= FADT_WIDE_PM_TIMER_ADDRESS + 8 &&
        fadt[FADT_WIDE_PM_TIMER_SPACE] == SPACE_OF_PORTS)
        port = number_at(fadt + FADT_WIDE_PM_TIMER_ADDRESS, 8);
    return port <= UINT16_MAX ? (uint16_t)port : 0;
}

/* ACPI 1.0 lists the tables with 4-byte addresses. U-Boot passes that on under either GUID. */
static uint16_t pm_timer_port(void) {
    const uint8_t *rsdp = rsdp_under((EFI_GUID)ACPI_20_TABLE_GUID);
    if (!rsdp)
        rsdp = rsdp_under((EFI_GUID)ACPI_TABLE_GUID);
    if (!rsdp)
        return 0;
    bool is_wide = rsdp[RSDP_REVISION] >= 2;
    size_t address_bytes = is_wide ? 8 : 4;
    const uint8_t *list = table_at(rsdp + (is_wide ? RSDP_XSDT : RSDP_RSDT), address_bytes);
    uint64_t size = list ? number_at(list + TABLE_LENGTH, 4) : 0;
    for (size_t at = LIST_ENTRIES; at + address_bytes <= size && at < LIST_MAX_BYTES;
         at += address_bytes) {
        const uint8_t *table = table_at(list + at, address_bytes);
        if (table && memcmp(table, "FACP", 4) == 0)
            return port_in_fadt(table);
    }
    return 0;
}

typedef struct Reading {
    uint64_t count;
    uint32_t pm_timer;
} Reading;

static uint16_t timer_port;
static Reading at_start;

/* An interrupt can come between the two clocks, so the tightest of several readings counts. */
static Reading read_both(uint16_t port) {
    Reading best = {0};
    uint64_t tightest = UINT64_MAX;
    for (int attempt = 0; attempt < 8; attempt++) {
        uint64_t before = cpu_counter();
        uint32_t pm_timer = port_read32(port);
        uint64_t took = cpu_counter() - before;
        if (took < tightest) {
            tightest = took;
            best = (Reading){before + took / 2, pm_timer};
        }
    }
    return best;
}

static uint64_t rate_by_pm_timer(void) {
    if (timer_port == 0)
        return 0;
    Reading first =
        cpu_counter() - at_start.count < MOST_COUNTS_UNWRAPPED ? at_start : read_both(timer_port);
    for (;;) {
        Reading last = read_both(timer_port);
        uint64_t counted = (last.pm_timer - first.pm_timer) & PM_TIMER_MASK;
        uint64_t rate = (last.count - first.count) * PM_TIMER_HZ / ((counted + 1) * 1000);
        if (counted >= PM_TIMER_SPAN)
            return rate;
        if (last.count - first.count > FASTEST_RATE && rate > FASTEST_RATE)
            return 0; /* It has stopped. */
    }
}

/* Interrupts only ever lengthen a stall, so the shortest one is the truest. */
static uint64_t rate_by_stall(void) {
    uint64_t shortest = UINT64_MAX;
    for (int attempt = 0; attempt < 3; attempt++) {
        uint64_t before = cpu_counter();
        if (EFI_ERROR(BS->Stall(10 * 1000)))
            continue;
        uint64_t took = cpu_counter() - before;
        shortest = took < shortest ? took : shortest;
    }
    return shortest / 10;
}

static bool adopt(uint64_t counts_per_ms, uint64_t slowest, const char *source) {
    if (counts_per_ms < slowest || counts_per_ms > FASTEST_RATE)
        return false;
    ns_per_count = ((uint64_t)1000 * 1000 << 32) / counts_per_ms;
    reference = source;
    return true;
}

void clock_start(void) {
    origin = cpu_counter();
    reference = NULL;
    if (adopt(cpu_counter_hz() / 1000, SLOWEST_STATED_RATE, "the processor"))
        return;
    timer_port = pm_timer_port();
    if (timer_port)
        at_start = read_both(timer_port);
}

/* The ACPI timer comes before Stall because some firmware's Stall is off. */
static void need_rate(void) {
    if (!reference && !adopt(rate_by_pm_timer(), SLOWEST_RATE, "the ACPI timer") &&
        !adopt(rate_by_stall(), SLOWEST_RATE, "Stall"))
        adopt(GUESSED_RATE, SLOWEST_RATE, "a guess");
}

/* The product has 96 bits, so it is made in parts. */
uint64_t clock_ns(void) {
    need_rate();
    uint64_t counts = cpu_counter() - origin, low = (uint32_t)counts;
    return (counts >> 32) * ns_per_count + low * (ns_per_count >> 32) +
           (low * (uint32_t)ns_per_count >> 32);
}

uint64_t clock_us(void) {
    return clock_ns() / 1000;
}

const char *clock_reference(void) {
    need_rate();
    return reference;
}
