/* Crates, and the ropes that they swing from. Two craft may lift one crate. */
#include "games/lander/sortie.h"
#include "games/lander/sounds.h"

enum {
    LOUD_KNOCK = HUNDREDTHS(35),
    BREAKING_KNOCK = HUNDREDTHS(70),
    SNAPPING_LENGTH = ROPE_LENGTH * 3 / 2,
    SWING_TICKS = 70, /* The rope damps a swing in about this time. */
    DELIVERY_HEIGHT = FIXED(8),
    CRATE_POINTS = 500,
    CLEAN_POINTS = 250,
};

static int32_t weight_of(const Thing *crate) {
    return crate->kind == THING_HEAVY ? 70 : 30;
}

int32_t lander_load(const Sortie *sortie, const Ship *ship) {
    return ship->crate == NOBODY ? 0 : weight_of(&sortie->things[ship->crate]);
}

static void unhook(Sortie *sortie, const Thing *crate) {
    for (Ship *ship = sortie->ships; ship < sortie->ships + sortie->seats; ship++)
        if (ship->crate == crate - sortie->things)
            ship->crate = NOBODY;
}

/* Another takes its place, so that no mission is ever left impossible. */
static void lose(Sortie *sortie, Thing *crate, Cues *cues) {
    lander_blow_up(&sortie->effects, crate->at, FIXED(20), INK_ORANGE);
    cues_add_at(cues, &LANDER_SOUNDS.blast, crate->at.x, 0);
    unhook(sortie, crate);
    *crate = (Thing){crate->kind, crate->home, .home = crate->home, .seat = NOBODY};
    sortie->flooding = false;
}

static void deliver(Sortie *sortie, Thing *crate, Cues *cues) {
    unhook(sortie, crate);
    crate->done = true;
    /* What is still to fetch may lie under the lava. */
    sortie->flooding = lander_errands_left(sortie) == 0;
    sortie->feats[FEAT_CLEAN_CRATES] += crate->health;
    lander_award(sortie, CRATE_POINTS + crate->health * CLEAN_POINTS, crate->at);
    if (crate->health)
        effects_word(&sortie->effects, vec(crate->at.x, crate->at.y - FIXED(24)), "NOT A SCRATCH",
                     FIXED(10), INK_GREEN);
    effects_sparkle(&sortie->effects, crate->at, FIXED(26), INK_GREEN);
    cues_add_at(cues, &LANDER_SOUNDS.deliver, crate->at.x, 0);
}

/* A taut rope shares out the speed at which its ends part. */
static void pull(Ship *ship, Thing *crate) {
    Vec rope = vec_sub(crate->at, ship->at);
    Fixed stretch = vec_length(rope) - ROPE_LENGTH;
    if (stretch <= 0)
        return;
    Vec along = vec_with_length(rope, FIXED_ONE),
        relative = vec_sub(crate->velocity, ship->velocity);
    Fixed parting = int_max((Fixed)(vec_dot(relative, along) / FIXED_ONE) + stretch / 8, 0);
    Vec tug = vec_add(vec_scale(along, parting), vec_scale(relative, FIXED_ONE / SWING_TICKS));
    Fixed share =
        ship->phase == SHIP_FLYING ? FIXED_ONE * weight_of(crate) / (100 + weight_of(crate)) : 0;
    ship->velocity = vec_add(ship->velocity, vec_scale(tug, share));
    crate->velocity = vec_sub(crate->velocity, vec_scale(tug, FIXED_ONE - share));
}

static void rope_step(Sortie *sortie, Ship *ship, Thing *crate, Cues *cues) {
    int32_t number = (int32_t)(crate - sortie->things);
    Vec rope = vec_sub(crate->at, ship->at);
    if (ship->crate == NOBODY && ship->phase == SHIP_FLYING && ship->hook_ticks == 0 &&
        vec_within(rope, HOOK_REACH)) {
        ship->crate = number;
        crate->ticks = 1;
        sortie->flooding = true;
        effects_ring(&sortie->effects, crate->at, FIXED(30), INK_YELLOW);
        cues_add_at(cues, &LANDER_SOUNDS.hook, crate->at.x, 0);
    }
    if (ship->crate != number)
        return;
    if (ship_is_home(sortie, ship)) /* It is winched in from wherever it hangs. */
        deliver(sortie, crate, cues);
    else if (vec_within(rope, SNAPPING_LENGTH))
        pull(ship, crate);
    else
        ship->crate = NOBODY;
}

/* Returns how fast it struck a pad or the rock. */
static Fixed collide(const Sortie *sortie, Thing *crate) {
    Vec base = vec(crate->at.x, crate->at.y + CRATE_RADIUS);
    int32_t deck = lander_deck_under(sortie, base, 0);
    Touch touch;
    if (deck != NOBODY)
        touch = (Touch){{0, -FIXED_ONE}, base.y - sortie->decks[deck].at.y};
    else if (!lander_rock_touch(sortie_site(sortie), crate->at, CRATE_RADIUS, &touch))
        return 0;
    return lander_rebound(&crate->at, &crate->velocity, touch);
}

void lander_crate_step(Sortie *sortie, Thing *crate, Cues *cues) {
    if (crate->ticks > 0) /* It lies still until it is first hooked. */
        crate->velocity = vec_add(vec_scale(crate->velocity, FIXED_ONE - FIXED_ONE / 200),
                                  lander_forces(sortie, crate->at));
    bool guarded = lander_is_guarded(sortie);
    for (int32_t seat = 0; seat < sortie->seats && !guarded && !crate->done; seat++)
        rope_step(sortie, &sortie->ships[seat], crate, cues);
    if (crate->ticks == 0 || crate->done)
        return;
    crate->at = vec_add(crate->at, crate->velocity);
    crate->at.x = int_clamp(crate->at.x, CRATE_RADIUS, FIELD_WIDTH - CRATE_RADIUS);
    int32_t deck = lander_deck_under(sortie, crate->at, CRATE_RADIUS + DELIVERY_HEIGHT);
    if (deck != NOBODY && sortie->decks[deck].kind == DECK_HOME) {
        deliver(sortie, crate, cues);
        return;
    }
    Fixed knock = collide(sortie, crate);
    if (knock > LOUD_KNOCK) {
        crate->health = 0;
        effects_strike(&sortie->effects, crate->at, DEGREES(270), FIXED(8), INK_YELLOW);
        cues_add_at(cues, &LANDER_SOUNDS.bump, crate->at.x, -5);
    }
    bool breaks = crate->kind == THING_FRAGILE &&
                  knock > BREAKING_KNOCK * sortie_terms(sortie)->limit_percent / 100;
    if (breaks || crate->at.y > int_min(sortie->lava_y, FIELD_HEIGHT))
        lose(sortie, crate, cues);
}
