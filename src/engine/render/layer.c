#include "engine/render/layer.h"

enum { TILE_PIXELS = STRIP_PIXELS * BAND_ROWS };

static size_t tile_count(Resolution resolution) {
    return (size_t)(whole_strips(resolution.width) / STRIP_PIXELS) * (size_t)bands_in(resolution);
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

/* Copies some columns of a tile's rows to the top left of `to`. A flat tile has a `step` of 0. */
static inline __attribute__((always_inline)) void tile_copy(PixelRow to, int64_t stride,
                                                            const uint32_t *end, const uint32_t *in,
                                                            int64_t step, int64_t width) {
#pragma GCC unroll 1
    for (; to.pixels < end; to = row_below(to, stride), in += step) {
        pixels_copy(to.pixels, in, width);
        *to.strips = STRIP_REAL;
    }
}

void layer_copy(const Layer *layer, const Canvas *canvas, PixelBox area) {
    const uint32_t *tile = layer->tiles + first_tile(layer, area);
    int64_t stride = canvas->stride, rows = area.bottom - area.top;
    for (int64_t x = area.left, next; x < area.right; x = next, tile++) {
        next = int_min((int32_t)(x | (STRIP_PIXELS - 1)) + 1, area.right);
        PixelRow to = row_from(canvas_row(canvas, area.top), x - canvas->area.left);
        const uint32_t *end = to.pixels + rows * stride;
        uint32_t flat[STRIP_PIXELS];
        const uint32_t *in = flat;
        int64_t step = strip_is_kept(*tile) ? STRIP_PIXELS : 0;
        if (step)
            in = kept_pixels(to, *tile + (uint32_t)area.top % BAND_ROWS) + (x & (STRIP_PIXELS - 1));
        else
            strip_expand((Quad *)flat, to, *tile);
        if (next - x == STRIP_PIXELS)
            tile_copy(to, stride, end, in, step, STRIP_PIXELS);
        else if (next - x == 12)
            tile_copy(to, stride, end, in, step, 12);
        else if (next - x == 8)
            tile_copy(to, stride, end, in, step, 8);
        else
            tile_copy(to, stride, end, in, step, 4);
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
