/* Random choices by weight, for drops and offers. */
#pragma once

#include "engine/maths/random.h"

/* Returns an index with a chance in proportion to its weight, or -1 if every weight is 0. */
int32_t deal_one(Random *rng, const int32_t *weights, int32_t count);
/* Deals up to `wanted` different indices, and zeroes their weights. Returns how many it dealt. */
int32_t deal_several(Random *rng, int32_t *weights, int32_t count, int32_t *dealt, int32_t wanted);
