/* What the game declares to the console, and its bot. */
#include "art/template.h"
#include "engine/sound/instruments.h"
#include "games/template/catch.h"

const CatchSounds TEMPLATE_SOUNDS = {
    .star = {"template-star", SOUND_ONCE, 50, {{"F4 F5 .", 50, PLAYED_BY(bell, 80)}}},
};

static const Challenge CHALLENGES[] = {
    {"chain-5", "Steady hands", "Catch 5 stars in a row.", FEAT_CHAIN, 5},
    {"hard-win", "Stargazer", "Finish every night on hard.", FEAT_NIGHTS, NIGHTS,
     .least_difficulty = DIFFICULTY_HARD},
    {0},
};

static const KeyEntry KEY[] = {
    {"Star", "10 points. A miss costs a life.", &template_star},
    {"Basket", "Ten stars finish the night.", &template_basket, INK_CYAN},
    {0},
};

static Buttons autoplay(const void *state, Bot *bot) {
    static const Fixed NOTICED_AT[] = {[BOT_EASY] = FIXED(200),
                                       [BOT_NORMAL] = FIXED(100),
                                       [BOT_HARD] = 0,
                                       [BOT_CLUMSY] = FIXED(250)};
    const Catch *game = state;
    Fixed gap = game->star.x - game->baskets[bot->player];
    if (game->star.y < NOTICED_AT[bot->skill] || int_abs(gap) < BASKET_UNITS_PER_TICK)
        return 0;
    return gap < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

const Game template_game = {
    .id = "template",
    .title = "Star Catch",
    .goal = "Catch the stars before they land.",
    .ink = RGB(0xf0c878),
    .field = {WIDTH, HEIGHT},
    .cover = &template_cover,
    .logo = &template_logo,
    .poster = &template_hill,
    .key = KEY,
    .theme = &TEMPLATE_MAIN_THEME,
    .modes = {{.name = "nights",
               .title = "Five nights",
               .about = "Ten stars a night, and three misses.",
               .max_players = SEATS,
               .team = true,
               .targets = {100, 300, 500},
               .stage_word = "Night"}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"}},
    .held_keys = {.shift = BUTTON_LEFT, .ctrl = BUTTON_RIGHT},
    .challenges = CHALLENGES,
    .party_rounds = {{"Star Scramble", "Catch the most stars in a minute."}},
    .sounds = SOUND_SET(TEMPLATE_SOUNDS),
    .state_size = sizeof(Catch),
    .decorations = {DECORATION(Catch, effects)},
    .start = template_start,
    .step = template_step,
    .draw = template_draw,
    .status = template_status,
    .autoplay = autoplay,
    .accepts = template_accepts,
};
