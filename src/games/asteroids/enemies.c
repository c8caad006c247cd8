/* The voyage's small enemies, and the warning that comes before anything new appears. */
#include "games/asteroids/voyage.h"

enum {
    WARP_MARGIN = FIXED(50),
    WARP_DISTANCE = FIXED(210), /* From every ship. */
    WARP_TRIES = 24,
    MINE_SENSE = FIXED(64),
    MINE_BLAST = FIXED(84),
    HUNTER_TURN = DEGREES(3) / 2,
    COMET_TICKS = 110,
    BULLET_TICKS = 260,
    BULLET_RADIUS = FIXED(3),
    ENEMY_WORK = 3,
};

static const struct {
    Fixed radius, speed;
    int32_t health, points;
} KINDS[FOE_COUNT] = {
    [FOE_MINE] = {FIXED(12), FIXED_RATIO(45, 100), 1, 150},
    [FOE_HUNTER] = {FIXED(12), FIXED_RATIO(21, 10), 2, 300},
    [FOE_COMET] = {FIXED(12), FIXED(7), 1, 500},
    [FOE_SENTRY] = {FIXED(16), 0, 5, 400},
};

int32_t asteroids_work_left(const Asteroids *game) {
    static const int32_t ROCK_WORK[] = {[ROCK_SMALL] = 1, [ROCK_MEDIUM] = 3, [ROCK_LARGE] = 7};
    int32_t work = 0;
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++)
        work += ROCK_WORK[rock->size];
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++)
        work += enemy->health > 0 && enemy->kind != FOE_MINE ? ENEMY_WORK : 0;
    for (const Warp *warp = game->warps; warp < game->warps + MAX_WARPS; warp++)
        work += warp->ticks_left > 0 ? ROCK_WORK[ROCK_LARGE] : 0;
    return work;
}

bool asteroids_fire_bullet(Asteroids *game, Vec at, Vec velocity) {
    Shot *bullet = asteroids_shoot(game->bullets, MAX_BULLETS, at,
                                   vec_scale(velocity, asteroids_paced(game, FIXED_ONE)));
    if (bullet) {
        bullet->ticks_left = BULLET_TICKS;
        bullet->body.radius = BULLET_RADIUS;
    }
    return bullet;
}

Enemy *asteroids_add_enemy(Asteroids *game, Foe kind, Vec at, Angle heading) {
    for (Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++) {
        if (enemy->health == 0) {
            Vec velocity = vec_polar(heading, asteroids_paced(game, KINDS[kind].speed));
            *enemy = (Enemy){kind, {at, velocity, KINDS[kind].radius}, KINDS[kind].health};
            return enemy;
        }
    }
    return NULL;
}

static Vec open_place(Asteroids *game) {
    Vec at = {0};
    for (int tries = 0; tries < WARP_TRIES; tries++) {
        at.x = random_range(&game->rng, WARP_MARGIN, game->field.x - WARP_MARGIN);
        at.y = random_range(&game->rng, WARP_MARGIN, game->field.y - WARP_MARGIN);
        if (!asteroids_near_a_ship(game, at, WARP_DISTANCE))
            break;
    }
    return at;
}

void asteroids_announce(Asteroids *game, Foe kind, Vent vent, Cues *cues) {
    if (kind >= FOE_SAUCER) { /* It flies in from the side, and its siren is the warning. */
        if (game->saucer.kind == SAUCER_NONE)
            asteroids_send_saucer(game, kind == FOE_SCOUT ? SAUCER_SMALL : SAUCER_LARGE);
        return;
    }
    for (Warp *slot = game->warps; slot < game->warps + MAX_WARPS; slot++) {
        if (slot->ticks_left > 0)
            continue;
        Vec at = open_place(game);
        *slot = (Warp){kind, at, (Angle)random_next(&game->rng), WARP_TICKS, vent};
        Vec way = {0};
        if (kind == FOE_COMET && asteroids_find_prey(game, at, &way))
            slot->heading = angle_of(way.x, way.y);
        cues_add_at(cues, &ASTEROIDS_SOUNDS.arrival, at.x, 0);
        return;
    }
}

