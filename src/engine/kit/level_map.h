/* A map on which players pick a level: a page for each world, with a winding path, stars and a
 * cursor. Left and right go along the path, up and down change the world, and fire starts; the
 * pointer works too. Left alone for 20 seconds, it starts the level under the cursor.
 *
 *     start:     level_map_open(&game->map, stars_levels_open(&game->stars, LEVELS), level);
 *     step:      if (level_map_step(&game->map, &MAP, pads, cues))
 *                    level_start(game, game->map.cursor);
 *     draw:      level_map_draw(&game->map, &MAP, &game->stars, scene);
 *     status:    status->hints = LEVEL_MAP_HINTS;
 *     autoplay:  return level_map_bot(&game->map, game->map.cursor);
 *
 * Report `ready` while it shows, so that the console can save. */
#pragma once

#include "engine/draw/picture.h"
#include "engine/game.h"
#include "engine/kit/stars.h"
#include "engine/sound/cues.h"

enum { MAP_MAX_WORLDS = 8, MAP_IDLE_TICKS = 20 * TICKS_PER_SECOND };

typedef struct MapWorld {
    const char *name;
    int32_t levels; /* 0 ends the list. */
    Color ink;
    const Picture *backdrop; /* NULL leaves it to the game. */
    bool ends_with_boss;
} MapWorld;

typedef struct MapPlan {
    Vec field;
    MapWorld worlds[MAP_MAX_WORLDS];
    /* Optional. These write a level's name, and a line such as what earns its stars. */
    void (*name)(Text *text, int32_t level);
    void (*about)(Text *text, int32_t level);
} MapPlan;

typedef struct LevelMap {
    int32_t cursor; /* A level, from 0, counted through all the worlds. */
    int32_t open;   /* How many of the first levels can be picked. */
    int32_t ticks, idle_ticks;
    Vec pointers[SEATS];
} LevelMap;

extern const Control LEVEL_MAP_HINTS[];

/* `open` is from 1 to the number of levels. The cursor is kept among them. */
void level_map_open(LevelMap *map, int32_t open, int32_t cursor);
/* Any seat may steer. Tells whether the level under the cursor has been picked. */
bool level_map_step(LevelMap *map, const MapPlan *plan, const Pad pads[SEATS], Cues *cues);
void level_map_draw(const LevelMap *map, const MapPlan *plan, const StarRecord *stars,
                    Scene *scene);
/* Returns the buttons that walk to a level and pick it. Let only one bot steer. */
Buttons level_map_bot(const LevelMap *map, int32_t level);

/* Return the world that a level is in, and a world's first level. */
int32_t map_world_of(const MapPlan *plan, int32_t level);
int32_t map_first_level(const MapPlan *plan, int32_t world);
/* Returns where a level stands on its world's page. */
Vec map_place(const MapPlan *plan, int32_t level);
/* Returns the size that the map's parts are measured in. */
static inline Fixed map_unit(const MapPlan *plan) {
    return int_min(plan->field.y / 30, plan->field.x / 36);
}
/* Returns the arrow that turns to the world before (-1) or after (1). */
Vec map_arrow_place(const MapPlan *plan, int32_t side);
