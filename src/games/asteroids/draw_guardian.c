/* A sector's boss, its plates, and the warning of what it will do next. */
#include "art/asteroids.h"
#include "engine/kit/boss_draw.h"
#include "engine/maths/easing.h"
#include "games/asteroids/draw.h"

enum {
    GUARDIAN_SIZE = FIXED(174),
    BEAM_LENGTH = FIXED(1500),
    PLATE_HALF_ARC = DEGREES(13),
    PULL_STREAKS = 10,
    PULL_REACH = FIXED(330),
    PULL_STREAK_TICKS = 40,
};

static const Picture *const PICTURES[PLACES] = {
    &asteroids_boss_quarryman,  &asteroids_boss_scrap_baron, &asteroids_boss_cinder,
    &asteroids_boss_rime_queen, &asteroids_boss_polarity,    &asteroids_boss_warden};

static void draw_slab(Scene *scene, Vec centre, Angle angle, Vec radii, int32_t arc, Color color) {
    Vec corners[6];
    for (int i = 0; i < 3; i++) {
        Angle along = (Angle)(angle + (i - 1) * arc);
        corners[i] = vec_add(centre, vec_polar(along, radii.y));
        corners[5 - i] = vec_add(centre, vec_polar(along, radii.x));
    }
    scene_polygon(scene, corners, COUNT_OF(corners), color);
}

/* A plate grows thinner as it is hit. */
static void draw_plates(const Asteroids *game, Scene *scene, Color ink) {
    const Guardian *guardian = &game->guardian;
    for (int i = 0; i < guardian->plate_count; i++) {
        if (guardian->plates[i] == 0)
            continue;
        Angle angle = asteroids_plate_angle(game, i);
        Fixed half = FIXED(1 + 3 * guardian->plates[i]), edge = FIXED(2);
        Fixed inner = PLATE_ORBIT - half, outer = PLATE_ORBIT + half;
        Vec at = guardian->body.at;
        draw_slab(scene, at, angle, vec(inner - edge, outer + edge), PLATE_HALF_ARC + DEGREES(1),
                  EDGE_COLOR);
        draw_slab(scene, at, angle, vec(inner, outer), PLATE_HALF_ARC, RGB(0x8890b0));
        draw_slab(scene, at, angle, vec(PLATE_ORBIT, outer), PLATE_HALF_ARC, RGB(0xe8ecff));
        draw_slab(scene, at, angle, vec(inner, outer), PLATE_HALF_ARC / 3, ink);
    }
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

void asteroids_draw_guardian(const Asteroids *game, Scene *scene) {
    const Boss *boss = &game->guardian.boss;
    const BossPlan *plan = &guardian_plan(game)->boss;
    Vec at = game->guardian.body.at;
    if (boss->stage == BOSS_ABSENT)
        return;
    if (boss->stage == BOSS_ARRIVING) { /* It comes down from above. */
        warning_circle_draw(scene, at, PLATE_ORBIT + PLATE_RADIUS, boss_progress(boss));
        at.y = fixed_lerp(-GUARDIAN_SIZE, at.y, ease_out(boss_progress(boss)));
    } else {
        if (boss->stage == BOSS_WARNING)
            draw_warning(game, boss_move(boss, plan), scene);
        if (boss->stage == BOSS_ACTING)
            draw_action(game, boss_move(boss, plan), scene);
        draw_plates(game, scene, plan->ink);
    }
    scene_picture(scene, PICTURES[game->voyage.sector], (Placing){at, GUARDIAN_SIZE},
                  boss_tint(boss));
    draw_cracks(scene, at, boss->phase);
    boss_weak_point_draw(boss, plan, scene, at, CORE_RADIUS);
}
