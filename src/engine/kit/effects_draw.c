/* Most effects are sprites, in few sizes and poses, so that the same looks keep coming back. */
#include "engine/base/memory.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/effects_time.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/maths/easing.h"

enum { LONGEST_TRAIL_STEP = FIXED(64), AWARD_POP_TICKS = 4, AWARD_FADE_TICKS = 10 };

enum { RING_UNSEEN_TICKS = 2 };         /* Its last, when it is too thin and clear to see. */
enum { LARGEST_KEPT_PUFF_PIXELS = 40 }; /* In radius. A cloud of larger ones overfills the cache. */
enum { CHIP_POSES = 24, PUFF_POSES = 3 };

/* What changes slowly is shown anew only at every other tick, each thing on its own beat. */
enum { SLOW_SPEED = FIXED(2), RING_SLOW_TICKS = RING_TICKS / 2 };

static const Vec ORIGIN;

typedef struct EffectLook {
    Fixed size;
    Color color;
    int32_t pose;
} EffectLook;

/* The sprite reaches twice its size at most. */
static void effect_add(Scene *scene, Vec at, SpriteDraw *draw, EffectLook look) {
    look.size = sprite_length(scene, 2 * look.size) / 2;
    if (look.size > 0)
        scene_sprite(scene, at, vec(2 * look.size, 2 * look.size), draw, &look, sizeof look);
}

static Fixed age_of(const Particle *particle) {
    return FIXED_ONE - FIXED_RATIO(particle->ticks_left, particle->ticks);
}

static Fixed size_left(const Particle *particle) {
    return fixed_mul(particle->size, FIXED_ONE - ease_in(age_of(particle)));
}

static void spark_draw(const Particle *spark, Scene *scene) {
    int32_t lived = spark->ticks - spark->ticks_left;
    Vec tail = vec_sub(spark->at, vec_scale(spark->velocity, FIXED(int_min(lived, 3))));
    Fixed heat = int_max(FIXED_RATIO(4, 5) - 2 * age_of(spark), 0);
    scene_line(scene, tail, spark->at, size_left(spark) * 3 / 4, color_bright(spark->color, heat));
}

static void chip_sprite(Scene *scene, const void *look) {
    const EffectLook *chip = look;
    Angle angle = (Angle)(chip->pose * 65536 / CHIP_POSES);
    /* It also rolls about its long side, which swaps the faces. */
    Fixed roll = fixed_cos((Angle)(2 * angle));
    Fixed depth = (roll < 0 ? -1 : 1) * (FIXED_ONE / 3 + int_abs(roll) * 2 / 3);
    const Vec model[] = {{-FIXED_ONE, 0},
                         {-FIXED_ONE / 3, -depth * 3 / 4},
                         {FIXED_ONE, -depth / 4},
                         {FIXED_ONE / 4, depth * 3 / 4}};
    Vec corners[COUNT_OF(model)];
    vec_place(corners, model, COUNT_OF(model), ORIGIN, angle, chip->size * 6 / 5);
    scene_polygon(scene, corners, 4, color_dim(chip->color, FIXED_RATIO(2, 5)));
    scene_polygon(scene, corners, 3, color_bright(chip->color, FIXED_ONE / 6));
}

static void debris_draw(const Particle *chip, Scene *scene) {
    int32_t spin = (chip->turn % 2 ? 1 : -1) * (DEGREES(5) + chip->turn % DEGREES(9));
    Angle angle = (Angle)(chip->turn + spin * chip->ticks_left);
    Fixed left = fixed_mul(chip->size, ease_out(2 * (FIXED_ONE - age_of(chip))));
    effect_add(scene, chip->at, chip_sprite,
               (EffectLook){left / 2, chip->color, angle * CHIP_POSES >> 16});
}

static void puff_draw(Scene *scene, Vec at, const EffectLook *puff) {
    Fixed radius = puff->size;
    scene_disc(scene, at, radius, color_clear(puff->color, FIXED_RATIO(3, 5)));
    for (int lobe = 0; lobe < 2; lobe++) {
        Angle aside = (Angle)(puff->pose * 65536 / PUFF_POSES + lobe * DEGREES(130));
        scene_disc(scene, vec_add(at, vec_polar(aside, radius * 2 / 3)), radius * (4 - lobe) / 6,
                   color_clear(puff->color, FIXED_RATIO(7, 10)));
    }
}

static void puff_sprite(Scene *scene, const void *look) {
    puff_draw(scene, ORIGIN, look);
}

static void smoke_draw(const Particle *puff, Scene *scene) {
    Fixed swell = (FIXED_ONE + 2 * ease_out(3 * age_of(puff))) / 3;
    Fixed radius = sprite_length(scene, fixed_mul(size_left(puff), swell) / 2);
    EffectLook look = {radius, puff->color, puff->turn % PUFF_POSES};
    if (radius > LARGEST_KEPT_PUFF_PIXELS * scene_pixel(scene))
        puff_draw(scene, puff->at, &look);
    else
        effect_add(scene, puff->at, puff_sprite, look);
}

static void ember_sprite(Scene *scene, const void *look) {
    const EffectLook *ember = look;
    scene_glow(scene, ORIGIN, ember->size * 2, ember->color);
    scene_disc(scene, ORIGIN, ember->size / 2, color_bright(ember->color, FIXED_RATIO(3, 5)));
}

