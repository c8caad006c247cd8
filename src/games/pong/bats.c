/* The arena's bats: moving, swinging, and what a return does to the ball. */
#include "games/pong/play.h"

enum {
    RAMP_TICKS = 4,
    REST_TICKS = 24, /* After a swing, so that hammering the button does not pay. */
    STUN_TICKS = 120,
    FROZEN_TICKS = 200,
    SPIN_MOTION = FIXED(4), /* A bat that moves this fast spins the ball. */
    TOP_SPEED = FIXED(19),  /* Half a second from bat to bat. */
    QUAD_TOP_SPEED = FIXED(9),
    POST_ROOM = FIXED(42),
    RETURN_POINTS = 10,
    SMASH_POINTS = 30,
    PERFECT_POINTS = 60,
};

/* How fast each shot flies, against a plain one. */
static const int32_t SHOT_PERCENT[SHOT_COUNT] = {
    [SHOT_PLAIN] = 100,  [SHOT_SMASH] = 140,  [SHOT_COMET] = 215,  [SHOT_BANANA] = 115,
    [SHOT_WAVE] = 110,   [SHOT_FROST] = 125,  [SHOT_CANNON] = 190, [SHOT_TWIN] = 110,
    [SHOT_ZIGZAG] = 110, [SHOT_PHANTOM] = 110};

Bat pong_new_bat(Side side, int32_t seat, Fixed depth, Fixed length, Fixed top_speed) {
    return (Bat){true,
                 side,
                 seat,
                 .depth = depth,
                 .usual_length = length,
                 .length = length,
                 .top_speed = top_speed};
}

static int32_t perk(const Pong *game, Side side, Perk which) {
    return side == SIDE_LEFT ? game->arena.perks[which] : 0;
}

PaddleRules pong_bat_rules(const Arena *arena, const Bat *bat) {
    bool square = arena->half.x == arena->half.y;
    Fixed reach = side_along(bat->side, arena->half) - bat->length / 2 - (square ? POST_ROOM : 0);
    Fixed speed = bat->top_speed / (bat->stun_ticks > 0 ? 4 : bat->frozen_ticks > 0 ? 2 : 1);
    return (PaddleRules){.upright = side_is_upright(bat->side),
                         .low = -reach,
                         .high = reach,
                         .top_speed = speed,
                         .pointer_speed = speed,
                         .ramp_ticks = RAMP_TICKS,
                         .stroke = bat->usual_length / 2};
}

int32_t pong_swing_ticks(const Pong *game, const Bat *bat) {
    static const int32_t TICKS[DIFFICULTY_COUNT] = {14, 10, 8};
    return TICKS[game->difficulty] + 3 * perk(game, bat->side, PERK_TIMING);
}

int32_t pong_ticks_to_bat(const Ball *ball, const Bat *bat) {
    Fixed speed = side_depth(bat->side, ball->velocity);
    Fixed gap = bat->depth - BALL_RADIUS - side_depth(bat->side, ball->at);
    if (!ball->live || speed < FIXED_ONE / 4 || gap < -BAT_WIDTH)
        return INT32_MAX;
    return ball->wait_ticks + int_max(gap, 0) / speed;
}

static void step_bat(Pong *game, Bat *bat, const Pad *pad, Cues *cues) {
    int32_t *timers[] = {&bat->swing_ticks, &bat->rest_ticks,   &bat->recoil_ticks,
                         &bat->stun_ticks,  &bat->frozen_ticks, &bat->grown_ticks,
                         &bat->shrunk_ticks};
    for (int i = 0; i < COUNT_OF(timers); i++)
        *timers[i] = int_max(*timers[i] - 1, 0);
    int32_t sixths = 6 + (bat->grown_ticks > 0 ? 3 : 0) - (bat->shrunk_ticks > 0 ? 2 : 0);
    bat->length = int_approach(bat->length, bat->usual_length / 6 * sixths, FIXED(3));
    PaddleRules rules = pong_bat_rules(&game->arena, bat);
    Fixed before = bat->paddle.at;
    paddle_move(&bat->paddle, &rules, pad);
    bat->motion = bat->paddle.at - before;
    if (pad->pressed & BUTTON_FIRE && bat->rest_ticks == 0 && game->arena.phase == PHASE_RALLY) {
        bat->swing_ticks = pong_swing_ticks(game, bat);
        bat->rest_ticks = bat->swing_ticks + REST_TICKS;
        cues_add_at(cues, &PONG_SOUNDS.swing, pong_to_field(game, bat_face(bat)).x, 0);
    }
}

