/* How each event is seen and heard, in every mode. Places here are in field units. */
#pragma once

#include "engine/kit/effects.h"
#include "engine/kit/scars.h"
#include "games/maze/lanes.h"
#include "games/maze/sounds.h"

enum { SHOW_BITES = 40, BITE_WING_TICKS = 28, BITE_DUST_TICKS = 120 };

/* Where a moth was eaten. Its wings flutter off, and its dust glitters for a while. */
typedef struct Bite {
    Vec at;
    Color ink;
    Direction heading;
    int32_t ticks_left;
} Bite;

/* Decoration, all of it. */
typedef struct MazeShow {
    Effects effects;
    Scars scars;
    Bite bites[SHOW_BITES];
    uint32_t bite_count;
    int32_t ticks;
} MazeShow;

#define MOTH_INK RGB(0xc898f0)
#define LANTERN_INK RGB(0xffd040)
#define SCARED_INK RGB(0x58d0ff)

Color maze_chaser_ink(ChaserName name);
/* A lone firefly has the glow that was chosen. With company, each has its seat's colour. */
Color maze_firefly_ink(int32_t glow, int32_t seats, int32_t seat);
Color maze_gem_ink(int32_t kind);

void show_step(MazeShow *show);
void show_pollen(Cues *cues, Vec at, int32_t count);
void show_flower(MazeShow *show, Cues *cues, Vec at);
void show_gem(MazeShow *show, Cues *cues, Vec at, int32_t points, int32_t kind);
/* `link` counts what this flower has caught, from 0. No points show no number. */
void show_catch(MazeShow *show, Cues *cues, Vec at, int32_t points, Color ink, int32_t link);
void show_moth(MazeShow *show, Cues *cues, Vec at, Direction heading, int32_t link);
/* The end of a flower that caught many. Its total floats up from a place clear of the lanes. */
void show_feast(MazeShow *show, Cues *cues, Vec at, int32_t count, int32_t points, Vec total_at);
/* Leaves fly up along a line on which the hedges are changing. */
void show_regrowth(MazeShow *show, Vec top, Fixed height, Direction heading);
void show_death(MazeShow *show, Vec at, Color ink);
void show_flash(MazeShow *show, Cues *cues, Vec at, Color ink);
/* A little dust, for whatever comes or goes quietly. */
void show_puff(MazeShow *show, Vec at, Color ink, int32_t count);
void show_corner(MazeShow *show, Vec at, Direction was, Color ink);
void show_word(MazeShow *show, Vec at, const char *word, Color ink);
