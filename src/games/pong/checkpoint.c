/* The checkpoint of Rivals. Its stage is the rival who is about to be played, from 1. */
#include "games/pong/play.h"

enum { CHECKPOINT_VERSION = 1, MOST_COUNT = 100000000 };

/* Saves hold these numbers: add to them, and never reorder them. */
enum {
    VALUE_LIVES,
    VALUE_SMASHES,
    VALUE_LONGEST_RALLY,
    VALUE_GOLD_GOALS,
    VALUE_PERKS = 16, /* Then the level of each Perk. */
};

void pong_save_checkpoint(Pong *game) {
    Checkpoint *saved = &game->arena.checkpoint;
    *saved = (Checkpoint){CHECKPOINT_VERSION,
                          game->court + 1,
                          game->score,
                          {[VALUE_LIVES] = game->arena.lives,
                           [VALUE_SMASHES] = game->feats[FEAT_SMASHES],
                           [VALUE_LONGEST_RALLY] = game->feats[FEAT_RALLY],
                           [VALUE_GOLD_GOALS] = game->feats[FEAT_GOLD_GOALS]}};
    for (int perk = 0; perk < PERK_COUNT; perk++)
        saved->values[VALUE_PERKS + perk] = game->arena.perks[perk];
}

void pong_load_checkpoint(Pong *game, const Checkpoint *checkpoint) {
    const int32_t *values = checkpoint->values;
    game->court = game->feats[FEAT_RIVALS] = checkpoint->stage - 1;
    game->score = checkpoint->score;
    game->arena.lives = values[VALUE_LIVES];
    game->feats[FEAT_SMASHES] = values[VALUE_SMASHES];
    game->feats[FEAT_RALLY] = values[VALUE_LONGEST_RALLY];
    game->feats[FEAT_GOLD_GOALS] = values[VALUE_GOLD_GOALS];
    for (int perk = 0; perk < PERK_COUNT; perk++)
        game->arena.perks[perk] = values[VALUE_PERKS + perk];
}

bool pong_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    const int32_t *values = checkpoint->values;
    for (int i = 0; i < CHECKPOINT_MAX_VALUES; i++)
        if (values[i] < 0 || values[i] > (i < VALUE_PERKS ? MOST_COUNT : MOST_PERK_LEVEL))
            return false;
    bool versus = setup->players > 1 && setup->choices[PONG_OPTION_PAIR] > 0;
    return setup->mode == PONG_RIVALS && !versus && checkpoint->version == CHECKPOINT_VERSION &&
           checkpoint->stage >= 1 && checkpoint->stage <= RIVAL_COUNT && values[VALUE_LIVES] >= 1 &&
           values[VALUE_LIVES] <= MOST_LIVES;
}
