/* The same reports go to the decoder of every format that needs no descriptor. */
#include "tests/support/hostile_reports.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (UsbFormat format = USB_BOOT_KEYBOARD; format <= USB_DUALSENSE; format++)
        if (format != USB_DESCRIBED)
            decode_hostile_reports(&(UsbDecoder){format, size % 2 ? 0x24c6541a : 0x045e02ea}, data,
                                   size);
    return 0;
}
