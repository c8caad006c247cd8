#include "drivers/input/usb_bus.h"

#include "drivers/input/driver.h"
#include "drivers/input/usb_device.h"
#include "drivers/input/usb_keyboard.h"
#include "drivers/input/usb_requests.h"
#include "engine/base/memory.h"

enum { MAX_HANDLES = 1024, SCAN_PERIOD_STEPS = 20, QUIET_PERIOD_STEPS = 10 };

typedef enum Verdict { UNEXAMINED, IGNORED, WAITS_FOR_ROOM, RUNNING } Verdict;

typedef struct Interface {
    EFI_HANDLE handle;
    UsbIdentity identity;
    Verdict verdict;
    UsbDevice *device; /* While it is RUNNING. */
} Interface;

typedef struct Bus {
    EFI_DRIVER_BINDING_PROTOCOL binding;
    EFI_EVENT arrival;
    volatile bool arrived; /* The firmware has installed a UsbIo since the last scan. */
    bool unexamined;
    Interface interfaces[MAX_HANDLES];
    int32_t interface_count;
    UsbDevice devices[USB_MAX_DEVICES];
    UsbDevice *running[USB_MAX_DEVICES]; /* The first running_count; then the free ones. */
    int32_t running_count;
    EFI_HANDLE handles[MAX_HANDLES];
    uint8_t descriptor[HID_MAX_DESCRIPTOR_BYTES];
} Bus;

static Bus *bus;

/* The binding exists only so that the firmware calls Stop before it frees a device that we hold. */
static EFI_STATUS EFIAPI refuse(EFI_DRIVER_BINDING_PROTOCOL *binding, EFI_HANDLE handle,
                                EFI_DEVICE_PATH *rest) {
    (void)binding, (void)handle, (void)rest;
    return EFI_UNSUPPORTED;
}

static EFI_STATUS EFIAPI on_unplug(EFI_DRIVER_BINDING_PROTOCOL *binding, EFI_HANDLE handle,
                                   UINTN child_count, EFI_HANDLE *children) {
    (void)binding, (void)child_count, (void)children;
    for (int32_t index = 0; index < USB_MAX_DEVICES; index++) {
        UsbLink *link = &bus->devices[index].link;
        if (link->open && link->handle == handle)
            usb_link_unplug(link);
    }
    return EFI_SUCCESS;
}

static void EFIAPI on_arrival(EFI_EVENT event, void *context) {
    (void)event, (void)context;
    bus->arrived = true;
}

/* Without its memory, USB is left to the firmware. */
static void start(Sources *sources, const Step *step) {
    (void)sources, (void)step;
    bus = uefi_allocate(sizeof *bus);
    if (!bus)
        return;
    bus->binding =
        (EFI_DRIVER_BINDING_PROTOCOL){refuse, refuse, on_unplug, 1, uefi_image, uefi_image};
    EFI_HANDLE image = uefi_image;
    if (EFI_ERROR(BS->InstallProtocolInterface(&image, &(EFI_GUID)EFI_DRIVER_BINDING_PROTOCOL_GUID,
                                               EFI_NATIVE_INTERFACE, &bus->binding))) {
        uefi_free(bus, sizeof *bus);
        bus = NULL;
        return;
    }
    for (int32_t index = 0; index < USB_MAX_DEVICES; index++)
        bus->running[index] = &bus->devices[index];
    bus->arrived = true;
    /* If either call fails, the periodic scan finds new devices a little later. */
    void *registration = NULL;
    if (EFI_ERROR(
            BS->CreateEvent(EVT_NOTIFY_SIGNAL, TPL_CALLBACK, on_arrival, NULL, &bus->arrival)))
        bus->arrival = NULL;
    else
        BS->RegisterProtocolNotify(&USB_IO_GUID, bus->arrival, &registration);
}

