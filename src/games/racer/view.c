#include "games/racer/view.h"

enum {
    NEAR = FIXED_ONE / 4,
    /* Faces are clipped a little outside the frame, which keeps their corners within a Fixed. */
    GUARD = FIXED(4),
    SMALLEST_AREA = FIXED(4), /* Square units. A smaller face would hardly show. */
    PLANES = 5,
    MAX_CLIPPED = 2 * (MAX_FACE_CORNERS + PLANES),
    MAX_BLOB_CORNERS = 32,
    PER_CENTIMETRE = (1 << 24) / 100,

    FOCAL_LENGTH = FIXED(520),
    DIVIDER = FIXED(3),
    HAZE_START = FIXED(56),
    HAZE_STEPS = 20,
    HAZE_PER_STEP = 10,
    SOFTENING_HAZE = 2 * HAZE_PER_STEP, /* From here on, an edge is too faint to need smoothing. */
    OUTLINE_WIDTH = FIXED_RATIO(5, 4),
};

Lens racer_lens(int32_t view, int32_t views) {
    if (views == 1)
        return (Lens){RACER_FIELD, FIXED(226), FOCAL_LENGTH};
    Vec size = {views == 2 ? RACER_WIDTH : (RACER_WIDTH - DIVIDER) / 2, RACER_HEIGHT / 2};
    int32_t column = views == 2 ? 0 : view % 2, row = views == 2 ? view : view / 2;
    Box frame =
        box(column * (size.x + DIVIDER), row * size.y + BAR_HEIGHT, size.x, size.y - BAR_HEIGHT);
    return views == 2 ? (Lens){frame, FIXED(80), FIXED(300)} : (Lens){frame, FIXED(88), FIXED(270)};
}

View racer_view(Scene *scene, const Racer *game, Pose camera, Lens lens) {
    const Theme *theme = &racer_themes[game ? game->track.id : TRACK_HILLS];
    if (scene_high_contrast(scene))
        theme = &racer_plain_theme;
    bool spare = scene_reduced_effects(scene) || scene_high_contrast(scene);
    Fixed pixel = int_min(scene_pixel(scene), FIXED(8));
    bool split = lens.frame.h < RACER_HEIGHT;
    /* The narrower a view, the sooner things lose their detail. */
    Fixed coarseness = lens.frame.w < RACER_WIDTH ? FIXED(17) / 8 : FIXED(2);
    if (!split)
        coarseness = FIXED_ONE;
    /* A tilted horizon crosses many more rows than a level one. */
    int32_t roll = spare || split ? 0 : camera.roll / 2;
    return (View){
        .scene = scene,
        .game = game,
        .theme = theme,
        .eye = camera.at,
        .light = racer_theme_light(theme),
        .axes = racer_axes(camera.heading, camera.pitch, roll),
        .centre = {box_centre(lens.frame).x, lens.frame.y + lens.horizon},
        .focal_length = lens.focal_length,
        .side_slope = fixed_div(lens.frame.w / 2 + GUARD, lens.focal_length),
        .top_slope = fixed_div(lens.horizon + GUARD, lens.focal_length),
        .bottom_slope = fixed_div(lens.frame.h - lens.horizon + GUARD, lens.focal_length),
        .coarseness = spare ? coarseness * 4 / 3 : coarseness,
        .split = split,
        .roll = roll,
        .spare = spare,
        .smallest_area =
            (int64_t)2 * FIXED_ONE *
            (game ? int_max(fixed_mul(SMALLEST_AREA, coarseness), fixed_mul(pixel, pixel)) : 1)};
}

void racer_view_haze(View *view, Fixed distance) {
    int32_t step = (distance - HAZE_START) / ((HAZE_END - HAZE_START) / HAZE_STEPS);
    step = int_clamp(step, 0, HAZE_STEPS);
    view->haze = (uint32_t)(view->spare ? (step + 3) & -4 : step) * HAZE_PER_STEP;
}

static Fixed at_slope(Fixed depth, Fixed slope) {
    return (Fixed)((int64_t)depth * slope >> 16);
}

