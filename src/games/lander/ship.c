/* Flying a craft in a sortie, and losing it. */
#include "engine/kit/seats.h"
#include "games/lander/sortie.h"
#include "games/lander/sounds.h"

enum {
    THROTTLE_PER_TICK = FIXED_ONE / 4,
    FUEL_PER_TICK = FIXED(12) / TICKS_PER_SECOND,
    REFUEL_PER_TICK = FIXED(3),
    REPAIR_TICKS = 30,
    RIGHTING = SHIP_TURN * 2 / 3,
    KEY_REPEAT_TICKS = 30, /* A held key is silent for this long where releases are unknown. */
    DRAG_TICKS = 260,
    TOP_SPEED = FIXED(5),
    LIFT_OFF_SPEED = HUNDREDTHS(30),
    DUST_REACH = FIXED(70),
    SAFE_TICKS = 70,
    RELAUNCH_TICKS = 110,
    STRANDED_TICKS = 100,
    WARNING_GAP_TICKS = 90,
    SHIPS_APART = FIXED(36),
};

void lander_launch(Sortie *sortie, int32_t seat) {
    int32_t home = lander_home_deck(sortie);
    const Deck *deck = &sortie->decks[home];
    Fixed aside = (2 * seat + 1 - sortie->seats) * (SHIPS_APART / 2);
    sortie->ships[seat] = (Ship){.phase = SHIP_LANDED,
                                 .at = {deck->at.x + aside, deck->at.y - SHIP_RADIUS},
                                 .fuel = FIXED(sortie_terms(sortie)->tank),
                                 .hull = ship_most_hull(sortie, &sortie->ships[seat]),
                                 .safe_ticks = sortie->ticks > 0 ? 2 * SAFE_TICKS : 0,
                                 .deck = home,
                                 .crate = NOBODY};
}

void lander_wreck(Sortie *sortie, int32_t seat, Cues *cues) {
    Ship *ship = &sortie->ships[seat];
    Touch touch;
    lander_blow_up(&sortie->effects, ship->at, FIXED(24), seat_ink(seat));
    cues_add_at(cues, &LANDER_SOUNDS.crash, ship->at.x, 0);
    if (lander_rock_touch(sortie_site(sortie), ship->at, FIXED(16), &touch)) {
        Vec mark = vec_sub(ship->at, vec_scale(touch.normal, FIXED(24)));
        scars_add(&sortie->scars, (Scar){mark, {FIXED(24), FIXED(16)}, .kind = SCAR_SCORCH});
        scars_add(&sortie->scars, (Scar){mark, {FIXED(14), FIXED(8)}, RGB(0xe8c060), SCAR_RUBBLE});
    }
    lander_return_crew(sortie, seat);
    *ship = (Ship){.phase = SHIP_WRECKED, .at = ship->at, .crate = NOBODY};
}

void lander_hurt(Sortie *sortie, int32_t seat, Cues *cues) {
    Ship *ship = &sortie->ships[seat];
    if (ship->safe_ticks > 0 || !ship_is_out(ship) || ship_is_home(sortie, ship))
        return;
    if (--ship->hull == 0) {
        lander_wreck(sortie, seat, cues);
        return;
    }
    ship->safe_ticks = SAFE_TICKS;
    effects_explode(&sortie->effects, ship->at, FIXED(10), seat_ink(seat));
    effects_stop_picture(&sortie->effects, 2);
    cues_add_at(cues, &LANDER_SOUNDS.hurt, ship->at.x, 0);
}

/* A stick sets the tilt itself, unless the steering is manual. */
static void steer(const Sortie *sortie, Ship *ship, const Pad *pad) {
    Fixed steering = pad_steer_x(pad);
    ship->steer_ticks = steering ? 0 : ship->steer_ticks + 1;
    if (sortie->manual)
        ship->tilt =
            int_clamp(ship->tilt + fixed_mul(steering, SHIP_TURN), -SHIP_MOST_TILT, SHIP_MOST_TILT);
    else if (steering)
        ship->tilt = int_approach(ship->tilt, fixed_mul(steering, SHIP_MOST_TILT), SHIP_TURN);
    else if (!pad->releases_unknown || ship->steer_ticks > KEY_REPEAT_TICKS)
        ship->tilt =
            int_approach(ship->tilt, 0, int_min(ship->steer_ticks * RIGHTING / 12, RIGHTING));
}

