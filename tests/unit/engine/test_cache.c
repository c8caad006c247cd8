#include "engine/render/cache.h"

#include <string.h>

#include "engine/draw/shapes.h"
#include "engine/maths/random.h"
#include "tests/support/check.h"

enum { BYTES = 64 * 1024 };

static Cache cache;

static void begin(void) {
    static _Alignas(CACHE_ALIGNMENT) uint8_t bytes[BYTES];
    cache = (Cache){bytes, BYTES};
}

static uint8_t *find(uint32_t number) {
    return cache_find(&cache, digest_add(number, 1, 1));
}

static void add(uint32_t number, size_t size, bool passing) {
    uint8_t *entry = cache_add(&cache, digest_add(number, 1, 1), size + 64);
    memset(entry, (uint8_t)number, size);
    cache_trim(&cache, entry + size, passing);
}

static size_t size_of(uint32_t number) {
    return number % 97 == 0 ? BYTES - 128 : 1 + number * 37 % 900;
}

TEST(whatever_is_found_is_what_was_added_and_the_newest_is_always_there) {
    Random rng;
    random_seed(&rng, 1);
    begin();
    int32_t hits = 0;
    for (int step = 0; step < 5000; step++) {
        uint32_t number = (uint32_t)random_range(&rng, 1, 300);
        hits += find(number) != NULL;
        if (!find(number))
            add(number, size_of(number), number % 3 == 0);
        const uint8_t *entry = find(number);
        assert_non_null(entry);
        assert_int_equal(entry[0], (uint8_t)number);
        assert_memory_equal(entry, entry + 1, size_of(number) - 1);
    }
    assert_true(hits > 500);
}

TEST(an_entry_in_use_outlasts_any_number_of_others) {
    for (size_t size = 1; size < 5000; size *= 8) {
        begin();
        add(1, 500, false);
        for (uint32_t number = 2; number < 4000; number++) {
            add(number, size, false);
            assert_non_null(find(1));
        }
        assert_null(find(2));
    }
}

TEST(passing_entries_go_before_an_older_one) {
    begin();
    add(1, 500, false);
    for (uint32_t number = 2; number < 300; number++) {
        cache_begin_frame(&cache);
        add(number, 1000, true);
    }
    assert_non_null(find(1));
}

TEST(a_passing_entry_stays_while_each_frame_uses_it) {
    begin();
    add(1, 500, true);
    for (uint32_t number = 2; number < 300; number++) {
        if (number % 8 == 0)
            cache_begin_frame(&cache);
        if (number % 8 == 4)
            assert_non_null(find(1));
        add(number, 2000, false);
    }
}
