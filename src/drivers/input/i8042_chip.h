/* The i8042's ports, and the firmware's handles for what is plugged into it. Every wait has a
 * limit. On laptops an embedded controller imitates the chip and a reset can upset it, so there is
 * no call for one. */
#pragma once

#include "engine/maths/fixed.h"
#include "uefi/uefi.h"

enum { I8042_RING_SIZE = 128, I8042_BYTES_PER_COLLECTION = 64, I8042_GARBLED = 0x100 };
enum { I8042_MOUSE_ON = 0xa8, I8042_KEYBOARD_OFF = 0xad, I8042_KEYBOARD_ON = 0xae };
enum {
    CONFIG_KEYBOARD_INTERRUPT = 0x01,
    CONFIG_MOUSE_INTERRUPT = 0x02,
    CONFIG_KEYBOARD_OFF = 0x10,
    CONFIG_MOUSE_OFF = 0x20,
    CONFIG_TRANSLATE = 0x40,
};

typedef struct I8042Handles {
    EFI_HANDLE all[4];
    int32_t count;
} I8042Handles;

/* Bytes, each perhaps with I8042_GARBLED. */
typedef struct I8042Ring {
    volatile uint16_t entries[I8042_RING_SIZE];
    volatile uint32_t written, read;
} I8042Ring;

/* The controller holds one byte, and the next takes a millisecond to follow. So a timer collects
 * them between steps. */
typedef struct I8042Chip {
    EFI_EVENT timer;
    I8042Ring keyboard, mouse;
    uint8_t config; /* What it has while the mouse is not ours. */
} I8042Chip;

/* Adds the handles that have a protocol and one of two PNP numbers in their path. */
void i8042_find_handles(I8042Handles *found, EFI_GUID protocol, uint32_t one, uint32_t other);
bool i8042_disconnect(const I8042Handles *handles);
/* Takes one of driver.h's calls, and returns whether it succeeded for each handle. */
bool i8042_reconnect(const I8042Handles *handles, bool (*takes_back)(EFI_HANDLE));

bool i8042_exists(void);
/* These return false if the chip stays busy or does not answer. */
bool i8042_command(uint8_t command);
bool i8042_tell_keyboard(uint8_t byte);
bool i8042_tell_mouse(uint8_t byte);
bool i8042_read_config(uint8_t *config);
bool i8042_write_config(uint8_t config);

bool i8042_start_collecting(I8042Chip *chip);
void i8042_stop_collecting(I8042Chip *chip);
/* Moves the bytes that wait now to the rings. */
void i8042_collect(I8042Chip *chip);
bool i8042_next(I8042Ring *ring, uint16_t *entry);
