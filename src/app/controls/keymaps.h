/* Keyboard layouts, from xkb-data. Keys are positions; a keymap says what is printed on each and
 * what it types. One for another script gives the Latin letters that its keyboards also carry.
 *
 * A keymap is a number from 0, which is "us". Numbers change with xkb-data, so save the name. */
#pragma once

#include "contract/controls.h"

enum { KEYMAP_US = 0, NO_KEYMAP = -1 };

/* Latin-1 characters, in UTF-8. A letter whose accent is not among them has a * after it. */
typedef struct KeyName {
    char text[5];
} KeyName;

int32_t keymap_count(void);
/* The first keymaps are the common ones, few enough to choose from on a settings page. */
int32_t keymap_common_count(void);
/* Such as "fr" or "us(dvorak)". */
const char *keymap_name(int32_t keymap);
/* Such as "French", in UTF-8. One that is not common gives its name. */
const char *keymap_title(int32_t keymap);
/* Takes "fr", "fr(bepo)" or "fr-bepo" in any case, or a variant alone: the one of "us", such as
 * "dvorak", or of the only layout that has it. Returns NO_KEYMAP for anything else. */
int32_t keymap_find(const char *name);

/* Empty for a key that is the same everywhere, such as Enter, or that has no name to show. */
KeyName keymap_key_name(int32_t keymap, uint8_t key);
/* Returns 'A' to 'Z', '0' to '9', or 0. An accent is dropped, a digit needs no Shift, and the
 * keypad's digits count. */
char keymap_typed(int32_t keymap, uint8_t key);
