/* Rubble: shoot drifting rocks on a field that wraps. This is its state, and what the files of
 * its rules share. Speeds are in units a tick.
 *
 *     rules.c                       one step of any mode; start reading here
 *     game.c, challenges.c, key.c   what the console is told
 *     classic.c, voyage.c, party.c  the course of each mode; voyage.h lists the voyage's parts
 *     sectors.c, guardian_plans.c   its waves and bosses, as data; vents.c has its set pieces
 *     draw*.c, impact.c, art/       the picture
 *     sounds.c, *.abc               effects and themes
 *     bot*.c                        the computer's pilot */
#pragma once

#include "engine/game.h"
#include "engine/kit/boss.h"
#include "engine/kit/chain.h"
#include "engine/kit/drops.h"
#include "engine/kit/effects.h"
#include "engine/kit/ending.h"
#include "engine/kit/hit_stop.h"
#include "engine/kit/offers.h"
#include "engine/kit/round.h"
#include "engine/kit/scars.h"
#include "engine/kit/waves.h"
#include "games/asteroids/sounds.h"

enum {
    CLASSIC_WIDTH = FIXED(800),
    CLASSIC_HEIGHT = FIXED(600),
    OPENING_TICKS = 90,
    ENDING_TICKS = 120,
    PLACES = 6,
    NOBODY = -1, /* In place of a seat. */

    HEADINGS = 256,
    TURN_HEADINGS_PER_TICK = 3,
    SHIP_RADIUS = FIXED_RATIO(56, 10),
    SHIP_NOSE = FIXED(12),
    SHIP_SHOTS = 4, /* In flight at once, in the classic modes. */
    MAX_SHIP_SHOTS = 28,
    SHOT_SPEED = FIXED(368) / TICKS_PER_SECOND,
    SHOT_TICKS = 72,
    JUMP_TICKS = 48,
    SHIELD_TICKS = 120,

    MAX_LARGE_ROCKS = 11,
    MAX_ROCKS = 64,
    ROCK_MAX_CORNERS = 13,
    KICK_TICKS = 36,
    SAUCER_SHOTS = 2,
    SAUCER_FIRE_TICKS = 40,

    MAX_ENEMIES = 16,
    MAX_BULLETS = 56,
    MAX_BLASTS = 16,
    MAX_WARPS = 24,
    MAX_PLATES = 12,
    MOST_LIVES = 99,
    REFIT_CARDS = 3,
    MOST_REFIT_LEVEL = 3,
};

typedef enum AsteroidsMode { MODE_CLASSIC, MODE_SCORE_ATTACK, MODE_VOYAGE } AsteroidsMode;
typedef enum AsteroidsOption { OPTION_HULL } AsteroidsOption;
typedef enum Hull { HULL_DART, HULL_KESTREL, HULL_MANTA } Hull;
typedef enum RockSize { ROCK_NONE, ROCK_SMALL, ROCK_MEDIUM, ROCK_LARGE } RockSize;
typedef enum RockKind {
    ROCK_STONE,
    ROCK_ORE,
    ROCK_ARMOURED,
    ROCK_EXPLOSIVE,
    ROCK_ICE,
    ROCK_MAGNETIC,
    ROCK_KINDS
} RockKind;
typedef enum SaucerKind { SAUCER_NONE, SAUCER_SMALL, SAUCER_LARGE } SaucerKind;
/* A ship that is out has no life to come back with, or no player. */
typedef enum ShipPhase { SHIP_OUT, SHIP_WAITING, SHIP_FLYING, SHIP_JUMPING } ShipPhase;