void pong_step_bats(Pong *game, const Pad pads[SEATS], Cues *cues) {
    for (Bat *bat = game->arena.bats; bat < game->arena.bats + MAX_BATS; bat++) {
        if (!bat->present)
            continue;
        Pad pad = bat->seat == NO_ONE ? pad_holding(pong_think(game, bat), 0)
                                      : pong_pad_on_court(game, pads[bat->seat]);
        step_bat(game, bat, &pad, cues);
    }
}

bool pong_earns(const Pong *game, int32_t bat) {
    return bat != NO_ONE && game->arena.bats[bat].seat != NO_ONE && !game->arena.party &&
           (pong_has_rival(game) || game->players == 1);
}

void pong_reward(Pong *game, int32_t bat, int32_t points) {
    if (pong_earns(game, bat))
        score_add(&game->score, points);
}

Shot pong_special(const Pong *game, Side side) {
    if (side != SIDE_RIGHT || !pong_has_rival(game))
        return SHOT_COMET;
    Shot trick = pong_host(game)->trick;
    return trick < SHOT_COUNT
               ? trick
               : (Shot)(SHOT_BANANA + game->arena.tricks % (SHOT_COUNT - SHOT_BANANA));
}

void pong_charge(Pong *game, Side side, int32_t amount, Cues *cues) {
    Goal *goal = &game->arena.goals[side];
    bool was_charged = goal_is_charged(goal);
    goal->charge = int_min(goal->charge + amount, goal->full_charge);
    if (!was_charged && goal_is_charged(goal))
        cues_add_at(cues, &PONG_SOUNDS.charged, CUE_CENTRED,
                    pong_special(game, side) == SHOT_COMET ? 0 : -12);
}

/* A rival's trick needs only a full meter. A comet needs a swing as well. */
static Shot choose_shot(Pong *game, const Bat *bat, Cues *cues) {
    Goal *goal = &game->arena.goals[bat->side];
    Shot special = pong_special(game, bat->side);
    bool swung = bat->swing_ticks > 0;
    if (goal_is_charged(goal) && (swung || special != SHOT_COMET)) {
        goal->charge = 0;
        game->arena.tricks += special != SHOT_COMET;
        return special;
    }
    pong_charge(game, bat->side, swung && special == SHOT_COMET ? 2 : 1, cues);
    return swung ? SHOT_SMASH : SHOT_PLAIN;
}

/* What a hard shot does to a bat that only blocks it. */
static void suffer(Pong *game, Bat *bat, const Ball *ball, Cues *cues) {
    if (ball->shot == SHOT_FROST) {
        bat->frozen_ticks = FROZEN_TICKS;
        pong_show_word(game, ball->at, "FROZEN", PONG_SHOTS[SHOT_FROST].ink);
        cues_add(cues, &PONG_SOUNDS.freeze);
    } else if (ball->shot == SHOT_CANNON || ball->shot == SHOT_COMET) {
        bat->stun_ticks = STUN_TICKS;
        pong_show_word(game, ball->at, "STUNNED", INK_YELLOW);
        cues_add(cues, &PONG_SOUNDS.stun);
    }
}

/* Returns the curve that carries a ball some way aside over the length of the court. */
static Fixed curve_for(const Bat *bat, Fixed speed, Fixed aside) {
    Fixed share = fixed_div(speed, 2 * bat->depth);
    return 2 * fixed_mul(fixed_mul(aside, share), share);
}

