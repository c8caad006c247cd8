/* Repeatable random numbers: a seed gives the same sequence on the host and in firmware.
 * Draw at most one in a statement: C leaves the order of arguments and initialisers open, and
 * compilers differ. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint32_t low, high; /* Two halves, so that a state of 32-bit members needs no padding. */
} Random;

/* Starts a sequence. Every seed is valid, 0 included. */
void random_seed(Random *rng, uint64_t seed);
uint32_t random_next(Random *rng);
/* Returns a value from low to high, both included. Needs low <= high. */
int32_t random_range(Random *rng, int32_t low, int32_t high);
bool random_one_in(Random *rng, int32_t count);
/* Returns the same well-mixed number for the same pair, as to vary scenery from place to place. */
uint32_t random_at(int32_t x, int32_t y);
