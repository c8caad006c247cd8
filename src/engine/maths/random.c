#include "engine/maths/random.h"

void random_seed(Random *rng, uint64_t seed) {
    *rng = (Random){(uint32_t)seed, (uint32_t)(seed >> 32)};
}

/* SplitMix64: a counter, scrambled. */
uint32_t random_next(Random *rng) {
    uint64_t bits = ((uint64_t)rng->high << 32 | rng->low) + 0x9e3779b97f4a7c15U;
    random_seed(rng, bits);
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return (uint32_t)((bits ^ bits >> 31) >> 32);
}

int32_t random_range(Random *rng, int32_t low, int32_t high) {
    uint64_t count = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(random_next(rng) * count >> 32));
}

bool random_one_in(Random *rng, int32_t count) {
    return random_range(rng, 1, count) == 1;
}

uint32_t random_at(int32_t x, int32_t y) {
    uint32_t mixed = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca6bU;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6dU;
    return mixed ^ mixed >> 13;
}
