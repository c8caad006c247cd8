#include "decode/usb_reports.h"

#include "decode/gamepads.h"

enum { CLASS_HID = 0x03, CLASS_VENDOR = 0xff, SUBCLASS_BOOT = 0x01 };
enum { BOOT_KEYBOARD_BYTES = 8, BOOT_MOUSE_BYTES = 3 };
enum { POINTER_BUTTONS = POINTER_PRIMARY | POINTER_SECONDARY };

UsbFormat usb_format_of(UsbIdentity identity) {
    if (identity.class == CLASS_VENDOR && identity.subclass == 0x5d && identity.protocol == 0x01)
        return USB_XBOX_360;
    if (identity.class == CLASS_VENDOR && identity.subclass == 0x47 && identity.protocol == 0xd0)
        return identity.interface == 0 ? USB_XBOX_ONE : USB_NOT_INPUT;
    if (identity.class != CLASS_HID)
        return USB_NOT_INPUT;
    if (identity.subclass == SUBCLASS_BOOT && identity.protocol == 0x01)
        return USB_BOOT_KEYBOARD;
    if (identity.subclass == SUBCLASS_BOOT && identity.protocol == 0x02)
        return USB_BOOT_MOUSE;
    switch (identity.model) {
    case 0x054c05c4:
    case 0x054c09cc:
    case 0x054c0ba0:
        return USB_DUALSHOCK_4;
    case 0x054c0ce6:
    case 0x054c0df2:
        return USB_DUALSENSE;
    case 0x057e2009: /* The Switch Pro's reports do not follow its descriptor. */
        return USB_NOT_INPUT;
    default:
        return USB_DESCRIBED;
    }
}

DeviceKind usb_decoder_kind(const UsbDecoder *decoder) {
    switch (decoder->format) {
    case USB_BOOT_KEYBOARD:
        return DEVICE_KEYBOARD;
    case USB_BOOT_MOUSE:
        return DEVICE_POINTER;
    case USB_DESCRIBED:
        return decoder->layout.kind;
    default:
        return DEVICE_GAMEPAD;
    }
}

static bool decode_boot_keyboard(const uint8_t *report, size_t size, DeviceState *controls) {
    if (size < BOOT_KEYBOARD_BYTES)
        return false;
    KeySet keys = {0};
    for (int at = 2; at < BOOT_KEYBOARD_BYTES; at++) {
        if (report[at] >= KEY_A) {
            keys_add(&keys, report[at]);
        } else if (report[at] != KEY_NONE) { /* Too many keys: only the modifiers are known. */
            keys = keys_without(controls->down, keys_of_modifiers(0xff));
            break;
        }
    }
    device_state_set(controls, keys_union(keys, keys_of_modifiers(report[0])));
    return true;
}

static bool decode_boot_mouse(const uint8_t *report, size_t size, DeviceState *controls) {
    if (size < BOOT_MOUSE_BYTES)
        return false;
    device_state_set_buttons(controls, report[0] & POINTER_BUTTONS);
    device_state_move(controls, (int8_t)report[1], (int8_t)report[2],
                      size > BOOT_MOUSE_BYTES ? (int8_t)report[3] : 0);
    return true;
}

static bool decode_described_pointer(UsbDecoder *decoder, const uint8_t *report, size_t size,
                                     DeviceState *controls) {
    const HidLayout *layout = &decoder->layout;
    int64_t x, y, value;
    if (!hid_read(layout, &layout->x, report, size, &x) ||
        !hid_read(layout, &layout->y, report, size, &y))
        return false;
    if (layout->x.relative)
        device_state_move(controls, x, y, 0);
    else
        device_state_place(controls, vec(device_state_share(x, layout->x.low, layout->x.high),
                                         device_state_share(y, layout->y.low, layout->y.high)));
    if (hid_read(layout, &layout->wheel, report, size, &value))
        device_state_move(controls, 0, 0, value);
    uint32_t buttons = 0;
    for (int button = 0; button < 2; button++)
        if (hid_read(layout, &layout->switches[button], report, size, &value) && value)
            buttons |= 1U << button;
    device_state_set_buttons(controls, buttons);
    return true;
}

bool usb_decode(UsbDecoder *decoder, const uint8_t *report, size_t size, DeviceState *controls) {
    if (usb_decoder_kind(decoder) == DEVICE_GAMEPAD)
        return gamepad_decode(decoder, report, size, controls);
    if (decoder->format == USB_BOOT_KEYBOARD)
        return decode_boot_keyboard(report, size, controls);
    if (decoder->format == USB_BOOT_MOUSE)
        return decode_boot_mouse(report, size, controls);
    return decode_described_pointer(decoder, report, size, controls);
}

void usb_decoder_rest(UsbDecoder *decoder, DeviceState *controls) {
    if (usb_decoder_kind(decoder) == DEVICE_GAMEPAD)
        gamepad_rest(decoder, controls);
    device_state_ignore_down(controls);
}
