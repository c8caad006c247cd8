#include "engine/kit/marks.h"

#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"

void star_draw(Scene *scene, Vec centre, int32_t spikes, Vec reach, Fixed waist, Color color) {
    Vec points[2 * STAR_MAX_SPIKES];
    for (int i = 0; i < 2 * spikes; i++) {
        Vec unit = vec_polar(DEGREES(270 + 180 * i / spikes), i % 2 ? waist : FIXED_ONE);
        points[i] = vec_add(centre, vec(fixed_mul(unit.x, reach.x), fixed_mul(unit.y, reach.y)));
    }
    scene_polygon(scene, points, 2 * spikes, color);
}

void prize_star_draw(Scene *scene, Vec centre, Fixed radius, bool won) {
    Fixed rim = radius * 5 / 4;
    star_draw(scene, centre, 5, vec(rim, rim), FIXED_RATIO(11, 20), won ? KIT_DARK : INK_MUTED);
    star_draw(scene, centre, 5, vec(radius, radius), FIXED_ONE / 2, won ? INK_YELLOW : KIT_DARK);
    for (int spike = 0; won && spike < 5; spike++) {
        Angle angle = DEGREES(270 + 72 * spike);
        const Vec facet[] = {centre, vec_add(centre, vec_polar(angle, radius)),
                             vec_add(centre, vec_polar((Angle)(angle + DEGREES(36)), radius / 2))};
        scene_polygon(scene, facet, 3, INK_ORANGE);
    }
}

typedef struct DialLook {
    Fixed radius, share, width;
    Color color;
} DialLook;

static void dial_sprite(Scene *scene, const void *look) {
    const DialLook *dial = look;
    scene_arc(scene, vec(0, 0), dial->radius, DEGREES(270), dial->share, dial->width, dial->color);
}

Fixed dial_share(Fixed share) {
    const Fixed step = FIXED_ONE / 64;
    return (int_clamp(share, 0, FIXED_ONE) + step - 1) & -step;
}

void dial_draw(Scene *scene, Vec at, Fixed radius, Fixed share, Fixed width, Color color) {
    DialLook look = {radius, dial_share(share), width, color};
    if (share > 0)
        scene_sprite(scene, at, vec(radius + width, radius + width), dial_sprite, &look,
                     sizeof look);
}

void meter_draw_falling(Scene *scene, Box area, Fixed share, Fixed before, Color color) {
    Fixed filled = fixed_mul(area.w, int_clamp(share, 0, FIXED_ONE)), round = area.h / 3;
    Fixed lost = fixed_mul(area.w, int_clamp(before, 0, FIXED_ONE));
    scene_round_rect(scene, box_inset(area, -area.h / 6), area.h / 2, KIT_DARK);
    scene_round_rect(scene, area, round, color_dim(INK_LINE, FIXED_ONE / 3));
    if (lost > filled)
        scene_round_rect(scene, box(area.x, area.y, lost, area.h), round, INK_WHITE);
    if (filled == 0)
        return;
    scene_round_rect(scene, box(area.x, area.y, filled, area.h), round, color);
    scene_round_rect(scene, box(area.x, area.y, filled, area.h * 2 / 5), round,
                     color_clear(INK_WHITE, FIXED_RATIO(7, 10)));
}

void meter_draw(Scene *scene, Box area, Fixed share, Color color) {
    meter_draw_falling(scene, area, share, 0, color);
}
