/* What the screens call keys, gamepad controls and buttons. Keys are positions, and carry the
 * names that the player's keymap gives them. */
#pragma once

#include "app/controls/lineup.h"

/* A label that is one of these alone is drawn as the four face buttons, with that one lit. */
enum { FACE_SOUTH = 1, FACE_EAST, FACE_WEST, FACE_NORTH };

typedef struct Label {
    char text[16];
} Label;

/* As on a US keyboard. */
Label key_label(uint8_t key);
Label key_label_on(int32_t keymap, uint8_t key);
Label gamepad_label(uint8_t control);
/* The label of whatever works a player's button, given by its bit number. Empty for nothing. */
Label layout_label(int32_t keymap, const Layout *layout, int32_t player, int32_t button);
/* The same for a controller with that layout. A pointer needs no layout. */
Label controller_label(int32_t keymap, const Layout *layout, Controller controller, int32_t button);
const char *button_title(int32_t button);
