/* The rules that the tour and the feast share. */
#pragma once

#include "games/snake/snake.h"

enum { HEDGEHOG_STEP_TICKS = 20 };

/* garden.c */
/* Lays out the stage's map, and the seats' snakes. */
void snake_garden_load(Snake *game);
/* Puts a snake at its start if that is free, and tells whether it was. */
bool snake_garden_enter(Snake *game, int32_t seat);
/* Finds bare ground that the snakes can reach. It may fail on a crowded board. */
bool snake_garden_find_room(Snake *game, Cell *found);
bool snake_garden_is_bare(const Snake *game, Cell cell);
void snake_garden_open_gates(Snake *game, int32_t gate, Cues *cues);
/* Plays a step of all that lives there, at a speed in cells a second. */
void snake_garden_step(Snake *game, const Pad pads[SEATS], Fixed speed, Cues *cues);
bool snake_exit_is_open(const Snake *game);

/* forage.c */
void snake_forage_step(Snake *game, int32_t seat, const Pad *pad, Fixed speed, Cues *cues);
void snake_forage_crash(Snake *game, int32_t seat, Cell into, Cues *cues);
/* Gives points to a seat or its team, and floats them from a cell. */
void snake_award(Snake *game, int32_t seat, Cell cell, int32_t points);
int32_t snake_forage_multiplier(const Runner *snake);

/* animals.c */
void snake_animals_step(Snake *game, Cues *cues);
/* Knocks back a mole that stands on a cell, and tells whether there was one. */
bool snake_mole_bowl(Snake *game, Cell cell);
/* Tells whether the magpie is diving for a cell. */
bool snake_thief_wants(const Snake *game, Cell cell);
/* Returns the ticks until a jet plays: 0 in its turn. */
int32_t snake_jet_wait(const Snake *game, const Jet *jet);

/* hunter.c */
void snake_hunter_step(Snake *game, Cues *cues);
const char *snake_hunter_name(const Snake *game);
/* 0 in a garden that has none. */
int32_t snake_hunter_bites_needed(const Snake *game);
int32_t snake_hunter_aim_ticks(const Snake *game);
/* Returns the middle of a swooping bird, in cells. */
Vec snake_hunter_swoop_place(const Hunter *hunter);

/* bot_garden.c, which also steers the adder. A careless snake looks less far for a way out. */
Direction snake_forage_choose(const Snake *game, int32_t seat, bool careful);
