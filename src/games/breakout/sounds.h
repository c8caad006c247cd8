/* Chisel's effects and themes. All are in E minor. */
#pragma once

#include "engine/sound/cues.h"

typedef struct BreakoutSounds {
    Sound serve, bat, wall, swing, strike, lost, last_ball, hurt;
    Sound brick, ice, chip, steel, blast, gate, grow;
    Sound gem, ready, chisel, capsule, gun, critter;
    Sound growl, spit, slam, gale, beam, wound, fallen;
    Sound send, star, cleared;
} BreakoutSounds;

extern const BreakoutSounds BREAKOUT_SOUNDS;
extern const MusicTheme BREAKOUT_MAIN_THEME, BREAKOUT_DANGER_THEME;
