/* What the console is told about Volley, and which rules each mode plays by. */
#include "art/pong.h"
#include "engine/base/memory.h"
#include "games/pong/draw.h"

static void pong_start(void *state, const Setup *setup) {
    Pong *game = state;
    game->mode = (PongMode)setup->mode;
    game->difficulty = setup->difficulty;
    game->players = setup->players;
    game->bat_style = setup->choices[PONG_OPTION_BAT];
    game->court_changes = setup->choices[PONG_OPTION_COURT] == 0;
    game->court = int_max(setup->choices[PONG_OPTION_COURT] - 1, 0);
    random_seed(&game->arena.rng, setup->seed);
    if (game->mode == PONG_RIVALS)
        pong_rivals_start(game, setup);
    else if (game->mode == PONG_QUAD)
        pong_quad_start(game, setup);
    else
        pong_classic_start(game, setup);
}

/* The second theme is for the champion, and for the last stretch of the other contests. */
static bool is_finale(const Pong *game) {
    const Arena *arena = &game->arena;
    if (game->mode == PONG_RIVALS)
        return game->court == RIVAL_COUNT - 1 && arena->phase < PHASE_ENDING;
    if (game->mode != PONG_QUAD)
        return game->mode != PONG_PRACTICE &&
               int_min(pong_lives(game, 0), pong_lives(game, 1)) <= game->target / 4;
    int32_t open = 0;
    for (Side side = 0; side < SIDE_COUNT; side++)
        open += arena->goals[side].open;
    return open <= 2;
}

static int32_t intensity(const Pong *game) {
    const Arena *arena = &game->arena;
    if (arena->party)
        return round_intensity(&arena->round);
    int32_t rally = pong_in_arena(game) ? arena->rally : game->rally;
    return int_min(20 + 20 * arena->act + 5 * rally, INTENSITY_MAX);
}

static void pong_step(void *state, const Pad given[SEATS], Cues *cues) {
    Pong *game = state;
    cues_music(cues, is_finale(game) ? &PONG_FINALE_THEME : &PONG_MAIN_THEME, intensity(game));
    if (!pong_in_arena(game)) {
        pong_classic_step(game, given, cues);
        return;
    }
    Pad pads[SEATS];
    if (hit_stop_holds(&game->arena.stop, given, pads))
        return;
    pong_show_step(game);
    (game->mode == PONG_QUAD ? pong_quad_step : pong_rivals_step)(game, pads, cues);
}

static void pong_status(const void *state, Status *status) {
    const Pong *game = state;
    status->picture_stopped = effects_picture_stopped(&game->show.effects);
    status->over = game->arena.phase == PHASE_OVER;
    memcpy(status->feats, game->feats, sizeof game->feats);
    if (game->mode == PONG_RIVALS)
        pong_rivals_status(game, status);
    else if (game->mode == PONG_QUAD)
        pong_quad_status(game, status);
    else
        pong_classic_status(game, status);
}

static Buttons pong_autoplay(const void *state, Bot *bot) {
    return (pong_in_arena(state) ? pong_arena_autoplay : pong_classic_autoplay)(state, bot);
}

/* A longer match has more points to win. */
static void pong_adjust_targets(const Setup *setup, uint32_t targets[TARGET_COUNT]) {
    for (int i = 0; i < TARGET_COUNT && setup->mode == PONG_MATCH; i++)
        targets[i] += (uint32_t)(setup->choices[PONG_OPTION_POINTS] * (400 + 150 * i));
}

