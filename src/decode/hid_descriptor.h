/* Reads a USB HID report descriptor, to find the controls of a gamepad or pointer in its reports.
 * The bytes come from an untrusted device, and any are safe. Pure. */
#pragma once

#include "decode/device_state.h"

enum { HID_MAX_DESCRIPTOR_BYTES = 4096, HID_MAX_REPORT_BYTES = 64, HID_MAX_BUTTONS = 24 };

/* Where one value lies. A size of 0 means that the device lacks it. */
typedef struct HidField {
    uint8_t report_id;
    uint8_t size;    /* In bits, up to 32. */
    uint16_t offset; /* In bits, from the start of the report with its ID. */
    bool relative;
    int32_t low, high;
} HidField;

/* The buttons after the numbered ones. */
enum {
    HID_DPAD_UP = HID_MAX_BUTTONS,
    HID_DPAD_DOWN,
    HID_DPAD_RIGHT,
    HID_DPAD_LEFT,
    HID_START,
    HID_SELECT,
    HID_SWITCH_COUNT
};

typedef struct HidLayout {
    DeviceKind kind;
    bool has_keys;        /* The same interface also carries a keyboard. */
    bool numbered;        /* Each report starts with its ID. */
    int32_t report_bytes; /* The size of the longest report that holds one of the fields. */
    HidField x, y, wheel, hat;
    HidField switches[HID_SWITCH_COUNT];
} HidLayout;

/* Finds the size of an interface's report descriptor in a configuration descriptor, or 0. */
size_t hid_size_in_configuration(const uint8_t *configuration, size_t size, uint8_t interface);
/* Lays out the descriptor's first gamepad, joystick, mouse, tablet or touch screen. Returns false
 * if it has none, or is malformed anywhere. */
bool hid_parse(const uint8_t *descriptor, size_t size, HidLayout *layout);
/* Gives a field's value. Returns false if it is not in this report. */
bool hid_read(const HidLayout *layout, const HidField *field, const uint8_t *report, size_t size,
              int64_t *value);
