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
    REAR_FAN = DEGREES(16),
    DRONE_ORBIT = FIXED(36),
    DRONE_TURN = DEGREES(2),
    DRONE_FIRE_TICKS = 48,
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

static void launch(Asteroids *game, Ship *ship, Weapon weapon, Vec at, Vec velocity) {
    Shot *shot = asteroids_shoot(ship->shots, MAX_SHIP_SHOTS, at, velocity);
    if (!shot)
        return;
    shot->weapon = weapon;
    shot->ticks_left = WEAPONS[weapon].shot_ticks;
    shot->body.radius = PLAYER_SHOT_RADIUS;
    game->aim.fired++;
}

static void launch_fan(Asteroids *game, Ship *ship, Weapon weapon, Angle way, int count,
                       Angle fan) {
    Vec muzzle = vec_add(ship->body.at, vec_polar(way, SHIP_NOSE));
    for (int i = 0; i < count; i++) {
        Angle angle = (Angle)(way + fan * (2 * i + 1 - count) / 2);
        launch(game, ship, weapon, muzzle,
               vec_add(ship->body.velocity, vec_polar(angle, WEAPONS[weapon].speed)));
    }
}

static void fire(Asteroids *game, Ship *ship, Cues *cues) {
    Weapon weapon = (Weapon)ship->weapon.kind;
    Angle ahead = heading_angle(ship->heading);
    launch_fan(game, ship, weapon, ahead, WEAPONS[weapon].count, WEAPONS[weapon].fan);
    launch_fan(game, ship, WEAPON_BLASTER, (Angle)(ahead + DEGREES(180)),
               ship->refits[REFIT_REAR_GUN], REAR_FAN);
    int32_t rate_percent = 100 + QUICK_GUNS_PERCENT * ship->refits[REFIT_QUICK_GUNS] +
                           LEVEL_PERCENT * int_max(ship->weapon.level - 1, 0);
    ship->reload_ticks = (WEAPONS[weapon].reload_ticks * 100 + rate_percent / 2) / rate_percent;
    cues_add_at(cues, WEAPONS[weapon].sound, ship->body.at.x, weapon == WEAPON_SPREAD ? -7 : 0);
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

typedef struct Quarry {
    Vec way, velocity;
    bool found;
} Quarry;

static void keep_nearer(const Asteroids *game, Vec from, const Body *target, Quarry *quarry) {
    Vec gap = asteroids_offset(game, from, target->at);
    if (vec_dot(gap, gap) < vec_dot(quarry->way, quarry->way))
        *quarry = (Quarry){gap, target->velocity, true};
}

static Quarry nearest_quarry(const Asteroids *game, Vec from) {
    Quarry quarry = {.way = {SEEKER_RANGE, 0}};
    Body hull = asteroids_guardian_target(game);
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++)
        if (rock->size != ROCK_NONE)
            keep_nearer(game, from, &rock->body, &quarry);
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++)
        if (enemy->health > 0)
            keep_nearer(game, from, &enemy->body, &quarry);
    if (game->saucer.kind != SAUCER_NONE)
        keep_nearer(game, from, &game->saucer.body, &quarry);
    if (boss_fights(&game->guardian.boss))
        keep_nearer(game, from, &hull, &quarry);
    return quarry;
}

static void seek(const Asteroids *game, Body *seeker) {
    Quarry quarry = nearest_quarry(game, seeker->at);
    if (quarry.found)
        asteroids_steer(seeker, quarry.way, SEEKER_TURN);
}

Vec asteroids_drone_at(const Ship *ship, int32_t drone) {
    int32_t turned = (Angle)ship->phase_ticks * DRONE_TURN;
    return vec_add(
        ship->body.at,
        vec_polar((Angle)(turned + drone * 65536 / ship->refits[REFIT_DRONE]), DRONE_ORBIT));
}

/* They fire by turns, ahead of the nearest thing. */
static void fire_drones(Asteroids *game, Ship *ship) {
    const Fixed speed = WEAPONS[WEAPON_BLASTER].speed;
    int32_t count = ship->refits[REFIT_DRONE];
    for (int drone = 0; drone < count && ship->phase == SHIP_FLYING; drone++) {
        if (ship->phase_ticks % DRONE_FIRE_TICKS != drone * DRONE_FIRE_TICKS / count)
            continue;
        Vec at = asteroids_drone_at(ship, drone);
        Quarry quarry = nearest_quarry(game, at);
        Vec lead = vec_scale(quarry.velocity, fixed_div(vec_length(quarry.way), speed));
        if (quarry.found)
            launch(game, ship, WEAPON_BLASTER, at,
                   vec_with_length(vec_add(quarry.way, lead), speed));
    }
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
    fire_drones(game, &game->ships[seat]);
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
