/* Stackwell: falling pieces fill a well, and full rows vanish. Columns count from the left and
 * rows from the floor, both from 0. */
#pragma once

#include "engine/game.h"
#include "engine/kit/effects.h"
#include "engine/kit/level_map.h"
#include "engine/kit/round.h"

enum {
    BLOCKS_MARATHON,
    BLOCKS_ASCENT,
    BLOCKS_SPRINT,
    BLOCKS_VERSUS,
    BLOCKS_ULTRA,
    BLOCKS_DIG,
    BLOCKS_PUZZLE
};

enum { BLOCKS_OPTION_ENDING, BLOCKS_OPTION_DAS, BLOCKS_OPTION_ARR, BLOCKS_OPTION_STYLE };
enum { ENDING_LEVEL_15, ENDING_ENDLESS };
enum {
    BLOCKS_FEAT_LINES,
    BLOCKS_FEAT_QUADS,
    BLOCKS_FEAT_SPIN_LINES,
    BLOCKS_FEAT_RUN,
    BLOCKS_FEAT_PUZZLES,
    BLOCKS_FEAT_RIVALS_BEATEN,
    BLOCKS_FEAT_BANKED_ROWS,
    BLOCKS_FEAT_WINNING_TICKS,
    BLOCKS_FEAT_WON,
};

enum {
    BLOCKS_WIDTH = FIXED(800),
    BLOCKS_VERSUS_WIDTH = FIXED(1120),
    BLOCKS_HEIGHT = FIXED(600),
    BLOCKS_CELL = FIXED(26),
    BLOCKS_FLOOR_Y = FIXED(580),
    BLOCKS_WELL_WIDTH = 10 * BLOCKS_CELL,

    BLOCKS_COLUMNS = 10,
    BLOCKS_SHOWN_ROWS = 20,
    BLOCKS_ROWS = 40,
    BLOCKS_DANGER_ROWS = 16,
    BLOCKS_FULL_ROW = (1 << BLOCKS_COLUMNS) - 1,
    BLOCKS_BANKED_ROW = BLOCKS_FULL_ROW | 1 << 15, /* Full, but kept until Zero-G ends. */
    BLOCKS_BOX = 4, /* Every piece fits a box of this many cells a side. */
    BLOCKS_PREVIEWS = 5,
    BLOCKS_LAST_KICK = 4,
    BLOCKS_MAX_RESETS = 15,
    BLOCKS_MAX_ATTACKS = 16,

    BLOCKS_LINES_PER_LEVEL = 10,
    BLOCKS_LAST_LEVEL = 15,
    BLOCKS_SPRINT_LINES = 40,
    BLOCKS_ROUNDS_TO_WIN = 2,

    BLOCKS_READY_TICKS = 90,
    BLOCKS_DISSOLVE_TICKS = 18,
    BLOCKS_CALLOUT_TICKS = 100,
    BLOCKS_MELT_GAP_TICKS = 2, /* Full rows melt from the middle, a column each way in this time. */
    BLOCKS_QUAD_TICKS = 90,
    BLOCKS_COMET_TICKS = 26,
    BLOCKS_STREAK_TICKS = 2 * TRAIL_TICKS,
    BLOCKS_ENDING_TICKS = 150,
    BLOCKS_VERSUS_LEVEL_TICKS = 20 * TICKS_PER_SECOND,
};

/* From the street up the tower, and then down from the street. */
typedef enum BlocksPlace {
    PLACE_STREET,
    PLACE_ROOFTOPS,
    PLACE_BALLOONS,
    PLACE_CLOUDS,
    PLACE_STORM,
    PLACE_AURORA,
    PLACE_EDGE,
    PLACE_ORBIT,
    PLACE_SUBWAY,
    PLACE_FOSSILS,
    PLACE_CRYSTALS,
    PLACE_MAGMA,
    TOWER_PLACES = PLACE_SUBWAY,
    DIG_STRATA = 4,
} BlocksPlace;

typedef enum PieceKind {
    PIECE_NONE,
    PIECE_I,
    PIECE_O,
    PIECE_T,
    PIECE_S,
    PIECE_Z,
    PIECE_J,
    PIECE_L,
    /* The rest are only in the stack. */
    PIECE_RUBBLE,
    PIECE_DYNAMITE,
    PIECE_CRYSTAL,
    PIECE_GEM,
    PIECE_BANKED,
    PIECE_KINDS = PIECE_L
} PieceKind;

/* A tile is a PieceKind, and the sides on which it joins the rest of its piece. */
enum { TILE_KIND = 15, TILE_LEFT = 16, TILE_RIGHT = 32, TILE_UP = 64, TILE_DOWN = 128 };

