/* How launches, kills and strikes look and sound. Nothing here changes play. */
#include "games/missiles/missiles.h"

enum {
    RECOIL_TICKS = 8,
    EMBER_TICKS = 12, /* Before a fireball ends. */
    MOST_BARREL_TURN = DEGREES(70),
    BUSY_PARTICLES = 36
};
#define SPARK_COLOR RGB(0xffd070)
#define SOOT_COLOR RGB(0x50445c)

void missiles_step_spectacle(Missiles *game) {
    Spectacle *show = &game->spectacle;
    effects_step(&game->effects);
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++)
        if (blast->age == blast->ticks - EMBER_TICKS && game->seats == 1 &&
            game->effects.particle_count < BUSY_PARTICLES / 3)
            effects_burst(&game->effects, (Burst){blast->at, .speed = FIXED(2), .size = FIXED(3),
                                                  .gravity = FIXED_ONE / 16, .color = SPARK_COLOR,
                                                  .count = 3, .kind = PARTICLE_EMBER});
    show->light_rest_ticks -= show->light_rest_ticks > 0;
    for (Light *light = show->lights; light < show->lights + MAX_LIGHTS; light++)
        light->ticks_left -= light->ticks_left > 0;
    for (Bolt *bolt = show->bolts; bolt < show->bolts + MAX_BOLTS; bolt++)
        bolt->ticks_left -= bolt->ticks_left > 0;
    for (int32_t site = 0; site < SITES; site++)
        show->recoil_ticks[site] -= show->recoil_ticks[site] > 0;
}

/* A light redraws a wide patch of sky, so there are few of them, and three a second at most. */
void missiles_light_sky(Missiles *game, Vec at, Fixed radius) {
    Spectacle *show = &game->spectacle;
    for (Light *light = show->lights; light < show->lights + MAX_LIGHTS; light++) {
        if (light->ticks_left == 0 && show->light_rest_ticks == 0) {
            *light = (Light){at, radius, LIGHT_TICKS};
            show->light_rest_ticks = FLASH_GAP_TICKS;
        }
    }
}

void missiles_show_bolt(Missiles *game, Vec from, Vec to, bool is_beam) {
    Bolt *oldest = game->spectacle.bolts;
    for (int i = 1; i < MAX_BOLTS; i++)
        if (game->spectacle.bolts[i].ticks_left < oldest->ticks_left)
            oldest = &game->spectacle.bolts[i];
    *oldest = (Bolt){from, to, is_beam, is_beam ? 2 * BOLT_TICKS : BOLT_TICKS};
}

void missiles_show_launch(Missiles *game, int32_t base, const Interceptor *shot, Cues *cues) {
    Vec way = vec_sub(shot->flight.to, shot->flight.from);
    Angle heading = angle_of(way.x, way.y - 1);
    game->spectacle.barrel_turns[base] =
        int_clamp(angle_between(DEGREES(270), heading), -MOST_BARREL_TURN, MOST_BARREL_TURN);
    game->spectacle.recoil_ticks[base] = RECOIL_TICKS;
    effects_burst(&game->effects, (Burst){shot->flight.from, .speed = FIXED(5), .size = FIXED(3),
                                          .color = SPARK_COLOR, .count = 2, .kind = PARTICLE_SPARK,
                                          .heading = heading, .spread = DEGREES(25), .ticks = 12});
    cues_add_at(cues, shot->flak ? &MISSILES_SOUNDS.flak : &MISSILES_SOUNDS.launch,
                shot->flight.from.x, 0);
}

void missiles_show_burst(Missiles *game, Vec at, Fixed radius, Cues *cues) {
    missiles_light_sky(game, at, radius * 3);
    cues_add_at(cues, &MISSILES_SOUNDS.burst, at.x, 0);
}

