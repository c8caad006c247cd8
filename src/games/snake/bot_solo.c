/* Takes the shortest way to the food that leaves the tail within reach; else follows the tail. */
#include "games/snake/bot.h"

enum { CELLS = SNAKE_COLUMNS * SNAKE_ROWS, DESPERATE_TICKS = SNAKE_STARVE_TICKS * 2 / 3 };

typedef struct Survey {
    Grid grid;
    uint8_t blocked[CELLS];
    uint16_t distances[CELLS];
} Survey;

static void survey_start(Survey *survey, const Snake *game) {
    survey->grid = snake_grid(game);
    for (int y = 0; y < SNAKE_ROWS; y++)
        for (int x = 0; x < SNAKE_COLUMNS; x++)
            survey->blocked[y * SNAKE_COLUMNS + x] = game->taken[y][0] >> x & 1;
}

static int32_t survey_from(Survey *survey, Cell start) {
    return grid_distances(survey->grid, survey->blocked, start, survey->distances);
}

static int32_t distance_to(const Survey *survey, Cell cell) {
    return grid_contains(survey->grid, cell) ? survey->distances[grid_index(survey->grid, cell)]
                                             : GRID_UNREACHED;
}

/* Walks back from the goal, turning only where it must. */
static bool route_trace(SnakeRoute *route, const Survey *survey, Cell goal) {
    int32_t length = distance_to(survey, goal);
    if (length == 0 || length > COUNT_OF(route->steps))
        return false;
    Direction back = DIR_UP;
    for (int step = length - 1; step >= 0; step--) {
        while (distance_to(survey, grid_step(survey->grid, goal, back)) != step)
            back = (Direction)((back + 1) % DIR_COUNT);
        goal = grid_step(survey->grid, goal, back);
        route->steps[step] = (uint8_t)direction_reverse(back);
    }
    route->next = 0;
    route->count = (int16_t)length;
    return true;
}

/* Moves the snake along the route on the survey's map, and looks for its tail from there. */
static bool route_is_safe(const SnakeRoute *route, Survey *survey, const Runner *snake) {
    int32_t grown = int_min(snake->growth, route->count), shed = route->count - grown;
    Cell head = snake_cell(snake, 0), tail = head;
    for (int step = 0; step < route->count; step++) {
        head = grid_step(survey->grid, head, (Direction)route->steps[step]);
        survey->blocked[grid_index(survey->grid, head)] = true;
    }
    for (int i = 0; i <= shed; i++) {
        tail = i < snake->length
                   ? snake_cell(snake, snake->length - 1 - i)
                   : grid_step(survey->grid, tail, (Direction)route->steps[i - snake->length]);
        survey->blocked[grid_index(survey->grid, tail)] = false;
    }
    survey_from(survey, head);
    int32_t distance = distance_to(survey, tail);
    return distance != GRID_UNREACHED && distance > snake->growth - grown + SNAKE_MEAL_CELLS;
}

static bool route_plan(SnakeRoute *route, Survey *survey, const Snake *game, bool minds_tail) {
    const Runner *snake = &game->runners[0];
    survey_start(survey, game);
    survey_from(survey, snake_cell(snake, 0));
    int32_t reach = fixed_floor(snake_solo_speed(game) / TICKS_PER_SECOND * game->bonus_ticks);
    bool for_bonus =
        distance_to(survey, game->bonus) < reach && !cell_equal(game->bonus, snake_cell(snake, 0));
    if (!route_trace(route, survey, for_bonus ? game->bonus : game->food))
        return false;
    bool must_go = game->fasting_ticks > DESPERATE_TICKS;
    return !minds_tail || must_go || route_is_safe(route, survey, snake);
}

/* Takes the long way to the tail, which uncoils the body; with no way there, the most room. */
static Direction follow_tail(Survey *survey, const Snake *game, bool prefers_straight) {
    const Runner *snake = &game->runners[0];
    Cell head = snake_cell(snake, 0);
    int32_t growth = snake->growth + (cell_equal(head, game->food) ? SNAKE_MEAL_CELLS : 0);
    survey_start(survey, game);
    survey_from(survey, snake_cell(snake, snake->length - 1));
    Direction best = snake->heading;
    int32_t most = 0;
    for (Direction way = DIR_UP; way < DIR_COUNT; way++) {
        Cell next = grid_step(survey->grid, head, way);
        int32_t distance = distance_to(survey, next);
        if (distance == GRID_UNREACHED || distance < growth)
            continue;
        int32_t merit = 2 + 2 * distance +
                        (way != snake->heading ? 0
                         : prefers_straight    ? CELLS
                                               : 1);
        if (distance < growth + SNAKE_MEAL_CELLS && cell_equal(next, game->food))
            merit = 1;
        if (merit > most) {
            most = merit;
            best = way;
        }
    }
    if (most > 0)
        return best;
    for (Direction way = DIR_UP; way < DIR_COUNT; way++) {
        Cell next = grid_step(survey->grid, head, way);
        int32_t room = snake_is_taken(game, next) ? 0 : survey_from(survey, next);
        if (room > most) {
            most = room;
            best = way;
        }
    }
    return best;
}

Direction snake_solo_choose(const Snake *game, const SnakeSkill *skill, SnakeRoute *route) {
    Survey survey;
    Cell head = snake_cell(&game->runners[0], 0);
    bool bonus_out = game->bonus_ticks > 0;
    if (cell_equal(head, game->food) || game->fasting_ticks < skill->notice_ticks)
        return follow_tail(&survey, game, true);
    bool holds = route->next < route->count && cell_equal(route->at, head) &&
                 cell_equal(route->food, game->food) && route->bonus_out == bonus_out;
    if (!holds && !route_plan(route, &survey, game, skill->minds_tail)) {
        route->count = 0;
        return follow_tail(&survey, game, false);
    }
    Direction way = (Direction)route->steps[route->next++];
    route->at = grid_step(snake_grid(game), head, way);
    route->food = game->food;
    route->bonus_out = bonus_out;
    return way;
}
