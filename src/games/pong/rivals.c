/* Rivals: a match against each of the eight in turn, or one between two people. */
#include "engine/kit/seats.h"
#include "games/pong/play.h"

enum {
    FACE_DEPTH = FIXED(348),
    FORWARD_DEPTH = FIXED(262), /* In doubles. */
    BAT_SPEED = FIXED(9),
    VERSUS_TARGET = 7,
    POINTS_FOR_AN_ACT = 4,
    COMET_CHARGE = 12,
    GOAL_TICKS = 45,
    RESULT_TICKS = 270,
    GOAL_POINTS = 250,
    WIN_POINTS = 1000, /* For the first rival, and that much more for each after. */
    MARGIN_POINTS = 300,
    LIFE_POINTS = 5000,
};

int32_t pong_rivals_target(const Pong *game) {
    return game->arena.versus ? VERSUS_TARGET : pong_host(game)->target;
}

int32_t pong_rivals_winner(const Pong *game) {
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        if (game->arena.goals[side].tally >= pong_rivals_target(game))
            return (int32_t)side;
    return NO_ONE;
}

static void place_bats(Pong *game) {
    static const Fixed LENGTHS[DIFFICULTY_COUNT] = {FIXED(84), FIXED(72), FIXED(66)};
    Arena *arena = &game->arena;
    Fixed length = LENGTHS[game->difficulty] + FIXED(8) * arena->perks[PERK_REACH];
    Fixed speed = FIXED_RATIO(42 + 3 * game->court + 10 * (int32_t)game->difficulty, 10);
    bool doubles = game->players == 2 && !arena->versus;
    if (doubles)
        length = length * 3 / 4;
    arena->bats[0] = pong_new_bat(SIDE_LEFT, 0, FACE_DEPTH, length, BAT_SPEED);
    arena->bats[1] = arena->versus ? pong_new_bat(SIDE_RIGHT, 1, FACE_DEPTH, length, BAT_SPEED)
                                   : pong_new_bat(SIDE_RIGHT, NO_ONE, FACE_DEPTH, FIXED(72), speed);
    if (doubles) {
        arena->bats[2] = pong_new_bat(SIDE_LEFT, 1, FORWARD_DEPTH, length, BAT_SPEED);
        arena->bats[3] = pong_new_bat(SIDE_RIGHT, NO_ONE, FORWARD_DEPTH, FIXED(42), speed / 3);
    }
}

/* A rival grows bolder as the match goes on: the court changes, and tricks come sooner. */
static void set_court(Pong *game) {
    Arena *arena = &game->arena;
    const Rival *host = pong_host(game);
    int32_t lead = int_max(arena->goals[SIDE_LEFT].tally, arena->goals[SIDE_RIGHT].tally);
    int32_t act = int_min((lead + (host->target < VERSUS_TARGET)) / POINTS_FOR_AN_ACT,
                          host->acts[MOST_ACTS - 1] ? MOST_ACTS - 1 : 1);
    arena->act_is_new = act > arena->act;
    arena->act = act;
    pong_lay_out(game, host->acts[act]);
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
        arena->goals[side].gold = arena->half.y * 2 / 3 * random_range(&arena->rng, -1, 1);
    if (arena->versus)
        return;
    Goal *theirs = &arena->goals[SIDE_RIGHT];
    theirs->full_charge = 3 - act + (game->difficulty == DIFFICULTY_EASY);
    theirs->charge = int_min(theirs->charge, theirs->full_charge);
}

static void begin_match(Pong *game) {
    Arena *arena = &game->arena;
    arena->goals[SIDE_LEFT] = (Goal){true, .nets = arena->perks[PERK_NET],
                                     .full_charge = COMET_CHARGE - 2 * arena->perks[PERK_HEAT]};
    arena->goals[SIDE_RIGHT] = (Goal){true, .full_charge = COMET_CHARGE};
    arena->gifts = (Drops){0};
    arena->act = arena->rally = 0;
    arena->conceded = SIDE_LEFT;
    place_bats(game);
    set_court(game);
    pong_show_clear(game);
    if (!arena->versus)
        pong_save_checkpoint(game);
    arena_enter(arena, PHASE_INTRO);
}

