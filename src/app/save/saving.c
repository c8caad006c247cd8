#include "app/save/saving.h"

/* A run of changes, such as a held volume key, makes one save. */
enum { SETTLE_TICKS = TICKS_PER_SECOND * 2 / 3 };

void saving_start(Saving *saving, SaveData *save_data) {
    *saving = (Saving){.save_data = save_data};
}

bool saving_hear(Saving *saving, const Machine *machine) {
    SaveData *save_data = saving->save_data;
    saving->revision += machine->storage != saving->storage;
    saving->storage = machine->storage;
    if (saving->state != SAVING_WRITING)
        return false;
    saving->revision++;
    if (saving->consent == CONSENT_GIVEN)
        saving->consent = CONSENT_ASKED;
    if (!machine->saved) {
        saving->state = saving->storage == STORAGE_READY ? SAVING_FAILED : SAVING_WAITING;
        return false;
    }
    saving->state = SAVING_IDLE;
    if (!save_data->prized || save_data->overflowed)
        return false;
    save_data->prized = false;
    return true;
}

bool saving_step(Saving *saving, SaveMoment moment, Requests *requests) {
    SaveData *save_data = saving->save_data;
    bool consent = saving->consent == CONSENT_GIVEN;
    saving->quiet_ticks = save_data->changed ? 0 : int_min(saving->quiet_ticks + 1, SETTLE_TICKS);
    if (consent || (save_data->changed && saving->state == SAVING_IDLE))
        saving->state = SAVING_WAITING;
    save_data->changed = false;
    bool settled = saving->quiet_ticks == SETTLE_TICKS || consent;
    if (moment == MOMENT_NEVER || (moment == MOMENT_WHEN_SETTLED && !settled))
        return false;
    if (saving->state != SAVING_WAITING || (saving->storage != STORAGE_READY && !consent))
        return true;
    requests->save = save_data->bytes;
    requests->save_size = save_data->size;
    requests->create_slots = consent;
    saving->state = SAVING_WRITING;
    return false;
}

const char *saving_obstacle(const Saving *saving) {
    if (saving->storage != STORAGE_READY)
        return storage_obstacle(saving->storage);
    if (saving->state == SAVING_FAILED)
        return storage_obstacle(STORAGE_FAILED);
    return saving->save_data->overflowed ? "the save files are full" : NULL;
}

void saving_tell(Saving *saving, Notices *notices, bool best_in_play) {
    bool is_missed =
        saving->save_data->prized || (best_in_play && saving->storage != STORAGE_NEEDS_CONSENT);
    if (saving->told || !is_missed || !saving_obstacle(saving))
        return;
    char message[160];
    notices_tell(notices,
                 text_format(message, sizeof message, "Scores and settings are not being kept: %s.",
                             saving_obstacle(saving)));
    saving->told = true;
}

bool saving_should_ask(const Saving *saving) {
    return saving->save_data->prized && saving->storage == STORAGE_NEEDS_CONSENT &&
           saving->consent == CONSENT_UNASKED;
}

void saving_note_asked(Saving *saving) {
    saving->consent = CONSENT_ASKED;
}

void saving_give_consent(Saving *saving) {
    saving->consent = CONSENT_GIVEN;
    saving->save_data->prized = true;
}
