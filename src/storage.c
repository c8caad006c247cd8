#include "storage.h"

#include "decode/slot.h"
#include "engine/base/memory.h"
#include "uefi/files.h"
#include "volume.h"

enum {
    NO_SLOT = -1,
    REMEMBERED_TRIES = 16,
    BLANK_CHECK_BYTES = 4096,
    GROWTH_STEP_BYTES = 32 * 1024
};

static const CHAR16 *const SLOT_NAMES[SLOT_COUNT] = {u"" HOME_FOLDER "\\save-a.dat",
                                                     u"" HOME_FOLDER "\\save-b.dat"};

/* A slot's file, as it was last seen. A missing one is all zeros. */
typedef struct SlotFile {
    uint64_t size;
    bool read_only;
    uint8_t header[SLOT_HEADER_BYTES];
} SlotFile;

typedef struct Storage {
    StorageState question, failure; /* Each is READY where there is none. */
    bool consent;                   /* To make or grow an internal disk's slots. */
    bool had_program;               /* The volume held the program's file at the start. */
    bool unfinished;                /* The last save failed, perhaps after it had begun to write. */
    bool disk_failed;               /* In the last save. */
    SlotFile files[SLOT_COUNT];
    uint32_t tried_crcs[REMEMBERED_TRIES]; /* Of the last saves that were sent to the disk. */
    int newest;                            /* The slot that must survive the next save. */
    uint32_t sequence;
    int candidates, usb_disks; /* How many there were at the last look. */
} Storage;

static Storage storage;

/* Loading */

static EFI_STATUS inspect_slot(EFI_FILE *root, int index, SlotFile *slot) {
    *slot = (SlotFile){0};
    EFI_FILE *file = NULL;
    EFI_FILE_INFO info;
    EFI_STATUS status = file_open_to_read(root, SLOT_NAMES[index], &file, &info);
    if (EFI_ERROR(status))
        return status == EFI_NOT_FOUND ? EFI_SUCCESS : status;
    slot->size = info.FileSize;
    slot->read_only = info.Attribute & EFI_FILE_READ_ONLY;
    status = file_read_at(file, 0, slot->header,
                          slot->size < SLOT_HEADER_BYTES ? (size_t)slot->size : SLOT_HEADER_BYTES);
    file->Close(file);
    return status;
}

/* A slot that cannot be read may hold anything, so that ends all writing. */
static bool read_slot(EFI_FILE *root, int index, size_t position, uint8_t *bytes, size_t size) {
    EFI_FILE *file = NULL;
    EFI_STATUS status = file_open(root, SLOT_NAMES[index], EFI_FILE_MODE_READ, &file);
    if (!EFI_ERROR(status)) {
        status = file_read_at(file, position, bytes, size);
        file->Close(file);
    }
    if (EFI_ERROR(status))
        storage.failure = STORAGE_UNREADABLE;
    return !EFI_ERROR(status);
}

static size_t load_newest(EFI_FILE *root, uint8_t *save) {
    Slot slots[SLOT_COUNT];
    for (int index = 0; index < SLOT_COUNT; index++) {
        SlotFile *file = &storage.files[index];
        if (EFI_ERROR(inspect_slot(root, index, file)))
            storage.failure = STORAGE_UNREADABLE;
        slots[index] = slot_read_header(file->header);
        if (slots[index].kind == SLOT_NEWER)
            storage.failure = STORAGE_NEWER_SAVE;
        if (file->size < SLOT_HEADER_BYTES + slots[index].length)
            slots[index].kind = SLOT_UNUSABLE;
    }
    while ((storage.newest = slot_newest(slots)) != NO_SLOT) {
        Slot *slot = &slots[storage.newest];
        if (read_slot(root, storage.newest, SLOT_HEADER_BYTES, save, slot->length) &&
            slot_holds(slot, save, slot->length)) {
            storage.sequence = slot->sequence;
            return slot->length;
        }
        slot->kind = SLOT_UNUSABLE;
    }
    return 0;
}

/* Looks past the first sector, which damage can wipe as a whole. */
static bool is_blank(EFI_FILE *root, int index, uint8_t *scratch) {
    uint64_t size = storage.files[index].size;
    size_t count = size < BLANK_CHECK_BYTES ? (size_t)size : BLANK_CHECK_BYTES;
    if (count && !read_slot(root, index, 0, scratch, count))
        return false;
    while (count && !scratch[count - 1])
        count--;
    return !count;
}

static bool is_read_only(EFI_HANDLE volume) {
    const EFI_BLOCK_IO *disk = uefi_protocol(volume, (EFI_GUID)BLOCK_IO_PROTOCOL);
    return (disk && disk->Media->ReadOnly) || path_from(origin_path_of(volume), PATH_CD).size ||
           storage.files[0].read_only || storage.files[1].read_only;
}

static bool slots_have(size_t size) {
    return storage.files[0].size >= size && storage.files[1].size >= size;
}

/* A hibernated system keeps an internal ESP mounted, and would not notice new clusters. */
static bool may_grow(void) {
    return storage.consent || volume_is_on_usb();
}

