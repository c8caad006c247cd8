/* A USB device with one interface, shared by the bus and by its UsbIo. */
#pragma once

#include "tests/firmware/fake/inside.h"
#include "uefi/usb_io.h"

enum { USB_QUEUED_REPORTS = 16, USB_KEY_REPORT_BYTES = 8, USB_MOST_REPORT_BYTES = 64 };

typedef struct QueuedReport {
    uint8_t bytes[USB_MOST_REPORT_BYTES];
    size_t size;
} QueuedReport;

typedef struct UsbPort {
    UsbKind kind;
    bool plugged, typed_on, halted, report_protocol;
    UsbModel model;
    struct UsbPort *second; /* The interface that carries a keyboard's KEYS_ELSEWHERE. */
    char heard[1024];
    EFI_HANDLE handle;
    UsbIo *io; /* While the firmware knows of it. It is freed on an unplug. */
    UsbCallback callback;
    void *context;
    size_t length;
    uint64_t idle_ns, reported_ns;
    uint32_t written, read;
    QueuedReport reports[USB_QUEUED_REPORTS];
} UsbPort;

UsbIo *usb_io_new(UsbPort *port);
void usb_queue(UsbPort *port, QueuedReport report);
void usb_queue_keys(UsbPort *port);
/* Queues the keys again, if they have been still for the period that was asked. */
void usb_queue_repeat(UsbPort *port);
/* Completes the port's transfer, if it has a reason to. */
void usb_complete(UsbPort *port);

/* usb_keyboard.c */
UsbModel usb_keyboard_model(bool second_interface);
/* What the keyboard's own interface says now. */
QueuedReport usb_keyboard_report(const UsbPort *port);
