/* A rock is a flat top ringed by sloping faces, in a few flat tones. It is a sprite, made again
 * each time that its rim has turned by two or three pixels. */
#include "engine/base/memory.h"
#include "engine/kit/marks.h"
#include "games/asteroids/draw.h"

enum {
    TONES = 4,
    SLOW_SPEED = FIXED_RATIO(7, 4),
    FAR_SLOW_SPEED = FIXED(3), /* On the larger fields, where a unit is fewer pixels. */
    MELT_TICKS = 30,           /* A shard shrinks over its last ones. */
    TOP_SHARE = FIXED_RATIO(64, 100),
    EDGE_WIDTH = FIXED_RATIO(3, 2),
};

typedef struct Stone {
    Color tones[TONES]; /* Of the faces, from the darkest. */
    Color top;
} Stone;

static const Stone STONES[ROCK_KINDS] = {
    [ROCK_STONE] = {{RGB(0x584468), RGB(0x8c6878), RGB(0xf0c8a8), RGB(0xfff4dc)}, RGB(0xd4ac94)},
    [ROCK_ORE] = {{RGB(0x984c18), RGB(0xd08820), RGB(0xffe060), RGB(0xfffcd0)}, RGB(0xffc430)},
    [ROCK_ARMOURED] = {{RGB(0x404868), RGB(0x68749c), RGB(0xc4d0e8), RGB(0xffffff)}, RGB(0x98a6c8)},
    [ROCK_EXPLOSIVE] = {{RGB(0xa01830), RGB(0xe03828), RGB(0xff8848), RGB(0xffd890)},
                        RGB(0x581828)},
    [ROCK_ICE] = {{RGB(0x7880b8), RGB(0xb0b8e0), RGB(0xf4f4ff), RGB(0xffffff)}, RGB(0xe4e8fc)},
    [ROCK_MAGNETIC] = {{RGB(0x388828), RGB(0x68c030), RGB(0xd0ff70), RGB(0xf4ffd0)}, RGB(0xa4ec40)},
};
static const Stone STRUCK = {{RGB(0xffd8a8), RGB(0xffe8c8), RGB(0xffffff), RGB(0xffffff)},
                             RGB(0xfff8e8)};

typedef struct RockLook {
    int32_t kind, size, hits_left, struck, angle, heading, corners;
    Fixed radius, scale;
    Vec outline[ROCK_MAX_CORNERS];
} RockLook;

/* A rock as it is turned. */
typedef struct Solid {
    const Stone *stone;
    int corners;
    Fixed radius;
    Vec middle; /* Of the top, which leans towards the light. */
    Vec rim[ROCK_MAX_CORNERS], top[ROCK_MAX_CORNERS];
} Solid;

Color asteroids_rock_color(RockKind kind) {
    return STONES[kind].top;
}

/* The face from a corner to the next is lit by how far it is turned to the light. */
static int face_tone(const Solid *solid, int corner) {
    Vec side = vec_sub(solid->rim[(corner + 1) % solid->corners], solid->rim[corner]);
    /* The light is on a diagonal, so each tone is an eighth of a turn to either side of it. */
    Fixed towards = side.x - side.y, aside = int_abs(side.x + side.y);
    return (towards > -aside) + (towards > 0) + (towards > aside);
}

/* Neighbours of one tone are one shape. */
static void draw_faces(const Solid *solid, Scene *scene) {
    for (int first = 0, end = 0; first < solid->corners; first = end) {
        int tone = face_tone(solid, first), count = 0;
        for (end = first + 1; end < solid->corners && face_tone(solid, end) == tone;)
            end++;
        Vec points[ROCK_MAX_CORNERS + 2];
        for (int corner = first; corner <= end; corner++)
            points[count++] = solid->rim[corner % solid->corners];
        points[count++] = solid->middle;
        scene_polygon(scene, points, count, solid->stone->tones[tone]);
    }
}

