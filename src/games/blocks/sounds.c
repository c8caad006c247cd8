#include "games/blocks/blocks.h"

// clang-format off
const BlocksSounds BLOCKS_SOUNDS = {
    .shift = {"shift", SOUND_ONCE, 14, {{"C4", 30, WAVE_PULSE, 50, 80}}},
    .lines = {"lines", SOUND_ONCE, 57, {
        {"Eb5 G5 Bb5 F6 . . .", 48, WAVE_PULSE, 60, 70},
        {"C6", 320, WAVE_NOISE, 28, 100, .slide = 24, .attack_ms = 40}}},
};
// clang-format on
