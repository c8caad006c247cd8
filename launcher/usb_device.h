/* A USB device of one interface, with an interrupt endpoint each way, at the far end of one of
 * QEMU's usb-redir ports. QEMU has no gamepad of its own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { USB_PACKET_BYTES = 64, USB_MAX_DESCRIPTOR_BYTES = 8192 };

typedef struct UsbDevice {
    uint16_t vendor, product;
    uint8_t interface[3]; /* Class, subclass and protocol. */
    const uint8_t *report_descriptor;
    int report_descriptor_size;
    /* Each is optional. The first returns false to stall a control request. */
    bool (*takes_request)(uint8_t type, uint8_t request, uint16_t value);
    void (*on_packet)(const uint8_t *bytes, int size);

    int socket;
    struct usbredirparser *parser;
    bool greeted, plugged;
    uint32_t polls_begun; /* Counts the times that the guest has begun to ask for reports. */
    bool polled;
} UsbDevice;

/* Takes a socket that is connected to QEMU. The device starts unplugged. */
void usb_device_start(UsbDevice *device, int socket);
void usb_device_plug(UsbDevice *device, bool plugged);
/* Sends a report, or with NULL fails the IN endpoint's next transfer. */
void usb_device_report(UsbDevice *device, const uint8_t *bytes, int size);
/* Answers what QEMU has sent, and sends what is due. Returns false once QEMU has gone. */
bool usb_device_serve(UsbDevice *device);
