/* The five bosses, as data. Speeds are those of normal difficulty. */
#include "games/invaders/siege.h"

/* After a move that ends in OPEN, the weak point shows. */
#define REST(ticks) .rest_ticks = (ticks)
#define OPEN(ticks) .rest_ticks = (ticks), .opens = true
#define MOVE(action, beats, gap, ...)                                                              \
    { action, 50, beats, gap, __VA_ARGS__ }

#define AIMED(count, degrees, beats, ...)                                                          \
    MOVE(ACT_FAN, beats, 26, __VA_ARGS__,                                                          \
         .fan = {count, DEGREES(degrees), FIXED_RATIO(7, 2), .aimed = true})
#define SWEEP(count, from, turn, ...)                                                              \
    MOVE(ACT_FAN, 9, 14, __VA_ARGS__,                                                              \
         .fan = {count, DEGREES(34), FIXED(3), false, DEGREES(from), (turn)*DEGREES(1)})
#define RAIN(beats, ...) MOVE(ACT_RAIN, beats, 75, __VA_ARGS__, .fan = {.speed = FIXED(3)})
#define BEAMS(beats, ...) MOVE(ACT_BEAM, beats, 52, __VA_ARGS__)
#define SHELLS(beats, ...) MOVE(ACT_SHELL, beats, 40, __VA_ARGS__)
#define BROOD(beats, ...) MOVE(ACT_BROOD, beats, 24, __VA_ARGS__)
#define SLAM(...)                                                                                  \
    { ACT_SLAM, 60, 1, 64, __VA_ARGS__ }

// clang-format off
const BossPlan SIEGE_MONARCHS[DISTRICTS] = {
    {"THE EMPRESS", AMBER_INK, {
        {60, .moves = {AIMED(3, 20, 2, OPEN(110)), BROOD(2, REST(50))}},
        {70, .moves = {SWEEP(2, 60, 7, OPEN(110)), BROOD(4, REST(40)), AIMED(5, 18, 2, OPEN(80))}},
        {70, .moves = {RAIN(1, REST(30)), AIMED(5, 16, 3, OPEN(110)), BROOD(4, REST(40))}}}},
    {"THE MAN O' WAR", BLUE_INK, {
        {80, .moves = {RAIN(2, OPEN(120)), AIMED(4, 17, 2, REST(40))}},
        {80, .armoured = true, .moves = {SHELLS(2, OPEN(120)), RAIN(3, OPEN(130))}},
        {100, .moves = {RAIN(3, REST(20)), BROOD(6, OPEN(100)), SWEEP(3, 120, -7, OPEN(90))}}}},
    {"THE SCARAB", GREEN_INK, {
        {80, .armoured = true, .moves = {SLAM(OPEN(130)), AIMED(5, 15, 3, OPEN(70))}},
        {100, .moves = {SHELLS(4, REST(110)), SLAM(OPEN(100)), SWEEP(3, 60, 7, REST(30))}},
        {110, .armoured = true, .moves = {SLAM(REST(5)), SLAM(OPEN(130)), AIMED(7, 14, 3, OPEN(80))}}}},
    {"THE WATCHER", PINK_INK, {
        {90, .moves = {BEAMS(3, OPEN(130)), AIMED(5, 14, 3, REST(30))}},
        {70, .armoured = true, .moves = {SWEEP(4, 60, 7, REST(50)), BEAMS(3, OPEN(150)), BROOD(6, OPEN(90))}},
        {100, .moves = {BEAMS(4, REST(50)), SWEEP(4, 120, -7, OPEN(100)), RAIN(2, OPEN(80))}}}},
    {"THE MOON MOTHER", RGB(0xc0a0ff), {
        {100, .moves = {AIMED(7, 13, 3, REST(20)), BROOD(6, OPEN(110)), RAIN(3, OPEN(80))}},
        {90, .armoured = true, .moves = {SHELLS(4, OPEN(120)), BEAMS(4, REST(40)), SLAM(OPEN(120))}},
        {100, .moves = {SWEEP(4, 60, 7, REST(5)), SWEEP(4, 120, -7, OPEN(100)), RAIN(4, OPEN(80))}},
        {170, .always_open = true, .moves = {SLAM(REST(10)), AIMED(7, 13, 4, REST(20)), BEAMS(3, REST(30)),
                                             BROOD(6, REST(30))}}}},
};
// clang-format on
