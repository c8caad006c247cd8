/* The course of a game: serves, lost balls, turns and levels. */
#include "engine/base/memory.h"
#include "games/breakout/breakout.h"

enum {
    SERVE_TICKS = 300,
    SERVE_SLANT = 22,
    BALL_LOST_TICKS = 50,
    LAST_BRICK_TICKS = 30,
    LAST_BRICK_SLOWNESS = 4,
    CLEARED_TICKS = 110,
    CLEAR_POINTS = 1000,
    LEVELS_BETWEEN_STARTS = 5,
};
static const int32_t START_BALLS[DIFFICULTY_COUNT] = {5, 3, 3};

static int32_t level_reached(const void *record) {
    BreakoutRecord saved = {0};
    if (record)
        memcpy(&saved, record, sizeof saved);
    bool valid = saved.level_reached >= 1 && saved.level_reached <= BREAKOUT_LEVELS;
    return valid ? saved.level_reached : 1;
}

int32_t breakout_starts_unlocked(const void *record) {
    return 1 + level_reached(record) / LEVELS_BETWEEN_STARTS;
}

static void phase_enter(Breakout *game, BreakoutPhase phase) {
    game->phase = phase;
    game->phase_ticks = 0;
}

static void rally_clear(Breakout *game) {
    memset(&game->rally, 0, sizeof game->rally);
    for (BreakoutBat *bat = game->bats; bat < game->bats + game->bat_count; bat++)
        *bat = (BreakoutBat){.paddle = bat->paddle, .last_direction = bat->last_direction};
}

static void serve_prepare(Breakout *game) {
    phase_enter(game, BREAKOUT_SERVING);
    game->rally.ball_count = 1;
    game->rally.balls[0] = (BreakoutBall){
        .at = {game->bats[game->server].paddle.at, BREAKOUT_REST_Y},
        .slant = SERVE_SLANT,
        .dx = 1,
        .dy = -1,
        .held_ticks = SERVE_TICKS,
        .holder = game->server,
    };
}

static void level_enter(Breakout *game, BreakoutBoard *board, int32_t level) {
    board->level = level;
    board->lost_here = 0;
    breakout_level_load(board, breakout_level(game->mode, level));
    game->record.level_reached = int_max(game->record.level_reached, level + 1);
}

void breakout_start(void *state, const Setup *setup) {
    Breakout *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = (BreakoutMode)setup->mode;
    game->difficulty = setup->difficulty;
    game->record.level_reached = level_reached(setup->progress);
    bool campaign = game->mode == BREAKOUT_CAMPAIGN;
    bool together = campaign && setup->choices[BREAKOUT_OPTION_TOGETHER];
    game->bat_count = together ? setup->players : 1;
    game->board_count = together ? 1 : setup->players;
    int32_t start = int_min(setup->choices[BREAKOUT_OPTION_START],
                            breakout_starts_unlocked(setup->progress) - 1);
    int32_t level = campaign ? int_max(start * LEVELS_BETWEEN_STARTS - 1, 0) : 0;
    for (int i = 0; i < game->board_count; i++) {
        game->boards[i].balls = START_BALLS[game->difficulty];
        level_enter(game, &game->boards[i], level);
    }
    for (int i = 0; i < game->bat_count; i++)
        game->bats[i] = (BreakoutBat){.paddle.at = BREAKOUT_FIELD / (game->bat_count + 1) * (i + 1),
                                      .last_direction = 1};
    serve_prepare(game);
}

static bool holder_fires(const Breakout *game, const BreakoutBall *ball, const Pad pads[SEATS]) {
    return pads[breakout_player_of(game, ball->holder)].pressed & BUTTON_FIRE;
}

/* A press during the ready pause is kept, and serves when the pause ends. */
static void serve_wait(Breakout *game, const Pad pads[SEATS], Cues *cues) {
    BreakoutBall *ball = &game->rally.balls[0];
    if (game->phase_ticks == 1 && game->boards[game->turn].lost_here == 0)
        cues_add(cues, &STOCK.level_start);
    ball->dx = game->bats[ball->holder].last_direction;
    game->rally.serve_called |= holder_fires(game, ball, pads);
    bool called = game->rally.serve_called && game->phase_ticks >= READY_TICKS;
    ball->held_ticks = called ? 0 : ball->held_ticks - 1;
    if (ball->held_ticks == 0) {
        cues_add_at(cues, &STOCK.launch, ball->at.x, 0);
        phase_enter(game, BREAKOUT_PLAYING);
    }
}

