#include "tests/support/mock_volume.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"

typedef struct OpenFile {
    EFI_FILE protocol;
    MockFile *file; /* NULL for the root. */
    size_t position;
    bool writable;
} OpenFile;

MockVolume mock_volume;

static EFI_FILE *open_handle(MockFile *file, bool writable);

static bool call_fails(const char *name) {
    return (mock_volume.also_fails && mock_volume.also_fails(name)) ||
           ++mock_volume.calls == mock_volume.failing_call;
}

MockFile *mock_volume_find(const char *name) {
    for (int index = 0; index < MOCK_MAX_FILES; index++)
        if (strcmp(mock_volume.files[index].name, name) == 0)
            return &mock_volume.files[index];
    return NULL;
}

MockFile *mock_volume_add(const char *name, const void *bytes, size_t size) {
    MockFile *file = mock_volume_find("");
    memcpy(file->name, name, strlen(name) + 1);
    memcpy(file->bytes, bytes, size);
    file->size = size;
    file->attributes = 0;
    return file;
}

static EFIAPI EFI_STATUS file_open(EFI_FILE *root, EFI_FILE **opened, CHAR16 *wide_name,
                                   UINT64 mode, UINT64 attributes) {
    assert_null(((OpenFile *)root)->file);
    if (call_fails("File.Open"))
        return EFI_DEVICE_ERROR;
    char name[sizeof mock_volume.files[0].name] = {0};
    for (int at = 0; wide_name[at]; at++)
        name[at] = (char)wide_name[at];
    bool writable = mode & EFI_FILE_MODE_WRITE;
    if (writable && mock_volume.read_only)
        return EFI_WRITE_PROTECTED;
    MockFile *file = mock_volume_find(name);
    if (!file && !(mode & EFI_FILE_MODE_CREATE))
        return EFI_NOT_FOUND;
    if (!file) {
        file = mock_volume_add(name, "", 0);
        file->attributes = attributes;
    }
    *opened = open_handle(file, writable);
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_close(EFI_FILE *handle) {
    mock_volume.open_files--;
    free(handle);
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_delete(EFI_FILE *handle) {
    MockFile *file = ((OpenFile *)handle)->file;
    mock_volume.free_bytes += file->size;
    file->name[0] = 0;
    return file_close(handle);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static EFIAPI EFI_STATUS file_read(EFI_FILE *handle, UINTN *size, void *bytes) {
    OpenFile *open = (OpenFile *)handle;
    if (call_fails("File.Read") || open->position > open->file->size)
        return EFI_DEVICE_ERROR;
    *size = smaller(*size, open->file->size - open->position);
    memcpy(bytes, open->file->bytes + open->position, *size);
    open->position += *size;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_write(EFI_FILE *handle, UINTN *size, void *bytes) {
    OpenFile *open = (OpenFile *)handle;
    MockFile *file = open->file;
    assert_true(open->writable && open->position <= file->size);
    if (call_fails("File.Write"))
        return EFI_DEVICE_ERROR;
    if (open->position + *size > file->size + mock_volume.free_bytes)
        return EFI_VOLUME_FULL;
    size_t arriving = smaller(*size, mock_volume.power_bytes);
    memcpy(file->bytes + open->position, bytes, arriving);
    open->position += arriving;
    if (open->position > file->size) {
        mock_volume.free_bytes -= open->position - file->size;
        file->size = open->position;
    }
    mock_volume.power_bytes -= arriving;
    mock_volume.bytes_written += arriving;
    file->unflushed = true;
    return arriving == *size ? EFI_SUCCESS : EFI_DEVICE_ERROR;
}

static EFIAPI EFI_STATUS file_flush(EFI_FILE *handle) {
    if (call_fails("File.Flush"))
        return EFI_DEVICE_ERROR;
    ((OpenFile *)handle)->file->unflushed = false;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_set_position(EFI_FILE *handle, UINT64 position) {
    if (call_fails("File.SetPosition"))
        return EFI_DEVICE_ERROR;
    ((OpenFile *)handle)->position = position;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_get_info(EFI_FILE *handle, EFI_GUID *kind, UINTN *size, void *info) {
    assert_memory_equal(kind, &(EFI_GUID)EFI_FILE_INFO_ID, sizeof *kind);
    const MockFile *file = ((OpenFile *)handle)->file;
    assert_true(*size >= sizeof(EFI_FILE_INFO) + 2 * strlen(file->name));
    *(EFI_FILE_INFO *)info = (EFI_FILE_INFO){.FileSize = file->size, .Attribute = file->attributes};
    return call_fails("File.GetInfo") ? EFI_DEVICE_ERROR : EFI_SUCCESS;
}

static EFI_FILE *open_handle(MockFile *file, bool writable) {
    OpenFile *open = malloc(sizeof *open);
    *open = (OpenFile){{.Open = file_open,
                        .Close = file_close,
                        .Delete = file_delete,
                        .Read = file_read,
                        .Write = file_write,
                        .SetPosition = file_set_position,
                        .GetInfo = file_get_info,
                        .Flush = file_flush},
                       .file = file,
                       .writable = writable};
    mock_volume.open_files++;
    return &open->protocol;
}

static EFIAPI EFI_STATUS open_volume(EFI_SIMPLE_FILE_SYSTEM_PROTOCOL *self, EFI_FILE **root) {
    (void)self;
    if (call_fails("File.OpenVolume"))
        return EFI_DEVICE_ERROR;
    *root = open_handle(NULL, false);
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS handle_protocol(EFI_HANDLE handle, EFI_GUID *guid, void **protocol) {
    static EFI_LOADED_IMAGE image = {.DeviceHandle = &mock_volume};
    static EFI_SIMPLE_FILE_SYSTEM_PROTOCOL file_system = {.OpenVolume = open_volume};
    static uint8_t path[] = {MESSAGING_DEVICE_PATH, 0, 6, 0, 0, 0, 0x7F, 0xFF, 4, 0};
    path[1] = mock_volume.on_usb ? MSG_USB_DP : MSG_SATA_DP;
    path[4] = mock_volume.port;
    if (handle == uefi_image)
        *protocol = &image;
    else if (mock_volume.removed)
        return EFI_INVALID_PARAMETER;
    else if (guid->Data1 == ((EFI_GUID)DEVICE_PATH_PROTOCOL).Data1)
        *protocol = path;
    else if (guid->Data1 == ((EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL).Data1)
        *protocol = &file_system;
    else
        return EFI_UNSUPPORTED;
    return EFI_SUCCESS;
}

void mock_volume_start(void) {
    static EFI_BOOT_SERVICES services = {.HandleProtocol = handle_protocol};
    static EFI_SYSTEM_TABLE system = {.BootServices = &services};
    uefi_start(&system, &system);
    memset(&mock_volume, 0, sizeof mock_volume);
    mock_volume.on_usb = true;
    mock_volume.free_bytes = mock_volume.power_bytes = 1 << 30;
}
