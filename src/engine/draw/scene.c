#include "engine/base/memory.h"
#include "engine/draw/font.h"
#include "engine/draw/pixel.h"
#include "engine/draw/shapes.h"

enum {
    LARGEST_SCALE = FIXED(1024),
    LARGEST_CAPITAL = 2048 * SUBPIXEL,
    LONGEST_TEXT = 255,
    THICKEST_RULE = 6 * SUBPIXEL,
    RULE_SLENDERNESS = 40,
    ARC_PIECES_PER_TURN = 48,
    INVISIBLE = 254, /* As the top byte of a Shape's pixel. */
};

static inline int32_t held_near(int64_t subpixels) {
    if (subpixels > FARTHEST_SUBPIXEL)
        return FARTHEST_SUBPIXEL;
    return subpixels < -FARTHEST_SUBPIXEL ? -FARTHEST_SUBPIXEL : (int32_t)subpixels;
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
    return pixels_within(view->clip, left, top, int_max(right, left + 1), int_max(bottom, top + 1));
}

static void view_scale(Viewport *view, int32_t rotation, int64_t scale) {
    view->scale = scale < LARGEST_SCALE ? scale : LARGEST_SCALE;
    view->cosine = view->scale * ((rotation == 0) - (rotation == 180));
    view->sine = view->scale * ((rotation == 90) - (rotation == 270));
}

static inline uint32_t dimmed(const Scene *scene, uint32_t pixel) {
    if (scene->look.dimming <= 0)
        return pixel;
    return pixel_mix(pixel, scene->inks[INK_BACKGROUND],
                     (uint32_t)int_min(scene->look.dimming / 256, OPAQUE));
}

void scene_begin(Scene *scene, Display display, Look look) {
    int32_t width = display.pixels.width, height = display.pixels.height, turn = display.rotation;
    scene->display = display;
    scene->look = look;
    scene->depth = scene->shape_count = scene->point_count = scene->char_count = 0;
    scene->overflowed = false;
    memcpy(scene->inks, palette_inks(look.palette), sizeof scene->inks);
    scene->view = (Viewport){.x = turn == 90 || turn == 180 ? width * SUBPIXEL : 0,
                             .y = turn >= 180 ? height * SUBPIXEL : 0,
                             .clip = pixels_at(0, 0, width, height)};
    view_scale(&scene->view, turn, FIXED(int_min(width, height)) / DISPLAY_UNITS);
}

bool scene_reduced_effects(const Scene *scene) {
    return scene->look.reduced_effects;
}

void scene_push(Scene *scene, Box place, Box shown) {
    Viewport *view = &scene->view;
    bool has_room = scene->depth < SCENE_MAX_DEPTH;
    scene->overflowed |= !has_room;
    if (has_room)
        scene->outer[scene->depth] = *view;
    scene->depth++;
    if (!has_room || shown.w <= 0 || shown.h <= 0 || place.w <= 0 || place.h <= 0) {
        view->clip = (PixelBox){0};
        return;
    }
    Box fitted = box_fit(place, vec(shown.w, shown.h));
    Point corner = point_of(view, fitted.x, fitted.y);
    view->clip = snapped(view, fitted);
    view_scale(view, scene->display.rotation, view->scale * fitted.w / shown.w);
    view->x = corner.x - ((shown.x * view->cosine - shown.y * view->sine) >> 24);
    view->y = corner.y - ((shown.x * view->sine + shown.y * view->cosine) >> 24);
}

void scene_pop(Scene *scene) {
    if (scene->depth > 0 && --scene->depth < SCENE_MAX_DEPTH)
        scene->view = scene->outer[scene->depth];
}

static inline uint32_t pixel_of(const Scene *scene, Color color) {
    uint32_t pixel = color & PIXEL_RGB;
    if (!(color & COLOR_IS_RGB)) {
        int32_t shade = (int32_t)((color >> 8 & 0xff) ^ 0x80) - 0x80;
        pixel = scene->inks[int_min((int32_t)(color & 0xff), INK_COUNT - 1)];
        if (shade)
            pixel = pixel_mix(pixel, shade > 0 ? PIXEL_RGB : scene->inks[INK_BACKGROUND],
                              (uint32_t)int_abs(shade) * OPAQUE / 127);
    }
    return dimmed(scene, pixel) | (color & 0x7f000000) << 1;
}

static inline uint64_t digest_add(uint64_t digest, uint32_t low, uint32_t high) {
    digest = (digest ^ ((uint64_t)high << 32 | low)) * 0x9e3779b97f4a7c15U;
    return digest ^ digest >> 29;
}

/* Returns room for a shape's points, or NULL. They count once shape_add takes the shape. */
static inline Point *points_for(Scene *scene, int count) {
    if (count > SCENE_MAX_CORNERS + 1 || scene->point_count + count > SCENE_MAX_POINTS ||
        scene->shape_count == SCENE_MAX_SHAPES) {
        scene->overflowed = true;
        return NULL;
    }
    return &scene->points[scene->point_count];
}

