/* Quad: a bat on each side, whose seat has the side's number. The party round is a minute of it. */
#include "engine/kit/seats.h"
#include "games/pong/play.h"

enum {
    HALF = FIXED(210),
    FACE_DEPTH = FIXED(182),
    BAT_SPEED = FIXED(7),
    LIVES = 9,
    COMET_CHARGE = 8,
    ACT_TICKS = 20 * TICKS_PER_SECOND,
    PARTY_ACT_TICKS = 15 * TICKS_PER_SECOND,
    RESULT_TICKS = 170,
    GOAL_POINTS = 200,
    OUTLAST_POINTS = 1000,
    LIFE_POINTS = 500,
    PARTY_GOAL_POINTS = 5,
    PARTY_MISS_POINTS = 2,
};

/* They follow each other, with the signs of roster.h. */
// clang-format off
static const char *const LAYOUTS[] = {
    "",

    "........."
    "........."
    "...o....."
    "........."
    ".....o...",

    "........."
    "..A...B.."
    "........."
    "........."
    "........."
    "..B...A..",

    "........."
    "...#.#..."
    "........."
    "..#...#.."
    "........."
    "...#.#...",

    "........."
    "........."
    "........."
    "..u...d..",
};
// clang-format on

int32_t pong_quad_lives(const Pong *game, Side side) {
    bool helped = game->difficulty == DIFFICULTY_EASY && (int32_t)side < game->players;
    return helped ? LIVES + 3 : LIVES;
}

static uint32_t sides_left(const Arena *arena) {
    uint32_t left = 0;
    for (Side side = 0; side < SIDE_COUNT; side++)
        left |= (uint32_t)arena->goals[side].open << side;
    return left;
}

static uint32_t people_left(const Pong *game) {
    return sides_left(&game->arena) & ((1U << game->players) - 1);
}

static bool is_decided(const Pong *game) {
    return !people_left(game) || seats_winner(sides_left(&game->arena)) >= 0;
}

void pong_quad_start(Pong *game, const Setup *setup) {
    Arena *arena = &game->arena;
    arena->half = vec(HALF, HALF);
    arena->party = setup->party_round > 0;
    Fixed length = FIXED(game->difficulty == DIFFICULTY_EASY ? 84 : 72);
    for (int32_t seat = 0; seat < (arena->party ? setup->seats : SEATS); seat++) {
        Side side = (Side)seat;
        arena->goals[side] = (Goal){true, pong_quad_lives(game, side), .full_charge = COMET_CHARGE};
        arena->bats[side] =
            pong_new_bat(side, seat < setup->seats ? seat : NO_ONE, FACE_DEPTH, length, BAT_SPEED);
    }
    if (game->court_changes)
        game->court = random_range(&arena->rng, 0, RIVAL_COUNT - 1);
    pong_lay_out(game, LAYOUTS[0]);
    if (arena->party)
        round_start(&arena->round, ROUND_SECONDS, setup->seats);
    arena_enter(arena, arena->party ? PHASE_RALLY : PHASE_INTRO);
}

/* Serves go round the sides, and more balls are in play as time goes on. */
static void keep_balls_coming(Pong *game) {
    Arena *arena = &game->arena;
    int32_t wanted = arena->party ? 2 + (arena->act >= 2)
                                  : 1 + (arena->act >= 1 || game->players > 2) + (arena->act >= 4);
    for (int i = 0; i < MAX_BALLS; i++)
        if (arena->balls[i].live && arena->balls[i].wait_ticks > 0)
            return;
    if (pong_ball_count(arena) >= wanted)
        return;
    do
        arena->conceded = (arena->conceded + 1) % SIDE_COUNT;
    while (!arena->goals[arena->conceded].open);
    pong_serve(game, arena->conceded, SERVE_TICKS);
}

/* Someone who is out keeps a small bat in front of their wall, to trouble the others. */
static void knock_out(Pong *game, Side side, Cues *cues) {
    Arena *arena = &game->arena;
    Bat *bat = &arena->bats[side];
    arena->goals[side].open = false;
    bat->present = bat->seat != NO_ONE && game->players > 1;
    bat->usual_length = FIXED(48);
    pong_clear_balls(arena);
    pong_show_knockout(game, bat_face(bat), side, cues);
    for (Side other = 0; other < SIDE_COUNT; other++)
        if (arena->goals[other].open)
            score_add(&arena->scores[other], 1);
    if (people_left(game)) {
        pong_reward(game, SIDE_LEFT, OUTLAST_POINTS);
        if (is_decided(game)) {
            pong_reward(game, SIDE_LEFT, LIFE_POINTS * arena->goals[SIDE_LEFT].tally);
            game->feats[FEAT_QUAD_WINS] = 1;
        }
    }
    arena_enter(arena, PHASE_RESULT);
}

