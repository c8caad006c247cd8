#include "app/controls/bindings.h"

#include "engine/base/memory.h"
#include "engine/base/text.h"

/* A keyboard is saved as two records, each of two clusters. */
enum { PAIR_SLOTS = FIRMWARE_CLUSTERS * BUTTON_COUNT };

static const Layout KEYBOARD = {
    .sources = {{KEY_LETTER('A'), KEY_LETTER('D'), KEY_LETTER('W'), KEY_LETTER('S'), KEY_SPACE,
                 KEY_LETTER('Z'), KEY_LETTER('C'), KEY_ENTER, KEY_ESCAPE},
                {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_SLASH, KEY_PERIOD, KEY_COMMA, UNBOUND,
                 UNBOUND},
                {KEY_LETTER('J'), KEY_LETTER('L'), KEY_LETTER('I'), KEY_LETTER('K'),
                 KEY_LETTER('H'), KEY_LETTER('U'), KEY_LETTER('O'), UNBOUND, UNBOUND},
                {KEY_KEYPAD(4), KEY_KEYPAD(6), KEY_KEYPAD(8), KEY_KEYPAD(5), KEY_KEYPAD_0,
                 KEY_KEYPAD(7), KEY_KEYPAD(9), UNBOUND, UNBOUND}},
};

static const Layout GAMEPAD = {
    .for_gamepad = true,
    .sources = {{GAMEPAD_LEFT, GAMEPAD_RIGHT, GAMEPAD_UP, GAMEPAD_DOWN, GAMEPAD_SOUTH, GAMEPAD_EAST,
                 GAMEPAD_WEST, GAMEPAD_START, GAMEPAD_SELECT}},
};

static int32_t slot_count(const Layout *layout) {
    return layout->for_gamepad ? BUTTON_COUNT : CLUSTERS * BUTTON_COUNT;
}

static uint8_t source_in(const Layout *layout, int32_t slot) {
    return layout->sources[slot / BUTTON_COUNT][slot % BUTTON_COUNT];
}

static void set_source(Layout *layout, int32_t slot, uint8_t source) {
    layout->sources[slot / BUTTON_COUNT][slot % BUTTON_COUNT] = source;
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
        return "That key is kept for quitting.";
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
        return button >= BUTTON_START || slot >= PAIR_SLOTS
                   ? NULL
                   : "That would leave another button with no key.";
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
    Text text = text_in(name, RECORD_NAME_BYTES);
    if (layout->for_gamepad)
        text_add(&text, "%s/%04x:%04x", kind, layout->model >> 16, layout->model & 0xffff);
    else
        text_add(&text, "%s/keyboard", kind);
    if (layout->game)
        text_add(&text, "/%s", layout->game);
    return name;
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

/* The last two clusters give way: they lose any key that the first two have, or that is unsound. */
static void drop_faulty_keys(Layout *layout) {
    for (int32_t slot = PAIR_SLOTS; slot < slot_count(layout); slot++)
        if (slot_fault(layout, slot))
            set_source(layout, slot, UNBOUND);
}

static void load_keys(Layout *layout, const SaveData *save_data) {
    Layout loaded = *layout;
    const uint8_t *first = saved_bytes(save_data, "controls", layout, PAIR_SLOTS);
    const uint8_t *last = saved_bytes(save_data, "controls-3-4", layout, PAIR_SLOTS);
    for (int32_t slot = 0; slot < PAIR_SLOTS; slot++) {
        if (first)
            set_source(&loaded, slot, first[slot]);
        if (last)
            set_source(&loaded, PAIR_SLOTS + slot, last[slot]);
    }
    drop_faulty_keys(&loaded);
    if (!layout_fault(&loaded))
        *layout = loaded;
}

Layout layout_of_keyboard(const SaveData *save_data) {
    Layout layout = KEYBOARD;
    load_keys(&layout, save_data);
    return layout;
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
    Layout before = *layout;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        uint8_t index = saved[button];
        bool stays = index >= GAMEPAD_CONTROL_COUNT || (index <= GAMEPAD_DOWN && index == button);
        layout->sources[0][button] = stays ? index : layout->wiring.controls[index];
    }
    if (layout_fault(layout))
        *layout = before;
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

Layout layout_for_game(const Layout *usual, const char *game, const SaveData *save_data) {
    Layout layout = *usual;
    layout.game = game;
    if (layout.for_gamepad)
        load_bindings(&layout, save_data);
    else
        load_keys(&layout, save_data);
    return layout;
}

void layout_store(const Layout *layout, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    Layout stored = *layout;
    for (int button = 0; layout->for_gamepad && button < BUTTON_COUNT; button++)
        stored.sources[0][button] = index_in(&layout->wiring, layout->sources[0][button]);
    save_data_put(save_data, record_name(name, "controls", layout), stored.sources,
                  int_min(slot_count(layout), PAIR_SLOTS));
    if (!layout->for_gamepad)
        save_data_put(save_data, record_name(name, "controls-3-4", layout),
                      &stored.sources[FIRMWARE_CLUSTERS], PAIR_SLOTS);
}

void layout_forget(const Layout *layout, SaveData *save_data) {
    char name[RECORD_NAME_BYTES];
    save_data_remove(save_data, record_name(name, "controls", layout));
    save_data_remove(save_data, record_name(name, "controls-3-4", layout));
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

const char *layout_bind(Layout *layout, int32_t cluster, int32_t button, uint8_t source) {
    Layout wanted = *layout;
    int32_t other = slot_of(layout, source);
    if (other >= 0)
        set_source(&wanted, other, layout->sources[cluster][button]);
    wanted.sources[cluster][button] = source;
    if (other >= PAIR_SLOTS && slot_fault(&wanted, other))
        set_source(&wanted, other, UNBOUND);
    const char *fault = layout_fault(&wanted);
    if (!fault)
        *layout = wanted;
    return fault;
}

bool layout_uses(const Layout *layout, uint8_t source) {
    return slot_of(layout, source) >= 0;
}

uint32_t layout_whole_clusters(const Layout *layout) {
    uint32_t whole = (1U << CLUSTERS) - 1;
    for (int32_t cluster = 0; cluster < slot_count(layout) / BUTTON_COUNT; cluster++)
        for (int32_t button = 0; 1U << button <= BUTTON_FIRE; button++)
            whole &= ~((uint32_t)(layout->sources[cluster][button] == UNBOUND) << cluster);
    return whole;
}
