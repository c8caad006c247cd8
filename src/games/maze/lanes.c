#include "games/maze/lanes.h"

#include "engine/base/memory.h"

enum { SHY_CELLS = 8 };

Vec lanes_advance(Grid grid, Vec at, Direction direction, Fixed distance) {
    Fixed from_edge = at.x + FIXED_ONE / 2 + direction_dx(direction) * distance;
    return vec(int_wrap(from_edge, FIXED(grid.width)) - FIXED_ONE / 2,
               at.y + direction_dy(direction) * distance);
}

Fixed maze_past_centre(Vec at, Direction direction) {
    Cell cell = maze_cell(at);
    return (at.x - FIXED(cell.x)) * direction_dx(direction) +
           (at.y - FIXED(cell.y)) * direction_dy(direction);
}

void flier_steer(Flier *flier, const Pad *pad) {
    Buttons asked = pad->pressed;
    /* Once a turn is taken and its key let go, a key that is still down counts again. */
    if (flier->wanted == flier->heading && !(pad->held & direction_button(flier->wanted)))
        asked |= pad->held;
    /* A stick held on a slant means the way that it leans most. */
    if (pad->axis.x || pad->axis.y)
        asked =
            pad->held & (int_abs(pad->axis.x) > int_abs(pad->axis.y) ? BUTTON_LEFT | BUTTON_RIGHT
                                                                     : BUTTON_UP | BUTTON_DOWN);
    for (Direction direction = DIR_UP; direction < DIR_COUNT; direction++)
        if (asked & direction_button(direction))
            flier->wanted = direction;
}

Fixed flier_fly(Flier *flier, LaneMap map, Fixed speed) {
    Cell cell = maze_cell(flier->at);
    bool turns_back = flier->wanted == direction_reverse(flier->heading) &&
                      maze_past_centre(flier->at, flier->heading) > 0;
    if (turns_back || lanes_can_go(map, cell, flier->wanted))
        flier->heading = flier->wanted;
    Fixed distance = speed;
    if (!lanes_can_go(map, cell, flier->heading))
        distance = int_min(speed, -maze_past_centre(flier->at, flier->heading));
    flier->at = lanes_advance(map.grid, flier->at, flier->heading, distance);
    /* After an early or late turn it closes on its new lane as it goes, which cuts the corner. */
    if (direction_dx(flier->heading))
        flier->at.y = int_approach(flier->at.y, FIXED(cell.y), speed);
    else
        flier->at.x = int_approach(flier->at.x, FIXED(cell.x), speed);
    return int_max(distance, 0);
}

static Cell ahead_of(const Flier *flier, int32_t cells) {
    Cell cell = maze_cell(flier->at);
    return cell_at(cell.x + cells * direction_dx(flier->heading),
                   cell.y + cells * direction_dy(flier->heading));
}

Cell chaser_aim(ChaserName name, const Flier *prey, Cell own, Cell burr, Cell corner) {
    Cell cell = maze_cell(prey->at), pivot = ahead_of(prey, 2);
    if (name == CHASER_KITE)
        return ahead_of(prey, 4);
    if (name == CHASER_COG)
        return cell_at(2 * pivot.x - burr.x, 2 * pivot.y - burr.y);
    if (name == CHASER_TRINE && cells_apart_squared(own, cell) <= SHY_CELLS * SHY_CELLS)
        return corner;
    return cell;
}

void flood_start(Flood *flood) {
    memset(flood->steps, FLOOD_NEVER, sizeof flood->steps);
    flood->done = flood->count = 0;
}

void flood_spread(Flood *flood, LaneMap map, int32_t index) {
    int32_t width = map.grid.width, x = index % width, step = flood->steps[index] + 1;
    flood_add(flood, map, index - width, step);
    flood_add(flood, map, index + width, step);
    flood_add(flood, map, index + (x > 0 ? -1 : width - 1), step);
    flood_add(flood, map, index + (x < width - 1 ? 1 : 1 - width), step);
}

void flood_fill(Flood *flood, LaneMap map, int32_t horizon) {
    while (flood->done < flood->count && flood->steps[flood->queue[flood->done]] < horizon)
        flood_spread(flood, map, flood->queue[flood->done++]);
}
