/* The two questions with a safe answer, which is the one selected: whether to keep a setting that
 * is on trial, and whether to make save files on an internal disk. */
#include "app/state.h"

enum { ANSWER_NO, ANSWER_YES };
enum { TRIAL_TICKS = 10 * TICKS_PER_SECOND, LEAVING_TICKS = 15 * TICKS_PER_SECOND };
enum { INSET = FIXED(24), ANSWER_HEIGHT = FIXED(36) };

static Box card_place(const App *app) {
    return box_around(box_centre(app->content), FIXED(500), FIXED(300));
}

static void lay_out_answers(App *app, const char *no, const char *yes) {
    list_add(&app->list, (ListRow){.id = ANSWER_NO, .label = no});
    list_add(&app->list, (ListRow){.id = ANSWER_YES, .label = yes});
    Box inside = box_inset(card_place(app), INSET);
    ui_take_top(&inside, inside.h - 2 * ANSWER_HEIGHT);
    list_place(&app->list, inside, ANSWER_HEIGHT);
    app_hint_rows(app, "OK");
    Box card = card_place(app);
    hints_place(&app->list, box(card.x, card.y + card.h, card.w, FIXED(56)), ALIGN_CENTRE);
}

static int32_t answer(App *app) {
    return app->now.nav->pressed & NAV_LEAVE ? ANSWER_NO : app_step_list(app).id;
}

static void draw_question(const App *app, Scene *scene, const char *question, const char *detail) {
    Box card = card_place(app);
    scene_frame(scene, card, 2 * UI_RADIUS, FIXED_RATIO(3, 2), INK_LINE);
    card = box_inset(card, INSET);
    ui_label(scene, ui_take_top(&card, FIXED(32)), ui_bold(20, INK_WHITE, ALIGN_LEFT), question);
    ui_take_top(&card, FIXED(10));
    ui_paragraph(scene, card, ui_plain(UI_BODY, INK_MUTED, ALIGN_LEFT), detail);
    list_draw(&app->list, app->selected[app->page], UI_ACCENT, scene);
}

static void swap_trial(App *app) {
    int32_t *value = &app->settings.values[app->trial.id], other = *value;
    *value = app->trial.value;
    app->trial.value = other;
}

/* Only a key proves that keyboards still work once they are taken over without proof. */
static bool needs_key(const App *app) {
    return app->trial.id == SETTING_INPUT && app->settings.values[SETTING_INPUT] == INPUT_DIRECT;
}

static void trial_open(App *app) {
    app->selected[PAGE_TRIAL] = ANSWER_NO;
    app->notices.note_ticks = 0; /* An earlier "Saved" would seem to be about this setting. */
    swap_trial(app);
}

static void trial_lay_out(App *app) {
    lay_out_answers(app, "Go back", "Keep it");
}

static void trial_step(App *app) {
    int32_t given = app->page_ticks >= TRIAL_TICKS ? ANSWER_NO : answer(app);
    app->changed |= app->page_ticks % TICKS_PER_SECOND == 0;
    if (given == ANSWER_NO) {
        swap_trial(app);
        app_go(app, PAGE_SETTINGS, &STOCK.menu_back);
    } else if (given == ANSWER_YES && needs_key(app) && !(app->now.nav->by_key & NAV_ACCEPT)) {
        notices_note(&app->notices, "Use the keyboard, to show that it works");
        cues_add(app->now.cues, &STOCK.menu_refuse);
    } else if (given == ANSWER_YES) {
        settings_store(&app->settings, app->trial.id, &app->save_data);
        app->saving.matters = true;
        app_go(app, PAGE_SETTINGS, &STOCK.menu_accept);
    }
}

static void trial_draw(const App *app, Scene *scene) {
    char chars[160];
    Text detail = TEXT_IN(chars);
    text_add(&detail, "Now trying: ");
    setting_describe(app->trial.id, app->settings.values[app->trial.id], &detail);
    text_add(&detail, "\nGoing back in %d s.\n%s",
             TRIAL_TICKS / TICKS_PER_SECOND - app->page_ticks / TICKS_PER_SECOND,
             needs_key(app) ? "Only the keyboard can keep it." : "");
    draw_question(app, scene, "Keep this setting?", chars);
}

const Page trial_page = {.name = "confirm",
                         .open = trial_open,
                         .lay_out = trial_lay_out,
                         .step = trial_step,
                         .draw = trial_draw};

static void consent_open(App *app) {
    app->selected[PAGE_CONSENT] = ANSWER_NO;
    app->saving.asked = true;
}

static bool is_leaving(const App *app) {
    return app->saving.leaving != EXIT_NONE;
}

/* Someone who chose to leave and then walked away still expects the PC to go on. */
static int32_t leaving_ticks_left(const App *app) {
    return LEAVING_TICKS - int_min(app->idle_ticks, app->page_ticks);
}

static void consent_lay_out(App *app) {
    lay_out_answers(app, is_leaving(app) ? "Leave without saving" : "Not now",
                    is_leaving(app) ? "Make the save files and leave" : "Make the save files");
}

static void consent_step(App *app) {
    if (app->saving.consent)
        return;
    int32_t given = is_leaving(app) && leaving_ticks_left(app) <= 0 ? ANSWER_NO : answer(app);
    app->changed |= is_leaving(app) && leaving_ticks_left(app) % TICKS_PER_SECOND == 0;
    if (given == NO_ROW)
        return;
    app->saving.consent = given == ANSWER_YES;
    app->saving.matters |= given == ANSWER_YES;
    if (!is_leaving(app))
        app_go(app, app->saving.after_consent,
               given == ANSWER_YES ? &STOCK.menu_accept : &STOCK.menu_back);
    else if (given == ANSWER_NO)
        app_exit_at_once(app, app->saving.leaving);
}

static void consent_draw(const App *app, Scene *scene) {
    char chars[224];
    Text detail = TEXT_IN(chars);
    text_add(&detail,
             "Firmcade was started from a disk inside this PC. To keep scores and settings "
             "it needs two small files there, in \\EFI\\firmcade. It writes nothing else.");
    if (is_leaving(app))
        text_add(&detail, "\nLeaving without them in %d s.",
                 (leaving_ticks_left(app) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    draw_question(app, scene, "Keep scores on this disk?", chars);
}

const Page consent_page = {.name = "consent",
                           .open = consent_open,
                           .lay_out = consent_lay_out,
                           .step = consent_step,
                           .draw = consent_draw};
