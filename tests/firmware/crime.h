/* Each of the fake firmware's checks can fail: a small program breaks one rule, and has to be
 * stopped with the words for that rule. */
#pragma once

#include "tests/firmware/scenario.h"

/* The body is the program. Its PC has every kind of device. */
#define CRIME(name, verdict)                                                                       \
    static void name(void);                                                                        \
    SCENARIO(it_stops_##name) {                                                                    \
        expect_verdict(name, verdict);                                                             \
    }                                                                                              \
    static void name(void)

/* NULL expects the program to pass. */
void expect_verdict(void (*program)(void), const char *verdict);
