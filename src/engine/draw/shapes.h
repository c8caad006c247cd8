/* What a Scene holds: shapes already in the display's pixels. Only the renderer and its tests
 * look inside. */
#pragma once

#include "engine/draw/artwork.h"
#include "engine/draw/paint.h"
#include "engine/draw/picture.h"
#include "engine/draw/sprite.h"

enum {
    SUBPIXEL = 256,
    /* Coordinates are held to this, so that the product of two differences fits 64 bits. */
    FARTHEST_SUBPIXEL = 1 << 24,
    SCENE_MAX_SHAPES = 6144,
    SCENE_MAX_KEPT = 4096,
    SCENE_MAX_GRADIENTS = 512,
    SCENE_MAX_PICTURES = 1024,
    SCENE_MAX_SPRITES = 1024,
    SCENE_MAX_LOOK_WORDS = 4096,
    SCENE_MAX_POINTS = 32 * 1024,
    SCENE_MAX_CHARS = 12 * 1024,
    SCENE_MAX_DEPTH = 13,
    SCENE_MAX_GROUPS = 32,
    SCENE_MEMO_WORDS = 2048,
    LARGEST_STAMP_PIXELS = 640, /* Each way, for a picture or sprite that is kept rasterised. */
};

/* Whole pixels. The right and bottom are just outside. */
typedef struct PixelBox {
    int16_t left, top, right, bottom;
} PixelBox;

typedef enum ShapeKind {
    SHAPE_RECT,    /* Its bounds. */
    SHAPE_ROUND,   /* Points: two opposite corners. A width above 0 makes it hollow. */
    SHAPE_STROKE,  /* Points: the path. The radius is half its width. */
    SHAPE_BEAM,    /* A stroke that fades from its middle to its radius. */
    SHAPE_GLOW,    /* Points: the centre. */
    SHAPE_SHADOW,  /* As a round shape, whose edge fades over its width each way. */
    SHAPE_TEXT,    /* Points: see below. */
    SHAPE_PICTURE, /* See Placed. */
    SHAPE_SPRITE,  /* See Sprite. */
    SHAPE_MESH,    /* See mesh_faces.h. */
    SHAPE_POLYGON, /* Points: the corners. */
    SHAPE_FACET,   /* Likewise, clockwise. */
} ShapeKind;

/* A text's points: the start of its baseline; one step along that, as 1 or -1 in x or y; the
 * capitals' true height and their height in whole pixels; the spacing and the face. */
enum { TEXT_ORIGIN, TEXT_ALONG, TEXT_HEIGHTS, TEXT_MANNER, TEXT_POINTS };

typedef struct Shape {
    uint64_t digest; /* Equal for shapes that draw the same pixels in the same way. */
    PixelBox bounds; /* Nothing is drawn outside; the viewport's clip is in here. */
    uint32_t pixel;  /* 0xRRGGBB or a gradient's number, under 256 less the opacity. */
    int32_t radius;
    union {
        int32_t width;
        int32_t first_char;
        int32_t placed; /* In the scene's pictures or sprites. */
    };
    uint16_t first_point;
    uint16_t point_count : 9;
    uint16_t kind : 4;
    uint16_t graded : 1, light : 1, scenery : 1;
} Shape;

typedef struct SceneGradient {
    Gradient gradient;
    uint64_t digest;
    GradientStop stops[GRADIENT_MAX_STOPS];
} SceneGradient;

/* What becomes of a picture's colours: `ink` stands in for currentColor, and all are mixed towards
 * `tint` and then towards `dim`, by 0 to OPAQUE. */
typedef struct Recolor {
    uint32_t ink, tint, dim;
    uint16_t has_ink, tinting, dimming;
} Recolor;

/* Some of an artwork's items, on the display. */
typedef struct Placed {
    const Artwork *artwork;
    int32_t first, end;
    Matrix matrix;
    Recolor recolor;
    /* Unless 0, it is kept rasterised under this key, and its unclipped bounds are these. */
    uint64_t stamp;
    Point stamp_corner, stamp_size;
} Placed;

typedef struct Sprite {
    SpriteDraw *draw;
    Point origin; /* In subpixels. */
    Point reach;  /* In pixels. */
    Fixed scale;
    int32_t first_word; /* Of its look. */
    int32_t shape;      /* Its place among the kept shapes, or those in front. */
    bool kept;
    bool passing;  /* Its look will not come round again. */
    bool measured; /* Its ink is known, as it is in a group that the scene still holds. */
    uint64_t key;  /* Equal for sprites that differ only in their pixel. */
    PixelBox ink;  /* From the origin's pixel. The renderer sets it. */
} Sprite;

typedef enum ScenePlane { PLANE_FRONT, PLANE_STILL, PLANE_SCENERY } ScenePlane;