/* Positive on the side of a clip plane that is seen. */
static inline Fixed inside_by(const View *view, Vec3 p, int plane) {
    switch (plane) {
    case 0:
        return p.z - NEAR;
    case 1:
        return at_slope(p.z, view->side_slope) + p.x;
    case 2:
        return at_slope(p.z, view->side_slope) - p.x;
    case 3:
        return at_slope(p.z, view->top_slope) - p.y;
    default:
        return at_slope(p.z, view->bottom_slope) + p.y;
    }
}

/* A bit for each plane that a point is more than a margin outside. */
static inline uint32_t planes_outside(const View *view, Vec3 p, Fixed margin) {
    return (inside_by(view, p, 0) < -margin) | (inside_by(view, p, 1) < -margin) << 1 |
           (inside_by(view, p, 2) < -margin) << 2 | (inside_by(view, p, 3) < -margin) << 3 |
           (inside_by(view, p, 4) < -margin) << 4;
}

bool racer_view_sees(const View *view, Vec3 centre, Fixed radius) {
    return !planes_outside(view, centre, 2 * radius); /* The planes lean by up to 60 degrees. */
}

static inline Vec project(const View *view, Vec3 point) {
    int64_t scale = ((int64_t)view->focal_length << 16) / point.z;
    return vec(view->centre.x + (Fixed)(point.x * scale >> 16),
               view->centre.y - (Fixed)(point.y * scale >> 16));
}

static inline void spot_place(const View *view, Vec3 point, Spot *spot) {
    spot->at = point;
    if ((inside_by(view, point, 0) | inside_by(view, point, 1) | inside_by(view, point, 2) |
         inside_by(view, point, 3) | inside_by(view, point, 4)) < 0) {
        spot->outside = planes_outside(view, point, 0);
        spot->flat = vec(0, 0);
    } else {
        spot->outside = 0;
        spot->flat = project(view, point);
    }
}

void racer_view_spot(const View *view, Vec3 point, Spot *spot) {
    spot_place(view, point, spot);
}

/* Always works from the inside out, so that faces which share an edge cut it at one point. */
static Vec3 crossing(const View *view, Vec3 in, Vec3 out, int plane) {
    Fixed part = inside_by(view, in, plane), whole = part - inside_by(view, out, plane);
    return (Vec3){in.x + int_scale(out.x - in.x, part, whole),
                  in.y + int_scale(out.y - in.y, part, whole),
                  in.z + int_scale(out.z - in.z, part, whole)};
}

static int clip(const View *view, const Vec3 *corners, int count, int plane, Vec3 *kept) {
    int kept_count = 0;
    Vec3 last = corners[count - 1];
    bool last_in = inside_by(view, last, plane) >= 0;
    for (int i = 0; i < count && kept_count + 2 <= MAX_CLIPPED; i++) {
        bool in = inside_by(view, corners[i], plane) >= 0;
        if (in != last_in)
            kept[kept_count++] = in ? crossing(view, corners[i], last, plane)
                                    : crossing(view, last, corners[i], plane);
        if (in)
            kept[kept_count++] = corners[i];
        last = corners[i];
        last_in = in;
    }
    return kept_count;
}

/* Returns how many corners are left of a face that crosses some planes. */
static __attribute__((noinline)) int flatten_clipped(const View *view, const Spot *const *spots,
                                                     int count, uint32_t planes, Vec *flat) {
    Vec3 clipped[2][MAX_CLIPPED], *corners = clipped[0];
    for (int i = 0; i < count; i++)
        corners[i] = spots[i]->at;
    for (int plane = 0; planes >> plane && count >= 3; plane++) {
        if (planes >> plane & 1) {
            Vec3 *kept = clipped[corners == clipped[0]];
            count = clip(view, corners, count, plane, kept);
            corners = kept;
        }
    }
    for (int i = 0; count >= 3 && i < count; i++)
        flat[i] = project(view, corners[i]);
    return count;
}

static inline int64_t cross(Vec from, Vec a, Vec b) {
    return (int64_t)(a.x - from.x) * (b.y - from.y) - (int64_t)(a.y - from.y) * (b.x - from.x);
}

