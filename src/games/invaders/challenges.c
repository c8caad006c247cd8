#include "games/invaders/siege.h"

enum { CLASSIC = 1 << INVADERS_CLASSIC, SIEGE = 1 << INVADERS_SIEGE };

const Challenge INVADERS_CHALLENGES[] = {
    {"swatter", "Swatter", "Shoot 50 creatures in one game.", FEAT_KILLS, 50},
    {"matching-set", "Matching set", "Take a weapon in the Siege.", FEAT_WEAPONS, 1,
     .only_modes = SIEGE},
    {"regicide", "Regicide", "Beat the Empress, the first boss of the Siege.", FEAT_DISTRICTS, 1,
     .only_modes = SIEGE},
    {"full-spectrum", "Full spectrum", "Take all four weapons in one game.", FEAT_WEAPONS,
     HUE_COUNT, .only_modes = SIEGE},
    {"jackpot", "Jackpot", "Get 300 for a mystery ship in Classic.", FEAT_MYSTERY, 300,
     .only_modes = CLASSIC},
    {"unbroken", "Unbroken", "Make a chain of 100 in the Siege.", FEAT_CHAIN, 100,
     .only_modes = SIEGE},
    {"old-guard", "Old guard", "Clear 4 waves of Classic, on normal or hard.", FEAT_WAVES, 4,
     .only_modes = CLASSIC, .least_difficulty = DIFFICULTY_NORMAL},
    {"sound-sleepers", "Sound sleepers", "Save 3 districts untouched, on normal or hard.",
     FEAT_UNTOUCHED_DISTRICTS, 3, .only_modes = SIEGE, .least_difficulty = DIFFICULTY_NORMAL},
    {"first-light", "First light", "Finish the Siege.", FEAT_DISTRICTS, DISTRICTS,
     .only_modes = SIEGE},
    {"longest-night", "The longest night", "Finish the Siege on hard.", FEAT_DISTRICTS, DISTRICTS,
     .only_modes = SIEGE, .least_difficulty = DIFFICULTY_HARD},
    {0},
};
