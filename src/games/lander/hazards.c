/* The things that harm a craft. Each gives WARNING_TICKS of notice. */
#include "games/lander/sortie.h"
#include "games/lander/sounds.h"

enum {
    TURRET_REACH = FIXED(270),
    TURRET_TURN = DEGREES(3),
    TURRET_SHOT_SPEED = HUNDREDTHS(170),
    TURRET_SHOT_GAP_TICKS = 16,
    TURRET_OPEN_TICKS = 150,
    TURRET_SHUT_TICKS = 70,
    ICICLE_LENGTH = FIXED(30),
    ICICLE_SENSE = FIXED(46),
    ICICLE_GRAVITY = HUNDREDTHS(7),
    ICICLE_REGROW_TICKS = 420,
    MINE_SENSE = FIXED(150),
    MINE_SPEED = HUNDREDTHS(45),
    MINE_TRIGGER = FIXED(44),
    METEOR_BLAST = FIXED(30),
    METEOR_WARNING_TICKS = 70,
    WELL_CORE = FIXED(24),
};

const Ship *lander_ship_in_sight(const Sortie *sortie, Vec from, Fixed reach) {
    const Ship *nearest = NULL;
    for (const Ship *ship = sortie->ships; ship < sortie->ships + sortie->seats; ship++) {
        if (ship_is_out(ship) && !ship_is_home(sortie, ship) &&
            vec_within(vec_sub(ship->at, from), reach) &&
            lander_in_sight(sortie_site(sortie), from, ship->at)) {
            nearest = ship;
            reach = vec_length(vec_sub(ship->at, from));
        }
    }
    return nearest;
}

static bool hurt_near(Sortie *sortie, Vec at, Fixed reach, Cues *cues) {
    bool any = false;
    for (int32_t seat = 0; seat < sortie->seats; seat++) {
        const Ship *ship = &sortie->ships[seat];
        if (ship_is_out(ship) && vec_within(vec_sub(ship->at, at), reach)) {
            lander_hurt(sortie, seat, cues);
            any = true;
        }
    }
    return any;
}

bool lander_can_be_shot(const Thing *thing) {
    if (thing->done)
        return false;
    return thing->kind == THING_GENERATOR || thing->kind == THING_MINE ||
           (thing->kind == THING_TURRET && thing->ticks >= WARNING_TICKS) ||
           (thing->kind == THING_ICICLE && thing->ticks >= 0);
}

static void shatter(Sortie *sortie, Thing *icicle, Cues *cues) {
    effects_burst(&sortie->effects,
                  (Burst){vec(icicle->at.x, icicle->at.y + ICICLE_LENGTH / 2), vec(0, -FIXED_ONE),
                          FIXED(3), FIXED(3), FIXED_ONE / 12, RGB(0xd8f4ff), 14});
    cues_add_at(cues, &LANDER_SOUNDS.shatter, icicle->at.x, 0);
    *icicle =
        (Thing){THING_ICICLE, icicle->home, .home = icicle->home, .ticks = -ICICLE_REGROW_TICKS};
}

static void destroy(Sortie *sortie, Thing *thing, Cues *cues) {
    thing->done = true;
    lander_blow_up(&sortie->effects, thing->at, FIXED(20), RGB(0xff5078));
    cues_add_at(cues, &LANDER_SOUNDS.blast, thing->at.x, 0);
    if (thing->kind == THING_MINE) {
        thing->kind = THING_NONE;
        return;
    }
    lander_award(sortie, 250, thing->at);
    scars_add(&sortie->scars, (Scar){vec_sub(thing->at, vec_polar((Angle)thing->facing, FIXED(14))),
                                     {FIXED(22), FIXED(18)},
                                     .kind = SCAR_SCORCH});
    if (thing->kind != THING_GENERATOR)
        return;
    for (Thing *gate = sortie->things; gate < sortie->things + sortie->thing_count; gate++)
        gate->done |= gate->kind == THING_GATE;
    effects_word(&sortie->effects, thing->at, "GATES DOWN", FIXED(12), INK_GREEN);
}

