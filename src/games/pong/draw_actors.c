/* The bats and the balls. */
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/pong/draw.h"

enum { STYLE_CLUB, STYLE_RACER, STYLE_ROYAL, STYLE_RIVAL };
enum { TAIL_JOINTS = 5, TAIL_ANGLE = 65536 / 64, CUE_TICKS = 22, SPIN_FRAMES = 6 };

typedef struct BatLook {
    Side side;
    Fixed length;
    Color ink, aura; /* The aura is 0 unless its meter is full. */
    int32_t seat, style;
    int32_t lit, frozen, stunned;
} BatLook;

/* Returns a box in a bat's own terms: out from its middle, and along it. */
static Box bat_box(Side side, Fixed out, Fixed along, Fixed width, Fixed length) {
    Vec size = side_point(side | 1, width, length);
    return box_around(side_point(side, out, along), size.x, size.y);
}

static void draw_bat_trim(Scene *scene, const BatLook *bat) {
    for (int way = -1; way <= 1; way += 2) {
        Fixed end = way * (bat->length / 2 - FIXED(8)), half_way = way * bat->length / 4;
        if (bat->style == STYLE_ROYAL) {
            scene_round_rect(scene, bat_box(bat->side, 0, end, BAT_WIDTH + FIXED(2), FIXED(12)),
                             FIXED(4), PONG_GOLD);
            scene_disc(scene, side_point(bat->side, 0, end), FIXED(3), RGB(0xe02858));
        } else if (bat->style == STYLE_RACER) {
            for (int stripe = 0; stripe < 2; stripe++)
                scene_line(scene,
                           side_point(bat->side, -FIXED(5), half_way + way * FIXED(7) * stripe),
                           side_point(bat->side, FIXED(5), half_way + way * FIXED(7 * stripe - 5)),
                           FIXED(3), stripe ? KIT_DARK : INK_WHITE);
        } else {
            scene_rect(scene, bat_box(bat->side, 0, end - way * FIXED(2), BAT_WIDTH, FIXED(2)),
                       color_dim(bat->ink, FIXED_RATIO(3, 5)));
        }
    }
}

static void bat_sprite(Scene *scene, const void *look) {
    const BatLook *bat = look;
    Box body = bat_box(bat->side, 0, 0, BAT_WIDTH, bat->length);
    Color ink = bat->lit ? INK_WHITE : bat->ink;
    Vec across = side_point(bat->side, BAT_WIDTH / 2, 0);
    if (bat->aura)
        scene_shadow(scene, box_inset(body, -FIXED(4)), FIXED(10), FIXED(7),
                     color_light(bat->aura));
    else
        scene_round_rect(
            scene, box(body.x + FIXED(1), body.y + FIXED(5), body.w + FIXED(3), body.h + FIXED(2)),
            FIXED(8), color_clear(KIT_DARK, FIXED_RATIO(3, 5)));
    scene_round_rect(scene, box_inset(body, -FIXED(2)), FIXED(10),
                     bat->aura ? INK_WHITE : KIT_DARK);
    scene_round_rect(
        scene, body, FIXED(8),
        scene_linear(scene, vec_scale(across, -FIXED_ONE), across,
                     STOPS({0, color_bright(ink, FIXED_ONE / 2)}, {FIXED_RATIO(2, 5), ink},
                           {FIXED_ONE, color_dim(ink, FIXED_RATIO(2, 5))})));
    scene_round_rect(
        scene,
        bat_box(bat->side, -FIXED(5), 0, FIXED(3), int_max(bat->length - FIXED(14), FIXED(2))),
        FIXED(1), INK_WHITE);
    if (bat->length > FIXED(40))
        draw_bat_trim(scene, bat);
    if (bat->seat == NO_ONE)
        star_draw(scene, vec(0, 0), 4, vec(FIXED(7), FIXED(9)), FIXED_RATIO(2, 5), KIT_DARK);
    else if (bat->length > FIXED(16))
        seat_emblem_draw(scene, bat->seat, vec(0, 0), FIXED(13), KIT_DARK);
    if (bat->frozen) {
        scene_round_rect(scene, box_inset(body, -FIXED(5)), FIXED(2),
                         color_clear(RGB(0xd8f2ff), FIXED_ONE / 3));
        scene_frame(scene, box_inset(body, -FIXED(5)), FIXED(2), FIXED(2), INK_WHITE);
    }
    for (int star = -1; star <= 1 && bat->stunned; star++)
        star_draw(scene, side_point(bat->side, FIXED(star ? 12 : 15), star * FIXED(18)), 5,
                  vec(FIXED(6), FIXED(6)), FIXED_ONE / 2, INK_YELLOW);
}