void pong_rivals_start(Pong *game, const Setup *setup) {
    static const int32_t LIVES[DIFFICULTY_COUNT] = {MOST_LIVES, 3, 2};
    Arena *arena = &game->arena;
    int32_t pairing = game->players == 2 ? setup->choices[PONG_OPTION_PAIR] : 0;
    arena->half = vec(COURT_WIDTH / 2, COURT_HEIGHT / 2);
    arena->versus = pairing > 0;
    arena->lives = LIVES[game->difficulty];
    game->court = int_max(pairing - 1, 0);
    if (setup->checkpoint)
        pong_load_checkpoint(game, setup->checkpoint);
    begin_match(game);
}

static void begin_serve(Pong *game, Cues *cues) {
    Arena *arena = &game->arena;
    arena->rally = 0;
    set_court(game);
    pong_serve(game, arena->conceded, 1);
    arena_enter(arena, PHASE_SERVE);
    if (arena->act_is_new)
        cues_add(cues, &PONG_SOUNDS.new_act);
}

static void end_match(Pong *game, Side loser, Cues *cues) {
    Arena *arena = &game->arena;
    pong_clear_balls(arena);
    for (Bat *bat = arena->bats; bat < arena->bats + MAX_BATS; bat++)
        bat->present &= bat->side != loser;
    pong_show_knockout(game, bat_face(&arena->bats[loser]), loser, cues);
    arena_enter(arena, PHASE_RESULT);
    if (arena->versus)
        return;
    if (loser == SIDE_LEFT) {
        arena->lives--;
        return;
    }
    int32_t theirs = arena->goals[SIDE_RIGHT].tally;
    int32_t points =
        WIN_POINTS * (game->court + 1) + MARGIN_POINTS * (pong_host(game)->target - theirs);
    score_add(&game->score, points);
    pong_show_points(game, bat_face(&arena->bats[loser]), points);
    pong_note_feat(game, FEAT_RIVALS, game->court + 1);
    game->feats[FEAT_SHUTOUTS] += theirs == 0;
}

void pong_rivals_goal(Pong *game, const Ball *ball, Side side, Cues *cues) {
    Arena *arena = &game->arena;
    Side scorer = side_opposite(side);
    bool gold = int_abs(ball->at.y - arena->goals[side].gold) <= GOLD_LENGTH / 2;
    arena->goals[scorer].tally =
        int_min(arena->goals[scorer].tally + 1 + gold, pong_rivals_target(game));
    arena->conceded = side;
    pong_show_goal(game, ball->at, side, scorer, cues);
    if (gold) {
        pong_show_word(game, ball->at, "GOLD! 2 POINTS", INK_YELLOW);
        cues_add(cues, &PONG_SOUNDS.gold);
    }
    if (side == SIDE_RIGHT && !arena->versus) {
        int32_t points = (GOAL_POINTS + 10 * arena->rally) * (1 + gold);
        score_add(&game->score, points);
        pong_show_points(game, ball->at, points);
        game->feats[FEAT_GOLD_GOALS] += gold;
        game->feats[FEAT_SPIN_GOALS] += ball->curve.y != 0 && pong_earns(game, ball->hitter);
    }
    if (pong_rivals_winner(game) != NO_ONE)
        end_match(game, side, cues);
    else if (pong_ball_count(arena) == 0)
        arena_enter(arena, PHASE_GOAL);
}

static void leave_result(Pong *game) {
    Arena *arena = &game->arena;
    if (arena->versus || arena->lives == 0) {
        arena_enter(arena, PHASE_OVER);
    } else if (pong_rivals_winner(game) == SIDE_RIGHT) {
        begin_match(game);
    } else if (game->court == RIVAL_COUNT - 1) {
        score_add(&game->score, LIFE_POINTS * arena->lives);
        arena_enter(arena, PHASE_ENDING);
    } else {
        pong_open_perks(game);
        arena_enter(arena, PHASE_PERK);
    }
}

Ending pong_ending(const Pong *game) {
    return (Ending){.headline = "CHAMPION",
                    .lines = {"From one rooftop to the edge of the sky.",
                              "Eight rivals came down to shake your hand,",
                              "and Pip already wants a rematch."},
                    .tally = {{"Smashes", game->feats[FEAT_SMASHES]},
                              {"Longest rally", game->feats[FEAT_RALLY]},
                              {"Bonus for lives", LIFE_POINTS * game->arena.lives}},
                    .ink = INK_YELLOW};
}

