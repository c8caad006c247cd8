/* A whole game in one file, to copy: catch falling stars in a basket. It is built and tested
 * with the others but is not in list.def. See docs/adding-a-game.md. */
#include "engine/game.h"
#include "engine/kit/effects.h"

enum {
    WIDTH = FIXED(800),
    HEIGHT = FIXED(600),
    BASKET_Y = FIXED(560),
    BASKET_WIDTH = FIXED(100),
    BASKET_UNITS_PER_TICK = FIXED(9),
    STAR_RADIUS = FIXED(10),
    STAR_GAIN_PER_CATCH = FIXED_RATIO(1, 8),
    STAR_POINTS = 10,
    LIVES = 3,
};
static const Fixed STAR_UNITS_PER_TICK[DIFFICULTY_COUNT] = {FIXED(2), FIXED(4), FIXED(6)};

PLAIN_STATE_BEGIN
typedef struct Catch {
    Random rng;
    int32_t ready_ticks, lives, caught;
    uint32_t score;
    Fixed basket_x, star_speed;
    Vec star;
    Effects effects;
} Catch;
PLAIN_STATE_END

static void star_drop(Catch *game) {
    game->star = vec(random_range(&game->rng, BASKET_WIDTH, WIDTH - BASKET_WIDTH), 0);
}

static void catch_start(void *state, const Setup *setup) {
    Catch *game = state;
    random_seed(&game->rng, setup->seed);
    game->ready_ticks = READY_TICKS;
    game->lives = LIVES;
    game->basket_x = WIDTH / 2;
    game->star_speed = STAR_UNITS_PER_TICK[setup->difficulty];
    star_drop(game);
}

static void star_land(Catch *game, Cues *cues) {
    bool caught = int_abs(game->star.x - game->basket_x) <= BASKET_WIDTH / 2;
    effects_burst(&game->effects, (Burst){.at = game->star,
                                          .speed = FIXED(4),
                                          .size = FIXED(3),
                                          .color = caught ? INK_YELLOW : INK_RED,
                                          .count = 12});
    cues_add_at(cues, caught ? &STOCK.pickup : &STOCK.death, game->star.x, 0);
    if (caught) {
        game->caught++;
        game->star_speed += STAR_GAIN_PER_CATCH;
        score_add(&game->score, STAR_POINTS);
    } else {
        game->lives--;
        game->ready_ticks = READY_TICKS;
    }
    star_drop(game);
}

static void catch_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Catch *game = state;
    effects_step(&game->effects);
    Fixed moved = game->basket_x + fixed_mul(pad_steer_x(&pads[0]), BASKET_UNITS_PER_TICK);
    game->basket_x = int_clamp(moved, BASKET_WIDTH / 2, WIDTH - BASKET_WIDTH / 2);
    if (game->ready_ticks > 0) {
        game->ready_ticks--;
        return;
    }
    game->star.y += game->star_speed;
    if (game->star.y >= BASKET_Y)
        star_land(game, cues);
}

static void catch_draw(const void *state, Scene *scene) {
    const Catch *game = state;
    scene_frame(scene, box(0, 0, WIDTH, HEIGHT), 0, FIXED(2), INK_LINE);
    scene_round_rect(scene, box_around(vec(game->basket_x, BASKET_Y), BASKET_WIDTH, FIXED(14)),
                     FIXED(7), INK_WHITE);
    if (game->ready_ticks == 0)
        scene_disc(scene, game->star, STAR_RADIUS, INK_YELLOW);
    else if (game->lives > 0)
        banner_draw(scene, vec(WIDTH / 2, HEIGHT / 3), WIDTH, INK_YELLOW, "READY", NULL);
    effects_draw(&game->effects, scene);
}

static void catch_status(const void *state, Status *status) {
    const Catch *game = state;
    status->over = game->lives == 0 && game->ready_ticks == 0;
    status->ready = game->ready_ticks > 0;
    status->score[0] = game->score;
    status->ranked[0] = true;
    status->gauges[0] = (Stat){"Lives", game->lives, STAT_NUMBER};
    status->result = "Game over";
    status->stats[0] = (Stat){"Stars caught", game->caught, STAT_NUMBER};
    status->stats[1] = (Stat){"Last speed", fixed_round(game->star_speed), STAT_NUMBER};
}

static Buttons catch_autoplay(const void *state, Bot *bot) {
    const Catch *game = state;
    int32_t reaction_ticks = bot->skill == BOT_CLUMSY ? 20 : 0;
    Fixed gap = game->star.x - game->basket_x;
    if (game->star.y < game->star_speed * reaction_ticks || int_abs(gap) < BASKET_UNITS_PER_TICK)
        return 0;
    return gap < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

const Game template_game = {
    .id = "template",
    .title = "Star Catch",
    .goal = "Catch the stars before they land.",
    .ink = COLOR_IS_RGB | 0xf0c878,
    .field = {WIDTH, HEIGHT},
    .modes = {{.name = "classic", .title = "Classic", .about = "Three misses.", .max_players = 1}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Move"}},
    .held_keys = {.shift = BUTTON_LEFT, .ctrl = BUTTON_RIGHT},
    .state_size = sizeof(Catch),
    .decorations = {DECORATION(Catch, effects)},
    .start = catch_start,
    .step = catch_step,
    .draw = catch_draw,
    .status = catch_status,
    .autoplay = catch_autoplay,
};
