#include "games/invaders/city.h"

#include "art/invaders.h"
#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "games/invaders/sounds.h"

enum { EMBER_GAP_TICKS = 8 };

const District INVADERS_DISTRICTS[DISTRICTS] = {
    {"The Harbour", &invaders_harbour, RGB(0x9cc4ff)},
    {"The Old Town", &invaders_old_town, RGB(0xffc080)},
    {"The Fairground", &invaders_fairground, RGB(0xf8a8f0)},
    {"The Works", &invaders_works, RGB(0x98f0c0)},
    {"The Spire", &invaders_spire, RGB(0xff9878)},
};

static Box block_box(CityPlan plan, int32_t index) {
    Fixed width = plan.field.x / plan.blocks, height = width * 9 / 10;
    return box(index * width, plan.field.y - height, width, height);
}

void invaders_city_strike(City *city, CityPlan plan, Fixed x, Effects *effects, Cues *cues) {
    int32_t index = int_clamp(x / block_box(plan, 0).w, 0, plan.blocks - 1);
    Box block = block_box(plan, index);
    city->damage[index] = int_min(city->damage[index] + 1, BLOCK_RUINED);
    effects_explode(effects, box_centre(block), block.w / 4, RGB(0x8870a8));
    cues_add_at(cues, &INVADERS_SOUNDS.block_hit, x, 0);
}

int32_t invaders_city_lit(const City *city, CityPlan plan) {
    int32_t lit = 0;
    for (int32_t i = 0; i < plan.blocks; i++)
        lit += city->damage[i] == BLOCK_LIT;
    return lit;
}

void invaders_city_smoulder(const City *city, CityPlan plan, int32_t tick, Effects *effects) {
    int32_t index = tick / EMBER_GAP_TICKS * 5 % plan.blocks;
    Box block = block_box(plan, index);
    if (tick % EMBER_GAP_TICKS == 0 && city->damage[index] != BLOCK_LIT)
        effects_burst(effects,
                      (Burst){box_centre(block), vec(0, -block.w / 90), block.w / 90, block.w / 44,
                              .color = RGB(0xff9030), .count = 2, .kind = PARTICLE_EMBER});
}

static void draw_block(Scene *scene, Box block, int32_t look, int32_t damage) {
    static const Picture *const HOUSES[] = {&invaders_block_a, &invaders_block_b, &invaders_block_c,
                                            &invaders_block_d};
    Placing placing = {box_centre(block), look % 3 == 1 ? -block.w : block.w};
    scene_picture(scene,
                  damage == BLOCK_RUINED ? &invaders_block_ruin : HOUSES[look % COUNT_OF(HOUSES)],
                  placing, (Tint){.ink = damage == BLOCK_LIT ? RGB(0xffcc70) : RGB(0x181024)});
    if (damage != BLOCK_LIT) {
        placing.at.y += damage == BLOCK_RUINED ? block.h / 10 : -block.h / 12;
        scene_picture(scene, &invaders_block_fire, placing, UNTINTED);
    }
}

/* The streets go on beside the field, where nothing falls. */
static void draw_blocks(Scene *scene, const City *city, CityPlan plan, Box seen) {
    Fixed width = block_box(plan, 0).w;
    for (int32_t i = seen.x / width - 1; i * width < seen.x + seen.w; i++)
        draw_block(scene, block_box(plan, i), int_wrap(i, CITY_MAX_BLOCKS),
                   i >= 0 && i < plan.blocks ? city->damage[i] : BLOCK_LIT);
}

/* A tall screen shows water beneath the streets, with their lights in it. */
static void draw_water(Scene *scene, Box water, Fixed pitch) {
    enum { RIPPLES = 60 };
    Random rng;
    random_seed(&rng, 1);
    scene_rect(scene, water, scene_vertical(scene, water, RGB(0x181c48), RGB(0x04030c)));
    for (int32_t i = 0; i < RIPPLES && water.h > pitch / 2; i++) {
        Fixed depth = FIXED_RATIO(i * i, RIPPLES * RIPPLES);
        Vec at = {water.x + random_range(&rng, 0, water.w),
                  water.y + pitch / 12 + fixed_mul(water.h, depth)};
        scene_rect(scene, box_around(at, pitch / 3 + fixed_mul(pitch, depth), pitch / 36),
                   color_clear(RGB(0xffcc70), FIXED_ONE / 2 + depth / 2));
    }
}

static void draw_rail(Scene *scene, CityPlan plan, Box seen, Color lamp) {
    Fixed pitch = block_box(plan, 0).w, unit = pitch / 40;
    Box deck = {seen.x, plan.rail_y, seen.w, 4 * unit};
    scene_rect(scene, deck, scene_vertical(scene, deck, RGB(0x585c90), RGB(0x14122c)));
    scene_rect(scene, box(0, plan.rail_y, plan.field.x, unit * 3 / 4), lamp);
    for (Fixed x = (seen.x / pitch - 1) * pitch; x < seen.x + seen.w + pitch; x += pitch) {
        Fixed top = deck.y + deck.h;
        scene_rect(scene, box(x - unit, top, 2 * unit, plan.field.y - top), RGB(0x1c1a3a));
        scene_polygon(scene, (Vec[]){{x - 7 * unit, top}, {x + 7 * unit, top}, {x, top + 5 * unit}},
                      3, RGB(0x24224a));
        scene_glow(scene, vec(x, top - unit), 5 * unit, color_dim(lamp, FIXED_ONE / 2));
        scene_disc(scene, vec(x, top - unit), unit, color_bright(lamp, FIXED_ONE / 2));
    }
}

void invaders_city_draw(Scene *scene, const City *city, CityPlan plan, int32_t district,
                        bool alarm) {
    if (!scene_group_begin(scene, FACTS(FACTS(2 * district + alarm, *city), plan)))
        return;
    Color lamp = alarm ? INK_RED : INVADERS_DISTRICTS[district].ink;
    Box screen = scene_push_backdrop(scene);
    Box above = {screen.x, screen.y, screen.w, plan.field.y - screen.y};
    Box below = {screen.x, plan.field.y, screen.w, screen.h - above.h};
    scene_picture_cover(scene, INVADERS_DISTRICTS[district].picture, above, UNTINTED);
    draw_water(scene, below, block_box(plan, 0).w);
    draw_blocks(scene, city, plan, screen);
    draw_rail(scene, plan, screen, lamp);
    scene_pop(scene);
    /* High contrast has no backdrop, and still needs these. */
    scene_push_still(scene);
    if (scene_high_contrast(scene))
        draw_blocks(scene, city, plan, box(0, 0, plan.field.x, plan.field.y));
    scene_rect(scene, box(0, plan.rail_y, plan.field.x, plan.field.y / 360), lamp);
    scene_pop(scene);
    scene_group_end(scene);
}
