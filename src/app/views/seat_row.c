#include "app/views/seat_row.h"

#include "engine/kit/seats.h"

enum { PITCH = FIXED(28) };

void seat_row_draw(SeatRow row, Scene *scene, Box place) {
    Vec centre = box_centre(place);
    for (int32_t side = -1; side <= 1; side += 2)
        ui_chevron(scene, vec(centre.x + side * place.w / 2, centre.y), DEGREES(90 - side * 90),
                   FIXED(5), row.chosen ? INK_BACKGROUND : INK_MUTED);
    place = box_around(centre, row.count * PITCH, place.h);
    for (int32_t seat = 0; seat < row.count; seat++) {
        Vec at = box_centre(ui_column(place, seat, row.count, 0));
        scene_disc(scene, at, FIXED_RATIO(27, 2), INK_BACKGROUND);
        if (seat < row.people)
            seat_badge_draw(scene, seat, at, FIXED(12));
        else if (seat < row.taken)
            ui_icon(scene, &app_icons_bot, at, FIXED(19), seat_ink(seat));
        else
            ui_icon(scene, &app_icons_plus, at, FIXED(13), INK_MUTED);
    }
}
