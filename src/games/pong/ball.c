/* How the arena's balls fly. */
#include "games/pong/play.h"

enum {
    WAVE_TICKS = 44,
    WAVE_SPEED = FIXED(9),
    ZIGZAG_TICKS = 13,
    SETTLED_DEPTH = FIXED(130), /* Past this, a trick flies straight, so that it can be read. */
    HIDDEN_DEPTH = FIXED(150),
    LONGEST_GROUNDED_TICKS = 6 * TICKS_PER_SECOND, /* Then it jumps clear of the fixtures. */
    MOST_SIDEWAYS_SPEED = FIXED(12),
};

Vec side_point(Side side, Fixed depth, Fixed along) {
    depth *= side_sign(side);
    return side_is_upright(side) ? vec(depth, along) : vec(along, depth);
}

Fixed pong_pace(const Pong *game) {
    static const int32_t PERCENT[DIFFICULTY_COUNT] = {78, 100, 116};
    int32_t hits = int_min(game->arena.rally, 24);
    Fixed pace = FIXED_RATIO(620 + 18 * hits + (pong_has_rival(game) ? 14 * game->court : 50), 100);
    if (game->mode == PONG_QUAD)
        pace = FIXED_RATIO(300 + 4 * hits + 16 * int_min(game->arena.act, 12), 100);
    return int_scale(pace, PERCENT[game->difficulty], 100);
}

static Ball *add_ball(Pong *game, Ball ball) {
    for (int i = 0; i < MAX_BALLS; i++) {
        if (game->arena.balls[i].live)
            continue;
        ball.live = true;
        ball.flight = ++game->arena.flights;
        game->show.trails[i].count = 0;
        game->arena.balls[i] = ball;
        return &game->arena.balls[i];
    }
    return NULL;
}

Ball *pong_serve(Pong *game, Side towards, int32_t wait_ticks) {
    Fixed speed = pong_pace(game) * 3 / 4;
    Fixed aside = random_range(&game->arena.rng, speed / 8, speed / 3);
    if (random_one_in(&game->arena.rng, 2))
        aside = -aside;
    return add_ball(game, (Ball){.velocity = side_point(towards, speed, aside),
                                 .hitter = NO_ONE,
                                 .wait_ticks = wait_ticks,
                                 .aloft = true});
}

void pong_split_ball(Pong *game, const Ball *ball, Side from) {
    Ball twin = *ball;
    Fixed depth = side_depth(from, ball->velocity), along = side_along(from, ball->velocity);
    /* It is slower, so that one bat can reach both. */
    along = (along < 0 ? 1 : -1) * int_max(int_abs(along), int_abs(depth) / 4);
    twin.velocity = vec_scale(side_point(from, depth, along), FIXED_RATIO(2, 3));
    twin.curve = vec(0, 0);
    add_ball(game, twin);
}

void pong_clear_balls(Arena *arena) {
    for (int i = 0; i < MAX_BALLS; i++)
        arena->balls[i].live = false;
}

int32_t pong_ball_count(const Arena *arena) {
    int32_t count = 0;
    for (int i = 0; i < MAX_BALLS; i++)
        count += arena->balls[i].live;
    return count;
}

static Fixed progress(const Ball *ball) {
    return ball->at.x * int_sign(ball->velocity.x);
}

bool pong_ball_is_hidden(const Ball *ball) {
    return ball->shot == SHOT_PHANTOM && ball->age > 8 && progress(ball) < HIDDEN_DEPTH;
}

void pong_ball_fly(const Arena *arena, Ball *ball) {
    ball->age++;
    ball->velocity = vec_add(ball->velocity, ball->curve);
    if (!ball->aloft)
        ball->velocity = vec_add(ball->velocity, pong_pull(arena, ball->at));
    ball->velocity.y = int_clamp(ball->velocity.y, -MOST_SIDEWAYS_SPEED, MOST_SIDEWAYS_SPEED);
    if (progress(ball) < SETTLED_DEPTH) {
        if (ball->shot == SHOT_ZIGZAG && ball->age % ZIGZAG_TICKS == 0)
            ball->velocity.y = -ball->velocity.y;
        if (ball->shot == SHOT_WAVE)
            ball->at.y += fixed_mul(WAVE_SPEED, fixed_cos((Angle)(ball->age * 65536 / WAVE_TICKS)));
    }
    ball->at = vec_add(ball->at, ball->velocity);
}

bool pong_ball_is_out(const Arena *arena, const Ball *ball, Side side) {
    return side_depth(side, ball->at) > arena_edge(arena, side) - BALL_RADIUS;
}

void pong_ball_rebound(const Arena *arena, Ball *ball, Side side) {
    ball->at = side_point(side, arena_edge(arena, side) - BALL_RADIUS, side_along(side, ball->at));
    Fixed out = int_abs(side_depth(side, ball->velocity)), along = side_along(side, ball->velocity);
    /* A ball that crossed square on could pass between two walls for ever. */
    along = (along < 0 ? -1 : 1) * int_max(int_abs(along), out / 3);
    ball->velocity = side_point(side, -out, along);
    ball->curve = vec_scale(ball->curve, -FIXED_ONE / 3);
}

static void meet_side(Pong *game, Ball *ball, Side side, Cues *cues) {
    Arena *arena = &game->arena;
    Goal *goal = &arena->goals[side];
    if (goal->open && goal->nets == 0) {
        ball->live = false;
        hit_stop_start(&arena->stop, 5);
        (game->mode == PONG_QUAD ? pong_quad_goal : pong_rivals_goal)(game, ball, side, cues);
        return;
    }
    bool grazing = side_depth(side, ball->velocity) <= 0;
    pong_ball_rebound(arena, ball, side);
    if (!grazing)
        pong_show_wall(game, ball->at, side, cues);
    if (goal->open) {
        goal->nets--;
        ball->shot = SHOT_PLAIN;
        ball->velocity = vec_with_length(ball->velocity, pong_pace(game));
        ball->flight = ++arena->flights;
        pong_show_word(game, ball->at, "SAVED", INK_GREEN);
        cues_add(cues, &PONG_SOUNDS.net);
    }
}

static void step_ball(Pong *game, int32_t index, Cues *cues) {
    Ball *ball = &game->arena.balls[index];
    if (ball->wait_ticks > 0) {
        if (--ball->wait_ticks == 0)
            cues_add(cues, &PONG_SOUNDS.serve);
        return;
    }
    Vec before = ball->at;
    pong_ball_fly(&game->arena, ball);
    ball->aloft |= ball->age > LONGEST_GROUNDED_TICKS;
    pong_meet_fixtures(game, ball, cues);
    pong_meet_gifts(game, ball, cues);
    pong_meet_bats(game, ball, before, cues);
    for (Side side = 0; side < SIDE_COUNT && ball->live; side++)
        if (pong_ball_is_out(&game->arena, ball, side))
            meet_side(game, ball, side, cues);
    pong_show_flight(game, index, ball->at);
}

void pong_play(Pong *game, Cues *cues) {
    game->ticks++;
    game->arena.rally_ticks++;
    pong_step_fixtures(&game->arena);
    pong_step_gifts(game);
    for (int32_t i = 0; i < MAX_BALLS && game->arena.phase == PHASE_RALLY; i++)
        if (game->arena.balls[i].live)
            step_ball(game, i, cues);
}
