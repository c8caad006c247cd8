/* What happens when a sortie's craft meets a pad or the rock. */
#include "games/lander/sortie.h"
#include "games/lander/sounds.h"

enum {
    GOOD_DESCENT = HUNDREDTHS(95),
    GOOD_DRIFT = HUNDREDTHS(75),
    GOOD_TILT = DEGREES(22),
    PERFECT_SPEED = HUNDREDTHS(40),
    HARMLESS_KNOCK = HUNDREDTHS(65),
    FATAL_KNOCK = HUNDREDTHS(230),
    DECK_THICKNESS = FIXED(10),
    LEAST_FLIGHT_TICKS = 120, /* A hop is no landing to be proud of. */
};

static Fixed eased(const Sortie *sortie, const Ship *ship, Fixed limit) {
    return limit *
           (sortie_terms(sortie)->limit_percent + 20 * ship_refit(sortie, ship, REFIT_LEGS)) / 100;
}

int32_t lander_deck_under(const Sortie *sortie, Vec at, Fixed height) {
    for (int32_t i = 0; i < sortie->deck_count; i++) {
        const Deck *deck = &sortie->decks[i];
        if (int_abs(at.x - deck->at.x) <= deck->half_width && at.y >= deck->at.y - height &&
            at.y <= deck->at.y + DECK_THICKNESS)
            return i;
    }
    return NOBODY;
}

Fixed lander_descent_limit(const Sortie *sortie, const Ship *ship) {
    return eased(sortie, ship, GOOD_DESCENT);
}

Advice lander_advice(const Sortie *sortie, const Ship *ship, const Deck *deck) {
    if (ship->velocity.y > lander_descent_limit(sortie, ship))
        return ADVICE_BRAKE;
    if (int_abs(ship->velocity.x - deck->speed) > eased(sortie, ship, GOOD_DRIFT))
        return ADVICE_DRIFT;
    return int_abs(ship->tilt) > eased(sortie, ship, GOOD_TILT) ? ADVICE_LEVEL : ADVICE_NONE;
}

Fixed lander_rebound(Vec *at, Vec *velocity, Touch touch) {
    Fixed into = (Fixed)(-vec_dot(*velocity, touch.normal) / FIXED_ONE);
    *at = vec_add(*at, vec_scale(touch.normal, touch.depth));
    if (into <= 0)
        return 0;
    *velocity =
        vec_scale(vec_add(*velocity, vec_scale(touch.normal, into * 7 / 5)), HUNDREDTHS(88));
    return into;
}

static void knock(Sortie *sortie, int32_t seat, Touch touch, Fixed harmless, Cues *cues) {
    Ship *ship = &sortie->ships[seat];
    Fixed speed = lander_rebound(&ship->at, &ship->velocity, touch);
    if (speed > eased(sortie, ship, FATAL_KNOCK)) {
        lander_wreck(sortie, seat, cues);
        return;
    }
    if (speed > HARMLESS_KNOCK / 3) {
        effects_strike(&sortie->effects, vec_sub(ship->at, vec_scale(touch.normal, SHIP_RADIUS)),
                       angle_of(touch.normal.x, touch.normal.y), FIXED(9),
                       sortie_world(sortie)->crust);
        cues_add_at(cues, &LANDER_SOUNDS.bump, ship->at.x, 0);
    }
    if (speed > eased(sortie, ship, harmless))
        lander_hurt(sortie, seat, cues);
}

static void alight(Sortie *sortie, Ship *ship, int32_t number, Cues *cues) {
    const Deck *deck = &sortie->decks[number];
    Vec feet = vec(ship->at.x, deck->at.y);
    bool perfect = ship->phase_ticks >= LEAST_FLIGHT_TICKS && number != ship->deck &&
                   vec_within(vec(ship->velocity.x - deck->speed, ship->velocity.y), PERFECT_SPEED);
    ship->phase = SHIP_LANDED;
    ship->phase_ticks = 0;
    ship->deck = number;
    ship->velocity = vec(0, 0);
    ship->at.y = deck->at.y - SHIP_RADIUS;
    for (int puff = 0; puff < (sortie->racing ? 1 : 2); puff++)
        lander_raise_dust(&sortie->effects, feet, FIXED_ONE / 2, FIXED_ONE,
                          sortie_world(sortie)->dust);
    cues_add_at(cues, perfect ? &LANDER_SOUNDS.perfect : &LANDER_SOUNDS.land, feet.x, 0);
    if (!perfect || sortie->racing)
        return;
    /* It pays in fuel that is taken off the bill, since points could be had without end. */
    sortie->feats[FEAT_PERFECT_LANDINGS]++;
    sortie->fuel_burnt = int_max(sortie->fuel_burnt - FIXED(8), 0);
    effects_word(&sortie->effects, vec(feet.x, feet.y - FIXED(56)), "PERFECT", FIXED(11),
                 INK_GREEN);
    effects_ring(&sortie->effects, ship->at, FIXED(44), INK_GREEN);
}

void lander_meet_ground(Sortie *sortie, int32_t seat, Cues *cues) {
    Ship *ship = &sortie->ships[seat];
    Vec feet = vec(ship->at.x, ship->at.y + SHIP_RADIUS);
    int32_t deck = ship->velocity.y > 0 ? lander_deck_under(sortie, feet, 0) : NOBODY;
    Touch touch;
    if (deck == NOBODY) {
        if (lander_rock_touch(sortie_site(sortie), ship->at, SHIP_RADIUS - FIXED(1), &touch))
            knock(sortie, seat, touch, HARMLESS_KNOCK, cues);
    } else if (lander_advice(sortie, ship, &sortie->decks[deck]) == ADVICE_NONE) {
        alight(sortie, ship, deck, cues);
    } else {
        touch = (Touch){{0, -FIXED_ONE}, feet.y - sortie->decks[deck].at.y};
        ship->tilt = ship->tilt * 2 / 3;
        knock(sortie, seat, touch, GOOD_DESCENT, cues);
    }
}
