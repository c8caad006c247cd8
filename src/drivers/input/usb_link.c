#include "drivers/input/usb_link.h"

#include <stdatomic.h>

#include "drivers/input/driver.h"
#include "engine/base/memory.h"
#include "uefi/path_nodes.h"

enum {
    CONTROL_TIMEOUT_MS = 100,
    SEND_TIMEOUT_MS = 20,
    LONGEST_INTERVAL_MS = 4, /* A host may ask more often than the device suggests. */
    MAX_ENDPOINTS = 30,
    MAX_TRANSFER_BYTES = 1024,
};
enum { ENDPOINT_IN = 0x80, ENDPOINT_TYPE = 0x03, ENDPOINT_INTERRUPT = 0x03, PACKET_SIZE = 0x7ff };

/* The protocol, valid until let_go. It is NULL if the device has gone. */
typedef struct Hold {
    UsbIo *io;
    EFI_TPL level;
} Hold;

static Hold hold_handle(EFI_HANDLE handle) {
    EFI_TPL level = BS->RaiseTPL(TPL_CALLBACK);
    return (Hold){uefi_protocol(handle, USB_IO_GUID), level};
}

static Hold hold_link(const UsbLink *link) {
    EFI_TPL level = BS->RaiseTPL(TPL_CALLBACK);
    void *io = NULL;
    /* Another device may have been given the same handle since. */
    EFI_STATUS status =
        link->gone ? EFI_UNSUPPORTED : BS->HandleProtocol(link->handle, &USB_IO_GUID, &io);
    /* Only these two mean that it has gone. After another error, a transfer must still be ended. */
    bool is_ours = link->open && status != EFI_UNSUPPORTED && status != EFI_INVALID_PARAMETER;
    return (Hold){!EFI_ERROR(status) ? io : is_ours ? link->opened_io : NULL, level};
}

static bool let_go(Hold hold, bool result) {
    BS->RestoreTPL(hold.level);
    return result;
}

bool usb_identify(EFI_HANDLE handle, UsbIdentity *identity) {
    UsbDeviceDescriptor device = {0};
    UsbInterfaceDescriptor interface = {0};
    Hold hold = hold_handle(handle);
    bool known = hold.io && !EFI_ERROR(hold.io->GetDeviceDescriptor(hold.io, &device)) &&
                 !EFI_ERROR(hold.io->GetInterfaceDescriptor(hold.io, &interface));
    *identity = (UsbIdentity){(uint32_t)device.vendor << 16 | device.product, interface.number,
                              interface.class, interface.subclass, interface.protocol};
    return let_go(hold, known);
}

bool usb_link_is_there(const UsbLink *link) {
    Hold hold = hold_link(link);
    return let_go(hold, hold.io);
}

/* The path's last byte is the interface's number, in which a device's interfaces differ. */
static uint32_t socket_of(EFI_HANDLE handle) {
    PathNodes path =
        path_nodes(uefi_protocol(handle, (EFI_GUID)EFI_DEVICE_PATH_PROTOCOL_GUID), PATH_MAX_BYTES);
    uint32_t socket = 1;
    for (size_t at = 0; at + 1 < path.size; at++)
        socket = socket * 257 + path.bytes[at];
    return socket;
}

bool usb_link_start(UsbLink *link, EFI_HANDLE handle, UsbIdentity identity) {
    memset(link, 0, sizeof *link);
    link->handle = handle;
    link->identity = identity;
    Hold hold = hold_link(link);
    link->socket = hold.io ? socket_of(handle) : 0;
    for (uint8_t index = 0; hold.io && index < MAX_ENDPOINTS; index++) {
        UsbEndpointDescriptor endpoint = {0};
        if (EFI_ERROR(hold.io->GetEndpointDescriptor(hold.io, index, &endpoint)))
            break;
        if ((endpoint.attributes & ENDPOINT_TYPE) != ENDPOINT_INTERRUPT)
            continue;
        if (!(endpoint.address & ENDPOINT_IN) && !link->out_endpoint) {
            link->out_endpoint = endpoint.address;
        } else if (endpoint.address & ENDPOINT_IN && !link->in_endpoint) {
            link->in_endpoint = endpoint.address;
            link->packet_size = endpoint.packet_size & PACKET_SIZE;
            link->interval_ms = (uint8_t)int_clamp(endpoint.interval, 1, LONGEST_INTERVAL_MS);
        }
    }
    return let_go(hold, link->packet_size > 0 && link->packet_size <= MAX_TRANSFER_BYTES);
}

static EFI_STATUS open_as(UsbLink *link, UINT32 attributes) {
    return BS->OpenProtocol(link->handle, &USB_IO_GUID, &link->opened_io, uefi_image, link->handle,
                            attributes);
}

