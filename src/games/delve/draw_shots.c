/* A lamplighter's shots, which grow with their damage and show their tricks. */
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/delve/draw.h"

enum { SHOT_STEPS = 32 };
enum { SHOWS_FIRE = 1, SHOWS_FROST = 2, SHOWS_SPARKS = 4, SHOWS_POWDER = 8, SHOWS_TWIN = 16 };

typedef struct ShotLook {
    Color ink;
    int32_t heading, shows;
    Fixed radius;
} ShotLook;

/* A drop with a round nose and a tail of some radii. */
static void drop_draw(Scene *scene, Vec at, Angle heading, Fixed radius, int32_t tail,
                      Color color) {
    Vec side = vec_polar((Angle)(heading + DEGREES(90)), radius * 15 / 16);
    const Vec corners[] = {vec_add(at, side), vec_sub(at, side),
                           vec_sub(at, vec_polar(heading, tail * radius))};
    scene_polygon(scene, corners, COUNT_OF(corners), color);
    scene_disc(scene, at, radius, color);
}

static void sparks_draw(Scene *scene, Vec at, Angle heading, Fixed radius) {
    static const Vec ZIGZAG[] = {{FIXED_ONE / 2, -FIXED_RATIO(3, 2)},
                                 {-FIXED_ONE / 2, -FIXED_ONE / 2},
                                 {-FIXED_ONE, FIXED_RATIO(3, 2)},
                                 {-FIXED(2), -FIXED_ONE},
                                 {-FIXED(3), FIXED_ONE / 2}};
    Vec points[COUNT_OF(ZIGZAG)];
    vec_place(points, ZIGZAG, COUNT_OF(ZIGZAG), at, heading, radius);
    scene_path(scene, points, COUNT_OF(ZIGZAG), radius / 4, RGB(0xe8fcff));
}

static void shot_sprite(Scene *scene, const void *look) {
    const ShotLook *shot = look;
    Angle heading = (Angle)shot->heading;
    Fixed radius = shot->radius;
    int32_t twin = (shot->shows & SHOWS_TWIN) != 0;
    for (int32_t side = -twin; side <= twin; side += 2) {
        Vec at = vec_polar((Angle)(heading + DEGREES(90)), side * radius);
        if (shot->shows & SHOWS_FIRE)
            drop_draw(scene, vec_sub(at, vec_polar(heading, radius / 2)), heading, radius * 9 / 8,
                      3, RGB(0xffb030));
        drop_draw(scene, at, heading, radius, shot->shows & SHOWS_FIRE ? 2 : 4 - twin, shot->ink);
        drop_draw(scene, at, heading, radius * 13 / 20, 3 - twin, INK_WHITE);
        if (shot->shows & SHOWS_FROST)
            star_draw(scene, at, 6, vec(radius * 8 / 5, radius * 8 / 5), FIXED_RATIO(2, 5),
                      RGB(0xd8f8ff));
        if (shot->shows & SHOWS_POWDER)
            scene_disc(scene, at, radius * 2 / 5, OUTLINE);
        if (shot->shows & SHOWS_SPARKS)
            sparks_draw(scene, at, heading, radius);
    }
}

static ShotLook look_of(const Delve *game, const Shot *shot) {
    const int32_t *traits = game->heroes[shot->seat].traits;
    ShotLook look = {seat_ink(shot->seat), delve_stepped(shot->heading, SHOT_STEPS),
                     traits[TRAIT_BURN] ? SHOWS_FIRE : 0, FIXED(3)};
    if (shot->splinter || is_crowded(game)) {
        /* With four players, a whole volley flies as one shot. */
        look.shows =
            game->seats == SEATS && traits[TRAIT_FAN] && !shot->splinter ? SHOWS_TWIN : look.shows;
        if (!shot->splinter && look.shows != SHOWS_TWIN)
            look.radius = FIXED(5);
        return look;
    }
    look.shows |= (traits[TRAIT_CHILL] ? SHOWS_FROST : 0) |
                  (traits[TRAIT_CHAIN] ? SHOWS_SPARKS : 0) |
                  (traits[TRAIT_BLAST] ? SHOWS_POWDER : 0);
    int32_t growth = (int32_t)int_sqrt((uint64_t)shot->damage) + (traits[TRAIT_SIZE] > 0);
    look.radius = FIXED(game->seats == 1 ? 4 + int_min(growth, 5) : 1 + int_min(growth, 4));
    return look;
}

/* A crowd's shots would cover a boss, and have it redrawn all the time. */
static bool is_inside_boss(const Delve *game, const Shot *shot) {
    const Foe *boss = game->fight.foes;
    return is_crowded(game) && delve_foe_is_solid(game, boss) &&
           is_near(shot->at, boss->shown, boss->radius * 11 / 8);
}

void delve_draw_shots(const Delve *game, Scene *scene) {
    for (const Shot *shot = game->fight.shots; shot < game->fight.shots + MOST_SHOTS; shot++) {
        if (!shot->speed || is_inside_boss(game, shot))
            continue;
        ShotLook look = look_of(game, shot);
        SPRITE(scene, shot->at, 5 * look.radius, shot_sprite, look);
    }
    for (const Arc *arc = game->arcs; arc < game->arcs + MOST_ARCS; arc++) {
        if (arc->ticks == 0)
            continue;
        Vec along = vec_sub(arc->to, arc->from), side = {along.y / 8, -along.x / 8};
        const Vec bolt[] = {
            arc->from, vec_add(vec_lerp(arc->from, arc->to, FIXED_RATIO(9, 20)), side),
            vec_sub(vec_lerp(arc->from, arc->to, FIXED_RATIO(11, 20)), side), arc->to};
        scene_path(scene, bolt, COUNT_OF(bolt), FIXED(is_crowded(game) ? 2 : 3), arc->color);
    }
}
