/* Asks whether to make save files on an internal disk. */
#include "app/pages/question.h"
#include "app/save/saving.h"

enum { LEAVING_TICKS = 15 * TICKS_PER_SECOND };

typedef struct Asking {
    Exit exit;
    bool agreed;
    int32_t seconds_left;
} Asking;

static void consent_open(void *state, PageStep *step, Topic topic) {
    *(Asking *)state = (Asking){(Exit)topic.subject, false, seconds_in(LEAVING_TICKS)};
    step->list->selected = ANSWER_NO;
    saving_note_asked(step->saving);
}

static void consent_lay_out(const void *state, const PageView *view, List *list) {
    const Asking *asking = state;
    question_lay_out(view, list, asking->exit ? "Leave without saving" : "Not now",
                     asking->exit ? "Make the save files and leave" : "Make the save files");
}

static void consent_step(void *state, PageStep *step) {
    Asking *asking = state;
    if (asking->agreed && asking->exit) {
        if (step->saving->state == SAVING_IDLE)
            page_exit(step, asking->exit);
        else
            page_go(step, &menu_page, &STOCK.menu_back);
        return;
    }
    /* Someone who chose to leave and then walked away still expects the PC to go on. */
    if (asking->exit)
        asking->seconds_left =
            seconds_in(LEAVING_TICKS - int_min(step->attention->idle_ticks, step->ticks));
    int32_t answer = asking->seconds_left == 0 ? ANSWER_NO : question_step(step);
    asking->agreed = answer == ANSWER_YES;
    if (asking->agreed)
        saving_give_consent(step->saving);
    if (answer != NO_ROW && !asking->exit)
        page_back(step, asking->agreed ? &STOCK.menu_accept : &STOCK.menu_back);
    else if (answer == ANSWER_NO)
        page_exit(step, asking->exit);
}

static void consent_draw(const void *state, const PageView *view, Scene *scene) {
    const Asking *asking = state;
    char chars[224];
    Text detail = TEXT_IN(chars);
    text_add(&detail,
             "Firmcade was started from a disk inside this PC. To keep scores and settings "
             "it needs two small files there, in \\EFI\\firmcade. It writes nothing else.");
    if (asking->exit)
        text_add(&detail, "\nLeaving without them in %d s.", asking->seconds_left);
    question_draw(view, scene, "Keep scores on this disk?", chars);
}

const Page consent_page = {.name = "consent",
                           .uses = USES_SAVING,
                           .state_size = sizeof(Asking),
                           .open = consent_open,
                           .lay_out = consent_lay_out,
                           .step = consent_step,
                           .draw = consent_draw};
