/* What moves in a pit: bats, balls, bolts, gems, creatures and hazards. */
#include "art/breakout.h"
#include "engine/kit/boss_draw.h"
#include "engine/maths/easing.h"
#include "games/breakout/draw.h"

#define DANGER RGB(0xff3850)
/* Cool, since fire is the colour of what hurts the bat. */
#define STRUCK_INK RGB(0x70ffe0)

enum { SWING_LIFT = FIXED(12), CAP = FIXED(24) };

typedef struct BatLook {
    Fixed width;
    int32_t seat, style;
    int32_t lit, cracked, armed, sticky, charged;
} BatLook;

static void bat_sprite(Scene *scene, const void *given) {
    static const Color METALS[] = {RGB(0xb8c4e4), RGB(0xf0b840), RGB(0x484060)};
    const BatLook *look = given;
    Box body = box_around(ORIGIN, look->width, BREAKOUT_BAT_HEIGHT),
        face = box_inset(body, FIXED(2));
    Color ink = seat_ink(look->seat), metal = METALS[look->style];
    if (look->lit)
        metal = color_bright(metal, PERCENT(65));
    for (int side = -1; side <= 1 && look->armed; side += 2)
        breakout_block_draw(
            scene,
            box_around(vec(side * (body.w / 2 - BREAKOUT_GUN_INSET), body.y), FIXED(9), FIXED(20)),
            FIXED(2), RGB(0xff68b0));
    if (look->charged)
        scene_frame(scene, box_inset(body, -FIXED(3)), FIXED(15), FIXED(3), INK_YELLOW);
    scene_round_rect(scene, box_inset(body, -FIXED(1)), body.h / 2, KIT_DARK);
    scene_round_rect(
        scene, face, face.h / 2,
        scene_vertical(scene, face, color_bright(ink, PERCENT(45)), color_dim(ink, PERCENT(25))));
    Box plate = box_around(ORIGIN, int_max(body.w - 2 * CAP, body.w / 3), face.h);
    scene_rect(scene, box_around(ORIGIN, plate.w + FIXED(4), face.h), KIT_DARK);
    scene_rect(scene, plate,
               scene_linear(scene, vec(0, face.y), vec(0, -face.y),
                            STOPS({0, color_bright(metal, PERCENT(70))}, {PERCENT(40), metal},
                                  {FIXED_ONE, color_dim(metal, PERCENT(55))})));
    scene_round_rect(scene, box_around(vec(0, FIXED(1)), plate.w - FIXED(10), FIXED(6)), FIXED(3),
                     look->cracked ? DANGER : color_dim(ink, PERCENT(15)));
    scene_round_rect(scene, box(face.x + FIXED(7), face.y + FIXED(2), face.w - FIXED(14), FIXED(2)),
                     FIXED(1), color_clear(PURE_WHITE, PERCENT(30)));
    if (look->sticky)
        scene_round_rect(scene, box_around(vec(0, body.y), body.w - CAP, FIXED(6)), FIXED(3),
                         INK_LIME);
    for (int side = -1; side <= 1 && look->cracked; side += 2) {
        Fixed x = side * body.w / 5;
        const Vec crack[] = {
            {x, face.y}, {x + FIXED(5), -FIXED(2)}, {x - FIXED(4), FIXED(3)}, {x, -face.y}};
        scene_path(scene, crack, COUNT_OF(crack), FIXED(3), KIT_DARK);
    }
    seat_badge_draw(scene, look->seat, ORIGIN, FIXED(11));
}

void breakout_bat_choice_draw(Scene *scene, int32_t style) {
    scene_push(scene, box(0, 0, KEY_SIDE, KEY_SIDE), box_around(ORIGIN, FIXED(104), FIXED(104)));
    bat_sprite(scene, &(BatLook){FIXED(104), .style = style});
    scene_pop(scene);
}

static void bat_draw(const Breakout *game, const Pit *pit, int32_t index, Scene *scene) {
    const BreakoutBat *bat = &pit->bats[index];
    Box body = breakout_bat_box(game, pit, index);
    Vec at = box_centre(body);
    int32_t seat = pit->first_seat + index;
    if (bat->shattered_ticks) {
        seat_badge_draw(scene, seat, at, FIXED(11));
        dial_draw(scene, at, FIXED(16), FIXED_RATIO(bat->shattered_ticks, SHATTERED_TICKS),
                  FIXED(3), INK_RED);
        return;
    }
    if (bat_strikes(bat))
        at.y -= fixed_mul(SWING_LIFT, ease_pulse(FIXED_RATIO(SWING_TICKS - bat->swing_ticks + 1,
                                                             SWING_STRIKE_TICKS + 1)));
    else if (glint_shows(bat->struck_ticks))
        at.y += FIXED(3);
    BatLook look = {body.w,
                    seat,
                    game->bat_style,
                    bat_strikes(bat) || glint_shows(bat->struck_ticks),
                    bat->cracked_ticks > 0,
                    bat->power_ticks[POWER_LASER] > 0,
                    bat->power_ticks[POWER_CATCH] > 0,
                    bat->gems == CHISEL_GEMS};
    scene_sprite(scene, at, vec(body.w / 2 + FIXED(4), FIXED(24)), bat_sprite, &look, sizeof look);
    if (look.charged)
        scene_picture(scene, &breakout_thing_chisel, (Placing){{at.x, at.y - FIXED(32)}, FIXED(40)},
                      (Tint){.ink = seat_ink(seat)});
}

