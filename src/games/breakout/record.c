/* What the campaign saves: the stars, and a checkpoint at each level. */
#include "engine/base/memory.h"
#include "games/breakout/breakout.h"

enum { VERSION = 1, MOST_VALUE = 10000000, START_CHOICES = 5 };

/* A checkpoint's stage is the level that is about to open. Saves hold these values: add to them,
 * and never reorder them. */
enum { VALUE_BALLS, VALUE_LEVELS, VALUE_BRICKS, VALUE_LONGEST_CHAIN };

BreakoutRecord breakout_record_of(const void *progress) {
    BreakoutRecord record = {0};
    if (progress)
        memcpy(&record, progress, sizeof record);
    return record;
}

int32_t breakout_levels_open(const BreakoutRecord *record) {
    int32_t open = stars_levels_open(&record->stars, BREAKOUT_LEVELS);
    for (int32_t level = open; record->old_level_reached > 0 && level < BREAKOUT_LEVELS; level++)
        if (BREAKOUT_CAMPAIGN_LEVELS[level].old_number == record->old_level_reached)
            return level + 1;
    return open;
}

int32_t breakout_starts_unlocked(const void *progress) {
    BreakoutRecord record = breakout_record_of(progress);
    return int_min(1 + breakout_levels_open(&record) / LEVELS_BETWEEN_STARTS, START_CHOICES);
}

void breakout_checkpoint_save(Breakout *game) {
    game->checkpoint = (Checkpoint){VERSION,
                                    game->furthest + 1,
                                    game->pits[0].score,
                                    {[VALUE_BALLS] = int_max(game->pits[0].balls, 1),
                                     [VALUE_LEVELS] = game->feats[FEAT_LEVELS],
                                     [VALUE_BRICKS] = game->feats[FEAT_BRICKS],
                                     [VALUE_LONGEST_CHAIN] = game->feats[FEAT_CHAIN]}};
}

int32_t breakout_checkpoint_load(Breakout *game, const Checkpoint *checkpoint) {
    game->checkpoint = *checkpoint;
    game->furthest = checkpoint->stage - 1;
    game->pits[0].score = checkpoint->score;
    game->pits[0].balls = checkpoint->values[VALUE_BALLS];
    game->feats[FEAT_LEVELS] = checkpoint->values[VALUE_LEVELS];
    game->feats[FEAT_BRICKS] = checkpoint->values[VALUE_BRICKS];
    game->feats[FEAT_CHAIN] = checkpoint->values[VALUE_LONGEST_CHAIN];
    return game->furthest;
}

bool breakout_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    const int32_t *values = checkpoint->values;
    for (int i = 0; i < CHECKPOINT_MAX_VALUES; i++)
        if (values[i] < 0 || values[i] > MOST_VALUE)
            return false;
    return setup->mode == BREAKOUT_CAMPAIGN && !breakout_takes_turns(setup) &&
           checkpoint->version == VERSION && checkpoint->stage >= 2 &&
           checkpoint->stage <= BREAKOUT_LEVELS && values[VALUE_BALLS] >= 1 &&
           values[VALUE_BALLS] <= BREAKOUT_MOST_BALLS && values[VALUE_LEVELS] < checkpoint->stage;
}
