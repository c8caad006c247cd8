#include "engine/maths/fixed.h"

uint32_t int_sqrt(uint64_t value) {
    if (value == 0)
        return 0;
    /* Newton's method, from the nearest power of two, where its first step needs no division. */
    int shift = (64 - __builtin_clzll(value)) / 2;
    uint64_t root = (((uint64_t)1 << shift) + (value >> shift)) / 2;
    for (;;) {
        uint64_t next = (root + value / root) / 2;
        if (next >= root)
            return (uint32_t)root;
        root = next;
    }
}

Fixed fixed_ease(Fixed t) {
    t = int_clamp(t, 0, FIXED_ONE);
    return fixed_mul(fixed_mul(t, t), FIXED(3) - 2 * t);
}
