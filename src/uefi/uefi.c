#include "uefi/uefi.h"

#include "engine/base/memory.h"

EFI_SYSTEM_TABLE *ST;
EFI_BOOT_SERVICES *BS;
EFI_RUNTIME_SERVICES *RT;
EFI_HANDLE uefi_image;

void uefi_start(EFI_HANDLE image, EFI_SYSTEM_TABLE *system) {
    uefi_image = image;
    ST = system;
    BS = system->BootServices;
    RT = system->RuntimeServices;
}

void *uefi_allocate_raw(size_t size) {
    EFI_PHYSICAL_ADDRESS address = 0;
    if (EFI_ERROR(
            BS->AllocatePages(AllocateAnyPages, EfiLoaderData, EFI_SIZE_TO_PAGES(size), &address)))
        return NULL;
    return (void *)(uintptr_t)address;
}

void *uefi_allocate(size_t size) {
    void *memory = uefi_allocate_raw(size);
    return memory ? memset(memory, 0, size) : NULL;
}

void uefi_free(void *memory, size_t size) {
    if (memory)
        BS->FreePages((uintptr_t)memory, EFI_SIZE_TO_PAGES(size));
}

void uefi_free_pool(void *buffer) {
    if (buffer)
        BS->FreePool(buffer);
}

void *uefi_protocol(EFI_HANDLE handle, EFI_GUID guid) {
    void *protocol = NULL;
    return !handle || EFI_ERROR(BS->HandleProtocol(handle, &guid, &protocol)) ? NULL : protocol;
}

void *uefi_any_protocol(EFI_GUID guid) {
    void *protocol = NULL;
    return EFI_ERROR(BS->LocateProtocol(&guid, NULL, &protocol)) ? NULL : protocol;
}

int uefi_handles(EFI_GUID guid, EFI_HANDLE *handles, int capacity) {
    UINTN size = sizeof(EFI_HANDLE) * (UINTN)capacity;
    if (EFI_ERROR(BS->LocateHandle(ByProtocol, &guid, NULL, &size, handles)))
        return 0;
    return (int)(size / sizeof(EFI_HANDLE));
}

void uefi_connect(EFI_HANDLE handle) {
    UEFI_INSIST(BS->ConnectController(handle, NULL, NULL, TRUE));
}

bool uefi_vendor_is(const char *name) {
    size_t at = 0;
    while (ST->FirmwareVendor && name[at] && ST->FirmwareVendor[at] == name[at])
        at++;
    return !name[at];
}

const char *uefi_status_text(EFI_STATUS status) {
    switch (status) {
    case EFI_SUCCESS:
        return "done";
    case EFI_INVALID_PARAMETER:
        return "rejected as invalid";
    case EFI_UNSUPPORTED:
        return "not supported";
    case EFI_DEVICE_ERROR:
        return "device error";
    case EFI_WRITE_PROTECTED:
        return "write-protected";
    case EFI_OUT_OF_RESOURCES:
    case EFI_VOLUME_FULL:
        return "out of space";
    case EFI_NOT_FOUND:
        return "not found";
    case EFI_ACCESS_DENIED:
    case EFI_SECURITY_VIOLATION:
        return "access denied";
    case EFI_TIMEOUT:
        return "no answer";
    default:
        return "firmware error";
    }
}
