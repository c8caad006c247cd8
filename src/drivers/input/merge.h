/* Merges every listed device into one Input, key by key. Pure. */
#pragma once

#include "drivers/input/sources.h"

/* Starts as zeros. */
typedef struct Merge {
    bool console_used_last;
    KeySet direct_down;   /* On the keyboards that we read ourselves, stale keys included. */
    uint32_t firmware_id; /* Goes into the Input's keyboard_id. */
    uint32_t placed;      /* A bit for each of the Input's keyboards that has been given out. */
    uint32_t sockets[INPUT_MAX_KEYBOARDS];
} Merge;

/* Ends a step for every source, and fills in the Input. The device table is rebuilt only on news,
 * so pass the same Input each time. */
void merge_step(Merge *merge, Sources *sources, Input *input);
