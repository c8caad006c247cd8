/* The modes with one snake. */
#include "games/snake/snake.h"

enum {
    TOP_SPEED = FIXED(18),
    FOODS_A_STAGE = 5, /* Each stage brings more speed and a bonus. */
    FOOD_POINTS = 10,
    MOST_CHAIN = 5,
    BONUS_FIRST_POINTS = 200,
    BONUS_LAST_POINTS = 50,
    EXIT_POINTS = 500,
    GRACE_TICKS = 5,
};
static const Fixed START_SPEEDS[DIFFICULTY_COUNT] = {FIXED(6), FIXED(8), FIXED(11)};
static const Cell EXIT = {SNAKE_COLUMNS / 2, 1};

/* On the tour a finished level counts as one stage, or the last levels would be unplayable. */
Fixed snake_solo_speed(const Snake *game) {
    int32_t stages = game->layout + game->layout_foods / FOODS_A_STAGE;
    return int_min(START_SPEEDS[game->difficulty] + stages * (FIXED_ONE / 2), TOP_SPEED);
}

int32_t snake_bonus_points(const Snake *game) {
    return BONUS_LAST_POINTS +
           (BONUS_FIRST_POINTS - BONUS_LAST_POINTS) * game->bonus_ticks / SNAKE_BONUS_TICKS;
}

/* Picks evenly among the free cells but one, and returns false if there is none. */
static bool free_cell_choose(Snake *game, Cell spared, Cell *chosen) {
    int32_t count = 0;
    uint16_t cells[SNAKE_COLUMNS * SNAKE_ROWS];
    for (int i = 0; i < COUNT_OF(cells); i++) {
        Cell cell = cell_at(i % SNAKE_COLUMNS, i / SNAKE_COLUMNS);
        if (!snake_is_taken(game, cell) && !cell_equal(cell, spared))
            cells[count++] = (uint16_t)i;
    }
    if (count == 0)
        return false;
    int32_t index = cells[random_range(&game->rng, 0, count - 1)];
    *chosen = cell_at(index % SNAKE_COLUMNS, index / SNAKE_COLUMNS);
    return true;
}

/* Returns false if the board is full. */
static bool food_place(Snake *game) {
    Cell nowhere = cell_at(-1, -1);
    if (snake_exit_is_open(game)) {
        game->food = EXIT;
        return true;
    }
    if (game->bonus_ticks > 0 && free_cell_choose(game, game->bonus, &game->food))
        return true;
    game->bonus_ticks = 0;
    return free_cell_choose(game, nowhere, &game->food);
}

void snake_solo_begin(Snake *game) {
    bool tour = game->mode == SNAKE_TOUR;
    if (tour)
        snake_layout_load(game);
    snake_runner_place(game, &game->runners[0], cell_at(7, tour ? SNAKE_ROWS - 2 : SNAKE_ROWS / 2),
                       DIR_RIGHT, SNAKE_START_LENGTH);
    game->bonus_ticks = game->chain = game->fasting_ticks = 0;
    food_place(game);
}

static void reward(Snake *game, Cell cell, int32_t points, Color ink) {
    Vec at = snake_centre_of(game, cell);
    score_add(&game->score, points);
    effects_burst(
        &game->effects,
        (Burst){.at = at, .speed = FIXED(3), .size = FIXED(3), .color = ink, .count = 10});
    at = vec(int_clamp(at.x, FIXED(32), SNAKE_FIELD_WIDTH - FIXED(32)),
             int_max(at.y - FIXED(20), FIXED(44)));
    if (points > FOOD_POINTS)
        effects_award(&game->effects, at, points, FIXED(14), INK_WHITE);
}

