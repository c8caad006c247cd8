/* The six bosses. Each phase loops through its moves; engine/kit/boss.h explains them. */
#include "games/asteroids/voyage.h"

enum {
    SLOW = FIXED(2),
    BRISK = FIXED(3),
    WARNING_TICKS = 50,
    LONG_WARNING_TICKS = 70,
    BREATH_TICKS = 25,
    OPEN_TICKS = 150,
};

/* Each move ends in a short breath, or in a long rest with the core open. */
#define BREATH .rest_ticks = BREATH_TICKS
#define OPENS .rest_ticks = OPEN_TICKS, .opens = true

// clang-format off
#define AIMED(shots, volleys, rest) {ACT_SHOOT, WARNING_TICKS, volleys, 24, rest, \
                                     .fan = {shots, DEGREES(17), BRISK, .aimed = true}}
#define RINGS(shots, volleys, rest) {ACT_SHOOT, WARNING_TICKS, volleys, 45, rest, \
                                     .fan = {shots, 0, SLOW, .turn = DEGREES(180) / (shots)}}
#define SPIRAL(arms, volleys, rest) {ACT_SHOOT, WARNING_TICKS, volleys, 14, rest, \
                                     .fan = {arms, 0, SLOW, .turn = DEGREES(17)}}
#define THROW(rocks, rest)          {ACT_THROW, WARNING_TICKS, 1, 30, rest, \
                                     .fan = {rocks, DEGREES(40), SLOW, .aimed = true}}
#define LAUNCH(action, count, rest) {action, WARNING_TICKS, 1, 30, rest, \
                                     .fan = {count, 0, SLOW, true, DEGREES(90)}}
#define MORTAR(shells, rest)        {ACT_MORTAR, WARNING_TICKS, shells, 60, rest}
/* A beam starts to one side of the ship and sweeps over where it was. */
#define BEAM(beams, way, rest)      {ACT_BEAM, LONG_WARNING_TICKS, 1, 150, rest, \
                                     .fan = {beams, 0, SLOW, true, DEGREES(-25 * (way)), (way) * DEGREES(1) / 3}}
#define PULL(rest)                  {ACT_PULL, WARNING_TICKS, 1, 140, rest}
#define CHARGE(rest)                {ACT_CHARGE, LONG_WARNING_TICKS, 1, 55, rest}
#define MOVE                        {ACT_MOVE, WARNING_TICKS, 1, 90, BREATH}

const GuardianPlan ASTEROIDS_GUARDIANS[PLACES] = {
    {{"THE QUARRYMAN", INK_YELLOW, {
        {40, .moves = {THROW(2, OPENS), AIMED(1, 3, BREATH), MOVE}},
        {50, .moves = {AIMED(3, 2, OPENS), THROW(3, BREATH), MOVE}},
        {60, .moves = {CHARGE(OPENS), RINGS(8, 1, BREATH), MOVE, THROW(3, OPENS)}}}},
     ROCK_STONE, {2, 3, 4}, DEGREES(1) / 2},
    {{"THE SCRAP BARON", INK_ORANGE, {
        {60, .moves = {LAUNCH(ACT_MINES, 4, OPENS), AIMED(3, 2, BREATH), MOVE}},
        {70, .moves = {CHARGE(OPENS), THROW(2, BREATH), MOVE, AIMED(2, 4, OPENS)}},
        {70, .armoured = true,
         .moves = {CHARGE(BREATH), CHARGE(OPENS), LAUNCH(ACT_MINES, 5, BREATH), MOVE, RINGS(10, 2, OPENS)}}}},
     ROCK_ARMOURED, {4, 5, 6}, -DEGREES(1) / 2},
    {{"CINDER", INK_RED, {
        {110, .moves = {CHARGE(BREATH), THROW(2, OPENS), MOVE, RINGS(10, 2, BREATH), MOVE}},
        {130, .moves = {MORTAR(3, OPENS), CHARGE(BREATH), MOVE, LAUNCH(ACT_HUNTERS, 2, BREATH), MOVE,
                        RINGS(12, 2, OPENS)}},
        {140, .moves = {CHARGE(BREATH), MOVE, SPIRAL(3, 12, OPENS), CHARGE(BREATH), THROW(3, OPENS), MOVE}}}},
     ROCK_EXPLOSIVE, {9, 11, 12}, .form = FORM_WORM},
    {{"THE RIME QUEEN", INK_CYAN, {
        {90, .moves = {THROW(3, BREATH), AIMED(5, 2, OPENS), MOVE}},
        {100, .moves = {BEAM(1, 1, OPENS), THROW(3, BREATH), MOVE, BEAM(1, -1, OPENS)}},
        {100, .armoured = true,
         .moves = {BEAM(3, 1, OPENS), RINGS(12, 3, BREATH), MOVE, THROW(4, OPENS)}}}},
     ROCK_ICE, {6, 8, 8}, DEGREES(1) / 3},
    {{"POLARITY", INK_VIOLET, {
        {130, .moves = {PULL(BREATH), RINGS(12, 2, OPENS), THROW(2, BREATH), MOVE}},
        {150, .moves = {BEAM(2, -1, OPENS), LAUNCH(ACT_HUNTERS, 3, BREATH), MOVE, SPIRAL(4, 10, OPENS)}},
        {160, .moves = {LAUNCH(ACT_MINES, 6, BREATH), PULL(BREATH), CHARGE(OPENS), THROW(3, BREATH),
                        MOVE, BEAM(4, 1, OPENS)}}}},
     ROCK_MAGNETIC, .form = FORM_TWINS},
    {{"THE WARDEN", INK_YELLOW, {
        {110, .moves = {AIMED(5, 3, BREATH), MORTAR(3, OPENS), MOVE}},
        {120, .moves = {LAUNCH(ACT_HUNTERS, 3, BREATH), CHARGE(BREATH), CHARGE(OPENS), MOVE, THROW(4, OPENS)}},
        {120, .armoured = true,
         .moves = {BEAM(3, 1, OPENS), PULL(BREATH), RINGS(14, 3, OPENS), MOVE}},
        {200, .always_open = true,
         .moves = {SPIRAL(4, 14, BREATH), BEAM(4, -1, BREATH), CHARGE(BREATH), MORTAR(3, BREATH), MOVE}}}},
     ROCK_EXPLOSIVE, {5, 6, 8, 4}, DEGREES(1) * 2 / 3},
};
// clang-format on
