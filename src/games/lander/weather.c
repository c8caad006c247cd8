/* What pushes on a craft, and what changes by itself: wind, lava and meteors. */
#include "games/lander/sortie.h"
#include "games/lander/sounds.h"

enum {
    GRAVITY = FIXED_ONE * 13 / 1000,
    GALE = FIXED_ONE * 11 / 1000,
    GUST_TICKS = 420,
    PLUME_LIFT = FIXED_ONE * 70 / 1000,
    WELL_PULL = FIXED_ONE * 30 / 1000,
    FLOOD_SPEED = HUNDREDTHS(16),
    EBB_SPEED = FIXED_ONE,
    METEOR_SPEED = FIXED(5),
};

Fixed lander_wind_at(const Sortie *sortie, int32_t ticks) {
    Fixed gust =
        FIXED_ONE * 3 / 5 - fixed_cos((Angle)(ticks % GUST_TICKS * 65536 / GUST_TICKS)) * 2 / 5;
    return fixed_mul(gust, GALE * sortie_site(sortie)->wind / 100) *
           sortie_terms(sortie)->danger_percent / 100;
}

Box lander_danger_box(const Thing *thing) {
    if (thing->kind == THING_GEYSER)
        return box(thing->at.x - PLUME_HALF_WIDTH, thing->at.y - PLUME_HEIGHT, 2 * PLUME_HALF_WIDTH,
                   PLUME_HEIGHT);
    return box(thing->at.x, thing->at.y, thing->home.x - thing->at.x, thing->home.y - thing->at.y);
}

Vec lander_forces(const Sortie *sortie, Vec at) {
    int32_t cave_row = sortie_site(sortie)->cave_row;
    Vec force = {cave_row && at.y > cave_row * CELL ? 0 : sortie->wind,
                 GRAVITY * sortie_world(sortie)->gravity_percent *
                     sortie_terms(sortie)->gravity_percent / 10000};
    for (const Thing *thing = sortie->things; thing < sortie->things + sortie->thing_count;
         thing++) {
        Vec gap = vec_sub(thing->at, at);
        if (thing->kind == THING_WELL && vec_within(gap, WELL_REACH))
            force = vec_add(force,
                            vec_with_length(gap, int_scale(WELL_PULL, WELL_REACH - vec_length(gap),
                                                           WELL_REACH)));
        else if (thing->kind == THING_GEYSER && cycle_wait(thing) <= 0 &&
                 box_contains(box_inset(lander_danger_box(thing), -SHIP_RADIUS / 2), at))
            force.y -= PLUME_LIFT;
    }
    return force;
}

/* Every other one is meant for a craft. */
static void send_meteor(Sortie *sortie, bool aimed) {
    const Ship *ship = &sortie->ships[random_range(&sortie->rng, 0, sortie->seats - 1)];
    Angle heading = (Angle)random_range(&sortie->rng, DEGREES(65), DEGREES(115));
    Vec through =
        aimed ? ship->at : vec(random_range(&sortie->rng, 0, FIELD_WIDTH), FIELD_HEIGHT / 2);
    Vec along = vec_polar(heading, FIXED_ONE);
    Vec from = vec_sub(through, vec_scale(along, fixed_div(through.y + CELL, along.y)));
    Thing *meteor = lander_add_thing(sortie, THING_METEOR, from);
    if (!meteor)
        return;
    meteor->velocity = vec_scale(along, METEOR_SPEED);
    while (meteor->home.y < FIELD_HEIGHT && !lander_in_rock(sortie_site(sortie), meteor->home))
        meteor->home = vec_add(meteor->home, meteor->velocity);
}

static void lava_step(Sortie *sortie, Cues *cues) {
    const Site *site = sortie_site(sortie);
    Fixed ebb = (ROWS - site->lava_rows) * CELL;
    if (sortie->flooding && sortie->lava_y == ebb) {
        effects_word(&sortie->effects, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), "THE LAVA RISES",
                     FIXED(22), INK_ORANGE);
        cues_add(cues, &STOCK.alarm);
    }
    if (sortie->flooding)
        sortie->lava_y =
            int_max(sortie->lava_y - FLOOD_SPEED * sortie_terms(sortie)->danger_percent / 100,
                    ebb - site->flood_rows * CELL);
    else
        sortie->lava_y = int_min(sortie->lava_y + EBB_SPEED, ebb);
}

void lander_weather_step(Sortie *sortie, Cues *cues) {
    const Site *site = sortie_site(sortie);
    sortie->wind = lander_wind_at(sortie, sortie->ticks);
    if (site->wind && sortie->ticks % GUST_TICKS == GUST_TICKS / 4)
        cues_add(cues, &LANDER_SOUNDS.gust);
    if (site->flood_rows)
        lava_step(sortie, cues);
    int32_t gap = site->meteor_ticks * 100 / sortie_terms(sortie)->danger_percent;
    if (gap && sortie->ticks % gap == 0)
        send_meteor(sortie, sortie->ticks / gap % 2 == 0);
}
