/* What lies behind everything: the sky's bands, sun, stars, clouds, distant hills and the plain.
 * The bands and the plain cover the whole field between them, so nothing can leave a hole. */
#include "games/racer/world.h"

enum {
    SKY_DISTANCE = FIXED(100),
    BAND_REACH = 4, /* A band is this many times wider than it is distant, to each side. */
    STAR_SIZE = FIXED_RATIO(3, 2),
    HALO = FIXED_RATIO(7, 4),
    SUN_CORNERS = 32,
    GLINTS = 6,
};

/* The edges of the sky's bands, in thousandths of their distance above the horizon. The plain
 * covers the first. */
static const int32_t BAND_EDGES[] = {-20, 36, 76, 120, 170, 226, 290, 365, 3000};
/* The far edges of the plain's bands, in metres. */
static const int32_t PLAIN_EDGES[] = {150, 400};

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
    int32_t step = level->spare ? BANDS / 2 : level->split ? 2 : 1;
    for (int32_t i = 0; i < BANDS; i += step) {
        uint32_t at = (uint32_t)(i + step / 3) * ((SKY_KEYS - 1) * 256 - 1) / (BANDS - 1);
        draw_band(level, vec(SKY_DISTANCE, sky_height(BAND_EDGES[i])),
                  vec(SKY_DISTANCE, sky_height(BAND_EDGES[i + step])),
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

/* Tells whether a thing that reaches some angle to each side of a heading may be in view. */
static bool is_ahead(const View *view, Pose camera, int32_t heading, int32_t reach) {
    int32_t half = view->side_slope > FIXED_RATIO(6, 5) ? DEGREES(66) : DEGREES(52);
    return int_abs(angle_between((Angle)camera.heading, (Angle)heading)) < half + reach;
}

static void draw_stars(const View *view, Pose camera, Random *rng) {
    Fixed least = int_max(STAR_SIZE, scene_pixel(view->scene));
    for (int32_t i = 0; i < view->theme->stars; i++) {
        uint32_t luck = random_next(rng);
        Fixed size = i % 6 ? least : least * 3 / 2;
        Spot star;
        if (!is_ahead(view, camera, (Angle)luck, 0) ||
            fixed_mul(i, view->coarseness) > view->theme->stars)
            continue;
        racer_view_spot(view, sky_point(view, (Angle)luck, 130 + (int32_t)(luck >> 16) % 480),
                        &star);
        if (star.outside)
            continue;
        Vec a = star.flat, b = vec_add(a, vec(size, size));
        racer_view_flat(view, (Vec[]){a, {b.x, a.y}, b, {a.x, b.y}}, 4,
                        HARD_EDGED | (i % 3 ? 0x8ca4d8 : 0xe8f0ff));
    }
}

static void draw_sun(const View *view) {
    const Theme *theme = view->theme;
    Vec3 at = sky_point(view, theme->sun_heading, theme->sun_height);
    if (!theme->sun_size || at.z < SKY_DISTANCE / 2 ||
        !racer_view_sees(view, at, sky_height(theme->sun_size)))
        return;
    Vec centre =
        vec_add(view->centre, vec(view_size(view, at.x, at.z), -view_size(view, at.y, at.z)));
    Fixed radius = view->focal_length / 1000 * theme->sun_size;
    uint32_t sky = theme->sky[theme->sun_height < 120 ? 1 : 2];
    if (!view->split)
        racer_view_blob(view, centre, radius + view_size(view, HALO, SKY_DISTANCE), SUN_CORNERS, 0,
                        HARD_EDGED | pixel_mix(sky, theme->sun, 56));
    racer_view_blob(view, centre, radius, SUN_CORNERS, 0, theme->sun);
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

static void draw_clouds(const View *view, Pose camera, Random *rng) {
    const Theme *theme = view->theme;
    for (int32_t i = 0; i < theme->clouds; i++) {
        int32_t heading = i * 65536 / theme->clouds + random_range(rng, 0, DEGREES(14));
        int32_t base = random_range(rng, 130, 340);
        int32_t width = random_range(rng, DEGREES(3), DEGREES(7)) * (base + 100) / 350;
        int32_t height = width * theme->cloud_height / DEGREES(5);
        if (!is_ahead(view, camera, heading, width * 5 / 4) || (i % 2 && view->split))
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

/* Something with a flat top: a mesa, or with upright sides a tower. Widths are angles. */
typedef struct Block {
    int32_t heading, height, foot, head, ridge;
} Block;

static void draw_block(const View *view, Block block, uint32_t lit, uint32_t shaded) {
    Vec3 top = sky_point(view, block.heading + block.ridge, block.height);
    Vec3 ridge = sky_point(view, block.heading + block.ridge * block.foot / block.head, 0);
    int32_t sunward = angle_between((Angle)block.heading, view->theme->sun_heading) < 0 ? -1 : 1;
    for (int32_t side = -1; side <= 1; side += 2)
        view_quad(view, top, ridge, sky_point(view, block.heading + side * block.foot, 0),
                  sky_point(view, block.heading + side * block.head, block.height), EITHER_WAY,
                  side == sunward ? lit : shaded);
}

static void draw_tower(const View *view, const Skyline *skyline, Block block) {
    draw_block(view, block, HARD_EDGED | skyline->lit, HARD_EDGED | skyline->shaded);
    int32_t left = block.heading - block.foot / 2, right = block.heading + block.foot / 2;
    for (int32_t z = block.height - 14; skyline->cap && z > block.height / 3;
         z -= view->split ? 52 : 26)
        view_quad(view, sky_point(view, left, z), sky_point(view, right, z),
                  sky_point(view, right, z + 4), sky_point(view, left, z + 4), EITHER_WAY,
                  HARD_EDGED | skyline->cap);
}

static void draw_volcano(const View *view, Pose camera) {
    enum { HEIGHT = 270, CRATER = DEGREES(4), PLUMES = 4, FLOWS = 4 };
    int32_t heading = view->theme->volcano_heading;
    if (!heading || !is_ahead(view, camera, heading, DEGREES(30)))
        return;
    for (int32_t i = PLUMES; i > 0; i--)
        draw_puff(view, heading + i * i * DEGREES(1) * 2 / 3, HEIGHT - 20 + 34 * i,
                  DEGREES(3) + i * DEGREES(2), 48, pixel_mix(0xc84828, 0x2c1428, (uint32_t)i * 60));
    draw_puff(view, heading, HEIGHT - 2, CRATER * 5 / 4, 52, 0xff8020);
    draw_puff(view, heading, HEIGHT - 2, CRATER * 3 / 4, 30, 0xffe070);
    draw_block(view, (Block){heading, HEIGHT, DEGREES(30), CRATER, CRATER / 3}, 0x702434, 0x541c30);
    for (int32_t i = 0; i < FLOWS; i++) {
        int32_t from = (2 * i - FLOWS + 1) * CRATER / FLOWS;
        view_triangle(view, sky_point(view, heading + from - CRATER / 6, HEIGHT),
                      sky_point(view, heading + from + CRATER / 6, HEIGHT),
                      sky_point(view, heading + from * 4, 40 + i * 3 % 4 * 34), EITHER_WAY,
                      0xff7820);
    }
}

static void draw_skyline(const View *view, Pose camera, const Skyline *skyline, bool faint,
                         Random *rng) {
    uint32_t edge = faint || view->split ? HARD_EDGED : 0;
    uint32_t lit = edge | skyline->lit, shaded = edge | skyline->shaded;
    int32_t step = 65536 / skyline->peaks;
    for (int32_t i = 0; i < skyline->peaks; i++) {
        /* Every other peak first, so that they overlap from both sides. */
        int32_t place = i * 2 % skyline->peaks + (i * 2 >= skyline->peaks);
        int32_t heading = place * step + random_range(rng, -step / 3, step / 3);
        int32_t height = random_range(rng, skyline->lowest, skyline->highest);
        int32_t spread = random_range(rng, step * 3 / 4, step * 5 / 4);
        int32_t lean = random_range(rng, -spread / 3, spread / 3);
        if (height <= 0 || !is_ahead(view, camera, heading, spread))
            continue;
        if (skyline->kind == SKYLINE_MESAS) {
            draw_block(view, (Block){heading, height, spread * 2 / 5, spread / 4, lean / 2}, lit,
                       shaded);
            continue;
        }
        if (skyline->kind == SKYLINE_CITY) {
            draw_tower(view, skyline, (Block){heading, height, spread / 3, spread / 3, lean / 2});
            continue;
        }
        Vec3 top = sky_point(view, heading, height), ridge = sky_point(view, heading + lean, 0);
        int32_t sunward = angle_between((Angle)heading, view->theme->sun_heading) < 0 ? -1 : 1;
        if (faint && view->split) {
            draw_slope(view, top, sky_point(view, heading - spread, 0),
                       sky_point(view, heading + spread, 0), lit, skyline->cap);
            continue;
        }
        draw_slope(view, top, ridge, sky_point(view, heading + sunward * spread, 0), lit,
                   skyline->cap);
        draw_slope(view, top, ridge, sky_point(view, heading - sunward * spread, 0), shaded,
                   skyline->cap ? pixel_mix(skyline->cap, skyline->shaded, 110) : 0);
    }
}

/* The low sun's path on the water. */
static void draw_glints(const View *view) {
    const Theme *theme = view->theme;
    for (int32_t i = 0; i < GLINTS && theme->has_glints; i += 1 + view->split)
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
    level.axes = racer_axes(0, sky_step(camera.pitch), sky_step(view->roll));
    Random rng;
    random_seed(&rng, view->game->track.id);
    draw_sky(&level);
    draw_stars(view, camera, &rng);
    draw_sun(view);
    if (!view->spare)
        draw_clouds(view, camera, &rng);
    random_seed(&rng, ~(uint64_t)view->game->track.id);
    draw_volcano(view, camera);
    for (int32_t i = view->spare; i < SKYLINES && view->theme->skylines[i].peaks; i++)
        draw_skyline(view, camera, &view->theme->skylines[i], i == 0, &rng);
    level.axes = racer_axes(0, camera.pitch, view->roll);
    draw_plain(&level);
    draw_glints(view);
}
