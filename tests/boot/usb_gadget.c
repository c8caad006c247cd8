/* A USB device of one interface for QEMU's usb-redir, which has no gamepad of its own.
 *
 *     usb_gadget SOCKET VVVVPPPP CCSSPP [REPORT_DESCRIPTOR]
 *
 * All in hex: vendor and product; class, subclass and protocol; the descriptor of a HID device.
 * It waits on a Unix socket for QEMU, and is unplugged when its input ends.
 *
 * Lines in:   report HEX     sends a report
 *             stall          fails the IN endpoint's next transfer
 *             refuse HEX     stalls every control request with that number from now on
 * Lines out:  ready          QEMU can connect
 *             polled         the guest has begun to ask for reports
 *             control TYPE REQUEST VALUE
 *             out HEX        a packet for the OUT endpoint */
#include <err.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>
#include <usbredirparser.h>

enum { ENDPOINT_IN = 0x81, ENDPOINT_OUT = 0x01, PACKET_BYTES = 64, INTERVAL_MS = 1 };
enum { CLASS_HID = 3, MAX_BYTES = 8192 };
enum { GET_DESCRIPTOR = 6 };
enum { DEVICE = 1, CONFIGURATION = 2, HID = 0x21, REPORT = 0x22 };
#define WORD(value) (uint8_t)(value), (uint8_t)((value) >> 8)

static struct usbredirparser *parser;
static int qemu;
static uint16_t vendor, product;
static uint8_t interface[3], report_descriptor[MAX_BYTES];
static int report_descriptor_size, refused_request = -1;

static int from_hex(const char *text, uint8_t *bytes, int capacity) {
    int count = 0;
    for (; count < capacity && strspn(text, "0123456789abcdef") >= 2; text += 2)
        bytes[count++] = (uint8_t)strtoul((char[]){text[0], text[1], 0}, NULL, 16);
    return count;
}

static int append(uint8_t *to, int size, const uint8_t *descriptor) {
    memcpy(&to[size], descriptor, descriptor[0]);
    return size + descriptor[0];
}

/* Returns the size, or -1 for a descriptor that the device lacks. */
static int describe(int type, uint8_t *to) {
    const uint8_t device[18] = {18,           DEVICE,        WORD(0x0110), 0, 0, 0, PACKET_BYTES,
                                WORD(vendor), WORD(product), WORD(1),      0, 0, 0, 1};
    const uint8_t hid[] = {9, HID, WORD(0x0111), 0, 1, REPORT, WORD(report_descriptor_size)};
    if (type == DEVICE)
        return append(to, 0, device);
    if (type == HID)
        return append(to, 0, hid);
    if (type == REPORT) {
        memcpy(to, report_descriptor, report_descriptor_size);
        return report_descriptor_size;
    }
    if (type != CONFIGURATION)
        return -1;
    int size = append(to, 0, (uint8_t[]){9, CONFIGURATION, WORD(0), 1, 1, 0, 0x80, 50});
    size =
        append(to, size, (uint8_t[]){9, 4, 0, 0, 2, interface[0], interface[1], interface[2], 0});
    if (interface[0] == CLASS_HID)
        size = append(to, size, hid);
    size = append(to, size, (uint8_t[]){7, 5, ENDPOINT_IN, 3, WORD(PACKET_BYTES), INTERVAL_MS});
    size = append(to, size, (uint8_t[]){7, 5, ENDPOINT_OUT, 3, WORD(PACKET_BYTES), INTERVAL_MS});
    to[2] = (uint8_t)size;
    return size;
}

static void on_control(void *unused, uint64_t id, struct usb_redir_control_packet_header *header,
                       uint8_t *data, int data_size) {
    static uint8_t answer[MAX_BYTES];
    (void)unused, (void)data_size;
    printf("control %02x %02x %04x\n", header->requesttype, header->request, header->value);
    usbredirparser_free_packet_data(parser, data);
    int size = 0;
    if (header->requesttype & 0x80) { /* Anything but a descriptor reads as zeros. */
        memset(answer, 0, sizeof answer);
        size = header->request == GET_DESCRIPTOR ? describe(header->value >> 8, answer) : MAX_BYTES;
        size = size < header->length ? size : header->length;
    }
    header->status = usb_redir_success;
    if (size < 0 || header->request == refused_request) {
        header->status = usb_redir_stall;
        header->length = size = 0;
    } else if (header->requesttype & 0x80) {
        header->length = size;
    }
    usbredirparser_send_control_packet(parser, id, header, size ? answer : NULL, size);
}

static void on_packet_out(void *unused, uint64_t id,
                          struct usb_redir_interrupt_packet_header *header, uint8_t *data,
                          int size) {
    (void)unused;
    printf("out ");
    for (int at = 0; at < size; at++)
        printf("%02x", data[at]);
    printf("\n");
    usbredirparser_free_packet_data(parser, data);
    header->status = usb_redir_success;
    usbredirparser_send_interrupt_packet(parser, id, header, NULL, 0);
}

