/* The medals that the player has won, one for each of a game's challenges, and the modes that the
 * player has tried. Both are saved by name, so a game may add to its lists and reorder them. */
#pragma once

#include "app/save/save_data.h"
#include "engine/game.h"

/* A bit for each of a game's challenges, in their order. */
typedef uint32_t Medals;
_Static_assert(GAME_MAX_CHALLENGES <= 32, "a bit for each challenge");

enum { NO_CHALLENGE = -1 };

typedef struct MedalTally {
    int32_t won, all;
} MedalTally;

/* Something that medals open: a choice of one of the game's options. */
typedef struct Unlock {
    const GameOption *option; /* NULL if there is none. */
    const Choice *choice;
} Unlock;

static inline int32_t medals_count(Medals medals) {
    return __builtin_popcount(medals);
}

Medals medals_load(const Game *game, const SaveData *save_data);
/* Adds to those that are saved. */
void medals_store(Medals medals, const Game *game, SaveData *save_data);
/* Returns those that a run meets now, less the ones already won. */
Medals medals_met(const Game *game, const Setup *setup, const Status *status, Medals won);
/* Returns what to aim for: the easiest challenge not won that a mode offers, or else the easiest
 * of any mode, or NO_CHALLENGE. */
int32_t medals_next(const Game *game, int32_t mode, Medals won);
/* Returns TARGET_BRONZE, TARGET_SILVER or TARGET_GOLD. The later challenges are the harder. */
int32_t medal_metal(const Game *game, int32_t challenge);
/* Returns the unlock at an index among those that need more than `above` medals and at most
 * `up_to`, cheapest first. */
Unlock medals_unlock(const Game *game, int32_t above, int32_t up_to, int32_t index);

MedalTally medals_of_game(const Game *game, const SaveData *save_data);
MedalTally medals_of_all_games(const SaveData *save_data);

/* Returns a bit for each mode that people have played. A best score counts as proof. */
uint32_t modes_tried(const Game *game, const SaveData *save_data);
void modes_note_tried(const Game *game, int32_t mode, SaveData *save_data);
