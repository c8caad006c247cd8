/* The siege's creatures, bosses, bombs and beams. */
#include "art/invaders.h"
#include "engine/draw/sprite.h"
#include "engine/kit/boss_draw.h"
#include "games/invaders/siege.h"

enum { TURN_STEPS = 24, FLAP_TICKS = 24 };

static void draw_warning(Scene *scene, const Foe *foe, Fixed radius) {
    Vec below = {foe->at.x, foe->at.y + radius};
    Fixed progress = FIXED_ONE - FIXED_RATIO(foe->warning_ticks, SIEGE_WARNING_TICKS);
    if (foe->attack <= ATTACK_ORB) {
        scene_disc(scene, below, FIXED(3) + 4 * progress, INK_RED);
        scene_disc(scene, below, FIXED(1) + 3 * progress, INK_WHITE);
    } else if (foe->attack != ATTACK_BEAM) {
        warning_circle_draw(scene, foe->at, radius * 3 / 2, progress);
    }
}

static void draw_plates(Scene *scene, const void *health) {
    for (int32_t plate = 1; plate < *(const int32_t *)health; plate++)
        scene_arc(scene, vec(0, -FIXED(6)), FIXED(17 + 5 * plate), DEGREES(45), FIXED_ONE / 4,
                  FIXED(3), plate == 1 ? INK_WHITE : RGB(0x90e8ff));
}

/* The sky goes on above the field, so whatever comes in from `start` is seen to start as far above
 * the screen, and catches up by `end`. */
static Vec from_above(Box screen, Vec at, Fixed start, Fixed end) {
    return vec(at.x, at.y + fixed_mul(screen.y, fixed_div(int_max(end - at.y, 0), end - start)));
}

static void draw_foe(const Siege *game, const Foe *foe, Vec at, Scene *scene) {
    Fixed radius = SIEGE_BREEDS[foe->species].radius;
    Fixed mite_page = game->seats <= 2 ? FIXED(60) : FIXED(40);
    Placing placing = {at, foe->species == SPECIES_MITE ? mite_page : radius * 8 / 3};
    Tint tint = {.color = INK_WHITE,
                 .amount = glint_shows(foe->glint_ticks) ? FIXED_ONE * 3 / 4 : 0};
    if (foe->state == FOE_GONE)
        tint.amount = FIXED_ONE;
    else if (!siege_is_solid(game, foe))
        tint.faded = siege_ghosts_return_soon(game) ? FIXED_RATIO(1, 2) : FIXED_RATIO(3, 4);
    if (foe->state >= FOE_DIVING) {
        placing.angle = (Angle)(-foe->velocity.x / 36);
        placing.turn_steps = TURN_STEPS;
    }
    scene_picture(scene, invaders_species_picture(foe->species, foe->pose), placing, tint);
    if (foe->species == SPECIES_KNIGHT)
        scene_sprite(scene, at, vec(FIXED(26), FIXED(26)), draw_plates, &foe->health,
                     sizeof foe->health);
    if (foe->warning_ticks && foe->state == FOE_RANKED)
        draw_warning(scene, foe, radius);
}

static void draw_monarch_warning(const Siege *game, Vec heart, Scene *scene) {
    const Monarch *monarch = &game->monarch;
    const BossMove *move = boss_move(&monarch->boss, siege_boss_plan(game));
    Fixed progress = boss_progress(&monarch->boss);
    if (move->action == ACT_FAN)
        warning_fan_draw(scene, heart, FIXED(50), move->fan, (Angle)monarch->aim, progress);
    else if (move->action == ACT_SLAM)
        warning_lane_draw(scene, vec(monarch->to_x, FIXED(210)), vec(monarch->to_x, RAIL_Y),
                          MONARCH_SLAM_WIDTH, progress);
    else
        warning_circle_draw(scene, heart, FIXED(40), progress);
}

