/* The city: five painted districts, and the row of blocks beneath the cannons' rail. */
#pragma once

#include "engine/draw/picture.h"
#include "engine/kit/effects.h"
#include "engine/sound/cues.h"

enum { DISTRICTS = 5, CITY_MAX_BLOCKS = 12 };
enum { BLOCK_LIT, BLOCK_BURNING, BLOCK_RUINED };

typedef struct District {
    const char *name;
    const Picture *picture;
    Color ink;
} District;
extern const District INVADERS_DISTRICTS[DISTRICTS];

/* Where a mode's city stands. The blocks fill the field's width. */
typedef struct CityPlan {
    Vec field;
    Fixed rail_y;
    int32_t blocks;
} CityPlan;

typedef struct City {
    int32_t damage[CITY_MAX_BLOCKS];
} City;

/* Worsens the block beneath a place, with an explosion. */
void invaders_city_strike(City *city, CityPlan plan, Fixed x, Effects *effects, Cues *cues);
int32_t invaders_city_lit(const City *city, CityPlan plan);
/* The backdrop, the blocks and the rail, whose lamps are red in an alarm. */
void invaders_city_draw(Scene *scene, const City *city, CityPlan plan, int32_t district,
                        bool alarm);
/* Embers that rise from the damaged blocks. Call it once a step. */
void invaders_city_smoulder(const City *city, CityPlan plan, int32_t tick, Effects *effects);
