#include "app/governor.h"

#include "engine/base/memory.h"

enum {
    WINDOW_FRAMES = 40,
    /* A new rung repaints much, which says nothing about the rung. */
    SETTLING_FRAMES = 30,
    PROBATION_WINDOWS = 8,
    MOST_FAILED_RETURNS = 6,
    ROOMY_LOAD = FIXED_RATIO(3, 4),
    /* Games are drawn to be read at 640x480, and bear a tenth less. */
    LEAST_READABLE_PIXELS = 432,
};
static const int32_t SHRINK_PERCENTS[] = {20, 36, 50, 60};

Ladder governor_ladder(ReliefPolicy policy, int32_t short_side) {
    Ladder ladder = {.count = 1};
    if (policy == RELIEF_NONE)
        return ladder;
    Relief relief = {.plain = true};
    ladder.rungs[ladder.count++] = relief;
    relief.half_rate = policy == RELIEF_SIZE_LAST;
    if (relief.half_rate)
        ladder.rungs[ladder.count++] = relief;
    for (int i = 0; i < COUNT_OF(SHRINK_PERCENTS); i++) {
        relief.shrink_percent = SHRINK_PERCENTS[i];
        if (short_side * (100 - relief.shrink_percent) >= LEAST_READABLE_PIXELS * 100)
            ladder.rungs[ladder.count++] = relief;
    }
    return ladder;
}

/* A guess at the load, as a share of that with no relief. */
static Fixed weight_of(Relief relief) {
    Fixed area = fixed_mul(relief_scale(relief), relief_scale(relief));
    return (relief.plain ? area * 3 / 4 : area) / (relief.half_rate ? 2 : 1);
}

static void move_to(Governor *governor, int32_t rung) {
    bool returns = rung < governor->rung;
    if (!returns && governor->windows_on_probation > 0)
        governor->failed_returns = int_min(governor->failed_returns + 1, MOST_FAILED_RETURNS);
    governor->windows_on_probation = returns ? PROBATION_WINDOWS : 0;
    governor->rung = rung;
    governor->settling_frames = SETTLING_FRAMES;
    governor->roomy_windows = 0;
}

static void judge_window(Governor *governor, const Ladder *ladder) {
    int32_t best = 0;
    while (best < governor->rung && governor->would_fit[best] < WINDOW_FRAMES * 9 / 10)
        best++;
    governor->roomy_windows = best < governor->rung ? governor->roomy_windows + 1 : 0;
    governor->windows_on_probation = int_max(governor->windows_on_probation - 1, 0);
    /* A frame that is left unfinished at half rate shows for long enough to be seen. */
    int32_t borne =
        ladder->rungs[governor->rung].half_rate ? WINDOW_FRAMES / 8 : WINDOW_FRAMES * 2 / 3;
    if (governor->unfinished > borne && governor->rung < ladder->count - 1)
        move_to(governor, governor->rung + 1);
    else if (governor->roomy_windows >= 2 << governor->failed_returns)
        move_to(governor, best);
    governor->frames = governor->unfinished = 0;
    memset(governor->would_fit, 0, sizeof governor->would_fit);
}

void governor_note(Governor *governor, const Ladder *ladder, bool finished, Fixed load) {
    if (governor->settling_frames > 0) {
        governor->settling_frames = finished ? 0 : governor->settling_frames - 1;
        return;
    }
    governor->unfinished += !finished;
    Fixed room = fixed_mul(ROOMY_LOAD, weight_of(ladder->rungs[governor->rung]));
    for (int32_t rung = 0; finished && rung < governor->rung; rung++)
        governor->would_fit[rung] += fixed_mul(load, weight_of(ladder->rungs[rung])) < room;
    if (++governor->frames == WINDOW_FRAMES)
        judge_window(governor, ladder);
}

void governor_forgive(Governor *governor) {
    governor->failed_returns = 0;
}
