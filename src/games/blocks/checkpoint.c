/* The checkpoint of every mode that has one. Its stage is the place, round, stratum or puzzle that
 * is about to open, from 1. Its score is the first player's, or the time in dig. */
#include "engine/base/memory.h"
#include "games/blocks/modes.h"
#include "games/blocks/puzzles.h"

enum {
    CHECKPOINT_VERSION = 1,
    MOST_COUNT = 1000000,
    KIND_BITS = 3,
    /* A piece that locks wholly above the rim ends the game, so no stack is higher than this. */
    SAVED_ROWS = BLOCKS_SHOWN_ROWS + BLOCKS_BOX - 1,
};

/* Saves hold these numbers: add to them, and never reorder them. */
enum {
    VALUE_PLAY_TICKS,
    VALUE_PIECES,
    VALUE_QUADS,
    VALUE_SPINS,
    VALUE_LINES,
    VALUE_HELD,
    VALUE_CLEARS_IN_A_ROW,
    VALUE_LAST_CLEAR_WAS_HARD,
    VALUE_PUZZLES_SOLVED, /* A bit for each. */
    VALUE_WELLS_LOST,
    VALUE_CHARGE, /* Lines towards Zero-G. */
    VALUE_MOST_BANKED,
    VALUE_SCORES = 12, /* These three have a value for each seat. */
    VALUE_ROUNDS_WON = VALUE_SCORES + SEATS,
    VALUE_ROWS_SENT = VALUE_ROUNDS_WON + SEATS,
    VALUE_SLIPS = VALUE_ROWS_SENT + SEATS, /* Blocks.kept_slips. */
    VALUE_ROWS = 32, /* A climb's stack from the floor: a PieceKind for each cell from the left. */
};

static int32_t packed_row(const Well *well, int32_t y) {
    int32_t packed = 0;
    for (int x = 0; x < BLOCKS_COLUMNS; x++)
        packed |= int_min(well->tiles[y][x] & TILE_KIND, PIECE_KINDS) << x * KIND_BITS;
    return packed;
}

static PieceKind kind_in(int32_t packed, int32_t x) {
    return (PieceKind)(packed >> x * KIND_BITS & ((1 << KIND_BITS) - 1));
}

static uint16_t cells_in(int32_t packed) {
    uint16_t cells = 0;
    for (int x = 0; x < BLOCKS_COLUMNS; x++)
        cells |= (uint16_t)((kind_in(packed, x) != PIECE_NONE) << x);
    return cells;
}

void blocks_save_checkpoint(Blocks *game) {
    const Stacker *first = &game->players[0];
    Checkpoint *saved = &game->checkpoint;
    *saved = (Checkpoint){CHECKPOINT_VERSION,
                          game->stage + 1,
                          game->mode == BLOCKS_DIG ? (uint32_t)game->play_ticks : first->score,
                          {[VALUE_PLAY_TICKS] = game->play_ticks,
                           [VALUE_PIECES] = first->pieces,
                           [VALUE_QUADS] = first->quads,
                           [VALUE_SPINS] = first->spins,
                           [VALUE_LINES] = first->lines,
                           [VALUE_WELLS_LOST] = game->wells_lost,
                           [VALUE_HELD] = (int32_t)first->well.held,
                           [VALUE_CLEARS_IN_A_ROW] = first->well.clears_in_a_row,
                           [VALUE_LAST_CLEAR_WAS_HARD] = first->well.last_clear_was_hard,
                           [VALUE_PUZZLES_SOLVED] = (int32_t)game->puzzling.solved}};
    for (int seat = 0; seat < game->seats; seat++) {
        saved->values[VALUE_SCORES + seat] = (int32_t)game->players[seat].score;
        saved->values[VALUE_ROUNDS_WON + seat] = game->players[seat].rounds_won;
        saved->values[VALUE_ROWS_SENT + seat] = game->players[seat].rows_sent;
    }
    if (game->mode == BLOCKS_ASCENT) {
        saved->values[VALUE_CHARGE] = first->well.lines - game->ultra.charged_at;
        saved->values[VALUE_MOST_BANKED] = game->ultra.most_banked;
    } else if (game->mode == BLOCKS_PUZZLE) {
        memcpy(&saved->values[VALUE_SLIPS], game->kept_slips, sizeof game->kept_slips);
    }
    bool keeps_well = game->mode == BLOCKS_MARATHON || game->mode == BLOCKS_ASCENT;
    for (int y = 0; y < SAVED_ROWS && keeps_well; y++)
        saved->values[VALUE_ROWS + y] = packed_row(&first->well, y);
}

