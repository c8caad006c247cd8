#include "tools/dev/oracle.h"

#include <cairo/cairo.h>
#include <math.h>
#include <stdlib.h>

#include "engine/draw/font.h"
#include "engine/draw/mesh.h"
#include "engine/draw/mesh_faces.h"

enum { SOFT_STEPS = 48, BLUR_COPIES = 51 };

static double pixels(int32_t subpixels) {
    return (double)subpixels / SUBPIXEL;
}

static double channel(uint32_t pixel, int index) {
    return (pixel >> 8 * index & 0xff) / 255.0;
}

static void use_pixel(cairo_t *cairo, uint32_t pixel) {
    cairo_set_source_rgba(cairo, channel(pixel, 2), channel(pixel, 1), channel(pixel, 0),
                          1 - (pixel >> 24) / 256.0);
}

static void use_gradient(cairo_t *cairo, Gradient gradient, const GradientStop *stops,
                         const Recolor *recolor) {
    static const cairo_extend_t EXTENDS[] = {CAIRO_EXTEND_PAD, CAIRO_EXTEND_REPEAT,
                                             CAIRO_EXTEND_REFLECT};
    /* Undoes the change of axes that took the focus to the origin. */
    double lean = (double)gradient.lean / FIXED_ONE, squash = 1 - lean * lean;
    cairo_pattern_t *pattern = gradient.radial ? cairo_pattern_create_radial(0, 0, 0, -lean, 0, 1)
                                               : cairo_pattern_create_linear(0, 0, 1, 0);
    Basis axes = gradient.axes;
    cairo_matrix_t matrix = {pixels(axes.across.x), pixels(axes.across.y), pixels(axes.down.x),
                             pixels(axes.down.y),   pixels(axes.origin.x), pixels(axes.origin.y)};
    cairo_matrix_scale(&matrix, 1 / squash, 1 / sqrt(squash));
    if (cairo_matrix_invert(&matrix) == CAIRO_STATUS_SUCCESS)
        cairo_pattern_set_matrix(pattern, &matrix);
    cairo_pattern_set_extend(pattern, EXTENDS[gradient.spread]);
    for (const GradientStop *stop = stops; stop < stops + gradient.stop_count; stop++) {
        uint32_t pixel = recolored(recolor, stop->pixel, stop->takes_ink);
        cairo_pattern_add_color_stop_rgba(pattern, (double)stop->at / STOP_END, channel(pixel, 2),
                                          channel(pixel, 1), channel(pixel, 0),
                                          1 - channel(pixel, 3));
    }
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

/* Fades the source by an opacity up to OPAQUE. */
static void fade_source(cairo_t *cairo, int32_t opacity) {
    if (opacity == OPAQUE)
        return;
    cairo_push_group(cairo);
    cairo_paint_with_alpha(cairo, (double)opacity / OPAQUE);
    cairo_pop_group_to_source(cairo);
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

static void add_piece(void *context, Point from, const Point *control, Point to) {
    if (!control) {
        add_segment(context, from, to);
        return;
    }
    Plotter *plotter = context;
    add_segment(plotter, from, from);
    cairo_curve_to(plotter->cairo, pixels(from.x + 2 * control->x) / 3,
                   pixels(from.y + 2 * control->y) / 3, pixels(to.x + 2 * control->x) / 3,
                   pixels(to.y + 2 * control->y) / 3, pixels(to.x), pixels(to.y));
    plotter->at = to;
}

static void add_outline(cairo_t *cairo, Outline outline, const Matrix *matrix) {
    cairo_set_fill_rule(cairo,
                        outline.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
    outline_visit(outline, matrix, add_piece, &(Plotter){cairo, {INT32_MIN, 0}});
}

/* cairo has no blur, so the outline is drawn many times, each moved and faint. */
static void draw_blurred(cairo_t *cairo, const Placed *placed, const ArtItem *item) {
    double deviation = item->blur_cell * sqrt(item->blur_passes / 2.0 + 0.25);
    cairo_push_group_with_content(cairo, CAIRO_CONTENT_ALPHA);
    cairo_set_operator(cairo, CAIRO_OPERATOR_ADD);
    cairo_set_source_rgba(cairo, 0, 0, 0, 1.0 / BLUR_COPIES);
    for (int copy = 0; copy < BLUR_COPIES; copy++) {
        double reach = deviation * sqrt(-2 * log((copy + 0.5) / BLUR_COPIES));
        double turn = copy * M_PI * (3 - sqrt(5));
        Matrix moved = placed->matrix;
        moved.origin = matrix_point(&moved, lround(reach * cos(turn)), lround(reach * sin(turn)));
        add_outline(cairo, item_outline(placed->artwork, item), &moved);
        cairo_fill(cairo);
    }
    cairo_pattern_t *mask = cairo_pop_group(cairo);
    cairo_mask(cairo, mask);
    cairo_pattern_destroy(mask);
}

static void draw_item(cairo_t *cairo, const Placed *placed, const ArtItem *item) {
    const Artwork *artwork = placed->artwork;
    if (item->flags & ITEM_GRADED) {
        Gradient gradient = artwork->gradients[item->pixel & PIXEL_RGB];
        gradient.axes = axes_placed(gradient.axes, &placed->matrix);
        use_gradient(cairo, gradient, artwork->stops + gradient.first_stop, &placed->recolor);
        fade_source(cairo, item_opacity(item));
    } else {
        use_pixel(cairo, recolored(&placed->recolor, item->pixel, item->flags & ITEM_TAKES_INK));
    }
    cairo_set_operator(cairo, item->flags & ITEM_LIGHT ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
    if (item->blur_cell) {
        draw_blurred(cairo, placed, item);
    } else {
        add_outline(cairo, item_outline(artwork, item), &placed->matrix);
        cairo_fill(cairo);
    }
}

/* A group starts as a copy of what lies beneath, so that light inside it has that to add to. */
static void begin_group(cairo_t *cairo) {
    cairo_surface_t *beneath = cairo_get_group_target(cairo);
    cairo_push_group(cairo);
    cairo_set_source_surface(cairo, beneath, 0, 0);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    cairo_paint(cairo);
}

static void end_group(cairo_t *cairo, int32_t opacity) {
    cairo_pop_group_to_source(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_OVER);
    cairo_paint_with_alpha(cairo, (double)opacity / OPAQUE);
}

static void draw_picture(cairo_t *cairo, const Placed *placed, int32_t opacity) {
    const ArtItem *items = placed->artwork->items, *groups[ARTWORK_MAX_DEPTH];
    int depth = 0;
    begin_group(cairo);
    for (const ArtItem *item = items + placed->first; item < items + placed->end; item++) {
        if (item->flags & ITEM_GROUP) {
            groups[depth++] = item;
            cairo_save(cairo);
            add_outline(cairo, item_outline(placed->artwork, item), &placed->matrix);
            if (item->node_count)
                cairo_clip(cairo);
            begin_group(cairo);
        } else {
            draw_item(cairo, placed, item);
        }
        while (depth > 0 && item == groups[depth - 1] + (groups[depth - 1]->pixel & PIXEL_RGB)) {
            end_group(cairo, item_opacity(groups[--depth]));
            cairo_restore(cairo);
        }
    }
    end_group(cairo, opacity);
}

static void add_text(cairo_t *cairo, const Point *layout, const char *text) {
    Letters letters = letters_of((FaceName)layout[TEXT_MANNER].y, text);
    while (letters_next(&letters)) {
        Matrix matrix = letters_matrix(&letters, layout);
        add_outline(cairo, glyph_outline(letters.face, letters.glyph), &matrix);
    }
}

/* Soft shapes are drawn as contour lines, from the faintest inwards. */
static void draw_soft(cairo_t *cairo, const Scene *scene, const Shape *shape) {
    const Point *points = &scene->points[shape->first_point];
    double outer = shape->radius + shape->width;
    double inner = shape->kind == SHAPE_SHADOW ? int_max(shape->radius - shape->width, 0) : 0;
    cairo_push_group_with_content(cairo, CAIRO_CONTENT_ALPHA);
    cairo_set_operator(cairo, CAIRO_OPERATOR_ADD);
    double drawn = 0;
    for (int step = 0; step < SOFT_STEPS; step++) {
        double reach = outer - (outer - inner) * step / SOFT_STEPS;
        double middle = reach - (outer - inner) / SOFT_STEPS / 2;
        double level = (outer * outer - middle * middle) / (outer * outer - inner * inner);
        level = round(255 * level * level * (shape->kind == SHAPE_SHADOW ? 3 - 2 * level : level));
        cairo_set_source_rgba(cairo, 0, 0, 0, (level - drawn) / 255);
        drawn = level;
        if (shape->kind == SHAPE_BEAM) {
            shape_segments(scene, shape, shape->bounds, add_segment,
                           &(Plotter){cairo, {INT32_MIN, 0}});
            cairo_set_line_width(cairo, 2 * reach / SUBPIXEL);
            cairo_stroke(cairo);
        } else if (shape->kind == SHAPE_GLOW) {
            cairo_arc(cairo, pixels(points->x), pixels(points->y), reach / SUBPIXEL, 0, 2 * M_PI);
            cairo_fill(cairo);
        } else {
            add_rounded(cairo, points, shape->radius, shape->radius - (int32_t)reach);
            cairo_fill(cairo);
        }
    }
    cairo_pattern_t *mask = cairo_pop_group(cairo);
    cairo_mask(cairo, mask);
    cairo_pattern_destroy(mask);
}

/* Adds the corners at both ends of each edge of one side of a face, and returns their count. */
static int side_corners(const MeshFace *face, int first, int end, double corners[][2]) {
    int count = 0;
    for (int32_t i = first, top = face->top; i < end; top = face->edges[i++].bottom) {
        const MeshEdge *edge = &face->edges[i];
        double run = (int32_t)edge->run / 65536.0;
        double x = (int32_t)(edge->x + (uint32_t)top * edge->run) / 65536.0 - run / 2;
        double ends[2][2] = {{x, top}, {x + run * (edge->bottom - top), edge->bottom}};
        for (int at = 0; at < 2; at++, count++) {
            corners[count][0] = ends[at][0];
            corners[count][1] = ends[at][1];
        }
    }
    return count;
}

/* Without anti-aliasing, which would leave seams. */
static void draw_mesh(cairo_t *cairo, const Scene *scene, const Shape *shape) {
    const MeshFace *face = mesh_face_at(scene, shape, 0);
    cairo_paint(cairo);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    for (; face < mesh_face_at(scene, shape, shape->placed); face = mesh_face_after(face)) {
        double corners[2 * MESH_MAX_CORNERS][2];
        for (int i = 0, count = side_corners(face, 0, face->left_count, corners); i < count; i++)
            cairo_line_to(cairo, corners[i][0], corners[i][1]);
        for (int i = side_corners(face, face->left_count, face->edge_count, corners); i-- > 0;)
            cairo_line_to(cairo, corners[i][0], corners[i][1]);
        use_pixel(cairo, face->pixel);
        cairo_fill(cairo);
    }
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_DEFAULT);
}

static void draw_clipped(cairo_t *cairo, const Scene *scene, const Shape *shape) {
    const Point *points = &scene->points[shape->first_point];
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    if (shape->kind == SHAPE_PICTURE) {
        draw_picture(cairo, &scene->pictures[shape->placed], shape_opacity(shape));
    } else if (shape->kind == SHAPE_GLOW || shape->kind == SHAPE_BEAM ||
               shape->kind == SHAPE_SHADOW) {
        draw_soft(cairo, scene, shape);
    } else if (shape->kind == SHAPE_MESH) {
        draw_mesh(cairo, scene, shape);
    } else if (shape->kind == SHAPE_STROKE) {
        shape_segments(scene, shape, shape->bounds, add_segment, &(Plotter){cairo, {INT32_MIN, 0}});
        cairo_set_line_width(cairo, 2 * pixels(shape->radius));
        cairo_stroke(cairo);
    } else if (shape->kind == SHAPE_TEXT) {
        add_text(cairo, points, &scene->chars[shape->first_char]);
    } else if (shape->kind == SHAPE_RECT) {
        add_box(cairo, shape->bounds);
    } else if (shape->kind == SHAPE_ROUND) {
        add_rounded(cairo, points, shape->radius, 0);
        if (shape->width > 0)
            add_rounded(cairo, points, shape->radius, shape->width);
    } else {
        for (int i = 0; i < shape->point_count; i++)
            cairo_line_to(cairo, pixels(points[i].x), pixels(points[i].y));
    }
    cairo_fill(cairo);
}

static void draw_shape(cairo_t *cairo, const Scene *scene, const Shape *shape) {
    if (shape->kind != SHAPE_RECT || shape->graded) {
        add_box(cairo, shape->bounds);
        cairo_clip(cairo);
    }
    cairo_set_operator(cairo, shape->light ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
    if (shape->graded) {
        const SceneGradient *paint = &scene->gradients[shape->pixel & PIXEL_RGB];
        use_gradient(cairo, paint->gradient, paint->stops, &(Recolor){0});
        fade_source(cairo, shape_opacity(shape));
    } else {
        use_pixel(cairo, shape->pixel);
    }
    draw_clipped(cairo, scene, shape);
    cairo_reset_clip(cairo);
}

static void draw_shapes(cairo_t *cairo, const Scene *scene, const Shape *shapes, int32_t count) {
    static Scene studio;
    for (const Shape *shape = shapes; shape < shapes + count; shape++) {
        if (shape->kind != SHAPE_SPRITE) {
            draw_shape(cairo, scene, shape);
            continue;
        }
        const Sprite *sprite = &scene->sprites[shape->placed];
        sprite_describe(&studio, scene, sprite,
                        (Point){sprite->origin.x >> 8, sprite->origin.y >> 8}, shape->bounds);
        for (int32_t i = 0; i < studio.kept_count; i++)
            draw_shape(cairo, &studio, &studio.kept[i]);
    }
}

void oracle_draw(const Scene *scene, uint32_t *target) {
    Resolution size = scene->display.pixels;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)target, CAIRO_FORMAT_RGB24, size.width, size.height, 4 * size.width);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    use_pixel(cairo, scene->inks[INK_BACKGROUND]);
    cairo_paint(cairo);
    draw_shapes(cairo, scene, scene->kept, scene->kept_count);
    draw_shapes(cairo, scene, scene->shapes, scene->shape_count);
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
