#include "games/pong/pong.h"

enum { RIVALS = 1 << PONG_RIVALS, QUAD = 1 << PONG_QUAD };

const Challenge PONG_CHALLENGES[] = {
    {"warm-up", "Warm-up", "Hit 3 smashes in one game.", FEAT_SMASHES, 3,
     .only_modes = RIVALS | QUAD},
    {"top-of-the-block", "Top of the block", "Beat Pip, the first rival.", FEAT_RIVALS, 1,
     .only_modes = RIVALS},
    {"round-the-bend", "Round the bend", "Score against a rival with spin.", FEAT_SPIN_GOALS, 1,
     .only_modes = RIVALS},
    {"long-talk", "Long talk", "Keep a rally going for 20 hits.", FEAT_RALLY, 20,
     .only_modes = ~(uint32_t)QUAD},
    {"gold-digger", "Gold digger", "Hit the rivals' gold 8 times in one run.", FEAT_GOLD_GOALS, 8,
     .only_modes = RIVALS},
    {"last-bat", "Last bat standing", "Win Quad.", FEAT_QUAD_WINS, 1, .only_modes = QUAD,
     .least_difficulty = DIFFICULTY_NORMAL},
    {"metronome", "Metronome", "Hit 5 perfect smashes in a row.", FEAT_PERFECTS, 5,
     .only_modes = RIVALS | QUAD, .least_difficulty = DIFFICULTY_NORMAL},
    {"clean-sheet", "Clean sheet", "Beat a rival who scores nothing.", FEAT_SHUTOUTS, 1,
     .only_modes = RIVALS, .least_difficulty = DIFFICULTY_NORMAL},
    {"champion", "Champion", "Beat all eight rivals.", FEAT_RIVALS, RIVAL_COUNT,
     .only_modes = RIVALS},
    {"above-zenith", "Above Zenith", "Beat all eight rivals on hard.", FEAT_RIVALS, RIVAL_COUNT,
     .only_modes = RIVALS, .least_difficulty = DIFFICULTY_HARD},
    {0},
};
