#include "games/lander/worlds.h"

#include "art/lander.h"
#include "games/lander/sounds.h"

enum {
    FLAME_RISE = FIXED_ONE / 4,
    FLAME_FALL = FIXED_ONE / 16,
    PILOT_LIGHT = FIXED_ONE / 4,
    STROKE_BURN_TICKS = 14, /* It must outlast the engine's build-up. */
};

// clang-format off
const World LANDER_WORLDS[WORLDS] = {
    {"Pale", &lander_pale, RGB(0x9cc0ff), RGB(0xe4ecff), RGB(0xc4ccec),
     {RGB(0x7c86bc), RGB(0x5c649c), RGB(0x8a8cb8), RGB(0x4c5290), RGB(0x6a78b0)},
     RGB(0x14173a), RGB(0x9ce0ff), 80},
    {"Rust", &lander_rust, RGB(0xffb078), RGB(0xffd49a), RGB(0xf0b080),
     {RGB(0xc8623a), RGB(0x9c4030), RGB(0xdc8c54), RGB(0x842f30), RGB(0xb85438)},
     RGB(0x2c1020), RGB(0x58e0c0), 105},
    {"Rime", &lander_rime, RGB(0x94f0e8), RGB(0xf8ffff), RGB(0xe0f8ff),
     {RGB(0x6cc0e4), RGB(0x4490cc), RGB(0x90d4ec), RGB(0x3470b8), RGB(0x54a8d8)},
     RGB(0x0a1c44), RGB(0xd8b0ff), 90},
    {"Kiln", &lander_kiln, RGB(0xff8c58), RGB(0xf0b8a0), RGB(0xa88c94),
     {RGB(0x705878), RGB(0x4c3c60), RGB(0x906060), RGB(0x423252), RGB(0x644868)},
     RGB(0x1c0e20), RGB(0xff8a30), 115},
};
// clang-format on

void lander_flame_step(Flame *flame, Fixed throttle) {
    flame->lit_ticks = throttle > 0 ? FLASH_GAP_TICKS : int_max(flame->lit_ticks - 1, 0);
    Fixed wanted = int_max(throttle, flame->lit_ticks > 0 ? PILOT_LIGHT : 0);
    flame->size = int_approach(flame->size, wanted, wanted > flame->size ? FLAME_RISE : FLAME_FALL);
}

Fixed lander_throttle_wanted(int32_t *stroke_ticks, const Pad *pad) {
    *stroke_ticks = int_max(*stroke_ticks - 1, 0);
    if (pad->releases_unknown && (pad->pressed & (BUTTON_UP | BUTTON_FIRE)))
        *stroke_ticks = STROKE_BURN_TICKS;
    if ((pad->held & BUTTON_FIRE) || *stroke_ticks > 0)
        return FIXED_ONE;
    return pad->axis.y < 0 ? -pad->axis.y : FIXED((pad->held & BUTTON_UP) != 0);
}

void lander_engine_sound(Cues *cues, Fixed x, Fixed throttle) {
    if (throttle > 0)
        cues_put(cues, (Cue){.sound = &LANDER_SOUNDS.engine,
                             .x = x,
                             .pitch = fixed_round(3 * SEMITONE * (throttle - FIXED_ONE)),
                             .softer = int_max(FIXED_ONE - throttle, 0)});
}

void lander_raise_dust(Effects *effects, Vec at, Fixed strength, Fixed scale, Color dust) {
    Fixed speed = fixed_mul(FIXED_ONE / 2 + 2 * strength, scale);
    for (int32_t side = -1; side <= 1; side += 2)
        effects_burst(effects, (Burst){at, vec(side * speed, -speed / 5), speed / 3, 13 * scale,
                                       .color = dust, .count = 1, PARTICLE_SMOKE, .ticks = 30});
    effects_burst(effects, (Burst){at, vec(0, -speed / 2), speed * 3 / 2, 3 * scale, scale / 20,
                                   dust, 1, PARTICLE_DEBRIS, .ticks = 24});
}

void lander_blow_up(Effects *effects, Vec at, Fixed radius, Color color) {
    effects_explode(effects, at, radius, color);
    effects_ring(effects, at, radius * 5, INK_WHITE);
    effects_burst(effects, (Burst){at, vec(0, -radius / 60), radius / 12, radius * 3 / 2, 0,
                                   RGB(0xffb040), 5, PARTICLE_SMOKE, .ticks = 34});
    effects_burst(effects, (Burst){at, vec(0, -radius / 12), radius / 6, radius / 2, radius / 300,
                                   INK_WHITE, 8, PARTICLE_DEBRIS, .ticks = 80});
    effects_burst(effects, (Burst){at, vec(0, -radius / 14), radius / 5, radius / 7, radius / 400,
                                   INK_ORANGE, 10, PARTICLE_EMBER, .ticks = 70});
    effects_stop_picture(effects, 4);
}
