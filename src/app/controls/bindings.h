/* Which key or gamepad control works each button. A layout always leaves the player a way to
 * work every button and every menu. */
#pragma once

#include "app/save/save_data.h"
#include "contract/controls.h"

enum { UNBOUND = 0xff, KEY_QUIT = KEY_LETTER('Q') };

typedef struct Layout {
    bool for_gamepad;
    uint32_t model; /* Of the gamepad. */
    /* A key or a GamepadControl for each player and button. A gamepad has only the first row. */
    uint8_t sources[2][BUTTON_COUNT];
} Layout;

/* Each returns the saved layout, or the default if that is unsound or `records` is NULL. */
Layout layout_of_keyboard(const SaveData *save_data);
Layout layout_of_gamepad(const SaveData *save_data, uint32_t model);
void layout_store(const Layout *layout, SaveData *save_data);

/* Binds a button, given by its bit number; one that had the source gets this one's in exchange.
 * Returns NULL, or the reason for leaving the layout as it was. */
const char *layout_bind(Layout *layout, int32_t player, int32_t button, uint8_t source);
bool layout_uses(const Layout *layout, uint8_t source);
