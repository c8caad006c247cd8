#include "decode/gamepads.h"

enum {
    DEAD_ZONE = FIXED_RATIO(24, 100),
    STICK_PRESS = FIXED_ONE / 2,
    STICK_RELEASE = FIXED_RATIO(42, 100), /* Lower, so that a stick at the edge does not chatter. */
    TRIGGER_PRESS = FIXED_ONE / 4,
};

uint32_t gamepad_hat(int64_t eighths) {
    enum {
        L = 1 << GAMEPAD_LEFT,
        R = 1 << GAMEPAD_RIGHT,
        U = 1 << GAMEPAD_UP,
        D = 1 << GAMEPAD_DOWN
    };
    static const uint8_t WAYS[] = {U, U | R, R, R | D, D, D | L, L, L | U};
    return eighths >= 0 && eighths < COUNT_OF(WAYS) ? WAYS[eighths] : 0;
}

static Fixed without_dead_zone(Fixed value) {
    Fixed beyond = int_max(int_abs(value) - DEAD_ZONE, 0);
    return int_sign(value) * fixed_div(beyond, FIXED_ONE - DEAD_ZONE);
}

void gamepad_publish(PadReading *reading, DeviceState *controls) {
    Fixed axes[COUNT_OF(reading->axes)];
    for (int axis = 0; axis < COUNT_OF(axes); axis++) {
        reading->stuck[axis] &= int_abs(reading->axes[axis]) > DEAD_ZONE;
        axes[axis] = reading->stuck[axis] ? 0 : reading->axes[axis];
    }
    uint32_t buttons = reading->buttons;
    for (int way = 0; way < 4; way++) {
        uint8_t control = (uint8_t)(GAMEPAD_STICK_LEFT + way);
        Fixed needed = keys_have(&controls->down, control) ? STICK_RELEASE : STICK_PRESS;
        if ((way % 2 ? axes[way / 2] : -axes[way / 2]) >= needed)
            buttons |= control_bit(control);
    }
    for (size_t side = 0; side < 2; side++) {
        uint32_t bit = control_bit(GAMEPAD_LEFT_TRIGGER) << side;
        controls->sticks[side] =
            vec(without_dead_zone(axes[2 * side]), without_dead_zone(axes[2 * side + 1]));
        controls->triggers[side] = buttons & bit ? FIXED_ONE : reading->triggers[side];
        if (controls->triggers[side] >= TRIGGER_PRESS)
            buttons |= bit;
    }
    device_state_set_buttons(controls, buttons);
}

/* An axis that rests off centre, such as a pedal or one that is not wired, waits for the centre. */
void gamepad_rest(PadReading *reading, DeviceState *controls) {
    for (int axis = 0; axis < COUNT_OF(reading->stuck); axis++)
        reading->stuck[axis] = true;
    gamepad_publish(reading, controls);
}

uint8_t wiring_index(int32_t button, bool lacks_ninth) {
    static const uint8_t FIRST[] = {
        GAMEPAD_SOUTH,         GAMEPAD_EAST,           GAMEPAD_WEST,         GAMEPAD_NORTH,
        GAMEPAD_LEFT_SHOULDER, GAMEPAD_RIGHT_SHOULDER, GAMEPAD_LEFT_TRIGGER, GAMEPAD_RIGHT_TRIGGER,
        GAMEPAD_SELECT,        GAMEPAD_START,          GAMEPAD_LEFT_CLICK,   GAMEPAD_RIGHT_CLICK,
        GAMEPAD_GUIDE};
    if (lacks_ninth && button >= 6 && button < COUNT_OF(FIRST))
        button = 6 + (button - 6 + 2) % (COUNT_OF(FIRST) - 6);
    if (button < COUNT_OF(FIRST))
        return FIRST[button];
    int32_t other = GAMEPAD_OTHER + button - COUNT_OF(FIRST);
    return other < GAMEPAD_CONTROL_COUNT ? (uint8_t)other : NO_CONTROL;
}

void wiring_complete(Wiring *wiring) {
    uint32_t used = 0;
    for (int index = 0; index < GAMEPAD_CONTROL_COUNT; index++)
        if (wiring->controls[index] != NO_CONTROL)
            used |= control_bit(wiring->controls[index]);
    for (int index = 0; index < GAMEPAD_CONTROL_COUNT; index++)
        if (wiring->controls[index] == NO_CONTROL && !(used & control_bit(index))) {
            wiring->controls[index] = (uint8_t)index;
            used |= control_bit(index);
        }
    for (int index = 0; index < GAMEPAD_CONTROL_COUNT; index++)
        if (wiring->controls[index] == NO_CONTROL) {
            wiring->controls[index] = (uint8_t)__builtin_ctz(~used);
            used |= control_bit(wiring->controls[index]);
        }
}
