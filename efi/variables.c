#include "efi/variables.h"

enum {
    ATTRIBUTES =
        EFI_VARIABLE_NON_VOLATILE | EFI_VARIABLE_BOOTSERVICE_ACCESS | EFI_VARIABLE_RUNTIME_ACCESS,
    RESERVE_BYTES = 8 * 1024, /* Some laptops never start again with under 5 KiB free. */
    UEFI_2_REVISION = 2 << 16,
};

EntryName variable_entry_name(uint16_t number) {
    EntryName name = {u"Boot"};
    for (int digit = 0; digit < 4; digit++)
        name.chars[7 - digit] = u"0123456789ABCDEF"[number >> 4 * digit & 15];
    return name;
}

EFI_STATUS variable_read(const CHAR16 *name, void *data, size_t *size) {
    UINTN found = *size;
    EFI_STATUS status =
        RT->GetVariable((CHAR16 *)name, &(EFI_GUID)EFI_GLOBAL_VARIABLE, NULL, &found, data);
    *size = EFI_ERROR(status) ? 0 : found;
    return status == EFI_NOT_FOUND ? EFI_SUCCESS : status;
}

EFI_STATUS variable_write(const CHAR16 *name, const void *data, size_t size) {
    return RT->SetVariable((CHAR16 *)name, &(EFI_GUID)EFI_GLOBAL_VARIABLE, ATTRIBUTES, size,
                           (void *)data);
}

bool variables_have_room(size_t size) {
    UINT64 total = 0, remaining = 0, largest = 0;
    /* EFI 1.1 has no such call, and on some Macs that claim UEFI 2 it crashes. Without it, the
     * write decides. */
    if (RT->Hdr.Revision < UEFI_2_REVISION || uefi_vendor_is("Apple") ||
        EFI_ERROR(RT->QueryVariableInfo(ATTRIBUTES, &total, &remaining, &largest)))
        return true;
    return remaining >= size + RESERVE_BYTES;
}
