#include "engine/kit/sky.h"
#include "games/asteroids/asteroids.h"

enum {
    STROKE = FIXED_RATIO(8, 5),
    SHOT_SIZE = FIXED_RATIO(7, 2),
    SHIELD_RADIUS = FIXED(19),
    JUMP_RING_TICKS = 20,
    STARS = 56,
    HULL_CORNERS = 8,
};

/* Models point right, in tenths of a unit. */
#define TENTHS(x, y)                                                                               \
    { FIXED_RATIO(x, 10), FIXED_RATIO(y, 10) }
static const Vec HULLS[2][HULL_CORNERS] = {
    {TENTHS(120, 0), TENTHS(0, 38), TENTHS(-85, 85), TENTHS(-60, 25), TENTHS(-45, 0),
     TENTHS(-60, -25), TENTHS(-85, -85), TENTHS(0, -38)},
    {TENTHS(120, 0), TENTHS(-10, 32), TENTHS(40, 88), TENTHS(-70, 62), TENTHS(-55, 0),
     TENTHS(-70, -62), TENTHS(40, -88), TENTHS(-10, -32)},
};
/* A saucer of radius 1. */
static const Vec SAUCER_HULL[] = {TENTHS(-13, 1), TENTHS(-6, -3), TENTHS(6, -3),
                                  TENTHS(13, 1),  TENTHS(5, 6),   TENTHS(-5, 6)};
static const Vec SAUCER_DOME[] = {TENTHS(-5, -3), TENTHS(-4, -7), TENTHS(0, -9), TENTHS(4, -7),
                                  TENTHS(5, -3)};
static const Vec SAUCER_SPIKE[] = {TENTHS(-5, -3), TENTHS(0, -13), TENTHS(5, -3)};

/* The places where one thing shows: two on an edge and four on a corner. */
typedef struct Images {
    Vec at[4];
    int count;
} Images;

static Fixed across_seam(Fixed at, Fixed reach, Fixed size) {
    return at < reach ? size : at > size - reach ? -size : 0;
}

static Images images_of(Vec at, Fixed reach) {
    Vec shift = vec(across_seam(at.x, reach, FIELD_WIDTH), across_seam(at.y, reach, FIELD_HEIGHT));
    Images images = {{at}, 1};
    if (shift.x)
        images.at[images.count++] = vec(at.x + shift.x, at.y);
    if (shift.y)
        images.at[images.count++] = vec(at.x, at.y + shift.y);
    if (shift.x && shift.y)
        images.at[images.count++] = vec_add(at, shift);
    return images;
}

static void draw_rock(const Rock *rock, Scene *scene) {
    Color ink = rock->struck_ticks > 0 ? INK_WHITE : rock_ink(rock->size);
    Images images = images_of(rock->body.at, rock->body.radius * 5 / 4);
    for (int i = 0; i < images.count; i++) {
        Vec points[ROCK_MAX_CORNERS];
        vec_place(points, rock->outline, rock->corners, images.at[i], (Angle)rock->angle,
                  FIXED_ONE);
        if (rock->size == ROCK_LARGE && !scene_reduced_effects(scene)) {
            Vec crack[] = {points[0], vec_lerp(images.at[i], points[2], FIXED_ONE / 4),
                           vec_lerp(images.at[i], points[5], FIXED_ONE / 3)};
            scene_path(scene, crack, COUNT_OF(crack), FIXED_ONE, color_dim(ink, FIXED_ONE / 2));
        }
        scene_outline(scene, points, rock->corners, STROKE, ink);
    }
}

static void draw_shots(const Shot *shots, int count, Scene *scene, Color ink, bool hollow) {
    for (const Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left == 0)
            continue;
        trail_draw(&shot->trail, scene, SHOT_SIZE * 3 / 4, ink);
        if (hollow)
            scene_ring(scene, shot->body.at, SHOT_SIZE, STROKE, ink);
        else
            scene_rect(scene, box_around(shot->body.at, SHOT_SIZE, SHOT_SIZE),
                       color_bright(ink, FIXED_ONE / 2));
    }
}

