/* The keys, pointers and gamepads, as the platform reports them to the app before each step. */
#pragma once

#include "contract/machine.h"

/* Keys are positions, numbered as on the USB keyboard usage page. */
enum {
    KEY_A = 0x04, /* To Z, in order; see KEY_LETTER. */
    KEY_1 = 0x1e, /* To 9, then 0. */
    KEY_ENTER = 0x28,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_COMMA = 0x36,
    KEY_PERIOD,
    KEY_SLASH,
    KEY_F1 = 0x3a, /* To F12. */
    KEY_DELETE = 0x4c,
    KEY_RIGHT = 0x4f,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_KEYPAD_ENTER = 0x58,
    KEY_KEYPAD_1, /* To 9. */
    KEY_KEYPAD_0 = 0x62,
    KEY_POWER = 0x66, /* With the next two, the only buttons of a tablet. */
    KEY_VOLUME_UP = 0x80,
    KEY_VOLUME_DOWN,
    KEY_LEFT_CTRL = 0xe0,
    KEY_LEFT_SHIFT,
    KEY_LEFT_ALT,
    KEY_LEFT_LOGO,
    KEY_RIGHT_CTRL,
    KEY_RIGHT_SHIFT,
    KEY_RIGHT_ALT,
    KEY_RIGHT_LOGO,
    KEY_COUNT = 256
};
#define KEY_LETTER(capital) (KEY_A + (capital) - 'A')
#define KEY_KEYPAD(digit) (KEY_KEYPAD_1 + (digit)-1) /* From 1 to 9. */

typedef struct KeySet {
    uint64_t bits[KEY_COUNT / 64];
} KeySet;

static inline bool keys_have(const KeySet *keys, uint8_t key) {
    return keys->bits[key / 64] >> (key % 64) & 1;
}
static inline void keys_add(KeySet *keys, uint8_t key) {
    keys->bits[key / 64] |= (uint64_t)1 << (key % 64);
}
static inline void keys_remove(KeySet *keys, uint8_t key) {
    keys->bits[key / 64] &= ~((uint64_t)1 << (key % 64));
}
static inline bool keys_any(const KeySet *keys) {
    return (keys->bits[0] | keys->bits[1] | keys->bits[2] | keys->bits[3]) != 0;
}
static inline KeySet keys_union(KeySet a, KeySet b) {
    for (int word = 0; word < COUNT_OF(a.bits); word++)
        a.bits[word] |= b.bits[word];
    return a;
}
static inline bool keys_equal(KeySet a, KeySet b) {
    uint64_t differing = 0;
    for (int word = 0; word < COUNT_OF(a.bits); word++)
        differing |= a.bits[word] ^ b.bits[word];
    return !differing;
}
static inline KeySet keys_without(KeySet a, KeySet b) {
    for (int word = 0; word < COUNT_OF(a.bits); word++)
        a.bits[word] &= ~b.bits[word];
    return a;
}

/* Every keyboard, merged. The members mean what those of a Pad do. */
typedef struct Keys {
    KeySet held, pressed, deliberate;
    bool releases_unknown;  /* No keyboard is read directly, or the one last used is not. */
    bool modifiers_unknown; /* The firmware does not tell whether Shift and Ctrl are held. */
} Keys;

/* One keyboard's share of the Keys, so that each can serve a player of its own. */
typedef struct KeyboardKeys {
    KeySet held, pressed;
} KeyboardKeys;

/* Bit numbers. A generic pad's buttons that have no name here count on from GAMEPAD_OTHER. */
typedef enum GamepadControl {
    GAMEPAD_LEFT,
    GAMEPAD_RIGHT,
    GAMEPAD_UP,
    GAMEPAD_DOWN,
    GAMEPAD_SOUTH,
    GAMEPAD_EAST,
    GAMEPAD_WEST,
    GAMEPAD_NORTH,
    GAMEPAD_START,
    GAMEPAD_SELECT,
    GAMEPAD_LEFT_SHOULDER,
    GAMEPAD_RIGHT_SHOULDER,
    GAMEPAD_LEFT_TRIGGER,
    GAMEPAD_RIGHT_TRIGGER,
    GAMEPAD_LEFT_CLICK,
    GAMEPAD_RIGHT_CLICK,
    GAMEPAD_GUIDE,
    GAMEPAD_STICK_LEFT, /* The left stick, pushed half way or more. */
    GAMEPAD_STICK_RIGHT,
    GAMEPAD_STICK_UP,
    GAMEPAD_STICK_DOWN,
    GAMEPAD_OTHER,
    GAMEPAD_CONTROL_COUNT = 32
} GamepadControl;

/* The control that each button of a pad works, with every control used once. The index names the
 * physical button whatever mapping is in force, and so is what gets saved. */
typedef struct Wiring {
    uint8_t controls[GAMEPAD_CONTROL_COUNT];
} Wiring;

/* Returns the wiring of a pad whose buttons have fixed names. */
static inline Wiring wiring_straight(void) {
    Wiring wiring;
    for (int index = 0; index < GAMEPAD_CONTROL_COUNT; index++)
        wiring.controls[index] = (uint8_t)index;
    return wiring;
}

typedef struct Gamepad {
    bool connected;
    uint32_t model; /* USB vendor << 16 | product. */
    uint32_t held, pressed;
    Vec stick, right_stick; /* As a Pad's axis. */
    Fixed triggers[2];      /* Left and right, from 0 to FIXED_ONE. */
    bool guessed;           /* No mapping is known, so the names of its buttons may be wrong. */
    Wiring wiring;
} Gamepad;

enum { POINTER_PRIMARY = 1, POINTER_SECONDARY = 2, POINTER_MIDDLE = 4 };

/* Every mouse and tablet, merged. */
typedef struct Pointer {
    int32_t dx, dy; /* A mouse's motion in this step, in its own counts. */
    bool placed;    /* A tablet moved in this step, to `on_panel`. */
    Vec on_panel;   /* 0 to FIXED_ONE on each axis; see display_point. */
    int32_t wheel;
    uint32_t held, pressed;
} Pointer;

typedef enum DeviceKind { DEVICE_KEYBOARD, DEVICE_POINTER, DEVICE_GAMEPAD } DeviceKind;

/* One device, for the input test and for bug reports. */
typedef struct Device {
    DeviceKind kind;
    char name[40];     /* "USB keyboard 0627:0001" */
    const char *route; /* How it is read: "direct", "firmware (takeover refused)". */
    KeySet held;       /* Keys, GamepadControl bits or pointer button bits, by kind. */
} Device;

enum { INPUT_MAX_KEYBOARDS = 4, INPUT_MAX_GAMEPADS = 4, INPUT_MAX_DEVICES = 16 };

typedef struct Input {
    Keys keys;
    /* Those that are read directly, in the order of their first keys. The firmware's are in none.
     */
    KeyboardKeys keyboards[INPUT_MAX_KEYBOARDS];
    Pointer pointer;
    Gamepad gamepads[INPUT_MAX_GAMEPADS]; /* A pad keeps its place until it is unplugged. */
    bool unplugged;                       /* A keyboard, pad or pointer went away in this step. */
    bool restart_chord;                   /* Ctrl+Alt+Del, on a keyboard that is read directly. */
    /* Stands for this firmware with the keyboards that are present, the same on every start. */
    uint32_t keyboard_id;
    int32_t device_count;
    Device devices[INPUT_MAX_DEVICES];
} Input;
