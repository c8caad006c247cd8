/* Decodes the reports of one USB interface, which may carry keys, a pointer and several pads at
 * once. Reports come from an untrusted device, and any are safe. Pure. */
#pragma once

#include "decode/generic_pad.h"
#include "decode/key_reports.h"
#include "decode/pad_families.h"

typedef struct UsbIdentity {
    uint32_t model; /* Vendor << 16 | product. */
    uint8_t interface, class, subclass, protocol;
} UsbIdentity;

/* What an interface says of itself. The size is 0 if it would not say. */
typedef struct UsbDescription {
    const uint8_t *bytes; /* The report descriptor. */
    size_t size;
    uint16_t hid_version;
} UsbDescription;

/* The devices that one interface can hold. */
enum { PART_KEYS, PART_POINTER, PART_PAD, USB_MAX_PARTS = PART_PAD + HID_MAX_PADS };

/* The fixed layout that an interface can be asked to use. */
typedef enum BootLayout { BOOT_NONE, BOOT_KEYBOARD, BOOT_MOUSE } BootLayout;

typedef struct UsbDecoder {
    uint32_t parts; /* A bit for each that the interface has. */
    uint32_t heard; /* A bit for each that has reported. */
    BootLayout boot;
    bool boot_protocol; /* Reports have the boot layout, not the described one. */
    HidLayout layout;
    KeyReports keys;
    FamilyPad family;
    GenericPad pads[HID_MAX_PADS];
    PadReading readings[HID_MAX_PADS];
} UsbDecoder;

bool usb_may_be_input(UsbIdentity identity);
bool usb_claims_to_be_keyboard(UsbIdentity identity);
/* Tells whether usb_decoder_start has any use for the report descriptor. */
bool usb_needs_description(UsbIdentity identity);
/* Returns false if the interface is no input device. One with a boot layout starts in that. */
bool usb_decoder_start(UsbDecoder *decoder, UsbIdentity identity, UsbDescription description,
                       MappingText added_mappings);
/* Tells whether the described reports give more than the boot layout does. */
bool usb_decoder_prefers_description(const UsbDecoder *decoder);
/* Returns a bit for each part to list now. Many interfaces describe more than they have, so all
 * but the main part wait for their first report. */
uint32_t usb_decoder_present(const UsbDecoder *decoder);
/* Applies one report, and returns a bit for each part that it was for. */
uint32_t usb_decode(UsbDecoder *decoder, const uint8_t *report, size_t size,
                    DeviceState *const parts[USB_MAX_PARTS]);
/* Gives the keys that would be down after a report, and changes nothing. */
bool usb_decoder_try_keys(const UsbDecoder *decoder, const uint8_t *report, size_t size,
                          KeySet *keys);
/* Takes a part's last report as its rest: what it holds does not act until it is released. */
void usb_decoder_rest(UsbDecoder *decoder, int32_t part, DeviceState *controls);
