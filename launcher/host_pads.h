/* The host's gamepads, each plugged into QEMU as an Xbox 360 pad, whose buttons have fixed places.
 */
#pragma once

enum { HOST_PADS = 4 };

/* Takes a socket for each of QEMU's usb-redir ports, and returns when QEMU has gone. */
void host_pads_serve(const int sockets[HOST_PADS]);
