/* Walled and wrap-around: one snake, one life and one food at a time. */
#include "games/snake/impact.h"

enum { TOP_SPEED = FIXED(18), FOOD_POINTS = 10, MOST_MULTIPLIER = 5, GRACE_TICKS = 5 };
static const Fixed START_SPEEDS[DIFFICULTY_COUNT] = {FIXED(6), FIXED(8), FIXED(11)};

Fixed snake_solo_speed(const Snake *game) {
    int32_t stages = game->foods / SNAKE_FOODS_A_STAR;
    return int_min(START_SPEEDS[game->difficulty] + stages * (FIXED_ONE / 2), TOP_SPEED);
}

int32_t snake_solo_multiplier(const Snake *game) {
    return int_min(game->runners[0].chain.count, MOST_MULTIPLIER);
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
    if (game->bonus_ticks > 0 && free_cell_choose(game, game->bonus, &game->food))
        return true;
    game->bonus_ticks = 0;
    return free_cell_choose(game, nowhere, &game->food);
}

static void begin(Snake *game) {
    game->wraps = game->mode == SNAKE_WRAP_AROUND;
    snake_runner_place(game, &game->runners[0], cell_at(7, SNAKE_ROWS / 2), DIR_RIGHT,
                       SNAKE_START_LENGTH);
    food_place(game);
}

static void reward(Snake *game, Cell cell, int32_t points, Color ink) {
    score_add(&game->score, points);
    snake_impact_points(game, cell, points, ink);
}

/* Returns false if the board is full. */
static bool food_eat(Snake *game, Cues *cues) {
    Runner *snake = &game->runners[0];
    chain_add(&snake->chain, SNAKE_CHAIN_TICKS + 1);
    game->fasting_ticks = 0;
    game->feats[SNAKE_FEAT_FRUIT]++;
    snake->growth += SNAKE_MEAL_CELLS;
    snake->bulges[snake_ring_index(snake, 0)] = true;
    reward(game, game->food, FOOD_POINTS * snake_solo_multiplier(game), INK_WHITE);
    snake_impact_meal(game, 0, cues);
    if (!food_place(game))
        return false;
    if (++game->foods % SNAKE_FOODS_A_STAR == 0 &&
        free_cell_choose(game, game->food, &game->bonus)) {
        game->bonus_ticks = SNAKE_BONUS_TICKS;
        snake_cue_at(game, cues, &SNAKE_SOUNDS.star_out, game->bonus, 0);
    }
    effects_ring(&game->show.effects, snake_centre_of(game, game->food), FIXED(34), INK_WHITE);
    return true;
}

/* Takes what lies under the head, and returns whether that fills the board. */
static bool arrive(Snake *game, Cues *cues) {
    Cell head = snake_cell(&game->runners[0], 0);
    if (game->bonus_ticks > 0 && cell_equal(head, game->bonus)) {
        reward(game, head, snake_bonus_points(game), INK_YELLOW);
        snake_impact_star(game, head, cues);
        game->bonus_ticks = 0;
    }
    return cell_equal(head, game->food) && !food_eat(game, cues);
}

static SnakePhase die(Snake *game, Cues *cues) {
    game->runners[0].crashed = true;
    snake_impact_crash(game, 0, snake_cell(&game->runners[0], 0), cues);
    return SNAKE_CRASHED;
}

static SnakePhase step(Snake *game, const Pad pads[SEATS], Cues *cues) {
    Runner *snake = &game->runners[0];
    game->bonus_ticks = int_max(game->bonus_ticks - 1, 0);
    chain_step(&snake->chain);
    if (snake_hunger_step(game, cues))
        return die(game, cues);
    snake->boosting = (pads[0].held & BUTTON_FIRE) != 0;
    if (snake->boosting)
        snake_cue_at(game, cues, &SNAKE_SOUNDS.dash, snake_cell(snake, 0), 0);
    if (!snake_runner_glide(snake, snake_solo_speed(game)))
        return SNAKE_MOVING;
    bool waiting = snake->doomed_ticks > 0;
    if (!waiting && arrive(game, cues)) {
        game->won = true;
        cues_add(cues, &SNAKE_SOUNDS.cleared);
        return SNAKE_CLEARED;
    }
    bool steered = !waiting || snake->turn_count > 0;
    Direction direction = snake_runner_take_turn(snake);
    if (!steered || !snake_runner_may_go(game, snake, direction))
        return ++snake->doomed_ticks > GRACE_TICKS ? die(game, cues) : SNAKE_MOVING;
    if (direction != snake->heading)
        snake_cue_at(game, cues, &SNAKE_SOUNDS.turn, snake_cell(snake, 0), 0);
    snake_runner_go(game, snake, direction);
    return SNAKE_MOVING;
}

static SnakePhase follow(Snake *game) {
    (void)game;
    return SNAKE_OVER;
}

static void report(const Snake *game, Status *status) {
    status->ranked[0] = true;
    status->result = game->fasting_ticks == SNAKE_STARVE_TICKS ? "Starved" : "Game over";
    if (game->won)
        status->result = "The board is full";
    status->gauges[0] = (Stat){"Length", game->runners[0].length, STAT_NUMBER};
    status->gauges[1] = (Stat){"Speed", fixed_floor(snake_solo_speed(game)), STAT_NUMBER};
    status->stats[0] = (Stat){"Length", game->feats[SNAKE_FEAT_LENGTH], STAT_NUMBER};
}

const SnakeRules SNAKE_SOLO_RULES = {begin, step, follow, report};
