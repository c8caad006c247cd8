/* Tries a setting that could lock the player out, and takes it back unless it is kept. */
#include "app/pages/question.h"
#include "app/profile.h"

enum { TRIAL_TICKS = 10 * TICKS_PER_SECOND };

typedef struct Trial {
    SettingId id;
    int32_t before; /* The value to go back to. */
    int32_t seconds_left;
    int32_t plain_speed, speed;
} Trial;

/* Only a key proves that keyboards still work once they are taken over without proof. */
static bool needs_key(const Trial *trial, const Profile *profile) {
    return trial->id == SETTING_INPUT && profile->settings.values[SETTING_INPUT] == INPUT_DIRECT;
}

static void trial_open(void *state, PageStep *step, Topic topic) {
    int32_t *value = &step->profile->settings.values[topic.subject];
    *(Trial *)state = (Trial){(SettingId)topic.subject, *value, seconds_in(TRIAL_TICKS)};
    *value = topic.value;
    step->list->selected = ANSWER_NO;
    notices_drop_note(step->notices); /* An earlier "Saved" would seem to be about this setting. */
}

static void trial_lay_out(const void *state, const PageView *view, List *list) {
    (void)state;
    question_lay_out(view, list, "Go back", "Keep it");
}

static void trial_step(void *state, PageStep *step) {
    Trial *trial = state;
    trial->seconds_left = seconds_in(TRIAL_TICKS - step->ticks);
    if (trial->id == SETTING_COMBINING) {
        trial->plain_speed = step->machine->plain_speed;
        trial->speed = step->machine->speed;
        if (step->machine->combining != COMBINING_ON) {
            notices_tell(step->notices, "Write-combining does not help here, so it stays off.");
            trial->seconds_left = 0;
        }
    }
    int32_t answer =
        trial->seconds_left == 0 || step->nav->pressed & NAV_QUIT ? ANSWER_NO : question_step(step);
    if (answer == ANSWER_NO) {
        step->profile->settings.values[trial->id] = trial->before;
        page_back(step, &STOCK.menu_back);
    } else if (answer == ANSWER_YES && needs_key(trial, step->profile) &&
               !(step->nav->by_key & NAV_ACCEPT)) {
        notices_note(step->notices, "Use the keyboard, to show that it works");
        cues_add(step->cues, &STOCK.menu_refuse);
    } else if (answer == ANSWER_YES) {
        profile_keep_setting(step->profile, trial->id);
        page_back(step, &STOCK.menu_accept);
    }
}

static void trial_draw(const void *state, const PageView *view, Scene *scene) {
    const Trial *trial = state;
    char chars[160];
    Text detail = TEXT_IN(chars);
    text_add(&detail, "Now trying: ");
    setting_describe(trial->id, view->profile->settings.values[trial->id], &detail);
    if (trial->speed > 0)
        text_add(&detail, "\nThe display takes %d MB/s, where it took %d.", trial->speed,
                 trial->plain_speed);
    text_add(&detail, "\nGoing back in %d s.\n%s", trial->seconds_left,
             needs_key(trial, view->profile) ? "To keep it, use the keyboard." : "");
    question_draw(view, scene, "Keep this setting?", chars);
}

const Page trial_page = {.name = "confirm",
                         .uses = USES_PROFILE,
                         .takes_q = true,
                         .hides_saved = true,
                         .state_size = sizeof(Trial),
                         .open = trial_open,
                         .lay_out = trial_lay_out,
                         .step = trial_step,
                         .draw = trial_draw};
