/* The mouse or touchpad on the i8042's second port, which the firmware can no longer read once we
 * have the keyboard. Starting it reprograms the chip, so that waits for the keyboard's proof. */
#pragma once

#include "decode/ps2_packets.h"
#include "drivers/input/i8042_chip.h"
#include "drivers/input/sources.h"

typedef enum MouseStage {
    MOUSE_UNTRIED,
    MOUSE_RESETTING,
    MOUSE_ENABLING,
    MOUSE_RUNNING,
    MOUSE_ABSENT
} MouseStage;

/* Starts as zeros. */
typedef struct I8042Mouse {
    Source source;
    I8042Handles handles;
    MouseStage stage;
    uint64_t told_us;
    Ps2Packets packets;
} I8042Mouse;

/* Call each step while the keyboard is proved, after collecting. */
void i8042_mouse_poll(I8042Mouse *mouse, I8042Chip *chip, Sources *sources, const Step *step);
/* Silences the mouse and restores the chip. Call it while still collecting. */
void i8042_mouse_stop(I8042Mouse *mouse, I8042Chip *chip, Sources *sources);
/* Call once the chip is the firmware's again. Makes the mouse ready for another start. */
void i8042_mouse_give_back(I8042Mouse *mouse);
