/* A run that can be continued: a game's checkpoint, with the setup that it was played in. One is
 * kept for each mode of each game, and one for its daily game. docs/developers/save-records.md
 * has the record's layout. */
#pragma once

#include "app/save/save_data.h"
#include "contract/date.h"
#include "engine/game.h"

typedef enum SavedRunState { SAVED_RUN_NONE, SAVED_RUN_GOOD, SAVED_RUN_DAMAGED } SavedRunState;

typedef struct SavedRun {
    SavedRunState state; /* The rest means something only if it is SAVED_RUN_GOOD. */
    Setup setup;         /* Without progress, medals and checkpoint. */
    Checkpoint checkpoint;
    Date day;       /* Of a daily game, or NO_DATE. */
    bool slowed;    /* Some of it was played at a slower game speed. */
    uint32_t order; /* Among the game's saved runs, the latest has the highest. */
    /* The score that each seat already has in the best scores for this run, or 0. */
    uint32_t listed[SEATS];
} SavedRun;

/* A run is good only if the game accepts it. The daily game's is in the default mode. */
void saved_run_load(SavedRun *run, const Game *game, int32_t mode, bool daily,
                    const SaveData *save_data);
/* Loads the good one that was saved last, in whatever mode. With none, a damaged one is reported.
 */
void saved_run_load_latest(SavedRun *run, const Game *game, const SaveData *save_data);
/* Replaces the one of its mode, and makes it the game's latest. */
void saved_run_store(SavedRun *run, const Game *game, SaveData *save_data);
void saved_run_clear(const SavedRun *run, const Game *game, SaveData *save_data);
/* Appends where a good one stands: "Sector 3". */
void saved_run_describe(const SavedRun *run, const Game *game, Text *text);
