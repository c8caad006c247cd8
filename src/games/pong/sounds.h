/* Volley's effects and themes. All are in A minor. */
#pragma once

#include "engine/sound/cues.h"

typedef struct PongSounds {
    Sound hit, wall, serve, swing, smash, comet, trick, charged;
    Sound bumper, crate, portal, gift, net, freeze, stun;
    Sound goal, gold, miss, cheer, knockout;
    Sound intro, new_act, won, lost;
} PongSounds;

extern const PongSounds PONG_SOUNDS;
extern const MusicTheme PONG_MAIN_THEME, PONG_FINALE_THEME;
