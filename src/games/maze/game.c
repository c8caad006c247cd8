/* What Glimmer declares to the console. */
#include "games/maze/game.h"

#include "engine/kit/seats.h"
#include "games/maze/draw.h"

enum {
    IN_CLASSIC = 1 << MAZE_CLASSIC,
    IN_RUSH = 1 << MAZE_RUSH,
    IN_CHASE = 1 << MAZE_CHASE,
    IN_NIGHT = IN_RUSH | IN_CHASE,
    OPTION_GLOW = 0,
};

// clang-format off
static const Challenge CHALLENGES[] = {
    {"gems-4", "First light", "Take 4 gems in one rush.", MAZE_FEAT_GEMS, 4, .only_modes = IN_RUSH},
    {"train-15", "Turn and bite", "Eat 15 moths on one flower.", MAZE_FEAT_TRAIN, 15,
     .only_modes = IN_RUSH},
    {"mazes-2", "Clean sweep", "Clear 2 levels of classic.", MAZE_FEAT_MAZES, 2,
     .only_modes = IN_CLASSIC},
    {"dawn", "Early riser", "Last until sunrise in rush.", MAZE_FEAT_DAWN, 1, .only_modes = IN_RUSH},
    {"catches-4", "Full house", "Catch all four chasers on one flower, in classic.",
     MAZE_FEAT_CATCHES, 4, .only_modes = IN_CLASSIC},
    {"chase-3", "Fox and hounds", "Win a chase against three bots.", MAZE_FEAT_BEATEN, 3,
     .only_modes = IN_CHASE},
    {"pace-50", "Streak of light", "Reach pace 50, on normal or hard.", MAZE_FEAT_PACE,
     NIGHT_MOST_PACE, .only_modes = IN_RUSH, .least_difficulty = DIFFICULTY_NORMAL},
    {"queen", "Dethroned", "Beat the Moth Queen, on normal or hard.", MAZE_FEAT_QUEEN, 1,
     .only_modes = IN_RUSH, .least_difficulty = DIFFICULTY_NORMAL},
    {"train-60", "Night express", "Eat 60 moths before the flowers fade.", MAZE_FEAT_TRAIN, 60,
     .only_modes = IN_RUSH},
    {"unhurt", "Never dimmed", "See the sunrise without losing a life, on hard.", MAZE_FEAT_UNHURT,
     1, .only_modes = IN_RUSH, .least_difficulty = DIFFICULTY_HARD},
    {0},
};

#define CHASER(name) .draw = maze_key_chaser_draw, .which = (name)
static const KeyEntry KEY[] = {
    {"Pollen", "10 points. Eat it all to clear the maze.", .only_modes = IN_CLASSIC,
     .draw = maze_key_pollen_draw},
    {"Pollen", "10 to 50 points. Clear a half for a gem.", .only_modes = IN_NIGHT,
     .draw = maze_key_pollen_draw},
    {"Flower", "For a while, you can eat what chases you.", &maze_prize_flower},
    {"Gem", "100 to 5,000 points. It does not wait.", &maze_prize_gem, 0, IN_CLASSIC},
    {"Gem", "Regrows the half that you cleared.", &maze_prize_gem, 0, IN_NIGHT},
    {"Sleeper", "Wakes as you pass, and follows you.", &maze_moth_asleep, 0, IN_NIGHT},
    {"Moth", "Stings. Each one eaten is worth 100 more.", &maze_moth_open, 0, IN_NIGHT},
    {"Lantern moth", "Eat it to win a flash.", &maze_moth_open, LANTERN_INK, IN_NIGHT},
    {"Flash", "Sends chasers home, and stills your train.", &maze_prize_flash, 0, IN_NIGHT},
    {"Burr", "Heads straight for you.", CHASER(CHASER_BURR)},
    {"Kite", "Cuts you off.", CHASER(CHASER_KITE)},
    {"Cog", "Comes from the side away from Burr.", CHASER(CHASER_COG)},
    {"Trine", "Closes in, then loses its nerve.", .only_modes = IN_CLASSIC | IN_RUSH,
     CHASER(CHASER_TRINE)},
    {"Web", "Halves your speed for a moment.", &maze_prize_web, 0, IN_NIGHT},
    {"Bat", "Sweeps along the red track.", &maze_flier_bat_up, 0, IN_NIGHT},
    {"Moth Queen", "A flower brings her down. Bite her.", &maze_flier_queen_open, 0, IN_RUSH},
    {0},
};
// clang-format on

static void start(void *state, const Setup *setup) {
    Glimmer *game = state;
    game->mode = (MazeMode)setup->mode;
    if (game->mode == MAZE_CLASSIC)
        maze_classic_start(&game->classic, setup, setup->choices[OPTION_GLOW]);
    else
        night_start(&game->night, setup, game->mode == MAZE_CHASE, setup->choices[OPTION_GLOW]);
}

