/* 32-bit x86 and AArch64, whose page tables are left alone. */
#include "uefi/cpu.h"

Paging cpu_paging(void) {
    return (Paging){0};
}

uint64_t cpu_read_pat(void) {
    return 0;
}

void cpu_begin_remap(void) {
}

void cpu_end_remap(uint64_t pat) {
    (void)pat;
}
