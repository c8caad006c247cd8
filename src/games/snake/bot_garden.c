/* Heads for the nearest thing worth having, by a first step that leaves room to go on. */
#include "engine/base/memory.h"
#include "games/snake/garden.h"

enum { NEVER = 255, SPARE_ROOM = 12, CARELESS_ROOM = 10, DAWDLE_TICKS = 50 * TICKS_PER_SECOND };

typedef struct Visit {
    Cell cell;
    uint8_t steps, first;
} Visit;

typedef struct Survey {
    const Snake *game;
    int32_t seat;
    bool fleeing;                                 /* Its head is where the hunter will strike. */
    uint8_t free_in[GARDEN_ROWS][GARDEN_COLUMNS]; /* Steps until a taken cell is left. */
    uint64_t risky[GARDEN_ROWS], seen[GARDEN_ROWS];
    Visit queue[GARDEN_CELLS];
    int32_t count;
} Survey;

static void risk_add(Survey *survey, Cell cell) {
    if (grid_contains(snake_grid(survey->game), cell))
        survey->risky[cell.y] |= 1ULL << cell.x;
}

static void risks_find(Survey *survey) {
    const Snake *game = survey->game;
    const Garden *garden = &game->garden;
    const Hunter *hunter = &garden->hunter;
    Cell head = snake_cell(&game->runners[survey->seat], 0);
    for (int i = 0; i < GARDEN_MAX_MOLES; i++)
        if (garden->moles[i].ticks > 0)
            risk_add(survey, garden->moles[i].cell);
    for (int i = 0; i < garden->jet_count; i++)
        if (snake_jet_wait(game, &garden->jets[i]) < JET_WARNING_TICKS)
            risk_add(survey, garden->jets[i].cell);
    for (int seat = 0; seat < SEATS; seat++)
        if (seat != survey->seat && snake_is_alive(&game->runners[seat]))
            for (Direction way = DIR_UP; way < DIR_COUNT; way++)
                risk_add(survey, snake_next(game, snake_cell(&game->runners[seat], 0), way));
    if (hunter->phase != HUNTER_AIMING && hunter->phase != HUNTER_STRIKING)
        return;
    survey->fleeing = block_contains(hunter->area, head);
    for (int y = 0; y < hunter->area.h && !survey->fleeing; y++)
        survey->risky[hunter->area.y + y] |= ((1ULL << hunter->area.w) - 1) << hunter->area.x;
}

static void survey_start(Survey *survey, const Snake *game, int32_t seat) {
    const Runner *snake = &game->runners[seat];
    survey->game = game;
    survey->seat = seat;
    survey->fleeing = false;
    memset(survey->risky, 0, sizeof survey->risky);
    memset(survey->free_in, NEVER, sizeof survey->free_in);
    for (int i = 0; i < snake->length; i++) {
        Cell cell = snake_cell(snake, i);
        survey->free_in[cell.y][cell.x] =
            (uint8_t)int_min(snake->length - i + snake->growth + SNAKE_MEAL_CELLS, NEVER);
    }
    risks_find(survey);
}

/* Queues where a step ends, which is beyond any ice. */
static void visit(Survey *survey, Visit from, Direction way, bool wary) {
    const Snake *game = survey->game;
    do {
        from.cell = snake_next(game, from.cell, way);
        from.steps = (uint8_t)int_min(from.steps + 1, NEVER - 1);
        if (!grid_contains(snake_grid(game), from.cell) ||
            (snake_is_taken(game, from.cell) &&
             from.steps < survey->free_in[from.cell.y][from.cell.x]) ||
            (wary && survey->risky[from.cell.y] >> from.cell.x & 1))
            return;
    } while (snake_tile_at(game, from.cell) == TILE_ICE);
    if (survey->seen[from.cell.y] >> from.cell.x & 1)
        return;
    survey->seen[from.cell.y] |= 1ULL << from.cell.x;
    survey->queue[survey->count++] = from;
}

static void search_start(Survey *survey, uint32_t ways, bool wary) {
    const Runner *snake = &survey->game->runners[survey->seat];
    memset(survey->seen, 0, sizeof survey->seen);
    survey->count = 0;
    for (int i = 0; i < DIR_COUNT; i++) {
        Direction way = (Direction)((snake->heading + i) % DIR_COUNT);
        if (ways >> way & 1)
            visit(survey, (Visit){snake_cell(snake, 0), 0, (uint8_t)way}, way, wary);
    }
}

static void spread(Survey *survey, Visit from, bool wary) {
    for (Direction way = DIR_UP; way < DIR_COUNT; way++)
        visit(survey, from, way, wary);
}

static int32_t room_after(Survey *survey, Direction way, int32_t enough, bool wary) {
    search_start(survey, 1U << way, wary);
    for (int done = 0; done < survey->count && survey->count < enough; done++)
        spread(survey, survey->queue[done], wary);
    return int_min(survey->count, enough);
}

static bool is_wanted(const Survey *survey, Cell cell) {
    const Snake *game = survey->game;
    const Garden *garden = &game->garden;
    Item item = garden->items[cell.y][cell.x];
    if (survey->fleeing)
        return !block_contains(garden->hunter.area, cell);
    if (survey->seat >= game->seats)
        return item == ITEM_FRUIT;
    if (garden->hunter.phase == HUNTER_RESTING)
        return block_contains(garden->hunter.area, cell);
    if (game->bonus_ticks > 0 && cell_equal(cell, game->bonus))
        return true;
    if (item == ITEM_BERRY || item == ITEM_MORSEL)
        return garden->ticks < DAWDLE_TICKS || game->mode == SNAKE_FEAST;
    return item != ITEM_NONE || (cell_equal(cell, garden->exit) && snake_exit_is_open(game));
}

static Direction way_to_goal(Survey *survey, uint32_t ways) {
    search_start(survey, ways, true);
    for (int done = 0; done < survey->count; done++) {
        if (is_wanted(survey, survey->queue[done].cell))
            return (Direction)survey->queue[done].first;
        spread(survey, survey->queue[done], true);
    }
    return DIR_COUNT;
}

static Direction way_to_room(Survey *survey, int32_t enough) {
    Direction heading = survey->game->runners[survey->seat].heading, best = heading;
    int32_t most = 0;
    for (int i = 0; i < DIR_COUNT; i++) {
        Direction way = (Direction)((heading + i) % DIR_COUNT);
        int32_t merit = room_after(survey, way, enough, true);
        merit += merit == enough ? enough : room_after(survey, way, enough, false);
        if (merit > most) {
            most = merit;
            best = way;
        }
    }
    return best;
}

Direction snake_forage_choose(const Snake *game, int32_t seat, bool careful) {
    const Runner *snake = &game->runners[seat];
    if (snake_tile_at(game, snake_cell(snake, 0)) == TILE_ICE &&
        snake_runner_may_go(game, snake, snake->heading))
        return snake->heading;
    Survey survey;
    survey_start(&survey, game, seat);
    int32_t enough = careful ? snake->length + snake->growth + SPARE_ROOM : CARELESS_ROOM;
    for (uint32_t ways = (1 << DIR_COUNT) - 1;;) {
        Direction way = way_to_goal(&survey, ways);
        if (way == DIR_COUNT)
            return way_to_room(&survey, enough);
        if (room_after(&survey, way, enough, !survey.fleeing) == enough)
            return way;
        ways &= ~(1U << way);
    }
}
