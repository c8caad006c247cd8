/* What happens to bricks that are hit, and what they score. */
#include "games/breakout/breakout.h"

enum {
    EXTRA_BALL_POINTS = 100000,
    POINTS_FACTOR = 10,
    BRICKS_A_GEAR = 40,
    TOP_SPEED_VALUE = 5,

    LINKS_A_STEP = 10,
    MOST_MULTIPLIER = 5,
    CRACK_TICKS = 3,
    BLAST_REACH = FIXED(70),
};

/* How long a chain waits for its next link. Classic's lasts until the ball meets the bat. */
static const int32_t CHAIN_TICKS[] = {[BREAKOUT_CAMPAIGN] = 130, [BREAKOUT_VERSUS] = 100};

int32_t breakout_multiplier(const Breakout *game, const Pit *pit) {
    return breakout_is_classic(game) || game->party
               ? 1
               : chain_multiplier(&pit->chain, LINKS_A_STEP * pit->bat_count, MOST_MULTIPLIER);
}

void breakout_score(Breakout *game, Pit *pit, int32_t points, Cues *cues) {
    if (game->party) {
        score_add(&game->party_scores[pit->scorer], points);
    } else if (!breakout_is_dig(game)) {
        score_add(&pit->score, points);
    } else if (pit->level >= game->furthest && score_earn(&pit->score, points, EXTRA_BALL_POINTS) &&
               pit->balls < BREAKOUT_MOST_BALLS) {
        pit->balls++;
        effects_word(&game->effects, vec(pit_middle(pit), FIXED(680)), "EXTRA BALL", FIXED(20),
                     INK_GREEN);
        cues_add(cues, &STOCK.extra_life);
    }
}

void breakout_brick_crush(Breakout *game, Pit *pit, Cell cell) {
    Brick *brick = &pit->rows[cell.y].bricks[cell.x];
    Vec at = pit_brick_centre(pit, cell);
    Color color = breakout_brick_color(pit->stratum, *brick);
    /* A wall that is coming down all at once needs fewer chips from each brick. */
    bool crowded = breakout_is_crowded(game, pit);
    int32_t chips = game->effects.particle_count > (crowded ? 8 : 40) ? 2 : crowded ? 4 : 8;
    effects_burst(&game->effects,
                  (Burst){at, .speed = FIXED(5), .size = FIXED(16), .gravity = FIXED_RATIO(1, 4),
                          .color = color, .count = chips, .kind = PARTICLE_DEBRIS,
                          .ticks = crowded ? 19 : 40});
    if (!crowded && chips > 2) {
        effects_flash(&game->effects, at, FIXED(44), color);
        effects_burst(&game->effects,
                      (Burst){at, .speed = FIXED(9), .size = FIXED(3), .color = color, .count = 4,
                              .kind = PARTICLE_SPARK, .ticks = 16});
    }
    pit->standing -= brick_is_breakable(*brick) || brick->kind == BRICK_FADED;
    pit->rows[cell.y].chipped |= 1U << cell.x;
    pit->broken_here++;
    *brick = (Brick){.ticks = BREAKOUT_BURST_TICKS};
}

static void gates_open_if_unlocked(Breakout *game, Pit *pit, Cues *cues) {
    FOR_EACH_CELL(pit, cell)
    if (pit_brick(pit, cell).kind == BRICK_KEY)
        return;
    FOR_EACH_CELL(pit, cell)
    if (pit_brick(pit, cell).kind == BRICK_GATE)
        breakout_brick_crush(game, pit, cell);
    cues_add(cues, &BREAKOUT_SOUNDS.gate);
}

static void brick_leave_behind(Breakout *game, Pit *pit, Cell cell, BrickKind kind, Cues *cues) {
    Vec at = pit_brick_centre(pit, cell);
    Brick *brick = &pit->rows[cell.y].bricks[cell.x];
    if (kind == BRICK_BLAST)
        *brick = (Brick){BRICK_FUSE, .ticks = BREAKOUT_FUSE_TICKS};
    else if (kind == BRICK_ICE)
        *brick = (Brick){BRICK_CRACK, .ticks = CRACK_TICKS};
    else if (kind == BRICK_ICICLE)
        breakout_hazard_add(pit, (Hazard){HAZARD_ICICLE, at, .warning_ticks = 30});
    else if (kind == BRICK_KEY)
        gates_open_if_unlocked(game, pit, cues);
    breakout_capsule_drop(game, pit, at, kind == BRICK_URN);
    if (random_one_in(&game->rng, pit->bat_count > 2 ? 5 : 3))
        breakout_gem_drop(game, pit, at);
}

static void brick_shatter(Breakout *game, Pit *pit, Cell cell, Cues *cues) {
    BrickKind kind = pit_brick(pit, cell).kind;
    Vec at = pit_brick_centre(pit, cell);
    int32_t multiplier = breakout_multiplier(game, pit);
    breakout_brick_crush(game, pit, cell);
    if (pit->standing == 0 && !pit->guarded) {
        effects_ring(&game->effects, at, FIXED(260), INK_WHITE);
        effects_explode(&game->effects, at, FIXED(84), BREAKOUT_MAP.worlds[pit->stratum].ink);
        cues_add_at(cues, &BREAKOUT_SOUNDS.blast, at.x, 0);
    }
    chain_add(&pit->chain, CHAIN_TICKS[game->mode]);
    Chain tune = {.count = (pit->chain.count - 1) % LINKS_A_STEP + 1};
    cues_add_at(cues, kind == BRICK_ICE ? &BREAKOUT_SOUNDS.ice : &BREAKOUT_SOUNDS.brick, at.x,
                chain_semitones(&tune, CHAIN_MINOR));
    breakout_feat_reach(game, pit, FEAT_BRICKS, game->feats[FEAT_BRICKS] + 1);
    breakout_feat_reach(game, pit, FEAT_CHAIN, pit->chain.count);
    if (breakout_is_classic(game)) {
        if (pit->rows[cell.y].value >= TOP_SPEED_VALUE)
            pit->rally.gear = BREAKOUT_TOP_GEAR;
        return;
    }
    if (breakout_is_dig(game) && breakout_multiplier(game, pit) > multiplier) {
        char word[8];
        effects_word(&game->effects, at,
                     text_format(word, sizeof word, GLYPH_TIMES "%d", multiplier + 1), FIXED(26),
                     INK_YELLOW);
    }
    if (++pit->rally.broken % BRICKS_A_GEAR == 0)
        breakout_gear_up(&pit->rally);
    brick_leave_behind(game, pit, cell, kind, cues);
}

