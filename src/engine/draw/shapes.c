#include "engine/draw/shapes.h"

/* An area in subpixels, grown by a stroke's radius. */
typedef struct Reach {
    int32_t left, top, right, bottom;
} Reach;

static inline bool reaches(const Reach *reach, Point a, Point b) {
    return int_max(a.y, b.y) > reach->top && int_min(a.y, b.y) < reach->bottom &&
           int_max(a.x, b.x) > reach->left && int_min(a.x, b.x) < reach->right;
}

void shape_segments(const Scene *scene, const Shape *shape, PixelBox area, SegmentVisitor *visit,
                    void *context) {
    const Point *points = &scene->points[shape->first_point];
    Reach reach = {area.left * SUBPIXEL - shape->radius, area.top * SUBPIXEL - shape->radius,
                   area.right * SUBPIXEL + shape->radius, area.bottom * SUBPIXEL + shape->radius};
    for (int i = 1; i < shape->point_count; i++)
        if (reaches(&reach, points[i - 1], points[i]))
            visit(context, points[i - 1], points[i]);
}
