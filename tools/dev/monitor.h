/* A display on the host: the real renderer, sending to a copy of the screen in memory. Draw into
 * monitor_scene (scene_begin first), call monitor_render, then look at `shown` or save it. */
#pragma once

#include "engine/render/render.h"

/* What standard VGA measures as under QEMU. */
enum { MONITOR_SPARE_PIXELS = 1000 };

typedef struct Monitor {
    Resolution resolution;
    Renderer *renderer;
    void *layer;
    uint32_t *shown; /* Only what was sent arrives here. */
    uint64_t sent_pixels, sent_rectangles;
} Monitor;

/* Exits if there is no memory. */
Monitor *monitor_open(Resolution resolution);
/* The same with no backdrop layer, as on a PC that is short of memory. */
Monitor *monitor_open_without_layer(Resolution resolution);
void monitor_close(Monitor *monitor);
void monitor_set_spare_pixels(Monitor *monitor, int32_t spare_pixels);
Scene *monitor_scene(Monitor *monitor);
void monitor_render(Monitor *monitor);
/* Writes a PNG file, and exits if it cannot. */
void monitor_save(const Monitor *monitor, const char *path);
