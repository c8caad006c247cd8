#include "drivers/input/usb_device.h"

#include "decode/gamepads.h"
#include "engine/base/memory.h"

enum { FROM_DEVICE = 0x80, FROM_INTERFACE = 0x81 };
enum { TO_CLASS = 0x21, FROM_CLASS = 0xa1, FROM_VENDOR = 0xc1 };
enum { GET_REPORT = 0x01, GET_DESCRIPTOR = 0x06, SET_IDLE = 0x0a, SET_PROTOCOL = 0x0b };
enum { CONFIGURATION_DESCRIPTOR = 0x0200, HID_DESCRIPTOR = 0x2100, REPORT_DESCRIPTOR = 0x2200 };
enum { INPUT_REPORT = 0x0100, PROTOCOL_BOOT = 0, IDLE_NEVER = 0, IDLE_100_MS = 25 << 8 };
enum {
    MAX_ERRORS = 4,
    MAX_FAILED_SENDS = 8,
    RETRY_PAUSE_US = 100000,
    ERRORS_FORGIVEN_US = 5000000,
    AT_REST_US = 250000, /* A later first report is the player's doing. */
    STEADY_IDLE_REPORTS = 5,
};

static bool request(UsbDevice *device, uint8_t type, uint8_t code, uint16_t value, void *data,
                    uint16_t length) {
    UsbLink *link = &device->link;
    return usb_link_control(link, (UsbRequest){type, code, value, link->identity.interface, length},
                            data);
}

/* Returns the size of the report descriptor, or 0. Some devices, QEMU's among them, give the HID
 * descriptor that states it only as a part of their configuration. */
static size_t report_descriptor_size(UsbDevice *device, uint8_t *scratch) {
    uint8_t header[9] = {0};
    if (request(device, FROM_INTERFACE, GET_DESCRIPTOR, HID_DESCRIPTOR, header, sizeof header))
        return header[7] | header[8] << 8;
    UsbRequest ask = {FROM_DEVICE, GET_DESCRIPTOR, CONFIGURATION_DESCRIPTOR, 0, sizeof header};
    if (!usb_link_control(&device->link, ask, header))
        return 0;
    ask.length = (uint16_t)int_min(header[2] | header[3] << 8, HID_MAX_DESCRIPTOR_BYTES);
    if (!ask.length || !usb_link_control(&device->link, ask, scratch))
        return 0;
    return hid_size_in_configuration(scratch, ask.length, device->link.identity.interface);
}

/* edk2 fails a transfer that is shorter than asked, so the length has to be exact. */
static bool read_layout(UsbDevice *device, uint8_t *scratch) {
    uint16_t size = (uint16_t)report_descriptor_size(device, scratch);
    if (size == 0 || size > HID_MAX_DESCRIPTOR_BYTES)
        return false;
    memset(scratch, 0, size);
    return request(device, FROM_INTERFACE, GET_DESCRIPTOR, REPORT_DESCRIPTOR, scratch, size) &&
           hid_parse(scratch, size, &device->decoder.layout);
}

bool usb_device_start(UsbDevice *device, EFI_HANDLE handle, UsbIdentity identity, uint8_t *scratch,
                      Sources *sources) {
    memset(device, 0, sizeof *device);
    device->decoder.format = usb_format_of(identity);
    device->decoder.model = identity.model;
    if (!usb_link_start(&device->link, handle, identity) ||
        (device->decoder.format == USB_DESCRIBED && !read_layout(device, scratch)))
        return false;
    sources_add(sources, &device->source, usb_decoder_kind(&device->decoder), "USB");
    device->source.model = identity.model;
    return true;
}

static bool is_keyboard(const UsbDevice *device) {
    return device->source.kind == DEVICE_KEYBOARD;
}

/* After Fast Boot the firmware may know of a keyboard without having given it a driver. */
static void leave_to_firmware(UsbDevice *device) {
    EFI_HANDLE handle = device->link.handle;
    if (is_keyboard(device) && !device->link.gone &&
        !uefi_protocol(handle, (EFI_GUID)EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID))
        uefi_connect(handle);
}

static void close_link(UsbDevice *device) {
    if (is_keyboard(device) && device->link.open)
        request(device, TO_CLASS, SET_IDLE, IDLE_NEVER, NULL, 0);
    usb_link_close(&device->link);
}

static void give_back(UsbDevice *device, Sources *sources, InputRoute route) {
    bool reconnects = device->link.taken_from_firmware;
    close_link(device);
    if (!reconnects)
        leave_to_firmware(device);
    sources->unplugged |= route != ROUTE_FIRMWARE && device->heard; /* So that the game pauses. */
    sources_route(sources, &device->source, route);
}

/* Finds the keys that are down already. Asking is exact, but some keyboards will not answer. */
static void ignore_held_keys(UsbDevice *device, const Step *step) {
    DeviceState *controls = &device->source.controls;
    uint8_t report[8] = {0};
    if (request(device, FROM_CLASS, GET_REPORT, INPUT_REPORT, report, sizeof report)) {
        usb_decode(&device->decoder, report, sizeof report, controls);
        device_state_ignore_down(controls);
    } else {
        controls->stale = step->old_keys;
    }
}

