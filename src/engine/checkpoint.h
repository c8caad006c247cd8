/* Where a long run can be taken up again: the start of a stage. The console saves it with the
 * setup. It is a record that every later version must read, so it is never a copy of the state.
 * Each game documents its values, and only ever adds to them; those that a save lacks read as 0. */
#pragma once

#include <stdint.h>

enum { CHECKPOINT_MAX_VALUES = 64 };

typedef struct Checkpoint {
    int32_t version; /* The game's own, from 1. It rises when a value changes its meaning. */
    int32_t stage;   /* From 1, as the player counts. */
    uint32_t score;
    int32_t values[CHECKPOINT_MAX_VALUES]; /* Lives, upgrades, feats so far and the like. */
} Checkpoint;
