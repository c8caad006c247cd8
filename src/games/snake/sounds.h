/* The themes are in G major and E minor, so one set of effects suits them all. */
#pragma once

#include "engine/sound/cues.h"

typedef struct SnakeSounds {
    Sound turn, dash, bite, chain, berry, star_out, star, key, portal, exit_open, cleared;
    Sound crash, splash, dig, bowl, magpie, screech, swoop, hunter_bitten;
    Sound cycle_turn, shatter, round_won;
} SnakeSounds;

extern const SnakeSounds SNAKE_SOUNDS;
extern const MusicTheme SNAKE_MAIN_THEME, SNAKE_HUNT_THEME, SNAKE_NEON_THEME;
