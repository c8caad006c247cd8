#include "efi/leave.h"

#include "efi/boot_target.h"
#include "efi/variables.h"

static const CHAR16 INDICATIONS[] = u"OsIndications";

bool leave_has_firmware_setup(void) {
    uint64_t supported = 0;
    size_t size = sizeof supported;
    return !EFI_ERROR(variable_read(u"OsIndicationsSupported", &supported, &size)) &&
           (supported & EFI_OS_INDICATIONS_BOOT_TO_FW_UI);
}

/* Returns only if the firmware does not do it. */
static EFI_STATUS reset(EFI_RESET_TYPE type, const char *verb, Text *message) {
    RT->ResetSystem(type, EFI_SUCCESS, 0, NULL);
    text_add(message, "The firmware did not %s the PC.\n", verb);
    return EFI_DEVICE_ERROR;
}

static EFI_STATUS restart_into_setup(Text *message) {
    uint64_t before = 0;
    size_t size = sizeof before;
    EFI_STATUS status = variable_read(INDICATIONS, &before, &size);
    uint64_t wanted = before | EFI_OS_INDICATIONS_BOOT_TO_FW_UI;
    if (!EFI_ERROR(status))
        status = variable_write(INDICATIONS, &wanted, sizeof wanted);
    if (EFI_ERROR(status)) {
        text_add(message, "The firmware will not open its setup: %s.\n", uefi_status_text(status));
        return status;
    }
    status = reset(EfiResetCold, "restart", message);
    if (EFI_ERROR(variable_write(INDICATIONS, &before, size)))
        text_add(message, "Its setup will open at the next start.\n");
    return status;
}

EFI_STATUS leave(Exit exit, Text *message) {
    switch (exit) {
    case EXIT_CONTINUE_BOOT:
        /* Firmware starts its next entry only after an error, while systemd-boot gives up on its
         * own entries after one and GRUB prints it. After some other errors, shim would start this
         * program again. */
        return boot_target_has_loader() ? EFI_SUCCESS : EFI_ABORTED;
    case EXIT_RESTART:
        return reset(EfiResetCold, "restart", message);
    case EXIT_POWER_OFF:
        return reset(EfiResetShutdown, "switch off", message);
    case EXIT_FIRMWARE_SETUP:
        return restart_into_setup(message);
    default:
        return EFI_SUCCESS;
    }
}
