/* The host controller, the scan of its ports, and the firmware's drivers for what it finds. */
#include "tests/firmware/fake/usb.h"

#define PATH_GUID GUID(EFI_DEVICE_PATH_PROTOCOL_GUID)

enum { MOST_PORTS = 200 };

static UsbPort ports[MOST_PORTS];
static int32_t port_count;
static EFI_HANDLE host;
static EFI_EVENT scan_event;
static bool started;

static UsbPort *port_with(EFI_HANDLE handle) {
    UsbPort *port = ports;
    while (!port->io || port->handle != handle)
        port++;
    return port;
}

static void attach(UsbPort *port) {
    static const uint8_t PATH[] = {3, 5, 6, 0, 1, 0, 0x7F, 0xFF, 4, 0};
    port->io = usb_io_new(port);
    port->handle = protocol_add(NULL, &USB_IO_GUID, port->io);
    protocol_add(port->handle, PATH_GUID, (void *)PATH);
    handle_connect(port->handle);
}

static void detach(UsbPort *port) {
    protocol_remove(port->handle, &USB_IO_GUID);
    protocol_remove(port->handle, PATH_GUID);
    require(!port->callback, "a transfer was kept running when its device went");
    free(port->io);
    port->io = NULL;
}

static void EFIAPI scan(EFI_EVENT event, void *context) {
    (void)event, (void)context;
    for (UsbPort *port = ports; started && port < ports + port_count; port++) {
        if (port->plugged && !port->io)
            attach(port);
        else if (!port->plugged && port->io)
            detach(port);
    }
}

static void EFIAPI complete_transfers(EFI_EVENT event, void *context) {
    (void)event, (void)context;
    for (int32_t index = 0; index < port_count; index++)
        usb_complete(&ports[index]);
}

static int32_t plug(UsbKind kind, UsbModel model) {
    bool typed_on = kind == USB_KEYBOARD && pc.keyboard == KEYBOARD_USB;
    for (int32_t index = 0; typed_on && index < port_count; index++)
        ports[index].typed_on = false;
    ports[port_count] = (UsbPort){kind, .plugged = true, .typed_on = typed_on, .model = model,
                                  .report_protocol = true};
    event_signal(scan_event);
    return port_count++;
}

int32_t usb_plug_model(const UsbModel *model) {
    return plug(USB_MODELLED, *model);
}

int32_t usb_plug(UsbKind kind) {
    static const UsbModel MODELS[] = {[USB_MOUSE] = {0x12090002, {3, 1, 2}},
                                      [USB_PAD] = {0x12090003, {0xFF, 0x5D, 1}},
                                      [USB_DISK] = {0x12090004, {8, 6, 0x50}}};
    int32_t port = plug(kind, kind == USB_KEYBOARD ? usb_keyboard_model(false) : MODELS[kind]);
    if (kind == USB_KEYBOARD && pc.usb_keys == KEYS_ELSEWHERE)
        ports[port].second = &ports[plug(USB_MODELLED, usb_keyboard_model(true))];
    return port;
}

void usb_send(int32_t port, const uint8_t *report, size_t size) {
    QueuedReport queued = {.size = size};
    memcpy(queued.bytes, report, size);
    usb_queue(&ports[port], queued);
}

const char *usb_heard(int32_t port) {
    return ports[port].heard;
}

void usb_unplug(int32_t port, bool noticed_at_once) {
    ports[port].plugged = false;
    if (ports[port].typed_on)
        keyboard_down = (KeySet){0};
    if (noticed_at_once)
        event_signal(scan_event);
}

/* A repeat that is due has taken the transfer, though the firmware has yet to fetch it. */
void usb_keys_will_change(void) {
    for (UsbPort *port = ports; port < ports + port_count; port++)
        if (port->typed_on && port->plugged)
            usb_queue_repeat(port);
}

void usb_keys_changed(void) {
    for (UsbPort *port = ports; port < ports + port_count; port++)
        if (port->typed_on && port->plugged)
            usb_queue_keys(port);
}

int32_t usb_transfers(void) {
    int32_t count = 0;
    for (int32_t index = 0; index < port_count; index++)
        count += ports[index].callback != NULL;
    return count;
}

static bool device_start(EFI_HANDLE handle) {
    UsbPort *port = port_with(handle);
    require(!port->callback, "a transfer was kept running when its UsbIo was closed");
    port->read = port->written;
    port->halted = false;
    if (port->kind == USB_KEYBOARD) {
        port->report_protocol &= (pc.usb_refuses & REFUSES_PROTOCOL) != 0;
        keyboard_set_driven(handle, true, port->typed_on);
    }
    return port->kind == USB_MODELLED ? port->model.class[1] == 1 : port->kind != USB_PAD;
}

static bool device_stop(EFI_HANDLE handle) {
    const UsbPort *port = port_with(handle);
    require(port->kind != USB_DISK || !port->plugged, "a disk's driver was stopped");
    if (port->kind != USB_KEYBOARD)
        return true;
    if (pc.usb == USB_DRIVER_STAYS && port->plugged)
        return false;
    keyboard_set_driven(handle, false, port->typed_on);
    return true;
}

static bool host_start(EFI_HANDLE handle) {
    require(handle == host, "a PCI device other than a USB controller was connected");
    if (pc.usb_not_started)
        time_pass(MS(400));
    protocol_add(handle, &USB_HOST_GUID, ports);
    started = true;
    scan(NULL, NULL);
    return true;
}

static bool host_stop(EFI_HANDLE handle) {
    (void)handle;
    violation("a USB controller was disconnected");
}

static EFI_STATUS EFIAPI config_read(EFI_PCI_IO_PROTOCOL *io, EFI_PCI_IO_PROTOCOL_WIDTH width,
                                     UINT32 offset, UINTN count, void *value) {
    static const uint8_t CONFIG[256] = {0x86, 0x80, 0x2F, 0xA1, [9] = 0x30, 0x03, 0x0C};
    (void)io;
    if (call_fails("Pci.Read", TPL_NOTIFY))
        return EFI_DEVICE_ERROR;
    memcpy(value, CONFIG + offset, count << width);
    return EFI_SUCCESS;
}

void usb_start(void) {
    static EFI_PCI_IO_PROTOCOL io = {.Pci.Read = config_read};
    static Driver host_driver = {
        .needs = EFI_PCI_IO_PROTOCOL_GUID, .start = host_start, .stop = host_stop};
    static Driver device_driver = {.start = device_start, .stop = device_stop};
    device_driver.needs = USB_IO_GUID;
    driver_add(&host_driver);
    driver_add(&device_driver);
    scan_event = event_add(TPL_CALLBACK, scan, MS(100));
    event_add(TPL_NOTIFY, complete_transfers, MS(1));
    host = protocol_add(NULL, &host_driver.needs, &io);
    usb_plug(USB_DISK);
    if (pc.keyboard == KEYBOARD_USB)
        usb_plug(USB_KEYBOARD);
    if (!pc.usb_not_started)
        handle_connect(host);
}

void usb_audit(void) {
    require(usb_transfers() == 0, "left behind: a USB transfer");
}
