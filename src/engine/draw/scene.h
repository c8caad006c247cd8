/* A picture as a list of shapes, later ones on top, in the units of the current viewport.
 *
 * Describe the whole picture every frame. The renderer compares it with the last one and redraws
 * only the shapes that differ, so a still shape costs almost nothing and a changed one costs its
 * area. Keep still and moving things in separate shapes, and in a steady order.
 *
 * paint.h adds gradients and glows, picture.h pictures, and sprite.h cheap moving things.
 * docs/developers/drawing.md is the manual. */
#pragma once

#include "engine/base/text.h"
#include "engine/draw/color.h"
#include "engine/draw/display.h"
#include "engine/maths/curves.h"

typedef struct Scene Scene;

enum { SCENE_MAX_CORNERS = 256 }; /* In one path or polygon. */

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    Fixed size; /* The height of a capital. 9 screen units is the least that reads at 640x480. */
    Color color;
    Align align;
    bool bold;
    Fixed spacing; /* Extra room between letters. */
    bool heavy;    /* The display face, for titles and banners. */
} TextStyle;

/* Text is UTF-8. The faces have Latin-1, curly quotes, dashes, the ellipsis, the euro and these. */
#define GLYPH_LEFT "\021"
#define GLYPH_RIGHT "\022"
#define GLYPH_UP "\023"
#define GLYPH_DOWN "\024"
#define GLYPH_TICK "\025"
#define GLYPH_TIMES "\026"
#define GLYPH_DOT "\027"
#define GLYPH_DEGREE "\030"

/* The player's wishes for how everything looks. */
typedef struct Look {
    Palette palette;
    bool reduced_effects; /* Games leave out trails and other decoration. */
    Fixed dimming;        /* 0 to FIXED_ONE, towards the background. */
} Look;

/* Empties the scene. The viewport is then the whole picture, display_size() units large. */
void scene_begin(Scene *scene, Display display, Look look);
bool scene_reduced_effects(const Scene *scene);
bool scene_high_contrast(const Scene *scene);

/* Shows the region `shown` of a new coordinate system in `place`, as large as fits, and clips to
 * it until scene_pop. Viewports nest 12 deep. */
void scene_push(Scene *scene, Box place, Box shown);
/* Clips to a place until scene_pop, and keeps the units. To all that is drawn inside, the place is
 * the whole screen: a game in a preview, or one player's view, keeps its backdrop to it. */
void scene_push_window(Scene *scene, Box place);
/* Lifts the clip until scene_pop, to draw beside a game's field. Returns scene_screen. */
Box scene_push_screen(Scene *scene);
void scene_pop(Scene *scene);
/* Returns the whole screen, or the window, in the current units. */
Box scene_screen(const Scene *scene);
/* Returns what the current clip lets through, such as a game's field. */
Box scene_visible(const Scene *scene);
/* Returns the size of a pixel. A rim that one rectangle leaves of another must be this wide, or it
 * may vanish in a small preview. */
Fixed scene_pixel(const Scene *scene);

/* What is drawn from here to scene_pop lies beneath all else, in a layer that is kept, so
 * that things move over it as cheaply as over black. Describe it every frame, like the rest: only
 * what differs is redrawn, so a scorch that joins it costs its own area, once. A large change is
 * wiped in over several frames, after all that changed in front.
 *
 * A backdrop is scenery. It reaches the screen's edges, and the call returns scene_screen. It is
 * left out in high contrast, and when there is no memory for the layer. */
Box scene_push_backdrop(Scene *scene);
/* The same for still things that must be seen, such as terrain. They keep the viewport's clip. */
void scene_push_still(Scene *scene);

/* The cheapest shape. Its edges snap to pixels, so it is crisp and neighbours leave no seam. */
void scene_rect(Scene *scene, Box area, Color color);
/* All other shapes are anti-aliased and move smoothly. A radius may be 0. */
void scene_round_rect(Scene *scene, Box area, Fixed radius, Color color);
/* An outline just inside the area. */
void scene_frame(Scene *scene, Box area, Fixed radius, Fixed width, Color color);
void scene_disc(Scene *scene, Vec centre, Fixed radius, Color color);
/* Turned by an angle. */
void scene_ellipse(Scene *scene, Vec centre, Vec radii, Angle angle, Color color);
/* The radius is the outer one. */
void scene_ring(Scene *scene, Vec centre, Fixed radius, Fixed width, Color color);

/* Strokes have round ends and joints, and are never thinner than a pixel. */
void scene_line(Scene *scene, Vec from, Vec to, Fixed width, Color color);
void scene_path(Scene *scene, const Vec *points, int count, Fixed width, Color color);
/* A path that returns to its first point. */
void scene_outline(Scene *scene, const Vec *points, int count, Fixed width, Color color);
/* Runs clockwise from an angle, for `share` of a turn (0 to FIXED_ONE). */
void scene_arc(Scene *scene, Vec centre, Fixed radius, Angle from, Fixed share, Fixed width,
               Color color);
void scene_curve(Scene *scene, Bezier curve, Fixed width, Color color);

/* Fills any outline that does not cross itself. */
void scene_polygon(Scene *scene, const Vec *points, int count, Color color);
/* A convex, opaque face: those that share an edge leave no seam. */
void scene_facet(Scene *scene, const Vec *points, int count, Color color);

/* One line of text. `at` is level with the middle of the capitals. */
void scene_text(Scene *scene, Vec at, TextStyle style, const char *text);
void scene_textf(Scene *scene, Vec at, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);
Fixed scene_text_width(TextStyle style, const char *text);
