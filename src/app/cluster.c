#include "app/cluster.h"

enum { PITCH = UI_KEY_HEIGHT + FIXED(2), CROSS_ARM = CLUSTER_HEIGHT / 3 };

/* Where each direction lies: its column, and its row on a keyboard and on a cross. */
static const struct {
    Buttons button;
    int32_t column, key_row, cross_row;
} DIRECTION_PLACES[] = {
    {BUTTON_UP, 1, 0, 0}, {BUTTON_DOWN, 1, 1, 2}, {BUTTON_LEFT, 0, 1, 1}, {BUTTON_RIGHT, 2, 1, 1}};

static Color ink_of(const Cluster *cluster, Buttons button) {
    if (!(cluster->used & button))
        return INK_LINE;
    return cluster->held & button ? UI_CHOSEN : cluster->ink;
}

/* "Num 4" would not fit on a square key. */
static const char *short_label(const Cluster *cluster, Buttons button) {
    const char *text = cluster->keys[__builtin_ctz(button)].text;
    return text[0] == 'N' && text[1] == 'u' && text[3] == ' ' && !text[5] ? text + 4 : text;
}

static void draw_key(const Cluster *cluster, Buttons button, Scene *scene, Box cap) {
    ui_key_cap(scene, cap, short_label(cluster, button), ink_of(cluster, button));
}

void cluster_draw_arrows(const Cluster *cluster, Scene *scene, Vec at) {
    Vec middle = vec(at.x + CLUSTER_ARROWS_WIDTH / 2, at.y + CLUSTER_HEIGHT / 2);
    if (cluster->gamepad)
        scene_round_rect(scene, box_around(middle, CROSS_ARM, CROSS_ARM), 0, INK_LINE);
    for (int i = 0; i < COUNT_OF(DIRECTION_PLACES); i++) {
        Buttons button = DIRECTION_PLACES[i].button;
        int32_t column = DIRECTION_PLACES[i].column;
        Vec arm = vec((column - 1) * CROSS_ARM, (DIRECTION_PLACES[i].cross_row - 1) * CROSS_ARM);
        if (cluster->gamepad)
            scene_round_rect(scene, box_around(vec_add(middle, arm), CROSS_ARM, CROSS_ARM),
                             FIXED(3), ink_of(cluster, button));
        else
            draw_key(cluster, button, scene,
                     box(at.x + column * PITCH, at.y + DIRECTION_PLACES[i].key_row * PITCH,
                         UI_KEY_HEIGHT, UI_KEY_HEIGHT));
    }
}

void cluster_draw(const Cluster *cluster, Scene *scene, Box area) {
    Box actions = box(0, 0, CLUSTER_WIDTH, CLUSTER_HEIGHT);
    scene_push(scene, area, actions);
    cluster_draw_arrows(cluster, scene, vec(0, 0));
    actions = ui_take_right(&actions, CLUSTER_ARROWS_WIDTH);
    Box upper = ui_take_top(&actions, UI_KEY_HEIGHT);
    draw_key(cluster, BUTTON_ALT, scene, ui_column(upper, 0, 2, FIXED(2)));
    draw_key(cluster, BUTTON_EXTRA, scene, ui_column(upper, 1, 2, FIXED(2)));
    draw_key(cluster, BUTTON_FIRE, scene, ui_take_bottom(&actions, UI_KEY_HEIGHT));
    scene_pop(scene);
}

static void draw_named_key(const Cluster *cluster, Buttons button, Buttons tested, Scene *scene,
                           Box cap) {
    bool held = cluster->held & button, bright = held || tested & button;
    Color ink = held ? INK_WHITE : color_dim(cluster->ink, bright ? 0 : FIXED_RATIO(7, 10));
    Color words = bright ? INK_BACKGROUND : color_bright(cluster->ink, FIXED_ONE / 2);
    if (!(cluster->used & button)) {
        ink = INK_LINE;
        words = UI_SOFT;
    }
    cap = box_inset(cap, held ? 0 : FIXED(2));
    ui_key_cap(scene, cap, "", ink);
    Box top = box_inset(box(cap.x, cap.y, cap.w, cap.h - cap.h / 7), FIXED(3));
    if (tested & button)
        scene_text(scene, vec(top.x + top.w, top.y + FIXED(5)),
                   ui_bold(UI_TINY, words, ALIGN_RIGHT), GLYPH_TICK);
    bool is_low = top.h < FIXED(30);
    if (button & (BUTTON_FIRE | BUTTON_ALT | BUTTON_EXTRA))
        ui_label(scene, ui_take_bottom(&top, FIXED(is_low ? 11 : 15)),
                 ui_plain(is_low ? UI_TINY : UI_SMALL, words, ALIGN_CENTRE),
                 button_title(__builtin_ctz(button)));
    ui_key_label(scene, top,
                 (TextStyle){int_min(cap.h / 3, top.h * 2 / 3), words, ALIGN_CENTRE, true},
                 short_label(cluster, button));
}

void cluster_draw_named(const Cluster *cluster, Buttons tested, Scene *scene, Box area) {
    Fixed width = int_min(area.w * 4 / 25, area.h / 2), height = int_min(width * 3 / 2, area.h / 2);
    area = box_around(box_centre(area), int_min(area.w, 7 * width), 2 * height);
    for (int i = 0; i < COUNT_OF(DIRECTION_PLACES); i++)
        draw_named_key(cluster, DIRECTION_PLACES[i].button, tested, scene,
                       box(area.x + DIRECTION_PLACES[i].column * width,
                           area.y + DIRECTION_PLACES[i].key_row * height, width, height));
    ui_take_left(&area, width * 13 / 4);
    Box upper = ui_take_top(&area, height);
    draw_named_key(cluster, BUTTON_ALT, tested, scene, ui_column(upper, 0, 2, 0));
    draw_named_key(cluster, BUTTON_EXTRA, tested, scene, ui_column(upper, 1, 2, 0));
    draw_named_key(cluster, BUTTON_FIRE, tested, scene, area);
}
