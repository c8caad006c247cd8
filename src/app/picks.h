/* What the player has picked on a game's title card, and the record that the game has saved. A
 * pick is a wish: it is remembered even while the mode or the record does not allow it. */
#pragma once

#include "app/options.h"
#include "app/records.h"

/* The rows of the title card. The game's own options follow from PICK_OPTION. */
enum {
    PICK_MODE,
    PICK_PLAYERS,
    PICK_DIFFICULTY,
    PICK_OPTION,
    PICK_COUNT = PICK_OPTION + GAME_MAX_OPTIONS
};

typedef struct Picks {
    int32_t rows[PICK_COUNT]; /* An index into each row's choices. */
} Picks;

typedef struct GameRecord {
    bool exists;
    _Alignas(16) uint8_t bytes[GAME_MAX_RECORD_BYTES];
} GameRecord;

/* Starts from the defaults, then applies what was saved (with `records`), then the options. */
Picks picks_load(int32_t game_index, const Records *records, const Options *options);
void picks_store(const Picks *picks, const Game *game, int32_t row, Records *records);
/* Returns the nearest setup that the game allows, with no seed. The record may be NULL. */
Setup picks_setup(const Picks *picks, const Game *game, const GameRecord *record);

/* These describe a row under a setup. A row that does not apply to it has no choices. */
int32_t pick_choice_count(const Game *game, const Setup *setup, int32_t row);
int32_t pick_in_setup(const Setup *setup, int32_t row);
const char *pick_title(const Game *game, int32_t row);
const char *pick_choice_title(const Game *game, int32_t row, int32_t choice);
/* Returns a choice as saves know it, or NULL past the last. */
const char *pick_choice_name(const Game *game, int32_t row, int32_t choice);
bool option_applies(const Option *option, int32_t mode);

void game_record_load(GameRecord *record, const Game *game, const Records *records);
void game_record_store(const void *bytes, const Game *game, Records *records);
