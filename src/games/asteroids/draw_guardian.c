/* A sector's boss, its plates, and the warning of what it will do next. */
#include "art/asteroids.h"
#include "engine/kit/boss_draw.h"
#include "engine/maths/easing.h"
#include "games/asteroids/draw.h"

enum {
    GUARDIAN_SIZE = FIXED(174),
    BEAM_LENGTH = FIXED(1500),
    TWIN_SIZE = FIXED(140),
    PLATE_SIZE = FIXED(66),
    TURN_STEPS = 96,
    TETHER_POINTS = 9,
    PULL_STREAKS = 10,
    PULL_REACH = FIXED(330),
    PULL_STREAK_TICKS = 40,
};

static const struct {
    const Picture *hulls[2], *plate;
    Color metal;
} LOOKS[PLACES] = {
    {{&asteroids_boss_quarryman}, &asteroids_plate_bucket, RGB(0xf0a828)},
    {{&asteroids_boss_scrap_baron}, &asteroids_plate_scrap, RGB(0xc86c40)},
    {{&asteroids_boss_cinder}, &asteroids_plate_segment, RGB(0x9c8490)},
    {{&asteroids_boss_rime_queen}, &asteroids_plate_crystal, RGB(0x90d0f8)},
    {{&asteroids_boss_north, &asteroids_boss_south}, NULL, RGB(0xc8d0e8)},
    {{&asteroids_boss_warden}, &asteroids_plate_shield, RGB(0xd89840)},
};

Color asteroids_guardian_color(const Asteroids *game) {
    return LOOKS[game->voyage.sector].metal;
}

/* A plate faces outwards, and a worm's faces the one ahead. Each glows redder as it is hit. */
static void draw_plates(const Asteroids *game, Scene *scene, Vec at) {
    const Guardian *guardian = &game->guardian;
    for (int i = guardian->plate_count - 1; i >= 0; i--) {
        if (guardian->plates[i] == 0)
            continue;
        Vec way = asteroids_plate_way(game, i), facing = way;
        if (guardian_plan(game)->form == FORM_WORM) {
            int ahead = i - 1;
            while (ahead >= 0 && guardian->plates[ahead] == 0)
                ahead--;
            facing = vec_sub(ahead < 0 ? vec(0, 0) : asteroids_plate_way(game, ahead), way);
        }
        scene_picture(scene, LOOKS[game->voyage.sector].plate,
                      (Placing){vec_add(at, way), PLATE_SIZE, .angle = angle_of(facing.x, facing.y),
                                .turn_steps = TURN_STEPS / 2},
                      (Tint){.color = RGB(0xff4020),
                             .amount = (PLATE_HEALTH - guardian->plates[i]) * FIXED_ONE / 4});
    }
}

/* Lightning between the twins, through the spark that their shots come from. */
static void draw_tether(const Asteroids *game, Scene *scene, Vec at) {
    Vec way = asteroids_hull_way(game, 0), side = vec_with_length(vec(-way.y, way.x), FIXED(9));
    int32_t pose = scene_reduced_effects(scene) ? 0 : game->guardian.ticks / 6 % 64;
    Vec points[TETHER_POINTS];
    for (int i = 0; i < TETHER_POINTS; i++)
        points[i] =
            vec_add(vec_lerp(vec_add(at, way), vec_sub(at, way), FIXED_RATIO(i, TETHER_POINTS - 1)),
                    vec_scale(side, fixed_sin((Angle)((i + 3) * (pose + i) * DEGREES(67)))));
    scene_path(scene, points, TETHER_POINTS, FIXED(6), RGB(0xb070ff));
    scene_path(scene, points, TETHER_POINTS, FIXED(2), INK_WHITE);
    scene_disc(scene, at, SPARK_RADIUS, HOSTILE_COLOR);
    scene_disc(scene, at, SPARK_RADIUS * 2 / 3, INK_WHITE);
}

/* Each phase that it loses leaves two glowing cracks, from the core outwards. */
static void draw_cracks(Scene *scene, Vec at, int32_t phase) {
    static const Vec CRACK[] = {
        {FIXED(27), 0}, {FIXED(35), FIXED(5)}, {FIXED(40), -FIXED(3)}, {FIXED(50), FIXED(2)}};
    for (int i = 0; i < 2 * phase; i++) {
        Vec points[COUNT_OF(CRACK)];
        vec_place(points, CRACK, COUNT_OF(CRACK), at, (Angle)(DEGREES(35) + i * DEGREES(137)),
                  FIXED_ONE);
        scene_path(scene, points, COUNT_OF(points), FIXED(5), EDGE_COLOR);
        scene_path(scene, points, COUNT_OF(points), FIXED_RATIO(3, 2), RGB(0xffa030));
    }
}

static Vec beam_end(const Asteroids *game, int beam, int32_t ticks) {
    return vec_add(game->guardian.body.at,
                   vec_polar(asteroids_beam_angle(game, beam, ticks), BEAM_LENGTH));
}

void asteroids_draw_pull(Scene *scene, Vec centre, Fixed inner, int32_t ticks, Color color) {
    for (int i = 0; i < PULL_STREAKS; i++) {
        Fixed share = FIXED_RATIO((ticks + i * 17) % PULL_STREAK_TICKS, PULL_STREAK_TICKS);
        Fixed out = fixed_lerp(PULL_REACH, inner, ease_in(share));
        Angle angle = (Angle)(i * 65536 / PULL_STREAKS);
        scene_line(scene, vec_add(centre, vec_polar(angle, out)),
                   vec_add(centre, vec_polar(angle, out + 24 * ease_pulse(share))), FIXED(2),
                   color);
    }
}

