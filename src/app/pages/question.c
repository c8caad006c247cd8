#include "app/pages/question.h"

enum { INSET = FIXED(24), ANSWER_HEIGHT = FIXED(36) };

static Box card_place(const PageView *view) {
    return box_around(box_centre(view->canvas->content), FIXED(500), FIXED(300));
}

void question_lay_out(const PageView *view, List *list, const char *no, const char *yes) {
    list_add(list, (ListRow){.id = ANSWER_NO, .label = no});
    list_add(list, (ListRow){.id = ANSWER_YES, .label = yes});
    Box inside = box_inset(card_place(view), INSET);
    ui_take_top(&inside, inside.h - 2 * ANSWER_HEIGHT);
    list_place(list, inside, ANSWER_HEIGHT);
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
    scene_frame(scene, card, 2 * UI_RADIUS, FIXED_RATIO(3, 2), INK_LINE);
    card = box_inset(card, INSET);
    ui_label(scene, ui_take_top(&card, FIXED(32)), ui_bold(20, INK_WHITE, ALIGN_LEFT), question);
    ui_take_top(&card, FIXED(10));
    ui_paragraph(scene, card, ui_plain(UI_BODY, INK_MUTED, ALIGN_LEFT), detail);
    list_draw(view->list, UI_ACCENT, scene);
}
