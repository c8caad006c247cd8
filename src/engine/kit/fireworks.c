#include "engine/kit/fireworks.h"

#include "engine/draw/paint.h"
#include "engine/maths/easing.h"
#include "engine/maths/random.h"

enum { GAP_TICKS = 34, RISE_TICKS = 30, BURST_TICKS = 70, GLOW_TICKS = 8, RAYS = 42 };

static Vec ray_point(Vec centre, Vec reach, Fixed fall, int32_t ticks) {
    Fixed time = FIXED_RATIO(int_max(ticks, 0), BURST_TICKS);
    Vec at = vec_add(centre, vec_scale(reach, ease_out(ease_out(time))));
    return vec(at.x, at.y + fixed_mul(fall, fixed_mul(time, time)));
}

static void burst_draw(Scene *scene, Vec centre, Fixed radius, int32_t age, Color ink,
                       Random *rng) {
    Fixed left = FIXED_ONE - ease_in(FIXED_RATIO(age, BURST_TICKS));
    if (age < GLOW_TICKS)
        scene_glow(scene, centre, radius / 2, ink);
    for (int ray = 0; ray < RAYS; ray++) {
        bool inner = ray % 3 == 0;
        Fixed length = random_range(rng, radius * 4 / 5, radius) / (inner ? 2 : 1);
        Vec reach =
            vec_polar((Angle)(ray * 65536 / RAYS + random_range(rng, 0, DEGREES(5))), length);
        Vec head = ray_point(centre, reach, radius / 2, age);
        scene_line(scene, ray_point(centre, reach, radius / 2, age - 10), head,
                   fixed_mul(radius / 50, left),
                   color_clear(inner ? INK_WHITE : ink, FIXED_ONE - left * 3 / 4));
        scene_disc(scene, head, fixed_mul(radius / 40, left), color_bright(ink, FIXED_ONE / 2));
    }
}

static void rocket_draw(Scene *scene, Box sky, Fixed column, int32_t number, int32_t age,
                        Color ink) {
    static const Color INKS[] = {INK_YELLOW, INK_PINK, INK_CYAN, INK_ORANGE, INK_LIME};
    Random rng;
    random_seed(&rng, (uint64_t)number);
    /* Left and right in turn, which leaves the middle for words. */
    Fixed aside = random_range(&rng, sky.w / 4, sky.w * 2 / 5);
    Fixed depth = random_range(&rng, sky.h / 6, sky.h / 2);
    Fixed radius = random_range(&rng, sky.h / 9, sky.h / 6);
    radius = int_clamp((sky.w - column) / 4, sky.h / 16, radius);
    aside = int_max(aside, column / 2 + radius) * (number % 2 ? 1 : -1);
    Vec top = {sky.x + sky.w / 2 + aside, sky.y + depth};
    if (age >= RISE_TICKS) {
        burst_draw(scene, top, radius, age - RISE_TICKS,
                   number % 3 ? INKS[number % COUNT_OF(INKS)] : ink, &rng);
        return;
    }
    Vec pad = {top.x - aside / 6, sky.y + sky.h};
    Vec head = vec_lerp(pad, top, ease_out(FIXED_RATIO(age, RISE_TICKS)));
    scene_line(scene, vec_lerp(pad, top, ease_out(FIXED_RATIO(age - 3, RISE_TICKS))), head,
               radius / 60, color_clear(INK_ORANGE, FIXED_ONE / 2));
    scene_disc(scene, head, radius / 40, INK_WHITE);
}

void fireworks_draw_beside(Scene *scene, Box sky, Fixed column, int32_t ticks, Color ink) {
    int32_t first = int_max(ticks - RISE_TICKS - BURST_TICKS + GAP_TICKS, 0) / GAP_TICKS;
    for (int32_t n = first; n * GAP_TICKS <= ticks && !scene_reduced_effects(scene); n++)
        rocket_draw(scene, sky, column, n, ticks - n * GAP_TICKS, ink);
}

void fireworks_draw(Scene *scene, Box sky, int32_t ticks, Color ink) {
    fireworks_draw_beside(scene, sky, 0, ticks, ink);
}

void fireworks_sound(Cues *cues, int32_t ticks) {
    if (ticks % GAP_TICKS == RISE_TICKS)
        cues_put(cues, (Cue){&STOCK.explosion, CUE_CENTRED, ticks / GAP_TICKS % 3 * 2 * SEMITONE,
                             FIXED_RATIO(3, 5)});
}
