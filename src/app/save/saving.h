/* Decides when the records are written. It opens no page: the app and the pages ask it how things
 * stand.
 *
 *     IDLE -> WAITING -> WRITING -> IDLE
 *                ^          |
 *                +----------+  on a failure, where it stays until the obstacle has gone */
#pragma once

#include "app/notices.h"
#include "app/save/save_data.h"

typedef enum SavingState {
    SAVING_IDLE,    /* Everything is on the disk. */
    SAVING_WAITING, /* For a good moment, or for an obstacle to go. */
    SAVING_WRITING, /* The next step brings the answer. */
    SAVING_FAILED,  /* The disk gave no reason. */
} SavingState;

typedef enum Consent { CONSENT_UNASKED, CONSENT_ASKED, CONSENT_GIVEN } Consent;

typedef struct Saving {
    SaveData *save_data;
    SavingState state;
    StorageState storage;
    Consent consent;
    int32_t quiet_ticks; /* Since a record last changed. */
    bool told;           /* The player has heard that nothing is being kept. */
    uint32_t revision;   /* It differs after any change that shows. */
} Saving;

typedef enum SaveMoment { MOMENT_NEVER, MOMENT_WHEN_SETTLED, MOMENT_NOW } SaveMoment;

void saving_start(Saving *saving, SaveData *save_data);
/* Call first in each step. Returns true if something prized has just reached the disk. */
bool saving_hear(Saving *saving, const Machine *machine);
/* Call last in each step. Returns true at a good moment in which nothing was written. */
bool saving_step(Saving *saving, SaveMoment moment, Requests *requests);

/* Returns why nothing is being saved, as a clause, or NULL if saving works. */
const char *saving_obstacle(const Saving *saving);
/* Says so once, if something prized is lost by it or, with `best_in_play`, soon will be. */
void saving_tell(Saving *saving, Notices *notices, bool best_in_play);
/* Tells whether something prized waits for a consent that has not been asked for. */
bool saving_should_ask(const Saving *saving);
void saving_note_asked(Saving *saving);
void saving_give_consent(Saving *saving);
