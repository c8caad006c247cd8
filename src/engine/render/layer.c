#include "engine/render/layer.h"

enum { TILE_PIXELS = STRIP_PIXELS * BAND_ROWS };

static size_t tile_count(Resolution resolution) {
    return (size_t)(whole_strips(resolution.width) / STRIP_PIXELS) *
           (size_t)((resolution.height + BAND_ROWS - 1) / BAND_ROWS);
}

size_t layer_size(Resolution resolution) {
    return sizeof(uint32_t) * tile_count(resolution) * (TILE_PIXELS + 1);
}

void layer_start(Layer *layer, void *memory, Resolution resolution) {
    layer->pixels = memory;
    layer->tiles = layer->pixels + tile_count(resolution) * TILE_PIXELS;
    layer->columns = whole_strips(resolution.width) / STRIP_PIXELS;
    layer->height = resolution.height;
}

static uint32_t first_tile(const Layer *layer, PixelBox patch) {
    return (uint32_t)(patch.top / BAND_ROWS * layer->columns + patch.left / STRIP_PIXELS);
}

/* Stores a column of a canvas's strips, and returns the tile's word. */
static uint32_t tile_store(const Layer *layer, uint32_t tile, const Canvas *canvas, int32_t x) {
    PixelRow row = row_from(canvas_row(canvas, canvas->area.top), x);
    int32_t rows = canvas->area.bottom - canvas->area.top, alike = 0;
    int64_t stride = canvas->stride;
    while (row.strips[0] != STRIP_REAL &&
           row.strips[alike * (stride >> STRIP_SHIFT)] == row.strips[0])
        if (++alike == rows)
            return row.strips[0];
    uint32_t *out = layer->pixels + (size_t)tile * TILE_PIXELS;
    for (; rows > 0; rows--, out += STRIP_PIXELS, row = row_below(row, stride))
        strip_read((Quad *)out, row, 0);
    return STRIP_KEPT + tile * BAND_ROWS;
}

void layer_redraw(const Layer *layer, const Scene *scene, Canvas scratch, PixelBox patch) {
    int32_t top = patch.top / BAND_ROWS * BAND_ROWS;
    patch = pixels_at(patch.left, top, patch.right, int_min(top + BAND_ROWS, layer->height));
    Canvas canvas = canvas_over(scratch, patch, scene->inks[INK_BACKGROUND]);
    raster_kept(&canvas, scene, true);
    uint32_t tile = first_tile(layer, patch);
    for (int32_t x = 0; x < canvas.stride; x += STRIP_PIXELS, tile++)
        layer->tiles[tile] = tile_store(layer, tile, &canvas, x);
}

void layer_copy(const Layer *layer, const Canvas *canvas) {
    PixelBox area = canvas->area;
    const uint32_t *tile = layer->tiles + first_tile(layer, area);
    int64_t stride = canvas->stride, rows = area.bottom - area.top;
    for (int64_t x = 0; x < area.right - area.left; x += STRIP_PIXELS, tile++) {
        uint32_t word = *tile, *out = canvas->pixels + x;
        uint32_t *strip = canvas->strips + (x >> STRIP_SHIFT);
        const uint32_t *end = out + rows * stride;
        PixelRow row = {.kept = canvas->kept};
        if (!strip_is_kept(word)) {
            for (; out < end; out += stride, strip += stride >> STRIP_SHIFT) {
                strip_expand((Quad *)out, row, word);
                *strip = STRIP_REAL;
            }
            continue;
        }
        const uint32_t *in = kept_pixels(row, word + (uint32_t)area.top % BAND_ROWS);
        for (; out < end; out += stride, strip += stride >> STRIP_SHIFT, in += STRIP_PIXELS) {
            pixels_copy(out, in, STRIP_PIXELS);
            *strip = STRIP_REAL;
        }
    }
}

void layer_show(const Layer *layer, const Scene *scene, const Canvas *canvas) {
    PixelBox area = canvas->area;
    int64_t columns = (area.right - area.left) >> STRIP_SHIFT,
            stride = canvas->stride >> STRIP_SHIFT;
    int64_t end = stride * (area.bottom - area.top);
    if (!layer_exists(layer) || (scene->kept_count == 0 && layer->bands_waiting == 0)) {
        for (int64_t row = 0; row < end; row += stride)
            pixels_fill(canvas->strips + row, columns, scene->inks[INK_BACKGROUND]);
        raster_kept(canvas, scene, false);
        return;
    }
    const uint32_t *tiles = layer->tiles + first_tile(layer, area);
    uint32_t *strips = canvas->strips;
    for (int64_t column = 0; column < columns; column++) {
        uint32_t step = strip_is_kept(tiles[column]);
        uint32_t word = tiles[column] + step * ((uint32_t)area.top % BAND_ROWS);
        for (int64_t strip = column; strip < end; strip += stride, word += step)
            strips[strip] = word;
    }
}
