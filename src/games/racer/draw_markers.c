/* The marks that show a driver where other cars are. */
#include "games/racer/instruments.h"
#include "games/racer/world.h"

bool racer_tag_place(const View *view, const Cast *cast, int32_t seat, Vec *at) {
    enum { FARTHEST = FIXED(140), HEIGHT = FIXED_RATIO(17, 10) };
    const Driver *driver = &view->game->cup.drivers[seat];
    Fixed ahead = driver_gap(cast->driver, driver, &view->game->track).along;
    if (driver == cast->driver || ahead > FARTHEST || ahead < 0)
        return false;
    Spot spot;
    racer_view_spot(view, view_point(view, vec3_raised(cast->actors[seat].pose.at, HEIGHT)), &spot);
    *at = spot.flat;
    return !spot.outside;
}

void racer_draw_pointers(const View *view, const Cast *cast) {
    Vec at;
    for (int32_t seat = 0; seat < view->game->cup.seats; seat++) {
        if (!racer_tag_place(view, cast, seat, &at))
            continue;
        at.y -= FIXED(8);
        racer_view_blob(view, at, FIXED(9), 3, QUARTER_TURN, NEAR_BLACK);
        racer_view_blob(view, at, FIXED(6), 3, QUARTER_TURN, racer_seat_paint(view->scene, seat));
    }
}

void racer_draw_chasers(const View *view, const Cast *cast) {
    enum { REACH = FIXED(45) };
    Fixed unit = int_max(view->focal_length / 52, FIXED(7));
    Fixed widest = view->split ? FIXED(11) / 2 : FIXED(7); /* Clear of the shared map. */
    Fixed bottom = view->centre.y + fixed_mul(view->bottom_slope, view->focal_length) - FIXED(6);
    for (int32_t i = 0; i < DRIVERS; i++) {
        Place gap = driver_gap(cast->driver, &view->game->cup.drivers[i], &view->game->track);
        if (gap.along > -CAR_LENGTH || gap.along < -REACH)
            continue;
        Fixed size = 3 * unit + int_scale(2 * unit, gap.along, REACH);
        Fixed x = view->centre.x + fixed_mul(int_clamp(gap.offset, -widest, widest), unit * 4);
        for (int32_t inner = 0; inner < 2; inner++, size -= unit * 2 / 3) {
            Fixed y = bottom - inner * unit / 4;
            racer_view_flat(view, (Vec[]){{x - size, y}, {x, y - size}, {x + size, y}}, 3,
                            inner ? cast->actors[i].paint : 0xffffff);
        }
    }
}

void racer_draw_map_plate(const View *view, Box plate) {
    enum { RADIUS = FIXED(12), STEPS = 4 };
    static const uint8_t COSINES[STEPS] = {128, 111, 64, 0};
    Box core = box_inset(plate, RADIUS);
    for (int32_t inner = 0; inner < 2; inner++) {
        Fixed unit = (RADIUS - inner * MAP_RIM) / 128;
        Vec corners[4 * STEPS];
        for (int32_t i = 0; i < STEPS; i++) {
            Fixed a = unit * COSINES[i], b = unit * COSINES[STEPS - 1 - i];
            corners[i] = vec(core.x + core.w + a, core.y + core.h + b);
            corners[STEPS + i] = vec(core.x - b, core.y + core.h + a);
            corners[2 * STEPS + i] = vec(core.x - a, core.y - b);
            corners[3 * STEPS + i] = vec(core.x + core.w + b, core.y - a);
        }
        racer_view_flat(view, corners, 4 * STEPS, inner ? PLATE_RGB : MAP_RIM_RGB);
    }
}
