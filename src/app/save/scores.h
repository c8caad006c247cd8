/* Best scores: a table for each game, mode, difficulty, choice of a score-splitting option, size of
 * team and number of seats; and one for each game's daily. */
#pragma once

#include "app/save/save_data.h"
#include "contract/date.h"
#include "engine/game.h"

enum { SCORE_PLACES = 5, INITIALS_LENGTH = 3, NO_PLACE = -1 };

#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

typedef struct Initials {
    char letters[INITIALS_LENGTH + 1];
} Initials;

typedef struct Score {
    uint32_t value;
    Initials initials;
    bool slowed; /* Made at a slower game speed. */
} Score;

typedef struct ScoreTable {
    char record[RECORD_NAME_BYTES];
    Date day; /* Of a daily game, or NO_DATE. */
    bool timed;
    int32_t count;
    Score places[SCORE_PLACES]; /* Best first. */
} ScoreTable;

void scores_load(ScoreTable *table, const Game *game, const Setup *setup,
                 const SaveData *save_data);
/* The scores of any other day are gone once this one is stored. */
void scores_load_daily(ScoreTable *table, const Game *game, const Setup *setup, Date day,
                       const SaveData *save_data);
void scores_store(const ScoreTable *table, SaveData *save_data);
/* Returns the place, from 0, that a score would take, or NO_PLACE. A tie ranks below. */
int32_t scores_place(const ScoreTable *table, uint32_t value);
/* Enters a score if it has a place, and returns that. */
int32_t scores_add(ScoreTable *table, Score score);
/* Takes out the lowest entry that has this value, and returns it; or else one of value 0. */
Score scores_take(ScoreTable *table, uint32_t value);
/* Gives the bronze, silver and gold scores to beat. Returns false if the setup has none. */
bool scores_targets(const Game *game, const Setup *setup, uint32_t targets[TARGET_COUNT]);
/* Counts the targets that a score reaches: 0, or 1 for bronze, to TARGET_COUNT. */
int32_t scores_targets_reached(const uint32_t targets[TARGET_COUNT], bool timed, uint32_t value);
/* Removes every score, medal, checkpoint and game's progress. Settings and controls stay. */
void scores_and_progress_erase(SaveData *save_data);
/* Appends what a place is called, such as "Second best score". */
void rank_describe(int32_t place, bool timed, Text *text);
/* Appends a line for every score of every game. */
void scores_list(const SaveData *save_data, Text *text);
/* Returns the option that splits a mode's scores, or -1. */
int32_t scores_split_option(const Game *game, int32_t mode);

/* Returns a letter's position in INITIALS_ALPHABET, or -1. */
int32_t initials_letter_index(char letter);
/* The initials that a seat's player entered last. */
Initials initials_load(const SaveData *save_data, int32_t player);
void initials_store(Initials initials, int32_t player, SaveData *save_data);
