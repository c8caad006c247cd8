#include "engine/kit/grid.h"

#include "engine/base/memory.h"

int32_t grid_distances(Grid grid, const uint8_t *blocked, Cell start, uint16_t *distances) {
    uint16_t queue[GRID_MAX_CELLS];
    int32_t reached = 0;
    memset(distances, 0xff, sizeof *distances * (size_t)grid.width * (size_t)grid.height);
    queue[reached++] = (uint16_t)grid_index(grid, start);
    distances[queue[0]] = 0;
    for (int32_t done = 0; done < reached; done++) {
        Cell cell = cell_at(queue[done] % grid.width, queue[done] / grid.width);
        for (Direction direction = DIR_UP; direction < DIR_COUNT; direction++) {
            Cell next = grid_step(grid, cell, direction);
            int32_t index = grid_index(grid, next);
            if (!grid_contains(grid, next) || blocked[index] || distances[index] != GRID_UNREACHED)
                continue;
            distances[index] = (uint16_t)(distances[queue[done]] + 1);
            queue[reached++] = (uint16_t)index;
        }
    }
    return reached;
}
