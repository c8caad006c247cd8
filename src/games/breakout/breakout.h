/* Chisel: a bat, a ball and a wall of bricks. Speeds are in units a tick. */
#pragma once

#include "engine/game.h"
#include "engine/kit/effects.h"
#include "engine/kit/grid.h"
#include "engine/kit/paddle.h"

typedef enum BreakoutMode { BREAKOUT_CAMPAIGN, BREAKOUT_CLASSIC } BreakoutMode;
enum { BREAKOUT_OPTION_START, BREAKOUT_OPTION_TOGETHER };

/* Turns hundredths of the width a second into units a tick. */
#define BREAKOUT_SPEED(percent) (BREAKOUT_WIDTH / (100 * TICKS_PER_SECOND) * (percent))

enum {
    BREAKOUT_FIELD = FIXED(800),
    /* The walls stand outside these limits. */
    BREAKOUT_LEFT = FIXED(8),
    BREAKOUT_TOP = FIXED(8),
    BREAKOUT_RIGHT = BREAKOUT_FIELD - BREAKOUT_LEFT,
    BREAKOUT_WIDTH = BREAKOUT_RIGHT - BREAKOUT_LEFT,
    BREAKOUT_COLUMNS = 14,
    BREAKOUT_ROWS = 18,
    BREAKOUT_BRICK_WIDTH = BREAKOUT_WIDTH / BREAKOUT_COLUMNS,
    BREAKOUT_BRICK_HEIGHT = BREAKOUT_WIDTH / 32,
    BREAKOUT_GRID_TOP = BREAKOUT_TOP + 3 * BREAKOUT_BRICK_HEIGHT,
    BREAKOUT_RADIUS = BREAKOUT_WIDTH / 125,
    BREAKOUT_BAT_HEIGHT = FIXED(14),
    BREAKOUT_BAT_TOP = BREAKOUT_FIELD - BREAKOUT_WIDTH / 100 * 6 - BREAKOUT_BAT_HEIGHT,
    BREAKOUT_REST_Y = BREAKOUT_BAT_TOP - BREAKOUT_RADIUS, /* Of a ball that touches the bat. */
    BREAKOUT_CAPSULE_WIDTH = FIXED(44),
    BREAKOUT_CAPSULE_HEIGHT = FIXED(24),
    BREAKOUT_CAPSULE_SPEED = BREAKOUT_SPEED(25),
    BREAKOUT_GUN_INSET = FIXED(8), /* From each end of the bat. */
    BREAKOUT_ZONES = 7,
    BREAKOUT_LEAST_SLANT = 10,
    BREAKOUT_MOST_SLANT = 75,
    BREAKOUT_TOP_GEAR = 4,
    BREAKOUT_LEVELS = 24,
    BREAKOUT_CLASSIC_WALLS = 2,
    BREAKOUT_MAX_BALLS = 9,
    BREAKOUT_MAX_CAPSULES = 2,
    BREAKOUT_MAX_BOLTS = 8,
    BREAKOUT_FUSE_TICKS = 6,
    BREAKOUT_POWER_TICKS = 1200,
    BREAKOUT_PIERCE_TICKS = 360,
};

typedef enum BrickKind {
    BRICK_NONE,
    BRICK_FUSE, /* What a blast brick leaves until it goes off. Nothing collides with it. */
    BRICK_STEEL,
    BRICK_PLAIN,
    BRICK_TOUGH,
    BRICK_BLAST,
} BrickKind;

typedef enum BreakoutPower {
    POWER_NONE,
    POWER_WIDE,
    POWER_NARROW,
    POWER_CATCH,
    POWER_LASER,
    POWER_SLOW,
    POWER_TRIPLE,
    POWER_PIERCE,
    POWER_EXTRA_BALL,
    POWER_COUNT
} BreakoutPower;

typedef enum BreakoutPhase {
    BREAKOUT_SERVING,
    BREAKOUT_PLAYING,
    BREAKOUT_BALL_LOST,
    BREAKOUT_LAST_BRICK, /* Slow motion. */
    BREAKOUT_CLEARED,
    BREAKOUT_OVER,
} BreakoutPhase;

PLAIN_STATE_BEGIN
typedef struct Brick {
    uint8_t kind, hits, ink;
    uint8_t ticks; /* Left of its glint, or of its fuse. */
} Brick;

/* All that a player keeps between turns. */
typedef struct BreakoutBoard {
    Brick bricks[BREAKOUT_ROWS][BREAKOUT_COLUMNS];
    int32_t row_values[BREAKOUT_ROWS];
    int32_t level;     /* From 0. */
    int32_t standing;  /* Breakable bricks. */
    int32_t balls;     /* The one in play included. */
    int32_t lost_here; /* Balls lost on this level. */
    int32_t finished;
    uint32_t score;
} BreakoutBoard;

typedef struct BreakoutBall {
    Vec at;
    /* A heading that no number of bounces can wear down: degrees from vertical and two signs. */
    int32_t slant, dx, dy;
    int32_t idle_ticks;   /* Since it touched a bat or a breakable brick. */
    int32_t edge_returns; /* In a row from the ends of a bat, with no breakable brick between. */
    int32_t held_ticks;   /* While above 0 it rides on a bat. */
    int32_t holder;
    Fixed held_offset;
    Trail trail;
} BreakoutBall;

typedef struct BreakoutBat {
    Paddle paddle;
    int32_t last_direction;
    BreakoutPower power;
    int32_t power_ticks, reload_ticks, struck_ticks;
} BreakoutBat;

typedef struct BreakoutCapsule {
    Vec at;
    BreakoutPower power;
} BreakoutCapsule;

