/* A sortie is a site in play: a mission, or a heat of the race. Speeds are in units a tick, and
 * accelerations in units a tick each tick. */
#pragma once

#include "engine/kit/boss.h"
#include "engine/kit/scars.h"
#include "games/lander/site.h"

#define HUNDREDTHS(count) ((count) * (FIXED_ONE / 100))

enum {
    MAX_DECKS = 10,
    MAX_THINGS = 32,
    MAX_SHOTS = 64,
    NOBODY = -1,

    SHIP_RADIUS = FIXED(14), /* Its feet are this far below its middle. */
    SHIP_THRUST = FIXED_ONE * 42 / 1000,
    SHIP_TURN = DEGREES(180) / TICKS_PER_SECOND,
    SHIP_MOST_TILT = DEGREES(60),
    CABIN_SEATS = 3,
    CREW_WEIGHT_PERCENT = 7,
    ROPE_LENGTH = FIXED(50),
    HOOK_REACH = FIXED(48),
    CRATE_RADIUS = FIXED(11),
    GUN_REACH = FIXED(190),
    PLUME_HEIGHT = FIXED(170),
    PLUME_HALF_WIDTH = FIXED(17),
    WELL_REACH = FIXED(170),
    MINE_BLAST = FIXED(58),
    WARNING_TICKS = 45, /* Before any danger strikes. */
    CYCLE_TICKS = 330,  /* Of a gate or a geyser, which is on for the last of them. */
    CYCLE_ON_TICKS = 120,
};

typedef enum DeckKind { DECK_PLAIN, DECK_HOME, DECK_BEACON, DECK_FUEL, DECK_MOVING } DeckKind;
typedef enum ShipPhase { SHIP_ABSENT, SHIP_LANDED, SHIP_FLYING, SHIP_WRECKED } ShipPhase;
/* What stands between a craft and a good landing. */
typedef enum Advice { ADVICE_NONE, ADVICE_BRAKE, ADVICE_DRIFT, ADVICE_LEVEL } Advice;

typedef enum ThingKind {
    THING_NONE,
    THING_CREW,
    THING_CRATE,
    THING_HEAVY,
    THING_FRAGILE,
    THING_CRYSTAL,
    THING_CAN,
    THING_TURRET,
    THING_GENERATOR,
    THING_GATE,
    THING_GEYSER,
    THING_ICICLE,
    THING_MINE,
    THING_WELL,
    THING_METEOR,
    THING_KINDS
} ThingKind;

/* Checkpoints hold these numbers: add to them, and never reorder them. */
enum { REFIT_ENGINE, REFIT_LEAN_BURN, REFIT_PLATING, REFIT_GUN, REFIT_LEGS, REFIT_MAGNET, REFITS };
enum { MOST_REFIT_LEVEL = 2 };

PLAIN_STATE_BEGIN
typedef struct Deck {
    DeckKind kind;
    Vec at; /* The middle of its top. */
    Fixed half_width, speed;
    int32_t lit;   /* A beacon that has been visited. In the race, who took it last, from 1. */
    int32_t prize; /* In the race, what it pays the first to land. */
} Deck;

typedef struct Thing {
    ThingKind kind;
    Vec at, velocity;
    Vec home;            /* Where it began; for a gate or a meteor, its other end. */
    int32_t done;        /* Delivered, taken or destroyed. */
    int32_t ticks;       /* Its own clock. */
    int32_t health;      /* For a crate, 0 once it has been knocked. */
    int32_t deck;        /* Where crew wait. */
    int32_t seat;        /* Who has them aboard. */
    int32_t aim, facing; /* Angles: a turret's barrel, and away from its wall. */
    int32_t glint_ticks;
} Thing;

typedef struct Shot {
    Vec at, velocity;
    int32_t ticks_left;
    int32_t seat; /* NOBODY for an enemy's. */
    Fixed gravity;
} Shot;