static void caught_balls_wait(Breakout *game, const Pad pads[SEATS], Cues *cues) {
    for (int i = 0; i < game->rally.ball_count; i++) {
        BreakoutBall *ball = &game->rally.balls[i];
        if (ball->held_ticks == 0)
            continue;
        ball->held_ticks = holder_fires(game, ball, pads) ? 0 : ball->held_ticks - 1;
        if (ball->held_ticks == 0)
            cues_add_at(cues, &STOCK.launch, ball->at.x, 0);
    }
}

static void play(Breakout *game, const Pad pads[SEATS], Cues *cues) {
    BreakoutBoard *board = &game->boards[game->turn];
    caught_balls_wait(game, pads, cues);
    breakout_balls_move(game, breakout_ball_speed(game), cues);
    if (game->rally.ball_count > 0)
        breakout_powers_step(game, pads, cues);
    if (board->standing == 0) {
        game->rally.capsule_count = game->rally.bolt_count = 0;
        phase_enter(game, BREAKOUT_LAST_BRICK);
    } else if (game->rally.ball_count == 0) {
        board->balls--;
        board->lost_here++;
        rally_clear(game);
        cues_add(cues, &STOCK.death);
        phase_enter(game, BREAKOUT_BALL_LOST);
    }
}

int32_t breakout_clear_bonus(const Breakout *game) {
    if (game->mode == BREAKOUT_CLASSIC)
        return 0;
    return game->boards[game->turn].lost_here == 0 ? 2 * CLEAR_POINTS : CLEAR_POINTS;
}

static void level_clear(Breakout *game, Cues *cues) {
    rally_clear(game);
    cues_add(cues, &STOCK.level_clear);
    breakout_score(game, breakout_clear_bonus(game), cues);
    phase_enter(game, BREAKOUT_CLEARED);
}

static bool can_play(const BreakoutBoard *board) {
    return board->balls > 0 && !board->finished;
}

static void turn_pass(Breakout *game) {
    int32_t next = turn_next(game->turn, can_play(&game->boards[0]), can_play(&game->boards[1]));
    if (next < 0) {
        phase_enter(game, BREAKOUT_OVER);
        return;
    }
    game->turn = next;
    game->server = (game->server + 1) % game->bat_count;
    rally_clear(game);
    serve_prepare(game);
}

static void level_advance(Breakout *game) {
    BreakoutBoard *board = &game->boards[game->turn];
    int32_t levels = game->mode == BREAKOUT_CLASSIC ? BREAKOUT_CLASSIC_WALLS : BREAKOUT_LEVELS;
    board->finished = board->level + 1 == levels;
    if (!board->finished)
        level_enter(game, board, board->level + 1);
    if (can_play(board))
        serve_prepare(game);
    else
        turn_pass(game);
}

void breakout_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Breakout *game = state;
    game->phase_ticks++;
    int32_t slowness = game->phase == BREAKOUT_LAST_BRICK ? LAST_BRICK_SLOWNESS : 1;
    effects_step_slowly(&game->effects, slowness, game->phase_ticks);
    breakout_bats_move(game, pads);
    bool burning = breakout_bricks_step(game, cues);
    switch (game->phase) {
    case BREAKOUT_SERVING:
        serve_wait(game, pads, cues);
        break;
    case BREAKOUT_PLAYING:
        play(game, pads, cues);
        break;
    case BREAKOUT_BALL_LOST:
        /* A chain of blasts may finish the level after the ball has gone. */
        if (burning || game->phase_ticks < BALL_LOST_TICKS)
            break;
        if (game->boards[game->turn].standing == 0)
            level_clear(game, cues);
        else
            turn_pass(game);
        break;
    case BREAKOUT_LAST_BRICK:
        breakout_balls_move(game, breakout_ball_speed(game) / slowness, cues);
        if (game->phase_ticks == LAST_BRICK_TICKS)
            level_clear(game, cues);
        break;
    case BREAKOUT_CLEARED:
        if (game->phase_ticks == CLEARED_TICKS)
            level_advance(game);
        break;
    case BREAKOUT_OVER:
        break;
    }
    breakout_bats_settle(game);
}
