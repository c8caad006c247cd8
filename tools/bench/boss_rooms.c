/* Linked round the real program's match, this holds Mainspring at its busiest: the last phase of
 * the boss of floor `--seed`, against players who own everything. Nobody falls. */
#include "engine/match.h"
#include "tools/dev/delve_stage.h"

enum { ENDLESS_HEALTH = 10000000, LEAST_HERO_HEALTH = 3 };

/* The linker chooses these names. NOLINTBEGIN(bugprone-reserved-identifier) */
__typeof__(match_start) __real_match_start, __wrap_match_start;
__typeof__(match_step) __real_match_step, __wrap_match_step;

void __wrap_match_start(Match *match, const Game *game, const Setup *setup) {
    __real_match_start(match, game, setup);
    if (game != &delve_game)
        return;
    Delve *delve = (Delve *)match->state;
    delve_give_everything(delve);
    delve_stage_room(delve, (int32_t)((setup->seed - 1) % FLOORS), ROOM_BOSS);
    Boss *boss = &delve->fight.warden.boss;
    boss->health = ENDLESS_HEALTH;
    while (boss_share_after(&warden_plan(delve)->boss, boss->phase) > 0)
        boss->phase++;
}

void __wrap_match_step(Match *match, const Pad pads[SEATS], Cues *cues) {
    Delve *delve = (Delve *)match->state;
    for (int32_t seat = 0; match->game == &delve_game && seat < delve->seats; seat++)
        delve->heroes[seat].health = int_max(delve->heroes[seat].health, LEAST_HERO_HEALTH);
    __real_match_step(match, pads, cues);
}
/* NOLINTEND(bugprone-reserved-identifier) */
