/* What every kind of pad has in common: a reading of its controls, and how that becomes held
 * buttons and sticks with dead zones. Pure. */
#pragma once

#include "decode/device_state.h"

/* Starts as zeros. A decoder writes the first three members. */
typedef struct PadReading {
    uint32_t buttons;  /* GamepadControl bits, without those that follow from the next two. */
    Fixed axes[4];     /* Left x and y, then right x and y; y grows downwards. */
    Fixed triggers[2]; /* From 0 to FIXED_ONE. */
    bool stuck[4];     /* The axis has not been seen at its centre, and does not act. */
} PadReading;

enum { NO_CONTROL = 0xff };

static inline uint32_t control_bit(int32_t control) {
    return 1U << control;
}
/* Returns where a value lies in its range, from -FIXED_ONE to FIXED_ONE. */
static inline Fixed gamepad_axis(int64_t value, int64_t low, int64_t high) {
    return 2 * device_state_share(value, low, high) - FIXED_ONE;
}

/* Returns the d-pad's bits for eighths of a turn clockwise from up. Anything else is the centre. */
uint32_t gamepad_hat(int64_t eighths);
void gamepad_publish(PadReading *reading, DeviceState *controls);
/* Takes the reading as the pad at rest: what it holds does not act until it is released. */
void gamepad_rest(PadReading *reading, DeviceState *controls);

/* Returns the index in a Wiring of a generic pad's button, numbered from 0, or NO_CONTROL. Saves
 * hold these indexes, so they never change. 1.0.0 counted a pad with an eighth button and no ninth
 * as one without triggers. */
uint8_t wiring_index(int32_t button, bool lacks_ninth);
/* Gives each entry that is NO_CONTROL a control that no other has, its own index if possible. */
void wiring_complete(Wiring *wiring);
