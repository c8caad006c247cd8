/* A moving view would redraw all the ground in every frame, so the camera only ever cuts. */
#include "games/lander/lander.h"

enum {
    ZOOM_IN_ALTITUDE = FIXED(70),
    ZOOM_OUT_ALTITUDE = FIXED(112),
    CLOSE_WIDTH = FIELD_WIDTH / 3,
    CLOSE_HEIGHT = FIELD_HEIGHT / 3,
    EDGE_MARGIN = FIXED(16),
    LEAST_VIEW_TICKS = 45, /* Over jagged ground the altitude jumps about. */
};
/* A little of the world shows twice, at the sides, so that it is plain how it wraps. */
static const Box WHOLE_WORLD = {(WORLD_WIDTH - FIELD_WIDTH) / 2,
                                WORLD_HEIGHT - FIELD_HEIGHT - FIXED(8), FIELD_WIDTH, FIELD_HEIGHT};

void lander_reset_camera(Camera *camera) {
    *camera = (Camera){.ticks = LEAST_VIEW_TICKS, .view = WHOLE_WORLD};
}

void lander_follow(Camera *camera, Vec craft, Fixed altitude) {
    bool settled = ++camera->ticks > LEAST_VIEW_TICKS;
    if (camera->zoomed) {
        /* The world repeats, so the view crosses the seam with the craft unseen. */
        Fixed gap = craft.x - box_centre(camera->view).x;
        camera->view.x += gap - int_short_way(gap, WORLD_WIDTH);
    }
    bool leaves = camera->zoomed && !box_contains(box_inset(camera->view, EDGE_MARGIN), craft);
    Box close = box(craft.x - CLOSE_WIDTH / 2,
                    int_min(craft.y - CLOSE_HEIGHT * 3 / 8, WORLD_HEIGHT - CLOSE_HEIGHT),
                    CLOSE_WIDTH, CLOSE_HEIGHT);
    if (camera->zoomed && (settled ? altitude > ZOOM_OUT_ALTITUDE : leaves))
        *camera = (Camera){false, 0, WHOLE_WORLD};
    else if (leaves || (!camera->zoomed && settled && altitude < ZOOM_IN_ALTITUDE))
        *camera = (Camera){true, 0, close};
}
