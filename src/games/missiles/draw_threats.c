/* The enemy: its contrails, its signals, its craft and its flagships. */
#include "art/missiles.h"
#include "engine/kit/boss_draw.h"
#include "engine/kit/marks.h"
#include "games/missiles/classic.h"
#include "games/missiles/draw.h"
#include "games/missiles/stand.h"

enum {
    TRACK_PIECE = FIXED(56),
    TRACK_STEP = FIXED(14),
    SLOW_TRACK_SPEED = FIXED(4),
    FADE_IN_STEP = FIXED(12),
    SPLIT_WARNING = FIXED(60),
    TURN_STEPS = 64,
    WEAK_POINT_RADIUS = FIXED(20)
};
typedef enum Bearing { UPRIGHT, POINTED, SIDE_ON } Bearing;

static const struct {
    const Picture *picture;
    Fixed width;
    Bearing bearing;
    int32_t track_pieces;
} LOOKS[THREAT_KINDS] = {
    [THREAT_WARHEAD] = {&missiles_foe_warhead, FIXED(45), POINTED, 3},
    [THREAT_SMART_BOMB] = {&missiles_foe_smart_bomb, FIXED(52), UPRIGHT},
    [THREAT_SPLITTER] = {&missiles_foe_splitter, FIXED(54), POINTED, 3},
    [THREAT_BOMBER] = {&missiles_craft_bomber, FIXED(92), SIDE_ON},
    [THREAT_IRONCLAD] = {&missiles_foe_ironclad, FIXED(58), POINTED, 3},
    [THREAT_SKIMMER] = {&missiles_foe_skimmer, FIXED(58), POINTED, 3},
    [THREAT_PHANTOM] = {&missiles_foe_phantom, FIXED(56), POINTED},
    [THREAT_METEOR] = {&missiles_craft_meteor, FIXED(100), UPRIGHT, 4},
    [THREAT_SHARD] = {&missiles_foe_shard, FIXED(50), POINTED, 2},
    [THREAT_LANCER] = {&missiles_craft_lancer, FIXED(92), UPRIGHT},
    [THREAT_DART] = {&missiles_foe_dart, FIXED(58), POINTED, 3},
    [THREAT_TANKER] = {&missiles_craft_tanker, FIXED(94), UPRIGHT},
    [THREAT_SUPPLY] = {&missiles_craft_supply, FIXED(90), UPRIGHT},
    [THREAT_STAR] = {&missiles_foe_star, FIXED(46), UPRIGHT, 2},
    [THREAT_RELIEF] = {&missiles_craft_relief, FIXED(100), SIDE_ON},
};

/* A slow contrail is redrawn again and again under its warhead, so its pieces are sprites. */
typedef struct StreakLook {
    Vec way;
    Color ink;
} StreakLook;

static void streak_sprite(Scene *scene, const void *look) {
    const StreakLook *streak = look;
    scene_line(scene, ORIGIN, streak->way, FIXED(2), streak->ink);
}

static void draw_streak(Scene *scene, Vec from, StreakLook look) {
    look.way = vec(FIXED(fixed_round(look.way.x)), FIXED(fixed_round(look.way.y)));
    Vec reach = {int_abs(look.way.x) + FIXED(2), int_abs(look.way.y) + FIXED(2)};
    scene_passing_sprite(scene, from, reach, streak_sprite, &look, sizeof look);
}

/* Only the newest piece changes, and it grows in steps that the exhaust hides. */
void missiles_draw_track(Scene *scene, const Flight *flight, int32_t pieces, Fixed piece,
                         Color ink) {
    Fixed covered = flight->covered / TRACK_STEP * TRACK_STEP;
    int32_t newest = covered / piece;
    for (int32_t i = int_max(newest - pieces + 1, 0); i <= newest; i++) {
        Vec start = missiles_flight_place(flight, i * piece);
        Vec end = missiles_flight_place(flight, int_min((i + 1) * piece, covered));
        if (covered <= i * piece)
            break;
        Color faded = color_clear(ink, FIXED_RATIO(newest - i + 1, pieces + 1) * 9 / 10);
        if (start.x == end.x && start.y < end.y) /* Most formations fall so, and it is cheaper. */
            scene_rect(scene, box(start.x - FIXED(1), start.y, FIXED(2), end.y - start.y), faded);
        else if (flight->speed > SLOW_TRACK_SPEED)
            scene_line(scene, start, end, FIXED(2), faded);
        else
            draw_streak(scene, start, (StreakLook){vec_sub(end, start), faded});
    }
}

