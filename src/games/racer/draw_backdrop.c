/* What lies behind everything: the sky's bands, sun, stars, clouds, distant hills and the plain.
 * The bands and the plain cover the whole field between them, so nothing can leave a hole. */
#include "games/racer/view.h"

enum {
    SKY_DISTANCE = FIXED(100),
    BAND_REACH = 4, /* A band is this many times wider than it is distant, to each side. */
    STAR_SIZE = FIXED_RATIO(3, 2),
    HALO = FIXED(9),
    GLINTS = 6,
};

/* The edges of the sky's bands, in thousandths of their distance above the horizon. The plain
 * covers the first. */
static const int32_t BAND_EDGES[] = {-20, 36, 76, 120, 170, 226, 290, 365, 3000};
/* The far edges of the plain's bands, in metres. */
static const int32_t PLAIN_EDGES[] = {130, 230, 400, 900};

static Fixed sky_height(int32_t thousandths) {
    return SKY_DISTANCE / 1000 * thousandths;
}

/* A point of the sky, in the eye's space. */
static Vec3 sky_point(const View *view, int32_t heading, int32_t thousandths) {
    return view_turned(view,
                       vec3_at(vec_polar((Angle)heading, SKY_DISTANCE), sky_height(thousandths)));
}

/* Draws a band across the picture, given the distance and height of its two edges. */
static void draw_band(const View *level, Vec from, Vec to, uint32_t rgb) {
    Fixed from_reach = BAND_REACH * (int_abs(from.x) + int_abs(from.y));
    Fixed to_reach = BAND_REACH * (int_abs(to.x) + int_abs(to.y));
    view_quad(level, view_turned(level, (Vec3){from.x, -from_reach, from.y}),
              view_turned(level, (Vec3){to.x, -to_reach, to.y}),
              view_turned(level, (Vec3){to.x, to_reach, to.y}),
              view_turned(level, (Vec3){from.x, from_reach, from.y}), EITHER_WAY, HARD_EDGED | rgb);
}

static void draw_sky(const View *level) {
    enum { BANDS = COUNT_OF(BAND_EDGES) - 1 };
    const uint32_t *keys = level->theme->sky;
    for (int32_t i = 0; i < BANDS; i++) {
        uint32_t at = (uint32_t)i * ((SKY_KEYS - 1) * 256 - 1) / (BANDS - 1);
        draw_band(level, vec(SKY_DISTANCE, sky_height(BAND_EDGES[i])),
                  vec(SKY_DISTANCE, sky_height(BAND_EDGES[i + 1])),
                  pixel_mix(keys[at / 256], keys[at / 256 + 1], at % 256));
    }
}

static void draw_plain(View *level) {
    Vec from = vec(0, -level->eye.z);
    for (int32_t i = 0; i <= COUNT_OF(PLAIN_EDGES); i++) {
        Vec to = i < COUNT_OF(PLAIN_EDGES) ? vec(FIXED(PLAIN_EDGES[i]), -level->eye.z)
                                           : vec(SKY_DISTANCE, 0);
        racer_view_haze(level, from.x / 2);
        draw_band(level, from, to, level->theme->plain);
        from = to;
    }
}

static void draw_stars(const View *view, Random *rng) {
    for (int32_t i = 0; i < view->theme->stars; i++) {
        uint32_t luck = random_next(rng);
        Vec3 at = sky_point(view, (Angle)luck, 130 + (int32_t)(luck >> 16) % 480);
        Fixed size = i % 6 ? STAR_SIZE : STAR_SIZE * 3 / 2;
        if (racer_view_sees(at, 0))
            scene_rect(view->scene, box_around(racer_view_project(at), size, size),
                       i % 3 ? color_rgb(140, 164, 216) : color_rgb(232, 240, 255));
    }
}

static void draw_sun(const View *view) {
    const Theme *theme = view->theme;
    Vec3 at = sky_point(view, theme->sun_heading, theme->sun_height);
    if (!racer_view_sees(at, 2 * sky_height(theme->sun_size)) || at.z < SKY_DISTANCE / 2)
        return;
    Vec centre = racer_view_project(at);
    Fixed radius = FIXED(FOCAL_LENGTH) / 1000 * theme->sun_size;
    Color color = COLOR_IS_RGB | theme->sun;
    if (!scene_reduced_effects(view->scene))
        scene_ring(view->scene, centre, radius + HALO, HALO + FIXED_ONE,
                   color_clear(color, FIXED_RATIO(4, 5)));
    scene_disc(view->scene, centre, radius, color);
}

