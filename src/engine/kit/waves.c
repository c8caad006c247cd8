#include "engine/kit/waves.h"

static int32_t group_size(const WaveRun *run, const WaveGroup *group) {
    return group->count ? int_max(group->count * (100 + run->extra_percent) / 100, 1) : 0;
}

void wave_step(WaveRun *run, const WavePlan *plan, int32_t alive) {
    for (const WaveGroup *group = plan->groups; group < plan->groups + WAVE_MAX_GROUPS; group++)
        if (group->waits && alive > 0 && run->ticks == (group->second - 1) * TICKS_PER_SECOND)
            return;
    run->ticks++;
}

bool wave_is_near(const WaveRun *run, const WavePlan *plan, int32_t group, int32_t ticks) {
    const WaveGroup *planned = &plan->groups[group];
    int32_t due = planned->second * TICKS_PER_SECOND + run->sent[group] * planned->gap_ticks;
    return run->sent[group] < group_size(run, planned) && due <= run->ticks + ticks;
}

bool wave_take(WaveRun *run, const WavePlan *plan, Arrival *arrival) {
    for (int32_t i = 0; i < WAVE_MAX_GROUPS; i++) {
        if (wave_is_near(run, plan, i, 0)) {
            *arrival =
                (Arrival){&plan->groups[i], run->sent[i]++, group_size(run, &plan->groups[i])};
            return true;
        }
    }
    return false;
}

int32_t wave_left(const WaveRun *run, const WavePlan *plan) {
    int32_t left = 0;
    for (int32_t i = 0; i < WAVE_MAX_GROUPS; i++)
        left += int_max(group_size(run, &plan->groups[i]) - run->sent[i], 0);
    return left;
}

bool formation_next(const char *formation, Recruit *recruit) {
    Cell cell = cell_at(recruit->cell.x + (recruit->read > 0), recruit->cell.y);
    while (formation[recruit->read]) {
        char letter = formation[recruit->read++];
        if (letter != '\n' && letter != '.' && letter != ' ') {
            recruit->cell = cell;
            recruit->letter = letter;
            return true;
        }
        cell = letter == '\n' ? cell_at(0, cell.y + 1) : cell_at(cell.x + 1, cell.y);
    }
    return false;
}
