/* The input is a report descriptor. If that is accepted, the same bytes serve as its reports. */
#include <assert.h>

#include "tests/support/hostile_reports.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Decoding usb;
    assert(hid_size_in_configuration(data, size, 0) <= UINT16_MAX);
    UsbIdentity identity = {0, 0, 3, 1, size % 3}; /* No boot layout, a keyboard's or a mouse's. */
    if (!decoding_start(&usb, identity, data, size, NULL))
        return 0;
    decode_hostile_reports(&usb, data, size);
    usb.decoder.boot_protocol &= usb.decoder.layout.report_bytes == 0;
    decode_hostile_reports(&usb, data, size);
    decode_extreme_reports(&usb);
    return 0;
}
