#include "engine/kit/deal.h"

int32_t deal_one(Random *rng, const int32_t *weights, int32_t count) {
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += weights[i];
    int32_t left = total > 0 ? random_range(rng, 1, total) : 0;
    for (int32_t i = 0; i < count && left > 0; i++) {
        left -= weights[i];
        if (left <= 0)
            return i;
    }
    return -1;
}

int32_t deal_several(Random *rng, int32_t *weights, int32_t count, int32_t *dealt, int32_t wanted) {
    for (int32_t done = 0; done < wanted; done++) {
        int32_t index = deal_one(rng, weights, count);
        if (index < 0)
            return done;
        dealt[done] = index;
        weights[index] = 0;
    }
    return wanted;
}
