/* What one device is doing. A decoder writes changes as they arrive, and device_state_take collects
 * them once a step, so that a tap shorter than a step still counts. Pure. */
#pragma once

#include "contract/controls.h"

enum { KEY_NONE = 0, KEY_KEYPAD_DELETE = 0x63 };

/* A KeySet here holds keys, GamepadControl bits or pointer button bits, by the device's kind. */
typedef struct DeviceState {
    KeySet down;
    KeySet stale;   /* Down since before we looked, and so dead until released. */
    KeySet pressed; /* Since the last step. */
    KeySet again;   /* Pressed twice since the last step. The second press waits for the next. */
    bool cut_off;   /* The device is failing, so `down` may be out of date. */
    Vec sticks[2];  /* Left and right. */
    Fixed triggers[2];
    Pointer motion; /* Since the last step; its buttons are not used. */
} DeviceState;

static inline KeySet keys_common(KeySet a, KeySet b) {
    return keys_without(a, keys_without(a, b));
}
/* Takes the eight bits of a USB keyboard's first byte: left Ctrl to right logo. */
static inline KeySet keys_of_modifiers(uint8_t modifiers) {
    return (KeySet){.bits[KEY_LEFT_CTRL / 64] = (uint64_t)modifiers << KEY_LEFT_CTRL % 64};
}

/* Replaces the whole set of what is down. */
void device_state_set(DeviceState *controls, KeySet down);
void device_state_set_key(DeviceState *controls, uint8_t key, bool down);
static inline void device_state_set_buttons(DeviceState *controls, uint32_t buttons) {
    device_state_set(controls, (KeySet){{buttons}});
}
/* Makes whatever is down now stale, and forgets that it was pressed. */
void device_state_ignore_down(DeviceState *controls);
/* Adds a mouse's motion. Any values are safe. */
void device_state_move(DeviceState *controls, int64_t dx, int64_t dy, int64_t wheel);
/* Sets a tablet's position, with axes of 0 to FIXED_ONE. The same place again is no movement. */
void device_state_place(DeviceState *controls, Vec on_panel);
/* Ends a step: gives what was held and pressed in it, and clears the motion. */
void device_state_take(DeviceState *controls, KeySet *held, KeySet *pressed);
/* Returns where a value lies in a range, 0 to FIXED_ONE. An empty range gives the middle.
 * Needs numbers of at most 40 bits. */
Fixed device_state_share(int64_t value, int64_t low, int64_t high);
