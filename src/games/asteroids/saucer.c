#include "games/asteroids/voyage.h"

enum {
    SAUCER_SPEED = FIXED(96) / TICKS_PER_SECOND,
    COURSE_TICKS = 128,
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

void asteroids_send_saucer(Asteroids *game, SaucerKind kind) {
    Saucer *saucer = &game->saucer;
    saucer->kind = kind;
    Fixed radius = KINDS[saucer->kind].radius;
    Fixed y = random_range(&game->rng, game->field.y / 8, game->field.y - game->field.y / 8);
    saucer->body = random_one_in(&game->rng, 2)
                       ? (Body){{-radius, y}, {SAUCER_SPEED, 0}, radius}
                       : (Body){{game->field.x + radius, y}, {-SAUCER_SPEED, 0}, radius};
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
        asteroids_send_saucer(game, next_kind(game));
}

/* On the voyage it fires the same slow bullets as every other enemy. */
static bool shoot(Asteroids *game, Angle aim) {
    Saucer *saucer = &game->saucer;
    if (game->mode == MODE_VOYAGE)
        return asteroids_fire_bullet(game, saucer->body.at, vec_polar(aim, BULLET_SPEED));
    return asteroids_shoot(saucer->shots, SAUCER_SHOTS, saucer->body.at,
                           vec_polar(aim, SAUCER_SHOT_SPEED[game->difficulty]));
}

static void fire(Asteroids *game, Cues *cues) {
    Saucer *saucer = &game->saucer;
    Vec way = {0};
    if (!asteroids_find_prey(game, saucer->body.at, &way))
        return;
    int32_t spread = saucer->kind == SAUCER_LARGE     ? DEGREES(180)
                     : game->score >= SHARP_AIM_SCORE ? DEGREES(11)
                                                      : DEGREES(22);
    Angle aim = (Angle)(angle_of(way.x, way.y) + random_range(&game->rng, -spread, spread));
    if (shoot(game, aim))
        cues_add_at(cues, &ASTEROIDS_SOUNDS.enemy_fire, saucer->body.at.x, 0);
}

static void cross(Asteroids *game, Cues *cues) {
    static const Fixed CLIMBS[] = {-SAUCER_SPEED, 0, 0, SAUCER_SPEED};
    Saucer *saucer = &game->saucer;
    Body *body = &saucer->body;
    if (++saucer->ticks % COURSE_TICKS == 0)
        body->velocity.y = CLIMBS[random_range(&game->rng, 0, COUNT_OF(CLIMBS) - 1)];
    body->at =
        vec(body->at.x + body->velocity.x, int_wrap(body->at.y + body->velocity.y, game->field.y));
    if (body->at.x < -body->radius || body->at.x > game->field.x + body->radius) {
        saucer->kind = SAUCER_NONE;
        return;
    }
    cues_add_at(cues, &ASTEROIDS_SOUNDS.saucer, body->at.x, KINDS[saucer->kind].semitones);
    if (saucer->ticks % SAUCER_FIRE_TICKS == 0)
        fire(game, cues);
}

void asteroids_step_saucer(Asteroids *game, Cues *cues) {
    if (game->saucer.kind != SAUCER_NONE)
        cross(game, cues);
    else if (game->mode != MODE_VOYAGE) /* There, the waves send it. */
        await_turn(game);
    asteroids_move_shots(game, game->saucer.shots, SAUCER_SHOTS);
}

void asteroids_lose_saucer(Asteroids *game, Cues *cues) {
    asteroids_show_lost_saucer(game, cues);
    game->saucer.kind = SAUCER_NONE;
}

bool asteroids_strike_saucer(Asteroids *game, const Blow *blow, Cues *cues) {
    const Saucer *saucer = &game->saucer;
    /* A saucer does not wrap sideways, so nothing at the far side can touch it. */
    if (saucer->kind == SAUCER_NONE ||
        int_abs(blow->body.at.x - saucer->body.at.x) > game->field.x / 2 ||
        !asteroids_touched(game, &blow->body, &saucer->body))
        return false;
    game->feats[FEAT_SMALL_SAUCERS] += saucer->kind == SAUCER_SMALL && blow->seat != NOBODY;
    asteroids_reward(game, blow->seat, KINDS[saucer->kind].points, saucer->body.at, cues);
    if (game->mode == MODE_VOYAGE)
        asteroids_drop_gift(game, saucer->body.at);
    asteroids_lose_saucer(game, cues);
    return true;
}
