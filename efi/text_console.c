#include "efi/text_console.h"

#include "engine/maths/fixed.h"
#include "uefi/clock.h"
#include "uefi/uefi.h"

enum { HOLD_US = 10 * 1000 * 1000, KEY_POLL_US = 20 * 1000, MOST_OLD_KEYS = 64 };

void text_console_print(const char *text) {
    CHAR16 wide[128];
    while (*text && ST->ConOut) {
        int length = 0;
        for (; *text && length < COUNT_OF(wide) - 2; text++) {
            if (*text == '\n')
                wide[length++] = '\r';
            wide[length++] = (uint8_t)*text;
        }
        wide[length] = 0;
        ST->ConOut->OutputString(ST->ConOut, wide);
    }
}

static bool take_key(void) {
    EFI_INPUT_KEY key;
    return ST->ConIn && ST->ConIn->ReadKeyStroke(ST->ConIn, &key) == EFI_SUCCESS;
}

void text_console_hold(void) {
    for (int old = 0; old < MOST_OLD_KEYS && take_key(); old++)
        continue;
    for (uint64_t end = clock_us() + HOLD_US; clock_us() < end && !take_key();)
        BS->Stall(KEY_POLL_US);
}
