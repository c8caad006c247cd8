/* A pad that is known by its report descriptor, with a mapping or a guess for its buttons. Pure. */
#pragma once

#include "decode/gamepads.h"
#include "decode/hid_descriptor.h"
#include "decode/pad_mappings.h"

typedef struct GenericPad {
    PadMapping mapping;                 /* With the indexes of a HidPad's switches and axes. */
    uint8_t controls[HID_SWITCH_COUNT]; /* What each switch works, or NO_CONTROL. */
    bool guessed;
    Wiring wiring;

    /* As last reported, since a pad may spread them over several reports. */
    uint64_t switches;
    Fixed axes[HID_AXIS_COUNT];
    uint32_t hat;
    uint32_t released; /* The targets whose axes have been seen at rest. */
} GenericPad;

/* Takes NULL for a pad with no mapping. */
void generic_pad_start(GenericPad *pad, const HidPad *fields, const PadMapping *mapping);
/* Returns false for a report that holds none of the pad's controls. */
bool generic_pad_decode(GenericPad *pad, const HidPad *fields, const uint8_t *report, size_t size,
                        PadReading *reading);
