#include "app/pages/question.h"

enum {
    INSET = FIXED(24),
    HEADING_HEIGHT = FIXED(46),
    ANSWER_HEIGHT = FIXED(44),
    HINTS_HEIGHT = FIXED(56)
};

static Box card_place(const PageView *view) {
    return box_around(box_centre(view->canvas->content), FIXED(552), FIXED(290));
}

void question_lay_out(const PageView *view, List *list, const char *no, const char *yes) {
    Box inside = box_inset(card_place(view), INSET);
    Box answers = ui_take_bottom(&inside, ANSWER_HEIGHT);
    for (int32_t answer = ANSWER_NO; answer <= ANSWER_YES; answer++)
        list_add(list,
                 (ListRow){answer, ROW_TILE, answer == ANSWER_YES ? yes : no, .look = LOOK_BUTTON,
                           .place = ui_column(answers, answer, 2, UI_GAP)});
    page_hint(view, list, BUTTON_LEFT | BUTTON_RIGHT, "Choose");
    page_hint(view, list, NAV_ACCEPT, "OK");
    question_place_hints(view, list);
}

void question_place_hints(const PageView *view, List *list) {
    Box card = card_place(view);
    hints_place(list, box(card.x, card.y + card.h, card.w, HINTS_HEIGHT), ALIGN_CENTRE);
}

int32_t question_step(PageStep *step) {
    return step->nav->pressed & NAV_LEAVE ? ANSWER_NO : page_step_list(step).id;
}

static void draw_words(const PageView *view, Scene *scene, const char *question,
                       const char *detail) {
    Box card = card_place(view);
    Vec mark = vec(box_centre(card).x, card.y);
    scene_disc(scene, mark, FIXED(36), INK_BACKGROUND);
    scene_disc(scene, mark, FIXED(31), UI_ACCENT);
    ui_icon(scene, &app_icons_question, mark, FIXED(40), INK_BACKGROUND);
    card = box_inset(card, INSET);
    ui_take_top(&card, FIXED(14));
    ui_take_bottom(&card, ANSWER_HEIGHT + FIXED(6));
    TextStyle style = ui_plain(UI_BODY, UI_SOFT, ALIGN_CENTRE);
    Fixed height = HEADING_HEIGHT + ui_line_count(detail, style, card.w) * ui_line_height(style);
    card = box_around(box_centre(card), card.w, int_min(height, card.h));
    ui_title(scene, ui_take_top(&card, HEADING_HEIGHT), ui_heavy(22, INK_WHITE, ALIGN_CENTRE),
             question);
    ui_paragraph(scene, card, style, detail);
    list_draw(view->list, UI_ACCENT, scene);
}

void question_draw(const PageView *view, Scene *scene, const char *question, const char *detail) {
    scene_push_still(scene);
    ui_card(scene, card_place(view), UI_ACCENT);
    scene_pop(scene);
    draw_words(view, scene, question, detail);
}

void question_draw_over_game(const PageView *view, Scene *scene, const char *question,
                             const char *detail) {
    Box card = card_place(view);
    card.h += HINTS_HEIGHT;
    ui_card(scene, card, UI_ACCENT);
    draw_words(view, scene, question, detail);
}