static void draw_flame(Scene *scene, Vec at, Angle angle, int32_t tick) {
    Fixed tip = -FIXED(19) + 3 * fixed_sin((Angle)(tick * DEGREES(50)));
    Vec model[] = {TENTHS(-75, 30), {tip, 0}, TENTHS(-75, -30)}, points[COUNT_OF(model)];
    vec_place(points, model, COUNT_OF(model), at, angle, FIXED_ONE);
    scene_polygon(scene, points, COUNT_OF(points), INK_YELLOW);
}

static void draw_hull(Scene *scene, int32_t player, Vec at, Angle angle, Color ink) {
    Vec points[HULL_CORNERS];
    vec_place(points, HULLS[player], HULL_CORNERS, at, angle, FIXED_ONE);
    scene_outline(scene, points, HULL_CORNERS, STROKE, ink);
}

static void draw_flying(const Ship *ship, int32_t player, Scene *scene) {
    Angle angle = heading_angle(ship->heading);
    Images images = images_of(ship->body.at, FIXED(24));
    for (int i = 0; i < images.count; i++) {
        if (ship->burn_ticks > 0)
            draw_flame(scene, images.at[i], angle, ship->phase_ticks);
        draw_hull(scene, player, images.at[i], angle, ship_ink(player));
        if (ship->shield_ticks > 0) {
            Fixed spent = FIXED_RATIO(SHIELD_TICKS - ship->shield_ticks, SHIELD_TICKS);
            scene_ring(scene, images.at[i], SHIELD_RADIUS, STROKE * 3 / 4,
                       color_dim(INK_WHITE, spent * 3 / 4));
        }
    }
}

/* Each edge of the hull tumbles outwards by itself. */
static void draw_wreck(const Wreck *wreck, int32_t player, Scene *scene) {
    int32_t age = WRECK_TICKS - wreck->ticks_left;
    Vec hull[HULL_CORNERS];
    vec_place(hull, HULLS[player], HULL_CORNERS, vec(0, 0), heading_angle(wreck->heading),
              FIXED_ONE);
    Color ink = color_dim(ship_ink(player), FIXED_RATIO(age * age, WRECK_TICKS * WRECK_TICKS));
    for (int i = 0; i < HULL_CORNERS; i++) {
        Vec middle = vec_lerp(hull[i], hull[(i + 1) % HULL_CORNERS], FIXED_ONE / 2);
        Vec half =
            vec_rotate(vec_sub(hull[i], middle), (Angle)(age * (i % 4 * 2 - 3) * DEGREES(1)));
        Vec at =
            vec_add(wreck->body.at, vec_scale(middle, FIXED_ONE + FIXED(age) / (11 + i % 3 * 4)));
        Images images = images_of(at, SHIP_NOSE);
        for (int image = 0; image < images.count; image++)
            scene_line(scene, vec_sub(images.at[image], half), vec_add(images.at[image], half),
                       STROKE, ink);
    }
}

static void draw_ship(const Ship *ship, int32_t player, Scene *scene) {
    int32_t jump_ticks_left = JUMP_TICKS - ship->phase_ticks;
    if (ship->phase == SHIP_FLYING)
        draw_flying(ship, player, scene);
    else if (ship->phase == SHIP_JUMPING && jump_ticks_left <= JUMP_RING_TICKS)
        scene_ring(scene, ship->body.at, FIXED(8 + 2 * jump_ticks_left), STROKE, ship_ink(player));
    else if (ship->phase == SHIP_WAITING && ship->phase_ticks > READY_TICKS)
        draw_hull(scene, player, ship->body.at, heading_angle(ship->heading), INK_LINE);
    if (ship->wreck.ticks_left > 0)
        draw_wreck(&ship->wreck, player, scene);
    draw_shots(ship->shots, SHIP_SHOTS, scene, ship_ink(player), false);
}

