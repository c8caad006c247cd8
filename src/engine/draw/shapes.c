#include "engine/draw/shapes.h"

#include "engine/draw/font.h"

/* The height of a capital from which the corners in its curves would show. */
enum { SMOOTH_FROM_PIXELS = 40 };

/* An area in subpixels, grown by a stroke's radius. */
typedef struct Reach {
    int32_t left, top, right, bottom;
} Reach;

static inline bool reaches(const Reach *reach, Point a, Point b) {
    return int_max(a.y, b.y) > reach->top && int_min(a.y, b.y) < reach->bottom &&
           int_max(a.x, b.x) > reach->left && int_min(a.x, b.x) < reach->right;
}

typedef struct Pen {
    int64_t x, y;
    Point along, down;
} Pen;

static inline Point pen_point(const Pen *pen, int64_t x, int64_t y) {
    return (Point){(int32_t)((pen->x + (x * pen->along.x + y * pen->down.x) / FONT_FRACTION) >> 8),
                   (int32_t)((pen->y + (x * pen->along.y + y * pen->down.y) / FONT_FRACTION) >> 8)};
}

static void text_segments(const char *text, const Point *layout, const Reach *reach,
                          SegmentVisitor *visit, void *context) {
    Pen pen = {(int64_t)layout[TEXT_ORIGIN].x * 256, (int64_t)layout[TEXT_ORIGIN].y * 256,
               layout[TEXT_ALONG], layout[TEXT_DOWN]};
    bool smooth = int_abs(pen.down.x + pen.down.y) >= SMOOTH_FROM_PIXELS * FIXED_ONE / FONT_CAPITAL;
    for (; *text; text++) {
        Glyph glyph = font_glyph(*text, smooth);
        Point top_left =
            pen_point(&pen, -FONT_OVERHANG * FONT_FRACTION, -FONT_ASCENT * FONT_FRACTION);
        Point bottom_right = pen_point(&pen, (glyph.advance + FONT_OVERHANG) * FONT_FRACTION,
                                       FONT_DESCENT * FONT_FRACTION);
        if (reaches(reach, top_left, bottom_right)) {
            const FontPoint *points = font_points(glyph);
            Point from = {0};
            for (int i = 0; i < glyph.count; i++) {
                Point to = pen_point(&pen, points[i].x, points[i].y);
                if (points[i].joined && reaches(reach, from, to))
                    visit(context, from, to);
                from = to;
            }
        }
        pen.x += (int64_t)glyph.advance * pen.along.x + layout[TEXT_SPACING].x;
        pen.y += (int64_t)glyph.advance * pen.along.y + layout[TEXT_SPACING].y;
    }
}

void shape_segments(const Scene *scene, const Shape *shape, PixelBox area, SegmentVisitor *visit,
                    void *context) {
    const Point *points = &scene->points[shape->first_point];
    Reach reach = {area.left * SUBPIXEL - shape->radius, area.top * SUBPIXEL - shape->radius,
                   area.right * SUBPIXEL + shape->radius, area.bottom * SUBPIXEL + shape->radius};
    if (shape->kind == SHAPE_TEXT) {
        text_segments(&scene->chars[shape->first_char], points, &reach, visit, context);
        return;
    }
    for (int i = 1; i < shape->point_count; i++)
        if (reaches(&reach, points[i - 1], points[i]))
            visit(context, points[i - 1], points[i]);
}
