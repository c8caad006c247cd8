/* The title card's picture key. */
#include "art/breakout.h"
#include "games/breakout/draw.h"

#define IN_CLASSIC .only_modes = 1 << BREAKOUT_CLASSIC
#define IN_CAMPAIGN .only_modes = 1 << BREAKOUT_CAMPAIGN
#define WITH_TOOLS .only_modes = (1 << BREAKOUT_CAMPAIGN | 1 << BREAKOUT_VERSUS)
#define BRICK(kind, ink) .draw = brick_draw, .which = ((kind)*INK_COUNT + (ink))
#define MIDDLE vec(KEY_SIDE / 2, KEY_SIDE / 2)

static void brick_draw(Scene *scene, int32_t which) {
    breakout_brick_draw(scene, MIDDLE, vec(KEY_SIDE, FIXED(30)), STRATUM_SANDSTONE,
                        (Brick){(uint8_t)(which / INK_COUNT), 2, (uint8_t)(which % INK_COUNT)});
}

static void capsule_draw(Scene *scene, int32_t power) {
    drop_draw(&BREAKOUT_CAPSULES[power], scene, MIDDLE, FIXED(19));
}

const KeyEntry BREAKOUT_KEY[] = {
    {"Green", "1 point.", BRICK(BRICK_PLAIN, INK_GREEN), IN_CLASSIC},
    {"Yellow", "3 points.", BRICK(BRICK_PLAIN, INK_YELLOW), IN_CLASSIC},
    {"Orange", "5 points. The ball goes to top speed.", BRICK(BRICK_PLAIN, INK_ORANGE), IN_CLASSIC},
    {"Pink", "7 points. The ceiling halves the bat.", BRICK(BRICK_PLAIN, INK_PINK), IN_CLASSIC},
    {"Gem", "Twelve buy a chisel.", &breakout_thing_gem, WITH_TOOLS},
    {"Chisel", "Cuts a whole lane, steel too.", &breakout_thing_chisel, WITH_TOOLS},
    {"Banded", "One hit for each band, or one strike.", BRICK(BRICK_TOUGH, INK_ORANGE), WITH_TOOLS},
    {"Blast", "Breaks its eight neighbours.", BRICK(BRICK_BLAST, INK_RED), WITH_TOOLS},
    {"Urn", "Always holds a good capsule.", BRICK(BRICK_URN, INK_CYAN), IN_CAMPAIGN},
    {"Capsule", "A power. They add up.", .draw = capsule_draw, .which = POWER_TRIPLE, WITH_TOOLS},
    {"Red capsule", "Narrows the bat. Let it fall.", .draw = capsule_draw, .which = POWER_NARROW,
     IN_CAMPAIGN},
    {"Steel", "Need not be broken.", BRICK(BRICK_STEEL, INK_MUTED), IN_CAMPAIGN},
    {"Key", "The last one opens the gates.", BRICK(BRICK_KEY, INK_YELLOW), IN_CAMPAIGN},
    {"Seed", "Grows new bricks.", BRICK(BRICK_SEED, INK_GREEN), WITH_TOOLS},
    {"Ice", "Breaks all the ice that it touches.", BRICK(BRICK_ICE, INK_CYAN), IN_CAMPAIGN},
    {"Icicle", "Falls through bricks, and cracks a bat.", BRICK(BRICK_ICICLE, INK_BLUE),
     WITH_TOOLS},
    {"Vent", "Spits fire. Dodge it, or strike it.", BRICK(BRICK_VENT, INK_RED), IN_CAMPAIGN},
    {"Ember", "Sends the ball through five bricks.", BRICK(BRICK_EMBER, INK_ORANGE), WITH_TOOLS},
    {"Prism", "Splits the ball in three.", BRICK(BRICK_PRISM, INK_WHITE), WITH_TOOLS},
    {"Phantom", "Comes and goes.", BRICK(BRICK_PHANTOM, INK_VIOLET), IN_CAMPAIGN},
    {0},
};
