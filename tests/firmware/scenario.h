/* Tests that each run in a process of their own, since the platform files have static state, and
 * what most of them expect of the program. A test program takes a pattern of names to run. */
#pragma once

#include <string.h>

#include "tests/firmware/fake/pc.h"
#include "tests/support/check.h"

typedef void Scenario(int32_t variant);

/* Defines and lists a test that runs on a fresh `pc` with each variant from 0 to count - 1. */
#define SCENARIOS(name, count)                                                                     \
    static Scenario name;                                                                          \
    __attribute__((constructor)) static void list_##name(void) {                                   \
        scenario_list(#name, name, count);                                                         \
    }                                                                                              \
    static void name(int32_t variant __attribute__((unused)))
#define SCENARIO(name) SCENARIOS(name, 1)

void scenario_list(const char *name, Scenario *scenario, int32_t count);
/* Runs part of a scenario in a copy of this process, and returns whether it passed. What it printed
 * goes to `output`, or is shown if that is NULL. */
bool scenario_passes(Scenario *scenario, int32_t variant, char *output, size_t capacity);
/* Returns true in a copy of this process. Here it returns false, once the copy's scenario has
 * ended, and says whether that passed. */
bool scenario_branch(bool *passed);

#define assert_has(text, part)                                                                     \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("no \"%s\" in %s:\n%s", part, #text, text);                                   \
    } while (0)

int32_t count_of(const char *text, const char *part);

/* Starts Pong with the trace and more words, and waits for its picture. */
void start_play(const char *words);
/* Waits for a whole trace line that comes after the last one found. Returns how long it took. */
uint64_t expect_trace(const char *line, uint64_t limit_ns);
void tap(uint8_t key);
/* These reach a row of the page that is up with the arrow keys, and the second presses Enter. */
void reach_row(const char *label);
void enter_row(const char *label);
/* Expects a press and its release each to reach the trace quickly. */
void expect_keys(void);
/* Expects game time to keep to virtual time, within half a percent and two steps. */
void expect_pace(uint64_t ns);
/* Expects those two and a moving picture. */
void expect_play(void);
/* Quits from play, and expects success, the score alone on the console, and no key left over. */
void expect_quit(void);
/* Expects the program to return an error after one line, which holds `part`. */
void expect_refusal(const char *part);
bool has_ended(const void *unused);
