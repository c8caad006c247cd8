/* Feeds arbitrary bytes to a USB decoder, for the fuzz targets. */
#pragma once

#include "decode/usb_reports.h"

/* Cuts the bytes into reports, each after a byte that gives its size, and decodes them. Aborts if
 * a result is out of range or the pad never runs out of packets to send. */
void decode_hostile_reports(UsbDecoder *decoder, const uint8_t *data, size_t size);
