/* What the files that add shapes to a scene share. */
#pragma once

#include "engine/draw/shapes.h"

enum {
    THICKEST_RULE = 6 * SUBPIXEL,
    RULE_SLENDERNESS = 40,
    LARGEST_SCALE = FIXED(1024),
    INVISIBLE = 252, /* As the top byte of a Shape's pixel. */
};

static inline int32_t held_near(int64_t subpixels) {
    if (subpixels > FARTHEST_SUBPIXEL)
        return FARTHEST_SUBPIXEL;
    return subpixels < -FARTHEST_SUBPIXEL ? -FARTHEST_SUBPIXEL : (int32_t)subpixels;
}

static inline void view_scale(Viewport *view, int32_t rotation, int64_t scale) {
    view->scale = scale < LARGEST_SCALE ? scale : LARGEST_SCALE;
    view->cosine = view->scale * ((rotation == 0) - (rotation == 180));
    view->sine = view->scale * ((rotation == 90) - (rotation == 270));
}

static inline Angle angle_in_steps(Angle angle, int32_t steps) {
    return (Angle)(fixed_round(angle * steps) * FIXED_ONE / steps);
}

static inline Point point_of(const Viewport *view, int64_t x, int64_t y) {
    return (Point){held_near(view->x + ((x * view->cosine - y * view->sine) >> 24)),
                   held_near(view->y + ((x * view->sine + y * view->cosine) >> 24))};
}

static inline int32_t length_of(const Viewport *view, Fixed length) {
    return held_near(length * view->scale >> 24);
}

static inline int32_t whole_pixels(int32_t subpixels) {
    return (subpixels + SUBPIXEL / 2) >> 8;
}

/* Rounds a box's edges to pixels, keeping at least one pixel each way. A long, thin box rounds
 * its thickness instead, so that equal rules look equal. */
static inline PixelBox snapped(const Viewport *view, Box area) {
    Point a = point_of(view, area.x, area.y);
    Point b = point_of(view, (int64_t)area.x + area.w, (int64_t)area.y + area.h);
    int32_t width = int_abs(b.x - a.x), height = int_abs(b.y - a.y);
    int32_t left = whole_pixels(int_min(a.x, b.x)), right = whole_pixels(int_max(a.x, b.x));
    int32_t top = whole_pixels(int_min(a.y, b.y)), bottom = whole_pixels(int_max(a.y, b.y));
    if (width < THICKEST_RULE && height > RULE_SLENDERNESS * width) {
        left = whole_pixels((a.x + b.x - whole_pixels(width) * SUBPIXEL) / 2);
        right = left + whole_pixels(width);
    } else if (height < THICKEST_RULE && width > RULE_SLENDERNESS * height) {
        top = whole_pixels((a.y + b.y - whole_pixels(height) * SUBPIXEL) / 2);
        bottom = top + whole_pixels(height);
    }
    right = int_max(right, left + 1);
    bottom = int_max(bottom, top + 1);
    /* A hairline along the inside of a viewport's edge may have been rounded to just outside. */
    if (width < SUBPIXEL) {
        left -= left == view->clip.right;
        right += right == view->clip.left;
    }
    if (height < SUBPIXEL) {
        top -= top == view->clip.bottom;
        bottom += bottom == view->clip.top;
    }
    return pixels_within(view->clip, left, top, right, bottom);
}

static inline int32_t nearest_pixel(int32_t subpixels) {
    return whole_pixels(subpixels) * SUBPIXEL;
}

/* Returns the way that the viewport's x runs on the display, as 1 or -1 in x or y. */
static inline Point view_along(const Viewport *view) {
    return (Point){(view->cosine > 0) - (view->cosine < 0), (view->sine > 0) - (view->sine < 0)};
}

static inline uint32_t dimming_of(const Scene *scene) {
    return (uint32_t)int_clamp(scene->look.dimming / 256, 0, OPAQUE);
}

/* Returns an ink or an RGB colour as 0xRRGGBB. */
static inline uint32_t rgb_of(const Scene *scene, Color color) {
    if (color & COLOR_IS_RGB)
        return color & PIXEL_RGB;
    int32_t shade = (int32_t)((color >> 8 & 0xff) ^ 0x80) - 0x80;
    uint32_t pixel = scene->inks[int_min((int32_t)(color & 0xff), INK_COUNT - 1)];
    return shade ? pixel_mix(pixel, shade > 0 ? PIXEL_RGB : scene->inks[INK_BACKGROUND],
                             (uint32_t)int_abs(shade) * OPAQUE / 127)
                 : pixel;
}

