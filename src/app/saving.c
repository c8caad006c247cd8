#include "app/saving.h"

/* A run of changes, such as a held volume key, makes one save. */
enum { SETTLE_TICKS = TICKS_PER_SECOND * 2 / 3 };

const char *saving_obstacle(const App *app) {
    static const char *const REASONS[] = {
        [STORAGE_NEEDS_CONSENT] = "this disk has no save files, and Settings can make them",
        [STORAGE_NO_VOLUME] = "Firmcade was not started from a disk",
        [STORAGE_READ_ONLY] = "the disk is read-only",
        [STORAGE_FULL] = "the disk is full",
        [STORAGE_FAILED] = "the disk failed or was removed",
        [STORAGE_NEWER_SAVE] = "the save files belong to a newer Firmcade",
    };
    if (app->storage != STORAGE_READY)
        return REASONS[app->storage];
    if (app->saving.failed)
        return REASONS[STORAGE_FAILED];
    return app->records.overflowed ? "the save files are full" : NULL;
}

static void take_answer(App *app) {
    Saving *saving = &app->saving;
    saving->requested = saving->consent = false;
    app->changed = true;
    if (!app->now.input->machine.saved) {
        saving->failed = app->storage == STORAGE_READY;
        return;
    }
    saving->pending = false;
    if (saving->matters && !app->records.changed && !app->records.overflowed) {
        notices_note(&app->notices, GLYPH_TICK " Saved");
        saving->matters = false;
    }
}

static void ask_or_tell(App *app) {
    Saving *saving = &app->saving;
    if (app->storage == STORAGE_NEEDS_CONSENT && !saving->asked) {
        /* The question waits for a page where it interrupts nothing. */
        if (app->page == PAGE_MENU || app->page == PAGE_OVER) {
            saving->after_consent = app->page;
            app_open(app, PAGE_CONSENT);
        }
    } else if (!saving->told && saving_obstacle(app)) {
        char message[160];
        notices_tell(&app->notices, text_format(message, sizeof message,
                                                "Scores and settings are not being kept: %s.",
                                                saving_obstacle(app)));
        saving->told = app->changed = true;
    }
}

static bool is_good_moment(const App *app) {
    if (app->page == PAGE_PLAY || app->page == PAGE_CONSENT)
        return false;
    return app->saving.quiet_ticks >= SETTLE_TICKS || app->page_ticks == 0;
}

void saving_step(App *app) {
    Saving *saving = &app->saving;
    Requests *requests = app->now.requests;
    if (saving->requested)
        take_answer(app);
    saving->quiet_ticks = app->records.changed ? 0 : int_min(saving->quiet_ticks + 1, SETTLE_TICKS);
    saving->pending |= app->records.changed || saving->consent;
    app->records.changed = false;
    if (requests->exit == EXIT_NONE && !is_good_moment(app))
        return;
    bool can_save = (app->storage == STORAGE_READY && !saving->failed) || saving->consent;
    if (saving->pending && can_save) {
        requests->save = app->records.bytes;
        requests->save_size = app->records.size;
        requests->create_slots = saving->consent;
        saving->requested = true;
    } else if (saving->matters && requests->exit == EXIT_NONE) {
        ask_or_tell(app);
    }
}
