#include "games/invaders/actors.h"

#include "art/invaders.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"

#define POSES(name)                                                                                \
    { &invaders_foe_##name##_a, &invaders_foe_##name##_b }

static const struct {
    Hue hue;
    const Picture *poses[2];
} LOOKS[SPECIES_COUNT] = {
    [SPECIES_MOTH] = {HUE_AMBER, POSES(moth)},
    [SPECIES_JELLY] = {HUE_BLUE, POSES(jelly)},
    [SPECIES_EYE] = {HUE_PINK, POSES(eye)},
    [SPECIES_BEETLE] = {HUE_GREEN, POSES(beetle)},
    [SPECIES_WASP] = {HUE_AMBER, POSES(wasp)},
    [SPECIES_SPLITTER] = {HUE_GREEN, POSES(splitter)},
    [SPECIES_MITE] = {HUE_GREEN, POSES(mite)},
    [SPECIES_KNIGHT] = {HUE_BLUE, POSES(knight)},
    [SPECIES_BOMBER] = {HUE_GREEN, POSES(bomber)},
    [SPECIES_LANCER] = {HUE_PINK, POSES(lancer)},
    [SPECIES_GHOST] = {HUE_BLUE, POSES(ghost)},
    [SPECIES_LANTERN] = {HUE_AMBER, POSES(lantern)},
    [SPECIES_CARRIER] = {HUE_PINK, POSES(carrier)},
};

Hue invaders_hue(Species species) {
    return LOOKS[species].hue;
}

Color invaders_hue_ink(Hue hue) {
    static const Color INKS[HUE_COUNT] = {AMBER_INK, BLUE_INK, PINK_INK, GREEN_INK};
    return INKS[hue];
}

const Picture *invaders_species_picture(Species species, int32_t pose) {
    return LOOKS[species].poses[pose & 1];
}

void invaders_splat(Effects *effects, Vec at, Fixed radius, Species species) {
    Color ink = invaders_hue_ink(invaders_hue(species));
    effects_ring(effects, at, radius * 3 / 2, color_bright(ink, FIXED_ONE / 2));
    effects_burst(effects, (Burst){at, .speed = radius / 4, .size = radius, .gravity = radius / 70,
                                   .color = ink, .count = 5, .kind = PARTICLE_DEBRIS, .ticks = 32});
    effects_burst(effects, (Burst){at, .speed = radius / 3, .size = radius / 7, .color = ink,
                                   .count = 4, .kind = PARTICLE_SPARK, .ticks = 16});
}

void invaders_cannon_draw(Scene *scene, Vec foot, Fixed width, int32_t seat, int32_t model,
                          int32_t kick_ticks) {
    static const Picture *const MODELS[] = {&invaders_cannon_sentry, &invaders_cannon_bastion,
                                            &invaders_cannon_heron};
    Fixed height = width * (kick_ticks > 0 ? 44 : 50) / 64;
    Vec middle = {foot.x, foot.y - height * 2 / 5};
    scene_picture(scene, MODELS[model], (Placing){middle, width, height},
                  (Tint){.ink = seat_ink(seat)});
    seat_emblem_draw(scene, seat, vec(foot.x, middle.y + height / 25), width / 5, KIT_DARK);
}

typedef struct ShotLook {
    Vec tail;
    Fixed width;
    Color ink;
    int32_t glows;
} ShotLook;

static void draw_shot(Scene *scene, const void *given) {
    const ShotLook *look = given;
    Vec neck = vec_scale(look->tail, FIXED_ONE / 4);
    Vec dart[] = {
        {0, 0}, {neck.x + look->width, neck.y}, look->tail, {neck.x - look->width, neck.y}};
    if (look->glows)
        scene_glow(scene, neck, look->width * 3 / 2, look->ink);
    scene_polygon(scene, dart, COUNT_OF(dart), look->ink);
    scene_line(scene, vec_scale(neck, FIXED_ONE / 2), vec_scale(neck, FIXED(2)),
               look->width * 2 / 3, INK_WHITE);
}

void invaders_shot_draw(Scene *scene, Vec tip, Vec tail, Fixed width, Color ink, bool glows) {
    ShotLook look = {tail, width, ink, glows};
    Vec reach = {int_abs(tail.x) + 3 * width, int_abs(tail.y) + 3 * width};
    scene_sprite(scene, tip, reach, draw_shot, &look, sizeof look);
}
