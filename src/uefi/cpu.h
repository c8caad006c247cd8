/* All that differs between processors. src/uefi/cpu/ has a file for each, and x86.c for what two
 * of them share. Host tests take PROCESSOR from x64.c, and bring the functions themselves. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Processor {
    const char *name;          /* "x86-64" */
    const char *program_file;  /* "firmcade.efi", in \EFI\firmcade */
    const char *fallback_file; /* "BOOTX64.EFI", in \EFI\BOOT */
} Processor;

extern const Processor PROCESSOR;

/* Without ports, as on AArch64, a read gives all ones and a write does nothing. That is just how
 * a PC without the chip behaves. */
uint8_t port_read(uint16_t port);
uint32_t port_read32(uint16_t port);
void port_write(uint16_t port, uint8_t value);

/* A counter that runs at a steady rate. */
uint64_t cpu_counter(void);
/* Returns the rate that the processor states for it, or 0 where it must be measured. */
uint64_t cpu_counter_hz(void);

/* Completes every read and write before it, as a device sees them, before any after it. */
void cpu_barrier(void);
/* For DMA that bypasses the cache: writes these bytes' cache lines to memory and drops them, with
 * a barrier on each side. Call it after writing for a device, and before reading what one wrote. */
void cpu_flush(const volatile void *start, size_t size);

/* The page tables that are in use. `levels` is 0 where they cannot be changed: on any processor
 * but x86-64. The calls below are only for where they can. */
typedef struct Paging {
    uint64_t root;
    int32_t levels;
} Paging;
Paging cpu_paging(void);
/* The Page Attribute Table: eight memory types, a byte each. */
uint64_t cpu_read_pat(void);
/* Between these, interrupts are off and read-only page tables can be written. The second sets the
 * PAT, and empties the caches and the TLB. No firmware call may come between. */
void cpu_begin_remap(void);
void cpu_end_remap(uint64_t pat);
