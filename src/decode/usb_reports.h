/* Decodes the reports of USB keyboards, pointers and gamepads. Reports come
 * from an untrusted device, and any are safe. Pure. */
#pragma once

#include "decode/hid_descriptor.h"

typedef enum UsbFormat {
    USB_NOT_INPUT,
    USB_BOOT_KEYBOARD,
    USB_BOOT_MOUSE,
    USB_DESCRIBED, /* A pad or pointer, if its report descriptor says so. */
    USB_XBOX_360,
    USB_XBOX_ONE,
    USB_DUALSHOCK_4,
    USB_DUALSENSE,
} UsbFormat;

typedef struct UsbIdentity {
    uint32_t model; /* Vendor << 16 | product. */
    uint8_t interface, class, subclass, protocol;
} UsbIdentity;

/* Starts with the first three members set and the rest zero. */
typedef struct UsbDecoder {
    UsbFormat format;
    uint32_t model;
    HidLayout layout; /* For USB_DESCRIBED. */

    uint32_t buttons; /* A pad's, which may be spread over several reports. */
    Vec stick;        /* Before the dead zone. */
    bool x_stuck, y_stuck;

    uint8_t greeting;  /* How many of the packets that start the pad have been given out. */
    uint8_t greetings; /* How often the pad has asked for them since it last sent input. */
    uint8_t sequence;
    bool guide_unanswered;
    uint8_t guide_sequence;
} UsbDecoder;

UsbFormat usb_format_of(UsbIdentity identity);
DeviceKind usb_decoder_kind(const UsbDecoder *decoder);
/* Applies one report. Returns false for one that is too short or of another type. */
bool usb_decode(UsbDecoder *decoder, const uint8_t *report, size_t size, DeviceState *controls);
/* Takes the last report as the device at rest: what it holds does not act until it is released. */
void usb_decoder_rest(UsbDecoder *decoder, DeviceState *controls);
