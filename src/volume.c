#include "volume.h"

#include "decode/slot.h"
#include "engine/base/memory.h"
#include "uefi/files.h"
#include "uefi/usb_io.h"

enum { MAX_HANDLES = 256, MAX_TWINS = 32, MAX_GUARDED = 32, UNKNOWN_STICK = 0 };
enum { PE_POSITION_AT = 0x3C, PE_HEADER_BYTES = 24 };
enum { MASS_STORAGE = 8, VENDOR_QEMU = 0x46F4 };
enum { TO_HOST = 0x80, GET_DESCRIPTOR = 6, STRING = 3 << 8, ENGLISH = 0x409, ANSWER_MS = 200 };

/* Paths and names are kept as checksums. */
typedef struct Home {
    bool started, on_usb;
    Reach reach;
    uint32_t partition, stick;
    int twin_count;
    uint32_t twins[MAX_TWINS]; /* The paths of sticks that were written from the same image. */
} Home;

static Home home;

static struct {
    EFI_HANDLE disk;
    EFI_STATUS(EFIAPI *reset_port)(UsbIo *);
} guarded[MAX_GUARDED];
static int guarded_count;

static uint32_t crc_of(PathNodes path) {
    return crc32_of(path.bytes, path.size);
}

static bool is_on_usb(PathNodes path) {
    return path_from(path, PATH_USB).size || path_from(path, PATH_USB_CLASS).size ||
           path_from(path, PATH_USB_WWID).size;
}

/* Only a stick can move to another port. */
static uint32_t partition_of(PathNodes path) {
    if (!is_on_usb(path))
        return crc_of(path);
    PathNodes partition = path_from(path, PATH_PARTITION);
    return crc_of(partition.size ? partition : path_from(path, PATH_CD));
}

static bool read_string(UsbIo *io, uint8_t index, uint8_t *bytes, uint8_t size) {
    UsbRequest request = {TO_HOST, GET_DESCRIPTOR, STRING | index, ENGLISH, size};
    UINT32 result = 0;
    return !EFI_ERROR(
        io->ControlTransfer(io, &request, USB_DATA_IN, ANSWER_MS, bytes, size, &result));
}

static uint32_t read_identity(UsbIo *io) {
    UsbDeviceDescriptor device = {0};
    uint8_t serial[UINT8_MAX] = {0}; /* Its first byte is its size. */
    if (EFI_ERROR(io->GetDeviceDescriptor(io, &device)))
        return UNKNOWN_STICK;
    /* edk2 takes a short answer for an error, so the size is asked for first. */
    if (device.serial_string &&
        !(read_string(io, device.serial_string, serial, 2) && serial[0] >= 2 &&
          read_string(io, device.serial_string, serial, serial[0])))
        return UNKNOWN_STICK;
    /* For a stick that was given none, QEMU makes one up from the port: "1-0000:00:01.0-2". */
    if (device.vendor == VENDOR_QEMU && memcmp(serial + 2, u"1-", 4) == 0)
        serial[0] = 0;
    return ((uint32_t)device.vendor << 16 | device.product) ^ crc32_of(serial, serial[0]);
}

/* The stick is the last USB device on the path; any before it are hubs. */
static uint32_t stick_of(PathNodes path) {
    EFI_HANDLE handles[MAX_HANDLES], nearest = NULL;
    size_t nearest_size = 0;
    int count = uefi_handles(USB_IO_GUID, handles, MAX_HANDLES);
    for (int index = 0; index < count; index++) {
        PathNodes device = origin_path_of(handles[index]);
        if (device.size > nearest_size && path_starts_with(path, device)) {
            nearest = handles[index];
            nearest_size = device.size;
        }
    }
    UsbIo *io = uefi_protocol(nearest, USB_IO_GUID);
    return io ? read_identity(io) : UNKNOWN_STICK;
}

static bool is_candidate(PathNodes path) {
    for (int index = 0; index < home.twin_count; index++)
        if (home.twins[index] == crc_of(path))
            return false;
    return path.size && is_on_usb(path) == home.on_usb && partition_of(path) == home.partition;
}

