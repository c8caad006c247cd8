#include "engine/base/memory.h"
#include "engine/draw/font.h"
#include "engine/draw/scene_add.h"

enum { LARGEST_CAPITAL = 2048 * SUBPIXEL, LONGEST_TEXT = 255 };

typedef struct Measure {
    int64_t width; /* In the style's units. */
    /* The ink, in the font's units and without spacing. */
    int32_t left, top, right, bottom;
    int32_t gaps;
} Measure;

static FaceName face_of(TextStyle style) {
    return style.heavy ? FACE_HEAVY : style.bold ? FACE_BOLD : FACE_REGULAR;
}

static Measure measure_of(TextStyle style, const char *text) {
    Measure measure = {.top = -FONT_CAPITAL};
    Letters letters = letters_of(face_of(style), text);
    while (letters_next(&letters)) {
        NodeBox ink = letters.glyph->bounds;
        measure.left = int_min(measure.left, (int32_t)(letters.x + ink.left));
        measure.right = int_max(measure.right, (int32_t)(letters.x + ink.right));
        measure.top = int_min(measure.top, ink.top);
        measure.bottom = int_max(measure.bottom, ink.bottom);
    }
    measure.gaps = int_max(letters.count - 1, 0);
    measure.width = style.size * letters.x / FONT_CAPITAL + (int64_t)style.spacing * measure.gaps;
    return measure;
}

Fixed scene_text_width(TextStyle style, const char *text) {
    return (Fixed)measure_of(style, text).width;
}

/* Sets a text's points, with its capitals' top and baseline on whole pixels to keep it sharp.
 * Returns the pixels that it may touch. */
static PixelBox text_lay_out(const Viewport *view, Vec at, TextStyle style, Measure measure,
                             Point *layout) {
    int32_t capital = length_of(view, style.size), spacing = length_of(view, style.spacing);
    int32_t fitted = int_max(nearest_pixel(capital), SUBPIXEL);
    Point along = view_along(view);
    Point origin =
        point_of(view, at.x - measure.width * style.align / 2, (int64_t)at.y + style.size / 2);
    origin = (Point){nearest_pixel(origin.x), nearest_pixel(origin.y)};
    layout[TEXT_ORIGIN] = origin;
    layout[TEXT_ALONG] = along;
    layout[TEXT_HEIGHTS] = (Point){capital, fitted};
    layout[TEXT_MANNER] = (Point){spacing, (int32_t)face_of(style)};

    /* A glyph is moved by up to an eighth of a pixel, to share a rasterised copy. */
    int32_t before = int_scale(measure.left, capital, FONT_CAPITAL) - SUBPIXEL / 4;
    int32_t after = int_scale(measure.right, capital, FONT_CAPITAL) + SUBPIXEL / 4;
    if (spacing < 0)
        before += spacing * measure.gaps;
    else
        after += spacing * measure.gaps;
    int32_t above = int_scale(measure.top, fitted, FONT_CAPITAL);
    int32_t below = int_scale(measure.bottom, fitted, FONT_CAPITAL);
    Point first = {origin.x + along.x * before - along.y * above,
                   origin.y + along.y * before + along.x * above};
    Point last = {origin.x + along.x * after - along.y * below,
                  origin.y + along.y * after + along.x * below};
    return pixels_around(view->clip, first, last, 0);
}

void scene_text(Scene *scene, Vec at, TextStyle style, const char *text) {
    const Viewport *view = &scene->view;
    size_t length = strlen(text);
    int32_t capital = length_of(view, style.size);
    Point *layout = points_for(scene, TEXT_POINTS);
    if (length > LONGEST_TEXT || (size_t)scene->char_count + length >= SCENE_MAX_CHARS) {
        scene->overflowed = true;
        return;
    }
    if (!layout || length == 0 || capital <= 0 || capital > LARGEST_CAPITAL)
        return;
    style.spacing = int_clamp(style.spacing, -style.size / 4, style.size);
    PixelBox bounds = text_lay_out(view, at, style, measure_of(style, text), layout);
    Shape *shape = shape_add(scene, SHAPE_TEXT, bounds, style.color, TEXT_POINTS, 0, 0);
    if (!shape)
        return;
    shape->first_char = scene->char_count;
    for (size_t i = 0; i <= length; i++) {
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
