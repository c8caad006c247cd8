#include "engine/kit/marks.h"

void star_draw(Scene *scene, Vec centre, int32_t spikes, Vec reach, Fixed waist, Color color) {
    Vec points[2 * STAR_MAX_SPIKES];
    for (int i = 0; i < 2 * spikes; i++) {
        Vec unit = vec_polar(DEGREES(270 + 180 * i / spikes), i % 2 ? waist : FIXED_ONE);
        points[i] = vec_add(centre, vec(fixed_mul(unit.x, reach.x), fixed_mul(unit.y, reach.y)));
    }
    scene_polygon(scene, points, 2 * spikes, color);
}

void emblem_draw(Scene *scene, const Vec *points, int32_t count, Fixed stroke, Color ink) {
    scene_polygon(scene, points, count, color_dim(ink, FIXED_RATIO(7, 10)));
    scene_outline(scene, points, count, stroke, ink);
}

void meter_draw(Scene *scene, Box area, Fixed share, Color color) {
    Fixed filled = fixed_mul(area.w, int_clamp(share, 0, FIXED_ONE));
    scene_rect(scene, area, INK_PANEL);
    scene_rect(scene, box(area.x, area.y, filled, area.h), color);
}
