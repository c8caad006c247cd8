#include "tests/support/hostile_reports.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "decode/gamepads.h"

static void check_ranges(UsbDecoder *decoder, DeviceState *controls) {
    assert(int_abs(controls->stick.x) <= FIXED_ONE && int_abs(controls->stick.y) <= FIXED_ONE);
    Pointer motion = controls->motion;
    assert(motion.on_panel.x >= 0 && motion.on_panel.x <= FIXED_ONE);
    assert(motion.on_panel.y >= 0 && motion.on_panel.y <= FIXED_ONE);
    assert(int_abs(motion.dx) <= INT16_MAX && int_abs(motion.dy) <= INT16_MAX);
    if (usb_decoder_kind(decoder) == DEVICE_POINTER)
        assert(controls->down.bits[0] <= (POINTER_PRIMARY | POINTER_SECONDARY));
    uint8_t packet[GAMEPAD_MAX_PACKET];
    for (int count = 0; gamepad_next_packet(decoder, 0, packet); count++)
        assert(count < 8);
}

void decode_hostile_reports(UsbDecoder *decoder, const uint8_t *data, size_t size) {
    DeviceState controls = {0};
    for (size_t at = 0; at < size;) {
        uint8_t header = data[at++];
        size_t length = header % (HID_MAX_REPORT_BYTES + 1);
        length = length < size - at ? length : size - at;
        uint8_t *report = malloc(length); /* Of the exact size, for ASan. */
        memcpy(report, &data[at], length);
        at += length;
        DeviceState before = controls;
        if (!usb_decode(decoder, report, length, &controls))
            assert(memcmp(&before.down, &controls.down, sizeof before.down) == 0);
        free(report);
        if (header == UINT8_MAX)
            usb_decoder_rest(decoder, &controls);
        check_ranges(decoder, &controls);
    }
}
