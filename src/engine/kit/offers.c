#include "engine/kit/offers.h"

#include "engine/kit/choosing.h"

enum { MOST_IN_A_ROW = 4, CLOSING_TICKS = 30 };

int32_t stall_count(const Stall *stall) {
    int32_t count = 0;
    while (count < OFFERS_MAX && stall->cards[count].name)
        count++;
    return count;
}

bool stall_sells(const Stall *stall, int32_t card) {
    if (card < 0 || card >= stall_count(stall))
        return false;
    const Offer *offer = &stall->cards[card];
    return !offer->refusal && offer->price <= stall->funds &&
           (offer->most_level == 0 || offer->level < offer->most_level);
}

static int32_t column_count(const Stall *stall) {
    int32_t count = stall_count(stall);
    return count > MOST_IN_A_ROW ? (count + 1) / 2 : int_max(count, 1);
}

Box stall_card_box(const Stall *stall, int32_t card) {
    int32_t count = stall_count(stall), columns = column_count(stall);
    Fixed unit = stall_unit(stall), gap = unit;
    Box area = stall->area,
        room = box(area.x, area.y + 4 * unit, area.w, area.h - (stall->shop ? 7 : 5) * unit);
    Vec middle = box_centre(room);
    if (card == count)
        return box_around(vec(middle.x, area.y + area.h - unit), 9 * unit, 2 * unit);
    int32_t rows = count > columns ? 2 : 1, row = card / columns;
    int32_t in_row = row ? count - columns : columns;
    Fixed width = int_min((room.w + gap) / columns, (rows > 1 ? 15 : 12) * unit);
    Fixed height = int_min((room.h + gap) / rows, 16 * unit);
    return box_around(vec(middle.x + (2 * (card % columns) + 1 - in_row) * (width / 2),
                          middle.y + (2 * row + 1 - rows) * (height / 2)),
                      width - gap, height - gap);
}

const Control OFFERS_HINTS[] = {{BUTTON_LEFT | BUTTON_RIGHT, "Choose"}, {BUTTON_FIRE, "Take"}, {0}};

void offers_open(Offers *offers, uint32_t seats) {
    *offers = (Offers){.seats = seats, .choosing = seats};
}

/* Returns the card, or a shop's Done, that the pointer has moved or clicked on, or NO_OFFER. */
static int32_t pointed_at(Offers *offers, const Stall *stall, int32_t seat, const Pad *pad) {
    if (choosing_points(pad, offers->ticks, &offers->pointers[seat]))
        for (int32_t card = 0; card < stall_count(stall) + stall->shop; card++)
            if (box_contains(stall_card_box(stall, card), pad->pointer))
                return card;
    return NO_OFFER;
}

static int32_t cursor_moved(int32_t cursor, const Stall *stall, const Pad *pad) {
    int32_t places = int_max(stall_count(stall) + stall->shop, 1), columns = column_count(stall);
    int32_t below = cursor + columns * choosing_press(pad, BUTTON_UP, BUTTON_DOWN);
    if (below != cursor && below >= 0 && (below < places || stall->shop))
        return int_min(below, places - 1);
    return int_wrap(cursor + choosing_press(pad, BUTTON_LEFT, BUTTON_RIGHT), places);
}

/* Returns the card if it can be had, and otherwise the way out. */
static int32_t card_or_fallback(const Stall *stall, int32_t card) {
    if (stall_sells(stall, card))
        return card;
    for (card = 0; card < stall_count(stall); card++)
        if (!stall->shop && stall_sells(stall, card))
            break;
    return card;
}

int32_t offers_steer(Offers *offers, const Stall *stall, int32_t seat, const Pad *pad, Cues *cues) {
    if (!(offers->choosing >> seat & 1))
        return NO_OFFER;
    int32_t count = stall_count(stall), cursor = pointed_at(offers, stall, seat, pad);
    bool misses = pad->clicked && cursor == NO_OFFER;
    bool confirms = choosing_confirms(pad, offers->ticks) && !misses;
    if (cursor == NO_OFFER)
        cursor = cursor_moved(offers->cursors[seat], stall, pad);
    if (cursor != offers->cursors[seat])
        cues_add(cues, &STOCK.menu_move);
    if (cursor != offers->cursors[seat] || confirms)
        offers->idle_ticks = 0;
    bool nothing_to_pick = !stall->shop && card_or_fallback(stall, cursor) == count;
    if (offers->idle_ticks >= OFFERS_IDLE_TICKS || nothing_to_pick) {
        cursor = card_or_fallback(stall, stall->shop ? NO_OFFER : cursor);
        confirms = true;
    }
    offers->cursors[seat] = cursor;
    if (!confirms)
        return NO_OFFER;
    bool takes = stall_sells(stall, cursor), leaves = cursor == count;
    cues_add(cues, takes ? &STOCK.power_up : leaves ? &STOCK.menu_accept : &STOCK.menu_refuse);
    if (leaves || (takes && !stall->shop))
        offers->choosing &= ~(1U << seat);
    return takes ? cursor : NO_OFFER;
}

bool offers_step(Offers *offers) {
    offers->ticks++;
    offers->idle_ticks++;
    return offers->choosing == 0 && ++offers->closing_ticks >= CLOSING_TICKS;
}

Buttons offers_bot(const Offers *offers, const Stall *stall, int32_t seat, int32_t card) {
    if (!(offers->choosing >> seat & 1))
        return 0;
    return choosing_bot(offers->ticks, offers->cursors[seat], card_or_fallback(stall, card));
}