static void on_hello(void *unused, struct usb_redir_hello_header *hello) {
    (void)unused, (void)hello;
    usbredirparser_send_interface_info(parser,
                                       &(struct usb_redir_interface_info_header){
                                           1, {0}, {interface[0]}, {interface[1]}, {interface[2]}});
    struct usb_redir_ep_info_header endpoints = {0};
    for (int index = 0; index < 32; index++) { /* Sixteen OUT, then sixteen IN. */
        int number = index % 16;
        endpoints.type[index] = number == 0   ? usb_redir_type_control
                                : number == 1 ? usb_redir_type_interrupt
                                              : usb_redir_type_invalid;
        endpoints.interval[index] = INTERVAL_MS;
        endpoints.max_packet_size[index] = PACKET_BYTES;
    }
    usbredirparser_send_ep_info(parser, &endpoints);
    usbredirparser_send_device_connect(
        parser, &(struct usb_redir_device_connect_header){usb_redir_speed_full, 0, 0, 0, vendor,
                                                          product, 1});
}

static void on_get_configuration(void *unused, uint64_t id) {
    (void)unused;
    usbredirparser_send_configuration_status(
        parser, id, &(struct usb_redir_configuration_status_header){usb_redir_success, 1});
}

static void on_set_configuration(void *unused, uint64_t id,
                                 struct usb_redir_set_configuration_header *header) {
    (void)header;
    on_get_configuration(unused, id);
}

static void send_polling_status(uint64_t id, uint8_t status) {
    usbredirparser_send_interrupt_receiving_status(
        parser, id, &(struct usb_redir_interrupt_receiving_status_header){status, ENDPOINT_IN});
}

static void on_start_polling(void *unused, uint64_t id,
                             struct usb_redir_start_interrupt_receiving_header *header) {
    (void)unused, (void)header;
    send_polling_status(id, usb_redir_success);
    printf("polled\n");
}

static void on_stop_polling(void *unused, uint64_t id,
                            struct usb_redir_stop_interrupt_receiving_header *header) {
    (void)unused, (void)header;
    send_polling_status(id, usb_redir_success);
}

static void on_reset(void *unused) {
    (void)unused;
}

static void on_cancel(void *unused, uint64_t id) {
    (void)unused, (void)id; /* Every packet was answered at once. */
}

static void on_log(void *unused, int level, const char *message) {
    (void)unused;
    if (level <= usbredirparser_warning)
        warnx("%s", message);
}

static int read_qemu(void *unused, uint8_t *data, int count) {
    (void)unused;
    ssize_t got = recv(qemu, data, count, MSG_DONTWAIT);
    return got > 0 ? (int)got : got < 0 && errno == EAGAIN ? 0 : -1;
}

static int write_qemu(void *unused, uint8_t *data, int count) {
    (void)unused;
    return (int)send(qemu, data, count, MSG_NOSIGNAL);
}

static void obey(const char *line) {
    uint8_t bytes[PACKET_BYTES];
    const char *space = strchr(line, ' ');
    int size = space ? from_hex(space + 1, bytes, sizeof bytes) : 0;
    struct usb_redir_interrupt_packet_header header = {ENDPOINT_IN, usb_redir_success, size};
    if (strncmp(line, "report ", strlen("report ")) == 0) {
        usbredirparser_send_interrupt_packet(parser, 0, &header, bytes, size);
    } else if (strcmp(line, "stall\n") == 0) {
        header.status = usb_redir_stall;
        usbredirparser_send_interrupt_packet(parser, 0, &header, NULL, 0);
    } else if (strncmp(line, "refuse ", strlen("refuse ")) == 0 && size == 1) {
        refused_request = bytes[0];
    } else {
        errx(1, "unknown command: %s", line);
    }
}

static void wait_for_qemu(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, sizeof address) ||
        listen(listener, 1))
        err(1, "%s", path);
    printf("ready\n");
    qemu = accept(listener, NULL, NULL);
    if (qemu < 0)
        err(1, "%s", path);
}

static void start_parser(void) {
    parser = usbredirparser_create();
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
    usbredirparser_init(parser, "usb_gadget", abilities, USB_REDIR_CAPS_SIZE,
                        usbredirparser_fl_usb_host);
}

int main(int count, char **arguments) {
    uint8_t model[4];
    if (count < 4 || from_hex(arguments[2], model, 4) != 4 ||
        from_hex(arguments[3], interface, 3) != 3)
        errx(2, "usage: usb_gadget SOCKET VVVVPPPP CCSSPP [REPORT_DESCRIPTOR]");
    vendor = model[0] << 8 | model[1];
    product = model[2] << 8 | model[3];
    if (count > 4)
        report_descriptor_size = from_hex(arguments[4], report_descriptor, MAX_BYTES);
    setvbuf(stdin, NULL, _IONBF, 0); /* So that poll sees every line that waits. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    wait_for_qemu(arguments[1]);
    start_parser();
    for (;;) {
        struct pollfd ends[] = {{qemu, POLLIN}, {STDIN_FILENO, POLLIN}};
        char line[256];
        if (usbredirparser_do_write(parser) || poll(ends, 2, -1) < 0 ||
            (ends[0].revents && usbredirparser_do_read(parser)))
            return 0;
        if (ends[1].revents) {
            if (!fgets(line, sizeof line, stdin))
                return 0;
            obey(line);
        }
    }
}
