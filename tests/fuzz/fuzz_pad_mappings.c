/* The input is a gamecontrollerdb.txt. Its digest also chooses the buttons and axes of the pad that
 * it is applied to, since changing a descriptor's bytes seldom gives a pad with gaps. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/hid_items.h"
#include "tests/support/hostile_reports.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static size_t append(uint8_t *to, size_t at, const uint8_t *bytes, size_t size) {
    memcpy(&to[at], bytes, size);
    return at + size;
}

/* Names a usage for each bit that is set. */
static size_t append_usages(uint8_t *to, size_t at, uint32_t bits, uint8_t first,
                            uint8_t field_size) {
    for (uint8_t bit = 0; bit < 32; bit++)
        if (bits >> bit & 1)
            at = append(to, at, BYTES(USAGE(first + bit), FIELDS(1, field_size, ABSOLUTE)));
    return at;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Decoding usb;
    uint8_t *bytes = memcpy(malloc(size + !size), data, size);
    MappingText text = pad_mappings_prepare(bytes, size);
    MappingCount count = pad_mappings_count(text);
    assert((size_t)(count.read + count.skipped) <= size);

    uint32_t digest = 0;
    for (size_t at = 0; at < size; at++)
        digest = (digest ^ data[at]) * 16777619;
    uint8_t descriptor[512];
    size_t length = append(descriptor, 0, BYTES(APPLICATION(DESKTOP, PAD), STICK));
    length = append_usages(descriptor, length, digest >> 8 & 0x63ff, X, 8);
    length = append(descriptor, length, BYTES(PAGE(BUTTON_PAGE), RANGE(0, 1)));
    length = append_usages(descriptor, length, digest >> digest % 29 | 1, 1, 1);
    length = append(descriptor, length, BYTES(END));
    bool started = usb_decoder_start(&usb.decoder, (UsbIdentity){0x12090001, 0, 3},
                                     (UsbDescription){descriptor, length}, text);
    assert(started);
    uint32_t controls = 0;
    for (int index = 0; index < GAMEPAD_CONTROL_COUNT; index++)
        controls |= 1U << usb.decoder.pads[0].wiring.controls[index];
    assert(controls == UINT32_MAX);
    decode_extreme_reports(&usb);
    free(bytes);
    return 0;
}
