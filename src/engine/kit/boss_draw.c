#include "engine/kit/boss_draw.h"

#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/banner.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/maths/easing.h"

enum { BANNER_TICKS = 110, BLAST_GAP_TICKS = 12, LANE_ARROWS = 8 };

void boss_bar_draw(const Boss *boss, const BossPlan *plan, Scene *scene, Box bar,
                   NotchDraw *notch) {
    if (boss->stage == BOSS_ARRIVING)
        meter_draw(scene, bar, ease_out(boss_progress(boss)), plan->ink);
    else
        meter_draw_falling(scene, bar, boss_health_share(boss, plan), boss->meter_before,
                           plan->ink);
    for (int32_t phase = 0; boss_share_after(plan, phase) > 0; phase++)
        notch(scene,
              vec(bar.x + fixed_mul(bar.w, boss_share_after(plan, phase)), box_centre(bar).y),
              bar.h);
}

static void diamond_draw(Scene *scene, Vec at, Fixed height) {
    star_draw(scene, at, 2, vec(height, height * 6 / 5), FIXED_RATIO(3, 5), KIT_DARK);
    star_draw(scene, at, 2, vec(height / 2, height * 3 / 4), FIXED_RATIO(3, 5), INK_WHITE);
}

void boss_meter_draw(const Boss *boss, const BossPlan *plan, Scene *scene, Vec field) {
    if (boss->stage == BOSS_ABSENT)
        return;
    Fixed unit = int_min(field.x, field.y) / 60;
    Box bar = box_around(vec(field.x / 2, 4 * unit), field.x * 2 / 5, unit);
    boss_bar_draw(boss, plan, scene, bar, diamond_draw);
    TextStyle name = {unit * 6 / 5, INK_WHITE, ALIGN_CENTRE, .spacing = unit / 4, .heavy = true};
    lettering_draw(scene, vec(field.x / 2, 2 * unit), name, plan->name);
    if (boss->stage == BOSS_ARRIVING && boss->ticks < BANNER_TICKS)
        banner_show(scene,
                    (Banner){vec(field.x / 2, field.y / 2), field.x, INK_RED, plan->name, "WARNING",
                             .warning = true},
                    boss->ticks);
}

Tint boss_tint(const Boss *boss) {
    if (boss->stage == BOSS_DYING) /* In four steps, since each sends the whole picture. */
        return (Tint){.color = KIT_DARK,
                      .amount = boss->ticks * 4 / boss->stage_ticks * (FIXED_ONE / 6)};
    return (Tint){.color = INK_WHITE, .amount = glint_shows(boss->glint_ticks) ? FIXED_ONE / 2 : 0};
}

static void arrow_draw(Scene *scene, Vec at, Angle angle, Fixed size, Color color) {
    static const Vec ARROW[] = {
        {FIXED_ONE, 0}, {-FIXED_ONE / 2, FIXED_ONE}, {0, 0}, {-FIXED_ONE / 2, -FIXED_ONE}};
    Vec corners[COUNT_OF(ARROW)];
    vec_place(corners, ARROW, COUNT_OF(ARROW), at, angle, size);
    scene_polygon(scene, corners, COUNT_OF(ARROW), color);
}

typedef struct WeakPointLook {
    Fixed radius;
    int32_t open;
} WeakPointLook;

static void weak_point_sprite(Scene *scene, const void *look) {
    const WeakPointLook *point = look;
    Fixed radius = point->radius;
    Vec at = {0, 0};
    scene_disc(scene, at, radius, KIT_DARK);
    if (!point->open) {
        scene_disc(scene, at, radius * 4 / 5, INK_LINE);
        scene_line(scene, vec(at.x - radius * 2 / 3, at.y), vec(at.x + radius * 2 / 3, at.y),
                   radius / 6, color_dim(INK_ORANGE, FIXED_ONE / 3));
        return;
    }
    scene_glow(scene, at, radius * 5 / 2, INK_ORANGE);
    scene_disc(scene, at, radius * 4 / 5, INK_YELLOW);
    scene_disc(scene, at, radius / 2, INK_WHITE);
    for (int corner = 0; corner < 4; corner++)
        arrow_draw(scene, vec_add(at, vec_polar(DEGREES(45 + 90 * corner), radius * 8 / 5)),
                   DEGREES(225 + 90 * corner), radius / 3, INK_WHITE);
}

