/* The control requests that input devices understand. Each blocks for a millisecond or so, and a
 * device may refuse any of them. */
#pragma once

#include "drivers/input/usb_link.h"

/* Reads the report descriptor into `scratch`, which has HID_MAX_DESCRIPTOR_BYTES. */
UsbDescription usb_read_description(UsbLink *link, uint8_t *scratch);
bool usb_set_protocol(UsbLink *link, bool boot);
/* Asks a keyboard to repeat its report every 100 ms, or to report only changes. */
void usb_set_repeating(UsbLink *link, bool repeating);
/* Asks for an input report. Its ID and size must be set, the ID to 0 where there are none. */
bool usb_get_report(UsbLink *link, uint8_t id, UsbReport *report);
/* Makes the requests without which some pads of a family stay silent. */
void usb_wake_pad(UsbLink *link, PadFamily family);
