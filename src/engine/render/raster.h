/* Turns shapes into pixels. A pixel's value never depends on which area is being drawn, so a
 * patch redrawn alone equals the same part of a whole picture. */
#pragma once

#include "engine/render/cache.h"
#include "engine/render/canvas.h"

enum { ROOT_TABLE_SIZE = 2048, WORKSPACE_WIDEST = 1920 };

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
    /* These three are zeros between shapes. */
    uint8_t mask[BAND_ROWS][DISPLAY_MAX_PIXELS + 64];
    int32_t *cells;                                           /* Rows of `cell_stride`. */
    uint64_t touched[BAND_ROWS][DISPLAY_MAX_PIXELS / 64 + 1]; /* A bit for each cell. */
    int32_t cell_stride;
    int32_t widest;         /* The cells, the stencil and the groups hold an area this wide. */
    Canvas stencil, source; /* A shape's coverage, and one row of its paint. */
    Canvas groups[ARTWORK_MAX_DEPTH + 1]; /* One more, to fade a whole picture. */
    Canvas slice;                         /* Of a stamp. */
    Cache stamps, glyphs, ramps, blurs;
    Scene studio; /* A sprite's shapes. */
    uint16_t roots[ROOT_TABLE_SIZE];
};

/* The memory that a workspace needs besides itself, in words, for a display of some width. */
size_t workspace_words(int32_t width);
/* Takes a zeroed workspace. The other memory may hold anything. */
void workspace_start(Workspace *workspace, uint32_t *words, int32_t width);

/* A square root to within one part in 2,000. */
static inline uint32_t quick_root(const Workspace *workspace, uint64_t value) {
    int half_shift = (54 - __builtin_clzll(value | 1024)) >> 1;
    return (uint32_t)((uint64_t)workspace->roots[value >> 2 * half_shift] << half_shift >> 10);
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

/* Tells whether a shape is a plain disc, or a ring that is thin. */
static inline bool is_circle(const Scene *scene, const Shape *shape) {
    const Point *corners = &scene->points[shape->first_point];
    return shape->kind == SHAPE_ROUND && !shape->graded && shape->radius >= SUBPIXEL &&
           shape->width <= 12 * SUBPIXEL && shape->radius - shape->width >= SUBPIXEL / 2 &&
           (shape->width > 0 || !shape->light) &&
           int_max(corners[1].x - corners[0].x, corners[1].y - corners[0].y) <=
               2 * shape->radius + 2;
}

/* Cuts the bounds of a scene's sprites to what they draw. Call it before drawing the scene. */
void sprites_measure(Workspace *workspace, Scene *scene);

/* Draws a scene's kept shapes. */
void raster_kept(const Canvas *canvas, const Scene *scene, bool with_scenery);
/* Each draws the part of a shape within `area`, which lies within its bounds and the canvas. */
void raster_shape(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_picture(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_sprite(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
/* Draws a sprite without its stamp. */
void raster_sprite_shapes(const Canvas *canvas, const Scene *scene, const Shape *whole,
                          PixelBox area);
void raster_mesh(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_circle(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_glow(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_shadow(const Canvas *stencil, const Scene *scene, const Shape *shape, PixelBox area);
/* These know only plain colours. */
void raster_text(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_round(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_stroke(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_polygon(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);
void raster_facet(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area);

/* Fills an outline with a colour, by 0 to OPAQUE. */
void raster_outline(const Canvas *canvas, Outline outline, const Matrix *matrix, PixelBox area,
                    uint32_t pixel, int32_t opacity);
/* Returns the coverage of a blurred item of an artwork. It uses the workspace's stencil. */
Canvas raster_blur(Workspace *workspace, const Placed *placed, const ArtItem *item, PixelBox area);
