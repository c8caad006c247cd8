#include "games/racer/racer.h"

enum { CUP = 1 << RACER_CUP };

const Challenge RACER_CHALLENGES[] = {
    {"through-the-pack", "Through the pack", "Finish a race 3 places above your start.",
     FEAT_PLACES_GAINED, 3, .only_modes = CUP},
    {"sideways", "Sideways", "Earn 5 drift kicks in one race.", FEAT_KICKS, 5, .only_modes = CUP},
    {"in-tow", "In tow", "Spend 15 seconds in slipstreams in one race.", FEAT_TOW_SECONDS, 15,
     .only_modes = CUP},
    {"chequered-flag", "Chequered flag", "Win a race.", FEAT_WINS, 1, .only_modes = CUP},
    {"against-the-clock", "Against the clock", "Win silver in a Trial.", FEAT_TRIAL_MEDAL,
     MEDAL_SILVER, .only_modes = 1 << RACER_TRIAL},
    {"silverware", "Silverware", "Win a cup.", FEAT_CUPS, 1, .only_modes = CUP},
    {"not-a-scratch", "Not a scratch", "Win a race without touching a car, wall or hazard.",
     FEAT_CLEAN_WIN, 1, .only_modes = CUP, .least_difficulty = DIFFICULTY_NORMAL},
    {"day-and-night", "Day and night", "Win two cups in one run.", FEAT_CUPS, OPEN_CUPS,
     .only_modes = CUP, .least_difficulty = DIFFICULTY_NORMAL},
    {"gold-standard", "Gold standard", "Beat the gold time of 3 races in one run.", FEAT_GOLD_TIMES,
     3, .only_modes = CUP, .least_difficulty = DIFFICULTY_NORMAL},
    {"far-apex", "Far apex", "Win six races in one run on hard.", FEAT_WINS, OPEN_RACES,
     .only_modes = CUP, .least_difficulty = DIFFICULTY_HARD},
    {0},
};
