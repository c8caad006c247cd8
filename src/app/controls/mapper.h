/* Turns one step's Input into what the players hold and what the menus are told. */
#pragma once

#include "app/controls/names.h"
#include "engine/game.h"

enum {
    /* These join the buttons in a Nav. */
    NAV_QUIT = 1 << BUTTON_COUNT,
    NAV_CANCEL = 2 << BUTTON_COUNT, /* A gamepad's alt, or a right click: back, in a menu. */
    NAV_ACCEPT = BUTTON_FIRE | BUTTON_START,
    NAV_LEAVE = BUTTON_BACK | NAV_CANCEL,
};

/* What anyone did in this step, as a menu sees it. */
typedef struct Nav {
    Buttons pressed; /* Directions repeat while held, and nothing else ever does. */
    Buttons by_key;  /* Those of the keyboard that cannot be repeats. */
    bool moved, clicked;
    Vec cursor;
    bool any_press;    /* Of any key or button at all, bound or not. */
    bool any_activity; /* That, or anything held or moving. */
} Nav;

/* Returns -1, 0 or 1 for two sets of buttons. */
static inline int32_t buttons_direction(Buttons buttons, Buttons negative, Buttons positive) {
    return pad_direction(&(Pad){.held = buttons}, negative, positive);
}

typedef enum PageSeats {
    SEATS_AS_ONE,    /* Every device is player 1's. */
    SEATS_AS_SETUP,  /* As in the session's game. */
    SEATS_AS_JOINED, /* As many as the lineup has, which the page decides. */
    SEATS_ALL,
} PageSeats;

/* Who is playing what. */
typedef struct Seating {
    PageSeats seats;
    int32_t players;      /* In the session's game. */
    const Game *selected; /* Its layouts are kept ready. */
    const Game *game;     /* NULL outside play: Shift, Ctrl and the pointer then work no button. */
    bool takes_turns;     /* As in a Status. */
    int32_t turn;
    Box field;      /* Where the game is on the canvas. */
    Vec field_size; /* In the game's own units. */
} Seating;

/* What a pointer moves over. */
typedef struct Surface {
    Display display;
    Vec canvas; /* The size of the page, in the app's units. */
    Box place;  /* Where the page lies, in the screen's. */
} Surface;

typedef struct Cursor {
    Vec at;
    bool seen;           /* It has moved at some time, so there is such a device. */
    bool absolute;       /* A tablet or a touch screen moved it last. */
    int32_t shown_ticks; /* Left until it hides. */
} Cursor;

typedef struct Rocker {
    int32_t presses; /* Of volume up and down in turn. */
    int32_t ticks;   /* Since the last. */
} Rocker;

/* Presses of this step that would take a seat or leave one; see joining.h. */
typedef struct SeatPresses {
    Controller to_join, to_leave;
    Controller host; /* What was last used before them. */
} SeatPresses;

typedef struct Mapper {
    Layout keyboard, gamepads[INPUT_MAX_GAMEPADS];
    Layout game_keyboard, game_gamepads[INPUT_MAX_GAMEPADS];
    const Game *game; /* That those are for; NULL while they are out of date. */
    bool playing;
    Lineup lineup;
    uint32_t connected;   /* A bit for each gamepad. */
    int32_t last_gamepad; /* In use in the menus, or -1 for the keyboard. */
    Controller last_used;
    bool lone_gamepad; /* Players who take turns then share it. */
    bool on_gamepad[SEATS], pointing, releases_unknown;
    bool needs_modifiers; /* Shift and Ctrl can be held, and no other key can. */
    int32_t keymap;       /* What is printed on the keys. */
    bool typing;          /* Letters, digits and Backspace then mean nothing to a menu. */
    Cursor cursor;
    Buttons fresh[SEATS], nav_fresh; /* Pressed since the screen opened. */
    int32_t repeat_ticks;
    Rocker rocker;

    Nav nav;
    SeatPresses seat_presses;
    Pad pads[SEATS];
    Buttons held[SEATS]; /* Includes what the pads leave out as carried over. */
} Mapper;

/* `saved` holds the layouts, or is NULL for the defaults. */
void mapper_start(Mapper *mapper, const SaveData *saved, Vec canvas);
/* Follows the selected game and its players. mapper_read does this too. */
void mapper_seat(Mapper *mapper, const Seating *seating, const SaveData *saved);
/* Sets `nav`, `seat_presses`, `pads` and `held`. */
void mapper_read(Mapper *mapper, const Input *input, const SaveData *saved, const Surface *surface,
                 const Seating *seating);
/* Call when a screen opens: whatever is down must be pressed again before it acts. */
void mapper_forget(Mapper *mapper);
/* Deals the spare gamepads and keys afresh, as at the start of a game. */
void mapper_seat_gamepads(Mapper *mapper);
/* Puts a changed layout to use on every device that it is for. */
void mapper_set_layout(Mapper *mapper, const Layout *layout);
/* Return the gamepad last used, or else any that is connected, or else -1 and NULL. */
int32_t mapper_gamepad_place(const Mapper *mapper);
const Layout *mapper_gamepad(const Mapper *mapper);
/* Returns a controller's usual layout, or that in the selected game. */
static inline const Layout *mapper_layout(const Mapper *mapper, Controller controller,
                                          bool in_game) {
    if (controller.kind == CONTROLLER_GAMEPAD)
        return &(in_game ? mapper->game_gamepads : mapper->gamepads)[controller.index];
    return in_game ? &mapper->game_keyboard : &mapper->keyboard;
}
/* Returns the one in force: the game's during play. */
static inline const Layout *mapper_layout_now(const Mapper *mapper, Controller controller) {
    return mapper_layout(mapper, controller, mapper->playing);
}
/* Returns what works a button, given by its bit number, in the selected game. */
Label mapper_label(const Mapper *mapper, Controller controller, int32_t button);
/* Returns what the usual keys or gamepad controls of some buttons hold in a game, which may be
 * NULL. */
Buttons mapper_own_buttons(const Game *game, bool on_gamepad, Buttons usual);
/* Counts the people whom the devices can serve. With a game that uses it, the pointer serves one.
 */
int32_t mapper_capacity(const Mapper *mapper, const Game *game);
/* Returns the buttons that Shift, Ctrl or right Alt holds in a game. */
Buttons mapper_modifier(const Mapper *mapper, const Game *game, int32_t players, uint8_t key);
