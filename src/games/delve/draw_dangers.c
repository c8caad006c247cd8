/* What is about to hurt, on the floor; and what hurts now, over everything. All of it is red. */
#include "art/delve.h"
#include "engine/kit/boss_draw.h"
#include "games/delve/draw.h"

enum { SHELL_FALL_TICKS = 14, CLOSING_STEPS = 5 };

/* In steps, since each sends a ring. */
static Fixed share_left(int32_t left, int32_t ticks) {
    return FIXED_RATIO(int_min(left, ticks) * CLOSING_STEPS / ticks, CLOSING_STEPS);
}

static void arrival_sprite(Scene *scene, const void *look) {
    Fixed left = *(const Fixed *)look;
    scene_disc(scene, vec(0, 0), FIXED(17), color_clear(OUTLINE, FIXED_ONE / 3));
    scene_ring(scene, vec(0, 0), FIXED(18), FIXED(2), DANGER);
    scene_picture(
        scene, &delve_icon_rate,
        (Placing){vec(0, 0), fixed_lerp(FIXED(30), FIXED(12), left), .angle = (Angle)(left / 2)},
        (Tint){.ink = DANGER});
}

static Vec beam_end(const Hazard *hazard) {
    Angle heading = delve_beam_heading(hazard, 0);
    Vec way = vec_polar(heading, FIXED_ONE),
        limit = vec_sub(delve_on_deck(vec_add(hazard->at, vec_scale(way, WIDTH)), 0), hazard->at);
    Fixed length = hazard->size;
    if (int_abs(way.x) > FIXED_ONE / 16)
        length = int_min(length, fixed_div(limit.x, way.x));
    if (int_abs(way.y) > FIXED_ONE / 16)
        length = int_min(length, fixed_div(limit.y, way.y));
    return vec_add(hazard->at, vec_scale(way, length));
}

static void hazard_warning_draw(const Hazard *hazard, Scene *scene) {
    int32_t left = hazard->warning_ticks - hazard->age;
    Fixed share = share_left(left, hazard->warning_ticks);
    if (hazard->kind == HAZARD_BEAM) {
        scene_line(scene, hazard->at, beam_end(hazard), left < 16 ? FIXED(4) : FIXED(2), DANGER);
    } else if (hazard->kind == HAZARD_FIRE) {
        scene_ring(scene, hazard->at, hazard->size * 2 / 3, FIXED(2), DANGER);
    } else if (hazard->kind == HAZARD_WAVE) {
        warning_circle_draw(scene, hazard->at, FIXED(30), FIXED_ONE - share);
    } else {
        scene_disc(scene, hazard->at, hazard->size, color_clear(DANGER, FIXED_RATIO(4, 5)));
        scene_ring(scene, hazard->at, hazard->size, FIXED(2), DANGER);
        scene_ring(scene, hazard->at, fixed_lerp(hazard->size, FIXED(6), share), FIXED(2),
                   INK_YELLOW);
        if (hazard->kind == HAZARD_KEG)
            delve_put(scene, &delve_thing_flame, hazard->at, FIXED(30));
    }
}

static void foe_warning_draw(const Foe *foe, Scene *scene) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    if (foe->stage == FOE_ARRIVING) {
        Fixed left = share_left(foe->ticks, ARRIVAL_TICKS);
        SPRITE(scene, foe->at, FIXED(20), arrival_sprite, left);
    } else if (foe->stage == FOE_WARNING && plan->attack == ATTACK_CHARGE) {
        warning_lane_draw(scene, foe->at, foe->mark, 2 * foe->radius,
                          FIXED_ONE - share_left(foe->ticks, WARNING_TICKS));
    } else if (foe->stage == FOE_ATTACKING && plan->attack == ATTACK_PULL) {
        scene_ring(scene, foe->at, FIXED(30 + foe->ticks / 3 % 8 * 14), FIXED(2), RGB(0xff9ab0));
    }
}