/* `face` is the middle of its face, and `pushed` how far it stands back from there. */
static void put_bat(Scene *scene, Vec face, Fixed pushed, const BatLook *look) {
    scene_sprite(scene, vec_add(face, side_point(look->side, BAT_WIDTH / 2 + pushed, 0)),
                 side_point(look->side | 1, FIXED(24), look->length / 2 + FIXED(16)), bat_sprite,
                 look, sizeof *look);
}

void pong_draw_bat_choice(Scene *scene, int32_t choice) {
    BatLook look = {SIDE_LEFT, FIXED(44), INK_CYAN, .style = choice};
    put_bat(scene, vec((KEY_SIDE + BAT_WIDTH) / 2, KEY_SIDE / 2), 0, &look);
}

/* The air that a swing sweeps. */
static void swing_sprite(Scene *scene, const void *look) {
    const BatLook *bat = look;
    Fixed half = bat->length / 2 + FIXED(6);
    Vec points[16];
    for (int i = 0; i < COUNT_OF(points); i++) {
        Vec way = vec_polar((Angle)(i * 65536 / COUNT_OF(points)), FIXED_ONE);
        points[i] =
            side_point(bat->side, -int_abs(way.x) * (way.x > 0 ? 26 : 14), fixed_mul(way.y, half));
    }
    scene_polygon(scene, points, COUNT_OF(points),
                  color_clear(color_bright(bat->ink, FIXED_ONE / 2), FIXED_ONE / 5));
}

/* A ring closes on a ball as it nears a person's bat, and turns gold while a swing would meet it.
 */
static void draw_cue(const Pong *game, const Bat *bat, Scene *scene) {
    for (const Ball *ball = game->arena.balls; ball < game->arena.balls + MAX_BALLS; ball++) {
        int32_t ticks = pong_ticks_to_bat(ball, bat);
        if (ticks > CUE_TICKS || bat->rest_ticks > 0 || pong_ball_is_hidden(ball))
            continue;
        bool now = ticks < pong_swing_ticks(game, bat);
        dial_draw(scene, pong_to_field(game, ball->at), FIXED(14 + ticks / 2), FIXED_ONE,
                  FIXED(now ? 4 : 2), now ? PONG_GOLD : color_clear(INK_WHITE, FIXED_ONE / 2));
    }
}

static void draw_arena_bat(const Pong *game, const Bat *bat, Scene *scene) {
    bool rival = bat->side == SIDE_RIGHT && pong_has_rival(game);
    int32_t seat = game->mode == PONG_QUAD ? (int32_t)bat->side : bat->seat;
    Vec size = pong_size_in_field(game, vec(bat->length, bat->length));
    BatLook look = {bat->side, sprite_length(scene, side_along(bat->side, size)),
                    rival ? pong_host(game)->ink : seat_ink(seat), .seat = seat,
                    .style = bat->seat == NO_ONE ? STYLE_RIVAL : game->bat_style};
    Vec face = pong_to_field(game, bat_face(bat));
    if (bat->swing_ticks > 0)
        scene_sprite(scene, face, side_point(bat->side | 1, FIXED(28), look.length), swing_sprite,
                     &look, sizeof look);
    if (goal_is_charged(&game->arena.goals[bat->side]))
        look.aura = PONG_SHOTS[pong_special(game, bat->side)].ink;
    look.lit = bat->recoil_ticks > BAT_RECOIL_TICKS - STRUCK_TICKS;
    look.frozen = bat->frozen_ticks > 0;
    look.stunned = bat->stun_ticks > 0;
    if (bat->rest_ticks > 0 && bat->swing_ticks == 0)
        look.ink = color_dim(look.ink, FIXED_ONE / 3);
    put_bat(scene, face, bat->swing_ticks > 0 ? -FIXED(5) : FIXED(bat->recoil_ticks), &look);
    if (bat->seat != NO_ONE && bat->seat < game->players)
        draw_cue(game, bat, scene);
}

