/* Asks before the program ends or the PC restarts or turns off. */
#include "app/pages/question.h"

typedef struct Leaving {
    Exit exit;
} Leaving;

static const struct {
    const char *question, *detail, *yes;
} WORDS[] = {
    [EXIT_QUIT] = {"Quit Firmcade?", "This goes back to whatever started it.", "Quit"},
    [EXIT_RESTART] = {"Restart the PC?", "It starts again from the beginning.", "Restart"},
    [EXIT_POWER_OFF] = {"Power off?", "This turns the PC off.", "Power off"},
    [EXIT_FIRMWARE_SETUP] = {"Open the firmware's setup?", "The PC restarts into its own settings.",
                             "Open setup"},
};

static void leave_open(void *state, PageStep *step, Topic topic) {
    *(Leaving *)state = (Leaving){(Exit)topic.subject};
    step->list->selected = ANSWER_NO;
}

static void leave_lay_out(const void *state, const PageView *view, List *list) {
    const Leaving *leaving = state;
    question_lay_out(view, list, "Stay", WORDS[leaving->exit].yes);
    if (leaving->exit != EXIT_QUIT || view->mapper->last_gamepad >= 0)
        return;
    hints_add(list, view->mapper, NAV_QUIT, "Quit");
    question_place_hints(view, list);
}

static void leave_step(void *state, PageStep *step) {
    const Leaving *leaving = state;
    int32_t answer = question_step(step);
    if (step->nav->pressed & NAV_QUIT)
        answer = leaving->exit == EXIT_QUIT ? ANSWER_YES : ANSWER_NO;
    if (answer == ANSWER_YES)
        page_leave(step, leaving->exit);
    else if (answer == ANSWER_NO)
        page_back(step, &STOCK.menu_back);
}

static void leave_draw(const void *state, const PageView *view, Scene *scene) {
    const Leaving *leaving = state;
    question_draw(view, scene, WORDS[leaving->exit].question, WORDS[leaving->exit].detail);
}

const Page leave_page = {.name = "leave",
                         .takes_q = true,
                         .state_size = sizeof(Leaving),
                         .open = leave_open,
                         .lay_out = leave_lay_out,
                         .step = leave_step,
                         .draw = leave_draw};
