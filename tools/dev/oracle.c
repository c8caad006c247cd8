#include "tools/dev/oracle.h"

#include <cairo/cairo.h>
#include <math.h>
#include <stdlib.h>

#include "engine/draw/pixel.h"

static double pixels(int32_t subpixels) {
    return (double)subpixels / SUBPIXEL;
}

static void use_pixel(cairo_t *cairo, uint32_t pixel) {
    cairo_set_source_rgba(cairo, (pixel >> 16 & 0xff) / 255.0, (pixel >> 8 & 0xff) / 255.0,
                          (pixel & 0xff) / 255.0, 1 - (pixel >> 24) / 256.0);
}

static void add_box(cairo_t *cairo, PixelBox area) {
    cairo_rectangle(cairo, area.left, area.top, area.right - area.left, area.bottom - area.top);
}

static void add_rounded(cairo_t *cairo, const Point *corners, int32_t radius, int32_t inset) {
    double bend = pixels(int_max(radius - inset, 0)), margin = pixels(inset) + bend;
    double left = pixels(corners[0].x) + margin, right = pixels(corners[1].x) - margin;
    double top = pixels(corners[0].y) + margin, bottom = pixels(corners[1].y) - margin;
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, right, bottom, bend, 0, M_PI_2);
    cairo_arc(cairo, left, bottom, bend, M_PI_2, M_PI);
    cairo_arc(cairo, left, top, bend, M_PI, 3 * M_PI_2);
    cairo_arc(cairo, right, top, bend, 3 * M_PI_2, 2 * M_PI);
    cairo_close_path(cairo);
}

typedef struct Plotter {
    cairo_t *cairo;
    Point at;
} Plotter;

static void add_segment(void *context, Point from, Point to) {
    Plotter *plotter = context;
    if (from.x != plotter->at.x || from.y != plotter->at.y)
        cairo_move_to(plotter->cairo, pixels(from.x), pixels(from.y));
    cairo_line_to(plotter->cairo, pixels(to.x), pixels(to.y));
    plotter->at = to;
}

static void draw_shape(cairo_t *cairo, const Scene *scene, const Shape *shape) {
    const Point *points = &scene->points[shape->first_point];
    use_pixel(cairo, shape->pixel);
    if (shape->kind == SHAPE_RECT) {
        add_box(cairo, shape->bounds);
        cairo_fill(cairo);
        return;
    }
    add_box(cairo, shape->bounds);
    cairo_clip(cairo);
    if (shape->kind == SHAPE_STROKE || shape->kind == SHAPE_TEXT) {
        shape_segments(scene, shape, shape->bounds, add_segment, &(Plotter){cairo, {INT32_MIN, 0}});
        cairo_set_line_width(cairo, 2 * pixels(shape->radius));
        cairo_stroke(cairo);
    } else if (shape->kind == SHAPE_ROUND) {
        add_rounded(cairo, points, shape->radius, 0);
        if (shape->width > 0)
            add_rounded(cairo, points, shape->radius, shape->width);
        cairo_fill(cairo);
    } else {
        for (int i = 0; i < shape->point_count; i++)
            cairo_line_to(cairo, pixels(points[i].x), pixels(points[i].y));
        cairo_fill(cairo);
    }
    cairo_reset_clip(cairo);
}

void oracle_draw(const Scene *scene, uint32_t *target) {
    Resolution size = scene->display.pixels;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)target, CAIRO_FORMAT_RGB24, size.width, size.height, 4 * size.width);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    use_pixel(cairo, scene->inks[INK_BACKGROUND]);
    cairo_paint(cairo);
    for (int32_t i = 0; i < scene->shape_count; i++)
        draw_shape(cairo, scene, &scene->shapes[i]);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

Difference oracle_compare(const Scene *scene, const uint32_t *ours, const uint32_t *theirs) {
    uint32_t background = scene->inks[INK_BACKGROUND];
    double lit = 0, total = 0, far_off = 0;
    for (int32_t i = 0; i < scene->display.pixels.width * scene->display.pixels.height; i++) {
        if (ours[i] == background && (theirs[i] & PIXEL_RGB) == background)
            continue;
        int worst = 0;
        for (int shift = 0; shift < 24; shift += 8)
            worst = int_max(worst,
                            abs((int)(ours[i] >> shift & 0xff) - (int)(theirs[i] >> shift & 0xff)));
        lit++;
        total += worst;
        far_off += worst > 128;
    }
    return lit > 0 ? (Difference){total / lit, far_off / lit} : (Difference){0};
}
