/* Lava, wind and whatever drifts in the air. */
#include "games/lander/draw.h"

enum { MOTES = 10, LAVA_SKIN = FIXED(12), BUBBLES = 6, RAFTS = 7 };

/* It lies behind the rock. Its body is one colour, so that a flood changes only its skin. */
void lander_draw_lava(const Sortie *sortie, Scene *scene) {
    if (sortie_site(sortie)->lava_rows == 0)
        return;
    Fixed y = sortie->lava_y / LAVA_STEP * LAVA_STEP,
          ebb = (ROWS - sortie_site(sortie)->lava_rows) * CELL;
    Box screen = scene_push_backdrop(scene);
    Box heat = box(screen.x, ebb - FIXED(110), screen.w, FIXED(110));
    scene_rect(scene, heat,
               scene_vertical(scene, heat, color_clear(RGB(0xff5820), FIXED_ONE),
                              color_clear(RGB(0xff5820), FIXED_ONE / 2)));
    scene_pop(scene);
    scene_push_still(scene);
    for (Fixed band = FIELD_HEIGHT; band > y; band -= LAVA_SKIN) {
        Fixed top = int_max(band - LAVA_SKIN, y);
        scene_rect(
            scene, box(0, top, FIELD_WIDTH, band - top),
            color_mix(RGB(0xc82c18), RGB(0xff8424), (FIELD_HEIGHT - band) / 300 + FIXED_ONE / 5));
    }
    for (Fixed row = FIELD_HEIGHT; row > y + LAVA_SKIN; row -= LAVA_SKIN) {
        for (int32_t raft = 0; raft < RAFTS && !scene_high_contrast(scene); raft++) {
            uint32_t noise = random_at(row, raft);
            Vec at = {FIXED(raft * 960 / RAFTS + (int32_t)(noise % 100)), row};
            scene_ellipse(scene, at, vec(FIXED(12 + (int32_t)(noise / 256 % 30)), FIXED(3)), 0,
                          noise / 128 % 2 ? RGB(0xffc048) : RGB(0xc03018));
        }
    }
    scene_rect(scene, box(0, y, FIELD_WIDTH, FIXED(7)), RGB(0xffb038));
    scene_rect(scene, box(0, y, FIELD_WIDTH, FIXED(3)), RGB(0xfff0a0));
    scene_pop(scene);
}

void lander_draw_lava_light(const Sortie *sortie, Scene *scene) {
    if (sortie_site(sortie)->lava_rows == 0)
        return;
    const Color light = RGB(0xff7828);
    Fixed y = sortie->lava_y / LAVA_STEP * LAVA_STEP;
    Box screen = scene_push_backdrop(scene);
    Box lit = box(screen.x, y - FIXED(44), screen.w, FIXED(66));
    Color glow = scene_linear(scene, vec(0, lit.y), vec(0, lit.y + lit.h),
                              STOPS({0, color_clear(light, FIXED_ONE)},
                                    {FIXED_ONE * 2 / 3, color_clear(light, FIXED_ONE * 3 / 4)},
                                    {FIXED_ONE, color_clear(light, FIXED_ONE)}));
    scene_rect(scene, lit, color_light(glow));
    scene_pop(scene);
}

static void draw_bubbles(const Sortie *sortie, Scene *scene) {
    for (int32_t i = 0; i < BUBBLES; i++) {
        int32_t time = sortie->ticks + i * 17, age = time % 100;
        Vec at = {FIXED((int32_t)(random_at(i, time / 100) % 960)),
                  sortie->lava_y - FIXED(age * (100 - age)) / 70};
        if (!lander_in_rock(sortie_site(sortie), at))
            scene_rect(scene, box_around(at, FIXED(3), FIXED(3)), RGB(0xffc050));
    }
}

/* Dust, snow or ash. Each streak is as long as the wind is strong. */
static void draw_motes(const Sortie *sortie, Scene *scene) {
    const Site *site = sortie_site(sortie);
    int32_t sky = site->cave_row ? site->cave_row * 24 : 440;
    Fixed length = FIXED(2) + int_abs(sortie->wind) * 2600;
    for (int32_t i = 0; i < (sortie->seats > 2 ? MOTES / 3 : MOTES); i++) {
        int32_t time = sortie->ticks % 36000 + i * 23, age = time % 200;
        uint32_t noise = random_at(i, time / 200);
        Fixed x =
            FIXED((int32_t)(noise % 960)) + age * (site->wind * FIXED_ONE / 20 + FIXED_ONE / 8);
        Vec at = {int_wrap(x, FIELD_WIDTH),
                  FIXED((int32_t)(noise / 1024) % sky) + age * FIXED_ONE / 5};
        if (at.y < FIXED(sky) && !lander_in_rock(site, at))
            scene_rect(scene, box_around(at, length, FIXED_RATIO(3, 2)),
                       color_dim(sortie_world(sortie)->dust, FIXED_ONE / 5));
    }
}

/* Four craft leave little of a frame for decoration. */
void lander_draw_weather(const Sortie *sortie, Scene *scene) {
    if (scene_reduced_effects(scene) || scene_high_contrast(scene))
        return;
    if (sortie_site(sortie)->lava_rows && sortie->seats <= 2)
        draw_bubbles(sortie, scene);
    if (site_world(sortie->site) != WORLD_PALE && (sortie->seats <= 2 || sortie_site(sortie)->wind))
        draw_motes(sortie, scene);
}

static void windsock_sprite(Scene *scene, const void *look) {
    int32_t strength = *(const int32_t *)look;
    Angle angle =
        (Angle)(DEGREES(90) - int_sign(strength) * (DEGREES(18) + int_abs(strength) * DEGREES(9)));
    scene_line(scene, vec(0, 0), vec(0, FIXED(30)), FIXED(2), RGB(0xd8e0f8));
    for (int32_t band = 0; band < 4; band++) {
        Fixed x = FIXED(6 * band), half = FIXED(10 - 2 * band) / 2;
        Vec points[] = {{x, -half},
                        {x + FIXED(6), FIXED(1) - half},
                        {x + FIXED(6), half - FIXED(1)},
                        {x, half}};
        vec_place(points, points, 4, vec(0, FIXED(3)), angle, FIXED_ONE);
        scene_polygon(scene, points, 4, band % 2 ? INK_WHITE : INK_ORANGE);
    }
}

void lander_draw_windsock(Scene *scene, Vec at, Fixed wind) {
    int32_t strength = int_sign(wind) * int_clamp(int_abs(wind) / (FIXED_ONE / 9), 1, 8);
    scene_sprite(scene, at, vec(FIXED(28), FIXED(32)), windsock_sprite, &strength, sizeof strength);
}
