/* A cup is saved on the grid of each race. The stage is that race's number in the run. */
#include "engine/base/memory.h"
#include "games/racer/racer.h"

enum { VERSION = 1, MOST_OF_A_FEAT = 9999 };

/* The values. */
enum {
    AT_POINTS = 0,                   /* Each driver's, in this cup. */
    AT_SCORES = AT_POINTS + DRIVERS, /* These four have one for each seat. */
    AT_WINS = AT_SCORES + SEATS,
    AT_CUPS_WON = AT_WINS + SEATS,
    AT_GOLD_TIMES = AT_CUPS_WON + SEATS,
    AT_FEATS = AT_GOLD_TIMES + SEATS, /* In the order of cup.h. */
    AT_TUNINGS = AT_FEATS + FEATS,    /* Each seat's levels. */
    VALUES = AT_TUNINGS + SEATS * TUNING_COUNT,
};

_Static_assert((int)VALUES <= CHECKPOINT_MAX_VALUES, "the values fit a checkpoint");

void racer_checkpoint_make(Cup *cup) {
    cup->checkpoint = (Checkpoint){VERSION, cup->race - cup->first_race + 1, cup->scores[0]};
    int32_t *values = cup->checkpoint.values;
    memcpy(values + AT_POINTS, cup->points, sizeof cup->points);
    memcpy(values + AT_SCORES, cup->scores, sizeof cup->scores);
    memcpy(values + AT_WINS, cup->wins, sizeof cup->wins);
    memcpy(values + AT_CUPS_WON, cup->cups_won, sizeof cup->cups_won);
    memcpy(values + AT_GOLD_TIMES, cup->gold_times, sizeof cup->gold_times);
    memcpy(values + AT_FEATS, cup->feats, sizeof cup->feats);
    memcpy(values + AT_TUNINGS, cup->tunings, sizeof cup->tunings);
}

void racer_checkpoint_take_up(Cup *cup, const Checkpoint *checkpoint) {
    const int32_t *values = checkpoint->values;
    cup->race = cup->first_race + checkpoint->stage - 1;
    memcpy(cup->points, values + AT_POINTS, sizeof cup->points);
    memcpy(cup->scores, values + AT_SCORES, sizeof cup->scores);
    memcpy(cup->wins, values + AT_WINS, sizeof cup->wins);
    memcpy(cup->cups_won, values + AT_CUPS_WON, sizeof cup->cups_won);
    memcpy(cup->gold_times, values + AT_GOLD_TIMES, sizeof cup->gold_times);
    memcpy(cup->feats, values + AT_FEATS, sizeof cup->feats);
    memcpy(cup->tunings, values + AT_TUNINGS, sizeof cup->tunings);
}

static int32_t most_at(int32_t index) {
    if (index < AT_SCORES)
        return (RACES_A_CUP - 1) * racer_points[0];
    if (index < AT_WINS)
        return SCORE_MAX;
    if (index >= AT_TUNINGS)
        return MOST_TUNING_LEVEL;
    return index < AT_FEATS ? RACES : MOST_OF_A_FEAT;
}

bool racer_accepts(const Checkpoint *checkpoint, const Setup *setup) {
    int32_t cups = setup->choices[RACER_OPTION_CUPS];
    for (int32_t i = 0; i < VALUES; i++)
        if (checkpoint->values[i] < 0 || checkpoint->values[i] > most_at(i))
            return false;
    return checkpoint->version == VERSION && checkpoint->stage >= 2 &&
           checkpoint->stage <= cups_last_race(cups) - cups_first_race(cups) + 1 &&
           checkpoint->score == (uint32_t)checkpoint->values[AT_SCORES];
}
