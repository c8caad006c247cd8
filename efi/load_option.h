/* The content of a Boot#### variable: attributes, a name, a device path, then the program's
 * options. This is pure, and takes any bytes. */
#pragma once

#include <stdbool.h>

#include "uefi/path_nodes.h"

enum { LOAD_OPTION_MAX_BYTES = 2048 };

#define ENTRY_NAME "Firmcade"

typedef struct LoadOption {
    size_t size;
    uint8_t bytes[LOAD_OPTION_MAX_BYTES];
} LoadOption;

/* What the firmware must start so that this program runs. */
typedef struct BootTarget {
    PathNodes device;
    WideText file;
    bool through_shim; /* The file is shim, which finds the program beside it. */
} BootTarget;

/* Works it out from where the program was loaded. Returns false if that was not from a file. */
bool boot_target_find(BootTarget *target, PathNodes device, PathNodes file);
/* Makes an active entry. The name and the options, which may be empty, are ASCII and short. */
void load_option_build(LoadOption *option, const BootTarget *target, const char *name,
                       const char *options);
/* An entry is ours if it has one of our names and starts a file that can be this program: the
 * target, one with "firmcade" in its path, or a stick's \EFI\BOOT\BOOTX64.EFI. */
bool load_option_is_ours(const LoadOption *option, const BootTarget *target);
bool load_option_is_named(const LoadOption *option, const char *name);
