/* Stands in for src/uefi/cpu/x86.c: the TSC and the ports, with the ACPI timer and its tables. */
#include "uefi/cpu.h"

#include "tests/firmware/fake/inside.h"

enum { TSC_NS = 20, PORT_NS = 1000, PM_TIMER_PORT = 0x1808, PM_TIMER_HZ = 3579545 };
enum { PORT_KEYS = 0x60, PORT_KEYS_STATUS = 0x64, PORT_SPEAKER = 0x61 };
enum { PORT_COUNTER_2 = 0x42, PORT_COUNTER_MODE = 0x43 };

/* It runs at 3.3 GHz, which is not the rate that the program would guess. */
uint64_t cpu_counter(void) {
    time_pass(TSC_NS);
    return 0x123456789AB + seen.now_ns * 33 / 10;
}

uint64_t cpu_counter_hz(void) {
    return 0;
}

/* The PIT's counters cannot be read at all, since recent chipsets stop them. */
uint8_t port_read(uint16_t port) {
    time_pass(PORT_NS);
    if (port == PORT_SPEAKER)
        return speaker_read();
    require(port == PORT_KEYS || port == PORT_KEYS_STATUS, "a read of port %x", port);
    return chip_read(port);
}

void port_write(uint16_t port, uint8_t value) {
    time_pass(PORT_NS);
    if (port == PORT_KEYS || port == PORT_KEYS_STATUS)
        chip_write(port, value);
    else if (port == PORT_SPEAKER || port == PORT_COUNTER_2 || port == PORT_COUNTER_MODE)
        speaker_write(port, value);
    else
        violation("a write to port %x", port);
}

/* Its 24 bits wrap 10 ms after the start. */
uint32_t port_read32(uint16_t port) {
    time_pass(PORT_NS);
    require(port == PM_TIMER_PORT && pc.pm_timer != PM_NO_ACPI, "a read of port %x", port);
    uint64_t counted = pc.pm_timer == PM_STOPPED ? 0 : seen.now_ns * PM_TIMER_HZ / MS(1000);
    return (uint32_t)(counted - PM_TIMER_HZ / 100) & 0xFFFFFF;
}

static void put(uint8_t *bytes, uint64_t value, size_t size) {
    memcpy(bytes, &value, size);
}

void acpi_start(void) {
    static uint8_t rsdp[36] = "RSD PTR ", xsdt[52] = "XSDT\x34", madt[44] = "APIC\x2c",
                   fadt[276] = "FACP\x14\x01";
    static EFI_CONFIGURATION_TABLE tables[] = {{SMBIOS_TABLE_GUID, madt},
                                               {ACPI_20_TABLE_GUID, rsdp}};
    put(rsdp + 15, 2, 1); /* The revision. */
    put(rsdp + 24, (uintptr_t)xsdt, 8);
    put(xsdt + 36, (uintptr_t)madt, 8);
    put(xsdt + 44, (uintptr_t)fadt, 8);
    if (pc.pm_timer == PM_EXTENDED_ONLY) {
        put(fadt + 208, 0x03002001, 4); /* I/O space, 32 bits. */
        put(fadt + 212, PM_TIMER_PORT, 8);
    } else {
        put(fadt + 76, PM_TIMER_PORT, 4);
    }
    fake_system.ConfigurationTable = tables;
    fake_system.NumberOfTableEntries = pc.pm_timer == PM_NO_ACPI ? 1 : 2;
}

void cpu_barrier(void) {
}
