/* A garden's ground: loading its map, its gates, and where things may grow. */
#include "games/snake/garden.h"

#include "engine/base/memory.h"
#include "games/snake/impact.h"

enum { ROOM_TRIES = 16, FEAST_FRUIT = 5, MOTH_STEP_TICKS = 26 };

static void survey_reach(Snake *game) {
    Garden *garden = &game->garden;
    Cell queue[GARDEN_CELLS] = {garden->starts[0]};
    int32_t count = 1;
    memset(garden->reached, 0, sizeof garden->reached);
    garden->reached[queue[0].y][queue[0].x] = true;
    for (int32_t done = 0; done < count; done++) {
        for (Direction way = DIR_UP; way < DIR_COUNT; way++) {
            Cell next = snake_next(game, queue[done], way);
            if (tile_is_solid(snake_tile_at(game, next)) || garden->reached[next.y][next.x])
                continue;
            garden->reached[next.y][next.x] = true;
            queue[count++] = next;
        }
    }
}

/* Puts down what stands on a cell, and returns the tile beneath. */
static int32_t letter_load(Snake *game, Cell cell, int32_t letter) {
    Garden *garden = &game->garden;
    if (letter >= '1' && letter < '1' + SEATS) {
        garden->starts[letter - '1'] = cell;
    } else if (letter == MAP_BERRY) {
        garden->items[cell.y][cell.x] = ITEM_BERRY;
        garden->berries_left++;
    } else if (letter == MAP_GOLD_KEY || letter == MAP_SILVER_KEY) {
        garden->items[cell.y][cell.x] = letter == MAP_GOLD_KEY ? ITEM_GOLD_KEY : ITEM_SILVER_KEY;
    } else if (letter == MAP_HEDGEHOG_ACROSS || letter == MAP_HEDGEHOG_DOWN) {
        garden->hedgehogs[garden->hedgehog_count++] =
            (Hedgehog){cell, letter == MAP_HEDGEHOG_ACROSS ? DIR_RIGHT : DIR_DOWN, 0};
        snake_set_taken(game, cell, true);
    } else {
        if (letter == TILE_EXIT)
            garden->exit = cell;
        if (letter == TILE_JET || letter == TILE_LATE_JET)
            garden->jets[garden->jet_count++].cell = cell;
        if (tile_is_portal(letter)) {
            Cell *ends = garden->portals[letter - TILE_PORTAL];
            ends[1] = ends[0];
            ends[0] = cell;
        }
        snake_set_taken(game, cell, tile_is_solid(letter));
        return letter;
    }
    return TILE_GROUND;
}

bool snake_garden_enter(Snake *game, int32_t seat) {
    Cell head = game->garden.starts[seat];
    Direction heading = head.x < GARDEN_COLUMNS / 2 ? DIR_RIGHT : DIR_LEFT;
    Cell behind = cell_at(head.x - SNAKE_START_LENGTH * direction_dx(heading), head.y);
    if (snake_free_run(game, behind, heading, SNAKE_START_LENGTH + 2) < SNAKE_START_LENGTH + 2)
        return false;
    snake_runner_place(game, &game->runners[seat], head, heading, SNAKE_START_LENGTH);
    return true;
}

bool snake_garden_is_bare(const Snake *game, Cell cell) {
    const Garden *garden = &game->garden;
    return snake_tile_at(game, cell) == TILE_GROUND && garden->reached[cell.y][cell.x] &&
           !garden->items[cell.y][cell.x] && !snake_is_taken(game, cell) &&
           !(game->bonus_ticks > 0 && cell_equal(cell, game->bonus));
}

/* It keeps off the outermost cells, where a meal would mean scraping the wall. */
bool snake_garden_find_room(Snake *game, Cell *found) {
    for (int i = 0; i < ROOM_TRIES; i++) {
        int32_t x = random_range(&game->rng, 1, GARDEN_COLUMNS - 2);
        Cell cell = cell_at(x, random_range(&game->rng, 1, GARDEN_ROWS - 2));
        if (snake_garden_is_bare(game, cell)) {
            *found = cell;
            return true;
        }
    }
    return false;
}

