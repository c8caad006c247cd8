/* What x86-64 and 32-bit x86 share. */
#include "uefi/cpu.h"
#include "uefi/entry.h"

enum { CR4_SSE = 3 << 9, CPUID_CLFLUSH = 1 << 19, CACHE_LINE_BYTES = 64 };

/* U-Boot starts programs with SSE off, and the first SSE instruction then resets the PC. */
__attribute__((target("general-regs-only"))) EFI_STATUS EFIAPI cpu_entry(EFI_HANDLE image,
                                                                         EFI_SYSTEM_TABLE *system) {
    uintptr_t found;
    __asm__ volatile("mov %%cr4, %0" : "=r"(found));
    if ((found & CR4_SSE) == CR4_SSE)
        return efi_main(image, system);
    __asm__ volatile("mov %0, %%cr4" : : "r"(found | CR4_SSE) : "memory");
    EFI_STATUS status = efi_main(image, system);
    __asm__ volatile("mov %0, %%cr4" : : "r"(found) : "memory");
    return status;
}

uint8_t port_read(uint16_t port) {
    uint8_t value;
    __asm__ volatile("inb %1, %0" : "=a"(value) : "Nd"(port));
    return value;
}

uint32_t port_read32(uint16_t port) {
    uint32_t value;
    __asm__ volatile("inl %1, %0" : "=a"(value) : "Nd"(port));
    return value;
}

void port_write(uint16_t port, uint8_t value) {
    __asm__ volatile("outb %0, %1" : : "a"(value), "Nd"(port));
}

uint64_t cpu_counter(void) {
    return __builtin_ia32_rdtsc();
}

uint64_t cpu_counter_hz(void) {
    return 0;
}

void cpu_barrier(void) {
    __asm__ volatile("mfence" : : : "memory");
}

/* QEMU's 32-bit processor lacks it. The answer is kept, since CPUID is slow in a virtual machine.
 */
static bool has_clflush(void) {
    static uint32_t features;
    uint32_t leaf = 1;
    if (!features)
        __asm__ volatile("cpuid" : "+a"(leaf), "=d"(features) : : "ebx", "ecx");
    return features & CPUID_CLFLUSH;
}

void cpu_flush(const volatile void *start, size_t size) {
    cpu_barrier();
    if (!has_clflush())
        return;
    for (uintptr_t at = (uintptr_t)start & -(uintptr_t)CACHE_LINE_BYTES;
         at < (uintptr_t)start + size; at += CACHE_LINE_BYTES)
        __asm__ volatile("clflush (%0)" : : "r"(at) : "memory");
    cpu_barrier();
}
