#include "games/racer/view.h"

enum {
    NEAR = FIXED_ONE / 4,
    /* Faces are clipped a little outside the field, which keeps their corners within a Fixed. */
    GUARD = FIXED(4),
    SIDE_SLOPE = (RACER_WIDTH / 2 + GUARD) / FOCAL_LENGTH,
    TOP_SLOPE = (HORIZON_Y + GUARD) / FOCAL_LENGTH,
    BOTTOM_SLOPE = (RACER_HEIGHT - HORIZON_Y + GUARD) / FOCAL_LENGTH,
    SMALLEST_AREA = FIXED(2), /* Square units. A smaller face would hardly show. */
    PLANES = 5,
    MAX_CLIPPED = 2 * (MAX_FACE_CORNERS + PLANES),

    HAZE_START = FIXED(56),
    HAZE_STEPS = 20,
    HAZE_PER_STEP = 10,
    GHOST_LINE = FIXED_RATIO(5, 4),
};

View racer_view(Scene *scene, const Racer *game, Pose camera) {
    const Theme *theme = &racer_themes[game->track.id];
    return (View){.scene = scene,
                  .game = game,
                  .theme = theme,
                  .eye = camera.at,
                  .light = racer_theme_light(theme),
                  .axes = racer_axes(camera.heading, camera.pitch, camera.roll)};
}

void racer_view_haze(View *view, Fixed distance) {
    int32_t step = (distance - HAZE_START) / ((HAZE_END - HAZE_START) / HAZE_STEPS);
    view->haze = (uint32_t)int_clamp(step, 0, HAZE_STEPS) * HAZE_PER_STEP;
}

static Fixed at_slope(Fixed depth, Fixed slope) {
    return (Fixed)((int64_t)depth * slope >> 16);
}

/* Positive on the side of a clip plane that is seen. */
static inline Fixed inside_by(Vec3 p, int plane) {
    switch (plane) {
    case 0:
        return p.z - NEAR;
    case 1:
        return at_slope(p.z, SIDE_SLOPE) + p.x;
    case 2:
        return at_slope(p.z, SIDE_SLOPE) - p.x;
    case 3:
        return at_slope(p.z, TOP_SLOPE) - p.y;
    default:
        return at_slope(p.z, BOTTOM_SLOPE) + p.y;
    }
}

/* A bit for each plane that a point is more than a margin outside. */
static inline uint32_t planes_outside(Vec3 p, Fixed margin) {
    return (inside_by(p, 0) < -margin) | (inside_by(p, 1) < -margin) << 1 |
           (inside_by(p, 2) < -margin) << 2 | (inside_by(p, 3) < -margin) << 3 |
           (inside_by(p, 4) < -margin) << 4;
}

bool racer_view_sees(Vec3 centre, Fixed radius) {
    return !planes_outside(centre, radius + radius / 2); /* The planes lean by up to 45 degrees. */
}

Vec racer_view_project(Vec3 point) {
    int64_t scale = ((int64_t)FOCAL_LENGTH << 32) / point.z;
    return vec(RACER_WIDTH / 2 + (Fixed)(point.x * scale >> 16),
               HORIZON_Y - (Fixed)(point.y * scale >> 16));
}

/* Always works from the inside out, so that faces which share an edge cut it at one point. */
static Vec3 crossing(Vec3 in, Vec3 out, int plane) {
    Fixed part = inside_by(in, plane), whole = part - inside_by(out, plane);
    return (Vec3){in.x + int_scale(out.x - in.x, part, whole),
                  in.y + int_scale(out.y - in.y, part, whole),
                  in.z + int_scale(out.z - in.z, part, whole)};
}

static int clip(const Vec3 *corners, int count, int plane, Vec3 *kept) {
    int kept_count = 0;
    Vec3 last = corners[count - 1];
    bool last_in = inside_by(last, plane) >= 0;
    for (int i = 0; i < count && kept_count + 2 <= MAX_CLIPPED; i++) {
        bool in = inside_by(corners[i], plane) >= 0;
        if (in != last_in)
            kept[kept_count++] =
                in ? crossing(corners[i], last, plane) : crossing(last, corners[i], plane);
        if (in)
            kept[kept_count++] = corners[i];
        last = corners[i];
        last_in = in;
    }
    return kept_count;
}

