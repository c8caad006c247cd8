/* What the console is told about Chisel. */
#include "art/breakout.h"
#include "engine/base/memory.h"
#include "engine/kit/seats.h"
#include "games/breakout/draw.h"

static void start(void *state, const Setup *setup) {
    Breakout *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = (BreakoutMode)setup->mode;
    game->difficulty = setup->difficulty;
    game->people = setup->players;
    game->party = setup->party_round != 0;
    game->bat_style = setup->choices[BREAKOUT_OPTION_BAT];
    game->record = breakout_record_of(setup->progress);
    if (game->party)
        breakout_party_start(game, setup);
    else if (game->mode == BREAKOUT_CAMPAIGN)
        breakout_campaign_start(game, setup);
    else if (game->mode == BREAKOUT_CLASSIC)
        breakout_classic_start(game, setup);
    else
        breakout_versus_start(game);
}

static void step(void *state, const Pad pads[SEATS], Cues *cues) {
    Breakout *game = state;
    game->ticks++;
    for (int i = 0; i < MOST_ARCS; i++)
        game->arcs[i].ticks_left -= game->arcs[i].ticks_left > 0;
    if (game->party)
        breakout_party_step(game, pads, cues);
    else if (game->mode == BREAKOUT_CAMPAIGN)
        breakout_campaign_step(game, pads, cues);
    else if (game->mode == BREAKOUT_CLASSIC)
        breakout_classic_step(game, pads, cues);
    else
        breakout_versus_step(game, pads, cues);
}

static const Control *campaign_hints(const Breakout *game, const Pit *pit) {
    static const Control RESULT[] = {{BUTTON_ALT, "Map"}, {BUTTON_FIRE, "Go on"}, {0}};
    if (game->screen == SCREEN_MAP)
        return LEVEL_MAP_HINTS;
    if (game->screen != SCREEN_PIT || pit->phase != BREAKOUT_CLEARED ||
        breakout_result_age(pit) < 0)
        return NULL;
    return game->pit_count > 1 ? RESULT + 1 : RESULT; /* Those who take turns have no map. */
}

/* For the campaign and Classic. */
static void walls_status(const Breakout *game, Status *status) {
    const Pit *pit = &game->pits[game->turn];
    bool campaign = game->mode == BREAKOUT_CAMPAIGN, on_map = game->screen == SCREEN_MAP;
    status->ready = on_map || (game->screen == SCREEN_PIT && pit->phase == BREAKOUT_SERVING);
    status_take_turns(status, game->pit_count, game->turn);
    status->hints = campaign ? campaign_hints(game, pit) : NULL;
    int32_t furthest = 0;
    for (int i = 0; i < game->pit_count; i++) {
        status->score[i] = game->pits[i].score;
        status->won |= game->pits[i].finished;
        furthest = int_max(furthest, game->pits[i].level);
    }
    status->gauges[0] = (Stat){"Balls", pit->balls, STAT_NUMBER};
    if (!on_map)
        status->gauges[1] = (Stat){campaign ? "Level" : "Wall", pit->level + 1, STAT_NUMBER};
    if (game->pit_count > 1) {
        status->winners = game->over ? seats_leading(status->score, game->pit_count) : 0;
        status->result = seats_result(status->winners);
    } else {
        status->result = status->won ? "Every wall is down" : "Out of balls";
    }
    status->stats[0] =
        (Stat){campaign ? "Level reached" : "Wall reached", furthest + 1, STAT_NUMBER};
    status->stats[1] = (Stat){"Bricks broken", game->feats[FEAT_BRICKS], STAT_NUMBER};
    status->stats[2] = (Stat){"Longest chain", game->feats[FEAT_CHAIN], STAT_NUMBER};
    status->progress = campaign ? &game->record : NULL;
    status->checkpoint = game->checkpoint.version ? &game->checkpoint : NULL;
}

static void report(const void *state, Status *status) {
    const Breakout *game = state;
    if (game->party) {
        round_status(&game->round, game->party_scores, status);
        return;
    }
    status->over = game->over;
    const Pit *pit = &game->pits[game->turn];
    if (pit->bats[0].gems < CHISEL_GEMS)
        status->unneeded = BUTTON_UP | BUTTON_EXTRA;
    memcpy(status->feats, game->feats, sizeof game->feats);
    if (game->mode == BREAKOUT_VERSUS)
        breakout_versus_status(game, status);
    else
        walls_status(game, status);
}

