/* Feeds any bytes to a USB decoder as reports, and asserts that what comes out stays in range. */
#pragma once

#include "tests/support/decoding.h"

/* Each report starts with a byte that gives its length. */
void decode_hostile_reports(Decoding *usb, const uint8_t *data, size_t size);
/* Sends reports with every bit alike, under each ID that the descriptor uses. */
void decode_extreme_reports(Decoding *usb);
