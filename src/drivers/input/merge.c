#include "drivers/input/merge.h"

/* A pad keeps its place until it goes, and a new one takes the first that is free. */
static void place_gamepads(Sources *sources, Input *input) {
    uint32_t taken = 0;
    for (int32_t index = 0; index < sources->count; index++)
        if (sources->all[index]->place != NO_PLACE)
            taken |= 1U << sources->all[index]->place;
    for (int32_t index = 0; index < sources->count; index++) {
        Source *source = sources->all[index];
        int32_t first_free = __builtin_ctz(~taken);
        if (source->kind == DEVICE_GAMEPAD && source_is_direct(source) &&
            source->place == NO_PLACE && first_free < INPUT_MAX_GAMEPADS) {
            source->place = first_free;
            taken |= 1U << first_free;
        }
    }
    for (int32_t place = 0; place < INPUT_MAX_GAMEPADS; place++)
        input->gamepads[place] = (Gamepad){0};
}

static void list_devices(const Sources *sources, Input *input) {
    input->device_count = int_min(sources->count, INPUT_MAX_DEVICES);
    for (int32_t index = 0; index < input->device_count; index++)
        source_describe(sources->all[index], &input->devices[index]);
}

/* Each model counts once, in any order. */
static uint32_t keyboard_id(const Merge *merge, const Sources *sources) {
    uint32_t id = merge->firmware_id;
    for (int32_t index = 0; index < sources->count; index++) {
        const Source *source = sources->all[index];
        bool counts = source->is_main_keyboard;
        for (int32_t earlier = 0; earlier < index && counts; earlier++)
            counts = !sources->all[earlier]->is_main_keyboard ||
                     sources->all[earlier]->model != source->model;
        uint32_t mixed = (source->model + 1) * 2654435761U;
        id += counts ? mixed ^ mixed >> 15 : 0;
    }
    return id ? id : 1;
}

static void add_motion(Pointer *pointer, const Pointer *motion) {
    pointer->dx += motion->dx;
    pointer->dy += motion->dy;
    pointer->wheel += motion->wheel;
    if (motion->placed) {
        pointer->placed = true;
        pointer->on_panel = motion->on_panel;
    }
}

static bool socket_has_keyboard(const Sources *sources, uint32_t socket) {
    for (int32_t index = 0; index < sources->count; index++)
        if (sources->all[index]->kind == DEVICE_KEYBOARD && sources->all[index]->socket == socket &&
            source_is_direct(sources->all[index]))
            return true;
    return false;
}

static void free_keyboard_places(Merge *merge, const Sources *sources) {
    for (int32_t place = 0; place < INPUT_MAX_KEYBOARDS; place++)
        if (!socket_has_keyboard(sources, merge->sockets[place]))
            merge->placed &= ~(1U << place);
}

/* A place is given out with the first key, since many a mouse also claims to be a keyboard. */
static int32_t keyboard_place(Merge *merge, uint32_t socket) {
    for (int32_t place = 0; place < INPUT_MAX_KEYBOARDS; place++)
        if (merge->placed >> place & 1 && merge->sockets[place] == socket)
            return place;
    int32_t place = __builtin_ctz(~merge->placed);
    if (place >= INPUT_MAX_KEYBOARDS)
        return NO_PLACE;
    merge->placed |= 1U << place;
    merge->sockets[place] = socket;
    return place;
}

static void add_keyboard(Merge *merge, const Source *source, KeyboardKeys keys, Input *input) {
    input->keys.held = keys_union(input->keys.held, keys.held);
    input->keys.pressed = keys_union(input->keys.pressed, keys.pressed);
    int32_t place = keys_any(&keys.held) ? keyboard_place(merge, source->socket) : NO_PLACE;
    if (place == NO_PLACE)
        return;
    KeyboardKeys *own = &input->keyboards[place];
    *own = (KeyboardKeys){keys_union(own->held, keys.held), keys_union(own->pressed, keys.pressed)};
}

