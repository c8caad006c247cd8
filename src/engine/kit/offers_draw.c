#include "engine/draw/paint.h"
#include "engine/kit/lettering.h"
#include "engine/kit/offers.h"
#include "engine/kit/seats.h"

static void icon_draw(const Offer *offer, Scene *scene, Vec at, Fixed radius, bool on_sale) {
    Color ink = on_sale ? offer->ink : INK_MUTED;
    if (on_sale)
        scene_glow(scene, at, radius * 8 / 5, color_clear(ink, FIXED_ONE / 4));
    scene_disc(scene, at, radius, color_dim(ink, FIXED_RATIO(4, 5)));
    scene_ring(scene, at, radius, radius / 14, ink);
    if (offer->icon)
        scene_picture(scene, offer->icon, (Placing){at, radius * 7 / 5},
                      (Tint){.ink = ink, .faded = on_sale ? 0 : FIXED_ONE / 2});
    else
        scene_textf(scene, at, (TextStyle){radius, ink, ALIGN_CENTRE, .heavy = true}, "%c",
                    offer->name[0]);
}

static void footer_draw(const Offer *offer, Scene *scene, Box card, Fixed unit, bool on_sale) {
    Fixed y = card.y + card.h - unit;
    for (int32_t pip = 0; pip < offer->most_level; pip++)
        scene_round_rect(scene,
                         box(card.x + unit * 2 / 3 + pip * unit * 3 / 5, y - unit / 3, unit * 2 / 5,
                             unit * 2 / 3),
                         unit / 8, pip < offer->level ? offer->ink : INK_LINE);
    Vec at = {card.x + card.w - unit * 2 / 3, y};
    TextStyle style = {unit * 3 / 5, INK_MUTED, ALIGN_RIGHT, true};
    if (offer->refusal || (offer->most_level && offer->level >= offer->most_level)) {
        scene_text(scene, at, style, offer->refusal ? offer->refusal : "Full");
    } else if (offer->price) {
        style.size = unit * 3 / 4;
        style.color = on_sale ? INK_YELLOW : INK_MUTED;
        scene_textf(scene, at, style, on_sale ? "%d" : "Needs %d", offer->price);
    }
}

/* A tall card has its icon above its name, and a squat one beside it. */
static void card_draw(const Stall *stall, int32_t index, Scene *scene) {
    const Offer *offer = &stall->cards[index];
    Box card = stall_card_box(stall, index);
    Fixed unit = stall_unit(stall), width = card.w - unit * 4 / 3;
    bool on_sale = stall_sells(stall, index), tall = card.h >= 12 * unit;
    TextStyle name = {unit * 9 / 10, on_sale ? INK_WHITE : INK_MUTED,
                      tall ? ALIGN_CENTRE : ALIGN_LEFT, .heavy = true};
    TextStyle about = {unit * 3 / 5, on_sale ? color_dim(INK_WHITE, FIXED_ONE / 8) : INK_MUTED,
                       name.align};
    panel_draw(scene, card, unit * 2 / 3,
               on_sale ? color_dim(offer->ink, FIXED_ONE / 2) : INK_LINE);
    Vec at = tall ? vec(box_centre(card).x, card.y + unit * 31 / 4)
                  : vec(card.x + unit * 2 / 3, card.y + unit * 7 / 4);
    Fixed indent = tall ? 0 : unit * 11 / 4;
    if (tall)
        icon_draw(offer, scene, vec(at.x, card.y + unit * 15 / 4), unit * 5 / 2, on_sale);
    else
        icon_draw(offer, scene, vec(at.x + unit * 9 / 8, at.y), unit * 9 / 8, on_sale);
    scene_text(scene, vec(at.x + indent, at.y), lettering_fit(name, offer->name, width - indent),
               offer->name);
    if (offer->about)
        lettering_wrap(scene, vec(at.x, at.y + unit * 2), about, width, offer->about);
    footer_draw(offer, scene, card, unit, on_sale);
}

static void cursor_draw(const Offers *offers, const Stall *stall, int32_t seat, Scene *scene) {
    Fixed unit = stall_unit(stall);
    int32_t cursor = offers->cursors[seat], sharers = 0;
    if (cursor >= stall_count(stall) + stall->shop)
        return;
    for (int32_t other = 0; other < seat; other++)
        sharers += offers->seats >> other & 1 && offers->cursors[other] == cursor;
    Box card = stall_card_box(stall, cursor);
    Vec badge = {card.x + card.w - unit * 2 / 3 - sharers * unit * 7 / 4, card.y - unit / 8};
    if (sharers == 0)
        scene_frame(scene, box_inset(card, -unit / 5), unit * 4 / 5, unit / 4, seat_ink(seat));
    seat_badge_draw(scene, seat, badge, unit * 4 / 5);
    if (offers->choosing >> seat & 1)
        return;
    Vec tick = vec_add(badge, vec(unit / 2, -unit * 2 / 3));
    scene_disc(scene, tick, unit / 2, INK_WHITE);
    scene_text(scene, tick, (TextStyle){unit / 2, KIT_DARK, ALIGN_CENTRE, true}, GLYPH_TICK);
}

void offers_draw(const Offers *offers, const Stall *stall, Scene *scene) {
    Fixed unit = stall_unit(stall);
    Box area = stall->area;
    Vec top = {area.x + area.w / 2, area.y + unit * 3 / 2};
    TextStyle title = {unit * 3 / 2, INK_YELLOW, ALIGN_CENTRE, .spacing = unit / 8, .heavy = true};
    lettering_title(scene, top, lettering_fit(title, stall->title, area.w / 2), stall->title);
    for (int32_t card = 0; card < stall_count(stall); card++)
        card_draw(stall, card, scene);
    if (stall->shop) {
        /* On the left, since medals are announced at the top right. */
        Box purse = box(area.x, top.y - unit, 8 * unit, 2 * unit);
        Box done = stall_card_box(stall, stall_count(stall));
        panel_draw(scene, purse, unit / 2, INK_LINE);
        scene_text(scene, vec(purse.x + unit / 2, top.y), (TextStyle){unit * 11 / 20, INK_MUTED},
                   "To spend");
        scene_textf(scene, vec(purse.x + purse.w - unit / 2, top.y),
                    (TextStyle){unit * 7 / 10, INK_YELLOW, ALIGN_RIGHT, true}, "%d", stall->funds);
        panel_draw(scene, done, unit * 2 / 3, INK_MUTED);
        scene_text(scene, box_centre(done),
                   (TextStyle){unit * 4 / 5, INK_WHITE, ALIGN_CENTRE, .heavy = true}, "DONE");
    }
    for (int32_t seat = 0; seat < SEATS; seat++)
        if (offers->seats >> seat & 1)
            cursor_draw(offers, stall, seat, scene);
}
