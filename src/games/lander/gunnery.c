/* The craft's gun, which aims itself, and every shot in the air. In the race it only shoves. */
#include "engine/kit/seats.h"
#include "games/lander/sortie.h"
#include "games/lander/sounds.h"

enum {
    GUN_SPEED = FIXED(7),
    GUN_GAP_TICKS = 13,
    SHOVE_GAP_TICKS = 100,
    SHOVE_SPEED = HUNDREDTHS(115),
    STROKE_TICKS = 50, /* Without releases, a stroke holds the trigger this long. */
    RECOIL = HUNDREDTHS(7),
    TARGET_RADIUS = FIXED(15),
};

void lander_add_shot(Sortie *sortie, Shot shot) {
    for (Shot *slot = sortie->shots; slot < sortie->shots + MAX_SHOTS; slot++) {
        if (slot->ticks_left == 0) {
            *slot = shot;
            return;
        }
    }
}

static void consider(const Sortie *sortie, Ship *ship, Vec at, Fixed reach) {
    if (ship->locked)
        reach = int_min(reach, vec_length(vec_sub(ship->target, ship->at)));
    if (vec_within(vec_sub(at, ship->at), reach) &&
        lander_in_sight(sortie_site(sortie), ship->at, at)) {
        ship->locked = true;
        ship->target = at;
    }
}

static void find_target(const Sortie *sortie, Ship *ship) {
    ship->locked = false;
    if (boss_fights(&sortie->warden.boss))
        consider(sortie, ship, sortie->warden.at, GUN_REACH + lander_warden_radius(sortie));
    for (const Thing *thing = sortie->things; thing < sortie->things + sortie->thing_count; thing++)
        if (lander_can_be_shot(thing))
            consider(sortie, ship,
                     vec(thing->at.x, thing->at.y + (thing->kind == THING_ICICLE ? FIXED(16) : 0)),
                     GUN_REACH);
    for (const Ship *rival = sortie->ships; rival < sortie->ships + sortie->seats; rival++)
        if (sortie->racing && rival != ship && rival->phase == SHIP_FLYING && ship->gun_ticks == 0)
            consider(sortie, ship, vec_add(rival->at, vec_scale(rival->velocity, FIXED(10))),
                     GUN_REACH * 3 / 4);
}

void lander_gun_step(Sortie *sortie, int32_t seat, const Pad *pad, Cues *cues) {
    Ship *ship = &sortie->ships[seat];
    ship->gun_ticks = int_max(ship->gun_ticks - 1, 0);
    ship->trigger_ticks = int_max(ship->trigger_ticks - 1, 0);
    if (pad->releases_unknown && (pad->pressed & BUTTON_ALT))
        ship->trigger_ticks = STROKE_TICKS;
    find_target(sortie, ship);
    if (ship->gun_ticks > 0 || (!(pad->held & BUTTON_ALT) && ship->trigger_ticks == 0))
        return;
    Vec way = ship->locked ? vec_sub(ship->target, ship->at)
                           : vec_polar((Angle)(ship->tilt - DEGREES(90)), FIXED_ONE);
    lander_add_shot(sortie,
                    (Shot){vec_add(ship->at, vec_with_length(way, SHIP_RADIUS)),
                           vec_with_length(way, GUN_SPEED), GUN_REACH / GUN_SPEED + 4, seat});
    if (ship->phase == SHIP_FLYING)
        ship->velocity = vec_sub(ship->velocity, vec_with_length(way, RECOIL));
    ship->gun_ticks = sortie->racing
                          ? SHOVE_GAP_TICKS
                          : GUN_GAP_TICKS * 3 / (3 + ship_refit(sortie, ship, REFIT_GUN));
    cues_add_at(cues, &LANDER_SOUNDS.fire, ship->at.x, 0);
}

static bool strikes_ship(Sortie *sortie, const Shot *shot, Cues *cues) {
    bool hostile = shot->seat == NOBODY;
    for (int32_t seat = 0; seat < sortie->seats && (hostile || sortie->racing); seat++) {
        Ship *ship = &sortie->ships[seat];
        if (seat == shot->seat || !ship_is_out(ship) ||
            !vec_within(vec_sub(ship->at, shot->at), hostile ? SHIP_RADIUS : SHIP_RADIUS * 3 / 2))
            continue;
        if (ship->phase == SHIP_FLYING)
            ship->velocity =
                vec_add(ship->velocity,
                        vec_with_length(shot->velocity, hostile ? SHOVE_SPEED / 4 : SHOVE_SPEED));
        if (hostile) {
            lander_hurt(sortie, seat, cues);
        } else {
            effects_ring(&sortie->effects, ship->at, FIXED(36), seat_ink(shot->seat));
            cues_add_at(cues, &LANDER_SOUNDS.bump, ship->at.x, 7);
        }
        return true;
    }
    return false;
}

static bool strikes_foe(Sortie *sortie, const Shot *shot, Cues *cues) {
    if (boss_fights(&sortie->warden.boss) &&
        vec_within(vec_sub(sortie->warden.at, shot->at), lander_warden_radius(sortie))) {
        lander_warden_hit(sortie, shot, cues);
        return true;
    }
    for (Thing *thing = sortie->things; thing < sortie->things + sortie->thing_count; thing++) {
        Fixed reach = thing->kind == THING_ICICLE ? TARGET_RADIUS * 3 / 2 : TARGET_RADIUS;
        if (lander_can_be_shot(thing) && vec_within(vec_sub(thing->at, shot->at), reach)) {
            lander_damage_thing(sortie, thing, cues);
            return true;
        }
    }
    return false;
}

void lander_shots_step(Sortie *sortie, Cues *cues) {
    const Box bounds = box_inset(box(0, 0, FIELD_WIDTH, FIELD_HEIGHT), -CELL);
    for (Shot *shot = sortie->shots; shot < sortie->shots + MAX_SHOTS; shot++) {
        if (shot->ticks_left == 0)
            continue;
        shot->velocity.y += shot->gravity;
        shot->at = vec_add(shot->at, shot->velocity);
        shot->ticks_left = box_contains(bounds, shot->at) ? shot->ticks_left - 1 : 0;
        bool own = shot->seat != NOBODY;
        /* A shot leaves the ground that its gun stands in, and reaches a foe that stands in some.
         */
        Vec ahead = vec_add(shot->at, vec_with_length(shot->velocity, own ? -FIXED(8) : FIXED(4)));
        if (strikes_ship(sortie, shot, cues) || (own && strikes_foe(sortie, shot, cues)) ||
            lander_in_rock(sortie_site(sortie), ahead)) {
            shot->ticks_left = 0;
            effects_strike(&sortie->effects, shot->at,
                           angle_of(-shot->velocity.x, -shot->velocity.y), FIXED(7),
                           own ? seat_ink(shot->seat) : RGB(0xff5078));
        }
    }
}
