/* What the parts of Chisel's picture share. */
#pragma once

#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "engine/kit/lettering.h"
#include "engine/kit/marks.h"
#include "engine/kit/seats.h"
#include "games/breakout/breakout.h"

#define PERCENT(share) FIXED_RATIO(share, 100)
#define ORIGIN vec(0, 0)
#define PURE_WHITE RGB(0xffffff)

typedef struct StratumLook {
    Color stone, shade; /* Of the pit's walls, and of its depths. */
    uint32_t bricks[9]; /* For each ink from INK_WHITE to INK_PINK. */
} StratumLook;

extern const StratumLook BREAKOUT_STRATA[STRATUM_COUNT];

/* draw_bricks.c */
/* A block that is lit from the top left. */
void breakout_block_draw(Scene *scene, Box area, Fixed bevel, Color color);
void breakout_brick_draw(Scene *scene, Vec at, Vec size, Stratum stratum, Brick brick);
void breakout_still_rows_draw(const Pit *pit, Scene *scene);
/* All of a wall that is not still. */
void breakout_wall_draw(const Breakout *game, const Pit *pit, Scene *scene);

/* draw_pit.c */
void breakout_pit_draw(const Breakout *game, const Pit *pit, Scene *scene);

/* draw_actors.c */
void breakout_bat_choice_draw(Scene *scene, int32_t style);
void breakout_orb_draw(Scene *scene, Vec at, Fixed radius);
void breakout_rally_draw(const Breakout *game, const Pit *pit, Scene *scene);

/* draw_guardian.c */
void breakout_guardian_draw(const Pit *pit, Scene *scene);

/* draw_gauges.c */
void breakout_gauges_draw(const Breakout *game, const Pit *pit, Scene *scene);
void breakout_versus_gauges_draw(const Breakout *game, Scene *scene);
