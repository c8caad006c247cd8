/* How things that happen look and sound. None of it changes play. */
#pragma once

#include "games/snake/snake.h"
#include "games/snake/sounds.h"

#define EARTH RGB(0x8a5a34)

/* A body and its marks, for each choice of skin. */
extern const Color SNAKE_SKINS[][2];
Color snake_ink(const Snake *game, int32_t seat);
/* The colour of the marks on its back. */
Color snake_pattern_ink(const Snake *game, int32_t seat);

void snake_cue_at(const Snake *game, Cues *cues, const Sound *sound, Cell cell, int32_t semitones);
void snake_impact_meal(Snake *game, int32_t seat, Cues *cues);
void snake_impact_star(Snake *game, Cell cell, Cues *cues);
void snake_impact_crash(Snake *game, int32_t seat, Cell into, Cues *cues);
void snake_impact_hunter_bitten(Snake *game, Cell cell, bool beaten, Cues *cues);
/* Throws up earth, leaves or feathers. */
void snake_impact_scatter(Snake *game, Cell cell, Color color, int32_t count);
void snake_impact_points(Snake *game, Cell cell, int32_t points, Color ink);
void snake_impact_word(Snake *game, Cell cell, const char *word, Color ink);
/* Removes the marks and effects of the last place. */
void snake_impact_clear(Snake *game);
void snake_music(const Snake *game, Cues *cues);