const Game pong_game = {
    .id = "pong",
    .title = "Volley",
    .goal = "Send the ball past the other bat.",
    .ink = INK_CYAN,
    .cover = &pong_cover,
    .logo = &pong_logo,
    .poster = &pong_poster,
    .key = PONG_KEY,
    .theme = &PONG_MAIN_THEME,
    .field = {FIELD_WIDTH, FIELD_HEIGHT},
    .modes =
        {
            [PONG_MATCH] = {"match", "Match", "A point for each ball that gets by.",
                            .max_players = 2, .least_seats = 2, .targets = {1000, 1900, 2200}},
            [PONG_LIVES] = {"lives", "Lives", "30 lives each. A miss shrinks your bat.",
                            .max_players = 2, .least_seats = 2, .targets = {2500, 4400, 4900}},
            [PONG_PRACTICE] = {"practice", "Practice", "A wall and three misses; seven on easy.",
                               .max_players = 1, .targets = {15, 35, 55}},
            [PONG_RIVALS] = {"rivals", "Rivals", "Eight rivals, each with a court and a trick.",
                             .max_players = 2, .targets = {20000, 60000, 95000},
                             .stage_word = "Rival",
                             .controls = {{BUTTON_UP | BUTTON_DOWN, "Move"},
                                          {BUTTON_FIRE, "Smash"}}},
            [PONG_QUAD] = {"quad", "Quad", "Four walls, four bats. The last with lives wins.",
                           .max_players = SEATS, .targets = {4000, 9000, 12500},
                           .controls = {{BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
                                         "Move"},
                                        {BUTTON_FIRE, "Smash"}}},
        },
    .default_mode = PONG_RIVALS,
    .options =
        {
            [PONG_OPTION_POINTS] = {.name = "points",
                                    .title = "First to",
                                    .choices = CHOICES({"7", "7"}, {"11", "11"}, {"15", "15"}),
                                    .only_modes = 1 << PONG_MATCH,
                                    .splits_scores = true,
                                    .help = "The points that win. Each has its own best scores."},
            [PONG_OPTION_PAIR] =
                {.name = "pair",
                 .title = "Two players",
                 .choices = CHOICES({"doubles", "Doubles", .team = true}, {"rooftop", "Roof duel"},
                                    {"beach", "Beach duel"}, {"rink", "Rink duel"},
                                    {"foundry", "Foundry duel"}, {"shrine", "Shrine duel"},
                                    {"fair", "Fair duel"}, {"manor", "Manor duel"},
                                    {"orbit", "Orbit duel"}),
                 .only_modes = 1 << PONG_RIVALS,
                 .only_two_players = true,
                 .help = "Take on the rivals together, or play each other on any court.",
                 .draw = pong_draw_court_choice},
            [PONG_OPTION_COURT] = {.name = "court",
                                   .title = "Court",
                                   .choices = CHOICES({"tour", "Tour"}, {"rooftop", "Roof"},
                                                      {"beach", "Beach"},
                                                      {"rink", "Rink"}, {"foundry", "Foundry"},
                                                      {"shrine", "Shrine"}, {"fair", "Fair"},
                                                      {"manor", "Manor"}, {"orbit", "Orbit"}),
                                   .only_modes = ~(1U << PONG_RIVALS),
                                   .help = "The scenery. On tour, it changes as you play.",
                                   .draw = pong_draw_court_choice},
            [PONG_OPTION_BAT] = {.name = "bat",
                                 .title = "Bat",
                                 .choices =
                                     CHOICES({"club", "Club"}, {"racer", "Racer", .medals = 3},
                                             {"royal", "Royal", .medals = 6}),
                                 .help = "They differ only in looks.",
                                 .draw = pong_draw_bat_choice},
        },
    .controls = {{BUTTON_UP | BUTTON_DOWN, "Move"}, {BUTTON_FIRE, "Call for the serve"}},
    .held_keys = {.shift = BUTTON_UP, .ctrl = BUTTON_DOWN},
    .uses_pointer = true,
    .challenges = PONG_CHALLENGES,
    .party_rounds = {{"Crossfire", "A goal scores 5 and a return 1. A miss costs 2.", PONG_QUAD}},
    .sounds = SOUND_SET(PONG_SOUNDS),
    .state_size = sizeof(Pong),
    .decorations = {DECORATION(Pong, show)},
    .start = pong_start,
    .step = pong_step,
    .draw = pong_draw,
    .status = pong_status,
    .autoplay = pong_autoplay,
    .accepts = pong_accepts,
    .adjust_targets = pong_adjust_targets,
};
