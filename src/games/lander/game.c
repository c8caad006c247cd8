/* What the console is told about Soft Landing. Each call goes to the mode in play. */
#include "art/lander.h"
#include "engine/base/memory.h"
#include "games/lander/draw.h"
#include "games/lander/sounds.h"

static void start(void *state, const Setup *setup) {
    SoftLanding *game = state;
    game->mode = setup->mode;
    lander_sortie_start(&game->sortie, setup);
    if (game->mode == MODE_CLASSIC)
        lander_classic_start(&game->classic, setup);
    else if (game->mode == MODE_MISSIONS)
        lander_campaign_start(game, setup);
    else
        lander_race_start(game, setup);
}

static void step(void *state, const Pad pads[SEATS], Cues *cues) {
    SoftLanding *game = state;
    if (game->mode == MODE_CLASSIC)
        lander_classic_step(&game->classic, pads, cues);
    else if (game->mode == MODE_MISSIONS)
        lander_campaign_step(game, pads, cues);
    else
        lander_race_step(game, pads, cues);
}

static void draw(const void *state, Scene *scene) {
    const SoftLanding *game = state;
    if (game->mode == MODE_CLASSIC)
        lander_draw_classic(&game->classic, game->sortie.hull_choice, scene);
    else if (game->mode == MODE_MISSIONS)
        lander_draw_campaign(game, scene);
    else
        lander_draw_race(game, scene);
}

static void report(const void *state, Status *status) {
    const SoftLanding *game = state;
    status->picture_stopped = effects_picture_stopped(&game->classic.effects) ||
                              effects_picture_stopped(&game->sortie.effects);
    memcpy(status->feats, game->sortie.feats, sizeof status->feats);
    if (game->mode == MODE_CLASSIC)
        lander_classic_status(&game->classic, status);
    else if (game->mode == MODE_MISSIONS)
        lander_campaign_status(game, status);
    else
        lander_race_status(game, status);
}

static Buttons autoplay(const void *state, Bot *bot) {
    const SoftLanding *game = state;
    const Campaign *campaign = &game->campaign;
    if (game->mode == MODE_CLASSIC)
        return lander_classic_bot(&game->classic, bot);
    if (game->mode == MODE_RACE || campaign->leg == LEG_BRIEFING || campaign->leg == LEG_FLIGHT)
        return lander_sortie_bot(&game->sortie, bot);
    if (campaign->leg == LEG_MAP)
        return level_map_bot(&campaign->map, campaign->map.cursor);
    if (campaign->leg == LEG_WORKSHOP) {
        Stall stall = lander_workshop_stall(game);
        return offers_bot(&campaign->offers, &stall, bot->player, bot->player);
    }
    return campaign->leg == LEG_DEBRIEF && campaign->leg_ticks == 150 ? BUTTON_FIRE : 0;
}

const Game lander_game = {
    .id = "lander",
    .title = "Soft Landing",
    .goal = "Touch down gently, upright and on the flat.",
    .ink = INK_BLUE,
    .field = {FIELD_WIDTH, FIELD_HEIGHT},
    .cover = &lander_cover,
    .logo = &lander_logo,
    .poster = &lander_pale,
    .key = LANDER_KEY,
    .theme = &LANDER_MAIN_THEME,
    .modes = {[MODE_CLASSIC] = {.name = "classic",
                                .title = "Classic",
                                .about = "One tank of fuel must last the whole game.",
                                .max_players = 2,
                                .targets = {600, 1600, 3000}},
              [MODE_MISSIONS] = {.name = "missions",
                                 .title = "Missions",
                                 .about = "Rescue, haul and fight on four worlds.",
                                 .max_players = 2,
                                 .team = true,
                                 .targets = {15000, 45000, 70000},
                                 .stage_word = "Mission",
                                 .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Tilt"},
                                              {BUTTON_UP | BUTTON_FIRE, "Burn"},
                                              {BUTTON_ALT, "Shoot"},
                                              {BUTTON_DOWN | BUTTON_EXTRA, "Drop the crate"}}},
              [MODE_RACE] = {.name = "race",
                             .title = "Race",
                             .about = "All at once, for pads that pay the first to land.",
                             .max_players = SEATS,
                             .least_seats = 2,
                             .targets = {2000, 3500, 5000},
                             .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Tilt"},
                                          {BUTTON_UP | BUTTON_FIRE, "Burn"},
                                          {BUTTON_ALT, "Shove a rival"}}}},
    .default_mode = MODE_MISSIONS,
    .options = {[OPTION_HULL] = {.name = "craft",
                                 .title = "Craft",
                                 .help = "Medals unlock more. They all fly alike.",
                                 .choices = CHOICES({"moth", "Moth", .picture = &lander_craft_moth},
                                                    {"beetle", "Beetle", .medals = 3,
                                                     .picture = &lander_craft_beetle},
                                                    {"heron", "Heron", .medals = 6,
                                                     .picture = &lander_craft_heron})},
                [OPTION_STEERING] = {.name = "steering",
                                     .title = "Steering",
                                     .help = "Whether the craft comes upright when you let go.",
                                     .choices = CHOICES({"assisted", "Rights itself"},
                                                        {"manual", "Holds its tilt"}),
                                     .only_modes = 1 << MODE_MISSIONS | 1 << MODE_RACE}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Tilt"},
                 {BUTTON_UP | BUTTON_FIRE, "Burn"},
                 {BUTTON_ALT, "Abort"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_UP,
                  .solo_ctrl = BUTTON_UP},
    .challenges = LANDER_CHALLENGES,
    .party_rounds = {{"Pad grab", "Be first onto the lit pads. Shove the others off course.",
                      MODE_RACE}},
    .sounds = SOUND_SET(LANDER_SOUNDS),
    .state_size = sizeof(SoftLanding),
    .progress_size = sizeof(StarRecord),
    .decorations = {DECORATION(SoftLanding, classic.effects),
                    DECORATION(SoftLanding, classic.scars), DECORATION(SoftLanding, classic.flame),
                    DECORATION(SoftLanding, sortie.effects), DECORATION(SoftLanding, sortie.scars),
                    DECORATION_OF_EACH(SoftLanding, sortie.ships, flame)},
    .start = start,
    .step = step,
    .draw = draw,
    .status = report,
    .autoplay = autoplay,
    .accepts = lander_accepts,
};
