/* The course of play in one pit: serves, lost balls and the last brick. */
#include "engine/base/memory.h"
#include "games/breakout/breakout.h"

enum {
    CLASSIC_SERVE_TICKS = 300,
    SERVE_TICKS = 200,
    SERVE_SLANT = 22,
    BALL_LOST_TICKS = 50,
    LAST_BRICK_TICKS = 30,
    LAST_BRICK_SLOWNESS = 4,
    TEAM_RETURN_TICKS = 7 * TICKS_PER_SECOND,
    PARTY_RETURN_TICKS = 80,
    RETURN_HELD_TICKS = 90,
};

/* With each serve of the first levels. */
static const int32_t FREE_NETS[] = {2, 1, 1};

const PitShape CLASSIC_PIT = {FIXED(8),
                              FIXED(792),
                              FIXED(8),
                              FIXED(8) + 3 * (BREAKOUT_WIDTH / 32),
                              {BREAKOUT_WIDTH / BREAKOUT_COLUMNS, BREAKOUT_WIDTH / 32},
                              BREAKOUT_WIDTH / 125,
                              BREAKOUT_COLUMNS};
const PitShape CAMPAIGN_PIT = {
    FIXED(207), FIXED(1215),     FIXED(44), FIXED(112), {FIXED(72), FIXED(30)},
    FIXED(9),   BREAKOUT_COLUMNS};
const PitShape TEAM_PIT = {
    FIXED(63), FIXED(1359),         FIXED(44), FIXED(112), {FIXED(72), FIXED(30)},
    FIXED(9),  BREAKOUT_MAX_COLUMNS};
const PitShape VERSUS_PITS[2] = {
    {FIXED(71), FIXED(651), FIXED(44), FIXED(44), {FIXED(58), FIXED(30)}, FIXED(9), 10},
    {FIXED(771), FIXED(1351), FIXED(44), FIXED(44), {FIXED(58), FIXED(30)}, FIXED(9), 10}};

void breakout_pit_open(Pit *pit, const PitShape *shape, int32_t first_seat, int32_t bats) {
    pit->shape = *shape;
    pit->first_seat = first_seat;
    pit->bat_count = bats;
    for (int i = 0; i < bats; i++)
        pit->bats[i] =
            (BreakoutBat){.paddle.at = shape->left + pit_width(pit) / (2 * bats) * (2 * i + 1),
                          .last_direction = 2 * i < bats ? 1 : -1};
}

void breakout_phase_enter(Pit *pit, BreakoutPhase phase) {
    pit->phase = phase;
    pit->phase_ticks = 0;
}

void breakout_rally_clear(Pit *pit) {
    memset(&pit->rally, 0, sizeof pit->rally);
    chain_break(&pit->chain);
    for (BreakoutBat *bat = pit->bats; bat < pit->bats + pit->bat_count; bat++)
        *bat = (BreakoutBat){bat->paddle, bat->last_direction, bat->gems};
}

static void ball_hand(Pit *pit, int32_t bat, int32_t ticks) {
    pit->rally.balls[pit->rally.ball_count++] = (BreakoutBall){
        .at = {pit->bats[bat].paddle.at, pit_rest_y(pit)},
        .slant = SERVE_SLANT,
        .dx = pit->bats[bat].last_direction,
        .dy = -1,
        .held_ticks = ticks,
        .bat = bat,
    };
}

void breakout_serve_prepare(const Breakout *game, Pit *pit) {
    breakout_rally_clear(pit);
    breakout_phase_enter(pit, BREAKOUT_SERVING);
    if (breakout_is_dig(game) && game->difficulty != DIFFICULTY_HARD &&
        pit->level < COUNT_OF(FREE_NETS))
        pit->rally.nets = FREE_NETS[pit->level];
    for (int bat = 0; bat < pit->bat_count; bat++)
        ball_hand(pit, bat, breakout_is_classic(game) ? CLASSIC_SERVE_TICKS : SERVE_TICKS);
    breakout_bats_settle(game, pit);
}

void breakout_hit_stop(Breakout *game, int32_t ticks) {
    /* It would disturb whoever else is following a ball. */
    if (breakout_is_dig(game) && game->pits[0].bat_count == 1)
        hit_stop_start(&game->stop, ticks);
}

/* A press during the ready pause is kept, and serves when the pause ends. */
static void held_balls_wait(Pit *pit, const Pad pads[SEATS], Cues *cues) {
    BreakoutRally *rally = &pit->rally;
    bool serving = pit->phase == BREAKOUT_SERVING, may_go = !serving;
    may_go |= pit->phase_ticks >= READY_TICKS && pit->guardian.boss.stage != BOSS_ARRIVING;
    for (int bat = 0; bat < pit->bat_count; bat++)
        rally->serve_called |= (pads[pit->first_seat + bat].pressed & BUTTON_FIRE) ? 1 << bat : 0;
    for (BreakoutBall *ball = rally->balls; ball < rally->balls + rally->ball_count; ball++) {
        if (ball->held_ticks == 0)
            continue;
        if (ball->held_offset == 0)
            ball->dx = pit->bats[ball->bat].last_direction;
        ball->held_ticks =
            may_go && rally->serve_called >> ball->bat & 1 ? 0 : ball->held_ticks - 1;
        if (ball->held_ticks > 0)
            continue;
        cues_add_at(cues, &BREAKOUT_SOUNDS.serve, ball->at.x, 0);
        if (serving)
            breakout_phase_enter(pit, BREAKOUT_PLAYING);
    }
    if (may_go)
        rally->serve_called = 0;
}

