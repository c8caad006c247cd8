#include "app/controls/keymaps.h"

#include "engine/base/memory.h"

typedef struct Keymap {
    const char *name, *title;
    uint16_t legends; /* Many layouts differ only in what is left out here, and share a table. */
} Keymap;

typedef struct Legend {
    uint8_t name[2]; /* Latin-1, filled out with zeros. */
    char typed;
} Legend;

#include "keymap_data.h"

enum { KEY_BESIDE_LEFT_SHIFT = 0x64, KEYPAD_DIGITS = 10 };

int32_t keymap_count(void) {
    return COUNT_OF(KEYMAPS);
}

int32_t keymap_common_count(void) {
    return COMMON_COUNT;
}

const char *keymap_name(int32_t keymap) {
    return KEYMAPS[keymap].name;
}

const char *keymap_title(int32_t keymap) {
    return KEYMAPS[keymap].title ? KEYMAPS[keymap].title : KEYMAPS[keymap].name;
}

/* Returns the next character that counts, in lower case. */
static char next_character(const char **text) {
    while (**text == '(' || **text == ')' || **text == '-' || **text == '_' || **text == ' ' ||
           **text == ':' || **text == '+')
        ++*text;
    char character = **text;
    *text += character != '\0';
    return character >= 'A' && character <= 'Z' ? (char)(character - 'A' + 'a') : character;
}

static bool same_name(const char *a, const char *b) {
    for (;;) {
        char character = next_character(&a);
        if (character != next_character(&b))
            return false;
        if (!character)
            return true;
    }
}

static int32_t find_variant(const char *name) {
    int32_t found = NO_KEYMAP, count = 0;
    for (int32_t keymap = 0; keymap < keymap_count(); keymap++) {
        const char *whole = KEYMAPS[keymap].name, *variant = whole;
        while (*variant && *variant != '(')
            variant++;
        if (!*variant || !same_name(variant, name))
            continue;
        if (variant - whole == 2 && memcmp(whole, "us", 2) == 0)
            return keymap;
        found = keymap;
        count++;
    }
    return count == 1 ? found : NO_KEYMAP;
}

int32_t keymap_find(const char *name) {
    for (int32_t keymap = 0; keymap < keymap_count(); keymap++)
        if (same_name(KEYMAPS[keymap].name, name))
            return keymap;
    return find_variant(name);
}

static Legend legend_of(int32_t keymap, uint8_t key) {
    const Legend *legends = LEGENDS[KEYMAPS[keymap].legends];
    if (key >= KEY_A && key < KEY_ENTER)
        return legends[key - KEY_A];
    if (key >= KEY_MINUS && key <= KEY_SLASH)
        return legends[KEY_ENTER - KEY_A + key - KEY_MINUS];
    return key == KEY_BESIDE_LEFT_SHIFT ? legends[COUNT_OF(LEGENDS[0]) - 1] : (Legend){{0}, 0};
}

KeyName keymap_key_name(int32_t keymap, uint8_t key) {
    Legend legend = legend_of(keymap, key);
    KeyName name = {{0}};
    for (int at = 0, length = 0; at < COUNT_OF(legend.name); at++) {
        uint8_t code = legend.name[at];
        if (code >= 0x80)
            name.text[length++] = (char)(0xC0 | code >> 6);
        name.text[length++] = (char)(code >= 0x80 ? code & 0xBF : code);
    }
    return name;
}

char keymap_typed(int32_t keymap, uint8_t key) {
    if (key > KEY_KEYPAD_ENTER && key <= KEY_KEYPAD_ENTER + KEYPAD_DIGITS)
        return (char)('0' + (key - KEY_KEYPAD_ENTER) % KEYPAD_DIGITS);
    return legend_of(keymap, key).typed;
}
