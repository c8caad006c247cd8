/* Six Cities: burst interceptors in the path of falling warheads. This is the state, and what both
 * modes share. Speeds are in units a tick. */
#pragma once

#include "engine/game.h"
#include "engine/kit/boss.h"
#include "engine/kit/chain.h"
#include "engine/kit/effects.h"
#include "engine/kit/offers.h"
#include "engine/kit/round.h"
#include "engine/kit/waves.h"
#include "games/missiles/sounds.h"

enum {
    CLASSIC_WIDTH = FIXED(800),
    CLASSIC_HEIGHT = FIXED(720),
    STAND_WIDTH = FIXED(1344),
    STAND_HEIGHT = FIXED(756),
    GROUND_Y = FIXED(684),
    HORIZON_Y = FIXED(560),
    MUZZLE_Y = FIXED(640), /* The top of a base, and the lowest that a crosshair goes. */

    SITES = 9, /* From the left: a base, three cities, a base, three cities, a base. */
    SITES_PER_BASE = 4,
    NO_SITE = -1,
    CITIES = 6,

    MAX_INTERCEPTORS = 32,
    MAX_THREATS = 96,
    MAX_BLASTS = 96,
    MAX_CHAINS = 64,
    MAX_LIGHTS = 3,
    MAX_BOLTS = 4,

    AIM_SLOWEST = FIXED(240) / TICKS_PER_SECOND,
    AIM_FASTEST = FIXED(720) / TICKS_PER_SECOND,
    AIM_RAMP_TICKS = 15,
    SMART_BOMB_RADIUS = FIXED(7),
    LIGHT_TICKS = 56,
    BOLT_TICKS = 12,
};

typedef enum MissilesMode { MODE_CLASSIC, MODE_STAND } MissilesMode;
enum { OPTION_BASES, OPTION_FIRE };
typedef enum Launching { LAUNCH_QUICKEST, LAUNCH_BY_BUTTON } Launching;
typedef enum Flame { FLAME_EMBER, FLAME_PLASMA, FLAME_BOREALIS, FLAME_COUNT } Flame;
/* In the stand, the respite is the shop. */
typedef enum Phase {
    PHASE_READY,
    PHASE_ATTACK,
    PHASE_TALLY,
    PHASE_RESPITE,
    PHASE_DEFEAT,
    PHASE_SUNRISE
} Phase;

typedef enum ThreatKind {
    THREAT_NONE,
    THREAT_WARHEAD,
    THREAT_SMART_BOMB,
    THREAT_SPLITTER,
    THREAT_BOMBER,
    THREAT_IRONCLAD,
    THREAT_SKIMMER,
    THREAT_PHANTOM,
    THREAT_METEOR,
    THREAT_SHARD,
    THREAT_LANCER,
    THREAT_DART,
    THREAT_TANKER,
    THREAT_SUPPLY, /* This one and those after it do no harm. */
    THREAT_STAR,
    THREAT_RELIEF,
    THREAT_KINDS
} ThreatKind;
typedef enum FlierKind { FLIER_NONE, FLIER_BOMBER, FLIER_SATELLITE } FlierKind;
/* An impact on the ground scores nothing. */
typedef enum BlastKind { BLAST_FIRED, BLAST_CHAINED, BLAST_IMPACT } BlastKind;
/* Checkpoints hold these numbers. */
typedef enum Upgrade {
    UPGRADE_PAYLOAD,
    UPGRADE_BOOSTERS,
    UPGRADE_LOADER,
    UPGRADE_WILDFIRE,
    UPGRADE_FLAK,
    UPGRADE_COUNT
} Upgrade;

/* Checkpoints hold these numbers. */
enum {
    FEAT_SHOT_DOWN,
    FEAT_CHAIN,
    FEAT_WAVES_HELD,
    FEAT_CLEAN_WAVES,
    FEAT_RELIEFS,
    FEAT_THRIFT, /* The most kills for each missile in one wave. */
    FEAT_CITIES_AT_DAWN,
    FEAT_COUNT
};

