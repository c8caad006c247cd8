#include "games/missiles/missiles.h"

// clang-format off
const MissilesSounds MISSILES_SOUNDS = {
    .tally = {"tally", SOUND_ONCE, 22, {{"D6", 32, WAVE_THIN_PULSE, 65, 60}}},
};
// clang-format on
