/* Merges every listed device into one Input, key by key. Pure. */
#pragma once

#include "drivers/input/sources.h"

/* Starts as zeros. */
typedef struct Merge {
    bool console_used_last;
    KeySet direct_down; /* On the keyboards that we read ourselves, stale keys included. */
} Merge;

/* Ends a step for every source, and sets every member of the Input. The device table
 * is rebuilt only on news, so pass the same Input each time. `console` is the source that stands
 * for the firmware's console, and `console_keys` is what that holds. */
void merge_step(Merge *merge, Sources *sources, const Source *console, const Keys *console_keys,
                Input *input);
