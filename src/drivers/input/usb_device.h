/* The life of one USB keyboard, pointer or gamepad: takeover, proof, recovery and hand-back. */
#pragma once

#include "drivers/input/sources.h"
#include "drivers/input/usb_link.h"

typedef struct UsbDevice {
    Source source;
    UsbDecoder decoder;
    InputMethod method; /* As of the last step. */
    bool tried;         /* To open it, under that method. */
    bool heard;         /* A report has come since it was opened. */
    uint64_t opened_us, last_report_us, last_error_us;
    int32_t errors, failed_sends, waited_steps;
    int32_t idle_reports; /* That changed nothing, which shows that a keyboard keeps reporting. */
    UsbLink link;
} UsbDevice;

/* Examines an interface and lists it. Returns false if it is no input device after all.
 * `scratch` has HID_MAX_DESCRIPTOR_BYTES. */
bool usb_device_start(UsbDevice *device, EFI_HANDLE handle, UsbIdentity identity, uint8_t *scratch,
                      Sources *sources);
/* Takes the device or gives it back as the method asks, and reads its reports. */
void usb_device_poll(UsbDevice *device, Sources *sources, const Step *step);
/* Gives the device back, unless it is gone, and takes it off the list. */
void usb_device_stop(UsbDevice *device, Sources *sources);
