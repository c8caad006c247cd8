/* A map grows a room at a time from one that is already there, so every room can be reached. */
#include "games/delve/map.h"
#include "engine/kit/deal.h"
#include "games/delve/foes.h"

enum { DEAD_ENDS = 4, LEAST_LOOP_DEPTH = 2 };
static const Grid MAP_GRID = {MAP_COLUMNS, MAP_ROWS, false};

static int32_t room_at(const Map *map, Cell place) {
    for (int32_t i = 0; i < map->count; i++)
        if (cell_equal(map->rooms[i].place, place))
            return i;
    return NO_ROOM;
}

static int32_t neighbours_of(const Map *map, Cell place) {
    int32_t count = 0;
    for (Direction side = 0; side < DIR_COUNT; side++)
        count += room_at(map, grid_step(MAP_GRID, place, side)) != NO_ROOM;
    return count;
}

static void join(Map *map, int32_t from, Direction side, int32_t to) {
    map->rooms[from].doors[side] = to;
    map->rooms[to].doors[direction_reverse(side)] = from;
}

/* How well a new room would lie behind another. The boss lies deepest, and treasure not far in. */
static int32_t fitness(const Map *map, const Room *parent, Cell place, RoomKind kind) {
    int32_t crowding = neighbours_of(map, place) * 5;
    if (kind == ROOM_BOSS)
        return parent->depth * 100 - crowding;
    if (kind == ROOM_FIGHT)
        return int_min(parent->depth, 3) * 2 - crowding;
    return (parent->kind == ROOM_START ? -100 : 0) - crowding -
           (kind == ROOM_TREASURE ? parent->depth * 8 : 0);
}

static void grow(Map *map, Random *rng, RoomKind kind, int32_t layout) {
    int32_t best = INT32_MIN, from = 0;
    Direction way = DIR_UP;
    for (int32_t i = 0; i < map->count; i++) {
        const Room *parent = &map->rooms[i];
        for (Direction side = 0; side < DIR_COUNT && parent->kind < ROOM_BOSS; side++) {
            Cell place = grid_step(MAP_GRID, parent->place, side);
            if (!grid_contains(MAP_GRID, place) || room_at(map, place) != NO_ROOM)
                continue;
            int32_t worth = fitness(map, parent, place, kind) + random_range(rng, 0, 15);
            if (worth > best) {
                best = worth;
                from = i;
                way = side;
            }
        }
    }
    const Room *parent = &map->rooms[from];
    map->rooms[map->count] =
        (Room){grid_step(MAP_GRID, parent->place, way), (int32_t)kind,   layout, parent->depth + 1,
               {NO_ROOM, NO_ROOM, NO_ROOM, NO_ROOM},    random_next(rng)};
    join(map, from, way, map->count++);
}

/* Fights that lie side by side are joined, which saves walking back. */
static void close_loops(Map *map) {
    for (int32_t i = 0; i < map->count; i++) {
        for (Direction side = 0; side < DIR_COUNT; side++) {
            int32_t other = room_at(map, grid_step(MAP_GRID, map->rooms[i].place, side));
            if (other != NO_ROOM &&
                int_min(map->rooms[i].depth, map->rooms[other].depth) >= LEAST_LOOP_DEPTH)
                join(map, i, side, other);
        }
    }
}

void delve_map_make(Map *map, uint32_t seed, int32_t floor) {
    const FloorPlan *plan = &DELVE_FLOORS[floor];
    Random rng;
    random_seed(&rng, (uint64_t)floor << 32 | seed);
    int32_t fights = random_range(&rng, plan->least_rooms, plan->most_rooms) - DEAD_ENDS - 1;
    int32_t weights[FIGHT_LAYOUTS], layouts[MOST_ROOMS];
    int32_t first_new = floor > 0 ? plan[-1].layouts : 0;
    for (int32_t i = 0; i < plan->layouts; i++)
        weights[i] = i >= first_new ? 4 : 1;
    deal_several(&rng, weights, plan->layouts, layouts, fights);
    *map = (Map){1,
                 {{cell_at(MAP_COLUMNS / 2, MAP_ROWS / 2),
                   ROOM_START,
                   LAYOUT_START,
                   0,
                   {NO_ROOM, NO_ROOM, NO_ROOM, NO_ROOM},
                   random_next(&rng)}}};
    for (int32_t i = 0; i < fights; i++)
        grow(map, &rng, ROOM_FIGHT, layouts[i]);
    close_loops(map);
    Room *trial = &map->rooms[fights];
    while (trial->depth < 2 && trial > &map->rooms[1])
        trial--;
    trial->kind = ROOM_TRIAL;
    grow(map, &rng, ROOM_BOSS, LAYOUT_BOSS + floor);
    grow(map, &rng, ROOM_TREASURE, LAYOUT_TREASURE);
    grow(map, &rng, ROOM_SHOP, LAYOUT_SHOP);
    grow(map, &rng, ROOM_SECRET, LAYOUT_SECRET);
}