static void retire(UsbDevice *device, Sources *sources) {
    usb_device_stop(device, sources);
    int32_t index = 0;
    while (bus->running[index] != device)
        index++;
    bus->running[index] = bus->running[--bus->running_count];
    bus->running[bus->running_count] = device;
    for (index = 0; index < bus->interface_count; index++)
        if (bus->interfaces[index].verdict == WAITS_FOR_ROOM) {
            bus->interfaces[index].verdict = UNEXAMINED;
            bus->unexamined = true;
        }
}

/* Returns how many UsbIo handles there are, or -1 if the firmware would not say. */
static int32_t list_handles(void) {
    UINTN size = sizeof bus->handles;
    EFI_STATUS status = BS->LocateHandle(ByProtocol, &USB_IO_GUID, NULL, &size, bus->handles);
    if (EFI_ERROR(status))
        return status == EFI_NOT_FOUND ? 0 : -1;
    return (int32_t)(size / sizeof(EFI_HANDLE));
}

/* Crosses a handle off the list. The firmware keeps its order, so `hint` usually finds it. */
static bool cross_off(EFI_HANDLE handle, int32_t count, int32_t hint) {
    for (int32_t tries = 0; tries < count; tries++) {
        EFI_HANDLE *entry = &bus->handles[(hint + tries) % count];
        if (*entry == handle) {
            *entry = NULL;
            return true;
        }
    }
    return false;
}

/* A new device often gets the handle of one that has just gone. */
static bool was_replaced(const Interface *interface, bool arrived) {
    if (interface->device && (interface->device->link.gone || interface->device->link.open))
        return interface->device->link.gone;
    UsbIdentity identity;
    return arrived && usb_identify(interface->handle, &identity) &&
           memcmp(&identity, &interface->identity, sizeof identity) != 0;
}

static void scan(Sources *sources) {
    bool arrived = bus->arrived;
    bus->arrived = false;
    int32_t count = list_handles();
    for (int32_t index = 0; index < bus->interface_count;) {
        Interface *interface = &bus->interfaces[index];
        if (!was_replaced(interface, arrived) &&
            (count < 0 || cross_off(interface->handle, count, index))) {
            index++;
            continue;
        }
        if (interface->device) {
            interface->device->link.gone = true;
            retire(interface->device, sources);
            sources->unplugged = true;
        }
        memmove(interface, interface + 1, (--bus->interface_count - index) * sizeof *interface);
    }
    for (int32_t index = 0; index < count; index++) {
        Interface found = {.handle = bus->handles[index]};
        if (found.handle && usb_identify(found.handle, &found.identity)) {
            bus->interfaces[bus->interface_count++] = found;
            bus->unexamined = true;
        }
    }
}

static Verdict examine(Interface *interface, Sources *sources, const Step *step) {
    if (!usb_may_be_input(interface->identity))
        return IGNORED;
    if (bus->running_count == USB_MAX_DEVICES)
        return WAITS_FOR_ROOM;
    UsbDevice *device = bus->running[bus->running_count];
    if (!usb_device_start(device, interface->handle, interface->identity, bus->descriptor, sources,
                          step))
        return IGNORED;
    bus->running_count++;
    interface->device = device;
    return RUNNING;
}

/* Setting a device up takes some milliseconds of transfers, so each step does only a few. The
 * keyboards go first, to be ready by the first picture. */
static void examine_some(Sources *sources, const Step *step) {
    enum { KEYBOARDS_PER_STEP = 4 };
    int32_t keyboards = 0;
    Interface *other = NULL;
    for (int32_t index = 0; index < bus->interface_count; index++) {
        Interface *interface = &bus->interfaces[index];
        if (interface->verdict != UNEXAMINED)
            continue;
        if (!usb_may_be_input(interface->identity) ||
            (usb_claims_to_be_keyboard(interface->identity) && keyboards++ < KEYBOARDS_PER_STEP))
            interface->verdict = examine(interface, sources, step);
        else if (!other)
            other = interface;
    }
    bus->unexamined = other != NULL;
    if (other && !keyboards)
        other->verdict = examine(other, sources, step);
}

