#include "app/canvas.h"

enum {
    WIDE_LEAST_WIDTH = FIXED(800),
    TALL_LEAST_HEIGHT = FIXED(900),
    CONTENT_MOST_WIDTH = FIXED(1000),
    LONGEST_SIDE = FIXED(3200), /* Three displays of 16:9 in a row. */
    MARGIN = FIXED(24),
    HEADING_HEIGHT = FIXED(58),
    HELP_HEIGHT = FIXED(36),
    HINTS_HEIGHT = FIXED(26),
};

bool canvas_is_wide(const Canvas *canvas) {
    return canvas->size.x >= canvas->size.y;
}

/* A display that is nearly square gets smaller units, so that each page needs only two layouts. */
void canvas_fit(Canvas *canvas, Display display) {
    if (resolution_equal(display.pixels, canvas->display.pixels) &&
        display.rotation == canvas->display.rotation)
        return;
    Vec size = display_size(display);
    size = vec(int_min(size.x, LONGEST_SIDE), int_min(size.y, LONGEST_SIDE));
    if (size.x >= size.y && size.x < WIDE_LEAST_WIDTH)
        size = vec(WIDE_LEAST_WIDTH, int_scale(size.y, WIDE_LEAST_WIDTH, size.x));
    else if (size.x < size.y && size.y < TALL_LEAST_HEIGHT)
        size = vec(int_scale(size.x, TALL_LEAST_HEIGHT, size.y), TALL_LEAST_HEIGHT);
    canvas->display = display;
    canvas->size = size;
    Fixed height = canvas_is_wide(canvas) ? FIXED(DISPLAY_UNITS) : TALL_LEAST_HEIGHT;
    canvas->content =
        box_around(vec(size.x / 2, size.y / 2), int_min(size.x - 2 * MARGIN, CONTENT_MOST_WIDTH),
                   height - 2 * MARGIN + FIXED(12));
}

Box canvas_body(const Canvas *canvas) {
    Box content = canvas->content;
    return box(content.x, content.y + HEADING_HEIGHT, content.w,
               content.h - HEADING_HEIGHT - HELP_HEIGHT - HINTS_HEIGHT);
}

Box canvas_help_strip(const Canvas *canvas) {
    Box body = canvas_body(canvas);
    return box(body.x, body.y + body.h, body.w, HELP_HEIGHT);
}

Box canvas_hints_strip(const Canvas *canvas) {
    Box content = canvas->content;
    return box(content.x, content.y + content.h - HINTS_HEIGHT, content.w, HINTS_HEIGHT);
}
