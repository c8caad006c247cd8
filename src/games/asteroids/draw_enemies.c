/* Whatever shoots or hunts the players. Its fire is round and red; theirs is pointed. */
#include "art/asteroids.h"
#include "engine/kit/boss_draw.h"
#include "games/asteroids/draw.h"

enum {
    BULLET_RADIUS = FIXED(6),
    MUZZLE_GLOW_TICKS = 30,
    WARP_RADIUS = FIXED(26),
    COMET_LANE = FIXED(700)
};

static void bullet_sprite(Scene *scene, const void *look) {
    Fixed radius = *(const Fixed *)look;
    scene_disc(scene, vec(0, 0), radius + FIXED(2), EDGE_COLOR);
    scene_disc(scene, vec(0, 0), radius + FIXED(1), HOSTILE_COLOR);
    scene_disc(scene, vec(0, 0), radius * 2 / 3, INK_WHITE);
}

static void draw_bullets(const Shot *shots, int count, Scene *scene) {
    const Fixed radius = BULLET_RADIUS;
    for (const Shot *shot = shots; shot < shots + count; shot++)
        if (shot->ticks_left > 0)
            scene_sprite(scene, shot->body.at, vec(2 * radius, 2 * radius), bullet_sprite, &radius,
                         sizeof radius);
}

/* A gun glows more and more before each shot. */
static void draw_muzzle_glow(Scene *scene, Vec at, Fixed radius, int32_t ticks, int32_t period) {
    int32_t wait = period - ticks % period;
    scene_glow(scene, at, radius, color_clear(HOSTILE_COLOR, FIXED_RATIO(wait, MUZZLE_GLOW_TICKS)));
}

static void draw_saucer(const Asteroids *game, Scene *scene) {
    const Saucer *saucer = &game->saucer;
    bool small = saucer->kind == SAUCER_SMALL;
    Fixed width = small ? FIXED(30) : FIXED(46);
    Images images = asteroids_images(game, saucer->body.at, width);
    for (const Vec *at = images.at; at < images.at + images.count; at++) {
        if (at->x != saucer->body.at.x) /* It leaves by the sides. */
            continue;
        draw_muzzle_glow(scene, *at, width * 2 / 3, saucer->ticks, SAUCER_FIRE_TICKS);
        scene_picture(scene, small ? &asteroids_enemy_scout : &asteroids_enemy_saucer,
                      (Placing){*at, width}, UNTINTED);
    }
}

static void draw_enemy(const Enemy *enemy, Vec at, Scene *scene) {
    Angle angle = angle_of(enemy->body.velocity.x, enemy->body.velocity.y);
    Fixed width = enemy->body.radius * 3;
    Tint tint = {.color = INK_WHITE, .amount = glint_shows(enemy->glint_ticks) ? FIXED_ONE : 0};
    if (enemy->kind == FOE_COMET) {
        Fixed tail = FIXED(7) * int_min(enemy->ticks, 12);
        asteroids_draw_kite(scene, at, angle, vec(tail, FIXED(12)), HOSTILE_COLOR);
        asteroids_draw_kite(scene, at, angle, vec(tail * 2 / 3, FIXED(9)), RGB(0xffc890));
        scene_disc(scene, at, FIXED(8), INK_WHITE);
    } else if (enemy->kind == FOE_HUNTER) {
        asteroids_draw_kite(scene, at, angle, vec(width * 3 / 4, FIXED(4)), RGB(0xffa030));
        scene_picture(scene, &asteroids_enemy_hunter, (Placing){at, width, .angle = angle}, tint);
    } else if (enemy->kind == FOE_SENTRY) {
        draw_muzzle_glow(scene, at, width, enemy->ticks, SENTRY_FIRE_TICKS);
        scene_picture(scene, &asteroids_enemy_sentry, (Placing){at, width}, tint);
    } else {
        scene_picture(scene, &asteroids_enemy_mine, (Placing){at, width}, tint);
    }
}

