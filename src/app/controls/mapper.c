#include "app/controls/mapper.h"

#include "app/controls/keymaps.h"

enum {
    REPEAT_DELAY_TICKS = 22,
    REPEAT_EVERY_TICKS = 6,
    ROCKS = 4,
    ROCK_TICKS = TICKS_PER_SECOND * 2 / 3,
    CURSOR_SHOWN_TICKS = 5 * TICKS_PER_SECOND,
    CURSOR_UNITS_PER_COUNT = FIXED_RATIO(3, 4),
    MOST_COUNTS_PER_STEP = 4096,
};

/* One source's buttons, as in a Pad. */
typedef struct Presses {
    Buttons held, pressed, deliberate;
} Presses;

static const uint8_t ARROWS[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN};
static const uint8_t MODIFIERS[] = {KEY_LEFT_SHIFT, KEY_LEFT_CTRL, KEY_RIGHT_SHIFT, KEY_RIGHT_CTRL,
                                    KEY_RIGHT_ALT};

static void presses_merge(Presses *into, Presses more) {
    into->held |= more.held;
    into->pressed |= more.pressed;
    into->deliberate |= more.deliberate;
}

static void add_key(Presses *presses, const Keys *keys, uint8_t key, Buttons buttons) {
    presses_merge(presses, (Presses){keys_have(&keys->held, key) ? buttons : 0,
                                     keys_have(&keys->pressed, key) ? buttons : 0,
                                     keys_have(&keys->deliberate, key) ? buttons : 0});
}

static void add_bit(Presses *presses, uint32_t held, uint32_t pressed, uint32_t bit,
                    Buttons buttons) {
    Buttons down = pressed & bit ? buttons : 0;
    presses_merge(presses, (Presses){held & bit ? buttons : 0, down, down});
}

static bool keys_idle(const Keys *keys) {
    return !keys_any(&keys->held) && !keys_any(&keys->pressed) && !keys_any(&keys->deliberate);
}

/* Enter and Esc stay start and back, whatever else is. A tablet's power button is its Enter. */
static void add_fixed_keys(Presses *presses, const Keys *keys) {
    add_key(presses, keys, KEY_ENTER, BUTTON_START);
    add_key(presses, keys, KEY_KEYPAD_ENTER, BUTTON_START);
    add_key(presses, keys, KEY_ESCAPE, BUTTON_BACK);
    add_key(presses, keys, KEY_POWER, BUTTON_START);
}

Buttons mapper_modifier(const Mapper *mapper, const Game *game, int32_t players, uint8_t key) {
    const HeldKeys *held = &game->held_keys;
    if (layout_uses(&mapper->keyboard, key))
        return 0;
    bool shift = key == KEY_LEFT_SHIFT || key == KEY_RIGHT_SHIFT;
    Buttons solo = shift ? held->solo_shift : held->solo_ctrl;
    if (players == 1 && key >= KEY_RIGHT_CTRL && solo)
        return solo;
    return shift ? held->shift : held->ctrl;
}

static void add_keyboard(Presses players[2], const Mapper *mapper, const Keys *keys,
                         const Seating *seating) {
    Presses *columns[2] = {&players[0], &players[seating->players - 1]};
    add_fixed_keys(&players[0], keys);
    for (int column = 0; column < 2; column++)
        for (int button = 0; button < BUTTON_COUNT; button++)
            if (mapper->keyboard.sources[column][button] != UNBOUND)
                add_key(columns[column], keys, mapper->keyboard.sources[column][button],
                        1U << button);
    for (int i = 0; seating->game && i < COUNT_OF(MODIFIERS); i++)
        add_key(columns[MODIFIERS[i] >= KEY_RIGHT_CTRL], keys, MODIFIERS[i],
                mapper_modifier(mapper, seating->game, seating->players, MODIFIERS[i]));
}

static bool only_types(const Mapper *mapper, uint8_t key) {
    return mapper->typing &&
           (keymap_typed(mapper->keymap, key) || key == KEY_BACKSPACE || key == KEY_SPACE);
}