/* A flat-bottomed lozenge. Its width is an angle. */
static void draw_puff(const View *view, int32_t heading, int32_t base, int32_t width,
                      int32_t height, uint32_t rgb) {
    const Vec3 corners[] = {sky_point(view, heading - width, base),
                            sky_point(view, heading - width * 2 / 3, base + height * 2 / 3),
                            sky_point(view, heading - width / 5, base + height),
                            sky_point(view, heading + width / 2, base + height * 4 / 5),
                            sky_point(view, heading + width, base)};
    racer_view_face(view, corners, COUNT_OF(corners), EITHER_WAY, rgb);
}

static bool is_ahead(Pose camera, int32_t heading) {
    return int_abs(angle_between((Angle)camera.heading, (Angle)heading)) < DEGREES(75);
}

static void draw_clouds(const View *view, Pose camera, Random *rng) {
    const Theme *theme = view->theme;
    for (int32_t i = 0; i < theme->clouds; i++) {
        int32_t heading = i * 65536 / theme->clouds + random_range(rng, 0, DEGREES(14));
        int32_t base = random_range(rng, 130, 340);
        int32_t width = random_range(rng, DEGREES(3), DEGREES(7)) * (base + 100) / 350;
        int32_t height = width * theme->cloud_height / DEGREES(5);
        if (!is_ahead(camera, heading))
            continue;
        draw_puff(view, heading - side_sign(i % 2) * width / 4, base, width * 3 / 5, height,
                  theme->cloud);
        draw_puff(view, heading + side_sign(i % 2) * width / 4, base, width, height / 2,
                  theme->cloud);
        draw_puff(view, heading, base + 1, width * 6 / 5, -height / 4, theme->cloud_base);
    }
}

/* One face of a distant peak, from its ridge to the foot of one slope. */
static void draw_slope(const View *view, Vec3 top, Vec3 ridge, Vec3 foot, uint32_t rgb,
                       uint32_t cap) {
    view_triangle(view, top, ridge, foot, EITHER_WAY, rgb);
    if (cap)
        view_triangle(view, top, vec3_lerp(top, ridge, FIXED_RATIO(2, 5)),
                      vec3_lerp(top, foot, FIXED_RATIO(1, 4)), EITHER_WAY, cap);
}

static void draw_skyline(const View *view, Pose camera, const Skyline *skyline, Random *rng) {
    int32_t step = 65536 / skyline->peaks;
    for (int32_t i = 0; i < skyline->peaks; i++) {
        /* Every other peak first, so that they overlap from both sides. */
        int32_t place = i * 2 % skyline->peaks + (i * 2 >= skyline->peaks);
        int32_t heading = place * step + random_range(rng, -step / 3, step / 3);
        int32_t height = random_range(rng, skyline->lowest, skyline->highest);
        int32_t spread = random_range(rng, step * 3 / 4, step * 5 / 4);
        int32_t lean = random_range(rng, -spread / 3, spread / 3);
        if (height <= 0 || !is_ahead(camera, heading))
            continue;
        Vec3 top = sky_point(view, heading, height), ridge = sky_point(view, heading + lean, 0);
        int32_t sunward = angle_between((Angle)heading, view->theme->sun_heading) < 0 ? -1 : 1;
        draw_slope(view, top, ridge, sky_point(view, heading + sunward * spread, 0), skyline->lit,
                   skyline->cap);
        draw_slope(view, top, ridge, sky_point(view, heading - sunward * spread, 0),
                   skyline->shaded,
                   skyline->cap ? pixel_mix(skyline->cap, skyline->shaded, 110) : 0);
    }
}

/* The low sun's path on the water. */
static void draw_glints(const View *view) {
    const Theme *theme = view->theme;
    for (int32_t i = 0; i < GLINTS && theme->has_glints; i++)
        draw_puff(view, theme->sun_heading + side_sign(i % 2) * DEGREES(1) / 2, -3 - i * (i + 4),
                  DEGREES(6) - i * DEGREES(1) * 2 / 3, 2 + i / 2,
                  pixel_mix(theme->sun, theme->haze, (uint32_t)i * 32));
}

/* The bands follow the camera in small steps, since any move sends the whole of their edges. */
static int32_t sky_step(int32_t angle) {
    enum { STEP = 64 };
    return (angle + STEP / 2) & -STEP;
}

void racer_draw_backdrop(View *view, Pose camera) {
    View level = *view;
    level.axes = racer_axes(0, sky_step(camera.pitch), sky_step(camera.roll));
    Random rng;
    random_seed(&rng, view->game->track.id);
    draw_sky(&level);
    draw_stars(view, &rng);
    draw_sun(view);
    draw_clouds(view, camera, &rng);
    for (int32_t i = 0; i < SKYLINES; i++)
        draw_skyline(view, camera, &view->theme->skylines[i], &rng);
    level.axes = racer_axes(0, camera.pitch, camera.roll);
    draw_plain(&level);
    draw_glints(view);
}
