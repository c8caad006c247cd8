/* Coil: snakes that grow as they eat, and a duel of cycles whose trails stay.
 *
 * A head takes a cell as it sets off towards it, and is drawn gliding there. It eats, and may turn,
 * when it arrives. */
#pragma once

#include "engine/kit/chain.h"
#include "engine/kit/effects.h"
#include "engine/kit/ending.h"
#include "engine/kit/round.h"
#include "engine/kit/scars.h"
#include "engine/kit/seats.h"
#include "games/snake/garden_state.h"

typedef enum SnakeMode {
    SNAKE_WALLED,
    SNAKE_WRAP_AROUND,
    SNAKE_TOUR,
    SNAKE_DUEL,
    SNAKE_FEAST,
} SnakeMode;
enum { SNAKE_OPTION_ARENA, SNAKE_OPTION_SKIN };

enum {
    SNAKE_CELL = FIXED(25), /* Half of that in the duel. */
    SNAKE_MARGIN = FIXED(30),
    SNAKE_FOOT = FIXED(38), /* The margin below the board, which holds the notes. */
    SNAKE_COLUMNS = 32,
    SNAKE_ROWS = 24,
    SNAKE_DUEL_COLUMNS = 64,
    SNAKE_DUEL_ROWS = 48,
    /* A cycle cannot take much more than half of the arena before the others have crashed. */
    SNAKE_RING = 2048,
    SNAKE_START_LENGTH = 4,
    SNAKE_MEAL_CELLS = 2,
    SNAKE_QUEUE = 3,
    SNAKE_READY_TICKS = 90,
    SNAKE_GARDEN_READY_TICKS = 150, /* Time to read the hint. */
    SNAKE_CHAIN_TICKS = 240,
    SNAKE_BONUS_TICKS = 360,
    SNAKE_BURST_TICKS = 48, /* From the head to the tail. */
    SNAKE_ENDING_TICKS = 100,
    SNAKE_STARVE_TICKS = 60 * TICKS_PER_SECOND,
    SNAKE_HUNGRY_TICKS = SNAKE_STARVE_TICKS - 10 * TICKS_PER_SECOND,
    SNAKE_RETURN_TICKS = 60, /* A runner that comes back stands still for this long. */
    SNAKE_FOODS_A_STAR = 5,
    SNAKE_GARDEN_COUNT = 20,
    SNAKE_COURSE_COUNT = 5,
    SNAKE_ADDER = 2, /* Its place among the tour's runners. */
    SNAKE_BOOST_TICKS = 60,
    SNAKE_ROUNDS_TO_WIN = 5,
    SNAKE_CROWD_ROUNDS_TO_WIN = 3, /* With more than two cycles. */
    SNAKE_ARENA_COUNT = 5,
    SNAKE_ARENA_BLOCKS = 6,
    SNAKE_MAX_BLOOMS = 24,
};
#define SNAKE_FIELD(columns, rows)                                                                 \
    { (columns) * SNAKE_CELL + 2 * SNAKE_MARGIN, (rows)*SNAKE_CELL + SNAKE_MARGIN + SNAKE_FOOT }

typedef enum SnakePhase {
    SNAKE_READY,
    SNAKE_MOVING,
    SNAKE_CRASHED,
    SNAKE_CLEARED, /* Through the exit, or the board is full. */
    SNAKE_HOME,    /* The tour's ending. */
    SNAKE_OVER,
} SnakePhase;

/* Checkpoints hold these in this order, so only add to them. */
typedef enum SnakeFeat {
    SNAKE_FEAT_FRUIT,
    SNAKE_FEAT_CHAIN,
    SNAKE_FEAT_LENGTH,
    SNAKE_FEAT_GARDENS,
    SNAKE_FEAT_MOLES,
    SNAKE_FEAT_HARVESTS, /* Gardens left without a berry. */
    SNAKE_FEAT_UNHURT,   /* Gardens running without a crash. */
    SNAKE_FEAT_BEATEN,   /* Bots, in a match that a person has won. */
    SNAKE_FEAT_COUNT,
} SnakeFeat;

