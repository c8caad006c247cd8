#include "tools/dev/monitor.h"

#include <err.h>
#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>

/* Filled with rubbish, as the firmware's memory may be. */
static void *allocated(size_t size) {
    void *memory = aligned_alloc(64, (size + 63) / 64 * 64);
    if (!memory)
        errx(EXIT_FAILURE, "out of memory");
    return memset(memory, 0xa5, size);
}

static void *zeroed(size_t size) {
    return memset(allocated(size), 0, size);
}

static size_t pixel_count(const Monitor *monitor) {
    return (size_t)monitor->resolution.width * (size_t)monitor->resolution.height;
}

static void receive(void *context, PixelBox area) {
    Monitor *monitor = context;
    for (int32_t y = area.top; y < area.bottom; y++) {
        const uint32_t *row =
            render_pixels(monitor->renderer) + y * render_stride(monitor->renderer);
        memcpy(monitor->shown + y * monitor->resolution.width + area.left, row + area.left,
               sizeof(uint32_t) * (size_t)(area.right - area.left));
    }
    monitor->sent_pixels += (uint64_t)pixels_count(area);
    monitor->sent_rectangles++;
}

Monitor *monitor_open_without_layer(Resolution resolution) {
    Monitor *monitor = zeroed(sizeof *monitor);
    monitor->resolution = resolution;
    monitor->renderer = render_start(allocated(render_size(resolution)), resolution);
    monitor->shown = zeroed(sizeof(uint32_t) * pixel_count(monitor));
    monitor_set_spare_pixels(monitor, MONITOR_SPARE_PIXELS);
    return monitor;
}

Monitor *monitor_open(Resolution resolution) {
    Monitor *monitor = monitor_open_without_layer(resolution);
    monitor->layer = allocated(render_layer_size(resolution));
    render_set_layer(monitor->renderer, monitor->layer);
    return monitor;
}

void monitor_close(Monitor *monitor) {
    free(monitor->layer);
    free(monitor->renderer);
    free(monitor->shown);
    free(monitor);
}

void monitor_set_spare_pixels(Monitor *monitor, int32_t spare_pixels) {
    render_set_presenter(monitor->renderer, (Presenter){receive, monitor, spare_pixels});
}

Scene *monitor_scene(Monitor *monitor) {
    return render_scene(monitor->renderer);
}

void monitor_render(Monitor *monitor) {
    render_submit(monitor->renderer);
    while (render_band(monitor->renderer))
        continue;
    render_flush(monitor->renderer);
}

void monitor_save(const Monitor *monitor, const char *path) {
    uint8_t *rgb = zeroed(3 * pixel_count(monitor));
    for (size_t i = 0; i < 3 * pixel_count(monitor); i++)
        rgb[i] = (uint8_t)(monitor->shown[i / 3] >> (16 - 8 * (i % 3)));
    if (!stbi_write_png(path, monitor->resolution.width, monitor->resolution.height, 3, rgb, 0))
        err(EXIT_FAILURE, "cannot write %s", path);
    free(rgb);
}