typedef struct Ship {
    ShipPhase phase;
    int32_t phase_ticks;
    Vec at, velocity;
    int32_t tilt;
    Fixed throttle, fuel;
    int32_t hull, safe_ticks, stranded_ticks;
    int32_t deck;  /* The one that it stands on, or last did. */
    int32_t crate; /* On its rope, or NOBODY. */
    int32_t crew;
    int32_t stroke_ticks, steer_ticks, trigger_ticks, gun_ticks, hook_ticks;
    int32_t locked; /* The gun has a target. */
    Vec target;
    Flame flame;
} Ship;

typedef struct Warden {
    Boss boss;
    Vec at, home;
    int32_t aim, ticks, beaten;
    int32_t grounded, tilt; /* As it dies, it falls, and then lies there. */
} Warden;

typedef struct Sortie {
    Random rng;
    Difficulty difficulty;
    int32_t seats, hull_choice;
    int16_t racing, manual;
    int32_t site, ticks;
    int32_t parked_ticks; /* Before the first lift-off or shot. Par does not count them. */
    int32_t spares;       /* Craft in reserve. The race has no end of them. */
    int32_t flooding;
    Fixed wind, lava_y, fuel_burnt;
    uint32_t scores[SEATS]; /* In a mission, the first is the team's. */
    int32_t feats[GAME_MAX_FEATS];
    int32_t refits[SEATS][REFITS];
    int32_t deck_count, thing_count;
    Ship ships[SEATS];
    Deck decks[MAX_DECKS];
    Thing things[MAX_THINGS];
    Shot shots[MAX_SHOTS];
    Warden warden;
    Effects effects;
    Scars scars;
} Sortie;
PLAIN_STATE_END

/* What a difficulty changes. */
typedef struct Terms {
    int32_t spares, hull, tank;
    int32_t limit_percent, gravity_percent, danger_percent, par_percent;
} Terms;

extern const Terms LANDER_TERMS[DIFFICULTY_COUNT];

static inline const Site *sortie_site(const Sortie *sortie) {
    return &LANDER_SITES[sortie->site];
}
static inline const World *sortie_world(const Sortie *sortie) {
    return &LANDER_WORLDS[site_world(sortie->site)];
}
static inline const Terms *sortie_terms(const Sortie *sortie) {
    return &LANDER_TERMS[sortie->difficulty];
}
static inline int32_t ship_refit(const Sortie *sortie, const Ship *ship, int32_t refit) {
    return sortie->refits[ship - sortie->ships][refit];
}
static inline int32_t ship_most_hull(const Sortie *sortie, const Ship *ship) {
    return sortie_terms(sortie)->hull + ship_refit(sortie, ship, REFIT_PLATING);
}
static inline bool ship_is_out(const Ship *ship) {
    return ship->phase == SHIP_LANDED || ship->phase == SHIP_FLYING;
}
/* Nothing harms a craft that stands there. */
static inline bool ship_is_home(const Sortie *sortie, const Ship *ship) {
    return ship->phase == SHIP_LANDED && sortie->decks[ship->deck].kind == DECK_HOME;
}
static inline bool thing_is_crate(const Thing *thing) {
    return thing->kind >= THING_CRATE && thing->kind <= THING_FRAGILE;
}
static inline bool deck_refuels(const Sortie *sortie, const Deck *deck) {
    return sortie->racing || deck->kind == DECK_HOME || deck->kind == DECK_FUEL;
}
/* Returns how long until a gate or a geyser is on: 0 or less while it is. */
static inline int32_t cycle_wait(const Thing *thing) {
    return CYCLE_TICKS - CYCLE_ON_TICKS - thing->ticks % CYCLE_TICKS;
}
/* The buttons that have no use for a craft as it is now. */
static inline Buttons ship_unneeded(const Ship *ship) {
    return (ship->phase == SHIP_FLYING ? 0 : BUTTON_LEFT | BUTTON_RIGHT) |
           (ship->locked ? 0 : BUTTON_ALT) |
           (ship->crate != NOBODY ? 0 : BUTTON_DOWN | BUTTON_EXTRA);
}

