#include "decode/ps2_packets.h"

enum { ALWAYS_SET = 0x08, X_NEGATIVE = 0x10, Y_NEGATIVE = 0x20, OVERFLOWS = 0xc0 };
enum { LONGEST_GAP_US = 100000 }; /* After this a lost byte no longer shifts the packets. */

void ps2_packets_add(Ps2Packets *packets, uint8_t byte, uint64_t now_us, DeviceState *controls) {
    if (now_us - packets->last_us > LONGEST_GAP_US)
        packets->count = 0;
    packets->last_us = now_us;
    if (packets->count == 0 && !(byte & ALWAYS_SET))
        return;
    packets->bytes[packets->count++] = byte;
    if (packets->count < COUNT_OF(packets->bytes))
        return;
    packets->count = 0;
    uint8_t flags = packets->bytes[0];
    if (flags & OVERFLOWS)
        return;
    device_state_set_buttons(controls,
                             flags & (POINTER_PRIMARY | POINTER_SECONDARY | POINTER_MIDDLE));
    device_state_move(controls, packets->bytes[1] - (flags & X_NEGATIVE ? 256 : 0),
                      (flags & Y_NEGATIVE ? 256 : 0) - packets->bytes[2], 0);
}