/* Anything that a wave of the voyage can send. It starts with the kinds of rock, in their order. */
typedef enum Foe {
    FOE_STONE,
    FOE_ORE,
    FOE_ARMOURED,
    FOE_EXPLOSIVE,
    FOE_ICE,
    FOE_MAGNETIC,
    FOE_MINE = ROCK_KINDS,
    FOE_HUNTER,
    FOE_COMET,
    FOE_SENTRY,
    FOE_SAUCER,
    FOE_SCOUT,
    FOE_COUNT
} Foe;
/* A set piece: a mark that pours out many rocks. */
typedef enum Vent { VENT_NONE, VENT_STREAM, VENT_WHIRL, VENT_STRING, VENT_SPRAY, VENT_SWARM } Vent;
typedef enum Weapon {
    WEAPON_BLASTER,
    WEAPON_SPREAD,
    WEAPON_RAPID,
    WEAPON_LANCE,
    WEAPON_NOVA,
    WEAPON_SEEKER,
    WEAPON_COUNT
} Weapon;
/* Checkpoints hold these numbers. */
typedef enum Refit {
    REFIT_QUICK_GUNS,
    REFIT_MAGAZINE,
    REFIT_DASH_COIL,
    REFIT_LONG_FUSE,
    REFIT_TRACTOR,
    REFIT_SPARES,
    REFIT_REAR_GUN,
    REFIT_DASH_BOMB,
    REFIT_DRONE,
    REFIT_COUNT
} Refit;
/* The parts of a sector, and the voyage's ending. */
typedef enum Leg { LEG_WAVES, LEG_BOSS, LEG_REFIT, LEG_HOME } Leg;

/* The numbers that challenges watch. */
typedef enum Feat {
    FEAT_ROCKS,
    FEAT_SMALL_SAUCERS,
    FEAT_CHAIN,
    FEAT_CLEAN_WAVES, /* In a row, with no ship lost. */
    FEAT_ACCURACY,    /* In percent, over one cleared wave. */
    FEAT_SCORE,
    FEAT_SECTORS,
    FEAT_BLAST, /* Rocks broken by one. */
    FEAT_COUNT
} Feat;

PLAIN_STATE_BEGIN
typedef struct Body {
    Vec at, velocity;
    Fixed radius;
} Body;

typedef struct Shot {
    Body body;
    int32_t ticks_left; /* 0 for a free slot. */
    Weapon weapon;
    int32_t hits;
    int32_t rest_ticks; /* A lance hits nothing while it is inside what it has pierced. */
} Shot;

typedef struct Rock {
    RockSize size;
    RockKind kind;
    Body body;
    int32_t angle, spin, struck_ticks, corners;
    int32_t dents, glint_ticks;
    int32_t melt_ticks; /* A shard of ice has this long left. */
    Vec kick;           /* Throws a half clear of the other. */
    int32_t kick_ticks;
    Vec outline[ROCK_MAX_CORNERS];
} Rock;

typedef struct Ship {
    ShipPhase phase;
    int32_t phase_ticks;
    Body body; /* While it waits or jumps, where it will appear. */
    int32_t heading, shield_ticks, reload_ticks;
    int32_t burn_ticks; /* The engine runs while this is above 0. */
    Chain chain;
    Shot shots[MAX_SHIP_SHOTS];
    /* The rest is for the voyage. */
    int32_t turn_ticks; /* Below 0 in a turn to the left. */
    int32_t trigger_ticks, dash_ticks, recharge_ticks;
    int32_t barrier; /* Takes the next hit. */
    Power weapon;    /* Its kind is a Weapon. */
    int32_t refits[REFIT_COUNT];
} Ship;

typedef struct Saucer {
    SaucerKind kind;
    Body body;
    int32_t ticks;
    int32_t visits, wait_ticks;
    Shot shots[SAUCER_SHOTS];
} Saucer;

typedef struct Enemy {
    Foe kind;
    Body body;
    int32_t health; /* 0 for a free slot. */
    int32_t ticks, glint_ticks;
} Enemy;

/* The mark of something that is about to appear. */
typedef struct Warp {
    Foe kind;
    Vec at;
    int32_t heading, ticks_left;
    Vent vent;
    int32_t poured;
} Warp;

typedef struct Blast {
    Vec at;
    Fixed radius;
    int32_t ticks_left; /* Until it goes off; 0 for a free slot. */
    int32_t seat, harms_ships;
} Blast;

typedef struct Guardian {
    Boss boss;
    Body body;
    Vec from, to; /* Of its present move. */
    int32_t ticks, aim, moves_made;
    int32_t plate_angle, plate_count;
    int32_t plates[MAX_PLATES]; /* The health of each. */
    Vec segments[MAX_PLATES];   /* Where a worm's plates are. */
    int32_t facing;             /* Of a worm's head, or from the middle to the first twin. */
    int32_t open_hull;          /* The twin whose core opens next. */
    int32_t wreck_ticks;        /* Since it blew up. */
    int32_t bounty;
} Guardian;

