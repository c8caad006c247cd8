#include "app/controls/names.h"

#include "app/controls/keymaps.h"
#include "engine/draw/scene.h"

enum { KEY_0 = KEY_1 + 9, KEY_F12 = KEY_F1 + 11 };

// clang-format off
static const char *const AFTER_DIGITS[] = {
    "Enter", "Esc", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\", "#", ";", "'", "`",
    ",", ".", "/", "Caps Lock"};
static const char *const AFTER_F12[] = {
    "Print", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End", "Page Down",
    GLYPH_RIGHT, GLYPH_LEFT, GLYPH_DOWN, GLYPH_UP,
    "Num Lock", "Num /", "Num *", "Num -", "Num +", "Num Enter"};
static const char *const AFTER_KEYPAD_0[] = {"Num .", "<", "Menu"};
static const char *const MODIFIERS[] = {
    "L Ctrl", "L Shift", "L Alt", "L Logo", "R Ctrl", "R Shift", "R Alt", "R Logo"};
static const char *const GAMEPAD_CONTROLS[] = {
    GLYPH_LEFT, GLYPH_RIGHT, GLYPH_UP, GLYPH_DOWN, "\1", "\2", "\3", "\4", "Start", "Select",
    "L1", "R1", "L2", "R2", "L3", "R3", "Guide"};
// clang-format on

static const struct {
    int32_t first, count;
    const char *const *names;
} NAMED_KEYS[] = {
    {KEY_ENTER, COUNT_OF(AFTER_DIGITS), AFTER_DIGITS},
    {KEY_F12 + 1, COUNT_OF(AFTER_F12), AFTER_F12},
    {KEY_KEYPAD_0 + 1, COUNT_OF(AFTER_KEYPAD_0), AFTER_KEYPAD_0},
    {KEY_LEFT_CTRL, COUNT_OF(MODIFIERS), MODIFIERS},
};

PRINTF_LIKE(1, 2) static Label label_of(const char *format, ...) {
    Label label;
    Text text = TEXT_IN(label.text);
    va_list values;
    va_start(values, format);
    text_add_list(&text, format, values);
    va_end(values);
    return label;
}

Label key_label(uint8_t key) {
    if (key >= KEY_A && key < KEY_1)
        return label_of("%c", 'A' + key - KEY_A);
    if (key >= KEY_1 && key <= KEY_0)
        return label_of("%d", (key - KEY_1 + 1) % 10);
    if (key >= KEY_F1 && key <= KEY_F12)
        return label_of("F%d", key - KEY_F1 + 1);
    if (key > KEY_KEYPAD_ENTER && key <= KEY_KEYPAD_0)
        return label_of("Num %d", (key - KEY_KEYPAD_ENTER) % 10);
    for (int run = 0; run < COUNT_OF(NAMED_KEYS); run++) {
        int32_t index = key - NAMED_KEYS[run].first;
        if (index >= 0 && index < NAMED_KEYS[run].count)
            return label_of("%s", NAMED_KEYS[run].names[index]);
    }
    return label_of("Key %d", key);
}

Label key_label_on(int32_t keymap, uint8_t key) {
    KeyName name = keymap_key_name(keymap, key);
    return name.text[0] ? label_of("%s", name.text) : key_label(key);
}

Label gamepad_label(uint8_t control) {
    if (control < COUNT_OF(GAMEPAD_CONTROLS))
        return label_of("%s", GAMEPAD_CONTROLS[control]);
    if (control < GAMEPAD_OTHER)
        return label_of("Stick %s", GAMEPAD_CONTROLS[control - GAMEPAD_STICK_LEFT]);
    return label_of("Button %d", control - GAMEPAD_OTHER + 1);
}

Label layout_label(int32_t keymap, const Layout *layout, int32_t player, int32_t button) {
    uint8_t source = layout->sources[player][button];
    if (source == UNBOUND)
        return (Label){""};
    return layout->for_gamepad ? gamepad_label(source) : key_label_on(keymap, source);
}

Label controller_label(int32_t keymap, const Layout *layout, Controller controller,
                       int32_t button) {
    if (controller.kind == CONTROLLER_KEYS)
        return layout_label(keymap, layout, controller.index, button);
    if (controller.kind == CONTROLLER_GAMEPAD)
        return layout_label(keymap, layout, 0, button);
    if (controller.kind == CONTROLLER_NONE || 1U << button > BUTTON_ALT)
        return (Label){""};
    if (1U << button < BUTTON_FIRE)
        return (Label){"Move"};
    return 1U << button == BUTTON_FIRE ? (Label){"Click"} : (Label){"Right click"};
}

const char *button_title(int32_t button) {
    static const char *const TITLES[BUTTON_COUNT] = {"Left", "Right", "Up",    "Down", "Fire",
                                                     "Alt",  "Extra", "Start", "Back"};
    return TITLES[button];
}