static void bats_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    for (int net = 0; net < pit->rally.nets; net++)
        scene_rect(
            scene,
            box(pit->shape.left, BREAKOUT_BAT_TOP + FIXED(6 + 9 * net), pit_width(pit), FIXED(3)),
            BREAKOUT_CAPSULES[POWER_NET].ink);
    for (int i = pit->bat_count - 1; i >= 0; i--)
        bat_draw(game, pit, i, scene);
    /* Bats hide each other, so one that is behind has a tag. */
    for (int i = 1; i < pit->bat_count; i++)
        for (int other = 0; other < i; other++)
            if (int_abs(pit->bats[i].paddle.at - pit->bats[other].paddle.at) < FIXED(60))
                seat_tag_draw(scene, i, vec(pit->bats[i].paddle.at, BREAKOUT_BAT_TOP), FIXED(10));
}

typedef struct BallLook {
    Color ink;
    Fixed radius;
    int32_t fierce, glows;
} BallLook;

static void ball_sprite(Scene *scene, const void *given) {
    const BallLook *look = given;
    Fixed radius = look->radius;
    if (look->glows)
        scene_glow(scene, ORIGIN, radius * 5 / 2, look->ink);
    if (look->glows)
        scene_disc(scene, ORIGIN, radius + FIXED(4), KIT_DARK);
    if (look->fierce)
        scene_ring(scene, ORIGIN, radius * 7 / 4, FIXED(3), look->ink);
    scene_disc(scene, ORIGIN, radius + FIXED(2), look->ink);
    scene_disc(scene, vec(-radius / 10, -radius / 10), radius * 17 / 20, PURE_WHITE);
}

static void ball_draw(const Breakout *game, const Pit *pit, const BreakoutBall *ball,
                      Scene *scene) {
    static const BreakoutPower FIERCE[] = {POWER_PIERCE, POWER_BOMB, POWER_SPARK};
    BallLook look = {ball->heat ? STRUCK_INK : seat_ink(pit->first_seat + ball->bat),
                     pit->shape.radius + FIXED(1), ball->heat > 0};
    for (int i = 0; i < COUNT_OF(FIERCE); i++)
        if (ball_has(pit, ball, FIERCE[i]))
            look =
                (BallLook){FIERCE[i] == POWER_BOMB ? INK_WHITE : BREAKOUT_CAPSULES[FIERCE[i]].ink,
                           look.radius, true};
    look.glows = !breakout_is_crowded(game, pit);
    if (pit->bat_count > 1) /* Whose it is matters more. */
        look.ink = seat_ink(ball->bat);
    /* Among many, a tail marks those that are coming down. */
    bool tailed = ball->dy > 0 || pit->rally.ball_count <= (look.glows ? 5 : 2);
    if (ball->straight_ticks && tailed && !scene_reduced_effects(scene)) {
        Vec back = breakout_ball_motion(ball, -FIXED(8) *
                                                  int_min(ball->straight_ticks, !look.glows   ? 4
                                                                                : look.fierce ? 11
                                                                                              : 7));
        Vec side = vec_with_length(vec(-back.y, back.x), look.radius);
        const Vec tail[] = {vec_add(ball->at, side), vec_add(ball->at, back),
                            vec_sub(ball->at, side)};
        scene_polygon(scene, tail, COUNT_OF(tail), color_clear(look.ink, PERCENT(45)));
    }
    scene_sprite(scene, ball->at, vec(3 * look.radius, 3 * look.radius), ball_sprite, &look,
                 sizeof look);
    for (int dot = 1; dot <= 4 && ball->held_ticks; dot++)
        scene_disc(scene, vec_add(ball->at, breakout_ball_motion(ball, FIXED(22) * dot)), FIXED(3),
                   look.ink);
}

static void orb_sprite(Scene *scene, const void *given) {
    Fixed radius = *(const Fixed *)given;
    scene_glow(scene, ORIGIN, radius * 2, DANGER);
    star_draw(scene, ORIGIN, 7, vec(radius * 3 / 2, radius * 3 / 2), PERCENT(58), KIT_DARK);
    star_draw(scene, ORIGIN, 7, vec(radius * 5 / 4, radius * 5 / 4), PERCENT(58), DANGER);
    scene_disc(scene, ORIGIN, radius * 3 / 5, RGB(0xffe0a0));
}

