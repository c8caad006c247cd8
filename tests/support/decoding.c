#include "tests/support/decoding.h"

#include <string.h>

bool decoding_start(Decoding *decoding, UsbIdentity identity, const uint8_t *descriptor,
                    size_t size, const char *mappings) {
    memset(decoding->parts, 0, sizeof decoding->parts);
    return usb_decoder_start(
        &decoding->decoder, identity, (UsbDescription){descriptor, size, 0x0111},
        (MappingText){(const uint8_t *)mappings, mappings ? strlen(mappings) : 0});
}

uint32_t decoding_add(Decoding *decoding, const uint8_t *report, size_t size) {
    DeviceState *parts[USB_MAX_PARTS];
    for (int part = 0; part < USB_MAX_PARTS; part++)
        parts[part] = &decoding->parts[part];
    return usb_decode(&decoding->decoder, report, size, parts);
}