/* A mouth that stays while it pours. One that pours one way shows the lane first. */
static void draw_vent(const Warp *warp, Scene *scene, Fixed progress) {
    Color ink = asteroids_rock_color((RockKind)warp->kind);
    if (warp->poured == 0 && asteroids_vent_has_lane(warp->vent))
        warning_lane_draw(scene, warp->at,
                          vec_add(warp->at, vec_polar((Angle)warp->heading, COMET_LANE / 2)),
                          2 * WARP_RADIUS, progress);
    scene_picture(
        scene, &asteroids_enemy_vent,
        (Placing){warp->at, 3 * WARP_RADIUS, .angle = (Angle)(warp->poured * DEGREES(10))},
        (Tint){.ink = ink});
    if (warp->poured == 0)
        warning_circle_draw(scene, warp->at, 2 * WARP_RADIUS, progress);
}

typedef struct WarpLook {
    Fixed progress;
    Color ink;
} WarpLook;

static void warp_sprite(Scene *scene, const void *look) {
    const WarpLook *warp = look;
    for (int i = 0; i < 3; i++)
        scene_arc(scene, vec(0, 0), fixed_lerp(WARP_RADIUS / 3, WARP_RADIUS, warp->progress),
                  (Angle)(i * DEGREES(120) + 2 * warp->progress), FIXED_ONE / 5, FIXED(2),
                  warp->ink);
    scene_disc(scene, vec(0, 0), 5 * warp->progress, INK_WHITE);
}

static void draw_warp(const Warp *warp, Scene *scene) {
    Fixed progress = FIXED_ONE - FIXED_RATIO(warp->ticks_left, WARP_TICKS);
    Vec way = vec_polar((Angle)warp->heading, FIXED_ONE);
    if (warp->vent != VENT_NONE) {
        draw_vent(warp, scene, progress);
        return;
    }
    if (warp->kind == FOE_COMET) {
        warning_lane_draw(scene, warp->at, vec_add(warp->at, vec_scale(way, COMET_LANE)),
                          WARP_RADIUS, progress);
        return;
    }
    Color ink = warp->kind < FOE_MINE
                    ? color_bright(asteroids_rock_color((RockKind)warp->kind), FIXED_ONE / 3)
                    : HOSTILE_COLOR;
    const Fixed reach = WARP_RADIUS + FIXED(2);
    WarpLook look = {progress & -(FIXED_ONE / 16), ink};
    scene_sprite(scene, warp->at, vec(reach, reach), warp_sprite, &look, sizeof look);
}

static void draw_fuse(const Asteroids *game, const Blast *blast, Scene *scene) {
    Fixed progress = FIXED_ONE - FIXED_RATIO(blast->ticks_left, FUSE_TICKS);
    Images images = asteroids_images(game, blast->at, blast->radius);
    for (int i = 0; i < images.count; i++) {
        warning_circle_draw(scene, images.at[i], blast->radius, progress);
        scene_disc(scene, images.at[i], FIXED(5) + 7 * progress, HOSTILE_COLOR);
        scene_disc(scene, images.at[i], FIXED(2) + 7 * progress, RGB(0xfff0c0));
    }
}

void asteroids_draw_enemies(const Asteroids *game, Scene *scene) {
    for (const Warp *warp = game->warps; warp < game->warps + MAX_WARPS; warp++)
        if (warp->ticks_left > 0)
            draw_warp(warp, scene);
    for (const Blast *blast = game->blasts; blast < game->blasts + MAX_BLASTS; blast++)
        if (blast->ticks_left > 0 && blast->harms_ships)
            draw_fuse(game, blast, scene);
    for (const Enemy *enemy = game->enemies; enemy < game->enemies + MAX_ENEMIES; enemy++) {
        Images images = asteroids_images(game, enemy->body.at, 2 * enemy->body.radius);
        for (int i = 0; i < images.count && enemy->health > 0; i++)
            draw_enemy(enemy, images.at[i], scene);
    }
    if (game->saucer.kind != SAUCER_NONE)
        draw_saucer(game, scene);
    draw_bullets(game->saucer.shots, SAUCER_SHOTS, scene);
    draw_bullets(game->bullets, MAX_BULLETS, scene);
}
