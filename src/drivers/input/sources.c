#include "drivers/input/sources.h"

#include "engine/base/text.h"

void sources_add(Sources *sources, Source *source, DeviceKind kind, const char *bus) {
    *source = (Source){.kind = kind, .bus = bus, .route = ROUTE_FIRMWARE, .place = NO_PLACE};
    sources->all[sources->count++] = source;
    sources->changed = true;
}

void sources_add_if_used(Sources *sources, Source *source, const char *bus, InputRoute route) {
    DeviceState first = source->controls;
    if (source->bus ||
        !(first.motion.dx || first.motion.dy || first.motion.placed || keys_any(&first.pressed)))
        return;
    sources_add(sources, source, DEVICE_POINTER, bus);
    sources_route(sources, source, route);
    source->controls = first;
}

void sources_remove(Sources *sources, Source *source) {
    if (!source->bus)
        return;
    *source = (Source){0};
    int32_t kept = 0;
    for (int32_t index = 0; index < sources->count; index++)
        if (sources->all[index] != source)
            sources->all[kept++] = sources->all[index];
    sources->count = kept;
    sources->changed = true;
}

void sources_route(Sources *sources, Source *source, InputRoute route) {
    if (source->route == route)
        return;
    bool was_direct = source_is_direct(source);
    source->route = route;
    source->traced = false;
    sources->changed = true;
    if (source->kind == DEVICE_KEYBOARD && was_direct != source_is_direct(source))
        sources->keyboard_moved = true;
    if (!source_is_direct(source)) {
        source->controls = (DeviceState){.pressed = source->controls.pressed};
        source->place = NO_PLACE;
    }
}

InputRoute route_of_proof(uint64_t *since_us, uint64_t patience_us, const Step *step) {
    if (step->method == INPUT_DIRECT) {
        *since_us = step->now_us;
        return ROUTE_UNPROVED;
    }
    return step->now_us - *since_us < patience_us ? ROUTE_PROVING : ROUTE_SILENT;
}

bool source_is_wanted_back(const Source *source, int32_t *waited_steps, const Step *step) {
    if (step->method != INPUT_FIRMWARE) {
        *waited_steps = 0;
        return false;
    }
    return !keys_any(&source->controls.down) || ++*waited_steps > HAND_BACK_WAIT_STEPS;
}

void source_describe(const Source *source, Device *device) {
    static const char *const kinds[] = {
        [DEVICE_KEYBOARD] = "keyboard", [DEVICE_POINTER] = "pointer", [DEVICE_GAMEPAD] = "gamepad"};
    static const char *const routes[] = {
        [ROUTE_DIRECT] = "direct",
        [ROUTE_UNPROVED] = "direct (not proved)",
        [ROUTE_KEPT] = "direct (firmware refused it back)",
        [ROUTE_PROVING] = "direct (proving)",
        [ROUTE_FIRMWARE] = "firmware",
        [ROUTE_AWAITING_KEY] = "firmware (until its first key)",
        [ROUTE_REFUSED] = "firmware (takeover refused)",
        [ROUTE_SILENT] = "firmware (no answer)",
        [ROUTE_FAILING] = "firmware (kept failing)",
        [ROUTE_LOST] = "lost (firmware refused it back)",
    };
    *device = (Device){.kind = source->kind, .route = routes[source->route]};
    if (source->kind == DEVICE_GAMEPAD && !source_is_direct(source))
        device->route = source->route == ROUTE_FAILING ? "unused (kept failing)" : "unused (busy)";
    else if (source->kind == DEVICE_GAMEPAD && source->place == NO_PLACE)
        device->route = "unused (too many pads)";
    Text name = TEXT_IN(device->name);
    text_add(&name, "%s %s", source->bus, kinds[source->kind]);
    if (source->model)
        text_add(&name, " %04x:%04x", source->model >> 16, source->model & 0xffff);
}
