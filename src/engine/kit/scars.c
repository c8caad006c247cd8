#include "engine/kit/scars.h"

#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/maths/random.h"

enum { SPOKES = 7 };

void scars_add(Scars *scars, Scar scar) {
    scars->list[scars->added++ % SCARS_MAX] = scar;
}

static Vec point_on(const Scar *scar, int32_t angle, Fixed share) {
    Vec unit = vec_polar((Angle)angle, share);
    return vec_add(scar->at,
                   vec(fixed_mul(unit.x, scar->radii.x), fixed_mul(unit.y, scar->radii.y)));
}

static void centre_draw(const Scar *scar, Scene *scene) {
    Vec at = scar->at, radii = scar->radii;
    Fixed least = int_min(radii.x, radii.y);
    if (scar->kind == SCAR_SCORCH || scar->kind == SCAR_CRATER)
        scene_shadow(scene, box_around(at, radii.x * 5 / 4, radii.y * 5 / 4), least, least / 2,
                     color_clear(KIT_DARK, FIXED_RATIO(2, 5)));
    if (scar->kind == SCAR_SPLAT)
        scene_ellipse(scene, at, vec_scale(radii, FIXED_ONE / 2), 0, scar->color);
    if (scar->kind == SCAR_CRATER) {
        Vec pit = vec_scale(radii, FIXED_RATIO(11, 20));
        scene_ellipse(scene, vec(at.x, at.y + pit.y / 8), vec_scale(radii, FIXED_RATIO(2, 3)), 0,
                      scar->color);
        scene_ellipse(scene, at, pit, 0, color_dim(scar->color, FIXED_RATIO(4, 5)));
        scene_ellipse(scene, vec(at.x, at.y + pit.y / 3), vec(pit.x * 4 / 5, pit.y * 2 / 3), 0,
                      color_dim(scar->color, FIXED_RATIO(11, 20)));
    }
}

static void spoke_draw(const Scar *scar, Scene *scene, int32_t angle, Random *rng) {
    Fixed reach = random_range(rng, FIXED_RATIO(3, 5), FIXED_ONE);
    Fixed grain = random_range(rng, scar->radii.x / 14, scar->radii.x / 6);
    int32_t bend = random_range(rng, -DEGREES(25), DEGREES(25));
    Vec tip = point_on(scar, angle, reach);
    if (scar->kind == SCAR_SCORCH) {
        const Vec streak[] = {point_on(scar, angle - DEGREES(30), FIXED_ONE / 4),
                              point_on(scar, angle, reach * 5 / 4),
                              point_on(scar, angle + DEGREES(30), FIXED_ONE / 4)};
        scene_polygon(scene, streak, 3, color_clear(KIT_DARK, FIXED_RATIO(7, 10)));
    } else if (scar->kind == SCAR_SPLAT) {
        scene_disc(scene, point_on(scar, angle, FIXED_RATIO(2, 5)), grain * 3 / 2, scar->color);
        scene_disc(scene, tip, grain / 2, scar->color);
    } else if (scar->kind == SCAR_CRACK) {
        const Vec crack[] = {scar->at, point_on(scar, angle + bend, reach / 3),
                             point_on(scar, angle - bend / 2, reach * 2 / 3), tip};
        scene_path(scene, crack, 4, scar->radii.x / 24, scar->color);
    } else {
        Vec at = scar->kind == SCAR_CRATER ? point_on(scar, angle, (reach + FIXED_ONE) / 2)
                                           : point_on(scar, angle, 2 * reach - FIXED_ONE);
        grain = scar->kind == SCAR_CRATER ? grain / 2 : grain * 3 / 2;
        const Vec chip[] = {{at.x - grain, at.y + grain / 3},
                            {at.x - grain / 3, at.y - grain * 2 / 3},
                            {at.x + grain, at.y - grain / 5},
                            {at.x + grain / 2, at.y + grain * 2 / 3}};
        scene_polygon(scene, chip, 4, color_dim(scar->color, FIXED_ONE / 2));
        scene_polygon(scene, chip, 3, scar->color);
    }
}

typedef struct ScarLook {
    Scar scar;
    uint32_t number;
} ScarLook;

static void scar_sprite(Scene *scene, const void *look) {
    const ScarLook *mark = look;
    Random rng;
    random_seed(&rng, mark->number);
    centre_draw(&mark->scar, scene);
    for (int spoke = 0; spoke < SPOKES; spoke++)
        spoke_draw(&mark->scar, scene, spoke * 65536 / SPOKES + random_range(&rng, 0, DEGREES(35)),
                   &rng);
}

void scars_draw(const Scars *scars, Scene *scene) {
    if (scene_high_contrast(scene) || !scene_group_begin(scene, FACTS(0, *scars)))
        return;
    scene_push_still(scene);
    for (uint32_t n = scars->added > SCARS_MAX ? scars->added - SCARS_MAX : 0; n < scars->added;
         n++) {
        ScarLook look = {scars->list[n % SCARS_MAX], n};
        Vec at = look.scar.at;
        Fixed reach = int_max(look.scar.radii.x, look.scar.radii.y) * 3 / 2;
        look.scar.at = vec(0, 0);
        scene_sprite(scene, at, vec(reach, reach), scar_sprite, &look, sizeof look);
    }
    scene_pop(scene);
    scene_group_end(scene);
}