/* sortie.c */
void lander_sortie_start(Sortie *sortie, const Setup *setup);
void lander_sortie_open(Sortie *sortie, int32_t site);
void lander_sortie_step(Sortie *sortie, const Pad pads[SEATS], Cues *cues);
/* Lets flames and sparks die down while play is held. */
void lander_sortie_rest(Sortie *sortie);
void lander_award(Sortie *sortie, int32_t points, Vec at);
/* Returns NULL if there is no room. */
Thing *lander_add_thing(Sortie *sortie, ThingKind kind, Vec at);
/* Returns the home pad's number. Every site has one. */
int32_t lander_home_deck(const Sortie *sortie);

/* ship.c */
void lander_launch(Sortie *sortie, int32_t seat);
void lander_ship_step(Sortie *sortie, int32_t seat, const Pad *pad, Cues *cues);
void lander_ships_collide(Sortie *sortie, Cues *cues);
void lander_hurt(Sortie *sortie, int32_t seat, Cues *cues);
void lander_wreck(Sortie *sortie, int32_t seat, Cues *cues);

/* landing.c */
/* Returns the pad that lies below a place, within some height of it, or NOBODY. */
int32_t lander_deck_under(const Sortie *sortie, Vec at, Fixed height);
Fixed lander_descent_limit(const Sortie *sortie, const Ship *ship);
Advice lander_advice(const Sortie *sortie, const Ship *ship, const Deck *deck);
/* Lands, bounces or wrecks a craft that has met a pad or the rock. */
void lander_meet_ground(Sortie *sortie, int32_t seat, Cues *cues);
/* Pushes a body out of a surface, and returns how fast it struck. */
Fixed lander_rebound(Vec *at, Vec *velocity, Touch touch);

/* errands.c */
void lander_errands_step(Sortie *sortie, Cues *cues);
void lander_return_crew(Sortie *sortie, int32_t seat);
/* Tells whether the mission still needs something done about a thing. */
bool lander_is_errand(const Sortie *sortie, const Thing *thing);
int32_t lander_errands_left(const Sortie *sortie);

/* cargo.c */
void lander_crate_step(Sortie *sortie, Thing *crate, Cues *cues);
/* Returns the weight on a craft's rope, in hundredths of its own. */
int32_t lander_load(const Sortie *sortie, const Ship *ship);

/* weather.c */
void lander_weather_step(Sortie *sortie, Cues *cues);
/* Returns what gravity, wind, wells and geysers add to a velocity in a tick. */
Vec lander_forces(const Sortie *sortie, Vec at);
/* Returns the wind that blows at some tick of the sortie. */
Fixed lander_wind_at(const Sortie *sortie, int32_t ticks);
/* Returns the area that a gate or a geyser's plume fills while it is on. */
Box lander_danger_box(const Thing *thing);

/* hazards.c */
void lander_hazards_step(Sortie *sortie, Cues *cues);
void lander_damage_thing(Sortie *sortie, Thing *thing, Cues *cues);
bool lander_can_be_shot(const Thing *thing);
/* Returns the nearest craft within some reach and in sight of a place, or NULL. */
const Ship *lander_ship_in_sight(const Sortie *sortie, Vec from, Fixed reach);

/* gunnery.c */
void lander_gun_step(Sortie *sortie, int32_t seat, const Pad *pad, Cues *cues);
void lander_add_shot(Sortie *sortie, Shot shot);
void lander_shots_step(Sortie *sortie, Cues *cues);

/* warden.c */
enum { WARDEN_FAN, WARDEN_BOMBS, WARDEN_MINES, WARDEN_RAM };
Fixed lander_warden_radius(const Sortie *sortie);
const BossPlan *lander_warden_plan(const Sortie *sortie);
void lander_warden_step(Sortie *sortie, Cues *cues);
void lander_warden_hit(Sortie *sortie, const Shot *shot, Cues *cues);
/* Tells whether the site has a warden that is not yet beaten. Its crates cannot be hooked. */
bool lander_is_guarded(const Sortie *sortie);
