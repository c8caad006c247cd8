#include "uefi/cpu.h"

enum {
    CR0_WRITE_PROTECT = 1 << 16,
    CR4_GLOBAL_PAGES = 1 << 7,
    CR4_FIVE_LEVELS = 1 << 12,
    CR4_SHADOW_STACKS = 1 << 23,
    MSR_PAT = 0x277,
};

static uint64_t found_flags, found_cr0;

static uint64_t read_cr4(void) {
    uint64_t value;
    __asm__ volatile("mov %%cr4, %0" : "=r"(value));
    return value;
}

static uint64_t read_cr3(void) {
    uint64_t value;
    __asm__ volatile("mov %%cr3, %0" : "=r"(value));
    return value;
}

Paging cpu_paging(void) {
    uint64_t cr4 = read_cr4();
    /* With shadow stacks on, clearing the write protection faults. */
    if (cr4 & CR4_SHADOW_STACKS)
        return (Paging){0};
    return (Paging){read_cr3(), cr4 & CR4_FIVE_LEVELS ? 5 : 4};
}

uint64_t cpu_read_pat(void) {
    uint32_t low, high;
    __asm__ volatile("rdmsr" : "=a"(low), "=d"(high) : "c"(MSR_PAT));
    return (uint64_t)high << 32 | low;
}

void cpu_begin_remap(void) {
    __asm__ volatile("pushfq; pop %0; cli" : "=r"(found_flags) : : "memory");
    __asm__ volatile("mov %%cr0, %0" : "=r"(found_cr0));
    __asm__ volatile("mov %0, %%cr0" : : "r"(found_cr0 & ~(uint64_t)CR0_WRITE_PROTECT) : "memory");
}

/* Loading CR3 leaves global pages in the TLB, and changing their switch does not. */
static void flush_tlb(void) {
    uint64_t cr4 = read_cr4();
    __asm__ volatile("mov %0, %%cr4" : : "r"(cr4 & ~(uint64_t)CR4_GLOBAL_PAGES) : "memory");
    __asm__ volatile("mov %0, %%cr3" : : "r"(read_cr3()) : "memory");
    __asm__ volatile("mov %0, %%cr4" : : "r"(cr4) : "memory");
}

void cpu_end_remap(uint64_t pat) {
    __asm__ volatile("mfence; wbinvd" : : : "memory");
    __asm__ volatile("wrmsr" : : "a"((uint32_t)pat), "d"((uint32_t)(pat >> 32)), "c"(MSR_PAT));
    flush_tlb();
    __asm__ volatile("wbinvd" : : : "memory");
    __asm__ volatile("mov %0, %%cr0" : : "r"(found_cr0) : "memory");
    __asm__ volatile("push %0; popfq" : : "r"(found_flags) : "memory", "cc");
}
