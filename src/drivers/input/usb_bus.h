/* What the USB driver offers besides its InputDriver. */
#pragma once

#include "engine/base/text.h"

enum { USB_MAX_DEVICES = 40 }; /* Further ones stay with the firmware. */

/* Appends each interface's identity, report descriptor and last report, in hex. It asks the
 * devices, and so blocks. */
void usb_bus_report(Text *text);
