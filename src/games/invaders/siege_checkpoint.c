/* The siege's checkpoint. Its stage is the district that is about to open, from 1. */
#include "games/invaders/siege.h"

enum { VERSION = 1, MOST_KILLS = 1000000, WEAPONS = GIFT_SPREAD + 1 };

/* Saves hold these numbers: add to them, and never reorder them. */
enum {
    VALUE_LIVES,
    VALUE_KILLS,
    VALUE_LONGEST_CHAIN,
    VALUE_UNTOUCHED_DISTRICTS,
    VALUE_WEAPONS_TAKEN,    /* A bit for each. */
    VALUE_FIRST_REFIT = 16, /* Each seat has REFIT_ROOM values: the level of each refit. */
    REFIT_ROOM = 8,
};

void siege_checkpoint_save(Siege *game) {
    game->checkpoint =
        (Checkpoint){VERSION,
                     siege_district(game) + 1,
                     game->score,
                     {[VALUE_LIVES] = game->lives,
                      [VALUE_KILLS] = game->feats[FEAT_KILLS],
                      [VALUE_LONGEST_CHAIN] = game->feats[FEAT_CHAIN],
                      [VALUE_UNTOUCHED_DISTRICTS] = game->feats[FEAT_UNTOUCHED_DISTRICTS],
                      [VALUE_WEAPONS_TAKEN] = (int32_t)game->weapons_taken}};
    for (int32_t i = 0; i < SEATS * REFIT_COUNT; i++)
        game->checkpoint
            .values[VALUE_FIRST_REFIT + i / REFIT_COUNT * REFIT_ROOM + i % REFIT_COUNT] =
            game->guns[i / REFIT_COUNT].refits[i % REFIT_COUNT];
}

void siege_checkpoint_load(Siege *game, const Checkpoint *checkpoint) {
    const int32_t *values = checkpoint->values;
    game->wave = (checkpoint->stage - 1) * DISTRICT_WAVES;
    game->score = checkpoint->score;
    game->lives = values[VALUE_LIVES];
    game->feats[FEAT_KILLS] = values[VALUE_KILLS];
    game->feats[FEAT_CHAIN] = values[VALUE_LONGEST_CHAIN];
    game->feats[FEAT_UNTOUCHED_DISTRICTS] = values[VALUE_UNTOUCHED_DISTRICTS];
    game->weapons_taken = (uint32_t)values[VALUE_WEAPONS_TAKEN];
    for (int32_t weapon = 0; weapon < WEAPONS; weapon++)
        game->feats[FEAT_WEAPONS] += values[VALUE_WEAPONS_TAKEN] >> weapon & 1;
    for (int32_t i = 0; i < SEATS * REFIT_COUNT; i++)
        game->guns[i / REFIT_COUNT].refits[i % REFIT_COUNT] =
            values[VALUE_FIRST_REFIT + i / REFIT_COUNT * REFIT_ROOM + i % REFIT_COUNT];
}

bool siege_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    const int32_t *values = checkpoint->values;
    for (int32_t i = 0; i < CHECKPOINT_MAX_VALUES; i++)
        if (values[i] < 0 || values[i] > (i < VALUE_FIRST_REFIT ? MOST_KILLS : REFIT_MOST_LEVEL))
            return false;
    return setup->mode == INVADERS_SIEGE && checkpoint->version == VERSION &&
           checkpoint->stage >= 1 && checkpoint->stage <= DISTRICTS && values[VALUE_LIVES] >= 1 &&
           values[VALUE_LIVES] <= SIEGE_MOST_LIVES &&
           values[VALUE_UNTOUCHED_DISTRICTS] < checkpoint->stage &&
           values[VALUE_WEAPONS_TAKEN] < 1 << WEAPONS;
}
