/* The lamplighters and their companions. */
#include "art/delve.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/delve/draw.h"

enum { FIGURE_WIDTH = FIXED(52), FIGURE_ROOM = FIXED(128), AIM_STEPS = 16, STRIDE_TICKS = 5 };

typedef enum Mood { MOOD_PLAIN, MOOD_BLINKING, MOOD_HURT, MOOD_DASHING, MOOD_OUT } Mood;

/* The body and the gun are two sprites, so that each has few looks. */
typedef struct HeroLook {
    int32_t character, seat; /* A figure on a plinth has no seat. */
    Color ink;
    int32_t side, step, mood; /* The first two are -1, 0 or 1. */
    Fixed jar_width;          /* 0 with no shield. */
    int32_t has_moth;
} HeroLook;

typedef struct GunLook {
    Color ink;
    int32_t aim;
    Fixed fires; /* The radius of its flash, or 0. */
} GunLook;

static void gun_sprite(Scene *scene, const void *look) {
    const GunLook *gun = look;
    Angle aim = (Angle)gun->aim;
    Vec at = vec_polar(aim, gun->fires ? FIXED(9) : FIXED(15));
    scene_picture(scene, &delve_hero_gun, (Placing){at, FIGURE_WIDTH, .angle = aim},
                  (Tint){.ink = gun->ink});
    for (int32_t layer = 3; layer > 1 && gun->fires; layer--)
        star_draw(scene, vec_polar(aim, FIXED(18) + gun->fires), 6,
                  vec(gun->fires * layer / 3, gun->fires * layer / 3), FIXED_RATIO(11, 20),
                  layer > 2 ? gun->ink : INK_WHITE);
}

static void hero_sprite(Scene *scene, const void *look) {
    const HeroLook *hero = look;
    bool out = hero->mood == MOOD_OUT,
         shut = hero->mood != MOOD_PLAIN && hero->mood != MOOD_DASHING;
    Vec body = {0, out ? -FIXED(2) : hero->step ? -FIXED(9) : -FIXED(7)};
    Tint tint = {hero->ink};
    if (hero->mood >= MOOD_HURT)
        tint = (Tint){hero->ink,
                      out                       ? RGB(0x282440)
                      : hero->mood == MOOD_HURT ? DANGER
                                                : INK_WHITE,
                      out ? FIXED_RATIO(3, 5) : FIXED_RATIO(9, 20)};
    if (hero->seat != NOBODY && !out)
        scene_ellipse(scene, vec(0, FIXED(13)), vec(FIXED(19), FIXED(9)), 0, hero->ink);
    delve_draw_shadow(scene, vec(0, FIXED(13)), FIXED(16));
    for (int32_t side = -1; side <= 1; side += 2) {
        Fixed swing = side * hero->step * FIXED(3);
        Vec foot = {side * FIXED(5) + swing / 2, FIXED(15) - int_max(swing, 0)};
        scene_ellipse(scene, foot, vec(FIXED(5), FIXED(4)), 0, OUTLINE);
        scene_ellipse(scene, foot, vec(FIXED_RATIO(7, 2), FIXED_RATIO(5, 2)), 0, RGB(0xc89850));
    }
    scene_picture(scene, DELVE_CHARACTERS[hero->character].picture,
                  (Placing){body, hero->side < 0 ? -FIGURE_WIDTH : FIGURE_WIDTH}, tint);
    for (int32_t side = -1; side <= 1; side += 2)
        scene_ellipse(scene, vec(hero->side * FIXED(2) + side * FIXED(4), body.y - FIXED(3)),
                      shut ? vec(FIXED_RATIO(5, 2), FIXED(1)) : vec(FIXED_RATIO(7, 4), FIXED(3)), 0,
                      OUTLINE);
    if (hero->jar_width)
        delve_put(scene, &delve_thing_jar, vec(0, -FIXED(5)), hero->jar_width);
    if (hero->has_moth)
        scene_picture(scene, &delve_icon_moth, (Placing){MOTH_PERCH, FIXED(18)}, (Tint){hero->ink});
    if (hero->seat != NOBODY)
        seat_emblem_draw(scene, hero->seat, vec(0, body.y + FIXED(14)), FIXED(9), INK_WHITE);
}

void delve_draw_figure(Scene *scene, int32_t character, Vec at, Color ink, bool lit) {
    HeroLook look = {character, NOBODY, ink, .mood = lit ? MOOD_PLAIN : MOOD_OUT};
    SPRITE(scene, at, FIXED(40), hero_sprite, look);
}

static Mood mood_of(const Hero *hero) {
    if (hero->health == 0)
        return MOOD_OUT;
    if (hero->dash_ticks > 0)
        return MOOD_DASHING;
    if (hero->hurt_ticks > 0 && (hero->hurt_ticks - 1) / 15 % 2)
        return MOOD_HURT;
    return hero->still_ticks % 150 > 142 ? MOOD_BLINKING : MOOD_PLAIN;
}

