/* A floor's map, and the tiles of one room. */
#pragma once

#include "engine/game.h"
#include "engine/kit/grid.h"

enum {
    WIDTH = FIXED(1120),
    HEIGHT = FIXED(630),
    TILE = FIXED(44),
    COLUMNS = 21,
    ROWS = 11,
    CELLS = COLUMNS * ROWS,
    CELL_SLOTS = CELLS + 1, /* So that arrays of cells leave no padding. */
    DECK_X = FIXED(98),
    DECK_Y = FIXED(116),
    MAP_COLUMNS = 7,
    MAP_ROWS = 5,
    MOST_ROOMS = 14,
    NO_ROOM = -1,
};

#define DECK ((Box){DECK_X, DECK_Y, COLUMNS * TILE, ROWS * TILE})
#define DECK_GRID ((Grid){COLUMNS, ROWS, false})
#define MIDDLE ((Vec){DECK_X + COLUMNS * TILE / 2, DECK_Y + ROWS * TILE / 2})

/* As layouts write them. */
typedef enum Tile {
    TILE_FLOOR = '.',
    TILE_BLOCK = '#',
    TILE_LAMP = 'i',
    TILE_CRATE = 'x',
    TILE_KEG = 'k',
    TILE_STALL = 's', /* Under the pedlar. No layout has it. */
    TILE_PIT = 'o',
    TILE_TRAP = '^',
    TILE_BELT_LEFT = '<',
    TILE_BELT_RIGHT = '>',
} Tile;

typedef enum RoomKind {
    ROOM_START,
    ROOM_FIGHT,
    ROOM_TRIAL, /* A fight with champions, for a chest. */
    ROOM_BOSS,
    ROOM_TREASURE,
    ROOM_SHOP,
    ROOM_SECRET,
} RoomKind;

/* The layouts of fights come first, then one for each other kind of room, then each boss's. */
enum {
    FIGHT_LAYOUTS = 60,
    LAYOUT_START = FIGHT_LAYOUTS,
    LAYOUT_TREASURE,
    LAYOUT_SHOP,
    LAYOUT_SECRET,
    LAYOUT_PARTY,
    LAYOUT_BOSS,
    LAYOUT_COUNT = LAYOUT_BOSS + 5,
    LAYOUT_ROWS = ROWS / 2 + 1,
};
extern const char *const DELVE_LAYOUTS[LAYOUT_COUNT];

PLAIN_STATE_BEGIN
typedef struct Room {
    Cell place;
    int32_t kind, layout;
    int32_t depth;            /* Doors from the start, by the way that it was built. */
    int32_t doors[DIR_COUNT]; /* The room behind each, or NO_ROOM. */
    uint32_t seed;            /* For all that happens in it, and how it looks. */
} Room;

typedef struct Map {
    int32_t count; /* The first is the start. */
    Room rooms[MOST_ROOMS];
} Map;

typedef struct Deck {
    uint8_t tiles[CELL_SLOTS];
    uint8_t closed[CELL_SLOTS]; /* Cannot be walked on. */
} Deck;
PLAIN_STATE_END

/* The same seed and floor, from 0, always give the same map. */
void delve_map_make(Map *map, uint32_t seed, int32_t floor);

void delve_deck_lay(Deck *deck, int32_t layout, bool flipped);
void delve_deck_clear(Deck *deck, Cell cell);
/* Beyond the deck, all is block. */
static inline Tile deck_tile(const Deck *deck, Cell cell) {
    return grid_contains(DECK_GRID, cell) ? deck->tiles[grid_index(DECK_GRID, cell)] : TILE_BLOCK;
}
static inline bool tile_stops_shots(Tile tile) {
    return tile == TILE_BLOCK || tile == TILE_LAMP || tile == TILE_CRATE || tile == TILE_KEG ||
           tile == TILE_STALL;
}
static inline Cell cell_under(Vec at) {
    enum { MARGIN = 8 }; /* So that places beyond the deck round down too. */
    return cell_at((at.x - DECK_X + MARGIN * TILE) / TILE - MARGIN,
                   (at.y - DECK_Y + MARGIN * TILE) / TILE - MARGIN);
}
static inline Vec cell_middle(Cell cell) {
    return vec(DECK_X + cell.x * TILE + TILE / 2, DECK_Y + cell.y * TILE + TILE / 2);
}
static inline Tile tile_under(const Deck *deck, Vec at) {
    return deck_tile(deck, cell_under(at));
}
static inline Cell door_cell(Direction side) {
    return cell_at(COLUMNS / 2 * (1 + direction_dx(side)), ROWS / 2 * (1 + direction_dy(side)));
}
/* The middle of a doorway, on the deck's edge. */
static inline Vec door_sill(Direction side) {
    return vec_add(cell_middle(door_cell(side)), direction_vec(side, TILE / 2));
}
static inline Angle angle_to(Vec from, Vec to) {
    return angle_of(to.x - from.x, to.y - from.y);
}
static inline bool is_near(Vec a, Vec b, Fixed reach) {
    return vec_within(vec_sub(a, b), reach);
}

Vec delve_on_deck(Vec at, Fixed radius);
/* Returns where a round thing ends up after a move of under half a tile. It slides round corners.
 */
Vec delve_slide(const Deck *deck, Vec at, Vec move, Fixed radius, bool over_pits);
/* Returns how far a shot would fly along a heading, up to a limit. */
Fixed delve_clear_run(const Deck *deck, Vec from, Angle heading, Fixed most);
bool delve_in_sight(const Deck *deck, Vec from, Vec to);
/* Returns the plain floor that is nearest to a place. */
Vec delve_floor_near(const Deck *deck, Vec at);
/* Returns where to head for, to go down some distances from grid_distances. */
Vec delve_way_down(const Deck *deck, const uint16_t *distances, Vec at);
