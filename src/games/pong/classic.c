/* The rules of Match, Lives and Practice. */
#include "engine/kit/seats.h"
#include "games/pong/pong.h"

enum {
    PADDLE_RAMP_TICKS = 4,
    FLAT_RETURNS_ALLOWED = 4,
    ENDING_TICKS = 90,
    RETURN_POINTS = 10,
    WINNER_POINTS = 100,
    VICTORY_POINTS = 1000,
    POINTS_FOR_A_COURT = 4,
    LIVES_FOR_A_COURT = 8,
    RETURNS_FOR_A_COURT = 15,
};
static const int32_t MATCH_TARGETS[] = {7, 11, 15};
static const int32_t PRACTICE_LIVES[DIFFICULTY_COUNT] = {7, 3, 3};
static const int32_t SPEED_PERCENT[DIFFICULTY_COUNT] = {80, 100, 115};

Fixed pong_speed(Difficulty difficulty, int32_t hits) {
    int32_t width_percent_a_second = int_min(85 + 2 * (hits - 12), 130);
    if (hits < 12)
        width_percent_a_second = hits < 4 ? 45 : 65;
    return int_scale(PONG_WIDTH, width_percent_a_second * SPEED_PERCENT[difficulty],
                     100 * 100 * TICKS_PER_SECOND);
}

PaddleRules pong_paddle_rules(const PongSide *side) {
    return (PaddleRules){.upright = true,
                         .low = PONG_WALL + side->height / 2,
                         .high = PONG_HEIGHT - PONG_WALL - side->height / 2,
                         .top_speed = PONG_PADDLE_SPEED,
                         .pointer_speed = PONG_PADDLE_SPEED,
                         .ramp_ticks = PADDLE_RAMP_TICKS,
                         .stroke = side->height / 3};
}

/* Each step of slope is 0.3 of the horizontal speed. */
static void ball_send(Pong *game, int32_t to_side, int32_t slope_steps) {
    Fixed speed = pong_speed(game->difficulty, game->rally);
    game->velocity = vec(speed * pong_outwards(to_side), speed * 3 / 10 * slope_steps);
}

static void serve_prepare(Pong *game, int32_t to_side) {
    game->ball = vec(PONG_WIDTH / 2, PONG_HEIGHT / 2);
    game->show.trails[0] = (Trail){0};
    game->serve_ticks = PONG_SERVE_TICKS;
    game->serve_called = false;
    ball_send(game, to_side, (game->sides[0].points + game->sides[1].points) % 2 == 0 ? -1 : 1);
}

static void serve_wait(Pong *game, const Pad *receiver, Cues *cues) {
    game->serve_ticks--;
    game->serve_called |= (receiver->pressed & BUTTON_FIRE) != 0;
    int32_t waited = PONG_SERVE_TICKS - game->serve_ticks;
    if (game->serve_called && waited >= READY_TICKS)
        game->serve_ticks = 0;
    if (waited == PONG_MISS_TICKS && pong_match_point(game))
        cues_add(cues, &STOCK.warning);
    if (game->serve_ticks == 0) {
        game->flight++;
        cues_add(cues, &PONG_SOUNDS.serve);
    }
}

void pong_classic_start(Pong *game, const Setup *setup) {
    game->target = game->mode == PONG_LIVES ? PONG_START_LIVES : PRACTICE_LIVES[game->difficulty];
    if (game->mode == PONG_MATCH)
        game->target = MATCH_TARGETS[setup->choices[PONG_OPTION_POINTS]];
    for (int side = 0; side < 2; side++)
        game->sides[side] = (PongSide){.paddle.at = PONG_HEIGHT / 2, .height = PONG_PADDLE_HEIGHT};
    serve_prepare(game, 0);
}

static void ball_meet_walls(Pong *game, Cues *cues) {
    Fixed inside = rebound_between(game->ball.y, PONG_BALL_TOP, PONG_BALL_BOTTOM);
    int32_t inwards = int_sign(inside - game->ball.y);
    game->ball.y = inside;
    if (inwards * int_sign(game->velocity.y) < 0) {
        game->velocity.y = -game->velocity.y;
        pong_show_wall(game, game->ball, inwards > 0 ? SIDE_TOP : SIDE_BOTTOM, cues);
    }
}

/* Measures from the paddle's middle outwards, so that both halves round alike. */
static int32_t zone_slope(const Pong *game, const PongSide *side, Fixed offset) {
    int32_t steps = int_min(int_abs(offset) / (side->height / PONG_ZONES), PONG_ZONES / 2 - 1);
    if (steps == 0 && game->flat_returns >= FLAT_RETURNS_ALLOWED)
        steps = 1;
    bool upwards = offset == 0 ? side->paddle.at > PONG_HEIGHT / 2 : offset < 0;
    return upwards ? -steps : steps;
}

static void ball_return(Pong *game, int32_t by, Vec at, Cues *cues) {
    PongSide *side = &game->sides[by];
    int32_t slope = zone_slope(game, side, at.y - side->paddle.at);
    game->flat_returns = slope == 0 ? game->flat_returns + 1 : 0;
    game->rally++;
    pong_note_feat(game, FEAT_RALLY, game->rally);
    game->flight++;
    game->ball = at;
    ball_send(game, 1 - by, slope);
    side->returns++;
    side->recoil_ticks = PONG_RECOIL_TICKS;
    if (by == 0)
        score_add(&game->score, game->mode == PONG_PRACTICE ? 1 : RETURN_POINTS);
    pong_show_return(game, at, (Side)by, game->rally, cues);
    if (game->mode == PONG_PRACTICE && side->returns % RETURNS_FOR_A_COURT == 0)
        pong_show_next_court(game);
}

