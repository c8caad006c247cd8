/* Asks before a party is ended early. */
#include "app/pages/question.h"
#include "app/party/look.h"

static void end_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    step->list->selected = ANSWER_NO;
}

static void end_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    question_lay_out(view, list, "Play on", "End the party");
}

static void end_step(void *state, PageStep *step) {
    (void)state;
    int32_t answer = question_step(step);
    step->cues->music.paused = true;
    if (answer == ANSWER_YES)
        page_go(step, &menu_page, &STOCK.menu_back);
    else if (answer == ANSWER_NO)
        page_back(step, &STOCK.menu_back);
}

static void end_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Cup *cup = &view->party->cup;
    char detail[96];
    text_format(detail, sizeof detail, "You have played %d of %d rounds. The points will be lost.",
                cup->played, cup->rounds);
    party_draw_fair(scene, true);
    question_draw(view, scene, "End the party?", detail);
}

const Page party_end_page = {.name = "party-end",
                             .uses = USES_PARTY,
                             .seats = SEATS_AS_JOINED,
                             .own_backdrop = true,
                             .open = end_open,
                             .lay_out = end_lay_out,
                             .step = end_step,
                             .draw = end_draw};