/* Returns false if the board is full. */
static bool food_eat(Snake *game, Cues *cues) {
    Runner *snake = &game->runners[0];
    Fixed x = snake_centre_of(game, game->food).x;
    game->chain = int_min(game->chain + 1, MOST_CHAIN);
    game->best_chain = int_max(game->best_chain, game->chain);
    game->fasting_ticks = 0;
    game->layout_foods++;
    snake->growth += SNAKE_MEAL_CELLS;
    snake->bulges[snake_ring_index(snake, 0)] = true;
    reward(game, game->food, FOOD_POINTS * game->chain, INK_RED);
    cues_add_at(cues, &STOCK.pickup, x, 2 * (game->chain - 1));
    if (snake_exit_is_open(game))
        cues_add(cues, &STOCK.checkpoint);
    if (!food_place(game))
        return false;
    if (++game->foods % FOODS_A_STAGE == 0 && free_cell_choose(game, game->food, &game->bonus)) {
        game->bonus_ticks = SNAKE_BONUS_TICKS;
        cues_add_at(cues, &STOCK.power_up, snake_centre_of(game, game->bonus).x, 0);
    }
    return true;
}

/* Takes what lies under the head, and returns whether that finishes the board. */
static bool arrive(Snake *game, Cues *cues) {
    Cell head = snake_cell(&game->runners[0], 0);
    if (game->bonus_ticks > 0 && cell_equal(head, game->bonus)) {
        reward(game, head, snake_bonus_points(game), INK_YELLOW);
        cues_add_at(cues, &STOCK.bonus, snake_centre_of(game, head).x, 0);
        game->bonus_ticks = 0;
    }
    if (!cell_equal(head, game->food))
        return false;
    if (!snake_exit_is_open(game))
        return !food_eat(game, cues);
    reward(game, head, EXIT_POINTS, INK_CYAN);
    return true;
}

static SnakePhase die(Snake *game, Cues *cues) {
    game->runners[0].crashed = true;
    game->lives--;
    cues_add_at(cues, &STOCK.death, snake_centre_of(game, snake_cell(&game->runners[0], 0)).x, 0);
    return SNAKE_CRASHED;
}

SnakePhase snake_solo_step(Snake *game, const Pad *pad, Cues *cues) {
    Runner *snake = &game->runners[0];
    game->bonus_ticks = int_max(game->bonus_ticks - 1, 0);
    if (++game->fasting_ticks > SNAKE_CHAIN_TICKS)
        game->chain = 0;
    /* Without hunger, an unattended snake would circle a board with no walls for ever. */
    if (game->fasting_ticks == SNAKE_STARVE_TICKS)
        return die(game, cues);
    if (game->fasting_ticks >= SNAKE_HUNGRY_TICKS && game->fasting_ticks % TICKS_PER_SECOND == 0)
        cues_add(cues, &STOCK.warning);
    snake->boosting = (pad->held & BUTTON_FIRE) != 0;
    if (!snake_runner_glide(snake, snake_solo_speed(game)))
        return SNAKE_MOVING;
    bool waiting = snake->doomed_ticks > 0;
    if (!waiting && arrive(game, cues)) {
        game->won = game->mode != SNAKE_TOUR || game->layout + 1 == SNAKE_LAYOUTS;
        cues_add(cues, &STOCK.level_clear);
        return SNAKE_CLEARED;
    }
    bool steered = !waiting || snake->turn_count > 0;
    Direction direction = snake_runner_take_turn(snake);
    if (!steered || !snake_runner_may_go(game, snake, direction))
        return ++snake->doomed_ticks > GRACE_TICKS ? die(game, cues) : SNAKE_MOVING;
    if (direction != snake->heading)
        cues_add_at(cues, &STOCK.turn, snake_centre_of(game, snake_cell(snake, 0)).x, 0);
    snake_runner_go(game, snake, direction);
    return SNAKE_MOVING;
}

bool snake_solo_goes_on(Snake *game) {
    if (game->won || game->lives == 0)
        return false;
    if (game->phase == SNAKE_CLEARED) {
        game->layout++;
        game->layout_foods = 0;
    }
    return true;
}
