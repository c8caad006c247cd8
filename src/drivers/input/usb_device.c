#include "drivers/input/usb_device.h"

#include "drivers/input/driver.h"
#include "drivers/input/usb_keyboard.h"
#include "drivers/input/usb_requests.h"
#include "engine/base/memory.h"

enum {
    MAX_ERRORS = 4,
    MAX_FAILED_SENDS = 8,
    RETRY_PAUSE_US = 100000,
    ERRORS_FORGIVEN_US = 5000000,
    AT_REST_US = 250000, /* A later first report is the player's doing. */
    /* A stick or a mouse soon moves again, but keys come in short bursts. */
    BUSY_AFTER_MOTION_US = 1000000,
    BUSY_AFTER_BURST_US = 100000,
    BURST_GAP_US = 25000,
};

static void list_part(UsbDevice *device, int32_t part, Sources *sources) {
    const UsbDecoder *decoder = &device->decoder;
    Source *source = &device->parts[part];
    DeviceState first = source->controls;
    DeviceKind kind = part == PART_KEYS      ? DEVICE_KEYBOARD
                      : part == PART_POINTER ? DEVICE_POINTER
                                             : DEVICE_GAMEPAD;
    sources_add(sources, source, kind, "USB");
    sources_route(sources, source, device->route);
    source->controls = first;
    source->model = device->link.identity.model;
    source->socket = device->link.socket;
    source->is_main_keyboard = part == PART_KEYS && decoder->boot == BOOT_KEYBOARD;
    if (decoder->family.family) {
        source->wiring = family_pad_wiring(&decoder->family);
    } else if (part >= PART_PAD) {
        source->wiring = decoder->pads[part - PART_PAD].wiring;
        source->guessed = decoder->pads[part - PART_PAD].guessed;
    }
}

static void list_present_parts(UsbDevice *device, Sources *sources) {
    uint32_t present = usb_decoder_present(&device->decoder);
    if (usb_keyboard_needs_proof(device) || device->parts[PART_KEYS].bus)
        present |= 1U << PART_KEYS;
    for (int32_t part = 0; part < USB_MAX_PARTS; part++) {
        Source *source = &device->parts[part];
        if (present >> part & 1 && !source->bus) {
            list_part(device, part, sources);
        } else if (!(present >> part & 1) && source->bus) {
            sources_remove(sources, source);
            sources->unplugged = true;
        }
    }
}

static void set_route(UsbDevice *device, Sources *sources, InputRoute route) {
    device->route = route;
    for (int32_t part = 0; part < USB_MAX_PARTS; part++)
        if (device->parts[part].bus)
            sources_route(sources, &device->parts[part], route);
}

bool usb_device_start(UsbDevice *device, EFI_HANDLE handle, UsbIdentity identity, uint8_t *scratch,
                      Sources *sources, const Step *step) {
    memset(device, 0, sizeof *device);
    device->route = ROUTE_FIRMWARE;
    if (!usb_link_start(&device->link, handle, identity))
        return false;
    UsbDescription description = usb_needs_description(identity)
                                     ? usb_read_description(&device->link, scratch)
                                     : (UsbDescription){0};
    if (!usb_decoder_start(&device->decoder, identity, description, step->mappings))
        return false;
    list_present_parts(device, sources);
    return true;
}

/* After Fast Boot the firmware may know of a keyboard without having given it a driver. */
static void leave_to_firmware(UsbDevice *device) {
    EFI_HANDLE handle = device->link.handle;
    if (device->decoder.boot == BOOT_KEYBOARD && !device->link.gone && !firmware_types_with(handle))
        uefi_connect(handle);
}

static bool prepare(UsbDevice *device, const ConsoleNews *console, const Step *step) {
    UsbDecoder *decoder = &device->decoder;
    device->heard = false;
    device->opened_us = device->last_report_us = step->now_us;
    device->errors = 0;
    device->rested = 0;
    if (decoder->boot == BOOT_MOUSE) {
        bool boot = !usb_decoder_prefers_description(decoder);
        /* One that refuses has only ever spoken as its descriptor says. */
        decoder->boot_protocol =
            usb_set_protocol(&device->link, boot) ? boot : !decoder->layout.pointer_count;
    }
    if (usb_keyboard_needs_proof(device))
        return usb_keyboard_prepare(device, console, step);
    usb_wake_pad(&device->link, decoder->family.family);
    return usb_device_listen(device);
}

