/* The themes and the effects are all in D minor. */
#pragma once

#include "engine/sound/cues.h"

typedef struct MazeSounds {
    Sound dot, bloom, bold, fading, catch, moth, feast, gem_out, gem, death;
    Sound wake, flash, close_call, web, dash, stage, screech, swoop, slam, queen_bitten, queen_dead;
} MazeSounds;

extern const MazeSounds MAZE_SOUNDS;
extern const MusicTheme MAZE_MAIN_THEME, MAZE_QUEEN_THEME;