static void burn(Sortie *sortie, Ship *ship, const Pad *pad, Cues *cues) {
    Fixed wanted = lander_throttle_wanted(&ship->stroke_ticks, pad);
    ship->throttle = ship->fuel > 0 ? int_approach(ship->throttle, wanted, THROTTLE_PER_TICK) : 0;
    Fixed rate = FUEL_PER_TICK * (10 - ship_refit(sortie, ship, REFIT_LEAN_BURN)) / 10;
    Fixed used = int_min(fixed_mul(ship->throttle, rate), ship->fuel);
    ship->fuel -= used;
    sortie->fuel_burnt = int_min(sortie->fuel_burnt + used, FIXED(9999));
    lander_flame_step(&ship->flame, ship->throttle);
    lander_engine_sound(cues, ship->at.x, ship->throttle);
    if (used > 0 && ship->fuel == 0)
        cues_add(cues, &LANDER_SOUNDS.empty);
    else if (ship->phase == SHIP_FLYING && ship->fuel > 0 &&
             ship->fuel < FIXED(sortie_terms(sortie)->tank / 5) &&
             sortie->ticks % WARNING_GAP_TICKS == 0)
        cues_add(cues, &LANDER_SOUNDS.low_fuel);
}

static void show_exhaust(Sortie *sortie, const Ship *ship) {
    Vec down = vec_polar((Angle)(ship->tilt + DEGREES(90)), FIXED_ONE);
    effects_burst(&sortie->effects,
                  (Burst){vec_add(ship->at, vec_scale(down, FIXED(26))),
                          vec_add(ship->velocity, vec_scale(down, FIXED(2))), FIXED_ONE / 2,
                          FIXED(2), .color = INK_ORANGE, 1, PARTICLE_SPARK, .ticks = 18});
    for (Fixed gap = SHIP_RADIUS; gap < DUST_REACH; gap += FIXED(7)) {
        Vec at = vec_add(ship->at, vec_scale(down, gap));
        if (lander_in_rock(sortie_site(sortie), at)) {
            lander_raise_dust(&sortie->effects, vec(at.x, at.y - FIXED(6)),
                              fixed_mul(ship->throttle, FIXED_ONE - fixed_div(gap, DUST_REACH)),
                              FIXED_ONE, sortie_world(sortie)->dust);
            return;
        }
    }
}

static void keep_within(Fixed *at, Fixed *speed, Fixed least, Fixed most) {
    if (*at < least || *at > most)
        *speed = -*speed / 4;
    *at = int_clamp(*at, least, most);
}

static void fly(Sortie *sortie, int32_t seat, const Pad *pad, Cues *cues) {
    Ship *ship = &sortie->ships[seat];
    steer(sortie, ship, pad);
    Fixed thrust = fixed_mul(ship->throttle, SHIP_THRUST) *
                   (100 + 12 * ship_refit(sortie, ship, REFIT_ENGINE)) /
                   (100 + CREW_WEIGHT_PERCENT * ship->crew);
    Vec push = vec_add(vec_polar((Angle)(ship->tilt - DEGREES(90)), thrust),
                       lander_forces(sortie, ship->at));
    ship->velocity = vec_add(vec_scale(ship->velocity, FIXED_ONE - FIXED_ONE / DRAG_TICKS), push);
    if (!vec_within(ship->velocity, TOP_SPEED))
        ship->velocity = vec_with_length(ship->velocity, TOP_SPEED);
    ship->at = vec_add(ship->at, ship->velocity);
    keep_within(&ship->at.x, &ship->velocity.x, SHIP_RADIUS, FIELD_WIDTH - SHIP_RADIUS);
    keep_within(&ship->at.y, &ship->velocity.y, SHIP_RADIUS, FIELD_HEIGHT);
    if (ship->throttle > 0 && (sortie->ticks + seat) % (2 + 2 * sortie->seats) == 0)
        show_exhaust(sortie, ship);
    lander_meet_ground(sortie, seat, cues);
}

static void stand(Sortie *sortie, Ship *ship, Cues *cues) {
    const Deck *deck = &sortie->decks[ship->deck];
    const Terms *terms = sortie_terms(sortie);
    ship->at.x += deck->speed;
    ship->tilt = int_approach(ship->tilt, 0, SHIP_TURN);
    if (deck_refuels(sortie, deck)) {
        if (ship->fuel < FIXED(terms->tank - 6) && ship->phase_ticks % 8 == 0)
            cues_add_at(cues, &LANDER_SOUNDS.refuel, ship->at.x,
                        fixed_floor(ship->fuel) * 12 / terms->tank);
        ship->fuel = int_min(ship->fuel + REFUEL_PER_TICK, FIXED(terms->tank));
        if (ship->hull < ship_most_hull(sortie, ship) && ship->phase_ticks % REPAIR_TICKS == 0) {
            ship->hull++;
            effects_sparkle(&sortie->effects, ship->at, FIXED(12), INK_GREEN);
        }
    }
    /* A burn that is left over from the landing must not undo it. */
    if (ship->throttle > FIXED_ONE / 2 && ship->phase_ticks > 12) {
        ship->phase = SHIP_FLYING;
        ship->phase_ticks = 0;
        ship->velocity = vec(deck->speed, -LIFT_OFF_SPEED);
    }
}

