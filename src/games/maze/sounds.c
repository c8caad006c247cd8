#include "games/maze/maze.h"

// clang-format off
const MazeSounds MAZE_SOUNDS = {
    .dot = {"dot", SOUND_ONCE, 18, {{"G4", 60, WAVE_TRIANGLE, 62, 35, .slide = 7}}},
};
// clang-format on
