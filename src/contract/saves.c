#include "contract/saves.h"

const char *storage_obstacle(StorageState state) {
    static const char *const OBSTACLES[] = {
        [STORAGE_NEEDS_CONSENT] = "this internal disk has no save files yet",
        [STORAGE_NEEDS_ROOM] = "the save files on this internal disk must grow",
        [STORAGE_DAMAGED] = "the save files are damaged",
        [STORAGE_READ_ONLY] = "the disk or a save file is read-only",
        [STORAGE_FULL] = "the disk is full",
        [STORAGE_FAILED] = "the disk failed",
        [STORAGE_REMOVED] = "the stick was removed",
        [STORAGE_OTHER_STICK] = "this is another stick, or its save files were changed",
        [STORAGE_NO_VOLUME] = "Firmcade cannot write to the place that it was started from",
        [STORAGE_UNREADABLE] = "the save files could not be read",
        [STORAGE_NEWER_SAVE] = "the save files belong to a newer Firmcade",
    };
    return OBSTACLES[state];
}

bool storage_is_question(StorageState state) {
    return state >= STORAGE_NEEDS_CONSENT && state <= STORAGE_DAMAGED;
}

bool storage_can_retry(StorageState state) {
    return state >= STORAGE_READ_ONLY && state <= STORAGE_OTHER_STICK;
}

bool storage_hides_scores(StorageState state) {
    return state == STORAGE_DAMAGED || state == STORAGE_UNREADABLE || state == STORAGE_NEWER_SAVE;
}