typedef enum Spin { SPIN_NONE, SPIN_MINI, SPIN_FULL } Spin;

PLAIN_STATE_BEGIN
typedef struct Piece {
    PieceKind kind;
    int32_t turns; /* Quarter turns clockwise, 0 to 3. */
    int32_t x, y;  /* The bottom left cell of its box. */
} Piece;

/* A bit for each filled cell; bit 0 is the left column. */
typedef struct Stack {
    uint16_t rows[BLOCKS_ROWS];
} Stack;

/* The piece in play. */
typedef struct Falling {
    Piece piece;
    Fixed fallen; /* The share of a cell that gravity has gathered. */
    int32_t lowest_y;
    int32_t has_landed; /* Since it reached lowest_y. */
    int32_t lock_ticks, resets;
    int32_t kick; /* Which offset its last movement used, or -1 if that was no turn. */
} Falling;

typedef struct Clear {
    int32_t lines;
    Spin spin;
    int32_t back_to_back, emptied;
    int32_t combo; /* Earlier clears in an unbroken run. */
} Clear;

typedef struct Attack {
    int32_t rows, gap;
} Attack;

/* What a well shows of the last few moments. */
typedef struct Show {
    Effects effects; /* x counts from the well's left wall. */
    /* Of the last great clear: a quad, a T-spin, an emptied well or the end of Zero-G. */
    int32_t event_ticks, event_row, event_rows;
    int32_t event_points;
    Color event_ink;
    char event_name[16];
    int32_t comet_ticks, comet_rows, comet_seat; /* An attack on its way to a seat. */
    int32_t ripple_ticks; /* The pieces on the Next card move up one after another. */
    PieceKind dealt;
    int32_t wells;  /* On the field. With more of them, each throws fewer sparks. */
    int32_t melody; /* Turns so far, which play a tune. */
} Show;

/* One player's round. */
typedef struct Well {
    Stack stack;
    uint8_t tiles[BLOCKS_ROWS][BLOCKS_COLUMNS];
    Random rng; /* Deals the pieces and nothing else. */
    int32_t bag_left;
    PieceKind bag[PIECE_KINDS], next[BLOCKS_PREVIEWS], held;
    int32_t hold_used;
    Falling falling; /* PIECE_NONE while rows dissolve. */
    int32_t shift_direction, shift_ticks;
    Buttons early; /* Turns and holds pressed while rows dissolved. */
    int32_t dissolve_ticks;
    int32_t halted;     /* It takes no new piece by itself: the mode has something to do first. */
    int32_t weightless; /* Pieces neither fall nor lock until they are dropped. */
    int32_t banking;    /* Full rows sink to the floor, and stay. */
    int32_t level, lines, locked, topped_out;
    int32_t clears_in_a_row, last_clear_was_hard;
    int32_t attack_count, outgoing_rows;
    Attack attacks[BLOCKS_MAX_ATTACKS]; /* Waiting to rise, oldest first. */

    Clear callout;
    Piece last_locked;
    int32_t callout_ticks, ticks_since_lock, streak_rows;
    Show show;
} Well;

/* One player, across the rounds. */
typedef struct Stacker {
    Well well;
    uint32_t score;
    int32_t rounds_won, pieces, quads, spins, rows_sent;
    int32_t lines, longest_run, most_spin_lines;
    int32_t target;    /* The seat that gets its next attack. */
    int32_t out_ticks; /* Since its well topped out. */
    Fixed centre_x;    /* Of the well, on the field. */
} Stacker;

typedef struct Ultra {
    int32_t charged_at; /* The lines that had been cleared when the meter was last empty. */
    int32_t zero_g_ticks, most_banked;
} Ultra;

typedef struct Ascent {
    int32_t opened_at; /* The lines that had been cleared when the stage opened. */
    int32_t comet_health, volley_ticks, gap;
} Ascent;

typedef struct Dig {
    int32_t rows_to_come, rows_made, gap;
    int32_t magma_ticks, eruptions;
} Dig;

enum { PUZZLE_MOST_PIECES = 7, SLIP_WORDS = 3 };

typedef struct Puzzling {
    StarRecord stars; /* The game's progress. */
    LevelMap map;
    int32_t on_map;
    uint32_t solved; /* A bit for each puzzle that has scored in this run. */
    int32_t placed_count;
    Piece placed[PUZZLE_MOST_PIECES];
    int32_t slips, ticks; /* A slip is a failed try, or a piece taken back. */
    int32_t stars_won;    /* 0 until it is solved. */
} Puzzling;