static void send(Pong *game, const Bat *bat, Ball *ball, Fixed offset, bool perfect) {
    int32_t percent = SHOT_PERCENT[ball->shot];
    if (ball->shot == SHOT_SMASH)
        percent += (perfect ? 22 : 0) + 10 * perk(game, bat->side, PERK_POWER);
    Fixed speed = int_min(int_scale(pong_pace(game), percent, 100),
                          game->mode == PONG_QUAD ? QUAD_TOP_SPEED : TOP_SPEED);
    Fixed steepest = game->mode == PONG_QUAD ? speed : pong_pace(game) * 3 / 4;
    Fixed along = int_scale(steepest, offset, bat->length / 2 + BALL_RADIUS), bend = 0;
    int32_t to_middle = bat->paddle.at > 0 ? -1 : 1;
    if (ball->shot == SHOT_BANANA) {
        along = to_middle * speed * 4 / 5;
        bend = -to_middle * FIXED(600);
    } else if (ball->shot == SHOT_ZIGZAG) {
        along = to_middle * speed * 4 / 5;
    } else if (ball->shot > SHOT_BANANA) {
        along /= 2;
    } else if (int_abs(bat->motion) >= SPIN_MOTION) {
        /* It leaves against the bat's motion, and then bends the way that the bat went. */
        int32_t way = int_sign(bat->motion);
        bend = way * int_scale(bat->depth, 8 + 2 * perk(game, bat->side, PERK_SPIN), 10);
        along = along / 2 - way * speed / 5;
    }
    ball->velocity = side_point(bat->side, -speed, along);
    ball->curve = side_point(bat->side, 0, curve_for(bat, speed, bend));
}

static void credit(Pong *game, int32_t index, bool swung, bool perfect) {
    Bat *bat = &game->arena.bats[index];
    bat->perfects = perfect ? bat->perfects + 1 : 0;
    pong_reward(game, index, perfect ? PERFECT_POINTS : swung ? SMASH_POINTS : RETURN_POINTS);
    if (game->arena.party)
        score_add(&game->arena.scores[index], 1);
    if (bat->seat != NO_ONE && !game->arena.party) {
        game->feats[FEAT_SMASHES] += swung;
        pong_note_feat(game, FEAT_PERFECTS, bat->perfects);
    }
    if (game->mode != PONG_QUAD)
        pong_note_feat(game, FEAT_RALLY, game->arena.rally);
}

static void strike(Pong *game, int32_t index, Ball *ball, Fixed along, Cues *cues) {
    Arena *arena = &game->arena;
    Bat *bat = &arena->bats[index];
    bool swung = bat->swing_ticks > 0;
    bool perfect = bat->swing_ticks > pong_swing_ticks(game, bat) - PERFECT_TICKS;
    if (!swung)
        suffer(game, bat, ball, cues);
    arena->rally++;
    *ball = (Ball){.live = true,
                   .at = side_point(bat->side, bat->depth - BALL_RADIUS, along),
                   .shot = choose_shot(game, bat, cues),
                   .hitter = index,
                   .flight = ++arena->flights};
    ball->aloft = ball->shot >= SHOT_COMET;
    send(game, bat, ball, along - bat->paddle.at, perfect);
    credit(game, index, swung, perfect);
    bat->recoil_ticks = BAT_RECOIL_TICKS;
    bat->swing_ticks = bat->rest_ticks = 0;
    if (ball->shot == SHOT_TWIN)
        pong_split_ball(game, ball, bat->side);
    pong_show_return(game, ball->at, bat->side, arena->rally, cues);
    if (ball->shot == SHOT_PLAIN)
        return;
    pong_show_shot(game, ball, bat->side, perfect, cues);
    hit_stop_start(&arena->stop, ball->shot > SHOT_SMASH ? 5 : perfect ? 4 : 2);
}

void pong_meet_bats(Pong *game, Ball *ball, Vec before, Cues *cues) {
    for (int32_t i = 0; i < MAX_BATS; i++) {
        const Bat *bat = &game->arena.bats[i];
        Fixed face = bat->depth - BALL_RADIUS;
        Fixed from = side_depth(bat->side, before), to = side_depth(bat->side, ball->at);
        if (!bat->present || to <= from || to < face || from > face + BAT_WIDTH)
            continue;
        Fixed along = side_along(bat->side, before);
        along +=
            int_scale(side_along(bat->side, ball->at) - along, int_max(face - from, 0), to - from);
        if (int_abs(along - bat->paddle.at) <= bat->length / 2 + BALL_RADIUS) {
            strike(game, i, ball, along, cues);
            return;
        }
    }
}