void missiles_draw_portrait(Scene *scene, ThreatKind kind, Vec at) {
    Angle angle = LOOKS[kind].bearing == POINTED ? DEGREES(60) : 0;
    scene_picture(scene, LOOKS[kind].picture, (Placing){at, FIXED(104), .angle = angle}, UNTINTED);
}

static void draw_arrow(const Missiles *game, Scene *scene, const Flight *flight) {
    int32_t way = int_sign(flight->to.x - flight->from.x);
    Fixed x = game->field.x / 2 - way * (game->field.x / 2 - FIXED(14)), y = flight->at.y;
    for (int i = 0; i < 2; i++, x += way * FIXED(16)) {
        const Vec points[] = {{x, y - FIXED(16)}, {x + way * FIXED(14), y}, {x, y + FIXED(16)}};
        scene_path(scene, points, COUNT_OF(points), FIXED(5), i ? INK_YELLOW : INK_RED);
    }
}

static void draw_lane(Scene *scene, Vec from, Vec to, Fixed width, int32_t ticks, int32_t most) {
    warning_lane_draw(scene, from, to, width, FIXED_RATIO(ticks, most));
}

void missiles_draw_tracks(const Missiles *game, Scene *scene) {
    /* A team's sky is crowded enough. */
    int32_t most_pieces = game->seats > 2 || scene_reduced_effects(scene) ? 2 : 3;
    for (const Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++) {
        const Flight *flight = &threat->flight;
        Color ink = MISSILES_BREEDS[threat->kind].ink;
        int32_t pieces = LOOKS[threat->kind].track_pieces;
        if (threat->kind == THREAT_NONE || (flight->at.y < -FIXED(40) && threat->ticks >= 0))
            continue;
        if (threat->kind == THREAT_DART)
            draw_lane(scene, flight->from, flight->to, FIXED(26), SIGNAL_TICKS + threat->ticks,
                      SIGNAL_TICKS);
        else if (threat->kind == THREAT_SKIMMER && !missiles_is_exposed(threat))
            draw_arrow(game, scene, flight);
        else if (threat->charge_ticks > 0)
            draw_lane(scene, flight->at, site_place(game, threat->site), FIXED(24),
                      threat->charge_ticks, LANCE_TICKS);
        else if (threat->kind == THREAT_SMART_BOMB)
            trail_draw(&threat->trail, scene, FIXED(6), ink);
        else if (pieces > 0 && game->mode == MODE_CLASSIC) /* The whole of it shows its aim. */
            missiles_draw_track(scene, flight, 12, FIXED(64), ink);
        else if (pieces > 0)
            missiles_draw_track(scene, flight, int_min(pieces, most_pieces), TRACK_PIECE, ink);
    }
}

