/* What the console is told about Night Swarm. */
#include "art/invaders.h"
#include "games/invaders/siege.h"

static void start(void *state, const Setup *setup) {
    NightSwarm *game = state;
    game->mode = setup->mode;
    if (game->mode == INVADERS_SIEGE)
        siege_start(&game->siege, setup);
    else
        invaders_classic_start(&game->classic, setup);
}

static void step(void *state, const Pad pads[SEATS], Cues *cues) {
    NightSwarm *game = state;
    if (game->mode == INVADERS_SIEGE)
        siege_step(&game->siege, pads, cues);
    else
        invaders_classic_step(&game->classic, pads, cues);
}

static void draw(const void *state, Scene *scene) {
    const NightSwarm *game = state;
    if (game->mode == INVADERS_SIEGE)
        siege_draw(&game->siege, scene);
    else
        invaders_classic_draw(&game->classic, scene);
}

static void report(const void *state, Status *status) {
    const NightSwarm *game = state;
    if (game->mode == INVADERS_SIEGE)
        siege_status(&game->siege, status);
    else
        invaders_classic_status(&game->classic, status);
}

static Buttons autoplay(const void *state, Bot *bot) {
    const NightSwarm *game = state;
    return game->mode == INVADERS_SIEGE ? siege_autoplay(&game->siege, bot)
                                        : invaders_classic_autoplay(&game->classic, bot);
}

const Game invaders_game = {
    .id = "invaders",
    .title = "Night Swarm",
    .goal = "Shoot down the swarm before it lands.",
    .ink = INK_PINK,
    .field = {INVADERS_WIDTH, INVADERS_HEIGHT},
    .cover = &invaders_cover,
    .logo = &invaders_logo,
    .poster = &invaders_harbour,
    .key = INVADERS_KEY,
    .theme = &INVADERS_MAIN_THEME,
    .modes = {{.name = "classic",
               .title = "Classic",
               .about = "Each wave starts nearer the ground.",
               .max_players = 2,
               .targets = {2000, 5000, 12000}},
              {.name = "siege",
               .title = "Siege",
               .about = "25 waves and five bosses. Keep the city lit until dawn.",
               .max_players = SEATS,
               .team = true,
               .field = {SIEGE_WIDTH, SIEGE_HEIGHT},
               .targets = {50000, 180000, 380000},
               .stage_word = "District",
               .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"},
                            {BUTTON_FIRE, "Shoot; hold to repeat"},
                            {BUTTON_ALT | BUTTON_UP, "Flare"}}}},
    .default_mode = INVADERS_SIEGE,
    .options = {{.name = "together",
                 .title = "Two players",
                 .choices = CHOICES({"turns", "Take turns"}, {"co-op", "Co-op", .team = true}),
                 .preset = 1,
                 .only_modes = 1 << INVADERS_CLASSIC,
                 .only_two_players = true,
                 .help = "Play side by side for one score, or one after the other."},
                {.name = "cannon",
                 .title = "Cannon",
                 .choices = CHOICES(
                     {"sentry", "Sentry", .picture = &invaders_cannon_sentry, .ink = INK_CYAN},
                     {"bastion", "Bastion", .medals = 3, &invaders_cannon_bastion, INK_CYAN},
                     {"heron", "Heron", .medals = 6, &invaders_cannon_heron, INK_CYAN}),
                 .help = "The cannon that you defend with."}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"}, {BUTTON_FIRE, "Shoot; hold to repeat"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_FIRE,
                  .solo_ctrl = BUTTON_FIRE},
    .challenges = INVADERS_CHALLENGES,
    .party_rounds = {{"Moth hunt", "Shoot the most. Chains multiply.", INVADERS_SIEGE}},
    .sounds = SOUND_SET(INVADERS_SOUNDS),
    .state_size = sizeof(NightSwarm),
    .decorations = {DECORATION(NightSwarm, classic.effects), DECORATION(NightSwarm, classic.chain),
                    DECORATION_OF_EACH(NightSwarm, classic.fronts, city),
                    DECORATION(NightSwarm, siege.effects)},
    .start = start,
    .step = step,
    .draw = draw,
    .status = report,
    .autoplay = autoplay,
    .accepts = siege_accepts,
};
