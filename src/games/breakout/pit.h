/* A pit: a wall of bricks, with the bats and balls that play against it. Every mode is made of
 * pits. Places are in the field's units, and speeds in units a tick. */
#pragma once

#include "engine/game.h"
#include "engine/kit/boss.h"
#include "engine/kit/chain.h"
#include "engine/kit/drops.h"
#include "engine/kit/effects.h"
#include "engine/kit/grid.h"
#include "engine/kit/paddle.h"

/* Turns hundredths of the classic pit's width a second into units a tick. */
#define BREAKOUT_SPEED(percent) (BREAKOUT_WIDTH / (100 * TICKS_PER_SECOND) * (percent))

enum {
    BREAKOUT_FIELD = FIXED(800), /* Every field's height, and the classic one's width. */
    BREAKOUT_WIDE_FIELD = FIXED(1422),
    BREAKOUT_WIDTH = FIXED(784),
    BREAKOUT_COLUMNS = 14,
    BREAKOUT_MAX_COLUMNS = 18,
    BREAKOUT_ROWS = 18,
    BREAKOUT_BAT_TOP = BREAKOUT_FIELD - BREAKOUT_WIDTH / 100 * 6 - FIXED(14),
    BREAKOUT_BAT_HEIGHT = FIXED(24),

    BREAKOUT_CAPSULE_SPEED = FIXED(4),
    BREAKOUT_GUN_INSET = FIXED(12), /* From each end of the bat. */
    BREAKOUT_ZONES = 7,
    BREAKOUT_LEAST_SLANT = 10,
    BREAKOUT_MOST_SLANT = 75,
    BREAKOUT_TOP_GEAR = 4,
    BREAKOUT_MAX_BALLS = 12,
    BREAKOUT_MAX_BOLTS = 16,
    BREAKOUT_MAX_GEMS = 20,
    BREAKOUT_MAX_HAZARDS = 24,
    BREAKOUT_MAX_CRITTERS = 2,
    BREAKOUT_FUSE_TICKS = 6,
    BREAKOUT_BURST_TICKS = 5,
    BREAKOUT_LAST_BRICKS = 10,
    CHISEL_GEMS = 12,
    /* A swing strikes for its first ticks, and no other can begin until it is over. */
    SWING_TICKS = 34,
    SWING_STRIKE_TICKS = 12,
    STRIKE_HEAT = 3,
    CRACKED_TICKS = 240,
    SHATTERED_TICKS = 120,
    VENT_WARNING_TICKS = 50,
    CRUMBLE_WARNING_TICKS = 40,
    GUARDIAN_MAX_PARTS = 10,
    GUARDIAN_STRIDE = FIXED(280), /* Between the three places where one stands. */
    HAZARD_GRAVITY = FIXED_RATIO(1, 6),
};

typedef enum Stratum {
    STRATUM_SANDSTONE,
    STRATUM_JADE,
    STRATUM_ICE,
    STRATUM_MAGMA,
    STRATUM_CRYSTAL,
    STRATUM_COUNT
} Stratum;

typedef enum BrickKind {
    BRICK_NONE,
    BRICK_FUSE,  /* What a blast brick leaves until it goes off. */
    BRICK_CRACK, /* What ice leaves until the crack runs on. */
    BRICK_FADED, /* A phantom that is away. */
    BRICK_STEEL, /* From here on they are solid, */
    BRICK_GATE,
    BRICK_PLAIN, /* and from here on breakable. */
    BRICK_TOUGH,
    BRICK_BLAST,
    BRICK_URN,
    BRICK_KEY,
    BRICK_SEED,
    BRICK_ICE,
    BRICK_ICICLE,
    BRICK_VENT,
    BRICK_EMBER,
    BRICK_PRISM,
    BRICK_PHANTOM,
    BRICK_KINDS
} BrickKind;

typedef enum BreakoutPower {
    POWER_WIDE,
    POWER_TRIPLE,
    POWER_LASER,
    POWER_PIERCE,
    POWER_SLOW,
    POWER_NET,
    POWER_CATCH,
    POWER_EXTRA_BALL,
    POWER_NARROW,
    POWER_BOMB,
    POWER_SPARK,
    POWER_COUNT
} BreakoutPower;

typedef enum BreakoutPhase {
    BREAKOUT_SERVING,
    BREAKOUT_PLAYING,
    BREAKOUT_BALL_LOST,
    BREAKOUT_LAST_BRICK, /* Slow motion, or a guardian's death. */
    BREAKOUT_CLEARED,
} BreakoutPhase;

