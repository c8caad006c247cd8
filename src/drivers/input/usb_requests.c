#include "drivers/input/usb_requests.h"

#include "engine/base/memory.h"

enum { TO_INTERFACE = 0x01, FROM_DEVICE = 0x80, FROM_INTERFACE = 0x81 };
enum { TO_CLASS = 0x21, FROM_CLASS = 0xa1, FROM_VENDOR = 0xc1 };
enum { GET_DESCRIPTOR = 0x06, SET_INTERFACE = 0x0b };
enum { GET_REPORT = 0x01, SET_IDLE = 0x0a, SET_PROTOCOL = 0x0b };
enum { CONFIGURATION_DESCRIPTOR = 0x0200, HID_DESCRIPTOR = 0x2100, REPORT_DESCRIPTOR = 0x2200 };
enum { INPUT_REPORT = 0x0100, FEATURE_REPORT = 0x0300, IDLE_100_MS = 25 << 8 };
enum { CLASS_HID = 0x03, MICROSOFT = 0x045e };

static bool request(UsbLink *link, uint8_t type, uint8_t code, uint16_t value, void *data,
                    uint16_t length) {
    return usb_link_control(link, (UsbRequest){type, code, value, link->identity.interface, length},
                            data);
}

/* Gives the version and the size alone. Some devices, QEMU's among them, have the HID descriptor
 * only as a part of their configuration. */
static UsbDescription read_hid_descriptor(UsbLink *link, uint8_t *scratch) {
    uint8_t header[9] = {0};
    if (request(link, FROM_INTERFACE, GET_DESCRIPTOR, HID_DESCRIPTOR, header, sizeof header))
        return (UsbDescription){NULL, header[7] | header[8] << 8, header[2] | header[3] << 8};
    UsbRequest ask = {FROM_DEVICE, GET_DESCRIPTOR, CONFIGURATION_DESCRIPTOR, 0, sizeof header};
    if (!usb_link_control(link, ask, header))
        return (UsbDescription){0};
    ask.length = (uint16_t)int_min(header[2] | header[3] << 8, HID_MAX_DESCRIPTOR_BYTES);
    if (!ask.length || !usb_link_control(link, ask, scratch))
        return (UsbDescription){0};
    return (UsbDescription){
        .size = hid_size_in_configuration(scratch, ask.length, link->identity.interface)};
}

/* edk2 fails a transfer that is shorter than asked, so the length has to be exact. */
UsbDescription usb_read_description(UsbLink *link, uint8_t *scratch) {
    if (link->identity.class != CLASS_HID)
        return (UsbDescription){0};
    UsbDescription description = read_hid_descriptor(link, scratch);
    if (description.size == 0 || description.size > HID_MAX_DESCRIPTOR_BYTES)
        return (UsbDescription){0};
    description.bytes = memset(scratch, 0, description.size);
    if (!request(link, FROM_INTERFACE, GET_DESCRIPTOR, REPORT_DESCRIPTOR, scratch,
                 (uint16_t)description.size))
        return (UsbDescription){0};
    return description;
}

bool usb_set_protocol(UsbLink *link, bool boot) {
    return request(link, TO_CLASS, SET_PROTOCOL, !boot, NULL, 0);
}

void usb_set_repeating(UsbLink *link, bool repeating) {
    request(link, TO_CLASS, SET_IDLE, repeating ? IDLE_100_MS : 0, NULL, 0);
}

bool usb_get_report(UsbLink *link, uint8_t id, UsbReport *report) {
    memset(report->bytes, 0, sizeof report->bytes);
    return request(link, FROM_CLASS, GET_REPORT, INPUT_REPORT | id, report->bytes, report->size);
}

void usb_wake_pad(UsbLink *link, PadFamily family) {
    uint8_t unused[20];
    if (family == FAMILY_XBOX_360) {
        request(link, FROM_VENDOR, GET_REPORT, INPUT_REPORT, unused, sizeof unused);
    } else if (family == FAMILY_DUALSHOCK_3) {
        request(link, FROM_CLASS, GET_REPORT, FEATURE_REPORT | 0xf2, unused, 17);
        request(link, FROM_CLASS, GET_REPORT, FEATURE_REPORT | 0xf5, unused, 8); /* For clones. */
    } else if (family == FAMILY_XBOX_ONE && link->identity.model >> 16 != MICROSOFT) {
        enum { AUDIO_INTERFACE = 1, AUDIO_OFF = 0 };
        usb_link_control(
            link, (UsbRequest){TO_INTERFACE, SET_INTERFACE, AUDIO_OFF, AUDIO_INTERFACE}, NULL);
    }
}
