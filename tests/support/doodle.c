#include "tests/support/doodle.h"

Doodle doodle_make(Random *rng) {
    Doodle doodle = {.kind = random_range(rng, 0, DOODLE_KINDS - 1)};
    doodle.color = (Color)random_range(rng, INK_MUTED, INK_COUNT - 1);
    if (random_one_in(rng, 4))
        doodle.color = color_clear(doodle.color, FIXED_ONE / 2);
    doodle.centre.x = random_range(rng, FIXED(-40), FIXED(840));
    doodle.centre.y = random_range(rng, FIXED(-40), FIXED(640));
    Fixed largest = random_one_in(rng, 4) ? FIXED(400) : FIXED(50);
    doodle.size = random_range(rng, FIXED(2), largest);
    doodle.width = random_range(rng, 0, FIXED(12));
    Angle turn = (Angle)random_next(rng);
    for (int i = 0; i < DOODLE_CORNERS; i++) {
        Fixed reach = random_range(rng, doodle.size / 8, doodle.size);
        doodle.corners[i] =
            vec_add(doodle.centre, vec_polar((Angle)(turn + i * 65536 / DOODLE_CORNERS), reach));
    }
    return doodle;
}

void doodle_draw(const Doodle *doodle, Scene *scene) {
    const Vec *corners = doodle->corners;
    Box area = box(doodle->centre.x, doodle->centre.y, doodle->size, doodle->size / 2);
    Color color = doodle->color;
    switch (doodle->kind) {
    case 0:
        scene_rect(scene, area, color);
        break;
    case 1:
        scene_round_rect(scene, area, doodle->width, color);
        break;
    case 2:
        scene_frame(scene, area, doodle->size / 8, doodle->width, color);
        break;
    case 3:
        scene_disc(scene, doodle->centre, doodle->size, color);
        break;
    case 4:
        scene_ring(scene, doodle->centre, doodle->size, doodle->width, color);
        break;
    case 5:
        scene_line(scene, corners[0], corners[3], doodle->width, color);
        break;
    case 6:
        scene_outline(scene, corners, DOODLE_CORNERS, doodle->width, color);
        break;
    case 7:
        scene_arc(scene, doodle->centre, doodle->size, (Angle)corners[0].x, doodle->width / 12,
                  doodle->width, color);
        break;
    case 8:
        scene_polygon(scene, corners, DOODLE_CORNERS, color);
        break;
    case 9:
        scene_textf(scene, doodle->centre,
                    (TextStyle){doodle->size / 2, color, (Align)((uint32_t)doodle->width % 3),
                                doodle->width & 4, doodle->width / 4},
                    "Qj@(%d)" GLYPH_LEFT, doodle->width % 1000);
        break;
    case 10:
        scene_push(scene, area,
                   box(corners[0].x, corners[0].y, doodle->size / 2, doodle->size / 4));
        scene_disc(scene, corners[0], doodle->size / 3, color);
        scene_pop(scene);
        break;
    default:
        scene_facet(scene, corners, 3, color);
    }
}
