/* The same reports go to the decoder of every device that needs no descriptor. */
#include <assert.h>

#include "decode/ps2_packets.h"
#include "tests/support/hostile_reports.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const UsbIdentity DEVICES[] = {{1, 0, 3, 1, 1},
                                          {1, 0, 3, 1, 2},
                                          {1, 0, 0xff, 0x5d, 0x01},
                                          {1, 0, 0xff, 0x5d, 0x81},
                                          {0x24c6541a, 0, 0xff, 0x47, 0xd0},
                                          {0x045e02ea, 0, 0xff, 0x47, 0xd0},
                                          {0x054c0268, 0, 3},
                                          {0x054c0ba0, 0, 3},
                                          {0x054c0ce6, 0, 3},
                                          {0x057e2009, 0, 3},
                                          {0x28de1205, 0, 3},
                                          {0x0b051b4c, 5, 3}};
    static Decoding usb;
    uint32_t families = 0;
    for (int index = 0; index < COUNT_OF(DEVICES); index++) {
        decoding_start(&usb, DEVICES[index], NULL, 0, NULL);
        families |= 1U << usb.decoder.family.family;
        decode_hostile_reports(&usb, data, size);
    }
    assert(families == (1U << FAMILY_COUNT) - 1);
    Ps2Packets packets = {0};
    for (size_t at = 0; at < size; at++)
        ps2_packets_add(&packets, data[at], at * 1000, &usb.parts[PART_POINTER]);
    return 0;
}
