/* The themes are in D major and B minor. Effects keep to the five notes D, E, F#, A and B, so that
 * play makes a tune that fits both. */
#pragma once

#include "engine/sound/cues.h"

typedef struct BlocksSounds {
    Sound shift, turn, wedge, hold, lock, drop;
    Sound lines, spin, quad, emptied, level;
    Sound attack, rise, warning, overflow, miss;
    Sound crack, blast, zero_g;
    Sound go, arrive, finish;
} BlocksSounds;

extern const BlocksSounds BLOCKS_SOUNDS;
extern const MusicTheme BLOCKS_MAIN_THEME, BLOCKS_ESCAPE_THEME;
