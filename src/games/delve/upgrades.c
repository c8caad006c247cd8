#include "games/delve/upgrades.h"

#include "art/delve.h"
#include "engine/base/memory.h"

const Color DELVE_FAMILY_INKS[FAMILY_COUNT] = {RGB(0xc9a0ff), RGB(0xffb454), RGB(0x6ee0ff),
                                               RGB(0x8ee88a)};

// clang-format off
const Upgrade DELVE_UPGRADES[UPGRADE_COUNT] = {
    {"India Rubber", "Shots bounce off walls and foes.", &delve_icon_bounce, FAMILY_TRICK, 3,
     {{TRAIT_BOUNCE, 1}, {TRAIT_RANGE, 35}}},
    {"Splinter", "Shots split when they strike.", &delve_icon_split, FAMILY_TRICK, 3,
     {{TRAIT_SPLIT, 1}}},
    {"Tinder", "Whatever you hit catches fire.", &delve_icon_burn, FAMILY_TRICK, 3,
     {{TRAIT_BURN, 1}}},
    {"Arc Coil", "Each hit leaps on to one more foe.", &delve_icon_chain, FAMILY_TRICK, 3,
     {{TRAIT_CHAIN, 1}}},
    {"Lodestone", "Shots turn towards foes.", &delve_icon_home, FAMILY_TRICK, 2,
     {{TRAIT_HOME, 1}, {TRAIT_RANGE, 15}}},
    {"Needle", "Shots pass through shields and one more foe.", &delve_icon_pierce, FAMILY_TRICK, 3,
     {{TRAIT_PIERCE, 1}, {TRAIT_DAMAGE, 10}}},
    {"Frost Oil", "Whatever you hit slows, and turns brittle.", &delve_icon_chill, FAMILY_TRICK, 2,
     {{TRAIT_CHILL, 1}}},
    {"Black Powder", "Each hit bursts, and hurts all that are near.", &delve_icon_blast,
     FAMILY_TRICK, 3, {{TRAIT_BLAST, 1}}},
    {"Yo-yo", "Shots pass through a foe, and come back.", &delve_icon_return, FAMILY_TRICK, 1,
     {{TRAIT_RETURN, 1}, {TRAIT_PIERCE, 1}}, .medals = 1},
    {"Snuffer", "Broader shots. One in three puts out bullets.", &delve_icon_snuff, FAMILY_TRICK, 2,
     {{TRAIT_SNUFF, 34}, {TRAIT_SIZE, 30}, {TRAIT_DAMAGE, 10}}},
    {"Shrapnel", "Broken foes burst into your shots.", &delve_icon_shrapnel, FAMILY_TRICK, 2,
     {{TRAIT_SHRAPNEL, 4}}},

    {"Twin Wick", "One more shot in each volley.", &delve_icon_twin, FAMILY_POWER, 3,
     {{TRAIT_FAN, 1}}},
    {"Pepperpot", "Three more shots, at a shorter range.", &delve_icon_scatter, FAMILY_POWER, 1,
     {{TRAIT_FAN, 3}, {TRAIT_RANGE, -35}}, .medals = 3},
    {"Tail Lamp", "Also shoot foes behind you. A little faster.", &delve_icon_rear, FAMILY_POWER, 1,
     {{TRAIT_REAR, 1}, {TRAIT_RATE, 14}}},
    {"Weathervane", "Also shoot foes beside you. A little harder.", &delve_icon_sides,
     FAMILY_POWER, 1, {{TRAIT_SIDES, 1}, {TRAIT_DAMAGE, 10}}},
    {"Blue Flame", "30% more damage.", &delve_icon_damage, FAMILY_POWER, 3, {{TRAIT_DAMAGE, 30}}},
    {"Escapement", "Shoot 25% faster.", &delve_icon_rate, FAMILY_POWER, 3, {{TRAIT_RATE, 25}}},
    {"Sash Weight", "Huge, slow shots: 65% more damage.", &delve_icon_heavy, FAMILY_POWER, 2,
     {{TRAIT_DAMAGE, 65}, {TRAIT_RATE, -18}, {TRAIT_SIZE, 40}}},
    {"Spyglass", "Shots fly faster, further and harder.", &delve_icon_range, FAMILY_POWER, 2,
     {{TRAIT_SHOT_SPEED, 30}, {TRAIT_RANGE, 40}, {TRAIT_DAMAGE, 15}}},
    {"Ruby Bearing", "One hit in seven does triple damage.", &delve_icon_crit, FAMILY_POWER, 3,
     {{TRAIT_CRIT, 14}}},
    {"Flywheel", "Shots gain damage as they fly.", &delve_icon_far, FAMILY_POWER, 2,
     {{TRAIT_FAR, 55}}},
    {"Bellows", "Up to 90% more damage from close by.", &delve_icon_near, FAMILY_POWER, 2,
     {{TRAIT_NEAR, 90}}},
    {"Mallet", "Shots hurl foes back, even into pits.", &delve_icon_knock, FAMILY_POWER, 2,
     {{TRAIT_KNOCK, 220}, {TRAIT_DAMAGE, 15}}},
    {"Glass Chimney", "55% more damage, for one of your hearts.", &delve_icon_glass, FAMILY_POWER,
     1, {{TRAIT_DAMAGE, 55}, {TRAIT_HEARTS, -1}}, .medals = 5},
    {"Last Gasp", "20% more damage for each empty heart.", &delve_icon_fury, FAMILY_POWER, 2,
     {{TRAIT_FURY, 20}}, .medals = 3},
    {"Tripod", "Shoot 70% faster while you stand still.", &delve_icon_still, FAMILY_POWER, 2,
     {{TRAIT_STILL, 70}}},

    {"Castors", "Run faster, and shoot a little faster.", &delve_icon_pace, FAMILY_DASH, 2,
     {{TRAIT_PACE, 14}, {TRAIT_RATE, 8}}},
    {"Hairspring", "The dash comes back sooner, and so do shots.", &delve_icon_spring, FAMILY_DASH, 2,
     {{TRAIT_DASH_RATE, 70}, {TRAIT_RATE, 12}}},
    {"Cowcatcher", "A dash strikes, and your next shots hit harder.", &delve_icon_ram, FAMILY_DASH, 2,
     {{TRAIT_RAM, 1}}},
    {"Pinwheel", "A dash throws a ring of your shots.", &delve_icon_wheel, FAMILY_DASH, 2,
     {{TRAIT_WHEEL, 6}}, .medals = 1},
    {"Looking Glass", "A dash turns near bullets into your shots.", &delve_icon_mirror, FAMILY_DASH,
     1, {{TRAIT_MIRROR, 1}, {TRAIT_DASH_RATE, 25}}, .medals = 7},

    {"Boiler Plate", "One more heart, and two are mended.", &delve_icon_heart, FAMILY_BODY, 3,
     {{TRAIT_HEARTS, 1}}},
    {"Bell Jar", "Takes a hit. Comes back after every fight.", &delve_icon_jar, FAMILY_BODY, 1,
     {{TRAIT_JAR, 1}}},
    {"Orrery", "A planet eats bullets to charge your tool.", &delve_icon_planet, FAMILY_BODY, 3,
     {{TRAIT_PLANETS, 1}}},
    {"Pet Moth", "It fires your shots at the nearest foe.", &delve_icon_moth, FAMILY_BODY, 2,
     {{TRAIT_MOTHS, 1}}, .medals = 5},
    {"Safety Valve", "Your tool, or a hit on you, lets off a flare.", &delve_icon_valve, FAMILY_BODY, 1,
     {{TRAIT_VALVE, 1}, {TRAIT_CHARGE, 25}}},
    {"Winding Key", "Your tool charges twice as fast. A quicker gun.", &delve_icon_key, FAMILY_BODY, 2,
     {{TRAIT_CHARGE, 100}, {TRAIT_RATE, 8}}},
    {"Magpie", "Foes that you break drop more cogs.", &delve_icon_greed, FAMILY_BODY, 2,
     {{TRAIT_GREED, 70}}},
    {"Oil Can", "Mends a heart for every 18 foes broken.", &delve_icon_oil, FAMILY_BODY, 2,
     {{TRAIT_OIL, 1}}},
    {"Spare Wick", "When you fall, you are made whole, once.", &delve_icon_spare, FAMILY_BODY, 1,
     {{TRAIT_SPARES, 1}}, .medals = 7},
};

