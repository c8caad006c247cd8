/* Siege: one night in five districts, each with four waves and a boss. The field is 960 by 540
 * units, and everything is placed by its centre. */
#pragma once

#include "engine/kit/boss.h"
#include "engine/kit/drops.h"
#include "engine/kit/ending.h"
#include "engine/kit/hit_stop.h"
#include "engine/kit/offers.h"
#include "engine/kit/round.h"
#include "engine/kit/waves.h"
#include "games/invaders/invaders.h"

#define SIEGE_CITY ((CityPlan){{SIEGE_WIDTH, SIEGE_HEIGHT}, RAIL_Y, CITY_MAX_BLOCKS})
/* Classic's shields, stretched over this field. */
#define SIEGE_SHIELD_SCALE vec(FIXED_RATIO(960, 224), FIXED(2))

enum {
    SIEGE_WIDTH = FIXED(960),
    SIEGE_HEIGHT = FIXED(540),
    RAIL_Y = FIXED(462),
    SIEGE_SHIELD_Y = FIXED(376),
    SIEGE_SHIP_Y = FIXED(52),
    ROW_PITCH = FIXED(39),

    DISTRICT_WAVES = 5, /* The last is the boss. */
    SIEGE_WAVES = DISTRICTS * DISTRICT_WAVES,
    SIEGE_MOST_LIVES = 12,
    SIEGE_MAX_FOES = 72,
    SIEGE_MAX_SHOTS = 64,
    SIEGE_MAX_BOMBS = 72,
    SIEGE_MAX_BEAMS = 6,
    SIEGE_WARNING_TICKS = 32,
    SIEGE_READY_TICKS = 110,

    GUN_Y = RAIL_Y - FIXED(13),
    GUN_RADIUS = FIXED(12), /* Its heart; the treads are safe. */
    GUN_MARGIN = FIXED(26),
    GUN_SPEED = FIXED_RATIO(19, 4),
    GUN_SHOT_SPEED = FIXED(12),
    SET_SIZE = 4,
    FLARE_FULL = 120,
    FLARE_REACH = FIXED(52),
    FLARE_TICKS = 16,

    BEAM_WARNING_TICKS = 50,
    BEAM_TICKS = 36,
    BEAM_WIDTH = FIXED(22),
    MONARCH_WIDTH = FIXED(250),
    MONARCH_HOVER_Y = FIXED(135),
    MONARCH_SLAM_WIDTH = FIXED(130),
    MONARCH_HEART_Y = FIXED(28), /* Below its centre. */
    MONARCH_HEART_RADIUS = FIXED(20),

    REFIT_CARDS = 3,
    REFIT_MOST_LEVEL = 4,
    SANDBAG_WAVES = 2, /* Of each district, for each level. */
};

/* Each colour's weapon has the number of its Hue. */
enum { GIFT_BLAST, GIFT_LANCE, GIFT_RAPID, GIFT_SPREAD, GIFT_GUARD, GIFT_REPAIR, GIFT_NONE };
/* Checkpoints hold these numbers. */
enum { REFIT_BREECH, REFIT_MAGAZINE, REFIT_FLARE, REFIT_SANDBAGS, REFIT_SPARES, REFIT_COUNT };

typedef enum SiegePhase {
    SIEGE_READY,
    SIEGE_FIGHTING,
    SIEGE_CLEARED,
    SIEGE_REFIT,
    SIEGE_LOST,
    SIEGE_DAWN,
    SIEGE_OVER
} SiegePhase;
typedef enum Drill { DRILL_MARCH, DRILL_TIDE, DRILL_BREATHE, DRILL_SHEAR, DRILL_WHEEL } Drill;
typedef enum FoeState { FOE_GONE, FOE_ENTERING, FOE_RANKED, FOE_DIVING, FOE_FALLING } FoeState;
typedef enum Attack {
    ATTACK_DART,
    ATTACK_ORB,
    ATTACK_DIVE,
    ATTACK_SHELL,
    ATTACK_BEAM,
    ATTACK_LAUNCH,
    ATTACK_LAND
} Attack;
typedef enum Ordnance { ORDNANCE_NONE, ORDNANCE_DART, ORDNANCE_ORB, ORDNANCE_SHELL } Ordnance;
enum { ACT_FAN, ACT_RAIN, ACT_BEAM, ACT_SHELL, ACT_BROOD, ACT_SLAM };

