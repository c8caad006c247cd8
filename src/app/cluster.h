/* One player's keys as they lie under the hands: the four directions as an upturned T, or as a
 * gamepad's cross, and the action keys beside them. */
#pragma once

#include "app/controls/names.h"
#include "app/widgets.h"
#include "engine/pad.h"

enum {
    CLUSTER_BUTTONS = 7, /* From left to extra. */
    CLUSTER_ARROWS_WIDTH = 3 * UI_KEY_HEIGHT + FIXED(4),
    CLUSTER_HEIGHT = 2 * UI_KEY_HEIGHT + FIXED(2),
    CLUSTER_WIDTH = 2 * CLUSTER_ARROWS_WIDTH + FIXED(10),
};

typedef struct Cluster {
    Label keys[CLUSTER_BUTTONS]; /* By the button's bit number. */
    Buttons used;                /* The others are drawn dark. */
    Buttons held;                /* These are lit. */
    Color ink;
    bool gamepad;
} Cluster;

/* The whole cluster, as large as fits in the middle of an area. */
void cluster_draw(const Cluster *cluster, Scene *scene, Box area);
/* The same keys, filling an area, with the action keys named. Each is dark until it is
 * tested, and white while it is held. */
void cluster_draw_named(const Cluster *cluster, Buttons tested, Scene *scene, Box area);
/* The directions alone, at their own size, from a top left corner. */
void cluster_draw_arrows(const Cluster *cluster, Scene *scene, Vec at);
