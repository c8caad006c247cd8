/* Whether saves can be written, and the words for why not, for both --info and the app. */
#pragma once

#include <stdbool.h>

enum { SAVE_MAX_BYTES = 508 * 1024 };

typedef enum StorageState {
    STORAGE_READY,

    /* Questions. Nothing is written until a save comes with the player's consent. */
    STORAGE_NEEDS_CONSENT, /* An internal disk has no slots. */
    STORAGE_NEEDS_ROOM,    /* The save just asked for has outgrown an internal disk's slots. */
    STORAGE_DAMAGED,       /* The slots hold something, but no whole save. */

    /* Failures. Nothing is tried until the player asks, or a stick like ours is plugged in. */
    STORAGE_READ_ONLY,
    STORAGE_FULL,
    STORAGE_FAILED,
    STORAGE_REMOVED,
    STORAGE_OTHER_STICK,

    /* These last for the run. */
    STORAGE_NO_VOLUME,
    STORAGE_UNREADABLE, /* The slots may hold anything, so they are left alone. */
    STORAGE_NEWER_SAVE, /* A newer version wrote it, so it is left alone. */
} StorageState;

/* Returns why saves are not kept, to follow a colon and with no full stop. NULL when they are. */
const char *storage_obstacle(StorageState state);
bool storage_is_question(StorageState state);
/* Tells whether "Try again" can help. */
bool storage_can_retry(StorageState state);
/* Tells whether there are save files that could not be loaded. */
bool storage_hides_scores(StorageState state);
