/* The stars that a player has won on each level. A StarRecord is made to be saved: use it as the
 * game's progress, or append it to an older record. Every call is safe on a damaged one. */
#pragma once

#include "engine/draw/scene.h"

enum { STARS_MAX_LEVELS = 64, STARS_PER_LEVEL = 3 };

/* A byte for each level, from 0: its most stars, or 0 if it has not been finished. */
typedef struct StarRecord {
    uint8_t levels[STARS_MAX_LEVELS];
} StarRecord;

int32_t stars_of(const StarRecord *record, int32_t level);
/* Keeps the better result, and tells whether this is it. */
bool stars_award(StarRecord *record, int32_t level, int32_t stars);
/* Adds up some levels from the first. */
int32_t stars_total(const StarRecord *record, int32_t levels);
/* Returns how many of some levels are open: up to the one after the last that has a star. */
int32_t stars_levels_open(const StarRecord *record, int32_t levels);
/* Three stars in a row, of which some are won. */
void stars_draw(Scene *scene, Vec at, Fixed radius, int32_t won);
/* The same for a level's end: they pop in one by one, over a second from age 0. */
void stars_reveal(Scene *scene, Vec at, Fixed radius, int32_t won, int32_t age_ticks);
