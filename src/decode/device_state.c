#include "decode/device_state.h"

enum { MOTION_LIMIT_COUNTS = 8192 };

void device_state_set(DeviceState *controls, KeySet down) {
    controls->stale = keys_common(controls->stale, down);
    KeySet fresh = keys_without(keys_without(down, controls->down), controls->stale);
    controls->again = keys_union(controls->again, keys_common(fresh, controls->pressed));
    controls->pressed = keys_union(controls->pressed, fresh);
    controls->down = down;
    controls->cut_off = false;
}

void device_state_set_key(DeviceState *controls, uint8_t key, bool down) {
    KeySet keys = controls->down;
    if (down)
        keys_add(&keys, key);
    else
        keys_remove(&keys, key);
    device_state_set(controls, keys);
}

void device_state_ignore_down(DeviceState *controls) {
    controls->stale = controls->down;
    controls->pressed = controls->again = (KeySet){0};
}

static int64_t limited(int64_t value, int64_t low, int64_t high) {
    return value < low ? low : value > high ? high : value;
}

static int32_t moved(int32_t so_far, int64_t more) {
    return (int32_t)limited(more, -MOTION_LIMIT_COUNTS - so_far, MOTION_LIMIT_COUNTS - so_far) +
           so_far;
}

void device_state_move(DeviceState *controls, int64_t dx, int64_t dy, int64_t wheel) {
    Pointer *motion = &controls->motion;
    motion->dx = moved(motion->dx, dx);
    motion->dy = moved(motion->dy, dy);
    motion->wheel = moved(motion->wheel, wheel);
}

void device_state_place(DeviceState *controls, Vec on_panel) {
    Pointer *motion = &controls->motion;
    motion->placed |= on_panel.x != motion->on_panel.x || on_panel.y != motion->on_panel.y;
    motion->on_panel = on_panel;
}

void device_state_take(DeviceState *controls, KeySet *held, KeySet *pressed) {
    KeySet live = controls->cut_off ? (KeySet){0} : keys_without(controls->down, controls->stale);
    *pressed = controls->pressed;
    *held = keys_union(live, controls->pressed);
    controls->pressed = controls->again;
    controls->again = (KeySet){0};
    controls->motion = (Pointer){.on_panel = controls->motion.on_panel};
}

Fixed device_state_share(int64_t value, int64_t low, int64_t high) {
    if (high <= low)
        return FIXED_ONE / 2;
    return (Fixed)((limited(value, low, high) - low) * FIXED_ONE / (high - low));
}
