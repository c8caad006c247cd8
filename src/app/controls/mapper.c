#include "app/controls/mapper.h"

#include "app/controls/keymaps.h"
#include "app/controls/presses.h"
#include "engine/base/memory.h"

enum {
    REPEAT_DELAY_TICKS = 22,
    REPEAT_EVERY_TICKS = 6,
    ROCKS = 4,
    ROCK_TICKS = TICKS_PER_SECOND * 2 / 3,
    CURSOR_SHOWN_TICKS = 5 * TICKS_PER_SECOND,
    CURSOR_UNITS_PER_COUNT = FIXED_RATIO(3, 4),
    MOST_COUNTS_PER_STEP = 4096,
};

static const uint8_t ARROWS[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN};

static bool only_types(const Mapper *mapper, uint8_t key) {
    return mapper->typing &&
           (keymap_typed(mapper->keymap, key) || key == KEY_BACKSPACE || key == KEY_SPACE);
}

static bool works_menus(const Mapper *mapper, int32_t cluster) {
    return cluster < FIRMWARE_CLUSTERS ||
           lineup_seat_of(&mapper->lineup, controller_keys(cluster)) != NO_SEAT;
}

static Presses menu_keys(const Mapper *mapper, const Keys *keys) {
    Presses presses = {0};
    presses_add_fixed_keys(&presses, keys);
    if (mapper->typing)
        presses_add_key(&presses, keys, KEY_SPACE, BUTTON_FIRE);
    else
        presses_add_key(&presses, keys, KEY_QUIT, NAV_QUIT);
    presses_add_key(&presses, keys, KEY_VOLUME_UP, BUTTON_UP);
    presses_add_key(&presses, keys, KEY_VOLUME_DOWN, BUTTON_DOWN);
    for (int button = 0; button < COUNT_OF(ARROWS); button++)
        presses_add_key(&presses, keys, ARROWS[button], 1U << button);
    for (int cluster = 0; cluster < CLUSTERS; cluster++)
        for (int button = 0; works_menus(mapper, cluster) && button < BUTTON_COUNT; button++) {
            uint8_t key =
                mapper_layout_now(mapper, controller_keys(cluster))->sources[cluster][button];
            if (key != UNBOUND && (key < KEY_RIGHT || key > KEY_UP) && !only_types(mapper, key))
                presses_add_key(&presses, keys, key, 1U << button);
        }
    return presses;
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
        if (!(before >> slot & 1) || mapper->gamepads[slot].model != gamepad->model) {
            mapper->gamepads[slot] = layout_of_gamepad(saved, gamepad);
            mapper->game = NULL;
        }
        if (gamepad->pressed)
            mapper->last_gamepad = slot;
    }
    mapper->lone_gamepad = __builtin_popcount(mapper->connected) == 1;
    if (mapper->last_used.kind == CONTROLLER_GAMEPAD &&
        !(mapper->connected >> mapper->last_used.index & 1))
        mapper->last_used = (Controller){CONTROLLER_NONE};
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
        presses_merge(
            &presses,
            presses_of_gamepad(mapper_layout_now(mapper, controller_gamepad(slot)), gamepad, true));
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

static void select_game(Mapper *mapper, const Game *game, const SaveData *saved) {
    if (mapper->game == game)
        return;
    mapper->game = game;
    mapper->game_keyboard = layout_for_game(&mapper->keyboard, game->id, saved);
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++)
        if (mapper->connected >> slot & 1)
            mapper->game_gamepads[slot] = layout_for_game(&mapper->gamepads[slot], game->id, saved);
}