typedef struct BallLook {
    Color ink;
    int32_t hot, aloft, hidden, spinning, frame;
} BallLook;

static void ball_sprite(Scene *scene, const void *look) {
    const BallLook *ball = look;
    Fixed radius = BALL_RADIUS + FIXED(ball->aloft ? 3 : 1);
    scene_ellipse(scene, vec(FIXED(2), FIXED(ball->aloft ? 14 : 6)), vec(FIXED(9), FIXED(6)), 0,
                  color_clear(KIT_DARK, ball->hidden ? FIXED_ONE / 8 : FIXED_ONE / 2));
    if (ball->hidden) {
        scene_ring(scene, vec(0, 0), radius, FIXED(1), color_clear(ball->ink, FIXED_RATIO(3, 5)));
        return;
    }
    if (ball->hot)
        scene_glow(scene, vec(0, 0), radius + FIXED(7), ball->ink);
    scene_disc(scene, vec(0, 0), radius + FIXED_RATIO(3, 2), ball->hot ? ball->ink : KIT_DARK);
    scene_disc(scene, vec(0, 0), radius,
               scene_radial(scene, vec(-radius / 3, -radius / 3), radius * 3 / 2,
                            STOPS({FIXED_ONE / 3, RGB(0xffffff)}, {FIXED_ONE, RGB(0xffe0a8)})));
    for (int seam = 0; seam < 2; seam++) {
        Angle turn = (Angle)(32768 * seam + 32768 * ball->frame / SPIN_FRAMES);
        scene_arc(scene, vec(0, 0), radius * 3 / 4, turn, FIXED_ONE / 5, FIXED(2), RGB(0xff8a3c));
        if (ball->spinning)
            scene_arc(scene, vec(0, 0), radius + FIXED(6), turn, FIXED_ONE / 4, FIXED(2),
                      INK_WHITE);
    }
}

typedef struct TailLook {
    Color ink;
    int32_t angle, hot, bend; /* The bend is -1, 0 or 1. */
    Fixed length;
} TailLook;

static void draw_flame(Scene *scene, const TailLook *tail, Fixed width, Fixed length, Color ink) {
    Vec points[2 * TAIL_JOINTS];
    for (int joint = 0; joint < TAIL_JOINTS; joint++) {
        Fixed x = length / (TAIL_JOINTS - 1) * joint,
              half = width / 2 - width / 2 / TAIL_JOINTS * joint;
        Fixed y = tail->bend * int_scale(x, x, 4 * tail->length);
        points[joint] = vec_rotate(vec(x, y - half), (Angle)tail->angle);
        points[COUNT_OF(points) - 1 - joint] = vec_rotate(vec(x, y + half), (Angle)tail->angle);
    }
    scene_polygon(
        scene, points, COUNT_OF(points),
        scene_linear(scene, vec(0, 0), vec_polar((Angle)tail->angle, length),
                     STOPS({FIXED_ONE / 4, ink}, {FIXED_ONE, color_clear(ink, FIXED_ONE)})));
}

static void tail_sprite(Scene *scene, const void *look) {
    const TailLook *tail = look;
    draw_flame(scene, tail, FIXED(tail->hot ? 23 : 17), tail->length, tail->ink);
    if (tail->hot)
        draw_flame(scene, tail, FIXED(11), tail->length * 3 / 4, INK_WHITE);
}

/* It reaches back as far as the ball has flown straight. */
static void draw_tail(const Pong *game, const Ball *ball, const Trail *trail, Color ink,
                      Scene *scene) {
    if (trail->count < 2)
        return;
    Vec back = vec_sub(trail->points[1], trail->points[0]);
    Angle angle = angle_of(back.x, back.y);
    int32_t steps = 1;
    for (; steps + 1 < trail->count; steps++) {
        Vec step = vec_sub(trail->points[steps + 1], trail->points[steps]);
        if (int_abs(angle_between(angle, angle_of(step.x, step.y))) > DEGREES(30))
            break;
    }
    Fixed length =
        int_min(vec_length(back) * steps * 3 / 2, FIXED(game->mode == PONG_QUAD ? 28 : 84));
    TailLook look = {ink, (angle + TAIL_ANGLE / 2) & -TAIL_ANGLE, ball->shot != SHOT_PLAIN,
                     int_sign(ball->curve.y) * int_sign(back.x) -
                         int_sign(ball->curve.x) * int_sign(back.y),
                     length - length % FIXED(14)};
    if (look.length > 0)
        scene_passing_sprite(scene, trail->points[0], vec(length + FIXED(12), length + FIXED(12)),
                             tail_sprite, &look, sizeof look);
}

