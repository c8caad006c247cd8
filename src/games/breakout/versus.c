/* Versus: two pits side by side. Chains and lost balls add rows, and a wall that sinks past the
 * line loses the bout. */
#include "engine/base/memory.h"
#include "engine/kit/deal.h"
#include "engine/kit/seats.h"
#include "games/breakout/breakout.h"

enum {
    FIRST_ROWS = 7,
    LEAST_BRICKS = 4,
    FRESH_ROWS = 4,
    SWEEP_ROWS = 1,
    FIRST_PRESS_TICKS = 8 * TICKS_PER_SECOND,
    LEAST_PRESS_TICKS = 50,
    BOUT_END_TICKS = 170,
    BOUT_POINTS = 5000,
    CAPSULES = ALL_DROPS & ~(1 << POWER_EXTRA_BALL | 1 << POWER_NARROW | 1 << POWER_CATCH),
};

/* What each stratum mixes into its rows, as levels.c writes it. */
static const char SPECIALS[STRATUM_COUNT + 1] = "*&!^%";

int32_t breakout_wall_depth(const Pit *pit) {
    int32_t depth = 0;
    FOR_EACH_CELL(pit, cell)
    if (brick_is_solid(pit_brick(pit, cell)))
        depth = cell.y + 1;
    return depth;
}

/* The two pits are dealt the same rows in the same order. A pit's `level` counts them. */
static BrickRow row_deal(Pit *pit, uint32_t seed) {
    Random rng;
    BrickRow row = {.value = 3};
    int32_t ink = pit->level % 8;
    const char letters[] = {'.', '*', SPECIALS[pit->stratum], "ROYGCBVP"[ink], "roygcbvp"[ink]};
    random_seed(&rng, (uint64_t)seed << 16 | (uint32_t)pit->level++);
    for (int x = 0; x < pit->shape.columns; x++) {
        static const int32_t WEIGHTS[] = {3, 1, 1, 6, 25};
        row.bricks[x] = breakout_brick_of(letters[deal_one(&rng, WEIGHTS, COUNT_OF(WEIGHTS))]);
        pit->standing += brick_is_breakable(row.bricks[x]);
    }
    return row;
}

/* Returns false if there is no room. Balls among the bricks sink with them. */
static bool wall_sink(Breakout *game, Pit *pit) {
    int32_t depth = breakout_wall_depth(pit);
    if (depth == BREAKOUT_ROWS)
        return false;
    Fixed foot = pit->shape.grid_top + (depth + 1) * pit->shape.brick.y + pit->shape.radius;
    memmove(pit->rows + 1, pit->rows, sizeof pit->rows - sizeof *pit->rows);
    pit->rows[0] = row_deal(pit, game->versus.seed);
    for (int i = 0; i < pit->rally.ball_count; i++)
        if (pit->rally.balls[i].at.y < foot)
            pit->rally.balls[i].at.y += pit->shape.brick.y;
    return true;
}

static void bout_start(Breakout *game) {
    Versus *versus = &game->versus;
    *versus = (Versus){.wins = {versus->wins[0], versus->wins[1]},
                       .sent = {versus->sent[0], versus->sent[1]},
                       .press_ticks = FIRST_PRESS_TICKS,
                       .seed = random_next(&game->rng)};
    for (int side = 0; side < 2; side++) {
        Pit *pit = &game->pits[side];
        breakout_pit_open(pit, &VERSUS_PITS[side], side, 1);
        breakout_wall_load(pit, "");
        pit->level = 0;
        pit->stratum = (Stratum)(versus->wins[0] + versus->wins[1]);
        pit->capsule_kinds = CAPSULES;
        breakout_serve_prepare(game, pit);
        for (int row = 0; row < FIRST_ROWS; row++)
            wall_sink(game, pit);
    }
}

void breakout_versus_start(Breakout *game) {
    game->pit_count = 2;
    bout_start(game);
}

static void rows_send(Breakout *game, int32_t from, int32_t rows, const char *word, Cues *cues) {
    Fixed x = pit_middle(&game->pits[from]);
    game->versus.owed[1 - from] += rows;
    game->versus.sent[from] += rows;
    effects_word(&game->effects, vec(x, FIXED(640)), word, FIXED(20), seat_ink(from));
    effects_burst(&game->effects, (Burst){{x, FIXED(620)},
                                          {from ? -FIXED(24) : FIXED(24), -FIXED(22)},
                                          .speed = FIXED(3),
                                          .size = FIXED(5),
                                          .color = seat_ink(from),
                                          .count = 5,
                                          .kind = PARTICLE_EMBER,
                                          .ticks = 30});
    cues_add_at(cues, &BREAKOUT_SOUNDS.send, x, 0);
}

