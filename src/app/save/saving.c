#include "app/save/saving.h"

#include "app/session.h"

/* A run of changes, such as a held volume key, makes one save. */
enum { SETTLE_TICKS = TICKS_PER_SECOND * 2 / 3 };

const char *saving_obstacle(const App *app) {
    if (app->storage != STORAGE_READY)
        return storage_obstacle(app->storage);
    if (app->saving.failed)
        return storage_obstacle(STORAGE_FAILED);
    return app->save_data.overflowed ? "the save files are full" : NULL;
}

bool saving_should_ask(const App *app) {
    return app->saving.matters && app->storage == STORAGE_NEEDS_CONSENT && !app->saving.asked;
}

/* A player who agreed on the way out, and whose save then failed, stays to read why. */
static void finish_leaving(App *app, bool saved) {
    if (saved)
        app->now.requests->exit = app->saving.leaving;
    else
        session_leave(app);
    app->saving.leaving = EXIT_NONE;
}

static void take_answer(App *app) {
    Saving *saving = &app->saving;
    bool saved = app->now.machine->saved;
    if (saving->consent && saving->leaving != EXIT_NONE)
        finish_leaving(app, saved);
    saving->requested = saving->consent = false;
    app->changed = true;
    if (!saved) {
        saving->failed = app->storage == STORAGE_READY;
        return;
    }
    saving->pending = false;
    if (saving->matters && !app->save_data.changed && !app->save_data.overflowed) {
        if (app->page != PAGE_TRIAL)
            notices_note(&app->notices, GLYPH_TICK " Saved");
        saving->matters = false;
    }
}

/* A best score is entered only as its game is left, which can be too late to say that it is lost.
 */
static bool is_worth_a_word(const App *app) {
    return app->saving.matters || (app->storage != STORAGE_NEEDS_CONSENT && app->session.open &&
                                   session_next_ranked(app) >= 0);
}

static void ask_or_tell(App *app) {
    Saving *saving = &app->saving;
    if (saving_should_ask(app)) {
        /* The question waits for a page where it interrupts nothing. */
        if (app->page == PAGE_MENU || app->page == PAGE_OVER) {
            saving->after_consent = app->page;
            app_open(app, PAGE_CONSENT);
        }
    } else if (!saving->told && saving_obstacle(app) && is_worth_a_word(app)) {
        char message[160];
        notices_tell(&app->notices, text_format(message, sizeof message,
                                                "Scores and settings are not being kept: %s.",
                                                saving_obstacle(app)));
        saving->told = app->changed = true;
    }
}

static bool is_good_moment(const App *app) {
    if (app->page == PAGE_PLAY || app->page == PAGE_CONSENT)
        return app->saving.consent;
    return app->saving.quiet_ticks >= SETTLE_TICKS || app->page_ticks == 0;
}

void saving_step(App *app) {
    Saving *saving = &app->saving;
    Requests *requests = app->now.requests;
    if (saving->requested)
        take_answer(app);
    saving->quiet_ticks =
        app->save_data.changed ? 0 : int_min(saving->quiet_ticks + 1, SETTLE_TICKS);
    saving->pending |= app->save_data.changed || saving->consent;
    app->save_data.changed = false;
    if (requests->exit == EXIT_NONE && !is_good_moment(app))
        return;
    bool can_save = (app->storage == STORAGE_READY && !saving->failed) || saving->consent;
    if (saving->pending && can_save) {
        requests->save = app->save_data.bytes;
        requests->save_size = app->save_data.size;
        requests->create_slots = saving->consent;
        saving->requested = true;
    } else if (requests->exit == EXIT_NONE) {
        ask_or_tell(app);
    }
}