static Particle particle_shown(const Effects *effects, const Particle *particle) {
    Particle shown = *particle;
    if ((shown.ticks_left + shown.turn) % 2 || shown.ticks_left == shown.ticks ||
        effects->slowness > 1 ||
        int_max(int_abs(shown.velocity.x), int_abs(shown.velocity.y)) > SLOW_SPEED)
        return shown;
    shown.velocity.y -= shown.gravity;
    shown.velocity.x += shown.velocity.x / (PARTICLE_DRAG - 1);
    shown.velocity.y += shown.velocity.y / (PARTICLE_DRAG - 1);
    shown.at = vec_sub(shown.at, shown.velocity);
    shown.ticks_left++;
    return shown;
}

static void particles_draw(const Effects *effects, Scene *scene) {
    const Particle *end = effects->particles + effects->particle_count;
    for (const Particle *p = effects->particles; p < end && !scene_high_contrast(scene); p++) {
        if (p->kind != PARTICLE_SMOKE)
            continue;
        Particle shown = particle_shown(effects, p);
        smoke_draw(&shown, scene);
    }
    for (const Particle *p = effects->particles; p < end; p++) {
        Particle shown = particle_shown(effects, p);
        if (p->kind == PARTICLE_SPARK)
            spark_draw(p, scene);
        else if (p->kind == PARTICLE_DEBRIS)
            debris_draw(&shown, scene);
        else if (p->kind == PARTICLE_EMBER)
            effect_add(scene, shown.at, ember_sprite, (EffectLook){size_left(&shown), p->color});
    }
}

/* As a sprite it would be large, new in every frame, and redrawn whole. */
static void flash_draw(const Pulse *flash, Scene *scene) {
    int32_t lived = FLASH_GAP_TICKS - flash->ticks_left;
    if (flash->ticks_left == 0 || lived >= FLASH_SHOWN_TICKS)
        return;
    Fixed core = fixed_mul(flash->radius, FIXED_ONE - FIXED_RATIO(lived, FLASH_SHOWN_TICKS));
    /* The glow dims in steps, so that its whole area is sent three times and not ten. */
    scene_glow(scene, flash->at, flash->radius,
               color_clear(flash->color, lived / 4 * FIXED_RATIO(1, 3)));
    scene_disc(scene, flash->at, core * 2 / 5,
               color_light(color_clear(flash->color, FIXED_ONE / 3)));
    star_draw(scene, flash->at, 4, vec(core, core * 3 / 4), FIXED_ONE / 6, INK_WHITE);
    scene_disc(scene, flash->at, core / 4, INK_WHITE);
}

static void ring_draw(const Pulse *ring, Scene *scene) {
    if (ring->ticks_left < RING_UNSEEN_TICKS)
        return;
    int32_t ticks = ring->ticks_left < RING_SLOW_TICKS ? ring->ticks_left | 1 : ring->ticks_left;
    Fixed left = FIXED_RATIO(ticks, RING_TICKS);
    Fixed radius = fixed_lerp(ring->radius / 4, ring->radius, ease_out(FIXED_ONE - left));
    Fixed width = fixed_mul(int_min(ring->radius / 10, FIXED(5)), left);
    scene_ring(scene, ring->at, radius, width,
               color_light(color_clear(ring->color, FIXED_ONE - left)));
}

static void award_sprite(Scene *scene, const void *look) {
    const Award *award = look;
    lettering_draw(scene, ORIGIN, award_style(award), award->text);
}

static void award_draw(const Award *award, Scene *scene) {
    if (award->ticks_left == 0)
        return;
    Award shown = {.size = award->size};
    memcpy(shown.text, award->text, strlen(award->text));
    if (award->ticks_left > AWARD_TICKS - AWARD_POP_TICKS && !scene_reduced_effects(scene))
        shown.size += shown.size / 5;
    int32_t ticks = award->ticks_left | 1;
    Fixed y = award->at.y + (ticks - award->ticks_left) * (award->size / AWARD_RISE_TICKS);
    Box field = scene_visible(scene), room = award_box(&shown);
    Vec at = {int_clamp(award->at.x, field.x + room.w / 2, field.x + field.w - room.w / 2),
              int_clamp(y, field.y + room.h / 2, field.y + field.h - room.h / 2)};
    shown.color = color_clear(award->color, FIXED_ONE - FIXED_RATIO(ticks, AWARD_FADE_TICKS));
    scene_sprite(scene, at, vec(room.w / 2, room.h), award_sprite, &shown, sizeof shown);
}

void effects_draw(const Effects *effects, Scene *scene) {
    if (!scene_reduced_effects(scene)) {
        particles_draw(effects, scene);
        for (int i = 0; i < EFFECTS_MAX_FLASHES; i++)
            flash_draw(&effects->flashes[i], scene);
    }
    for (int i = 0; i < EFFECTS_MAX_RINGS; i++)
        ring_draw(&effects->rings[i], scene);
    for (int i = 0; i < EFFECTS_MAX_AWARDS; i++)
        award_draw(&effects->awards[i], scene);
}

void trail_draw(const Trail *trail, Scene *scene, Fixed size, Color ink) {
    for (int i = 0; i + 1 < trail->count && !scene_reduced_effects(scene); i++) {
        Vec near = trail->points[i], far = trail->points[i + 1], step = vec_sub(far, near);
        if (!vec_within(step, LONGEST_TRAIL_STEP))
            return;
        Vec side = vec_with_length(vec(-step.y, step.x), size / 2);
        Vec wide = vec_scale(side, FIXED_ONE - FIXED_RATIO(i, TRAIL_TICKS));
        Vec narrow = vec_scale(side, FIXED_ONE - FIXED_RATIO(i + 1, TRAIL_TICKS));
        const Vec corners[] = {vec_add(near, wide), vec_add(far, narrow), vec_sub(far, narrow),
                               vec_sub(near, wide)};
        scene_polygon(scene, corners, 4, color_clear(ink, FIXED_RATIO(i + 2, TRAIL_TICKS + 1)));
    }
}
