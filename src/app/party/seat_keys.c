#include "app/party/seat_keys.h"

#include "app/cluster.h"
#include "engine/kit/seats.h"

enum { KEY_GAP = FIXED(3), LINE_GAP = FIXED(4), WORDS_GAP = FIXED(10) };

/* Where the keyboard reports no releases, Shift and Ctrl serve better than the usual keys. */
static Label label_of(const Mapper *mapper, Controller controller, const Game *game,
                      int32_t button) {
    static const uint8_t HELD[FIRMWARE_CLUSTERS][2] = {{KEY_LEFT_SHIFT, KEY_LEFT_CTRL},
                                                       {KEY_RIGHT_SHIFT, KEY_RIGHT_CTRL}};
    bool has_pair = controller.kind == CONTROLLER_KEYS && controller.index < FIRMWARE_CLUSTERS;
    for (int i = 0; mapper->needs_modifiers && has_pair && i < 2; i++) {
        uint8_t key = HELD[controller.index][i];
        if (mapper_modifier(mapper, game, mapper->lineup.people, key) == 1U << button)
            return key_label(key);
    }
    return mapper_label(mapper, controller, button);
}

static Cluster cluster_of(const Mapper *mapper, int32_t seat, const Game *game) {
    Controller controller = lineup_controller(&mapper->lineup, seat);
    bool on_gamepad = controller.kind == CONTROLLER_GAMEPAD;
    Cluster cluster = {.used = DIRECTIONS,
                       .held = mapper_own_buttons(game, on_gamepad, mapper->held[seat]),
                       .ink = color_bright(seat_ink(seat), FIXED_ONE / 2),
                       .gamepad = on_gamepad};
    for (int32_t button = 0; button < CLUSTER_BUTTONS; button++)
        cluster.keys[button] = label_of(mapper, controller, game, button);
    return cluster;
}

static bool is_all_directions(const Control *control) {
    return control->buttons == DIRECTIONS;
}

/* Where a direction and an action key do the same, two keys would read as a pair. */
static Buttons buttons_shown(const Control *control) {
    Buttons actions = control->buttons & ~DIRECTIONS;
    bool is_either = actions && __builtin_popcount(control->buttons & DIRECTIONS) == 1;
    return is_either ? actions : control->buttons;
}

static Vec keys_size(const Cluster *cluster, const Control *control) {
    if (is_all_directions(control))
        return vec(CLUSTER_ARROWS_WIDTH, CLUSTER_HEIGHT);
    Fixed width = -KEY_GAP;
    for (int32_t button = 0; button < CLUSTER_BUTTONS; button++)
        if (buttons_shown(control) >> button & 1)
            width += ui_key_width(cluster->keys[button].text) + KEY_GAP;
    return vec(width, UI_KEY_HEIGHT);
}

static void draw_keys(const Cluster *cluster, const Control *control, Scene *scene, Box place) {
    if (is_all_directions(control)) {
        cluster_draw_arrows(cluster, scene, vec(place.x, place.y));
        return;
    }
    for (int32_t button = 0; button < CLUSTER_BUTTONS; button++) {
        const char *label = cluster->keys[button].text;
        if (!(buttons_shown(control) >> button & 1))
            continue;
        ui_key_cap(scene, ui_take_left(&place, ui_key_width(label)), label,
                   cluster->held >> button & 1 ? UI_CHOSEN : cluster->ink);
        ui_take_left(&place, KEY_GAP);
    }
}

void seat_keys_draw(const Mapper *mapper, int32_t seat, const Game *game, int32_t mode,
                    Scene *scene, Box area) {
    const Control *controls = game_controls(game, mode);
    TextStyle style = ui_plain(12, INK_WHITE, ALIGN_LEFT);
    Cluster cluster = cluster_of(mapper, seat, game);
    Fixed keys_width = 0, words_width = 0, height = -LINE_GAP;
    int32_t count = 0;
    for (; count < GAME_MAX_CONTROLS && controls[count].action; count++) {
        Vec size = keys_size(&cluster, &controls[count]);
        keys_width = int_max(keys_width, size.x);
        words_width = int_max(words_width, scene_text_width(style, controls[count].action));
        height += size.y + LINE_GAP;
    }
    Box lines = box(0, 0, keys_width + WORDS_GAP + words_width, height);
    scene_push(scene, area,
               box_around(box_centre(lines), int_max(lines.w, area.w), int_max(lines.h, area.h)));
    for (int32_t i = 0; i < count; i++) {
        Vec size = keys_size(&cluster, &controls[i]);
        Box line = ui_take_top(&lines, size.y);
        draw_keys(&cluster, &controls[i], scene, box(keys_width - size.x, line.y, size.x, size.y));
        scene_text(scene, vec(keys_width + WORDS_GAP, ui_middle(line)), style, controls[i].action);
        ui_take_top(&lines, LINE_GAP);
    }
    scene_pop(scene);
}