const Character DELVE_CHARACTERS[CHARACTER_COUNT] = {
    {"Wick", "Steady and true", "Flare", &delve_hero_wick, &delve_icon_blast, TOOL_FLARE, 0,
     {{TRAIT_HEARTS, 6}}},
    {"Tock", "Stout, with a blunderbuss", "Bulwark", &delve_hero_tock, &delve_icon_jar,
     TOOL_BULWARK, TOCK_MEDALS,
     {{TRAIT_HEARTS, 7}, {TRAIT_FAN, 2}, {TRAIT_RATE, -30}, {TRAIT_RANGE, -25}, {TRAIT_PACE, -10},
      {TRAIT_KNOCK, 40}}},
    {"Pip", "Quick, and rams with a dash", "Overwind", &delve_hero_pip, &delve_icon_key,
     TOOL_OVERWIND, PIP_MEDALS,
     {{TRAIT_HEARTS, 5}, {TRAIT_RATE, 45}, {TRAIT_DAMAGE, -25}, {TRAIT_PACE, 14}, {TRAIT_RAM, 1},
      {TRAIT_DASH_RATE, 40}}},
    {"Quill", "Frail, with a long lance", "Stopwatch", &delve_hero_quill, &delve_icon_rate,
     TOOL_STOPWATCH, QUILL_MEDALS,
     {{TRAIT_HEARTS, 4}, {TRAIT_DAMAGE, 90}, {TRAIT_RATE, -35}, {TRAIT_PIERCE, 1},
      {TRAIT_RANGE, 70}, {TRAIT_SHOT_SPEED, 45}}},
};
// clang-format on

static void add(int32_t traits[TRAIT_COUNT], const Change *changes, int count, int32_t times) {
    for (int i = 0; i < count; i++)
        traits[changes[i].trait] += changes[i].amount * times;
}

void delve_sum_traits(int32_t character, const uint8_t levels[UPGRADE_COUNT],
                      int32_t traits[TRAIT_COUNT]) {
    memset(traits, 0, TRAIT_COUNT * sizeof *traits);
    add(traits, DELVE_CHARACTERS[character].changes, CHARACTER_CHANGES, 1);
    for (int i = 0; i < UPGRADE_COUNT; i++)
        add(traits, DELVE_UPGRADES[i].changes, MOST_CHANGES, levels[i]);
}
