/* The backdrop layer: a scene's kept shapes, drawn once at the display's size. */
#pragma once

#include "engine/render/damage.h"

typedef struct Layer {
    /* No pixels if there was no memory. Each strip is a colour or names itself as kept. */
    Canvas canvas;
    Damage damage; /* Where it is out of date. */
    int32_t bands_waiting, next_band;
} Layer;

static inline bool layer_exists(const Layer *layer) {
    return layer->canvas.pixels != NULL;
}
/* Brings a patch of one band up to date. */
void layer_redraw(const Layer *layer, const Scene *scene, PixelBox patch);
/* Starts a canvas as the layer is now. With no layer, it draws the scene's still shapes. */
void layer_show(const Layer *layer, const Scene *scene, const Canvas *canvas);
