#include "tests/support/mock_volume.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "tests/support/check.h"

typedef struct OpenFile {
    EFI_FILE protocol;
    MockVolume *volume;
    MockFile *file; /* NULL for the root. */
    size_t position;
    bool writable;
} OpenFile;

const uint8_t MOCK_PROGRAM[] = {'M', 'Z', [0x3C] = 64, [64] = 'P', 'E', [72] = 0xD1, 0x6E, 0x57};
MockVolume mock_volume, mock_other_volume;
static MockProtocols protocols[2];

static EFI_FILE *open_handle(MockVolume *volume, MockFile *file, bool writable);

static MockVolume *volume_of(const void *protocol) {
    return (uintptr_t)protocol < (uintptr_t)&protocols[1] ? &mock_volume : &mock_other_volume;
}

static bool call_fails(MockVolume *volume, const char *name) {
    return (volume->also_fails && volume->also_fails(name)) ||
           ++volume->calls == volume->failing_call || volume->removed;
}

static MockFile *find_file(MockVolume *volume, const char *name) {
    for (int index = 0; index < MOCK_MAX_FILES; index++)
        if (strcasecmp(volume->files[index].name, name) == 0)
            return &volume->files[index];
    return NULL;
}

static MockFile *add_file(MockVolume *volume, const char *name) {
    MockFile *file = find_file(volume, "");
    memset(file, 0, offsetof(MockFile, bytes));
    memcpy(file->name, name, strlen(name) + 1);
    return file;
}

MockFile *mock_volume_find(const char *name) {
    return find_file(&mock_volume, name);
}

MockFile *mock_volume_add(const char *name, const void *bytes, size_t size) {
    MockFile *file = add_file(&mock_volume, name);
    if (size > sizeof file->bytes)
        file->large = bytes;
    else
        memcpy(file->bytes, bytes, size);
    file->size = size;
    return file;
}

void mock_volume_copy(MockVolume *to, const MockVolume *from) {
    memcpy(to, from, offsetof(MockVolume, files));
    for (int index = 0; index < MOCK_MAX_FILES; index++) {
        const MockFile *file = &from->files[index];
        memcpy(&to->files[index], file, offsetof(MockFile, bytes) + (file->large ? 0 : file->size));
    }
}

static EFIAPI EFI_STATUS file_open(EFI_FILE *root, EFI_FILE **opened, CHAR16 *wide_name,
                                   UINT64 mode, UINT64 attributes) {
    static MockFile program;
    program.size = sizeof MOCK_PROGRAM;
    program.large = MOCK_PROGRAM;
    MockVolume *volume = ((OpenFile *)root)->volume;
    assert_null(((OpenFile *)root)->file);
    if (call_fails(volume, "File.Open"))
        return EFI_DEVICE_ERROR;
    char name[300] = {0};
    for (int at = 0; wide_name[at]; at++)
        name[at] = (char)wide_name[at];
    bool writable = mode & EFI_FILE_MODE_WRITE;
    if (writable && volume->read_only)
        return EFI_WRITE_PROTECTED;
    MockFile *file = find_file(volume, name);
    if (!file && volume->has_program && volume->program && strcmp(name, volume->program) == 0)
        file = &program;
    if (!file && !(mode & EFI_FILE_MODE_CREATE))
        return EFI_NOT_FOUND;
    if (!file) {
        file = add_file(volume, name);
        file->attributes = attributes;
    }
    *opened = open_handle(volume, file, writable);
    return EFI_SUCCESS;
}

static MockVolume *volume_with(EFI_FILE *handle) {
    return ((OpenFile *)handle)->volume;
}

