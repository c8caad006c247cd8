/* Reads SDL's gamepad mappings, which say what each numbered button and axis of a model is. The
 * built-in ones and a player's gamecontrollerdb.txt have the same format. Any text is safe. Pure.
 */
#pragma once

#include "contract/controls.h"

typedef enum PadInputKind {
    PAD_INPUT_NONE,
    PAD_INPUT_BUTTON,
    PAD_INPUT_HAT,    /* The index is a set of d-pad bits. */
    PAD_INPUT_BELOW,  /* An axis, from its centre downwards. */
    PAD_INPUT_ABOVE,  /* From its centre upwards. */
    PAD_INPUT_RISING, /* From end to end. */
    PAD_INPUT_FALLING,
} PadInputKind;

/* Something on the pad, whose value runs from 0 to FIXED_ONE. */
typedef struct PadInput {
    uint8_t kind, index;
} PadInput;

/* The named GamepadControls, and then the right stick's left, right, up and down. */
enum { PAD_RIGHT_STICK = GAMEPAD_OTHER, PAD_TARGET_COUNT = PAD_RIGHT_STICK + 4 };

typedef struct PadMapping {
    PadInput inputs[PAD_TARGET_COUNT];
} PadMapping;

typedef struct MappingText {
    const uint8_t *bytes;
    size_t size;
} MappingText;

typedef struct MappingCount {
    int32_t read, skipped;
    int32_t first_skipped_line;
} MappingCount;

/* Makes a file's bytes, which may be UTF-16 or have a byte order mark, plain text in place. */
MappingText pad_mappings_prepare(uint8_t *bytes, size_t size);
/* Counts the good and the bad lines. Comments and empty lines are neither. */
MappingCount pad_mappings_count(MappingText text);
/* Finds the line that best fits a USB model, in `added` or else among the built-in ones.
 * `hid_version` is from its HID descriptor, and tells apart some pads that share a model. */
bool pad_mappings_find(MappingText added, uint32_t model, uint16_t hid_version,
                       PadMapping *mapping);
