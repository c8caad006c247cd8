#include "app/field.h"

#include "app/status_line.h"
#include "app/ui.h"

enum {
    STATUS_HEIGHT = FIXED(42),
    EDGE_GAP = FIXED(12), /* Some displays lose their edges. */
    CORNER_SIZE = FIXED(54),
    FOOTER_HEIGHT = FIXED(18),
    SEATS_FOOTER_HEIGHT = FIXED(26), /* It holds each player's prompt. */
    NOTE_LIFT = FIXED(54),
};

static Fixed footer_height(const Session *session) {
    bool prompts_seats = session->kind == SESSION_PEOPLE && session->setup.players > 1;
    return prompts_seats ? SEATS_FOOTER_HEIGHT : FOOTER_HEIGHT;
}

static Box whole_place(const Canvas *canvas, const Session *session) {
    Box room = box_inset(box(0, 0, canvas->size.x, canvas->size.y), EDGE_GAP);
    ui_take_top(&room, STATUS_HEIGHT);
    room.h -= footer_height(session);
    return box_fit(room, session->match.field);
}

Box field_place(const Canvas *canvas, const Session *session) {
    Box whole = whole_place(canvas, session);
    return box_around(box_centre(whole), fixed_mul(whole.w, canvas->field_scale),
                      fixed_mul(whole.h, canvas->field_scale));
}

Box field_footer(const Canvas *canvas, const Session *session) {
    Box whole = whole_place(canvas, session);
    return box(EDGE_GAP, whole.y + whole.h + FIXED(2), canvas->size.x - 2 * EDGE_GAP,
               footer_height(session));
}

bool field_hints_each_seat(const Session *session) {
    return session->match.status.hints && session_has_people(session) && session->setup.players > 1;
}

Box field_note_strip(const Canvas *canvas, const Session *session) {
    Box strip = field_footer(canvas, session);
    if (field_hints_each_seat(session))
        strip = box(strip.x + strip.w / 2, strip.y - NOTE_LIFT, strip.w / 2, strip.h);
    return strip;
}

Box field_corner(const Canvas *canvas) {
    return box(canvas->size.x - CORNER_SIZE, 0, CORNER_SIZE, CORNER_SIZE);
}

Box field_card(const Canvas *canvas, const Session *session, Fixed width, Fixed height) {
    return box_around(box_centre(whole_place(canvas, session)), width, height);
}

Box field_draw_with_gap(const Canvas *canvas, const Session *session, Scene *scene, Fixed width) {
    Box field = field_place(canvas, session);
    Fixed margin = session_follows_pointer(session) ? CORNER_SIZE : EDGE_GAP;
    match_draw(&session->match, scene, field);
    return status_line_draw(session, scene,
                            box(field.x, field.y - STATUS_HEIGHT, field.w, STATUS_LINE_HEIGHT),
                            canvas->size.x - 2 * margin, width);
}

void field_draw(const Canvas *canvas, const Session *session, Scene *scene) {
    field_draw_with_gap(canvas, session, scene, 0);
}
