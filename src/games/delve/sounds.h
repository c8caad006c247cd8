#pragma once

#include "engine/sound/cues.h"

typedef struct DelveSounds {
    Sound shot, hit, crit, clang, arc, dash, dodge, step_in;
    Sound foe_down, foe_fire, foe_warn, arrival, blast, beam, gong, crate;
    Sound hurt, glass, fallen, relit, tool, tool_ready;
    Sound cog, heart, chest, gates, cleared, knock, secret, descend, floor, core, boss_down;
} DelveSounds;

extern const DelveSounds DELVE_SOUNDS;
extern const MusicTheme DELVE_MAIN_THEME, DELVE_DEEP_THEME, DELVE_BOSS_THEME;
