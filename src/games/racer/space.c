#include "games/racer/space.h"

static Vec3 mixed(Vec3 a, Fixed of_a, Vec3 b, Fixed of_b) {
    return vec3_add(vec3_scale(a, of_a), vec3_scale(b, of_b));
}

Axes racer_axes(int32_t heading, int32_t pitch, int32_t roll) {
    Vec course = vec_polar((Angle)heading, FIXED_ONE);
    Vec climb = vec_polar((Angle)pitch, FIXED_ONE), tilt = vec_polar((Angle)roll, FIXED_ONE);
    Vec3 ahead = vec3_at(course, 0), aside = {-course.y, course.x, 0}, sky = {0, 0, FIXED_ONE};
    Vec3 up = mixed(sky, climb.x, ahead, -climb.y);
    return (Axes){.forward = mixed(ahead, climb.x, sky, climb.y),
                  .right = mixed(aside, tilt.x, up, -tilt.y),
                  .up = mixed(up, tilt.x, aside, tilt.y)};
}

Vec3 racer_normal(Vec3 a, Vec3 b, Vec3 c) {
    /* With 13 fraction bits, the squares fit for faces of up to 20,000 square metres. */
    Vec3 u = vec3_sub(b, a), v = vec3_sub(c, a);
    int64_t x = ((int64_t)u.y * v.z - (int64_t)u.z * v.y) >> 19;
    int64_t y = ((int64_t)u.z * v.x - (int64_t)u.x * v.z) >> 19;
    int64_t z = ((int64_t)u.x * v.y - (int64_t)u.y * v.x) >> 19;
    int64_t length = (int64_t)int_sqrt((uint64_t)(x * x + y * y + z * z)) + 1;
    return (Vec3){(Fixed)(x * FIXED_ONE / length), (Fixed)(y * FIXED_ONE / length),
                  (Fixed)(z * FIXED_ONE / length)};
}
