/* The entry point. gnu-efi's start-up code calls it with the System V convention, not EFIAPI. */
#pragma once

#include "uefi/uefi.h"

EFI_STATUS efi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE *system);