void pong_quad_goal(Pong *game, const Ball *ball, Side side, Cues *cues) {
    Arena *arena = &game->arena;
    bool earned = ball->hitter != NO_ONE && ball->hitter != (int32_t)side;
    arena->conceded = side;
    arena->rally /= 2;
    pong_show_goal(game, ball->at, side, earned ? (Side)ball->hitter : side, cues);
    if (arena->party) {
        score_add(&arena->scores[side], -PARTY_MISS_POINTS);
        if (earned) {
            score_add(&arena->scores[ball->hitter], PARTY_GOAL_POINTS);
            pong_show_points(game, ball->at, PARTY_GOAL_POINTS);
        }
        return;
    }
    if (earned && pong_earns(game, ball->hitter)) {
        pong_reward(game, ball->hitter, GOAL_POINTS);
        pong_show_points(game, ball->at, GOAL_POINTS);
    }
    if (--arena->goals[side].tally == 0)
        knock_out(game, side, cues);
}

static void play(Pong *game, Cues *cues) {
    Arena *arena = &game->arena;
    if (arena->rally_ticks >= (arena->party ? PARTY_ACT_TICKS : ACT_TICKS)) {
        arena->act++;
        pong_lay_out(game, LAYOUTS[1 + (arena->act - 1) % (COUNT_OF(LAYOUTS) - 1)]);
        /* A ball in flight passes over what has just appeared in its way. */
        for (int i = 0; i < MAX_BALLS; i++)
            arena->balls[i].aloft = true;
        cues_add(cues, &PONG_SOUNDS.new_act);
    }
    keep_balls_coming(game);
    pong_play(game, cues);
}

void pong_quad_step(Pong *game, const Pad pads[SEATS], Cues *cues) {
    Arena *arena = &game->arena;
    pong_step_bats(game, pads, cues);
    if (arena->party && !round_step(&arena->round, cues))
        return;
    arena->phase_ticks++;
    if (arena->phase == PHASE_RALLY) {
        play(game, cues);
    } else if (arena->phase == PHASE_INTRO && arena->phase_ticks >= NEW_ACT_TICKS) {
        arena_enter(arena, PHASE_RALLY);
    } else if (arena->phase == PHASE_RESULT && arena->phase_ticks >= RESULT_TICKS) {
        arena_enter(arena, is_decided(game) ? PHASE_OVER : PHASE_RALLY);
        if (!is_decided(game))
            pong_show_next_court(game);
    }
}

const char *pong_quad_result(const Pong *game) {
    uint32_t left = sides_left(&game->arena);
    if (seats_winner(left) >= 0)
        return seats_result(left);
    return is_decided(game) ? "Knocked out" : NULL;
}

void pong_quad_status(const Pong *game, Status *status) {
    const Arena *arena = &game->arena;
    for (Side side = 0; side < SIDE_COUNT; side++)
        status->seat_unneeded[side] =
            side_is_upright(side) ? BUTTON_LEFT | BUTTON_RIGHT : BUTTON_UP | BUTTON_DOWN;
    if (arena->party) {
        round_status(&arena->round, arena->scores, status);
        return;
    }
    status->ready = arena->phase == PHASE_INTRO;
    status->won = is_decided(game) && people_left(game);
    status->result = pong_quad_result(game);
    status->stats[0] = (Stat){"Time", (int32_t)game->ticks, STAT_TIME};
    status->stats[1] = (Stat){"Smashes", game->feats[FEAT_SMASHES], STAT_NUMBER};
    status->score_count = game->players;
    if (game->players == 1) {
        status->score[0] = game->score;
        status->ranked[0] = true;
        return;
    }
    /* Each person scores the sides that they have outlasted. */
    for (int32_t seat = 0; seat < game->players; seat++)
        status->score[seat] = arena->scores[seat];
    status->winners = status->won ? people_left(game) : 0;
}
