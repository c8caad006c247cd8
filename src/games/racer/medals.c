/* Medal times. */
#include "games/racer/racer.h"

int32_t racer_medal_ticks(int32_t gold_ticks, Medal medal) {
    static const int32_t PERCENTS[] = {
        [MEDAL_BRONZE] = 115, [MEDAL_SILVER] = 105, [MEDAL_GOLD] = 100};
    return gold_ticks * PERCENTS[medal] / 100;
}

Medal racer_medal_for(int32_t gold_ticks, int32_t ticks) {
    Medal medal = ticks > 0 ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && ticks > racer_medal_ticks(gold_ticks, medal))
        medal--;
    return medal;
}

const char *racer_medal_title(Medal medal) {
    static const char *const TITLES[] = {NULL, "Bronze medal", "Silver medal", "Gold medal"};
    return TITLES[medal];
}

int32_t racer_gold_ticks(int32_t mode, TrackId track, Difficulty difficulty) {
    const Layout *layout = &racer_layouts[track];
    return (mode == RACER_PRACTICE ? layout->gold_lap_ticks : layout->gold_ticks)[difficulty];
}