/* Returns how many corners a face has on the field: 0 if it is outside, turned away or tiny. */
static inline __attribute__((always_inline)) int flatten(const View *view, const Spot *const *spots,
                                                         int count, Winding winding, Vec *flat) {
    uint32_t some_outside = 0, all_outside = ~0U;
    for (int i = 0; i < count; i++) {
        some_outside |= spots[i]->outside;
        all_outside &= spots[i]->outside;
        flat[i] = spots[i]->flat;
    }
    if (all_outside)
        return 0;
    if (some_outside)
        count = flatten_clipped(view, spots, count, some_outside, flat);
    int64_t area = 0;
    for (int i = 2; i < count; i++)
        area += cross(flat[0], flat[i - 1], flat[i]);
    int64_t facing_area = winding ? area * winding : area < 0 ? -area : area;
    return facing_area < view->smallest_area ? 0 : count;
}

void racer_view_flat(const View *view, const Vec *corners, int count, uint32_t rgb) {
    uint32_t hazed = view->haze ? pixel_mix(rgb, view->theme->haze, view->haze) : rgb & PIXEL_RGB;
    if (view->mesh)
        mesh_face(view->mesh, corners, count, hazed,
                  !(rgb & HARD_EDGED) && view->haze < SOFTENING_HAZE);
    else
        scene_facet(view->scene, corners, count, RGB(hazed));
}

void racer_view_blob(const View *view, Vec centre, Fixed radius, int count, Angle turn,
                     uint32_t rgb) {
    Vec corners[MAX_BLOB_CORNERS];
    for (int i = 0; i < count; i++)
        corners[i] = vec_add(centre, vec_polar((Angle)(turn + i * 65536 / count), radius));
    racer_view_flat(view, corners, count, rgb);
}

void racer_view_spots(const View *view, const Spot *const *spots, int count, Winding winding,
                      uint32_t rgb) {
    Vec flat[MAX_CLIPPED];
    count = flatten(view, spots, count, winding, flat);
    if (count)
        racer_view_flat(view, flat, count, rgb);
}

void racer_view_fold(const View *view, const Spot *a, const Spot *b, const Spot *c, const Spot *d,
                     Winding winding, uint32_t rgb) {
    if (!(a->outside | b->outside | c->outside | d->outside) &&
        cross(a->flat, b->flat, c->flat) * winding >= 0 &&
        cross(b->flat, c->flat, d->flat) * winding >= 0 &&
        cross(c->flat, d->flat, a->flat) * winding >= 0 &&
        cross(d->flat, a->flat, b->flat) * winding >= 0) {
        spot_quad(view, a, b, c, d, winding, rgb);
        return;
    }
    spot_triangle(view, a, b, c, winding, rgb);
    spot_triangle(view, a, c, d, winding, rgb);
}

