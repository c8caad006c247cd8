#include "games/asteroids/asteroids.h"

enum { ATTACK = 1 << MODE_SCORE_ATTACK, ENDLESS = 1 << MODE_CLASSIC | ATTACK };

const Challenge ASTEROIDS_CHALLENGES[] = {
    {"gravel", "Gravel", "Break 25 rocks in one game.", FEAT_ROCKS, 25},
    {"close-encounter", "Close encounter", "Shoot down a small saucer.", FEAT_SMALL_SAUCERS, 1},
    {"landslide", "Landslide", "Make a chain of 40 hits.", FEAT_CHAIN, 40},
    {"unscratched", "Unscratched", "Clear 5 waves in a row without losing a ship.",
     FEAT_CLEAN_WAVES, 5, .least_difficulty = DIFFICULTY_NORMAL},
    {"dead-eye", "Dead eye", "Clear a Classic or Score attack wave with 80% accuracy.",
     FEAT_ACCURACY, 80, .only_modes = ENDLESS},
    {"rush-hour", "Rush hour", "Score 25,000 in Score attack.", FEAT_SCORE, 25000,
     .only_modes = ATTACK, .least_difficulty = DIFFICULTY_NORMAL},
    {0},
};
