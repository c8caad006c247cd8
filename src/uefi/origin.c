#include "uefi/origin.h"

#include "engine/base/memory.h"

enum { MAX_DISKS = 256, MAX_IMAGES = 768, VENDOR_DATA_AT = PATH_HEADER_BYTES + sizeof(EFI_GUID) };

static EFI_LOADED_IMAGE *image_of(EFI_HANDLE handle) {
    return uefi_protocol(handle, (EFI_GUID)LOADED_IMAGE_PROTOCOL);
}

Origin origin_of(EFI_HANDLE image) {
    const EFI_LOADED_IMAGE *loaded = image_of(image);
    if (!loaded)
        return (Origin){0};
    const void *path = uefi_protocol(image, (EFI_GUID)EFI_LOADED_IMAGE_DEVICE_PATH_PROTOCOL_GUID);
    return (Origin){loaded->DeviceHandle, path_nodes(loaded->FilePath, PATH_MAX_BYTES),
                    path_nodes(path, PATH_MAX_BYTES), loaded->ParentHandle, loaded->ImageBase};
}

Origin origin_find(void) {
    return origin_of(uefi_image);
}

PathNodes origin_path_of(EFI_HANDLE handle) {
    return path_nodes(uefi_protocol(handle, (EFI_GUID)DEVICE_PATH_PROTOCOL), PATH_MAX_BYTES);
}

/* Goes by the image that holds a protocol's function. The firmware's own drivers are not files. */
static Reach reach_of_code(uintptr_t address) {
    EFI_HANDLE handles[MAX_IMAGES];
    int count = uefi_handles((EFI_GUID)LOADED_IMAGE_PROTOCOL, handles, MAX_IMAGES);
    for (int index = 0; index < count; index++) {
        const EFI_LOADED_IMAGE *image = image_of(handles[index]);
        if (!image || address - (uintptr_t)image->ImageBase >= image->ImageSize)
            continue;
        if (image->ImageCodeType == EfiLoaderCode)
            return REACH_VIRTUAL;
        if (path_from(path_nodes(image->FilePath, PATH_MAX_BYTES), PATH_FILE).size)
            return REACH_LOADER_DRIVER;
    }
    return REACH_FIRMWARE;
}

/* Ventoy's code need not be listed as an image, but its disk's node starts with its name. */
static bool is_virtual_path(PathNodes path) {
    static const char VENTOY[12] = "v\0e\0n\0t\0o\0y";
    PathNodes vendor = path_from(path, PATH_VENDOR_HARDWARE);
    return path_from(path, PATH_RAM_DISK).size ||
           path_from(path, PATH_VENDOR_MEDIA).size == path.size ||
           (vendor.size && path_first_size(vendor) >= VENDOR_DATA_AT + sizeof VENTOY &&
            memcmp(vendor.bytes + VENDOR_DATA_AT, VENTOY, sizeof VENTOY) == 0);
}

Reach origin_reach(EFI_HANDLE volume) {
    const EFI_SIMPLE_FILE_SYSTEM_PROTOCOL *system =
        uefi_protocol(volume, (EFI_GUID)SIMPLE_FILE_SYSTEM_PROTOCOL);
    PathNodes path = origin_path_of(volume);
    if (!system || !path.size)
        return REACH_NONE;
    if (is_virtual_path(path))
        return REACH_VIRTUAL;
    Reach reach = reach_of_code((uintptr_t)system->OpenVolume);
    EFI_HANDLE handles[MAX_DISKS];
    int count = uefi_handles((EFI_GUID)BLOCK_IO_PROTOCOL, handles, MAX_DISKS);
    for (int index = 0; index < count; index++) {
        const EFI_BLOCK_IO *disk = uefi_protocol(handles[index], (EFI_GUID)BLOCK_IO_PROTOCOL);
        if (!disk || !path_starts_with(path, origin_path_of(handles[index])))
            continue;
        Reach below = reach_of_code((uintptr_t)disk->ReadBlocks);
        reach = below > reach ? below : reach;
    }
    return reach;
}
