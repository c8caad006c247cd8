/* Gradients. A gradient's colours are worked out once, as a ramp in four dithered versions. Its
 * value is worked out every few pixels, at places that do not depend on the patch. */
#pragma once

#include "engine/render/blend.h"

/* One coordinate within some axes, at the centres of pixels, with 24 fraction bits. */
typedef struct Slope {
    int64_t at_zero, across, down;
} Slope;

static inline int64_t slope_at(const Slope *slope, int64_t x, int64_t y) {
    return slope->at_zero + slope->across * x + slope->down * y;
}
void axes_slopes(Basis axes, Slope *x, Slope *y);

typedef struct Shading {
    Gradient gradient; /* With its axes on the display. */
    const GradientStop *stops;
    const Recolor *recolor;
    int32_t opacity;
    bool light;
} Shading;

/* Lays a gradient through a stencil. */
void blend_gradient(const Canvas *canvas, const Canvas *stencil, const Shading *shading);
