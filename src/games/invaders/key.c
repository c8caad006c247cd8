/* The title card's picture key. */
#include "art/invaders.h"
#include "games/invaders/siege.h"

#define IN_CLASSIC .only_modes = 1 << INVADERS_CLASSIC
#define IN_SIEGE .only_modes = 1 << INVADERS_SIEGE

const KeyEntry INVADERS_KEY[] = {
    {"Moth", "10 points.", &invaders_foe_moth_a, IN_CLASSIC},
    {"Jelly", "20 points.", &invaders_foe_jelly_a, IN_CLASSIC},
    {"Eye", "30 points.", &invaders_foe_eye_a, IN_CLASSIC},
    {"Mystery ship", "50 to 300 points.", &invaders_foe_ship, IN_CLASSIC},
    {"Dart", "Falls from the column nearest you.", &invaders_bomb_dart, IN_CLASSIC},
    {"Moth", "Four amber in a row give Blast.", &invaders_foe_moth_a, IN_SIEGE},
    {"Jelly", "Four blue in a row give Lance.", &invaders_foe_jelly_a, IN_SIEGE},
    {"Eye", "Aims. Four pink in a row give Rapid.", &invaders_foe_eye_a, IN_SIEGE},
    {"Beetle", "Four green in a row give Spread.", &invaders_foe_beetle_a, IN_SIEGE},
    {"Wasp", "Dives. Pays double on the wing.", &invaders_foe_wasp_a, IN_SIEGE},
    {"Lantern", "Blows up its neighbours.", &invaders_foe_lantern_a, IN_SIEGE},
    {"Splitter", "Bursts into two mites.", &invaders_foe_splitter_a, IN_SIEGE},
    {"Knight", "Shielded: three hits, or one lance.", &invaders_foe_knight_a, IN_SIEGE},
    {"Bomber", "Shoot its shells, or the city burns.", &invaders_foe_bomber_a, IN_SIEGE},
    {"Carrier", "Launches mites. Nine hits.", &invaders_foe_carrier_a, IN_SIEGE},
    {"Ghost", "Cannot be hit while it is faded.", &invaders_foe_ghost_a, IN_SIEGE},
    {"Lancer", "Marks a lane, and then burns it.", &invaders_foe_lancer_a, IN_SIEGE},
    {"Mystery ship", "Leaves a guard or a repair.", &invaders_foe_ship, IN_SIEGE},
    {"Guard", "Takes one hit for you.", &invaders_gift_guard, IN_SIEGE},
    {"Repair", "Mends two blocks and the shields.", &invaders_gift_repair, IN_SIEGE},
    {0},
};