/* While friends keep the rally alive, one who has no ball is soon given another. */
static void balls_return(const Breakout *game, Pit *pit) {
    BreakoutRally *rally = &pit->rally;
    uint32_t served = 0;
    for (int i = 0; i < rally->ball_count; i++)
        served |= 1U << rally->balls[i].bat;
    for (int i = 0; i < pit->bat_count; i++) {
        BreakoutBat *bat = &pit->bats[i];
        bool wants =
            !(served >> i & 1) && !bat->shattered_ticks && rally->ball_count < pit->bat_count;
        bat->idle_ticks = wants ? bat->idle_ticks + 1 : 0;
        if (bat->idle_ticks >= (game->party ? PARTY_RETURN_TICKS : TEAM_RETURN_TICKS))
            ball_hand(pit, i, RETURN_HELD_TICKS);
    }
}

static bool is_beaten(const Pit *pit) {
    return pit->guarded ? pit->guardian.boss.stage == BOSS_DYING : pit->standing == 0;
}

static void play(Breakout *game, Pit *pit, const Pad pads[SEATS], Cues *cues) {
    pit->ticks++;
    held_balls_wait(pit, pads, cues);
    breakout_balls_move(game, pit, breakout_ball_speed(game, pit), cues);
    if (!breakout_is_classic(game)) {
        chain_step(&pit->chain);
        breakout_wall_step(game, pit, cues);
        breakout_powers_step(game, pit, pads, cues);
        breakout_hazards_step(game, pit, cues);
        breakout_critters_step(game, pit, cues);
        breakout_help_step(game, pit, cues);
        balls_return(game, pit);
    }
    if (game->party)
        return;
    if (is_beaten(pit) && game->mode != BREAKOUT_VERSUS) {
        memset(pit->rally.hazards, 0, sizeof pit->rally.hazards);
        pit->rally.bolt_count = pit->rally.doom_ticks = pit->rally.vent_ticks = 0;
        breakout_phase_enter(pit, BREAKOUT_LAST_BRICK);
    } else if (pit->rally.ball_count == 0) {
        pit->balls -= game->mode != BREAKOUT_VERSUS;
        pit->lost_here++;
        breakout_rally_clear(pit);
        cues_add(cues, &BREAKOUT_SOUNDS.last_ball);
        breakout_phase_enter(pit, BREAKOUT_BALL_LOST);
    }
}

static PitEvent phase_step(Breakout *game, Pit *pit, const Pad pads[SEATS], Cues *cues) {
    bool burning = breakout_fuses_step(game, pit, cues);
    if (pit->phase == BREAKOUT_SERVING) {
        held_balls_wait(pit, pads, cues);
    } else if (pit->phase == BREAKOUT_PLAYING) {
        play(game, pit, pads, cues);
    } else if (pit->phase == BREAKOUT_BALL_LOST) {
        /* A chain of blasts may finish the level after the ball has gone. */
        if (is_beaten(pit) && pit->guarded)
            breakout_phase_enter(pit, BREAKOUT_LAST_BRICK);
        else if (!burning && pit->phase_ticks >= BALL_LOST_TICKS)
            return is_beaten(pit) && game->mode != BREAKOUT_VERSUS ? PIT_CLEARED : PIT_BALL_SPENT;
    } else if (pit->phase == BREAKOUT_LAST_BRICK) {
        if (pit->guarded)
            return pit->guardian.boss.stage == BOSS_ABSENT ? PIT_CLEARED : PIT_GOES_ON;
        breakout_balls_move(game, pit, breakout_ball_speed(game, pit) / LAST_BRICK_SLOWNESS, cues);
        if (pit->phase_ticks == LAST_BRICK_TICKS)
            return PIT_CLEARED;
    }
    return PIT_GOES_ON;
}

PitEvent breakout_pit_step(Breakout *game, Pit *pit, const Pad pads[SEATS], Cues *cues) {
    pit->phase_ticks++;
    bool slow = pit->phase == BREAKOUT_LAST_BRICK && !pit->guarded;
    if (pit == &game->pits[game->turn])
        effects_step_slowly(&game->effects, slow ? LAST_BRICK_SLOWNESS : 1, pit->phase_ticks);
    breakout_bats_move(game, pit, pads);
    if (pit->guarded)
        breakout_guardian_step(game, pit, cues);
    PitEvent event = phase_step(game, pit, pads, cues);
    if (event == PIT_CLEARED) {
        breakout_rally_clear(pit);
        breakout_phase_enter(pit, BREAKOUT_CLEARED);
        cues_add(cues, &BREAKOUT_SOUNDS.cleared);
    }
    breakout_bats_settle(game, pit);
    return event;
}

void breakout_turn_pass(Breakout *game) {
    const BreakoutBat *last = game->pits[game->turn].bats;
    for (int32_t ahead = 1; ahead <= game->pit_count; ahead++) {
        int32_t turn = (game->turn + ahead) % game->pit_count;
        Pit *pit = &game->pits[turn];
        if (pit->balls == 0 || pit->finished)
            continue;
        game->turn = turn;
        pit->bats[0].paddle = last->paddle;
        pit->bats[0].last_direction = last->last_direction;
        breakout_serve_prepare(game, pit);
        return;
    }
    game->over = true;
}

int32_t breakout_danger(const Pit *pit) {
    return int_min(8 * (int32_t)pit->stratum + 12 * pit->rally.gear + pit->chain.count +
                       (pit->phase == BREAKOUT_PLAYING ? 20 : 0) + (pit->balls == 1 ? 25 : 0),
                   INTENSITY_MAX);
}
