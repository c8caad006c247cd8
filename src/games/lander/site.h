/* A site is one screen of rock and the things in it, written as rows of letters. The rows rest on
 * the bottom of the field, and all above them is sky.
 *
 *     #  rock            H  home pad       m  crew, on a pad    t  turret, beside rock
 *     =  plain pad       B  beacon pad     c  crate             s  generator of the gates
 *     F  fuel pad        R  moving pad     C  heavy crate       |  -  gate, from rock to rock
 *     *  crystal         f  fuel can       n  fragile crate     g  geyser, on the ground
 *     v  icicle          o  mine           W  gravity well      X  the warden
 */
#pragma once

#include "games/lander/worlds.h"

enum { COLUMNS = 40, ROWS = 22, CELL = FIXED(24) };
enum { MISSIONS_IN_A_WORLD = 5, MISSIONS = WORLDS * MISSIONS_IN_A_WORLD };
/* The race's arenas follow the missions, one for each world. */
enum { SITES = MISSIONS + WORLDS };

typedef enum WardenKind { WARDEN_NONE, WARDEN_CORSAIR, WARDEN_HEART } WardenKind;

typedef struct Site {
    const char *name, *advice;
    int32_t par_seconds, par_fuel;
    int32_t wind;           /* Percent of a gale. Below 0, it blows to the left. */
    int32_t cave_row;       /* From here down there is no sky, and no wind. 0 for no cave. */
    int32_t lava_rows;      /* How deep the lava is. */
    int32_t flood_rows;     /* How far it rises, once a crate has been lifted. */
    int32_t meteor_ticks;   /* Between two meteors; 0 for none. */
    bool turrets_must_fall; /* Otherwise they only pay. */
    WardenKind warden;
    int32_t map_rows;
    const char *map;
} Site;

extern const Site LANDER_SITES[SITES];

static inline int32_t site_world(int32_t site) {
    return site < MISSIONS ? site / MISSIONS_IN_A_WORLD : site - MISSIONS;
}
static inline Vec cell_centre(int32_t column, int32_t row) {
    return vec(column * CELL + CELL / 2, row * CELL + CELL / 2);
}

/* The rock's surface is traced between the cells' centres, each a little out of place. A Patch is
 * the rock among four of them: from a cell to its right, lower right and lower neighbours. */
typedef struct Patch {
    Vec corners[6]; /* Clockwise. */
    int32_t count;
    uint32_t faces; /* A bit for each corner from which the surface runs to the next. */
} Patch;

typedef struct Touch {
    Vec normal; /* Out of the rock. */
    Fixed depth;
} Touch;

/* rock.c. Beyond the field, the cells at its edges go on. */
char lander_letter(const Site *site, int32_t column, int32_t row);
bool lander_is_rock(const Site *site, int32_t column, int32_t row);
Patch lander_patch(const Site *site, int32_t column, int32_t row);
/* Tells whether a circle of up to 16 units meets the rock's surface, and where most deeply. */
bool lander_rock_touch(const Site *site, Vec at, Fixed radius, Touch *touch);
/* These two are rough: they go by whole cells. */
bool lander_in_rock(const Site *site, Vec at);
bool lander_in_sight(const Site *site, Vec from, Vec to);
/* Returns where a ray with a direction of length 1 meets the surface, or else ends. */
Vec lander_cast(const Site *site, Vec from, Vec direction, Fixed reach);
