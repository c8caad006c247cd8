/* Six Cities' effects and themes. All are in D minor. */
#pragma once

#include "engine/sound/cues.h"

typedef struct MissilesSounds {
    Sound launch, flak, empty, low, burst, kill, wreck, link, chain, clang, lightning;
    Sound sunburst, sunburst_ready, supply, relief, relief_lost;
    Sound split, signal, charge, beam, engines, smart_bomb;
    Sound impact, city_hit, dome_hit, rebuilt;
    Sound boss_hit, boss_down;
    Sound siren, wave_clear, tally, tally_city;
} MissilesSounds;

extern const MissilesSounds MISSILES_SOUNDS;
extern const MusicTheme MISSILES_MAIN_THEME, MISSILES_FLAGSHIP_THEME;
