/* The enemies and the bosses. Each squashes as it walks, and swells and reddens as it warns. */
#include "art/delve.h"
#include "engine/kit/boss_draw.h"
#include "engine/maths/easing.h"
#include "games/delve/draw.h"

enum { FRAME_TICKS = 9, RAY_GAP_TICKS = 14, LEAP_HEIGHT = FIXED(70) };

typedef enum Pose {
    POSE_TALL,
    POSE_SQUAT,
    POSE_WINDING,
    POSE_DAZED,
    POSE_SHINING,
    POSE_SMALL
} Pose;

typedef struct FoeLook {
    int32_t kind;
    Fixed radius;
    int32_t pose, left, champion;
    Color wash;
    int32_t shield; /* From 1, the sixteenth of a turn that it faces. */
} FoeLook;

#define FROST RGB(0x40d0ff)

/* A light edge, so that it stands out from any floor. */
static void rim_draw(Scene *scene, const Picture *picture, Placing placing, Color color) {
    static const Vec SHIFTS[] = {{-FIXED_RATIO(3, 2), -FIXED_ONE / 2},
                                 {FIXED_RATIO(3, 2), -FIXED_ONE / 2},
                                 {0, -FIXED_RATIO(3, 2)}};
    Vec at = placing.at;
    for (int i = 0; i < COUNT_OF(SHIFTS); i++) {
        placing.at = vec_add(at, SHIFTS[i]);
        scene_picture(scene, picture, placing,
                      (Tint){.color = color ? color : RGB(0xffe8c8), .amount = FIXED_ONE});
    }
}

static void foe_sprite(Scene *scene, const void *look) {
    static const int8_t SHAPES[][2] = {{100, 100}, {106, 93},  {116, 112},
                                       {110, 84},  {104, 104}, {60, 70}};
    const FoeLook *foe = look;
    Fixed radius = foe->radius, size = radius * 3;
    Fixed width = size / 100 * SHAPES[foe->pose][0], height = size / 100 * SHAPES[foe->pose][1];
    bool spins = DELVE_FOES[foe->kind].gait == GAIT_REBOUND;
    delve_draw_shadow(scene, vec(0, radius), radius);
    Placing placing = {vec(0, spins ? 0 : (size - height) / 3 - radius / 5),
                       foe->left ? -width : width, spins ? 0 : height,
                       spins && foe->pose == POSE_SQUAT ? DEGREES(18) : 0};
    Fixed washed = foe->wash == INK_WHITE ? FIXED_RATIO(4, 5)
                   : foe->wash == FROST   ? FIXED_ONE / 6
                                          : FIXED_RATIO(2, 5);
    rim_draw(scene, DELVE_FOES[foe->kind].picture, placing, foe->wash);
    scene_picture(scene, DELVE_FOES[foe->kind].picture, placing,
                  (Tint){.color = foe->wash, .amount = foe->wash ? washed : 0});
    if (foe->shield) {
        Angle from = (Angle)((foe->shield - 1) * 4096 - DEGREES(60));
        scene_arc(scene, vec(0, 0), radius * 3 / 2, from, FIXED_ONE / 3, FIXED(8), OUTLINE);
        scene_arc(scene, vec(0, 0), radius * 3 / 2, from, FIXED_ONE / 3, FIXED(4), RGB(0xe8f4ff));
    }
    if (foe->pose == POSE_SHINING)
        scene_ring(scene, vec(0, -radius / 5), radius * 7 / 4, FIXED(3), RGB(0xe8f4ff));
    if (foe->champion)
        delve_put(scene, &delve_thing_crown, vec(0, -radius * 8 / 5), radius);
    if (foe->pose == POSE_DAZED)
        scene_ring(scene, vec(0, -radius * 5 / 4), radius / 2, FIXED(2), INK_YELLOW);
}

static Pose pose_of(const Foe *foe) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    if (foe->stage == FOE_ARRIVING)
        return POSE_SMALL;
    if (foe->stage == FOE_WARNING)
        return POSE_WINDING;
    if (foe->stage == FOE_RESTING && plan->attack == ATTACK_CHARGE)
        return POSE_DAZED;
    if (foe->stage == FOE_ATTACKING && plan->attack == ATTACK_MIRROR)
        return POSE_SHINING;
    return foe->age / (plan->pace > 150 ? FRAME_TICKS / 2 : 2 * FRAME_TICKS) % 2 ? POSE_SQUAT
                                                                                 : POSE_TALL;
}

static Color wash_of(const Delve *game, const Foe *foe) {
    if (glint_shows(foe->glint_ticks))
        return INK_WHITE;
    if (foe->stage == FOE_WARNING)
        return DANGER;
    return foe->chill_ticks > 0 || game->fight.frozen_ticks > 0 ? FROST : 0;
}

static void foe_draw(const Delve *game, const Foe *foe, Scene *scene) {
    const FoePlan *plan = &DELVE_FOES[foe->kind];
    Angle heading = (Angle)foe->heading;
    Vec at = foe->shown;
    if (foe->stage == FOE_ATTACKING && plan->attack == ATTACK_LEAP)
        at.y -= fixed_mul(LEAP_HEIGHT, fixed_sin((Angle)(foe->ticks * 32768 / plan->beat_ticks)));
    bool shielded = plan->habits & HABIT_SHIELDED && foe->stage == FOE_ROAMING;
    FoeLook look = {foe->kind,
                    foe->radius,
                    (int32_t)pose_of(foe),
                    fixed_cos(heading) < 0,
                    foe->champion,
                    wash_of(game, foe),
                    shielded ? 1 + (heading + 2048) / 4096 % 16 : 0};
    if (look.wash && look.pose == POSE_TALL) /* Fewer looks are cheaper. */
        look.pose = POSE_SQUAT;
    SPRITE(scene, at, foe->radius * 9 / 4, foe_sprite, look);
    if (foe->burn_ticks > 0)
        delve_put(scene, &delve_thing_flame, vec(at.x + foe->radius / 2, at.y - foe->radius),
                  FIXED(22));
    if (foe->champion)
        scene_rect(scene,
                   box(at.x - FIXED(20), at.y + foe->radius + FIXED(8),
                       int_scale(FIXED(40), foe->health, foe->full_health), FIXED(3)),
                   INK_YELLOW);
}

