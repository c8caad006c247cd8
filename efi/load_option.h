/* The content of a Boot#### variable: attributes, a name, a device path, then the program's
 * options. This is pure, and takes any bytes. */
#pragma once

#include "efi/file_names.h"

enum { LOAD_OPTION_MAX_BYTES = 2560 };

#define ENTRY_NAME "Firmcade"

typedef struct LoadOption {
    size_t size;
    uint8_t bytes[LOAD_OPTION_MAX_BYTES];
} LoadOption;

/* What the firmware must start so that this program runs. */
typedef struct BootTarget {
    PathNodes device;
    bool has_twin; /* Another disk has the same partition, so the device names the port too. */
    WideText program;
    WideText shim;         /* Empty, or the file that the firmware starts in the program's place. */
    WideText stage;        /* The program, as shim is told of it. */
    bool stage_is_default; /* shim would start it unasked. */
} BootTarget;

/* Makes the target go through a shim. Returns false if shim could not be told the program's path.
 */
bool load_option_set_shim(BootTarget *target, const WideText *shim, const char *default_stage);
/* Makes an active entry. The name and the options, which may be empty, are ASCII and short. */
void load_option_build(LoadOption *option, const BootTarget *target, const char *name,
                       const char *options);
/* An entry is ours if it has one of our names and starts a file that can be this program, itself
 * or through shim: the target, one with "firmcade" in its path, or one in a stick's \EFI\BOOT. */
bool load_option_is_ours(const LoadOption *option, const BootTarget *target);
bool load_option_is_named(const LoadOption *option, const char *name);
/* Gives the entry's file, and the first word of its options. Returns false if it has no file. */
bool load_option_files(const LoadOption *option, WideText *file, WideText *stage);
