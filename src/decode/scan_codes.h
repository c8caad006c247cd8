/* Decodes the bytes of a PS/2 keyboard, in scan code set 1 or 2. Pure. */
#pragma once

#include "decode/leftover.h"

enum { SCAN_CODE_ECHO = 0xee };

typedef struct ScanCodes {
    bool set_2;
    bool extended, releasing; /* Prefixes seen. */
    uint8_t skip;             /* Bytes left of the Pause key's sequence. */
    Leftover leftover;
} ScanCodes;

/* Starts decoding. A key that is already down will not act. */
void scan_codes_start(ScanCodes *codes, bool set_2, uint64_t now_us);
/* Takes the next byte. Returns whether it completed the press or release of a key. */
bool scan_codes_add(ScanCodes *codes, uint8_t byte, uint64_t now_us, DeviceState *controls);
/* Releases every key after a byte was lost, since it may have been a release. */
void scan_codes_lost(ScanCodes *codes, DeviceState *controls);
/* Call after each step's bytes. */
void scan_codes_end_step(ScanCodes *codes, uint64_t now_us, DeviceState *controls);
