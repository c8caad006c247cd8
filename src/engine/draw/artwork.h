/* An SVG file as tools/build/make_art.py stores it. Only the engine and its tests look inside.
 * Its units are its own, and the middle of its page is the origin. */
#pragma once

#include "engine/draw/outline.h"

enum { ARTWORK_MAX_DEPTH = 4, STOP_END = 1 << 15 };

/* A space in which `origin` is (0, 0), and `across` and `down` are the unit steps. */
typedef struct Basis {
    Point origin, across, down;
} Basis;

typedef struct GradientStop {
    uint32_t pixel; /* 0xRRGGBB, under 255 less the opacity. */
    uint16_t at;    /* Up to STOP_END. */
    bool takes_ink;
} GradientStop;

typedef enum GradientSpread { SPREAD_PAD, SPREAD_REPEAT, SPREAD_REFLECT } GradientSpread;

/* Within its axes, a linear gradient's value is x. A radial one's is the distance from the origin,
 * plus `lean` times x for a focus that is off centre. */
typedef struct Gradient {
    Basis axes;
    Fixed lean;
    uint16_t first_stop;
    uint8_t stop_count;
    uint8_t radial : 1, spread : 2;
} Gradient;

enum {
    ITEM_EVEN_ODD = 1,
    ITEM_GRADED = 2, /* Its pixel holds a gradient's number in place of a colour. */
    ITEM_TAKES_INK = 4,
    ITEM_LIGHT = 8,
    ITEM_GROUP =
        16, /* Its pixel holds how many of the next items it fades, and its outline clips. */
};

typedef struct ArtItem {
    uint32_t first_node;
    uint32_t pixel; /* 0xRRGGBB, under 255 less the opacity. */
    NodeBox bounds;
    uint16_t node_count;
    /* Unless 0, it is drawn in squares of this size, smoothed some times, and stretched. */
    uint16_t blur_cell;
    uint8_t blur_passes;
    uint8_t flags;
} ArtItem;

typedef enum ArtFit { FIT_COVER, FIT_KEEP, FIT_STRETCH } ArtFit;

/* A run of items that scene_picture_cover places alike. */
typedef struct ArtPiece {
    uint16_t first, end;
    NodeBox bounds;
    int8_t side_x, side_y; /* The edge that it keeps to: -1, 0 or 1. */
    uint8_t fit;
} ArtPiece;

typedef struct Artwork {
    uint64_t digest;
    NodeBox page;
    const ArtItem *items;
    const OutlineNode *nodes;
    const Gradient *gradients;
    const GradientStop *stops;
    const ArtPiece *pieces;
    int32_t piece_count;
} Artwork;

struct Picture {
    const Artwork *artwork;
    uint16_t first, end;
    NodeBox bounds;
};

static inline Outline item_outline(const Artwork *artwork, const ArtItem *item) {
    return (Outline){artwork->nodes + item->first_node, item->node_count,
                     item->flags & ITEM_EVEN_ODD};
}
static inline int32_t item_opacity(const ArtItem *item) {
    int32_t opacity = UINT8_MAX - (int32_t)(item->pixel >> 24);
    return opacity + (opacity >> 7);
}
static inline Basis axes_placed(Basis axes, const Matrix *matrix) {
    return (Basis){matrix_point(matrix, axes.origin.x, axes.origin.y),
                   matrix_step(matrix, axes.across.x, axes.across.y),
                   matrix_step(matrix, axes.down.x, axes.down.y)};
}