void boss_weak_point_draw(const Boss *boss, const BossPlan *plan, Scene *scene, Vec at,
                          Fixed radius) {
    WeakPointLook look = {radius, boss_is_open(boss, plan)};
    scene_sprite(scene, at, vec(3 * radius, 3 * radius), weak_point_sprite, &look, sizeof look);
}

void boss_spectacle(const Boss *boss, const BossPlan *plan, Effects *effects, Cues *cues,
                    Box body) {
    Vec middle = box_centre(body);
    Fixed radius = int_min(body.w, body.h) / 2;
    bool dying = boss->stage == BOSS_DYING, changing = boss->stage == BOSS_CHANGING;
    if (boss->stage == BOSS_ARRIVING && boss->ticks == 1)
        cues_add(cues, &STOCK.alarm);
    if ((changing && boss->ticks == 1) || (dying && boss->ticks == boss->stage_ticks - 1)) {
        effects_explode(effects, middle, radius, plan->ink);
        effects_ring(effects, middle, radius * (dying ? 6 : 4), INK_WHITE);
        cues_add_at(cues, &STOCK.big_explosion, middle.x, 0);
    } else if (dying && boss->ticks % BLAST_GAP_TICKS == 1) {
        Fixed x = body.x + random_range(&effects->rng, 0, body.w);
        Fixed y = body.y + random_range(&effects->rng, 0, body.h);
        effects_explode(effects, vec(x, y), radius / 3, plan->ink);
        cues_add_at(cues, &STOCK.explosion, x, boss->ticks / BLAST_GAP_TICKS - 5);
    }
}

void warning_lane_draw(Scene *scene, Vec from, Vec to, Fixed width, Fixed progress) {
    Vec along = vec_sub(to, from), side = vec_with_length(vec(-along.y, along.x), width / 2);
    Fixed stroke = int_min(width / 6, FIXED(2));
    scene_line(scene, vec_add(from, side), vec_add(to, side), stroke, INK_RED);
    scene_line(scene, vec_sub(from, side), vec_sub(to, side), stroke, INK_RED);
    for (int arrow = 0; arrow < LANE_ARROWS; arrow++) {
        Fixed share = FIXED_RATIO(2 * arrow + 1, 2 * LANE_ARROWS);
        arrow_draw(scene, vec_lerp(from, to, share), angle_of(along.x, along.y),
                   int_min(width / 3, FIXED(12)),
                   share <= progress ? INK_YELLOW : color_clear(INK_RED, FIXED_ONE / 3));
    }
}

void warning_circle_draw(Scene *scene, Vec at, Fixed radius, Fixed progress) {
    Fixed stroke = int_min(radius / 8, FIXED(2));
    scene_ring(scene, at, radius, stroke, INK_RED);
    scene_arc(scene, at, radius - 3 * stroke, DEGREES(270), progress, 3 * stroke / 2, INK_YELLOW);
    scene_text(
        scene, at,
        (TextStyle){int_min(radius * 2 / 3, FIXED(20)), INK_RED, ALIGN_CENTRE, .heavy = true}, "!");
}

void warning_fan_draw(Scene *scene, Vec at, Fixed radius, Fan fan, Angle aim, Fixed progress) {
    for (int32_t shot = 0; shot < fan.count; shot++) {
        Vec way = fan_velocity(fan, shot, 0, aim);
        Vec tip = vec_add(at, vec_with_length(way, radius + fixed_mul(radius, progress)));
        scene_line(scene, vec_add(at, vec_with_length(way, radius)), tip, radius / 24, INK_RED);
        arrow_draw(scene, tip, angle_of(way.x, way.y), radius / 8, INK_YELLOW);
    }
}
