/* Waves as data: who arrives when, and formations drawn as text. The game makes the enemies.
 *
 *     static const WavePlan WAVES[] = {
 *         {"Scouts", {{.second = 0, .kind = DIVER, .count = 6, .gap_ticks = 20, .place = LEFT},
 *                     {.second = 4, .kind = DIVER, .count = 6, .gap_ticks = 20, .place = RIGHT},
 *                     {.second = 8, .kind = CARRIER, .count = 1, .waits = true}}}, ...};
 *
 *     wave_step(&game->wave, plan, enemies_alive(game));
 *     for (Arrival next; has_room(game) && wave_take(&game->wave, plan, &next);)
 *         enemy_add(game, next.group->kind, next.group->place, next.index);
 *     if (wave_is_spent(&game->wave, plan) && enemies_alive(game) == 0)
 *         next_wave(game);
 */
#pragma once

#include "engine/kit/grid.h"

enum { WAVE_MAX_GROUPS = 10 };

typedef struct WaveGroup {
    int16_t second; /* When its first member arrives. Groups may overlap. */
    int16_t kind;   /* The game's own number. */
    int16_t count;  /* 0 ends the list. */
    int16_t gap_ticks;
    int16_t place; /* The game's own: a side, a path or a column. */
    bool waits;    /* The wave's clock stops a second before this, until nothing is alive. */
} WaveGroup;

typedef struct WavePlan {
    const char *title;
    WaveGroup groups[WAVE_MAX_GROUPS];
} WavePlan;

/* Zero it to begin a wave. */
typedef struct WaveRun {
    int32_t ticks;
    int32_t extra_percent; /* Set it to enlarge groups, for more players; below 0 it thins them. */
    int32_t sent[WAVE_MAX_GROUPS];
} WaveRun;

typedef struct Arrival {
    const WaveGroup *group;
    int32_t index, count; /* Which member it is, from 0, and of how many. */
} Arrival;

void wave_step(WaveRun *run, const WavePlan *plan, int32_t alive);
/* Gives one enemy that is due, if there is one. One that is not taken stays due. */
bool wave_take(WaveRun *run, const WavePlan *plan, Arrival *arrival);
/* Tells whether a group's next member is due within some ticks: to signal it ahead. */
bool wave_is_near(const WaveRun *run, const WavePlan *plan, int32_t group, int32_t ticks);
/* Returns how many have yet to arrive. */
int32_t wave_left(const WaveRun *run, const WavePlan *plan);
static inline bool wave_is_spent(const WaveRun *run, const WavePlan *plan) {
    return wave_left(run, plan) == 0;
}

/* A formation is rows of letters with "\n" between, and '.' or ' ' where nobody stands:
 *
 *     for (Recruit one = {0}; formation_next(".a.a.\n" "bbbbb", &one);)
 *         enemy_add(game, one.letter, one.cell);
 */
typedef struct Recruit {
    Cell cell;
    char letter;
    int32_t read;
} Recruit;

bool formation_next(const char *formation, Recruit *recruit);