/* Returns what the source holds. */
static KeySet add_source(Merge *merge, Source *source, Input *input) {
    DeviceState *controls = &source->controls;
    if (source->kind == DEVICE_POINTER)
        add_motion(&input->pointer, &controls->motion);
    KeySet held, pressed;
    device_state_take(controls, &held, &pressed);
    if (source->kind == DEVICE_KEYBOARD) {
        add_keyboard(merge, source, (KeyboardKeys){held, pressed}, input);
    } else if (source->kind == DEVICE_POINTER) {
        input->pointer.held |= (uint32_t)held.bits[0];
        input->pointer.pressed |= (uint32_t)pressed.bits[0];
    } else if (source->place != NO_PLACE) {
        Gamepad *pad = &input->gamepads[source->place];
        *pad = (Gamepad){true,
                         source->model,
                         (uint32_t)held.bits[0],
                         (uint32_t)pressed.bits[0],
                         .guessed = source->guessed,
                         .wiring = source->wiring};
        if (controls->cut_off)
            return held;
        pad->stick = controls->sticks[0];
        pad->right_stick = controls->sticks[1];
        for (int side = 0; side < 2; side++)
            if (!keys_have(&controls->stale, (uint8_t)(GAMEPAD_LEFT_TRIGGER + side)))
                pad->triggers[side] = controls->triggers[side];
    }
    return held;
}

static bool has_either(const KeySet *keys, uint8_t one, uint8_t other) {
    return keys_have(keys, one) || keys_have(keys, other);
}

void merge_step(Merge *merge, Sources *sources, Input *input) {
    const Keys *console_keys = &sources->console.keys;
    if (sources->changed) {
        place_gamepads(sources, input);
        free_keyboard_places(merge, sources);
        list_devices(sources, input);
        input->keyboard_id = keyboard_id(merge, sources);
    }
    input->unplugged = sources->unplugged;
    merge->console_used_last &= !sources->keyboard_moved;
    sources->changed = sources->unplugged = sources->keyboard_moved = false;

    Keys *keys = &input->keys;
    *keys = (Keys){0};
    for (int32_t place = 0; place < INPUT_MAX_KEYBOARDS; place++)
        input->keyboards[place] = (KeyboardKeys){0};
    input->pointer = (Pointer){.on_panel = input->pointer.on_panel};
    KeySet down_before = merge->direct_down;
    merge->direct_down = (KeySet){0};
    bool any_direct = false;
    for (int32_t index = 0; index < sources->count; index++) {
        Source *source = sources->all[index];
        KeySet held = source == sources->console.source ? console_keys->held
                                                        : add_source(merge, source, input);
        if (index < INPUT_MAX_DEVICES)
            input->devices[index].held = held;
        if (source->kind == DEVICE_KEYBOARD && source_is_direct(source)) {
            any_direct = true;
            merge->direct_down = keys_union(merge->direct_down, source->controls.down);
            merge->direct_down = keys_union(merge->direct_down, source->held_back);
        }
    }

    /* Ctrl or Alt may be released in the step in which Del is pressed. */
    KeySet chord = keys_union(keys->held, down_before);
    input->restart_chord = has_either(&keys->pressed, KEY_DELETE, KEY_KEYPAD_DELETE) &&
                           has_either(&chord, KEY_LEFT_CTRL, KEY_RIGHT_CTRL) &&
                           has_either(&chord, KEY_LEFT_ALT, KEY_RIGHT_ALT);
    if (keys_any(&keys->pressed) || keys_any(&console_keys->pressed))
        merge->console_used_last = !keys_any(&keys->pressed);
    keys->releases_unknown = !any_direct || merge->console_used_last;
    keys->modifiers_unknown = console_keys->modifiers_unknown;
    keys->deliberate = keys_union(keys->pressed, console_keys->deliberate);
    keys->pressed = keys_union(keys->pressed, console_keys->pressed);
    keys->held = keys_union(keys->held, console_keys->held);
}