void mapper_seat(Mapper *mapper, const Seating *seating, const SaveData *saved) {
    select_game(mapper, seating->selected, saved);
    mapper->playing = seating->game != NULL;
    Equipment equipment = {layout_whole_clusters(&mapper->game_keyboard), mapper->connected};
    for (int slot = 0; slot < INPUT_MAX_GAMEPADS; slot++)
        if (mapper->connected >> slot & 1)
            equipment.models[slot] = mapper->gamepads[slot].model;
    /* Gamepads are found one by one as the program starts, and until one is used they may move. */
    bool deals = mapper->connected & ~mapper->lineup.equipment.gamepads &&
                 lineup_waiting(&mapper->lineup) == NO_SEAT;
    for (int seat = 0; seat < SEATS; seat++)
        deals &= !mapper->on_gamepad[seat];
    lineup_equip(&mapper->lineup, &equipment);
    if (deals)
        mapper_seat_gamepads(mapper);
    if (seating->seats == SEATS_AS_SETUP && int_max(seating->players, 1) != mapper->lineup.people)
        lineup_deal(&mapper->lineup, int_max(seating->players, 1));
}

void mapper_seat_gamepads(Mapper *mapper) {
    lineup_deal(&mapper->lineup, mapper->lineup.people);
}

void mapper_start(Mapper *mapper, const SaveData *saved, Vec canvas) {
    *mapper = (Mapper){.keyboard = layout_of_keyboard(saved),
                       .last_gamepad = -1,
                       .cursor.at = vec(canvas.x / 2, canvas.y / 2)};
    lineup_deal(&mapper->lineup, 1);
}

void mapper_read(Mapper *mapper, const Input *input, const SaveData *saved, const Surface *surface,
                 const Seating *seating) {
    mapper->releases_unknown = input->keys.releases_unknown;
    mapper->needs_modifiers = input->keys.releases_unknown && !input->keys.modifiers_unknown;
    follow_gamepads(mapper, input, saved);
    mapper_seat(mapper, seating, saved);
    read_nav(mapper, input, move_cursor(&mapper->cursor, &input->pointer, surface, seating));
    mapper_read_pads(mapper, input, seating);
}

void mapper_forget(Mapper *mapper) {
    memset(mapper->fresh, 0, sizeof mapper->fresh);
    mapper->nav_fresh = 0;
    mapper->seat_presses = (SeatPresses){0};
    mapper->pointing = false;
}

void mapper_set_layout(Mapper *mapper, const Layout *layout) {
    Layout *gamepads = layout->game ? mapper->game_gamepads : mapper->gamepads;
    if (!layout->game)
        mapper->game = NULL;
    if (!layout->for_gamepad)
        *(layout->game ? &mapper->game_keyboard : &mapper->keyboard) = *layout;
    for (int slot = 0; layout->for_gamepad && slot < INPUT_MAX_GAMEPADS; slot++)
        if (gamepads[slot].model == layout->model)
            gamepads[slot] = *layout;
}

int32_t mapper_gamepad_place(const Mapper *mapper) {
    if (mapper->last_gamepad >= 0)
        return mapper->last_gamepad;
    return mapper->connected ? __builtin_ctz(mapper->connected) : -1;
}

const Layout *mapper_gamepad(const Mapper *mapper) {
    int32_t place = mapper_gamepad_place(mapper);
    return place < 0 ? NULL : &mapper->gamepads[place];
}

/* Of two keys that hold one button, the one that the game moved there is shown. */
Label mapper_label(const Mapper *mapper, Controller controller, int32_t button) {
    const Game *game = controller.kind == CONTROLLER_POINTER ? NULL : mapper->game;
    int32_t found = -1;
    for (int32_t usual = 0; usual < BUTTON_COUNT; usual++)
        if (mapper_own_buttons(game, controller.kind == CONTROLLER_GAMEPAD, 1U << usual) >> button &
                1 &&
            (found < 0 || usual != button))
            found = usual;
    return found < 0 ? (Label){""}
                     : controller_label(mapper->keymap, mapper_layout(mapper, controller, true),
                                        controller, found);
}

int32_t mapper_capacity(const Mapper *mapper, const Game *game) {
    int32_t clusters = mapper->releases_unknown
                           ? FIRMWARE_CLUSTERS
                           : __builtin_popcount(mapper->lineup.equipment.clusters);
    bool pointer = game && game->uses_pointer && mapper->cursor.seen;
    return int_min(clusters + __builtin_popcount(mapper->connected) + pointer, SEATS);
}
