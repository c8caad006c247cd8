#include "engine/render/shade.h"

static void raster_rect(const Canvas *canvas, const Shape *shape, PixelBox area) {
    PixelRow row = canvas_row(canvas, area.top);
    for (int32_t y = area.top; y < area.bottom; y++, row = row_below(row, canvas->stride))
        row_paint(row, area.left - canvas->area.left, area.right - canvas->area.left,
                  shape->pixel & PIXEL_RGB, shape_opacity(shape));
}

static inline void raster_plain(const Canvas *canvas, const Scene *scene, const Shape *shape,
                                PixelBox area) {
    if (shape->kind == SHAPE_FACET)
        raster_facet(canvas, scene, shape, area);
    else if (shape->kind == SHAPE_RECT)
        raster_rect(canvas, shape, area);
    else if (shape->kind == SHAPE_ROUND)
        raster_round(canvas, scene, shape, area);
    else if (shape->kind == SHAPE_POLYGON)
        raster_polygon(canvas, scene, shape, area);
    else if (shape->kind == SHAPE_TEXT)
        raster_text(canvas, scene, shape, area);
    else if (shape->kind == SHAPE_PICTURE)
        raster_picture(canvas, scene, shape, area);
    else if (shape->kind == SHAPE_SHADOW)
        raster_shadow(canvas, scene, shape, area);
    else
        raster_stroke(canvas, scene, shape, area);
}

/* Draws the shape as a stencil, and lays its paint through that. */
static __attribute__((noinline)) void raster_painted(const Canvas *canvas, const Scene *scene,
                                                     const Shape *shape, PixelBox area) {
    Canvas stencil = canvas_over(canvas->workspace->stencil, area, 0);
    Shape cut = *shape;
    cut.pixel = COVERED;
    raster_plain(&stencil, scene, &cut, area);
    if (shape->graded) {
        const SceneGradient *paint = &scene->gradients[shape->pixel & PIXEL_RGB];
        blend_gradient(
            canvas, &stencil,
            &(Shading){paint->gradient, paint->stops, NULL, shape_opacity(shape), shape->light});
    } else {
        blend_color(canvas, &stencil, shape->pixel, shape_opacity(shape), shape->light);
    }
}

static inline void raster_piece(const Canvas *canvas, const Scene *scene, const Shape *shape,
                                PixelBox area) {
    if (shape->kind == SHAPE_SPRITE)
        raster_sprite(canvas, scene, shape, area);
    else if (shape->kind == SHAPE_MESH)
        raster_mesh(canvas, scene, shape, area);
    else if (is_circle(scene, shape))
        raster_circle(canvas, scene, shape, area);
    else if (!shape->graded && !shape->light && shape->kind != SHAPE_SHADOW)
        raster_plain(canvas, scene, shape, area);
    else if (shape->kind == SHAPE_GLOW)
        raster_glow(canvas, scene, shape, area);
    else
        raster_painted(canvas, scene, shape, area);
}

void raster_shape(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    bool buffered = shape->graded || shape->light || shape->kind == SHAPE_SHADOW ||
                    shape->kind == SHAPE_TEXT || shape->kind == SHAPE_PICTURE ||
                    shape->kind == SHAPE_MESH;
    int32_t widest = buffered ? canvas->workspace->widest : DISPLAY_MAX_PIXELS;
    for (PixelBox piece = area; piece.left < area.right; piece.left = piece.right) {
        piece.right = (int16_t)int_min((piece.left & -STRIP_PIXELS) + widest, area.right);
        raster_piece(canvas, scene, shape, piece);
    }
}
