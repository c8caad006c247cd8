/* One USB interface, read through the firmware's UsbIo. The firmware frees that protocol from a
 * timer when the device is unplugged, which can be at any moment, so every use of it is in here
 * and holds that timer off. All calls are for the main loop, and fail once the device is gone. */
#pragma once

#include "decode/usb_reports.h"
#include "uefi/usb_io.h"

enum { USB_RING_REPORTS = 32 };

typedef struct UsbReport {
    uint8_t size;
    uint8_t bytes[HID_MAX_REPORT_BYTES];
} UsbReport;

typedef struct UsbLink {
    EFI_HANDLE handle;
    UsbIdentity identity;
    uint32_t socket;                   /* Stands for where the device is plugged in. */
    uint8_t in_endpoint, out_endpoint; /* Interrupt endpoints; 0 for none. */
    uint8_t interval_ms;
    uint16_t packet_size;
    bool taken_from_firmware; /* And not yet given back. */
    void *opened_io;          /* Good while it is open. */

    /* Shared with the firmware's callbacks. */
    volatile bool open, listening;
    volatile bool gone;
    volatile uint32_t error; /* The result bits of failed transfers. */
    volatile uint32_t written, read;
    UsbReport ring[USB_RING_REPORTS];
} UsbLink;

/* Reads what the firmware knows of an interface, without a transfer. */
bool usb_identify(EFI_HANDLE handle, UsbIdentity *identity);
/* Tells whether the interface is still plugged in, open or not. */
bool usb_link_is_there(const UsbLink *link);
/* Starts a link, still closed. Returns false if the interface has no interrupt IN endpoint. */
bool usb_link_start(UsbLink *link, EFI_HANDLE handle, UsbIdentity identity);
/* Claims the interface. `by_force` stops a firmware driver that has it. */
bool usb_link_open(UsbLink *link, bool by_force);
/* Gives the interface back, to the firmware's driver if it had it. Where that will not start,
 * taken_from_firmware stays set, and the call can be repeated. */
void usb_link_close(UsbLink *link);
/* For the driver binding's Stop: lets go of a device that is being unplugged. */
void usb_link_unplug(UsbLink *link);

/* Makes a control transfer, open or not. `data` has request.length bytes, and is only read into. */
bool usb_link_control(UsbLink *link, UsbRequest request, void *data);
/* Sends a packet to the interrupt OUT endpoint. */
bool usb_link_send(UsbLink *link, uint8_t *packet, size_t size);
/* Starts the flow of reports, which may be up to `report_bytes` long if that exceeds a packet. */
bool usb_link_listen(UsbLink *link, int32_t report_bytes);
/* Stops the flow, and clears the error and the endpoint's halt. */
void usb_link_recover(UsbLink *link);
/* Takes the oldest report. Returns false if there is none. */
bool usb_link_read(UsbLink *link, UsbReport *report);
