/* The skyline: hills, bases, cities and ruins. Only the smoke moves. */
#include "games/missiles/missiles.h"

enum { TOWERS = 5, TOWER_PITCH = FIXED(10), SMOKE_PUFFS = 3, SMOKE_TICKS = 150 };

/* Heights in units, for each city from the left. */
static const uint8_t SKYLINES[CITIES][TOWERS] = {
    {12, 22, 31, 17, 10}, {18, 11, 24, 29, 14}, {10, 27, 16, 22, 13},
    {15, 20, 12, 32, 18}, {21, 30, 19, 11, 16}, {11, 17, 28, 23, 12},
};

void missiles_draw_city(Scene *scene, Vec foot, int32_t design, Color ink) {
    for (int i = 0; i < TOWERS; i++) {
        Fixed height = FIXED(SKYLINES[design][i]);
        Box tower = box(foot.x + TOWER_PITCH * i - TOWER_PITCH * TOWERS / 2, foot.y - height,
                        TOWER_PITCH - FIXED(1), height);
        scene_rect(scene, tower, color_dim(ink, FIXED_RATIO(5 + i % 2 * 2, 10)));
        scene_rect(scene, box(tower.x, tower.y, tower.w, FIXED(2)), ink);
        if (height > FIXED(15))
            scene_rect(scene,
                       box(tower.x + FIXED(2 + i % 2 * 3), tower.y + FIXED(6), FIXED(2), FIXED(3)),
                       INK_YELLOW);
    }
}

void missiles_draw_missile(Scene *scene, Vec foot, Color ink) {
    Vec points[] = {
        {foot.x, foot.y - FIXED(10)}, {foot.x + FIXED(3), foot.y}, {foot.x - FIXED(3), foot.y}};
    scene_polygon(scene, points, COUNT_OF(points), ink);
}

static void draw_smoke(const Missiles *game, Scene *scene, Vec foot) {
    for (int puff = 0; puff < SMOKE_PUFFS && !scene_reduced_effects(scene); puff++) {
        /* It moves on every fourth tick, each puff in its turn. */
        int32_t clock = game->ticks + fixed_floor(foot.x) + puff * SMOKE_TICKS / SMOKE_PUFFS;
        Fixed age = FIXED_RATIO(clock / 4 * 4 % SMOKE_TICKS, SMOKE_TICKS);
        Vec at = vec(foot.x + FIXED(5) * (puff - 1) + 16 * fixed_mul(age, age), foot.y - 42 * age);
        scene_disc(scene, at, FIXED(2) + 4 * age, color_clear(INK_MUTED, (FIXED_ONE + age) / 2));
    }
}

static void draw_ruin(Scene *scene, Vec foot, int32_t design, Color ink) {
    Vec points[2 * TOWERS + 1];
    for (int i = 0; i < COUNT_OF(points); i++) {
        Fixed height =
            i % 2 ? FIXED(SKYLINES[design][i / 2]) / 3 : FIXED(2) * (i % (2 * TOWERS) != 0);
        points[i] = vec(foot.x + TOWER_PITCH / 2 * (i - TOWERS), foot.y - height);
    }
    scene_path(scene, points, COUNT_OF(points), FIXED_RATIO(3, 2), ink);
}

static void draw_base(const Missiles *game, Scene *scene, int32_t base) {
    const Site *site = &game->sites[base];
    Fixed x = site_place(base).x, top = site->standing ? MUZZLE_Y : GROUND_Y - FIXED(18);
    Fixed shoulder = site->standing ? FIXED(11) : FIXED(30);
    Vec walls[] = {{x - FIXED(42), GROUND_Y},
                   {x - shoulder, top},
                   {x, site->standing ? top : top + FIXED(11)},
                   {x + shoulder, top},
                   {x + FIXED(42), GROUND_Y}};
    Color ink = site->flash_ticks > 0 ? INK_WHITE
                : site->standing      ? INK_YELLOW
                                      : color_dim(INK_RED, FIXED_ONE / 3);
    scene_polygon(scene, walls, COUNT_OF(walls), INK_PANEL);
    scene_path(scene, walls, COUNT_OF(walls), FIXED(2), ink);
    /* Rows of 4, 3, 2 and 1, used from the top. */
    for (int32_t row = 0, left = site->missiles; left > 0; row++)
        for (int32_t i = 0; i < 4 - row && left > 0; i++, left--)
            missiles_draw_missile(
                scene, vec(x + FIXED(6) * (2 * i + row - 3), GROUND_Y - FIXED(2 + 9 * row)),
                INK_WHITE);
    if (game->phase == PHASE_ATTACK && site->missiles <= LOW_MISSILES)
        scene_text(scene, vec(x, GROUND_Y + FIXED(18)),
                   (TextStyle){FIXED(13), site->missiles ? INK_YELLOW : INK_RED, ALIGN_CENTRE, true,
                               FIXED(2)},
                   site->missiles ? "LOW" : "OUT");
    if (!site->standing)
        draw_smoke(game, scene, vec(x, top));
}

static void draw_hills(Scene *scene) {
    static const uint8_t HEIGHTS[] = {58, 84, 66, 104, 78, 88, 52, 70, 44,
                                      62, 96, 80, 118, 86, 60, 78, 56};
    Vec points[COUNT_OF(HEIGHTS)];
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = vec(FIELD_WIDTH / (COUNT_OF(points) - 1) * i, GROUND_Y - FIXED(HEIGHTS[i]));
    scene_path(scene, points, COUNT_OF(points), FIXED(1), INK_LINE);
}

void missiles_draw_ground(const Missiles *game, Scene *scene) {
    draw_hills(scene);
    scene_rect(scene, box(0, GROUND_Y, FIELD_WIDTH, FIELD_HEIGHT - GROUND_Y), INK_PANEL);
    for (int32_t index = 0, design = 0; index < SITES; index++) {
        const Site *site = &game->sites[index];
        Vec foot = vec(site_place(index).x, GROUND_Y);
        if (site_is_base(index)) {
            draw_base(game, scene, index);
        } else if (site->standing) {
            missiles_draw_city(scene, foot, design++, site->flash_ticks > 0 ? INK_WHITE : INK_CYAN);
        } else {
            draw_ruin(scene, foot, design++,
                      site->flash_ticks > 0 ? INK_WHITE : color_dim(INK_RED, FIXED_ONE / 3));
            draw_smoke(game, scene, vec(foot.x, foot.y - FIXED(8)));
        }
    }
    scene_rect(scene, box(0, GROUND_Y, FIELD_WIDTH, FIXED(2)), INK_YELLOW);
}
