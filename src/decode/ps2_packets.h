/* Decodes the three-byte packets of a PS/2 mouse or touchpad. Pure. */
#pragma once

#include "decode/device_state.h"

/* Starts as zeros. */
typedef struct Ps2Packets {
    uint8_t bytes[3], count;
    uint64_t last_us;
} Ps2Packets;

void ps2_packets_add(Ps2Packets *packets, uint8_t byte, uint64_t now_us, DeviceState *controls);
