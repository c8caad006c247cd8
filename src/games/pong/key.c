/* The title card's picture key. */
#include "art/pong.h"
#include "games/pong/draw.h"

enum { RIVALS = 1 << PONG_RIVALS, ARENA = RIVALS | 1 << PONG_QUAD };

static void draw_gift(Scene *scene, int32_t kind) {
    drop_draw(&PONG_GIFTS[kind], scene, vec(KEY_SIDE / 2, KEY_SIDE / 2), KEY_SIDE * 2 / 5);
}

#define FIXTURE(kind, modes)                                                                       \
    .only_modes = (modes), .draw = pong_draw_sample_fixture, .which = (kind)
#define GIFT(kind) .only_modes = ARENA, .draw = draw_gift, .which = (kind)

const KeyEntry PONG_KEY[] = {
    {"Bat", "Its ends send the ball off at an angle.", .draw = pong_draw_bat_choice},
    {"Smash", "Swing when the ring turns gold.", &pong_icon_smash, INK_ORANGE, ARENA},
    {"Spin", "A moving bat bends the ball its way.", &pong_icon_spin, INK_VIOLET, ARENA},
    {"Comet", "A smash with a full meter. It stuns.", &pong_icon_charge, INK_CYAN, ARENA},
    {"Gold", "A goal in the gold is worth 2.", .only_modes = RIVALS, .draw = pong_draw_sample_gold},
    {"Bumper", "Turns the ball, and takes its sting.", FIXTURE(FIXTURE_BUMPER, ARENA)},
    {"Crate", "Breaks. A smash goes straight through.", FIXTURE(FIXTURE_CRATE, ARENA)},
    {"Portal", "The ball comes out of its twin.", FIXTURE(FIXTURE_PORTAL, ARENA)},
    {"Belt", "Drags the ball aside.", FIXTURE(FIXTURE_BELT, RIVALS)},
    {"Gravity well", "Bends the ball towards it.", FIXTURE(FIXTURE_WELL, RIVALS)},
    {"Long bat", "Send the ball through a pickup to take it.", GIFT(GIFT_GROW)},
    {"Full meter", "Your next smash is a comet.", GIFT(GIFT_CHARGE)},
    {"Safety net", "Stops one goal.", GIFT(GIFT_NET)},
    {"Split", "One more ball.", GIFT(GIFT_SPLIT)},
    {"Shrink", "Shortens the other bats.", GIFT(GIFT_SHRINK)},
    {0},
};
