/* After every third mission of a run, each pilot takes one of three refits. */
#include "art/lander.h"
#include "engine/kit/deal.h"
#include "games/lander/modes.h"

static const Offer OFFERS[REFITS] = {
    [REFIT_ENGINE] = {"Big engine", "12% more thrust for the same fuel.", &lander_refit_engine,
                      INK_ORANGE},
    [REFIT_LEAN_BURN] = {"Lean burn", "Uses 10% less fuel.", &lander_thing_can, INK_YELLOW},
    [REFIT_PLATING] = {"Plating", "The hull takes one more hit.", &lander_refit_plating, INK_CYAN},
    [REFIT_GUN] = {"Quick gun", "Fires a third faster.", &lander_refit_gun, INK_RED},
    [REFIT_LEGS] = {"Sprung legs", "Land, and bump, 20% harder.", &lander_refit_legs, INK_GREEN},
    [REFIT_MAGNET] = {"Magnet", "Draws in crystals and cans. Crew run to you.",
                      &lander_refit_magnet, INK_VIOLET},
};

/* A refit that some pilot has no room for is seldom dealt. */
void lander_open_workshop(SoftLanding *game) {
    Sortie *sortie = &game->sortie;
    int32_t weights[REFITS];
    for (int32_t refit = 0; refit < REFITS; refit++) {
        weights[refit] = 1000;
        for (int32_t seat = 0; seat < sortie->seats; seat++)
            if (sortie->refits[seat][refit] == MOST_REFIT_LEVEL)
                weights[refit] = 1;
    }
    deal_several(&sortie->rng, weights, REFITS, game->campaign.cards, WORKSHOP_CARDS);
    offers_open(&game->campaign.offers, (1U << sortie->seats) - 1);
}

/* Pilots have levels of their own, so the cards show them only where there is one pilot. */
Stall lander_workshop_stall(const SoftLanding *game) {
    Stall stall = {box_inset(box(0, 0, FIELD_WIDTH, FIELD_HEIGHT), FIXED(50)),
                   "The workshop. Choose a refit"};
    for (int32_t card = 0; card < WORKSHOP_CARDS; card++) {
        stall.cards[card] = OFFERS[game->campaign.cards[card]];
        if (game->sortie.seats == 1) {
            stall.cards[card].level = game->sortie.refits[0][game->campaign.cards[card]];
            stall.cards[card].most_level = MOST_REFIT_LEVEL;
        }
    }
    return stall;
}

bool lander_workshop_step(SoftLanding *game, const Pad pads[SEATS], Cues *cues) {
    Stall stall = lander_workshop_stall(game);
    for (int32_t seat = 0; seat < game->sortie.seats; seat++) {
        int32_t card = offers_steer(&game->campaign.offers, &stall, seat, &pads[seat], cues);
        if (card != NO_OFFER) {
            int32_t *level = &game->sortie.refits[seat][game->campaign.cards[card]];
            *level = int_min(*level + 1, MOST_REFIT_LEVEL);
        }
    }
    return offers_step(&game->campaign.offers);
}
