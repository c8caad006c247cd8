/* The gamepad families: their reports, and the packets that some need before they report. Pure. */
#pragma once

#include "decode/usb_reports.h"

enum { GAMEPAD_MAX_PACKET = 16 };

/* usb_decode and usb_decoder_rest, for a pad. */
bool gamepad_decode(UsbDecoder *decoder, const uint8_t *report, size_t size, DeviceState *controls);
void gamepad_rest(UsbDecoder *decoder, DeviceState *controls);
/* Gives the next packet for the pad's OUT endpoint and returns its size, or 0 if none is due.
 * `place` is the pad's number from 0, which some show with a light. */
size_t gamepad_next_packet(UsbDecoder *decoder, int32_t place, uint8_t packet[GAMEPAD_MAX_PACKET]);
