/* Puzzle: a map of set positions, each with a few pieces and a goal. Hold takes a piece back. */
#include "engine/base/memory.h"
#include "games/blocks/modes.h"
#include "games/blocks/puzzles.h"
#include "games/blocks/sounds.h"

enum {
    POINTS_FOR_A_STAR = 500,
    HASTE_SECONDS = 60,
    HASTE_POINTS_A_SECOND = 10,
    MOST_SLIPS_FOR_TWO_STARS = 2,
    FAILED_TICKS = 50,
    SLIP_BITS = 3,
    MOST_SLIPS = (1 << SLIP_BITS) - 1, /* More would change neither stars nor hints. */
    PUZZLES_IN_A_WORD = PUZZLES / SLIP_WORDS,
};
_Static_assert(PUZZLES % SLIP_WORDS == 0 && PUZZLES_IN_A_WORD * SLIP_BITS < 32, "slips must fit");

static int32_t kept_slips(const Blocks *game) {
    int32_t shift = game->stage % PUZZLES_IN_A_WORD * SLIP_BITS;
    return game->kept_slips[game->stage / PUZZLES_IN_A_WORD] >> shift & MOST_SLIPS;
}

static void keep_slips(Blocks *game, int32_t slips) {
    int32_t shift = game->stage % PUZZLES_IN_A_WORD * SLIP_BITS;
    int32_t *word = &game->kept_slips[game->stage / PUZZLES_IN_A_WORD];
    *word = (*word & ~(MOST_SLIPS << shift)) | slips << shift;
}

int32_t blocks_puzzle_stars(const Blocks *game) {
    int32_t slips = game->puzzling.slips;
    return 1 + (slips <= MOST_SLIPS_FOR_TWO_STARS) + (slips == 0);
}

bool blocks_puzzle_gives_hints(const Blocks *game) {
    static const int32_t SLIPS_BEFORE[DIFFICULTY_COUNT] = {2, 5, INT32_MAX};
    return game->puzzling.slips >= SLIPS_BEFORE[game->difficulty];
}

/* Brings in the next of the puzzle's pieces, low enough to be near its work. */
static void deal(Blocks *game) {
    const Puzzle *puzzle = &BLOCKS_PUZZLES[game->stage];
    Well *well = &game->players[0].well;
    int32_t index = game->puzzling.placed_count;
    for (int i = 0; i < BLOCKS_PREVIEWS; i++)
        well->next[i] = blocks_puzzle_piece(puzzle, index + 1 + i);
    blocks_spawn(well, blocks_puzzle_piece(puzzle, index));
    Piece *piece = &well->falling.piece;
    while (well->weightless && piece->y > PUZZLE_SPAWN_ROW &&
           blocks_move(&well->stack, piece, 0, -1))
        continue;
    well->early = 0;
}

/* Sets the position up afresh, with the first few pieces where the player put them. */
static void rewind_to(Blocks *game, int32_t pieces) {
    Puzzling *puzzling = &game->puzzling;
    Well *well = &game->players[0].well;
    blocks_well_start(well, 0, 1);
    blocks_puzzle_fill(&BLOCKS_PUZZLES[game->stage], well);
    well->halted = true;
    well->weightless = game->difficulty != DIFFICULTY_HARD;
    puzzling->placed_count = pieces;
    for (int32_t i = 0; i < pieces; i++) {
        blocks_settle(well, puzzling->placed[i]);
        int32_t rows = blocks_height(&well->stack);
        blocks_take_out_rows(well);
        well->clears_in_a_row += blocks_height(&well->stack) < rows;
    }
    game->round++;
    deal(game);
}

static void open_puzzle(Blocks *game, int32_t index) {
    Puzzling *puzzling = &game->puzzling;
    if (index != game->stage || puzzling->stars_won > 0)
        puzzling->ticks = puzzling->stars_won = 0;
    game->stage = index;
    /* Neither the map, another puzzle nor Continue wins back a star. */
    puzzling->slips = kept_slips(game);
    game->place = blocks_puzzle_place(index);
    game->ready_ticks = READY_TICKS;
    puzzling->on_map = false;
    rewind_to(game, 0);
    blocks_save_checkpoint(game);
}

static void open_map(Blocks *game, int32_t cursor) {
    Puzzling *puzzling = &game->puzzling;
    /* The one after the next is open too, so that one hard puzzle stops nobody. */
    int32_t open = int_min(stars_levels_open(&puzzling->stars, PUZZLES) + 1, PUZZLES);
    level_map_open(&puzzling->map, int_max(open, game->stage + 1), cursor);
    puzzling->on_map = true;
}

static void puzzle_start(Blocks *game, const Setup *setup) {
    StarRecord *stars = &game->puzzling.stars;
    if (setup->progress)
        memcpy(stars, setup->progress, sizeof *stars);
    int32_t unsolved = 0;
    while (unsolved < PUZZLES && stars_of(stars, unsolved))
        unsolved++;
    /* A newcomer has nothing to choose from yet. */
    if (setup->checkpoint || stars_total(stars, PUZZLES) == 0)
        open_puzzle(game, game->stage);
    else
        open_map(game, unsolved % PUZZLES);
}

void blocks_map_step(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    if (level_map_step(&game->puzzling.map, &BLOCKS_PUZZLE_MAP, pads, cues))
        open_puzzle(game, game->puzzling.map.cursor);
}

static bool has_gems(const Well *well) {
    for (int y = 0; y < BLOCKS_SHOWN_ROWS; y++)
        for (int x = 0; x < BLOCKS_COLUMNS; x++)
            if (well->tiles[y][x] == PIECE_GEM)
                return true;
    return false;
}