typedef struct Viewport {
    /* Pixels for a unit, as Fixed. A rotation of the picture sets `sine` in place of `cosine`. */
    int64_t scale, cosine, sine;
    int64_t x, y; /* Where the origin lies, in subpixels. */
    PixelBox clip, screen;
    Box window; /* The screen before any clip, in subpixels. */
    ScenePlane plane;
    bool hidden;  /* Nothing is drawn. */
    bool covered; /* Shapes in front lie under the window, so nothing in it can be kept. */
} Viewport;

/* How far each of a scene's arrays is filled. */
typedef struct SceneFill {
    int32_t sprites, look_words, shapes, kept, points, chars, gradients, pictures;
} SceneFill;

/* It begins after a gap, and its key includes the fill there, so with the same key nothing has been
 * written over it. */
typedef struct SceneGroup {
    uint64_t key;
    SceneFill end;
} SceneGroup;

/* It starts as zeros. */
struct Scene {
    Display display;
    Look look;
    uint32_t inks[INK_COUNT];
    Viewport view, outer[SCENE_MAX_DEPTH];
    int32_t depth;
    bool overflowed;     /* Something was left out for want of room. */
    bool sprites_unfold; /* Each is added as its shapes, as it is within another sprite. */
    int32_t sprite_count, look_words;
    int32_t shape_count, kept_count, point_count, char_count, gradient_count, picture_count;
    uint64_t mesh_digest; /* Of the faces of the meshes in front, which their own digests omit. */
    int32_t open_groups;
    int32_t group_count, held_groups; /* The second is the count when it was last described. */
    SceneGroup groups[SCENE_MAX_GROUPS];
    int32_t open_memos, next_memo;
    uint64_t memo_key; /* These two are the outermost open one's. */
    SceneFill memo_start;
    uint64_t memo_words[SCENE_MEMO_WORDS];
    Shape shapes[SCENE_MAX_SHAPES];
    Shape kept[SCENE_MAX_KEPT]; /* The backdrop layer, beneath the others. */
    SceneGradient gradients[SCENE_MAX_GRADIENTS];
    Placed pictures[SCENE_MAX_PICTURES];
    Sprite sprites[SCENE_MAX_SPRITES];
    uint64_t looks[SCENE_MAX_LOOK_WORDS];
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
static inline bool pixels_hold(PixelBox outer, PixelBox inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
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
static inline PixelBox pixels_shared(PixelBox a, PixelBox b) {
    return pixels_within(a, b.left, b.top, b.right, b.bottom);
}
/* Returns the pixels of a clip that lie within a margin of the box between two points. */
static inline PixelBox pixels_around(PixelBox clip, Point a, Point b, int32_t margin) {
    return pixels_within(clip, (int_min(a.x, b.x) - margin) >> 8, (int_min(a.y, b.y) - margin) >> 8,
                         (int_max(a.x, b.x) + margin + SUBPIXEL - 1) >> 8,
                         (int_max(a.y, b.y) + margin + SUBPIXEL - 1) >> 8);
}

static inline int32_t shape_opacity(const Shape *shape) {
    return OPAQUE - (int32_t)(shape->pixel >> 24);
}

static inline uint64_t digest_add(uint64_t digest, uint32_t low, uint32_t high) {
    digest = (digest ^ ((uint64_t)high << 32 | low)) * 0x9e3779b97f4a7c15U;
    return digest ^ digest >> 29;
}
static inline uint64_t digest_point(uint64_t digest, Point point) {
    return digest_add(digest, (uint32_t)point.x, (uint32_t)point.y);
}

/* Returns a colour of an artwork as it is to be drawn. Its transparency stays. */
static inline uint32_t recolored(const Recolor *recolor, uint32_t pixel, bool takes_ink) {
    uint32_t color = takes_ink && recolor->has_ink ? recolor->ink : pixel;
    color = pixel_mix(color, recolor->tint, recolor->tinting);
    return pixel_mix(color, recolor->dim, recolor->dimming) | (pixel & PIXEL_CLEAR);
}

/* Begins another scene, and puts a sprite's shapes in it, with their origin in some pixel. */
void sprite_describe(Scene *studio, const Scene *scene, const Sprite *sprite, Point pixel,
                     PixelBox clip);

typedef void SegmentVisitor(void *context, Point from, Point to);
/* Visits the straight pieces of a stroke that may touch an area, in order. */
void shape_segments(const Scene *scene, const Shape *shape, PixelBox area, SegmentVisitor *visit,
                    void *context);
/* Tells whether a shape hides all that lies within its bounds. */
static inline bool shape_is_solid(const Shape *shape) {
    return shape->kind == SHAPE_MESH || (shape->kind == SHAPE_RECT && !shape->graded &&
                                         !shape->light && shape_opacity(shape) == OPAQUE);
}
