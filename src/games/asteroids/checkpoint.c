/* The voyage's checkpoint. Its stage is the sector that is about to open, from 1. */
#include "games/asteroids/voyage.h"

enum { CHECKPOINT_VERSION = 1, MOST_COUNT = 100000000 };

/* Saves hold these numbers: add to them, and never reorder them. */
enum {
    VALUE_LIVES,
    VALUE_PLAY_TICKS,
    VALUE_SHOTS_FIRED,
    VALUE_SHOTS_HIT,
    VALUE_ROCKS_BROKEN,
    VALUE_LONGEST_CHAIN,
    VALUE_REFITS = 16, /* Then, for each seat, the levels of the first eight of Refit. */
    VALUES_FOR_A_SEAT = 8,
    VALUE_LATER_REFITS = 48, /* The same for the next four. */
    LATER_VALUES_FOR_A_SEAT = 4,
};
_Static_assert((int)REFIT_COUNT <= VALUES_FOR_A_SEAT + LATER_VALUES_FOR_A_SEAT,
               "a seat's refits do not fit");

static int refit_value(int seat, int refit) {
    if (refit < VALUES_FOR_A_SEAT)
        return VALUE_REFITS + seat * VALUES_FOR_A_SEAT + refit;
    return VALUE_LATER_REFITS + seat * LATER_VALUES_FOR_A_SEAT + refit - VALUES_FOR_A_SEAT;
}

void asteroids_save_checkpoint(Asteroids *game) {
    Checkpoint *saved = &game->voyage.checkpoint;
    *saved = (Checkpoint){CHECKPOINT_VERSION,
                          game->voyage.sector + 1,
                          game->score,
                          {[VALUE_LIVES] = game->lives,
                           [VALUE_PLAY_TICKS] = game->play_ticks,
                           [VALUE_SHOTS_FIRED] = game->aim.fired,
                           [VALUE_SHOTS_HIT] = game->aim.hit,
                           [VALUE_ROCKS_BROKEN] = game->feats[FEAT_ROCKS],
                           [VALUE_LONGEST_CHAIN] = game->feats[FEAT_CHAIN]}};
    for (int seat = 0; seat < SEATS; seat++)
        for (int refit = 0; refit < REFIT_COUNT; refit++)
            saved->values[refit_value(seat, refit)] = game->ships[seat].refits[refit];
}

void asteroids_load_checkpoint(Asteroids *game, const Checkpoint *checkpoint) {
    const int32_t *values = checkpoint->values;
    game->voyage.sector = checkpoint->stage - 1;
    game->score = checkpoint->score;
    game->lives = values[VALUE_LIVES];
    game->play_ticks = values[VALUE_PLAY_TICKS];
    game->aim = game->aim_before_wave = (Aim){values[VALUE_SHOTS_FIRED], values[VALUE_SHOTS_HIT]};
    game->feats[FEAT_ROCKS] = values[VALUE_ROCKS_BROKEN];
    game->feats[FEAT_CHAIN] = values[VALUE_LONGEST_CHAIN];
    for (int seat = 0; seat < SEATS; seat++)
        for (int refit = 0; refit < REFIT_COUNT; refit++)
            game->ships[seat].refits[refit] = values[refit_value(seat, refit)];
}

static bool within(int32_t value, int32_t least, int32_t most) {
    return value >= least && value <= most;
}

bool asteroids_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    const int32_t *values = checkpoint->values;
    for (int i = 0; i < CHECKPOINT_MAX_VALUES; i++)
        if (!within(values[i], 0, i < VALUE_REFITS ? MOST_COUNT : MOST_REFIT_LEVEL))
            return false;
    return setup->mode == MODE_VOYAGE && checkpoint->version == CHECKPOINT_VERSION &&
           within(checkpoint->stage, 1, PLACES) && within(values[VALUE_LIVES], 1, MOST_LIVES) &&
           values[VALUE_SHOTS_HIT] <= values[VALUE_SHOTS_FIRED];
}
