/* A band of a mesh as runs of flat colour. Its faces claim the rows' gaps from front to back, so no
 * pixel is drawn twice, and none at all until its run is known. */
#pragma once

#include "engine/draw/mesh_faces.h"
#include "engine/render/raster.h"

enum { RAMP_STEPS = 3, WIDEST_RAMP = RAMP_STEPS * MESH_WIDEST_STEP };

/* A row has a cell for each x, of which only those at the start of a run mean anything. It is one
 * word, so that it is read and written at once. */
typedef uint64_t Cell;
/* The colour of the cell that follows a row's last run. */
#define NO_COLOR UINT32_MAX

static inline Cell cell_of(int64_t end, uint32_t softness, uint32_t value) {
    return (Cell)value << 32 | (uint32_t)end << 16 | softness;
}
static inline int64_t cell_end(Cell cell) {
    return (uint32_t)cell >> 16;
}
/* That of the edge at its start, and where in the pixel that crosses. */
static inline uint32_t cell_softness(Cell cell) {
    return (uint16_t)cell;
}
/* Its colour. While it is still a gap, the x of the next gap. */
static inline uint32_t cell_value(Cell cell) {
    return (uint32_t)(cell >> 32);
}

/* Every x counts from `origin`, which is the start of a strip. */
typedef struct Runs {
    Cell *row; /* The first. */
    int64_t stride;
    int32_t origin;
    int32_t first; /* Where the runs start: early enough to know a ramp that reaches `left`. */
    int32_t left, right; /* What was asked for. */
} Runs;

/* The area lies in one band of the mesh, and is no wider than the workspace. It uses the groups. */
Runs runs_find(Workspace *workspace, const Scene *scene, const Shape *mesh, PixelBox area);

/* Returns where a run ends, with any that follow it in the same colour, and gives the next. */
static inline int64_t run_end(const Cell *row, Cell run, Cell *next) {
    int64_t end = cell_end(run);
    while (cell_value(*next = row[end]) == cell_value(run))
        end = cell_end(*next);
    return end;
}

static inline uint32_t pixel_between(uint32_t a, uint32_t b) {
    return (a & b) + (((a ^ b) & 0xfefefe) >> 1);
}
/* Gives the colours of a shallow edge's ramp, which leads from the run before to this one. */
static inline void ramp_colors(uint32_t before, uint32_t pixel, uint32_t steps[RAMP_STEPS]) {
    steps[1] = pixel_between(before, pixel);
    steps[0] = pixel_between(before, steps[1]);
    steps[2] = pixel_between(steps[1], pixel);
}
/* Returns the first pixel of a run that starts at a steep edge. */
static inline uint32_t steep_color(uint32_t before, uint32_t pixel, uint32_t softness) {
    return pixel_blend(pixel, before, softness & 0xff);
}
