/* The keyboard on the i8042 controller: PS/2, and most laptops' own. It is taken from the firmware,
 * proved with the keyboard's echo, and given back if that fails. The mouse port is left alone. */
#pragma once

#include "decode/scan_codes.h"
#include "drivers/input/sources.h"
#include "uefi/uefi.h"

enum { I8042_MAX_HANDLES = 4, I8042_RING_SIZE = 128 };

/* Starts as zeros. */
typedef struct I8042 {
    Source source; /* Listed once handle_count is not 0. */
    EFI_HANDLE handles[I8042_MAX_HANDLES];
    int32_t handle_count;
    InputMethod method; /* As of the last step. */
    bool config_changed;
    uint8_t firmware_config;
    ScanCodes codes;
    uint64_t taken_us;
    int32_t proving_steps, faulty_steps, waited_steps;

    /* The controller holds one byte, and the next takes a millisecond to follow. A timer collects
     * them between steps, each with its status in the high half. */
    EFI_EVENT timer;
    volatile uint16_t ring[I8042_RING_SIZE];
    volatile uint32_t written, read;
} I8042;

/* Looks for the firmware's PS/2 keyboard, unless it is already found. With none, no port is ever
 * touched. */
void i8042_find(I8042 *chip, Sources *sources);
/* Takes the keyboard or gives it back as the method asks, and reads its keys. */
void i8042_poll(I8042 *chip, Sources *sources, const Step *step);
/* Returns the keys that are down and do not act, since they may be from before the takeover. */
KeySet i8042_leftovers(const I8042 *chip);
void i8042_stop(I8042 *chip, Sources *sources);
