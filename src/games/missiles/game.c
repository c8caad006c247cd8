/* What the console is told about Six Cities, and what every step of either mode does. */
#include "art/missiles.h"
#include "engine/base/memory.h"
#include "games/missiles/bot.h"
#include "games/missiles/classic.h"
#include "games/missiles/draw.h"
#include "games/missiles/stand.h"

enum { PROMPT_CROWD = 8, PROMPT_REACH = FIXED(220) };

static void missiles_start(void *state, const Setup *setup) {
    Missiles *game = state;
    random_seed(&game->rng, setup->seed);
    game->mode = (MissilesMode)setup->mode;
    game->field = game_field(&missiles_game, setup->mode);
    game->difficulty = setup->difficulty;
    game->launching = (Launching)setup->choices[OPTION_BASES];
    game->flame = (Flame)setup->choices[OPTION_FIRE];
    game->seats = setup->seats;
    game->party = setup->party_round > 0;
    for (int32_t site = 0; site < SITES; site++)
        game->sites[site].standing = true;
    for (int32_t seat = 0; seat < game->seats; seat++)
        game->crosshairs[seat].at = vec(game->field.x / (game->seats + 1) * (seat + 1), FIXED(420));
    if (game->mode == MODE_CLASSIC)
        missiles_start_classic(game);
    else
        missiles_start_stand(game, setup);
}

static void play_music(const Missiles *game, Cues *cues) {
    const Boss *boss = &game->stand.flagship.boss;
    int32_t danger =
        3 * game->wave + 2 * missiles_threat_count(game) + 8 * (CITIES - missiles_city_count(game));
    if (game->party)
        cues_music(cues, &MISSILES_FLAGSHIP_THEME, round_intensity(&game->round));
    else if (game->phase == PHASE_DEFEAT)
        return;
    else if (boss->stage != BOSS_ABSENT)
        cues_music(cues, &MISSILES_FLAGSHIP_THEME, 40 + 30 * boss->phase);
    else if (game->mode == MODE_CLASSIC && missiles_city_count(game) == 1)
        cues_music(cues, &MISSILES_FLAGSHIP_THEME, int_min(danger, INTENSITY_MAX));
    else
        cues_music(cues, &MISSILES_MAIN_THEME,
                   game->phase == PHASE_ATTACK ? int_min(15 + danger, INTENSITY_MAX) : 0);
}

static void missiles_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Missiles *game = state;
    game->ticks++;
    if (++game->phase_ticks == 1 && game->phase == PHASE_READY)
        cues_add(cues, &MISSILES_SOUNDS.siren);
    play_music(game, cues);
    missiles_step_spectacle(game);
    for (Site *site = game->sites; site < game->sites + SITES; site++)
        site->flash_ticks = int_max(site->flash_ticks - 1, 0);
    bool shopping = game->mode == MODE_STAND && game->phase == PHASE_RESPITE;
    for (int32_t seat = 0; seat < game->seats && !shopping; seat++)
        missiles_aim(game, seat, &pads[seat]);
    if (game->mode == MODE_CLASSIC)
        missiles_step_classic(game, pads, cues);
    else
        missiles_step_stand(game, pads, cues);
}

/* A newcomer does as a prompt says, so it waits for a crowd round the crosshair. */
static bool sunburst_would_pay(const Missiles *game) {
    if (game->stand.gunners[0].charge != SUNBURST_CHARGE)
        return false;
    int32_t crowd = 0;
    for (const Threat *threat = game->threats; threat < game->threats + MAX_THREATS; threat++)
        crowd += threat_is_harmful(threat->kind) &&
                 vec_within(vec_sub(threat->flight.at, game->crosshairs[0].at), PROMPT_REACH);
    return crowd >= PROMPT_CROWD;
}

static void stand_status(const Missiles *game, Status *status) {
    status->unneeded = sunburst_would_pay(game) ? 0 : BUTTON_ALT;
    status->won = game->phase == PHASE_SUNRISE;
    status->ready |= game->phase == PHASE_RESPITE;
    status->hints = game->phase == PHASE_RESPITE ? OFFERS_HINTS : NULL;
    status->result = status->won ? "The night is won" : status->result;
    status->stats[2] = (Stat){"Longest chain", game->feats[FEAT_CHAIN], STAT_NUMBER};
    status->checkpoint = game->stand.checkpoint.stage > 1 ? &game->stand.checkpoint : NULL;
}

