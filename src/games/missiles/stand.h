/* The stand: one night of twenty waves, with a shop between them. The party round uses its rules.
 */
#pragma once

#include "engine/kit/ending.h"
#include "games/missiles/missiles.h"

enum {
    NIGHT_WAVES = 20,
    AIRSHIP_WAVE = 10,
    MOST_LEVEL = 4,
    MOST_LINK_FACTOR = 8,
    LOAD_WORK = 6000,     /* One missile's worth of Gunner.loading. */
    SUNBURST_CHARGE = 90, /* A chain's link adds its factor less one, and at most 3. */
    BASE_OUT_TICKS = 8 * TICKS_PER_SECOND,
    SIGNAL_TICKS = 75, /* How long a dart's lane shows before it. */
    LANCE_TICKS = 5 * TICKS_PER_SECOND,
    BEAM_FOILING_HITS = 2,
    REPORT_DELAY_TICKS = 55, /* The last fireballs are seen before the wave's report. */
    STAND_CITY_POINTS = 100,
    CLEAN_WAVE_POINTS = 500,
    DAWN_CITY_POINTS = 10000,
};

/* How a formation flies. */
typedef enum Pattern { RAIN, ROW, COLUMN, WALL, VEE, FAN, CROSS, ESCORT, PATTERN_COUNT } Pattern;
/* A WaveGroup's place: a pattern, and how many fly in it. */
#define FORMATION(pattern, size) ((size)*PATTERN_COUNT + (pattern))

typedef enum Weather {
    WEATHER_CLEAR,
    WEATHER_CHARGED,  /* Lightning leaps from each burst. */
    WEATHER_SHORTAGE, /* Loading is slow, and each link returns a missile. */
    WEATHER_AURORA,   /* Fireballs burn longer. */
    WEATHER_THIN_AIR, /* Fireballs are small, and loading is quick. */
} Weather;

typedef struct NightWave {
    const char *advice;
    ThreatKind newcomer; /* Its picture goes with the advice. */
    Weather weather;
    WavePlan plan;
} NightWave;
extern const NightWave MISSILES_NIGHT[NIGHT_WAVES], MISSILES_PARTY_WAVE;

typedef struct Breed {
    int32_t points, health;
    Fixed radius;
    int32_t speed_percent;
    Color ink;
} Breed;
extern const Breed MISSILES_BREEDS[THREAT_KINDS];

typedef enum Ware { WARE_REPAIRS, WARE_REBUILD, WARE_DOME, WARE_FIRST_UPGRADE } Ware;
typedef enum FlagshipAction { ACT_DROP, ACT_SAIL, ACT_BEAM } FlagshipAction;

static inline const NightWave *wave_of(const Missiles *game) {
    return game->party ? &MISSILES_PARTY_WAVE : &MISSILES_NIGHT[game->wave - 1];
}
static inline bool threat_is_harmful(ThreatKind kind) {
    return kind != THREAT_NONE && kind < THREAT_SUPPLY;
}

/* stand.c */
void missiles_start_stand(Missiles *game, const Setup *setup);
void missiles_step_stand(Missiles *game, const Pad pads[SEATS], Cues *cues);
void missiles_earn(Missiles *game, int32_t seat, int32_t points);
/* Returns the size of the waves against those of one player on normal. */
int32_t missiles_crowd_percent(const Missiles *game);
int32_t missiles_wave_bonus(const Missiles *game);
Ending missiles_ending(const Missiles *game);

/* guns.c */
int32_t missiles_magazine(const Missiles *game);
/* Returns the flight to a mark from the nearest base that stands, and that base or NO_SITE. */
int32_t missiles_nearest_base(const Missiles *game, Vec mark, Flight *flight);
/* Returns the blast that a player's missile would make. */
Blast missiles_stand_blast(const Missiles *game, Vec at);
void missiles_step_guns(Missiles *game, const Pad pads[SEATS], Cues *cues);
/* Counts a kill as a link of a blast's chain, scores it, and sets off the next fireball. */
void missiles_add_link(Missiles *game, const Blast *blast, const Threat *threat, Cues *cues);
void missiles_take_supply(Missiles *game, int32_t seat, Vec at, Cues *cues);

/* raids.c */
/* Sends a threat towards a place. Returns NULL if the sky is full. */
Threat *missiles_send(Missiles *game, ThreatKind kind, Vec from, Vec to);
Threat *missiles_send_at_site(Missiles *game, ThreatKind kind, Vec from);
/* It starts `behind` its usual place. */
void missiles_send_formation(Missiles *game, const WaveGroup *group, Fixed behind);
int32_t missiles_pick_city(Missiles *game);
void missiles_step_raids(Missiles *game, Cues *cues);

/* threats.c */
/* Tells whether a blast could hurt it now. */
bool missiles_is_exposed(const Threat *threat);
void missiles_hurt_threat(Missiles *game, Threat *threat, const Blast *blast, Cues *cues);
void missiles_step_threats(Missiles *game, Cues *cues);
void missiles_strike_site(Missiles *game, Vec at, int32_t index, bool crushing, Cues *cues);

/* flagship.c */
bool missiles_has_flagship(const Missiles *game);
const BossPlan *missiles_flagship_plan(const Missiles *game);
void missiles_start_flagship(Missiles *game);
void missiles_step_flagship(Missiles *game, Cues *cues);
/* Where a wave's flagship ends, far out in the bay. */
Placing missiles_wreck_placing(int32_t wave);
/* It falls away towards there as it dies. */
Placing missiles_flagship_placing(const Missiles *game);
Box missiles_flagship_body(const Missiles *game);
Vec missiles_weak_point(const Missiles *game);
bool missiles_beam_charges(const Missiles *game);

/* shop.c */
void missiles_open_shop(Missiles *game);
Stall missiles_stall(const Missiles *game);
/* Tells whether everyone has left. */
bool missiles_step_shop(Missiles *game, const Pad pads[SEATS], Cues *cues);
/* These tell whether any city needed it. */
bool missiles_quench_city(Missiles *game);
bool missiles_raise_dome(Missiles *game);

/* checkpoint.c */
void missiles_save_checkpoint(Missiles *game);
void missiles_load_checkpoint(Missiles *game, const Checkpoint *checkpoint);
bool missiles_accepts(const Checkpoint *checkpoint, const Setup *setup);