static bool prepare(UsbDevice *device, const Step *step) {
    UsbFormat format = device->decoder.format;
    if ((format == USB_BOOT_KEYBOARD || format == USB_BOOT_MOUSE) &&
        !request(device, TO_CLASS, SET_PROTOCOL, PROTOCOL_BOOT, NULL, 0))
        return false; /* Its reports may have any layout. */
    if (format == USB_BOOT_KEYBOARD) {
        ignore_held_keys(device, step);
        request(device, TO_CLASS, SET_IDLE, IDLE_100_MS, NULL, 0); /* The proof shows if it took. */
    } else if (format == USB_XBOX_360) {
        uint8_t unused[20]; /* Some clones stay silent until this is read. */
        request(device, FROM_VENDOR, GET_REPORT, INPUT_REPORT, unused, sizeof unused);
    }
    return usb_link_listen(&device->link, device->decoder.layout.report_bytes);
}

static void take(UsbDevice *device, Sources *sources, const Step *step) {
    device->tried = true;
    bool firmware_only = step->method == INPUT_FIRMWARE;
    if (firmware_only && is_keyboard(device)) {
        leave_to_firmware(device);
        return;
    }
    /* An interface that mixes keys with other controls may be the firmware's only keyboard. */
    bool by_force = !firmware_only && !device->decoder.layout.has_keys;
    if (!usb_link_open(&device->link, by_force)) {
        sources_route(sources, &device->source, by_force ? ROUTE_REFUSED : ROUTE_FIRMWARE);
        return;
    }
    device->heard = false;
    device->opened_us = step->now_us;
    device->errors = device->idle_reports = 0;
    sources_route(sources, &device->source, is_keyboard(device) ? ROUTE_PROVING : ROUTE_DIRECT);
    if (!prepare(device, step))
        give_back(device, sources, ROUTE_REFUSED);
}

static void read_reports(UsbDevice *device, const Step *step) {
    DeviceState *controls = &device->source.controls;
    UsbReport report;
    for (int count = 0; count < USB_RING_REPORTS && usb_link_read(&device->link, &report);
         count++) {
        KeySet before = controls->down;
        if (!usb_decode(&device->decoder, report.bytes, report.size, controls))
            continue;
        if (!device->heard && !is_keyboard(device) && step->now_us - device->opened_us < AT_REST_US)
            usb_decoder_rest(&device->decoder, controls);
        if (is_keyboard(device) && device->idle_reports < STEADY_IDLE_REPORTS &&
            memcmp(&before, &controls->down, sizeof before) == 0)
            device->idle_reports++;
        device->heard = true;
        device->last_report_us = step->now_us;
    }
}

/* A keyboard that reported steadily has stopped, and would leave its keys stuck. */
static bool has_died(const UsbDevice *device, const Step *step) {
    return device->idle_reports == STEADY_IDLE_REPORTS &&
           step->now_us - device->last_report_us > PROOF_US &&
           keys_any(&device->source.controls.down);
}

/* Restarts the transfer after an error and a pause. Returns false once it has failed too often. */
static bool keep_listening(UsbDevice *device, const Step *step) {
    UsbLink *link = &device->link;
    uint64_t calm_us = step->now_us - device->last_error_us;
    bool failed = link->listening ? link->error || has_died(device, step)
                                  : calm_us >= RETRY_PAUSE_US &&
                                        !usb_link_listen(link, device->decoder.layout.report_bytes);
    if (!failed)
        return true;
    usb_link_recover(link);
    device->source.controls.cut_off = true;
    device->errors = calm_us > ERRORS_FORGIVEN_US ? 1 : device->errors + 1;
    device->last_error_us = device->last_report_us = step->now_us;
    return device->errors < MAX_ERRORS;
}

/* After an error a keyboard has to prove itself again, since a restart can succeed and yet bring
 * nothing. Returns false once it has been silent for too long. */
static bool keep_proved(UsbDevice *device, Sources *sources, const Step *step) {
    Source *source = &device->source;
    if (!device->heard)
        return sources_prove(sources, source, &device->opened_us, step);
    if (source->controls.cut_off && device->link.listening)
        return sources_prove(sources, source, &device->last_report_us, step);
    sources_route(sources, source, source->controls.cut_off ? ROUTE_PROVING : ROUTE_DIRECT);
    return true;
}

/* Sending blocks, and older firmware refuses it, which many pads do not mind. */
static void send_packet(UsbDevice *device) {
    if (device->source.place == NO_PLACE || device->failed_sends == MAX_FAILED_SENDS)
        return;
    uint8_t packet[GAMEPAD_MAX_PACKET];
    size_t size = gamepad_next_packet(&device->decoder, device->source.place, packet);
    if (size && !usb_link_send(&device->link, packet, size))
        device->failed_sends++;
}

void usb_device_poll(UsbDevice *device, Sources *sources, const Step *step) {
    Source *source = &device->source;
    if (device->method != step->method && !source_is_direct(source)) {
        device->tried = false; /* A new method is a new chance. */
        sources_route(sources, source, ROUTE_FIRMWARE);
    }
    device->method = step->method;
    if (!device->tried && !step->leaving)
        take(device, sources, step);
    if (!source_is_direct(source))
        return;

    read_reports(device, step);
    bool firmware_can_drive = is_keyboard(device) || device->link.taken_from_firmware;
    if (!keep_listening(device, step))
        give_back(device, sources, ROUTE_FAILING);
    else if (firmware_can_drive && source->kind != DEVICE_GAMEPAD &&
             source_is_wanted_back(source, &device->waited_steps, step))
        give_back(device, sources, ROUTE_FIRMWARE);
    else if (!is_keyboard(device))
        send_packet(device);
    else if (!keep_proved(device, sources, step))
        give_back(device, sources, ROUTE_SILENT);
}

void usb_device_stop(UsbDevice *device, Sources *sources) {
    if (source_is_direct(&device->source))
        give_back(device, sources, ROUTE_FIRMWARE);
    sources_remove(sources, &device->source);
}
