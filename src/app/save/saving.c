#include "app/save/saving.h"

enum {
    /* A run of changes, such as a held volume key, makes one save. */
    SETTLE_TICKS = TICKS_PER_SECOND * 2 / 3,
    /* A display that never catches up must not stop the saves. */
    ANNOUNCE_MOST_TICKS = 2 * TICKS_PER_SECOND,
};

void saving_start(Saving *saving, SaveData *save_data) {
    *saving = (Saving){.save_data = save_data};
}

static bool take_answer(Saving *saving, const Machine *machine) {
    SaveData *save_data = saving->save_data;
    saving->consent = false;
    saving->state = machine->saved ? SAVING_IDLE : SAVING_WAITING;
    if (!machine->saved) {
        saving->failed_silently = machine->storage == STORAGE_READY;
        save_data->prized |= saving->moment == MOMENT_LEAVING;
        return false;
    }
    if (save_data->overflowed)
        return false;
    bool prized = save_data->prized;
    save_data->prized = false;
    saving->told = NULL;
    return prized && saving->moment != MOMENT_CHECKPOINT;
}

bool saving_hear(Saving *saving, const Machine *machine) {
    bool kept = saving->state == SAVING_WRITING && take_answer(saving, machine);
    if (saving->state == SAVING_RETRYING)
        saving->state = SAVING_WAITING;
    StorageState storage = saving->failed_silently ? STORAGE_FAILED : machine->storage;
    saving->revision += storage != saving->storage;
    saving->storage = storage;
    return kept;
}

static bool may_write(const Saving *saving) {
    if (saving->moment == MOMENT_NEVER ||
        (saving->moment <= MOMENT_IF_PRIZED && !saving->save_data->prized))
        return false;
    return saving->storage == STORAGE_READY || saving->consent;
}

static void ask_for_write(Saving *saving, Requests *requests) {
    saving->state = SAVING_WRITING;
    requests->save = saving->save_data->bytes;
    requests->save_size = saving->save_data->size;
    requests->create_slots = saving->consent;
}

void saving_step(Saving *saving, SaveMoment moment, const Machine *machine, Requests *requests) {
    SaveData *save_data = saving->save_data;
    saving->moment = moment;
    saving->ticks = save_data->changed ? 0 : int_min(saving->ticks + 1, ANNOUNCE_MOST_TICKS);
    if (save_data->changed && saving->state == SAVING_IDLE)
        saving->state = SAVING_WAITING;
    save_data->changed = false;
    requests->retry_storage = saving->state == SAVING_RETRYING;

    bool settled = moment != MOMENT_WHEN_SETTLED || saving->ticks >= SETTLE_TICKS;
    bool announced =
        machine->frames_shown != saving->announced_at || saving->ticks == ANNOUNCE_MOST_TICKS;
    if (saving->state == SAVING_WAITING && may_write(saving) && settled) {
        saving->state = SAVING_ANNOUNCED;
        saving->announced_at = machine->frames_shown;
        saving->ticks = 0;
        saving->unannounced = moment == MOMENT_CHECKPOINT && machine->saves_quickly;
        if (saving->unannounced)
            ask_for_write(saving, requests);
    } else if (saving->state == SAVING_ANNOUNCED && !may_write(saving)) {
        saving->state = SAVING_WAITING;
    } else if (saving->state == SAVING_ANNOUNCED && announced) {
        ask_for_write(saving, requests);
    }
}

bool saving_is_busy(const Saving *saving) {
    return saving->state != SAVING_IDLE && saving->state != SAVING_WAITING;
}

bool saving_is_announced(const Saving *saving) {
    return saving_is_busy(saving) && !(saving->state == SAVING_WRITING && saving->unannounced);
}

const char *saving_obstacle(const Saving *saving) {
    if (saving->storage != STORAGE_READY)
        return storage_obstacle(saving->storage);
    return saving->save_data->overflowed ? "the save files are full" : NULL;
}

static const char *advice_for(StorageState storage) {
    if (storage == STORAGE_REMOVED || storage == STORAGE_OTHER_STICK)
        return " Saving goes on when the stick is back.";
    if (storage_can_retry(storage))
        return " Try again from Settings.";
    return storage_is_question(storage) ? " See Settings." : "";
}

void saving_tell(Saving *saving, Notices *notices) {
    const char *obstacle = saving_obstacle(saving);
    if (!obstacle || obstacle == saving->told || saving_is_busy(saving))
        return;
    bool is_missed = saving->save_data->prized && saving->moment > MOMENT_IF_PRIZED &&
                     !saving_should_ask(saving);
    if (!is_missed && !storage_hides_scores(saving->storage))
        return;
    char message[224];
    notices_tell(notices, text_format(message, sizeof message,
                                      "Scores and settings are not being kept: %s.%s", obstacle,
                                      advice_for(saving->storage)));
    saving->told = obstacle;
}

bool saving_should_ask(const Saving *saving) {
    return storage_is_question(saving->storage) && saving->asked != saving->storage &&
           (saving->save_data->prized || saving->storage == STORAGE_DAMAGED);
}

/* There is no use in stopping a player who knows of an obstacle that will not pass, such as a CD.
 */
bool saving_should_ask_on_leaving(const Saving *saving) {
    StorageState storage = saving->storage;
    const char *obstacle = saving_obstacle(saving);
    bool may_pass = storage_is_question(storage) ||
                    (storage_can_retry(storage) && storage != STORAGE_READ_ONLY);
    return saving->save_data->prized && obstacle && (may_pass || obstacle != saving->told);
}

void saving_note_asked(Saving *saving) {
    saving->asked = saving->storage;
}

void saving_go_ahead(Saving *saving) {
    saving->consent = storage_is_question(saving->storage);
    saving->state = saving->consent ? SAVING_WAITING : SAVING_RETRYING;
    saving->ticks = SETTLE_TICKS;
    saving->failed_silently = false;
    saving->told = NULL;
    saving->save_data->prized = true;
}
