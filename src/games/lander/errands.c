/* What a mission asks for: beacons, crew and crystals. Crates are in cargo.c. */
#include "games/lander/sortie.h"
#include "games/lander/sounds.h"

enum {
    WALK_SPEED = HUNDREDTHS(70),
    PICKUP_REACH = FIXED(28),
    MAGNET_REACH = FIXED(70),
    CAN_FUEL = FIXED(150),
    BEACON_POINTS = 300,
    CRYSTAL_POINTS = 150,
    CREW_POINTS = 300,
};

bool lander_is_errand(const Sortie *sortie, const Thing *thing) {
    if (thing->done)
        return false;
    if (thing->kind == THING_TURRET || thing->kind == THING_GENERATOR)
        return sortie_site(sortie)->turrets_must_fall;
    return thing->kind >= THING_CREW && thing->kind <= THING_CRYSTAL;
}

int32_t lander_errands_left(const Sortie *sortie) {
    int32_t left = lander_is_guarded(sortie);
    for (const Deck *deck = sortie->decks; deck < sortie->decks + sortie->deck_count; deck++)
        left += deck->kind == DECK_BEACON && !deck->lit;
    for (int32_t i = 0; i < sortie->thing_count; i++)
        left += lander_is_errand(sortie, &sortie->things[i]);
    return left;
}

void lander_return_crew(Sortie *sortie, int32_t seat) {
    for (Thing *crew = sortie->things; crew < sortie->things + sortie->thing_count; crew++) {
        if (crew->kind == THING_CREW && crew->seat == seat && !crew->done) {
            const Deck *deck = &sortie->decks[crew->deck];
            crew->seat = NOBODY;
            crew->at = deck->kind == DECK_MOVING ? deck->at : crew->home;
            effects_sparkle(&sortie->effects, crew->at, FIXED(12), INK_WHITE);
        }
    }
}

/* Those who have come home stand at the pad's ends. */
static void disembark(Sortie *sortie, Thing *crew, Cues *cues) {
    Ship *ship = &sortie->ships[crew->seat];
    if (!ship_is_home(sortie, ship))
        return;
    sortie->feats[FEAT_CREW_IN_ONE_TRIP] =
        int_max(sortie->feats[FEAT_CREW_IN_ONE_TRIP], ship->crew);
    const Deck *home = &sortie->decks[ship->deck];
    int32_t place = (int32_t)(crew - sortie->things) % 6;
    crew->done = true;
    crew->at =
        vec(home->at.x + (place % 2 ? 1 : -1) * (home->half_width - FIXED(6 + place / 2 * 10)),
            home->at.y);
    crew->velocity.x = 0;
    lander_award(sortie, CREW_POINTS, vec(ship->at.x, ship->at.y - FIXED(30)));
    effects_sparkle(&sortie->effects, crew->at, FIXED(12), INK_GREEN);
    cues_add_at(cues, &LANDER_SOUNDS.deliver, ship->at.x, 0);
    ship->crew--;
}

static void crew_step(Sortie *sortie, Thing *crew, Cues *cues) {
    if (crew->seat != NOBODY) {
        disembark(sortie, crew, cues);
        return;
    }
    crew->at.x += sortie->decks[crew->deck].speed;
    crew->velocity.x = 0;
    for (int32_t seat = 0; seat < sortie->seats; seat++) {
        Ship *ship = &sortie->ships[seat];
        if (ship->phase != SHIP_LANDED || ship->deck != crew->deck || ship->crew == CABIN_SEATS)
            continue;
        crew->velocity.x = int_sign(ship->at.x - crew->at.x) * WALK_SPEED *
                           (1 + ship_refit(sortie, ship, REFIT_MAGNET));
        crew->at.x += crew->velocity.x;
        if (int_abs(ship->at.x - crew->at.x) < FIXED(4)) {
            crew->seat = seat;
            ship->crew++;
            effects_sparkle(&sortie->effects, ship->at, FIXED(10), INK_WHITE);
            cues_add_at(cues, &LANDER_SOUNDS.board, ship->at.x, (ship->crew - 1) * 5 / 2);
        }
        return;
    }
}

static void pickup_step(Sortie *sortie, Thing *thing, Cues *cues) {
    for (Ship *ship = sortie->ships; ship < sortie->ships + sortie->seats && !thing->done; ship++) {
        Vec gap = vec_sub(ship->at, thing->at);
        if (ship_is_out(ship) &&
            vec_within(gap, MAGNET_REACH * ship_refit(sortie, ship, REFIT_MAGNET)) &&
            lander_in_sight(sortie_site(sortie), ship->at, thing->at))
            thing->at = vec_add(thing->at, vec_with_length(gap, FIXED(3)));
        if (!ship_is_out(ship) || !vec_within(gap, PICKUP_REACH))
            continue;
        thing->done = true;
        effects_sparkle(&sortie->effects, thing->at, FIXED(18), INK_GREEN);
        if (thing->kind == THING_CAN) {
            ship->fuel = int_min(ship->fuel + CAN_FUEL, FIXED(sortie_terms(sortie)->tank));
            effects_word(&sortie->effects, thing->at, "FUEL", FIXED(11), INK_GREEN);
        } else {
            lander_award(sortie, CRYSTAL_POINTS, thing->at);
        }
        cues_add_at(cues, &LANDER_SOUNDS.crystal, thing->at.x,
                    int_max(5 - lander_errands_left(sortie), 0) * 12 / 5);
    }
}

static void light_beacon(Sortie *sortie, const Ship *ship, Cues *cues) {
    Deck *deck = &sortie->decks[ship->deck];
    if (ship->phase != SHIP_LANDED || deck->kind != DECK_BEACON || deck->lit)
        return;
    deck->lit = true;
    effects_ring(&sortie->effects, deck->at, FIXED(110), INK_GREEN);
    effects_sparkle(&sortie->effects, ship->at, FIXED(24), INK_GREEN);
    lander_award(sortie, BEACON_POINTS, vec(ship->at.x, ship->at.y - FIXED(26)));
    cues_add_at(cues, &LANDER_SOUNDS.deliver, deck->at.x, 0);
}

void lander_errands_step(Sortie *sortie, Cues *cues) {
    for (int32_t seat = 0; seat < sortie->seats; seat++)
        light_beacon(sortie, &sortie->ships[seat], cues);
    for (Thing *thing = sortie->things; thing < sortie->things + sortie->thing_count; thing++) {
        if (thing->done)
            continue;
        if (thing->kind == THING_CREW)
            crew_step(sortie, thing, cues);
        else if (thing_is_crate(thing))
            lander_crate_step(sortie, thing, cues);
        else if (thing->kind == THING_CRYSTAL || thing->kind == THING_CAN)
            pickup_step(sortie, thing, cues);
    }
}