typedef struct Breed {
    char letter; /* In a formation. */
    int32_t health, points;
    Fixed radius;
    Attack attack;
} Breed;

typedef struct Formation {
    Drill drill;
    const char *rows;
} Formation;

typedef struct SiegeWave {
    const char *title, *advice;
    Formation formations[2];
} SiegeWave;

PLAIN_STATE_BEGIN
typedef struct Foe {
    FoeState state;
    Species species;
    int32_t column, row;
    Vec at, velocity;
    int32_t health, pose;
    int32_t ticks; /* In its state. Below 0, it has yet to enter. */
    Attack attack;
    int32_t warning_ticks, glint_ticks;
} Foe;

typedef struct Swarm {
    Foe foes[SIEGE_MAX_FOES];
    Drill drill;
    int32_t columns, size, living;
    int32_t next; /* Where the ripple has got to. */
    Fixed travel, descent;
    int32_t dart_ticks, sally_ticks, beat;
} Swarm;

typedef struct Gun {
    int32_t alive, wait_ticks, safe_ticks, guarded;
    Fixed x;
    int32_t reload_ticks, kick_ticks, trigger_ticks;
    Hue set_hue;
    int32_t set_count;
    int32_t flare, flare_ticks;
    Fixed flare_x;
    Power weapon;
    Chain chain;
    int32_t refits[REFIT_COUNT];
} Gun;

typedef struct GunShot {
    int32_t flying, seat, weapon;
    int32_t last_foe; /* From 1: the one that a lance has just gone through. */
    Vec at, velocity;
} GunShot;

typedef struct SiegeBomb {
    Ordnance kind;
    Vec at, velocity;
} SiegeBomb;

typedef struct Beam {
    int32_t ticks_left; /* It warns until BEAM_TICKS are left. */
    int32_t owner;      /* From 1, the foe whose death ends it; 0 for a boss's. */
    Vec from;
} Beam;

typedef struct Monarch {
    Boss boss;
    Vec at;
    Fixed from_x, to_x, gap_x;
    int32_t aim;
} Monarch;

typedef struct Siege {
    Random rng;
    Difficulty difficulty;
    int32_t seats, model, party;
    SiegePhase phase;
    int32_t ticks, phase_ticks; /* Both count up. */
    int32_t wave, formation;    /* Both from 0. */
    int32_t lives, won, bonus;
    int32_t city_hits; /* In this district. */
    uint32_t score, party_scores[SEATS];
    uint32_t weapons_taken;
    int32_t feats[FEAT_COUNT];
    int32_t ship_direction, ship_ticks;
    Fixed ship_x;
    Gun guns[SEATS];
    GunShot shots[SIEGE_MAX_SHOTS];
    Swarm swarm;
    Monarch monarch;
    SiegeBomb bombs[SIEGE_MAX_BOMBS];
    Beam beams[SIEGE_MAX_BEAMS];
    Shield shields[SHIELD_COUNT];
    City city;
    Drops drops;
    Offers offers;
    int32_t cards[REFIT_CARDS];
    Round round;
    HitStop stop;
    Checkpoint checkpoint;
    Effects effects;
} Siege;

/* The game's whole state. Only the part for its mode is in use. */
typedef struct NightSwarm {
    Invaders classic;
    Siege siege;
    int32_t mode;
} NightSwarm;
PLAIN_STATE_END

extern const Breed SIEGE_BREEDS[SPECIES_COUNT];
extern const SiegeWave SIEGE_WAVE_PLANS[SIEGE_WAVES];
extern const BossPlan SIEGE_MONARCHS[DISTRICTS];
extern const DropKind SIEGE_GIFTS[];
extern const Challenge INVADERS_CHALLENGES[];
extern const KeyEntry INVADERS_KEY[];