static Presses menu_keys(const Mapper *mapper, const Keys *keys) {
    Presses presses = {0};
    add_fixed_keys(&presses, keys);
    if (mapper->typing)
        add_key(&presses, keys, KEY_SPACE, BUTTON_FIRE);
    else
        add_key(&presses, keys, KEY_QUIT, NAV_QUIT);
    add_key(&presses, keys, KEY_VOLUME_UP, BUTTON_UP);
    add_key(&presses, keys, KEY_VOLUME_DOWN, BUTTON_DOWN);
    for (int button = 0; button < COUNT_OF(ARROWS); button++)
        add_key(&presses, keys, ARROWS[button], 1U << button);
    for (int column = 0; column < 2; column++)
        for (int button = 0; button < BUTTON_COUNT; button++) {
            uint8_t key = mapper->keyboard.sources[column][button];
            if (key != UNBOUND && (key < KEY_RIGHT || key > KEY_UP) && !only_types(mapper, key))
                add_key(&presses, keys, key, 1U << button);
        }
    return presses;
}

/* In a menu the d-pad means what it shows, however it is bound. */
static Presses gamepad_buttons(const Layout *layout, const Gamepad *gamepad, bool in_menu) {
    Presses presses = {0};
    uint32_t held = layout_controls(layout, gamepad->held);
    uint32_t pressed = layout_controls(layout, gamepad->pressed);
    if (!(held | pressed))
        return presses;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        uint8_t control = layout->sources[0][button];
        Buttons bit = 1U << button;
        if (!in_menu || control > GAMEPAD_DOWN)
            add_bit(&presses, held, pressed, 1U << control,
                    in_menu && bit == BUTTON_ALT ? bit | NAV_CANCEL : bit);
        if (bit & DIRECTIONS)
            add_bit(&presses, held, pressed,
                    bit << GAMEPAD_STICK_LEFT | (in_menu ? bit << GAMEPAD_LEFT : 0), bit);
    }
    return presses;
}

void mapper_seat_gamepads(Mapper *mapper) {
    int32_t count = 0;
    /* A lone gamepad is player 2, which leaves the keyboard's larger side to player 1. */
    mapper->lone_gamepad = (mapper->connected & (mapper->connected - 1)) == 0;
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++)
        if (mapper->connected >> slot & 1)
            mapper->seats[slot] = mapper->lone_gamepad ? 1 : count++ % 2;
}

static void follow_gamepads(Mapper *mapper, const Input *input, const SaveData *saved) {
    uint32_t before = mapper->connected;
    mapper->connected = 0;
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++) {
        const Gamepad *gamepad = &input->gamepads[slot];
        if (!gamepad->connected) {
            if (mapper->last_gamepad == slot)
                mapper->last_gamepad = -1;
            continue;
        }
        mapper->connected |= 1U << slot;
        if (!(before >> slot & 1) || mapper->gamepads[slot].model != gamepad->model)
            mapper->gamepads[slot] = layout_of_gamepad(saved, gamepad);
        if (gamepad->pressed)
            mapper->last_gamepad = slot;
    }
    if (mapper->connected & ~before)
        mapper_seat_gamepads(mapper);
    if (keys_any(&input->keys.pressed))
        mapper->last_gamepad = -1;
}

static Fixed mouse_travel(int32_t counts) {
    return int_clamp(counts, -MOST_COUNTS_PER_STEP, MOST_COUNTS_PER_STEP) * CURSOR_UNITS_PER_COUNT;
}

/* A mouse moves in the upright picture, and a tablet on the panel. Returns whether either did. */
static bool move_cursor(Cursor *cursor, const Pointer *pointer, const Surface *surface,
                        const Seating *seating) {
    bool moved = pointer->placed || pointer->dx || pointer->dy;
    cursor->shown_ticks = moved ? CURSOR_SHOWN_TICKS : int_max(cursor->shown_ticks - 1, 0);
    if (!moved)
        return false;
    Vec canvas = surface->canvas, corner = vec(surface->place.x, surface->place.y);
    Vec at = vec_add(cursor->at, vec(mouse_travel(pointer->dx), mouse_travel(pointer->dy)));
    if (pointer->placed)
        at = vec_scale(vec_sub(display_point(surface->display, pointer->on_panel), corner),
                       fixed_div(canvas.x, surface->place.w));
    else if (seating->game && seating->game->uses_pointer) /* No dead travel beside the field. */
        at.x = int_clamp(at.x, seating->field.x, seating->field.x + seating->field.w);
    cursor->at = vec(int_clamp(at.x, 0, canvas.x - 1), int_clamp(at.y, 0, canvas.y - 1));
    cursor->seen = true;
    cursor->absolute = pointer->placed;
    return true;
}

