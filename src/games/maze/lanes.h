/* What every mode shares: a map of lanes between hedges, and flying along them. Places are measured
 * in cells, and a cell's centre has whole coordinates. The left and right edges join. */
#pragma once

#include "engine/game.h"
#include "engine/kit/grid.h"

enum {
    MAZE_UNITS_PER_CELL = 24,
    LANES_MAX_ROWS = 31,
    LANES_MAX_CELLS = 45 * 24,
    MAZE_CHASERS = 4,
};

typedef enum MazeTile {
    MAZE_WALL,
    MAZE_PEN,
    MAZE_FLOOR, /* This and those below can be flown along. */
    MAZE_TUNNEL,
    MAZE_WEB,
    MAZE_DOT, /* This and the next are food. */
    MAZE_POWER_DOT
} MazeTile;

typedef enum ChaserName { CHASER_BURR, CHASER_KITE, CHASER_COG, CHASER_TRINE } ChaserName;

/* A view of a mode's tiles, which is never kept in the state. */
typedef struct LaneMap {
    const uint8_t *tiles;
    Grid grid;
    Fixed top; /* Where the first row begins, in field units. */
} LaneMap;

PLAIN_STATE_BEGIN
/* Something that is steered. It takes the turn that it wants as soon as it can. */
typedef struct Flier {
    Vec at;
    Direction heading, wanted;
    int32_t stall_ticks;
} Flier;
PLAIN_STATE_END

static inline Cell maze_cell(Vec at) {
    return cell_at(fixed_round(at.x), fixed_round(at.y));
}
static inline Vec maze_centre(Cell cell) {
    return vec(FIXED(cell.x), FIXED(cell.y));
}
static inline bool lanes_can_go(LaneMap map, Cell from, Direction direction) {
    return map.tiles[grid_index(map.grid, grid_step(map.grid, from, direction))] >= MAZE_FLOOR;
}
/* Turns a place into field units. */
static inline Vec lanes_on_field(LaneMap map, Vec at) {
    return vec((at.x + FIXED_ONE / 2) * MAZE_UNITS_PER_CELL,
               (at.y + FIXED_ONE / 2) * MAZE_UNITS_PER_CELL + map.top);
}
/* Returns the shorter way from one place to another, which may be through a tunnel. */
static inline Vec lanes_gap(Grid grid, Vec from, Vec to) {
    return vec(int_short_way(to.x - from.x, FIXED(grid.width)), to.y - from.y);
}
static inline int32_t cells_apart_squared(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Moves a place along, and through a tunnel. */
Vec lanes_advance(Grid grid, Vec at, Direction direction, Fixed distance);
/* Returns how far a place is past its cell's centre, negative before it. */
Fixed maze_past_centre(Vec at, Direction direction);
void flier_steer(Flier *flier, const Pad *pad);
/* Returns how far it went, which is less than its speed at a hedge. */
Fixed flier_fly(Flier *flier, LaneMap map, Fixed speed);
/* Returns the cell that a chaser heads for. Cog needs Burr's place, and Trine its own corner. */
Cell chaser_aim(ChaserName name, const Flier *prey, Cell own, Cell burr, Cell corner);

/* A flood through the lanes, which gives each cell the step at which it got there. */
enum { FLOOD_NEVER = UINT8_MAX };
typedef struct Flood {
    uint8_t steps[LANES_MAX_CELLS];
    uint16_t queue[LANES_MAX_CELLS / 2];
    int32_t done, count;
} Flood;

void flood_start(Flood *flood);
static inline void flood_add(Flood *flood, LaneMap map, int32_t index, int32_t step) {
    if (map.tiles[index] >= MAZE_FLOOR && flood->steps[index] == FLOOD_NEVER) {
        flood->steps[index] = (uint8_t)step;
        flood->queue[flood->count++] = (uint16_t)index;
    }
}
void flood_spread(Flood *flood, LaneMap map, int32_t index);
/* Spreads until every cell within some steps is reached. */
void flood_fill(Flood *flood, LaneMap map, int32_t horizon);