PLAIN_STATE_BEGIN
/* A straight journey. Places come from the distance covered, so no error builds up. */
typedef struct Flight {
    Vec from, to, at;
    Fixed length, covered, speed;
} Flight;

typedef struct Site {
    int32_t standing;
    int32_t missiles; /* In classic. */
    int32_t flash_ticks;
    int32_t burning, domed, out_ticks; /* In the stand. */
} Site;

typedef struct Crosshair {
    Vec at;
    int32_t held_ticks[2]; /* For each axis, with the sign of the direction. */
} Crosshair;

typedef struct Interceptor {
    Flight flight;
    int32_t player;
    int32_t flak; /* The bases fired it by themselves. */
} Interceptor;

typedef struct Blast {
    Vec at;
    BlastKind kind;
    int32_t seat;
    Fixed widest;
    int32_t ticks;
    int32_t age; /* Below 0, it is still to come. */
    Fixed radius;
    int32_t number; /* Later blasts have higher ones. */
    int32_t chain;  /* An index into Stand.chains. */
    int32_t has_hit_boss;
} Blast;

typedef struct Threat {
    ThreatKind kind;
    Flight flight;
    int32_t site;
    Fixed split_y; /* 0 if it will not split. */
    int32_t wounds, glint_ticks;
    int32_t spent_blast; /* Blasts up to this number cannot hurt it. */
    int32_t ticks;       /* Below 0, it is only signalled. */
    int32_t charge_ticks;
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

typedef struct Gunner {
    int32_t missiles, loading;
    int32_t charge; /* Towards a sunburst. */
    int32_t barrage_ticks;
} Gunner;

/* The links of one shot, and where the last of them burst. */
typedef struct Cascade {
    Chain chain;
    Vec at;
    int32_t seat, points;
    int32_t charges; /* Its links charge the sunburst. */
} Cascade;

typedef struct Flagship {
    Boss boss;
    Vec at, from, to;
    int32_t ticks;
    int32_t site, beam_hits; /* What its beam is aimed at, and how near it is to being foiled. */
} Flagship;

typedef struct Stand {
    WaveRun run;
    int32_t owed_percent; /* Of a formation, for a larger team or a harder night. */
    int32_t sunrise_ticks;
    int32_t funds, supplies_taken, flak_ticks, next_chain;
    int32_t levels[UPGRADE_COUNT];
    int32_t clean_waves, city_hits;
    int32_t launched_before, shot_down_before, wave_chain; /* For this wave's report. */
    Gunner gunners[SEATS];
    Cascade chains[MAX_CHAINS];
    Flagship flagship;
    Offers offers;
    Checkpoint checkpoint;
} Stand;

/* A fireball's light on the sky and the sea. */
typedef struct Light {
    Vec at;
    Fixed radius;
    int32_t ticks_left;
} Light;

/* Lightning, or a beam. */
typedef struct Bolt {
    Vec from, to;
    int32_t is_beam, ticks_left;
} Bolt;

/* What only shows. */
typedef struct Spectacle {
    Light lights[MAX_LIGHTS];
    int32_t light_rest_ticks;
    Bolt bolts[MAX_BOLTS];
    int32_t barrel_turns[SITES]; /* From straight up. */
    int32_t recoil_ticks[SITES];
} Spectacle;

typedef struct Missiles {
    Random rng;
    MissilesMode mode;
    Difficulty difficulty;
    Launching launching;
    Flame flame;
    int32_t seats, party;
    Vec field;
    Phase phase;
    int32_t ticks, wait_ticks, phase_ticks;
    uint32_t score;
    int32_t wave, spare_cities, spare_notice_ticks;
    int32_t warheads_left, smart_bombs_left, cities_lost; /* In this wave of classic. */
    int32_t launched;
    int32_t feats[FEAT_COUNT];
    Tally tally;
    Site sites[SITES];
    Crosshair crosshairs[SEATS];
    Flier flier;
    Threat threats[MAX_THREATS];
    int32_t interceptor_count, blast_count, blasts_made;
    Interceptor interceptors[MAX_INTERCEPTORS];
    Blast blasts[MAX_BLASTS];
    Stand stand;
    Round round;
    uint32_t party_scores[SEATS];
    Effects effects;
    Spectacle spectacle;
} Missiles;
PLAIN_STATE_END

extern const Game missiles_game;
extern const Challenge MISSILES_CHALLENGES[];
extern const KeyEntry MISSILES_KEY[];

static inline bool site_is_base(int32_t site) {
    return site % SITES_PER_BASE == 0;
}
static inline Fixed site_pitch(const Missiles *game) {
    return game->mode == MODE_CLASSIC ? FIXED(86) : FIXED(148);
}
/* Where warheads strike a site, and where a base's interceptors start. */
static inline Vec site_place(const Missiles *game, int32_t site) {
    Fixed roofs = GROUND_Y - (game->mode == MODE_CLASSIC ? FIXED(10) : FIXED(32));
    return vec(game->field.x / 2 + site_pitch(game) * (site - SITES / 2),
               site_is_base(site) ? MUZZLE_Y : roofs);
}
/* A crosshair speeds up while a direction is held, and further on the wider field. */
static inline Fixed aim_speed(const Missiles *game, int32_t held_ticks) {
    Fixed fastest = game->mode == MODE_CLASSIC ? AIM_FASTEST : AIM_FASTEST * 4 / 3;
    return AIM_SLOWEST + (fastest - AIM_SLOWEST) * held_ticks / AIM_RAMP_TICKS;
}
static inline void feat_raise(Missiles *game, int32_t feat, int32_t value) {
    game->feats[feat] = int_max(game->feats[feat], value);
}

/* flight.c */
Flight missiles_flight(Vec from, Vec to, Fixed speed);
Vec missiles_flight_place(const Flight *flight, Fixed covered);
Vec missiles_flight_velocity(const Flight *flight);
int32_t missiles_flight_ticks_left(const Flight *flight);
/* Moves on by one tick and tells whether it has arrived. */
bool missiles_fly(Flight *flight);

/* sky.c */
void missiles_enter(Missiles *game, Phase phase, int32_t wait_ticks);
int32_t missiles_city_count(const Missiles *game);
int32_t missiles_threat_count(const Missiles *game);
void missiles_aim(Missiles *game, int32_t seat, const Pad *pad);
void missiles_add_interceptor(Missiles *game, int32_t base, Interceptor shot, Cues *cues);
/* Moves the interceptors, and calls `burst` for each that arrives. */
typedef void Bursting(Missiles *game, const Interceptor *shot, Cues *cues);
void missiles_step_interceptors(Missiles *game, Bursting *burst, Cues *cues);
void missiles_ignite(Missiles *game, Blast blast);
void missiles_step_blasts(Missiles *game);
/* Is 0 at an age outside a blast's life. */
Fixed missiles_blast_radius(const Missiles *game, const Blast *blast, int32_t age);
/* Slides a smart bomb round a blast. Returns false if none is near. */
bool missiles_dodge(const Missiles *game, Flight *flight);

/* spectacle.c */
void missiles_step_spectacle(Missiles *game);
void missiles_show_launch(Missiles *game, int32_t base, const Interceptor *shot, Cues *cues);
void missiles_show_burst(Missiles *game, Vec at, Fixed radius, Cues *cues);
void missiles_show_kill(Missiles *game, Vec at, Color ink, bool large, Cues *cues);
/* Call it before the site changes. */
void missiles_show_strike(Missiles *game, Vec at, int32_t site, Cues *cues);
void missiles_show_splash(Missiles *game, Vec at, Cues *cues);
void missiles_show_bolt(Missiles *game, Vec from, Vec to, bool is_beam);
void missiles_light_sky(Missiles *game, Vec at, Fixed radius);
