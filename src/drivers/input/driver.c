#include "drivers/input/driver.h"

enum { LAST_TRIES = 5, LAST_PAUSE_US = 100000 };

bool firmware_types_with(EFI_HANDLE handle) {
    return uefi_protocol(handle, (EFI_GUID)EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID);
}

/* ConnectController also reports an error where the driver was running already. */
bool firmware_takes_back(EFI_HANDLE handle) {
    for (int tries = 0; tries < 2; tries++)
        if (!EFI_ERROR(BS->ConnectController(handle, NULL, NULL, TRUE)) ||
            firmware_types_with(handle))
            return true;
    return false;
}

bool firmware_takes_back_at_last(EFI_HANDLE handle) {
    for (int tries = 0; tries < LAST_TRIES; tries++) {
        BS->Stall(LAST_PAUSE_US);
        if (firmware_takes_back(handle))
            return true;
    }
    return false;
}
