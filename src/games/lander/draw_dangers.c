/* All that harms a craft, and its warnings. */
#include "art/lander.h"
#include "engine/kit/boss_draw.h"
#include "engine/kit/lettering.h"
#include "engine/kit/seats.h"
#include "games/lander/draw.h"

enum { GUN_SIZE = FIXED(42), PLUME_FRAMES = 4, PLUME_PUFFS = 11 };

static void draw_gun(const Thing *gun, Scene *scene) {
    Placing placing = {gun->at, GUN_SIZE, .angle = (Angle)(gun->facing + DEGREES(90))};
    Tint tint = {.color = gun->done ? KIT_DARK : INK_WHITE,
                 .amount = gun->done                       ? FIXED_ONE * 3 / 4
                           : glint_shows(gun->glint_ticks) ? FIXED_ONE * 2 / 3
                                                           : 0};
    bool turret = gun->kind == THING_TURRET;
    if (turret && !gun->done)
        scene_picture(scene, &lander_thing_barrel,
                      (Placing){gun->at, GUN_SIZE, .angle = (Angle)gun->aim}, tint);
    scene_picture(scene,
                  !turret                   ? &lander_thing_generator
                  : lander_can_be_shot(gun) ? &lander_thing_turret_open
                                            : &lander_thing_turret,
                  placing, tint);
    if (turret && !gun->done && gun->ticks > 0 && gun->ticks < WARNING_TICKS)
        warning_fan_draw(scene, gun->at, FIXED(24), (Fan){1, 0, FIXED_ONE, true}, (Angle)gun->aim,
                         FIXED_RATIO(gun->ticks, WARNING_TICKS));
}

static void draw_gate(const Thing *gate, Scene *scene) {
    int32_t wait = gate->done ? CYCLE_TICKS : cycle_wait(gate);
    const Vec ends[] = {gate->at, gate->home};
    if (wait <= 0) {
        scene_glow_path(scene, ends, 2, FIXED(11), HOSTILE_COLOR);
        scene_line(scene, ends[0], ends[1], FIXED(5), HOSTILE_COLOR);
        scene_line(scene, ends[0], ends[1], FIXED(2), INK_WHITE);
    }
    for (int32_t dot = 1; dot < 10 && wait > 0 && !gate->done; dot++)
        scene_disc(scene, vec_lerp(ends[0], ends[1], FIXED_RATIO(dot, 10)),
                   wait < WARNING_TICKS ? FIXED(3) : FIXED(1), HOSTILE_COLOR);
    for (int i = 0; i < 2; i++) {
        scene_round_rect(scene, box_around(ends[i], FIXED(18), FIXED(18)), FIXED(5), RGB(0x383c60));
        scene_disc(scene, ends[i], FIXED(5), gate->done ? INK_LINE : HOSTILE_COLOR);
    }
}

typedef struct PlumeLook {
    int32_t frame, burns;
    Fixed height;
} PlumeLook;

/* Around the middle of its full height. */
static void plume_sprite(Scene *scene, const void *look) {
    const PlumeLook *plume = look;
    for (int32_t layer = 0; layer < 3; layer++) {
        static const Color COLORS[2][3] = {{RGB(0x78b8e8), RGB(0xc0e8ff), RGB(0xffffff)},
                                           {RGB(0xe83828), RGB(0xff9830), RGB(0xfff0a0)}};
        for (int32_t puff = 0; puff < PLUME_PUFFS - 2 * layer; puff++) {
            Fixed share =
                FIXED_RATIO(puff * PLUME_FRAMES + plume->frame, PLUME_PUFFS * PLUME_FRAMES);
            Fixed radius =
                (PLUME_HALF_WIDTH / 2 + fixed_mul(PLUME_HALF_WIDTH / 2, share)) * (4 - layer) / 4;
            Fixed sway = fixed_mul(FIXED(3), fixed_sin((Angle)(share * 3 + layer * DEGREES(100))));
            scene_ellipse(scene,
                          vec(sway, PLUME_HEIGHT / 2 - FIXED(8) -
                                        fixed_mul(plume->height - FIXED(20), share)),
                          vec(radius, radius + FIXED(5)), 0, COLORS[plume->burns][layer]);
        }
    }
}

