/* The four worlds, which every mode shares, and what every craft shows. */
#pragma once

#include "engine/game.h"
#include "engine/kit/effects.h"

enum { FIELD_WIDTH = FIXED(960), FIELD_HEIGHT = FIXED(528), STRATA = 5 };
enum { MODE_CLASSIC, MODE_MISSIONS, MODE_RACE };
enum { OPTION_HULL, OPTION_STEERING };
enum { STEERING_RIGHTS_ITSELF, STEERING_MANUAL };
enum { WORLD_PALE, WORLD_RUST, WORLD_RIME, WORLD_KILN, WORLDS };

enum {
    FEAT_MISSIONS,
    FEAT_STARS,
    FEAT_PERFECT_LANDINGS,
    FEAT_CREW_IN_ONE_TRIP,
    FEAT_CLEAN_CRATES,
    FEAT_PADS_IN_A_ROW,
    FEAT_BEST_LANDING,
    FEAT_CLASSIC_SCORE,
};

typedef struct World {
    const char *name;
    const Picture *sky;
    Color ink;
    Color crust, dust;
    Color strata[STRATA]; /* From the top down, and round again. */
    Color deep;           /* What the rock darkens to, and the back of a cave. */
    Color gem;            /* What glints in the rock. */
    int32_t gravity_percent;
} World;

extern const World LANDER_WORLDS[WORLDS];

/* The flame as it is seen. It outlasts the engine, so that tapping cannot make it flash. */
typedef struct Flame {
    Fixed size;
    int32_t lit_ticks;
} Flame;

void lander_flame_step(Flame *flame, Fixed throttle);
/* Returns the throttle that a pad asks for. Where releases are unknown, a stroke burns a while. */
Fixed lander_throttle_wanted(int32_t *stroke_ticks, const Pad *pad);
void lander_engine_sound(Cues *cues, Fixed x, Fixed throttle);
/* Blows dust both ways along the ground. `scale` is FIXED_ONE for a craft 30 units wide. */
void lander_raise_dust(Effects *effects, Vec at, Fixed strength, Fixed scale, Color dust);
/* A craft's or a machine's end, with pieces that fly far. */
void lander_blow_up(Effects *effects, Vec at, Fixed radius, Color color);
