/* What ore and saucers leave on the voyage: five weapons and a shield. */
#include "art/asteroids.h"
#include "games/asteroids/voyage.h"

enum {
    GIFT_TICKS = 14 * TICKS_PER_SECOND,
    GIFT_SPEED = FIXED_RATIO(2, 5),
    GIFT_REACH = FIXED(34),
    TRACTOR_REACH = FIXED(170), /* For each level. */
    TRACTOR_SPEED = FIXED(3),
    WEAPON_TICKS = 20 * TICKS_PER_SECOND,
    MAGAZINE_TICKS = 10 * TICKS_PER_SECOND,
    MOST_WEAPON_LEVEL = 3,
};

const DropKind ASTEROIDS_GIFTS[] = {
    [GIFT_SHIELD] = {"SHIELD", INK_GREEN, 3, &asteroids_gift_shield},
    [WEAPON_SPREAD] = {"SPREAD", INK_ORANGE, 4, &asteroids_gift_spread},
    [WEAPON_RAPID] = {"RAPID", INK_YELLOW, 4, &asteroids_gift_rapid},
    [WEAPON_LANCE] = {"LANCE", INK_CYAN, 4, &asteroids_gift_lance},
    [WEAPON_NOVA] = {"NOVA", INK_VIOLET, 4, &asteroids_gift_nova},
    [WEAPON_SEEKER] = {"SEEKER", INK_LIME, 4, &asteroids_gift_seeker},
    {0},
};

void asteroids_drop_gift(Asteroids *game, Vec at) {
    uint32_t allowed = game->party ? ALL_DROPS : ASTEROIDS_SECTORS[game->voyage.sector].gifts;
    if (game->seats == 1 && game->ships[0].barrier) /* A second shield would do nothing. */
        allowed &= ~(1U << GIFT_SHIELD);
    int32_t kind = drops_roll(&game->drops, ASTEROIDS_GIFTS, allowed, 1, &game->rng);
    Vec goal = game->seats == 1 ? game->ships[0].body.at : vec_scale(game->field, FIXED_ONE / 2);
    drops_add(&game->drops, kind, at, vec_with_length(vec_sub(goal, at), GIFT_SPEED), GIFT_TICKS);
}

static void attract(Drops *drops, const Ship *ship) {
    for (Drop *drop = drops->list; drop < drops->list + DROPS_MAX; drop++) {
        Vec way = vec_sub(ship->body.at, drop->at);
        if (drop->ticks_left > 0 && vec_within(way, TRACTOR_REACH * ship->refits[REFIT_TRACTOR]))
            drop->at = vec_add(drop->at, vec_with_length(way, TRACTOR_SPEED));
    }
}

static void take(Asteroids *game, Ship *ship, int32_t kind, Cues *cues) {
    const DropKind *gift = &ASTEROIDS_GIFTS[kind];
    if (kind == GIFT_SHIELD)
        ship->barrier = true;
    else
        power_give(&ship->weapon, kind,
                   WEAPON_TICKS + MAGAZINE_TICKS * ship->refits[REFIT_MAGAZINE], MOST_WEAPON_LEVEL);
    effects_sparkle(&game->effects, ship->body.at, FIXED(30), gift->ink);
    asteroids_show_word(game, ship, gift->name, gift->ink);
    cues_add_at(cues, &ASTEROIDS_SOUNDS.gift, ship->body.at.x, 0);
}

void asteroids_step_gifts(Asteroids *game, Cues *cues) {
    drops_step(&game->drops, box(0, 0, game->field.x, game->field.y), DROPS_BOUNCE);
    for (Ship *ship = game->ships; ship < game->ships + game->seats; ship++) {
        if (ship->phase != SHIP_FLYING)
            continue;
        attract(&game->drops, ship);
        int32_t kind = drops_take(&game->drops, ship->body.at, GIFT_REACH);
        if (kind != NO_DROP)
            take(game, ship, kind, cues);
    }
}
