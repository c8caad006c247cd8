/* A USB device with one interface, shared by the bus and by its UsbIo. */
#pragma once

#include "tests/firmware/fake/inside.h"
#include "uefi/usb_io.h"

enum { USB_QUEUED_REPORTS = 16, USB_KEY_REPORT_BYTES = 8 };

typedef struct UsbPort {
    UsbKind kind;
    bool plugged, typed_on, halted;
    EFI_HANDLE handle;
    UsbIo *io; /* While the firmware knows of it. It is freed on an unplug. */
    UsbCallback callback;
    void *context;
    uint64_t idle_ns, reported_ns;
    uint32_t written, read;
    uint8_t reports[USB_QUEUED_REPORTS][USB_KEY_REPORT_BYTES];
} UsbPort;

UsbIo *usb_io_new(UsbPort *port);
void usb_queue_keys(UsbPort *port);
/* Completes the port's transfer, if it has a reason to. */
void usb_complete(UsbPort *port);
