/* Sets up shots and goals in Volley's arena. */
#pragma once

#include "games/pong/play.h"
#include "tests/support/play.h"

static inline Setup arena_setup(PongMode mode, int32_t players, Difficulty difficulty) {
    return (Setup){.seed = 1, .players = players, .mode = (int32_t)mode, .difficulty = difficulty};
}

/* Idles until a rally is on, and takes its balls and fixtures away. */
static inline Pong *next_rally(Pong *game) {
    for (int step = 0; game->arena.phase != PHASE_RALLY && !played.status.over; step++) {
        assert_true(step < 5000);
        Buttons fire = step % 2 && game->arena.phase == PHASE_PERK ? BUTTON_FIRE : 0;
        play_hold(fire, fire, 1);
    }
    for (int i = 0; i < MAX_BALLS; i++)
        game->arena.balls[i].live = false;
    pong_lay_out(game, "");
    game->arena.gift_ticks = 0;
    return game;
}

static inline Pong *first_rally(Setup setup) {
    return next_rally(play_start(&pong_game, setup));
}

static inline Ball *put_ball(Pong *game, Vec at, Vec velocity) {
    game->arena.stop = (HitStop){0};
    game->arena.balls[0] = (Ball){.live = true, .at = at, .velocity = velocity, .hitter = NO_ONE};
    return &game->arena.balls[0];
}

/* Places a ball that meets the middle of a bat in some steps' time. */
static inline Ball *aim_at_bat(Pong *game, int32_t index, int32_t steps) {
    const Bat *bat = &game->arena.bats[index];
    Fixed depth = bat->depth - BALL_RADIUS - FIXED(4) * steps + FIXED(1);
    return put_ball(game, side_point(bat->side, depth, bat->paddle.at),
                    side_point(bat->side, FIXED(4), 0));
}

/* The first seat swings in the first of some steps, and meets the ball in the last. */
static inline Ball *swing(Pong *game, int32_t steps) {
    game->arena.stop = (HitStop){0};
    play_idle(1);
    Ball *ball = aim_at_bat(game, 0, steps);
    play_hold(BUTTON_FIRE, 0, steps);
    return ball;
}

/* Places a ball behind a side's bat, which is out in the next step. */
static inline Ball *aim_at_goal(Pong *game, Side side, bool gold) {
    next_rally(game);
    Fixed along = game->arena.goals[side].gold;
    if (!gold)
        along += along > 0 ? -FIXED(60) : FIXED(60);
    return put_ball(game, side_point(side, arena_edge(&game->arena, side) - BALL_RADIUS, along),
                    side_point(side, FIXED(4), 0));
}

static inline void concede(Pong *game, Side side, int32_t goals) {
    for (int32_t goal = 0; goal < goals; goal++) {
        aim_at_goal(game, side, false);
        game->arena.goals[side].nets = 0;
        play_idle(1);
    }
}

/* Beats the next rival by all that is left of the match. */
static inline void beat_rival(Pong *game) {
    next_rally(game);
    concede(game, SIDE_RIGHT, pong_rivals_target(game) - game->arena.goals[SIDE_LEFT].tally);
}
