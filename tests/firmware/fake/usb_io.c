/* UsbIo, and the devices behind it. */
#include "tests/firmware/fake/usb.h"

enum { ENDPOINT = 0x81, RESULT_TIMEOUT = 0x40, MOST_TIMEOUT_MS = 1000 };
enum { GET_REPORT = 0xA101, SET_IDLE = 0x210A, SET_PROTOCOL = 0x210B, CLEAR_HALT = 0x0201 };

typedef struct Interface {
    UsbIo io;
    UsbPort *port;
} Interface;

static UsbPort *port_of(UsbIo *io) {
    return ((Interface *)io)->port;
}

static bool has_fault(const UsbPort *port, UsbFault fault) {
    return port->kind == USB_KEYBOARD && pc.usb == fault;
}

static void require_open(const UsbPort *port) {
    require(handle_driver(port->handle) == fake_image, "a transfer on a UsbIo that is not open");
}

static void report_keys(const UsbPort *port, uint8_t *report) {
    memset(report, 0, USB_KEY_REPORT_BYTES);
    for (int key = KEY_A, at = 2; port->typed_on && key <= KEY_RIGHT_LOGO; key++) {
        if (!keys_have(&keyboard_down, (uint8_t)key))
            continue;
        if (key >= KEY_LEFT_CTRL)
            report[0] |= 1 << (key - KEY_LEFT_CTRL);
        else
            report[at++] = (uint8_t)key;
    }
}

void usb_queue_keys(UsbPort *port) {
    if (port->written - port->read < USB_QUEUED_REPORTS)
        report_keys(port, port->reports[port->written++ % USB_QUEUED_REPORTS]);
}

void usb_complete(UsbPort *port) {
    if (!port->callback)
        return;
    require_open(port);
    port->halted |= has_fault(port, USB_ERRORS);
    if (port->halted || !port->plugged) {
        port->callback(NULL, 0, port->context, port->halted ? USB_RESULT_STALL : RESULT_TIMEOUT);
        return;
    }
    if (port->read == port->written && port->idle_ns &&
        seen.now_ns - port->reported_ns >= port->idle_ns)
        usb_queue_keys(port);
    if (port->read == port->written || has_fault(port, USB_SILENT))
        return;
    size_t size = has_fault(port, USB_SHORT_REPORTS) ? 3 : USB_KEY_REPORT_BYTES;
    void *data = memcpy(malloc(size), port->reports[port->read++ % USB_QUEUED_REPORTS], size);
    port->reported_ns = seen.now_ns;
    port->callback(data, size, port->context, 0);
    free(data);
}

/* Transfers block at TPL_NOTIFY. Returns whether the device answered. */
static bool await_answer(const UsbPort *port, UINTN timeout_ms, UINT32 *result) {
    require(timeout_ms && timeout_ms <= MOST_TIMEOUT_MS, "a transfer without a short time-out");
    bool answers = port->plugged && !has_fault(port, USB_REQUESTS_TIME_OUT);
    EFI_TPL level = level_raise(TPL_NOTIFY);
    time_pass(answers ? MS(1) : MS(timeout_ms));
    level_restore(level);
    *result = answers ? 0 : RESULT_TIMEOUT;
    return answers;
}

static EFI_STATUS EFIAPI control(UsbIo *io, UsbRequest *request, UsbDirection direction,
                                 UINT32 timeout_ms, void *data, UINTN length, UINT32 *result) {
    bool fails = call_fails("UsbControlTransfer", TPL_CALLBACK);
    UsbPort *port = port_of(io);
    require(request->length == length && (direction == USB_NO_DATA) == !length,
            "a control transfer with wrong arguments");
    if (!(request->type & 0x80))
        require_open(port);
    if (!await_answer(port, timeout_ms, result) || fails)
        return EFI_DEVICE_ERROR;
    switch (request->type << 8 | request->request) {
    case GET_REPORT:
        report_keys(port, data);
        return EFI_SUCCESS;
    case SET_IDLE:
        port->idle_ns = has_fault(port, USB_IGNORES_IDLE) ? 0 : MS(4 * (request->value >> 8));
        return EFI_SUCCESS;
    case CLEAR_HALT:
        port->halted = false;
        return EFI_SUCCESS;
    case SET_PROTOCOL:
        if (!has_fault(port, USB_NO_BOOT_PROTOCOL))
            return EFI_SUCCESS;
        break;
    default:
        require(request->type & 0x80, "a request that changes the device's configuration");
    }
    *result = USB_RESULT_STALL;
    return EFI_DEVICE_ERROR;
}

