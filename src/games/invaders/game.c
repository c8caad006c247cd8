/* What the console is told about Night Swarm. */
#include "art/invaders.h"
#include "games/invaders/invaders.h"

static void start(void *state, const Setup *setup) {
    invaders_classic_start(state, setup);
}

static void step(void *state, const Pad pads[SEATS], Cues *cues) {
    invaders_classic_step(state, pads, cues);
}

static void draw(const void *state, Scene *scene) {
    invaders_classic_draw(state, scene);
}

static void report(const void *state, Status *status) {
    invaders_classic_status(state, status);
}

static Buttons autoplay(const void *state, Bot *bot) {
    return invaders_classic_autoplay(state, bot);
}

static const KeyEntry KEY[] = {
    {"Moth", "10 points.", &invaders_foe_moth_a},
    {"Jelly", "20 points.", &invaders_foe_jelly_a},
    {"Eye", "30 points.", &invaders_foe_eye_a},
    {"Mystery ship", "50 to 300 points.", &invaders_foe_ship},
    {"Dart", "Falls from the column nearest you.", &invaders_bomb_dart},
    {0},
};

const Game invaders_game = {
    .id = "invaders",
    .title = "Night Swarm",
    .goal = "Shoot down the swarm before it lands.",
    .ink = INK_PINK,
    .field = {INVADERS_WIDTH, INVADERS_HEIGHT},
    .cover = &invaders_cover,
    .logo = &invaders_logo,
    .poster = &invaders_harbour,
    .key = KEY,
    .theme = &INVADERS_MAIN_THEME,
    .modes = {{.name = "classic",
               .title = "Classic",
               .about = "Each wave starts nearer the ground.",
               .max_players = 2,
               .targets = {2000, 5000, 12000}}},
    .options = {{.name = "together",
                 .title = "Two players",
                 .choices = CHOICES({"turns", "Take turns"}, {"co-op", "Co-op", .team = true}),
                 .only_two_players = true}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"}, {BUTTON_FIRE, "Shoot; hold to repeat"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_FIRE,
                  .solo_ctrl = BUTTON_FIRE},
    .sounds = SOUND_SET(INVADERS_SOUNDS),
    .state_size = sizeof(Invaders),
    .decorations = {DECORATION(Invaders, effects), DECORATION(Invaders, chain),
                    DECORATION_OF_EACH(Invaders, fronts, city)},
    .start = start,
    .step = step,
    .draw = draw,
    .status = report,
    .autoplay = autoplay,
};
