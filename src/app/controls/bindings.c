#include "app/controls/bindings.h"

#include "engine/base/memory.h"
#include "engine/base/text.h"

static const Layout KEYBOARD = {
    .sources = {{KEY_LETTER('A'), KEY_LETTER('D'), KEY_LETTER('W'), KEY_LETTER('S'), KEY_SPACE,
                 KEY_LETTER('Z'), KEY_LETTER('C'), KEY_ENTER, KEY_ESCAPE},
                {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_SLASH, KEY_PERIOD, KEY_COMMA, UNBOUND,
                 UNBOUND}},
};

static const Layout GAMEPAD = {
    .for_gamepad = true,
    .sources = {{GAMEPAD_LEFT, GAMEPAD_RIGHT, GAMEPAD_UP, GAMEPAD_DOWN, GAMEPAD_SOUTH, GAMEPAD_EAST,
                 GAMEPAD_WEST, GAMEPAD_START, GAMEPAD_SELECT}},
};

static int32_t slot_count(const Layout *layout) {
    return layout->for_gamepad ? BUTTON_COUNT : 2 * BUTTON_COUNT;
}

static uint8_t source_in(const Layout *layout, int32_t slot) {
    return layout->sources[slot / BUTTON_COUNT][slot % BUTTON_COUNT];
}

static int32_t slot_of(const Layout *layout, uint8_t source) {
    for (int32_t slot = 0; slot < slot_count(layout); slot++)
        if (source_in(layout, slot) == source)
            return slot;
    return -1;
}

static const char *key_fault(Buttons button, uint8_t key) {
    if (key < KEY_A)
        return "That key cannot be used.";
    if (key == KEY_QUIT)
        return "Q is kept for quitting.";
    if ((key == KEY_ENTER || key == KEY_KEYPAD_ENTER) && button != BUTTON_START)
        return "Enter is kept for start, so that the menus always work.";
    if (key == KEY_ESCAPE && button != BUTTON_BACK)
        return "Esc is kept for back, so that the menus always work.";
    if (key >= KEY_RIGHT && key <= KEY_UP && button >= BUTTON_START)
        return "Start and back cannot be on the arrows, which move through the menus.";
    return NULL;
}

static const char *gamepad_fault(Buttons button, uint8_t control) {
    if (control >= GAMEPAD_CONTROL_COUNT)
        return "That control cannot be used.";
    if (control >= GAMEPAD_STICK_LEFT && control <= GAMEPAD_STICK_DOWN)
        return "The left stick is kept for moving.";
    if (control <= GAMEPAD_DOWN && button >= BUTTON_FIRE)
        return "The d-pad is kept for directions, so that the menus always work.";
    return NULL;
}

static const char *slot_fault(const Layout *layout, int32_t slot) {
    Buttons button = 1U << slot % BUTTON_COUNT;
    uint8_t source = source_in(layout, slot);
    if (source == UNBOUND && !layout->for_gamepad)
        return button >= BUTTON_START ? NULL : "That would leave another button with no key.";
    if (slot_of(layout, source) != slot)
        return "That is already in use.";
    return layout->for_gamepad ? gamepad_fault(button, source) : key_fault(button, source);
}

static const char *layout_fault(const Layout *layout) {
    const char *fault = NULL;
    for (int32_t slot = 0; slot < slot_count(layout) && !fault; slot++)
        fault = slot_fault(layout, slot);
    return fault;
}

static const char *record_name(char name[RECORD_NAME_BYTES], const Layout *layout) {
    if (!layout->for_gamepad)
        return "controls/keyboard";
    return text_format(name, RECORD_NAME_BYTES, "controls/%04x:%04x", layout->model >> 16,
                       layout->model & 0xffff);
}

static Layout saved_or(Layout preset, const SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    Value value = save_data ? save_data_get(save_data, record_name(name, &preset)) : (Value){0};
    if (!value.bytes || value.size != slot_count(&preset))
        return preset;
    Layout saved = preset;
    memcpy(saved.sources, value.bytes, value.size);
    return layout_fault(&saved) ? preset : saved;
}

Layout layout_of_keyboard(const SaveData *save_data) {
    return saved_or(KEYBOARD, save_data);
}

Layout layout_of_gamepad(const SaveData *save_data, uint32_t model) {
    Layout preset = GAMEPAD;
    preset.model = model;
    return saved_or(preset, save_data);
}

void layout_store(const Layout *layout, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    save_data_put(save_data, record_name(name, layout), layout->sources, slot_count(layout));
}

const char *layout_bind(Layout *layout, int32_t player, int32_t button, uint8_t source) {
    Layout wanted = *layout;
    int32_t other = slot_of(layout, source);
    if (other >= 0)
        wanted.sources[other / BUTTON_COUNT][other % BUTTON_COUNT] =
            layout->sources[player][button];
    wanted.sources[player][button] = source;
    const char *fault = layout_fault(&wanted);
    if (!fault)
        *layout = wanted;
    return fault;
}

bool layout_uses(const Layout *layout, uint8_t source) {
    return slot_of(layout, source) >= 0;
}