void breakout_brick_strike(Breakout *game, Pit *pit, Cell cell, bool outright, Cues *cues) {
    Brick *brick = &pit->rows[cell.y].bricks[cell.x];
    Vec at = pit_brick_centre(pit, cell);
    brick->ticks = (uint8_t)glint_strike(brick->ticks);
    if (!brick_is_breakable(*brick)) {
        cues_add_at(cues, &BREAKOUT_SOUNDS.steel, at.x, 0);
        return;
    }
    int32_t hits = outright ? brick->hits : 1;
    int32_t factor = breakout_is_classic(game) ? 1 : POINTS_FACTOR * breakout_multiplier(game, pit);
    /* A guardian builds without end, so its bricks pay nothing. */
    if (!pit->guarded) {
        breakout_score(game, pit, hits * pit->rows[cell.y].value * factor, cues);
        pit->rally.drought_ticks = 0;
    }
    if (hits == brick->hits) {
        brick_shatter(game, pit, cell, cues);
        return;
    }
    brick->hits--;
    pit->chain.ticks_left = pit->chain.count ? pit->chain.ticks : 0;
    effects_burst(&game->effects,
                  (Burst){at, .speed = FIXED(3), .size = FIXED(7), .gravity = FIXED_RATIO(1, 4),
                          .color = breakout_brick_color(pit->stratum, *brick),
                          .count = breakout_is_crowded(game, pit) ? 1 : 3, .kind = PARTICLE_DEBRIS,
                          .ticks = 26});
    cues_add_at(cues, &BREAKOUT_SOUNDS.chip, at.x, 0);
}

void breakout_blast(Breakout *game, Pit *pit, Cell centre, Cues *cues) {
    Vec at = pit_brick_centre(pit, centre);
    cues_add_at(cues, &BREAKOUT_SOUNDS.blast, at.x, 0);
    if (!breakout_is_crowded(game, pit) && game->effects.particle_count < 90)
        effects_explode(&game->effects, at, FIXED(40), INK_ORANGE);
    else
        effects_flash(&game->effects, at, FIXED(64), INK_ORANGE);
    for (int y = int_max(centre.y - 1, 0); y <= int_min(centre.y + 1, BREAKOUT_ROWS - 1); y++)
        for (int x = pit_column_near(pit, y, at.x), aside = -1; aside <= 1; aside++)
            if (brick_is_breakable(pit_brick(pit, cell_at(x + aside, y))))
                breakout_brick_strike(game, pit, cell_at(x + aside, y), true, cues);
    if (breakout_guardian_touched(pit, at, BLAST_REACH) == 0)
        breakout_guardian_hit(game, pit, 0, at, DAMAGE_BLAST, cues);
}

static void crack_run(Breakout *game, Pit *pit, Cell from, Cues *cues) {
    for (Direction way = 0; way < DIR_COUNT; way++) {
        Cell next = cell_at(from.x + direction_dx(way), from.y + direction_dy(way));
        if (pit_brick(pit, next).kind == BRICK_ICE)
            breakout_brick_strike(game, pit, next, true, cues);
    }
}

static bool is_fuse(Brick brick) {
    return brick.kind == BRICK_FUSE || brick.kind == BRICK_CRACK;
}

bool breakout_fuses_step(Breakout *game, Pit *pit, Cues *cues) {
    bool burning = false;
    FOR_EACH_CELL(pit, cell) {
        Brick *brick = &pit->rows[cell.y].bricks[cell.x];
        if (brick->ticks > 0) {
            brick->ticks--;
            burning |= is_fuse(*brick);
        }
    }
    if (!burning)
        return false;
    /* A pass of its own, so that a chain spreads equally fast in every direction. */
    FOR_EACH_CELL(pit, cell) {
        Brick brick = pit_brick(pit, cell);
        if (!is_fuse(brick) || brick.ticks > 0)
            continue;
        pit->rows[cell.y].bricks[cell.x] = (Brick){0};
        if (brick.kind == BRICK_FUSE)
            breakout_blast(game, pit, cell, cues);
        else
            crack_run(game, pit, cell, cues);
    }
    return true;
}

bool breakout_nearest_brick(const Pit *pit, Vec to, Cell *nearest) {
    int64_t least = INT64_MAX;
    FOR_EACH_CELL(pit, cell) {
        if (!brick_is_breakable(pit->rows[cell.y].bricks[cell.x]))
            continue;
        Vec gap = vec_sub(pit_brick_centre(pit, cell), to);
        if (vec_dot(gap, gap) < least) {
            least = vec_dot(gap, gap);
            *nearest = cell;
        }
    }
    return least != INT64_MAX;
}
