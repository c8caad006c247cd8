#include "app/views/seat_pad.h"

#include "app/controls/mapper.h"
#include "app/controls/names.h"
#include "engine/draw/paint.h"
#include "engine/kit/seats.h"

/* Centres and sizes on a page of 200 by 180, in the order of the buttons' bits. */
static const struct {
    int16_t x, y, width, height, turn;
} BUTTONS[BUTTON_COUNT] = {
    {24, 88, 26, 26, 180}, {76, 88, 26, 26, 0}, {50, 62, 26, 26, 270},
    {50, 114, 26, 26, 90}, {156, 117, 60, 24},  {156, 88, 60, 24},
    {156, 59, 60, 24},     {132, 23, 56, 22},   {68, 23, 56, 22},
};

static void draw_body(Color ink, Scene *scene) {
    Box body = box(FIXED(2), FIXED(2), FIXED(196), FIXED(146));
    Color dark = color_dim(ink, FIXED_RATIO(3, 5));
    for (int32_t side = 0; side < 2; side++)
        scene_round_rect(scene, box(FIXED(2) + side * FIXED(140), FIXED(90), FIXED(56), FIXED(88)),
                         FIXED(28), dark);
    scene_round_rect(scene, body, FIXED(38),
                     scene_vertical(scene, body, color_dim(ink, FIXED_ONE / 8), dark));
    scene_rect(scene, box_around(vec(FIXED(50), FIXED(88)), FIXED(28), FIXED(28)), INK_BACKGROUND);
}

static void draw_button(int32_t button, bool lit, bool tested, Color ink, Scene *scene) {
    Vec at = vec(FIXED(1) * BUTTONS[button].x, FIXED(1) * BUTTONS[button].y);
    Box place = box_around(at, FIXED(1) * BUTTONS[button].width, FIXED(1) * BUTTONS[button].height);
    bool is_arrow = 1U << button & DIRECTIONS;
    Fixed radius = is_arrow ? FIXED(4) : place.h / 2, rim = lit ? FIXED(3) : FIXED(1);
    Color words = lit || tested ? INK_BACKGROUND : INK_WHITE;
    scene_round_rect(scene, box_inset(place, -rim), radius + rim, lit || tested ? INK_WHITE : ink);
    scene_round_rect(scene, place, radius, lit ? INK_WHITE : tested ? ink : INK_BACKGROUND);
    if (is_arrow)
        ui_chevron(scene, at, DEGREES(BUTTONS[button].turn), FIXED(5), words);
    else
        ui_label(scene, place, ui_bold(UI_SMALL, words, ALIGN_CENTRE), button_title(button));
}

void seat_pad_draw(int32_t seat, Buttons held, Buttons tested, Scene *scene, Box card) {
    Color ink = seat_ink(seat);
    char chars[16];
    if (held)
        scene_frame(scene, card, FIXED(12), FIXED(2), ink);
    card = box_inset(card, FIXED(8));
    Box head = ui_take_top(&card, FIXED(32));
    seat_badge_draw(scene, seat, box_centre(ui_take_left(&head, FIXED(30))), FIXED(13));
    ui_take_left(&head, FIXED(6));
    ui_label(scene, ui_take_right(&head, FIXED(26)), ui_bold(UI_SMALL, UI_SOFT, ALIGN_CENTRE),
             text_format(chars, sizeof chars, "P%d", seat + 1));
    ui_label(scene, head, ui_heavy(UI_LARGE, ink, ALIGN_LEFT), seat_name(seat));
    ui_take_top(&card, FIXED(6));
    scene_push(scene, card, box(0, 0, FIXED(200), FIXED(180)));
    draw_body(ink, scene);
    seat_emblem_draw(scene, seat, vec(FIXED(107), FIXED(88)), FIXED(22), INK_WHITE);
    for (int32_t button = 0; button < BUTTON_COUNT; button++)
        draw_button(button, held >> button & 1, tested >> button & 1, ink, scene);
    scene_pop(scene);
}
