/* The inside of a Renderer, which render.c and patch.c share. */
#pragma once

#include "engine/render/layer.h"
#include "engine/render/render.h"
#include "engine/render/shown.h"
#include "engine/render/sweep.h"

enum { SHAPE_WORDS = SCENE_MAX_SHAPES / 64 };

struct Renderer {
    Resolution resolution;
    int32_t band_count;
    int32_t next_band, bands_left;
    int32_t column_shift; /* From x to one of 64 columns. */
    int32_t newest;
    int32_t frames_waited; /* By the layer. */
    bool complete;         /* In front. */
    uint64_t redrawn;
    Outbox outbox;
    Scene scenes[2];
    Damage damage;
    Layer layer;
    Workspace workspace;
    bool unknown[MAX_BANDS];                 /* The display may show anything there. */
    bool unswept[MAX_BANDS];                 /* The faces of a mesh may have changed there. */
    uint64_t columns[MAX_BANDS];             /* Those that a band's patches touch. */
    uint64_t shapes[MAX_BANDS][SHAPE_WORDS]; /* A bit for each shape that touches one of them. */
    Sweep sweep;
    Shown shown;
    Canvas scratch;
    _Alignas(64) uint32_t words[];
};

static inline Chosen shapes_in_band(const Renderer *renderer, int32_t band) {
    return chosen_of(&renderer->scenes[renderer->newest], renderer->shapes[band]);
}

/* Draws the newest scene on a canvas that lies in one band. */
void patch_draw(const Renderer *renderer, const Canvas *canvas);
/* Brings an area of one band up to date in the picture, and posts it or what changed of it. */
void patch_redraw(Renderer *renderer, PixelBox patch);
