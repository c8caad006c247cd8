/* Dig: a race down through four strata of rubbish, each in a fresh well and with a rule of its
 * own. The rubbish always lies at the bottom of the stack, and more is fed in beneath it. */
#include "games/blocks/impact.h"
#include "games/blocks/modes.h"
#include "games/blocks/sounds.h"

enum { DYNAMITE_ROWS = 2, MOST_ERUPTIONS = 8 };

typedef struct Stratum {
    int32_t rows[DIFFICULTY_COUNT];
    int32_t gap_rows;       /* This many rows in a run share a gap, and one more on easy. */
    int32_t dynamite_every; /* Rows; 0 for none. */
    int32_t crystal_every;
    bool erupts;
} Stratum;

static const Stratum STRATA[DIG_STRATA] = {
    {{6, 10, 12}, .gap_rows = 2},
    {{10, 14, 18}, .gap_rows = 1, .dynamite_every = 4},
    {{6, 8, 10}, .gap_rows = 1, .crystal_every = 2},
    {{7, 10, 14}, .gap_rows = 1, .dynamite_every = 6, .erupts = true},
};
static const int32_t ROWS_SHOWN[DIFFICULTY_COUNT] = {6, 8, 10};
static const int32_t ERUPTION_SECONDS[DIFFICULTY_COUNT] = {14, 10, 7};
static const int32_t SPARE_WELLS[DIFFICULTY_COUNT] = {4, 2, 0};
static const int32_t LEVELS[DIFFICULTY_COUNT] = {1, 2, 4};

bool blocks_row_has(const Well *well, int32_t y, PieceKind least, PieceKind most) {
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        PieceKind kind = well->tiles[y][x] & TILE_KIND;
        if (kind >= least && kind <= most)
            return true;
    }
    return false;
}

int32_t blocks_rubbish_rows(const Well *well) {
    int32_t rows = 0;
    for (int32_t y = 0; y < BLOCKS_ROWS && blocks_row_has(well, y, PIECE_RUBBLE, PIECE_CRYSTAL);
         y++)
        rows += well->stack.rows[y] != BLOCKS_FULL_ROW;
    return rows;
}

int32_t blocks_another_column(Random *rng, int32_t column) {
    return (column + random_range(rng, 1, BLOCKS_COLUMNS - 1)) % BLOCKS_COLUMNS;
}

static void feed_rubbish(Blocks *game) {
    const Stratum *stratum = &STRATA[game->stage];
    Well *well = &game->players[0].well;
    Dig *dig = &game->dig;
    for (; dig->rows_to_come > 0 && blocks_rubbish_rows(well) < ROWS_SHOWN[game->difficulty];
         dig->rows_to_come--) {
        int32_t row = dig->rows_made++;
        if (row % (stratum->gap_rows + (game->difficulty == DIFFICULTY_EASY)) == 0)
            dig->gap = blocks_another_column(&game->rng, dig->gap);
        bool crystal = stratum->crystal_every && row % stratum->crystal_every == 1;
        blocks_raise_row(well, dig->gap, crystal ? PIECE_CRYSTAL : PIECE_RUBBLE);
        if (stratum->dynamite_every && row % stratum->dynamite_every == 1)
            well->tiles[0][blocks_another_column(&game->rng, dig->gap)] = PIECE_DYNAMITE;
    }
}

static void dig_start(Blocks *game, const Setup *setup) {
    Well *well = &game->players[0].well;
    (void)setup;
    blocks_round_start(game);
    game->ready_ticks = STAGE_READY_TICKS + TICKS_PER_SECOND / 2;
    game->place = (BlocksPlace)(PLACE_SUBWAY + game->stage);
    game->dig = (Dig){.rows_to_come = STRATA[game->stage].rows[game->difficulty]};
    well->level = LEVELS[game->difficulty] + game->stage;
    well->halted = true;
    feed_rubbish(game);
}

/* Returns the column with the fewest cells over a row. */
static int32_t barest_column(const Stack *stack, int32_t y) {
    int32_t barest = 0, least = INT32_MAX;
    for (int32_t x = 0; x < BLOCKS_COLUMNS; x++) {
        int32_t cells = 0;
        for (int32_t above = y + 1; above < BLOCKS_ROWS; above++)
            cells += stack->rows[above] != BLOCKS_FULL_ROW && stack->rows[above] >> x & 1;
        if (cells < least) {
            least = cells;
            barest = x;
        }
    }
    return barest;
}

