#include "decode/usb_reports.h"

#include "engine/base/memory.h"

enum { CLASS_HID = 0x03, CLASS_VENDOR = 0xff, SUBCLASS_BOOT = 0x01 };
enum { STEAM_DECK = 0x28de1205, ROG_ALLY_X = 0x0b051b4c };
enum {
    BOOT_MOUSE_BYTES = 3,
    POINTER_BUTTONS = POINTER_PRIMARY | POINTER_SECONDARY | POINTER_MIDDLE
};

static BootLayout boot_layout_of(UsbIdentity identity) {
    if (identity.class != CLASS_HID || identity.subclass != SUBCLASS_BOOT)
        return BOOT_NONE;
    return identity.protocol == 1 ? BOOT_KEYBOARD : identity.protocol == 2 ? BOOT_MOUSE : BOOT_NONE;
}

static PadFamily family_of(UsbIdentity identity) {
    uint32_t kind = (uint32_t)identity.class << 16 | identity.subclass << 8 | identity.protocol;
    if (kind == (CLASS_VENDOR << 16 | 0x5d01))
        return FAMILY_XBOX_360;
    if (kind == (CLASS_VENDOR << 16 | 0x5d81))
        return FAMILY_XBOX_360_WIRELESS;
    if (kind == (CLASS_VENDOR << 16 | 0x47d0) && identity.interface == 0)
        return FAMILY_XBOX_ONE;
    if (identity.class != CLASS_HID || boot_layout_of(identity))
        return FAMILY_NONE;
    switch (identity.model) {
    case 0x054c0268:
        return FAMILY_DUALSHOCK_3;
    case 0x054c05c4:
    case 0x054c09cc:
    case 0x054c0ba0:
        return FAMILY_DUALSHOCK_4;
    case 0x054c0ce6:
    case 0x054c0df2:
        return FAMILY_DUALSENSE;
    case 0x057e2009:
    case 0x057e200e:
    case 0x057e2017:
    case 0x057e2019:
    case 0x057e201e:
        return FAMILY_SWITCH_PRO;
    default:
        return FAMILY_NONE;
    }
}

bool usb_may_be_input(UsbIdentity identity) {
    return identity.class == CLASS_HID || family_of(identity);
}

bool usb_claims_to_be_keyboard(UsbIdentity identity) {
    return boot_layout_of(identity) == BOOT_KEYBOARD;
}

bool usb_needs_description(UsbIdentity identity) {
    return identity.class == CLASS_HID && !family_of(identity);
}

/* The Steam Deck's pad has only a vendor's descriptor, beside a keyboard and a mouse that have true
 * ones. All of the ROG Ally X's interfaces claim to be keyboards. */
static PadFamily family_without_layout(UsbIdentity identity, UsbDescription description) {
    if (identity.model == STEAM_DECK && !boot_layout_of(identity))
        return FAMILY_STEAM_DECK;
    bool is_ally_pad =
        identity.model == ROG_ALLY_X && (identity.interface == 5 || !description.size);
    return is_ally_pad ? FAMILY_ROG_ALLY_X : family_of(identity);
}

bool usb_decoder_start(UsbDecoder *decoder, UsbIdentity identity, UsbDescription description,
                       MappingText added_mappings) {
    memset(decoder, 0, sizeof *decoder);
    const HidLayout *layout = &decoder->layout;
    bool described = usb_needs_description(identity) &&
                     hid_parse(description.bytes, description.size, &decoder->layout);
    if (!described && usb_may_be_input(identity))
        decoder->family = (FamilyPad){family_without_layout(identity, description), identity.model};
    if (decoder->family.family) {
        decoder->parts = 1U << PART_PAD;
        return true;
    }
    BootLayout boot = boot_layout_of(identity);
    bool has_keys = described ? layout->key_run_count : boot == BOOT_KEYBOARD;
    bool has_pointer = described ? layout->pointer_count : boot == BOOT_MOUSE;
    /* The descriptor is believed where it contradicts the class. */
    if (boot == BOOT_KEYBOARD ? has_keys : has_pointer)
        decoder->boot = boot;
    decoder->boot_protocol = decoder->boot != BOOT_NONE;
    decoder->parts = (has_keys ? 1U << PART_KEYS : 0) | (has_pointer ? 1U << PART_POINTER : 0) |
                     ((1U << layout->pad_count) - 1) << PART_PAD;
    PadMapping mapping;
    bool mapped = layout->pad_count && pad_mappings_find(added_mappings, identity.model,
                                                         description.hid_version, &mapping);
    for (int32_t index = 0; index < layout->pad_count; index++)
        generic_pad_start(&decoder->pads[index], &layout->pads[index], mapped ? &mapping : NULL);
    return decoder->parts != 0;
}

bool usb_decoder_prefers_description(const UsbDecoder *decoder) {
    const HidLayout *layout = &decoder->layout;
    if (layout->keys_left_out)
        return false;
    if (decoder->boot == BOOT_KEYBOARD)
        return key_reports_roll_over(layout) || layout->pointer_count || layout->pad_count;
    return layout->key_run_count || layout->pad_count || layout->pointer_count > 1 ||
           (layout->pointer_count && !layout->pointers[0].x.relative);
}

