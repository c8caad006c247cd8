#include "engine/maths/curves.h"

Vec curve_at(Bezier curve, Fixed t) {
    Vec middle = vec_lerp(curve.pull_from, curve.pull_to, t);
    return vec_lerp(vec_lerp(vec_lerp(curve.from, curve.pull_from, t), middle, t),
                    vec_lerp(middle, vec_lerp(curve.pull_to, curve.to, t), t), t);
}

void curve_points(Vec *points, int count, Bezier curve) {
    for (int i = 0; i < count; i++)
        points[i] = curve_at(curve, FIXED_RATIO(i, count - 1));
}

void ellipse_points(Vec *points, int count, Vec centre, Vec radii, Angle angle) {
    for (int i = 0; i < count; i++) {
        Vec round = vec_polar((Angle)FIXED_RATIO(i, count), FIXED_ONE);
        points[i] = vec(fixed_mul(round.x, radii.x), fixed_mul(round.y, radii.y));
    }
    vec_place(points, points, count, centre, angle, FIXED_ONE);
}
