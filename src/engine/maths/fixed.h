/* Fixed-point numbers with 16 fraction bits, and angles. Products and quotients round towards
 * zero, so a mirrored calculation gives an exactly mirrored result. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int32_t Fixed;
/* A full turn is 65,536, so sums wrap by themselves. 0 points right and angles grow clockwise
 * on the screen, where y points down. */
typedef uint16_t Angle;

enum { FIXED_ONE = 1 << 16, TICKS_PER_SECOND = 60 };

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define FIXED(whole) ((Fixed)((whole)*FIXED_ONE))
#define FIXED_RATIO(top, bottom) ((Fixed)((int64_t)(top)*FIXED_ONE / (bottom)))
#define DEGREES(degrees) ((Angle)((degrees)*65536 / 360))

static inline int32_t int_abs(int32_t value) {
    return value < 0 ? -value : value;
}
static inline int32_t int_sign(int32_t value) {
    return (value > 0) - (value < 0);
}
static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}
static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}
static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_min(int_max(value, low), high);
}
/* Brings a value into 0 to size - 1, from either side. */
static inline int32_t int_wrap(int32_t value, int32_t size) {
    int32_t rest = value % size;
    return rest < 0 ? rest + size : rest;
}
/* Shortens the gap between two places on a loop of some size by going the other way round. */
static inline int32_t int_short_way(int32_t gap, int32_t size) {
    return gap > size / 2 ? gap - size : gap < -size / 2 ? gap + size : gap;
}
/* Returns value * top / bottom with no overflow in between. */
static inline int32_t int_scale(int32_t value, int32_t top, int32_t bottom) {
    return (int32_t)((int64_t)value * top / bottom);
}
/* Moves a value towards a target by at most step, and stops on it. */
static inline int32_t int_approach(int32_t value, int32_t target, int32_t step) {
    return value + int_clamp(target - value, -step, step);
}
/* Returns the square root, rounded down. */
uint32_t int_sqrt(uint64_t value);

static inline Fixed fixed_mul(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}
/* Needs b != 0 and a quotient that fits. */
static inline Fixed fixed_div(Fixed a, Fixed b) {
    return int_scale(a, FIXED_ONE, b);
}
static inline int32_t fixed_floor(Fixed value) {
    return value >> 16;
}
static inline int32_t fixed_round(Fixed value) {
    return (value + FIXED_ONE / 2) >> 16;
}
/* Goes from a, where t is 0, to b, where t is FIXED_ONE. */
static inline Fixed fixed_lerp(Fixed a, Fixed b, Fixed t) {
    return a + fixed_mul(b - a, t);
}
/* Bends t, clamped to 0 to FIXED_ONE, so that it starts and ends slowly. */
Fixed fixed_ease(Fixed t);

Fixed fixed_sin(Angle angle);
Fixed fixed_cos(Angle angle);
/* Returns the direction of (x, y) to within 0.02 degrees, and 0 for (0, 0). */
Angle angle_of(int32_t x, int32_t y);
/* Returns the shorter turn from one angle to another, -32,768 to 32,767. */
static inline int32_t angle_between(Angle from, Angle to) {
    return (int16_t)(Angle)(to - from);
}

/* Returns the whole seconds that a countdown shows with that many steps to go. */
static inline int32_t seconds_in(int32_t ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
