/* Fireballs, lightning and beams. A fireball is a sprite of flat lobes whose size and heat change
 * in steps, so it is free for most of its life. */
#include "engine/kit/seats.h"
#include "games/missiles/draw.h"

enum {
    LOBES = 9,
    HEATS = 6,
    POSES = 2,
    SMOKE_PUFFS = 7,
    TONES = 5,
    RADIUS_STEP = FIXED(5),
    SWELL_BEAT_TICKS = 2,
    BURN_BEAT_TICKS = 4,
    BOLT_BENDS = 7,
    IMPACT_FLAME = FLAME_COUNT
};

/* From the coolest to the hottest. */
static const Color FLAMES[FLAME_COUNT + 1][TONES] = {
    [FLAME_EMBER] = {RGB(0x782840), RGB(0xe84828), RGB(0xff9830), RGB(0xffe070), RGB(0xfffcf0)},
    [FLAME_PLASMA] = {RGB(0x382890), RGB(0x4860f0), RGB(0x40b8ff), RGB(0xa8f0ff), RGB(0xffffff)},
    [FLAME_BOREALIS] = {RGB(0x582888), RGB(0x18a090), RGB(0x48e878), RGB(0xd8ff90), RGB(0xffffff)},
    [IMPACT_FLAME] = {RGB(0x301828), RGB(0x901830), RGB(0xe83030), RGB(0xff9048), RGB(0xfff0c0)},
};

typedef struct FireLook {
    Fixed radius;
    int32_t flame, cooling; /* 0 to HEATS - 1. */
    int32_t pose;
} FireLook;

Color missiles_fire_light(const Missiles *game) {
    return color_mix(FLAMES[game->flame][1], FLAMES[game->flame][2], FIXED_ONE / 2);
}

/* A ring of lobes round a disc, reaching to a radius. */
static void draw_billow(Scene *scene, Vec at, Fixed radius, int32_t turn, Color color) {
    scene_disc(scene, at, radius * 3 / 4, color);
    for (int lobe = 0; lobe < LOBES; lobe++) {
        Fixed size = radius / 100 * (27 + lobe * 5 % 4 * 4);
        Angle angle = (Angle)(turn + 65536 * lobe / LOBES);
        scene_disc(scene, vec_add(at, vec_polar(angle, radius - size)), size, color);
    }
}

/* At the last it comes apart, into puffs of smoke with embers in them. */
static void draw_smoulder(Scene *scene, const FireLook *fire) {
    const Color *tones = FLAMES[fire->flame];
    Color smoke = color_clear(color_mix(tones[0], RGB(0x504860), FIXED_ONE / 2), FIXED_ONE / 4);
    for (int puff = 0; puff < SMOKE_PUFFS; puff++) {
        Fixed size = fire->radius / 100 * (26 + (puff * 3 + fire->pose) % 5 * 6);
        Vec at = vec_polar((Angle)(DEGREES(137) * (puff + 3 * fire->pose)), fire->radius - size);
        scene_disc(scene, at, size, smoke);
        scene_disc(scene, vec_scale(at, FIXED_RATIO(3, 4)), size / 3, tones[1 + puff % 2]);
    }
}

static void fire_sprite(Scene *scene, const void *look) {
    /* How far each tone reaches, in percent, as the fire cools. */
    static const uint8_t REACH[HEATS - 1][TONES] = {{0, 0, 100, 92, 78},
                                                    {0, 100, 91, 74, 52},
                                                    {100, 96, 81, 59, 34},
                                                    {100, 91, 71, 45, 18},
                                                    {100, 84, 58, 28, 0}};
    const FireLook *fire = look;
    if (fire->cooling == HEATS - 1) {
        draw_smoulder(scene, fire);
        return;
    }
    for (int tone = 0; tone < TONES; tone++) {
        Fixed reach = fire->radius / 100 * REACH[fire->cooling][tone];
        Fixed rise = (fire->radius - reach) / 4;
        if (reach > 0)
            draw_billow(scene, vec(-rise / 2, -rise), reach,
                        DEGREES(67) * tone + DEGREES(140) * fire->pose, FLAMES[fire->flame][tone]);
    }
}

