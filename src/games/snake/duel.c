/* Two cycles whose trails stay. */
#include "games/snake/snake.h"

enum {
    SPEED = FIXED(14),
    ROUND_POINTS = 500,
    MATCH_POINTS = 2500,
    MOST_DRAWS_RUNNING = 5, /* Two unattended cycles would draw for ever. */
};

void snake_duel_begin(Snake *game) {
    game->rounds++;
    snake_runner_place(game, &game->runners[0], cell_at(10, SNAKE_DUEL_ROWS / 2 + 4), DIR_RIGHT, 2);
    snake_runner_place(game, &game->runners[1],
                       cell_at(SNAKE_DUEL_COLUMNS - 11, SNAKE_DUEL_ROWS / 2 - 5), DIR_LEFT, 2);
    for (Runner *cycle = game->runners; cycle < game->runners + 2; cycle++) {
        cycle->growth = SNAKE_RING;
        cycle->boost_ticks = SNAKE_BOOST_TICKS;
    }
}

static SnakePhase round_end(Snake *game, Cues *cues) {
    Runner *cycles = game->runners;
    bool draw = cycles[0].crashed && cycles[1].crashed;
    int32_t loser = cycles[1].crashed;
    game->draws_running = draw ? game->draws_running + 1 : 0;
    cycles[1 - loser].rounds_won += !draw;
    cues_add_at(cues, &STOCK.big_explosion, snake_centre_of(game, snake_cell(&cycles[loser], 0)).x,
                0);
    if (!draw && loser == 1)
        score_add(&game->score,
                  ROUND_POINTS + (cycles[0].rounds_won == SNAKE_ROUNDS_TO_WIN ? MATCH_POINTS : 0));
    if (!draw)
        cues_add(cues, game->players == 1 && loser == 0 ? &STOCK.death : &STOCK.point);
    return SNAKE_CRASHED;
}

/* Both cycles choose before either moves, so that neither has the first word. */
SnakePhase snake_duel_step(Snake *game, const Pad pads[SEATS], Cues *cues) {
    Runner *cycles = game->runners;
    bool moves[2];
    Direction directions[2];
    Cell heads[2], next[2];
    for (int i = 0; i < 2; i++) {
        Runner *cycle = &cycles[i];
        cycle->boosting = pads[i].held & BUTTON_FIRE && cycle->boost_ticks > 0;
        cycle->boost_ticks -= cycle->boosting;
        moves[i] = snake_runner_glide(cycle, SPEED);
        directions[i] = moves[i] ? snake_runner_take_turn(cycle) : cycle->heading;
        heads[i] = snake_cell(cycle, 0);
        next[i] = grid_step(snake_grid(game), heads[i], directions[i]);
        if (cycle->boosting)
            cues_add_at(cues, &STOCK.thrust, snake_centre_of(game, heads[i]).x, 0);
    }
    bool one_cell = moves[0] && moves[1] && cell_equal(next[0], next[1]);
    bool head_on =
        (moves[0] || moves[1]) && cell_equal(next[0], heads[1]) && cell_equal(next[1], heads[0]);
    for (int i = 0; i < 2; i++)
        cycles[i].crashed = one_cell || head_on || (moves[i] && snake_is_taken(game, next[i]));
    if (cycles[0].crashed || cycles[1].crashed)
        return round_end(game, cues);
    for (int i = 0; i < 2; i++) {
        if (!moves[i])
            continue;
        if (directions[i] != cycles[i].heading)
            cues_add_at(cues, &STOCK.turn, snake_centre_of(game, heads[i]).x, -5 * i);
        snake_runner_go(game, &cycles[i], directions[i]);
    }
    score_add(&game->score, moves[0]);
    return SNAKE_MOVING;
}

bool snake_duel_goes_on(const Snake *game) {
    return int_max(game->runners[0].rounds_won, game->runners[1].rounds_won) <
               SNAKE_ROUNDS_TO_WIN &&
           game->draws_running < MOST_DRAWS_RUNNING;
}
