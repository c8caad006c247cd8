/* Soft Landing's effects and themes. All are in D major, or its relative, B minor. */
#pragma once

#include "engine/sound/cues.h"

typedef struct LanderSounds {
    Sound engine, low_fuel, empty, abort, refuel, relaunch;
    Sound land, perfect, bump, hurt, crash;
    Sound board, hook, crystal, deliver;
    Sound fire, hit, blast, alert, enemy_fire;
    Sound gust, gate, geyser, crack, shatter, meteor;
    Sound briefing, triumph;
} LanderSounds;

extern const LanderSounds LANDER_SOUNDS;
extern const MusicTheme LANDER_MAIN_THEME, LANDER_DANGER_THEME;
