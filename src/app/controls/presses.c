#include "app/controls/presses.h"

void presses_add_key(Presses *presses, const Keys *keys, uint8_t key, Buttons buttons) {
    presses_merge(presses, (Presses){keys_have(&keys->held, key) ? buttons : 0,
                                     keys_have(&keys->pressed, key) ? buttons : 0,
                                     keys_have(&keys->deliberate, key) ? buttons : 0});
}

void presses_add_bit(Presses *presses, uint32_t held, uint32_t pressed, uint32_t bit,
                     Buttons buttons) {
    Buttons down = pressed & bit ? buttons : 0;
    presses_merge(presses, (Presses){held & bit ? buttons : 0, down, down});
}

void presses_add_fixed_keys(Presses *presses, const Keys *keys) {
    presses_add_key(presses, keys, KEY_ENTER, BUTTON_START);
    presses_add_key(presses, keys, KEY_KEYPAD_ENTER, BUTTON_START);
    presses_add_key(presses, keys, KEY_ESCAPE, BUTTON_BACK);
    presses_add_key(presses, keys, KEY_POWER, BUTTON_START);
}

Presses presses_of_gamepad(const Layout *layout, const Gamepad *gamepad, bool in_menu) {
    Presses presses = {0};
    uint32_t held = layout_controls(layout, gamepad->held);
    uint32_t pressed = layout_controls(layout, gamepad->pressed);
    if (!(held | pressed))
        return presses;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        uint8_t control = layout->sources[0][button];
        Buttons bit = 1U << button;
        if (!in_menu || control > GAMEPAD_DOWN)
            presses_add_bit(&presses, held, pressed, 1U << control,
                            in_menu && bit == BUTTON_ALT ? bit | NAV_CANCEL : bit);
        if (bit & DIRECTIONS)
            presses_add_bit(&presses, held, pressed,
                            bit << GAMEPAD_STICK_LEFT | (in_menu ? bit << GAMEPAD_LEFT : 0), bit);
    }
    return presses;
}