static void fail(StorageState failure) {
    storage.failure = failure;
    storage.candidates = volume_count_candidates();
    storage.usb_disks = volume_count_usb_disks();
}

static size_t load_once(uint8_t *save) {
    storage = (Storage){.newest = NO_SLOT};
    volume_start();
    EFI_HANDLE volume = origin_find().volume;
    EFI_FILE *root = NULL;
    EFI_STATUS status = file_open_root(volume, &root);
    if (EFI_ERROR(status)) {
        storage.failure = status == EFI_NO_MEDIA ? STORAGE_NO_VOLUME : STORAGE_UNREADABLE;
        return 0;
    }
    size_t size = load_newest(root, save);
    if (storage.newest == NO_SLOT) {
        storage.had_program = !EFI_ERROR(volume_check_program(root));
        if (!is_blank(root, 0, save) || !is_blank(root, 1, save))
            storage.question = STORAGE_DAMAGED;
    }
    root->Close(root);
    if (!storage.question && !may_grow() && !slots_have(SMALL_SLOT_BYTES))
        storage.question = STORAGE_NEEDS_CONSENT;
    if (volume_reach() >= REACH_VIRTUAL)
        storage.failure = STORAGE_NO_VOLUME;
    else if (!storage.failure && is_read_only(volume))
        fail(STORAGE_READ_ONLY);
    return size;
}

size_t storage_load(uint8_t *save) {
    size_t size = load_once(save);
    /* These two would last for the run, which one passing error must not cause. */
    bool doubtful = storage.failure == STORAGE_UNREADABLE || storage.failure == STORAGE_NO_VOLUME;
    return doubtful ? load_once(save) : size;
}

/* Saving */

static int older_slot(void) {
    return storage.newest == 0 ? 1 : 0;
}

static bool is_as_left(int index, const SlotFile *now) {
    const SlotFile *before = &storage.files[index];
    bool same_header = memcmp(now->header, before->header, SLOT_HEADER_BYTES) == 0;
    if (!storage.unfinished)
        return same_header && now->size == before->size;
    /* Saves that failed may have grown both files, and left any part of their headers. */
    Slot slot = slot_read_header(now->header);
    bool tried = slot.kind == SLOT_UNUSABLE;
    for (int at = 0; at < REMEMBERED_TRIES; at++)
        tried |= slot.kind == SLOT_CURRENT && slot.crc == storage.tried_crcs[at];
    return same_header || (index == older_slot() && tried);
}

/* The slots' checksums tell the stick from a copy, and show whether it was played elsewhere. */
static EFI_STATUS check_same_stick(EFI_FILE *root) {
    SlotFile now[SLOT_COUNT];
    for (int index = 0; index < SLOT_COUNT; index++) {
        EFI_STATUS status = inspect_slot(root, index, &now[index]);
        if (EFI_ERROR(status))
            return status;
        if (!is_as_left(index, &now[index]))
            return EFI_MEDIA_CHANGED;
    }
    if (storage.newest == NO_SLOT && storage.had_program) {
        EFI_STATUS status = volume_check_program(root);
        if (EFI_ERROR(status))
            return status == EFI_NOT_FOUND ? EFI_MEDIA_CHANGED : status;
    }
    /* The headers stay as they were: after a failed write, a read may show only the cache. */
    for (int index = 0; index < SLOT_COUNT; index++)
        storage.files[index].size = now[index].size;
    return EFI_SUCCESS;
}

