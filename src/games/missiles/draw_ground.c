/* The shore: cities, bases and ruins. The cities lie in the kept layer. */
#include "art/missiles.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "games/missiles/classic.h"
#include "games/missiles/draw.h"
#include "games/missiles/stand.h"

enum { FLAME_FRAMES = 4, FLAME_FRAME_TICKS = 8, BASE_WIDTH = FIXED(126), SMOKE_PUFFS = 9 };
enum { FERRY_WIDTH = FIXED(84), FERRY_UNIT_TICKS = 8, FERRY_ROUTE = 2800 };

static const struct {
    const Picture *picture;
    Color light;
} DESIGNS[CITIES] = {
    {&missiles_city_fair, RGB(0xff80b0)},   {&missiles_city_cathedral, RGB(0xffc060)},
    {&missiles_city_towers, RGB(0x70b0ff)}, {&missiles_city_needle, RGB(0x60e8d8)},
    {&missiles_city_pagoda, RGB(0xff9058)}, {&missiles_city_clock, RGB(0xb898ff)},
};

/* The pictures' ground line is 54 of their page's 132 below its middle. */
static void stand_picture(Scene *scene, const Picture *picture, Vec foot, Fixed width, Tint tint) {
    scene_picture(scene, picture, (Placing){{foot.x, foot.y - width / 132 * 54}, width}, tint);
}

void missiles_draw_city(Scene *scene, Vec foot, Fixed width, int32_t design, Tint tint) {
    stand_picture(scene, DESIGNS[design].picture, foot, width, tint);
}

void missiles_draw_missile(Scene *scene, Vec foot, Color ink) {
    Vec points[] = {{foot.x, foot.y - FIXED(11)},
                    {foot.x + FIXED(2), foot.y - FIXED(7)},
                    {foot.x + FIXED(3), foot.y},
                    {foot.x - FIXED(3), foot.y},
                    {foot.x - FIXED(2), foot.y - FIXED(7)}};
    scene_polygon(scene, points, COUNT_OF(points), ink);
}

static void flames_sprite(Scene *scene, const void *look) {
    static const Color HEAT[] = {RGB(0xe83818), RGB(0xff9828), RGB(0xfff0a0)};
    int32_t frame = *(const int32_t *)look;
    for (int layer = 0; layer < COUNT_OF(HEAT); layer++) {
        for (int tongue = -1; tongue <= 1; tongue++) {
            int32_t beat = (frame + 3 * tongue + 3) % FLAME_FRAMES;
            Fixed x = FIXED(8) * tongue, half = FIXED(7 - 2 * layer);
            Fixed height = FIXED(tongue ? 17 + 2 * beat : 32 - 2 * beat) * (4 - layer) / 4;
            const Vec points[] = {{x - half / 2, 0},
                                  {x - half, -height / 3},
                                  {x + FIXED(beat % 3 * 2 - 2), -height},
                                  {x + half, -height / 3},
                                  {x + half / 2, 0}};
            scene_polygon(scene, points, COUNT_OF(points), HEAT[layer]);
        }
    }
}

void missiles_draw_flames(const Missiles *game, Scene *scene, Vec foot) {
    int32_t clock = scene_reduced_effects(scene) ? 0 : game->ticks + fixed_floor(foot.x);
    int32_t frame = clock / FLAME_FRAME_TICKS % FLAME_FRAMES;
    scene_sprite(scene, foot, vec(FIXED(18), FIXED(34)), flames_sprite, &frame, sizeof frame);
}

static void smoke_sprite(Scene *scene, const void *look) {
    Fixed unit = *(const Fixed *)look;
    for (int puff = SMOKE_PUFFS - 1; puff >= 0; puff--) {
        Vec at = {unit * (puff * puff / 2 + puff % 2 * 6), -unit * 15 * puff};
        Color smoke = color_mix(RGB(0x884030), RGB(0x282034), FIXED_RATIO(puff, 4));
        scene_disc(scene, at, unit * (12 + 2 * puff),
                   color_clear(smoke, FIXED_RATIO(puff + 5, SMOKE_PUFFS + 6)));
    }
}

static void draw_reflection(Scene *scene, Vec foot, Fixed width, Color light, Fixed faded) {
    scene_push_backdrop(scene);
    scene_picture(scene, &missiles_glitter,
                  (Placing){{foot.x, foot.y + FIXED(50)}, width * 3 / 2, FIXED(72)},
                  (Tint){.ink = light, .faded = faded});
    scene_pop(scene);
}

