/* A rock is a flat top ringed by sloping faces, in a few flat tones. Only the edges between tones
 * change as it moves, which keeps it cheap. */
#include "games/asteroids/draw.h"

enum {
    TONES = 4,
    TOP_SHARE = FIXED_RATIO(64, 100),
    EDGE_WIDTH = FIXED_RATIO(3, 2),
    TOWARDS_LIGHT = DEGREES(225),
};

typedef struct RockLook {
    Color tones[TONES]; /* Of the faces, from the darkest. */
    Color top;
} RockLook;

static const RockLook LOOKS[ROCK_KINDS] = {
    [ROCK_STONE] = {{RGB(0x584468), RGB(0x8c6878), RGB(0xe0ac90), RGB(0xffe8c4)}, RGB(0xc09480)},
};
static const RockLook STRUCK = {{RGB(0xffd8a8), RGB(0xffe8c8), RGB(0xffffff), RGB(0xffffff)},
                                RGB(0xfff8e8)};

/* A rock as it lies on the field. */
typedef struct Solid {
    const RockLook *look;
    int corners;
    Fixed radius;
    Vec middle; /* Of the top, which leans towards the light. */
    Vec rim[ROCK_MAX_CORNERS], top[ROCK_MAX_CORNERS];
} Solid;

Color asteroids_rock_color(RockKind kind) {
    return LOOKS[kind].top;
}

/* The face from a corner to the next is lit by how far it is turned to the light. */
static int face_tone(const Solid *solid, int corner) {
    Vec side = vec_sub(solid->rim[(corner + 1) % solid->corners], solid->rim[corner]);
    int32_t turned = int_abs(angle_between(TOWARDS_LIGHT, angle_of(side.y, -side.x)));
    return int_max(TONES - 1 - turned / DEGREES(180 / TONES), 0);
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
        scene_polygon(scene, points, count, solid->look->tones[tone]);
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
        scene_disc(scene, vec(at.x + lip, at.y + lip), radius, solid->look->tones[TONES - 1]);
        scene_disc(scene, at, radius, solid->look->tones[1]);
    }
}

static void draw_rock(const Rock *rock, Vec at, Scene *scene) {
    Fixed radius = rock->body.radius;
    Solid solid = {.look = rock->struck_ticks > 0 ? &STRUCK : &LOOKS[rock->kind],
                   .corners = rock->corners,
                   .radius = radius,
                   .middle = vec(at.x - radius / 12, at.y - radius / 12)};
    Vec edge[ROCK_MAX_CORNERS];
    vec_place(solid.rim, rock->outline, rock->corners, at, (Angle)rock->angle, FIXED_ONE);
    for (int i = 0; i < rock->corners; i++) {
        edge[i] = vec_lerp(at, solid.rim[i], FIXED_ONE + fixed_div(EDGE_WIDTH, radius));
        solid.top[i] = vec_add(solid.middle, vec_scale(vec_sub(solid.rim[i], at), TOP_SHARE));
    }
    scene_polygon(scene, edge, rock->corners, scene_high_contrast(scene) ? INK_WHITE : EDGE_COLOR);
    draw_faces(&solid, scene);
    scene_polygon(scene, solid.top, rock->corners, solid.look->top);
    draw_craters(&solid, scene, (int)rock->size);
}

void asteroids_draw_rocks(const Asteroids *game, Scene *scene) {
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++) {
        if (rock->size == ROCK_NONE)
            continue;
        Images images = asteroids_images(game, rock->body.at, rock->body.radius * 4 / 3);
        for (int i = 0; i < images.count; i++)
            draw_rock(rock, images.at[i], scene);
    }
}

void asteroids_draw_sample_rock(Scene *scene, int32_t kind) {
    Rock rock = {.size = ROCK_LARGE, .kind = (RockKind)kind, .body.radius = KEY_SIDE * 2 / 5};
    Random rng;
    random_seed(&rng, (uint64_t)kind);
    asteroids_carve_rock(&rock, &rng);
    draw_rock(&rock, vec(KEY_SIDE / 2, KEY_SIDE / 2), scene);
}
