/* Reads a USB HID report descriptor, to find the keys, pointers and gamepads in an interface's
 * reports. The bytes come from an untrusted device, and any are safe. Pure. */
#pragma once

#include "decode/device_state.h"

enum { HID_MAX_DESCRIPTOR_BYTES = 4096, HID_MAX_REPORT_BYTES = 64, HID_MAX_BUTTONS = 32 };
enum { HID_MAX_PADS = 4, HID_MAX_POINTERS = 4, HID_MAX_KEY_RUNS = 24 };

/* Where one value lies. A size of 0 means that the device lacks it. */
typedef struct HidField {
    uint8_t report_id; /* 0 where reports have no IDs. */
    uint8_t size;      /* In bits, up to 32. */
    uint16_t offset;   /* In bits, from the start of the report with its ID. */
    bool relative;
    int32_t low, high;
} HidField;

/* A pad's buttons after the numbered ones, and its axes, each in the order that SDL counts them. */
enum {
    HID_SELECT = HID_MAX_BUTTONS,
    HID_START,
    HID_MENU,
    HID_BACK,
    HID_HOME,
    HID_DPAD_UP,
    HID_DPAD_DOWN,
    HID_DPAD_RIGHT,
    HID_DPAD_LEFT,
    HID_SWITCH_COUNT
};
enum {
    HID_X,
    HID_Y,
    HID_Z,
    HID_RX,
    HID_RY,
    HID_RZ,
    HID_SLIDER,
    HID_DIAL,
    HID_WHEEL,
    HID_ACCELERATOR,
    HID_BRAKE,
    HID_AXIS_COUNT
};

typedef struct HidPad {
    HidField switches[HID_SWITCH_COUNT], axes[HID_AXIS_COUNT], hat;
    uint8_t listings[HID_AXIS_COUNT]; /* How often the descriptor names each axis. */
} HidPad;

/* A mouse, a pen, or the first finger of a touch screen. */
typedef struct HidPointer {
    HidField x, y, wheel, buttons[2];
} HidPointer;

/* Fields in a row: one for each key from `first_key` on, or a list of the keys that are down. */
typedef struct HidKeyRun {
    HidField field; /* The first. */
    uint16_t count, report_bytes;
    uint8_t first_key;
    bool is_list;
} HidKeyRun;

typedef struct HidLayout {
    int32_t report_bytes; /* The size of the longest input report. */
    int32_t pad_count, pointer_count, key_run_count;
    bool keys_left_out; /* Some lie beyond the limits above. */
    HidPad pads[HID_MAX_PADS];
    HidPointer pointers[HID_MAX_POINTERS];
    HidKeyRun key_runs[HID_MAX_KEY_RUNS];
} HidLayout;

/* Finds the size of an interface's report descriptor in a configuration descriptor, or 0. */
size_t hid_size_in_configuration(const uint8_t *configuration, size_t size, uint8_t interface);
/* Lays out every keyboard, pad, joystick, mouse, tablet and touch screen. Returns false, with an
 * empty layout, if the descriptor has none or is malformed anywhere. */
bool hid_parse(const uint8_t *descriptor, size_t size, HidLayout *layout);
/* Gives a field's value. Returns false if it is not in this report. */
bool hid_read(const HidField *field, const uint8_t *report, size_t size, int64_t *value);