typedef enum HazardKind {
    HAZARD_NONE,
    HAZARD_ORB,
    HAZARD_ICICLE,
    HAZARD_LAVA, /* Leaves a pool where it lands. */
    HAZARD_POOL,
    HAZARD_BEAM,
} HazardKind;

typedef enum PartKind {
    PART_NONE,
    PART_HEAD,
    PART_FIST, /* Armour, as are the next two. */
    PART_SHARD,
    PART_MIRROR,
    PART_SCALE, /* Breaks at a blow, which hurts its owner. */
} PartKind;

PLAIN_STATE_BEGIN
typedef struct Brick {
    uint8_t kind, hits, ink;
    uint8_t ticks; /* Left of its glint, its fuse or its burst. */
} Brick;

/* The walls stand outside these limits. */
typedef struct PitShape {
    Fixed left, right, top, grid_top;
    Vec brick;
    Fixed radius; /* Of a ball. */
    int32_t columns;
} PitShape;

typedef struct BrickRow {
    Brick bricks[BREAKOUT_MAX_COLUMNS];
    int32_t value;
    Fixed reach, shift; /* How far it slides each way, signed by its first way; and where it is. */
    uint32_t chipped;   /* A bit for each cell in which a brick has been broken. */
} BrickRow;

typedef struct BreakoutBall {
    Vec at;
    /* A heading that no number of bounces can wear down: degrees from vertical and two signs. */
    int32_t slant, dx, dy;
    int32_t idle_ticks;   /* Since it touched a bat or a breakable brick. */
    int32_t edge_returns; /* In a row from the ends of a bat, with no breakable brick between. */
    int32_t held_ticks;   /* While above 0 it rides on its bat. */
    int32_t bat;          /* The last that it touched, whose powers it has. */
    int32_t heat;         /* How many more bricks it goes straight through. */
    int32_t shy_ticks;    /* It has just met a guardian, and cannot again. */
    Fixed held_offset;
    int32_t straight_ticks; /* Since it last bounced, for its tail. */
} BreakoutBall;

typedef struct BreakoutBat {
    Paddle paddle;
    int32_t last_direction;
    int32_t gems; /* Towards a chisel. */
    int32_t power_ticks[POWER_COUNT];
    int32_t reload_ticks, struck_ticks, swing_ticks;
    int32_t cracked_ticks, shattered_ticks;
    int32_t idle_ticks; /* In a team: since it was without a ball. */
} BreakoutBat;

/* A gun's bolt, or a thrown chisel. */
typedef struct Bolt {
    Vec at;
    int32_t bat, is_chisel, broken, spent;
} Bolt;

typedef struct Gem {
    Vec at, velocity;
} Gem;

typedef struct Hazard {
    HazardKind kind;
    Vec at, velocity;
    int32_t warning_ticks; /* It is only announced until these have passed. */
    int32_t ticks;
} Hazard;

typedef struct Critter {
    Vec at;
    int32_t way; /* -1 or 1, and 0 where there is none. */
} Critter;

/* What each serve starts afresh. */
typedef struct BreakoutRally {
    BreakoutBall balls[BREAKOUT_MAX_BALLS];
    Bolt bolts[BREAKOUT_MAX_BOLTS];
    Gem gems[BREAKOUT_MAX_GEMS];
    Hazard hazards[BREAKOUT_MAX_HAZARDS];
    Critter critters[BREAKOUT_MAX_CRITTERS];
    Drops capsules;
    int32_t ball_count, bolt_count, gem_count;
    int32_t gear;             /* An index into the speeds. */
    int32_t bat_hits, broken; /* What raises the gear. */
    int32_t broke_through, serve_called;
    int32_t nets;
    int32_t drought_ticks;          /* Since a breakable brick or a guardian was hit. */
    Cell vent, doomed;              /* The next to spit, and the next to crumble, */
    int32_t vent_ticks, doom_ticks; /* in so long. */
} BreakoutRally;

typedef struct GuardianPart {
    PartKind kind;
    Vec at;
    Fixed radius;
} GuardianPart;

typedef struct Guardian {
    Boss boss;
    GuardianPart parts[GUARDIAN_MAX_PARTS]; /* The first is its head. */
    Vec home, goal;                         /* Where it stands, and where it is going. */
    Fixed aim;                              /* The place on the rail that it attacks. */
    int32_t ticks, side;
} Guardian;