PLAIN_STATE_BEGIN
/* A snake, or a cycle with its trail. */
typedef struct Runner {
    Cell ring[SNAKE_RING];
    uint8_t ways[SNAKE_RING]; /* The direction in which each cell was entered. */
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
    Chain chain;
} Runner;

/* What only shows. */
typedef struct SnakeShow {
    Effects effects;
    Scars scars;
    Cell blooms[SNAKE_MAX_BLOOMS]; /* Flowers come up where fruit was eaten. */
    uint32_t bloom_count;
    uint32_t ticks;
} SnakeShow;

typedef struct Snake {
    uint32_t taken[SNAKE_DUEL_ROWS][2]; /* A bit for each cell of a body or an obstacle. */
    Random rng;
    SnakeMode mode;
    Difficulty difficulty;
    int32_t players, seats, skin;
    SnakePhase phase;
    int32_t phase_ticks;
    uint32_t ticks, score;
    Runner runners[SEATS];
    int32_t wraps, lives, won;
    int32_t feats[SNAKE_FEAT_COUNT];
    int32_t stage; /* The garden, the course or the arena. */
    Cell food, bonus;
    int32_t foods, bonus_ticks, fasting_ticks;
    /* Where seats compete. */
    int32_t party;
    Round round;
    uint32_t scores[SEATS];
    int32_t rounds, draws_running, arenas_rotate;
    /* The tour and the feast. */
    Garden garden;
    int32_t unhurt_gardens, hurt, adders_left;
    int32_t leaver, exit_points; /* Who took the exit, and what it paid. */
    Checkpoint checkpoint;
    SnakeShow show;
} Snake;
PLAIN_STATE_END

typedef struct SnakeArena {
    const char *name;
    Color ink;
    bool wraps;
    SnakeBlock blocks[SNAKE_ARENA_BLOCKS]; /* A width of 0 ends the list. */
} SnakeArena;

/* What differs between the modes. */
typedef struct SnakeRules {
    void (*begin)(Snake *game); /* A life, a round, a garden or a course. */
    SnakePhase (*step)(Snake *game, const Pad pads[SEATS], Cues *cues);
    /* Once that has ended: returns SNAKE_READY if there is another. */
    SnakePhase (*follow)(Snake *game);
    void (*status)(const Snake *game, Status *status);
} SnakeRules;

extern const Game snake_game;
extern const SnakeRules SNAKE_SOLO_RULES, SNAKE_TOUR_RULES, SNAKE_DUEL_RULES, SNAKE_FEAST_RULES;
extern const SnakeArena SNAKE_ARENAS[SNAKE_ARENA_COUNT];
extern const GardenPlan SNAKE_GARDENS[SNAKE_GARDEN_COUNT], SNAKE_COURSES[SNAKE_COURSE_COUNT];

