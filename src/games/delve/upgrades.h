/* A lamplighter is a list of numbers, its traits. A character and each upgrade only add to them,
 * and the rules only read them, so any upgrades combine. */
#pragma once

#include "engine/draw/picture.h"

typedef enum Trait {
    TRAIT_NONE,
    /* Percent more than the plain shot has. */
    TRAIT_DAMAGE,
    TRAIT_RATE,
    TRAIT_SHOT_SPEED,
    TRAIT_RANGE,
    TRAIT_SIZE,
    TRAIT_KNOCK,
    TRAIT_FAR,   /* Damage at the end of a long flight. */
    TRAIT_NEAR,  /* Damage at arm's length. */
    TRAIT_FURY,  /* Damage for each heart that is missing. */
    TRAIT_STILL, /* Rate of fire while standing. */
    /* Further shots, which share the volley's damage and add to it. */
    TRAIT_FAN,
    TRAIT_REAR,
    TRAIT_SIDES,
    /* What each shot does. */
    TRAIT_BOUNCE,
    TRAIT_PIERCE,
    TRAIT_SPLIT,
    TRAIT_HOME,
    TRAIT_RETURN,
    TRAIT_SNUFF, /* The chance, in percent, that a shot puts out bullets. */
    TRAIT_CRIT,  /* The chance of triple damage. */
    /* What any blow does: a shot's, a splinter's, a planet's or a dash's. */
    TRAIT_BURN,
    TRAIT_CHILL,
    TRAIT_CHAIN,
    TRAIT_BLAST,
    TRAIT_SHRAPNEL,
    /* The lamplighter. */
    TRAIT_HEARTS,
    TRAIT_PACE,
    TRAIT_DASH_RATE,
    TRAIT_RAM,
    TRAIT_WHEEL,
    TRAIT_MIRROR,
    TRAIT_JAR,
    TRAIT_PLANETS,
    TRAIT_MOTHS,
    TRAIT_VALVE,
    TRAIT_CHARGE,
    TRAIT_GREED,
    TRAIT_OIL,
    TRAIT_SPARES,
    TRAIT_COUNT
} Trait;

typedef struct Change {
    int16_t trait, amount;
} Change;

enum { UPGRADE_COUNT = 40, UPGRADE_MOST_LEVEL = 3, MOST_CHANGES = 3, CHARACTER_CHANGES = 6 };

typedef enum Family { FAMILY_TRICK, FAMILY_POWER, FAMILY_DASH, FAMILY_BODY, FAMILY_COUNT } Family;

typedef struct Upgrade {
    const char *name, *about;
    const Picture *icon;
    uint8_t family, most_level;
    Change changes[MOST_CHANGES]; /* For each level. */
    uint8_t medals;               /* How many it takes before it is dealt. */
} Upgrade;

typedef enum Tool { TOOL_FLARE, TOOL_BULWARK, TOOL_OVERWIND, TOOL_STOPWATCH } Tool;
enum { CHARACTER_COUNT = 4 };

typedef struct Character {
    const char *name, *about, *tool_name;
    const Picture *picture, *tool_icon;
    Tool tool;
    int32_t medals;
    Change changes[CHARACTER_CHANGES];
} Character;

/* Saves know both by their place in these lists. */
extern const Upgrade DELVE_UPGRADES[UPGRADE_COUNT];
extern const Character DELVE_CHARACTERS[CHARACTER_COUNT];
extern const Color DELVE_FAMILY_INKS[FAMILY_COUNT];

enum { TOCK_MEDALS = 2, PIP_MEDALS = 4, QUILL_MEDALS = 6 };

void delve_sum_traits(int32_t character, const uint8_t levels[UPGRADE_COUNT],
                      int32_t traits[TRAIT_COUNT]);
