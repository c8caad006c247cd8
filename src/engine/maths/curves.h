/* Curves as runs of points, for scene_path and scene_polygon or for things to move along. */
#pragma once

#include "engine/maths/geometry.h"

/* A cubic Bezier curve: it leaves `from` towards `pull_from`, and reaches `to` from `pull_to`. */
typedef struct Bezier {
    Vec from, pull_from, pull_to, to;
} Bezier;

/* t runs from 0 to FIXED_ONE. */
Vec curve_at(Bezier curve, Fixed t);
/* Sets at least two points along a curve, its ends included. */
void curve_points(Vec *points, int count, Bezier curve);
/* Sets points round an ellipse that is turned by an angle. */
void ellipse_points(Vec *points, int count, Vec centre, Vec radii, Angle angle);
