/* The keyboard that is typed on, whose keys go to whoever drives it. */
#include "tests/firmware/fake/inside.h"

static const KeyCodes CODES[] = {
    {KEY_LETTER('A'), 0x1E, 0x1C, false, {0, 'a'}},
    {KEY_LETTER('C'), 0x2E, 0x21, false, {0, 'c'}},
    {KEY_LETTER('D'), 0x20, 0x23, false, {0, 'd'}},
    {KEY_LETTER('Q'), 0x10, 0x15, false, {0, 'q'}},
    {KEY_LETTER('S'), 0x1F, 0x1B, false, {0, 's'}},
    {KEY_LETTER('W'), 0x11, 0x1D, false, {0, 'w'}},
    {KEY_BACKSPACE, 0x0E, 0x66, false, {0, '\b'}},
    {KEY_POWER, 0x5E, 0x37, true, {0x102}},
    {KEY_VOLUME_UP, 0x30, 0x32, true, {0x80}},
    {KEY_VOLUME_DOWN, 0x2E, 0x21, true, {0x81}},
    {KEY_SPACE, 0x39, 0x29, false, {0, ' '}},
    {KEY_MINUS, 0x0C, 0x4E, false, {0, '-'}},
    {KEY_ENTER, 0x1C, 0x5A, false, {0, '\r'}},
    {KEY_ESCAPE, 0x01, 0x76, false, {SCAN_ESC}},
    {KEY_UP, 0x48, 0x75, true, {SCAN_UP}},
    {KEY_DOWN, 0x50, 0x72, true, {SCAN_DOWN}},
    {KEY_LEFT, 0x4B, 0x6B, true, {SCAN_LEFT}},
    {KEY_RIGHT, 0x4D, 0x74, true, {SCAN_RIGHT}},
    {KEY_DELETE, 0x53, 0x71, true, {SCAN_DELETE}},
    {KEY_LEFT_SHIFT, 0x2A, 0x12},
    {KEY_LEFT_CTRL, 0x1D, 0x14},
    {KEY_LEFT_ALT, 0x38, 0x11},
};

KeySet keyboard_down;
static bool typed_on_is_driven;
static int32_t taken_count;
static EFI_HANDLE taken[64];

bool keyboard_is_firmwares(void) {
    return pc.keyboard == KEYBOARD_FIRMWARE_ONLY || typed_on_is_driven;
}

static void change(uint8_t key, bool down) {
    const KeyCodes *codes = CODES;
    while (codes->key != key)
        codes++;
    usb_keys_will_change();
    (down ? keys_add : keys_remove)(&keyboard_down, key);
    if (keyboard_is_firmwares())
        console_key(codes, down);
    else if (pc.keyboard == KEYBOARD_PS2)
        chip_key(codes, down);
    else
        usb_keys_changed();
}

void key_down(uint8_t key) {
    change(key, true);
}

void key_up(uint8_t key) {
    change(key, false);
}

void keyboard_set_driven(EFI_HANDLE handle, bool driven, bool typed_on) {
    if (driven)
        protocol_add(handle, GUID(EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID), fake_system.ConIn);
    else
        protocol_remove(handle, GUID(EFI_SIMPLE_TEXT_INPUT_PROTOCOL_GUID));
    if (!driven && taken_count < COUNT_OF(taken))
        taken[taken_count++] = handle;
    if (!typed_on)
        return;
    typed_on_is_driven = driven;
    console_forget_keys();
    /* To a driver that has just started, a key that is down is a new press, if it is told. */
    bool is_told = pc.keyboard != KEYBOARD_USB || !usb_reports_only_changes();
    for (int index = 0; driven && is_told && index < COUNT_OF(CODES); index++)
        if (keys_have(&keyboard_down, CODES[index].key))
            console_key(&CODES[index], true);
}

/* One that has been unplugged has no path left. If the firmware refuses one to the end, the player
 * must be told. */
void keyboard_audit(void) {
    bool is_excused = pc.broken && strcmp(pc.broken, "ConnectController") == 0 &&
                      strstr(seen.console, "would not take a keyboard back");
    for (int32_t index = 0; index < taken_count; index++)
        require(handle_driver(taken[index]) || is_excused ||
                    !protocol_of(taken[index], GUID(EFI_DEVICE_PATH_PROTOCOL_GUID)),
                "left behind: a keyboard without the firmware's driver");
}
