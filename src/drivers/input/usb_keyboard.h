/* Proves that a USB keyboard which we have taken delivers its keys, and chooses its protocol.
 *
 * Any report is a proof, but silence is no disproof, since many keyboards report only changes. A
 * silent one goes back to the firmware and is taken again at the console's next key, whose release
 * is then the proof. A takeover has failed when two such tries bring nothing, or when the keyboard,
 * asked for its keys, shows a change that never arrives. */
#pragma once

#include "drivers/input/usb_device.h"

/* Tells whether the firmware would type with this interface, were it not ours. */
bool usb_keyboard_needs_proof(const UsbDevice *device);
/* Call before each poll, with every interface that is running. */
void usb_keyboard_meet_kin(UsbDevice *device, UsbDevice *const *all, int32_t count, bool searching);
/* Sets up an interface that has just been opened, and starts listening. */
bool usb_keyboard_prepare(UsbDevice *device, const ConsoleNews *console, const Step *step);
/* Call before each report is decoded. */
void usb_keyboard_notice(UsbDevice *device, const UsbReport *report, const Step *step);
/* Tells whether a repeat may come before the next step, and so hold up a key that follows it. */
bool usb_keyboard_repeat_is_due(const UsbDevice *device, const Step *step);
/* Call once a step while the interface is ours. Returns the route that it should have. */
InputRoute usb_keyboard_judge(UsbDevice *device, const Step *step);
/* Tells whether to take a keyboard again that went back for its silence. */
bool usb_keyboard_is_worth_a_try(UsbDevice *device, const ConsoleNews *console);
