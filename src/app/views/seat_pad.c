#include "app/views/seat_pad.h"

#include "app/cluster.h"
#include "app/views/gamepad.h"
#include "engine/draw/paint.h"
#include "engine/kit/seats.h"

enum { FIRST_ACTION = 4, ACTIONS = BUTTON_COUNT - FIRST_ACTION, LINE_HEIGHT = FIXED(20) };

static void draw_head(const Seat *place, int32_t seat, Scene *scene, Box head) {
    char chars[48];
    Text devices = TEXT_IN(chars);
    if (place->cluster != NO_CLUSTER)
        text_add(&devices, "Keyboard");
    for (int32_t pad = 0; pad < INPUT_MAX_GAMEPADS; pad++)
        if (place->gamepads >> pad & 1)
            text_add(&devices, "%sGamepad %d", devices.length ? ", " : "", pad + 1);
    seat_badge_draw(scene, seat, box_centre(ui_take_left(&head, FIXED(34))), FIXED(15));
    ui_take_left(&head, FIXED(6));
    ui_label(scene, ui_take_bottom(&head, FIXED(18)), ui_plain(UI_SMALL, UI_SOFT, ALIGN_LEFT),
             devices.length ? chars : "No device");
    ui_label(scene, head, ui_heavy(UI_LARGE, seat_ink(seat), ALIGN_LEFT), seat_name(seat));
}

static void draw_gamepad(const Mapper *mapper, uint32_t gamepads, Buttons held, Scene *scene,
                         Box area) {
    uint32_t used = 0, lit = 0;
    const Layout *layout = &mapper->gamepads[gamepads ? __builtin_ctz(gamepads) : 0];
    for (int32_t button = 0; gamepads && button < BUTTON_COUNT; button++) {
        used |= 1U << layout->sources[0][button];
        lit |= (held >> button & 1U) << layout->sources[0][button];
    }
    gamepad_draw(used, lit, (Tint){.faded = gamepads ? 0 : FIXED_RATIO(3, 4)}, scene, area);
    if (gamepads)
        return;
    Box tag =
        box_around(vec(box_centre(area).x, ui_middle(area) + area.h / 3), FIXED(96), LINE_HEIGHT);
    scene_round_rect(scene, tag, tag.h / 2, color_clear(INK_BACKGROUND, FIXED_ONE / 5));
    ui_label(scene, tag, ui_plain(UI_TINY, UI_SOFT, ALIGN_CENTRE), "No gamepad");
}

static void draw_keys(const Mapper *mapper, int32_t keys, Color ink, Buttons held, Scene *scene,
                      Box area) {
    Cluster cluster = {.held = held, .ink = ink};
    for (int32_t button = 0; keys != NO_CLUSTER && button < CLUSTER_BUTTONS; button++) {
        cluster.keys[button] = layout_label(mapper->keymap, &mapper->keyboard, keys, button);
        cluster.used |= (Buttons)(cluster.keys[button].text[0] != 0) << button;
    }
    cluster_draw(&cluster, scene, area);
}

static void draw_actions(Buttons held, Buttons tested, Color ink, Scene *scene, Box line) {
    for (int32_t button = FIRST_ACTION; button < BUTTON_COUNT; button++) {
        Box pill = ui_column(line, button - FIRST_ACTION, ACTIONS, FIXED(2));
        bool lit = held >> button & 1, filled = lit || tested >> button & 1;
        scene_round_rect(scene, pill, FIXED(6), lit ? INK_WHITE : filled ? ink : INK_BACKGROUND);
        ui_label(scene, pill, ui_bold(UI_TINY, filled ? INK_BACKGROUND : UI_SOFT, ALIGN_CENTRE),
                 button_title(button));
    }
}

void seat_pad_draw(const Mapper *mapper, int32_t seat, Buttons held, Buttons tested, Scene *scene,
                   Box card) {
    Color ink = seat_ink(seat);
    Lineup lineup = {.equipment = mapper->lineup.equipment};
    lineup_seat_everyone(&lineup);
    scene_round_rect(scene, card, FIXED(12),
                     scene_vertical(scene, card, color_dim(ink, FIXED_RATIO(7, 10)),
                                    color_dim(ink, FIXED_RATIO(9, 10))));
    scene_frame(scene, card, FIXED(12), FIXED(held ? 3 : 1), ink);
    card = box_inset(card, FIXED(8));
    draw_head(&lineup.seats[seat], seat, scene, ui_take_top(&card, FIXED(44)));
    draw_actions(held, tested, ink, scene, ui_take_bottom(&card, FIXED(24)));
    card = box_inset(card, FIXED(4));
    bool by_gamepad = mapper->on_gamepad[seat];
    draw_keys(mapper, lineup.seats[seat].cluster, ink, by_gamepad ? 0 : held, scene,
              box_inset(ui_take_bottom(&card, card.h * 2 / 5), FIXED(2)));
    draw_gamepad(mapper, lineup.seats[seat].gamepads, by_gamepad ? held : 0, scene, card);
}
