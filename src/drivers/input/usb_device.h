/* The life of one USB interface with keys, a pointer or pads: takeover, recovery and hand-back. */
#pragma once

#include "drivers/input/sources.h"
#include "drivers/input/usb_link.h"

/* What is known of an interface's keys; see usb_keyboard.h. */
typedef struct UsbKeyboard {
    int32_t tries, failed_tries; /* At a key, since it was last proved. */
    bool found_dead;             /* It had a key that its transfer never delivered. */
    uint8_t struck;              /* The key at which it was taken again, or KEY_NONE. */
    bool excused;                /* That key may have been another keyboard's. */
    KeySet suspects;             /* May have been down at the takeover. */
    uint64_t unheard_since_us;
    int32_t steady_reports;

    bool refuses_protocol, refuses_asking;
    bool answers_truly; /* An answer has matched keys that the transfer delivered. */
    bool disagreed;     /* The last answer showed a change, and no report has come since. */
    uint64_t asked_us;

    /* From the other interfaces of the same device. */
    bool vouched_for, muted;
    bool keys_may_move; /* Each interface that can carry keys is being read. */
    bool keys_elsewhere;
} UsbKeyboard;

typedef struct UsbDevice {
    Source parts[USB_MAX_PARTS]; /* Each is listed while it is present. */
    InputRoute route;
    InputRoute wanted_route; /* For when the firmware does take it back. */
    InputMethod method;      /* As of the last step. */
    bool tried;              /* To open it, under that method. */
    bool heard;              /* A report has come since it was opened, or last failed. */
    uint32_t rested;         /* The parts whose first report has come. */
    uint64_t opened_us, last_report_us, last_change_us, last_error_us, busy_until_us;
    int32_t errors, failed_sends, waited_steps;
    UsbKeyboard keyboard;
    UsbReport last_report;
    UsbDecoder decoder;
    UsbLink link;
} UsbDevice;

/* Examines an interface and lists it. Returns false if it is no input device after all.
 * `scratch` has HID_MAX_DESCRIPTOR_BYTES. */
bool usb_device_start(UsbDevice *device, EFI_HANDLE handle, UsbIdentity identity, uint8_t *scratch,
                      Sources *sources, const Step *step);
/* Takes the device or gives it back as the method asks, and reads its reports. */
void usb_device_poll(UsbDevice *device, Sources *sources, const Step *step);
/* Tells whether it works and has sent nothing, so that it need not be polled in every step. */
bool usb_device_is_quiet(const UsbDevice *device, const Step *step);
/* Tells whether it may send more than one report before the next step. */
bool usb_device_is_busy(const UsbDevice *device, const Step *step);
/* Gives the device back, unless it is gone, and takes it off the list. */
void usb_device_stop(UsbDevice *device, Sources *sources);

static inline bool usb_device_has_keys(const UsbDevice *device) {
    return device->decoder.parts >> PART_KEYS & 1;
}
/* Starts the flow of reports, at the length that the protocol in use needs. */
static inline bool usb_device_listen(UsbDevice *device) {
    const UsbDecoder *decoder = &device->decoder;
    return usb_link_listen(&device->link,
                           decoder->boot_protocol ? 0 : decoder->layout.report_bytes);
}
