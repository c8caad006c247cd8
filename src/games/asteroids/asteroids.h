/* Rubble: shoot drifting rocks on a field that wraps. Speeds are in units a tick. */
#pragma once

#include "engine/game.h"
#include "engine/kit/effects.h"

enum {
    FIELD_WIDTH = FIXED(800),
    FIELD_HEIGHT = FIXED(600),

    HEADINGS = 256,
    TURN_HEADINGS_PER_TICK = 3,
    SHIP_RADIUS = FIXED_RATIO(56, 10),
    SHIP_NOSE = FIXED(12),
    SHIP_SHOTS = 4,
    SHOT_SPEED = FIXED(368) / TICKS_PER_SECOND,
    SHOT_TICKS = 72,
    JUMP_TICKS = 48,
    SHIELD_TICKS = 120,
    WRECK_TICKS = 100,

    MAX_LARGE_ROCKS = 11,
    MAX_ROCKS = 4 * MAX_LARGE_ROCKS,
    ROCK_MAX_CORNERS = 13,
    SAUCER_SHOTS = 2,
};

typedef enum AsteroidsMode { MODE_CLASSIC, MODE_SCORE_ATTACK } AsteroidsMode;
typedef enum RockSize { ROCK_NONE, ROCK_SMALL, ROCK_MEDIUM, ROCK_LARGE } RockSize;
typedef enum SaucerKind { SAUCER_NONE, SAUCER_SMALL, SAUCER_LARGE } SaucerKind;
/* A ship that is out has no life to come back with, or no player. */
typedef enum ShipPhase { SHIP_OUT, SHIP_WAITING, SHIP_FLYING, SHIP_JUMPING } ShipPhase;

PLAIN_STATE_BEGIN
typedef struct Body {
    Vec at, velocity;
    Fixed radius;
} Body;

typedef struct Shot {
    Body body;
    int32_t ticks_left; /* 0 for a free slot. */
    Trail trail;
} Shot;

typedef struct Rock {
    RockSize size;
    Body body;
    int32_t angle, spin, struck_ticks, corners;
    Vec outline[ROCK_MAX_CORNERS];
} Rock;

typedef struct Wreck {
    Body body;
    int32_t heading, ticks_left;
} Wreck;

typedef struct Ship {
    ShipPhase phase;
    int32_t phase_ticks;
    Body body; /* While it waits or jumps, where it will appear. */
    int32_t heading, shield_ticks, reload_ticks;
    int32_t burn_ticks; /* The engine runs while this is above 0. */
    Shot shots[SHIP_SHOTS];
    Wreck wreck;
} Ship;

typedef struct Saucer {
    SaucerKind kind;
    Body body;
    int32_t ticks;
    int32_t visits, wait_ticks;
    Shot shots[SAUCER_SHOTS];
} Saucer;

typedef struct Asteroids {
    Random rng;
    AsteroidsMode mode;
    Difficulty difficulty;
    int32_t players;
    int32_t lives; /* The ships in play included. */
    uint32_t score;
    int32_t ready_ticks, play_ticks, ending_ticks, extra_ship_ticks;
    int32_t wave, wave_ticks;
    int32_t clear_ticks; /* Since the last rock went. */
    int32_t quiet_ticks; /* Since a rock was last hit. */
    int32_t beat_ticks, beats;
    int32_t shots_fired, shots_hit, rocks_broken;
    Ship ships[2];
    Rock rocks[MAX_ROCKS];
    Saucer saucer;
    Effects effects;
} Asteroids;
PLAIN_STATE_END

extern const Game asteroids_game;

static inline Angle heading_angle(int32_t heading) {
    return (Angle)(heading * (65536 / HEADINGS));
}
static inline Color ship_ink(int32_t player) {
    return player == 0 ? INK_CYAN : INK_GREEN;
}
static inline Color rock_ink(RockSize size) {
    return size == ROCK_LARGE ? INK_VIOLET : size == ROCK_MEDIUM ? INK_PINK : INK_ORANGE;
}

/* space.c: the wrapping field. */
/* Returns the way from one place to another, the short way round. */
Vec asteroids_offset(Vec from, Vec to);
void asteroids_drift(Body *body);
/* Tells whether two bodies touched during the tick that they have just moved. */
bool asteroids_touched(const Body *a, const Body *b);
/* Fires from the first free slot. Returns false if there is none. */
bool asteroids_shoot(Shot *shots, int count, Vec at, Vec velocity);
void asteroids_move_shots(Shot *shots, int count);
void asteroids_shatter(Asteroids *game, const Body *body, Color ink, int32_t particles);

/* rocks.c */
int32_t asteroids_rock_count(const Asteroids *game);
/* Gives a free slot a rock with a shape and spin of its own. */
Rock *asteroids_add_rock(Asteroids *game, RockSize size, Vec at, Vec velocity);
void asteroids_start_wave(Asteroids *game);
void asteroids_move_rocks(Asteroids *game);
/* Breaks one rock that the body has touched and returns its points, or returns 0. */
int32_t asteroids_strike_rock(Asteroids *game, const Body *body, Cues *cues);

/* ship.c */
/* Puts a ship at its starting place, at rest. */
void asteroids_dock_ship(Asteroids *game, int32_t player, ShipPhase phase);
void asteroids_turn_ship(Ship *ship, const Pad *pad);
void asteroids_step_ship(Asteroids *game, int32_t player, const Pad *pad, Cues *cues);
void asteroids_lose_ship(Asteroids *game, int32_t player, Cues *cues);
int32_t asteroids_ships_in(const Asteroids *game, ShipPhase phase);

/* saucer.c */
void asteroids_step_saucer(Asteroids *game, Cues *cues);
/* Destroys the saucer if the body has touched it and returns its points, or returns 0. */
int32_t asteroids_strike_saucer(Asteroids *game, const Body *body, Cues *cues);
void asteroids_lose_saucer(Asteroids *game, Cues *cues);

/* rules.c, draw.c and bot.c */
/* Tells whether the next wave is being announced. A saucer that lingers is still play. */
bool asteroids_wave_is_due(const Asteroids *game);
bool asteroids_time_is_up(const Asteroids *game);
void asteroids_draw(const void *state, Scene *scene);
Buttons asteroids_autoplay(const void *state, Bot *bot);
