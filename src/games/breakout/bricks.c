/* What happens to bricks, and what they score. */
#include "games/breakout/breakout.h"

enum {
    EXTRA_BALL_POINTS = 20000,
    CAMPAIGN_FACTOR = 10,
    BRICKS_A_GEAR = 30,
    TOP_SPEED_VALUE = 5,
    HIGHEST_NOTE = 24,
};

void breakout_score(Breakout *game, int32_t points, Cues *cues) {
    BreakoutBoard *board = &game->boards[game->turn];
    int32_t earned = score_earn(&board->score, points, EXTRA_BALL_POINTS);
    board->balls += earned;
    if (earned > 0)
        cues_add(cues, &STOCK.extra_life);
}

static void brick_shatter(Breakout *game, Cell cell, Cues *cues) {
    BreakoutBoard *board = &game->boards[game->turn];
    BreakoutRally *rally = &game->rally;
    Brick *brick = &board->bricks[cell.y][cell.x];
    Vec at = box_centre(breakout_brick_box(cell));
    bool last = --board->standing == 0;
    effects_burst(&game->effects, (Burst){.at = at,
                                          .speed = last ? FIXED(7) : FIXED(4),
                                          .size = FIXED(4),
                                          .gravity = FIXED_RATIO(1, 8),
                                          .color = brick->ink,
                                          .count = last ? 24 : 8});
    cues_add_at(cues, &STOCK.shatter, at.x, int_min(rally->chain, HIGHEST_NOTE));
    bool blasts = brick->kind == BRICK_BLAST;
    *brick = blasts ? (Brick){.kind = BRICK_FUSE, .ticks = BREAKOUT_FUSE_TICKS} : (Brick){0};
    game->bricks_broken++;
    game->best_chain = int_max(game->best_chain, ++rally->chain);
    if (game->mode == BREAKOUT_CLASSIC) {
        if (board->row_values[cell.y] >= TOP_SPEED_VALUE)
            rally->gear = BREAKOUT_TOP_GEAR;
        return;
    }
    if (++rally->broken % BRICKS_A_GEAR == 0)
        breakout_gear_up(rally);
    breakout_capsule_maybe_drop(game, at);
}

void breakout_brick_strike(Breakout *game, Cell cell, bool outright, Cues *cues) {
    BreakoutBoard *board = &game->boards[game->turn];
    Brick *brick = &board->bricks[cell.y][cell.x];
    Fixed x = box_centre(breakout_brick_box(cell)).x;
    brick->ticks = (uint8_t)glint_strike(brick->ticks);
    if (!brick_is_breakable(*brick)) {
        cues_add_at(cues, &STOCK.metal, x, 0);
        return;
    }
    int32_t hits = outright ? brick->hits : 1;
    int32_t factor = game->mode == BREAKOUT_CAMPAIGN ? CAMPAIGN_FACTOR : 1;
    breakout_score(game, hits * board->row_values[cell.y] * factor * breakout_multiplier(game),
                   cues);
    game->rally.drought_ticks = 0;
    brick->hits -= hits;
    if (brick->hits == 0)
        brick_shatter(game, cell, cues);
    else
        cues_add_at(cues, &STOCK.hit, x, -2 * brick->hits);
}

static void blast(Breakout *game, Cell centre, Cues *cues) {
    BreakoutBoard *board = &game->boards[game->turn];
    Vec at = box_centre(breakout_brick_box(centre));
    board->bricks[centre.y][centre.x] = (Brick){0};
    cues_add_at(cues, &STOCK.explosion, at.x, 0);
    effects_burst(
        &game->effects,
        (Burst){.at = at, .speed = FIXED(8), .size = FIXED(3), .color = INK_YELLOW, .count = 8});
    for (int y = int_max(centre.y - 1, 0); y <= int_min(centre.y + 1, BREAKOUT_ROWS - 1); y++)
        for (int x = int_max(centre.x - 1, 0); x <= int_min(centre.x + 1, BREAKOUT_COLUMNS - 1);
             x++)
            if (brick_is_breakable(board->bricks[y][x]))
                breakout_brick_strike(game, cell_at(x, y), true, cues);
}

bool breakout_bricks_step(Breakout *game, Cues *cues) {
    BreakoutBoard *board = &game->boards[game->turn];
    bool burning = false;
    for (int y = 0; y < BREAKOUT_ROWS; y++) {
        for (Brick *brick = board->bricks[y]; brick < board->bricks[y] + BREAKOUT_COLUMNS;
             brick++) {
            if (brick->ticks > 0) {
                brick->ticks--;
                burning |= brick->kind == BRICK_FUSE;
            }
        }
    }
    /* A pass of its own, so that a chain spreads equally fast in every direction. */
    for (int y = 0; burning && y < BREAKOUT_ROWS; y++)
        for (int x = 0; x < BREAKOUT_COLUMNS; x++)
            if (board->bricks[y][x].kind == BRICK_FUSE && board->bricks[y][x].ticks == 0)
                blast(game, cell_at(x, y), cues);
    return burning;
}
