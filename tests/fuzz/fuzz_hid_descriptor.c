/* The input is a report descriptor. If that is accepted, the same bytes serve as its reports. */
#include <assert.h>
#include <string.h>

#include "tests/support/hostile_reports.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_field(const HidField *field) {
    assert(field->size <= 32 && field->offset + field->size <= 8 * HID_MAX_REPORT_BYTES);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    UsbDecoder decoder = {.format = USB_DESCRIBED};
    const HidLayout *layout = &decoder.layout;
    assert(hid_size_in_configuration(data, size, 0) <= UINT16_MAX);
    if (!hid_parse(data, size, &decoder.layout))
        return 0;
    assert(layout->kind != DEVICE_KEYBOARD && layout->report_bytes > 0);
    check_field(&layout->x);
    check_field(&layout->y);
    check_field(&layout->wheel);
    check_field(&layout->hat);
    for (int index = 0; index < HID_SWITCH_COUNT; index++)
        check_field(&layout->switches[index]);
    decode_hostile_reports(&decoder, data, size);

    static const uint8_t extremes[] = {0x00, 0x7f, 0x80, 0xff};
    for (int index = 0; index < COUNT_OF(extremes); index++) {
        uint8_t full[1 + HID_MAX_REPORT_BYTES] = {HID_MAX_REPORT_BYTES};
        memset(&full[1], extremes[index], HID_MAX_REPORT_BYTES);
        if (layout->numbered)
            full[1] = layout->x.report_id;
        decode_hostile_reports(&decoder, full, sizeof full);
    }
    return 0;
}
