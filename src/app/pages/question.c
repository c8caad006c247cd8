#include "app/pages/question.h"

enum { INSET = FIXED(24), ANSWER_HEIGHT = FIXED(42) };

static Box card_place(const PageView *view) {
    return box_around(box_centre(view->canvas->content), FIXED(520), FIXED(310));
}

void question_lay_out(const PageView *view, List *list, const char *no, const char *yes) {
    list_add(list, (ListRow){.id = ANSWER_NO, .label = no, .look = LOOK_BUTTON});
    list_add(list, (ListRow){.id = ANSWER_YES, .label = yes, .look = LOOK_BUTTON});
    Box inside = box_inset(card_place(view), INSET);
    ui_take_top(&inside, inside.h - 2 * ANSWER_HEIGHT);
    list_place(list, inside, ANSWER_HEIGHT);
    for (int32_t i = 0; i < list->count; i++)
        list->rows[i].place.h -= FIXED(4);
    page_hint_rows(view, list, "OK");
    question_place_hints(view, list);
}

void question_place_hints(const PageView *view, List *list) {
    Box card = card_place(view);
    hints_place(list, box(card.x, card.y + card.h, card.w, FIXED(56)), ALIGN_CENTRE);
}

int32_t question_step(PageStep *step) {
    return step->nav->pressed & NAV_LEAVE ? ANSWER_NO : page_step_list(step).id;
}

void question_draw(const PageView *view, Scene *scene, const char *question, const char *detail) {
    Box card = card_place(view);
    scene_push_still(scene);
    ui_card(scene, card, UI_ACCENT);
    scene_pop(scene);
    card = box_inset(card, INSET);
    Box heading = ui_take_top(&card, FIXED(40));
    Vec mark = box_centre(ui_take_left(&heading, heading.h));
    scene_disc(scene, mark, FIXED(20), UI_ACCENT);
    ui_icon(scene, &app_icons_question, mark, FIXED(26), INK_BACKGROUND);
    ui_take_left(&heading, UI_PADDING);
    ui_label(scene, heading, ui_heavy(20, INK_WHITE, ALIGN_LEFT), question);
    card.h -= 2 * ANSWER_HEIGHT;
    TextStyle style = ui_plain(UI_BODY, UI_SOFT, ALIGN_LEFT);
    Fixed height = ui_line_count(detail, style, card.w) * ui_line_height(style);
    ui_paragraph(scene, box_around(box_centre(card), card.w, int_min(height, card.h)), style,
                 detail);
    list_draw(view->list, UI_ACCENT, scene);
}
