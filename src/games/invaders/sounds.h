/* Night Swarm's effects and themes. All are in D minor. */
#pragma once

#include "engine/sound/cues.h"

typedef struct InvadersSounds {
    Sound fire, lance, flare, flare_ready;
    Sound march, pop, armour, blast, chip, bomb, dive, whistle, charge, beam, ship;
    Sound cannon_down, guard_down, block_hit, ship_down, siren;
    Sound match, set, gift, boss_hit, boss_down;
    Sound wave_start, wave_clear;
} InvadersSounds;

extern const InvadersSounds INVADERS_SOUNDS;
extern const MusicTheme INVADERS_MAIN_THEME, INVADERS_DANGER_THEME;