typedef struct Voyage {
    Leg leg;
    int32_t sector; /* From 0. */
    WaveRun run;
    Offers offers;
    int32_t cards[REFIT_CARDS]; /* Each is a Refit. */
    int32_t home_ticks;
    Checkpoint checkpoint;
} Voyage;

typedef struct Aim {
    int32_t fired, hit;
} Aim;

typedef struct Asteroids {
    Random rng;
    AsteroidsMode mode;
    Difficulty difficulty;
    Hull hull;
    Vec field;
    int32_t seats;
    int32_t lives; /* The ships in play included. */
    uint32_t score;
    int32_t ready_ticks, opening_ticks; /* What is left of the opening pause, and all of it. */
    int32_t play_ticks, ending_ticks;
    int32_t wave, wave_ticks;
    int32_t clear_ticks; /* Since the last rock went. */
    int32_t quiet_ticks; /* Since a rock was last hit. */
    int32_t beat_ticks, beats;
    int32_t losses_in_wave, clean_waves;
    Aim aim, aim_before_wave;
    int32_t feats[FEAT_COUNT];
    Ship ships[SEATS];
    Rock rocks[MAX_ROCKS];
    Saucer saucer;
    /* The voyage and the party round. */
    Voyage voyage;
    Enemy enemies[MAX_ENEMIES];
    Shot bullets[MAX_BULLETS];
    Warp warps[MAX_WARPS];
    Blast blasts[MAX_BLASTS];
    Guardian guardian;
    Drops drops;
    HitStop stop;
    int32_t party;
    Round round;
    uint32_t party_scores[SEATS];
    /* Decoration. */
    Effects effects;
    Scars scars;
    Trail trails[SEATS];
} Asteroids;
PLAIN_STATE_END

/* A ship, a shot or anything else, as it strikes. */
typedef struct Blow {
    Body body;
    int32_t seat; /* Who earns the points, or NOBODY. */
    int32_t damage;
} Blow;

typedef struct Handling {
    Fixed thrust, top_speed, stopping_speed;
    int32_t drag_divisor;
} Handling;

extern const Game asteroids_game;
extern const Challenge ASTEROIDS_CHALLENGES[];

static inline Angle heading_angle(int32_t heading) {
    return (Angle)(heading * (65536 / HEADINGS));
}

/* space.c: the wrapping field. */
/* Returns the way from one place to another, the short way round. */
Vec asteroids_offset(const Asteroids *game, Vec from, Vec to);
void asteroids_drift(const Asteroids *game, Body *body);
/* Tells whether two bodies touched during the tick that they have just moved. */
bool asteroids_touched(const Asteroids *game, const Body *a, const Body *b);
/* Finds the way to the nearest ship, if one is flying. */
bool asteroids_find_prey(const Asteroids *game, Vec from, Vec *way);
bool asteroids_near_a_ship(const Asteroids *game, Vec at, Fixed distance);
/* Turns a body's velocity towards some way, by at most an angle. */
void asteroids_steer(Body *body, Vec way, Angle most);
/* Scales a hostile thing's speed for the difficulty. */
Fixed asteroids_paced(const Asteroids *game, Fixed speed);
/* Returns a place on the field's edge that is far from every ship. */
Vec asteroids_entry_place(Asteroids *game);
/* Fires from the first free slot. Returns NULL if there is none. */
Shot *asteroids_shoot(Shot *shots, int count, Vec at, Vec velocity);
void asteroids_move_shots(const Asteroids *game, Shot *shots, int count);

/* rocks.c */
int32_t asteroids_rock_count(const Asteroids *game);
/* Gives a rock an outline of its own, to suit its radius. */
void asteroids_carve_rock(Rock *rock, Random *rng);
/* Gives a free slot a stone with a shape and spin of its own. */
Rock *asteroids_add_rock(Asteroids *game, RockSize size, Vec at, Vec velocity);
/* Sends a large stone in from the edge. */
Rock *asteroids_send_rock(Asteroids *game);
/* Adds one of the voyage's rocks, on a heading. */
Rock *asteroids_launch_rock(Asteroids *game, RockKind kind, RockSize size, Vec at, Angle heading);
void asteroids_move_rocks(Asteroids *game);
/* Returns where to draw a rock. */
Vec asteroids_rock_shown_at(const Asteroids *game, const Rock *rock);
/* Strikes one rock that the blow has touched, and tells whether there was one. */
bool asteroids_strike_rock(Asteroids *game, const Blow *blow, Cues *cues);

