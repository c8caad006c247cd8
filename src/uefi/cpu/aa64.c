#include "uefi/cpu.h"
#include "uefi/entry.h"

const Processor PROCESSOR = {"AArch64", "firmcade-aa64.efi", "BOOTAA64.EFI"};

EFI_STATUS EFIAPI cpu_entry(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    return efi_main(image, system);
}

uint8_t port_read(uint16_t port) {
    (void)port;
    return UINT8_MAX;
}

uint32_t port_read32(uint16_t port) {
    (void)port;
    return UINT32_MAX;
}

void port_write(uint16_t port, uint8_t value) {
    (void)port, (void)value;
}

uint64_t cpu_counter(void) {
    uint64_t count;
    /* Without the isb, the read may be made early. */
    __asm__ volatile("isb; mrs %0, cntvct_el0" : "=r"(count));
    return count;
}

uint64_t cpu_counter_hz(void) {
    uint64_t hz;
    __asm__("mrs %0, cntfrq_el0" : "=r"(hz));
    return (uint32_t)hz;
}

void cpu_barrier(void) {
    __asm__ volatile("dsb sy" : : : "memory");
}

void cpu_flush(const volatile void *start, size_t size) {
    uint64_t cache_type;
    __asm__("mrs %0, ctr_el0" : "=r"(cache_type));
    uintptr_t line_bytes = (uintptr_t)4 << (cache_type >> 16 & 0xF);
    cpu_barrier();
    for (uintptr_t at = (uintptr_t)start & -line_bytes; at < (uintptr_t)start + size;
         at += line_bytes)
        __asm__ volatile("dc civac, %0" : : "r"(at) : "memory");
    cpu_barrier();
}