#define TAILS(pit) DECORATION_OF_EACH(Breakout, pits[pit].rally.balls, straight_ticks)

const Game breakout_game = {
    .id = "breakout",
    .title = "Chisel",
    .goal = "Keep the ball up and break every brick.",
    .ink = INK_ORANGE,
    .cover = &breakout_cover,
    .logo = &breakout_logo,
    .poster = &breakout_temple,
    .key = BREAKOUT_KEY,
    .theme = &BREAKOUT_MAIN_THEME,
    .field = {BREAKOUT_WIDE_FIELD, BREAKOUT_FIELD},
    .modes =
        {
            [BREAKOUT_CAMPAIGN] = {"campaign", "Campaign",
                                   "Dig through 40 levels and five guardians.",
                                   .max_players = SEATS, .targets = {50000, 200000, 520000},
                                   .stage_word = "Level"},
            [BREAKOUT_CLASSIC] = {"classic", "Classic", "Two plain walls. A perfect game is 896.",
                                  .max_players = 2, .field = {BREAKOUT_FIELD, BREAKOUT_FIELD},
                                  .targets = {150, 448, 800},
                                  .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"},
                                               {BUTTON_FIRE, "Serve"},
                                               {BUTTON_ALT, "Hold to move slowly"}}},
            [BREAKOUT_VERSUS] = {"versus", "Versus", "Side by side. Chains bury the other wall.",
                                 .max_players = 2, .least_seats = 2,
                                 .targets = {15000, 35000, 60000}},
        },
    .options =
        {
            [BREAKOUT_OPTION_START] = {.name = "start",
                                       .title = "First level",
                                       .choices = CHOICES({"1", "Map"}, {"5", "5"}, {"10", "10"},
                                                          {"15", "15"}, {"20", "20"}),
                                       .only_modes = 1 << BREAKOUT_CAMPAIGN,
                                       .unlocked = breakout_starts_unlocked,
                                       .help =
                                           "Pick any open level on the map, or go straight in."},
            [BREAKOUT_OPTION_TOGETHER] = {.name = "together",
                                          .title = "Friends",
                                          .choices = CHOICES({"turns", "Take turns"},
                                                             {"co-op", "Co-op", .team = true}),
                                          .preset = 1,
                                          .only_modes = 1 << BREAKOUT_CAMPAIGN,
                                          .only_two_players = true,
                                          .help = "A wall each in turn, or one wall all at once."},
            [BREAKOUT_OPTION_BAT] = {.name = "bat",
                                     .title = "Bat",
                                     .choices = CHOICES({"steel", "Steel"},
                                                        {"gilded", "Gilded", .medals = 3},
                                                        {"obsidian", "Obsidian", .medals = 6}),
                                     .help = "Medals unlock them. All three play alike.",
                                     .draw = breakout_bat_choice_draw},
        },
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"},
                 {BUTTON_FIRE, "Serve; strike as the ball lands"},
                 {BUTTON_UP | BUTTON_EXTRA, "Chisel, with 12 gems"},
                 {BUTTON_ALT, "Hold to move slowly"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_RIGHT,
                  .solo_ctrl = BUTTON_FIRE},
    .uses_pointer = true,
    .challenges = BREAKOUT_CHALLENGES,
    .party_rounds = {{"Gold rush", "Bricks pay whoever last hit the ball. Catch gems.",
                      BREAKOUT_CAMPAIGN}},
    .sounds = SOUND_SET(BREAKOUT_SOUNDS),
    .state_size = sizeof(Breakout),
    .progress_size = sizeof(BreakoutRecord),
    .decorations = {DECORATION(Breakout, effects), DECORATION(Breakout, arcs), TAILS(0), TAILS(1),
                    TAILS(2), TAILS(3)},
    .start = start,
    .step = step,
    .draw = breakout_draw,
    .status = report,
    .autoplay = breakout_autoplay,
    .accepts = breakout_accepts,
};
