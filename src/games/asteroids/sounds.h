/* Rubble's effects and themes. All are in E minor. */
#pragma once

#include "engine/sound/cues.h"

typedef struct AsteroidsSounds {
    Sound fire, lance, seeker, nova, thrust, jump, dash, dash_ready;
    Sound rock, ice, clang, blast, fuse, beat;
    Sound saucer, enemy_fire, enemy_down, ship_down, barrier_down;
    Sound chain, multiplier, gift, weapon_spent, arrival;
    Sound boss_charge, boss_hit, boss_beam, boss_down;
    Sound wave_start, wave_clear;
} AsteroidsSounds;

extern const AsteroidsSounds ASTEROIDS_SOUNDS;
extern const MusicTheme ASTEROIDS_MAIN_THEME, ASTEROIDS_DANGER_THEME;