static void appear(Asteroids *game, Warp *warp) {
    if (warp->poured == 0)
        effects_ring(&game->effects, warp->at, FIXED(32), INK_WHITE);
    if (warp->vent != VENT_NONE)
        asteroids_pour(game, warp);
    else if (warp->kind < FOE_MINE)
        asteroids_launch_rock(game, (RockKind)warp->kind, ROCK_LARGE, warp->at,
                              (Angle)warp->heading);
    else
        asteroids_add_enemy(game, warp->kind, warp->at, (Angle)warp->heading);
}

static void step_enemy(Asteroids *game, Enemy *enemy, Cues *cues) {
    Vec way = {0};
    bool has_prey = asteroids_find_prey(game, enemy->body.at, &way);
    enemy->ticks++;
    enemy->glint_ticks = int_max(enemy->glint_ticks - 1, 0);
    if (enemy->kind == FOE_MINE && has_prey && vec_within(way, MINE_SENSE)) {
        enemy->health = 0;
        asteroids_light_fuse(game, enemy->body.at, MINE_BLAST, NOBODY, cues);
    } else if (enemy->kind == FOE_HUNTER && has_prey) {
        asteroids_steer(&enemy->body, way, HUNTER_TURN);
    } else if (enemy->kind == FOE_SENTRY && has_prey && enemy->ticks % SENTRY_FIRE_TICKS == 0) {
        asteroids_fire_bullet(game, enemy->body.at, vec_with_length(way, BULLET_SPEED));
        cues_add_at(cues, &ASTEROIDS_SOUNDS.enemy_fire, enemy->body.at.x, 0);
    } else if (enemy->kind == FOE_COMET && enemy->ticks == COMET_TICKS) {
        enemy->health = 0;
        effects_sparkle(&game->effects, enemy->body.at, FIXED(24), INK_CYAN);
    }
    asteroids_drift(game, &enemy->body);
}

void asteroids_step_enemies(Asteroids *game, Cues *cues) {
    for (Warp *warp = game->warps; warp < game->warps + MAX_WARPS; warp++)
        if (warp->ticks_left > 0 && --warp->ticks_left == 0)
            appear(game, warp);
    for (Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++)
        if (enemy->health > 0)
            step_enemy(game, enemy, cues);
    /* A bullet does not wrap, so none comes from an edge unseen. */
    for (Shot *bullet = game->bullets; bullet < game->bullets + MAX_BULLETS; bullet++)
        if (bullet->ticks_left > 0 &&
            !box_contains(box(0, 0, game->field.x, game->field.y),
                          vec_add(bullet->body.at, bullet->body.velocity)))
            bullet->ticks_left = 0;
    asteroids_move_shots(game, game->bullets, MAX_BULLETS);
}

static void destroy(Asteroids *game, const Enemy *enemy, int32_t seat, Cues *cues) {
    asteroids_show_lost_enemy(game, &enemy->body, cues);
    asteroids_reward(game, seat, KINDS[enemy->kind].points, enemy->body.at, cues);
    if (enemy->kind == FOE_MINE) /* A mine that is shot blows up on the player's side. */
        asteroids_add_blast(game, (Blast){enemy->body.at, MINE_BLAST, 1, seat});
}

bool asteroids_strike_enemy(Asteroids *game, const Blow *blow, Cues *cues) {
    for (Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++) {
        if (enemy->health == 0 || !asteroids_touched(game, &blow->body, &enemy->body))
            continue;
        enemy->health = int_max(enemy->health - blow->damage, 0);
        enemy->glint_ticks = glint_strike(enemy->glint_ticks);
        if (enemy->health == 0)
            destroy(game, enemy, blow->seat, cues);
        else
            asteroids_show_dent(game, blow, cues);
        return true;
    }
    return false;
}