static void draw_geyser(const Sortie *sortie, const Thing *geyser, Scene *scene) {
    int32_t wait = cycle_wait(geyser);
    bool burns = site_world(sortie->site) == WORLD_KILN;
    Color ink = burns ? INK_ORANGE : INK_WHITE;
    if (wait <= 0) {
        PlumeLook look = {scene_reduced_effects(scene) ? 0 : geyser->ticks / 5 % PLUME_FRAMES,
                          burns, PLUME_HEIGHT * int_min(1 - wait / 3, 3) / 3};
        scene_sprite(scene, vec(geyser->at.x, geyser->at.y - PLUME_HEIGHT / 2),
                     vec(FIXED(22), PLUME_HEIGHT / 2 + FIXED(12)), plume_sprite, &look,
                     sizeof look);
    }
    for (int32_t puff = 0; puff < 7 && wait > 0 && wait < WARNING_TICKS; puff++)
        scene_ring(scene,
                   vec(geyser->at.x + FIXED(puff % 2 * 10 - 5),
                       geyser->at.y - FIXED(puff * 22 + 24 - wait / 6 * 2)),
                   FIXED(4), FIXED_RATIO(3, 2), ink);
    scene_picture(scene, &lander_thing_vent, (Placing){geyser->at, FIXED(44)}, (Tint){.ink = ink});
}

static void draw_icicle(const Thing *icicle, Scene *scene) {
    bool shivers = icicle->ticks > 0 && icicle->ticks <= WARNING_TICKS;
    Fixed size = icicle->ticks >= 0 ? FIXED(60) : FIXED(12) * int_max(4 + icicle->ticks / 30, 1);
    Vec at = vec(icicle->at.x + (shivers ? FIXED(icicle->ticks / 3 % 2 * 2 - 1) : 0),
                 icicle->at.y + FIXED(2));
    scene_picture(scene, &lander_thing_icicle, (Placing){at, size}, UNTINTED);
    for (int32_t dash = 0; dash < 4 && shivers; dash++)
        scene_rect(scene,
                   box(icicle->at.x - FIXED(1), at.y + FIXED(36 + 16 * dash), FIXED(2), FIXED(8)),
                   HOSTILE_COLOR);
}

static void draw_well(const Sortie *sortie, const Thing *well, Scene *scene) {
    scene_push_still(scene);
    scene_glow(scene, well->at, WELL_REACH * 2 / 3, color_clear(RGB(0x8838f0), FIXED_ONE / 3));
    for (int32_t ring = 1; ring <= 3; ring++)
        scene_ring(scene, well->at, WELL_REACH * ring / 4, FIXED(1),
                   color_clear(RGB(0xd8a0ff), FIXED_RATIO(4 + ring, 9)));
    scene_picture(scene, &lander_thing_well, (Placing){well->at, FIXED(70)}, UNTINTED);
    scene_pop(scene);
    for (int32_t mote = 0; mote < 5 && !scene_reduced_effects(scene); mote++) {
        int32_t left = 120 - (sortie->ticks + mote * 24) % 120;
        Vec at = vec_add(well->at, vec_polar((Angle)(mote * DEGREES(144) + left * DEGREES(1)),
                                             FIXED(16 + left)));
        scene_rect(scene, box_around(at, FIXED(2), FIXED(2)), RGB(0xf0d0ff));
    }
}

static void draw_meteor(const Thing *meteor, Scene *scene) {
    if (meteor->at.y < 0) {
        for (int32_t dash = 0; dash < 14; dash++)
            scene_line(scene, vec_lerp(meteor->at, meteor->home, FIXED_RATIO(2 * dash + 1, 28)),
                       vec_lerp(meteor->at, meteor->home, FIXED_RATIO(2 * dash + 2, 28)), FIXED(2),
                       HOSTILE_COLOR);
    }
    scene_ring(scene, meteor->home, FIXED(14), FIXED(2), HOSTILE_COLOR);
    scene_picture(scene, &lander_thing_meteor,
                  (Placing){vec_sub(meteor->at, vec_scale(meteor->velocity, FIXED(3))), FIXED(58),
                            .angle = angle_of(meteor->velocity.x, meteor->velocity.y)},
                  UNTINTED);
}

void lander_draw_danger(const Sortie *sortie, const Thing *thing, Scene *scene) {
    if (thing->kind == THING_TURRET || thing->kind == THING_GENERATOR) {
        draw_gun(thing, scene);
    } else if (thing->kind == THING_GATE) {
        draw_gate(thing, scene);
    } else if (thing->kind == THING_GEYSER) {
        draw_geyser(sortie, thing, scene);
    } else if (thing->kind == THING_ICICLE) {
        draw_icicle(thing, scene);
    } else if (thing->kind == THING_WELL) {
        draw_well(sortie, thing, scene);
    } else if (thing->kind == THING_METEOR) {
        draw_meteor(thing, scene);
    } else {
        scene_picture(scene, &lander_thing_mine, (Placing){thing->at, FIXED(30)}, UNTINTED);
        if (thing->ticks > 0)
            warning_circle_draw(scene, thing->at, MINE_BLAST - SHIP_RADIUS / 2,
                                FIXED_RATIO(thing->ticks, WARNING_TICKS));
    }
}