uint32_t usb_decoder_present(const UsbDecoder *decoder) {
    if (decoder->family.family)
        return family_pad_is_present(&decoder->family) ? decoder->parts : 0;
    uint32_t parts = decoder->parts, present = decoder->heard;
    if (decoder->boot == BOOT_KEYBOARD)
        return present | 1U << PART_KEYS;
    if (parts & 1U << PART_POINTER)
        return present | 1U << PART_POINTER;
    return parts & 1U << PART_KEYS ? present : present | 1U << PART_PAD;
}

static bool is_zero(const uint8_t *bytes, size_t from, size_t size) {
    while (from < size && !bytes[from])
        from++;
    return from >= size;
}

/* A keyboard can accept a change of protocol and ignore it, so the report's size has a say. */
static bool add_keys(const UsbDecoder *decoder, KeyReports *keys, const uint8_t *report,
                     size_t size) {
    const HidLayout *layout = &decoder->layout;
    if (decoder->boot != BOOT_KEYBOARD)
        return !decoder->boot_protocol && key_reports_add(keys, layout, report, size);
    bool is_boot_sized = size == BOOT_KEYBOARD_BYTES;
    if (key_report_is_described(layout, report, size) && !(is_boot_sized && decoder->boot_protocol))
        return key_reports_add(keys, layout, report, size);
    if (decoder->boot_protocol)
        return is_zero(report, BOOT_KEYBOARD_BYTES, size) &&
               key_reports_add_boot(keys, report, size);
    /* With IDs, eight bytes may as well be a mouse's report or a volume key's. */
    if (is_boot_sized && (!layout->key_runs[0].field.report_id || !report[0]))
        return key_reports_add_boot(keys, report, size);
    return key_reports_add(keys, layout, report, size);
}

bool usb_decoder_try_keys(const UsbDecoder *decoder, const uint8_t *report, size_t size,
                          KeySet *keys) {
    KeyReports reports = decoder->keys;
    bool known = add_keys(decoder, &reports, report, size);
    *keys = key_reports_down(&reports);
    return known;
}

static bool decode_boot_mouse(const uint8_t *report, size_t size, DeviceState *controls) {
    if (size < BOOT_MOUSE_BYTES)
        return false;
    device_state_set_buttons(controls, report[0] & POINTER_BUTTONS);
    device_state_move(controls, (int8_t)report[1], (int8_t)report[2],
                      size > BOOT_MOUSE_BYTES ? (int8_t)report[3] : 0);
    return true;
}

/* Some mice send their buttons and their motion in separate reports. */
static bool decode_pointer(const HidPointer *pointer, const uint8_t *report, size_t size,
                           DeviceState *controls) {
    int64_t x, y, value;
    bool known = hid_read(&pointer->x, report, size, &x) && hid_read(&pointer->y, report, size, &y);
    if (known && pointer->x.relative)
        device_state_move(controls, x, y, 0);
    else if (known)
        device_state_place(controls, vec(device_state_share(x, pointer->x.low, pointer->x.high),
                                         device_state_share(y, pointer->y.low, pointer->y.high)));
    if (hid_read(&pointer->wheel, report, size, &value)) {
        device_state_move(controls, 0, 0, value);
        known = true;
    }
    KeySet buttons = controls->down;
    for (int button = 0; button < COUNT_OF(pointer->buttons); button++)
        if (hid_read(&pointer->buttons[button], report, size, &value)) {
            (value ? keys_add : keys_remove)(&buttons, (uint8_t)button);
            known = true;
        }
    if (known)
        device_state_set(controls, buttons);
    return known;
}

static bool decode_part(UsbDecoder *decoder, int32_t part, const uint8_t *report, size_t size,
                        DeviceState *controls) {
    const HidLayout *layout = &decoder->layout;
    if (part == PART_KEYS) {
        if (!add_keys(decoder, &decoder->keys, report, size))
            return false;
        device_state_set(controls, key_reports_down(&decoder->keys));
        return true;
    }
    if (decoder->boot_protocol)
        return part == PART_POINTER && decoder->boot == BOOT_MOUSE &&
               decode_boot_mouse(report, size, controls);
    bool known = false;
    if (part == PART_POINTER) {
        for (int32_t index = 0; index < layout->pointer_count && !known; index++)
            known = decode_pointer(&layout->pointers[index], report, size, controls);
        return known;
    }
    int32_t pad = part - PART_PAD;
    PadReading *reading = &decoder->readings[pad];
    known = decoder->family.family ? family_pad_decode(&decoder->family, report, size, reading)
                                   : generic_pad_decode(&decoder->pads[pad], &layout->pads[pad],
                                                        report, size, reading);
    if (known)
        gamepad_publish(reading, controls);
    return known;
}

uint32_t usb_decode(UsbDecoder *decoder, const uint8_t *report, size_t size,
                    DeviceState *const parts[USB_MAX_PARTS]) {
    uint32_t reported = 0;
    for (int32_t part = 0; part < USB_MAX_PARTS; part++)
        if (decoder->parts >> part & 1 && decode_part(decoder, part, report, size, parts[part]))
            reported |= 1U << part;
    decoder->heard |= reported;
    return reported;
}

void usb_decoder_rest(UsbDecoder *decoder, int32_t part, DeviceState *controls) {
    if (part >= PART_PAD)
        gamepad_rest(&decoder->readings[part - PART_PAD], controls);
    device_state_ignore_down(controls);
}
