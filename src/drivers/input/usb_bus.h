/* Finds the USB input devices as they come and go, and runs them. Only single interfaces are ever
 * taken from the firmware: never a hub or a controller, since the boot stick is on one. */
#pragma once

#include "drivers/input/sources.h"

enum { USB_MAX_DEVICES = 40 }; /* Further ones stay with the firmware. */

/* Takes the memory that it needs. Without it, USB is left to the firmware. */
void usb_bus_start(void);
void usb_bus_poll(Sources *sources, const Step *step);
/* Starts the host controllers that Fast Boot left out, if there is no USB keyboard. Can be slow. */
void usb_bus_wake(void);
/* Tells whether every interface found so far has been looked at. */
bool usb_bus_settled(void);
/* Gives everything back. */
void usb_bus_stop(Sources *sources);
