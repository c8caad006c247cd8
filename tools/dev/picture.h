/* A display on the host: the real renderer, sending to a copy of the screen in memory. Draw into
 * picture_scene (scene_begin first), call picture_render, then look at `shown` or save it. */
#pragma once

#include "engine/render/render.h"

/* What standard VGA measures as under QEMU. */
enum { PICTURE_SPARE_PIXELS = 1000 };

typedef struct Picture {
    Resolution resolution;
    Renderer *renderer;
    uint32_t *shown; /* Only what was sent arrives here. */
    uint64_t sent_pixels, sent_rectangles;
} Picture;

/* Exits if there is no memory. */
Picture *picture_open(Resolution resolution);
void picture_close(Picture *picture);
void picture_set_spare_pixels(Picture *picture, int32_t spare_pixels);
Scene *picture_scene(Picture *picture);
void picture_render(Picture *picture);
/* Writes a PNG file, and exits if it cannot. */
void picture_save(const Picture *picture, const char *path);
