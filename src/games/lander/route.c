#include "games/lander/route.h"

#include "engine/base/memory.h"

enum { CELLS = ROWS * COLUMNS, OPEN_TOLL = 1, NEAR_TOLL = 2, TIGHT_TOLL = 14 };

static int32_t index_of(Vec at) {
    return int_clamp(at.y / CELL, 0, ROWS - 1) * COLUMNS + int_clamp(at.x / CELL, 0, COLUMNS - 1);
}

static Vec place_of(int32_t index) {
    return cell_centre(index % COLUMNS, index / COLUMNS);
}

static uint64_t widened(uint64_t row) {
    return row | row << 1 | row >> 1;
}

static void mark_obstacle(uint64_t rows[ROWS], Vec at, int32_t reach) {
    int32_t row = index_of(at) / COLUMNS;
    uint64_t bits = 1ULL << index_of(at) % COLUMNS;
    for (int32_t i = 0; i < reach; i++)
        bits = widened(bits);
    for (int32_t y = int_max(row - reach, 0); y <= int_min(row + reach, ROWS - 1); y++)
        rows[y] |= bits;
}

static void set_tolls(Survey *survey, const Sortie *sortie, const Ship *ship) {
    uint64_t rock[ROWS] = {0}, shunned[ROWS] = {0};
    for (int32_t row = 0; row < ROWS; row++)
        for (int32_t column = 0; column < COLUMNS; column++)
            if (lander_is_rock(sortie_site(sortie), column, row) || row * CELL >= sortie->lava_y)
                rock[row] |= 1ULL << column;
    for (int32_t i = 0; i < sortie->thing_count; i++)
        if (sortie->things[i].kind == THING_WELL)
            mark_obstacle(shunned, sortie->things[i].at, 3);
    if (boss_fights(&sortie->warden.boss))
        mark_obstacle(shunned, sortie->warden.at, 3);
    int32_t below = ship->crate == NOBODY ? 1 : 3;
    for (int32_t row = 0; row < ROWS; row++) {
        uint64_t tight = 0, near = 0;
        for (int32_t y = int_max(row - 2, 0); y <= int_min(row + below + 1, ROWS - 1); y++) {
            near |= widened(widened(rock[y]));
            tight |= y >= row - 1 && y <= row + below ? widened(rock[y]) : 0;
        }
        tight |= shunned[row];
        for (int32_t column = 0; column < COLUMNS; column++)
            survey->tolls[row * COLUMNS + column] = rock[row] >> column & 1 ? 0
                                                    : tight >> column & 1   ? TIGHT_TOLL
                                                    : near >> column & 1    ? NEAR_TOLL
                                                                            : OPEN_TOLL;
    }
}

/* Returns one of a cell's eight neighbours, or NOBODY at the field's edge. */
static int32_t neighbour(int32_t index, int way) {
    static const int8_t WAYS[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                      {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int32_t column = index % COLUMNS + WAYS[way][0], row = index / COLUMNS + WAYS[way][1];
    return column < 0 || column >= COLUMNS || row < 0 || row >= ROWS ? NOBODY
                                                                     : row * COLUMNS + column;
}

static int32_t step_cost(const Survey *survey, int32_t into, int way) {
    return survey->tolls[into] * (way < 4 ? 5 : 7);
}

void lander_survey(Survey *survey, const Sortie *sortie, const Ship *ship) {
    uint16_t queue[CELLS];
    bool queued[CELLS] = {0};
    set_tolls(survey, sortie, ship);
    memset(survey->costs, 0xff, sizeof survey->costs);
    queue[0] = (uint16_t)index_of(ship->at);
    survey->costs[queue[0]] = 0;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        int32_t from = queue[head % CELLS];
        queued[from] = false;
        for (int way = 0; way < 8; way++) {
            int32_t to = neighbour(from, way);
            if (to == NOBODY || survey->tolls[to] == 0 ||
                survey->costs[from] + step_cost(survey, to, way) >= survey->costs[to])
                continue;
            survey->costs[to] = (uint16_t)(survey->costs[from] + step_cost(survey, to, way));
            if (!queued[to])
                queue[tail++ % CELLS] = (uint16_t)to;
            queued[to] = true;
        }
    }
}

int32_t lander_survey_cost(const Survey *survey, Vec to) {
    return survey->costs[index_of(to)];
}

static int32_t step_back(const Survey *survey, int32_t cell) {
    for (int way = 0; way < 8; way++) {
        int32_t from = neighbour(cell, way);
        if (from != NOBODY &&
            survey->costs[from] + step_cost(survey, cell, way) == survey->costs[cell])
            return from;
    }
    return NOBODY;
}

/* Its first and last cells may be tight, since pads lie on rock. */
static bool is_clear(const Survey *survey, int32_t from, int32_t to) {
    int32_t steps = vec_length(vec_sub(place_of(from), place_of(to))) / (CELL / 2);
    for (int32_t step = 1; step < steps; step++) {
        int32_t cell = index_of(vec_lerp(place_of(from), place_of(to), FIXED_ONE * step / steps));
        bool at_an_end = step < 3 || step > steps - 3;
        if (survey->tolls[cell] == 0 || (survey->tolls[cell] == TIGHT_TOLL && !at_an_end))
            return false;
    }
    return true;
}

void lander_route_to(Route *route, const Survey *survey, Vec to) {
    uint16_t back[ROUTE_CELLS];
    int32_t count = 0;
    for (int32_t cell = index_of(to); cell != NOBODY && count < ROUTE_CELLS;
         cell = step_back(survey, cell))
        back[count++] = (uint16_t)cell;
    *route = (Route){0};
    for (int32_t from = count - 1; from > 0;) {
        int32_t end = from - 1;
        while (end > 0 && is_clear(survey, back[from], back[end - 1]))
            end--;
        route->cells[route->count++] = back[end];
        from = end;
    }
}

Vec lander_route_place(const Route *route, int32_t index) {
    return place_of(route->cells[index]);
}
