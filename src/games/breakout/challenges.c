#include "games/breakout/breakout.h"

enum {
    CAMPAIGN = 1 << BREAKOUT_CAMPAIGN,
    CLASSIC = 1 << BREAKOUT_CLASSIC,
    VERSUS = 1 << BREAKOUT_VERSUS
};

const Challenge BREAKOUT_CHALLENGES[] = {
    {"first-chips", "First chips", "Break 100 bricks in one game.", FEAT_BRICKS, 100},
    {"sweet-spot", "Sweet spot", "Strike the ball 15 times in one game.", FEAT_STRIKES, 15,
     .only_modes = CAMPAIGN | VERSUS},
    {"clean-cut", "Clean cut", "Break 12 bricks with one chisel.", FEAT_CHISELLED, 12,
     .only_modes = CAMPAIGN | VERSUS},
    {"kingbreaker", "Kingbreaker", "Beat a guardian.", FEAT_DEEPEST_GUARDIAN, 1,
     .only_modes = CAMPAIGN},
    {"landslide", "Landslide", "Make a chain of 80.", FEAT_CHAIN, 80},
    {"undermined", "Undermined", "Beat the computer at Versus, on normal or hard.", FEAT_VERSUS_WON,
     1, .only_modes = VERSUS, .least_difficulty = DIFFICULTY_NORMAL},
    {"stonemason", "Stonemason", "Score 448 in Classic, on normal or hard.", FEAT_CLASSIC_SCORE,
     448, .only_modes = CLASSIC, .least_difficulty = DIFFICULTY_NORMAL},
    {"bedrock", "Bedrock", "Beat the Heart, the last guardian.", FEAT_DEEPEST_GUARDIAN,
     STRATUM_COUNT, .only_modes = CAMPAIGN},
    {"star-cutter", "Star cutter", "Hold 100 stars.", FEAT_STARS, 100, .only_modes = CAMPAIGN},
    {"master-mason", "Master mason", "Clear all 40 levels in one run, on hard.", FEAT_LEVELS,
     BREAKOUT_LEVELS, .only_modes = CAMPAIGN, .least_difficulty = DIFFICULTY_HARD},
    {0},
};
