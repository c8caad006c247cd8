/* What the console driver offers besides its InputDriver. */
#pragma once

#include "decode/device_state.h"

/* Empties plain ConIn, the one protocol that safe mode trusts, and returns the keys that were in
 * it. The driver need not have started. */
KeySet console_keys_waiting(void);
