/* Boxes, discs, strokes and polygons. */
#include "engine/draw/scene_add.h"

enum { ARC_PIECES_PER_TURN = 48, ELLIPSE_CORNERS = 96, CURVE_POINTS = 33 };

void scene_rect(Scene *scene, Box area, Color color) {
    if (area.w > 0 && area.h > 0 && points_for(scene, 0))
        shape_add(scene, SHAPE_RECT, snapped(&scene->view, area), color, 0, 0, 0);
}

/* A box whose sides may lie beyond the range of Fixed. */
typedef struct Extent {
    int64_t x, y, w, h;
} Extent;

static Extent extent_of(Box area) {
    return (Extent){area.x, area.y, area.w, area.h};
}

static Extent extent_around(Vec centre, int64_t radius) {
    return (Extent){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

static void round_add(Scene *scene, Extent area, Fixed radius, Fixed width, bool crisp,
                      Color color) {
    const Viewport *view = &scene->view;
    Point *corners = points_for(scene, 2);
    if (!corners || area.w <= 0 || area.h <= 0)
        return;
    Point a = point_of(view, area.x, area.y);
    Point b = point_of(view, area.x + area.w, area.y + area.h);
    int32_t thickness = width > 0 ? int_max(length_of(view, width), SUBPIXEL) : 0;
    if (crisp) {
        a = (Point){nearest_pixel(a.x), nearest_pixel(a.y)};
        b = (Point){nearest_pixel(b.x), nearest_pixel(b.y)};
        thickness = nearest_pixel(thickness);
    }
    corners[0] = (Point){int_min(a.x, b.x), int_min(a.y, b.y)};
    corners[1] = (Point){int_max(a.x, b.x), int_max(a.y, b.y)};
    int32_t half = int_min(corners[1].x - corners[0].x, corners[1].y - corners[0].y) / 2;
    shape_add(scene, SHAPE_ROUND, pixels_around(view->clip, a, b, 0), color, 2,
              int_clamp(length_of(view, radius), 0, half), thickness < half ? thickness : 0);
}

void scene_round_rect(Scene *scene, Box area, Fixed radius, Color color) {
    round_add(scene, extent_of(area), radius, 0, false, color);
}

void scene_frame(Scene *scene, Box area, Fixed radius, Fixed width, Color color) {
    round_add(scene, extent_of(area), radius, int_max(width, 1), true, color);
}

void scene_disc(Scene *scene, Vec centre, Fixed radius, Color color) {
    round_add(scene, extent_around(centre, radius), radius, 0, false, color);
}

void scene_ring(Scene *scene, Vec centre, Fixed radius, Fixed width, Color color) {
    round_add(scene, extent_around(centre, radius), radius, int_max(width, 1), false, color);
}

static int32_t stroke_radius(int32_t width) {
    return int_max(width, SUBPIXEL) / 2;
}

static void make_clockwise(Point *points, int count) {
    int64_t area = 0;
    for (int i = 2; i < count; i++)
        area += (int64_t)(points[i - 1].x - points[0].x) * (points[i].y - points[0].y) -
                (int64_t)(points[i - 1].y - points[0].y) * (points[i].x - points[0].x);
    for (int low = 1, high = count - 1; area < 0 && low < high; low++, high--) {
        Point kept = points[low];
        points[low] = points[high];
        points[high] = kept;
    }
}

void corners_add(Scene *scene, ShapeKind kind, const Vec *corners, int count, bool closed,
                 int32_t radius, Color color) {
    Point *points = count >= 2 ? points_for(scene, count + closed) : NULL;
    if (!points)
        return;
    Point low = {INT32_MAX, INT32_MAX}, high = {INT32_MIN, INT32_MIN};
    for (int i = 0; i < count; i++) {
        Point point = points[i] = point_of(&scene->view, corners[i].x, corners[i].y);
        low = (Point){int_min(low.x, point.x), int_min(low.y, point.y)};
        high = (Point){int_max(high.x, point.x), int_max(high.y, point.y)};
    }
    if (kind == SHAPE_FACET)
        make_clockwise(points, count);
    if (closed)
        points[count] = points[0];
    shape_add(scene, kind, pixels_around(scene->view.clip, low, high, radius), color,
              count + closed, radius, 0);
}

void scene_path(Scene *scene, const Vec *points, int count, Fixed width, Color color) {
    corners_add(scene, SHAPE_STROKE, points, count, false,
                stroke_radius(length_of(&scene->view, width)), color);
}

void scene_outline(Scene *scene, const Vec *points, int count, Fixed width, Color color) {
    corners_add(scene, SHAPE_STROKE, points, count, true,
                stroke_radius(length_of(&scene->view, width)), color);
}

void scene_line(Scene *scene, Vec from, Vec to, Fixed width, Color color) {
    scene_path(scene, (Vec[]){from, to}, 2, width, color);
}

void scene_arc(Scene *scene, Vec centre, Fixed radius, Angle from, Fixed share, Fixed width,
               Color color) {
    Vec points[ARC_PIECES_PER_TURN + 1];
    if (share <= 0)
        return;
    share = int_min(share, FIXED_ONE);
    int pieces = fixed_floor(share * ARC_PIECES_PER_TURN + FIXED_ONE - 1);
    for (int i = 0; i <= pieces; i++)
        points[i] = vec_add(centre, vec_polar((Angle)(from + share * i / pieces), radius));
    scene_path(scene, points, pieces + 1, width, color);
}

void scene_polygon(Scene *scene, const Vec *points, int count, Color color) {
    corners_add(scene, SHAPE_POLYGON, points, count, true, 0, color);
}

void scene_facet(Scene *scene, const Vec *points, int count, Color color) {
    corners_add(scene, SHAPE_FACET, points, count, true, 0, color);
}

void scene_ellipse(Scene *scene, Vec centre, Vec radii, Angle angle, Color color) {
    Vec points[ELLIPSE_CORNERS];
    int32_t pixels = length_of(&scene->view, int_max(int_max(radii.x, radii.y), 0)) / SUBPIXEL;
    int count = int_min(8 + 6 * (int32_t)int_sqrt((uint64_t)pixels), ELLIPSE_CORNERS);
    ellipse_points(points, count, centre, radii, angle);
    scene_polygon(scene, points, count, color);
}

void scene_curve(Scene *scene, Bezier curve, Fixed width, Color color) {
    Vec points[CURVE_POINTS];
    curve_points(points, CURVE_POINTS, curve);
    scene_path(scene, points, CURVE_POINTS, width, color);
}