static void draw_fire(Scene *scene, Vec at, FireLook look) {
    scene_sprite(scene, at, vec(look.radius + FIXED(1), look.radius + FIXED(1)), fire_sprite, &look,
                 sizeof look);
}

/* A ring in the colour of whoever fired. It is apart, so that all seats share the fire's looks. */
typedef struct RimLook {
    Fixed radius;
    Color ink;
} RimLook;

static void rim_sprite(Scene *scene, const void *look) {
    const RimLook *rim = look;
    scene_ring(scene, ORIGIN, rim->radius, FIXED_RATIO(5, 2), rim->ink);
}

static void draw_rim(Scene *scene, Vec at, RimLook look) {
    scene_sprite(scene, at, vec(look.radius + FIXED(1), look.radius + FIXED(1)), rim_sprite, &look,
                 sizeof look);
}

void missiles_draw_sample_fire(Scene *scene, int32_t flame) {
    draw_fire(scene, vec(KEY_SIDE / 2, KEY_SIDE / 2), (FireLook){KEY_SIDE * 9 / 20, flame, 2});
}

void missiles_draw_blasts(const Missiles *game, Scene *scene) {
    for (const Blast *blast = game->blasts; blast < game->blasts + game->blast_count; blast++) {
        /* All fireballs change on the same beats, since a patch is redrawn whole for any one. */
        int32_t age = blast->age + 1 - game->ticks % SWELL_BEAT_TICKS;
        if (age > blast->ticks / 4)
            age = int_max(blast->age + 1 - game->ticks % BURN_BEAT_TICKS, blast->ticks / 4);
        /* The steps count down from its widest, which it must show truly. */
        Fixed short_by = blast->widest - missiles_blast_radius(game, blast, age);
        Fixed radius = blast->widest - (short_by + RADIUS_STEP / 2) / RADIUS_STEP * RADIUS_STEP;
        if (radius < RADIUS_STEP)
            continue;
        int32_t flame = blast->kind == BLAST_IMPACT ? IMPACT_FLAME : (int32_t)game->flame;
        int32_t cooling = scene_reduced_effects(scene) ? 3 : age * HEATS / blast->ticks;
        if (scene_high_contrast(scene))
            scene_ring(scene, blast->at, radius, FIXED(3),
                       blast->kind == BLAST_IMPACT ? INK_RED : INK_YELLOW);
        else
            draw_fire(scene, blast->at,
                      (FireLook){radius, flame, cooling,
                                 cooling >= HEATS / 2 ? blast->number % POSES : 0});
        if (blast->kind == BLAST_FIRED)
            draw_rim(scene, blast->at, (RimLook){radius + FIXED(3), seat_ink(blast->seat)});
    }
}

static void draw_lightning(Scene *scene, const Bolt *bolt) {
    Vec way = vec_sub(bolt->to, bolt->from), side = vec_with_length(vec(-way.y, way.x), FIXED(3));
    Vec points[BOLT_BENDS + 1];
    for (int i = 0; i <= BOLT_BENDS; i++) {
        int32_t swing =
            i % BOLT_BENDS ? (i % 2 * 2 - 1) * (1 + (i * 5 + fixed_floor(bolt->to.y)) % 4) : 0;
        points[i] = vec_add(vec_lerp(bolt->from, bolt->to, FIXED_RATIO(i, BOLT_BENDS)),
                            vec_scale(side, FIXED(swing)));
    }
    scene_glow_path(scene, points, COUNT_OF(points), FIXED(12), RGB(0x80b0ff));
    scene_path(scene, points, COUNT_OF(points), FIXED(3), INK_WHITE);
}

void missiles_draw_bolts(const Missiles *game, Scene *scene) {
    const Bolt *bolts = game->spectacle.bolts;
    for (const Bolt *bolt = bolts; bolt < bolts + MAX_BOLTS; bolt++) {
        if (bolt->ticks_left > 0 && bolt->is_beam) {
            Fixed width = FIXED(6) * (1 + bolt->ticks_left / 6);
            scene_line(scene, bolt->from, bolt->to, width, HOSTILE_COLOR);
            scene_line(scene, bolt->from, bolt->to, width / 2, INK_WHITE);
        } else if (bolt->ticks_left > 0) {
            draw_lightning(scene, bolt);
        }
    }
}
