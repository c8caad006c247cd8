/* Turns shapes into pixels. A pixel's value never depends on which area is being drawn, so a
 * patch redrawn alone equals the same part of a whole picture. */
#pragma once

#include "engine/render/canvas.h"

/* One side of a polygon, from its upper end. */
typedef struct Edge {
    int32_t top, bottom, x, direction;
    int64_t run;   /* x for each subpixel of y, with 16 more fraction bits. */
    int32_t climb; /* The coverage that it gains from one pixel to the next, likewise. */
} Edge;

/* Where an edge crosses one row: its coverage ramps from 0 before `first` to `cover` at `end`. */
typedef struct Crossing {
    int32_t first, end, cover, direction, climb;
    int32_t start; /* The coverage of `first`, with 16 more fraction bits. */
} Crossing;

struct Workspace {
    Edge edges[SCENE_MAX_CORNERS];
    Crossing crossings[SCENE_MAX_CORNERS];
    uint8_t mask[BAND_ROWS][DISPLAY_MAX_PIXELS + 64]; /* Zeros between shapes. */
};

static inline int32_t shape_opacity(const Shape *shape) {
    return OPAQUE - (int32_t)(shape->pixel >> 24);
}

/* Coverage by squared distance from a centre or a line, which needs no square root. It falls
 * from full to none across the pixel at the radius. */
typedef struct Falloff {
    int64_t inner, outer, slope;
} Falloff;

static inline Falloff falloff_of(int64_t radius) {
    int64_t inner = radius - SUBPIXEL / 2, outer = radius + SUBPIXEL / 2;
    return (Falloff){inner * inner, outer * outer, ((int64_t)1 << 31) / radius};
}
static inline int32_t falloff_at(const Falloff *falloff, int64_t squared) {
    if (squared >= falloff->outer)
        return 0;
    return squared <= falloff->inner ? OPAQUE
                                     : (int32_t)((falloff->outer - squared) * falloff->slope >> 32);
}

/* Each draws the part of a shape within `area`, which lies within its bounds and the canvas. */
void raster_round(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_stroke(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_polygon(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_facet(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
