/* Any USB device of one interface, worked from a script.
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
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "launcher/usb_device.h"

static int refused_request = -1;

static int from_hex(const char *text, uint8_t *bytes, int capacity) {
    int count = 0;
    for (; count < capacity && strspn(text, "0123456789abcdef") >= 2; text += 2)
        bytes[count++] = (uint8_t)strtoul((char[]){text[0], text[1], 0}, NULL, 16);
    return count;
}

static bool takes_request(uint8_t type, uint8_t request, uint16_t value) {
    printf("control %02x %02x %04x\n", type, request, value);
    return request != refused_request;
}

static void print_packet(const uint8_t *bytes, int size) {
    printf("out ");
    for (int at = 0; at < size; at++)
        printf("%02x", bytes[at]);
    printf("\n");
}

static void obey(UsbDevice *device, const char *line) {
    uint8_t bytes[USB_PACKET_BYTES];
    const char *space = strchr(line, ' ');
    int size = space ? from_hex(space + 1, bytes, sizeof bytes) : 0;
    if (strncmp(line, "report ", strlen("report ")) == 0)
        usb_device_report(device, bytes, size);
    else if (strcmp(line, "stall\n") == 0)
        usb_device_report(device, NULL, 0);
    else if (strncmp(line, "refuse ", strlen("refuse ")) == 0 && size == 1)
        refused_request = bytes[0];
    else
        errx(1, "unknown command: %s", line);
}

static int wait_for_qemu(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, sizeof address) ||
        listen(listener, 1))
        err(1, "%s", path);
    printf("ready\n");
    int qemu = accept(listener, NULL, NULL);
    if (qemu < 0)
        err(1, "%s", path);
    return qemu;
}

int main(int count, char **arguments) {
    static uint8_t descriptor[USB_MAX_DESCRIPTOR_BYTES];
    static UsbDevice device = {
        .report_descriptor = descriptor, .takes_request = takes_request, .on_packet = print_packet};
    uint8_t model[4];
    if (count < 4 || from_hex(arguments[2], model, 4) != 4 ||
        from_hex(arguments[3], device.interface, 3) != 3)
        errx(2, "usage: usb_gadget SOCKET VVVVPPPP CCSSPP [REPORT_DESCRIPTOR]");
    device.vendor = model[0] << 8 | model[1];
    device.product = model[2] << 8 | model[3];
    if (count > 4)
        device.report_descriptor_size = from_hex(arguments[4], descriptor, sizeof descriptor);
    setvbuf(stdin, NULL, _IONBF, 0); /* So that poll sees every line that waits. */
    setvbuf(stdout, NULL, _IOLBF, 0);
    usb_device_start(&device, wait_for_qemu(arguments[1]));
    usb_device_plug(&device, true);
    for (uint32_t polls_told = 0; usb_device_serve(&device);) {
        for (; polls_told < device.polls_begun; polls_told++)
            printf("polled\n");
        struct pollfd ends[] = {{device.socket, POLLIN}, {STDIN_FILENO, POLLIN}};
        char line[256];
        if (poll(ends, 2, -1) < 0 || (ends[1].revents && !fgets(line, sizeof line, stdin)))
            break;
        if (ends[1].revents)
            obey(&device, line);
    }
    return 0;
}