/* Returns how many corners a face has on the field: 0 if it is outside, turned away or tiny. */
static int flatten(const Vec3 *corners, int count, Winding winding, Vec *flat) {
    Vec3 clipped[2][MAX_CLIPPED];
    uint32_t some_outside = 0, all_outside = ~0U;
    for (int i = 0; i < count; i++) {
        uint32_t outside = planes_outside(corners[i], 0);
        some_outside |= outside;
        all_outside &= outside;
    }
    if (all_outside)
        return 0;
    for (int plane = 0; some_outside >> plane && count >= 3; plane++) {
        if (some_outside >> plane & 1) {
            Vec3 *kept = clipped[corners == clipped[0]];
            count = clip(corners, count, plane, kept);
            corners = kept;
        }
    }
    if (count < 3)
        return 0;
    for (int i = 0; i < count; i++)
        flat[i] = racer_view_project(corners[i]);
    int64_t area = 0;
    for (int i = 0, last = count - 1; i < count; last = i++)
        area += (int64_t)flat[last].x * flat[i].y - (int64_t)flat[last].y * flat[i].x;
    int64_t facing_area = winding ? area * winding : area < 0 ? -area : area;
    return facing_area < (int64_t)2 * SMALLEST_AREA * FIXED_ONE ? 0 : count;
}

static void fill(const View *view, const Vec *flat, int count, uint32_t rgb) {
    Color color = COLOR_IS_RGB | pixel_mix(rgb, view->theme->haze, view->haze);
    (rgb & HARD_EDGED ? scene_hard_facet : scene_facet)(view->scene, flat, count, color);
}

void racer_view_face(const View *view, const Vec3 *corners, int count, Winding winding,
                     uint32_t rgb) {
    Vec flat[MAX_CLIPPED];
    count = flatten(corners, count, winding, flat);
    if (count)
        fill(view, flat, count, rgb);
}

ModelSpace racer_frame(const View *view, Pose pose, Fixed scale) {
    Axes axes = racer_axes(pose.heading, pose.pitch, pose.roll);
    return (ModelSpace){.origin = view_point(view, pose.at),
                        .axes = {vec3_scale(view_turned(view, axes.forward), scale),
                                 vec3_scale(view_turned(view, axes.right), scale),
                                 vec3_scale(view_turned(view, axes.up), scale)},
                        .light = {vec3_dot(view->light, axes.forward),
                                  vec3_dot(view->light, axes.right),
                                  vec3_dot(view->light, axes.up)}};
}

Vec3 racer_frame_point(const ModelSpace *frame, Corner c) {
    const Axes *a = &frame->axes;
    return vec3_add(frame->origin,
                    (Vec3){(a->forward.x * c.x + a->right.x * c.y + a->up.x * c.z) / 100,
                           (a->forward.y * c.x + a->right.y * c.y + a->up.y * c.z) / 100,
                           (a->forward.z * c.x + a->right.z * c.y + a->up.z * c.z) / 100});
}

static Vec3 corner_step(Corner from, Corner to) {
    enum { SCALE = FIXED_ONE / 32 };
    return (Vec3){(to.x - from.x) * SCALE, (to.y - from.y) * SCALE, (to.z - from.z) * SCALE};
}

void racer_frame_face(const View *view, const ModelSpace *frame, const Corner *corners, int count,
                      Winding winding, uint32_t surface) {
    Vec3 placed[MAX_FACE_CORNERS];
    Vec flat[MAX_CLIPPED];
    for (int i = 0; i < count; i++)
        placed[i] = racer_frame_point(frame, corners[i]);
    int shown = flatten(placed, count, winding, flat);
    if (!shown)
        return;
    if (surface & OUTLINED) {
        scene_outline(view->scene, flat, shown, GHOST_LINE, COLOR_IS_RGB | (surface & 0xffffff));
        return;
    }
    if (!(surface & GLOWING)) {
        /* Diagonals give a normal even where two corners coincide. */
        Vec3 normal = racer_normal((Vec3){0}, corner_step(corners[0], corners[2]),
                                   corner_step(corners[1], corners[3 % count]));
        Fixed facing = vec3_dot(normal, frame->light);
        surface =
            racer_theme_lit(view->theme, surface, winding ? facing * winding : int_abs(facing));
    }
    fill(view, flat, shown, surface);
}
