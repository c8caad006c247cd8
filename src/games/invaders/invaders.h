/* Night Swarm: a cannon holds off a fleet that marches down the sky. This is Classic, and what
 * the siege shares with it. Its field is 224 by 256 units. Things are placed by their centres, and
 * shots and bombs by their tips. */
#pragma once

#include "engine/game.h"
#include "engine/kit/chain.h"
#include "games/invaders/actors.h"
#include "games/invaders/city.h"
#include "games/invaders/sounds.h"

#define INVADERS_Y_AT_HEIGHT(units) FIXED(256 - (units))
/* Turns hundredths of the field's width a second into units a tick. */
#define INVADERS_SPEED(hundredths) FIXED_RATIO(224 * (hundredths), 100 * TICKS_PER_SECOND)

#define SHIELD_INK RGB(0x58d8c8)
#define CLASSIC_CITY ((CityPlan){{INVADERS_WIDTH, INVADERS_HEIGHT}, INVADERS_GROUND_Y, 7})

enum { INVADERS_CLASSIC, INVADERS_SIEGE };
enum {
    FEAT_KILLS,
    FEAT_MYSTERY, /* The most that one has paid. */
    FEAT_WAVES,
    FEAT_WEAPONS, /* Different ones. */
    FEAT_CHAIN,
    FEAT_DISTRICTS,
    FEAT_UNTOUCHED_DISTRICTS,
    FEAT_COUNT
};
enum { INVADERS_TAKE_TURNS, INVADERS_TOGETHER };

enum {
    INVADERS_WIDTH = FIXED(224),
    INVADERS_HEIGHT = FIXED(256),
    INVADERS_GROUND_Y = INVADERS_Y_AT_HEIGHT(32),

    FLEET_ROWS = 5,
    FLEET_COLUMNS = 11,
    FLEET_SIZE = FLEET_ROWS * FLEET_COLUMNS,
    FLEET_PITCH = FIXED(16),
    FLEET_MARGIN = FIXED(10), /* No invader's centre comes nearer to a wall. */
    FLEET_DROP = FIXED(8),
    FLEET_FEW = 8,
    INVADER_HEIGHT = FIXED(8),

    CANNON_WIDTH = FIXED(13),
    CANNON_HEIGHT = FIXED(8),
    CANNON_TOP_Y = INVADERS_GROUND_Y - CANNON_HEIGHT,
    CANNON_MARGIN = FIXED(10),
    CANNON_SPEED = INVADERS_SPEED(33),
    CANNON_RELOAD_TICKS = 12,
    CANNON_MAX_SHOTS = 2,
    CANNON_SHOT_SPEED = INVADERS_SPEED(107),

    BOMB_WIDTH = FIXED(3),
    BOMB_LENGTH = FIXED(7),

    SHIELD_COUNT = 4,
    SHIELD_COLUMNS = 11,
    SHIELD_ROWS = 8,
    SHIELD_CELL = FIXED(2),
    SHIELD_TOP_Y = INVADERS_Y_AT_HEIGHT(64),

    MYSTERY_Y = INVADERS_Y_AT_HEIGHT(228),
    MYSTERY_WIDTH = FIXED(16),
    MYSTERY_SPEED = INVADERS_SPEED(18),
    MYSTERY_TICKS = 1536,

    INVADERS_WRECK_TICKS = 60,
    INVADERS_CLEARED_TICKS = 75,
};

typedef enum InvadersPhase {
    INVADERS_READY,
    INVADERS_PLAYING,
    INVADERS_WRECKED,
    INVADERS_CLEARED,
    INVADERS_OVER
} InvadersPhase;

typedef enum InvaderKind { INVADER_MOTH, INVADER_JELLY, INVADER_EYE } InvaderKind;
/* One of each may be falling. The dart is the one that is aimed. */
typedef enum BombKind { BOMB_DART, BOMB_BOLT, BOMB_BEADS, BOMB_KINDS } BombKind;

PLAIN_STATE_BEGIN
typedef struct Invader {
    Vec at;
    int16_t alive, pose;
    int32_t flash_ticks; /* Just after its death. */
} Invader;