static inline int32_t siege_district(const Siege *game) {
    return game->wave / DISTRICT_WAVES;
}
static inline bool siege_has_boss(const Siege *game) {
    return game->wave % DISTRICT_WAVES == DISTRICT_WAVES - 1;
}
/* Returns how long the banner waits after a wave, so that a boss's end can be seen. */
static inline int32_t siege_afterglow_ticks(const Siege *game) {
    return siege_has_boss(game) ? 70 : 0;
}
static inline const BossPlan *siege_boss_plan(const Siege *game) {
    return &SIEGE_MONARCHS[siege_district(game)];
}
/* Scales a speed or a rate of the swarm's by the difficulty. */
static inline int32_t siege_paced(const Siege *game, int32_t value) {
    return int_scale(value, 78 + 22 * (int32_t)game->difficulty, 100);
}

/* siege.c: the night's course. */
void siege_start(Siege *game, const Setup *setup);
void siege_step(Siege *game, const Pad given[SEATS], Cues *cues);
void siege_status(const Siege *game, Status *status);
Ending siege_ending(const Siege *game);
void siege_score(Siege *game, int32_t seat, int32_t points, Cues *cues);
void siege_strike_city(Siege *game, Fixed x, Cues *cues);
/* Relights the worst block. */
void siege_repair(Siege *game);

/* siege_swarm.c */
void siege_muster(Siege *game, const Formation *formation);
/* Adds a foe that falls on the guns and has no place in the ranks. */
void siege_hatch(Siege *game, Species species, Vec at, Fixed sideways);
void siege_swarm_step(Siege *game, Cues *cues);
/* Returns where a foe's place in the ranks will be in some ticks. */
Vec siege_place(const Siege *game, const Foe *foe, int32_t ticks_ahead);
/* Tells whether it is on the field, and is not a faded ghost. */
bool siege_is_solid(const Siege *game, const Foe *foe);
bool siege_ghosts_return_soon(const Siege *game);
/* It shows white for a moment longer, until its glint has run out. */
void siege_remove(Siege *game, Foe *foe);

/* siege_guns.c */
void siege_guns_step(Siege *game, const Pad pads[SEATS], bool may_fire, Cues *cues);
/* Hurts every gun whose heart is within reach of a place, and tells whether there was one. */
bool siege_hurt_guns(Siege *game, Vec at, Fixed reach, Cues *cues);
/* Returns the nearest living gun's x, or the same x if there is none. */
Fixed siege_nearest_gun_x(const Siege *game, Fixed x);
int32_t siege_multiplier(const Gun *gun);

/* siege_hits.c */
void siege_shots_step(Siege *game, Cues *cues);
void siege_hurt_foe(Siege *game, Foe *foe, int32_t damage, int32_t seat, Cues *cues);
void siege_flare(Siege *game, int32_t seat, Cues *cues);

/* siege_hazards.c */
void siege_bomb(Siege *game, Ordnance kind, Vec at, Vec velocity);
void siege_beam(Siege *game, Vec from, int32_t owner, Cues *cues);
void siege_hazards_step(Siege *game, Cues *cues);
void siege_hazards_clear(Siege *game);
bool siege_bite_shields(Siege *game, Vec at, Cues *cues);

/* siege_monarch.c */
void siege_monarch_start(Siege *game);
void siege_monarch_step(Siege *game, Cues *cues);
bool siege_monarch_covers(const Siege *game, Vec at);
void siege_hurt_monarch(Siege *game, Vec at, int32_t damage, int32_t seat, Cues *cues);

/* siege_refits.c */
void siege_refit_open(Siege *game);
Stall siege_refit_stall(const Siege *game);
/* Tells whether everyone has chosen. */
bool siege_refit_step(Siege *game, const Pad pads[SEATS], Cues *cues);

/* siege_checkpoint.c */
void siege_checkpoint_save(Siege *game);
void siege_checkpoint_load(Siege *game, const Checkpoint *checkpoint);
bool siege_accepts(const Checkpoint *checkpoint, const Setup *setup);

void siege_draw(const Siege *game, Scene *scene);
void siege_draw_swarm(const Siege *game, Scene *scene);
void siege_draw_hazards(const Siege *game, Scene *scene);
Buttons siege_autoplay(const Siege *game, Bot *bot);
