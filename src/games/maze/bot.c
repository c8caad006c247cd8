/* At each new cell the bot works out when a chaser could be anywhere. It then takes the way to
 * the nearest food that it can reach first, as long as that way also leads on. */
#include "games/maze/maze.h"

typedef struct Style {
    int32_t glance_ticks; /* Between looks at the chasers; what it knows is half as old. */
    int32_t foresight;    /* How many cells of clear way it wants. */
    int32_t slip_one_in;  /* How rarely it misses a decision; 0 for never. */
} Style;

static const Style STYLES[] = {
    [BOT_EASY] = {.glance_ticks = 16, .foresight = 10, .slip_one_in = 20},
    [BOT_NORMAL] = {.glance_ticks = 8, .foresight = 12},
    [BOT_HARD] = {.glance_ticks = 1, .foresight = 14},
    [BOT_CLUMSY] = {.glance_ticks = 30, .foresight = 5, .slip_one_in = 8},
};

enum {
    HORIZON = 40,       /* Chasers further than this from a cell are no threat to it. */
    LURE_CELLS = 12,    /* How far it goes out of its way for a catch or a gem. */
    GUARDED_CELLS = 30, /* How much further away food seems when a chaser would get there first. */
    RETHINK_TICKS = 10,
    CLEAR_WAY_WORTH = 200,
};

typedef struct Sighting {
    Cell cell;
    Direction heading;
    bool dangerous;
    int32_t edible_cells; /* How far the firefly can go while it stays frightened. */
} Sighting;

typedef struct Memory {
    Sighting sightings[MAZE_CHASERS];
    int32_t glance_ticks, rethink_ticks;
    Cell cell;
    Direction choice;
} Memory;

static void glance(const MazeRun *run, Memory *memory) {
    enum { TICKS_PER_CELL = 8, LAST_MOMENT_TICKS = 24 };
    for (int i = 0; i < MAZE_CHASERS; i++) {
        const Chaser *chaser = &run->chasers[i];
        bool edible = chaser->frightened && run->fright_ticks > LAST_MOMENT_TICKS;
        bool out = chaser->state == CHASER_ROAMING;
        memory->sightings[i] = (Sighting){
            .cell = maze_cell(out ? chaser->at : vec(MAZE_MIDDLE_X, FIXED(MAZE_GATE_ROW))),
            .heading = chaser->heading,
            .dangerous = !edible && (out || chaser->state == CHASER_LEAVING),
            .edible_cells = edible && out ? run->fright_ticks / TICKS_PER_CELL / 2 : 0,
        };
    }
}

static void flood_with_chasers(Flood *threat, LaneMap map, const Memory *memory) {
    const Sighting *const end = memory->sightings + MAZE_CHASERS;
    flood_start(threat);
    for (const Sighting *seen = memory->sightings; seen < end; seen++)
        if (seen->dangerous)
            flood_add(threat, map, grid_index(MAZE_GRID, seen->cell), 0);
    /* A chaser's first step is never back. */
    threat->done = threat->count;
    for (const Sighting *seen = memory->sightings; seen < end; seen++)
        for (Direction way = DIR_UP; way < DIR_COUNT && seen->dangerous; way++)
            if (way != direction_reverse(seen->heading))
                flood_add(threat, map, grid_index(MAZE_GRID, grid_step(MAZE_GRID, seen->cell, way)),
                          1);
    flood_fill(threat, map, HORIZON);
}

static void flood_with_food(Flood *scent, LaneMap map) {
    flood_start(scent);
    for (int i = 0; i < MAZE_CELLS; i++)
        if (map.tiles[i] >= MAZE_DOT)
            flood_add(scent, map, i, 0);
    flood_fill(scent, map, FLOOD_NEVER);
}

static bool is_lure(const Maze *game, const Memory *memory, int32_t index, int32_t steps) {
    for (int i = 0; i < MAZE_CHASERS; i++)
        if (steps <= memory->sightings[i].edible_cells &&
            index == grid_index(MAZE_GRID, memory->sightings[i].cell))
            return true;
    return game->run.prize_ticks > 0 && index == MAZE_PRIZE_ROW * MAZE_COLUMNS + MAZE_COLUMNS / 2;
}

static int32_t rate_way(const Maze *game, const Memory *memory, const Flood *threat,
                        const Flood *scent, Direction way, int32_t foresight) {
    const MazeBoard *board = &game->boards[game->turn];
    int32_t first = grid_index(MAZE_GRID, grid_step(MAZE_GRID, memory->cell, way));
    int32_t clear_way = 0, nearest_food = GUARDED_CELLS + scent->steps[first];
    Flood flood;
    flood_start(&flood);
    flood.steps[grid_index(MAZE_GRID, memory->cell)] = 0;
    flood_add(&flood, maze_map(board), first, 1);
    while (flood.done < flood.count) {
        int32_t index = flood.queue[flood.done++], steps = flood.steps[index];
        if (steps > foresight && steps > nearest_food + LURE_CELLS)
            break;
        /* It wants a cell in hand nearby, and less far off, where no chaser goes every way. */
        if (threat->steps[index] <= steps + 1 - steps / 8)
            continue;
        bool rescue = board->tiles[index] == MAZE_POWER_DOT;
        clear_way = int_max(clear_way, rescue ? foresight : int_min(steps, foresight));
        /* A flower is saved for when it is needed, while there is other food. */
        if (board->tiles[index] >= MAZE_DOT)
            nearest_food = int_min(nearest_food, steps + (rescue ? 4 : 0));
        if (is_lure(game, memory, index, steps))
            nearest_food = int_min(nearest_food, steps - LURE_CELLS);
        flood_spread(&flood, maze_map(board), index);
    }
    return CLEAR_WAY_WORTH * clear_way - 2 * nearest_food -
           (way == direction_reverse(game->run.firefly.heading) ? 3 : 0);
}

static Direction pick_way(const Maze *game, const Memory *memory, int32_t foresight, Random *rng) {
    const MazeBoard *board = &game->boards[game->turn];
    Direction best = DIR_UP;
    int32_t best_rating = INT32_MIN;
    Flood threat, scent;
    flood_with_food(&scent, maze_map(board));
    flood_with_chasers(&threat, maze_map(board), memory);
    for (Direction way = DIR_UP; way < DIR_COUNT; way++) {
        if (!maze_can_go(board, memory->cell, way))
            continue;
        int32_t rating = rate_way(game, memory, &threat, &scent, way, foresight);
        rating += random_range(rng, 0, 1); /* Only enough to settle a tie. */
        if (rating > best_rating) {
            best_rating = rating;
            best = way;
        }
    }
    return best;
}

Buttons maze_classic_autoplay(const Maze *game, Bot *bot) {
    const Style *style = &STYLES[bot->skill];
    Memory *memory = (Memory *)bot->memory;
    Cell cell = maze_cell(game->run.firefly.at);
    if (game->phase != MAZE_PLAYING || game->turn != bot->player) {
        *memory = (Memory){.choice = game->run.firefly.heading};
        return 0;
    }
    if (--memory->glance_ticks <= 0) {
        memory->glance_ticks = style->glance_ticks;
        glance(&game->run, memory);
    }
    if (--memory->rethink_ticks <= 0 || !cell_equal(cell, memory->cell)) {
        memory->rethink_ticks = RETHINK_TICKS;
        memory->cell = cell;
        if (!style->slip_one_in || !random_one_in(&bot->rng, style->slip_one_in))
            memory->choice = pick_way(game, memory, style->foresight, &bot->rng);
    }
    return direction_button(memory->choice);
}