static int list_candidates(EFI_HANDLE handles[MAX_HANDLES]) {
    int count = uefi_handles((EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL, handles, MAX_HANDLES), kept = 0;
    for (int index = 0; index < count; index++)
        if (is_candidate(origin_path_of(handles[index])))
            handles[kept++] = handles[index];
    return kept;
}

/* The firmware frees an unplugged device's UsbIo at TPL_CALLBACK, so it is touched only there. */
static int list_usb_disks(EFI_HANDLE handles[MAX_HANDLES]) {
    EFI_TPL before = BS->RaiseTPL(TPL_CALLBACK);
    int count = home.on_usb ? uefi_handles(USB_IO_GUID, handles, MAX_HANDLES) : 0, kept = 0;
    for (int index = 0; index < count; index++) {
        UsbIo *io = uefi_protocol(handles[index], USB_IO_GUID);
        UsbInterfaceDescriptor interface = {0};
        if (io && !EFI_ERROR(io->GetInterfaceDescriptor(io, &interface)) &&
            interface.class == MASS_STORAGE)
            handles[kept++] = handles[index];
    }
    BS->RestoreTPL(before);
    return kept;
}

void volume_start(void) {
    EFI_HANDLE volume = origin_find().volume;
    PathNodes path = origin_path_of(volume);
    home = (Home){.started = true,
                  .on_usb = is_on_usb(path),
                  .reach = path.size ? origin_reach(volume) : REACH_NONE,
                  .partition = partition_of(path)};
    if (home.on_usb)
        home.stick = stick_of(path);
    EFI_HANDLE handles[MAX_HANDLES];
    int count = list_candidates(handles);
    for (int index = 0; index < count && home.twin_count < MAX_TWINS; index++)
        if (handles[index] != volume)
            home.twins[home.twin_count++] = crc_of(origin_path_of(handles[index]));
}

Reach volume_reach(void) {
    if (!home.started)
        volume_start();
    return home.reach;
}

bool volume_is_on_usb(void) {
    return volume_reach() != REACH_NONE && home.on_usb;
}

static EFI_STATUS find_connected(EFI_HANDLE *handle) {
    EFI_HANDLE handles[MAX_HANDLES];
    int count = list_candidates(handles);
    EFI_STATUS status = EFI_NO_MEDIA;
    for (int index = 0; index < count; index++) {
        *handle = handles[index];
        uint32_t stick = home.stick ? stick_of(origin_path_of(*handle)) : UNKNOWN_STICK;
        if (stick == home.stick)
            return EFI_SUCCESS;
        status = stick ? EFI_MEDIA_CHANGED : EFI_DEVICE_ERROR;
    }
    return status;
}

EFI_STATUS volume_find(EFI_HANDLE *handle) {
    if (volume_reach() == REACH_NONE)
        return EFI_NO_MEDIA;
    EFI_STATUS status = find_connected(handle);
    if (status != EFI_NO_MEDIA && status != EFI_MEDIA_CHANGED)
        return status;
    /* Firmware that starts only what it boots from leaves a new stick without drivers. */
    EFI_HANDLE disks[MAX_HANDLES];
    for (int count = list_usb_disks(disks); count > 0; count--)
        uefi_connect(disks[count - 1]);
    return find_connected(handle);
}

int volume_count_usb_disks(void) {
    EFI_HANDLE handles[MAX_HANDLES];
    return list_usb_disks(handles);
}

EFI_STATUS volume_open(EFI_FILE **root) {
    EFI_HANDLE handle = NULL;
    EFI_STATUS status = volume_find(&handle);
    return EFI_ERROR(status) ? status : file_open_root(handle, root);
}

int volume_count_candidates(void) {
    EFI_HANDLE handles[MAX_HANDLES];
    return volume_reach() == REACH_NONE ? 0 : list_candidates(handles);
}

/* The linker puts a digest of the program in the PE header, and no loader changes that. */
EFI_STATUS volume_check_program(EFI_FILE *root) {
    Origin origin = origin_find();
    WideText path;
    if (!origin.headers || !path_file_name(&path, origin.file))
        return EFI_NOT_FOUND;
    EFI_FILE *file = NULL;
    EFI_FILE_INFO info;
    EFI_STATUS status = file_open_to_read(root, path.chars, &file, &info);
    if (EFI_ERROR(status))
        return status;
    uint32_t at = 0;
    uint8_t header[PE_HEADER_BYTES] = {0};
    memcpy(&at, origin.headers + PE_POSITION_AT, sizeof at);
    if (info.FileSize >= at + sizeof header)
        status = file_read_at(file, at, header, sizeof header);
    file->Close(file);
    bool same = memcmp(header, origin.headers + at, sizeof header) == 0;
    return EFI_ERROR(status) || same ? status : EFI_NOT_FOUND;
}

EFI_STATUS volume_make_home(EFI_FILE *root) {
    EFI_STATUS status = file_make_folder(root, u"\\EFI");
    return EFI_ERROR(status) ? status : file_make_folder(root, u"" HOME_FOLDER);
}

void volume_remount(void) {
    EFI_HANDLE volume = NULL;
    if (!home.on_usb || EFI_ERROR(volume_find(&volume)))
        return;
    /* Whether or not the driver has let go, the volume must end up with one. */
    UEFI_INSIST(BS->DisconnectController(volume, NULL, NULL));
    uefi_connect(volume);
}

static EFI_STATUS EFIAPI leave_port_alone(UsbIo *io __attribute__((unused))) {
    return EFI_SUCCESS;
}

/* After a failed transfer edk2's disk driver resets the port. In the edk2 of Debian 13 that frees
 * the driver's own state in mid-call, and the PC hangs (tianocore/edk2#10947). Later versions skip
 * the reset, and so do we. */
void volume_begin_writing(void) {
    EFI_HANDLE disks[MAX_HANDLES];
    EFI_TPL before = BS->RaiseTPL(TPL_CALLBACK);
    for (int count = list_usb_disks(disks); count > 0 && guarded_count < MAX_GUARDED; count--) {
        UsbIo *io = uefi_protocol(disks[count - 1], USB_IO_GUID);
        if (!io)
            continue;
        guarded[guarded_count].disk = disks[count - 1];
        guarded[guarded_count++].reset_port = io->PortReset;
        io->PortReset = leave_port_alone;
    }
    BS->RestoreTPL(before);
}

/* A stick that was pulled out meanwhile has taken its protocol with it. */
void volume_end_writing(void) {
    EFI_TPL before = BS->RaiseTPL(TPL_CALLBACK);
    for (; guarded_count > 0; guarded_count--) {
        UsbIo *io = uefi_protocol(guarded[guarded_count - 1].disk, USB_IO_GUID);
        if (io && io->PortReset == leave_port_alone)
            io->PortReset = guarded[guarded_count - 1].reset_port;
    }
    BS->RestoreTPL(before);
}
