/* The same bytes go to the PS/2 decoder in both sets, and to the console as strokes. Whatever they
 * were, no key stays held once the keyboard has been reset or has fallen silent. */
#include <assert.h>

#include "decode/scan_codes.h"
#include "decode/strokes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { STEP_US = 1000000 / TICKS_PER_SECOND, STROKE_BYTES = 4 };

static void feed_scan_codes(bool set_2, const uint8_t *data, size_t size) {
    ScanCodes codes;
    DeviceState controls = {0};
    scan_codes_start(&codes, set_2, 0);
    for (size_t at = 0; at < size; at++) {
        scan_codes_add(&codes, data[at], at * STEP_US, &controls);
        scan_codes_end_step(&codes, at * STEP_US, &controls);
        assert(!keys_have(&controls.down, KEY_NONE));
    }
    scan_codes_lost(&codes, &controls);
    scan_codes_end_step(&codes, (size + TICKS_PER_SECOND) * STEP_US, &controls);
    assert(!keys_any(&controls.down));
}

static Keys end_step(Strokes *strokes, uint32_t shift_state, uint64_t *now_us) {
    Keys keys;
    strokes_idle(strokes, shift_state);
    strokes_take(strokes, *now_us, &keys);
    *now_us += STEP_US;
    KeySet pressed_only = keys_without(keys.pressed, keys.held);
    assert(!keys_any(&pressed_only) && !keys_have(&keys.held, KEY_NONE));
    return keys;
}

static void feed_strokes(const uint8_t *data, size_t size) {
    Strokes strokes = {0};
    uint64_t now_us = 0;
    for (; size >= STROKE_BYTES; data += STROKE_BYTES, size -= STROKE_BYTES) {
        uint8_t flags = data[3];
        uint32_t shift_state = (uint32_t)(flags & 1) << 31 | data[2];
        if ((flags & 0x0e) == 0x0e)
            strokes_restart(&strokes, shift_state, now_us);
        Stroke stroke = {flags & 2 ? data[0] : 0, data[1], shift_state};
        int steps = (flags >> 4) + !strokes_add(&strokes, stroke, now_us);
        for (; steps > 0; steps--)
            end_step(&strokes, shift_state, &now_us);
    }
    for (int steps = 0; steps < 3 * TAP_TICKS; steps++)
        end_step(&strokes, 0, &now_us);
    Keys keys = end_step(&strokes, 0, &now_us);
    assert(!keys_any(&keys.held));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    feed_scan_codes(false, data, size);
    feed_scan_codes(true, data, size);
    feed_strokes(data, size);
    return 0;
}