void breakout_orb_draw(Scene *scene, Vec at, Fixed radius) {
    scene_sprite(scene, at, vec(2 * radius, 2 * radius), orb_sprite, &radius, sizeof radius);
}

static void pool_sprite(Scene *scene, const void *frame) {
    for (int i = -2; i <= 2; i++) {
        Fixed height = FIXED(26 + 8 * ((i + 2 + *(const int32_t *)frame) % 3));
        scene_picture(scene, &breakout_icon_flame,
                      (Placing){{i * FIXED(14), FIXED(14) - height / 2}, FIXED(28), height},
                      (Tint){.ink = i % 2 ? RGB(0xffc040) : DANGER});
    }
    scene_ellipse(scene, vec(0, FIXED(13)), vec(FIXED(40), FIXED(5)), 0, RGB(0xffe080));
}

static void hazard_draw(const Hazard *hazard, Scene *scene) {
    Box area = breakout_hazard_box(hazard);
    Vec foot = {hazard->at.x, BREAKOUT_BAT_TOP};
    int32_t frame = scene_reduced_effects(scene) ? 0 : hazard->ticks / 8 % 3;
    if (hazard->warning_ticks)
        warning_lane_draw(scene,
                          vec(foot.x, hazard->kind == HAZARD_BEAM ? hazard->at.y : FIXED(520)),
                          foot, FIXED(36), FIXED_ONE - FIXED_RATIO(hazard->warning_ticks, 60));
    if (hazard->kind == HAZARD_ICICLE) {
        scene_picture(scene, &breakout_thing_icicle, (Placing){hazard->at, FIXED(56)}, UNTINTED);
    } else if (hazard->kind == HAZARD_POOL) {
        scene_sprite(scene, hazard->at, vec(FIXED(44), FIXED(32)), pool_sprite, &frame,
                     sizeof frame);
    } else if (hazard->kind != HAZARD_BEAM) {
        breakout_orb_draw(scene, hazard->at, hazard->kind == HAZARD_LAVA ? FIXED(17) : FIXED(11));
    } else if (!hazard->warning_ticks) {
        scene_rect(scene, area, DANGER);
        scene_rect(scene, box_around(box_centre(area), area.w / 2, area.h), RGB(0xffe8f8));
    }
}

static void bolt_draw(const Pit *pit, const Bolt *bolt, Scene *scene) {
    Color ink = seat_ink(pit->first_seat + bolt->bat);
    if (!bolt->is_chisel) {
        scene_rect(scene, box(bolt->at.x - FIXED(2), bolt->at.y, FIXED(5), FIXED(22)),
                   RGB(0xffb0d8));
        return;
    }
    for (int side = -1; side <= 1; side += 2)
        scene_rect(scene,
                   box(bolt->at.x + side * FIXED(30) - FIXED(2), bolt->at.y + FIXED(30), FIXED(4),
                       BREAKOUT_BAT_TOP - bolt->at.y - FIXED(30)),
                   ink);
    scene_picture(scene, &breakout_thing_chisel,
                  (Placing){{bolt->at.x, bolt->at.y + FIXED(50)}, FIXED(170), FIXED(130)},
                  (Tint){.ink = ink});
}

static void critter_draw(const Pit *pit, const Critter *critter, Scene *scene) {
    static const Picture *const FRAMES[2][2] = {
        {&breakout_critter_scarab_a, &breakout_critter_scarab_b},
        {&breakout_critter_bat_a, &breakout_critter_bat_b}};
    scene_picture(scene, FRAMES[pit->stratum != STRATUM_SANDSTONE][pit->ticks / 10 % 2],
                  (Placing){critter->at, FIXED(68)},
                  (Tint){.ink = BREAKOUT_MAP.worlds[pit->stratum].ink});
}

void breakout_rally_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    const BreakoutRally *rally = &pit->rally;
    bool live = pit->phase == BREAKOUT_PLAYING;
    for (int i = 0; live && i < BREAKOUT_MAX_CRITTERS; i++)
        if (rally->critters[i].way)
            critter_draw(pit, &rally->critters[i], scene);
    for (int i = 0; live && i < rally->gem_count; i++)
        scene_picture(scene, &breakout_thing_gem, (Placing){rally->gems[i].at, FIXED(18)},
                      UNTINTED);
    if (live)
        drops_draw(&rally->capsules, BREAKOUT_CAPSULES, scene, FIXED(18));
    for (int i = 0; i < rally->bolt_count; i++)
        bolt_draw(pit, &rally->bolts[i], scene);
    for (int i = 0; i < BREAKOUT_MAX_HAZARDS; i++)
        if (rally->hazards[i].kind != HAZARD_NONE)
            hazard_draw(&rally->hazards[i], scene);
    bats_draw(game, pit, scene);
    for (int i = 0; i < rally->ball_count && pit->guardian.boss.stage != BOSS_DYING; i++)
        ball_draw(game, pit, &rally->balls[i], scene);
}