static Buttons repeated_directions(Mapper *mapper, Presses presses) {
    Buttons held = presses.held & mapper->nav_fresh & DIRECTIONS;
    if (presses.pressed & DIRECTIONS || !held) {
        mapper->repeat_ticks = REPEAT_DELAY_TICKS;
        return presses.pressed & DIRECTIONS;
    }
    if (--mapper->repeat_ticks > 0)
        return 0;
    mapper->repeat_ticks = REPEAT_EVERY_TICKS;
    return held;
}

/* A tablet has no button to spare for back, so that is its volume rocked twice: up, down, up, down.
 */
static bool was_rocked(Rocker *rocker, const Keys *keys) {
    bool up = keys_have(&keys->pressed, KEY_VOLUME_UP);
    rocker->ticks = int_min(rocker->ticks, ROCK_TICKS) + 1;
    if (!up && !keys_have(&keys->pressed, KEY_VOLUME_DOWN))
        return false;
    bool follows = rocker->ticks <= ROCK_TICKS && up == (rocker->presses % 2 == 0);
    *rocker = (Rocker){follows ? rocker->presses % ROCKS + 1 : up};
    return rocker->presses == ROCKS;
}

static void read_nav(Mapper *mapper, const Input *input, bool moved) {
    const Pointer *pointer = &input->pointer;
    bool typing = !keys_idle(&input->keys);
    Presses presses = typing ? menu_keys(mapper, &input->keys) : (Presses){0};
    Nav nav = {.by_key = presses.deliberate,
               .moved = moved,
               .clicked = pointer->pressed & POINTER_PRIMARY && mapper->cursor.seen,
               .cursor = mapper->cursor.at,
               .any_press = keys_any(&input->keys.pressed) || pointer->pressed,
               .any_activity = typing || moved || pointer->held || pointer->wheel};
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++) {
        const Gamepad *gamepad = &input->gamepads[slot];
        if (!gamepad->connected)
            continue;
        presses_merge(&presses, gamepad_buttons(&mapper->gamepads[slot], gamepad, true));
        nav.any_press |= gamepad->pressed != 0;
        nav.any_activity |= gamepad->held != 0;
    }
    nav.any_activity |= nav.any_press;
    if (presses.pressed)
        mapper->cursor.shown_ticks = 0;
    mapper->nav_fresh |= presses.pressed;
    nav.pressed = repeated_directions(mapper, presses) |
                  (presses.deliberate & mapper->nav_fresh & ~DIRECTIONS);
    if (pointer->pressed & POINTER_SECONDARY)
        nav.pressed |= NAV_CANCEL;
    if (pointer->pressed & POINTER_MIDDLE)
        nav.pressed |= BUTTON_BACK;
    if (was_rocked(&mapper->rocker, &input->keys))
        nav.pressed = BUTTON_BACK;
    if (pointer->wheel)
        nav.pressed |= pointer->wheel > 0 ? BUTTON_UP : BUTTON_DOWN;
    mapper->nav = nav;
}

static void add_gamepads(Presses players[2], Mapper *mapper, const Input *input,
                         const Seating *seating) {
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++) {
        const Gamepad *gamepad = &input->gamepads[slot];
        if (!gamepad->connected)
            continue;
        int32_t seat =
            mapper->lone_gamepad && seating->takes_turns ? seating->turn : mapper->seats[slot];
        int32_t player = int_min(seat, seating->players - 1);
        presses_merge(&players[player], gamepad_buttons(&mapper->gamepads[slot], gamepad, false));
        if (gamepad->stick.x || gamepad->stick.y)
            mapper->pads[player].axis = gamepad->stick;
        mapper->on_gamepad[player] |= gamepad->pressed != 0;
    }
}

