/* Shapes with extreme coordinates must neither overflow nor leave stale pixels. */
#include <stdlib.h>
#include <string.h>

#include "engine/render/render.h"
#include "tests/support/doodle.h"

enum { WIDTH = 203, STRIDE = 208, HEIGHT = 200, MOST_DOODLES = 6 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_area(void *context, PixelBox area) {
    (void)context;
    if (pixels_empty(area) || area.left < 0 || area.top < 0 || area.right > WIDTH ||
        area.bottom > HEIGHT)
        abort();
}

/* Four bytes give a value of any magnitude, up to the half of Fixed's range that sums can take. */
static Fixed wild(Fixed bits) {
    return bits >> (2 + (bits & 15));
}

static void show(Renderer *renderer, const uint8_t *data, size_t size, int32_t rotation) {
    Scene *scene = render_scene(renderer);
    scene_begin(scene, (Display){{WIDTH, HEIGHT}, rotation}, (Look){0});
    for (size_t i = 0; i < MOST_DOODLES && i * sizeof(Doodle) < size; i++) {
        Doodle doodle = {0};
        size_t left = size - i * sizeof doodle;
        memcpy(&doodle, data + i * sizeof doodle, left < sizeof doodle ? left : sizeof doodle);
        if (doodle.kind & 0x100)
            scene_push(scene, box(0, 0, FIXED(600), FIXED(600)),
                       box(0, 0, wild(doodle.kind), wild(doodle.kind)));
        doodle.kind = (doodle.kind & 0xff) % DOODLE_KINDS;
        doodle.paint %= DOODLE_PAINTS;
        doodle.plane %= DOODLE_PLANES;
        doodle.centre = vec(wild(doodle.centre.x), wild(doodle.centre.y));
        doodle.size = wild(doodle.size);
        doodle.width = wild(doodle.width);
        for (int corner = 0; corner < DOODLE_CORNERS; corner++)
            doodle.corners[corner] =
                vec(4 * wild(doodle.corners[corner].x), 4 * wild(doodle.corners[corner].y));
        doodle_draw(&doodle, scene);
    }
    render_submit(renderer);
    while (render_band(renderer))
        continue;
    render_flush(renderer);
}

static void *zeroed(size_t bytes) {
    bytes = (bytes + 63) / 64 * 64;
    return memset(aligned_alloc(64, bytes), 0, bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Renderer *renderer;
    static uint32_t tracked[STRIDE * HEIGHT];
    if (!renderer) {
        renderer = render_start(zeroed(render_size((Resolution){WIDTH, HEIGHT})),
                                (Resolution){WIDTH, HEIGHT});
        render_set_presenter(
            renderer, (Presenter){.send = check_area, .spare_pixels = 200, .step_pixels = 1000});
        render_set_layer(renderer, zeroed(render_layer_size((Resolution){WIDTH, HEIGHT})));
    }
    int32_t rotation = (int32_t)(size % 4) * 90;
    show(renderer, data, size, rotation);
    show(renderer, data, size / 2, rotation);
    memcpy(tracked, render_pixels(renderer), sizeof tracked);
    render_forget(renderer);
    show(renderer, data, size / 2, rotation);
    if (memcmp(tracked, render_pixels(renderer), sizeof tracked) != 0)
        abort();
    return 0;
}