static void fruit_grow(Snake *game) {
    Garden *garden = &game->garden;
    int32_t wanted =
        game->mode == SNAKE_FEAST ? FEAST_FRUIT : int_min(garden->to_eat, 1 + game->seats);
    Cell cell;
    while (garden->fruit_out < wanted && snake_garden_find_room(game, &cell)) {
        garden->items[cell.y][cell.x] = ITEM_FRUIT;
        garden->fruit_out++;
        effects_ring(&game->show.effects, snake_centre_of(game, cell), FIXED(30), INK_WHITE);
    }
}

void snake_garden_load(Snake *game) {
    const GardenPlan *plan = snake_plan(game);
    Garden *garden = &game->garden;
    memset(garden, 0, sizeof *garden);
    garden->to_eat = plan->fruit + plan->fruit * (game->seats - 1) / 2;
    garden->thief.ticks = -2 * TICKS_PER_SECOND;
    game->wraps = plan->wraps;
    game->bonus_ticks = game->fasting_ticks = 0;
    for (int y = 0; y < GARDEN_ROWS; y++)
        for (int x = 0; x < GARDEN_COLUMNS; x++)
            garden->tiles[y][x] = (uint8_t)letter_load(game, cell_at(x, y), plan->map[y][x]);
    for (int seat = 0; seat < SEATS; seat++) {
        game->runners[seat].length = game->runners[seat].crashed = 0;
        chain_break(&game->runners[seat].chain);
        if (seat < game->seats || (seat == SNAKE_ADDER && plan->adder))
            snake_garden_enter(game, seat);
    }
    survey_reach(game);
    fruit_grow(game);
}

void snake_garden_open_gates(Snake *game, int32_t gate, Cues *cues) {
    for (int i = 0; i < GARDEN_CELLS; i++) {
        Cell cell = cell_at(i % GARDEN_COLUMNS, i / GARDEN_COLUMNS);
        if (snake_tile_at(game, cell) != gate)
            continue;
        game->garden.tiles[cell.y][cell.x] = TILE_GROUND;
        snake_set_taken(game, cell, false);
        snake_impact_scatter(game, cell, gate == TILE_GOLD_GATE ? INK_YELLOW : INK_WHITE, 5);
    }
    survey_reach(game);
    cues_add(cues, &SNAKE_SOUNDS.key);
}

bool snake_exit_is_open(const Snake *game) {
    return game->mode == SNAKE_TOUR && game->garden.to_eat == 0 &&
           game->garden.hunter.bites == snake_hunter_bites_needed(game);
}

/* A moth sits still once a head is close, or it could never be caught on purpose. */
static void moth_flutter(Snake *game, Cell cell) {
    Cell next =
        grid_step(snake_grid(game), cell, (Direction)random_range(&game->rng, 0, DIR_COUNT - 1));
    for (const Runner *snake = game->runners; snake < game->runners + SEATS; snake++)
        if (snake_is_alive(snake) && snake_cells_apart(snake_cell(snake, 0), cell) <= 3)
            return;
    if (!snake_garden_is_bare(game, next))
        return;
    game->garden.items[cell.y][cell.x] = ITEM_NONE;
    game->garden.items[next.y][next.x] = ITEM_FRUIT;
}

static void moths_step(Snake *game) {
    Cell moths[FEAST_FRUIT];
    int32_t count = 0;
    for (int i = 0; i < GARDEN_CELLS && count < COUNT_OF(moths); i++)
        if (game->garden.items[i / GARDEN_COLUMNS][i % GARDEN_COLUMNS] == ITEM_FRUIT)
            moths[count++] = cell_at(i % GARDEN_COLUMNS, i / GARDEN_COLUMNS);
    for (int i = 0; i < count; i++)
        moth_flutter(game, moths[i]);
}

void snake_garden_step(Snake *game, const Pad pads[SEATS], Fixed speed, Cues *cues) {
    int32_t ticks = ++game->garden.ticks;
    game->bonus_ticks = int_max(game->bonus_ticks - 1, 0);
    /* Who moves first gets a cell that two want, so that changes with every step. */
    int32_t first = game->seats > 1 ? random_range(&game->rng, 0, game->seats - 1) : 0;
    for (int i = 0; i < game->seats; i++) {
        int32_t seat = (first + i) % game->seats;
        snake_forage_step(game, seat, &pads[seat], speed, cues);
    }
    snake_animals_step(game, cues);
    if (snake_plan(game)->moths && ticks % MOTH_STEP_TICKS == 0)
        moths_step(game);
    fruit_grow(game);
}
