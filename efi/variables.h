/* The firmware's global variables, such as BootOrder. A missing one and an empty one are alike. */
#pragma once

#include "uefi/uefi.h"

typedef struct EntryName {
    CHAR16 chars[sizeof "Boot0000"];
} EntryName;

EntryName variable_entry_name(uint16_t number);
/* `size` brings the capacity and takes away the size, which is 0 after a failure. */
EFI_STATUS variable_read(const CHAR16 *name, void *data, size_t *size);
/* Writes to NVRAM. A size of 0 deletes. */
EFI_STATUS variable_write(const CHAR16 *name, const void *data, size_t size);
/* Tells whether NVRAM can take this many bytes and keep a safe reserve. */
bool variables_have_room(size_t size);
