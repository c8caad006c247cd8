/* Coil: a snake that grows as it eats, and a duel of cycles whose trails stay.
 *
 * A head takes a cell as it sets off towards it, and is drawn gliding there. It eats, and may turn,
 * when it arrives. */
#pragma once

#include "engine/game.h"
#include "engine/kit/effects.h"
#include "engine/kit/grid.h"
#include "engine/kit/round.h"
#include "engine/kit/seats.h"

typedef enum SnakeMode { SNAKE_WALLED, SNAKE_WRAP_AROUND, SNAKE_TOUR, SNAKE_DUEL } SnakeMode;

enum {
    SNAKE_MARGIN = FIXED(8),
    SNAKE_BOARD_WIDTH = FIXED(800),
    SNAKE_BOARD_HEIGHT = FIXED(600),
    SNAKE_FIELD_WIDTH = SNAKE_BOARD_WIDTH + 2 * SNAKE_MARGIN,
    SNAKE_FIELD_HEIGHT =
        SNAKE_BOARD_HEIGHT + 2 * SNAKE_MARGIN + FIXED(24), /* With a strip of notes. */
    SNAKE_COLUMNS = 32,
    SNAKE_ROWS = 24,
    SNAKE_DUEL_COLUMNS = 64,
    SNAKE_DUEL_ROWS = 48,
    /* A cycle cannot take much more than half of the arena before the other has crashed. */
    SNAKE_RING = 2048,
    SNAKE_START_LENGTH = 4,
    SNAKE_MEAL_CELLS = 2,
    SNAKE_QUEUE = 3,
    SNAKE_READY_TICKS = 90,
    SNAKE_CHAIN_TICKS = 240,
    SNAKE_BONUS_TICKS = 360,
    SNAKE_BURST_TICKS = 48, /* From the head to the tail. */
    SNAKE_ENDING_TICKS = 100,
    SNAKE_STARVE_TICKS = 60 * TICKS_PER_SECOND,
    SNAKE_HUNGRY_TICKS = SNAKE_STARVE_TICKS - 10 * TICKS_PER_SECOND,
    SNAKE_LAYOUTS = 10,
    SNAKE_MAX_BLOCKS = 24,
    SNAKE_FOODS_TO_EXIT = 12,
    SNAKE_BOOST_TICKS = 60,
    SNAKE_ROUNDS_TO_WIN = 5,
    SNAKE_CROWD_ROUNDS_TO_WIN = 3, /* With more than two cycles. */
    SNAKE_ARENA_COUNT = 5,
    SNAKE_RETURN_TICKS = 60, /* A runner that comes back stands still for this long. */
};

typedef enum SnakePhase {
    SNAKE_READY,
    SNAKE_MOVING,
    SNAKE_CRASHED,
    SNAKE_CLEARED, /* Through the exit, or the board is full. */
    SNAKE_OVER,
} SnakePhase;

PLAIN_STATE_BEGIN
/* A snake, or a cycle with its trail. */
typedef struct Runner {
    Cell ring[SNAKE_RING];
    uint8_t bulges[SNAKE_RING];
    int32_t moves; /* Also the head's place in the ring. */
    int32_t length, growth;
    int32_t tail_moved; /* In the last move. */
    Direction heading;  /* Of the last move. */
    Direction turns[SNAKE_QUEUE];
    int32_t turn_count;
    Fixed glide;          /* How much of the last move is done, up to FIXED_ONE. */
    int32_t doomed_ticks; /* For how long a fatal step has waited. */
    int32_t boosting, boost_ticks;
    int32_t crashed, crash_ticks, burst_cells;
    int32_t wait_ticks;
    int32_t rounds_won;
} Runner;

/* An obstacle, in cells. */
typedef struct SnakeBlock {
    int8_t x, y, w, h;
} SnakeBlock;

typedef struct Snake {
    uint64_t taken[SNAKE_DUEL_ROWS]; /* A bit for each cell of a body or an obstacle. */
    Random rng;
    SnakeMode mode;
    Difficulty difficulty;
    int32_t players, seats;
    int32_t party, unused;
    Round round;
    uint32_t scores[SEATS]; /* Where seats compete for points. */
    int32_t arena, arenas_rotate;
    SnakePhase phase;
    int32_t phase_ticks;
    uint32_t ticks, score;
    Runner runners[SEATS];
    SnakeBlock blocks[SNAKE_MAX_BLOCKS];
    int32_t block_count, wraps;
    int32_t layout, lives, won;
    Cell food, bonus; /* The exit takes the food's place. */
    int32_t foods, layout_foods, bonus_ticks;
    int32_t chain, best_chain, longest;
    int32_t fasting_ticks;
    int32_t rounds, draws_running;
    Effects effects;
} Snake;
PLAIN_STATE_END

