#include "engine/kit/seats.h"
#include "games/pong/pong.h"

Box pong_court_box(const Pong *game) {
    Fixed width = game->mode == PONG_QUAD ? QUAD_COURT_WIDTH : COURT_WIDTH;
    return box((FIELD_WIDTH - width) / 2, COURT_TOP, width, COURT_HEIGHT);
}

/* Returns the same box in the court's own units. */
static Box court_span(const Pong *game) {
    if (pong_in_arena(game))
        return box_around(vec(0, 0), 2 * game->arena.half.x, 2 * game->arena.half.y);
    return box(0, 0, PONG_WIDTH, PONG_HEIGHT);
}

Vec pong_size_in_field(const Pong *game, Vec size) {
    Box place = pong_court_box(game), span = court_span(game);
    return vec(int_scale(size.x, place.w, span.w), int_scale(size.y, place.h, span.h));
}

Vec pong_to_field(const Pong *game, Vec on_court) {
    Vec from_middle = vec_sub(on_court, box_centre(court_span(game)));
    return vec_add(box_centre(pong_court_box(game)), pong_size_in_field(game, from_middle));
}

Pad pong_pad_on_court(const Pong *game, Pad pad) {
    Box place = pong_court_box(game), span = court_span(game);
    Fixed x = int_clamp(pad.pointer.x, place.x, place.x + place.w) - place.x;
    Fixed y = int_clamp(pad.pointer.y, place.y, place.y + place.h) - place.y;
    pad.pointer =
        vec(span.x + int_scale(x, span.w, place.w), span.y + int_scale(y, span.h, place.h));
    return pad;
}

Color pong_side_ink(const Pong *game, Side side) {
    return side == SIDE_RIGHT && pong_has_rival(game) ? pong_host(game)->ink
                                                      : seat_ink((int32_t)side);
}

Vec pong_within_court(const Pong *game, Vec at, Vec margin) {
    Box court = pong_court_box(game);
    at = pong_to_field(game, at);
    return vec(int_clamp(at.x, court.x + margin.x, court.x + court.w - margin.x),
               int_clamp(at.y, court.y + margin.y, court.y + court.h - margin.y));
}

Box pong_strip(Box court, Side side, Fixed inset, Fixed width) {
    Fixed start =
        side_sign(side) < 0 ? inset - width : (side_is_upright(side) ? court.w : court.h) - inset;
    return side_is_upright(side) ? box(court.x + start, court.y, width, court.h)
                                 : box(court.x, court.y + start, court.w, width);
}
