/* The pieces of what has been broken, in flight and on the floor. */
#include "engine/maths/easing.h"
#include "games/delve/draw.h"

enum { TUMBLE_TICKS = 5, HOP = FIXED(26) };

typedef struct ScrapLook {
    int32_t source, piece;
    Fixed width;
    int32_t turns, lying;
} ScrapLook;

static const Picture *picture_of(int32_t source) {
    if (source < FOE_WARDEN)
        return DELVE_FOES[source].picture;
    const WardenPlan *plan = &DELVE_WARDENS[(source - FOE_WARDEN) / 2];
    return (source - FOE_WARDEN) % 2 ? plan->limb : plan->picture;
}

/* The piece is brought to the origin, and a window cuts it from the rest of its picture. */
static void scrap_sprite(Scene *scene, const void *look) {
    const ScrapLook *scrap = look;
    Fixed side = int_abs(scrap->width) / 2;
    Angle turn = (Angle)(scrap->turns * DEGREES(90));
    Vec middle = scrap->piece == WHOLE_SCRAP ? vec(-scrap->width / 3, 0)
                                             : vec(scrap->piece % 2 ? -side / 3 : side / 3,
                                                   scrap->piece / 2 ? -side / 3 : side / 3);
    middle = vec_rotate(middle, turn);
    Box cut = box(middle.x > 0 ? middle.x - side : middle.x,
                  middle.y > 0 ? middle.y - side : middle.y, side, side);
    scene_push_window(scene, scrap->piece == WHOLE_SCRAP ? box_around(vec(0, 0), 2 * side, 2 * side)
                                                         : cut);
    scene_picture(
        scene, picture_of(scrap->source), (Placing){middle, scrap->width, .angle = turn},
        (Tint){.color = RGB(0x2c2434),
               .amount = scrap->lying * FIXED_RATIO(scrap->source < FOE_WARDEN ? 6 : 3, 10)});
    scene_pop(scene);
}

void delve_draw_scraps(const Scraps *scraps, Scene *scene, bool flying) {
    if (flying ? scene_reduced_effects(scene) : scene_high_contrast(scene))
        return;
    uint32_t first = scraps->added > MOST_SCRAPS ? scraps->added - MOST_SCRAPS : 0;
    for (uint32_t number = first; number < scraps->added; number++) {
        const Scrap *scrap = &scraps->list[number % MOST_SCRAPS];
        if (!scrap->width || flying != (scrap->age < SCRAP_FLIGHT_TICKS))
            continue;
        Fixed time = FIXED_RATIO(scrap->age, SCRAP_FLIGHT_TICKS);
        Vec at = vec_lerp(scrap->from, scrap->to, ease_out(time));
        at.y -= fixed_mul(HOP, fixed_sin((Angle)(time / 2)));
        ScrapLook look = {scrap->source, scrap->piece, flying ? scrap->width : scrap->width * 3 / 4,
                          (scrap->age / TUMBLE_TICKS + (flying ? 0 : (int32_t)(number % 4))) % 4,
                          !flying};
        SPRITE(scene, at, int_abs(scrap->width) / 2, scrap_sprite, look);
    }
}
