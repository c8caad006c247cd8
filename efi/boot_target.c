#include "efi/boot_target.h"

#include "efi/variables.h"
#include "engine/base/text.h"
#include "storage.h"
#include "uefi/cpu.h"
#include "uefi/files.h"
#include "volume.h"

#define SHIM_LOCK_GUID                                                                             \
    ((EFI_GUID){0x605dab50, 0xe046, 0x4300, {0xab, 0xb6, 0x3d, 0xd8, 0x10, 0xdd, 0x8b, 0x23}})

enum { MAX_VOLUMES = 256, MAX_ANCESTORS = 4 };
/* In a partition's node. Without a signature, the node alone does not identify its disk. */
enum { PARTITION_NODE_BYTES = 42, SIGNATURE_TYPE_AT = 41 };

typedef struct FileName {
    char chars[16];
} FileName;

/* Makes "shimx64.efi" of "shim", as "BOOTX64.EFI" is made of "BOOT". FAT ignores letter case. */
static FileName for_this_processor(const char *stem) {
    FileName name;
    Text text = TEXT_IN(name.chars);
    text_add(&text, "%s%s", stem, PROCESSOR.fallback_file + sizeof "BOOT" - 1);
    for (char *at = name.chars; *at; at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    return name;
}

/* shim */

/* Gives the file and the first word of the entry that the firmware started. */
static bool read_current_entry(WideText *file, WideText *stage) {
    uint16_t number = 0;
    size_t size = sizeof number;
    if (EFI_ERROR(variable_read(u"BootCurrent", &number, &size)) || !size)
        return false;
    EntryName name = variable_entry_name(number);
    LoadOption option = {sizeof option.bytes};
    return !EFI_ERROR(variable_read(name.chars, option.bytes, &option.size)) &&
           load_option_files(&option, file, stage);
}

/* shim may lend its own handle, just as GRUB does, so the program's name or the entry must tell. */
static bool was_started_by_shim(const WideText *program) {
    FileName usual = for_this_processor("\\grub");
    WideText file, stage;
    if (!uefi_any_protocol(SHIM_LOCK_GUID))
        return false;
    return name_ends_with(program, usual.chars) ||
           (read_current_entry(&file, &stage) && names_end_alike(&stage, program));
}

static bool secure_boot_is_on(void) {
    uint8_t on = 0;
    size_t size = sizeof on;
    /* If that cannot be read, shim is the way that works in both cases. */
    return EFI_ERROR(variable_read(u"SecureBoot", &on, &size)) || on;
}

static bool has_beside(EFI_FILE *root, WideText *file, const char *stem) {
    FileName name = for_this_processor(stem);
    return path_set_last_name(file, name.chars) && !EFI_ERROR(file_check(root, file->chars));
}

/* Under the fallback name, shim with its fb file beside it would rewrite the boot menu. */
static bool find_shim_beside(EFI_FILE *root, WideText *shim) {
    if (has_beside(root, shim, "shim"))
        return true;
    return name_contains(shim, "\\EFI\\BOOT\\") && !has_beside(root, shim, "fb") &&
           has_beside(root, shim, "grub") && has_beside(root, shim, "boot") &&
           path_set_last_name(shim, PROCESSOR.fallback_file);
}

static bool find_shim(EFI_FILE *root, WideText *shim) {
    WideText stage;
    if (read_current_entry(shim, &stage) && find_shim_beside(root, shim))
        return true;
    EFI_HANDLE image = uefi_image;
    for (int depth = 0; depth < MAX_ANCESTORS && image; depth++) {
        Origin origin = origin_of(image);
        if ((path_file_name(shim, origin.loaded_file) && find_shim_beside(root, shim)) ||
            (path_file_name(shim, origin.file) && find_shim_beside(root, shim)))
            return true;
        image = origin.parent;
    }
    return false;
}

/* The disk */

/* A path that begins at the partition still works after the stick moves to another port. But
 * sticks from one image have the same partition, and the firmware would take the first. */
static void choose_device(BootTarget *target, EFI_HANDLE volume) {
    target->device = origin_path_of(volume);
    PathNodes partition = path_from(target->device, PATH_PARTITION);
    if (partition.size != PARTITION_NODE_BYTES || !partition.bytes[SIGNATURE_TYPE_AT])
        return;
    EFI_HANDLE handles[MAX_VOLUMES];
    int count = uefi_handles((EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL, handles, MAX_VOLUMES);
    for (int index = 0; index < count; index++)
        target->has_twin |=
            handles[index] != volume &&
            path_starts_with(path_from(origin_path_of(handles[index]), PATH_PARTITION), partition);
    if (!target->has_twin)
        target->device = partition;
}

static const char *check_files(BootTarget *target, EFI_FILE *root, bool by_shim) {
    /* GRUB gives a file from a loop-mounted ISO the device of its own root. */
    EFI_STATUS status = volume_check_program(root);
    if (EFI_ERROR(status))
        return status == EFI_NOT_FOUND
                   ? "Firmcade's file is not where the firmware would look; it may be in an ISO"
                   : storage_obstacle(STORAGE_FAILED);
    if (!by_shim && !(uefi_any_protocol(SHIM_LOCK_GUID) && secure_boot_is_on()))
        return NULL;
    /* Only shim knows the key, so the firmware would refuse the program itself. */
    WideText shim;
    FileName stage = for_this_processor("\\grub");
    if (find_shim(root, &shim) && load_option_set_shim(target, &shim, stage.chars))
        return NULL;
    return secure_boot_is_on() ? "with Secure Boot on it must start through shim, and none on its "
                                 "disk can do that; list Firmcade in GRUB's menu"
                               : NULL;
}

const char *boot_target_find(BootTarget *target) {
    *target = (BootTarget){0};
    if (!path_file_name(&target->program, origin_find().file)) {
        target->program = (WideText){0};
        return "Firmcade is not running from a file that the firmware can name";
    }
    bool by_shim = was_started_by_shim(&target->program);
    if (volume_reach() == REACH_VIRTUAL)
        return "Firmcade is on a virtual disk, such as Ventoy's, that is gone at the next start";
    if (volume_reach() != REACH_FIRMWARE)
        return "only the boot loader can read the place that Firmcade was started from";
    EFI_HANDLE volume = NULL;
    EFI_FILE *root = NULL;
    EFI_STATUS status = volume_find(&volume);
    if (!EFI_ERROR(status))
        status = file_open_root(volume, &root);
    if (EFI_ERROR(status))
        return storage_obstacle(storage_state_after(status));
    choose_device(target, volume);
    const char *obstacle =
        target->device.size ? check_files(target, root, by_shim) : storage_obstacle(STORAGE_FAILED);
    root->Close(root);
    return obstacle;
}

static bool is_another_program(void) {
    EFI_FILE *root = NULL;
    if (storage_state() == STORAGE_FAILED || EFI_ERROR(volume_open(&root)))
        return false;
    EFI_STATUS status = volume_check_program(root);
    root->Close(root);
    return status == EFI_NOT_FOUND;
}

bool boot_target_has_loader(void) {
    Origin origin = origin_find();
    WideText file, loaded;
    bool named = path_file_name(&file, origin.file);
    if (named && was_started_by_shim(&file))
        return false;
    if (path_from(origin_of(origin.parent).file, PATH_FILE).size)
        return true;
    /* Debian's and Fedora's GRUB run a program on their own handle. That still tells which file
     * the firmware loaded, though a file in an ISO can have the very same name. */
    return path_file_name(&loaded, origin.loaded_file) &&
           (!named || !names_are_equal(&file, &loaded) || is_another_program());
}
