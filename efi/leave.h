/* The ways out of the program. */
#pragma once

#include "contract/machine.h"
#include "engine/base/text.h"
#include "uefi/uefi.h"

bool leave_has_firmware_setup(void);
/* Call once everything has been given back. Restarts or powers off, or returns the status with
 * which the program should end. If the firmware refuses, `message` gets a line. */
EFI_STATUS leave(Exit exit, Text *message);
