/* The enemies, the bosses and the floors, as data. An enemy roams, warns, attacks and rests. */
#pragma once

#include "engine/draw/picture.h"
#include "engine/kit/boss.h"

/* Each floor brings the next four, one in each of its first fights. */
typedef enum FoeKind {
    FOE_MITE,
    FOE_POPGUN,
    FOE_FLITTER,
    FOE_RAM,
    FOE_SLUDGE,
    FOE_PLUNGER,
    FOE_PINCER,
    FOE_PERISCOPE,
    FOE_SQUIB,
    FOE_MORTAR,
    FOE_SLAG,
    FOE_KETTLE,
    FOE_LENS,
    FOE_SAW,
    FOE_MAGNET,
    FOE_TINKER,
    FOE_GONG,
    FOE_HIVE,
    FOE_SHADE,
    FOE_KNIGHT,
    FOE_KINDS,
    FOE_WARDEN = FOE_KINDS /* A boss's body, so that every upgrade works on it too. */
} FoeKind;

typedef enum Gait {
    GAIT_STAND,
    GAIT_CHASE,
    GAIT_KEEP_OFF,
    GAIT_FLUTTER, /* Over everything. */
    GAIT_REBOUND,
} Gait;

typedef enum Attack {
    ATTACK_NONE,
    ATTACK_SHOOT,
    ATTACK_CHARGE,
    ATTACK_LEAP,
    ATTACK_LOB,
    ATTACK_BEAM,
    ATTACK_BURST,
    ATTACK_PULL,
    ATTACK_MEND,
    ATTACK_WAVE,
    ATTACK_SUMMON,
    ATTACK_MIRROR,
} Attack;

enum {
    HABIT_SPLITS = 1 << 0,
    HABIT_SHIELDED = 1 << 1, /* From the front, while it roams. */
    HABIT_RESURFACES = 1 << 2,
    HABIT_AMBUSHES = 1 << 3, /* It comes up again behind a lamplighter. */
    HABIT_TRAILS_FIRE = 1 << 4,
    HABIT_SHATTERS = 1 << 5, /* Its fan is fired as it breaks. */
    HABIT_HEAVY = 1 << 6,    /* No blow moves it. */
};

typedef struct FoePlan {
    const char *name, *advice;
    const Picture *picture;
    Color color; /* Of its pieces. */
    int16_t health, radius;
    int16_t pace;       /* In hundredths of a unit a tick. */
    uint8_t cost, most; /* What it takes of a wave's budget, and the most in one wave. */
    uint8_t gait, habits, attack;
    int16_t reach; /* It attacks from no further than this. */
    int16_t roam_ticks, beats, beat_ticks, rest_ticks;
    Fan fan;
} FoePlan;

extern const FoePlan DELVE_FOES[FOE_KINDS + 1];

/* What a boss's moves do. */
typedef enum Deed {
    DEED_FAN,
    DEED_CHARGE,
    DEED_SCORCH, /* A charge that leaves fire. */
    DEED_SUMMON,
    DEED_SLAM,
    DEED_RAIN,
    DEED_DIVE,
    DEED_TIDE,
    DEED_WAVE,
    DEED_FLING,
    DEED_GRID,
    DEED_HANDS,
    DEED_HALT,
} Deed;

typedef enum Haunt { HAUNT_PERCHES, HAUNT_SIDLES, HAUNT_STALKS, HAUNT_DRIFTS, HAUNT_HOURS } Haunt;

typedef struct WardenPlan {
    const Picture *picture, *limb; /* The limb is drawn on each side, and moves. */
    Haunt haunt;
    FoeKind brood;
    int32_t weights; /* How many swing round it in its first phase. */
    BossPlan boss;
} WardenPlan;

enum { FLOORS = 5, FOES_A_FLOOR = FOE_KINDS / FLOORS };
extern const WardenPlan DELVE_WARDENS[FLOORS];

/* What the floor itself does during a fight. */
typedef enum Weather {
    WEATHER_NONE,
    WEATHER_SLUICE,
    WEATHER_EMBERS,
    WEATHER_ARCS,
    WEATHER_TOLL
} Weather;

typedef struct FloorPlan {
    const char *name, *motto;
    int32_t least_rooms, most_rooms;
    int32_t layouts; /* Its fights take place in the first so many. */
    int32_t budget;  /* Of its first wave. */
    int32_t health_percent;
    Weather weather;
} FloorPlan;

extern const FloorPlan DELVE_FLOORS[FLOORS];