Angle delve_stepped(int32_t angle, int32_t steps) {
    return (Angle)((angle + 32768 / steps) & -(65536 / steps));
}

static void planets_draw(const Delve *game, int32_t seat, Scene *scene) {
    const Hero *hero = &game->heroes[seat];
    Tint tint = {seat_ink(seat)};
    for (int32_t i = 0; game->fight.raging && i < delve_planet_count(game, hero); i++)
        scene_picture(scene, &delve_thing_planet,
                      (Placing){delve_planet_at(game, hero, i),
                                is_crowded(game) ? FIXED(14) : delve_planet_radius(game, hero) * 2},
                      tint);
}

/* The figures of a crowd are smaller, which leaves more of the room to see and less to redraw. */
static void figure_draw(const Delve *game, int32_t seat, Scene *scene) {
    const Hero *hero = &game->heroes[seat];
    Angle aim = delve_stepped(hero->aim, AIM_STEPS);
    Mood mood = mood_of(hero);
    int32_t step =
        (const int32_t[]){0, 1, 0, -1}[(hero->stride + STRIDE_TICKS - 1) / STRIDE_TICKS % 4];
    HeroLook look = {hero->character,
                     seat,
                     seat_ink(seat),
                     fixed_cos(aim) < -FIXED_ONE / 8 ? -1 : 1,
                     mood == MOOD_PLAIN ? step : 0,
                     (int32_t)mood,
                     hero->shield ? FIXED(is_crowded(game) ? 48 : 56) : 0,
                     hero->traits[TRAIT_MOTHS] && mood != MOOD_OUT};
    GunLook gun = {look.ink, aim,
                   hero->recoil_ticks > 2 * is_crowded(game) ? FIXED(is_crowded(game) ? 8 : 15)
                                                             : 0};
    Vec at = vec_sub(hero->at,
                     vec_polar(aim, hero->recoil_ticks > 0 && !is_crowded(game) ? FIXED(2) : 0));
    bool away = fixed_sin(aim) < 0;
    Fixed room = is_crowded(game) ? FIGURE_ROOM * 27 / 32 : FIGURE_ROOM;
    scene_push(scene, box_around(at, room, room), box_around(at, FIGURE_ROOM, FIGURE_ROOM));
    if (!away)
        SPRITE(scene, at, FIXED(40), hero_sprite, look);
    if (mood != MOOD_OUT && mood != MOOD_DASHING)
        SPRITE(scene, vec(at.x, at.y + FIXED(2)), FIXED(50), gun_sprite, gun);
    if (away)
        SPRITE(scene, at, FIXED(40), hero_sprite, look);
    scene_pop(scene);
}

static void hero_draw(const Delve *game, int32_t seat, Scene *scene) {
    const Hero *hero = &game->heroes[seat];
    Color ink = seat_ink(seat);
    Vec at = hero->at;
    if (game->phase == PHASE_DESCENDING && game->phase_ticks < DESCENT_TICKS / 2)
        return;
    if (hero->dash_ticks > 0 && !scene_reduced_effects(scene)) {
        Vec side = vec_with_length(vec(hero->dash_way.y, -hero->dash_way.x), FIXED(10));
        Vec tail =
            vec_sub(at, vec_scale(hero->dash_way,
                                  FIXED(int_min(hero->dash_ticks, is_crowded(game) ? 3 : 6))));
        scene_polygon(scene, (const Vec[]){vec_add(at, side), vec_sub(at, side), tail}, 3, ink);
    }
    figure_draw(game, seat, scene);
    if (hero->health == 0) {
        dial_draw(scene, at, FIXED(30), FIXED_RATIO(hero->revive_ticks, REVIVE_TICKS), FIXED(4),
                  ink);
        if (game->seats > 1)
            seat_tag_draw(scene, seat, vec(at.x, at.y - FIXED(32)), FIXED(10));
        return;
    }
    if (hero->tool_ticks > 0)
        dial_draw(scene, at, FIXED(33), FIXED_RATIO(hero->tool_ticks, TOOL_TICKS), FIXED(3), ink);
    if (hero->dash_rest > 0 && hero->dash_ticks == 0 && game->fight.raging)
        scene_rect(scene,
                   box_around(vec(at.x, at.y + FIXED(21)),
                              hero->dash_rest * (FIXED(26) / DASH_REST), FIXED(2)),
                   INK_WHITE);
    planets_draw(game, seat, scene);
}

void delve_draw_heroes(const Delve *game, Scene *scene) {
    for (int32_t seat = game->seats - 1; seat >= 0; seat--)
        hero_draw(game, seat, scene);
}