/* ship.c */
/* Puts a ship at its starting place, at rest. */
void asteroids_dock_ship(Asteroids *game, int32_t seat, ShipPhase phase);
void asteroids_turn_ship(Ship *ship, const Pad *pad);
void asteroids_step_ship(Asteroids *game, int32_t seat, const Pad *pad, Cues *cues);
void asteroids_propel(Asteroids *game, Ship *ship, const Pad *pad, const Handling *handling,
                      Cues *cues);
/* Tells whether a pad asks for a jump or a dash. */
bool asteroids_wants_escape(const Pad *pad);
/* Takes the ship's barrier or else the ship, unless it is shielded. */
void asteroids_hurt_ship(Asteroids *game, int32_t seat, Cues *cues);
void asteroids_lose_ship(Asteroids *game, int32_t seat, Cues *cues);
int32_t asteroids_ships_in(const Asteroids *game, ShipPhase phase);

/* saucer.c */
void asteroids_send_saucer(Asteroids *game, SaucerKind kind);
void asteroids_step_saucer(Asteroids *game, Cues *cues);
/* Destroys the saucer if the blow has touched it, and tells whether it has. */
bool asteroids_strike_saucer(Asteroids *game, const Blow *blow, Cues *cues);
void asteroids_lose_saucer(Asteroids *game, Cues *cues);

/* score.c */
/* Pays a seat, which may be NOBODY, for what it has broken at some place. */
void asteroids_reward(Asteroids *game, int32_t seat, int32_t points, Vec at, Cues *cues);
int32_t asteroids_multiplier(const Asteroids *game, const Ship *ship);
/* On the voyage, chains wait while there is nothing to hit. */
void asteroids_step_chains(Asteroids *game);
void asteroids_note_feat(Asteroids *game, Feat feat, int32_t value);
void asteroids_note_cleared_wave(Asteroids *game);

/* impact.c */
void asteroids_show_broken_rock(Asteroids *game, const Rock *rock, Cues *cues);
void asteroids_show_lost_enemy(Asteroids *game, const Body *body, Cues *cues);
void asteroids_show_lost_saucer(Asteroids *game, Cues *cues);
void asteroids_show_lost_ship(Asteroids *game, int32_t seat, Cues *cues);
void asteroids_show_lost_barrier(Asteroids *game, const Ship *ship, Cues *cues);
/* A blow that breaks nothing, and one that hurts a boss. */
void asteroids_show_dent(Asteroids *game, const Blow *blow, Cues *cues);
void asteroids_show_wound(Asteroids *game, const Blow *blow, bool deep, Cues *cues);
void asteroids_show_blast(Asteroids *game, const Blast *blast, Cues *cues);
void asteroids_show_word(Asteroids *game, const Ship *ship, const char *word, Color color);
void asteroids_show_multiplier(Asteroids *game, int32_t seat, Cues *cues);
void asteroids_show_jump(Asteroids *game, int32_t seat, int32_t semitones, Cues *cues);
void asteroids_show_thrust(Asteroids *game, const Ship *ship, Cues *cues);
void asteroids_show_trail(Asteroids *game, int32_t seat);
/* Call it on each tick after a boss has blown up. */
void asteroids_show_wreck(Asteroids *game, Cues *cues);

/* classic.c: the endless waves of `classic` and `score-attack`. */
void asteroids_start_classic(Asteroids *game);
void asteroids_step_classic(Asteroids *game, Cues *cues);
/* Tells whether the next wave is being announced. A saucer that lingers is still play. */
bool asteroids_wave_is_due(const Asteroids *game);

/* rules.c */
void asteroids_start(void *state, const Setup *setup);
void asteroids_step(void *state, const Pad given[SEATS], Cues *cues);
/* Lets a blow strike one rock, saucer or small enemy, and tells whether it has. */
bool asteroids_strike(Asteroids *game, const Blow *blow, Cues *cues);
/* Returns the ticks left on the clock, or INT32_MAX in a mode that has none. */
int32_t asteroids_ticks_left(const Asteroids *game);

/* bot.c */
Buttons asteroids_autoplay(const void *state, Bot *bot);
