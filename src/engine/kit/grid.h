/* Boards of cells, and shortest paths on them. */
#pragma once

#include "engine/pad.h"

enum { GRID_MAX_CELLS = 64 * 48, GRID_UNREACHED = UINT16_MAX };

typedef enum Direction { DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT, DIR_COUNT } Direction;

typedef struct Cell {
    int16_t x, y;
} Cell;

typedef struct Grid {
    int32_t width, height;
    bool wraps; /* Leaving by one edge enters by the opposite one. */
} Grid;

static inline Direction direction_reverse(Direction direction) {
    return (Direction)((direction + 2) % DIR_COUNT);
}
static inline int32_t direction_dx(Direction direction) {
    return (direction == DIR_RIGHT) - (direction == DIR_LEFT);
}
static inline int32_t direction_dy(Direction direction) {
    return (direction == DIR_DOWN) - (direction == DIR_UP);
}
static inline Vec direction_vec(Direction direction, Fixed length) {
    return vec(direction_dx(direction) * length, direction_dy(direction) * length);
}
static inline Angle direction_angle(Direction direction) {
    return angle_of(direction_dx(direction), direction_dy(direction));
}
static inline Buttons direction_button(Direction direction) {
    return (const Buttons[]){BUTTON_UP, BUTTON_LEFT, BUTTON_DOWN, BUTTON_RIGHT}[direction];
}
static inline Cell cell_at(int32_t x, int32_t y) {
    return (Cell){(int16_t)x, (int16_t)y};
}
static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}
static inline bool grid_contains(Grid grid, Cell cell) {
    return cell.x >= 0 && cell.x < grid.width && cell.y >= 0 && cell.y < grid.height;
}
static inline int32_t grid_index(Grid grid, Cell cell) {
    return cell.y * grid.width + cell.x;
}
/* Returns the next cell, which lies outside a grid that does not wrap. */
static inline Cell grid_step(Grid grid, Cell cell, Direction direction) {
    Cell next = cell_at(cell.x + direction_dx(direction), cell.y + direction_dy(direction));
    if (grid.wraps && !grid_contains(grid, next))
        return cell_at(int_wrap(next.x, grid.width), int_wrap(next.y, grid.height));
    return next;
}

/* For boards that keep a row in a word. */
static inline int32_t bit_count(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int32_t)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* Gives each cell its number of steps from a start, through cells whose `blocked` is 0, or
 * GRID_UNREACHED. The start itself may be blocked. Returns how many cells were reached. */
int32_t grid_distances(Grid grid, const uint8_t *blocked, Cell start, uint16_t *distances);