static void draw_threat(const Missiles *game, const Threat *threat, Scene *scene) {
    const Flight *flight = &threat->flight;
    ThreatKind shown =
        threat->kind == THREAT_IRONCLAD && threat->wounds ? THREAT_WARHEAD : threat->kind;
    Placing placing = {flight->at, LOOKS[threat->kind].width, .turn_steps = TURN_STEPS};
    Vec way = vec_sub(flight->to, flight->from);
    Tint tint = {.color = RGB(0xff6020),
                 .amount = shown == threat->kind ? threat->wounds * FIXED_ONE / 4 : 0};
    if (game->mode == MODE_CLASSIC)
        placing.width = placing.width * 5 / 6;
    if (LOOKS[shown].bearing == POINTED)
        placing.angle = angle_of(way.x, way.y);
    if (LOOKS[shown].bearing == SIDE_ON && way.x < 0)
        placing.width = -placing.width;
    if (glint_shows(threat->glint_ticks))
        tint = (Tint){.color = INK_WHITE, .amount = FIXED_RATIO(3, 4)};
    if (threat->kind == THREAT_PHANTOM && !missiles_is_exposed(threat))
        tint.faded = FIXED_RATIO(7, 10);
    /* It fades in, on a screen that reaches far beyond the field. */
    Fixed beyond = int_max(-flight->at.y, int_max(-flight->at.x, flight->at.x - game->field.x) / 2);
    tint.faded = int_max(tint.faded, (beyond / FADE_IN_STEP - 3) * (FIXED_ONE / 4));
    if (tint.faded >= FIXED_ONE)
        return;
    scene_picture(scene, LOOKS[shown].picture, placing, tint);
    Fixed until_split = threat->split_y - flight->at.y;
    if (threat->kind == THREAT_SPLITTER && until_split < SPLIT_WARNING)
        dial_draw(scene, flight->at, FIXED(25), fixed_div(until_split, SPLIT_WARNING), FIXED(3),
                  INK_WHITE);
}

void missiles_draw_threats(const Missiles *game, Scene *scene) {
    const Flier *flier = &game->flier;
    for (const Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++)
        if (threat->kind != THREAT_NONE && threat->ticks >= 0)
            draw_threat(game, threat, scene);
    if (flier->kind != FLIER_NONE)
        scene_picture(scene,
                      flier->kind == FLIER_BOMBER ? &missiles_craft_bomber : &missiles_craft_lancer,
                      (Placing){flier->at, FIXED(58) * int_sign(flier->speed)}, UNTINTED);
}

static void draw_hull(const Missiles *game, Scene *scene) {
    const Flagship *ship = &game->stand.flagship;
    Placing placing = missiles_flagship_placing(game);
    bool dying = ship->boss.stage == BOSS_DYING;
    if (game->wave == NIGHT_WAVES) { /* A flash of all of it would be too large for the eye. */
        scene_picture(scene, &missiles_mothership, placing,
                      dying ? boss_tint(&ship->boss) : UNTINTED);
        return;
    }
    /* The airship faces the way that it sails, and otherwise the middle. */
    bool sailing = ship->boss.stage == BOSS_ACTING && ship->to.x != ship->from.x;
    if (!dying && (sailing ? ship->to.x < ship->from.x : ship->at.x > game->field.x / 2))
        placing.width = -placing.width;
    scene_picture(scene, &missiles_airship, placing, boss_tint(&ship->boss));
}

void missiles_draw_flagship(const Missiles *game, Scene *scene) {
    const Boss *boss = &game->stand.flagship.boss;
    if (boss->stage == BOSS_ABSENT)
        return;
    Box sky = scene_screen(scene), body = missiles_flagship_body(game);
    sky.h = HORIZON_Y - sky.y;
    scene_push(scene, sky, sky);
    draw_hull(game, scene);
    scene_pop(scene);
    for (int32_t fire = 0; fire < 2 * boss->phase && boss->stage != BOSS_DYING; fire++)
        missiles_draw_flames(
            game, scene,
            vec(body.x + body.w / 16 * (3 + fire * 7 % 11), box_centre(body).y - FIXED(14)));
}

void missiles_draw_weak_point(const Missiles *game, Scene *scene) {
    const Flagship *ship = &game->stand.flagship;
    const BossPlan *plan = missiles_flagship_plan(game);
    const Boss *boss = &ship->boss;
    if (!boss_fights(boss))
        return;
    Vec at = missiles_weak_point(game);
    if (missiles_beam_charges(game))
        warning_lane_draw(scene, at, site_place(game, ship->site), FIXED(50), boss_progress(boss));
    boss_weak_point_draw(boss, plan, scene, at, WEAK_POINT_RADIUS);
    if (boss->stage == BOSS_WARNING && boss_move(boss, plan)->fan.count > 0)
        warning_fan_draw(scene, at, FIXED(56), boss_move(boss, plan)->fan, 0, boss_progress(boss));
}
