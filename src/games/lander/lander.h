/* Classic: set a craft down on jagged ground before its fuel is gone. Speeds are in units a
 * tick, and accelerations in units a tick each tick. */
#pragma once

#include "engine/kit/scars.h"
#include "games/lander/worlds.h"

/* Both take thousandths of the world's width. */
#define PER_SECOND(thousandths) FIXED_RATIO(8 * (thousandths), 10 * TICKS_PER_SECOND)
#define PER_SECOND_SQUARED(thousandths)                                                            \
    ((PER_SECOND(thousandths) + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND)

enum {
    WORLD_WIDTH = FIXED(800),
    WORLD_HEIGHT = FIXED(600),
    FIRST_GRAVITY = PER_SECOND_SQUARED(12),

    CRAFT_WIDTH = FIXED_RATIO(128, 10),
    CRAFT_LEGS = FIXED(6), /* From its centre down to its feet. */
    THRUST = PER_SECOND_SQUARED(32),
    TILT_PER_TICK = DEGREES(90) / TICKS_PER_SECOND,
    SPIN_LOSS = TILT_PER_TICK / 30, /* Each tick, where rotation has momentum. */
    ABORT_FUEL = FIXED(60),
    LOW_FUEL = FIXED(100),

    PADS = 4,
    SLOPE_PIECES = 9,
    TERRAIN_POINTS = PADS * (2 * SLOPE_PIECES + 1) + 1,
};

typedef enum Phase { PHASE_READY, PHASE_FLIGHT, PHASE_VERDICT, PHASE_OVER } Phase;
typedef enum Outcome { OUTCOME_GOOD, OUTCOME_HARD, OUTCOME_CRASH } Outcome;
/* The first three have limits. */
typedef enum Fault { FAULT_DESCENT, FAULT_DRIFT, FAULT_TILT, FAULT_GROUND, FAULT_NONE } Fault;

PLAIN_STATE_BEGIN
typedef struct LandingPad {
    int32_t point; /* The terrain's point at its left end. */
    int32_t multiplier;
} LandingPad;

/* Points run from x = 0 to WORLD_WIDTH, where the ground joins up with itself. */
typedef struct Terrain {
    Vec points[TERRAIN_POINTS];
    LandingPad pads[PADS];
    Fixed wind;
} Terrain;

typedef struct Craft {
    Vec at, velocity;
    int32_t tilt, spin; /* In Angle's units, clockwise from upright. */
    Fixed throttle;     /* FIXED_ONE at full burn and twice that in an abort. */
    int32_t stroke_ticks, abort_ticks;
} Craft;

typedef struct Verdict {
    Outcome outcome;
    Fault fault;
    int32_t multiplier, points;
    Craft craft; /* As it met the ground. */
} Verdict;

typedef struct Pilot {
    uint32_t score;
    Fixed fuel, gravity;
    int32_t descents, crashes, good_landings, best_points;
} Pilot;

/* The part of the world that shows. It cuts from one still view to the next. */
typedef struct Camera {
    int32_t zoomed;
    int32_t ticks; /* Since the last cut. */
    Box view;
} Camera;

typedef struct Lander {
    Random rng; /* Never advances: each descent's terrain comes from it and the descent's number. */
    Difficulty difficulty;
    int32_t players, player;
    Phase phase;
    int32_t phase_ticks, flight_ticks;
    Pilot pilots[2];
    Terrain terrain;
    Craft craft;
    Verdict verdict;
    Camera camera;
    int32_t best_good_landing; /* Its multiplier. */
    Flame flame;
    Effects effects;
    Scars scars;
} Lander;
PLAIN_STATE_END

extern const Game lander_game;

static inline int32_t craft_measure(const Craft *craft, Fault measure) {
    return measure == FAULT_DESCENT ? craft->velocity.y
           : measure == FAULT_DRIFT ? craft->velocity.x
                                    : craft->tilt;
}
static inline int32_t lander_world(const Lander *game) {
    return (game->pilots[game->player].descents - 1) % WORLDS;
}

/* terrain.c. Any x is valid; it wraps. */
void lander_make_terrain(Terrain *terrain, Random *rng);
/* Returns the point at the left end of the piece of ground at x. */
int32_t lander_piece_at(const Terrain *terrain, Fixed x);
Fixed lander_ground_y(const Terrain *terrain, Fixed x);
Vec lander_pad_centre(const Terrain *terrain, const LandingPad *pad);

/* flight.c */
void lander_fly(Lander *game, const Pad *pad, Cues *cues);
/* Returns what gravity and wind add to the craft's velocity in a tick. */
Vec lander_pull(const Lander *game);
/* Is 0 with an upright craft's feet on the ground. */
Fixed lander_altitude(const Lander *game);

/* touchdown.c */
bool lander_touching(const Terrain *terrain, const Craft *craft);
/* Returns the most that a good landing allows. */
int32_t lander_limit(Difficulty difficulty, Fault measure);
/* Returns the best landing that one measure allows. */
Outcome lander_grade(const Craft *craft, Difficulty difficulty, Fault measure);
Verdict lander_judge(const Lander *game);

/* camera.c */
void lander_reset_camera(Camera *camera);
void lander_follow(Camera *camera, Vec craft, Fixed altitude);

/* rules.c and bot.c */
void lander_classic_start(Lander *game, const Setup *setup);
void lander_classic_step(Lander *game, const Pad pads[SEATS], Cues *cues);
void lander_classic_status(const Lander *game, Status *status);
Buttons lander_classic_bot(const Lander *game, Bot *bot);