void missiles_show_kill(Missiles *game, Vec at, Color ink, bool large, Cues *cues) {
    Effects *effects = &game->effects;
    int32_t pieces = large ? 6 : effects->particle_count > BUSY_PARTICLES / 3 ? 1 : 2;
    if (large || effects->particle_count < BUSY_PARTICLES / game->seats) {
        effects_burst(effects, (Burst){at, .speed = FIXED(7), .size = FIXED(3),
                                       .gravity = FIXED_ONE / 12, .color = SPARK_COLOR,
                                       .count = 2 * pieces, .kind = PARTICLE_SPARK, .ticks = 28});
        effects_burst(effects,
                      (Burst){at, .speed = FIXED(4), .size = FIXED(10), .gravity = FIXED_ONE / 8,
                              .color = ink, .count = pieces, .kind = PARTICLE_DEBRIS, .ticks = 44});
    }
    if (large) {
        effects_ring(effects, at, FIXED(110), color_bright(ink, FIXED_ONE / 2));
        effects_stop_picture(effects, 2);
        missiles_light_sky(game, at, FIXED(190));
    }
    cues_add_at(cues, large ? &MISSILES_SOUNDS.wreck : &MISSILES_SOUNDS.kill, at.x, 0);
}

static void throw_up(Missiles *game, Vec at, ParticleKind kind, Color color, Fixed size,
                     int32_t count) {
    bool smoke = kind == PARTICLE_SMOKE;
    effects_burst(&game->effects,
                  (Burst){at, .speed = smoke ? FIXED(3) : FIXED(8), .size = size,
                          .gravity = smoke ? -FIXED_ONE / 40 : FIXED_ONE / 6, .color = color,
                          .count = count, .kind = kind, .heading = DEGREES(270),
                          .spread = smoke ? DEGREES(25) : DEGREES(60), .ticks = 64});
}

void missiles_show_splash(Missiles *game, Vec at, Cues *cues) {
    const Color spray = RGB(0xe0f4ff);
    for (int side = -1; side <= 1; side++) {
        Vec foot = {at.x + side * FIXED(70), at.y};
        throw_up(game, foot, PARTICLE_SMOKE, spray, FIXED(56), 6);
        throw_up(game, foot, PARTICLE_SPARK, spray, FIXED(5), 16);
    }
    effects_ring(&game->effects, at, FIXED(420), spray);
    cues_add(cues, &MISSILES_SOUNDS.boss_down);
}

void missiles_show_strike(Missiles *game, Vec at, int32_t site, Cues *cues) {
    Effects *effects = &game->effects;
    if (site == NO_SITE || !game->sites[site].standing) {
        throw_up(game, at, PARTICLE_DEBRIS, SOOT_COLOR, FIXED(9), 4);
        cues_add_at(cues, &MISSILES_SOUNDS.impact, at.x, 0);
        return;
    }
    if (game->sites[site].domed) {
        throw_up(game, at, PARTICLE_DEBRIS, RGB(0xa0e8ff), FIXED(14), 14);
        effects_ring(effects, at, FIXED(120), RGB(0xa0e8ff));
        effects_stop_picture(effects, 3);
        cues_add_at(cues, &MISSILES_SOUNDS.dome_hit, at.x, 0);
        return;
    }
    throw_up(game, at, PARTICLE_SMOKE, SOOT_COLOR, FIXED(44), 6);
    throw_up(game, at, PARTICLE_DEBRIS, RGB(0xb0a0c0), FIXED(13), 14);
    throw_up(game, at, PARTICLE_SPARK, SPARK_COLOR, FIXED(4), 18);
    effects_flash(effects, at, FIXED(70), SPARK_COLOR);
    effects_ring(effects, at, FIXED(170), INK_RED);
    effects_stop_picture(effects, site_is_base(site) ? 3 : 5);
    missiles_light_sky(game, at, FIXED(230));
    cues_add_at(cues, site_is_base(site) ? &MISSILES_SOUNDS.wreck : &MISSILES_SOUNDS.city_hit, at.x,
                0);
}
