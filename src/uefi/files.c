#include "uefi/files.h"

EFI_STATUS file_open_root(EFI_HANDLE volume, EFI_FILE **root) {
    EFI_SIMPLE_FILE_SYSTEM_PROTOCOL *system =
        uefi_protocol(volume, (EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL);
    return system ? system->OpenVolume(system, root) : EFI_NO_MEDIA;
}

EFI_STATUS file_open(EFI_FILE *root, const CHAR16 *path, UINT64 mode, EFI_FILE **file) {
    return root->Open(root, file, (CHAR16 *)path, mode, 0);
}

EFI_STATUS file_check(EFI_FILE *root, const CHAR16 *path) {
    EFI_FILE *file = NULL;
    EFI_STATUS status = file_open(root, path, EFI_FILE_MODE_READ, &file);
    if (!EFI_ERROR(status))
        file->Close(file);
    return status;
}

EFI_STATUS file_open_to_read(EFI_FILE *root, const CHAR16 *path, EFI_FILE **file,
                             EFI_FILE_INFO *info) {
    EFI_STATUS status = file_open(root, path, EFI_FILE_MODE_READ, file);
    if (EFI_ERROR(status))
        return status;
    struct {
        EFI_FILE_INFO info;
        CHAR16 name[256];
    } named = {0};
    UINTN size = sizeof named;
    status = (*file)->GetInfo(*file, &(EFI_GUID)EFI_FILE_INFO_ID, &size, &named);
    *info = named.info;
    if (!EFI_ERROR(status) && !(info->Attribute & EFI_FILE_DIRECTORY))
        return EFI_SUCCESS;
    (*file)->Close(*file);
    return EFI_DEVICE_ERROR;
}

EFI_STATUS file_make_folder(EFI_FILE *root, const CHAR16 *path) {
    EFI_STATUS status = file_check(root, path);
    if (status != EFI_NOT_FOUND)
        return status;
    EFI_FILE *folder = NULL;
    status = root->Open(root, &folder, (CHAR16 *)path, FILE_CREATE, EFI_FILE_DIRECTORY);
    if (!EFI_ERROR(status))
        folder->Close(folder);
    return status;
}

EFI_STATUS file_read_at(EFI_FILE *file, uint64_t position, void *bytes, size_t size) {
    UINTN moved = size;
    EFI_STATUS status = file->SetPosition(file, position);
    if (!EFI_ERROR(status) && size)
        status = file->Read(file, &moved, bytes);
    return !EFI_ERROR(status) && moved != size ? EFI_DEVICE_ERROR : status;
}

EFI_STATUS file_write_at(EFI_FILE *file, uint64_t position, const void *bytes, size_t size) {
    UINTN moved = size;
    EFI_STATUS status = file->SetPosition(file, position);
    if (!EFI_ERROR(status) && size)
        status = file->Write(file, &moved, (void *)bytes);
    return !EFI_ERROR(status) && (status || moved != size) ? EFI_DEVICE_ERROR : status;
}