/* Each crater lies towards one corner, so it turns with the rock and no two rocks are alike. */
static void draw_craters(const Solid *solid, Scene *scene, int count) {
    static const struct {
        int corner;
        Fixed out, size;
    } CRATERS[] = {{1, FIXED_RATIO(40, 100), FIXED_RATIO(23, 100)},
                   {5, FIXED_RATIO(56, 100), FIXED_RATIO(14, 100)},
                   {8, FIXED_RATIO(62, 100), FIXED_RATIO(9, 100)}};
    for (int i = 0; i < count; i++) {
        Vec at = vec_lerp(solid->middle, solid->top[CRATERS[i].corner], CRATERS[i].out);
        Fixed radius = fixed_mul(solid->radius, CRATERS[i].size), lip = radius / 5;
        scene_disc(scene, vec(at.x + lip, at.y + lip), radius, solid->stone->tones[TONES - 1]);
        scene_disc(scene, at, radius, solid->stone->tones[1]);
    }
}

/* Cracks full of fire, which run out to every other corner. */
static void draw_cracks(const Solid *solid, Scene *scene) {
    const Fixed reach = FIXED_RATIO(6, 5);
    Vec points[ROCK_MAX_CORNERS];
    for (int i = 0; i < solid->corners; i++)
        points[i] = vec_lerp(solid->middle, solid->top[i], i % 2 ? reach : reach / 4);
    scene_polygon(scene, points, solid->corners, RGB(0xffb030));
    scene_disc(scene, solid->middle, solid->radius / 5, RGB(0xfff8c0));
}

/* A strap with a rivet for each hit that it will still take. */
static void draw_armour(const RockLook *rock, const Solid *solid, Scene *scene) {
    Vec half = vec_polar((Angle)rock->angle, solid->radius / 2);
    int hits = rock->hits_left;
    scene_line(scene, vec_sub(solid->middle, half), vec_add(solid->middle, half),
               solid->radius * 2 / 5, solid->stone->tones[0]);
    for (int i = 0; i < hits; i++)
        scene_disc(scene,
                   vec_add(solid->middle, vec_scale(half, FIXED_RATIO(2 * i + 1 - hits, 5) * 2)),
                   solid->radius / 8, RGB(0xffd048));
}

/* A compass needle that points where it is going. */
static void draw_needle(const RockLook *rock, const Solid *solid, Scene *scene) {
    Angle angle = (Angle)rock->heading;
    Vec size = {solid->radius * 2 / 3, solid->radius / 5};
    scene_disc(scene, solid->middle, solid->radius / 2, RGB(0x143018));
    asteroids_draw_kite(scene, solid->middle, angle, size, INK_WHITE);
    asteroids_draw_kite(scene, vec_add(solid->middle, vec_polar(angle, size.y)),
                        (Angle)(angle + DEGREES(180)), size, HOSTILE_COLOR);
}

/* Each kind has a mark of its own, so that colour is not the only sign. */
static void draw_mark(const RockLook *rock, const Solid *solid, Scene *scene) {
    switch (rock->kind) {
    case ROCK_ORE:
        star_draw(scene, solid->middle, 4, vec(solid->radius / 2, solid->radius / 2), FIXED_ONE / 3,
                  INK_WHITE);
        break;
    case ROCK_ARMOURED:
        draw_armour(rock, solid, scene);
        break;
    case ROCK_EXPLOSIVE:
        draw_cracks(solid, scene);
        break;
    case ROCK_ICE:
        for (int i = 0; i + 2 < solid->corners; i += 4)
            scene_polygon(scene, (Vec[]){solid->middle, solid->top[i], solid->top[i + 2]}, 3,
                          solid->stone->tones[i % 8 ? 1 : 3]);
        break;
    case ROCK_MAGNETIC:
        draw_needle(rock, solid, scene);
        break;
    default:
        draw_craters(solid, scene, rock->size);
    }
}

