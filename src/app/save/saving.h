/* Decides when the records are written. It opens no page: the app and the pages ask it how things
 * stand.
 *
 *     IDLE -> WAITING -> ANNOUNCED -> WRITING -> IDLE
 *              ^   |                     |
 *              |  RETRYING               | a failure: nothing more is tried until the player
 *              +---+---------------------+ asks, or the platform says that the stick is back */
#pragma once

#include "app/notices.h"
#include "app/save/save_data.h"

typedef enum SavingState {
    SAVING_IDLE,      /* Everything is on the disk. */
    SAVING_WAITING,   /* For a good moment, or for an obstacle to go. */
    SAVING_RETRYING,  /* The platform is asked to forget a failure. */
    SAVING_ANNOUNCED, /* "Saving" is on its way to the screen, since a write can block for long. */
    SAVING_WRITING,   /* The next step brings the answer. */
} SavingState;

typedef enum SaveMoment {
    MOMENT_NEVER,
    /* A lull in a run that saves at every stage. It says "Saving" only on a disk that is not known
     * to be quick, and never "Saved". */
    MOMENT_CHECKPOINT,
    MOMENT_IF_PRIZED, /* Any other lull in play. */
    MOMENT_WHEN_SETTLED,
    MOMENT_NOW,
    MOMENT_LEAVING,
} SaveMoment;

typedef struct Saving {
    SaveData *save_data;
    SavingState state;
    SaveMoment moment; /* Of the last step. */
    StorageState storage;
    bool failed_silently;  /* A write failed while the platform called the disk ready. */
    bool unannounced;      /* The write in hand. */
    bool consent;          /* It goes with the next write. */
    StorageState asked;    /* The question last put to the player. */
    const char *told;      /* The obstacle that the player last heard of. */
    int32_t ticks;         /* Since a record changed, or since the announcement. */
    uint32_t announced_at; /* The machine's count of frames. */
    uint32_t revision;     /* It differs after any change that shows. */
} Saving;

void saving_start(Saving *saving, SaveData *save_data);
/* Call first in each step. Returns true if something prized has just reached the disk. */
bool saving_hear(Saving *saving, const Machine *machine);
/* Call last in each step. */
void saving_step(Saving *saving, SaveMoment moment, const Machine *machine, Requests *requests);
/* Tells whether a write is about to begin, or its answer is awaited. */
bool saving_is_busy(const Saving *saving);
/* Tells whether "Saving" should show. */
bool saving_is_announced(const Saving *saving);

/* Returns why nothing is being saved, as a clause, or NULL if saving works. */
const char *saving_obstacle(const Saving *saving);
/* Says so, once, if something prized is lost by it or the old scores are missing. */
void saving_tell(Saving *saving, Notices *notices);
/* Tells whether a question about the disk is due, and has not been put. */
bool saving_should_ask(const Saving *saving);
/* Tells whether leaving now would lose something without the player's having chosen that. */
bool saving_should_ask_on_leaving(const Saving *saving);
void saving_note_asked(Saving *saving);
/* Answers the open question with yes, or tries a disk that failed again. */
void saving_go_ahead(Saving *saving);
