/* Bumpers, crates, portals, belts and wells, and the pickups among them. */
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "games/pong/draw.h"

enum { SWIRL_FRAMES = 8, SWIRL_TICKS = 5, BELT_ARROWS = 4 };

typedef struct FixtureLook {
    FixtureKind kind;
    Vec radii;
    Color wall, trim, ink;
    int32_t which, frame;
} FixtureLook;

static void oval(Scene *scene, Fixed y, Vec radii, int32_t percent, Color color) {
    scene_ellipse(scene, vec(0, y), vec_scale(radii, FIXED_RATIO(percent, 100)), 0, color);
}

/* A drum that stands up from the floor. Its frame is 1 while it is lit. */
static void draw_drum(Scene *scene, const FixtureLook *look) {
    Vec radii = look->radii;
    bool stone = look->kind == FIXTURE_SLIDER, post = look->kind == FIXTURE_POST;
    Color top = look->frame ? INK_WHITE : post ? look->wall : stone ? RGB(0xaab4c8) : look->ink;
    oval(scene, FIXED(7), radii, 118, color_clear(KIT_DARK, FIXED_RATIO(3, 5)));
    oval(scene, FIXED(3), vec(radii.x + FIXED(2), radii.y + FIXED(2)), 100, KIT_DARK);
    oval(scene, FIXED(3), radii, 100, color_dim(top, FIXED_ONE / 2));
    oval(scene, -FIXED(2), radii, 100, look->trim);
    oval(scene, -FIXED(2), radii, 84,
         scene_vertical(scene, box_around(vec(0, 0), radii.x, 2 * radii.y),
                        color_bright(top, FIXED_ONE / 4), color_dim(top, FIXED_ONE / 4)));
    oval(scene, -FIXED(2), radii, 56, color_dim(stone ? look->ink : top, FIXED_ONE / 2));
    if (stone)
        scene_line(scene, vec(0, -FIXED(9)), vec(0, FIXED(3)), FIXED(5), look->ink);
    else
        star_draw(scene, vec(0, -FIXED(2)), 5, vec_scale(radii, FIXED_ONE / 2), FIXED_ONE / 2,
                  look->trim);
}

static void draw_crate(Scene *scene, const FixtureLook *look) {
    Box body = box_around(vec(0, -FIXED(2)), 2 * look->radii.x, 2 * look->radii.y);
    Box lid = box_inset(body, FIXED(4));
    Color wood = color_mix(look->wall, look->trim, FIXED_RATIO(3, 5));
    scene_round_rect(
        scene, box(body.x - FIXED(2), body.y - FIXED(2), body.w + FIXED(4), body.h + FIXED(9)),
        FIXED(4), KIT_DARK);
    scene_rect(scene, box(body.x, body.y + FIXED(5), body.w, body.h),
               color_dim(wood, FIXED_ONE / 2));
    scene_round_rect(scene, body, FIXED(2), wood);
    scene_rect(scene, lid, color_dim(wood, FIXED_RATIO(2, 5)));
    scene_line(scene, vec(lid.x, lid.y), vec(lid.x + lid.w, lid.y + lid.h), FIXED(3), wood);
    scene_line(scene, vec(lid.x + lid.w, lid.y), vec(lid.x, lid.y + lid.h), FIXED(3),
               color_bright(wood, FIXED_ONE / 4));
}

/* The two pairs of portals differ in their arms as well as in colour. */
static void draw_swirl(Scene *scene, const FixtureLook *look) {
    bool well = look->kind == FIXTURE_WELL;
    Color ink = well ? RGB(0xff9a5c) : look->which ? RGB(0x5cf09a) : RGB(0xc08aff);
    int32_t arms = look->which ? 2 : 4;
    oval(scene, 0, look->radii, 112, color_clear(ink, FIXED_RATIO(2, 3)));
    oval(scene, 0, look->radii, 100, ink);
    oval(scene, 0, look->radii, 88,
         scene_radial(
             scene, vec(0, 0), look->radii.x,
             STOPS({FIXED_ONE / 4, RGB(0x000000)}, {FIXED_ONE, color_dim(ink, FIXED_ONE / 2)})));
    for (int32_t arm = 0; arm < arms; arm++) {
        Vec points[6];
        for (int i = 0; i < COUNT_OF(points); i++) {
            int32_t turn = 65536 / arms * (arm * SWIRL_FRAMES + look->frame) / SWIRL_FRAMES;
            Vec way = vec_polar((Angle)(turn - i * DEGREES(24)), FIXED_RATIO(2 + i, 9));
            points[i] = vec(fixed_mul(way.x, look->radii.x), fixed_mul(way.y, look->radii.y));
        }
        scene_path(scene, points, COUNT_OF(points), FIXED(2), color_bright(ink, FIXED_ONE / 2));
    }
}

static void draw_arrow(Scene *scene, const FixtureLook *look) {
    Fixed tip = FIXED(6) * look->which;
    const Vec points[] = {{-FIXED(14), -tip}, {0, tip}, {FIXED(14), -tip}};
    scene_path(scene, points, COUNT_OF(points), FIXED(4), color_dim(look->trim, FIXED_ONE / 4));
}

