/* Redraws one patch of a band, in whichever way costs least. */
#include "engine/render/compare.h"
#include "engine/render/renderer.h"
#include "engine/render/stamp.h"

enum {
    CALLS_WORTH_COMPARING = 6,
    /* Little changes among a mesh's flat faces, so comparing pays sooner there. */
    CALLS_WORTH_COMPARING_IN_MESH = 2,
    SMALL_SHAPE_PIXELS = 64 * 64,
    MOST_SMALL_SHAPES = 24,
};

/* Returns the last chosen shape that hides all of an area, or else the scene's first. */
static const Shape *last_cover(Chosen chosen, PixelBox area) {
    const Shape *last = chosen.scene->shapes;
    for (const Shape *shape; (shape = chosen_next(&chosen));)
        if (pixels_hold(shape->bounds, area) && shape_is_solid(shape))
            last = shape;
    return last;
}

void patch_draw(const Renderer *renderer, const Canvas *canvas) {
    Chosen chosen = shapes_in_band(renderer, canvas->area.top / BAND_ROWS);
    const Scene *scene = chosen.scene;
    /* Only a mesh is dear enough to look for what hides it. */
    const Shape *first = scene->mesh_digest ? last_cover(chosen, canvas->area) : scene->shapes;
    layer_show(&renderer->layer, scene, canvas);
    for (const Shape *shape; (shape = chosen_next(&chosen));)
        if (shape >= first && pixels_overlap(shape->bounds, canvas->area))
            raster_shape(canvas, scene, shape, pixels_shared(canvas->area, shape->bounds));
}

/* A large shape of one colour gains more from strips than the stamps near it lose. */
static inline bool needs_strips(const Scene *scene, const Shape *shape) {
    bool is_thin = shape->kind == SHAPE_STROKE || shape->kind == SHAPE_BEAM ||
                   shape->kind == SHAPE_GLOW || shape->kind == SHAPE_TEXT ||
                   (shape->kind == SHAPE_ROUND && shape->width > 0);
    return pixels_count(shape->bounds) > SMALL_SHAPE_PIXELS && !is_thin &&
           shape_opacity(shape) == OPAQUE && !is_stamp(scene, shape);
}

/* Lists the shapes over an area of one band, if they are few and none needs strips.
 * Returns how many there are, or -1. */
static int32_t small_shapes_over(const Renderer *renderer, PixelBox area, const Shape **list) {
    Chosen chosen = shapes_in_band(renderer, area.top / BAND_ROWS);
    int32_t count = 0;
    for (const Shape *shape; (shape = chosen_next(&chosen));) {
        if (!pixels_overlap(shape->bounds, area))
            continue;
        if (count == MOST_SMALL_SHAPES || needs_strips(chosen.scene, shape))
            return -1;
        list[count++] = shape;
    }
    return count;
}

/* Small things on a backdrop need nearly all its pixels, so it is quickest to copy those first.
 * Returns false, having drawn nothing, for any other patch. */
static bool small_shapes_draw(const Renderer *renderer, Canvas canvas, PixelBox patch) {
    const Scene *scene = &renderer->scenes[renderer->newest];
    if (!layer_exists(&renderer->layer) || scene->kept_count == 0)
        return false;
    const Shape *shapes[MOST_SMALL_SHAPES];
    patch = pixels_at(patch.left & -4, patch.top, (patch.right + 3) & -4, patch.bottom);
    int32_t count = small_shapes_over(renderer, patch, shapes);
    if (count < 0)
        return false;
    layer_copy(&renderer->layer, &canvas, patch);
    for (int32_t i = 0; i < count; i++) {
        PixelBox area = pixels_shared(patch, shapes[i]->bounds);
        canvas.real = is_stamp(scene, shapes[i]);
        raster_shape(&canvas, scene, shapes[i], area);
        if (canvas.real || (shape_opacity(shapes[i]) < OPAQUE && shapes[i]->kind != SHAPE_FACET))
            continue;
        /* An opaque shape, as every facet is, may have left a strip as one colour. */
        for (int32_t y = area.top; y < area.bottom; y++)
            row_realise(canvas_row(&canvas, y), area.left - canvas.area.left,
                        area.right - canvas.area.left);
    }
    return true;
}

/* Writes the pixels of the strips that are not real, and leaves their words. */
static void canvas_expand(const Canvas *canvas) {
    int64_t strips = (canvas->area.right - canvas->area.left) >> STRIP_SHIFT;
    int64_t stride = canvas->stride;
    PixelRow row = canvas_row(canvas, canvas->area.top);
    for (int32_t rows = canvas->area.bottom - canvas->area.top; rows > 0; rows--) {
        for (int64_t strip = 0; strip < strips; strip++)
            if (row.strips[strip] != STRIP_REAL)
                strip_expand((Quad *)(row.pixels + strip * STRIP_PIXELS), row, row.strips[strip]);
        row = row_below(row, stride);
    }
}

/* Sending a small patch whole costs less than finding what changed in it. */
static void patch_replace(Renderer *renderer, PixelBox patch) {
    if (renderer->unswept[patch.top / BAND_ROWS]) /* The rest of its strips may change too. */
        patch = strips_around(patch);
    Canvas canvas = shown_canvas(&renderer->shown, strips_around(patch));
    if (!small_shapes_draw(renderer, canvas, patch)) {
        patch_draw(renderer, &canvas);
        canvas_expand(&canvas);
    }
    patch.right = (int16_t)int_min(patch.right, renderer->resolution.width);
    outbox_add(&renderer->outbox, patch);
}

void patch_redraw(Renderer *renderer, PixelBox patch) {
    renderer->redrawn += (uint64_t)pixels_count(strips_around(patch));
    int32_t calls = renderer->unswept[patch.top / BAND_ROWS] ? CALLS_WORTH_COMPARING_IN_MESH
                                                             : CALLS_WORTH_COMPARING;
    if (pixels_count(patch) <= calls * renderer->outbox.presenter.spare_pixels) {
        patch_replace(renderer, patch);
        return;
    }
    patch = strips_around(patch);
    Canvas *scratch = &renderer->scratch;
    scratch->area = patch;
    scratch->stride = patch.right - patch.left;
    patch_draw(renderer, scratch);
    Canvas shown = shown_canvas_to_compare(&renderer->shown, patch);
    patch_post(&shown, scratch, renderer->resolution.width, &renderer->outbox);
}