void delve_draw_foes(const Delve *game, Scene *scene) {
    for (const Foe *foe = game->fight.foes + 1; foe < game->fight.foes + MOST_FOES; foe++)
        if (foe->stage > FOE_ARRIVING || (foe->stage == FOE_ARRIVING && foe->ticks < 6))
            foe_draw(game, foe, scene);
}

typedef struct WardenLook {
    int32_t floor, phase, raised, limbs_lost;
    Tint tint;
} WardenLook;

static void warden_sprite(Scene *scene, const void *look) {
    const WardenLook *warden = look;
    const WardenPlan *plan = &DELVE_WARDENS[warden->floor];
    Placing body = {vec(0, 0), BOSS_WIDTH};
    delve_draw_shadow(scene, vec(0, FIXED(50)), FIXED(56));
    for (int32_t side = 2 * warden->limbs_lost - 1; side <= 1; side += 2) {
        Placing limb = {vec(0, 0), side * BOSS_WIDTH,
                        .angle = (Angle)(-side * warden->raised * DEGREES(7))};
        rim_draw(scene, plan->limb, limb, 0);
        scene_picture(scene, plan->limb, limb, warden->tint);
    }
    rim_draw(scene, plan->picture, body, 0);
    scene_picture(scene, plan->picture, body, warden->tint);
    for (int32_t i = 0; i < int_min(warden->phase, 2); i++)
        delve_put(scene, &delve_boss_wound, vec(0, 0), i ? -BOSS_WIDTH : BOSS_WIDTH);
}

/* Light breaks out of a dying boss, a ray at a time. */
static void rays_draw(Scene *scene, Vec at, int32_t ticks) {
    for (int32_t ray = 0; ray <= ticks / RAY_GAP_TICKS; ray++) {
        Angle heading = (Angle)(ray * DEGREES(137));
        Fixed length = FIXED(130 + ray % 3 * 40);
        const Vec corners[] = {
            at, vec_add(at, vec_polar((Angle)(heading - DEGREES(5)), length * 2 / 3)),
            vec_add(at, vec_polar(heading, length)),
            vec_add(at, vec_polar((Angle)(heading + DEGREES(5)), length * 2 / 3))};
        scene_polygon(scene, corners, COUNT_OF(corners), color_light(RGB(0xe0a040)));
    }
}

void delve_draw_warden(const Delve *game, Scene *scene) {
    const Boss *boss = &game->fight.warden.boss;
    const BossPlan *plan = &warden_plan(game)->boss;
    const Foe *body = game->fight.foes;
    Vec at = body->shown;
    if (boss->stage == BOSS_ABSENT || game->phase == PHASE_ENTERING)
        return;
    if (delve_warden_is_doing(game, DEED_DIVE, BOSS_WARNING)) {
        for (int32_t i = 0; i < 2; i++)
            scene_ring(scene, at, FIXED(16 + (boss->ticks + 15 * i) % 30), FIXED(3), plan->ink);
        return;
    }
    if (boss->stage == BOSS_ARRIVING)
        at.y -= fixed_mul(FIXED(420),
                          FIXED_ONE - ease_bounce(ease_time((uint32_t)boss->ticks, 90, 50)));
    if (boss->stage == BOSS_ARRIVING && boss->ticks < 90)
        return;
    for (int32_t i = 0; i < delve_weight_count(game); i++) {
        Vec weight = vec_add(delve_weight_at(game, i, 0), vec_sub(at, body->at));
        delve_put(scene, &delve_thing_weight, weight, WEIGHT_RADIUS * 12 / 5);
    }
    bool open = boss_is_open(boss, plan), dying = boss->stage == BOSS_DYING;
    WardenLook look = {game->journey.floor, boss->phase,
                       boss->stage == BOSS_WARNING ? 3
                       : open                      ? -2
                                                   : body->age / 20 % 2,
                       dying ? int_min(boss->ticks / LIMB_LOST_TICKS, 2) : 0, boss_tint(boss)};
    if (dying)
        look.tint = (Tint){.color = RGB(0xffb060),
                           .amount = boss->ticks / LIMB_LOST_TICKS * (FIXED_ONE / 5)};
    else if (!open) /* A flash sends all of it, so only the core's hits show. */
        look.tint =
            (Tint){.color = DANGER, .amount = boss->stage == BOSS_WARNING ? FIXED_ONE / 4 : 0};
    SPRITE(scene, at, BOSS_WIDTH * 11 / 20, warden_sprite, look);
    if (dying) {
        rays_draw(scene, at, boss->ticks);
        return;
    }
    boss_weak_point_draw(boss, plan, scene, at, FIXED(16));
    if (body->burn_ticks > 0)
        delve_put(scene, &delve_thing_flame, vec(at.x + FIXED(30), at.y - FIXED(34)), FIXED(30));
}
