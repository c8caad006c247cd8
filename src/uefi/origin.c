#include "uefi/origin.h"

Origin origin_find(void) {
    EFI_LOADED_IMAGE *image = uefi_protocol(uefi_image, (EFI_GUID)LOADED_IMAGE_PROTOCOL);
    if (!image)
        return (Origin){0};
    const void *device = uefi_protocol(image->DeviceHandle, (EFI_GUID)DEVICE_PATH_PROTOCOL);
    EFI_LOADED_IMAGE *parent = uefi_protocol(image->ParentHandle, (EFI_GUID)LOADED_IMAGE_PROTOCOL);
    return (Origin){image->DeviceHandle, path_nodes(device, PATH_MAX_BYTES),
                    path_nodes(image->FilePath, PATH_MAX_BYTES),
                    path_nodes(parent ? parent->FilePath : NULL, PATH_MAX_BYTES)};
}