/* Returns NULL for a shape that cannot be seen. */
static inline __attribute__((always_inline)) Shape *shape_add(Scene *scene, ShapeKind kind,
                                                              PixelBox bounds, Color color,
                                                              int point_count, int32_t radius,
                                                              int32_t width) {
    uint32_t pixel = pixel_of(scene, color);
    if (pixels_empty(bounds) || pixel >> 24 == INVISIBLE)
        return NULL;
    uint64_t digest = digest_add(0, (uint32_t)(bounds.left | bounds.top << 16),
                                 (uint32_t)(bounds.right | bounds.bottom << 16));
    digest = digest_add(digest, pixel, kind);
    if (point_count)
        digest = digest_add(digest, (uint32_t)radius, (uint32_t)width);
    const Point *points = &scene->points[scene->point_count];
    for (int i = 0; i < point_count; i++)
        digest = digest_add(digest, (uint32_t)points[i].x, (uint32_t)points[i].y);
    Shape *shape = &scene->shapes[scene->shape_count++];
    *shape = (Shape){
        digest, bounds, pixel, radius, {width}, (uint16_t)scene->point_count, (uint16_t)point_count,
        kind};
    scene->point_count += point_count;
    return shape;
}

void scene_rect(Scene *scene, Box area, Color color) {
    if (area.w > 0 && area.h > 0 && points_for(scene, 0))
        shape_add(scene, SHAPE_RECT, snapped(&scene->view, area), color, 0, 0, 0);
}

static int32_t nearest_pixel(int32_t subpixels) {
    return whole_pixels(subpixels) * SUBPIXEL;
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

static void corners_add(Scene *scene, ShapeKind kind, const Vec *corners, int count, bool closed,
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
    if (kind >= SHAPE_FACET)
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

void scene_hard_facet(Scene *scene, const Vec *points, int count, Color color) {
    corners_add(scene, SHAPE_HARD_FACET, points, count, true, 0, color);
}

static int64_t width_of(TextStyle style, int32_t advance, int32_t length) {
    return (int64_t)style.size * advance / FONT_CAPITAL +
           (int64_t)style.spacing * int_max(length - 1, 0);
}

Fixed scene_text_width(TextStyle style, const char *text) {
    int32_t length = 0, advance = font_measure(text, &length);
    return (Fixed)width_of(style, advance, length);
}

/* Sets a text's points, with its capitals' top and baseline on whole pixels to keep it sharp.
 * Returns the pixels that it may touch. */
static PixelBox text_lay_out(const Viewport *view, Vec at, TextStyle style, int64_t width,
                             int32_t radius, Point *layout) {
    int32_t capital = length_of(view, style.size);
    int32_t fitted = int_max(nearest_pixel(capital), SUBPIXEL);
    Point along = {(int32_t)(view->cosine / view->scale), (int32_t)(view->sine / view->scale)};
    Point down = {-along.y, along.x};
    Point origin = point_of(view, at.x - width * style.align / 2, (int64_t)at.y + style.size / 2);
    origin = (Point){nearest_pixel(origin.x - radius) + radius,
                     nearest_pixel(origin.y - radius) + radius};
    int32_t step = (int32_t)(style.size * view->scale / FONT_CAPITAL >> 16);
    int32_t drop = fitted * 256 / FONT_CAPITAL;
    int32_t spacing = (int32_t)(style.spacing * view->scale >> 16);
    layout[TEXT_ORIGIN] = origin;
    layout[TEXT_ALONG] = (Point){along.x * step, along.y * step};
    layout[TEXT_DOWN] = (Point){down.x * drop, down.y * drop};
    layout[TEXT_SPACING] = (Point){along.x * spacing, along.y * spacing};

    int32_t before = capital * FONT_OVERHANG / FONT_CAPITAL;
    int32_t after = (int32_t)(width * view->scale >> 24) + before;
    int32_t above = fitted * FONT_ASCENT / FONT_CAPITAL,
            below = fitted * FONT_DESCENT / FONT_CAPITAL;
    Point first = {origin.x - along.x * before - down.x * above,
                   origin.y - along.y * before - down.y * above};
    Point last = {origin.x + along.x * after + down.x * below,
                  origin.y + along.y * after + down.y * below};
    return pixels_around(view->clip, first, last, radius);
}

void scene_text(Scene *scene, Vec at, TextStyle style, const char *text) {
    const Viewport *view = &scene->view;
    int32_t length = 0, advance = font_measure(text, &length);
    int32_t capital = length_of(view, style.size);
    Point *layout = points_for(scene, TEXT_POINTS);
    if (length > LONGEST_TEXT || scene->char_count + length >= SCENE_MAX_CHARS) {
        scene->overflowed = true;
        return;
    }
    if (!layout || length == 0 || capital <= 0 || capital > LARGEST_CAPITAL)
        return;
    style.spacing = int_clamp(style.spacing, -style.size / 4, style.size);
    int32_t radius = stroke_radius(style.bold ? capital * 2 / 11 : capital * 2 / 17);
    PixelBox bounds =
        text_lay_out(view, at, style, width_of(style, advance, length), radius, layout);
    Shape *shape = shape_add(scene, SHAPE_TEXT, bounds, style.color, TEXT_POINTS, radius, 0);
    if (!shape)
        return;
    shape->first_char = scene->char_count;
    for (int i = 0; i <= length; i++) {
        scene->chars[scene->char_count++] = text[i];
        shape->digest = digest_add(shape->digest, (uint8_t)text[i], 0);
    }
}

void scene_textf(Scene *scene, Vec at, TextStyle style, const char *format, ...) {
    char chars[LONGEST_TEXT + 1];
    Text text = TEXT_IN(chars);
    va_list values;
    va_start(values, format);
    text_add_list(&text, format, values);
    va_end(values);
    scene_text(scene, at, style, chars);
}
