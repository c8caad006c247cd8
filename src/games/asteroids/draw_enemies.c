/* Whatever shoots or hunts the players. Its fire is round and red; theirs is pointed. */
#include "art/asteroids.h"
#include "games/asteroids/draw.h"

enum { BULLET_RADIUS = FIXED(4), MUZZLE_GLOW_TICKS = 30 };

static void draw_bullets(const Shot *shots, int count, Scene *scene) {
    for (const Shot *shot = shots; shot < shots + count; shot++) {
        if (shot->ticks_left == 0)
            continue;
        scene_disc(scene, shot->body.at, BULLET_RADIUS + FIXED(2), EDGE_COLOR);
        scene_disc(scene, shot->body.at, BULLET_RADIUS + FIXED(1), HOSTILE_COLOR);
        scene_disc(scene, shot->body.at, BULLET_RADIUS * 2 / 3, INK_WHITE);
    }
}

static void draw_saucer(const Asteroids *game, Scene *scene) {
    const Saucer *saucer = &game->saucer;
    bool small = saucer->kind == SAUCER_SMALL;
    Fixed width = small ? FIXED(30) : FIXED(46);
    /* It glows more and more before each shot. */
    int32_t wait = SAUCER_FIRE_TICKS - saucer->ticks % SAUCER_FIRE_TICKS;
    Color glow = color_clear(HOSTILE_COLOR, FIXED_RATIO(wait, MUZZLE_GLOW_TICKS));
    Images images = asteroids_images(game, saucer->body.at, width);
    for (const Vec *at = images.at; at < images.at + images.count; at++) {
        if (at->x != saucer->body.at.x) /* It leaves by the sides. */
            continue;
        scene_glow(scene, *at, width * 2 / 3, glow);
        scene_picture(scene, small ? &asteroids_enemy_scout : &asteroids_enemy_saucer,
                      (Placing){*at, width}, UNTINTED);
    }
}

void asteroids_draw_enemies(const Asteroids *game, Scene *scene) {
    if (game->saucer.kind != SAUCER_NONE)
        draw_saucer(game, scene);
    draw_bullets(game->saucer.shots, SAUCER_SHOTS, scene);
}
