/* One USB interface on the decoders alone. */
#pragma once

#include "decode/usb_reports.h"
#include "tests/support/keys.h"

#define BIT(control) (1U << GAMEPAD_##control)

typedef struct Decoding {
    UsbDecoder decoder;
    DeviceState parts[USB_MAX_PARTS];
} Decoding;

/* `mappings` is the text of a player's file, or NULL. */
bool decoding_start(Decoding *decoding, UsbIdentity identity, const uint8_t *descriptor,
                    size_t size, const char *mappings);
/* Returns a bit for each part that the report was for. */
uint32_t decoding_add(Decoding *decoding, const uint8_t *report, size_t size);
