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

static const char *record_name(char name[RECORD_NAME_BYTES], const char *kind,
                               const Layout *layout) {
    if (!layout->for_gamepad)
        return "controls/keyboard";
    return text_format(name, RECORD_NAME_BYTES, "%s/%04x:%04x", kind, layout->model >> 16,
                       layout->model & 0xffff);
}

/* Returns NULL unless the record is there and has that size. */
static const uint8_t *saved_bytes(const SaveData *save_data, const char *kind, const Layout *layout,
                                  int32_t size) {
    char name[RECORD_NAME_BYTES];
    Value value =
        save_data ? save_data_get(save_data, record_name(name, kind, layout)) : (Value){0};
    return value.size == size ? value.bytes : NULL;
}

static uint8_t index_in(const Wiring *wiring, uint8_t control) {
    uint8_t index = 0;
    while (index < GAMEPAD_CONTROL_COUNT && wiring->controls[index] != control)
        index++;
    return index;
}

static bool uses_each_control(const Wiring *wiring) {
    for (int control = 0; control < GAMEPAD_CONTROL_COUNT; control++)
        if (index_in(wiring, (uint8_t)control) == GAMEPAD_CONTROL_COUNT)
            return false;
    return true;
}

Layout layout_of_keyboard(const SaveData *save_data) {
    Layout layout = KEYBOARD;
    const uint8_t *saved = saved_bytes(save_data, "controls", &layout, slot_count(&layout));
    if (saved)
        memcpy(layout.sources, saved, slot_count(&layout));
    return layout_fault(&layout) ? KEYBOARD : layout;
}

/* A set-up names buttons only. It is dropped if a new mapping has made one of them a direction. */
static void load_set_up(Layout *layout, const SaveData *save_data) {
    Wiring wiring;
    const uint8_t *saved = saved_bytes(save_data, "buttons", layout, sizeof wiring);
    if (!saved)
        return;
    memcpy(&wiring, saved, sizeof wiring);
    if (!uses_each_control(&wiring))
        return;
    for (int index = 0; index < GAMEPAD_CONTROL_COUNT; index++) {
        uint8_t reported = layout->reported.controls[index];
        if (GAMEPAD_DIRECTIONS >> reported & 1 && wiring.controls[index] != reported)
            return;
    }
    layout->wiring = wiring;
    layout->is_guess = false;
}

/* A save names physical buttons, so it keeps its meaning when a mapping changes their names. A
 * direction that was left on the d-pad stays there, even if 1.0.0 took that d-pad for buttons. */
static void load_bindings(Layout *layout, const SaveData *save_data) {
    const uint8_t *saved = saved_bytes(save_data, "controls", layout, BUTTON_COUNT);
    if (!saved)
        return;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        uint8_t index = saved[button];
        bool stays = index >= GAMEPAD_CONTROL_COUNT || (index <= GAMEPAD_DOWN && index == button);
        layout->sources[0][button] = stays ? index : layout->wiring.controls[index];
    }
    if (layout_fault(layout))
        layout_reset(layout);
    else
        layout->is_guess = false;
}

Layout layout_of_gamepad(const SaveData *save_data, const Gamepad *gamepad) {
    Layout layout = GAMEPAD;
    layout.model = gamepad->model;
    layout.is_guess = gamepad->guessed;
    layout.reported = layout.wiring = gamepad->wiring;
    load_set_up(&layout, save_data);
    load_bindings(&layout, save_data);
    return layout;
}

void layout_store(const Layout *layout, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    Layout stored = *layout;
    for (int button = 0; layout->for_gamepad && button < BUTTON_COUNT; button++)
        stored.sources[0][button] = index_in(&layout->wiring, layout->sources[0][button]);
    save_data_put(save_data, record_name(name, "controls", layout), stored.sources,
                  slot_count(layout));
}

void layout_reset(Layout *layout) {
    memcpy(layout->sources, layout->for_gamepad ? GAMEPAD.sources : KEYBOARD.sources,
           sizeof layout->sources);
}

uint32_t layout_controls(const Layout *layout, uint32_t reported) {
    uint32_t controls = 0;
    for (int index = 0; reported && index < GAMEPAD_CONTROL_COUNT; index++)
        controls |= (reported >> layout->reported.controls[index] & 1)
                    << layout->wiring.controls[index];
    return controls;
}

void layout_rename(Layout *layout, uint8_t control, uint8_t new_name) {
    uint8_t pressed = index_in(&layout->wiring, control),
            other = index_in(&layout->wiring, new_name);
    layout->wiring.controls[other] = control;
    layout->wiring.controls[pressed] = new_name;
}

void layout_store_set_up(Layout *layout, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    layout->is_guess = false;
    layout_reset(layout);
    layout_store(layout, save_data);
    save_data_put(save_data, record_name(name, "buttons", layout), &layout->wiring,
                  sizeof layout->wiring);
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
