/* The title card's picture key. */
#include "art/asteroids.h"
#include "games/asteroids/draw.h"

const KeyEntry ASTEROIDS_KEY[] = {
    {"Rock", "Splits in two. 20, 50 and 100 points.", .draw = asteroids_draw_sample_rock,
     .which = ROCK_STONE},
    {"Large saucer", "Fires at random. 200 points.", .picture = &asteroids_enemy_saucer},
    {"Small saucer", "Aims at you. 1,000 points.", .picture = &asteroids_enemy_scout},
    {0},
};
