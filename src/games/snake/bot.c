#include "games/snake/bot.h"

#include "games/snake/garden.h"

static const SnakeSkill SKILLS[] = {
    [BOT_EASY] = {3, 10, false, 5, 2},
    [BOT_NORMAL] = {1, 5, true, 16, 1},
    [BOT_HARD] = {0, 0, true, 60, 0},
    [BOT_CLUMSY] = {4, 15, false, 14, 5},
};

enum { DAYDREAM_ODDS = 40 };

typedef struct Mind {
    int32_t moves; /* The runner's, at the last choice. */
    Buttons turn;  /* Chosen, and not yet pressed. */
    int32_t wait_ticks;
    SnakeRoute route;
} Mind;
_Static_assert(sizeof(Mind) <= BOT_MEMORY_BYTES, "the mind must fit in the bot");

/* In a garden a weaker bot now and then lets a turn go by, as a person does who has not yet seen
 * the food. */
static Direction choose(const Snake *game, Bot *bot, SnakeRoute *route) {
    const SnakeSkill *skill = &SKILLS[bot->skill];
    const Runner *runner = &game->runners[bot->player];
    if (game->mode == SNAKE_DUEL)
        return snake_duel_choose(game, bot->player, skill, &bot->rng);
    if (!snake_in_garden(game))
        return snake_solo_choose(game, skill, route);
    if (random_range(&bot->rng, 0, DAYDREAM_ODDS) < skill->notice_ticks &&
        snake_free_run(game, snake_cell(runner, 0), runner->heading, 2) == 2)
        return runner->heading;
    return snake_forage_choose(game, bot->player, skill->minds_tail);
}

Buttons snake_autoplay(const void *state, Bot *bot) {
    const Snake *game = state;
    const Runner *runner = &game->runners[bot->player];
    const SnakeSkill *skill = &SKILLS[bot->skill];
    Mind *mind = (Mind *)bot->memory;
    bool duel = game->mode == SNAKE_DUEL;
    bool awaited = snake_awaits_steering(game, bot->player);
    if (game->phase != SNAKE_MOVING || runner->crashed || awaited) {
        *mind = (Mind){.moves = runner->moves};
        return awaited && game->phase_ticks % 2 ? direction_button(runner->heading) : 0;
    }
    if (mind->moves != runner->moves && !mind->turn && runner->turn_count == 0) {
        mind->moves = runner->moves;
        Direction way = choose(game, bot, &mind->route);
        mind->turn = way == runner->heading ? 0 : direction_button(way);
        mind->wait_ticks = random_range(&bot->rng, 0, skill->jitter_ticks);
        mind->wait_ticks += random_range(&bot->rng, 0, skill->jitter_ticks);
    }
    bool boosts = duel && bot->skill == BOT_HARD && snake_duel_wants_boost(game, bot->player);
    Buttons held = boosts ? BUTTON_FIRE : 0;
    if (mind->turn && mind->wait_ticks-- == 0) {
        held |= mind->turn;
        mind->turn = 0;
    }
    return held;
}
