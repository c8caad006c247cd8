/* Short ways to write the items of a HID report descriptor. */
#pragma once

#define PAGE(page) 0x05, page
#define USAGE(usage) 0x09, usage
#define USAGES(first, last) 0x19, first, 0x29, last
#define RANGE(low, high) 0x15, (uint8_t)(low), 0x25, high
#define REPORT_ID(id) 0x85, id
#define FIELDS(count, bits, flags) 0x95, count, 0x75, bits, 0x81, flags
#define APPLICATION(page, usage) PAGE(page), USAGE(usage), 0xa1, 0x01
enum { END = 0xc0, PUSH = 0xa4, POP = 0xb4 };
enum { ARRAY = 0, PADDING = 1, ABSOLUTE = 2, RELATIVE = 6 };
enum { DESKTOP = 1, KEYBOARD_PAGE = 7, BUTTON_PAGE = 9, DIGITIZER = 13 };
enum { MOUSE = 2, JOYSTICK = 4, PAD = 5, KEYBOARD = 6, X = 0x30, Y, WHEEL = 0x38, HAT };

#define STICK PAGE(DESKTOP), USAGE(X), USAGE(Y), RANGE(0, 255), FIELDS(2, 8, ABSOLUTE)
#define BUTTONS(count) PAGE(BUTTON_PAGE), USAGES(1, count), RANGE(0, 1), FIELDS(count, 1, ABSOLUTE)
#define PLAIN_PAD APPLICATION(DESKTOP, PAD), STICK, BUTTONS(16), END

#define MODIFIERS PAGE(KEYBOARD_PAGE), USAGES(0xe0, 0xe7), RANGE(0, 1), FIELDS(8, 1, ABSOLUTE)
#define SIX_KEYS                                                                                   \
    MODIFIERS, FIELDS(1, 8, PADDING), USAGES(0, 255), RANGE(0, 255), FIELDS(6, 8, ARRAY)
#define ALL_KEYS MODIFIERS, USAGES(0, 135), FIELDS(136, 1, ABSOLUTE)
enum { ALL_KEYS_BYTES = 18 };
#define MOTION PAGE(DESKTOP), USAGES(X, Y), RANGE(-127, 127), FIELDS(2, 8, RELATIVE)
