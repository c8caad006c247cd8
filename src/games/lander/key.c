/* The title card's picture key. */
#include "art/lander.h"
#include "games/lander/draw.h"

enum { CLASSIC = 1 << MODE_CLASSIC, FLIGHTS = 1 << MODE_MISSIONS, RACE = 1 << MODE_RACE };

static void draw_pad(Scene *scene, int32_t ink) {
    lander_draw_deck(scene, vec(KEY_SIDE / 2, KEY_SIDE * 2 / 5), KEY_SIDE * 5 / 12, FIXED_ONE,
                     (Color)ink);
}

static void draw_advice(Scene *scene, int32_t advice) {
    lander_draw_sample_advice(scene, vec(KEY_SIDE / 2, KEY_SIDE / 2), (Advice)advice,
                              2 + 4 * advice);
}

static void draw_windsock(Scene *scene, int32_t wind) {
    lander_draw_windsock(scene, vec(KEY_SIDE / 3, KEY_SIDE / 5), wind);
}

const KeyEntry LANDER_KEY[] = {
    {"Safe to land", "Slow, straight down and upright.", .draw = draw_advice, .which = ADVICE_NONE},
    {"Not yet", "BRAKE, DRIFT or LEVEL says what to mend.", .only_modes = CLASSIC | RACE,
     .draw = draw_advice, .which = ADVICE_BRAKE},
    {"Pad", "Multiplies the points by 2 to 5.", .only_modes = CLASSIC, .draw = draw_pad,
     .which = INK_ORANGE},
    {"Lit pad", "Pays the first to land. A streak pays more.", .only_modes = RACE, .draw = draw_pad,
     .which = INK_YELLOW},
    {"Home", "Refuels, repairs, and ends the mission.", &lander_thing_base, .only_modes = FLIGHTS},
    {"Beacon", "Land to light it. 300 points.", &lander_thing_beacon, INK_YELLOW, FLIGHTS},
    {"Crystal", "Fly through it. 150 points.", &lander_thing_crystal, .only_modes = FLIGHTS},
    {"Crew", "Land beside them. Three fit aboard.", &lander_thing_crew, .only_modes = FLIGHTS},
    {"Crate", "Hover to hook it, and lower it at home.", &lander_thing_crate,
     .only_modes = FLIGHTS},
    {"Heavy crate", "Drags you down, and swings you about.", &lander_thing_heavy,
     .only_modes = FLIGHTS},
    {"Fragile crate", "One hard knock breaks it.", &lander_thing_fragile, .only_modes = FLIGHTS},
    {"Fuel", "A can to fly through. Pumps fill the tank.", &lander_thing_can,
     .only_modes = FLIGHTS},
    {"Turret", "Can be hit only while it is open.", &lander_thing_turret_open,
     .only_modes = FLIGHTS},
    {"Generator", "Shoot it to shut off the gates.", &lander_thing_generator,
     .only_modes = FLIGHTS},
    {"Mine", "Drifts after you. Shoot it from afar.", &lander_thing_mine, .only_modes = FLIGHTS},
    {"Windsock", "Shows the wind's way and strength.", .draw = draw_windsock,
     .which = FIXED_ONE * 3 / 4},
    {"Icicle", "Shivers, then falls.", &lander_thing_icicle, .only_modes = FLIGHTS | RACE},
    {"Geyser", "Throws you upwards. On Kiln, it burns.", &lander_thing_vent, INK_WHITE,
     FLIGHTS | RACE},
    {"Gravity well", "Pulls harder the nearer you come.", &lander_thing_well,
     .only_modes = FLIGHTS | RACE},
    {0},
};