static void missiles_status(const void *state, Status *status) {
    const Missiles *game = state;
    status->picture_stopped = effects_picture_stopped(&game->effects);
    if (game->party) {
        round_status(&game->round, game->party_scores, status);
        return;
    }
    status->over = game->phase >= PHASE_DEFEAT && game->wait_ticks == 0;
    status->ready = game->phase == PHASE_READY;
    status->score[0] = game->score;
    status->ranked[0] = true;
    status->gauges[0] = (Stat){"Cities", missiles_city_count(game), STAT_NUMBER};
    status->gauges[1] = (Stat){"Wave", game->wave, STAT_NUMBER};
    status->result = "The last city fell";
    status->stats[0] = (Stat){"Wave reached", game->wave, STAT_NUMBER};
    status->stats[1] = (Stat){"Shot down", game->feats[FEAT_SHOT_DOWN], STAT_NUMBER};
    status->stats[2] = (Stat){"Missiles fired", game->launched, STAT_NUMBER};
    memcpy(status->feats, game->feats, sizeof game->feats);
    if (game->mode == MODE_STAND)
        stand_status(game, status);
    else if (game->difficulty != DIFFICULTY_HARD)
        status->gauges[2] = (Stat){"Spare", game->spare_cities, STAT_NUMBER};
}

static Buttons missiles_autoplay(const void *state, Bot *bot) {
    const Missiles *game = state;
    return game->mode == MODE_CLASSIC ? missiles_classic_bot(game, bot)
                                      : missiles_stand_bot(game, bot);
}

const Game missiles_game = {
    .id = "missiles",
    .title = "Six Cities",
    .goal = "Burst your missiles in the warheads' path.",
    .ink = INK_RED,
    .field = {CLASSIC_WIDTH, CLASSIC_HEIGHT},
    .cover = &missiles_cover,
    .logo = &missiles_logo,
    .poster = &missiles_poster,
    .key = MISSILES_KEY,
    .theme = &MISSILES_MAIN_THEME,
    .modes = {[MODE_CLASSIC] = {.name = "classic",
                                .title = "Classic",
                                .about = "Hold out until the last city falls.",
                                .max_players = 2,
                                .team = true,
                                .targets = {15000, 40000, 100000}},
              [MODE_STAND] = {.name = "stand",
                              .title = "Last stand",
                              .about = "One night, twenty waves, and a mothership at dawn.",
                              .max_players = SEATS,
                              .team = true,
                              .field = {STAND_WIDTH, STAND_HEIGHT},
                              .targets = {60000, 200000, 390000},
                              .stage_word = "Wave",
                              .controls = {{DIRECTIONS, "Aim"},
                                           {BUTTON_FIRE, "Launch"},
                                           {BUTTON_ALT, "Sunburst"}}}},
    .default_mode = MODE_STAND,
    .options =
        {[OPTION_BASES] = {.name = "bases",
                           .title = "Bases",
                           .choices =
                               CHOICES([LAUNCH_QUICKEST] = {"automatic", "Automatic"},
                                       [LAUNCH_BY_BUTTON] = {"three-buttons", "Three buttons"}),
                           .only_modes = 1 << MODE_CLASSIC,
                           .help = "Let the quickest base fire, or give each base a button."},
         [OPTION_FIRE] = {.name = "fire",
                          .title = "Fireballs",
                          .choices =
                              CHOICES([FLAME_EMBER] = {"ember", "Ember"},
                                      [FLAME_PLASMA] = {"plasma", "Plasma", .medals = 3},
                                      [FLAME_BOREALIS] = {"borealis", "Borealis", .medals = 6}),
                          .help = "The colour of your fire, and of its light on the sky.",
                          .draw = missiles_draw_sample_fire}},
    .controls = {{DIRECTIONS, "Aim"},
                 {BUTTON_FIRE, "Launch"},
                 {BUTTON_ALT | BUTTON_EXTRA, "Side bases (option)"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_UP,
                  .solo_ctrl = BUTTON_DOWN},
    .uses_pointer = true,
    .challenges = MISSILES_CHALLENGES,
    .party_rounds = {{"Chain reaction", "Set off the longest chains, before the others do.",
                      MODE_STAND}},
    .sounds = SOUND_SET(MISSILES_SOUNDS),
    .state_size = sizeof(Missiles),
    .decorations = {DECORATION(Missiles, effects), DECORATION(Missiles, spectacle),
                    DECORATION_OF_EACH(Missiles, threats, trail)},
    .start = missiles_start,
    .step = missiles_step,
    .draw = missiles_draw,
    .status = missiles_status,
    .autoplay = missiles_autoplay,
    .accepts = missiles_accepts,
};
