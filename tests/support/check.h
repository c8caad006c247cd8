/* cmocka, with the headers that it needs first and a shorter way to write a test. */
#pragma once

// clang-format off
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
// clang-format on

/* Defines a test; its name states the rule. List it in main with cmocka_unit_test. */
#define TEST(name) static void name(void **unused __attribute__((unused)))

/* cmocka's assert_in_range is unsigned. */
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        long long checked = (value), least = (low), most = (high);                                 \
        if (checked < least || checked > most)                                                     \
            fail_msg("%s is %lld, not %lld to %lld", #value, checked, least, most);                \
    } while (0)
#define assert_near(value, expected, slack)                                                        \
    assert_between(value, (long long)(expected) - (slack), (long long)(expected) + (slack))
