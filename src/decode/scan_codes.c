#include "decode/scan_codes.h"

enum {
    BYTE_SELF_TEST_PASSED = 0xaa,
    BYTE_EXTENDED = 0xe0,
    BYTE_PAUSE = 0xe1,
    BYTE_RELEASE_IN_SET_2 = 0xf0,
    BYTE_ACKNOWLEDGE = 0xfa,
    BYTE_RESEND = 0xfe,
    RELEASE_BIT_IN_SET_1 = 0x80,
};

enum { SLOWEST_REPEAT_US = 550000 }; /* A PS/2 keyboard can be set to two a second. */

/* Each key's codes in sets 1 and 2. X marks the extended prefix. The false Shifts that keyboards
 * put around the arrows are extended, so they match no key. */
enum { X = 0x100 };
// clang-format off
static const uint16_t CODES[][2] = {
    /* KEY_A to Z */
    {0x1e, 0x1c}, {0x30, 0x32}, {0x2e, 0x21}, {0x20, 0x23}, {0x12, 0x24}, {0x21, 0x2b},
    {0x22, 0x34}, {0x23, 0x33}, {0x17, 0x43}, {0x24, 0x3b}, {0x25, 0x42}, {0x26, 0x4b},
    {0x32, 0x3a}, {0x31, 0x31}, {0x18, 0x44}, {0x19, 0x4d}, {0x10, 0x15}, {0x13, 0x2d},
    {0x1f, 0x1b}, {0x14, 0x2c}, {0x16, 0x3c}, {0x2f, 0x2a}, {0x11, 0x1d}, {0x2d, 0x22},
    {0x15, 0x35}, {0x2c, 0x1a},
    /* 1 to 9, 0 */
    {0x02, 0x16}, {0x03, 0x1e}, {0x04, 0x26}, {0x05, 0x25}, {0x06, 0x2e}, {0x07, 0x36},
    {0x08, 0x3d}, {0x09, 0x3e}, {0x0a, 0x46}, {0x0b, 0x45},
    /* Enter, Esc, Backspace, Tab, Space, - = [ ] \, the same key again, ; ' ` , . /, Caps Lock */
    {0x1c, 0x5a}, {0x01, 0x76}, {0x0e, 0x66}, {0x0f, 0x0d}, {0x39, 0x29}, {0x0c, 0x4e},
    {0x0d, 0x55}, {0x1a, 0x54}, {0x1b, 0x5b}, {0x2b, 0x5d}, {0x2b, 0x5d}, {0x27, 0x4c},
    {0x28, 0x52}, {0x29, 0x0e}, {0x33, 0x41}, {0x34, 0x49}, {0x35, 0x4a}, {0x3a, 0x58},
    /* F1 to F12 */
    {0x3b, 0x05}, {0x3c, 0x06}, {0x3d, 0x04}, {0x3e, 0x0c}, {0x3f, 0x03}, {0x40, 0x0b},
    {0x41, 0x83}, {0x42, 0x0a}, {0x43, 0x01}, {0x44, 0x09}, {0x57, 0x78}, {0x58, 0x07},
    /* Print Screen, Scroll Lock, Ctrl+Pause, Insert, Home, Page Up, Delete, End, Page Down */
    {X | 0x37, X | 0x7c}, {0x46, 0x7e}, {X | 0x46, X | 0x7e}, {X | 0x52, X | 0x70},
    {X | 0x47, X | 0x6c}, {X | 0x49, X | 0x7d}, {X | 0x53, X | 0x71}, {X | 0x4f, X | 0x69},
    {X | 0x51, X | 0x7a},
    /* Right, left, down, up */
    {X | 0x4d, X | 0x74}, {X | 0x4b, X | 0x6b}, {X | 0x50, X | 0x72}, {X | 0x48, X | 0x75},
    /* The keypad: Num Lock, / * - +, Enter, 1 to 9, 0, the point */
    {0x45, 0x77}, {X | 0x35, X | 0x4a}, {0x37, 0x7c}, {0x4a, 0x7b}, {0x4e, 0x79},
    {X | 0x1c, X | 0x5a}, {0x4f, 0x69}, {0x50, 0x72}, {0x51, 0x7a}, {0x4b, 0x6b}, {0x4c, 0x73},
    {0x4d, 0x74}, {0x47, 0x6c}, {0x48, 0x75}, {0x49, 0x7d}, {0x52, 0x70}, {0x53, 0x71},
    /* The key beside left Shift on ISO keyboards, Menu */
    {0x56, 0x61}, {X | 0x5d, X | 0x2f},
    /* KEY_POWER, then KEY_VOLUME_UP and KEY_VOLUME_DOWN */
    {X | 0x5e, X | 0x37}, {X | 0x30, X | 0x32}, {X | 0x2e, X | 0x21},
    /* KEY_LEFT_CTRL to KEY_RIGHT_LOGO */
    {0x1d, 0x14}, {0x2a, 0x12}, {0x38, 0x11}, {X | 0x5b, X | 0x1f}, {X | 0x1d, X | 0x14},
    {0x36, 0x59}, {X | 0x38, X | 0x11}, {X | 0x5c, X | 0x27},
};
// clang-format on
enum { MODIFIER_ROW = COUNT_OF(CODES) - 8, VOLUME_ROW = MODIFIER_ROW - 2 };
_Static_assert(KEY_A + VOLUME_ROW == KEY_POWER + 1, "a row for each key");