/* A card stays for some ticks, or until fire is pressed once it can have been read. */
static bool card_is_done(const Pong *game, const Pad pads[SEATS], int32_t least, int32_t most) {
    Buttons pressed = pads[0].deliberate | (game->players > 1 ? pads[1].deliberate : 0);
    return game->arena.phase_ticks >= (pressed & BUTTON_FIRE ? least : most);
}

void pong_rivals_step(Pong *game, const Pad pads[SEATS], Cues *cues) {
    Arena *arena = &game->arena;
    if (arena->phase == PHASE_ENDING) {
        if (ending_step(pong_ending(game), &arena->phase_ticks, pads, cues))
            arena->phase = PHASE_OVER;
        return;
    }
    if (arena->phase == PHASE_INTRO && arena->phase_ticks == 0)
        cues_add(cues, &PONG_SOUNDS.intro);
    if (arena->phase == PHASE_RESULT && arena->phase_ticks == RESULT_CARD_TICK)
        cues_add(cues, pong_rivals_winner(game) == SIDE_LEFT || arena->versus ? &PONG_SOUNDS.won
                                                                              : &PONG_SOUNDS.lost);
    arena->phase_ticks++;
    if (arena->phase != PHASE_PERK)
        pong_step_bats(game, pads, cues);
    switch (arena->phase) {
    case PHASE_INTRO:
        if (card_is_done(game, pads, READY_TICKS / 2, INTRO_TICKS))
            begin_serve(game, cues);
        break;
    case PHASE_SERVE:
        if (arena->phase_ticks >= (arena->act_is_new ? NEW_ACT_TICKS : SERVE_TICKS))
            arena_enter(arena, PHASE_RALLY);
        break;
    case PHASE_RALLY:
        pong_play(game, cues);
        break;
    case PHASE_GOAL:
        if (arena->phase_ticks >= GOAL_TICKS)
            begin_serve(game, cues);
        break;
    case PHASE_RESULT:
        if (card_is_done(game, pads, RESULT_CARD_TICK + READY_TICKS, RESULT_TICKS))
            leave_result(game);
        break;
    case PHASE_PERK:
        if (pong_step_perks(game, pads, cues)) {
            game->court++;
            begin_match(game);
        }
        break;
    default:
        break;
    }
}

bool pong_smash_is_due(const Pong *game) {
    const Arena *arena = &game->arena;
    return arena->phase >= PHASE_SERVE && arena->phase <= PHASE_GOAL &&
           arena->rally + arena->goals[SIDE_LEFT].tally + arena->goals[SIDE_RIGHT].tally > 0;
}

void pong_rivals_status(const Pong *game, Status *status) {
    const Arena *arena = &game->arena;
    status->ready = arena->phase <= PHASE_SERVE || arena->phase == PHASE_PERK;
    status->hints = arena->phase == PHASE_PERK ? OFFERS_HINTS : NULL;
    status->unneeded = pong_smash_is_due(game) ? 0 : BUTTON_FIRE;
    status->stats[1] = (Stat){"Longest rally", game->feats[FEAT_RALLY], STAT_NUMBER};
    status->stats[2] = (Stat){"Smashes", game->feats[FEAT_SMASHES], STAT_NUMBER};
    if (arena->versus) {
        int32_t winner = pong_rivals_winner(game);
        status->score_count = 2;
        for (int side = 0; side < 2; side++)
            status->score[side] = (uint32_t)arena->goals[side].tally;
        status->won = winner != NO_ONE;
        status->winners = status->won ? 1U << winner : 0;
        status->result = seats_result(status->winners);
        status->stats[0] = (Stat){"Time", (int32_t)game->ticks, STAT_TIME};
        return;
    }
    status->score[0] = game->score;
    status->ranked[0] = true;
    status->won = game->feats[FEAT_RIVALS] == RIVAL_COUNT;
    status->result = status->won ? "Champion" : "Knocked out";
    status->gauges[0] = (Stat){"Lives", arena->lives, STAT_NUMBER};
    status->gauges[1] = (Stat){"Rival", game->court + 1, STAT_NUMBER};
    status->stats[0] = (Stat){"Rivals beaten", game->feats[FEAT_RIVALS], STAT_NUMBER};
    status->checkpoint = game->court > 0 ? &arena->checkpoint : NULL;
}