/* Only adds zeros at the end, since the file may hold the newest save. */
static EFI_STATUS grow_slot(EFI_FILE *root, int index, size_t wanted) {
    static uint8_t zeros[GROWTH_STEP_BYTES]; /* Not const, which would put it in the image. */
    uint64_t *size = &storage.files[index].size;
    if (*size >= wanted)
        return EFI_SUCCESS;
    EFI_FILE *file = NULL;
    EFI_STATUS status = volume_make_home(root);
    if (!EFI_ERROR(status))
        status = file_open(root, SLOT_NAMES[index], FILE_CREATE, &file);
    if (EFI_ERROR(status))
        return status;
    bool was_empty = *size == 0;
    while (!EFI_ERROR(status) && *size < wanted) {
        size_t part = sizeof zeros - (size_t)*size % sizeof zeros;
        status = file_write_at(file, *size, zeros, part);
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

static EFI_STATUS write_in_place(EFI_FILE *file, const uint8_t *header, const uint8_t *save,
                                 size_t size) {
    EFI_STATUS status = file_write_at(file, SLOT_HEADER_BYTES, save, size);
    return EFI_ERROR(status) ? status : file_write_at(file, 0, header, SLOT_HEADER_BYTES);
}

/* U-Boot's FAT driver cuts a file off where each write ends. */
static EFI_STATUS write_whole_file(EFI_FILE *file, size_t file_size, const uint8_t *header,
                                   const uint8_t *save, size_t size) {
    uint8_t *bytes = uefi_allocate(file_size);
    if (!bytes)
        return EFI_OUT_OF_RESOURCES;
    memcpy(bytes, header, SLOT_HEADER_BYTES);
    memcpy(bytes + SLOT_HEADER_BYTES, save, size);
    EFI_STATUS status = file_write_at(file, 0, bytes, file_size);
    uefi_free(bytes, file_size);
    return status;
}

static EFI_STATUS overwrite_older(EFI_FILE *root, const uint8_t *save, size_t size) {
    int older = older_slot();
    EFI_FILE *file = NULL;
    EFI_STATUS status = file_open(root, SLOT_NAMES[older], FILE_OVERWRITE, &file);
    if (EFI_ERROR(status))
        return status;
    Slot slot = slot_for(save, size, ++storage.sequence);
    storage.tried_crcs[slot.sequence % REMEMBERED_TRIES] = slot.crc;
    uint8_t header[SLOT_HEADER_BYTES];
    slot_write_header(&slot, header);
    status = uefi_vendor_is("Das U-Boot")
                 ? write_whole_file(file, (size_t)storage.files[older].size, header, save, size)
                 : write_in_place(file, header, save, size);
    /* Close reports nothing, and a write-protected stick may only say so now. */
    if (!EFI_ERROR(status))
        status = file->Flush(file);
    file->Close(file);
    if (!EFI_ERROR(status)) {
        memcpy(storage.files[older].header, header, sizeof header);
        storage.newest = older;
    }
    return status;
}

EFI_STATUS storage_open_same_stick(EFI_FILE **root) {
    EFI_STATUS status = volume_open(root);
    if (EFI_ERROR(status))
        return status;
    status = check_same_stick(*root);
    if (EFI_ERROR(status))
        (*root)->Close(*root);
    return status;
}

static EFI_STATUS write_save(const uint8_t *save, size_t size, size_t file_size) {
    EFI_FILE *root = NULL;
    EFI_STATUS status = storage_open_same_stick(&root);
    if (EFI_ERROR(status))
        return status;
    for (int index = 0; index < SLOT_COUNT && !EFI_ERROR(status); index++)
        status = grow_slot(root, index, file_size);
    if (!EFI_ERROR(status))
        status = overwrite_older(root, save, size);
    storage.unfinished = EFI_ERROR(status);
    root->Close(root);
    return status;
}

StorageState storage_state_after(EFI_STATUS status) {
    switch (status) {
    case EFI_SUCCESS:
        return STORAGE_READY;
    case EFI_WRITE_PROTECTED:
    case EFI_ACCESS_DENIED:
        return STORAGE_READ_ONLY;
    case EFI_VOLUME_FULL:
        return STORAGE_FULL;
    case EFI_NO_MEDIA:
        return volume_is_on_usb() ? STORAGE_REMOVED : STORAGE_FAILED;
    case EFI_MEDIA_CHANGED:
        return volume_is_on_usb() ? STORAGE_OTHER_STICK : STORAGE_FAILED;
    default:
        return STORAGE_FAILED;
    }
}

bool storage_save(const uint8_t *save, size_t size, bool consent) {
    if (storage.failure || size > SAVE_MAX_BYTES)
        return false;
    size_t file_size = slot_file_bytes(size);
    if (consent && storage.question) {
        storage.consent = storage.question != STORAGE_DAMAGED || !slots_have(SMALL_SLOT_BYTES);
        storage.question = STORAGE_READY;
    }
    if (storage.question == STORAGE_READY || storage.question == STORAGE_NEEDS_ROOM)
        storage.question = may_grow() || slots_have(file_size) ? STORAGE_READY : STORAGE_NEEDS_ROOM;
    if (storage.question)
        return false;
    /* An internal disk's new slots get their full size at once, so that the player is asked once.
     */
    if (!volume_is_on_usb() && !slots_have(file_size) && !storage.unfinished)
        file_size = LARGE_SLOT_BYTES;
    volume_begin_writing();
    if (storage.disk_failed)
        volume_remount();
    EFI_STATUS status = write_save(save, size, file_size);
    volume_end_writing();
    if (EFI_ERROR(status))
        fail(storage_state_after(status));
    storage.disk_failed = storage.failure == STORAGE_FAILED;
    return !EFI_ERROR(status);
}

void storage_retry(void) {
    if (storage_can_retry(storage.failure))
        storage.failure = STORAGE_READY;
}

void storage_poll(void) {
    if (!storage_can_retry(storage.failure))
        return;
    int candidates = volume_count_candidates(), usb_disks = volume_count_usb_disks();
    bool is_away = storage.failure == STORAGE_REMOVED || storage.failure == STORAGE_OTHER_STICK;
    if (candidates > storage.candidates || (is_away && usb_disks > storage.usb_disks))
        storage_retry();
    else if (!candidates)
        storage.failure = storage_state_after(EFI_NO_MEDIA);
    storage.candidates = candidates;
    storage.usb_disks = usb_disks;
}

StorageState storage_state(void) {
    return storage.failure ? storage.failure : storage.question;
}

void storage_describe(Text *text) {
    if (storage_state() == STORAGE_READY)
        text_add(text, "Saves: " HOME_FOLDER "\\ on %s\n",
                 volume_is_on_usb() ? "the USB device" : "the internal disk");
    else
        text_add(text, "Saves: not kept; %s\n", storage_obstacle(storage_state()));
}