void blocks_set_off_rows(Stacker *player, Cues *cues) {
    Well *well = &player->well;
    for (int32_t y = BLOCKS_ROWS - 1; y >= 0; y--) {
        if (well->stack.rows[y] != BLOCKS_FULL_ROW)
            continue;
        if (blocks_row_has(well, y, PIECE_CRYSTAL, PIECE_CRYSTAL)) {
            uint32_t gap = 1U << barest_column(&well->stack, y);
            blocks_fill_row(well, y, BLOCKS_FULL_ROW & ~gap, PIECE_RUBBLE);
            blocks_show_crack(player, y, cues);
        } else if (blocks_row_has(well, y, PIECE_DYNAMITE, PIECE_DYNAMITE)) {
            for (int32_t below = int_max(y - DYNAMITE_ROWS, 0); below < y; below++)
                blocks_fill_row(well, below, BLOCKS_FULL_ROW, PIECE_RUBBLE);
            blocks_show_blast(player, y, cues);
        }
    }
}

/* Magma waits on the meter like a rival's attack, and a double or better cancels it. */
static void stir_magma(Blocks *game, Cues *cues) {
    Dig *dig = &game->dig;
    if (dig->eruptions == MOST_ERUPTIONS ||
        ++dig->magma_ticks < ERUPTION_SECONDS[game->difficulty] * TICKS_PER_SECOND)
        return;
    dig->magma_ticks = 0;
    dig->eruptions++;
    dig->gap = blocks_another_column(&game->rng, dig->gap);
    blocks_queue_attack(&game->players[0].well, (Attack){1, dig->gap});
    cues_add(cues, &BLOCKS_SOUNDS.attack);
}

static int32_t rows_left(const Blocks *game) {
    return game->dig.rows_to_come + blocks_rubbish_rows(&game->players[0].well);
}

static void dig_play(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    Stacker *player = &game->players[0];
    Well *well = &player->well;
    blocks_well_step(game, player, &pads[0], cues);
    if (well->dissolve_ticks == BLOCKS_DISSOLVE_TICKS)
        blocks_set_off_rows(player, cues);
    if (rows_left(game) == 0) {
        well->topped_out = false;
        blocks_win(game, cues);
        game->won = game->stage == DIG_STRATA - 1;
        return;
    }
    if (STRATA[game->stage].erupts)
        stir_magma(game, cues);
    if (blocks_between_pieces(well)) {
        feed_rubbish(game);
        blocks_spawn(well, blocks_deal(well));
    }
    blocks_check_overflow(game, cues);
}

/* A spare well starts the stratum again, and the clock runs on. */
static void dig_go_on(Blocks *game) {
    bool buried = game->players[0].well.topped_out;
    if (game->won || (buried && game->wells_lost >= SPARE_WELLS[game->difficulty])) {
        blocks_finish(game);
        return;
    }
    game->wells_lost += buried;
    game->stage += !buried;
    dig_start(game, NULL);
    blocks_save_checkpoint(game);
}

static void dig_status(const Blocks *game, Status *status) {
    blocks_solo_status(game, status);
    status->score[0] = (uint32_t)game->play_ticks;
    status->ranked[0] = game->won;
    status->gauges[0] = (Stat){"Rows to dig", rows_left(game), STAT_NUMBER};
    status->gauges[1] = (Stat){
        "Spare wells", int_max(SPARE_WELLS[game->difficulty] - game->wells_lost, 0), STAT_NUMBER};
    status->result = game->won ? "Down to the core" : "Buried";
    status->stats[0] = (Stat){"Stratum reached", game->stage + 1, STAT_NUMBER};
    status->stats[1] = (Stat){"Pieces", game->players[0].pieces, STAT_NUMBER};
}

static Ending dig_finale(const Blocks *game) {
    return (Ending){.headline = "BEDROCK",
                    .lines = {"Past the trains, the bones and the crystal,",
                              "the pilings stand on the heart of the world.",
                              "Now the tower can be as tall as you like."},
                    .tally = {{"Time", game->play_ticks, STAT_TIME},
                              {"Pieces", game->players[0].pieces, STAT_NUMBER},
                              {"Lines", game->players[0].lines, STAT_NUMBER}},
                    .ink = INK_ORANGE};
}

const Rules BLOCKS_DIG_RULES = {dig_start, dig_play, dig_go_on, dig_status, dig_finale};