/* Returns false if the firmware's driver would not start again on a keyboard. */
static bool let_go(UsbDevice *device) {
    UsbLink *link = &device->link;
    bool reconnects = link->taken_from_firmware, is_keyboard = usb_keyboard_needs_proof(device);
    if (link->open && is_keyboard)
        usb_set_repeating(link, false);
    if (link->open && device->decoder.boot && !device->decoder.boot_protocol)
        usb_set_protocol(link, true);
    usb_link_close(link);
    if (!reconnects)
        leave_to_firmware(device);
    return !link->taken_from_firmware || !is_keyboard || !usb_link_is_there(link);
}

/* A keyboard that the firmware refuses is read directly until the next try, if it can be. */
static void give_back(UsbDevice *device, Sources *sources, InputRoute route, const Step *step) {
    /* So that the game pauses. */
    sources->unplugged |= (route == ROUTE_FAILING || route == ROUTE_SILENT) && device->rested;
    device->wanted_route = route;
    device->opened_us = step->now_us;
    device->keyboard.struck = KEY_NONE;
    if (!let_go(device)) {
        if (usb_link_open(&device->link, true) && prepare(device, &sources->console, step))
            route = ROUTE_KEPT;
        else if (!let_go(device))
            route = ROUTE_LOST;
    }
    device->rested = 0;
    set_route(device, sources, route);
}

/* The Steam Deck's pad also types, so it is read only while we have its keyboard to silence. */
static bool is_wanted_by_firmware(const UsbDevice *device) {
    return device->decoder.boot == BOOT_KEYBOARD ||
           device->decoder.family.family == FAMILY_STEAM_DECK;
}

static void take(UsbDevice *device, Sources *sources, const Step *step) {
    device->tried = true;
    bool by_force = step->method != INPUT_FIRMWARE;
    if (!by_force && is_wanted_by_firmware(device)) {
        leave_to_firmware(device);
        return;
    }
    if (!usb_link_open(&device->link, by_force)) {
        if (device->link.taken_from_firmware)
            give_back(device, sources, ROUTE_REFUSED, step);
        else
            set_route(device, sources, by_force ? ROUTE_REFUSED : ROUTE_FIRMWARE);
        return;
    }
    set_route(device, sources, usb_keyboard_needs_proof(device) ? ROUTE_PROVING : ROUTE_DIRECT);
    if (!prepare(device, &sources->console, step))
        give_back(device, sources, ROUTE_REFUSED, step);
}

/* A keyboard's repeat is no part of a burst, unless they come without a pause. */
static void note_report(UsbDevice *device, uint32_t parts, bool keys_changed, uint64_t now_us) {
    uint64_t before_us = keys_changed ? device->last_change_us : device->last_report_us;
    if (parts != 1U << PART_KEYS)
        device->busy_until_us = now_us + BUSY_AFTER_MOTION_US;
    else if (now_us - before_us < BURST_GAP_US)
        device->busy_until_us = now_us + BUSY_AFTER_BURST_US;
    device->last_report_us = now_us;
    if (keys_changed)
        device->last_change_us = now_us;
}

static void read_reports(UsbDevice *device, const Step *step) {
    DeviceState *controls[USB_MAX_PARTS];
    for (int32_t part = 0; part < USB_MAX_PARTS; part++)
        controls[part] = &device->parts[part].controls;
    UsbReport *report = &device->last_report;
    for (int count = 0; count < USB_RING_REPORTS && usb_link_read(&device->link, report); count++) {
        if (usb_device_has_keys(device))
            usb_keyboard_notice(device, report, step);
        KeySet down = controls[PART_KEYS]->down;
        uint32_t parts = usb_decode(&device->decoder, report->bytes, report->size, controls);
        if (!parts)
            continue;
        if (device->keyboard.muted)
            device_state_ignore_down(controls[PART_KEYS]);
        for (int32_t part = PART_POINTER; part < USB_MAX_PARTS; part++)
            if ((parts & ~device->rested) >> part & 1 &&
                step->now_us - device->opened_us < AT_REST_US)
                usb_decoder_rest(&device->decoder, part, controls[part]);
        device->rested |= parts;
        device->heard = true;
        note_report(device, parts, !keys_equal(down, controls[PART_KEYS]->down), step->now_us);
    }
}

/* Restarts the transfer after an error and a pause. Returns false once it has failed too often. */
static bool keep_listening(UsbDevice *device, const Step *step) {
    UsbLink *link = &device->link;
    uint64_t calm_us = step->now_us - device->last_error_us;
    if (link->listening ? !link->error : calm_us < RETRY_PAUSE_US || usb_device_listen(device))
        return true;
    usb_link_recover(link);
    for (int32_t part = 0; part < USB_MAX_PARTS; part++)
        device->parts[part].controls.cut_off = true;
    device->errors = calm_us > ERRORS_FORGIVEN_US ? 1 : device->errors + 1;
    device->last_error_us = step->now_us;
    /* A restart can succeed and yet bring nothing, so a keyboard has to prove itself again. */
    device->heard = false;
    device->keyboard.unheard_since_us = step->now_us;
    return device->errors < MAX_ERRORS;
}

