/* The guns of the voyage. */
#include "games/asteroids/voyage.h"

enum {
    TRIGGER_TICKS = 8, /* A tap that comes during a reload is kept for this long. */
    STROKE_TRIGGER_TICKS = TICKS_PER_SECOND,
    QUICK_GUNS_PERCENT = 15,
    LEVEL_PERCENT = 20, /* Faster, each time that the same weapon is taken again. */
    PLAYER_SHOT_RADIUS = FIXED(4),
    PIERCE_REST_TICKS = 4,
    SEEKER_TURN = DEGREES(5),
    SEEKER_RANGE = FIXED(260),
    NOVA_RADIUS = FIXED(58),
};

static const struct {
    int32_t reload_ticks, shot_ticks, count, damage;
    Fixed speed;
    Angle fan; /* Between one shot and the next. */
    const Sound *sound;
} WEAPONS[WEAPON_COUNT] = {
    [WEAPON_BLASTER] = {11, 48, 1, 1, FIXED(9), 0, &ASTEROIDS_SOUNDS.fire},
    [WEAPON_SPREAD] = {15, 38, 3, 1, FIXED(9), DEGREES(11), &ASTEROIDS_SOUNDS.fire},
    [WEAPON_RAPID] = {5, 42, 1, 1, FIXED(11), 0, &ASTEROIDS_SOUNDS.fire},
    [WEAPON_LANCE] = {19, 38, 1, HEAVY_DAMAGE, FIXED(15), 0, &ASTEROIDS_SOUNDS.lance},
    [WEAPON_NOVA] = {26, 50, 1, 1, FIXED(7), 0, &ASTEROIDS_SOUNDS.nova},
    [WEAPON_SEEKER] = {19, 70, 2, 1, FIXED(6), DEGREES(30), &ASTEROIDS_SOUNDS.seeker},
};

Fixed asteroids_shot_speed(Weapon weapon) {
    return WEAPONS[weapon].speed;
}

static void fire(Asteroids *game, Ship *ship, Cues *cues) {
    Weapon weapon = (Weapon)ship->weapon.kind;
    Angle ahead = heading_angle(ship->heading);
    Vec muzzle = vec_add(ship->body.at, vec_polar(ahead, SHIP_NOSE));
    for (int i = 0; i < WEAPONS[weapon].count; i++) {
        Angle angle =
            (Angle)(ahead + WEAPONS[weapon].fan * (2 * i + 1 - WEAPONS[weapon].count) / 2);
        Vec velocity = vec_add(ship->body.velocity, vec_polar(angle, WEAPONS[weapon].speed));
        Shot *shot = asteroids_shoot(ship->shots, MAX_SHIP_SHOTS, muzzle, velocity);
        if (!shot)
            break;
        shot->weapon = weapon;
        shot->ticks_left = WEAPONS[weapon].shot_ticks;
        shot->body.radius = PLAYER_SHOT_RADIUS;
        game->aim.fired++;
    }
    int32_t rate_percent = 100 + QUICK_GUNS_PERCENT * ship->refits[REFIT_QUICK_GUNS] +
                           LEVEL_PERCENT * int_max(ship->weapon.level - 1, 0);
    ship->reload_ticks = (WEAPONS[weapon].reload_ticks * 100 + rate_percent / 2) / rate_percent;
    cues_add_at(cues, WEAPONS[weapon].sound, muzzle.x, weapon == WEAPON_SPREAD ? -7 : 0);
}

void asteroids_use_weapon(Asteroids *game, Ship *ship, const Pad *pad, Cues *cues) {
    ship->reload_ticks = int_max(ship->reload_ticks - 1, 0);
    ship->trigger_ticks = int_max(ship->trigger_ticks - 1, 0);
    /* Where releases are unknown, turning ends the fire key's repeats, so a stroke is a burst. */
    if (pad->pressed & BUTTON_FIRE)
        ship->trigger_ticks = pad->releases_unknown ? STROKE_TRIGGER_TICKS : TRIGGER_TICKS;
    if (ship->reload_ticks == 0 && ((pad->held & BUTTON_FIRE) || ship->trigger_ticks > 0)) {
        fire(game, ship, cues);
        ship->trigger_ticks *= pad->releases_unknown;
    }
    if (power_step(&ship->weapon))
        cues_add_at(cues, &ASTEROIDS_SOUNDS.weapon_spent, ship->body.at.x, 0);
}

static void keep_nearer(const Asteroids *game, Vec from, const Body *target, Vec *way) {
    Vec gap = asteroids_offset(game, from, target->at);
    if (vec_dot(gap, gap) < vec_dot(*way, *way))
        *way = gap;
}

/* With nothing in range, it keeps straight on. */
static void seek(const Asteroids *game, Body *seeker) {
    Vec way = vec_with_length(seeker->velocity, SEEKER_RANGE);
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++)
        if (rock->size != ROCK_NONE)
            keep_nearer(game, seeker->at, &rock->body, &way);
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++)
        if (enemy->health > 0)
            keep_nearer(game, seeker->at, &enemy->body, &way);
    if (game->saucer.kind != SAUCER_NONE)
        keep_nearer(game, seeker->at, &game->saucer.body, &way);
    if (game->voyage.leg == LEG_BOSS)
        keep_nearer(game, seeker->at, &game->guardian.body, &way);
    asteroids_steer(seeker, way, SEEKER_TURN);
}

static void burst_nova(Asteroids *game, int32_t seat, const Shot *shot) {
    asteroids_add_blast(game, (Blast){shot->body.at, NOVA_RADIUS, .ticks_left = 1, .seat = seat});
}

void asteroids_guide_shots(Asteroids *game, int32_t seat) {
    Shot *shots = game->ships[seat].shots;
    for (Shot *shot = shots; shot < shots + MAX_SHIP_SHOTS; shot++) {
        shot->rest_ticks = int_max(shot->rest_ticks - 1, 0);
        if (shot->ticks_left > 0 && shot->weapon == WEAPON_SEEKER)
            seek(game, &shot->body);
        if (shot->ticks_left == 1 && shot->weapon == WEAPON_NOVA)
            burst_nova(game, seat, shot);
    }
}

Blow asteroids_shot_blow(const Shot *shot, int32_t seat) {
    return (Blow){shot->body, seat, WEAPONS[shot->weapon].damage};
}

void asteroids_spend_shot(Asteroids *game, int32_t seat, Shot *shot, bool pierceable) {
    game->aim.hit += shot->hits++ == 0;
    if (shot->weapon == WEAPON_NOVA)
        burst_nova(game, seat, shot);
    if (shot->weapon == WEAPON_LANCE && pierceable)
        shot->rest_ticks = PIERCE_REST_TICKS;
    else
        shot->ticks_left = 0;
}