void delve_draw_warnings(const Delve *game, Scene *scene) {
    const Fight *fight = &game->fight;
    const Warden *warden = &fight->warden;
    for (const Hazard *hazard = fight->hazards; hazard < fight->hazards + MOST_HAZARDS; hazard++) {
        if (hazard->kind != HAZARD_NONE && hazard->age < hazard->warning_ticks)
            hazard_warning_draw(hazard, scene);
        else if (hazard->kind == HAZARD_FIRE) /* A crowd leaves no time for it to flicker. */
            delve_put(scene, &delve_thing_fire, hazard->at,
                      !is_crowded(game) && hazard->age / 30 % 2 ? FIXED(42) : -FIXED(42));
    }
    for (const Foe *foe = fight->foes + 1; foe < fight->foes + MOST_FOES; foe++)
        foe_warning_draw(foe, scene);
    if (warden->boss.stage != BOSS_WARNING)
        return;
    const BossMove *move = boss_move(&warden->boss, &warden_plan(game)->boss);
    Fixed progress = FIXED_ONE - share_left(warden->boss.stage_ticks - warden->boss.ticks,
                                            warden->boss.stage_ticks);
    if (move->action == DEED_CHARGE || move->action == DEED_SCORCH)
        warning_lane_draw(scene, warden->from, warden->mark, 2 * fight->foes[0].radius, progress);
    else if (move->action == DEED_FAN)
        warning_fan_draw(scene, fight->foes[0].at, FIXED(70), move->fan, (Angle)warden->aim,
                         progress);
    else if (move->action == DEED_FLING)
        scene_ring(scene, fight->foes[0].at, WEIGHTS_FAR + WEIGHT_RADIUS, FIXED(2), DANGER);
}

typedef struct BulletLook {
    int32_t waits, plain;
} BulletLook;

static void bullet_sprite(Scene *scene, const void *look) {
    const BulletLook *bullet = look;
    Fixed radius = bullet->plain ? FIXED_RATIO(13, 2) : FIXED(9);
    if (!bullet->plain)
        scene_disc(scene, vec(0, 0), radius + FIXED(4), color_clear(DANGER, FIXED_RATIO(3, 5)));
    scene_disc(scene, vec(0, 0), radius + FIXED(1), RGB(0x500818));
    scene_disc(scene, vec(0, 0), radius, DANGER);
    scene_disc(scene, vec(0, 0), radius * 2 / 3, RGB(0xfff4ec));
    if (bullet->waits)
        scene_disc(scene, vec(0, 0), radius / 3, OUTLINE);
}

void delve_draw_sample_bullet(Scene *scene, int32_t which) {
    scene_push(scene, box(0, 0, KEY_SIDE, KEY_SIDE), box_around(vec(0, 0), FIXED(32), FIXED(32)));
    bullet_sprite(scene, &(BulletLook){which});
    scene_pop(scene);
}

static void hazard_draw(const Hazard *hazard, Scene *scene) {
    int32_t live = hazard->age - hazard->warning_ticks;
    if (hazard->kind == HAZARD_BEAM && live >= 0) {
        scene_line(scene, hazard->at, beam_end(hazard), BEAM_RADIUS * 3 / 2, DANGER);
        scene_line(scene, hazard->at, beam_end(hazard), BEAM_RADIUS / 2, INK_WHITE);
    } else if (hazard->kind == HAZARD_WAVE && live >= 0) {
        scene_push_window(scene, DECK);
        scene_ring(scene, hazard->at, delve_wave_radius(hazard, 0) + FIXED(2), FIXED(5), DANGER);
        scene_pop(scene);
    } else if (hazard->kind == HAZARD_BLAST && hazard->warning_ticks > ARRIVAL_TICKS &&
               live > -SHELL_FALL_TICKS) {
        delve_put(scene, &delve_thing_weight, vec(hazard->at.x, hazard->at.y + live * FIXED(14)),
                  FIXED(24));
    }
}

void delve_draw_dangers(const Delve *game, Scene *scene) {
    const Fight *fight = &game->fight;
    for (const Hazard *hazard = fight->hazards; hazard < fight->hazards + MOST_HAZARDS; hazard++)
        hazard_draw(hazard, scene);
    for (const Bullet *bullet = fight->bullets; bullet < fight->bullets + fight->bullet_count;
         bullet++) {
        BulletLook look = {bullet->wait_ticks > 0, is_crowded(game)};
        SPRITE(scene, bullet->at, FIXED(14), bullet_sprite, look);
    }
}
