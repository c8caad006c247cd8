/* What stands on the court: bumpers, crates, portals, belts and wells. */
#include "games/pong/play.h"

enum {
    BUMPER_RADIUS = FIXED(17),
    PORTAL_RADIUS = FIXED(25),
    POST_RADIUS = FIXED(26),
    SLIDE_TICKS = 300,
    PORTAL_REST_TICKS = 20,
    BELT_PULL = FIXED_RATIO(2, 5),
    WELL_PULL = FIXED_RATIO(1, 4),
    FIXTURE_POINTS = 25,
};

static Fixture fixture_for(char sign, Vec at) {
    switch (sign) {
    case 'o':
        return (Fixture){FIXTURE_BUMPER, at, BUMPER_RADIUS};
    case 'u':
    case 'd':
        return (Fixture){FIXTURE_SLIDER, at, BUMPER_RADIUS, sign == 'u' ? -1 : 1};
    case '#':
        return (Fixture){FIXTURE_CRATE, at};
    case 'A':
    case 'B':
        return (Fixture){FIXTURE_PORTAL, at, PORTAL_RADIUS, sign - 'A'};
    case '^':
    case 'v':
        return (Fixture){FIXTURE_BELT, at, .which = sign == '^' ? -1 : 1};
    case '@':
        return (Fixture){FIXTURE_WELL, at, WELL_REACH};
    default:
        return (Fixture){FIXTURE_NONE};
    }
}

void pong_lay_out(Pong *game, const char *layout) {
    Arena *arena = &game->arena;
    bool quad = game->mode == PONG_QUAD;
    Vec cell = quad ? vec(FIXED(36), FIXED(36)) : vec(FIXED(46), FIXED(50));
    int32_t count = 0;
    for (; quad && count < 4; count++) {
        Fixed out = arena->half.x - POST_RADIUS * 3 / 5;
        Vec corner = {count % 2 ? out : -out, count / 2 ? out : -out};
        arena->fixtures[count] = (Fixture){FIXTURE_POST, corner, POST_RADIUS};
    }
    for (int32_t i = 0; layout[i] && count < MAX_FIXTURES; i++) {
        Vec at = {cell.x * (i % LAYOUT_COLUMNS - LAYOUT_COLUMNS / 2),
                  cell.y * (i / LAYOUT_COLUMNS - LAYOUT_ROWS / 2)};
        arena->fixtures[count] = fixture_for(layout[i], at);
        count += arena->fixtures[count].kind != FIXTURE_NONE;
    }
    while (count < MAX_FIXTURES)
        arena->fixtures[count++] = (Fixture){FIXTURE_NONE};
    arena->rally_ticks = 0;
}

void pong_step_fixtures(Arena *arena) {
    Fixed swing = fixed_sin((Angle)(arena->rally_ticks % SLIDE_TICKS * 65536 / SLIDE_TICKS));
    for (Fixture *one = arena->fixtures; one < arena->fixtures + MAX_FIXTURES; one++) {
        one->glint_ticks = int_max(one->glint_ticks - 1, 0);
        if (one->kind == FIXTURE_SLIDER)
            one->at.y = one->which * fixed_mul(swing, arena->half.y * 3 / 5);
    }
}

Vec pong_pull(const Arena *arena, Vec at) {
    Vec pull = {0, 0};
    for (const Fixture *one = arena->fixtures; one < arena->fixtures + MAX_FIXTURES; one++) {
        if (one->kind == FIXTURE_BELT && int_abs(at.x - one->at.x) < BELT_WIDTH / 2)
            pull.y += one->which * BELT_PULL;
        /* A well bends a ball's path, but never turns it back. */
        if (one->kind == FIXTURE_WELL && vec_within(vec_sub(one->at, at), one->radius))
            pull.y += vec_with_length(vec_sub(one->at, at), WELL_PULL).y;
    }
    return pull;
}

/* The ball loses its shot and its spin, and leaves at the usual pace. */
static void deflect(Pong *game, Ball *ball, Vec way) {
    Fixed pace = pong_pace(game);
    way = vec_with_length(way, pace);
    if (game->mode == PONG_RIVALS)
        way.x = (way.x < 0 ? -1 : 1) * int_max(int_abs(way.x), pace * 2 / 3);
    ball->velocity = way;
    ball->curve = vec(0, 0);
    ball->shot = SHOT_PLAIN;
    ball->flight = ++game->arena.flights;
}

static bool meet_round(Pong *game, Ball *ball, const Fixture *one) {
    Vec gap = vec_sub(ball->at, one->at);
    if (!vec_within(gap, one->radius + BALL_RADIUS) || vec_dot(gap, ball->velocity) >= 0)
        return false;
    Vec normal = vec_with_length(gap, FIXED_ONE);
    Fixed into = (Fixed)(vec_dot(normal, ball->velocity) / FIXED_ONE);
    ball->at = vec_add(one->at, vec_scale(normal, one->radius + BALL_RADIUS));
    deflect(game, ball, vec_sub(ball->velocity, vec_scale(normal, 2 * into)));
    return true;
}

/* A smash goes straight through. */
static bool meet_crate(Pong *game, Ball *ball, const Fixture *one) {
    if (!box_contains(box_inset(box_around(one->at, CRATE_WIDTH, CRATE_HEIGHT), -BALL_RADIUS),
                      ball->at))
        return false;
    Vec way = ball->velocity, gap = vec_sub(ball->at, one->at);
    bool from_beside = int_abs(gap.x) - CRATE_WIDTH / 2 > int_abs(gap.y) - CRATE_HEIGHT / 2;
    if (ball->shot == SHOT_PLAIN)
        deflect(game, ball, from_beside ? vec(-way.x, way.y) : vec(way.x, -way.y));
    return true;
}

static bool meet_portal(Pong *game, Ball *ball, const Fixture *one) {
    if (ball->portal_rest_ticks > 0 || !vec_within(vec_sub(ball->at, one->at), one->radius))
        return false;
    Arena *arena = &game->arena;
    for (const Fixture *exit = arena->fixtures; exit < arena->fixtures + MAX_FIXTURES; exit++)
        if (exit != one && exit->kind == FIXTURE_PORTAL && exit->which == one->which)
            ball->at = exit->at;
    ball->portal_rest_ticks = PORTAL_REST_TICKS;
    ball->flight = ++arena->flights;
    game->show.trails[ball - arena->balls].count = 0;
    return true;
}

static bool meet(Pong *game, Ball *ball, const Fixture *one) {
    if (ball->aloft && one->kind != FIXTURE_POST)
        return false;
    switch (one->kind) {
    case FIXTURE_BUMPER:
    case FIXTURE_SLIDER:
    case FIXTURE_POST:
        return meet_round(game, ball, one);
    case FIXTURE_CRATE:
        return meet_crate(game, ball, one);
    case FIXTURE_PORTAL:
        return meet_portal(game, ball, one);
    default:
        return false;
    }
}

void pong_meet_fixtures(Pong *game, Ball *ball, Cues *cues) {
    ball->portal_rest_ticks = int_max(ball->portal_rest_ticks - 1, 0);
    for (Fixture *one = game->arena.fixtures; one < game->arena.fixtures + MAX_FIXTURES; one++) {
        if (!meet(game, ball, one))
            continue;
        pong_show_fixture(game, one, ball->at, cues);
        pong_reward(game, ball->hitter, FIXTURE_POINTS);
        one->glint_ticks = glint_strike(one->glint_ticks);
        if (one->kind == FIXTURE_CRATE)
            one->kind = FIXTURE_NONE;
        return;
    }
}
