#include "storage.h"

#include "decode/slot.h"
#include "engine/base/memory.h"
#include "uefi/origin.h"

#define FOLDER "\\EFI\\firmcade"

static const CHAR16 *const SLOT_NAMES[SLOT_COUNT] = {u"" FOLDER "\\save-a.dat",
                                                     u"" FOLDER "\\save-b.dat"};
static const UINT64 MODE_OVERWRITE = EFI_FILE_MODE_READ | EFI_FILE_MODE_WRITE;
static const UINT64 MODE_CREATE = MODE_OVERWRITE | EFI_FILE_MODE_CREATE;

/* A slot's file, as it was last seen. A missing one is all zeros. */
typedef struct SlotFile {
    uint64_t size;
    bool read_only;
    uint8_t header[SLOT_HEADER_BYTES];
} SlotFile;

typedef struct Storage {
    StorageState state;
    bool on_usb;
    uint32_t device_crc;
    SlotFile files[SLOT_COUNT];
    int newest; /* The slot that must survive the next save, or -1. */
    uint32_t sequence;
} Storage;

static Storage storage;

/* Files */

static EFI_STATUS open_root(EFI_FILE **root) {
    EFI_SIMPLE_FILE_SYSTEM_PROTOCOL *volume =
        uefi_protocol(origin_find().volume, (EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL);
    return volume ? volume->OpenVolume(volume, root) : EFI_NO_MEDIA;
}

static EFI_STATUS open_file(EFI_FILE *root, const CHAR16 *name, UINT64 mode, EFI_FILE **file) {
    return root->Open(root, file, (CHAR16 *)name, mode, 0);
}

/* A folder is refused, because reading one would return its listing. */
static EFI_STATUS open_to_read(EFI_FILE *root, const CHAR16 *name, EFI_FILE **file,
                               EFI_FILE_INFO *info) {
    EFI_STATUS status = open_file(root, name, EFI_FILE_MODE_READ, file);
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

static EFI_STATUS read_exactly(EFI_FILE *file, void *bytes, size_t size) {
    UINTN moved = size;
    EFI_STATUS status = size ? file->Read(file, &moved, bytes) : EFI_SUCCESS;
    return !EFI_ERROR(status) && moved != size ? EFI_DEVICE_ERROR : status;
}

/* A warning counts as a failure here. */
static EFI_STATUS write_exactly(EFI_FILE *file, const void *bytes, size_t size) {
    UINTN moved = size;
    EFI_STATUS status = size ? file->Write(file, &moved, (void *)bytes) : EFI_SUCCESS;
    return !EFI_ERROR(status) && (status || moved != size) ? EFI_DEVICE_ERROR : status;
}

size_t storage_read_ini(uint8_t *bytes, size_t capacity) {
    EFI_FILE *root = NULL, *file = NULL;
    EFI_FILE_INFO info;
    if (EFI_ERROR(open_root(&root)))
        return 0;
    size_t size = 0;
    if (!EFI_ERROR(open_to_read(root, u"" FOLDER "\\firmcade.ini", &file, &info))) {
        size = info.FileSize < capacity ? info.FileSize : capacity;
        if (EFI_ERROR(read_exactly(file, bytes, size)))
            size = 0;
        file->Close(file);
    }
    root->Close(root);
    return size;
}

/* Loading */

static EFI_STATUS inspect_slot(EFI_FILE *root, int index, SlotFile *slot) {
    *slot = (SlotFile){0};
    EFI_FILE *file = NULL;
    EFI_FILE_INFO info;
    EFI_STATUS status = open_to_read(root, SLOT_NAMES[index], &file, &info);
    if (EFI_ERROR(status))
        return status == EFI_NOT_FOUND ? EFI_SUCCESS : status;
    slot->size = info.FileSize;
    slot->read_only = info.Attribute & EFI_FILE_READ_ONLY;
    status = read_exactly(file, slot->header,
                          slot->size < SLOT_HEADER_BYTES ? slot->size : SLOT_HEADER_BYTES);
    file->Close(file);
    return status;
}

static EFI_STATUS read_save(EFI_FILE *root, int index, uint8_t *save, size_t size) {
    EFI_FILE *file = NULL;
    EFI_STATUS status = open_file(root, SLOT_NAMES[index], EFI_FILE_MODE_READ, &file);
    if (EFI_ERROR(status))
        return status;
    status = file->SetPosition(file, SLOT_HEADER_BYTES);
    if (!EFI_ERROR(status))
        status = read_exactly(file, save, size);
    file->Close(file);
    return status;
}

/* A slot that cannot be read may hold anything, so that ends all writing. */
static size_t load_newest(EFI_FILE *root, uint8_t *save) {
    Slot slots[SLOT_COUNT];
    for (int index = 0; index < SLOT_COUNT; index++) {
        SlotFile *file = &storage.files[index];
        if (EFI_ERROR(inspect_slot(root, index, file)))
            storage.state = STORAGE_FAILED;
        slots[index] = slot_read_header(file->header);
        if (slots[index].kind == SLOT_NEWER)
            storage.state = STORAGE_NEWER_SAVE;
        if (file->size < SLOT_HEADER_BYTES + slots[index].length)
            slots[index].kind = SLOT_UNUSABLE;
    }
    while ((storage.newest = slot_newest(slots)) >= 0) {
        Slot *slot = &slots[storage.newest];
        if (EFI_ERROR(read_save(root, storage.newest, save, slot->length))) {
            storage.state = STORAGE_FAILED;
        } else if (slot_holds(slot, save, slot->length)) {
            storage.sequence = slot->sequence;
            return slot->length;
        }
        slot->kind = SLOT_UNUSABLE;
    }
    return 0;
}

static bool is_read_only(Origin origin) {
    EFI_BLOCK_IO *disk = uefi_protocol(origin.volume, (EFI_GUID)BLOCK_IO_PROTOCOL);
    return (disk && disk->Media->ReadOnly) || path_from(origin.device, PATH_CD).size ||
           storage.files[0].read_only || storage.files[1].read_only;
}

static bool is_preallocated(int index) {
    return storage.files[index].size >= SLOT_FILE_BYTES;
}

size_t storage_load(uint8_t *save) {
    Origin origin = origin_find();
    storage = (Storage){
        .on_usb = path_from(origin.device, PATH_USB).size ||
                  path_from(origin.device, PATH_USB_CLASS).size ||
                  path_from(origin.device, PATH_USB_WWID).size,
        .device_crc = crc32_of(origin.device.bytes, origin.device.size),
    };
    EFI_FILE *root = NULL;
    EFI_STATUS status = open_root(&root);
    if (EFI_ERROR(status)) {
        storage.state = status == EFI_NO_MEDIA ? STORAGE_NO_VOLUME : STORAGE_FAILED;
        return 0;
    }
    size_t size = load_newest(root, save);
    root->Close(root);
    if (storage.state != STORAGE_READY)
        return size;
    if (is_read_only(origin))
        storage.state = STORAGE_READ_ONLY;
    /* A hibernated system keeps an internal ESP mounted, and would not notice new clusters. */
    else if (!storage.on_usb && !(is_preallocated(0) && is_preallocated(1)))
        storage.state = STORAGE_NEEDS_CONSENT;
    return size;
}

/* Saving */

/* Firmware can give a removed stick's handle to the next one that is plugged in. */
static EFI_STATUS check_same_medium(EFI_FILE *root) {
    PathNodes device = origin_find().device;
    if (crc32_of(device.bytes, device.size) != storage.device_crc)
        return EFI_MEDIA_CHANGED;
    for (int index = 0; index < SLOT_COUNT; index++) {
        SlotFile now;
        EFI_STATUS status = inspect_slot(root, index, &now);
        if (EFI_ERROR(status))
            return status;
        const SlotFile *before = &storage.files[index];
        if (now.size != before->size || memcmp(now.header, before->header, SLOT_HEADER_BYTES) != 0)
            return EFI_MEDIA_CHANGED;
    }
    return EFI_SUCCESS;
}

static EFI_STATUS make_folder(EFI_FILE *root, const CHAR16 *name) {
    EFI_FILE *folder = NULL;
    EFI_STATUS status = open_file(root, name, EFI_FILE_MODE_READ, &folder);
    if (status == EFI_NOT_FOUND)
        status = root->Open(root, &folder, (CHAR16 *)name, MODE_CREATE, EFI_FILE_DIRECTORY);
    if (!EFI_ERROR(status))
        folder->Close(folder);
    return status;
}

/* Only adds zeros at the end, since a short file can still hold the newest save. */
static EFI_STATUS preallocate(EFI_FILE *root, int index) {
    static const uint8_t ZEROS[1024];
    EFI_FILE *file = NULL;
    EFI_STATUS status = make_folder(root, u"\\EFI");
    if (!EFI_ERROR(status))
        status = make_folder(root, u"" FOLDER);
    if (!EFI_ERROR(status))
        status = open_file(root, SLOT_NAMES[index], MODE_CREATE, &file);
    if (EFI_ERROR(status))
        return status;
    uint64_t *size = &storage.files[index].size;
    bool was_empty = *size == 0;
    status = file->SetPosition(file, *size);
    while (!EFI_ERROR(status) && *size < SLOT_FILE_BYTES) {
        size_t part = sizeof ZEROS - *size % sizeof ZEROS;
        status = write_exactly(file, ZEROS, part);
        *size += part;
    }
    if (!EFI_ERROR(status))
        status = file->Flush(file);
    if (status == EFI_VOLUME_FULL && was_empty)
        file->Delete(file); /* Gives the last free space back, and closes the file. */
    else
        file->Close(file);
    return status;
}

static EFI_STATUS overwrite_older(EFI_FILE *root, const uint8_t *save, size_t size) {
    int older = storage.newest == 0 ? 1 : 0;
    EFI_FILE *file = NULL;
    EFI_STATUS status = open_file(root, SLOT_NAMES[older], MODE_OVERWRITE, &file);
    if (EFI_ERROR(status))
        return status;
    Slot slot = slot_for(save, size, ++storage.sequence);
    slot_write_header(&slot, storage.files[older].header);
    status = write_exactly(file, storage.files[older].header, SLOT_HEADER_BYTES);
    if (!EFI_ERROR(status))
        status = write_exactly(file, save, size);
    /* Close reports nothing, and a write-protected stick may only say so now. */
    if (!EFI_ERROR(status))
        status = file->Flush(file);
    file->Close(file);
    storage.newest = older;
    return status;
}

static EFI_STATUS write_save(const uint8_t *save, size_t size) {
    EFI_FILE *root = NULL;
    EFI_STATUS status = open_root(&root);
    if (EFI_ERROR(status))
        return status;
    status = check_same_medium(root);
    for (int index = 0; index < SLOT_COUNT; index++)
        if (!EFI_ERROR(status) && !is_preallocated(index))
            status = preallocate(root, index);
    if (!EFI_ERROR(status))
        status = overwrite_older(root, save, size);
    root->Close(root);
    return status;
}

static StorageState state_after(EFI_STATUS status) {
    switch (status) {
    case EFI_SUCCESS:
        return STORAGE_READY;
    case EFI_WRITE_PROTECTED:
    case EFI_ACCESS_DENIED:
        return STORAGE_READ_ONLY;
    case EFI_VOLUME_FULL:
        return STORAGE_FULL;
    default:
        return STORAGE_FAILED;
    }
}

bool storage_save(const uint8_t *save, size_t size, bool consent) {
    if (storage.state != STORAGE_READY && !(storage.state == STORAGE_NEEDS_CONSENT && consent))
        return false;
    storage.state = size > SAVE_MAX_BYTES ? STORAGE_FAILED : state_after(write_save(save, size));
    return storage.state == STORAGE_READY;
}

StorageState storage_state(void) {
    return storage.state;
}

void storage_describe(Text *text) {
    static const char *const REASONS[] = {
        [STORAGE_NEEDS_CONSENT] = "this internal disk has no save files yet",
        [STORAGE_NO_VOLUME] = "Firmcade was not started from a disk",
        [STORAGE_READ_ONLY] = "the volume or a save file is read-only",
        [STORAGE_FULL] = "the volume is full",
        [STORAGE_FAILED] = "the volume failed or was removed",
        [STORAGE_NEWER_SAVE] = "a newer Firmcade wrote the save files",
    };
    if (storage.state == STORAGE_READY)
        text_add(text, "Saves: " FOLDER "\\ on %s\n",
                 storage.on_usb ? "the USB device" : "the internal disk");
    else
        text_add(text, "Saves: not kept; %s\n", REASONS[storage.state]);
}