/* Opening by force disconnects a driver, and closing connects one. Some firmware locks up if that
 * happens above TPL_APPLICATION, so these two run with the device free to go. */
bool usb_link_open(UsbLink *link, bool by_force) {
    link->opened_io = NULL;
    link->open = true; /* Already, for an unplug that comes before the call has returned. */
    EFI_STATUS status = open_as(link, EFI_OPEN_PROTOCOL_BY_DRIVER);
    bool forces = status == EFI_ACCESS_DENIED && by_force;
    link->taken_from_firmware |= forces;
    if (forces)
        status = open_as(link, EFI_OPEN_PROTOCOL_BY_DRIVER | EFI_OPEN_PROTOCOL_EXCLUSIVE);
    if (EFI_ERROR(status)) {
        link->open = false;
        usb_link_close(link); /* The firmware's driver may have been stopped all the same. */
        if (status == EFI_ACCESS_DENIED)
            link->taken_from_firmware = false;
    }
    return link->open;
}

static void cancel(UsbLink *link, UsbIo *io) {
    if (io && link->listening)
        io->AsyncInterruptTransfer(io, link->in_endpoint, FALSE, 0, 0, NULL, NULL);
    link->listening = false;
    link->error = 0;
}

static void release(UsbLink *link) {
    Hold hold = hold_link(link);
    cancel(link, hold.io);
    if (hold.io && link->open)
        BS->CloseProtocol(link->handle, &USB_IO_GUID, uefi_image, link->handle);
    link->open = false;
    let_go(hold, true);
}

void usb_link_close(UsbLink *link) {
    release(link);
    link->read = link->written;
    if (link->taken_from_firmware && (link->gone || firmware_takes_back(link->handle)))
        link->taken_from_firmware = false;
}

void usb_link_unplug(UsbLink *link) {
    release(link);
    link->gone = true;
}

bool usb_link_control(UsbLink *link, UsbRequest request, void *data) {
    UINT32 result = 0;
    UsbDirection direction = request.length ? USB_DATA_IN : USB_NO_DATA;
    Hold hold = hold_link(link);
    return let_go(hold, hold.io && !EFI_ERROR(hold.io->ControlTransfer(hold.io, &request, direction,
                                                                       CONTROL_TIMEOUT_MS, data,
                                                                       request.length, &result)));
}

bool usb_link_send(UsbLink *link, uint8_t *packet, size_t size) {
    UINT32 result = 0;
    UINTN length = size;
    Hold hold = hold_link(link);
    return let_go(
        hold, hold.io && link->out_endpoint &&
                  !EFI_ERROR(hold.io->SyncInterruptTransfer(hold.io, link->out_endpoint, packet,
                                                            &length, SEND_TIMEOUT_MS, &result)));
}

/* Interrupts the main loop anywhere, and the data is freed on return. */
static EFI_STATUS EFIAPI on_report(void *data, UINTN length, void *context, UINT32 result) {
    UsbLink *link = context;
    if (result) {
        link->error |= result;
        return EFI_DEVICE_ERROR;
    }
    if (!data || !length)
        return EFI_SUCCESS;
    /* A full ring gives up its newest report, so that the last state always gets through. */
    if (link->written - link->read < USB_RING_REPORTS)
        link->written++;
    UsbReport *report = &link->ring[(link->written - 1) % USB_RING_REPORTS];
    report->size = (uint8_t)(length < sizeof report->bytes ? length : sizeof report->bytes);
    memcpy(report->bytes, data, report->size);
    return EFI_SUCCESS;
}

bool usb_link_listen(UsbLink *link, int32_t report_bytes) {
    UINTN length = (UINTN)int_clamp(report_bytes, link->packet_size, MAX_TRANSFER_BYTES);
    Hold hold = hold_link(link);
    link->listening =
        hold.io &&
        !EFI_ERROR(hold.io->AsyncInterruptTransfer(hold.io, link->in_endpoint, TRUE,
                                                   link->interval_ms, length, on_report, link));
    return let_go(hold, link->listening);
}

void usb_link_recover(UsbLink *link) {
    enum { TO_ENDPOINT = 0x02, CLEAR_FEATURE = 0x01 };
    bool halted = link->error & USB_RESULT_STALL;
    Hold hold = hold_link(link);
    cancel(link, hold.io);
    let_go(hold, true);
    if (halted) /* If this fails, so does the next transfer. */
        usb_link_control(link, (UsbRequest){TO_ENDPOINT, CLEAR_FEATURE, 0, link->in_endpoint},
                         NULL);
}

bool usb_link_read(UsbLink *link, UsbReport *report) {
    if (link->read == link->written)
        return false;
    atomic_signal_fence(memory_order_seq_cst);
    *report = link->ring[link->read % USB_RING_REPORTS];
    atomic_signal_fence(memory_order_seq_cst);
    link->read++;
    return true;
}
