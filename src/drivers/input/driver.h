/* The one life cycle of the input drivers. Each keeps its own state, lists its devices in the
 * Sources, and writes what they do there. src/input.c merges whatever is listed. */
#pragma once

#include "drivers/input/sources.h"
#include "uefi/uefi.h"

/* A keyboard that has been left alone for this long is given no extra ticks. */
enum { IN_USE_US = 30000000 };

typedef struct InputDriver {
    /* Never fails and never waits. A driver that finds nothing lists nothing. */
    void (*start)(Sources *sources, const Step *step);
    /* Once a step: takes devices or gives them back as the method asks, and reads them. */
    void (*poll)(Sources *sources, const Step *step);
    /* Gives everything back. */
    void (*stop)(Sources *sources);
} InputDriver;

/* The firmware's console: every keyboard that we do not read ourselves, and serial terminals. It is
 * polled first, since a takeover discards what the firmware still has queued. */
extern const InputDriver console_driver;
/* Takes single interfaces only: never a hub or a controller, since the boot stick is on one. */
extern const InputDriver usb_driver;
/* The PS/2 keyboard and touchpad. Unless the firmware lists the keyboard, no port is touched. */
extern const InputDriver i8042_driver;
/* Mice, touchpads and tablets behind SimplePointer and AbsolutePointer. */
extern const InputDriver firmware_pointer_driver;

/* Has the firmware start its driver on a device that we took. Returns whether it did. */
bool firmware_takes_back(EFI_HANDLE handle);
/* The same on leaving, when there is no later chance: it tries for up to half a second. */
bool firmware_takes_back_at_last(EFI_HANDLE handle);
/* Tells whether the firmware reads a device as a keyboard. */
bool firmware_types_with(EFI_HANDLE handle);