typedef struct Blocks {
    Random rng;
    int32_t mode, people, seats, party;
    int32_t goal_lines; /* 0 where play goes on until a well tops out. */
    Difficulty difficulty;
    int32_t das_ticks, arr_ticks, style;
    int32_t ticks, ready_ticks, ending_ticks, over;
    int32_t won, finale, finale_ticks; /* The finale is the scene that ends a long run. */
    int32_t round, round_ticks, play_ticks;
    int32_t stage; /* From 0: the place, round, stratum or puzzle. */
    BlocksPlace place;
    uint32_t round_winners;
    Round party_round;
    int32_t has_zero_g;
    Ultra ultra;
    union {
        Dig dig;
        Ascent ascent;
        int32_t kept_slips[SLIP_WORDS]; /* Of each puzzle since it was last solved, packed. */
    };
    int32_t wells_lost; /* In dig. */
    Puzzling puzzling;
    Checkpoint checkpoint;
    Stacker players[SEATS];
} Blocks;
PLAIN_STATE_END

extern const Game blocks_game;

static inline Vec blocks_field(const Blocks *game) {
    return game_field(&blocks_game, game->mode);
}

/* Returns a cell's place, with x counted from its well's left wall. */
static inline Box blocks_cell_box(int32_t x, int32_t y) {
    return box(x * BLOCKS_CELL, BLOCKS_FLOOR_Y - (y + 1) * BLOCKS_CELL, BLOCKS_CELL, BLOCKS_CELL);
}

/* Tells whether the last piece has locked and its rows are gone. */
static inline bool blocks_between_pieces(const Well *well) {
    return !well->falling.piece.kind && well->dissolve_ticks == 0 && !well->topped_out;
}

/* pieces.c: shapes, and how they move in a stack. */
Color blocks_ink(PieceKind kind);
/* Returns a piece as it appears above the well. */
Piece blocks_new_piece(PieceKind kind);
/* Returns the tile in a cell of a piece's box, or 0. */
uint8_t blocks_piece_tile(Piece piece, int32_t column, int32_t row);
bool blocks_fits(const Stack *stack, Piece piece);
/* Moves a piece if it fits there. */
bool blocks_move(const Stack *stack, Piece *piece, int32_t dx, int32_t dy);
/* Turns a piece clockwise (1) or back (-1). Returns the offset that fitted, or -1 for none. */
int32_t blocks_turn(const Stack *stack, Piece *piece, int32_t direction);
/* Returns a piece where it would land. */
Piece blocks_dropped(const Stack *stack, Piece piece);
/* Judges a piece whose last movement was a turn with that kick, or was no turn (-1). */
Spin blocks_spin(const Stack *stack, Piece piece, int32_t kick);
void blocks_stamp(Stack *stack, Piece piece);
/* Tells whether two pieces cover the same cells. */
bool blocks_same_cells(Piece a, Piece b);
/* Takes out the full rows, and returns how many. */
int32_t blocks_collapse(Stack *stack);
int32_t blocks_height(const Stack *stack);

/* well.c: dealing and steering. */
void blocks_well_start(Well *well, uint64_t seed, int32_t level);
/* Brings a piece into play, or tops the well out. */
void blocks_spawn(Well *well, PieceKind kind);
PieceKind blocks_deal(Well *well);
/* Returns cells a tick. */
Fixed blocks_gravity(int32_t level);
int32_t blocks_lock_delay(const Blocks *game, const Well *well);
void blocks_well_step(const Blocks *game, Stacker *player, const Pad *pad, Cues *cues);

/* clears.c: what a locked piece sets off. */
void blocks_lock(Stacker *player, Cues *cues);
/* Adds a piece to the stack and its tiles, and returns its lowest row. */
int32_t blocks_settle(Well *well, Piece piece);
/* Parts a row from the pieces that reach beyond it. */
void blocks_part_row(Well *well, int32_t y);
/* Takes the full rows out of the stack and its tiles. */
void blocks_take_out_rows(Well *well);
/* Pushes a row in from below, with a gap in one column. */
void blocks_raise_row(Well *well, int32_t gap, PieceKind kind);
void blocks_fill_row(Well *well, int32_t y, uint32_t cells, PieceKind kind);
/* Counts down while full rows dissolve, then takes them out. */
void blocks_dissolve_step(Well *well);
int32_t blocks_clear_points(Clear clear, int32_t level);
int32_t blocks_clear_attack(Clear clear);
void blocks_queue_attack(Well *well, Attack attack);
int32_t blocks_waiting_rows(const Well *well);

Buttons blocks_autoplay(const void *state, Bot *bot);
