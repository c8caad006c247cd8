#include "engine/render/layer.h"

static void kept_draw(const Canvas *canvas, const Scene *scene, bool with_scenery) {
    PixelBox area = canvas->area;
    for (int32_t y = area.top; y < area.bottom; y++)
        pixels_fill(canvas_row(canvas, y).strips, (area.right - area.left) >> STRIP_SHIFT,
                    scene->inks[INK_BACKGROUND]);
    for (const Shape *shape = scene->kept; shape < scene->kept + scene->kept_count; shape++)
        if (pixels_overlap(shape->bounds, area) && (with_scenery || !shape->scenery))
            raster_shape(canvas, scene, shape, pixels_shared(area, shape->bounds));
}

void layer_redraw(const Layer *layer, const Scene *scene, PixelBox patch) {
    Canvas canvas = canvas_part(&layer->canvas, patch);
    kept_draw(&canvas, scene, true);
    for (int32_t y = patch.top; y < patch.bottom; y++) {
        uint32_t *strip = canvas_row(&canvas, y).strips;
        for (int32_t x = patch.left; x < patch.right; x += STRIP_PIXELS, strip++)
            if (*strip == STRIP_REAL)
                *strip = STRIP_KEPT | (uint32_t)(strip - layer->canvas.strips);
    }
}

void layer_show(const Layer *layer, const Scene *scene, const Canvas *canvas) {
    if (!layer_exists(layer)) {
        kept_draw(canvas, scene, false);
        return;
    }
    PixelBox area = canvas->area;
    const uint32_t *from = canvas_row(&layer->canvas, area.top).strips + (area.left >> STRIP_SHIFT);
    uint32_t *to = canvas->strips;
    int64_t count = (area.right - area.left) >> STRIP_SHIFT;
    int64_t from_stride = layer->canvas.stride >> STRIP_SHIFT,
            stride = canvas->stride >> STRIP_SHIFT;
    for (int32_t y = area.top; y < area.bottom; y++, from += from_stride, to += stride)
        pixels_copy(to, from, count);
}