void lander_draw_moorings(const Sortie *sortie, Scene *scene) {
    if (sortie_site(sortie)->warden != WARDEN_HEART)
        return;
    scene_push_still(scene);
    for (int32_t stay = -2; stay <= 2; stay++) {
        Angle way = (Angle)(DEGREES(270) + stay * DEGREES(22));
        Vec top = vec_add(sortie->warden.home, vec_polar(way, FIXED(175)));
        Vec end = vec_add(sortie->warden.home, vec_polar(way, sortie->warden.tilt ? FIXED(90) : 0));
        scene_line(scene, top, end, FIXED(7), RGB(0x302438));
        scene_line(scene, top, end, FIXED(2), RGB(0xa04828));
    }
    scene_pop(scene);
}

/* The Heart sheds two plates with each phase, and swells as it dies. */
static void draw_body(const Sortie *sortie, Scene *scene, Tint tint) {
    static const Picture *const PLATES[] = {
        &lander_warden_plates_outer, &lander_warden_plates_middle, &lander_warden_plates_inner};
    const Warden *warden = &sortie->warden;
    Placing placing = {warden->at, FIXED(140), .angle = (Angle)warden->tilt, .turn_steps = 90};
    if (sortie_site(sortie)->warden == WARDEN_CORSAIR) {
        scene_picture(scene, &lander_warden_corsair, placing, tint);
        return;
    }
    bool dying = warden->boss.stage == BOSS_DYING && !warden->grounded;
    placing.width = FIXED(176 + (dying ? 10 * int_min(warden->boss.ticks / 14, 3) : 0));
    scene_picture(scene, &lander_warden_heart, placing,
                  dying ? (Tint){.color = INK_WHITE, .amount = FIXED_ONE / 3} : tint);
    for (int32_t pair = warden->boss.phase;
         pair < COUNT_OF(PLATES) && !dying && !warden->grounded && !warden->beaten; pair++)
        scene_picture(scene, PLATES[pair], placing, tint);
}

void lander_draw_wreck(const Sortie *sortie, Scene *scene) {
    scene_push_still(scene);
    if (sortie->warden.grounded)
        draw_body(sortie, scene, (Tint){.color = KIT_DARK, .amount = FIXED_ONE * 3 / 5});
    scene_pop(scene);
}

void lander_draw_warden(const Sortie *sortie, Scene *scene) {
    const Warden *warden = &sortie->warden;
    const Boss *boss = &warden->boss;
    const BossPlan *plan = lander_warden_plan(sortie);
    if (!lander_is_guarded(sortie) || warden->grounded)
        return;
    draw_body(sortie, scene, boss_tint(boss));
    boss_weak_point_draw(boss, plan, scene, warden->at, lander_warden_radius(sortie) * 2 / 5);
    if (boss->stage != BOSS_WARNING)
        return;
    const BossMove *move = boss_move(boss, plan);
    if (move->action == WARDEN_RAM)
        warning_lane_draw(scene, warden->at,
                          vec_add(warden->at, vec_polar((Angle)warden->aim, FIXED(270))),
                          2 * lander_warden_radius(sortie), boss_progress(boss));
    else if (move->action == WARDEN_MINES)
        warning_circle_draw(scene, warden->at, FIXED(80), boss_progress(boss));
    else
        warning_fan_draw(scene, warden->at, lander_warden_radius(sortie) * 3 / 2, move->fan,
                         (Angle)warden->aim, boss_progress(boss));
}

static void shell_sprite(Scene *scene, const void *look) {
    Fixed radius = *(const Fixed *)look;
    scene_disc(scene, vec(0, 0), radius + FIXED(1), KIT_DARK);
    scene_disc(scene, vec(0, 0), radius, HOSTILE_COLOR);
    scene_disc(scene, vec(0, 0), radius / 2, INK_WHITE);
}

void lander_draw_shots(const Sortie *sortie, Scene *scene) {
    for (const Shot *shot = sortie->shots; shot < sortie->shots + MAX_SHOTS; shot++) {
        Fixed radius = shot->gravity ? FIXED(7) : FIXED(5);
        if (shot->ticks_left == 0)
            continue;
        if (shot->seat == NOBODY)
            scene_sprite(scene, shot->at, vec(FIXED(9), FIXED(9)), shell_sprite, &radius,
                         sizeof radius);
        else
            scene_line(scene, shot->at,
                       vec_sub(shot->at, vec_scale(shot->velocity, FIXED_RATIO(3, 2))), FIXED(3),
                       color_bright(seat_ink(shot->seat), FIXED_ONE / 2));
    }
}
