/* Turns one step's Input into what the players hold and what the menus are told. */
#pragma once

#include "app/controls/bindings.h"
#include "engine/game.h"

enum {
    DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN,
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

/* Who is playing what. */
typedef struct Seating {
    const Game *game; /* NULL outside play: Shift, Ctrl and the pointer then work no button. */
    int32_t players;
    bool takes_turns; /* As in a Status. */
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

typedef struct Mapper {
    Layout keyboard, gamepads[INPUT_MAX_GAMEPADS];
    uint32_t connected;                /* A bit for each gamepad. */
    int32_t seats[INPUT_MAX_GAMEPADS]; /* Whose each is when two play. */
    bool lone_gamepad;                 /* Players who take turns then share it. */
    int32_t last_gamepad;              /* In use in the menus, or -1 for the keyboard. */
    bool on_gamepad[2], pointing, releases_unknown;
    bool needs_modifiers; /* Shift and Ctrl can be held, and no other key can. */
    int32_t keymap;       /* What is printed on the keys. */
    bool typing;          /* Letters, digits and Backspace then mean nothing to a menu. */
    Cursor cursor;
    Buttons fresh[2], nav_fresh; /* Pressed since the screen opened. */
    int32_t repeat_ticks;
    Rocker rocker;

    Nav nav;
    Pad pads[SEATS];
    Buttons held[2]; /* Includes what the pads leave out as carried over. */
} Mapper;

/* `saved` holds the layouts, or is NULL for the defaults. */
void mapper_start(Mapper *mapper, const SaveData *saved, Vec canvas);
/* Sets `nav`, `pads` and `held`. */
void mapper_read(Mapper *mapper, const Input *input, const SaveData *saved, const Surface *surface,
                 const Seating *seating);
/* Call when a screen opens: whatever is down must be pressed again before it acts. */
void mapper_forget(Mapper *mapper);
/* Hands the gamepads out afresh. One that is unplugged leaves the others with their players. */
void mapper_seat_gamepads(Mapper *mapper);
/* Puts a changed layout to use on every device that it is for. */
void mapper_set_layout(Mapper *mapper, const Layout *layout);
/* Returns the gamepad last used, or else any that is connected, or else NULL. */
const Layout *mapper_gamepad(const Mapper *mapper);
/* Returns the buttons that Shift, Ctrl or right Alt holds in a game. */
Buttons mapper_modifier(const Mapper *mapper, const Game *game, int32_t players, uint8_t key);
