/* What flies through the air: motes, and the streaks of speed. */
#include "games/racer/world.h"

void racer_draw_mote(const View *view, const Mote *mote) {
    enum { NEAREST = FIXED(3) };
    Spot spot;
    racer_view_spot(view, view_point(view, mote->at), &spot);
    if (spot.outside || spot.at.z < NEAREST)
        return;
    Fixed size = view_size(view, FIXED_RATIO(mote->centimetres, 100), spot.at.z);
    Fixed left = FIXED_RATIO(mote->ticks_left, mote->ticks);
    Angle turn = (Angle)(mote->velocity.z * 40 + mote->ticks_left * DEGREES(23));
    if (mote->kind == MOTE_PUFF) {
        /* It swells from the tyre, greys, and shrinks away. */
        size = fixed_mul(size * 2 / 3, fixed_sin((Angle)(left * 7 / 16)));
        racer_view_blob(view, spot.flat, size, 8, DEGREES(22),
                        HARD_EDGED |
                            pixel_mix(view->theme->tarmac, mote->rgb, 150 + (uint32_t)left / 620));
    } else if (mote->kind == MOTE_CHIP) {
        racer_view_blob(view, spot.flat, size * 2 / 3, 3, turn,
                        HARD_EDGED | pixel_mix(mote->rgb, NEAR_BLACK, turn >> 10));
    } else {
        Vec tip = vec_polar(turn, size), side = vec(tip.y / 3, -tip.x / 3);
        const Vec corners[] = {vec_add(spot.flat, tip), vec_add(spot.flat, side),
                               vec_sub(spot.flat, tip), vec_sub(spot.flat, side)};
        racer_view_flat(view, corners, 4,
                        HARD_EDGED | pixel_mix(mote->rgb, 0xffffff, (uint32_t)left >> 9));
    }
}

/* Air rushes past from the horizon: wide in a boost, and close round the car in a slipstream. */
void racer_draw_streaks(const View *view, const Driver *driver) {
    enum { STREAKS = 6, STREAK_TICKS = 10 };
    bool boosting = driver->boost_ticks > 0;
    if ((!boosting && !driver_is_towed(driver)) || cup_is_frozen(&view->game->cup))
        return;
    Vec from = vec(view->centre.x, view->centre.y + view->focal_length / 12);
    for (int32_t i = 0; i < (view->split ? STREAKS / 2 : STREAKS); i++) {
        int32_t ticks = view->game->tick % 65536 + i * 3, age = ticks % STREAK_TICKS;
        Angle angle =
            (Angle)(DEGREES(30) + (ticks / STREAK_TICKS * 13 + i * 29) % 75 * -DEGREES(1));
        Vec way =
            vec_polar(boosting ? angle : (Angle)(angle + DEGREES(30)), view->focal_length / 32);
        way.x *= side_sign(i % 2) * (boosting ? 2 : 1);
        int32_t near = boosting ? 7 + age : 6 + 3 * age / 2;
        Vec tail = vec_add(from, vec(way.x * near, way.y * near));
        Vec head = vec_add(tail, vec(way.x * 4, way.y * 4)), width = vec(way.y / 8, -way.x / 12);
        racer_view_flat(view, (Vec[]){tail, vec_add(head, width), vec_sub(head, width)}, 3,
                        boosting ? 0xffffff : 0xc0f4ff);
    }
}
