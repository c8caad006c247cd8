/* A program of src/input.c alone, for scenarios that look at each step's Input. */
#pragma once

#include "input.h"
#include "tests/firmware/scenario.h"
#include "tests/support/keys.h"

extern Input polled;
/* How often each key has been pressed. */
extern int32_t presses[KEY_COUNT];

/* Loads the program. It has made no step yet. */
void alone_load(InputMethod method, bool safe);
/* The same, and runs it for a second, by when every takeover must be proved or undone. */
void alone_start(InputMethod method);
void alone_run(int32_t steps);
/* Lets it stop, after which the firmware's audit has passed. */
void alone_stop(void);
/* Returns how the first device whose name starts so is read, or "absent". */
const char *route_of(const char *name);
