/* The backdrop layer: a scene's kept shapes, drawn once at the display's size. It is stored in
 * tiles, a strip wide and a band high, so that a patch reads few pages of memory. */
#pragma once

#include "engine/render/damage.h"

typedef struct Layer {
    uint32_t *pixels; /* NULL if there was no memory. */
    uint32_t *tiles;  /* The colour of each, or else the kept strip that is its first row. */
    int32_t columns, height;
    Damage damage; /* Where it is out of date. */
    int32_t bands_waiting, next_band;
} Layer;

size_t layer_size(Resolution resolution);
void layer_start(Layer *layer, void *memory, Resolution resolution);
static inline bool layer_exists(const Layer *layer) {
    return layer->pixels != NULL;
}
/* Brings the tiles of a patch up to date, drawing them in a canvas's memory. */
void layer_redraw(const Layer *layer, const Scene *scene, Canvas scratch, PixelBox patch);
/* Starts a patch of one band as the layer is now. With no layer, it draws the still shapes. */
void layer_show(const Layer *layer, const Scene *scene, const Canvas *canvas);
/* Copies the layer, which must exist, to an area of whole quads on a canvas whose pixels are real.
 * The strips that the area touches become real too. */
void layer_copy(const Layer *layer, const Canvas *canvas, PixelBox area);