static void fixture_sprite(Scene *scene, const void *given) {
    const FixtureLook *look = given;
    if (look->kind == FIXTURE_CRATE)
        draw_crate(scene, look);
    else if (look->kind == FIXTURE_BELT)
        draw_arrow(scene, look);
    else if (look->kind == FIXTURE_PORTAL || look->kind == FIXTURE_WELL)
        draw_swirl(scene, look);
    else
        draw_drum(scene, look);
}

static void put(Scene *scene, Vec at, const FixtureLook *look) {
    scene_sprite(scene, at, vec_add(look->radii, vec(FIXED(16), FIXED(16))), fixture_sprite, look,
                 sizeof *look);
}

static void draw_belt(Scene *scene, Vec at, const FixtureLook *look, uint32_t ticks) {
    Box belt = box_around(at, BELT_WIDTH, COURT_HEIGHT);
    scene_push_still(scene);
    scene_rect(scene, belt, look->wall);
    scene_rect(scene, box(belt.x + FIXED(4), belt.y, belt.w - FIXED(8), belt.h), RGB(0x14101a));
    for (Fixed y = FIXED(5); y < belt.h; y += FIXED(20))
        scene_rect(scene, box(belt.x + FIXED(4), belt.y + y, belt.w - FIXED(8), FIXED(2)),
                   RGB(0x2c2634));
    scene_pop(scene);
    Fixed run = belt.h - FIXED(20);
    for (int32_t arrow = 0; arrow < BELT_ARROWS; arrow++) {
        Fixed gone =
            (run / BELT_ARROWS * arrow + FIXED((int32_t)(ticks % (uint32_t)fixed_floor(run)))) %
            run;
        put(scene, vec(at.x, at.y + look->which * (gone - run / 2)), look);
    }
}

static FixtureLook look_of(const Rival *host, FixtureKind kind, Vec radii, int32_t which) {
    return (FixtureLook){kind, radii, host->wall, host->trim, host->ink, which};
}

static void draw_fixture(const Pong *game, const Fixture *one, Scene *scene) {
    uint32_t ticks = scene_reduced_effects(scene) ? 0 : game->show.ticks;
    Vec at = pong_to_field(game, one->at), radii = {one->radius, one->radius};
    if (one->kind == FIXTURE_CRATE)
        radii = vec(CRATE_WIDTH / 2, CRATE_HEIGHT / 2);
    if (one->kind == FIXTURE_WELL) {
        radii = vec(FIXED(26), FIXED(26));
        scene_push_still(scene);
        scene_disc(
            scene, at, one->radius,
            scene_radial(scene, at, one->radius,
                         STOPS({0, RGB(0x000000)},
                               {FIXED_ONE, color_clear(RGB(0x000000), FIXED_RATIO(9, 10))})));
        for (int32_t ring = 2; ring <= 5; ring++)
            scene_ring(scene, at, one->radius * ring / 25 * ring, FIXED(1),
                       color_clear(RGB(0xff9a5c), FIXED_RATIO(ring + 2, 9)));
        scene_pop(scene);
    }
    radii = pong_size_in_field(game, radii);
    if (one->kind != FIXTURE_CRATE) /* As round as the ball, whatever the court's slant. */
        radii.x = radii.y = (2 * radii.x + 3 * radii.y) / 5;
    FixtureLook look = look_of(pong_host(game), one->kind, radii, one->which);
    if (one->kind == FIXTURE_PORTAL || one->kind == FIXTURE_WELL)
        look.frame = (int32_t)(ticks / SWIRL_TICKS % SWIRL_FRAMES);
    else
        look.frame = glint_shows(one->glint_ticks);
    if (one->kind == FIXTURE_BELT)
        draw_belt(scene, at, &look, ticks - ticks % SWIRL_TICKS);
    else
        put(scene, at, &look);
}

void pong_draw_fixtures(const Pong *game, Scene *scene) {
    const Arena *arena = &game->arena;

    for (const Fixture *one = arena->fixtures; one < arena->fixtures + MAX_FIXTURES; one++)
        if (one->kind != FIXTURE_NONE)
            draw_fixture(game, one, scene);
    Drops shown = arena->gifts;
    for (int i = 0; i < DROPS_MAX; i++)
        shown.list[i].at = pong_to_field(game, shown.list[i].at);
    drops_draw(&shown, PONG_GIFTS, scene, FIXED(16));
}

void pong_draw_sample_fixture(Scene *scene, int32_t kind) {
    Vec radii = kind == FIXTURE_CRATE ? vec(FIXED(12), FIXED(17)) : vec(FIXED(17), FIXED(17));
    FixtureLook look = look_of(&PONG_ROSTER[0], (FixtureKind)kind, radii, kind == FIXTURE_BELT);
    put(scene, vec(KEY_SIDE / 2, KEY_SIDE / 2), &look);
}
