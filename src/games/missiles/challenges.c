#include "games/missiles/stand.h"

enum { CLASSIC = 1 << MODE_CLASSIC, STAND = 1 << MODE_STAND };

const Challenge MISSILES_CHALLENGES[] = {
    {"first-watch", "First watch", "Shoot down 25 enemies in one game.", FEAT_SHOT_DOWN, 25},
    {"dominoes", "Dominoes", "Make a chain of 7 with one missile.", FEAT_CHAIN, 7,
     .only_modes = STAND},
    {"safe-conduct", "Safe conduct", "Let a relief plane cross the sky.", FEAT_RELIEFS, 1,
     .only_modes = STAND},
    {"thrift", "Thrift", "Hold a wave with 4 kills for each missile.", FEAT_THRIFT, 4,
     .only_modes = STAND},
    {"old-guard", "Old guard", "Hold wave 8 in Classic.", FEAT_WAVES_HELD, 8, .only_modes = CLASSIC,
     .least_difficulty = DIFFICULTY_NORMAL},
    {"storm-breaker", "Storm breaker", "Bring down Thunderhead, in wave 10.", FEAT_WAVES_HELD,
     AIRSHIP_WAVE, .only_modes = STAND},
    {"not-a-window", "Not a window", "Hold 6 waves in a row with no city hit.", FEAT_CLEAN_WAVES, 6,
     .only_modes = STAND, .least_difficulty = DIFFICULTY_NORMAL},
    {"firestorm", "Firestorm", "Make a chain of 25.", FEAT_CHAIN, 25, .only_modes = STAND},
    {"sunrise", "Sunrise", "Hold out until dawn.", FEAT_WAVES_HELD, NIGHT_WAVES,
     .only_modes = STAND},
    {"all-six", "All six", "See the dawn on hard, with all six cities standing.",
     FEAT_CITIES_AT_DAWN, CITIES, .only_modes = STAND, .least_difficulty = DIFFICULTY_HARD},
    {0},
};