/* The same, dimmed, and under its transparency. */
static inline uint32_t pixel_of(const Scene *scene, Color color) {
    uint32_t pixel = rgb_of(scene, color);
    if (scene->look.dimming > 0)
        pixel = pixel_mix(pixel, scene->inks[INK_BACKGROUND], dimming_of(scene));
    return pixel | (color & COLOR_CLEARNESS) << 1;
}

static inline bool view_is_kept(const Viewport *view) {
    return view->plane != PLANE_FRONT;
}

/* Returns room for a shape's points, or NULL. They count once shape_add takes the shape. */
static inline Point *points_for(Scene *scene, int count) {
    if (count > SCENE_MAX_CORNERS + 1 || scene->point_count + count > SCENE_MAX_POINTS ||
        (view_is_kept(&scene->view) ? scene->kept_count == SCENE_MAX_KEPT
                                    : scene->shape_count == SCENE_MAX_SHAPES)) {
        scene->overflowed = true;
        return NULL;
    }
    return scene->view.hidden ? NULL : &scene->points[scene->point_count];
}

/* Returns NULL for a shape that cannot be seen. */
static inline __attribute__((always_inline)) Shape *shape_add(Scene *scene, ShapeKind kind,
                                                              PixelBox bounds, Color color,
                                                              int point_count, int32_t radius,
                                                              int32_t width) {
    uint32_t pixel = pixel_of(scene, color), gradient = color & 0xffff;
    bool graded = color_is_gradient(color), light = color & COLOR_IS_LIGHT;
    if (pixels_empty(bounds) || pixel >> 24 == INVISIBLE ||
        (graded && gradient >= (uint32_t)scene->gradient_count))
        return NULL;
    uint64_t digest = digest_add(graded ? scene->gradients[gradient].digest : 0,
                                 (uint16_t)bounds.left | (uint32_t)bounds.top << 16,
                                 (uint16_t)bounds.right | (uint32_t)bounds.bottom << 16);
    digest = digest_add(digest, graded ? pixel & PIXEL_CLEAR : pixel,
                        kind | (uint32_t)light << 8 | scene->view.plane << 9);
    if (point_count)
        digest = digest_add(digest, (uint32_t)radius, (uint32_t)width);
    for (int i = 0; i < point_count; i++)
        digest = digest_point(digest, scene->points[scene->point_count + i]);
    Shape *shape = view_is_kept(&scene->view) ? &scene->kept[scene->kept_count++]
                                              : &scene->shapes[scene->shape_count++];
    *shape = (Shape){digest,
                     bounds,
                     graded ? (pixel & PIXEL_CLEAR) | gradient : pixel,
                     radius,
                     {width},
                     (uint16_t)scene->point_count,
                     (uint16_t)point_count,
                     kind,
                     graded,
                     light,
                     scene->view.plane == PLANE_SCENERY};
    scene->point_count += point_count;
    return shape;
}

static inline SceneFill fill_of(const Scene *scene) {
    return (SceneFill){scene->sprite_count,   scene->look_words,   scene->shape_count,
                       scene->kept_count,     scene->point_count,  scene->char_count,
                       scene->gradient_count, scene->picture_count};
}

static inline void fill_to(Scene *scene, SceneFill fill) {
    scene->sprite_count = fill.sprites;
    scene->look_words = fill.look_words;
    scene->shape_count = fill.shapes;
    scene->kept_count = fill.kept;
    scene->point_count = fill.points;
    scene->char_count = fill.chars;
    scene->gradient_count = fill.gradients;
    scene->picture_count = fill.pictures;
}

/* Adds to a group's or a memo's facts its place in the source, the viewport and the Look. */
uint64_t facts_in_setting(const Scene *scene, const char *file, int32_t line, uint64_t facts);

/* Adds a shape whose points are some corners. */
void corners_add(Scene *scene, ShapeKind kind, const Vec *corners, int count, bool closed,
                 int32_t radius, Color color);
