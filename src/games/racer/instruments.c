#include "games/racer/instruments.h"

#include "engine/draw/group.h"
#include "engine/draw/sprite.h"
#include "engine/kit/seats.h"

enum {
    RADIUS = FIXED(10),
    RIM = FIXED(1),
    LARGEST_SCALE = FIXED_RATIO(9, 4),
    /* Up to this size of a pixel, the smallest text is seven pixels high. */
    COARSEST_PIXEL = SMALL_TEXT / 7,
    MAP_WIDTH = FIXED(136),
    MAP_HEIGHT = FIXED(96),
    DIAL_RADIUS = FIXED(54),
    DIAL_FROM = DEGREES(135),
    DIAL_SWEEP = FIXED_RATIO(3, 4),
    DIAL_MARKS = 20,
};

bool racer_is_cramped(const Scene *scene) {
    return scene_pixel(scene) > COARSEST_PIXEL * 5 / 4;
}

typedef struct CornerLook {
    Color rim, fill;
    int32_t lower;
} CornerLook;

/* Only half of a disc, since on a low plate the other half would reach into the next corner. */
static void corner_sprite(Scene *scene, const void *look) {
    const CornerLook *corner = look;
    Box half = box(-RADIUS - RIM, corner->lower ? -RIM : -RADIUS - RIM, 2 * (RADIUS + RIM),
                   RADIUS + 2 * RIM);
    scene_push(scene, half, half);
    scene_disc(scene, vec(0, 0), RADIUS, corner->rim);
    scene_disc(scene, vec(0, 0), RADIUS - int_max(RIM, scene_pixel(scene)), corner->fill);
    scene_pop(scene);
}

void racer_plate_draw(Scene *scene, Box plate, Color ink) {
    Color fill = scene_high_contrast(scene) ? INK_BACKGROUND : PLATE_FILL;
    Color rim = color_dim(ink, FIXED_RATIO(2, 5));
    Box tall = box(plate.x + RADIUS, plate.y, plate.w - 2 * RADIUS, plate.h);
    Box wide = box(plate.x, plate.y + RADIUS, plate.w, plate.h - 2 * RADIUS);
    if (!scene_memo_begin(scene, FACTS(ink, plate)))
        return;
    /* Only a plain box hides the mesh, so the round shapes are kept to the corners. */
    for (int32_t i = 0; i < 4; i++)
        scene_sprite(scene, vec(tall.x + i % 2 * tall.w, wide.y + i / 2 * wide.h),
                     vec(RADIUS, RADIUS), corner_sprite, &(CornerLook){rim, fill, i / 2},
                     sizeof(CornerLook));
    scene_rect(scene, tall, fill);
    scene_rect(scene, wide, fill);
    for (int32_t far = 0; far < 2; far++) {
        scene_rect(scene, box(tall.x, tall.y + far * (tall.h - RIM), tall.w, RIM), rim);
        scene_rect(scene, box(wide.x + far * (wide.w - RIM), wide.y, RIM, wide.h), rim);
    }
    scene_memo_end(scene);
}

Fixed racer_panel_scale(const Scene *scene) {
    return int_clamp(fixed_div(int_min(scene_pixel(scene), FIXED(8)), COARSEST_PIXEL), FIXED_ONE,
                     LARGEST_SCALE);
}

void racer_panel_open(Scene *scene, Box frame, Anchor anchor, Vec size) {
    Fixed scale = racer_panel_scale(scene);
    Vec shown = vec_scale(size, int_min(scale, fixed_div(frame.w, size.x)));
    Fixed x = (frame.w - shown.x) / 2 * int_min((int32_t)anchor, TOP_RIGHT);
    Fixed y = anchor == BOTTOM_RIGHT ? frame.h - shown.y : 0;
    scene_push(scene, box(frame.x + x, frame.y + y, shown.x, shown.y), box(0, 0, size.x, size.y));
    racer_plate_draw(scene, box(0, 0, size.x, size.y), racer_game.ink);
}

void racer_announce(Scene *scene, Box frame, Color ink, const char *headline, const char *detail) {
    Fixed size = FIXED(17);
    TextStyle large = heavy_text(size, ink, ALIGN_CENTRE);
    TextStyle small = plain_text(SMALL_TEXT, INK_WHITE, ALIGN_CENTRE);
    large.spacing = FIXED_ONE;
    Fixed width =
        int_max(scene_text_width(large, headline), detail ? scene_text_width(small, detail) : 0) +
        2 * size;
    racer_panel_open(scene, frame, TOP_MIDDLE, vec(width, 2 * size + (detail ? FIXED(22) : 0)));
    scene_text(scene, vec(width / 2, size), large, headline);
    if (detail)
        scene_text(scene, vec(width / 2, 2 * size + FIXED(6)), small, detail);
    scene_pop(scene);
}

Medal racer_medal_in_reach(int32_t gold_ticks, int32_t ticks) {
    return (Medal)int_max((int32_t)racer_medal_for(gold_ticks, int_max(ticks, 1)), MEDAL_BRONZE);
}

Color racer_medal_ink(Medal medal) {
    static const Color INKS[] = {INK_LINE, RGB(0xe09458), RGB(0xd4dcec), RGB(0xffd040)};
    return INKS[medal];
}

