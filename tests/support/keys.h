/* Short ways to write and check sets of keys. */
#pragma once

#include "decode/device_state.h"
#include "tests/support/check.h"

enum { STEP_US = 1000000 / TICKS_PER_SECOND };
enum { KEY_D = KEY_LETTER('D'), KEY_S = KEY_LETTER('S'), KEY_W = KEY_LETTER('W') };

/* Takes a list that ends with KEY_NONE. */
static inline KeySet keys_of_list(const uint8_t *list) {
    KeySet keys = {0};
    for (; *list; list++)
        keys_add(&keys, *list);
    return keys;
}
#define KEYS(...) keys_of_list((const uint8_t[]){__VA_ARGS__, KEY_NONE})

/* Checks that a set holds exactly the keys listed; KEY_NONE alone for an empty one. */
#define assert_keys(set, ...)                                                                      \
    do {                                                                                           \
        KeySet found = (set), wanted = KEYS(__VA_ARGS__);                                          \
        assert_memory_equal(&found, &wanted, sizeof found);                                        \
    } while (0)

/* Stands for two arguments: an array of bytes and its size. */
#define BYTES(...) (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})
