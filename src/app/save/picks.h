/* What the player has picked on a game's title card, and the progress that the game has saved. A
 * pick is a wish: it is remembered even while the mode or the progress does not allow it. */
#pragma once

#include "app/options/options.h"
#include "app/save/save_data.h"

/* The rows of the title card. The game's own options follow from PICK_OPTION. */
enum {
    PICK_MODE,
    PICK_PLAYERS,
    PICK_DIFFICULTY,
    PICK_BOTS,
    PICK_OPTION,
    PICK_COUNT = PICK_OPTION + GAME_MAX_OPTIONS
};

typedef struct Picks {
    int32_t rows[PICK_COUNT]; /* An index into each row's choices. */
} Picks;

typedef struct GameProgress {
    bool exists;
    _Alignas(16) uint8_t bytes[GAME_MAX_PROGRESS_BYTES];
} GameProgress;

/* Starts from the defaults, then applies what was saved (with `records`), then the options. */
Picks picks_load(int32_t game_index, const SaveData *save_data, const LaunchOptions *options);
/* A wish for the fewest bots that the setup allows stays so when the people or the mode change. */
void picks_set(Picks *picks, const Game *game, const Setup *setup, int32_t row, int32_t choice);
void picks_store(const Picks *picks, const Game *game, int32_t row, SaveData *save_data);
/* Returns the nearest setup that the game allows, with no seed. The progress may be NULL. */
Setup picks_setup(const Picks *picks, const Game *game, const GameProgress *progress,
                  int32_t medals);

/* Counts a row's choices, whether or not a setup allows them. */
int32_t pick_all_choices(const Game *game, int32_t row);
/* These describe a row under a setup. A row that does not apply to it has no choices. */
int32_t pick_choice_count(const Game *game, const Setup *setup, int32_t row);
int32_t pick_in_setup(const Setup *setup, int32_t row);
/* Tells whether one of those choices is neither locked nor too few bots for the mode. */
bool pick_is_open(const Game *game, const Setup *setup, int32_t row, int32_t choice);
/* Returns how many more medals would unlock a choice: 0 for one that is not locked. */
int32_t pick_medals_short(const Game *game, const Setup *setup, int32_t row, int32_t choice);
const char *pick_title(const Game *game, int32_t row);
const char *pick_choice_title(const Game *game, int32_t row, int32_t choice);

void progress_load(GameProgress *progress, const Game *game, const SaveData *save_data);
void progress_store(const void *bytes, const Game *game, SaveData *save_data);
