/* UsbIo, and the devices behind it. */
#include "tests/firmware/fake/usb.h"

enum { ENDPOINT = 0x81, RESULT_TIMEOUT = 0x40, MOST_TIMEOUT_MS = 1000 };
enum { GET_REPORT = 0xA101, SET_IDLE = 0x210A, SET_PROTOCOL = 0x210B, CLEAR_HALT = 0x0201 };
enum { GET_DESCRIPTOR = 0x8106, SET_INTERFACE = 0x010B, HID_DESCRIPTOR = 0x2100 };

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

static bool refuses(const UsbPort *port, uint32_t request) {
    return port->kind == USB_KEYBOARD && pc.usb_refuses & request;
}

static Text heard_so_far(UsbPort *port) {
    return (Text){port->heard, sizeof port->heard, (int)strlen(port->heard)};
}

void usb_queue(UsbPort *port, QueuedReport report) {
    if (port->written - port->read < USB_QUEUED_REPORTS)
        port->reports[port->written++ % USB_QUEUED_REPORTS] = report;
}

void usb_queue_repeat(UsbPort *port) {
    if (port->callback && port->read == port->written && port->idle_ns &&
        seen.now_ns - port->reported_ns >= port->idle_ns)
        usb_queue(port, usb_keyboard_report(port));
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
    usb_queue_repeat(port);
    if (port->read == port->written || has_fault(port, USB_SILENT))
        return;
    const QueuedReport *report = &port->reports[port->read++ % USB_QUEUED_REPORTS];
    size_t size = has_fault(port, USB_SHORT_REPORTS) ? 3 : report->size;
    require(size <= port->length, "a transfer too short for the device's reports");
    void *data = memcpy(malloc(size), report->bytes, size);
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

/* Like edk2, this fails a transfer that is shorter than asked. */
static bool answer(void *data, size_t length, const void *bytes, size_t size) {
    if (size >= length)
        memcpy(data, bytes, length);
    return size >= length;
}

static bool obey(UsbPort *port, const UsbRequest *request, void *data) {
    size_t size = port->model.descriptor_size;
    const uint8_t hid[] = {9, 0x21, 0x11, 1, 0, 1, 0x22, (uint8_t)size, (uint8_t)(size >> 8)};
    QueuedReport report = {.size = USB_MOST_REPORT_BYTES};
    switch (request->type << 8 | request->request) {
    case GET_DESCRIPTOR:
        return size && !refuses(port, REFUSES_DESCRIPTOR) &&
               (request->value == HID_DESCRIPTOR
                    ? answer(data, request->length, hid, sizeof hid)
                    : answer(data, request->length, port->model.descriptor, size));
    case GET_REPORT:
        if (port->kind == USB_KEYBOARD && !pc.usb_answers_zeros)
            report = usb_keyboard_report(port);
        return !refuses(port, REFUSES_GET_REPORT) &&
               answer(data, request->length, report.bytes, report.size);
    case SET_IDLE:
        if (port->kind == USB_KEYBOARD && !usb_reports_only_changes())
            port->idle_ns = MS(4 * (request->value >> 8));
        return !refuses(port, REFUSES_IDLE);
    case CLEAR_HALT:
        port->halted = false;
        return true;
    case SET_PROTOCOL:
        if (!refuses(port, REFUSES_PROTOCOL))
            port->report_protocol = request->value;
        return !refuses(port, REFUSES_PROTOCOL);
    case SET_INTERFACE:
        require(request->index != port->model.interface, "a change of the interface in use");
        return true;
    default:
        require(request->type & 0x80, "a request that changes the device's configuration");
        return false;
    }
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
    Text heard = heard_so_far(port);
    text_add(&heard, "%02x %02x %04x %d\n", request->type, request->request, request->value,
             request->index);
    if (obey(port, request, data))
        return EFI_SUCCESS;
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
    port->length = length;
    port->reported_ns = seen.now_ns;
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI send(UsbIo *io, UINT8 endpoint, void *data, UINTN *length,
                              UINTN timeout_ms, UINT32 *result) {
    bool fails = call_fails("UsbSyncInterruptTransfer", TPL_CALLBACK);
    require_open(port_of(io));
    require(!(endpoint & 0x80), "input polled by a transfer that blocks");
    const uint8_t *bytes = data;
    size_t size = *length;
    while (size > 0 && !bytes[size - 1])
        size--;
    Text heard = heard_so_far(port_of(io));
    text_add(&heard, "out ");
    for (size_t at = 0; at < size; at++)
        text_add(&heard, "%02x", bytes[at]);
    text_add(&heard, "\n");
    return !await_answer(port_of(io), timeout_ms, result) || fails ? EFI_DEVICE_ERROR : EFI_SUCCESS;
}

static EFI_STATUS EFIAPI get_device(UsbIo *io, UsbDeviceDescriptor *device) {
    if (call_fails("UsbGetDeviceDescriptor", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    uint32_t model = port_of(io)->model.model;
    *device = (UsbDeviceDescriptor){18, 1, .vendor = model >> 16, .product = model & 0xFFFF};
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI get_interface(UsbIo *io, UsbInterfaceDescriptor *interface) {
    if (call_fails("UsbGetInterfaceDescriptor", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    const UsbModel *model = &port_of(io)->model;
    const uint8_t *class = model->class;
    *interface =
        (UsbInterfaceDescriptor){9, 4, model->interface, 0, 2, class[0], class[1], class[2]};
    return EFI_SUCCESS;
}

static EFI_STATUS EFIAPI get_endpoint(UsbIo *io, UINT8 index, UsbEndpointDescriptor *endpoint) {
    if (call_fails("UsbGetEndpointDescriptor", TPL_CALLBACK))
        return EFI_DEVICE_ERROR;
    UsbKind kind = port_of(io)->kind;
    uint16_t packet_size = kind == USB_MODELLED ? USB_MOST_REPORT_BYTES : kind == USB_PAD ? 32 : 8;
    if (index > 1)
        return EFI_NOT_FOUND;
    *endpoint = (UsbEndpointDescriptor){7, 5, index ? 2 : ENDPOINT, 3, packet_size, 10};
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
