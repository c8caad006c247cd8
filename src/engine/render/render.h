/* Keeps a picture equal to the newest scene by redrawing only what differs from the last one,
 * and sends little but the pixels that changed. One frame is:
 *
 *     draw into render_scene(); render_submit(); while (render_band()) ...; render_flush();
 *
 * Stop the loop when time is up. What is left carries over to the next frame, and goes first.
 * Changes to the backdrop wait until those in front are drawn. */
#pragma once

#include "engine/render/outbox.h"

typedef struct Renderer Renderer;

/* One screen, and 8 to 10 MiB. */
size_t render_size(Resolution resolution);
/* Takes render_size bytes, aligned to 64. The first frame sends the whole picture. */
Renderer *render_start(void *memory, Resolution resolution);
/* The backdrop layer: one more screen. */
size_t render_layer_size(Resolution resolution);
/* Gives a new renderer its layer, in memory that is aligned to 64. Without one, backdrops are left
 * out and still things are drawn like the others. */
void render_set_layer(Renderer *renderer, void *memory);
void render_set_presenter(Renderer *renderer, Presenter presenter);
/* Forgets what the display shows, so that the next frame draws and sends all of it. */
void render_forget(Renderer *renderer);

/* Returns the scene to describe next. Begin it with the renderer's resolution. */
Scene *render_scene(Renderer *renderer);
void render_submit(Renderer *renderer);
/* Redraws one band of rows. Returns false, having done nothing, once the picture is complete. */
bool render_band(Renderer *renderer);
/* Tells whether the picture lacks nothing but some of its backdrop. */
bool render_front_is_complete(const Renderer *renderer);
/* Counts the pixels that are drawn but that only render_flush is sure to send. */
int32_t render_unsent(const Renderer *renderer);
void render_flush(Renderer *renderer);

/* The picture, and the pixels from one of its rows to the next: the width, rounded up to 16. */
const uint32_t *render_pixels(const Renderer *renderer);
int32_t render_stride(const Renderer *renderer);
/* Counts the pixels redrawn since the start. */
uint64_t render_redrawn(const Renderer *renderer);
