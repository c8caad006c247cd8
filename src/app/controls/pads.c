/* The half of the mapper that turns each controller's presses into its seat's pad. */
#include "app/controls/presses.h"

static const uint8_t MODIFIERS[] = {KEY_LEFT_SHIFT, KEY_LEFT_CTRL, KEY_RIGHT_SHIFT, KEY_RIGHT_CTRL,
                                    KEY_RIGHT_ALT};

/* One step's work. */
typedef struct Reading {
    Mapper *mapper;
    const Seating *seating;
    const Lineup *lineup;
    Presses seats[SEATS];
} Reading;

Buttons mapper_own_buttons(const Game *game, bool on_gamepad, Buttons usual) {
    if (!game)
        return usual;
    const OwnControl *own = on_gamepad ? game->own_gamepad : game->own_keys;
    Buttons kept = usual, gained = 0;
    for (int i = 0; i < GAME_MAX_OWN_CONTROLS; i++) {
        kept &= ~own[i].usual;
        gained |= usual & own[i].usual ? own[i].here : 0;
    }
    return kept | gained;
}

static Presses in_game(const Game *game, bool on_gamepad, Presses usual) {
    return (Presses){mapper_own_buttons(game, on_gamepad, usual.held),
                     mapper_own_buttons(game, on_gamepad, usual.pressed),
                     mapper_own_buttons(game, on_gamepad, usual.deliberate)};
}

Buttons mapper_modifier(const Mapper *mapper, const Game *game, int32_t players, uint8_t key) {
    const HeldKeys *held = &game->held_keys;
    if (layout_uses(&mapper->game_keyboard, key))
        return 0;
    bool shift = key == KEY_LEFT_SHIFT || key == KEY_RIGHT_SHIFT;
    Buttons solo = shift ? held->solo_shift : held->solo_ctrl;
    if (players == 1 && key >= KEY_RIGHT_CTRL && solo)
        return solo;
    return shift ? held->shift : held->ctrl;
}

static void note_seat_press(Mapper *mapper, Controller controller, Presses presses) {
    if (presses.deliberate & BUTTON_FIRE)
        mapper->seat_presses.to_join = controller;
    else if (presses.deliberate & BUTTON_ALT)
        mapper->seat_presses.to_leave = controller;
}

static void add_cluster(Reading *reading, const Keys *keys, Controller cluster) {
    Mapper *mapper = reading->mapper;
    const Game *game = reading->seating->game;
    const uint8_t *sources = mapper_layout_now(mapper, cluster)->sources[cluster.index];
    Presses presses = {0};
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (sources[button] != UNBOUND)
            presses_add_key(&presses, keys, sources[button], 1U << button);
    note_seat_press(mapper, cluster, presses);
    presses = in_game(game, false, presses);
    for (int i = 0; game && i < COUNT_OF(MODIFIERS); i++)
        if ((MODIFIERS[i] >= KEY_RIGHT_CTRL) == cluster.index)
            presses_add_key(&presses, keys, MODIFIERS[i],
                            mapper_modifier(mapper, game, reading->lineup->people, MODIFIERS[i]));
    int32_t seat = lineup_seat_of(reading->lineup, cluster);
    if (seat != NO_SEAT)
        presses_merge(&reading->seats[seat], presses);
}

/* Whoever works the menus on a keyboard is taken to sit at its first cluster, or at the second if
 * they last accepted with that one's fire. The arrows say nothing, since everybody uses them. */
static void note_host_at_keys(Mapper *mapper, const Keys *keys, int32_t keyboard) {
    const KeySet *pressed = &keys->pressed;
    int32_t fire = __builtin_ctz(BUTTON_FIRE);
    if (!keys_any(pressed))
        return;
    Controller second = {CONTROLLER_KEYS, 1, keyboard};
    bool leaves_second =
        keys_have(pressed, KEY_ENTER) || keys_have(pressed, mapper->keyboard.sources[0][fire]);
    bool is_second = keys_have(pressed, mapper->keyboard.sources[1][fire]) ||
                     (controllers_match(mapper->last_used, second) && !leaves_second);
    mapper->last_used = (Controller){CONTROLLER_KEYS, is_second, keyboard};
}

static void add_keyboard(Reading *reading, const Keys *keys, int32_t keyboard) {
    if (keys_idle(keys))
        return;
    for (int32_t cluster = 0; cluster < CLUSTERS; cluster++)
        add_cluster(reading, keys, (Controller){CONTROLLER_KEYS, cluster, keyboard});
    note_host_at_keys(reading->mapper, keys, keyboard);
}

static void add_keyboards(Reading *reading, const Input *input) {
    Keys rest = input->keys;
    if (keys_idle(&rest))
        return;
    presses_add_fixed_keys(&reading->seats[0], &rest);
    for (int32_t place = 0; place < INPUT_MAX_KEYBOARDS; place++) {
        const KeyboardKeys *own = &input->keyboards[place];
        add_keyboard(reading, &(Keys){own->held, own->pressed, own->pressed}, place);
        rest.held = keys_without(rest.held, own->held);
        rest.pressed = keys_without(rest.pressed, own->pressed);
        rest.deliberate = keys_without(rest.deliberate, own->pressed);
    }
    add_keyboard(reading, &rest, ANY_KEYBOARD);
}