static void bout_end(Breakout *game, int32_t loser, Cues *cues) {
    Pit *buried = &game->pits[loser];
    game->versus.loser = loser;
    game->versus.wins[1 - loser]++;
    score_add(&game->pits[1 - loser].score, BOUT_POINTS);
    effects_explode(&game->effects, vec(buried->bats[0].paddle.at, BREAKOUT_BAT_TOP), FIXED(60),
                    seat_ink(loser));
    for (int side = 0; side < 2; side++) {
        breakout_rally_clear(&game->pits[side]);
        breakout_phase_enter(&game->pits[side], BREAKOUT_CLEARED);
    }
    buried->bats[0].shattered_ticks = BOUT_END_TICKS;
    cues_add(cues, &BREAKOUT_SOUNDS.fallen);
}

/* Returns false if the pit is buried. */
static bool side_step(Breakout *game, int32_t side, const Pad pads[SEATS], Cues *cues) {
    Versus *versus = &game->versus;
    Pit *pit = &game->pits[side];
    if (breakout_pit_step(game, pit, pads, cues) == PIT_BALL_SPENT) {
        versus->owed[side]++;
        breakout_serve_prepare(game, pit);
    }
    int32_t earned = pit->chain.count / VERSUS_LINKS_A_ROW;
    if (earned > versus->links[side])
        rows_send(game, side, earned - versus->links[side], "ROW SENT", cues);
    versus->links[side] = earned;
    if (pit->standing < LEAST_BRICKS && pit->phase == BREAKOUT_PLAYING) {
        rows_send(game, side, SWEEP_ROWS, "CLEAN SWEEP", cues);
        for (int row = 0; row < FRESH_ROWS; row++)
            wall_sink(game, pit);
    }
    if (versus->owed[side] == 0 || ++versus->warning_ticks[side] < VERSUS_WARNING_TICKS)
        return true;
    versus->owed[side]--;
    versus->warning_ticks[side] = VERSUS_WARNING_TICKS / 2 * (versus->owed[side] > 0);
    cues_add_at(cues, &BREAKOUT_SOUNDS.slam, pit_middle(pit), 0);
    return wall_sink(game, pit);
}

void breakout_versus_step(Breakout *game, const Pad pads[SEATS], Cues *cues) {
    Versus *versus = &game->versus;
    Pit *pits = game->pits;
    int32_t depth = int_max(breakout_wall_depth(&pits[0]), breakout_wall_depth(&pits[1]));
    cues_music(cues, &BREAKOUT_DANGER_THEME, int_clamp(9 * (depth - 6), 0, INTENSITY_MAX));
    if (pits[0].phase == BREAKOUT_CLEARED) {
        for (int side = 0; side < 2; side++)
            breakout_pit_step(game, &pits[side], pads, cues);
        if (pits[0].phase_ticks < BOUT_END_TICKS)
            return;
        game->over = versus->wins[1 - versus->loser] == VERSUS_WINS;
        game->feats[FEAT_VERSUS_WON] = game->people == 1 && versus->wins[0] == VERSUS_WINS;
        if (!game->over)
            bout_start(game);
        return;
    }
    if (--versus->press_ticks == 0) { /* Ever sooner, so that every bout ends. */
        versus->press_ticks =
            int_max(FIRST_PRESS_TICKS - ++versus->presses * 30, LEAST_PRESS_TICKS);
        versus->owed[0]++;
        versus->owed[1]++;
    }
    bool left_stands = side_step(game, 0, pads, cues),
         right_stands = side_step(game, 1, pads, cues);
    /* If both are buried at once, the fuller wall loses. */
    if (!left_stands || !right_stands)
        bout_end(game, left_stands || (!right_stands && pits[1].standing > pits[0].standing), cues);
}

void breakout_versus_status(const Breakout *game, Status *status) {
    const Versus *versus = &game->versus;
    status->ready = game->pits[0].phase == BREAKOUT_SERVING && game->pits[0].ticks == 0 &&
                    game->pits[1].ticks == 0;
    status->score_count = 2;
    for (int side = 0; side < 2; side++) {
        status->score[side] = game->pits[side].score;
        status->ranked[side] = side == 0 && game->people == 1;
        status->winners |= (uint32_t)(versus->wins[side] == VERSUS_WINS) << side;
    }
    status->won = status->winners & ((1U << game->people) - 1);
    status->result = seats_result(status->winners);
    status->gauges[0] = (Stat){"Bout", (int32_t)game->pits[0].stratum + 1, STAT_NUMBER};
    status->stats[0] = (Stat){"Rows Bolt sent", versus->sent[0], STAT_NUMBER};
    status->stats[1] = (Stat){"Rows Sun sent", versus->sent[1], STAT_NUMBER};
    status->stats[2] = (Stat){"Longest chain", game->feats[FEAT_CHAIN], STAT_NUMBER};
}
