#include "engine/kit/effects.h"

enum { PARTICLE_MIN_TICKS = 20, PARTICLE_MAX_TICKS = 40, AWARD_TICKS = 45 };

void effects_burst(Effects *effects, Burst burst) {
    Random *rng = &effects->rng;
    for (int i = 0; i < burst.count && effects->particle_count < EFFECTS_MAX_PARTICLES; i++) {
        Angle heading = (Angle)random_next(rng);
        Fixed speed = random_range(rng, burst.speed / 4, burst.speed);
        int16_t ticks = (int16_t)random_range(rng, PARTICLE_MIN_TICKS, PARTICLE_MAX_TICKS);
        effects->particles[effects->particle_count++] = (Particle){
            .at = burst.at,
            .velocity = vec_add(burst.drift, vec_polar(heading, speed)),
            .size = burst.size,
            .gravity = burst.gravity,
            .color = burst.color,
            .ticks_left = ticks,
            .ticks = ticks,
        };
    }
}

void effects_award(Effects *effects, Vec at, int32_t points, Fixed size, Color color) {
    Award *oldest = effects->awards;
    for (int i = 1; i < EFFECTS_MAX_AWARDS; i++)
        if (effects->awards[i].ticks_left < oldest->ticks_left)
            oldest = &effects->awards[i];
    *oldest = (Award){at, size, color, points, AWARD_TICKS};
}

static void effects_age(Effects *effects) {
    int32_t alive = 0;
    for (int i = 0; i < effects->particle_count; i++) {
        Particle particle = effects->particles[i];
        particle.velocity.x -= particle.velocity.x / 32;
        particle.velocity.y += particle.gravity - particle.velocity.y / 32;
        if (--particle.ticks_left > 0)
            effects->particles[alive++] = particle;
    }
    effects->particle_count = alive;
    for (Award *award = effects->awards; award < effects->awards + EFFECTS_MAX_AWARDS; award++) {
        if (award->ticks_left > 0) {
            award->ticks_left--;
            award->at.y -= award->size / 24;
        }
    }
}

void effects_step_slowly(Effects *effects, int32_t slowness, int32_t tick) {
    Fixed share = FIXED_ONE / slowness;
    for (Particle *p = effects->particles; p < effects->particles + effects->particle_count; p++)
        p->at = vec_add(p->at, vec_scale(p->velocity, share));
    if (tick % slowness == 0)
        effects_age(effects);
}

void effects_step(Effects *effects) {
    effects_step_slowly(effects, 1, 0);
}

void effects_draw(const Effects *effects, Scene *scene) {
    int32_t shown = scene_reduced_effects(scene) ? 0 : effects->particle_count;
    for (const Particle *p = effects->particles; p < effects->particles + shown; p++) {
        Fixed age = FIXED_ONE - FIXED(p->ticks_left) / p->ticks;
        scene_rect(scene, box_around(p->at, p->size, p->size),
                   color_clear(p->color, fixed_mul(age, age)));
    }
    for (int i = 0; i < EFFECTS_MAX_AWARDS; i++) {
        const Award *award = &effects->awards[i];
        if (award->ticks_left == 0)
            continue;
        Fixed faded = FIXED_ONE - FIXED_RATIO(3 * award->ticks_left, AWARD_TICKS);
        TextStyle style = {award->size, color_clear(award->color, faded), ALIGN_CENTRE, false, 0};
        scene_textf(scene, award->at, style, "%d", award->points);
    }
}

void trail_add(Trail *trail, Vec at) {
    for (int i = TRAIL_TICKS - 1; i > 0; i--)
        trail->points[i] = trail->points[i - 1];
    trail->points[0] = at;
    trail->count = int_min(trail->count + 1, TRAIL_TICKS);
}

void trail_draw(const Trail *trail, Scene *scene, Fixed size, Color ink) {
    if (scene_reduced_effects(scene))
        return;
    for (int i = trail->count - 1; i >= 0; i--) {
        Fixed side = size - size * (i + 1) / (TRAIL_TICKS + 3);
        scene_rect(scene, box_around(trail->points[i], side, side),
                   color_dim(ink, FIXED_RATIO(i + TRAIL_TICKS, 2 * TRAIL_TICKS + 1)));
    }
}
