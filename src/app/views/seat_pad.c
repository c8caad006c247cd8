#include "app/views/seat_pad.h"

#include "app/cluster.h"
#include "app/views/gamepad.h"
#include "engine/draw/paint.h"
#include "engine/kit/seats.h"

enum { HEAD_HEIGHT = FIXED(38), PILL_WIDTH = FIXED(62) };

static bool steers_by_keypad(const Mapper *mapper, int32_t cluster) {
    bool all = true;
    for (int32_t button = 0; 1U << button & DIRECTIONS; button++) {
        uint8_t key = mapper->keyboard.sources[cluster][button];
        all &= key >= KEY_KEYPAD_1 && key <= KEY_KEYPAD_0;
    }
    return all;
}

static void draw_head(const Mapper *mapper, const Seat *place, int32_t seat, Scene *scene,
                      Box head) {
    char chars[48];
    Text devices = TEXT_IN(chars);
    if (place->cluster != NO_CLUSTER)
        text_add(&devices, "%s",
                 steers_by_keypad(mapper, place->cluster) ? "Number pad" : "Keyboard");
    for (int32_t pad = 0; pad < INPUT_MAX_GAMEPADS; pad++)
        if (place->gamepads >> pad & 1)
            text_add(&devices, "%sGamepad %d", devices.length ? ", " : "", pad + 1);
    if (devices.length && !place->gamepads)
        text_add(&devices, ", no gamepad");
    seat_badge_draw(scene, seat, box_centre(ui_take_left(&head, FIXED(34))), FIXED(15));
    ui_take_left(&head, FIXED(6));
    ui_label(scene, ui_take_bottom(&head, FIXED(16)), ui_plain(UI_SMALL, UI_SOFT, ALIGN_LEFT),
             devices.length ? chars : "No device");
    ui_label(scene, head, ui_heavy(UI_LARGE, seat_ink(seat), ALIGN_LEFT), seat_name(seat));
}

static void draw_gamepad(const Mapper *mapper, uint32_t gamepads, Buttons held, Buttons tested,
                         Scene *scene, Box area) {
    uint32_t bright = 0, lit = 0;
    const Layout *layout = &mapper->gamepads[__builtin_ctz(gamepads)];
    for (int32_t button = 0; button < BUTTON_COUNT; button++) {
        bright |= (tested >> button & 1U) << layout->sources[0][button];
        lit |= (held >> button & 1U) << layout->sources[0][button];
    }
    gamepad_draw(bright, lit, UNTINTED, scene, area);
}

static Cluster cluster_of(const Mapper *mapper, int32_t keys, Color ink, Buttons held) {
    Cluster cluster = {.held = held, .ink = ink};
    for (int32_t button = 0; keys != NO_CLUSTER && button < CLUSTER_BUTTONS; button++) {
        cluster.keys[button] = layout_label(mapper->keymap, &mapper->keyboard, keys, button);
        cluster.used |= (Buttons)(cluster.keys[button].text[0] != 0) << button;
    }
    return cluster;
}

/* Returns the key for start or back, or else the gamepad's button, or else nothing. */
static Label pill_label(const Mapper *mapper, const Seat *place, int32_t button) {
    Label label = {""};
    if (place->cluster != NO_CLUSTER)
        label = layout_label(mapper->keymap, &mapper->keyboard, place->cluster, button);
    if (label.text[0] || !place->gamepads)
        return label;
    label =
        layout_label(mapper->keymap, &mapper->gamepads[__builtin_ctz(place->gamepads)], 0, button);
    return label.text[0] >= FACE_SOUTH && label.text[0] <= FACE_NORTH ? (Label){"Gamepad"} : label;
}

/* Takes room from the right of the head for those of start and back that a seat has. */
static void draw_pills(const Mapper *mapper, const Seat *place, Buttons held, Buttons tested,
                       Color ink, Scene *scene, Box *head) {
    for (int32_t button = BUTTON_COUNT - 1; button >= CLUSTER_BUTTONS; button--) {
        Label label = pill_label(mapper, place, button);
        bool lit = held >> button & 1, filled = lit || tested >> button & 1;
        if (!label.text[0] && !filled)
            continue;
        Box pill = ui_take_right(head, PILL_WIDTH);
        ui_take_left(&pill, FIXED(4));
        scene_round_rect(scene, pill, FIXED(6), lit ? INK_WHITE : filled ? ink : INK_BACKGROUND);
        pill = box_inset(pill, FIXED(3));
        ui_key_label(scene, ui_take_top(&pill, pill.h / 2),
                     ui_bold(UI_SMALL, filled ? INK_BACKGROUND : INK_WHITE, ALIGN_CENTRE),
                     label.text);
        ui_label(scene, pill, ui_plain(UI_SMALL, filled ? INK_BACKGROUND : UI_SOFT, ALIGN_CENTRE),
                 button_title(button));
    }
}

void seat_pad_draw(const Mapper *mapper, int32_t seat, Buttons held, Tested tested, Scene *scene,
                   Box card) {
    Color ink = seat_ink(seat);
    Lineup lineup = {.equipment = mapper->lineup.equipment};
    lineup_seat_everyone(&lineup);
    scene_round_rect(scene, card, FIXED(12),
                     scene_vertical(scene, card, color_dim(ink, FIXED_RATIO(7, 10)),
                                    color_dim(ink, FIXED_RATIO(9, 10))));
    scene_frame(scene, card, FIXED(12), FIXED(held ? 3 : 1), ink);
    card = box_inset(card, FIXED(8));
    const Seat *place = &lineup.seats[seat];
    Box head = ui_take_top(&card, HEAD_HEIGHT);
    draw_pills(mapper, place, held, tested.keys | tested.gamepad, ink, scene, &head);
    draw_head(mapper, place, seat, scene, head);
    ui_take_top(&card, int_min(FIXED(10), card.h / 8));
    bool by_gamepad = mapper->on_gamepad[seat];
    if (place->gamepads) {
        draw_gamepad(mapper, place->gamepads, by_gamepad ? held : 0, tested.gamepad, scene,
                     ui_take_right(&card, card.w / 3));
        ui_take_right(&card, UI_GAP);
    }
    Cluster cluster = cluster_of(mapper, place->cluster, ink, by_gamepad ? 0 : held);
    cluster_draw_named(&cluster, tested.keys, scene, card);
}