void blocks_load_checkpoint(Blocks *game, const Checkpoint *checkpoint) {
    const int32_t *values = checkpoint->values;
    Stacker *first = &game->players[0];
    game->checkpoint = *checkpoint;
    game->stage = checkpoint->stage - 1;
    game->play_ticks = values[VALUE_PLAY_TICKS];
    game->puzzling.solved = (uint32_t)values[VALUE_PUZZLES_SOLVED];
    game->wells_lost = values[VALUE_WELLS_LOST];
    first->pieces = values[VALUE_PIECES];
    first->quads = values[VALUE_QUADS];
    first->spins = values[VALUE_SPINS];
    first->lines = values[VALUE_LINES];
    for (int seat = 0; seat < game->seats; seat++) {
        game->players[seat].score = (uint32_t)values[VALUE_SCORES + seat];
        game->players[seat].rounds_won = values[VALUE_ROUNDS_WON + seat];
        game->players[seat].rows_sent = values[VALUE_ROWS_SENT + seat];
    }
    if (game->mode == BLOCKS_ASCENT) {
        game->ultra.charged_at = values[VALUE_LINES] - values[VALUE_CHARGE];
        game->ultra.most_banked = values[VALUE_MOST_BANKED];
    } else if (game->mode == BLOCKS_PUZZLE) {
        memcpy(game->kept_slips, &values[VALUE_SLIPS], sizeof game->kept_slips);
    }
    /* Or each stage that is continued would deal the first one's pieces. */
    random_seed(&game->rng, (uint64_t)random_next(&game->rng) + (uint64_t)game->stage);
}

void blocks_load_well(Well *well, const Checkpoint *checkpoint) {
    const int32_t *values = checkpoint->values;
    well->lines = values[VALUE_LINES];
    well->held = (PieceKind)values[VALUE_HELD];
    well->clears_in_a_row = values[VALUE_CLEARS_IN_A_ROW];
    well->last_clear_was_hard = values[VALUE_LAST_CLEAR_WAS_HARD];
    for (int y = 0; y < SAVED_ROWS; y++) {
        well->stack.rows[y] = cells_in(values[VALUE_ROWS + y]);
        for (int x = 0; x < BLOCKS_COLUMNS; x++)
            well->tiles[y][x] = (uint8_t)kind_in(values[VALUE_ROWS + y], x);
    }
}

static int32_t most_of(int32_t value) {
    if (value == VALUE_PLAY_TICKS || (value >= VALUE_SCORES && value < VALUE_ROUNDS_WON))
        return SCORE_MAX;
    if (value >= VALUE_ROUNDS_WON && value < VALUE_ROWS_SENT)
        return BLOCKS_ROUNDS_TO_WIN - 1;
    if (value == VALUE_PUZZLES_SOLVED || value >= VALUE_SLIPS)
        return (1 << PUZZLES) - 1; /* A word of slips and a row have as many bits. */
    if (value == VALUE_CHARGE || value == VALUE_MOST_BANKED)
        return BLOCKS_ROWS;
    if (value == VALUE_CLEARS_IN_A_ROW)
        return BLOCKS_ROWS * BLOCKS_COLUMNS;
    return value == VALUE_HELD ? PIECE_KINDS : MOST_COUNT;
}

static bool stage_is_good(const Checkpoint *checkpoint, const Setup *setup) {
    int32_t stage = checkpoint->stage, lines = checkpoint->values[VALUE_LINES];
    int32_t goal = blocks_goal_lines(setup);
    switch (setup->mode) {
    case BLOCKS_MARATHON:
        return stage == blocks_marathon_stage(setup->difficulty, lines) + 1 &&
               (goal == 0 || lines < goal);
    case BLOCKS_VERSUS:
        return stage <= SEATS * (BLOCKS_ROUNDS_TO_WIN - 1) + 1;
    case BLOCKS_ASCENT:
        return stage <= TOWER_PLACES;
    case BLOCKS_DIG:
        return stage <= DIG_STRATA;
    default:
        return setup->mode == BLOCKS_PUZZLE && stage <= PUZZLES;
    }
}

/* Play leaves no full row, and nothing above an empty one. */
static bool stack_is_good(const int32_t *rows) {
    for (int32_t y = 0; y < SAVED_ROWS; y++)
        if (cells_in(rows[y]) == BLOCKS_FULL_ROW || (y > 0 && rows[y] && !rows[y - 1]))
            return false;
    return true;
}

bool blocks_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    for (int32_t i = 0; i < CHECKPOINT_MAX_VALUES; i++) {
        int32_t value = checkpoint->values[i];
        if (value < 0 || value > most_of(i))
            return false;
    }
    return checkpoint->version == CHECKPOINT_VERSION && checkpoint->stage >= 1 &&
           stage_is_good(checkpoint, setup) && stack_is_good(&checkpoint->values[VALUE_ROWS]);
}
