/* What the console is told of a trial or practice. */
#include "engine/kit/seats.h"
#include "games/racer/racer.h"

/* Returns the time that counts: the whole trial, or the best lap of a practice. */
static int32_t run_score(const Racer *game, const Run *run) {
    return game->mode == RACER_PRACTICE ? run->best_lap_ticks : run->ticks;
}

static bool run_is_ranked(const Racer *game, const Run *run) {
    return game->mode == RACER_PRACTICE ? run->laps_done > 0 : run->fate == FATE_FINISHED;
}

Medal racer_medal(const Racer *game, const Run *run) {
    return racer_medal_for(racer_gold_ticks(game->mode, game->track.id, game->difficulty),
                           run_is_ranked(game, run) ? run_score(game, run) : 0);
}

static const char *solo_result(const Racer *game) {
    const Run *run = &game->runs[0];
    if (run->fate == FATE_CRASHED)
        return "Crashed out";
    if (run->fate == FATE_OUT_OF_TIME)
        return "Out of time";
    const char *medal = racer_medal_title(racer_medal(game, run));
    return medal ? medal : "Finished";
}

static uint32_t duel_winners(const Status *status) {
    uint32_t merits[SEATS] = {0};
    for (int32_t player = 0; player < 2; player++)
        merits[player] = status->ranked[player] ? SCORE_MAX - status->score[player] : 0;
    return status->ranked[0] || status->ranked[1] ? seats_leading(merits, 2) : 0;
}

/* Someone who finished no lap has only a distance to show. */
static Stat lap_stat(const Racer *game, const Run *run, const char *best, const char *done) {
    if (run->laps_done == 0)
        return (Stat){done, racer_percent_done(game, run), STAT_PERCENT};
    return (Stat){best, run->best_lap_ticks, STAT_TIME};
}

void racer_trial_status(const Racer *game, Status *status) {
    const Run *run = &game->runs[game->turn];
    status->over = game->phase == PHASE_OVER;
    status->ready = game->phase == PHASE_COUNTDOWN;
    status->progress = &game->record;
    status_take_turns(status, game->players, game->turn);
    for (int32_t player = 0; player < game->players; player++) {
        status->score[player] = (uint32_t)run_score(game, &game->runs[player]);
        status->ranked[player] = run_is_ranked(game, &game->runs[player]);
        status->feats[FEAT_TRIAL_MEDAL] = int_max(status->feats[FEAT_TRIAL_MEDAL],
                                                  (int32_t)racer_medal(game, &game->runs[player]));
        status->won |= game->runs[player].fate == FATE_FINISHED;
    }
    status->gauges[0] = (Stat){"Lap", int_min(run->laps_done + 1, game->laps), STAT_NUMBER};
    status->gauges[1] = (Stat){"Done", racer_percent_done(game, run), STAT_PERCENT};
    if (game->mode == RACER_PRACTICE) /* Its score is the best lap, which does not run. */
        status->gauges[2] = (Stat){"This lap", run->lap_ticks, STAT_TIME};
    if (game->players == 2) {
        uint32_t winners = duel_winners(status);
        status->winners = status->over ? winners : 0;
        status->result = winners ? seats_result(winners) : "Nobody finished";
        status->stats[0] = lap_stat(game, &game->runs[0], "Bolt's best lap", "Bolt drove");
        status->stats[1] = lap_stat(game, &game->runs[1], "Sun's best lap", "Sun drove");
        return;
    }
    status->result = solo_result(game);
    status->stats[0] = lap_stat(game, run, "Best lap", "Done");
    status->stats[1] = (Stat){"Top speed, km/h", speed_in_kmh(run->top_speed), STAT_NUMBER};
    if (game->mode == RACER_TRIAL)
        status->stats[2] = (Stat){"Cars hit", run->hits, STAT_NUMBER};
}