static uint8_t key_of_code(uint16_t code, bool set_2) {
    for (int row = 0; row < COUNT_OF(CODES); row++)
        if (CODES[row][set_2] == code)
            return row < VOLUME_ROW     ? KEY_A + row
                   : row < MODIFIER_ROW ? KEY_VOLUME_UP + row - VOLUME_ROW
                                        : KEY_LEFT_CTRL + row - MODIFIER_ROW;
    return KEY_NONE;
}

static void press_late(uint8_t key, DeviceState *controls) {
    if (key)
        device_state_set_key(controls, key, true);
}

static void change_key(ScanCodes *codes, uint8_t key, bool down, uint64_t now_us,
                       DeviceState *controls) {
    if (down &&
        (keys_have(&controls->down, key) || leftover_swallows(&codes->leftover, key, now_us)))
        return;
    press_late(leftover_flush(&codes->leftover), controls);
    if (!down)
        leftover_released(&codes->leftover, key);
    device_state_set_key(controls, key, down);
}

/* A keyboard that has just been plugged in sends the code that releases left Shift in set 1. */
static bool announces_keyboard(const ScanCodes *codes, uint8_t byte, const DeviceState *controls) {
    bool shift_down =
        keys_have(&controls->down, KEY_LEFT_SHIFT) || codes->leftover.waiting == KEY_LEFT_SHIFT;
    return byte == BYTE_SELF_TEST_PASSED && !codes->extended && (codes->set_2 || !shift_down);
}

void scan_codes_start(ScanCodes *codes, bool set_2, uint64_t now_us) {
    *codes = (ScanCodes){.set_2 = set_2};
    leftover_watch(&codes->leftover, KEY_NONE, now_us);
}

bool scan_codes_add(ScanCodes *codes, uint8_t byte, uint64_t now_us, DeviceState *controls) {
    if (byte == SCAN_CODE_ECHO || byte == BYTE_ACKNOWLEDGE || byte == BYTE_RESEND)
        return false;
    bool overrun = byte == 0x00 || byte == 0xff;
    if (overrun || announces_keyboard(codes, byte, controls)) {
        scan_codes_lost(codes, controls);
    } else if (codes->set_2 && byte == BYTE_RELEASE_IN_SET_2) {
        codes->releasing = true;
    } else if (byte == BYTE_PAUSE) {
        codes->skip = 2; /* Pause sends this prefix twice, each time before two codes. */
    } else if (byte == BYTE_EXTENDED) {
        codes->extended = true;
    } else {
        bool down = codes->set_2 ? !codes->releasing : !(byte & RELEASE_BIT_IN_SET_1);
        uint16_t code = codes->set_2 ? byte : byte & ~RELEASE_BIT_IN_SET_1;
        uint8_t key = key_of_code(code | (codes->extended ? X : 0), codes->set_2);
        codes->extended = codes->releasing = false;
        if (codes->skip) {
            codes->skip--;
        } else if (key) {
            change_key(codes, key, down, now_us, controls);
            return true;
        }
    }
    return false;
}

void scan_codes_lost(ScanCodes *codes, DeviceState *controls) {
    *codes = (ScanCodes){.set_2 = codes->set_2, .leftover = codes->leftover};
    press_late(leftover_flush(&codes->leftover), controls);
    codes->leftover.ghost = KEY_NONE;
    device_state_set(controls, (KeySet){0});
}

void scan_codes_end_step(ScanCodes *codes, uint64_t now_us, DeviceState *controls) {
    /* Enter is the likely leftover, and a tap of it gets through at its release anyway. */
    bool enter = codes->leftover.waiting == KEY_ENTER;
    press_late(
        leftover_due(&codes->leftover, enter ? SLOWEST_REPEAT_US : REPEAT_GAP_MAX_US, now_us),
        controls);
}
