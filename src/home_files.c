#include "home_files.h"

#include "storage.h"
#include "uefi/files.h"
#include "volume.h"

#define INI_NAME "firmcade.ini"

static WideText home_path(const char *name) {
    WideText path = {u"" HOME_FOLDER "\\"};
    path_set_last_name(&path, name);
    return path;
}

static EFI_STATUS read_open_file(EFI_FILE *file, size_t size, HomeFile *read) {
    *read = (HomeFile){uefi_allocate(size), size};
    EFI_STATUS status =
        read->bytes ? file_read_at(file, 0, read->bytes, size) : EFI_OUT_OF_RESOURCES;
    if (EFI_ERROR(status))
        home_file_free(read);
    return status;
}

static EFI_STATUS read_whole(const WideText *path, size_t limit, HomeFile *read) {
    EFI_FILE *root = NULL, *file = NULL;
    EFI_FILE_INFO info;
    EFI_STATUS status = volume_open(&root);
    if (EFI_ERROR(status))
        return status == EFI_NO_MEDIA ? EFI_NOT_FOUND : status;
    status = file_open_to_read(root, path->chars, &file, &info);
    if (!EFI_ERROR(status)) {
        if (info.FileSize > limit)
            status = EFI_BUFFER_TOO_SMALL;
        else if (info.FileSize)
            status = read_open_file(file, (size_t)info.FileSize, read);
        file->Close(file);
    }
    root->Close(root);
    return status;
}

static void report(EFI_STATUS status, const char *name, size_t limit, Text *problems) {
    if (status == EFI_BUFFER_TOO_SMALL)
        text_add(problems, "%s is over %u KiB and was not read; shorten it\n", name,
                 (unsigned)(limit / 1024));
    else if (EFI_ERROR(status) && status != EFI_NOT_FOUND)
        text_add(problems, "%s could not be read: %s\n", name, uefi_status_text(status));
}

HomeFile home_file_read(const char *name, size_t limit, Text *problems) {
    HomeFile file = {0};
    WideText path = home_path(name);
    report(read_whole(&path, limit, &file), name, limit, problems);
    return file;
}

HomeFile home_file_read_ini(size_t limit, Text *problems) {
    HomeFile file = {0};
    WideText folders[2] = {home_path("")};
    int count = path_file_name(&folders[1], origin_find().file) ? 2 : 1;
    EFI_STATUS status = EFI_NOT_FOUND;
    /* Notepad adds .txt, and Windows then hides it. */
    for (int tried = 0; tried < 2 * count && status == EFI_NOT_FOUND; tried++)
        if (path_set_last_name(&folders[tried % count], tried < count ? INI_NAME : INI_NAME ".txt"))
            status = read_whole(&folders[tried % count], limit, &file);
    report(status, INI_NAME, limit, problems);
    return file;
}

void home_file_free(HomeFile *file) {
    uefi_free(file->bytes, file->size);
    *file = (HomeFile){0};
}

/* An old file is deleted first, or the end of a longer one would stay. */
static EFI_STATUS replace_file(EFI_FILE *root, const WideText *path, const void *bytes,
                               size_t size) {
    EFI_FILE *file = NULL;
    EFI_STATUS status = file_open(root, path->chars, FILE_OVERWRITE, &file);
    if (!EFI_ERROR(status) && file->Delete(file) != EFI_SUCCESS)
        return EFI_DEVICE_ERROR;
    if (status == EFI_NOT_FOUND)
        status = volume_make_home(root);
    if (!EFI_ERROR(status))
        status = file_open(root, path->chars, FILE_CREATE, &file);
    if (EFI_ERROR(status))
        return status;
    status = file_write_at(file, 0, bytes, size);
    if (!EFI_ERROR(status))
        status = file->Flush(file);
    if (status == EFI_VOLUME_FULL)
        file->Delete(file);
    else
        file->Close(file);
    return status;
}

StorageState home_file_write(const char *name, const void *bytes, size_t size, bool consent) {
    if (volume_reach() >= REACH_VIRTUAL)
        return STORAGE_NO_VOLUME;
    if (!volume_is_on_usb() && !consent)
        return STORAGE_NEEDS_CONSENT;
    EFI_FILE *root = NULL;
    EFI_STATUS status = storage_open_same_stick(&root);
    if (!EFI_ERROR(status)) {
        WideText path = home_path(name);
        volume_begin_writing();
        status = replace_file(root, &path, bytes, size);
        root->Close(root);
        volume_end_writing();
    }
    return storage_state_after(status);
}