void racer_draw_time(Scene *scene, Vec at, TextStyle style, int32_t ticks) {
    char chars[16];
    Text text = TEXT_IN(chars);
    text_add_time(&text, (uint32_t)ticks);
    scene_text(scene, at, style, chars);
}

void racer_draw_medal(Scene *scene, Box line, int32_t gold_ticks, Medal medal, int32_t ticks) {
    static const char *const NAMES[] = {"", "Bronze", "Silver", "Gold"};
    int32_t limit = racer_medal_ticks(gold_ticks, medal);
    Color ink = ticks > limit ? color_dim(INK_MUTED, FIXED_ONE / 3) : racer_medal_ink(medal);
    Fixed y = box_centre(line).y;
    scene_text(scene, vec(line.x + PANEL_PADDING, y), plain_text(SMALL_TEXT, ink, ALIGN_LEFT),
               NAMES[medal]);
    racer_draw_time(scene, vec(line.x + line.w - PANEL_PADDING, y),
                    plain_text(SMALL_TEXT, ink, ALIGN_RIGHT), limit);
}

static void dial_sprite(Scene *scene, const void *look) {
    int32_t lit = *(const int32_t *)look;
    for (int32_t i = 0; i < DIAL_MARKS; i++) {
        Angle angle = (Angle)(DIAL_FROM + DIAL_SWEEP * i / (DIAL_MARKS - 1));
        Color ink = i < DIAL_MARKS * 4 / 5 ? INK_CYAN : INK_ORANGE;
        scene_line(scene, vec_polar(angle, DIAL_RADIUS - FIXED(13)),
                   vec_polar(angle, DIAL_RADIUS - FIXED(7)), FIXED(3), i < lit ? ink : INK_LINE);
    }
    scene_text(scene, vec(0, FIXED(17)), (TextStyle){SMALL_TEXT, INK_MUTED, ALIGN_CENTRE}, "km/h");
}

void racer_draw_speedometer(Scene *scene, Box frame, Fixed speed, Fixed fastest) {
    Vec centre = vec(DIAL_RADIUS, DIAL_RADIUS);
    int32_t lit = fixed_round(int_scale(FIXED(DIAL_MARKS), int_abs(speed), fastest));
    Fixed revs;
    int32_t gear = racer_gear(speed, &revs);
    racer_panel_open(scene, frame, BOTTOM_RIGHT, vec(2 * DIAL_RADIUS, 2 * DIAL_RADIUS));
    scene_sprite(scene, centre, centre, dial_sprite, &lit, sizeof lit);
    scene_textf(scene, vec(centre.x, centre.y - FIXED(4)),
                plain_text(FIXED(20), INK_WHITE, ALIGN_CENTRE), "%d", speed_in_kmh(speed));
    scene_textf(scene, vec(centre.x, centre.y + FIXED(38)),
                plain_text(FIXED(12), INK_YELLOW, ALIGN_CENTRE), "%c",
                speed < 0 ? 'R' : '0' + gear);
    scene_pop(scene);
}

Vec racer_map_point(Box map, const Track *track, Vec3 at) {
    return vec(map.x + int_scale(at.x - track->bounds.x, map.w, track->bounds.w),
               map.y + int_scale(at.y - track->bounds.y, map.h, track->bounds.h));
}

Box racer_map_draw(Scene *scene, Box area, const Track *track) {
    Box map = box_fit(area, vec(track->bounds.w, track->bounds.h));
    if (!scene_memo_begin(scene, FACTS(track->id, area)))
        return map;
    Vec course[MAX_TILES];
    course[0] = racer_map_point(map, track, track->slices[0].at);
    int32_t count = 1;
    /* A straight needs no corner. */
    for (int32_t i = TILE_SLICES; i < track->slice_count; i += TILE_SLICES)
        if (int_abs(angle_between(track->slices[i - TILE_SLICES].heading,
                                  track_slice(track, i + TILE_SLICES)->heading)) > DEGREES(2))
            course[count++] = racer_map_point(map, track, track->slices[i].at);
    scene_outline(scene, course, count, FIXED(3), color_bright(INK_LINE, FIXED_ONE / 6));
    scene_rect(scene, box_around(course[0], FIXED(2), FIXED(9)), INK_WHITE);
    scene_memo_end(scene);
    return map;
}

Box racer_map_open(Scene *scene, Box frame, const Track *track) {
    Vec size = vec(MAP_WIDTH, MAP_HEIGHT);
    racer_panel_open(scene, frame, TOP_RIGHT, size);
    return racer_map_draw(scene, box_inset(box(0, 0, size.x, size.y), FIXED(10)), track);
}

void racer_map_car(Scene *scene, Box map, const Track *track, Fixed along, Color ink) {
    Vec at = racer_map_point(map, track, track_slice_at(track, along)->at);
    scene_rect(scene, box_around(at, FIXED(5), FIXED(5)), ink);
}

void racer_map_seat(Scene *scene, Box map, const Track *track, Fixed along, int32_t seat) {
    seat_badge_draw(scene, seat, racer_map_point(map, track, track_slice_at(track, along)->at),
                    FIXED(6));
}
