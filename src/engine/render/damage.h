/* Which parts of the picture must be redrawn: for each band of rows, a few separate patches. */
#pragma once

#include "engine/render/raster.h"

enum { MAX_BANDS = DISPLAY_MAX_PIXELS / BAND_ROWS, BAND_MAX_PATCHES = 24, DIFF_SLOTS = 16384 };

typedef struct Band {
    int32_t count;
    PixelBox patches[BAND_MAX_PATCHES]; /* From left to right. No two share a strip. */
} Band;

typedef struct Damage {
    Band bands[MAX_BANDS];
    uint16_t slots[DIFF_SLOTS]; /* Finds a shape of the last scene by its digest. */
    Cache *stamps;
} Damage;

/* A scene's shapes in front, or those that it keeps. */
typedef struct ShapeList {
    const Scene *scene;
    const Shape *shapes;
    int32_t count;
} ShapeList;

/* Takes a band's first patch, or as much of it as a width in whole strips allows. */
PixelBox band_take(Band *band, int32_t widest);
void damage_add(Damage *damage, PixelBox area);
/* Adds every pixel that may differ between two scenes. Shapes are matched by content and order,
 * so one that comes or goes does not disturb the others. `all_new` says that no damage is left
 * from earlier scenes; changes beneath a still, solid panel are then passed over. */
void damage_compare(Damage *damage, ShapeList before, ShapeList after, bool all_new);
