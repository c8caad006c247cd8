/* Asks what to do about a disk that is not taking the saves: whether to make, grow or replace the
 * save files, or to try again after a failure. */
#include "app/pages/question.h"
#include "app/save/saving.h"

enum { LEAVING_TICKS = 15 * TICKS_PER_SECOND };

typedef struct Asking {
    Exit exit;
    StorageState storage;
    const char *obstacle;
    int32_t seconds_left;
} Asking;

typedef struct Wording {
    const char *question, *detail, *yes, *yes_and_leave;
} Wording;

static Wording wording_for(StorageState storage) {
    if (storage == STORAGE_NEEDS_CONSENT)
        return (Wording){
            "Keep scores on this disk?",
            "Firmcade was started from a disk inside this PC. To keep scores and settings "
            "it needs two small files there, in \\EFI\\firmcade. It writes nothing else.",
            "Make the save files", "Make the save files and leave"};
    if (storage == STORAGE_NEEDS_ROOM)
        return (Wording){
            "Let the save files grow?",
            "The two save files on this PC's own disk are full. They need up to 1 MiB in all, "
            "and nothing in them is lost.",
            "Let them grow", "Let them grow and leave"};
    if (storage == STORAGE_DAMAGED)
        return (Wording){
            "The save files are damaged",
            "The scores and settings in them could not be read. The files stay as they are, "
            "and nothing new is kept, until you agree to replace them.",
            "Replace the save files", "Replace the save files and leave"};
    if (storage_can_retry(storage))
        return (Wording){"Not saved", NULL, "Try again", "Try again"};
    return (Wording){"Not saved", NULL, "Stay", "Stay"};
}

static bool can_go_ahead(StorageState storage) {
    return storage_is_question(storage) || storage_can_retry(storage);
}

static void consent_open(void *state, PageStep *step, Topic topic) {
    Saving *saving = step->saving;
    *(Asking *)state = (Asking){(Exit)topic.subject, saving->storage, saving_obstacle(saving),
                                seconds_in(LEAVING_TICKS)};
    step->list->selected = ANSWER_NO;
    saving_note_asked(saving);
}

static void consent_lay_out(const void *state, const PageView *view, List *list) {
    const Asking *asking = state;
    Wording wording = wording_for(asking->storage);
    question_lay_out(view, list, asking->exit ? "Leave without saving" : "Not now",
                     asking->exit ? wording.yes_and_leave : wording.yes);
}

static void go_on(const Asking *asking, PageStep *step, const Sound *sound) {
    if (asking->exit)
        page_leave(step, asking->exit);
    else
        page_back(step, sound);
}

static void consent_step(void *state, PageStep *step) {
    Asking *asking = state;
    /* Someone who chose to leave and then walked away still expects the PC to go on. */
    if (asking->exit)
        asking->seconds_left =
            seconds_in(LEAVING_TICKS - int_min(step->attention->idle_ticks, step->ticks));
    bool declines = asking->seconds_left == 0 || step->nav->pressed & NAV_QUIT;
    int32_t answer = declines ? ANSWER_NO : question_step(step);
    if (step->saving->storage != asking->storage) { /* Such as when the stick is back. */
        go_on(asking, step, NULL);
    } else if (answer == ANSWER_YES && can_go_ahead(asking->storage)) {
        saving_go_ahead(step->saving);
        go_on(asking, step, &STOCK.menu_accept);
    } else if (answer == ANSWER_NO && asking->exit) {
        page_exit(step, asking->exit);
    } else if (answer != NO_ROW) {
        page_back(step, &STOCK.menu_back);
    }
}

static void consent_draw(const void *state, const PageView *view, Scene *scene) {
    const Asking *asking = state;
    Wording wording = wording_for(asking->storage);
    char chars[256];
    Text detail = TEXT_IN(chars);
    if (wording.detail)
        text_add(&detail, "%s", wording.detail);
    else
        text_add(&detail, "The newest scores and settings are not on the disk: %s.",
                 asking->obstacle);
    if (asking->exit)
        text_add(&detail, "\nLeaving without saving in %d s.", asking->seconds_left);
    question_draw(view, scene, wording.question, chars);
}

const Page consent_page = {.name = "consent",
                           .uses = USES_SAVING,
                           .takes_q = true,
                           .state_size = sizeof(Asking),
                           .open = consent_open,
                           .lay_out = consent_lay_out,
                           .step = consent_step,
                           .draw = consent_draw};
