/* cmocka, with the headers that it needs first and a shorter way to write a test. */
#pragma once

// clang-format off
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
// clang-format on

/* Defines and lists a test; its name states the rule. A program with no main of its own runs every
 * listed test, or those that match the pattern given to it. */
#define TEST(name)                                                                                 \
    static void name(void **unused);                                                               \
    __attribute__((constructor)) static void list_##name(void) {                                   \
        tests_list(#name, name, NULL);                                                             \
    }                                                                                              \
    static void name(void **unused __attribute__((unused)))

void tests_list(const char *name, CMUnitTestFunction test, void *state);
/* Runs the listed tests, and returns how many failed. */
int tests_run(const char *group);

/* cmocka's assert_in_range is unsigned. */
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        long long checked = (value), least = (low), most = (high);                                 \
        if (checked < least || checked > most)                                                     \
            fail_msg("%s is %lld, not %lld to %lld", #value, checked, least, most);                \
    } while (0)
#define assert_near(value, expected, slack)                                                        \
    assert_between(value, (long long)(expected) - (slack), (long long)(expected) + (slack))