typedef struct SnakeArena {
    const char *name;
    Color ink;
    bool wraps;
    SnakeBlock blocks[SNAKE_MAX_BLOCKS / 4]; /* A width of 0 ends the list. */
} SnakeArena;

extern const Game snake_game;
extern const SnakeArena SNAKE_ARENAS[SNAKE_ARENA_COUNT];

static inline Grid snake_grid(const Snake *game) {
    if (game->mode == SNAKE_DUEL)
        return (Grid){SNAKE_DUEL_COLUMNS, SNAKE_DUEL_ROWS, false};
    return (Grid){SNAKE_COLUMNS, SNAKE_ROWS, game->wraps};
}
/* Cells outside the board count as taken. */
static inline bool snake_is_taken(const Snake *game, Cell cell) {
    return !grid_contains(snake_grid(game), cell) || game->taken[cell.y] >> cell.x & 1;
}
static inline void snake_set_taken(Snake *game, Cell cell, bool taken) {
    game->taken[cell.y] = (game->taken[cell.y] & ~(1ULL << cell.x)) | (uint64_t)taken << cell.x;
}
static inline int32_t snake_ring_index(const Runner *runner, int32_t from_head) {
    return (runner->moves - from_head) & (SNAKE_RING - 1);
}
/* 0 is the head; `length` is the cell that the tail has last left. */
static inline Cell snake_cell(const Runner *runner, int32_t from_head) {
    return runner->ring[snake_ring_index(runner, from_head)];
}
static inline int32_t snake_cells_apart(Cell a, Cell b) {
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}
static inline bool snake_exit_is_open(const Snake *game) {
    return game->mode == SNAKE_TOUR && game->layout_foods >= SNAKE_FOODS_TO_EXIT;
}
static inline Fixed snake_cell_size(const Snake *game) {
    return SNAKE_BOARD_WIDTH / snake_grid(game).width;
}
static inline Vec snake_centre_of(const Snake *game, Cell cell) {
    Fixed size = snake_cell_size(game), first = SNAKE_MARGIN + size / 2;
    return vec(first + cell.x * size, first + cell.y * size);
}
static inline Color snake_ink(const Snake *game, int32_t runner) {
    if (game->mode != SNAKE_DUEL)
        return INK_GREEN;
    return seat_ink(runner);
}

/* runner.c */
/* Lays a straight body behind a head. */
void snake_runner_place(Snake *game, Runner *runner, Cell head, Direction heading, int32_t length);
void snake_runner_steer(Runner *runner, Buttons pressed);
/* Glides on at a speed in cells a second, and returns whether the head has arrived. */
bool snake_runner_glide(Runner *runner, Fixed speed);
/* Returns the next queued turn, or else the heading. */
Direction snake_runner_take_turn(Runner *runner);
bool snake_runner_may_go(const Snake *game, const Runner *runner, Direction direction);
void snake_runner_go(Snake *game, Runner *runner, Direction direction);
/* Returns how many free cells lie ahead, up to some number. */
int32_t snake_free_run(const Snake *game, Cell from, Direction way, int32_t most);
/* Returns the seat whose body lies on a cell, or -1. */
int32_t snake_owner_of(const Snake *game, Cell cell);
/* Call it in every step. Once a runner has burst, it brings it back, and returns true. */
bool snake_runner_return(Snake *game, Runner *runner, int32_t length);
/* Bursts more of a crashed runner in each step, and frees those cells. */
void snake_runner_burst(Snake *game, int32_t index);

/* layouts.c */
const char *snake_layout_name(int32_t layout);
void snake_layout_load(Snake *game);
void snake_block_add(Snake *game, SnakeBlock block, bool across, bool down);
/* arenas.c */
void snake_arena_load(Snake *game);

/* solo.c and duel.c: each begins a life or a round, plays a step of it, and decides what follows
 * once it has ended, by returning whether there is another. */
void snake_solo_begin(Snake *game);
SnakePhase snake_solo_step(Snake *game, const Pad *pad, Cues *cues);
bool snake_solo_goes_on(Snake *game);
void snake_duel_begin(Snake *game);
SnakePhase snake_duel_step(Snake *game, const Pad pads[SEATS], Cues *cues);
bool snake_duel_goes_on(const Snake *game);
int32_t snake_rounds_to_win(const Snake *game);
/* Returns the first seat that has not crashed, or -1. */
int32_t snake_last_running(const Snake *game);
/* In cells a second, without a boost. */
Fixed snake_solo_speed(const Snake *game);
int32_t snake_bonus_points(const Snake *game);

/* draw.c and bot.c */
void snake_draw(const void *state, Scene *scene);
Buttons snake_autoplay(const void *state, Bot *bot);