static bool is_host_controller(EFI_HANDLE handle) {
    enum { CLASS_OFFSET = 0x0a, CLASS_USB = 0x0c03 };
    EFI_PCI_IO_PROTOCOL *pci = uefi_protocol(handle, (EFI_GUID)EFI_PCI_IO_PROTOCOL_GUID);
    uint16_t class = 0;
    return pci && !EFI_ERROR(pci->Pci.Read(pci, EfiPciIoWidthUint16, CLASS_OFFSET, 1, &class)) &&
           class == CLASS_USB;
}

/* Starts the host controllers that Fast Boot left out, if there is no USB keyboard. Can be slow. */
static void wake(void) {
    for (int32_t index = 0; index < bus->interface_count; index++)
        if (usb_claims_to_be_keyboard(bus->interfaces[index].identity))
            return;
    int count = uefi_handles((EFI_GUID)EFI_PCI_IO_PROTOCOL_GUID, bus->handles, MAX_HANDLES);
    for (int index = 0; index < count; index++) {
        EFI_HANDLE handle = bus->handles[index];
        if (is_host_controller(handle) &&
            (bus->interface_count == 0 || !uefi_protocol(handle, USB_HOST_GUID)))
            uefi_connect(handle);
    }
    bus->arrived = true;
}

static void poll(Sources *sources, const Step *step) {
    if (!bus)
        return;
    if (step->number == WAKE_STEP && !step->leaving)
        wake();
    /* Nothing tells us when a device that we do not hold is unplugged. */
    bool due = bus->arrived || step->number % SCAN_PERIOD_STEPS == 0;
    for (int32_t index = 0; index < bus->running_count; index++)
        due |= bus->running[index]->link.gone;
    if (due)
        scan(sources);
    if (bus->unexamined && !step->leaving)
        examine_some(sources, step);
    sources->searching = bus->arrived || bus->unexamined;
    for (int32_t index = 0; index < bus->running_count; index++) {
        UsbDevice *device = bus->running[index];
        if (due || step->number % QUIET_PERIOD_STEPS == 0 || !usb_device_is_quiet(device, step)) {
            usb_keyboard_meet_kin(device, bus->running, bus->running_count, sources->searching);
            usb_device_poll(device, sources, step);
        }
        sources->busy |= usb_device_is_busy(device, step);
    }
}

static void stop(Sources *sources) {
    if (!bus)
        return;
    while (bus->running_count)
        usb_device_stop(bus->running[--bus->running_count], sources);
    if (bus->arrival)
        BS->CloseEvent(bus->arrival);
    BS->UninstallProtocolInterface(uefi_image, &(EFI_GUID)EFI_DRIVER_BINDING_PROTOCOL_GUID,
                                   &bus->binding);
    uefi_free(bus, sizeof *bus);
    bus = NULL;
}

const InputDriver usb_driver = {start, poll, stop};

static void add_hex(Text *text, const char *label, const uint8_t *bytes, size_t size) {
    text_add(text, "%s: ", label);
    for (size_t at = 0; at < size; at++)
        text_add(text, "%02x", bytes[at]);
    text_add(text, size ? "\n" : "none\n");
}

void usb_bus_report(Text *text) {
    static UsbLink link; /* For the interfaces that we do not run, and too large for the stack. */
    for (int32_t index = 0; bus && index < bus->interface_count; index++) {
        const Interface *interface = &bus->interfaces[index];
        UsbIdentity id = interface->identity;
        text_add(text, "\nUSB %04x:%04x\ninterface: %d %02x %02x %02x\n", id.model >> 16,
                 id.model & 0xffff, id.interface, id.class, id.subclass, id.protocol);
        if (!usb_may_be_input(id) || !usb_link_start(&link, interface->handle, id))
            continue;
        UsbDescription description = usb_read_description(&link, bus->descriptor);
        text_add(text, "packet: %d bytes\nhid version: %04x\n", link.packet_size,
                 description.hid_version);
        add_hex(text, "descriptor", description.bytes, description.size);
        const UsbDevice *device = interface->device;
        if (device)
            add_hex(text, "report", device->last_report.bytes, device->last_report.size);
    }
}