static Fixed to_field(Fixed along, Fixed shown, Fixed field) {
    return int_scale(int_clamp(along, -shown, 2 * shown), field, shown);
}

/* The pointer is player 1's, or whoever's turn it is. */
static void add_pointer(Presses players[2], Mapper *mapper, const Pointer *pointer,
                        const Seating *seating) {
    int32_t player = int_clamp(seating->turn, 0, seating->players - 1);
    Pad *pad = &mapper->pads[player];
    add_bit(&players[player], pointer->held, pointer->pressed, POINTER_PRIMARY, BUTTON_FIRE);
    add_bit(&players[player], pointer->held, pointer->pressed, POINTER_SECONDARY, BUTTON_ALT);
    mapper->pointing |= mapper->nav.moved;
    if (players[player].held & DIRECTIONS || pad->axis.x || pad->axis.y)
        mapper->pointing = false;
    pad->pointing = mapper->pointing;
    Box field = seating->field;
    pad->pointer = vec(to_field(mapper->cursor.at.x - field.x, field.w, seating->field_size.x),
                       to_field(mapper->cursor.at.y - field.y, field.h, seating->field_size.y));
}

static void read_pads(Mapper *mapper, const Input *input, const Seating *seating) {
    Presses players[2] = {0};
    if (!keys_idle(&input->keys))
        add_keyboard(players, mapper, &input->keys, seating);
    for (int player = 0; player < 2; player++) {
        mapper->pads[player] = (Pad){0};
        mapper->on_gamepad[player] &= !players[player].pressed;
    }
    add_gamepads(players, mapper, input, seating);
    if (seating->game && seating->game->uses_pointer)
        add_pointer(players, mapper, &input->pointer, seating);
    for (int player = 0; player < seating->players; player++) {
        Pad *pad = &mapper->pads[player];
        mapper->fresh[player] |= players[player].pressed;
        /* A direction may be held ready before play begins. */
        pad->held = players[player].held & (mapper->fresh[player] | DIRECTIONS);
        pad->pressed = players[player].pressed;
        pad->deliberate = players[player].deliberate & mapper->fresh[player];
        pad->releases_unknown = mapper->releases_unknown && !mapper->on_gamepad[player];
    }
    mapper->held[0] = players[0].held;
    mapper->held[1] = players[1].held;
}

void mapper_start(Mapper *mapper, const SaveData *saved, Vec canvas) {
    *mapper = (Mapper){.keyboard = layout_of_keyboard(saved),
                       .last_gamepad = -1,
                       .cursor.at = vec(canvas.x / 2, canvas.y / 2)};
}

void mapper_read(Mapper *mapper, const Input *input, const SaveData *saved, const Surface *surface,
                 const Seating *seating) {
    mapper->releases_unknown = input->keys.releases_unknown;
    mapper->needs_modifiers = input->keys.releases_unknown && !input->keys.modifiers_unknown;
    follow_gamepads(mapper, input, saved);
    read_nav(mapper, input, move_cursor(&mapper->cursor, &input->pointer, surface, seating));
    read_pads(mapper, input, seating);
}

void mapper_forget(Mapper *mapper) {
    mapper->fresh[0] = mapper->fresh[1] = mapper->nav_fresh = 0;
    mapper->pointing = false;
}

void mapper_set_layout(Mapper *mapper, const Layout *layout) {
    if (!layout->for_gamepad)
        mapper->keyboard = *layout;
    for (int slot = 0; layout->for_gamepad && slot < INPUT_MAX_GAMEPADS; slot++)
        if (mapper->gamepads[slot].model == layout->model)
            mapper->gamepads[slot] = *layout;
}

const Layout *mapper_gamepad(const Mapper *mapper) {
    if (mapper->last_gamepad >= 0)
        return &mapper->gamepads[mapper->last_gamepad];
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++)
        if (mapper->connected >> slot & 1)
            return &mapper->gamepads[slot];
    return NULL;
}
