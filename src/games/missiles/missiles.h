/* Six Cities: burst interceptors in the path of falling warheads. Speeds are in units a tick. */
#pragma once

#include "engine/game.h"
#include "engine/kit/effects.h"

enum {
    FIELD_WIDTH = FIXED(800),
    FIELD_HEIGHT = FIXED(720),
    GROUND_Y = FIXED(684),
    MUZZLE_Y = FIXED(640), /* The top of a base, and the lowest that a crosshair goes. */

    SITES = 9, /* From the left: a base, three cities, a base, three cities, a base. */
    SITES_PER_BASE = 4,
    CITIES = 6,
    BASE_MISSILES = 10,
    LOW_MISSILES = 3,

    MAX_INTERCEPTORS = 8,
    MAX_THREATS = 8,
    MAX_BLASTS = 64,
    BLAST_TICKS = 135,
    SMART_BOMB_RADIUS = FIXED(7),
    FLIER_RADIUS = FIXED(12),
    MISSILE_POINTS = 5,
    CITY_POINTS = 100,

    AIM_SLOWEST = FIXED(240) / TICKS_PER_SECOND,
    AIM_FASTEST = FIXED(720) / TICKS_PER_SECOND,
    AIM_RAMP_TICKS = 15,
};

typedef enum Phase { PHASE_READY, PHASE_ATTACK, PHASE_TALLY, PHASE_RESPITE, PHASE_DEFEAT } Phase;
typedef enum Launching { LAUNCH_QUICKEST, LAUNCH_BY_BUTTON } Launching;
typedef enum ThreatKind { THREAT_NONE, THREAT_WARHEAD, THREAT_SMART_BOMB } ThreatKind;
typedef enum FlierKind { FLIER_NONE, FLIER_BOMBER, FLIER_SATELLITE } FlierKind;
/* The first two are the players'. An impact on the ground destroys nothing in the air. */
typedef enum BlastKind { BLAST_PLAYER_1, BLAST_PLAYER_2, BLAST_CHAINED, BLAST_IMPACT } BlastKind;

PLAIN_STATE_BEGIN
/* A straight journey. Places come from the distance covered, so no error builds up. */
typedef struct Flight {
    Vec from, to, at;
    Fixed length, covered, speed;
} Flight;

typedef struct Site {
    int32_t standing;
    int32_t missiles;
    int32_t flash_ticks;
} Site;

typedef struct Crosshair {
    Vec at;
    int32_t held_ticks[2]; /* For each axis, with the sign of the direction. */
} Crosshair;

typedef struct Interceptor {
    Flight flight;
    int32_t player;
} Interceptor;

typedef struct Blast {
    Vec at;
    int32_t age;
    BlastKind kind;
} Blast;

typedef struct Threat {
    ThreatKind kind;
    Flight flight;
    int32_t site;
    Fixed split_y; /* 0 if it will not split. */
    Trail trail;
} Threat;

typedef struct Flier {
    FlierKind kind;
    Vec at;
    Fixed speed;
    int32_t wait_ticks; /* Until it drops warheads, or until the next one comes. */
} Flier;

typedef struct Tally {
    int32_t missiles, cities, rebuilt;
} Tally;

typedef struct Missiles {
    Random rng;
    Difficulty difficulty;
    Launching launching;
    int32_t players;
    Phase phase;
    int32_t ticks, wait_ticks;
    uint32_t score;
    int32_t wave, spare_cities, spare_notice_ticks;
    int32_t warheads_left, smart_bombs_left, cities_lost; /* In this wave. */
    int32_t launched, shot_down;
    Tally tally;
    Site sites[SITES];
    Crosshair crosshairs[2];
    Flier flier;
    Threat threats[MAX_THREATS];
    int32_t interceptor_count, blast_count;
    Interceptor interceptors[MAX_INTERCEPTORS];
    Blast blasts[MAX_BLASTS];
    Effects effects;
} Missiles;
PLAIN_STATE_END

extern const Game missiles_game;

static inline bool site_is_base(int32_t site) {
    return site % SITES_PER_BASE == 0;
}
/* Where warheads strike a site, and where a base's interceptors start. */
static inline Vec site_place(int32_t site) {
    return vec(FIXED(56 + 86 * site), site_is_base(site) ? MUZZLE_Y : GROUND_Y - FIXED(10));
}
static inline Fixed aim_speed(int32_t held_ticks) {
    return AIM_SLOWEST + (AIM_FASTEST - AIM_SLOWEST) * held_ticks / AIM_RAMP_TICKS;
}
static inline Color defender_ink(int32_t player) {
    return player == 0 ? INK_CYAN : INK_GREEN;
}

/* flight.c */
Flight missiles_flight(Vec from, Vec to, Fixed speed);
Vec missiles_flight_place(const Flight *flight, Fixed covered);
Vec missiles_flight_velocity(const Flight *flight);
int32_t missiles_flight_ticks_left(const Flight *flight);
/* Moves on by one tick and tells whether it has arrived. */
bool missiles_fly(Flight *flight);

/* defence.c */
void missiles_aim(Crosshair *crosshair, const Pad *pad);
/* Returns the flight from a base to a mark. */
Flight missiles_interception(int32_t base, Vec mark);
/* Returns the armed base whose interceptor would reach a mark first, or -1. */
int32_t missiles_quickest_base(const Missiles *game, Vec mark);
Buttons missiles_base_button(const Missiles *game, int32_t base);
void missiles_launch(Missiles *game, int32_t player, const Pad *pad, Cues *cues);
void missiles_step_defence(Missiles *game, Cues *cues);
void missiles_add_blast(Missiles *game, Vec at, BlastKind kind);
/* Is 0 at an age outside a blast's life. */
Fixed missiles_blast_radius(const Missiles *game, int32_t age);
int32_t missiles_in_stock(const Missiles *game);

/* attack.c */
void missiles_plan_wave(Missiles *game);
/* Sends a threat at a site. Returns NULL if the sky is full. */
Threat *missiles_add_threat(Missiles *game, ThreatKind kind, Vec from, int32_t site);
int32_t missiles_threat_count(const Missiles *game);
void missiles_step_attack(Missiles *game, Cues *cues);

/* rules.c */
int32_t missiles_multiplier(const Missiles *game);
int32_t missiles_city_count(const Missiles *game);
/* Scores points times the multiplier, and returns the product. */
int32_t missiles_score(Missiles *game, int32_t points, Cues *cues);

/* draw_ground.c, draw.c and bot.c */
void missiles_draw_ground(const Missiles *game, Scene *scene);
/* These stand on `foot`. */
void missiles_draw_city(Scene *scene, Vec foot, int32_t design, Color ink);
void missiles_draw_missile(Scene *scene, Vec foot, Color ink);
void missiles_draw(const void *state, Scene *scene);
Buttons missiles_autoplay(const void *state, Bot *bot);

/* sounds.c */
typedef struct MissilesSounds {
    Sound tally;
} MissilesSounds;
extern const MissilesSounds MISSILES_SOUNDS;
