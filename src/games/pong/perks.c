/* After each win, every player takes one of three perks. They last, and partners share them. */
#include "art/pong.h"
#include "engine/kit/deal.h"
#include "games/pong/play.h"

static const Offer PERKS[PERK_COUNT] = {
    [PERK_REACH] = {"Long reach", "Your bat is longer.", &pong_icon_grow, INK_CYAN},
    [PERK_TIMING] = {"Sweet spot", "A swing lasts longer, so smashes come easily.",
                     &pong_icon_timing, INK_PINK},
    [PERK_HEAT] = {"Hot hand", "Your comet is ready sooner.", &pong_icon_charge, INK_YELLOW},
    [PERK_SPIN] = {"Wrist", "Your spin bends further.", &pong_icon_spin, INK_VIOLET},
    [PERK_POWER] = {"Heavy hitter", "Your smashes fly faster.", &pong_icon_smash, INK_ORANGE},
    [PERK_NET] = {"Safety net", "Start each match with one more net.", &pong_icon_net, INK_GREEN},
};

void pong_open_perks(Pong *game) {
    Arena *arena = &game->arena;
    int32_t weights[PERK_COUNT];
    for (int perk = 0; perk < PERK_COUNT; perk++)
        weights[perk] = arena->perks[perk] < MOST_PERK_LEVEL ? 1000 : 1;
    deal_several(&arena->rng, weights, PERK_COUNT, arena->cards, PERK_CARDS);
    offers_open(&arena->offers, (1U << game->players) - 1);
}

Stall pong_perk_stall(const Pong *game) {
    Stall stall = {box(FIXED(110), FIXED(164), FIXED(740), FIXED(356)), "Choose a perk"};
    for (int card = 0; card < PERK_CARDS; card++) {
        stall.cards[card] = PERKS[game->arena.cards[card]];
        stall.cards[card].level = game->arena.perks[game->arena.cards[card]];
        stall.cards[card].most_level = MOST_PERK_LEVEL;
    }
    return stall;
}

bool pong_step_perks(Pong *game, const Pad pads[SEATS], Cues *cues) {
    Arena *arena = &game->arena;
    for (int32_t seat = 0; seat < game->players; seat++) {
        Stall stall = pong_perk_stall(game);
        int32_t card = offers_steer(&arena->offers, &stall, seat, &pads[seat], cues);
        if (card != NO_OFFER)
            arena->perks[arena->cards[card]]++;
    }
    return offers_step(&arena->offers);
}
