/* The Timer Architectural protocol, which gnu-efi lacks. Periods count 100 ns. */
#pragma once

#include "uefi/uefi.h"

#define TIMER_ARCH_GUID                                                                            \
    ((EFI_GUID){0x26baccb3, 0x6f42, 0x11d4, {0xbc, 0xe7, 0x00, 0x80, 0xc7, 0x3c, 0x88, 0x81}})

typedef struct TimerArch TimerArch;
struct TimerArch {
    void *register_handler; /* The firmware's own; never call it. */
    EFI_STATUS(EFIAPI *set_period)(TimerArch *self, UINT64 period);
    EFI_STATUS(EFIAPI *get_period)(TimerArch *self, UINT64 *period);
    void *generate_soft_interrupt;
};
_Static_assert(offsetof(TimerArch, get_period) == 2 * sizeof(void *), "Timer Arch");
