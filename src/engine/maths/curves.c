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

void spline_points(Vec *points, int count, const Vec *knots, int knot_count, bool closed) {
    for (int i = 0; i < count; i++) {
        Fixed along = int_scale(FIXED(knot_count - !closed), i, count - !closed);
        Vec near[4];
        for (int k = 0; k < COUNT_OF(near); k++) {
            int32_t at = fixed_floor(along) - 1 + k;
            near[k] = knots[closed ? int_wrap(at, knot_count) : int_clamp(at, 0, knot_count - 1)];
        }
        /* At each knot the line runs parallel to the one between its neighbours. */
        Vec leaving = vec_scale(vec_sub(near[2], near[0]), FIXED_ONE / 6);
        Vec arriving = vec_scale(vec_sub(near[3], near[1]), FIXED_ONE / 6);
        Bezier piece = {near[1], vec_add(near[1], leaving), vec_sub(near[2], arriving), near[2]};
        points[i] = curve_at(piece, along % FIXED_ONE);
    }
}

void ellipse_points(Vec *points, int count, Vec centre, Vec radii, Angle angle) {
    for (int i = 0; i < count; i++) {
        Vec round = vec_polar((Angle)FIXED_RATIO(i, count), FIXED_ONE);
        points[i] = vec(fixed_mul(round.x, radii.x), fixed_mul(round.y, radii.y));
    }
    vec_place(points, points, count, centre, angle, FIXED_ONE);
}
