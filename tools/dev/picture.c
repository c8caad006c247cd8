#include "tools/dev/picture.h"

#include <err.h>
#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>

static void *zeroed(size_t size) {
    void *memory = aligned_alloc(64, (size + 63) / 64 * 64);
    if (!memory)
        errx(EXIT_FAILURE, "out of memory");
    return memset(memory, 0, size);
}

static size_t pixel_count(const Picture *picture) {
    return (size_t)picture->resolution.width * (size_t)picture->resolution.height;
}

static void receive(void *context, PixelBox area) {
    Picture *picture = context;
    for (int32_t y = area.top; y < area.bottom; y++) {
        const uint32_t *row =
            render_pixels(picture->renderer) + y * render_stride(picture->renderer);
        memcpy(picture->shown + y * picture->resolution.width + area.left, row + area.left,
               sizeof(uint32_t) * (size_t)(area.right - area.left));
    }
    picture->sent_pixels += (uint64_t)pixels_count(area);
    picture->sent_rectangles++;
}

Picture *picture_open(Resolution resolution) {
    Picture *picture = zeroed(sizeof *picture);
    picture->resolution = resolution;
    picture->renderer = render_start(zeroed(render_size(resolution)), resolution);
    picture->shown = zeroed(sizeof(uint32_t) * pixel_count(picture));
    picture_set_spare_pixels(picture, PICTURE_SPARE_PIXELS);
    return picture;
}

void picture_close(Picture *picture) {
    free(picture->renderer);
    free(picture->shown);
    free(picture);
}

void picture_set_spare_pixels(Picture *picture, int32_t spare_pixels) {
    render_set_presenter(picture->renderer, (Presenter){receive, picture, spare_pixels});
}

Scene *picture_scene(Picture *picture) {
    return render_scene(picture->renderer);
}

void picture_render(Picture *picture) {
    render_submit(picture->renderer);
    while (render_band(picture->renderer))
        continue;
    render_flush(picture->renderer);
}

void picture_save(const Picture *picture, const char *path) {
    uint8_t *rgb = zeroed(3 * pixel_count(picture));
    for (size_t i = 0; i < 3 * pixel_count(picture); i++)
        rgb[i] = (uint8_t)(picture->shown[i / 3] >> (16 - 8 * (i % 3)));
    if (!stbi_write_png(path, picture->resolution.width, picture->resolution.height, 3, rgb, 0))
        err(EXIT_FAILURE, "cannot write %s", path);
    free(rgb);
}
