/* Where the program was loaded from. The paths are the firmware's memory: do not keep them. */
#pragma once

#include "uefi/path_nodes.h"
#include "uefi/uefi.h"

typedef struct Origin {
    EFI_HANDLE volume; /* May be NULL, or have no file system. */
    PathNodes device;  /* Empty once the device has gone. */
    PathNodes file;
    PathNodes parent_file; /* Of whatever started the program. */
} Origin;

Origin origin_find(void);
