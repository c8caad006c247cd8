/* The set positions of the puzzle mode, and their solutions. */
#pragma once

#include "games/blocks/blocks.h"

enum { PUZZLES = 30, PUZZLES_IN_A_WORLD = 6, PUZZLE_SPAWN_ROW = 12 };

typedef enum PuzzleGoal {
    GOAL_EMPTY, /* Leave nothing in the well. */
    GOAL_GEMS,  /* Clear every row that holds a gem. */
    GOAL_RUN,   /* Clear a line with every piece. */
    GOAL_SPIN_DOUBLE,
    GOAL_SPIN_TRIPLE,
} PuzzleGoal;

typedef struct Puzzle {
    const char *name;
    PuzzleGoal goal;
    const char *pieces; /* Their letters, in order. */
    /* Ten characters a row, the top row first: '#' is rubble, '*' a gem and '.' empty. A digit is
     * empty too, and says which piece ends up there in the solution. */
    const char *picture;
} Puzzle;

/* puzzles.c */
extern const Puzzle BLOCKS_PUZZLES[PUZZLES];
extern const MapPlan BLOCKS_PUZZLE_MAP;
BlocksPlace blocks_puzzle_place(int32_t index);
const char *blocks_goal_text(PuzzleGoal goal);
/* Returns PIECE_NONE past the last. */
PieceKind blocks_puzzle_piece(const Puzzle *puzzle, int32_t index);
/* Replaces a well's stack with the puzzle's. */
void blocks_puzzle_fill(const Puzzle *puzzle, Well *well);

/* solution.c */
/* Returns where the solution puts the piece in play, or PIECE_NONE if play has left it. */
Piece blocks_puzzle_answer(const Blocks *game);
/* Returns the next press on the way to that place, or the one that takes a piece back. */
Buttons blocks_puzzle_press(const Blocks *game);

/* puzzle.c */
/* Returns the stars that solving it now would win. */
int32_t blocks_puzzle_stars(const Blocks *game);
bool blocks_puzzle_gives_hints(const Blocks *game);
