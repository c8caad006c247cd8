#include "launcher/usb_device.h"

#include <err.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <usbredirparser.h>

enum { ENDPOINT_IN = 0x81, ENDPOINT_OUT = 0x01, INTERVAL_MS = 1 };
enum { CLASS_HID = 3, GET_DESCRIPTOR = 6 };
enum { DEVICE = 1, CONFIGURATION = 2, HID = 0x21, REPORT = 0x22 };
#define WORD(value) (uint8_t)(value), (uint8_t)((value) >> 8)

static int append(uint8_t *to, int size, const uint8_t *descriptor) {
    memcpy(&to[size], descriptor, descriptor[0]);
    return size + descriptor[0];
}

/* Returns the size, or -1 for a descriptor that the device lacks. */
static int describe(const UsbDevice *device, int type, uint8_t *to) {
    const uint8_t *interface = device->interface;
    const uint8_t head[18] = {18,
                              DEVICE,
                              WORD(0x0110),
                              0,
                              0,
                              0,
                              USB_PACKET_BYTES,
                              WORD(device->vendor),
                              WORD(device->product),
                              WORD(1),
                              0,
                              0,
                              0,
                              1};
    const uint8_t hid[] = {
        9, HID, WORD(0x0111), 0, 1, REPORT, WORD(device->report_descriptor_size)};
    if (type == DEVICE)
        return append(to, 0, head);
    if (type == HID)
        return append(to, 0, hid);
    if (type == REPORT && device->report_descriptor) {
        memcpy(to, device->report_descriptor, device->report_descriptor_size);
        return device->report_descriptor_size;
    }
    if (type != CONFIGURATION)
        return -1;
    int size = append(to, 0, (uint8_t[]){9, CONFIGURATION, WORD(0), 1, 1, 0, 0x80, 50});
    size =
        append(to, size, (uint8_t[]){9, 4, 0, 0, 2, interface[0], interface[1], interface[2], 0});
    if (interface[0] == CLASS_HID)
        size = append(to, size, hid);
    size = append(to, size, (uint8_t[]){7, 5, ENDPOINT_IN, 3, WORD(USB_PACKET_BYTES), INTERVAL_MS});
    size =
        append(to, size, (uint8_t[]){7, 5, ENDPOINT_OUT, 3, WORD(USB_PACKET_BYTES), INTERVAL_MS});
    to[2] = (uint8_t)size;
    return size;
}

static void on_control(void *context, uint64_t id, struct usb_redir_control_packet_header *header,
                       uint8_t *data, int data_size) {
    static uint8_t answer[USB_MAX_DESCRIPTOR_BYTES];
    (void)data_size;
    UsbDevice *device = context;
    bool taken = !device->takes_request ||
                 device->takes_request(header->requesttype, header->request, header->value);
    usbredirparser_free_packet_data(device->parser, data);
    int size = 0;
    if (header->requesttype & 0x80) { /* Anything but a descriptor reads as zeros. */
        memset(answer, 0, sizeof answer);
        size = header->request == GET_DESCRIPTOR ? describe(device, header->value >> 8, answer)
                                                 : USB_MAX_DESCRIPTOR_BYTES;
        size = size < header->length ? size : header->length;
    }
    header->status = usb_redir_success;
    if (size < 0 || !taken) {
        header->status = usb_redir_stall;
        header->length = size = 0;
    } else if (header->requesttype & 0x80) {
        header->length = size;
    }
    usbredirparser_send_control_packet(device->parser, id, header, size ? answer : NULL, size);
}

static void on_packet_out(void *context, uint64_t id,
                          struct usb_redir_interrupt_packet_header *header, uint8_t *data,
                          int size) {
    UsbDevice *device = context;
    if (device->on_packet)
        device->on_packet(data, size);
    usbredirparser_free_packet_data(device->parser, data);
    header->status = usb_redir_success;
    usbredirparser_send_interrupt_packet(device->parser, id, header, NULL, 0);
}

static void announce(const UsbDevice *device) {
    const uint8_t *interface = device->interface;
    usbredirparser_send_interface_info(device->parser,
                                       &(struct usb_redir_interface_info_header){
                                           1, {0}, {interface[0]}, {interface[1]}, {interface[2]}});
    struct usb_redir_ep_info_header endpoints = {0};
    for (int index = 0; index < 32; index++) { /* Sixteen OUT, then sixteen IN. */
        int number = index % 16;
        endpoints.type[index] = number == 0   ? usb_redir_type_control
                                : number == 1 ? usb_redir_type_interrupt
                                              : usb_redir_type_invalid;
        endpoints.interval[index] = INTERVAL_MS;
        endpoints.max_packet_size[index] = USB_PACKET_BYTES;
    }
    usbredirparser_send_ep_info(device->parser, &endpoints);
    usbredirparser_send_device_connect(
        device->parser, &(struct usb_redir_device_connect_header){
                            usb_redir_speed_full, 0, 0, 0, device->vendor, device->product, 1});
}