typedef struct Pit {
    PitShape shape;
    BrickRow rows[BREAKOUT_ROWS];
    Stratum stratum;
    int32_t level; /* From 0. */
    int32_t guarded;
    int32_t standing, sprouts; /* Breakable bricks, and how many more the seeds may grow. */
    int32_t ticks;             /* Of play on this level. */
    int32_t balls;             /* The one in play included. */
    int32_t lost_here;         /* Balls lost on this level. */
    int32_t broken_here;
    int32_t finished;
    uint32_t score;
    uint32_t capsule_kinds; /* A bit for each that may fall. */
    BreakoutPhase phase;
    int32_t phase_ticks;
    int32_t first_seat, bat_count;
    int32_t scorer; /* The bat that is credited with what breaks now. */
    BreakoutBat bats[SEATS];
    BreakoutRally rally;
    Chain chain;
    Guardian guardian;
} Pit;
PLAIN_STATE_END

extern const PitShape CLASSIC_PIT, CAMPAIGN_PIT, TEAM_PIT, VERSUS_PITS[2];

static inline bool brick_is_solid(Brick brick) {
    return brick.kind >= BRICK_STEEL;
}
static inline bool brick_is_breakable(Brick brick) {
    return brick.kind >= BRICK_PLAIN;
}
static inline bool pit_has_cell(const Pit *pit, Cell cell) {
    return cell.x >= 0 && cell.x < pit->shape.columns && cell.y >= 0 && cell.y < BREAKOUT_ROWS;
}
/* Beyond the grid there are none. */
static inline Brick pit_brick(const Pit *pit, Cell cell) {
    return pit_has_cell(pit, cell) ? pit->rows[cell.y].bricks[cell.x] : (Brick){0};
}
static inline Box pit_brick_box(const Pit *pit, Cell cell) {
    const PitShape *shape = &pit->shape;
    return box(shape->left + cell.x * shape->brick.x + pit->rows[cell.y].shift,
               shape->grid_top + cell.y * shape->brick.y, shape->brick.x, shape->brick.y);
}
static inline Vec pit_brick_centre(const Pit *pit, Cell cell) {
    return box_centre(pit_brick_box(pit, cell));
}
/* These return the row, and a row's column, that are nearest to a place. */
static inline int32_t pit_row_near(const Pit *pit, Fixed y) {
    return int_clamp((y - pit->shape.grid_top) / pit->shape.brick.y, 0, BREAKOUT_ROWS - 1);
}
static inline int32_t pit_column_near(const Pit *pit, int32_t row, Fixed x) {
    return int_clamp((x - pit->rows[row].shift - pit->shape.left) / pit->shape.brick.x, 0,
                     pit->shape.columns - 1);
}
/* Finds the solid brick that holds a point. */
static inline bool pit_brick_at(const Pit *pit, Vec at, Cell *cell) {
    int32_t row = pit_row_near(pit, at.y);
    *cell = cell_at(pit_column_near(pit, row, at.x), row);
    return brick_is_solid(pit_brick(pit, *cell)) && box_contains(pit_brick_box(pit, *cell), at);
}
static inline Fixed pit_width(const Pit *pit) {
    return pit->shape.right - pit->shape.left;
}
static inline Fixed pit_middle(const Pit *pit) {
    return pit->shape.left + pit_width(pit) / 2;
}
/* Of a ball that touches a bat. */
static inline Fixed pit_rest_y(const Pit *pit) {
    return BREAKOUT_BAT_TOP - pit->shape.radius;
}
static inline bool bat_strikes(const BreakoutBat *bat) {
    return bat->swing_ticks > SWING_TICKS - SWING_STRIKE_TICKS;
}
static inline bool ball_has(const Pit *pit, const BreakoutBall *ball, BreakoutPower power) {
    return pit->bats[ball->bat].power_ticks[power] > 0;
}

/* Visits every cell of a pit's grid, from the top left. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares `cell`. */
#define FOR_EACH_CELL(pit, cell)                                                                   \
    for (Cell cell = {0, 0}; cell.y < BREAKOUT_ROWS; cell.y++)                                     \
        for (cell.x = 0; cell.x < (pit)->shape.columns; cell.x++)
/* NOLINTEND(bugprone-macro-parentheses) */
