/* Cards to choose from, with a cursor for each seat: a shop, where players buy until each is done,
 * or a pick, where each takes one. The game describes the cards afresh whenever it is asked, so
 * prices and stock are always true, and it takes the payment itself.
 *
 *     offers_open(&game->offers, seats_alive);
 *
 *     step:      for (int32_t seat = 0; seat < SEATS; seat++) {
 *                    Stall stall = stall_of(game);
 *                    int32_t card = offers_steer(&game->offers, &stall, seat, &pads[seat], cues);
 *                    if (card != NO_OFFER)
 *                        buy(game, seat, card);
 *                }
 *                if (offers_step(&game->offers))
 *                    next_wave(game);
 *     draw:      offers_draw(&game->offers, &stall, scene);
 *     status:    status->hints = OFFERS_HINTS;
 *     autoplay:  return offers_bot(&game->offers, &stall, bot->player, best_card(game));
 *
 * deal.h deals the three of a pick. To give each seat cards of its own, keep an Offers for each.
 * After 30 seconds without a move, a shop closes and a pick takes what is under each cursor. */
#pragma once

#include "engine/draw/picture.h"
#include "engine/game.h"
#include "engine/sound/cues.h"

enum { OFFERS_MAX = 8, NO_OFFER = -1, OFFERS_IDLE_TICKS = 30 * TICKS_PER_SECOND };

typedef struct Offer {
    const char *name;    /* NULL ends the list. */
    const char *about;   /* Up to 50 letters. */
    const Picture *icon; /* Square. Its currentColor is the ink. */
    Color ink;
    int32_t price;
    int32_t level, most_level; /* Optional: shown as pips. At the most, it is sold out. */
    const char *refusal;       /* Why it cannot be had now, such as "Not needed"; or NULL. */
} Offer;

typedef struct Stall {
    Box area; /* It fills this. Up to four cards stand in a row, and more in two. */
    const char *title;
    bool shop;
    int32_t funds; /* What the seat that is asking can spend. A shop shows it. */
    Offer cards[OFFERS_MAX];
} Stall;

typedef struct Offers {
    uint32_t seats, choosing; /* A bit for each seat that takes part, and that is not yet done. */
    int32_t ticks, idle_ticks, closing_ticks;
    int32_t cursors[SEATS]; /* In a shop, the one after the last card is Done. */
    Vec pointers[SEATS];
} Offers;

extern const Control OFFERS_HINTS[];

void offers_open(Offers *offers, uint32_t seats);
/* Returns the card that a seat has just taken, which it can afford, or NO_OFFER. */
int32_t offers_steer(Offers *offers, const Stall *stall, int32_t seat, const Pad *pad, Cues *cues);
/* Call it once a step. Tells whether everyone is done, and has had a moment to see the choices. */
bool offers_step(Offers *offers);
void offers_draw(const Offers *offers, const Stall *stall, Scene *scene);
/* Returns the buttons that take a card. For NO_OFFER, or a card that cannot be had, they leave a
 * shop, or take the first of a pick that can. */
Buttons offers_bot(const Offers *offers, const Stall *stall, int32_t seat, int32_t card);

int32_t stall_count(const Stall *stall);
bool stall_sells(const Stall *stall, int32_t card);
/* Returns where a card lies or, for the one after the last, the Done button. */
Box stall_card_box(const Stall *stall, int32_t card);
/* Returns the size that the stall's parts are measured in. */
static inline Fixed stall_unit(const Stall *stall) {
    return int_min(stall->area.h / 24, stall->area.w / 36);
}