/* Players who take turns pass round the pointer or a lone gamepad, unless someone joined on it. */
static int32_t seat_of_shared(const Reading *reading, Controller controller, bool is_only_one) {
    const Lineup *lineup = reading->lineup;
    int32_t seat = lineup_seat_of(lineup, controller);
    if (reading->seating->takes_turns && is_only_one &&
        (seat == NO_SEAT || !controllers_match(lineup->seats[seat].joined, controller)))
        return int_clamp(reading->seating->turn, 0, lineup->people - 1);
    return seat;
}

static void add_gamepad(Reading *reading, const Gamepad *gamepad, int32_t place) {
    Mapper *mapper = reading->mapper;
    Controller controller = controller_gamepad(place);
    Presses presses = presses_of_gamepad(mapper_layout_now(mapper, controller), gamepad, false);
    note_seat_press(mapper, controller, presses);
    if (gamepad->pressed)
        mapper->last_used = controller;
    int32_t seat = seat_of_shared(reading, controller, mapper->lone_gamepad);
    if (seat == NO_SEAT)
        return;
    presses_merge(&reading->seats[seat], in_game(reading->seating->game, true, presses));
    if (gamepad->stick.x || gamepad->stick.y)
        mapper->pads[seat].axis = gamepad->stick;
    if (gamepad->right_stick.x || gamepad->right_stick.y)
        mapper->pads[seat].aim = gamepad->right_stick;
    mapper->on_gamepad[seat] |= gamepad->pressed != 0;
}

static Fixed to_field(Fixed along, Fixed shown, Fixed field) {
    return int_scale(int_clamp(along, -shown, 2 * shown), field, shown);
}

static void add_pointer(Reading *reading, const Pointer *pointer) {
    Mapper *mapper = reading->mapper;
    int32_t seat = seat_of_shared(reading, (Controller){CONTROLLER_POINTER}, true);
    Presses *presses = &reading->seats[seat];
    Pad *pad = &mapper->pads[seat];
    presses_add_bit(presses, pointer->held, pointer->pressed, POINTER_PRIMARY, BUTTON_FIRE);
    presses_add_bit(presses, pointer->held, pointer->pressed, POINTER_SECONDARY, BUTTON_ALT);
    pad->clicked = pointer->pressed & POINTER_PRIMARY;
    mapper->pointing |= mapper->nav.moved;
    bool steers = presses->held & DIRECTIONS || pad->axis.x || pad->axis.y;
    /* A game that is aimed apart from its moving keeps the pointer until the right stick aims. */
    if (reading->seating->game->aims_freely ? pad->aim.x || pad->aim.y : steers)
        mapper->pointing = false;
    pad->pointing = mapper->pointing;
    Box field = reading->seating->field;
    Vec size = reading->seating->field_size;
    pad->pointer = vec(to_field(mapper->cursor.at.x - field.x, field.w, size.x),
                       to_field(mapper->cursor.at.y - field.y, field.h, size.y));
}

static void fill_pad(Mapper *mapper, int32_t seat, Presses presses) {
    Pad *pad = &mapper->pads[seat];
    mapper->fresh[seat] |= presses.pressed;
    /* A direction may be held ready before play begins. */
    pad->held = presses.held & (mapper->fresh[seat] | DIRECTIONS);
    pad->pressed = presses.pressed;
    pad->deliberate = presses.deliberate & mapper->fresh[seat];
    pad->releases_unknown = mapper->releases_unknown && !mapper->on_gamepad[seat];
}

void mapper_read_pads(Mapper *mapper, const Input *input, const Seating *seating) {
    Lineup for_now = {.people = 1, .equipment = mapper->lineup.equipment};
    bool seated = seating->seats == SEATS_AS_SETUP || seating->seats == SEATS_AS_JOINED;
    Reading reading = {mapper, seating, seated ? &mapper->lineup : &for_now};
    if (seating->seats == SEATS_ALL)
        lineup_seat_everyone(&for_now);
    mapper->seat_presses = (SeatPresses){.host = mapper->last_used};
    if (input->pointer.pressed)
        mapper->last_used = controller_keys(0);
    add_keyboards(&reading, input);
    for (int32_t seat = 0; seat < SEATS; seat++) {
        mapper->pads[seat] = (Pad){0};
        mapper->on_gamepad[seat] &= !reading.seats[seat].pressed;
    }
    for (int32_t place = 0; place < INPUT_MAX_GAMEPADS; place++)
        if (input->gamepads[place].connected)
            add_gamepad(&reading, &input->gamepads[place], place);
    if (seating->game && seating->game->uses_pointer)
        add_pointer(&reading, &input->pointer);
    for (int32_t seat = 0; seat < SEATS; seat++) {
        mapper->held[seat] = reading.seats[seat].held;
        if (seat < reading.lineup->people)
            fill_pad(mapper, seat, reading.seats[seat]);
    }
}
