/* Points in the world, in metres. Seen from above it is laid out like the screen: x runs east, y
 * south, and headings grow clockwise. z is the height. */
#pragma once

#include "engine/maths/geometry.h"

typedef struct Vec3 {
    Fixed x, y, z;
} Vec3;

enum { QUARTER_TURN = DEGREES(90), ANGLE_PER_RADIAN = 10430 };

static inline Vec3 vec3_at(Vec flat, Fixed z) {
    return (Vec3){flat.x, flat.y, z};
}
static inline Vec vec3_flat(Vec3 p) {
    return vec(p.x, p.y);
}
static inline Vec3 vec3_raised(Vec3 p, Fixed height) {
    return (Vec3){p.x, p.y, p.z + height};
}
static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline Vec3 vec3_scale(Vec3 p, Fixed factor) {
    return (Vec3){fixed_mul(p.x, factor), fixed_mul(p.y, factor), fixed_mul(p.z, factor)};
}
static inline Vec3 vec3_lerp(Vec3 a, Vec3 b, Fixed t) {
    return vec3_add(a, vec3_scale(vec3_sub(b, a), t));
}
static inline Fixed vec3_dot(Vec3 a, Vec3 b) {
    return (Fixed)(((int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z) >> 16);
}
/* Returns how far a vector reaches in the direction of a unit vector. */
static inline Fixed vec_along(Vec v, Vec unit) {
    return (Fixed)(vec_dot(v, unit) >> 16);
}
static inline Angle angle_lerp(Angle from, Angle to, Fixed t) {
    return (Angle)(from + fixed_mul(angle_between(from, to), t));
}

/* Where a thing is and how it is turned. Pitch lifts its nose and roll lowers its right side. */
typedef struct Pose {
    Vec3 at;
    int32_t heading, pitch, roll; /* Angles; the last two are signed. */
} Pose;

typedef struct Axes {
    Vec3 forward, right, up;
} Axes;

Axes racer_axes(int32_t heading, int32_t pitch, int32_t roll);
/* Returns the unit normal of a triangle, on the side from which its corners run clockwise. */
Vec3 racer_normal(Vec3 a, Vec3 b, Vec3 c);
