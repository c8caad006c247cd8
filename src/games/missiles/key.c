/* The title card's picture key. */
#include "art/missiles.h"
#include "games/missiles/missiles.h"

enum { CLASSIC = 1 << MODE_CLASSIC, STAND = 1 << MODE_STAND };

const KeyEntry MISSILES_KEY[] = {
    {"Warhead", "25 points. Its fireball sets off others.", &missiles_foe_warhead},
    {"Splitter", "Breaks into three on the way down.", &missiles_foe_splitter, .only_modes = STAND},
    {"Tanker", "Makes a huge fireball.", &missiles_craft_tanker, .only_modes = STAND},
    {"Bomber", "Drops warheads as it crosses.", &missiles_craft_bomber},
    {"Satellite", "Drops warheads too. 100 points.", &missiles_craft_lancer, .only_modes = CLASSIC},
    {"Smart bomb", "Steers round fire. Burst right on it.", &missiles_foe_smart_bomb},
    {"Ironclad", "Takes two fireballs.", &missiles_foe_ironclad, .only_modes = STAND},
    {"Skimmer", "Comes in low, from a side.", &missiles_foe_skimmer, .only_modes = STAND},
    {"Phantom", "Cannot be hit while it is faded.", &missiles_foe_phantom, .only_modes = STAND},
    {"Meteor", "Three hits. Flattens a city in one.", &missiles_craft_meteor, .only_modes = STAND},
    {"Lancer", "Hit it twice before its beam fires.", &missiles_craft_lancer, .only_modes = STAND},
    {"Dart", "Very fast. Put fire in its lane.", &missiles_foe_dart, .only_modes = STAND},
    {"Falling star", "Harmless, and good for chains.", &missiles_foe_star, .only_modes = STAND},
    {"Supply drop", "Shoot it for missiles and a gift.", &missiles_craft_supply,
     .only_modes = STAND},
    {"Relief plane", "Yours. Let it cross to mend a city.", &missiles_craft_relief,
     .only_modes = STAND},
    {"Chain", "Each link is worth more, up to 8 times.", &missiles_ware_wildfire, INK_ORANGE,
     STAND},
    {"Sunburst", "Chains charge it: nine fireballs at once.", &missiles_ware_payload, INK_YELLOW,
     STAND},
    {0},
};
