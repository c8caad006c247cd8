/* The country on both sides of the road, and what stands on it. It never touches play. */
#pragma once

#include "games/racer/track.h"

enum {
    MAX_TILES = MAX_SLICES / TILE_SLICES,
    LAND_STRIPS = 3, /* Rows of triangles from the barrier outwards. */
    MAX_PROPS = 560,
};

typedef enum PropKind {
    PROP_PALM,
    PROP_TOWER,
    PROP_STAND,
    PROP_OAK,
    PROP_POPLAR,
    PROP_PINE,
    PROP_HOUSE,
    PROP_TURBINE,
    PROP_SNOW_PINE,
    PROP_ROCK,
    PROP_LAMP,
    PROP_BOARD_100, /* Signs come last. */
    PROP_BOARD_50,
    PROP_ARROW_LEFT,
    PROP_ARROW_RIGHT,
} PropKind;

PLAIN_STATE_BEGIN
typedef struct Prop {
    Vec3 at;
    Angle heading;
    uint8_t kind;
    uint8_t percent; /* Of the model's size. */
} Prop;

/* One side of a tile. Its corners are those at the tile's beginning; the next tile has the rest. */
typedef struct Hillside {
    Vec3 corners[LAND_STRIPS + 1]; /* The first is the foot of the barrier. */
    Vec3 half_way;                 /* The foot of the barrier in the middle of the tile. */
    Color colors[LAND_STRIPS][2];  /* Each triangle's, lit. */
} Hillside;

typedef struct Land {
    int32_t tile_count, prop_count;
    Hillside sides[MAX_TILES][2]; /* Left, then right. */
    Prop props[MAX_PROPS];
} Land;
PLAIN_STATE_END

void racer_land_build(Land *land, const Track *track);

/* Sides are 0 for left and 1 for right. Returns -1 or 1. */
static inline int32_t side_sign(int32_t side) {
    return 2 * side - 1;
}
static inline const Hillside *land_side(const Land *land, int32_t tile, int32_t side) {
    return &land->sides[tile < land->tile_count ? tile : 0][side];
}
