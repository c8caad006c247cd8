/* After each boss, every pilot takes one of three upgrades, which lasts for the whole voyage. */
#include "art/asteroids.h"
#include "engine/kit/deal.h"
#include "games/asteroids/voyage.h"

enum { SPARE_SHIPS = 2 };

static const Offer REFITS[REFIT_COUNT] = {
    [REFIT_QUICK_GUNS] = {"Quick guns", "Every gun fires 15% faster.", &asteroids_gift_rapid,
                          INK_YELLOW},
    [REFIT_MAGAZINE] = {"Deep magazine", "Weapons last 10 seconds longer.",
                        &asteroids_gift_magazine, INK_ORANGE},
    [REFIT_DASH_COIL] = {"Dash coil", "The dash comes back sooner.", &asteroids_gift_coil,
                         INK_CYAN},
    [REFIT_LONG_FUSE] = {"Long fuse", "A chain waits a second longer.", &asteroids_gift_fuse,
                         INK_PINK},
    [REFIT_TRACTOR] = {"Tractor", "Drops nearby come to you.", &asteroids_gift_tractor, INK_VIOLET},
    [REFIT_SPARES] = {"Spares", "Two more ships.", &asteroids_gift_spare, INK_GREEN},
    [REFIT_REAR_GUN] = {"Rear gun", "Fires behind you whenever you shoot.", &asteroids_gift_rear,
                        INK_RED},
    [REFIT_DASH_BOMB] = {"Dash bomb", "Each dash ends in a blast.", &asteroids_gift_bomb,
                         INK_VIOLET},
    [REFIT_DRONE] = {"Drone", "Circles you, and picks its own targets.", &asteroids_gift_drone,
                     INK_LIME},
};

void asteroids_open_refit(Asteroids *game) {
    int32_t weights[REFIT_COUNT];
    for (int refit = 0; refit < REFIT_COUNT; refit++)
        weights[refit] = 1;
    /* The first card is always a piece of arms, or a further level of one. */
    int32_t *cards = game->voyage.cards;
    cards[0] = random_range(&game->rng, REFIT_REAR_GUN, REFIT_DRONE);
    weights[cards[0]] = 0;
    deal_several(&game->rng, weights, REFIT_COUNT, cards + 1, REFIT_CARDS - 1);
    offers_open(&game->voyage.offers, (1U << game->seats) - 1);
}

/* Pilots have levels of their own, so the cards show them only where there is one pilot. */
static Stall stall_for(const Asteroids *game, const Ship *ship) {
    Stall stall = {box_inset(box(0, 0, VOYAGE_WIDTH, VOYAGE_HEIGHT), FIXED(60)),
                   "Sector clear. Choose a refit"};
    for (int card = 0; card < REFIT_CARDS; card++) {
        stall.cards[card] = REFITS[game->voyage.cards[card]];
        if (ship) {
            stall.cards[card].level = ship->refits[game->voyage.cards[card]];
            stall.cards[card].most_level = MOST_REFIT_LEVEL;
        }
    }
    return stall;
}

Stall asteroids_refit_stall(const Asteroids *game) {
    return stall_for(game, game->seats == 1 ? &game->ships[0] : NULL);
}

bool asteroids_step_refit(Asteroids *game, const Pad pads[SEATS], Cues *cues) {
    Stall stall = asteroids_refit_stall(game);
    for (int seat = 0; seat < game->seats; seat++) {
        int32_t card = offers_steer(&game->voyage.offers, &stall, seat, &pads[seat], cues);
        if (card == NO_OFFER)
            continue;
        int32_t *level = &game->ships[seat].refits[game->voyage.cards[card]];
        *level = int_min(*level + 1, MOST_REFIT_LEVEL);
        if (game->voyage.cards[card] == REFIT_SPARES)
            game->lives = int_min(game->lives + SPARE_SHIPS, MOST_LIVES);
    }
    return offers_step(&game->voyage.offers);
}
