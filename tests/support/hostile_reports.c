#include "tests/support/hostile_reports.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void check_ranges(Decoding *usb) {
    for (int part = PART_PAD; part < USB_MAX_PARTS; part++)
        for (int side = 0; side < 2; side++) {
            const DeviceState *pad = &usb->parts[part];
            assert(int_abs(pad->sticks[side].x) <= FIXED_ONE &&
                   int_abs(pad->sticks[side].y) <= FIXED_ONE);
            assert(pad->triggers[side] >= 0 && pad->triggers[side] <= FIXED_ONE);
        }
    Pointer motion = usb->parts[PART_POINTER].motion;
    assert(motion.on_panel.x >= 0 && motion.on_panel.x <= FIXED_ONE);
    assert(motion.on_panel.y >= 0 && motion.on_panel.y <= FIXED_ONE);
    assert(int_abs(motion.dx) <= INT16_MAX && int_abs(motion.dy) <= INT16_MAX);
    assert(usb->parts[PART_POINTER].down.bits[0] <=
           (POINTER_PRIMARY | POINTER_SECONDARY | POINTER_MIDDLE));
    uint8_t packet[PAD_MAX_PACKET];
    for (int count = 0; family_pad_next_packet(&usb->decoder.family, 0, 0, packet); count++)
        assert(count < 8);
}

void decode_hostile_reports(Decoding *usb, const uint8_t *data, size_t size) {
    for (size_t at = 0; at < size;) {
        uint8_t header = data[at++];
        size_t length = header % (HID_MAX_REPORT_BYTES + 1);
        length = length < size - at ? length : size - at;
        uint8_t *report = malloc(length); /* Of the exact size, for ASan. */
        memcpy(report, &data[at], length);
        at += length;
        DeviceState before[USB_MAX_PARTS];
        memcpy(before, usb->parts, sizeof before);
        uint32_t parts = decoding_add(usb, report, length);
        free(report);
        for (int part = 0; part < USB_MAX_PARTS; part++) {
            assert(parts >> part & 1 ||
                   memcmp(&before[part].down, &usb->parts[part].down, sizeof(KeySet)) == 0);
            if (header == UINT8_MAX)
                usb_decoder_rest(&usb->decoder, part, &usb->parts[part]);
        }
        check_ranges(usb);
    }
}

static void decode_extremes_with_id(Decoding *usb, uint8_t id) {
    static const uint8_t EXTREMES[] = {0x00, 0x7f, 0x80, 0xff};
    for (int index = 0; index < COUNT_OF(EXTREMES); index++) {
        uint8_t full[1 + HID_MAX_REPORT_BYTES] = {HID_MAX_REPORT_BYTES};
        memset(&full[1], EXTREMES[index], HID_MAX_REPORT_BYTES);
        full[1] = id ? id : full[1];
        decode_hostile_reports(usb, full, sizeof full);
    }
}

void decode_extreme_reports(Decoding *usb) {
    const HidLayout *layout = &usb->decoder.layout;
    for (int index = 0; index < layout->pad_count; index++) {
        decode_extremes_with_id(usb, layout->pads[index].switches[0].report_id);
        decode_extremes_with_id(usb, layout->pads[index].axes[HID_X].report_id);
    }
    for (int index = 0; index < layout->pointer_count; index++)
        decode_extremes_with_id(usb, layout->pointers[index].x.report_id);
    for (int index = 0; index < layout->key_run_count; index++)
        decode_extremes_with_id(usb, layout->key_runs[index].field.report_id);
}
