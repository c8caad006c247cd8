/* Stackwell: falling pieces fill a well, and full rows vanish. Columns count from the left and
 * rows from the floor, both from 0. */
#pragma once

#include "engine/game.h"
#include "engine/kit/effects.h"

enum { BLOCKS_MARATHON, BLOCKS_SPRINT, BLOCKS_VERSUS };
enum { BLOCKS_OPTION_ENDING, BLOCKS_OPTION_DAS, BLOCKS_OPTION_ARR };

enum {
    BLOCKS_WIDTH = FIXED(800),
    BLOCKS_HEIGHT = FIXED(600),
    BLOCKS_CELL = FIXED(26),
    BLOCKS_FLOOR_Y = FIXED(586),

    BLOCKS_COLUMNS = 10,
    BLOCKS_SHOWN_ROWS = 20,
    BLOCKS_ROWS = 40,
    BLOCKS_DANGER_ROWS = 16,
    BLOCKS_FULL_ROW = (1 << BLOCKS_COLUMNS) - 1,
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
    BLOCKS_STREAK_TICKS = 2 * TRAIL_TICKS,
    BLOCKS_ENDING_TICKS = 150,
    BLOCKS_VERSUS_LEVEL_TICKS = 20 * TICKS_PER_SECOND,
};

typedef enum PieceKind {
    PIECE_NONE,
    PIECE_I,
    PIECE_O,
    PIECE_T,
    PIECE_S,
    PIECE_Z,
    PIECE_J,
    PIECE_L,
    PIECE_RUBBLE, /* Only in the stack: a row that the opponent sent. */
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
    int32_t level, lines, locked, topped_out;
    int32_t clears_in_a_row, last_clear_was_hard;
    int32_t attack_count, outgoing_rows;
    Attack attacks[BLOCKS_MAX_ATTACKS]; /* Waiting to rise, oldest first. */

    Clear callout;
    Piece last_locked;
    int32_t callout_ticks, ticks_since_lock, streak_rows;
    Effects effects; /* x counts from the well's left wall. */
} Well;

/* One player, across the rounds. */
typedef struct Stacker {
    Well well;
    uint32_t score;
    int32_t rounds_won, pieces, quads, spins, rows_sent;
    Fixed centre_x; /* Of the well, on the field. */
} Stacker;

typedef struct Blocks {
    Random rng;
    int32_t mode, people;
    int32_t goal_lines; /* 0 where play goes on until a well tops out. */
    Difficulty difficulty;
    int32_t das_ticks, arr_ticks;
    int32_t ready_ticks, ending_ticks, over;
    int32_t round, round_ticks, play_ticks;
    Stacker players[2];
} Blocks;
PLAIN_STATE_END

extern const Game blocks_game;

static inline int32_t blocks_well_count(const Blocks *game) {
    return game->mode == BLOCKS_VERSUS ? 2 : 1;
}
/* Returns a cell's place, with x counted from its well's left wall. */
static inline Box blocks_cell_box(int32_t x, int32_t y) {
    return box(x * BLOCKS_CELL, BLOCKS_FLOOR_Y - (y + 1) * BLOCKS_CELL, BLOCKS_CELL, BLOCKS_CELL);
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
/* Counts down while full rows dissolve, then takes them out. */
void blocks_dissolve_step(Well *well);
int32_t blocks_clear_points(Clear clear, int32_t level);
int32_t blocks_clear_attack(Clear clear);
void blocks_queue_attack(Well *well, Attack attack);
int32_t blocks_waiting_rows(const Well *well);

void blocks_draw(const void *state, Scene *scene);
Buttons blocks_autoplay(const void *state, Bot *bot);

/* sounds.c */
typedef struct BlocksSounds {
    Sound shift, lines;
} BlocksSounds;
extern const BlocksSounds BLOCKS_SOUNDS;
