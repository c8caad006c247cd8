#include "games/racer/racer.h"

// clang-format off
const RacerSounds RACER_SOUNDS = {
    .engine = {"engine", SOUND_HELD, 2, {
        {"A2", 1000, WAVE_PULSE, 30, 0, .vibrato_depth = 3, .vibrato_hz = 23},
        {"A1", 1000, WAVE_THIN_PULSE, 30, 0},
        {"A3", 1000, WAVE_NOISE, 10, 0}}},
    .skid = {"skid", SOUND_HELD, 6, {
        {"B5", 1000, WAVE_TRIANGLE, 22, 0, .vibrato_depth = 14, .vibrato_hz = 31},
        {"F7", 1000, WAVE_NOISE, 22, 0}}},
    .rumble = {"rumble", SOUND_HELD, 4, {
        {"D2", 70, WAVE_SQUARE, 35, 80},
        {"D3", 1000, WAVE_NOISE, 50, 0}}},
};
// clang-format on