static bool is_solved(const Puzzle *puzzle, const Well *well, bool pieces_left) {
    switch (puzzle->goal) {
    case GOAL_EMPTY:
        return blocks_height(&well->stack) == 0;
    case GOAL_GEMS:
        return !has_gems(well);
    case GOAL_RUN:
        return !pieces_left && well->clears_in_a_row > 0;
    default:
        return well->callout.spin == SPIN_FULL &&
               well->callout.lines >= (puzzle->goal == GOAL_SPIN_DOUBLE ? 2 : 3);
    }
}

static void solve(Blocks *game, Cues *cues) {
    Puzzling *puzzling = &game->puzzling;
    int32_t haste = int_max(HASTE_SECONDS - puzzling->ticks / TICKS_PER_SECOND, 0);
    puzzling->stars_won = blocks_puzzle_stars(game);
    stars_award(&puzzling->stars, game->stage, puzzling->stars_won);
    if (!(puzzling->solved >> game->stage & 1))
        score_add(&game->players[0].score,
                  POINTS_FOR_A_STAR * puzzling->stars_won + HASTE_POINTS_A_SECOND * haste);
    puzzling->solved |= 1U << game->stage;
    keep_slips(game, 0);
    blocks_win(game, cues);
    game->won = game->stage == PUZZLES - 1;
}

static void slip(Blocks *game, const Sound *sound, Cues *cues) {
    game->puzzling.slips = int_min(game->puzzling.slips + 1, MOST_SLIPS);
    keep_slips(game, game->puzzling.slips);
    blocks_save_checkpoint(game);
    cues_add(cues, sound);
}

static void judge(Blocks *game, Cues *cues) {
    const Puzzle *puzzle = &BLOCKS_PUZZLES[game->stage];
    Puzzling *puzzling = &game->puzzling;
    Well *well = &game->players[0].well;
    puzzling->placed[puzzling->placed_count++] = well->last_locked;
    bool pieces_left = blocks_puzzle_piece(puzzle, puzzling->placed_count) != PIECE_NONE;
    if (is_solved(puzzle, well, pieces_left)) {
        solve(game, cues);
    } else if (!pieces_left || (puzzle->goal == GOAL_RUN && well->clears_in_a_row == 0)) {
        slip(game, &BLOCKS_SOUNDS.miss, cues);
        game->ending_ticks = FAILED_TICKS;
    } else {
        deal(game);
    }
}

static void puzzle_play(Blocks *game, const Pad pads[SEATS], Cues *cues) {
    Puzzling *puzzling = &game->puzzling;
    Stacker *player = &game->players[0];
    Pad pad = pads[0];
    puzzling->ticks = int_min(puzzling->ticks + 1, SCORE_MAX);
    if (pad.deliberate & BUTTON_EXTRA && player->well.falling.piece.kind) {
        if (puzzling->placed_count == 0) {
            open_map(game, game->stage);
        } else {
            slip(game, &BLOCKS_SOUNDS.hold, cues);
            rewind_to(game, puzzling->placed_count - 1);
        }
        return;
    }
    /* Only a solution scores, or trying again and again would pay. */
    uint32_t score = player->score;
    pad.deliberate &= ~(Buttons)BUTTON_EXTRA;
    blocks_well_step(game, player, &pad, cues);
    player->score = score;
    if (blocks_between_pieces(&player->well))
        judge(game, cues);
    if (player->well.topped_out) {
        slip(game, &BLOCKS_SOUNDS.miss, cues);
        game->ending_ticks = FAILED_TICKS;
    }
}

static void puzzle_go_on(Blocks *game) {
    if (game->won)
        blocks_finish(game);
    else if (game->puzzling.stars_won == 0)
        rewind_to(game, 0);
    else if ((game->stage + 1) % PUZZLES_IN_A_WORLD == 0)
        open_map(game, game->stage + 1);
    else
        open_puzzle(game, game->stage + 1);
}

static int32_t solved_count(const StarRecord *stars) {
    int32_t count = 0;
    for (int32_t i = 0; i < PUZZLES; i++)
        count += stars_of(stars, i) > 0;
    return count;
}

static void puzzle_status(const Blocks *game, Status *status) {
    const StarRecord *stars = &game->puzzling.stars;
    status->score[0] = game->players[0].score;
    status->ranked[0] = true;
    status->progress = stars;
    status->feats[BLOCKS_FEAT_PUZZLES] = solved_count(stars);
    if (!game->puzzling.on_map)
        status->gauges[0] = (Stat){"Puzzle", game->stage + 1, STAT_NUMBER};
    status->result = "The last piece fits";
    status->stats[0] = (Stat){"Puzzles solved", solved_count(stars), STAT_NUMBER};
    status->stats[1] = (Stat){"Stars", stars_total(stars, PUZZLES), STAT_NUMBER};
    status->stats[2] = (Stat){"Time", game->play_ticks, STAT_TIME};
}

static Ending puzzle_finale(const Blocks *game) {
    const StarRecord *stars = &game->puzzling.stars;
    return (Ending){.headline = "MASTER BUILDER",
                    .lines = {"Every gap had a shape, and you found it.",
                              "The drawings go back in the drawer."},
                    .tally = {{"Puzzles solved", solved_count(stars), STAT_NUMBER},
                              {"Stars", stars_total(stars, PUZZLES), STAT_NUMBER},
                              {"Time", game->play_ticks, STAT_TIME}},
                    .ink = INK_CYAN};
}

const Rules BLOCKS_PUZZLE_RULES = {puzzle_start, puzzle_play, puzzle_go_on, puzzle_status,
                                   puzzle_finale};