typedef struct Fleet {
    Invader invaders[FLEET_SIZE]; /* In marching order: left to right, bottom row first. */
    int32_t living;
    int32_t next;      /* Where the ripple has got to. */
    int32_t direction; /* -1 or 1. */
    int32_t dropping;  /* This ripple goes down instead. */
} Fleet;

typedef struct Shield {
    uint16_t rows[SHIELD_ROWS]; /* From the top; bit 0 is the left cell. */
} Shield;

/* All that a player keeps while the other has a turn. */
typedef struct Front {
    Fleet fleet;
    Shield shields[SHIELD_COUNT];
    uint32_t score;
    int32_t lives; /* Counts the cannons in play. */
    int32_t wave, wave_shots, mystery_ticks;
    int32_t warned, overrun; /* The fleet has reached the shields, and the ground. */
    int32_t shots, hits, mysteries, best_mystery;
    City city;
} Front;

typedef struct CannonShot {
    int32_t flying;
    Vec at;
} CannonShot;

typedef struct Cannon {
    int32_t alive, reload_ticks;
    Fixed x;
    CannonShot shots[CANNON_MAX_SHOTS];
} Cannon;

typedef struct Bomb {
    int32_t falling, age_ticks;
    Vec at;
} Bomb;

typedef struct Invaders {
    Random rng;
    Difficulty difficulty;
    int32_t people, together, model;
    int32_t ticks;
    int32_t turn; /* Which front is in play. */
    InvadersPhase phase;
    int32_t phase_ticks; /* Left in any phase but play. */
    Front fronts[2];
    Cannon cannons[2]; /* By player. */
    Bomb bombs[BOMB_KINDS];
    int32_t bomb_ticks; /* Since the last one was dropped. */
    BombKind last_bomb;
    int32_t mystery_direction; /* 0 while it is away. */
    Fixed mystery_x;
    int32_t beat_ticks, beat;
    Effects effects;
    Chain chain; /* Only raises the pitch of the hits. */
} Invaders;
PLAIN_STATE_END

extern const Game invaders_game;

/* fleet.c */
void invaders_fleet_start(Fleet *fleet, int32_t wave);
InvaderKind invaders_kind(int32_t index);
Box invaders_body(const Fleet *fleet, int32_t index);
/* Returns how far each invader moves in a ripple that goes in a direction. */
Fixed invaders_stride(const Fleet *fleet, int32_t direction);
/* Returns how far the fleet is from its limit in a direction. */
Fixed invaders_room(const Fleet *fleet, int32_t direction);
/* Moves the next invader, and returns its index. Needs one alive. */
int32_t invaders_march(Fleet *fleet);
/* Returns the index of a column's lowest invader, or -1. */
int32_t invaders_lowest(const Fleet *fleet, int32_t column);

/* shields.c */
void invaders_shields_start(Shield shields[SHIELD_COUNT]);
Box invaders_shield_cell(int32_t shield, int32_t column, int32_t row);
/* Tells whether any cell stands above a place on the ground. */
bool invaders_sheltered(const Shield shields[SHIELD_COUNT], Fixed x);
/* Bites a hole if a cell stands at a point, and returns whether one did. */
bool invaders_shields_bite(Shield shields[SHIELD_COUNT], Vec at, Random *rng);
void invaders_shields_erase(Shield shields[SHIELD_COUNT], Box area);
/* Draws them stretched by a scale, with their tops at some height. */
void invaders_shields_draw(const Shield shields[SHIELD_COUNT], Scene *scene, Vec scale,
                           Fixed top_y);

/* battle.c */
Fixed invaders_bomb_speed(const Invaders *game);
void invaders_battle_step(Invaders *game, const Pad pads[SEATS], Cues *cues);
/* Brings back the wrecked cannons for which there are lives. */
void invaders_deploy(Invaders *game);

/* classic.c, draw.c and bot.c */
void invaders_classic_start(Invaders *game, const Setup *setup);
void invaders_classic_step(Invaders *game, const Pad pads[SEATS], Cues *cues);
void invaders_classic_status(const Invaders *game, Status *status);
void invaders_classic_draw(const Invaders *game, Scene *scene);
Buttons invaders_classic_autoplay(const Invaders *game, Bot *bot);
