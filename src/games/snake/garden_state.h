/* What a garden of the tour or the feast is made of, as data and in play. */
#pragma once

#include "engine/game.h"
#include "engine/kit/grid.h"

enum {
    GARDEN_COLUMNS = 36,
    GARDEN_ROWS = 20,
    GARDEN_CELLS = GARDEN_COLUMNS * GARDEN_ROWS,
    GARDEN_MAX_PORTALS = 3, /* Pairs. */
    GARDEN_MAX_MOLES = 6,
    GARDEN_MAX_HEDGEHOGS = 6,
    GARDEN_MAX_JETS = 32,

    MOLE_DIG_TICKS = 60,
    MOLE_UP_TICKS = 220,
    THIEF_DIVE_TICKS = 170,
    THIEF_LEAVE_TICKS = 50,
    JET_WARNING_TICKS = 50,
    HUNTER_MAX_BITES = 5,
    HUNTER_SWOOP_TICKS = 40,
    HUNTER_STAB_TICKS = 14,
    HUNTER_LAND_TICKS = 24,
    HUNTER_REST_TICKS = 330,
    HUNTER_FLEE_TICKS = 45,
    HUNTER_TUMBLE_TICKS = 100,
};

/* The letters of a map. Digits are the seats' heads, which face the middle. */
enum {
    TILE_GROUND = '.',
    TILE_WALL = '#',
    TILE_POND = '~',
    TILE_ORNAMENT = 'O', /* The top left of two cells by two. The others are TILE_UNDER. */
    TILE_LANDMARK = 'L', /* Likewise, of four by four. */
    TILE_UNDER = '+',
    TILE_ICE = '=',
    TILE_EXIT = 'E',
    TILE_PORTAL = 'a', /* And 'b' and 'c': two of each. */
    TILE_GOLD_GATE = 'G',
    TILE_SILVER_GATE = 'S',
    TILE_JET = 'x',
    TILE_LATE_JET = 'y', /* Plays while the others rest. */
    /* These lie on ground. */
    MAP_BERRY = '*',
    MAP_GOLD_KEY = 'g',
    MAP_SILVER_KEY = 's',
    MAP_HEDGEHOG_ACROSS = 'h',
    MAP_HEDGEHOG_DOWN = 'v',
};

typedef enum Item {
    ITEM_NONE,
    ITEM_FRUIT,
    ITEM_BERRY,
    ITEM_MORSEL, /* What is left of a crashed snake. */
    ITEM_GOLD_KEY,
    ITEM_SILVER_KEY,
} Item;

typedef enum Place {
    PLACE_COTTAGE,
    PLACE_ORCHARD,
    PLACE_WATER,
    PLACE_FROST,
    PLACE_MOON,
    PLACE_COUNT
} Place;
typedef enum HunterKind { HUNTER_NONE, HUNTER_CROW, HUNTER_HERON, HUNTER_OWL } HunterKind;

typedef struct GardenPlan {
    const char *name, *hint;
    Place place;
    int32_t fruit; /* How many open the exit. */
    int32_t moles; /* At once. */
    HunterKind hunter;
    bool wraps, magpie, adder;
    bool moths; /* The fruit flutters about. */
    char map[GARDEN_ROWS][GARDEN_COLUMNS + 1];
} GardenPlan;

typedef enum HunterPhase {
    HUNTER_AWAY,
    HUNTER_AIMING,
    HUNTER_STRIKING,
    HUNTER_RESTING, /* On the ground, where it can be bitten. */
    HUNTER_FLEEING,
    HUNTER_BEATEN,
} HunterPhase;

PLAIN_STATE_BEGIN
/* A rectangle of cells. */
typedef struct SnakeBlock {
    int8_t x, y, w, h;
} SnakeBlock;

typedef struct Mole {
    Cell cell;
    int32_t ticks; /* Since it began to dig; 0 while it is away. */
} Mole;

typedef struct Hedgehog {
    Cell cell;
    Direction way;
    int32_t ticks_left; /* Until it has reached its cell. */
} Hedgehog;

typedef struct Jet {
    Cell cell;
    int32_t playing;
} Jet;

/* The magpie. */
typedef struct Thief {
    Cell cell;
    int32_t ticks; /* Since its dive began; below 0 while it is away. */
    int32_t laden;
} Thief;

typedef struct Hunter {
    HunterPhase phase;
    int32_t ticks;
    int32_t bites, strikes; /* The strikes since it last rested. */
    SnakeBlock area;        /* What it strikes, or where it rests. */
    Direction way;          /* Of a swoop. A stab has DIR_COUNT. */
} Hunter;

typedef struct Garden {
    uint8_t tiles[GARDEN_ROWS][GARDEN_COLUMNS], items[GARDEN_ROWS][GARDEN_COLUMNS];
    uint8_t reached[GARDEN_ROWS][GARDEN_COLUMNS]; /* With the gates as they are now. */
    Cell portals[GARDEN_MAX_PORTALS][2], starts[SEATS], exit;
    int32_t ticks;
    int32_t to_eat, fruit_out, berries_left;
    int32_t hedgehog_count, jet_count;
    Mole moles[GARDEN_MAX_MOLES];
    Hedgehog hedgehogs[GARDEN_MAX_HEDGEHOGS];
    Jet jets[GARDEN_MAX_JETS];
    Thief thief;
    Hunter hunter;
} Garden;
PLAIN_STATE_END

static inline bool block_contains(SnakeBlock block, Cell cell) {
    return cell.x >= block.x && cell.x < block.x + block.w && cell.y >= block.y &&
           cell.y < block.y + block.h;
}
static inline bool tile_is_portal(int32_t tile) {
    return tile >= TILE_PORTAL && tile < TILE_PORTAL + GARDEN_MAX_PORTALS;
}
static inline bool tile_is_solid(int32_t tile) {
    return tile == TILE_WALL || tile == TILE_POND || tile == TILE_ORNAMENT ||
           tile == TILE_LANDMARK || tile == TILE_UNDER || tile == TILE_GOLD_GATE ||
           tile == TILE_SILVER_GATE || tile_is_portal(tile);
}