static void on_hello(void *context, struct usb_redir_hello_header *hello) {
    (void)hello;
    UsbDevice *device = context;
    device->greeted = true;
    if (device->plugged)
        announce(device);
}

static void on_get_configuration(void *context, uint64_t id) {
    UsbDevice *device = context;
    usbredirparser_send_configuration_status(
        device->parser, id, &(struct usb_redir_configuration_status_header){usb_redir_success, 1});
}

static void on_set_configuration(void *context, uint64_t id,
                                 struct usb_redir_set_configuration_header *header) {
    (void)header;
    on_get_configuration(context, id);
}

static void set_polled(UsbDevice *device, uint64_t id, bool polled) {
    device->polled = polled;
    device->polls_begun += polled;
    usbredirparser_send_interrupt_receiving_status(
        device->parser, id,
        &(struct usb_redir_interrupt_receiving_status_header){usb_redir_success, ENDPOINT_IN});
}

static void on_start_polling(void *context, uint64_t id,
                             struct usb_redir_start_interrupt_receiving_header *header) {
    (void)header;
    set_polled(context, id, true);
}

static void on_stop_polling(void *context, uint64_t id,
                            struct usb_redir_stop_interrupt_receiving_header *header) {
    (void)header;
    set_polled(context, id, false);
}

static void on_reset(void *context) {
    (void)context;
}

static void on_cancel(void *context, uint64_t id) {
    (void)context, (void)id; /* Every packet was answered at once. */
}

static void on_log(void *context, int level, const char *message) {
    (void)context;
    if (level <= usbredirparser_warning)
        warnx("%s", message);
}

static int read_qemu(void *context, uint8_t *data, int count) {
    ssize_t got = recv(((UsbDevice *)context)->socket, data, count, MSG_DONTWAIT);
    return got > 0 ? (int)got : got < 0 && errno == EAGAIN ? 0 : -1;
}

static int write_qemu(void *context, uint8_t *data, int count) {
    return (int)send(((UsbDevice *)context)->socket, data, count, MSG_NOSIGNAL);
}

void usb_device_start(UsbDevice *device, int socket) {
    struct usbredirparser *parser = device->parser = usbredirparser_create();
    if (!parser)
        errx(EXIT_FAILURE, "out of memory");
    device->socket = socket;
    parser->priv = device;
    parser->log_func = on_log;
    parser->read_func = read_qemu;
    parser->write_func = write_qemu;
    parser->hello_func = on_hello;
    parser->reset_func = on_reset;
    parser->set_configuration_func = on_set_configuration;
    parser->get_configuration_func = on_get_configuration;
    parser->start_interrupt_receiving_func = on_start_polling;
    parser->stop_interrupt_receiving_func = on_stop_polling;
    parser->cancel_data_packet_func = on_cancel;
    parser->control_packet_func = on_control;
    parser->interrupt_packet_func = on_packet_out;
    /* QEMU's xHCI takes only a peer that has the last three. */
    uint32_t abilities[USB_REDIR_CAPS_SIZE] = {0};
    usbredirparser_caps_set_cap(abilities, usb_redir_cap_connect_device_version);
    usbredirparser_caps_set_cap(abilities, usb_redir_cap_ep_info_max_packet_size);
    usbredirparser_caps_set_cap(abilities, usb_redir_cap_64bits_ids);
    usbredirparser_caps_set_cap(abilities, usb_redir_cap_32bits_bulk_length);
    usbredirparser_init(device->parser, "firmcade", abilities, USB_REDIR_CAPS_SIZE,
                        usbredirparser_fl_usb_host);
}

void usb_device_plug(UsbDevice *device, bool plugged) {
    device->plugged = plugged;
    device->polled = false;
    if (device->greeted && plugged)
        announce(device);
    else if (device->greeted)
        usbredirparser_send_device_disconnect(device->parser);
}

void usb_device_report(UsbDevice *device, const uint8_t *bytes, int size) {
    struct usb_redir_interrupt_packet_header header = {
        ENDPOINT_IN, bytes ? usb_redir_success : usb_redir_stall, size};
    usbredirparser_send_interrupt_packet(device->parser, 0, &header, (uint8_t *)bytes, size);
}

bool usb_device_serve(UsbDevice *device) {
    return !usbredirparser_do_read(device->parser) && !usbredirparser_do_write(device->parser);
}