void racer_view_face(const View *view, const Vec3 *corners, int count, Winding winding,
                     uint32_t rgb) {
    Spot spots[MAX_FACE_CORNERS];
    const Spot *list[MAX_FACE_CORNERS];
    for (int i = 0; i < count; i++) {
        spot_place(view, corners[i], &spots[i]);
        list[i] = &spots[i];
    }
    racer_view_spots(view, list, count, winding, rgb);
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

void racer_frame_vertex(const View *view, const ModelSpace *frame, Corner c, Vertex *vertex) {
    const Axes *a = &frame->axes;
    Vec3 from_origin = {
        (Fixed)(((int64_t)a->forward.x * c.x + (int64_t)a->right.x * c.y + (int64_t)a->up.x * c.z) *
                    PER_CENTIMETRE >>
                24),
        (Fixed)(((int64_t)a->forward.y * c.x + (int64_t)a->right.y * c.y + (int64_t)a->up.y * c.z) *
                    PER_CENTIMETRE >>
                24),
        (Fixed)(((int64_t)a->forward.z * c.x + (int64_t)a->right.z * c.y + (int64_t)a->up.z * c.z) *
                    PER_CENTIMETRE >>
                24)};
    vertex->corner = c;
    spot_place(view, vec3_add(frame->origin, from_origin), &vertex->spot);
}

/* The cosine between a face's normal and the light. Diagonals give a normal even where two corners
 * coincide. */
static Fixed facing_of(const ModelSpace *frame, Corner a, Corner b, Corner c, Corner d) {
    Vec3 u = {c.x - a.x, c.y - a.y, c.z - a.z}, v = {d.x - b.x, d.y - b.y, d.z - b.z};
    int64_t x = (int64_t)u.y * v.z - (int64_t)u.z * v.y;
    int64_t y = (int64_t)u.z * v.x - (int64_t)u.x * v.z;
    int64_t z = (int64_t)u.x * v.y - (int64_t)u.y * v.x;
    return (Fixed)((x * frame->light.x + y * frame->light.y + z * frame->light.z) /
                   ((int64_t)int_sqrt((uint64_t)(x * x + y * y + z * z)) + 1));
}

static void outline(const View *view, const Vec *flat, int count, uint32_t rgb) {
    Fixed width = int_max(OUTLINE_WIDTH, scene_pixel(view->scene));
    for (int i = 0, last = count - 1; i < count; last = i++) {
        Vec a = flat[last], b = flat[i];
        Vec aside = int_abs(a.x - b.x) > int_abs(a.y - b.y) ? vec(0, width / 2) : vec(width / 2, 0);
        racer_view_flat(
            view,
            (Vec[]){vec_add(a, aside), vec_add(b, aside), vec_sub(b, aside), vec_sub(a, aside)}, 4,
            rgb);
    }
}

void racer_frame_vertices(const View *view, const ModelSpace *frame, const Vertex *const *vertices,
                          int count, Winding winding, uint32_t surface) {
    const Spot *spots[MAX_FACE_CORNERS];
    Vec flat[MAX_CLIPPED];
    for (int i = 0; i < count; i++)
        spots[i] = &vertices[i]->spot;
    int shown = flatten(view, spots, count, winding, flat);
    if (!shown)
        return;
    if (surface & OUTLINED) {
        outline(view, flat, shown, surface);
        return;
    }
    if (!(surface & GLOWING)) {
        Fixed facing = facing_of(frame, vertices[0]->corner, vertices[1]->corner,
                                 vertices[2]->corner, vertices[count > 3 ? 3 : 0]->corner);
        surface = (surface & HARD_EDGED) |
                  racer_theme_lit(surface & GLOSSY ? &racer_plain_theme : view->theme, surface,
                                  winding ? facing * winding : int_abs(facing));
    }
    racer_view_flat(view, flat, shown, surface);
}

void racer_frame_face(const View *view, const ModelSpace *frame, const Corner *corners, int count,
                      Winding winding, uint32_t surface) {
    Vertex vertices[MAX_FACE_CORNERS];
    const Vertex *list[MAX_FACE_CORNERS];
    for (int i = 0; i < count; i++) {
        racer_frame_vertex(view, frame, corners[i], &vertices[i]);
        list[i] = &vertices[i];
    }
    racer_frame_vertices(view, frame, list, count, winding, surface);
}

void racer_frame_panel(const View *view, const ModelSpace *frame, Corner low_left, int32_t width,
                       int32_t height, Winding winding, uint32_t surface) {
    Corner a = low_left;
    frame_quad(view, frame, a, (Corner){a.x, a.y, a.z + height},
               (Corner){a.x, a.y + width, a.z + height}, (Corner){a.x, a.y + width, a.z}, winding,
               surface);
}

void racer_frame_box(const View *view, const ModelSpace *frame, Corner low, Corner high,
                     uint32_t sides, uint32_t top) {
    const Corner plan[] = {{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}};
    Vertex feet[4], heads[4];
    for (int i = 0; i < 4; i++) {
        racer_frame_vertex(view, frame, (Corner){plan[i].x, plan[i].y, low.z}, &feet[i]);
        racer_frame_vertex(view, frame, (Corner){plan[i].x, plan[i].y, high.z}, &heads[i]);
    }
    for (int i = 0, last = 3; i < 4; last = i++)
        vertex_quad(view, frame, &feet[last], &feet[i], &heads[i], &heads[last], CLOCKWISE, sides);
    vertex_quad(view, frame, &heads[0], &heads[1], &heads[2], &heads[3], CLOCKWISE, top);
}
