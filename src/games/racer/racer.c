/* Racer's descriptor, and what it tells the app. */
#include "games/racer/racer.h"

#include "art/racer.h"

_Static_assert(sizeof(Racer) <= GAME_MAX_STATE_BYTES, "the state fits a match");
_Static_assert(sizeof(RacerRecord) <= GAME_MAX_PROGRESS_BYTES, "the ghosts fit a record");

/* Returns the time that counts: the whole trial, or the best lap of a practice. */
static int32_t run_score(const Racer *game, const Run *run) {
    return game->mode == RACER_PRACTICE ? run->best_lap_ticks : run->ticks;
}

static bool run_is_ranked(const Racer *game, const Run *run) {
    return game->mode == RACER_PRACTICE ? run->laps_done > 0 : run->fate == FATE_FINISHED;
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

static const char *duel_result(const Status *status) {
    if (!status->ranked[0] && !status->ranked[1])
        return "Nobody finished";
    if (status->ranked[0] && status->ranked[1] && status->score[0] == status->score[1])
        return "Dead heat";
    bool first = !status->ranked[1] || (status->ranked[0] && status->score[0] < status->score[1]);
    return first ? "Player 1 wins" : "Player 2 wins";
}

/* Someone who finished no lap has only a distance to show. */
static Stat lap_stat(const Racer *game, const Run *run, const char *best, const char *done) {
    if (run->laps_done == 0)
        return (Stat){done, racer_percent_done(game, run), STAT_PERCENT};
    return (Stat){best, run->best_lap_ticks, STAT_TIME};
}

static void racer_status(const void *state, Status *status) {
    const Racer *game = state;
    const Run *run = &game->runs[game->turn];
    status->over = game->phase == PHASE_OVER;
    status->ready = game->phase == PHASE_COUNTDOWN;
    status->progress = &game->record;
    status_take_turns(status, game->players, game->turn);
    for (int32_t player = 0; player < game->players; player++) {
        status->score[player] = (uint32_t)run_score(game, &game->runs[player]);
        status->ranked[player] = run_is_ranked(game, &game->runs[player]);
        status->won |= game->runs[player].fate == FATE_FINISHED;
    }
    status->gauges[0] = (Stat){"Lap", int_min(run->laps_done + 1, game->laps), STAT_NUMBER};
    status->gauges[1] = (Stat){"Done", racer_percent_done(game, run), STAT_PERCENT};
    if (game->players == 2) {
        status->result = duel_result(status);
        status->stats[0] = lap_stat(game, &game->runs[0], "Player 1's best lap", "Player 1 drove");
        status->stats[1] = lap_stat(game, &game->runs[1], "Player 2's best lap", "Player 2 drove");
        return;
    }
    status->result = solo_result(game);
    status->stats[0] = lap_stat(game, run, "Best lap", "Done");
    status->stats[1] = (Stat){"Top speed, km/h", speed_in_kmh(run->top_speed), STAT_NUMBER};
    if (game->mode == RACER_TRIAL)
        status->stats[2] = (Stat){"Cars hit", run->hits, STAT_NUMBER};
}

const Game racer_game = {
    .id = "racer",
    .title = "Far Apex",
    .goal = "Thread the traffic and beat your own ghost.",
    .ink = INK_YELLOW,
    .cover = &racer_cover,
    .logo = &racer_logo,
    .poster = &racer_poster,
    .field = {RACER_WIDTH, RACER_HEIGHT},
    .modes = {[RACER_TRIAL] = {.name = "trial",
                               .title = "Trial",
                               .about = "Three laps through traffic, for a medal.",
                               .max_players = 2,
                               .timed = true},
              [RACER_PRACTICE] = {.name = "practice",
                                  .title = "Practice",
                                  .about = "Five laps of empty road. The best one counts.",
                                  .max_players = 2,
                                  .timed = true}},
    .options = {[RACER_OPTION_TRACK] = {.name = "track",
                                        .title = "Track",
                                        .choices = CHOICES({"bowl", "Sunset Bowl"},
                                                           {"hills", "Windmill Hills"},
                                                           {"pass", "Moon Pass"}),
                                        .preset = TRACK_HILLS,
                                        .splits_scores = true}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Steer"},
                 {BUTTON_UP | BUTTON_FIRE, "Accelerate"},
                 {BUTTON_DOWN, "Brake, reverse"},
                 {BUTTON_ALT, "Handbrake"},
                 {BUTTON_EXTRA, "Change view"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_DOWN,
                  .solo_ctrl = BUTTON_ALT},
    .sounds = SOUND_SET(RACER_SOUNDS),
    .state_size = sizeof(Racer),
    .progress_size = sizeof(RacerRecord),
    .decorations = {DECORATION(Racer, effects)},
    .start = racer_start,
    .step = racer_step,
    .draw = racer_draw,
    .status = racer_status,
    .autoplay = racer_autoplay,
};