static inline bool snake_in_garden(const Snake *game) {
    return game->mode == SNAKE_TOUR || game->mode == SNAKE_FEAST;
}
static inline bool snake_is_timed(const Snake *game) {
    return game->party || game->mode == SNAKE_FEAST;
}
/* On the tour a seat's snake lies at its start until it is steered. */
static inline bool snake_awaits_steering(const Snake *game, int32_t seat) {
    return game->mode == SNAKE_TOUR && seat < game->seats && !game->runners[seat].crashed &&
           game->runners[seat].wait_ticks > 0;
}
/* Needs snake_in_garden. */
static inline const GardenPlan *snake_plan(const Snake *game) {
    return game->mode == SNAKE_TOUR ? &SNAKE_GARDENS[game->stage] : &SNAKE_COURSES[game->stage];
}
static inline Grid snake_grid(const Snake *game) {
    if (game->mode == SNAKE_DUEL)
        return (Grid){SNAKE_DUEL_COLUMNS, SNAKE_DUEL_ROWS, game->wraps};
    if (snake_in_garden(game))
        return (Grid){GARDEN_COLUMNS, GARDEN_ROWS, game->wraps};
    return (Grid){SNAKE_COLUMNS, SNAKE_ROWS, game->wraps};
}
static inline uint64_t snake_taken_row(const Snake *game, int32_t y) {
    return game->taken[y][0] | (uint64_t)game->taken[y][1] << 32;
}
/* Cells outside the board count as taken. */
static inline bool snake_is_taken(const Snake *game, Cell cell) {
    return !grid_contains(snake_grid(game), cell) ||
           game->taken[cell.y][cell.x >> 5] >> (cell.x & 31) & 1;
}
static inline void snake_set_taken(Snake *game, Cell cell, bool taken) {
    uint32_t *word = &game->taken[cell.y][cell.x >> 5], bit = 1U << (cell.x & 31);
    *word = taken ? *word | bit : *word & ~bit;
}
/* Outside a garden's board there is wall. */
static inline int32_t snake_tile_at(const Snake *game, Cell cell) {
    return grid_contains((Grid){GARDEN_COLUMNS, GARDEN_ROWS, false}, cell)
               ? game->garden.tiles[cell.y][cell.x]
               : TILE_WALL;
}
/* Returns where a step leads, which is beyond the far end of a portal. */
static inline Cell snake_next(const Snake *game, Cell cell, Direction way) {
    Cell next = grid_step(snake_grid(game), cell, way);
    int32_t tile = snake_tile_at(game, next);
    if (!tile_is_portal(tile))
        return next;
    const Cell *ends = game->garden.portals[tile - TILE_PORTAL];
    return grid_step(snake_grid(game), ends[cell_equal(ends[0], next)], way);
}
static inline int32_t snake_ring_index(const Runner *runner, int32_t from_head) {
    return (runner->moves - from_head) & (SNAKE_RING - 1);
}
/* 0 is the head; `length` is the cell that the tail has last left. */
static inline Cell snake_cell(const Runner *runner, int32_t from_head) {
    return runner->ring[snake_ring_index(runner, from_head)];
}
static inline bool snake_is_alive(const Runner *runner) {
    return runner->length > 0 && !runner->crashed;
}
static inline int32_t snake_cells_apart(Cell a, Cell b) {
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}
static inline Fixed snake_cell_size(const Snake *game) {
    return game->mode == SNAKE_DUEL ? SNAKE_CELL / 2 : SNAKE_CELL;
}
static inline Vec snake_centre_of(const Snake *game, Cell cell) {
    Fixed size = snake_cell_size(game), first = SNAKE_MARGIN + size / 2;
    return vec(first + cell.x * size, first + cell.y * size);
}
static inline void snake_feat(Snake *game, SnakeFeat feat, int32_t value) {
    game->feats[feat] = int_max(game->feats[feat], value);
}

/* snake.c */
void snake_start(void *state, const Setup *setup);
void snake_step(void *state, const Pad pads[SEATS], Cues *cues);
void snake_status(const void *state, Status *status);
/* Counts a step without food, warns, and tells whether that starves. */
bool snake_hunger_step(Snake *game, Cues *cues);
int32_t snake_bonus_points(const Snake *game);
Place snake_place(const Snake *game);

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
/* Takes cells from the tail, down to a length. */
void snake_runner_shed(Snake *game, Runner *runner, int32_t length);
/* Returns how many free cells lie ahead, up to some number. */
int32_t snake_free_run(const Snake *game, Cell from, Direction way, int32_t most);
/* Returns the runner whose body lies on a cell, or -1. */
int32_t snake_owner_of(const Snake *game, Cell cell);
/* Once a runner has burst, brings it back in some free place, and returns true. */
bool snake_runner_return(Snake *game, Runner *runner, int32_t length);
/* Bursts more of a crashed runner in each step, and frees those cells. */
void snake_runner_burst(Snake *game, int32_t seat);

/* solo.c. The speed is in cells a second, without a boost. */
Fixed snake_solo_speed(const Snake *game);
int32_t snake_solo_multiplier(const Snake *game);

/* duel.c and arenas.c */
int32_t snake_rounds_to_win(const Snake *game);
/* Returns the first seat that has not crashed, or -1. */
int32_t snake_last_running(const Snake *game);
/* Returns the arena's blocks in turn, from 0, and then one with no width. */
SnakeBlock snake_arena_block(int32_t arena, int32_t index);

/* tour.c */
void snake_tour_start(Snake *game, const Checkpoint *checkpoint);
bool snake_tour_accepts(const Checkpoint *checkpoint, const Setup *setup);
Ending snake_tour_ending(const Snake *game);

/* bot.c */
Buttons snake_autoplay(const void *state, Bot *bot);
