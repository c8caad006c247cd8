#include "games/asteroids/asteroids.h"

enum {
    SAUCER_SPEED = FIXED(96) / TICKS_PER_SECOND,
    COURSE_TICKS = 128,
    FIRE_TICKS = 40,
    FIRST_WAIT_TICKS = 584,
    WAIT_CUT_TICKS = 24,
    LEAST_WAIT_TICKS = 128,
    BUSY_ROCKS = 6,
    BUSY_TICKS = 320,
    LARGE_VISITS = 3,
    EASY_SMALL_SCORE = 10000,
    ONLY_SMALL_SCORE = 30000,
    SHARP_AIM_SCORE = 35000,
};

static const struct {
    Fixed radius;
    int32_t points, semitones;
} KINDS[] = {
    [SAUCER_SMALL] = {FIXED(8), 1000, 7},
    [SAUCER_LARGE] = {FIXED_RATIO(144, 10), 200, -5},
};
static const Fixed SAUCER_SHOT_SPEED[DIFFICULTY_COUNT] = {FIXED(4), FIXED(5), SHOT_SPEED};

static SaucerKind next_kind(Asteroids *game) {
    if (game->score >= ONLY_SMALL_SCORE)
        return SAUCER_SMALL;
    if (game->difficulty == DIFFICULTY_EASY && game->score < EASY_SMALL_SCORE)
        return SAUCER_LARGE;
    int32_t small_in_ten = int_min(2 * (game->saucer.visits + 1 - LARGE_VISITS), 8);
    return random_range(&game->rng, 1, 10) <= small_in_ten ? SAUCER_SMALL : SAUCER_LARGE;
}

static void arrive(Asteroids *game) {
    Saucer *saucer = &game->saucer;
    saucer->kind = next_kind(game);
    Fixed radius = KINDS[saucer->kind].radius;
    Fixed y = random_range(&game->rng, FIELD_HEIGHT / 8, FIELD_HEIGHT - FIELD_HEIGHT / 8);
    saucer->body = random_one_in(&game->rng, 2)
                       ? (Body){{-radius, y}, {SAUCER_SPEED, 0}, radius}
                       : (Body){{FIELD_WIDTH + radius, y}, {-SAUCER_SPEED, 0}, radius};
    saucer->visits++;
    saucer->ticks = saucer->wait_ticks = 0;
}

static void await_turn(Asteroids *game) {
    int32_t rocks = asteroids_rock_count(game);
    if (rocks == 0 || asteroids_ships_in(game, SHIP_FLYING) == 0)
        return;
    int32_t due =
        int_max(FIRST_WAIT_TICKS - WAIT_CUT_TICKS * game->saucer.visits, LEAST_WAIT_TICKS);
    bool busy = rocks > BUSY_ROCKS && game->quiet_ticks < BUSY_TICKS;
    if (++game->saucer.wait_ticks >= due && !busy)
        arrive(game);
}

/* Finds the way to the nearer ship, if one is flying. */
static bool find_prey(const Asteroids *game, Vec *way) {
    bool found = false;
    for (const Ship *ship = game->ships; ship < game->ships + game->players; ship++) {
        Vec gap = asteroids_offset(game->saucer.body.at, ship->body.at);
        if (ship->phase == SHIP_FLYING && (!found || vec_dot(gap, gap) < vec_dot(*way, *way))) {
            *way = gap;
            found = true;
        }
    }
    return found;
}

static void fire(Asteroids *game, Cues *cues) {
    Saucer *saucer = &game->saucer;
    Vec way = {0};
    if (!find_prey(game, &way))
        return;
    int32_t spread = saucer->kind == SAUCER_LARGE     ? DEGREES(180)
                     : game->score >= SHARP_AIM_SCORE ? DEGREES(11)
                                                      : DEGREES(22);
    Angle aim = (Angle)(angle_of(way.x, way.y) + random_range(&game->rng, -spread, spread));
    if (asteroids_shoot(saucer->shots, SAUCER_SHOTS, saucer->body.at,
                        vec_polar(aim, SAUCER_SHOT_SPEED[game->difficulty])))
        cues_add_at(cues, &STOCK.enemy_fire, saucer->body.at.x, 0);
}

static void cross(Asteroids *game, Cues *cues) {
    static const Fixed CLIMBS[] = {-SAUCER_SPEED, 0, 0, SAUCER_SPEED};
    Saucer *saucer = &game->saucer;
    Body *body = &saucer->body;
    if (++saucer->ticks % COURSE_TICKS == 0)
        body->velocity.y = CLIMBS[random_range(&game->rng, 0, COUNT_OF(CLIMBS) - 1)];
    body->at =
        vec(body->at.x + body->velocity.x, int_wrap(body->at.y + body->velocity.y, FIELD_HEIGHT));
    if (body->at.x < -body->radius || body->at.x > FIELD_WIDTH + body->radius) {
        saucer->kind = SAUCER_NONE;
        return;
    }
    cues_add_at(cues, &STOCK.siren, body->at.x, KINDS[saucer->kind].semitones);
    if (saucer->ticks % FIRE_TICKS == 0)
        fire(game, cues);
}

void asteroids_step_saucer(Asteroids *game, Cues *cues) {
    if (game->saucer.kind == SAUCER_NONE)
        await_turn(game);
    else
        cross(game, cues);
    asteroids_move_shots(game->saucer.shots, SAUCER_SHOTS);
}

void asteroids_lose_saucer(Asteroids *game, Cues *cues) {
    Saucer *saucer = &game->saucer;
    asteroids_shatter(game, &saucer->body, INK_RED, 20);
    cues_add_at(cues, &STOCK.big_explosion, saucer->body.at.x, KINDS[saucer->kind].semitones);
    saucer->kind = SAUCER_NONE;
}

int32_t asteroids_strike_saucer(Asteroids *game, const Body *body, Cues *cues) {
    const Saucer *saucer = &game->saucer;
    /* A saucer does not wrap sideways, so nothing at the far side can touch it. */
    if (saucer->kind == SAUCER_NONE || int_abs(body->at.x - saucer->body.at.x) > FIELD_WIDTH / 2 ||
        !asteroids_touched(body, &saucer->body))
        return 0;
    int32_t points = KINDS[saucer->kind].points;
    effects_award(&game->effects, saucer->body.at, points, FIXED(13), INK_YELLOW);
    asteroids_lose_saucer(game, cues);
    return points;
}
