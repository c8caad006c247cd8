#include <string.h>

#include "app/controls/keymaps.h"
#include "tests/support/check.h"

enum { KEY_LEFT_BRACKET = 0x2F, KEY_SEMICOLON = 0x33, KEY_APOSTROPHE };

static int32_t find(const char *name) {
    int32_t keymap = keymap_find(name);
    assert_int_not_equal(keymap, NO_KEYMAP);
    return keymap;
}

static void assert_key(const char *keymap, uint8_t key, const char *name, char typed) {
    KeyName found = keymap_key_name(find(keymap), key);
    assert_string_equal(found.text, name);
    assert_int_equal(keymap_typed(find(keymap), key), typed);
}

TEST(the_top_row_spells_what_each_layout_is_known_by) {
    static const char *const ROWS[][2] = {
        {"us", "QWERTY"},      {"fr", "AZERTY"},   {"de", "QWERTZ"}, {"dvorak", "',.PYF"},
        {"colemak", "QWFPGJ"}, {"bepo", "BÉPOÈ^"}, {"ru", "QWERTY"}, {"gr", "QWERTY"},
        {"il", "QWERTY"},      {"ara", "QWERTY"}};
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        char spelled[32] = "";
        for (const char *position = "QWERTY"; *position; position++) {
            KeyName name = keymap_key_name(find(ROWS[row][0]), KEY_LETTER(*position));
            memcpy(spelled + strlen(spelled), name.text, strlen(name.text));
        }
        assert_string_equal(spelled, ROWS[row][1]);
    }
}

TEST(a_key_is_named_as_printed_and_types_a_plain_letter_or_digit) {
    assert_key("fr", KEY_SEMICOLON, "M", 'M');
    assert_key("fr", KEY_LETTER('M'), ",", 0);
    assert_key("fr", KEY_1 + 1, "2", '2');
    assert_key("fr", KEY_LEFT_BRACKET, "^", 0);
    assert_key("de", KEY_SEMICOLON, "Ö", 'O');
    assert_key("de", KEY_MINUS, "ß", 'S');
    assert_key("tr", KEY_SEMICOLON, "S*", 'S');
    assert_key("lt", KEY_1, "1", '1');
    assert_key("us", KEY_APOSTROPHE, "'", 0);
    assert_key("de", KEY_ENTER, "", 0);
    assert_key("de", KEY_KEYPAD_ENTER + 10, "", '0');
}

TEST(a_name_may_be_spelled_in_several_ways) {
    assert_int_equal(find("US"), KEYMAP_US);
    assert_int_equal(find("fr-bepo"), find("fr(bepo)"));
    assert_string_equal(keymap_name(find("Dvorak")), "us(dvorak)");
    assert_string_equal(keymap_title(find("de")), "German");
    assert_int_equal(keymap_find("nodeadkeys"), NO_KEYMAP);
    assert_int_equal(keymap_find("french"), NO_KEYMAP);
    assert_int_equal(keymap_find(""), NO_KEYMAP);
}

TEST(every_keymap_is_found_by_its_name_and_the_common_ones_type_every_initial) {
    assert_between(keymap_count(), 400, 2000);
    for (int32_t keymap = 0; keymap < keymap_count(); keymap++) {
        assert_string_equal(keymap_name(find(keymap_name(keymap))), keymap_name(keymap));
        bool typed[128] = {0};
        for (int key = 0; key < KEY_KEYPAD_ENTER; key++)
            typed[(int)keymap_typed(keymap, (uint8_t)key)] = true;
        for (const char *wanted = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"; *wanted; wanted++)
            if (keymap < keymap_common_count() && !typed[(int)*wanted])
                fail_msg("%s cannot type %c", keymap_name(keymap), *wanted);
    }
}
