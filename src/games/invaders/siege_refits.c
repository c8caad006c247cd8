/* After each boss, every player takes one of three refits, which lasts for the whole night. */
#include "art/invaders.h"
#include "engine/kit/deal.h"
#include "games/invaders/siege.h"

enum { SPARE_CANNONS = 2 };

static const Offer REFITS[REFIT_COUNT] = {
    [REFIT_BREECH] = {"Oiled breech", "Every weapon fires faster.", &invaders_gift_rapid, PINK_INK},
    [REFIT_MAGAZINE] = {"Long belt", "Weapons last 2 seconds longer.", &invaders_gift_spread,
                        GREEN_INK},
    [REFIT_FLARE] = {"Dry powder", "The flare fills half as fast again.", &invaders_gift_blast,
                     AMBER_INK},
    [REFIT_SANDBAGS] = {"Sandbags", "A guard for two more waves of each district.",
                        &invaders_gift_guard, BLUE_INK},
    [REFIT_SPARES] = {"Reserves", "Two more cannons.", &invaders_cannon_sentry, INK_CYAN},
};

static bool has_room_for_spares(const Siege *game) {
    return game->lives + SPARE_CANNONS <= SIEGE_MOST_LIVES;
}

static bool all_have_waves_to_guard(const Siege *game) {
    for (const Gun *gun = game->guns; gun < game->guns + game->seats; gun++)
        if (SANDBAG_WAVES * (gun->refits[REFIT_SANDBAGS] + 1) > DISTRICT_WAVES)
            return false;
    return true;
}

/* A card is dealt only if it can give all that it says. */
void siege_refit_open(Siege *game) {
    int32_t weights[REFIT_COUNT] = {1, 1, 1, 1, 1};
    weights[REFIT_SANDBAGS] = all_have_waves_to_guard(game);
    weights[REFIT_SPARES] = has_room_for_spares(game);
    deal_several(&game->rng, weights, REFIT_COUNT, game->cards, REFIT_CARDS);
    offers_open(&game->offers, (1U << game->seats) - 1);
}

Stall siege_refit_stall(const Siege *game) {
    Stall stall = {box(FIXED(70), FIXED(30), FIXED(820), FIXED(400)),
                   "District saved. Choose a refit"};
    for (int32_t card = 0; card < REFIT_CARDS; card++) {
        stall.cards[card] = REFITS[game->cards[card]];
        /* A friend may have taken the last room. */
        if (game->cards[card] == REFIT_SPARES && game->offers.choosing &&
            !has_room_for_spares(game))
            stall.cards[card].refusal = "No room";
    }
    return stall;
}

bool siege_refit_step(Siege *game, const Pad pads[SEATS], Cues *cues) {
    for (int32_t seat = 0; seat < game->seats; seat++) {
        Stall stall = siege_refit_stall(game);
        int32_t card = offers_steer(&game->offers, &stall, seat, &pads[seat], cues);
        if (card == NO_OFFER)
            continue;
        int32_t *level = &game->guns[seat].refits[game->cards[card]];
        *level = int_min(*level + 1, REFIT_MOST_LEVEL);
        if (game->cards[card] == REFIT_SPARES)
            game->lives += SPARE_CANNONS;
    }
    return offers_step(&game->offers);
}
