/* Mice, touchpads and tablets that the firmware drives, through SimplePointer and AbsolutePointer.
 * The protocols exist on many PCs that have no such device, so each is listed only once it is used.
 */
#pragma once

#include "drivers/input/sources.h"
#include "uefi/uefi.h"

typedef struct FirmwarePointer {
    Source source;
    bool listed;
    void *on_console; /* The console's protocol, which stands for every device and never goes. */
    bool elsewhere;   /* Failing that, some other handle had one when we last looked. */
} FirmwarePointer;

typedef struct FirmwarePointers {
    FirmwarePointer mouse, tablet;
    int64_t rest_x, rest_y; /* Motion too small for a whole count so far. */
} FirmwarePointers;

void firmware_pointers_start(FirmwarePointers *pointers);
void firmware_pointers_poll(FirmwarePointers *pointers, Sources *sources, const Step *step);
