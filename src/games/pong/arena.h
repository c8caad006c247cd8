/* The state of Rivals and Quad, which share their balls, bats and fixtures. The court's middle is
 * (0, 0). For a side, "depth" runs from the middle towards it, and "along" runs down its length. */
#pragma once

#include "engine/game.h"
#include "engine/kit/drops.h"
#include "engine/kit/hit_stop.h"
#include "engine/kit/offers.h"
#include "engine/kit/paddle.h"
#include "engine/kit/round.h"

enum {
    MAX_BALLS = 4,
    MAX_BATS = 4,
    MAX_FIXTURES = 20,
    NO_ONE = -1,
    BALL_RADIUS = FIXED(8),
    BAT_WIDTH = FIXED(16),
    BAT_RECOIL_TICKS = 8,
    PERFECT_TICKS = 4, /* A swing this fresh when the ball arrives is perfect. */
    GOLD_LENGTH = FIXED(84),
    CRATE_WIDTH = FIXED(26),
    CRATE_HEIGHT = FIXED(42),
    BELT_WIDTH = FIXED(64),
    WELL_REACH = FIXED(150),
    PERK_CARDS = 3,
    MOST_PERK_LEVEL = 3,
};

typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT } Side;

typedef enum Shot {
    SHOT_PLAIN,
    SHOT_SMASH,
    SHOT_COMET, /* A person's smash with a full meter. Those that follow are the rivals' tricks. */
    SHOT_BANANA,
    SHOT_WAVE,
    SHOT_FROST,
    SHOT_CANNON,
    SHOT_TWIN,
    SHOT_ZIGZAG,
    SHOT_PHANTOM,
    SHOT_COUNT
} Shot;

typedef enum FixtureKind {
    FIXTURE_NONE,
    FIXTURE_BUMPER,
    FIXTURE_SLIDER, /* A bumper that glides up and down. */
    FIXTURE_CRATE,
    FIXTURE_PORTAL,
    FIXTURE_BELT,
    FIXTURE_WELL,
    FIXTURE_POST, /* In a corner of Quad's court. */
} FixtureKind;

typedef enum Gift { GIFT_GROW, GIFT_CHARGE, GIFT_NET, GIFT_SPLIT, GIFT_SHRINK, GIFT_COUNT } Gift;

/* Checkpoints hold their levels in this order. */
typedef enum Perk {
    PERK_REACH,
    PERK_TIMING,
    PERK_HEAT,
    PERK_SPIN,
    PERK_POWER,
    PERK_NET,
    PERK_COUNT
} Perk;

typedef enum Phase {
    PHASE_INTRO,
    PHASE_SERVE,
    PHASE_RALLY,
    PHASE_GOAL,
    PHASE_RESULT,
    PHASE_PERK,
    PHASE_ENDING,
    PHASE_OVER,
} Phase;

PLAIN_STATE_BEGIN
typedef struct Ball {
    int32_t live;
    Vec at, velocity;
    Vec curve; /* Spin: added to the velocity in each tick. */
    Shot shot;
    int32_t hitter;     /* The bat that touched it last, or NO_ONE. */
    int32_t age;        /* Ticks since then. */
    int32_t flight;     /* A new number whenever something turns it, but for a wall. */
    int32_t wait_ticks; /* It shows, but has yet to set off. */
    int32_t aloft;      /* It flies over the fixtures. */
    int32_t portal_rest_ticks;
} Ball;

/* What a computer player has in mind. */
typedef struct Brain {
    int32_t flight, wait_ticks;
    int32_t looks; /* At this flight: a rough one, and then a close one. */
    Fixed target, error;
    int32_t swing_lead; /* How many ticks before the ball it means to swing, or 0. */
} Brain;

typedef struct Bat {
    int32_t present;
    Side side;
    int32_t seat; /* NO_ONE where the game itself plays it. */
    Paddle paddle;
    Fixed depth; /* Of its face. */
    Fixed usual_length, length, top_speed;
    Fixed motion; /* In the last step. */
    int32_t swing_ticks, rest_ticks;
    int32_t recoil_ticks, stun_ticks, frozen_ticks, grown_ticks, shrunk_ticks;
    int32_t perfects; /* In a row. */
    Brain brain;
} Bat;

typedef struct Goal {
    int32_t open;
    int32_t tally; /* Its side's points or, in Quad, lives. */
    int32_t nets;  /* Each stops one ball. */
    int32_t charge, full_charge;
    Fixed gold; /* The middle of the part that counts double, in Rivals. */
} Goal;

typedef struct Fixture {
    FixtureKind kind;
    Vec at;
    Fixed radius;
    int32_t which; /* A portal's pair; the way that a belt or a slider starts, -1 or 1. */
    int32_t glint_ticks;
} Fixture;

typedef struct Arena {
    Random rng;
    HitStop stop;
    Vec half; /* From the middle to a corner. */
    Phase phase;
    int32_t phase_ticks;
    int32_t versus, party;
    int32_t lives;
    int32_t act; /* Which of the court's layouts stands. */
    int32_t act_is_new;
    int32_t flights, rally, rally_ticks, tricks;
    Side conceded; /* The side that let the last ball by. */
    Ball balls[MAX_BALLS];
    Bat bats[MAX_BATS];
    Goal goals[SIDE_COUNT];
    Fixture fixtures[MAX_FIXTURES];
    Drops gifts;
    int32_t gift_ticks;
    int32_t perks[PERK_COUNT], cards[PERK_CARDS];
    Offers offers;
    Checkpoint checkpoint;
    Round round;
    uint32_t scores[SEATS];
} Arena;
PLAIN_STATE_END

static inline bool side_is_upright(Side side) {
    return side <= SIDE_RIGHT;
}
static inline int32_t side_sign(Side side) {
    return side % 2 ? 1 : -1;
}
static inline Side side_opposite(Side side) {
    return (Side)(side ^ 1);
}
static inline Fixed side_depth(Side side, Vec v) {
    return (side_is_upright(side) ? v.x : v.y) * side_sign(side);
}
static inline Fixed side_along(Side side, Vec v) {
    return side_is_upright(side) ? v.y : v.x;
}
Vec side_point(Side side, Fixed depth, Fixed along);

/* Returns how far a side lies from the middle. */
static inline Fixed arena_edge(const Arena *arena, Side side) {
    return side_is_upright(side) ? arena->half.x : arena->half.y;
}
static inline Vec bat_face(const Bat *bat) {
    return side_point(bat->side, bat->depth, bat->paddle.at);
}
static inline bool goal_is_charged(const Goal *goal) {
    return goal->full_charge > 0 && goal->charge >= goal->full_charge;
}
static inline void arena_enter(Arena *arena, Phase phase) {
    arena->phase = phase;
    arena->phase_ticks = 0;
}
