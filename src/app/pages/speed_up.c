/* Offers write-combining, once for each slow display. */
#include "app/pages/question.h"
#include "app/profile.h"

static void speed_up_open(void *state, PageStep *step, Topic topic) {
    (void)state;
    (void)topic;
    step->list->selected = ANSWER_NO;
    step->profile->settings.combining_asked = true;
}

static void speed_up_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    question_lay_out(view, list, "Leave it as it is", "Try it");
}

/* Either answer is saved as off. Only the trial can save it as on. */
static void speed_up_step(void *state, PageStep *step) {
    (void)state;
    int32_t answer = question_step(step);
    if (answer == NO_ROW)
        return;
    settings_store(&step->profile->settings, SETTING_COMBINING, &step->profile->save_data);
    if (answer == ANSWER_YES)
        page_give_way(step, &trial_page, (Topic){SETTING_COMBINING, true}, &STOCK.menu_accept);
    else
        page_back(step, &STOCK.menu_back);
}

static void speed_up_draw(const void *state, const PageView *view, Scene *scene) {
    (void)state;
    question_draw(view, scene, "Speed up this display?",
                  "It is slow, and write-combining may make it many times faster. That lasts "
                  "only while Firmcade runs. If the PC freezes, switch it off and on: it stays "
                  "off until you keep it.");
}

const Page speed_up_page = {.name = "speed-up",
                            .uses = USES_PROFILE,
                            .open = speed_up_open,
                            .lay_out = speed_up_lay_out,
                            .step = speed_up_step,
                            .draw = speed_up_draw};