static void rock_sprite(Scene *scene, const void *look) {
    const RockLook *rock = look;
    Fixed radius = fixed_mul(rock->radius, rock->scale);
    Solid solid = {.stone = rock->struck ? &STRUCK : &STONES[rock->kind],
                   .corners = rock->corners,
                   .radius = radius,
                   .middle = vec(-radius / 12, -radius / 12)};
    Vec edge[ROCK_MAX_CORNERS];
    vec_place(solid.rim, rock->outline, rock->corners, vec(0, 0), (Angle)rock->angle, rock->scale);
    for (int i = 0; i < rock->corners; i++) {
        edge[i] = vec_scale(solid.rim[i], FIXED_ONE + fixed_div(EDGE_WIDTH, radius));
        solid.top[i] = vec_add(solid.middle, vec_scale(solid.rim[i], TOP_SHARE));
    }
    scene_polygon(scene, edge, rock->corners, scene_high_contrast(scene) ? INK_WHITE : EDGE_COLOR);
    draw_faces(&solid, scene);
    scene_polygon(scene, solid.top, rock->corners, solid.stone->top);
    draw_mark(rock, &solid, scene);
}

static void draw_rock(const Rock *rock, Vec at, int32_t angle, bool far, Scene *scene) {
    Fixed radius = rock->body.radius, reach = radius * 3 / 2;
    RockLook look = {.kind = rock->kind,
                     .size = rock->size,
                     .hits_left = (int32_t)rock->size - rock->dents,
                     .struck = rock->struck_ticks > 0 || glint_shows(rock->glint_ticks),
                     .angle = sprite_angle(scene, (Angle)angle, radius * (far ? 2 : 3) / 4),
                     .corners = rock->corners,
                     .radius = radius,
                     .scale = FIXED_ONE};
    if (rock->melt_ticks > 0 && rock->melt_ticks < MELT_TICKS)
        look.scale = FIXED_RATIO((rock->melt_ticks & -4) + MELT_TICKS, 2 * MELT_TICKS);
    if (rock->kind == ROCK_MAGNETIC)
        look.heading =
            sprite_angle(scene, angle_of(rock->body.velocity.x, rock->body.velocity.y), radius / 2);
    memcpy(look.outline, rock->outline, sizeof look.outline);
    scene_passing_sprite(scene, at, vec(reach, reach), rock_sprite, &look, sizeof look);
}

/* A slow rock moves by a pixel or two a step, so it is shown at every other step. Rocks are half of
 * a frame's cost, and each keeps its own beat, so that frames cost alike. */
static bool rests(const Rock *rock, Fixed slow_speed) {
    Vec at = rock->body.at,
        speed = {int_abs(rock->body.velocity.x), int_abs(rock->body.velocity.y)};
    Fixed most = int_max(speed.x, speed.y);
    return most > 0 && most <= slow_speed && rock->kind != ROCK_MAGNETIC &&
           (speed.x == most ? at.x : at.y) / most % 2;
}

/* Each new pose has to be rasterised. So among many pilots, rocks turn at a third of their pace,
 * and small ones not at all. */
static Angle lazy_angle(const Rock *rock, int32_t ticks) {
    return rock->size == ROCK_SMALL ? 0 : (Angle)((uint32_t)ticks * (uint32_t)(rock->spin / 3));
}

void asteroids_draw_rocks(const Asteroids *game, Scene *scene, bool homing) {
    bool far = game->seats > 2;
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        if (rock->size == ROCK_NONE || (rock->kind == ROCK_MAGNETIC) != homing)
            continue;
        Vec at = asteroids_rock_shown_at(game, rock);
        bool late = rests(rock, far ? FAR_SLOW_SPEED : SLOW_SPEED);
        Images images = asteroids_images(game, late ? vec_sub(at, rock->body.velocity) : at,
                                         rock->body.radius * 4 / 3);
        int32_t angle =
            far ? lazy_angle(rock, game->play_ticks - late) : rock->angle - late * rock->spin;
        for (int i = 0; i < images.count; i++)
            draw_rock(rock, images.at[i], angle, far, scene);
    }
}

void asteroids_draw_sample_rock(Scene *scene, int32_t kind) {
    Rock rock = {.size = ROCK_LARGE, .kind = (RockKind)kind, .body.radius = KEY_SIDE * 2 / 5};
    Random rng;
    random_seed(&rng, (uint64_t)kind);
    asteroids_carve_rock(&rock, &rng);
    draw_rock(&rock, vec(KEY_SIDE / 2, KEY_SIDE / 2), rock.angle, false, scene);
}