static void draw_monarch(const Siege *game, Scene *scene) {
    static const Picture *const BODIES[DISTRICTS] = {&invaders_boss_empress, &invaders_boss_manowar,
                                                     &invaders_boss_scarab, &invaders_boss_watcher,
                                                     &invaders_boss_mother};
    const Monarch *monarch = &game->monarch;
    Vec at = from_above(scene_push_screen(scene), monarch->at, -MONARCH_HOVER_Y, MONARCH_HOVER_Y);
    Vec heart = {at.x, at.y + MONARCH_HEART_Y};
    bool wings_in = game->ticks / FLAP_TICKS % 2 && !scene_reduced_effects(scene);
    Tint tint = boss_tint(&monarch->boss);
    if (tint.amount == 0) /* It reddens with each phase. */
        tint = (Tint){.color = RGB(0xff2030), .amount = monarch->boss.phase * (FIXED_ONE / 10)};
    scene_picture(
        scene, BODIES[siege_district(game)],
        (Placing){at, MONARCH_WIDTH - (wings_in ? FIXED(12) : 0), FIXED(wings_in ? 152 : 147)},
        tint);
    boss_weak_point_draw(&monarch->boss, siege_boss_plan(game), scene, heart,
                         MONARCH_HEART_RADIUS * 2 / 3);
    scene_pop(scene);
    if (monarch->boss.stage == BOSS_WARNING)
        draw_monarch_warning(game, heart, scene);
}

/* The sky goes on beyond the field, so it comes out of the distance and not through an edge. */
static void draw_ship(const Siege *game, Scene *scene) {
    Fixed room = int_min(game->ship_x, SIEGE_WIDTH - game->ship_x) & -FIXED(8);
    if (room > 0)
        scene_picture(scene, &invaders_foe_ship,
                      (Placing){{game->ship_x, SIEGE_SHIP_Y}, int_min(room * 3 / 2, FIXED(62))},
                      UNTINTED);
}

void siege_draw_swarm(const Siege *game, Scene *scene) {
    if (game->ship_direction)
        draw_ship(game, scene);
    if (game->monarch.boss.stage != BOSS_ABSENT)
        draw_monarch(game, scene);
    for (const Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++)
        if (foe->state > FOE_ENTERING ||
            (foe->state == FOE_GONE && foe->glint_ticks && foe->ticks >= 0))
            draw_foe(game, foe, foe->at, scene);
    Box screen = {0, 0, SIEGE_WIDTH, SIEGE_HEIGHT};
    if (game->seats <= 2) /* More guns leave no time for the longer way in. */
        screen = scene_push_screen(scene);
    else
        scene_push(scene, screen, screen);
    for (const Foe *foe = game->swarm.foes; foe < game->swarm.foes + SIEGE_MAX_FOES; foe++)
        if (foe->state == FOE_ENTERING && foe->ticks >= 0)
            draw_foe(game, foe, from_above(screen, foe->at, -ROW_PITCH, ROW_PITCH), scene);
    scene_pop(scene);
}

static void draw_beam(const Beam *beam, Scene *scene) {
    Box lane = {beam->from.x - BEAM_WIDTH / 2, beam->from.y + FIXED(14), BEAM_WIDTH,
                RAIL_Y - beam->from.y - FIXED(14)};
    if (beam->ticks_left > BEAM_TICKS) {
        warning_lane_draw(scene, vec(beam->from.x, lane.y), vec(beam->from.x, RAIL_Y), BEAM_WIDTH,
                          FIXED_ONE -
                              FIXED_RATIO(beam->ticks_left - BEAM_TICKS, BEAM_WARNING_TICKS));
    } else {
        scene_rect(scene, lane, color_clear(RGB(0xff2878), FIXED_ONE / 4));
        scene_rect(scene, box_around(box_centre(lane), BEAM_WIDTH * 3 / 5, lane.h), RGB(0xffa0d0));
        scene_rect(scene, box_around(box_centre(lane), BEAM_WIDTH / 4, lane.h), INK_WHITE);
    }
    if (!beam->owner) /* A boss sends out an eye to cast it. */
        scene_picture(scene, &invaders_foe_eye_a, (Placing){beam->from, FIXED(48)}, UNTINTED);
}

void siege_draw_hazards(const Siege *game, Scene *scene) {
    static const struct {
        const Picture *picture;
        Fixed width;
    } LOOKS[] = {[ORDNANCE_DART] = {&invaders_bomb_dart, FIXED(19)},
                 [ORDNANCE_ORB] = {&invaders_bomb_orb, FIXED(16)},
                 [ORDNANCE_SHELL] = {&invaders_bomb_shell, FIXED(24)}};
    for (const Beam *beam = game->beams; beam < game->beams + SIEGE_MAX_BEAMS; beam++)
        if (beam->ticks_left)
            draw_beam(beam, scene);
    for (const SiegeBomb *bomb = game->bombs; bomb < game->bombs + SIEGE_MAX_BOMBS; bomb++)
        if (bomb->kind != ORDNANCE_NONE)
            scene_picture(scene, LOOKS[bomb->kind].picture,
                          (Placing){bomb->at, LOOKS[bomb->kind].width}, UNTINTED);
}
