/* Racer's descriptor, and what it tells the app. */
#include "games/racer/racer.h"

#include "art/racer.h"
#include "engine/base/memory.h"

_Static_assert(sizeof(Racer) <= GAME_MAX_STATE_BYTES, "the state fits a match");
_Static_assert(sizeof(RacerRecord) <= GAME_MAX_PROGRESS_BYTES, "the ghosts fit a record");

enum { AGAINST_THE_CLOCK = 1 << RACER_TRIAL | 1 << RACER_PRACTICE };

void racer_place_build(Racer *game, TrackId id, Fixed grip_scale) {
    racer_track_build(&game->track, id, grip_scale);
    racer_land_build(&game->land, &game->track);
    memset(&game->motes, 0, sizeof game->motes);
}

static void racer_start(void *state, const Setup *setup) {
    Racer *game = state;
    game->mode = setup->mode;
    if (setup->progress)
        racer_ghost_load(&game->record, setup->progress);
    if (game->mode == RACER_CUP)
        racer_cup_start(game, setup);
    else
        racer_trial_start(game, setup);
}

static void racer_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Racer *game = state;
    game->tick++;
    racer_motes_step(&game->motes);
    if (game->mode == RACER_CUP)
        racer_cup_step(game, pads, cues);
    else
        racer_trial_step(game, pads, cues);
}

static void racer_status(const void *state, Status *status) {
    const Racer *game = state;
    if (game->mode == RACER_CUP)
        racer_cup_status(&game->cup, &game->track, status);
    else
        racer_trial_status(game, status);
}

static Buttons racer_autoplay(const void *state, Bot *bot) {
    const Racer *game = state;
    return game->mode == RACER_CUP ? racer_cup_autoplay(&game->cup, &game->track, bot)
                                   : racer_trial_autoplay(game, bot);
}

static void racer_adjust_targets(const Setup *setup, uint32_t targets[TARGET_COUNT]) {
    for (int32_t target = 0; target < TARGET_COUNT; target++) {
        if (setup->mode != RACER_CUP) {
            int32_t gold = racer_gold_ticks(
                setup->mode, (TrackId)setup->choices[RACER_OPTION_TRACK], setup->difficulty);
            targets[target] = (uint32_t)racer_medal_ticks(gold, (Medal)(MEDAL_BRONZE + target));
        } else if (setup->choices[RACER_OPTION_CUPS] != CUPS_ALL) {
            targets[target] /= OPEN_CUPS;
        }
    }
}

const Game racer_game = {
    .id = "racer",
    .title = "Far Apex",
    .goal = "Drift, slipstream and boost your way to the front.",
    .ink = INK_YELLOW,
    .cover = &racer_cover,
    .logo = &racer_logo,
    .poster = &racer_poster,
    .key = RACER_KEY,
    .theme = &RACER_MAIN_THEME,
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
                                  .timed = true},
              [RACER_CUP] = {.name = "cup",
                             .title = "Cup",
                             .about = "Seven rivals, three cups, nine tracks.",
                             .max_players = SEATS,
                             .targets = {36000, 54000, 68000},
                             .stage_word = "Race",
                             .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Steer"},
                                          {BUTTON_ALT, "Drift: hold, steer, let go"},
                                          {BUTTON_FIRE, "Boost"},
                                          {BUTTON_DOWN, "Brake"},
                                          {BUTTON_EXTRA, "Change view"}}}},
    .default_mode = RACER_CUP,
    .options = {[RACER_OPTION_TRACK] = {.name = "track",
                                        .title = "Track",
                                        .choices = CHOICES(
                                            {"bowl", "Sunset Bowl"}, {"hills", "Windmill Hills"},
                                            {"pass", "Moon Pass"}, {"mesa", "Red Mesa"},
                                            {"harbour", "Neon Harbour"}, {"cinder", "Cinder Peak"}),
                                        .only_modes = AGAINST_THE_CLOCK,
                                        .splits_scores = true,
                                        .help =
                                            "Each track has its own ghost, medals and best times.",
                                        .draw = racer_draw_track_choice},
                [RACER_OPTION_CUPS] =
                    {.name = "cups",
                     .title = "Cups",
                     .choices = CHOICES({"all", "All"}, {"sun", "Sun Cup"}, {"moon", "Moon Cup"},
                                        {"star", "Star Cup", .medals = 6}),
                     .only_modes =
                         1 << RACER_CUP,
                     .splits_scores = true,
                     .help = "Three races each. Win the Sun and Moon Cups to reach the Star Cup."},
                [RACER_OPTION_CAR] =
                    {.name = "car",
                     .title = "Car",
                     .choices = CHOICES({"swift", "Swift"}, {"terrier", "Terrier", .medals = 2},
                                        {"bison", "Bison", .medals = 4},
                                        {"stiletto", "Stiletto", .medals = 7}),
                     .only_modes = 1 << RACER_CUP,
                     .help = "Terrier grips, Bison is fast and heavy, Stiletto boosts longest.",
                     .draw = racer_draw_car_choice}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Steer"},
                 {BUTTON_UP | BUTTON_FIRE, "Accelerate"},
                 {BUTTON_DOWN, "Brake, reverse"},
                 {BUTTON_ALT, "Handbrake"},
                 {BUTTON_EXTRA, "Change view"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_DOWN,
                  .solo_ctrl = BUTTON_ALT},
    .challenges = RACER_CHALLENGES,
    .party_rounds = {{"Flat out", "Drive the farthest in a minute.", RACER_CUP}},
    .sounds = SOUND_SET(RACER_SOUNDS),
    .state_size = sizeof(Racer),
    .progress_size = sizeof(RacerRecord),
    .decorations = {DECORATION(Racer, land), DECORATION(Racer, motes),
                    DECORATION(Racer, cup.cameras), DECORATION(Racer, cup.skids),
                    DECORATION_OF_EACH(Racer, runs, camera)},
    .start = racer_start,
    .step = racer_step,
    .draw = racer_draw,
    .status = racer_status,
    .autoplay = racer_autoplay,
    .accepts = racer_accepts,
    .adjust_targets = racer_adjust_targets,
};
