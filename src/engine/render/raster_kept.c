/* The shapes that the layer keeps. What a later, solid box hides of one is not drawn. */
#include "engine/render/raster.h"

enum { MOST_SCREENS = 16, LEAST_HIDDEN_PIXELS = 4 * STRIP_PIXELS };

/* A shape that hides every row of a canvas, from `left` to before `right`. */
typedef struct Screen {
    const Shape *shape;
    int16_t left, right;
} Screen;

typedef struct Screens {
    int32_t count;
    Screen all[MOST_SCREENS]; /* From the left. */
} Screens;

static bool is_drawn(const Shape *shape, PixelBox area, bool with_scenery) {
    return pixels_overlap(shape->bounds, area) && (with_scenery || !shape->scenery);
}

/* Returns a box in which nothing shows through a shape. It may be empty. */
static PixelBox solid_part(const Shape *shape) {
    if (shape->graded || shape->light || shape_opacity(shape) != OPAQUE)
        return (PixelBox){0};
    if (shape->kind == SHAPE_RECT)
        return shape->bounds;
    if (shape->kind != SHAPE_ROUND || shape->width > 0)
        return (PixelBox){0};
    /* Its bounds lie within a pixel of its sides, or inside them where it is clipped. */
    int32_t rim = shape->radius / SUBPIXEL + 3;
    PixelBox bounds = shape->bounds;
    return pixels_at(bounds.left + rim, bounds.top + rim, bounds.right - rim, bounds.bottom - rim);
}

static void screens_find(Screens *screens, const Scene *scene, PixelBox area, bool with_scenery) {
    screens->count = 0;
    for (const Shape *shape = scene->kept;
         shape < scene->kept + scene->kept_count && screens->count < MOST_SCREENS; shape++) {
        if (!is_drawn(shape, area, with_scenery))
            continue;
        PixelBox solid = solid_part(shape);
        Screen screen = {shape, (int16_t)whole_strips(solid.left),
                         (int16_t)(solid.right & -STRIP_PIXELS)};
        if (solid.top > area.top || solid.bottom < area.bottom ||
            screen.right - screen.left < LEAST_HIDDEN_PIXELS)
            continue;
        int32_t at = screens->count++;
        for (; at > 0 && screens->all[at - 1].left > screen.left; at--)
            screens->all[at] = screens->all[at - 1];
        screens->all[at] = screen;
    }
}

/* The layer is copy enough of a look that will not come again. */
static void kept_draw(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    if (shape->kind == SHAPE_SPRITE && scene->sprites[shape->placed].passing)
        raster_sprite_shapes(canvas, scene, shape, area);
    else
        raster_shape(canvas, scene, shape, area);
}

static void draw_unhidden(const Canvas *canvas, const Scene *scene, const Shape *shape,
                          const Screens *screens) {
    PixelBox rest = pixels_shared(canvas->area, shape->bounds);
    for (const Screen *screen = screens->all; screen < screens->all + screens->count; screen++) {
        int32_t left = int_max(screen->left, rest.left), right = int_min(screen->right, rest.right);
        if (screen->shape <= shape || right - left < LEAST_HIDDEN_PIXELS)
            continue;
        if (left > rest.left)
            kept_draw(canvas, scene, shape, pixels_at(rest.left, rest.top, left, rest.bottom));
        rest.left = (int16_t)right;
    }
    if (rest.left < rest.right)
        kept_draw(canvas, scene, shape, rest);
}

void raster_kept(const Canvas *canvas, const Scene *scene, bool with_scenery) {
    Screens screens;
    screens_find(&screens, scene, canvas->area, with_scenery);
    for (const Shape *shape = scene->kept; shape < scene->kept + scene->kept_count; shape++)
        if (is_drawn(shape, canvas->area, with_scenery))
            draw_unhidden(canvas, scene, shape, &screens);
}