void lander_damage_thing(Sortie *sortie, Thing *thing, Cues *cues) {
    thing->glint_ticks = glint_strike(thing->glint_ticks);
    if (thing->kind == THING_ICICLE)
        shatter(sortie, thing, cues);
    else if (--thing->health <= 0)
        destroy(sortie, thing, cues);
    else
        cues_add_at(cues, &LANDER_SOUNDS.hit, thing->at.x, 0);
}

/* Its clock is below 0 while it reloads, 0 while it watches, and above 0 while it is open. Its
 * armour holds through the warning, so that it always gets a shot away. */
static void turret_step(Sortie *sortie, Thing *turret, Cues *cues) {
    int32_t danger = sortie_terms(sortie)->danger_percent;
    const Ship *ship =
        turret->ticks >= 0 ? lander_ship_in_sight(sortie, turret->at, TURRET_REACH) : NULL;
    if (turret->ticks == 0 && !ship)
        return;
    if (++turret->ticks == 1)
        cues_add_at(cues, &LANDER_SOUNDS.alert, turret->at.x, 0);
    if (ship) {
        int32_t lead_ticks = sortie->difficulty == DIFFICULTY_HARD ? 30 : 0;
        Vec gap =
            vec_sub(vec_add(ship->at, vec_scale(ship->velocity, FIXED(lead_ticks))), turret->at);
        int32_t off = angle_between((Angle)turret->aim, angle_of(gap.x, gap.y));
        turret->aim = (Angle)(turret->aim + int_clamp(off, -TURRET_TURN, TURRET_TURN));
    }
    int32_t firing = turret->ticks - WARNING_TICKS, volley = 1 + (int32_t)sortie->difficulty;
    if (firing >= 0 && firing < volley * TURRET_SHOT_GAP_TICKS &&
        firing % TURRET_SHOT_GAP_TICKS == 0) {
        Vec muzzle = vec_add(turret->at, vec_polar((Angle)turret->aim, FIXED(18)));
        lander_add_shot(
            sortie, (Shot){muzzle, vec_polar((Angle)turret->aim, TURRET_SHOT_SPEED * danger / 100),
                           300, NOBODY});
        effects_strike(&sortie->effects, muzzle, (Angle)turret->aim, FIXED(7), RGB(0xff5078));
        cues_add_at(cues, &LANDER_SOUNDS.enemy_fire, turret->at.x, 0);
    }
    if (turret->ticks == TURRET_OPEN_TICKS)
        turret->ticks = -TURRET_SHUT_TICKS * 100 / danger;
}

/* Only Kiln's geysers burn. */
static void cycle_step(Sortie *sortie, Thing *thing, Cues *cues) {
    bool gate = thing->kind == THING_GATE;
    thing->ticks++;
    if (cycle_wait(thing) == 0)
        cues_add_at(cues, gate ? &LANDER_SOUNDS.gate : &LANDER_SOUNDS.geyser, thing->at.x, 0);
    if (cycle_wait(thing) > 0 || (!gate && site_world(sortie->site) != WORLD_KILN))
        return;
    Box reach = box_inset(lander_danger_box(thing), gate ? -SHIP_RADIUS : -SHIP_RADIUS / 3);
    for (int32_t seat = 0; seat < sortie->seats; seat++) {
        Ship *ship = &sortie->ships[seat];
        if (!ship_is_out(ship) || !box_contains(reach, ship->at))
            continue;
        Vec out = vec_sub(ship->at, box_centre(reach));
        if (gate && reach.w < reach.h)
            ship->velocity.x = int_sign(out.x) * HUNDREDTHS(60);
        else if (gate)
            ship->velocity.y = int_sign(out.y) * HUNDREDTHS(60);
        lander_hurt(sortie, seat, cues);
    }
}