static EFIAPI EFI_STATUS file_close(EFI_FILE *handle) {
    volume_with(handle)->open_files--;
    free(handle);
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_delete(EFI_FILE *handle) {
    MockFile *file = ((OpenFile *)handle)->file;
    volume_with(handle)->free_bytes += file->size;
    file->name[0] = 0;
    return file_close(handle);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static EFIAPI EFI_STATUS file_read(EFI_FILE *handle, UINTN *size, void *bytes) {
    OpenFile *open = (OpenFile *)handle;
    if (call_fails(volume_with(handle), "File.Read") || open->position > open->file->size)
        return EFI_DEVICE_ERROR;
    *size = smaller(*size, open->file->size - open->position);
    memcpy(bytes, (open->file->large ? open->file->large : open->file->bytes) + open->position,
           *size);
    open->position += *size;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_write(EFI_FILE *handle, UINTN *size, void *bytes) {
    OpenFile *open = (OpenFile *)handle;
    MockFile *file = open->file;
    assert_true(open->writable && open->position <= file->size);
    if (call_fails(volume_with(handle), "File.Write"))
        return EFI_DEVICE_ERROR;
    if (open->position + *size > file->size + volume_with(handle)->free_bytes)
        return EFI_VOLUME_FULL;
    size_t arriving = smaller(*size, volume_with(handle)->power_bytes);
    if (open->volume->on_write && arriving == *size)
        open->volume->on_write(file, open->position, bytes, arriving);
    memcpy(file->bytes + open->position, bytes, arriving);
    open->position += arriving;
    if (open->position > file->size) {
        volume_with(handle)->free_bytes -= open->position - file->size;
        file->size = open->position;
    }
    volume_with(handle)->power_bytes -= arriving;
    volume_with(handle)->bytes_written += arriving;
    if (open->volume->truncates)
        file->size = open->position;
    file->unflushed = true;
    return arriving == *size ? EFI_SUCCESS : EFI_DEVICE_ERROR;
}

static EFIAPI EFI_STATUS file_flush(EFI_FILE *handle) {
    if (call_fails(volume_with(handle), "File.Flush"))
        return EFI_DEVICE_ERROR;
    ((OpenFile *)handle)->file->unflushed = false;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_set_position(EFI_FILE *handle, UINT64 position) {
    if (call_fails(volume_with(handle), "File.SetPosition"))
        return EFI_DEVICE_ERROR;
    ((OpenFile *)handle)->position = position;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS file_get_info(EFI_FILE *handle, EFI_GUID *kind, UINTN *size, void *info) {
    assert_memory_equal(kind, &(EFI_GUID)EFI_FILE_INFO_ID, sizeof *kind);
    const MockFile *file = ((OpenFile *)handle)->file;
    assert_true(*size >= sizeof(EFI_FILE_INFO) + 2 * strlen(file->name));
    *(EFI_FILE_INFO *)info = (EFI_FILE_INFO){.FileSize = file->size, .Attribute = file->attributes};
    return call_fails(volume_with(handle), "File.GetInfo") ? EFI_DEVICE_ERROR : EFI_SUCCESS;
}

static EFI_FILE *open_handle(MockVolume *volume, MockFile *file, bool writable) {
    OpenFile *open = malloc(sizeof *open);
    *open = (OpenFile){{.Open = file_open,
                        .Close = file_close,
                        .Delete = file_delete,
                        .Read = file_read,
                        .Write = file_write,
                        .SetPosition = file_set_position,
                        .GetInfo = file_get_info,
                        .Flush = file_flush},
                       .volume = volume,
                       .file = file,
                       .writable = writable};
    volume->open_files++;
    return &open->protocol;
}

static EFIAPI EFI_STATUS open_volume(EFI_SIMPLE_FILE_SYSTEM_PROTOCOL *self, EFI_FILE **root) {
    if (call_fails(volume_of(self), "File.OpenVolume"))
        return EFI_DEVICE_ERROR;
    *root = open_handle(volume_of(self), NULL, false);
    return EFI_SUCCESS;
}

/* The stick as a USB device */

static EFIAPI EFI_STATUS usb_get_device(UsbIo *io, UsbDeviceDescriptor *device) {
    *device = (UsbDeviceDescriptor){18, 1, .vendor = 0x1209, .product = 9,
                                    .serial_string = volume_of(io)->serial ? 3 : 0};
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS usb_get_interface(UsbIo *io, UsbInterfaceDescriptor *interface) {
    (void)io;
    *interface = (UsbInterfaceDescriptor){9, 4, 0, 0, 0, 8, 6, 0x50};
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS usb_control(UsbIo *io, UsbRequest *request, UsbDirection direction,
                                     UINT32 timeout_ms, void *data, UINTN length, UINT32 *result) {
    assert_true(request->type == 0x80 && request->request == 6 && request->value == 0x303);
    assert_true(direction == USB_DATA_IN && timeout_ms && length == request->length);
    *result = 0;
    if (length > 4)
        return EFI_DEVICE_ERROR; /* As edk2 does for a short answer. */
    memcpy(data, (uint8_t[]){4, 3, volume_of(io)->serial, 0}, length);
    return call_fails(volume_of(io), "UsbControlTransfer") ? EFI_DEVICE_ERROR : EFI_SUCCESS;
}

MockProtocols *mock_volume_protocols(const MockVolume *volume) {
    MockProtocols *its = &protocols[volume == &mock_other_volume];
    uint8_t bus = volume->on_usb ? MSG_USB_DP : MSG_SATA_DP;
    *its = (MockProtocols){{.OpenVolume = open_volume},
                           {.ControlTransfer = usb_control,
                            .GetDeviceDescriptor = usb_get_device,
                            .GetInterfaceDescriptor = usb_get_interface},
                           {3, bus, 6, 0, volume->port, 0, 4, 1, 42, 0,
                            1, [30] = volume->partition, [46] = 2, 2, 0x7F, 0xFF, 4, 0},
                           {3, bus, 6, 0, volume->port, 0, 0x7F, 0xFF, 4, 0}};
    return its;
}

/* A firmware just large enough for tests that need speed. Its one handle is the boot volume. */

static bool is_guid(const EFI_GUID *guid, EFI_GUID other) {
    return guid->Data1 == other.Data1;
}

EFI_LOADED_IMAGE *mock_volume_image(void) {
    static CHAR16 path[400] = {0x0404};
    static EFI_LOADED_IMAGE image;
    image = (EFI_LOADED_IMAGE){.DeviceHandle = &mock_volume, .ImageBase = (void *)MOCK_PROGRAM};
    if (!mock_volume.program)
        return &image;
    size_t count = strlen(mock_volume.program) + 1;
    for (size_t at = 0; at < count; at++)
        path[2 + at] = (CHAR16)mock_volume.program[at];
    path[1] = (CHAR16)(4 + 2 * count);
    memcpy(path + 2 + count, (CHAR16[]){0xFF7F, 4}, 4);
    image.FilePath = (EFI_DEVICE_PATH *)path;
    return &image;
}

static EFIAPI EFI_STATUS handle_protocol(EFI_HANDLE handle, EFI_GUID *guid, void **protocol) {
    if (handle == uefi_image && !is_guid(guid, (EFI_GUID)LOADED_IMAGE_PROTOCOL))
        return EFI_UNSUPPORTED;
    if (handle == uefi_image)
        *protocol = mock_volume_image();
    else if (mock_volume.removed)
        return EFI_INVALID_PARAMETER;
    else if (is_guid(guid, (EFI_GUID)DEVICE_PATH_PROTOCOL))
        *protocol = protocols[0].path;
    else if (is_guid(guid, (EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL))
        *protocol = &protocols[0].file_system;
    else
        return EFI_UNSUPPORTED;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS locate_handle(EFI_LOCATE_SEARCH_TYPE how, EFI_GUID *guid, void *key,
                                       UINTN *size, EFI_HANDLE *list) {
    (void)how, (void)key;
    if (mock_volume.removed || !is_guid(guid, (EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL))
        return EFI_NOT_FOUND;
    *size = sizeof *list;
    *list = &mock_volume;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS connect(EFI_HANDLE handle, EFI_HANDLE *drivers, EFI_DEVICE_PATH *rest,
                                 BOOLEAN recursive) {
    (void)handle, (void)drivers, (void)rest, (void)recursive;
    return EFI_SUCCESS;
}

static EFIAPI EFI_STATUS disconnect(EFI_HANDLE handle, EFI_HANDLE driver, EFI_HANDLE child) {
    (void)handle, (void)driver, (void)child;
    assert_int_equal(mock_volume.open_files, 0);
    return EFI_SUCCESS;
}

static void empty(MockVolume *volume, uint8_t port) {
    memset(volume, 0, offsetof(MockVolume, files));
    for (int index = 0; index < MOCK_MAX_FILES; index++)
        memset(&volume->files[index], 0, offsetof(MockFile, bytes));
    volume->port = port;
    volume->program = "\\EFI\\firmcade\\firmcade.efi";
    volume->on_usb = volume->has_program = true;
    volume->free_bytes = volume->power_bytes = 1 << 30;
}

static EFI_TPL level = TPL_APPLICATION;

static EFI_TPL EFIAPI raise_level(EFI_TPL higher) {
    EFI_TPL before = level;
    assert_true(higher >= before);
    level = higher;
    return before;
}

static void EFIAPI restore_level(EFI_TPL lower) {
    assert_true(lower <= level);
    level = lower;
}

void mock_volume_start(void) {
    static EFI_BOOT_SERVICES services = {.HandleProtocol = handle_protocol,
                                         .LocateHandle = locate_handle,
                                         .ConnectController = connect,
                                         .DisconnectController = disconnect,
                                         .RaiseTPL = raise_level,
                                         .RestoreTPL = restore_level};
    static EFI_SYSTEM_TABLE system = {.BootServices = &services};
    uefi_start(&system, &system);
    empty(&mock_volume, 1);
    empty(&mock_other_volume, 2);
    mock_volume_protocols(&mock_volume);
}
