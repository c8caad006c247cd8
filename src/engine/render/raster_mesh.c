/* Draws a mesh into a canvas, for where other shapes lie over it. See also compare_mesh.c. */
#include "engine/render/runs.h"

/* `shift` leads from the runs' x to the canvas's. */
static inline void piece_fill(const Runs *runs, PixelRow row, int64_t shift, int64_t from,
                              int64_t to, uint32_t pixel) {
    from = from > runs->left ? from : runs->left;
    if (from < to)
        row_fill(row, from + shift, to + shift, pixel);
}

static void band_draw(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    Runs runs = runs_find(canvas->workspace, scene, shape, area);
    int64_t shift = runs.origin - canvas->area.left;
    const Cell *cells = runs.row;
    for (int32_t y = area.top; y < area.bottom; y++, cells += runs.stride) {
        PixelRow row = canvas_row(canvas, y);
        uint32_t before = 0;
        Cell run = cells[runs.first];
        for (int64_t x = runs.first, end; x < runs.right; x = end) {
            uint32_t pixel = cell_value(run), softness = cell_softness(run), steps[RAMP_STEPS];
            int64_t step = softness >= EDGE_STEEP ? 1 : softness / EDGE_RAMP;
            int count = softness >= EDGE_STEEP ? 1 : step ? RAMP_STEPS : 0;
            end = run_end(cells, run, &run);
            if (count == 1)
                steps[0] = steep_color(before, pixel, softness);
            else if (count > 0)
                ramp_colors(before, pixel, steps);
            for (int i = 0; i < count && end > runs.left; i++, x += step)
                piece_fill(&runs, row, shift, x, x + step < end ? x + step : end, steps[i]);
            piece_fill(&runs, row, shift, x, end, pixel);
            before = pixel;
        }
    }
}

/* A sprite's canvas may lie across two of the mesh's bands. */
void raster_mesh(const Canvas *canvas, const Scene *scene, const Shape *shape, PixelBox area) {
    for (PixelBox band = area; band.top < area.bottom; band.top = band.bottom) {
        band.bottom = (int16_t)int_min((band.top | (MESH_BAND_ROWS - 1)) + 1, area.bottom);
        band_draw(canvas, scene, shape, band);
    }
}
