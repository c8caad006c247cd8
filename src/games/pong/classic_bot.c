/* The computer in Match, Lives and Practice. */
#include "games/pong/pong.h"

typedef struct Skill {
    int32_t wait_ticks;
    Fixed error; /* The most, either way, at the start of a rally. */
    bool foresees_walls;
    int32_t shift_zones; /* How far off its middle it takes the ball, to angle the return. */
} Skill;

static const Skill SKILLS[] = {
    [BOT_EASY] = {20, FIXED(68), false, 0},
    [BOT_NORMAL] = {12, FIXED(56), true, 0},
    [BOT_HARD] = {6, FIXED(28), true, 2},
    [BOT_CLUMSY] = {15, FIXED(58), false, 0},
};

typedef struct Plan {
    int32_t flight, wait_ticks;
    Fixed offset; /* From where the ball will arrive to where the paddle should be. */
} Plan;

static Fixed arrival(const Pong *game, int32_t side, const Skill *skill) {
    Fixed face = PONG_WIDTH / 2 + PONG_NET_TO_FACE * pong_outwards(side);
    Fixed y = game->ball.y + int_scale(face - game->ball.x, game->velocity.y, game->velocity.x);
    return skill->foresees_walls ? rebound_between(y, PONG_BALL_TOP, PONG_BALL_BOTTOM) : y;
}

static Fixed choose_offset(const Pong *game, Bot *bot) {
    const Skill *skill = &SKILLS[bot->skill];
    Fixed range = int_scale(skill->error, 100 + 3 * game->rally, 100);
    Fixed error = random_range(&bot->rng, -range, range);
    Fixed zone = game->sides[bot->player].height / PONG_ZONES;
    Fixed shift = zone * random_range(&bot->rng, skill->shift_zones / 2, skill->shift_zones);
    /* A paddle above the ball sends it down. */
    bool rival_is_above =
        game->sides[1 - bot->player].paddle.at < arrival(game, bot->player, skill);
    return error + (rival_is_above ? -shift : shift);
}

Buttons pong_classic_autoplay(const Pong *game, Bot *bot) {
    const PongSide *side = &game->sides[bot->player];
    PaddleRules rules = pong_paddle_rules(side);
    if (game->serve_ticks > 0 || pong_decided(game) || pong_receiver(game) != bot->player) {
        bool recoiling = side->recoil_ticks > 0;
        return recoiling ? 0 : paddle_seek(&side->paddle, &rules, PONG_HEIGHT / 2);
    }
    const Skill *skill = &SKILLS[bot->skill];
    Plan *plan = (Plan *)bot->memory;
    if (plan->flight != game->flight)
        *plan = (Plan){.flight = game->flight, .wait_ticks = skill->wait_ticks + 1};
    if (plan->wait_ticks > 0) {
        if (--plan->wait_ticks > 0)
            return 0;
        plan->offset = choose_offset(game, bot);
    }
    return paddle_seek(&side->paddle, &rules, arrival(game, bot->player, skill) + plan->offset);
}