static void draw_warning(const Asteroids *game, const BossMove *move, Scene *scene) {
    const Guardian *guardian = &game->guardian;
    Vec at = guardian->body.at;
    Fixed progress = boss_progress(&guardian->boss), outside = PLATE_ORBIT + PLATE_RADIUS;
    if (move->action == ACT_MOVE || move->action == ACT_CHARGE) {
        warning_lane_draw(scene, at, guardian->to, 2 * GUARDIAN_RADIUS, progress);
        warning_circle_draw(scene, guardian->to, outside, progress);
    } else if (move->action == ACT_BEAM) {
        for (int beam = 0; beam < move->fan.count; beam++)
            warning_lane_draw(scene, at, beam_end(game, beam, 0), 2 * BEAM_RADIUS, progress);
    } else if (move->fan.count > 0) {
        warning_fan_draw(scene, at, outside, move->fan, (Angle)guardian->aim, progress);
    } else {
        warning_circle_draw(scene, at, outside, progress);
    }
}

static void draw_action(const Asteroids *game, const BossMove *move, Scene *scene) {
    const Guardian *guardian = &game->guardian;
    if (move->action == ACT_PULL)
        asteroids_draw_pull(scene, guardian->body.at, GUARDIAN_RADIUS, guardian->boss.ticks,
                            INK_WHITE);
    for (int beam = 0; beam < move->fan.count && move->action == ACT_BEAM; beam++) {
        Vec end = beam_end(game, beam, guardian->boss.ticks);
        scene_line(scene, guardian->body.at, end, 2 * BEAM_RADIUS, HOSTILE_COLOR);
        scene_line(scene, guardian->body.at, end, BEAM_RADIUS, INK_WHITE);
    }
}

/* Light breaks out of it, ray after ray, until it blows up. */
static void draw_throes(const Boss *boss, Scene *scene, Vec at) {
    enum { RAYS = 9, RAY_GAP_TICKS = THROES_TICKS / RAYS };
    for (int ray = 0; ray < RAYS && ray * RAY_GAP_TICKS < boss->ticks; ray++) {
        Angle angle = (Angle)(ray * DEGREES(137));
        Fixed length = fixed_mul(FIXED(130 + 9 * ray),
                                 ease_out(FIXED_RATIO(boss->ticks - ray * RAY_GAP_TICKS, 8)));
        Vec tip = vec_add(at, vec_polar(angle, length));
        Vec side = vec_polar((Angle)(angle + DEGREES(90)), FIXED(6));
        scene_polygon(scene, (Vec[]){vec_add(at, side), tip, vec_sub(at, side)}, 3, RGB(0xfff0b0));
    }
    scene_disc(scene, at, CORE_RADIUS / 2 + fixed_mul(CORE_RADIUS, boss_progress(boss)), INK_WHITE);
}

static void draw_hull(const Asteroids *game, int32_t hull, Scene *scene, Vec at) {
    const Guardian *guardian = &game->guardian;
    const Boss *boss = &guardian->boss;
    const GuardianPlan *plan = guardian_plan(game);
    Placing placing = {at, plan->form == FORM_TWINS ? TWIN_SIZE : GUARDIAN_SIZE,
                       .turn_steps = TURN_STEPS};
    if (plan->form != FORM_RINGED)
        placing.angle = (Angle)(guardian->facing + hull * DEGREES(180));
    scene_picture(scene, LOOKS[game->voyage.sector].hulls[hull], placing,
                  boss->stage == BOSS_DYING ? UNTINTED : boss_tint(boss));
    if (plan->form == FORM_RINGED)
        draw_cracks(scene, at, boss->phase);
    if (boss->stage == BOSS_DYING)
        draw_throes(boss, scene, at);
    else if (hull == guardian->open_hull && boss_is_open(boss, &plan->boss))
        boss_weak_point_draw(boss, &plan->boss, scene, at, CORE_RADIUS);
}

void asteroids_draw_guardian(const Asteroids *game, Scene *scene) {
    const Boss *boss = &game->guardian.boss;
    const GuardianPlan *plan = guardian_plan(game);
    Vec at = game->guardian.body.at;
    if (boss->stage == BOSS_ABSENT)
        return;
    if (boss->stage == BOSS_ARRIVING) {
        warning_circle_draw(scene, at, PLATE_ORBIT + PLATE_RADIUS, boss_progress(boss));
        at.x = fixed_lerp(game->field.x + GUARDIAN_SIZE, at.x, fixed_ease(boss_progress(boss)));
    }
    if (boss->stage == BOSS_WARNING)
        draw_warning(game, boss_move(boss, &plan->boss), scene);
    if (boss->stage == BOSS_ACTING)
        draw_action(game, boss_move(boss, &plan->boss), scene);
    draw_plates(game, scene, at);
    if (plan->form == FORM_TWINS)
        draw_tether(game, scene, at);
    for (int hull = 0; hull < asteroids_hull_count(game); hull++)
        draw_hull(game, hull, scene, vec_add(at, asteroids_hull_way(game, hull)));
}