static void draw_saucer(const Saucer *saucer, Scene *scene) {
    bool small = saucer->kind == SAUCER_SMALL;
    int top_corners = small ? COUNT_OF(SAUCER_SPIKE) : COUNT_OF(SAUCER_DOME);
    Fixed radius = saucer->body.radius;
    Images images = images_of(saucer->body.at, 2 * radius);
    for (const Vec *at = images.at; at < images.at + images.count; at++) {
        if (at->x != saucer->body.at.x) /* It leaves by the sides. */
            continue;
        Vec points[COUNT_OF(SAUCER_HULL)];
        vec_place(points, small ? SAUCER_SPIKE : SAUCER_DOME, top_corners, *at, 0, radius);
        scene_path(scene, points, top_corners, STROKE, INK_YELLOW);
        vec_place(points, SAUCER_HULL, COUNT_OF(SAUCER_HULL), *at, 0, radius);
        scene_outline(scene, points, COUNT_OF(SAUCER_HULL), STROKE, INK_RED);
        Fixed sweep = fixed_mul(fixed_sin((Angle)(saucer->ticks * DEGREES(6))), radius / 2);
        scene_disc(scene, vec(at->x + sweep, at->y + radius / 7), radius / 6, INK_YELLOW);
    }
}

static void draw_backdrop(const Asteroids *game, Scene *scene) {
    sky_draw(scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT), STARS);
    scene_frame(scene, box(0, 0, FIELD_WIDTH, FIELD_HEIGHT), 0, FIXED(1), INK_LINE);
    /* The heartbeat, for those who play without sound. */
    Fixed x = FIELD_WIDTH / 2 - FIXED(12) * (game->beats % 2);
    scene_rect(scene, box(x, FIELD_HEIGHT - FIXED(3), FIXED(12), FIXED(3)), INK_MUTED);
}

static void draw_notices(const Asteroids *game, Scene *scene) {
    Vec at = vec(FIELD_WIDTH / 2, FIELD_HEIGHT * 3 / 10);
    int32_t waiting = asteroids_ships_in(game, SHIP_WAITING);
    char wave[24];
    if (asteroids_time_is_up(game)) {
        banner_draw(scene, at, FIELD_WIDTH, INK_YELLOW, "TIME", NULL);
    } else if (asteroids_wave_is_due(game)) {
        text_format(wave, sizeof wave, "WAVE %d", game->wave + (game->clear_ticks > 0));
        banner_draw(scene, at, FIELD_WIDTH, INK_CYAN, wave, NULL);
    } else if (waiting > 0 && waiting + asteroids_ships_in(game, SHIP_OUT) == game->players) {
        banner_draw(scene, at, FIELD_WIDTH, INK_CYAN, "READY",
                    game->lives == 1 ? "Last ship" : NULL);
    }
    if (game->extra_ship_ticks > 0)
        scene_text(scene, vec(FIELD_WIDTH / 2, FIXED(30)),
                   (TextStyle){FIXED(13), INK_GREEN, ALIGN_CENTRE, true, FIXED(2)}, "EXTRA SHIP");
}

void asteroids_draw(const void *state, Scene *scene) {
    const Asteroids *game = state;
    draw_backdrop(game, scene);
    for (const Rock *rock = game->rocks; rock < game->rocks + MAX_ROCKS; rock++)
        if (rock->size != ROCK_NONE)
            draw_rock(rock, scene);
    if (game->saucer.kind != SAUCER_NONE)
        draw_saucer(&game->saucer, scene);
    draw_shots(game->saucer.shots, SAUCER_SHOTS, scene, INK_RED, true);
    for (int player = 0; player < game->players; player++)
        draw_ship(&game->ships[player], player, scene);
    draw_notices(game, scene);
    effects_draw(&game->effects, scene);
}
