/* The classic mode: a firefly gathers all the pollen in a maze while four chasers hunt it. */
#pragma once

#include "games/maze/show.h"

enum {
    MAZE_COLUMNS = 28,
    MAZE_ROWS = 31,
    MAZE_CELLS = MAZE_COLUMNS * MAZE_ROWS,
    MAZE_WIDTH = FIXED(MAZE_COLUMNS * MAZE_UNITS_PER_CELL),
    MAZE_HEIGHT = FIXED(MAZE_ROWS * MAZE_UNITS_PER_CELL),
    MAZE_LAYOUTS = 5,

    /* Every layout has these places on its middle line, between two columns. */
    MAZE_MIDDLE_X = FIXED(MAZE_COLUMNS - 1) / 2,
    MAZE_GATE_ROW = 11, /* Just outside the pen. */
    MAZE_PEN_ROW = 14,
    MAZE_PRIZE_ROW = 17,
    MAZE_START_ROW = 23,

    MAZE_FULL_SPEED = FIXED_RATIO(95, 10 * TICKS_PER_SECOND), /* Cells a tick, at 100%. */
    MAZE_READY_TICKS = 120,
    MAZE_CATCH_TICKS = 60,
    MAZE_DYING_TICKS = 100,
    MAZE_SHRINK_TICKS = 50, /* The first part of dying. */
    MAZE_CLEARED_TICKS = 100,
    MAZE_PRIZE_TICKS = 570,
};

typedef enum MazePhase {
    MAZE_READY,
    MAZE_PLAYING,
    MAZE_CATCHING, /* Frozen, just after a chaser was eaten. */
    MAZE_DYING,
    MAZE_CLEARED,
    MAZE_OVER
} MazePhase;

typedef enum ChaserState {
    CHASER_PENNED,
    CHASER_LEAVING,
    CHASER_ROAMING,
    CHASER_HOMING,
    CHASER_ENTERING
} ChaserState;

typedef struct MazeLayout {
    const char *name;
    char rows[MAZE_ROWS][MAZE_COLUMNS / 2 + 1]; /* The left half. */
} MazeLayout;

/* What a level changes. Speeds are percentages. */
typedef struct MazeRules {
    int32_t player_speed, bold_player_speed;
    int32_t chaser_speed, frightened_speed, tunnel_speed;
    int32_t fright_ticks;
    int32_t pen_dots[MAZE_CHASERS], pen_ticks;
    int32_t endgame_dots;
    int32_t prize; /* Which kind, from 0. */
    int32_t prize_points;
} MazeRules;

PLAIN_STATE_BEGIN
/* All that a player keeps while the other has a turn. */
typedef struct MazeBoard {
    uint8_t tiles[MAZE_CELLS];
    uint16_t steps_home[MAZE_CELLS]; /* To the pen's gate. */
    int32_t level, lives, dots_left, dots_eaten;
    int32_t after_death; /* A life was lost on this level. */
    uint32_t score;
    int32_t chasers_eaten, prizes;
} MazeBoard;

typedef struct Chaser {
    Vec at;
    Direction heading;
    ChaserState state;
    int32_t frightened;
    Trail trail; /* In field units, on the way home. */
} Chaser;

/* What starts afresh with each life and level. */
typedef struct MazeRun {
    Flier firefly;
    Chaser chasers[MAZE_CHASERS];
    int32_t period, period_ticks; /* Even periods scatter and odd ones chase. */
    int32_t fright_ticks, catches;
    int32_t pen_dots, pen_ticks;
    int32_t prize_ticks;
} MazeRun;

typedef struct Maze {
    Random rng;
    Difficulty difficulty;
    int32_t people, turn, glow;
    int32_t most_catches, mazes_cleared;
    MazePhase phase;
    int32_t phase_ticks; /* Left in any phase but play. */
    MazeBoard boards[2];
    MazeRun run;
    MazeShow show;
} Maze;
PLAIN_STATE_END

#define MAZE_GRID ((Grid){MAZE_COLUMNS, MAZE_ROWS, .wraps = true})

static inline LaneMap maze_map(const MazeBoard *board) {
    return (LaneMap){board->tiles, MAZE_GRID};
}
static inline MazeTile maze_tile(const MazeBoard *board, Cell cell) {
    return board->tiles[grid_index(MAZE_GRID, cell)];
}
static inline bool maze_can_go(const MazeBoard *board, Cell from, Direction direction) {
    return lanes_can_go(maze_map(board), from, direction);
}
static inline Vec maze_on_field(Vec at) {
    return lanes_on_field((LaneMap){0}, at);
}
static inline Vec maze_advance(Vec at, Direction direction, Fixed distance) {
    return lanes_advance(MAZE_GRID, at, direction, distance);
}
static inline Color maze_turn_ink(const Maze *game) {
    return maze_firefly_ink(game->glow, game->people, game->turn);
}

/* maze.c */
void maze_classic_start(Maze *game, const Setup *setup, int32_t glow);
void maze_classic_step(Maze *game, const Pad pads[SEATS], Cues *cues);
void maze_classic_status(const Maze *game, Status *status);

/* layouts.c */
int32_t maze_layout_number(int32_t level);
const MazeLayout *maze_layout(int32_t level);

/* board.c */
MazeRules maze_rules(int32_t level, Difficulty difficulty);
/* Returns how long a period of scatter or chase lasts, or 0 if it is for good. */
int32_t maze_period_ticks(int32_t level, int32_t period);
/* Lays out a level's maze, full of dots. */
void maze_board_fill(MazeBoard *board, int32_t level);

/* chasers.c */
void maze_chasers_start(MazeRun *run);
/* Returns 0, or 1 and 2 as the first chaser hurries for the last dots. */
int32_t maze_endgame(const MazeBoard *board, const MazeRules *rules);
Cell maze_target(const Maze *game, const MazeRules *rules, ChaserName name);
void maze_chasers_frighten(MazeRun *run, int32_t ticks);
void maze_chasers_step(Maze *game, const MazeRules *rules);

/* firefly.c */
/* Moves the firefly, lets it eat, and settles its meetings with chasers. */
void maze_firefly_step(Maze *game, const MazeRules *rules, Cues *cues);

/* bot.c */
Buttons maze_classic_autoplay(const Maze *game, Bot *bot);
