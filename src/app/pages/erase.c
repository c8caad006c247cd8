/* Asks before all scores and progress are erased. */
#include "app/pages/question.h"
#include "app/session.h"

static void erase_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    step->list->selected = ANSWER_NO;
}

static void erase_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    question_lay_out(view, list, "Keep them", "Erase them");
}

static void erase_step(void *state, PageStep *step) {
    (void)state;
    int32_t answer = question_step(step);
    if (answer == ANSWER_YES) {
        session_erase(step->session);
        notices_note(step->notices, "Erased");
    }
    if (answer != NO_ROW)
        page_back(step, answer == ANSWER_YES ? &STOCK.menu_accept : &STOCK.menu_back);
}

static void erase_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    question_draw(view, scene, "Erase scores and progress?",
                  "Every game loses its best scores, medals, unlocks and saved runs. This cannot "
                  "be undone. Settings and controls stay.");
}

const Page erase_page = {.name = "erase",
                         .uses = USES_SESSION,
                         .open = erase_open,
                         .lay_out = erase_lay_out,
                         .step = erase_step,
                         .draw = erase_draw};