static void await_relaunch(Sortie *sortie, int32_t seat, Cues *cues) {
    Ship *ship = &sortie->ships[seat];
    if (ship->phase != SHIP_WRECKED || ship->phase_ticks < RELAUNCH_TICKS)
        return;
    if (!sortie->racing && sortie->spares == 0) {
        ship->phase = SHIP_ABSENT;
        return;
    }
    sortie->spares -= !sortie->racing;
    lander_launch(sortie, seat);
    effects_sparkle(&sortie->effects, ship->at, FIXED(24), seat_ink(seat));
    cues_add_at(cues, &LANDER_SOUNDS.relaunch, ship->at.x, 0);
}

void lander_ship_step(Sortie *sortie, int32_t seat, const Pad *pad, Cues *cues) {
    Ship *ship = &sortie->ships[seat];
    ship->phase_ticks++;
    if (!ship_is_out(ship)) {
        await_relaunch(sortie, seat, cues);
        return;
    }
    ship->safe_ticks = int_max(ship->safe_ticks - 1, 0);
    ship->hook_ticks = int_max(ship->hook_ticks - 1, 0);
    if ((pad->pressed & BUTTON_EXTRA || (pad->pressed & BUTTON_DOWN && !pad->axis.y)) &&
        ship->crate != NOBODY) {
        ship->crate = NOBODY;
        ship->hook_ticks = SAFE_TICKS;
        cues_add_at(cues, &LANDER_SOUNDS.hook, ship->at.x, -5);
    }
    burn(sortie, ship, pad, cues);
    lander_gun_step(sortie, seat, pad, cues);
    if (ship->phase == SHIP_LANDED)
        stand(sortie, ship, cues);
    else
        fly(sortie, seat, pad, cues);
    if (!ship_is_out(ship))
        return;
    if (ship->hull == 1 && sortie->ticks % 12 == 0)
        effects_burst(&sortie->effects, (Burst){ship->at, vec(0, -FIXED_ONE / 2), FIXED_ONE / 4,
                                                FIXED(11), 0, RGB(0x585064), 1, PARTICLE_SMOKE});
    bool stuck = ship->fuel == 0 &&
                 (ship->phase == SHIP_LANDED || vec_within(ship->velocity, FIXED_ONE / 2));
    ship->stranded_ticks = ship->fuel > 0 ? 0 : ship->stranded_ticks + stuck;
    if (ship->stranded_ticks > STRANDED_TICKS || ship->at.y + SHIP_RADIUS / 2 > sortie->lava_y ||
        ship->at.y >= FIELD_HEIGHT)
        lander_wreck(sortie, seat, cues);
}

static void bump(Sortie *sortie, Ship *one, Ship *other, Cues *cues) {
    Vec gap = vec_sub(one->at, other->at);
    if (one->phase != SHIP_FLYING || other->phase != SHIP_FLYING ||
        !vec_within(gap, 2 * SHIP_RADIUS))
        return;
    Vec normal = vec_with_length(gap, FIXED_ONE);
    Fixed closing = (Fixed)(vec_dot(vec_sub(other->velocity, one->velocity), normal) / FIXED_ONE);
    if (closing <= 0)
        return;
    Vec kick = vec_scale(normal, closing + HUNDREDTHS(15));
    one->velocity = vec_add(one->velocity, kick);
    other->velocity = vec_sub(other->velocity, kick);
    effects_strike(&sortie->effects, vec_lerp(one->at, other->at, FIXED_ONE / 2), DEGREES(270),
                   FIXED(10), INK_WHITE);
    cues_add_at(cues, &LANDER_SOUNDS.bump, one->at.x, 5);
}

void lander_ships_collide(Sortie *sortie, Cues *cues) {
    for (int32_t seat = 1; seat < sortie->seats; seat++)
        for (int32_t other = 0; other < seat; other++)
            bump(sortie, &sortie->ships[seat], &sortie->ships[other], cues);
}