/* What each serve starts afresh. */
typedef struct BreakoutRally {
    BreakoutBall balls[BREAKOUT_MAX_BALLS];
    BreakoutCapsule capsules[BREAKOUT_MAX_CAPSULES];
    Vec bolts[BREAKOUT_MAX_BOLTS];
    int32_t ball_count, capsule_count, bolt_count;
    int32_t gear;             /* An index into the speeds. */
    int32_t bat_hits, broken; /* What raises the gear. */
    int32_t chain;            /* Bricks since a bat was last touched. */
    int32_t broke_through, serve_called;
    int32_t pierce_ticks;
    int32_t drought_ticks; /* Since a breakable brick was hit. */
} BreakoutRally;

typedef struct BreakoutRecord {
    int32_t level_reached; /* From 1. */
} BreakoutRecord;

typedef struct Breakout {
    Random rng;
    BreakoutMode mode;
    Difficulty difficulty;
    int32_t board_count, bat_count; /* Two boards for turns, or two bats for co-op. */
    int32_t turn, server;           /* The board in play, and the bat that serves. */
    BreakoutPhase phase;
    int32_t phase_ticks;
    BreakoutBoard boards[2];
    BreakoutBat bats[2];
    BreakoutRally rally;
    int32_t bricks_broken, best_chain;
    BreakoutRecord record;
    Effects effects;
} Breakout;
PLAIN_STATE_END

typedef enum Obstacle { OBSTACLE_WALL, OBSTACLE_BRICK, OBSTACLE_BAT } Obstacle;

typedef struct BreakoutHit {
    Contact contact;
    Obstacle obstacle;
    Cell cell;   /* Of a brick. */
    int32_t bat; /* Of a bat. */
} BreakoutHit;

typedef struct BreakoutLevel {
    const char *name;
    const char *rows; /* See levels.c. */
} BreakoutLevel;

extern const Game breakout_game;

static inline bool brick_is_solid(Brick brick) {
    return brick.kind >= BRICK_STEEL;
}
static inline bool brick_is_breakable(Brick brick) {
    return brick.kind >= BRICK_PLAIN;
}
static inline Box breakout_brick_box(Cell cell) {
    return box(BREAKOUT_LEFT + cell.x * BREAKOUT_BRICK_WIDTH,
               BREAKOUT_GRID_TOP + cell.y * BREAKOUT_BRICK_HEIGHT, BREAKOUT_BRICK_WIDTH,
               BREAKOUT_BRICK_HEIGHT);
}
/* Returns the cell of the grid that is nearest to a point. */
static inline Cell breakout_cell_near(Vec at) {
    return cell_at(
        int_clamp((at.x - BREAKOUT_LEFT) / BREAKOUT_BRICK_WIDTH, 0, BREAKOUT_COLUMNS - 1),
        int_clamp((at.y - BREAKOUT_GRID_TOP) / BREAKOUT_BRICK_HEIGHT, 0, BREAKOUT_ROWS - 1));
}
static inline int32_t breakout_multiplier(const Breakout *game) {
    return game->mode == BREAKOUT_CAMPAIGN ? int_min(1 + game->rally.chain / 4, 4) : 1;
}
/* Returns who holds a bat. */
static inline int32_t breakout_player_of(const Breakout *game, int32_t bat) {
    return game->bat_count == 2 ? bat : game->turn;
}

/* levels.c */
const BreakoutLevel *breakout_level(BreakoutMode mode, int32_t level);
void breakout_level_load(BreakoutBoard *board, const BreakoutLevel *level);

/* bricks.c */
void breakout_score(Breakout *game, int32_t points, Cues *cues);
/* Strikes a solid brick once, or for all the hits that it has left. */
void breakout_brick_strike(Breakout *game, Cell cell, bool outright, Cues *cues);
/* Returns whether a fuse still burns. */
bool breakout_bricks_step(Breakout *game, Cues *cues);

/* ball.c */
Fixed breakout_ball_speed(const Breakout *game);
Vec breakout_ball_motion(const BreakoutBall *ball, Fixed distance);
/* Sends a ball up from a zone of the bat, 0 being the leftmost. */
void breakout_ball_aim(BreakoutBall *ball, int32_t zone);
/* Moves a ball to the first thing in its way, or by the whole distance if there is none. */
bool breakout_ball_sweep(const Breakout *game, BreakoutBall *ball, Fixed distance,
                         BreakoutHit *hit);
void breakout_ball_reflect(BreakoutBall *ball, Contact contact);
/* Moves every free ball, and removes those that are lost. */
void breakout_balls_move(Breakout *game, Fixed distance, Cues *cues);
void breakout_gear_up(BreakoutRally *rally);

/* bat.c */
Fixed breakout_bat_width(const Breakout *game, int32_t bat);
Box breakout_bat_box(const Breakout *game, int32_t bat);
PaddleRules breakout_bat_rules(const Breakout *game, int32_t bat);
void breakout_bats_move(Breakout *game, const Pad pads[SEATS]);
/* Brings the bats inside the walls, whatever their widths now, and held balls to their bats. */
void breakout_bats_settle(Breakout *game);

/* powers.c */
void breakout_capsule_maybe_drop(Breakout *game, Vec at);
void breakout_powers_step(Breakout *game, const Pad pads[SEATS], Cues *cues);

/* rules.c, draw.c and bot.c */
int32_t breakout_starts_unlocked(const void *record);
int32_t breakout_clear_bonus(const Breakout *game);
void breakout_start(void *state, const Setup *setup);
void breakout_step(void *state, const Pad pads[SEATS], Cues *cues);
void breakout_draw(const void *state, Scene *scene);
Buttons breakout_autoplay(const void *state, Bot *bot);
