/* How a UEFI program starts. */
#pragma once

#include "uefi/uefi.h"

/* The firmware calls this, in src/uefi/cpu/. It readies the processor and calls efi_main. */
EFI_STATUS EFIAPI cpu_entry(EFI_HANDLE image, EFI_SYSTEM_TABLE *system);
/* Each program has its own. */
EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system);
