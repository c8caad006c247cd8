#include "engine/kit/level_map.h"

#include "engine/kit/choosing.h"

int32_t map_first_level(const MapPlan *plan, int32_t world) {
    int32_t level = 0;
    for (int32_t before = 0; before < world && before < MAP_MAX_WORLDS; before++)
        level += plan->worlds[before].levels;
    return level;
}

int32_t map_world_of(const MapPlan *plan, int32_t level) {
    int32_t world = 0;
    while (world + 1 < MAP_MAX_WORLDS && plan->worlds[world + 1].levels &&
           level >= map_first_level(plan, world + 1))
        world++;
    return world;
}

Vec map_place(const MapPlan *plan, int32_t level) {
    static const int8_t DROPS[] = {7, -6, 9, -9, 5, -7, 10, -4};
    int32_t world = map_world_of(plan, level), index = level - map_first_level(plan, world);
    Fixed step = plan->field.x / 25 * 21 / plan->worlds[world].levels;
    return vec(plan->field.x / 2 + (2 * index + 1 - plan->worlds[world].levels) * (step / 2),
               plan->field.y / 2 +
                   map_unit(plan) * 2 / 5 * DROPS[(index + 2 * world) % COUNT_OF(DROPS)]);
}

Vec map_arrow_place(const MapPlan *plan, int32_t side) {
    return vec(plan->field.x / 2 + side * (plan->field.x / 2 - map_unit(plan) * 3 / 2),
               plan->field.y / 2);
}

const Control LEVEL_MAP_HINTS[] = {
    {BUTTON_LEFT | BUTTON_RIGHT, "Choose"}, {BUTTON_FIRE, "Play"}, {0}};

void level_map_open(LevelMap *map, int32_t open, int32_t cursor) {
    *map = (LevelMap){.cursor = int_clamp(cursor, 0, open - 1), .open = open};
}

/* Returns the level that a pad asks for, which may be closed. It may spend the pad's fire. */
static int32_t level_wanted(LevelMap *map, const MapPlan *plan, const Pad *pad, int seat,
                            bool *fires) {
    int32_t world = map_world_of(plan, map->cursor);
    int32_t first = map_first_level(plan, world), end = map_first_level(plan, world + 1);
    int32_t turn = choosing_press(pad, BUTTON_UP, BUTTON_DOWN);
    if (choosing_points(pad, map->ticks, &map->pointers[seat])) {
        Fixed reach = map_unit(plan) * 2;
        for (int32_t level = first; level < end; level++)
            if (vec_within(vec_sub(pad->pointer, map_place(plan, level)), reach))
                return level < map->open || (*fires && pad->clicked) ? level : map->cursor;
        for (int32_t side = -1; side <= 1 && *fires && pad->clicked; side += 2)
            if (vec_within(vec_sub(pad->pointer, map_arrow_place(plan, side)), reach))
                turn = side;
        *fires &= !pad->clicked; /* Only a click on a stop starts a level. */
    }
    if (turn == 0)
        return map->cursor + choosing_press(pad, BUTTON_LEFT, BUTTON_RIGHT);
    *fires = false;
    return turn > 0 ? end : map_first_level(plan, world - 1);
}

bool level_map_step(LevelMap *map, const MapPlan *plan, const Pad pads[SEATS], Cues *cues) {
    bool picked = ++map->idle_ticks >= MAP_IDLE_TICKS;
    for (int seat = 0; seat < SEATS && !picked; seat++) {
        picked = choosing_confirms(&pads[seat], map->ticks);
        int32_t wanted = level_wanted(map, plan, &pads[seat], seat, &picked);
        if (wanted == map->cursor)
            continue;
        bool open = wanted >= 0 && wanted < map->open;
        cues_add(cues, open ? &STOCK.menu_move : &STOCK.menu_refuse);
        map->cursor = open ? wanted : map->cursor;
        map->idle_ticks = 0;
        picked &= open;
    }
    map->ticks++;
    if (picked)
        cues_add(cues, &STOCK.menu_accept);
    return picked;
}

Buttons level_map_bot(const LevelMap *map, int32_t level) {
    return choosing_bot(map->ticks, map->cursor, int_clamp(level, 0, map->open - 1));
}