static void draw_town(const Missiles *game, Scene *scene, int32_t index, Vec foot) {
    const Site *site = &game->sites[index];
    int32_t design = index - 1 - index / SITES_PER_BASE;
    Fixed width = site_pitch(game), unit = width / 132;
    bool whole = site->standing && !site->burning;
    Color light = whole ? DESIGNS[design].light : RGB(0xff5820);
    draw_reflection(scene, foot, width, light, site->standing ? FIXED_ONE / 4 : FIXED_RATIO(2, 3));
    scene_push_still(scene);
    if (!whole && !scene_high_contrast(scene))
        scene_sprite(scene, vec(foot.x, foot.y - 24 * unit), vec(70 * unit, 160 * unit),
                     smoke_sprite, &unit, sizeof unit);
    if (site->standing)
        missiles_draw_city(scene, foot, width, design,
                           (Tint){.color = RGB(0x301018), .amount = whole ? 0 : FIXED_ONE / 2});
    else
        stand_picture(scene, design % 2 ? &missiles_city_ruin_a : &missiles_city_ruin_b, foot,
                      width, UNTINTED);
    if (site->domed)
        stand_picture(scene, &missiles_city_dome, foot, width, UNTINTED);
    scene_pop(scene);
    if (site->burning) {
        missiles_draw_flames(game, scene, vec(foot.x - 30 * unit, foot.y - 14 * unit));
        missiles_draw_flames(game, scene, vec(foot.x + 22 * unit, foot.y - 26 * unit));
    }
}

static void stock_sprite(Scene *scene, const void *look) {
    for (int32_t i = 0; i < *(const int32_t *)look; i++)
        missiles_draw_missile(scene, vec(FIXED(7) * (i % 5 - 2), -FIXED(3 + 12 * (i / 5))),
                              INK_WHITE);
}

static void draw_base(const Missiles *game, Scene *scene, int32_t base, Vec foot) {
    const Site *site = &game->sites[base];
    bool classic = game->mode == MODE_CLASSIC;
    if (site->standing) {
        Angle turn = (Angle)game->spectacle.barrel_turns[base];
        Vec recoil = vec_polar((Angle)(turn + DEGREES(90)),
                               game->spectacle.recoil_ticks[base] > 0 ? FIXED(5) : 0);
        scene_picture(
            scene, &missiles_gun,
            (Placing){vec_add(vec(foot.x, MUZZLE_Y + FIXED(2)), recoil), FIXED(64), .angle = turn},
            UNTINTED);
    }
    stand_picture(scene, site->standing ? &missiles_city_base : &missiles_city_base_ruin, foot,
                  BASE_WIDTH, UNTINTED);
    int32_t stock = classic ? site->missiles : site->standing * BASE_MISSILES;
    if (stock)
        scene_sprite(scene, foot, vec(FIXED(20), FIXED(30)), stock_sprite, &stock, sizeof stock);
    if (!site->standing)
        missiles_draw_flames(game, scene, vec(foot.x, foot.y - FIXED(10)));
    if (site->out_ticks > 0)
        dial_draw(scene, vec(foot.x, foot.y - FIXED(66)), FIXED(11),
                  FIXED_ONE - FIXED_RATIO(site->out_ticks, BASE_OUT_TICKS), FIXED(4), INK_YELLOW);
    if (classic && game->phase == PHASE_ATTACK && site->missiles <= LOW_MISSILES)
        lettering_draw(scene, vec(foot.x, GROUND_Y + FIXED(24)),
                       (TextStyle){FIXED(13), site->missiles ? INK_YELLOW : INK_RED, ALIGN_CENTRE,
                                   true, FIXED(2)},
                       site->missiles ? "LOW" : "OUT");
}

/* It moves by a pixel every few frames, so it is free on most. */
static void draw_ferry(const Missiles *game, Scene *scene) {
    if (scene_reduced_effects(scene) || scene_high_contrast(scene) || game->mode == MODE_CLASSIC)
        return;
    Box screen = scene_push_screen(scene);
    int32_t sailed = (game->ticks / FERRY_UNIT_TICKS + FERRY_ROUTE / 4) % FERRY_ROUTE;
    Fixed x = screen.x - FERRY_WIDTH + FIXED(sailed);
    scene_picture(scene, &missiles_ferry, (Placing){{x, GROUND_Y + FIXED(42)}, FERRY_WIDTH},
                  UNTINTED);
    scene_pop(scene);
}

void missiles_draw_ground(const Missiles *game, Scene *scene) {
    draw_ferry(game, scene);
    scene_push_still(scene);
    scene_rect(scene, box(0, GROUND_Y, game->field.x, FIXED(2)),
               scene_high_contrast(scene) ? INK_WHITE : RGB(0x8878a8));
    scene_pop(scene);
    for (int32_t index = 0; index < SITES; index++) {
        Vec foot = vec(site_place(game, index).x, GROUND_Y);
        if (site_is_base(index))
            draw_base(game, scene, index, foot);
        else
            draw_town(game, scene, index, foot);
    }
}
