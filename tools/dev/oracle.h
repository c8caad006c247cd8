/* Draws a Scene with cairo's image backend: the rasteriser's oracle, and its speed baseline. */
#pragma once

#include "engine/draw/shapes.h"

/* `target` has room for the scene's screen. */
void oracle_draw(const Scene *scene, uint32_t *target);

typedef struct Difference {
    double mean;    /* Of a pixel's worst channel, 0 to 255, over the pixels that either lit. */
    double far_off; /* The share of those pixels where it is over half of the range. */
} Difference;

Difference oracle_compare(const Scene *scene, const uint32_t *ours, const uint32_t *theirs);
/* Tells whether a difference is no more than two ways of anti-aliasing give. */
static inline bool oracle_agrees(Difference difference) {
    return difference.mean <= 16 && difference.far_off <= 0.002;
}
