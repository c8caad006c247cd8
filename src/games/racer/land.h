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
    PROP_OAK,
    PROP_POPLAR,
    PROP_PINE,
    PROP_HOUSE,
    PROP_TURBINE,
    PROP_SNOW_PINE,
    PROP_ROCK,
    PROP_LAMP,
    PROP_CACTUS,
    PROP_HOODOO,
    PROP_BUTTE,
    PROP_BALLOON,
    PROP_OFFICES,
    PROP_HOTEL,
    PROP_NEON_POST,
    PROP_SPIRE,
    PROP_FUMAROLE,
    PROP_EMBER_TREE,
    PROP_BRAZIER,
    PROP_MAPLE,
    PROP_BIRCH,
    PROP_SERAC,
    PROP_TROPHY,
    PROP_STAND, /* Landmarks, which no lathe can turn. */
    PROP_ROCK_ARCH,
    PROP_HOOP,
    PROP_RIB,
    PROP_ICE_ARCH,
    PROP_BIG_WHEEL,
    PROP_CONTAINERS,
    PROP_CRANE,
    PROP_SHIP,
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
    Color colors[LAND_STRIPS][2];  /* Each triangle's, lit. */
} Hillside;

typedef struct Land {
    int32_t tile_count, prop_count;
    Hillside sides[MAX_TILES][2]; /* Left, then right. */
    Prop props[MAX_PROPS];
} Land;
PLAIN_STATE_END

void racer_land_build(Land *land, const Track *track);

static inline const Hillside *land_side(const Land *land, int32_t tile, int32_t side) {
    return &land->sides[tile < land->tile_count ? tile : 0][side];
}
