/* Which key or gamepad control works each button. A layout always leaves the player a way to
 * work every button and every menu; only the last two clusters of keys may be left with gaps. */
#pragma once

#include "app/save/save_data.h"
#include "contract/controls.h"

enum { UNBOUND = 0xff, KEY_QUIT = KEY_LETTER('Q') };
/* A cluster is one player's keys. Only the first two have a Shift and a Ctrl. */
enum { CLUSTERS = SEATS, FIRMWARE_CLUSTERS = 2 };

#define GAMEPAD_DIRECTIONS (0xfU << GAMEPAD_LEFT | 0xfU << GAMEPAD_STICK_LEFT)

typedef struct Layout {
    bool for_gamepad;
    uint32_t model;   /* Of the gamepad. */
    const char *game; /* The id of the game that it is for, or NULL for the usual one. */
    /* A key or a GamepadControl for each cluster and button. A gamepad has only the first row. */
    uint8_t sources[CLUSTERS][BUTTON_COUNT];
    /* What the platform calls each physical button of the gamepad, and what it is called here. They
     * differ once the player has set the pad up. */
    Wiring reported, wiring;
    bool is_guess; /* Neither a mapping nor the player has said which button is which. */
} Layout;

/* Each returns the saved layout, or the default if that is unsound or `save_data` is NULL. */
Layout layout_of_keyboard(const SaveData *save_data);
Layout layout_of_gamepad(const SaveData *save_data, const Gamepad *gamepad);
/* Returns the one saved for a game, or else the usual one as that game's. */
Layout layout_for_game(const Layout *usual, const char *game, const SaveData *save_data);
void layout_store(const Layout *layout, SaveData *save_data);
/* Removes a game's layout from the save, so that it follows the usual one again. */
void layout_forget(const Layout *layout, SaveData *save_data);
/* Gives the buttons their default sources. A gamepad stays set up. */
void layout_reset(Layout *layout);

/* Turns the control bits of a Gamepad into those that the layout's sources mean. */
uint32_t layout_controls(const Layout *layout, uint32_t reported);
/* Makes two of a gamepad's controls exchange their names. */
void layout_rename(Layout *layout, uint8_t control, uint8_t new_name);
/* Saves the names as they now are, with the default bindings. */
void layout_store_set_up(Layout *layout, SaveData *save_data);

/* Binds a button, given by its bit number; one that had the source gets this one's in exchange.
 * Returns NULL, or the reason for leaving the layout as it was. */
const char *layout_bind(Layout *layout, int32_t cluster, int32_t button, uint8_t source);
bool layout_uses(const Layout *layout, uint8_t source);
/* Returns a bit for each cluster that has keys for the directions and fire. */
uint32_t layout_whole_clusters(const Layout *layout);
