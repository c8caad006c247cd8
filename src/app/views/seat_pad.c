#include "app/views/seat_pad.h"

#include "app/cluster.h"
#include "app/views/gamepad.h"
#include "engine/draw/paint.h"
#include "engine/kit/seats.h"

enum { HEAD_HEIGHT = FIXED(38), PILL_WIDTH = FIXED(58) };

static void draw_head(const Seat *place, int32_t seat, Scene *scene, Box head) {
    char chars[48];
    Text devices = TEXT_IN(chars);
    if (place->cluster != NO_CLUSTER)
        text_add(&devices, "Keyboard");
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

static void draw_pills(Buttons held, Buttons tested, Color ink, Scene *scene, Box line) {
    for (int32_t button = CLUSTER_BUTTONS; button < BUTTON_COUNT; button++) {
        Box pill = box_inset(ui_take_left(&line, PILL_WIDTH), FIXED(3));
        bool lit = held >> button & 1, filled = lit || tested >> button & 1;
        scene_round_rect(scene, pill, FIXED(6), lit ? INK_WHITE : filled ? ink : INK_BACKGROUND);
        ui_label(scene, pill, ui_bold(UI_SMALL, filled ? INK_BACKGROUND : UI_SOFT, ALIGN_CENTRE),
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
    Box pills = ui_take_right(&head, (BUTTON_COUNT - CLUSTER_BUTTONS) * PILL_WIDTH);
    draw_head(place, seat, scene, head);
    draw_pills(held, tested.keys | tested.gamepad, ink, scene, ui_take_top(&pills, FIXED(32)));
    ui_take_top(&card, FIXED(4));
    bool by_gamepad = mapper->on_gamepad[seat];
    if (place->gamepads)
        draw_gamepad(mapper, place->gamepads, by_gamepad ? held : 0, tested.gamepad, scene,
                     ui_take_right(&card, card.w * 3 / 8));
    Cluster cluster = cluster_of(mapper, place->cluster, ink, by_gamepad ? 0 : held);
    cluster_draw_named(&cluster, tested.keys, scene, card);
}
