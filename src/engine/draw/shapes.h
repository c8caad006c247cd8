/* What a Scene holds: shapes already in the display's pixels. Only the renderer and its tests
 * look inside. */
#pragma once

#include "engine/draw/scene.h"

enum {
    SUBPIXEL = 256,
    /* Coordinates are held to this, so that the product of two differences fits 64 bits. */
    FARTHEST_SUBPIXEL = 1 << 24,
    SCENE_MAX_SHAPES = 6144,
    SCENE_MAX_POINTS = 24 * 1024,
    SCENE_MAX_CHARS = 12 * 1024,
    SCENE_MAX_DEPTH = 9,
};

/* In 1/SUBPIXEL of a pixel. */
typedef struct Point {
    int32_t x, y;
} Point;

/* Whole pixels. The right and bottom are just outside. */
typedef struct PixelBox {
    int16_t left, top, right, bottom;
} PixelBox;

typedef enum ShapeKind {
    SHAPE_RECT,    /* Its bounds. */
    SHAPE_ROUND,   /* Points: two opposite corners. A width above 0 makes it hollow. */
    SHAPE_STROKE,  /* Points: the path. The radius is half its width. */
    SHAPE_TEXT,    /* Points: see below. The radius is as a stroke's. */
    SHAPE_POLYGON, /* Points: the corners. */
    SHAPE_FACET,   /* Likewise, clockwise. */
    SHAPE_HARD_FACET,
} ShapeKind;

/* A text's points. The steps are one font unit along and down, and have 8 more fraction bits,
 * as the spacing does. */
enum { TEXT_ORIGIN, TEXT_ALONG, TEXT_DOWN, TEXT_SPACING, TEXT_POINTS };

typedef struct Shape {
    uint64_t digest; /* Equal for shapes that draw the same pixels in the same way. */
    PixelBox bounds; /* Nothing is drawn outside; the viewport's clip is in here. */
    uint32_t pixel;  /* 0xRRGGBB, under a byte that holds 256 less the opacity. */
    int32_t radius;
    union {
        int32_t width;
        int32_t first_char;
    };
    uint16_t first_point;
    uint16_t point_count : 12;
    uint16_t kind : 4;
} Shape;

typedef struct Viewport {
    /* Pixels for a unit, as Fixed. A rotation of the picture sets `sine` in place of `cosine`. */
    int64_t scale, cosine, sine;
    int64_t x, y; /* Where the origin lies, in subpixels. */
    PixelBox clip;
} Viewport;

struct Scene {
    Display display;
    Look look;
    uint32_t inks[INK_COUNT];
    Viewport view, outer[SCENE_MAX_DEPTH];
    int32_t depth;
    bool overflowed; /* Something was left out for want of room. */
    int32_t shape_count, point_count, char_count;
    Shape shapes[SCENE_MAX_SHAPES];
    Point points[SCENE_MAX_POINTS];
    char chars[SCENE_MAX_CHARS];
};

static inline PixelBox pixels_at(int32_t left, int32_t top, int32_t right, int32_t bottom) {
    return (PixelBox){(int16_t)left, (int16_t)top, (int16_t)right, (int16_t)bottom};
}
static inline bool pixels_empty(PixelBox area) {
    return area.left >= area.right || area.top >= area.bottom;
}
static inline int32_t pixels_count(PixelBox area) {
    return (area.right - area.left) * (area.bottom - area.top);
}
static inline bool pixels_overlap(PixelBox a, PixelBox b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
static inline PixelBox pixels_union(PixelBox a, PixelBox b) {
    return pixels_at(int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                     int_max(a.bottom, b.bottom));
}
/* Cuts a box of any size to a clip. */
static inline PixelBox pixels_within(PixelBox clip, int32_t left, int32_t top, int32_t right,
                                     int32_t bottom) {
    return pixels_at(int_clamp(left, clip.left, clip.right), int_clamp(top, clip.top, clip.bottom),
                     int_clamp(right, clip.left, clip.right),
                     int_clamp(bottom, clip.top, clip.bottom));
}
/* Returns the pixels of a clip that lie within a margin of the box between two points. */
static inline PixelBox pixels_around(PixelBox clip, Point a, Point b, int32_t margin) {
    return pixels_within(clip, (int_min(a.x, b.x) - margin) >> 8, (int_min(a.y, b.y) - margin) >> 8,
                         (int_max(a.x, b.x) + margin + SUBPIXEL - 1) >> 8,
                         (int_max(a.y, b.y) + margin + SUBPIXEL - 1) >> 8);
}

typedef void SegmentVisitor(void *context, Point from, Point to);
/* Visits the straight pieces of a stroke or a text that may touch an area, in order. */
void shape_segments(const Scene *scene, const Shape *shape, PixelBox area, SegmentVisitor *visit,
                    void *context);
