/* Asks before a new game takes the place of a run that the player would miss. */
#include "app/field.h"
#include "app/pages/question.h"
#include "app/session.h"
#include "app/views/poster.h"

static void restart_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    step->list->selected = ANSWER_NO;
}

static void restart_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    question_lay_out(view, list, "Keep this run", "Start again");
}

static void restart_step(void *state, PageStep *step) {
    (void)state;
    int32_t answer = question_step(step);
    if (answer == ANSWER_YES)
        page_go_about(step, &play_page, (Topic){PLAY_PEOPLE}, &STOCK.menu_accept);
    else if (answer == ANSWER_NO)
        page_back(step, &STOCK.menu_back);
}

static void restart_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    const Session *session = view->session;
    const SavedRun *saved = session->run.open ? &session->run.saved : &session->saved_run;
    char chars[160];
    Text detail = TEXT_IN(chars);
    if (saved->state == SAVED_RUN_GOOD) {
        text_add(&detail, "Your run is saved at ");
        saved_run_describe(saved, session_game(session), &detail);
        text_add(&detail, ". The new game's first checkpoint replaces it.");
    } else {
        text_add(&detail, "This run ends here. A best score is kept.");
    }
    if (session->run.open) {
        field_draw(view->canvas, session, scene);
        question_draw_over_game(view, scene, "Start again?", chars);
    } else {
        poster_draw(session_game(session), scene);
        question_draw(view, scene, "Start again?", chars);
    }
}

const Page restart_page = {.name = "restart",
                           .uses = USES_SESSION,
                           .seats = SEATS_AS_SETUP,
                           .own_backdrop = true,
                           .open = restart_open,
                           .lay_out = restart_lay_out,
                           .step = restart_step,
                           .draw = restart_draw};