static EFI_STATUS EFIAPI listen(UsbIo *io, UINT8 endpoint, BOOLEAN is_new, UINTN interval_ms,
                                UINTN length, UsbCallback callback, void *context) {
    if (!is_new)
        call_begin("UsbAsyncInterruptTransfer", TPL_CALLBACK);
    else if (call_fails("UsbAsyncInterruptTransfer", TPL_CALLBACK))
        return EFI_OUT_OF_RESOURCES;
    UsbPort *port = port_of(io);
    require_open(port);
    require(endpoint == ENDPOINT && (!is_new || (!port->callback && callback && interval_ms >= 1 &&
                                                 interval_ms <= 255 && length >= 8)),
            "an interrupt transfer with wrong arguments");
    port->callback = is_new ? callback : NULL;
    port->context = context;
    port->reported_ns = seen.now_ns;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI send(UsbIo *io, UINT8 endpoint, void *data, UINTN *length,
                              UINTN timeout_ms, UINT32 *result) {
    (void)data, (void)length;
    bool fails = call_fails("UsbSyncInterruptTransfer", TPL_CALLBACK);
    require_open(port_of(io));
    require(!(endpoint & 0x80), "input polled by a transfer that blocks");
    return !await_answer(port_of(io), timeout_ms, result) || fails ? EFI_DEVICE_ERROR : EFI_SUCCESS;
}

static EFI_STATUS EFIAPI get_device(UsbIo *io, UsbDeviceDescriptor *device) {
    if (call_fails("UsbGetDeviceDescriptor", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    *device = (UsbDeviceDescriptor){18, 1, .vendor = 0x1209, .product = 1 + port_of(io)->kind};
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI get_interface(UsbIo *io, UsbInterfaceDescriptor *interface) {
    static const uint8_t CLASSES[][3] = {[USB_KEYBOARD] = {3, 1, 1},
                                         [USB_MOUSE] = {3, 1, 2},
                                         [USB_PAD] = {0xFF, 0x5D, 1},
                                         [USB_DISK] = {8, 6, 0x50}};
    if (call_fails("UsbGetInterfaceDescriptor", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    const uint8_t *class = CLASSES[port_of(io)->kind];
    *interface = (UsbInterfaceDescriptor){9, 4, 0, 0, 2, class[0], class[1], class[2]};
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI get_endpoint(UsbIo *io, UINT8 index, UsbEndpointDescriptor *endpoint) {
    if (call_fails("UsbGetEndpointDescriptor", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    bool is_pad = port_of(io)->kind == USB_PAD;
    if (index > 1)
        return EFI_NOT_FOUND;
    *endpoint = (UsbEndpointDescriptor){7, 5, index ? 2 : ENDPOINT, 3, is_pad ? 32 : 8, 10};
    return EFI_SUCCESS;
}

UsbIo *usb_io_new(UsbPort *port) {
    Interface *interface = malloc(sizeof *interface);
    *interface = (Interface){{.ControlTransfer = control,
                              .AsyncInterruptTransfer = listen,
                              .SyncInterruptTransfer = send,
                              .GetDeviceDescriptor = get_device,
                              .GetInterfaceDescriptor = get_interface,
                              .GetEndpointDescriptor = get_endpoint},
                             port};
    return &interface->io;
}
