/* Walks through some of a scene's shapes, from back to front. */
#pragma once

#include "engine/draw/shapes.h"

typedef struct Chosen {
    const Scene *scene;
    const uint64_t *words; /* A bit for each of the scene's shapes. */
    int64_t word;
    uint64_t bits; /* Those of `word` that are still to come. */
} Chosen;

static inline Chosen chosen_of(const Scene *scene, const uint64_t *words) {
    return (Chosen){scene, words, -1};
}

/* Returns NULL after the last. */
static inline __attribute__((always_inline)) const Shape *chosen_next(Chosen *chosen) {
    while (!chosen->bits) {
        if (++chosen->word * 64 >= chosen->scene->shape_count)
            return NULL;
        chosen->bits = chosen->words[chosen->word];
    }
    int64_t index = chosen->word * 64 + __builtin_ctzll(chosen->bits);
    chosen->bits &= chosen->bits - 1;
    return &chosen->scene->shapes[index];
}
