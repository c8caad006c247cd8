/* The firmware's tables, and the few calls that every platform file makes. */
#pragma once

#include <efi.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

extern EFI_SYSTEM_TABLE *ST;
extern EFI_BOOT_SERVICES *BS;
extern EFI_RUNTIME_SERVICES *RT;
extern EFI_HANDLE uefi_image;

void uefi_start(EFI_HANDLE image, EFI_SYSTEM_TABLE *system);

/* Returns zeroed memory aligned to 4 KiB, or NULL. Give it back with the same size. */
void *uefi_allocate(size_t size);
/* The same, holding anything: quicker for megabytes that are written before they are read. */
void *uefi_allocate_raw(size_t size);
/* Takes NULL too. */
void uefi_free(void *memory, size_t size);
/* Frees a buffer that the firmware returned. Takes NULL too. */
void uefi_free_pool(void *buffer);

/* Returns a handle's protocol, or NULL. */
void *uefi_protocol(EFI_HANDLE handle, EFI_GUID guid);
/* Returns a protocol from any handle, or NULL. */
void *uefi_any_protocol(EFI_GUID guid);
/* Lists the handles that have a protocol, allocating nothing. Returns 0 if they do not fit. */
int uefi_handles(EFI_GUID guid, EFI_HANDLE *handles, int capacity);

/* Makes a call whose failure would outlast the program, and once more if that may pass. */
#define UEFI_INSIST(call)                                                                          \
    do {                                                                                           \
        EFI_STATUS first_try = (call);                                                             \
        if (first_try == EFI_DEVICE_ERROR || first_try == EFI_OUT_OF_RESOURCES)                    \
            (call);                                                                                \
    } while (0)
/* Has the firmware start its drivers on a device. Only for TPL_APPLICATION. */
void uefi_connect(EFI_HANDLE handle);

/* Tells whether the name of the firmware's maker starts with this. */
bool uefi_vendor_is(const char *name);
/* Describes a status in a few words, for messages. */
const char *uefi_status_text(EFI_STATUS status);