static void draw_serve_arrow(Vec at, Vec way, Scene *scene) {
    static const Vec HEAD[] = {{FIXED(26), -FIXED(10)}, {FIXED(36), 0}, {FIXED(26), FIXED(10)}};
    for (int32_t chevron = 0; chevron < 3; chevron++) {
        Vec points[COUNT_OF(HEAD)];
        vec_place(points, HEAD, COUNT_OF(HEAD),
                  vec_add(at, vec_with_length(way, FIXED(15) * chevron)), angle_of(way.x, way.y),
                  FIXED_ONE);
        scene_path(scene, points, COUNT_OF(HEAD), FIXED(4),
                   color_clear(INK_YELLOW, FIXED_RATIO(2 - chevron, 4)));
    }
}

static void draw_ball(const Pong *game, const Ball *ball, const Trail *trail, bool waiting,
                      Scene *scene) {
    Vec at = pong_to_field(game, ball->at);
    bool spinning = ball->curve.x || ball->curve.y;
    BallLook look = {PONG_SHOTS[ball->shot].ink, ball->shot != SHOT_PLAIN, ball->aloft,
                     pong_ball_is_hidden(ball), spinning};
    if (ball->shot == SHOT_PLAIN && ball->hitter != NO_ONE)
        look.ink = pong_side_ink(game, pong_in_arena(game) ? game->arena.bats[ball->hitter].side
                                                           : (Side)ball->hitter);
    if (waiting)
        draw_serve_arrow(at, pong_size_in_field(game, ball->velocity), scene);
    else
        look.frame = (int32_t)(game->show.ticks / (spinning ? 1 : 4) % SPIN_FRAMES);
    if (!look.hidden && !scene_reduced_effects(scene))
        draw_tail(game, ball, trail, look.ink, scene);
    scene_sprite(scene, at, vec(FIXED(30), FIXED(30)), ball_sprite, &look, sizeof look);
}

static void draw_classic(const Pong *game, Scene *scene) {
    for (int32_t index = 0; index < 2; index++) {
        const PongSide *side = &game->sides[index];
        if (!pong_has_paddle(game, index) || pong_lives(game, index) == 0)
            continue;
        Fixed x = PONG_WIDTH / 2 + (PONG_NET_TO_FACE + BALL_RADIUS) * pong_outwards(index);
        BatLook look = {(Side)index,
                        sprite_length(scene, pong_size_in_field(game, vec(0, side->height)).y),
                        seat_ink(index),
                        .seat = index,
                        .style = game->bat_style,
                        .lit = side->recoil_ticks > PONG_RECOIL_TICKS - STRUCK_TICKS};
        put_bat(scene, pong_to_field(game, vec(x, side->paddle.at)), FIXED(side->recoil_ticks),
                &look);
    }
    Ball ball = {.at = game->ball,
                 .velocity = game->velocity,
                 .hitter = game->rally > 0 ? 1 - pong_receiver(game) : NO_ONE};
    if (!pong_decided(game))
        draw_ball(game, &ball, &game->show.trails[0], game->serve_ticks > 0, scene);
}

void pong_draw_actors(const Pong *game, Scene *scene) {
    const Arena *arena = &game->arena;
    if (!pong_in_arena(game)) {
        draw_classic(game, scene);
        return;
    }
    for (const Bat *bat = arena->bats; bat < arena->bats + MAX_BATS; bat++)
        if (bat->present)
            draw_arena_bat(game, bat, scene);
    for (int i = 0; i < MAX_BALLS; i++)
        if (arena->balls[i].live)
            draw_ball(game, &arena->balls[i], &game->show.trails[i], arena->balls[i].wait_ticks > 0,
                      scene);
}
