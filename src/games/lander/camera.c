/* A moving view redraws all the ground, so the camera moves seldom and briefly. */
#include "games/lander/lander.h"

enum {
    ZOOM_IN_ALTITUDE = FIXED(80),
    ZOOM_OUT_ALTITUDE = FIXED(112),
    CLOSE_WIDTH = WORLD_WIDTH / 3,
    CLOSE_HEIGHT = WORLD_HEIGHT / 3,
    EDGE_MARGIN = FIXED(28),
};
static const Box WHOLE_WORLD = {0, 0, WORLD_WIDTH, WORLD_HEIGHT};

Box lander_view(const Camera *camera) {
    Fixed t = fixed_ease(FIXED_RATIO(int_min(camera->ticks, VIEW_TICKS), VIEW_TICKS));
    const Box *from = &camera->from, *to = &camera->to;
    return box(fixed_lerp(from->x, to->x, t), fixed_lerp(from->y, to->y, t),
               fixed_lerp(from->w, to->w, t), fixed_lerp(from->h, to->h, t));
}

void lander_reset_camera(Camera *camera) {
    *camera = (Camera){.ticks = VIEW_TICKS, .from = WHOLE_WORLD, .to = WHOLE_WORLD};
}

static void move_to(Camera *camera, Box view, bool zoomed) {
    *camera = (Camera){zoomed, 0, lander_view(camera), view};
}

void lander_follow(Camera *camera, Vec craft, Fixed altitude) {
    camera->ticks++;
    if (camera->zoomed) {
        /* The world repeats, so the view crosses the seam with the craft unseen. */
        Fixed gap = craft.x - box_centre(camera->to).x;
        Fixed shift = gap - int_short_way(gap, WORLD_WIDTH);
        camera->from.x += shift;
        camera->to.x += shift;
    }
    Box close = box(craft.x - CLOSE_WIDTH / 2,
                    int_min(craft.y - CLOSE_HEIGHT * 3 / 8, WORLD_HEIGHT - CLOSE_HEIGHT),
                    CLOSE_WIDTH, CLOSE_HEIGHT);
    if (camera->zoomed && altitude > ZOOM_OUT_ALTITUDE)
        move_to(camera, WHOLE_WORLD, false);
    else if (camera->zoomed ? !box_contains(box_inset(camera->to, EDGE_MARGIN), craft)
                            : altitude < ZOOM_IN_ALTITUDE)
        move_to(camera, close, true);
}
