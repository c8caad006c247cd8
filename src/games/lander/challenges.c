#include "games/lander/modes.h"

enum { CLASSIC = 1 << MODE_CLASSIC, FLIGHTS = 1 << MODE_MISSIONS, RACE = 1 << MODE_RACE };

const Challenge LANDER_CHALLENGES[] = {
    {"wings", "Wings", "Finish a mission.", FEAT_MISSIONS, 1, .only_modes = FLIGHTS},
    {"full-house", "Full house", "Bring three people home in one trip.", FEAT_CREW_IN_ONE_TRIP, 3,
     .only_modes = FLIGHTS},
    {"feather", "Feather", "Make 5 perfect landings in one run of missions.", FEAT_PERFECT_LANDINGS,
     5, .only_modes = FLIGHTS},
    {"needle", "Needle", "Make a good landing on the narrowest pad in Classic.", FEAT_BEST_LANDING,
     5, .only_modes = CLASSIC},
    {"white-gloves", "White gloves", "Deliver 4 crates without a scratch in one run.",
     FEAT_CLEAN_CRATES, 4, .only_modes = FLIGHTS},
    {"claim-jumper", "Claim jumper", "Take 4 pads in a row in a race.", FEAT_PADS_IN_A_ROW, 4,
     .only_modes = RACE, .least_difficulty = DIFFICULTY_NORMAL},
    {"fumes", "Running on fumes", "Score 2,000 in Classic.", FEAT_CLASSIC_SCORE, 2000,
     .only_modes = CLASSIC, .least_difficulty = DIFFICULTY_NORMAL},
    {"constellation", "Constellation", "Win 30 stars in one run.", FEAT_STARS, 30,
     .only_modes = FLIGHTS, .least_difficulty = DIFFICULTY_NORMAL},
    {"all-hands", "All hands", "Fly all twenty missions in one run.", FEAT_MISSIONS, MISSIONS,
     .only_modes = FLIGHTS},
    {"ace", "Ace of four worlds", "Win 50 stars in one run on hard.", FEAT_STARS, 50,
     .only_modes = FLIGHTS, .least_difficulty = DIFFICULTY_HARD},
    {0},
};
