/* The descriptors and reports of the USB keyboard. */
#include "tests/firmware/fake/usb.h"
#include "tests/support/hid_items.h"

static const uint8_t AS_IN_BOOT[] = {APPLICATION(DESKTOP, KEYBOARD), SIX_KEYS, END};
static const uint8_t NUMBERED[] = {APPLICATION(DESKTOP, KEYBOARD), REPORT_ID(1), SIX_KEYS, END};
static const uint8_t ALL[] = {APPLICATION(DESKTOP, KEYBOARD), ALL_KEYS, END};

UsbModel usb_keyboard_model(bool second_interface) {
    if (second_interface)
        return (UsbModel){0x12090001, {3, 0, 0}, 1, ALL, sizeof ALL};
    if (pc.usb_keys == KEYS_ALL)
        return (UsbModel){0x12090001, {3, 1, 1}, 0, ALL, sizeof ALL};
    if (pc.usb_keys == KEYS_NUMBERED)
        return (UsbModel){0x12090001, {3, 1, 1}, 0, NUMBERED, sizeof NUMBERED};
    return (UsbModel){0x12090001, {3, 1, 1}, 0, AS_IN_BOOT, sizeof AS_IN_BOOT};
}

bool usb_reports_only_changes(void) {
    return pc.usb == USB_IGNORES_IDLE || pc.usb == USB_REQUESTS_TIME_OUT ||
           pc.usb_refuses & REFUSES_IDLE;
}

static QueuedReport report_of(KeySet keys, UsbKeys layout) {
    QueuedReport report = {{layout == KEYS_NUMBERED},
                           USB_KEY_REPORT_BYTES + (layout == KEYS_NUMBERED)};
    uint8_t *bytes = &report.bytes[layout == KEYS_NUMBERED];
    bytes[0] = (uint8_t)(keys.bits[KEY_LEFT_CTRL / 64] >> KEY_LEFT_CTRL % 64);
    if (layout == KEYS_ALL) {
        memcpy(&bytes[1], &keys, ALL_KEYS_BYTES - 1);
        report.size = ALL_KEYS_BYTES;
        return report;
    }
    for (int key = KEY_A, at = 2; key < KEY_LEFT_CTRL; key++) {
        if (keys_have(&keys, (uint8_t)key) && at == USB_KEY_REPORT_BYTES)
            memset(&bytes[2], 1, USB_KEY_REPORT_BYTES - 2);
        else if (keys_have(&keys, (uint8_t)key))
            bytes[at++] = (uint8_t)key;
    }
    return report;
}

static bool sends_elsewhere(const UsbPort *port) {
    return port->second && port->report_protocol;
}

QueuedReport usb_keyboard_report(const UsbPort *port) {
    return report_of(port->typed_on && !sends_elsewhere(port) ? keyboard_down : (KeySet){0},
                     port->report_protocol ? pc.usb_keys : KEYS_AS_IN_BOOT);
}

void usb_queue_keys(UsbPort *port) {
    if (sends_elsewhere(port))
        usb_queue(port->second, report_of(keyboard_down, KEYS_ALL));
    else
        usb_queue(port, usb_keyboard_report(port));
}
