/* The parts of the picture that the modes share. Places here are in field units. */
#pragma once

#include "art/maze.h"
#include "engine/draw/group.h"
#include "engine/draw/paint.h"
#include "engine/draw/sprite.h"
#include "games/maze/maze.h"
#include "games/maze/night.h"

enum { CELL = FIXED(MAZE_UNITS_PER_CELL), GARDEN_SUNRISE = NIGHT_WATCHES };

typedef struct MazeGarden {
    const char *name;
    const Picture *landmark;
    Color sky, horizon, lawn, floor;
    Color shade, leaf, light, blossom; /* Of its hedges. */
    int32_t moon_percent;              /* How far across the sky the moon has come. */
} MazeGarden;

extern const MazeGarden MAZE_GARDENS[NIGHT_WATCHES + 1];

/* A bit for each cell of a row that holds something. */
typedef struct MazeRows {
    uint64_t hedge[LANES_MAX_ROWS], pollen[LANES_MAX_ROWS], other[LANES_MAX_ROWS];
} MazeRows;

/* draw_garden.c */
/* The sky and the lawn, with trees and lamps wherever the screen has room round a board. */
void maze_scenery_draw(Scene *scene, int32_t which, Box board, Fixed horizon);
void maze_landmark_draw(Scene *scene, int32_t garden, Vec at, Fixed width);

/* draw_hedges.c */
void maze_rows_read(MazeRows *rows, LaneMap map);
/* Hedges that regrow are drawn in smaller plots, so that a change redraws little. */
void maze_hedges_draw(Scene *scene, LaneMap map, const MazeRows *rows, int32_t garden, bool regrow);
/* A firefly's pool of light, and the leaves that it falls on. */
void maze_light_draw(Scene *scene, LaneMap map, const MazeRows *rows, Vec at, Color ink, bool wide);

/* draw_figures.c */
typedef struct FireflyLook {
    Color ink;
    int32_t heading, beat;
    int32_t emblem; /* A seat, or -1. */
    int32_t small;  /* In a crowd. */
    int32_t backed; /* By a dark disc, among hedges of its own colours. */
} FireflyLook;

typedef struct ChaserLook {
    Color ink;
    int32_t name, heading, step;
    int32_t emblem;
    Fixed fright; /* The share of it that is left, in a dial's steps. */
    int32_t small;
} ChaserLook;

void maze_food_draw(Scene *scene, LaneMap map, const MazeRows *rows, int32_t ticks);
void maze_gem_draw(Scene *scene, Vec at, int32_t kind, int32_t ticks);
void maze_firefly_draw(Scene *scene, LaneMap map, const Flier *flier, FireflyLook look);
void maze_chaser_draw(Scene *scene, LaneMap map, Vec place, ChaserLook look);
/* An eaten chaser, on its way home. */
void maze_wisp_draw(Scene *scene, Vec at, Color ink);
void maze_mote_draw(Scene *scene, Vec at, Fixed radius, Color ink);
void maze_bites_draw(Scene *scene, const MazeShow *show, int32_t one_in);
/* Rays behind a firefly that is feasting. */
void maze_halo_draw(Scene *scene, Vec at, Fixed radius, Color ink);
void maze_key_chaser_draw(Scene *scene, int32_t name);
void maze_key_firefly_draw(Scene *scene, int32_t glow);
void maze_key_pollen_draw(Scene *scene, int32_t unused);

/* draw.c and draw_night.c */
void maze_classic_draw(const Maze *game, Scene *scene);
void night_draw(const Night *night, Scene *scene);
