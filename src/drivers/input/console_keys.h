/* The firmware's console: every keyboard that we do not read ourselves, and serial terminals. */
#pragma once

#include "decode/strokes.h"
#include "uefi/uefi.h"

typedef struct ConsoleKeys {
    EFI_SIMPLE_TEXT_INPUT_EX_PROTOCOL *extended; /* NULL to read plain ConIn alone. */
    bool extended_works;                         /* It has delivered a key. */
    uint32_t shift_state;                        /* From the last empty read. */
    uint8_t toggles; /* The lock keys, from the last read that told them. */
    bool exposed;    /* We have asked the firmware for the strokes of modifiers. */
    Strokes strokes;
} ConsoleKeys;

/* Drops whatever was typed before, and adds those keys to `old_keys`. */
void console_keys_start(ConsoleKeys *console, bool plain_only, KeySet *old_keys, uint64_t now_us);
/* Reads one step's keys. Strokes of the keys in `read_directly` are copies, and are dropped. */
void console_keys_poll(ConsoleKeys *console, const KeySet *read_directly, uint64_t now_us,
                       Keys *keys);
/* Call when a keyboard has passed to or from the firmware. */
void console_keys_restart(ConsoleKeys *console, uint64_t now_us);
/* Undoes what was changed in the console. */
void console_keys_restore(ConsoleKeys *console);
/* Empties the console, and returns the keys that were in it. */
KeySet console_keys_drain(ConsoleKeys *console);
