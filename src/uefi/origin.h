/* Where the program was loaded from. The paths are the firmware's memory: do not keep them. */
#pragma once

#include "uefi/path_nodes.h"
#include "uefi/uefi.h"

typedef struct Origin {
    /* May be NULL, or have no file system. Once a stick has been pulled out, its handle can
     * belong to anything; volume.h finds the stick again. */
    EFI_HANDLE volume;
    PathNodes file;
    /* What the firmware loaded. It differs where a loader runs a program on its own handle. */
    PathNodes loaded_file;
    EFI_HANDLE parent;
    const uint8_t *headers; /* Of the image in memory, or NULL. */
} Origin;

/* Who can get at a volume. */
typedef enum Reach {
    REACH_FIRMWARE,
    REACH_LOADER_DRIVER, /* A real disk, read through a driver that a boot loader has loaded. */
    REACH_VIRTUAL,       /* A disk that lasts only until the next start, such as Ventoy's. */
    REACH_NONE,          /* It has no file system. */
} Reach;

Origin origin_find(void);
/* The same for any image. NULL gives zeros. */
Origin origin_of(EFI_HANDLE image);
/* Empty for NULL, and for a handle that has no path. */
PathNodes origin_path_of(EFI_HANDLE handle);
Reach origin_reach(EFI_HANDLE volume);