static void step(void *state, const Pad pads[SEATS], Cues *cues) {
    Glimmer *game = state;
    if (game->mode == MAZE_CLASSIC)
        maze_classic_step(&game->classic, pads, cues);
    else
        night_step(&game->night, pads, cues);
}

static void draw(const void *state, Scene *scene) {
    const Glimmer *game = state;
    if (game->mode == MAZE_CLASSIC)
        maze_classic_draw(&game->classic, scene);
    else
        night_draw(&game->night, scene);
}

static void read_status(const void *state, Status *status) {
    const Glimmer *game = state;
    const Night *night = &game->night;
    if (game->mode == MAZE_CLASSIC) {
        maze_classic_status(&game->classic, status);
        status->feats[MAZE_FEAT_MAZES] = game->classic.mazes_cleared;
        status->feats[MAZE_FEAT_CATCHES] = game->classic.most_catches;
        return;
    }
    night_status(night, status);
    status->feats[MAZE_FEAT_GEMS] = night->gems;
    status->feats[MAZE_FEAT_TRAIN] = night->longest_feast;
    status->feats[MAZE_FEAT_DAWN] = night_is_dawn(night);
    status->feats[MAZE_FEAT_PACE] = night->top_pace;
    status->feats[MAZE_FEAT_QUEEN] = night->queen.beaten;
    status->feats[MAZE_FEAT_UNHURT] = night_is_dawn(night) && night->deaths == 0;
    if (night->people == 1 && seats_winner(status->winners) == 0)
        status->feats[MAZE_FEAT_BEATEN] = night->seats - 1;
}

static Buttons autoplay(const void *state, Bot *bot) {
    const Glimmer *game = state;
    return game->mode == MAZE_CLASSIC ? maze_classic_autoplay(&game->classic, bot)
                                      : night_autoplay(&game->night, bot);
}

const Game maze_game = {
    .id = "maze",
    .title = "Glimmer",
    .goal = "Gather the pollen. A flower lets you bite back.",
    .ink = INK_LIME,
    .cover = &maze_cover,
    .logo = &maze_logo,
    .poster = &maze_poster,
    .key = KEY,
    .theme = &MAZE_MAIN_THEME,
    .field = {MAZE_WIDTH, MAZE_HEIGHT},
    .modes =
        {
            [MAZE_CLASSIC] = {"classic", "Classic", "Five mazes. Two players take turns.",
                              .max_players = 2, .targets = {8000, 16000, 28000}},
            [MAZE_RUSH] = {"rush", "Rush", "Lead a train of moths, then eat it.",
                           .max_players = SEATS, .team = true, .field = {NIGHT_WIDTH, NIGHT_HEIGHT},
                           .targets = {150000, 450000, 850000},
                           .controls = {{DIRECTIONS, "Fly"}, {BUTTON_FIRE, "Flash"}}},
            [MAZE_CHASE] = {"chase", "Chase", "One is the firefly, and the others hunt it.",
                            .max_players = SEATS, .least_seats = 2,
                            .field = {NIGHT_WIDTH, NIGHT_HEIGHT}, .targets = {10000, 18000, 25000},
                            .controls = {{DIRECTIONS, "Fly"}, {BUTTON_FIRE, "Flash or dash"}}},
        },
    .default_mode = MAZE_RUSH,
    .options = {[OPTION_GLOW] = {"glow", "Glow",
                                 CHOICES({"lime", "Lime"}, {"ice", "Ice", .medals = 2},
                                         {"ember", "Ember", .medals = 4},
                                         {"rose", "Rose", .medals = 6},
                                         {"moon", "Moonlight", .medals = 9}),
                                 .only_modes = IN_CLASSIC | IN_RUSH,
                                 .help = "The colour of your light when you fly alone.",
                                 .draw = maze_key_firefly_draw}},
    .controls = {{DIRECTIONS, "Fly"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_UP,
                  .solo_ctrl = BUTTON_DOWN},
    .challenges = CHALLENGES,
    .party_rounds = {{"Moth Rush", "Eat a flower, and then anyone's moths.", MAZE_RUSH},
                     {"Catch the Light", "Take turns as the firefly. The rest hunt it.",
                      MAZE_CHASE}},
    .sounds = SOUND_SET(MAZE_SOUNDS),
    .state_size = sizeof(Glimmer),
    .decorations = {DECORATION(Glimmer, classic.show), DECORATION(Glimmer, night.show),
                    DECORATION(Glimmer, night.regrowths),
                    DECORATION_OF_EACH(Glimmer, classic.run.chasers, trail)},
    .start = start,
    .step = step,
    .draw = draw,
    .status = read_status,
    .autoplay = autoplay,
};