/* Sending blocks, and older firmware refuses it, which many pads do not mind. */
static void send_packet(UsbDevice *device, const Step *step) {
    const Source *pad = &device->parts[PART_PAD];
    if (!device->decoder.family.family || device->failed_sends == MAX_FAILED_SENDS)
        return;
    uint8_t packet[PAD_MAX_PACKET];
    size_t size = family_pad_next_packet(&device->decoder.family, pad->bus ? pad->place : NO_PLACE,
                                         step->now_us, packet);
    if (size && !usb_link_send(&device->link, packet, size))
        device->failed_sends++;
}

static bool is_wanted_back(UsbDevice *device, const Step *step) {
    bool firmware_can_drive =
        is_wanted_by_firmware(device) ||
        (device->link.taken_from_firmware && device->decoder.parts & ((1U << PART_PAD) - 1));
    const Source *first = &device->parts[__builtin_ctz(device->decoder.parts)];
    return firmware_can_drive && source_is_wanted_back(first, &device->waited_steps, step);
}

static void take_if_due(UsbDevice *device, Sources *sources, const Step *step) {
    bool is_firmwares = !route_is_direct(device->route) && device->route != ROUTE_LOST;
    if (device->method != step->method && is_firmwares) {
        device->tried = false; /* A new method is a new chance. */
        device->keyboard = (UsbKeyboard){0};
        set_route(device, sources, ROUTE_FIRMWARE);
    }
    device->method = step->method;
    if (!step->leaving &&
        (!device->tried || usb_keyboard_is_worth_a_try(device, &sources->console)))
        take(device, sources, step);
}

/* Returns the route that the device should have now. */
static InputRoute run(UsbDevice *device, const Step *step) {
    read_reports(device, step);
    if (!keep_listening(device, step))
        return ROUTE_FAILING;
    send_packet(device, step);
    if (device->route == ROUTE_KEPT && (!device->heard || step->method == INPUT_FIRMWARE))
        return ROUTE_KEPT;
    if (is_wanted_back(device, step))
        return ROUTE_FIRMWARE;
    return usb_keyboard_needs_proof(device) ? usb_keyboard_judge(device, step) : ROUTE_DIRECT;
}

void usb_device_poll(UsbDevice *device, Sources *sources, const Step *step) {
    take_if_due(device, sources, step);
    if (route_is_direct(device->route)) {
        InputRoute route = run(device, step);
        if (route_is_direct(route))
            set_route(device, sources, route);
        else
            give_back(device, sources, route, step);
    }
    if ((device->route == ROUTE_KEPT || device->route == ROUTE_LOST) &&
        step->now_us - device->opened_us > HAND_BACK_RETRY_US &&
        !keys_any(&device->parts[PART_KEYS].controls.down))
        give_back(device, sources, device->wanted_route, step);
    list_present_parts(device, sources);
}

bool usb_device_is_quiet(const UsbDevice *device, const Step *step) {
    const UsbLink *link = &device->link;
    return device->route == ROUTE_DIRECT && device->heard && device->method == step->method &&
           step->method != INPUT_FIRMWARE && !device->decoder.family.family && link->listening &&
           !link->error && link->read == link->written;
}

static bool keys_are_in_use(const UsbDevice *device, const Step *step) {
    return keys_any(&device->parts[PART_KEYS].controls.down) ||
           (device->last_change_us && step->now_us - device->last_change_us < IN_USE_US);
}

bool usb_device_is_busy(const UsbDevice *device, const Step *step) {
    return route_is_direct(device->route) &&
           (step->now_us < device->busy_until_us ||
            (keys_are_in_use(device, step) && usb_keyboard_repeat_is_due(device, step)));
}

void usb_device_stop(UsbDevice *device, Sources *sources) {
    UsbLink *link = &device->link;
    if ((route_is_direct(device->route) || link->taken_from_firmware) && !let_go(device))
        sources->stranded |= !firmware_takes_back_at_last(link->handle);
    set_route(device, sources, ROUTE_FIRMWARE);
    for (int32_t part = 0; part < USB_MAX_PARTS; part++)
        sources_remove(sources, &device->parts[part]);
}