/* Its clock is below 0 while it grows again, and 0 while it hangs. */
static void icicle_step(Sortie *sortie, Thing *icicle, Cues *cues) {
    if (icicle->ticks == 0) {
        const Ship *ship = lander_ship_in_sight(sortie, icicle->at, FIXED(200));
        if (!ship || ship->at.y < icicle->at.y ||
            int_abs(ship->at.x + 20 * ship->velocity.x - icicle->at.x) > ICICLE_SENSE)
            return;
        cues_add_at(cues, &LANDER_SOUNDS.crack, icicle->at.x, 0);
    }
    if (++icicle->ticks <= WARNING_TICKS)
        return;
    icicle->velocity.y += ICICLE_GRAVITY;
    icicle->at.y += icicle->velocity.y;
    Vec tip = vec(icicle->at.x, icicle->at.y + ICICLE_LENGTH);
    if (hurt_near(sortie, tip, SHIP_RADIUS + FIXED(2), cues) || tip.y > FIELD_HEIGHT ||
        lander_in_rock(sortie_site(sortie), tip))
        shatter(sortie, icicle, cues);
}

static void mine_step(Sortie *sortie, Thing *mine, Cues *cues) {
    if (mine->ticks > 0) {
        if (++mine->ticks > WARNING_TICKS) {
            hurt_near(sortie, mine->at, MINE_BLAST, cues);
            destroy(sortie, mine, cues);
        }
        return;
    }
    const Ship *ship = lander_ship_in_sight(sortie, mine->at, MINE_SENSE);
    if (!ship)
        return;
    Vec gap = vec_sub(ship->at, mine->at);
    mine->at = vec_add(
        mine->at, vec_with_length(gap, MINE_SPEED * sortie_terms(sortie)->danger_percent / 100));
    if (vec_within(gap, MINE_TRIGGER)) {
        mine->ticks = 1;
        cues_add_at(cues, &LANDER_SOUNDS.alert, mine->at.x, 7);
    }
}

static void meteor_step(Sortie *sortie, Thing *meteor, Cues *cues) {
    if (++meteor->ticks == METEOR_WARNING_TICKS)
        cues_add_at(cues, &LANDER_SOUNDS.meteor, meteor->home.x, 0);
    if (meteor->ticks < METEOR_WARNING_TICKS)
        return;
    meteor->at = vec_add(meteor->at, meteor->velocity);
    if (!hurt_near(sortie, meteor->at, SHIP_RADIUS + FIXED(6), cues) &&
        meteor->at.y < meteor->home.y)
        return;
    hurt_near(sortie, meteor->at, METEOR_BLAST, cues);
    effects_explode(&sortie->effects, meteor->at, FIXED(16), sortie_world(sortie)->crust);
    cues_add_at(cues, &LANDER_SOUNDS.blast, meteor->at.x, 5);
    if (meteor->at.y >= meteor->home.y && meteor->at.y < sortie->lava_y)
        scars_add(&sortie->scars, (Scar){vec(meteor->at.x, meteor->at.y + FIXED(14)),
                                         {FIXED(20), FIXED(14)},
                                         .kind = SCAR_SCORCH});
    meteor->kind = THING_NONE;
}

/* Its core throws out whatever it has drawn in. */
static void well_step(Sortie *sortie, const Thing *well, Cues *cues) {
    for (int32_t seat = 0; seat < sortie->seats; seat++) {
        Ship *ship = &sortie->ships[seat];
        Vec out = vec_sub(ship->at, well->at);
        if (ship->phase == SHIP_FLYING && vec_within(out, WELL_CORE)) {
            ship->velocity = vec_with_length(out, FIXED(2));
            lander_hurt(sortie, seat, cues);
        }
    }
}

void lander_hazards_step(Sortie *sortie, Cues *cues) {
    for (Thing *thing = sortie->things; thing < sortie->things + sortie->thing_count; thing++) {
        thing->glint_ticks = int_max(thing->glint_ticks - 1, 0);
        if (thing->done)
            continue;
        if (thing->kind == THING_TURRET)
            turret_step(sortie, thing, cues);
        else if (thing->kind == THING_GATE || thing->kind == THING_GEYSER)
            cycle_step(sortie, thing, cues);
        else if (thing->kind == THING_ICICLE)
            icicle_step(sortie, thing, cues);
        else if (thing->kind == THING_MINE)
            mine_step(sortie, thing, cues);
        else if (thing->kind == THING_METEOR)
            meteor_step(sortie, thing, cues);
        else if (thing->kind == THING_WELL)
            well_step(sortie, thing, cues);
    }
}