/* Returns how far beyond the net the ball is, on the receiver's side. */
static Fixed ball_depth(const Pong *game) {
    return (game->ball.x - PONG_WIDTH / 2) * pong_outwards(pong_receiver(game));
}

/* Only the step in which the ball crosses the face can return it. */
static bool ball_meet_paddle(Pong *game, Cues *cues) {
    int32_t receiver = pong_receiver(game);
    const PongSide *side = &game->sides[receiver];
    Fixed gap = PONG_NET_TO_FACE - ball_depth(game), speed = int_abs(game->velocity.x);
    if (!pong_has_paddle(game, receiver) || gap < 0 || gap >= speed)
        return false;
    Fixed y = rebound_between(game->ball.y + int_scale(game->velocity.y, gap, speed), PONG_BALL_TOP,
                              PONG_BALL_BOTTOM);
    if (int_abs(y - side->paddle.at) >= (side->height + PONG_BALL) / 2)
        return false;
    ball_return(game, receiver, vec(game->ball.x + gap * pong_outwards(receiver), y), cues);
    return true;
}

static void miss_score(Pong *game, int32_t loser, Cues *cues) {
    game->sides[1 - loser].points++;
    game->rally = game->flat_returns = 0;
    bool alone = game->players == 1;
    if (alone && loser == 1) {
        int32_t points = WINNER_POINTS + (pong_decided(game) ? VICTORY_POINTS : 0);
        score_add(&game->score, points);
        pong_show_points(game, vec(PONG_WIDTH - FIXED(120), game->ball.y), points);
    }
    pong_show_goal(game, game->ball, (Side)loser, (Side)(1 - loser), cues);
    effects_stop_picture(&game->show.effects, 4);
    int32_t misses = game->sides[0].points + game->sides[1].points;
    if (pong_decided(game))
        pong_show_knockout(game, vec(loser * PONG_WIDTH, game->sides[loser].paddle.at), (Side)loser,
                           cues);
    else if (misses % (game->mode == PONG_LIVES ? LIVES_FOR_A_COURT : POINTS_FOR_A_COURT) == 0)
        pong_show_next_court(game);
}

static void ball_meet_end(Pong *game, Cues *cues) {
    int32_t side = pong_receiver(game);
    bool walled = game->mode == PONG_LIVES || !pong_has_paddle(game, side);
    Fixed beyond = ball_depth(game) - (walled ? PONG_NET_TO_END : (PONG_WIDTH + PONG_BALL) / 2);
    if (beyond <= 0)
        return;
    game->ball.x -= beyond * pong_outwards(side);
    if (!pong_has_paddle(game, side)) {
        game->velocity.x = -game->velocity.x;
        game->flight++;
        pong_show_wall(game, game->ball, SIDE_RIGHT, cues);
        return;
    }
    miss_score(game, side, cues);
    if (pong_decided(game))
        return;
    if (game->mode != PONG_LIVES) {
        serve_prepare(game, side);
        return;
    }
    Fixed height = int_scale(PONG_PADDLE_HEIGHT, pong_lives(game, side), PONG_START_LIVES);
    game->sides[side].height = int_max(height, PONG_PADDLE_LEAST_HEIGHT);
    game->flight++;
    int32_t to_middle = game->ball.y > PONG_HEIGHT / 2 ? -1 : 1;
    ball_send(game, 1 - side, game->velocity.y ? int_sign(game->velocity.y) : to_middle);
}

static void ball_move(Pong *game, Cues *cues) {
    pong_show_flight(game, 0, game->ball);
    if (ball_meet_paddle(game, cues))
        return;
    game->ball = vec_add(game->ball, game->velocity);
    ball_meet_walls(game, cues);
    ball_meet_end(game, cues);
}

void pong_classic_step(Pong *game, const Pad pads[SEATS], Cues *cues) {
    pong_show_step(game);
    for (int i = 0; i < 2; i++) {
        PongSide *side = &game->sides[i];
        PaddleRules rules = pong_paddle_rules(side);
        Pad pad = pong_pad_on_court(game, pads[i]);
        if (pong_has_paddle(game, i))
            paddle_move(&side->paddle, &rules, &pad);
        side->recoil_ticks = int_max(side->recoil_ticks - 1, 0);
    }
    if (pong_decided(game)) {
        game->ended_ticks++;
        return;
    }
    game->ticks++;
    if (game->serve_ticks > 0)
        serve_wait(game, &pads[pong_receiver(game)], cues);
    else
        ball_move(game, cues);
}

const char *pong_result(const Pong *game) {
    if (game->mode == PONG_PRACTICE)
        return "Practice over";
    return seats_result(pong_lives(game, 0) > 0 ? 1 : 2);
}

void pong_classic_status(const Pong *game, Status *status) {
    status->over = game->ended_ticks >= ENDING_TICKS;
    status->ready = game->serve_ticks > 0;
    status->unneeded = status->ready ? 0 : BUTTON_FIRE;
    bool two_people = game->players == 2;
    status->score_count = game->players;
    status->won = two_people ? pong_decided(game) : pong_lives(game, 1) == 0;
    status->ranked[0] = !two_people;
    status->score[0] = game->score;
    if (two_people)
        for (int side = 0; side < 2; side++)
            status->score[side] = (uint32_t)game->sides[side].points;
    status->stats[0] = (Stat){"Longest rally", game->feats[FEAT_RALLY], STAT_NUMBER};
    status->stats[1] = (Stat){"Returns", game->sides[0].returns, STAT_NUMBER};
    status->stats[2] = (Stat){"Time", (int32_t)game->ticks, STAT_TIME};
    status->result = pong_result(game);
    if (two_people)
        status->stats[1].value += game->sides[1].returns;
    if (game->mode == PONG_MATCH)
        status->gauges[0] = (Stat){"First to", game->target, STAT_NUMBER};
}
