#include "games/asteroids/asteroids.h"

enum {
    ATTACK = 1 << MODE_SCORE_ATTACK,
    ENDLESS = 1 << MODE_CLASSIC | ATTACK,
    VOYAGE = 1 << MODE_VOYAGE
};

const Challenge ASTEROIDS_CHALLENGES[] = {
    {"gravel", "Gravel", "Break 25 rocks in one game.", FEAT_ROCKS, 25},
    {"close-encounter", "Close encounter", "Shoot down a small saucer.", FEAT_SMALL_SAUCERS, 1},
    {"clocking-off", "Clocking off", "Beat the Quarryman, the first boss of the Voyage.",
     FEAT_SECTORS, 1, .only_modes = VOYAGE},
    {"landslide", "Landslide", "Make a chain of 40 links.", FEAT_CHAIN, 40},
    {"demolition", "Demolition", "Break 5 rocks with one blast.", FEAT_BLAST, 5,
     .only_modes = VOYAGE},
    {"unscratched", "Unscratched", "Clear 5 waves in a row without losing a ship.",
     FEAT_CLEAN_WAVES, 5, .least_difficulty = DIFFICULTY_NORMAL},
    {"dead-eye", "Dead eye", "Clear a Classic or Score attack wave with 80% accuracy.",
     FEAT_ACCURACY, 80, .only_modes = ENDLESS},
    {"rush-hour", "Rush hour", "Score 25,000 in Score attack.", FEAT_SCORE, 25000,
     .only_modes = ATTACK, .least_difficulty = DIFFICULTY_NORMAL},
    {"homecoming", "Homecoming", "Finish the Voyage.", FEAT_SECTORS, PLACES, .only_modes = VOYAGE},
    {"wardens-bane", "Warden's bane", "Finish the Voyage on hard.", FEAT_SECTORS, PLACES,
     .only_modes = VOYAGE, .least_difficulty = DIFFICULTY_HARD},
    {0},
};
