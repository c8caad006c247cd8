/* The computer in the arena. It takes a rough look at a ball, which misses spin and tricks, and a
 * close one when the ball is near, so those beat it as they beat a person. */
#include "games/pong/play.h"

typedef struct Skill {
    int32_t wait_ticks;
    int32_t close_ticks; /* How long before the ball arrives it sees where that will be. */
    Fixed error;         /* The most, either way, for a plain serve. */
    int32_t smash_percent;
} Skill;

static const Skill BOT_SKILLS[] = {
    [BOT_EASY] = {18, 22, FIXED(36), 15},
    [BOT_NORMAL] = {12, 26, FIXED(26), 40},
    [BOT_HARD] = {5, 44, FIXED(13), 85},
    [BOT_CLUMSY] = {17, 20, FIXED(36), 20},
};

enum { LONGEST_LOOK_TICKS = 160 };

static Skill own_skill(const Pong *game) {
    static const Skill QUAD_SKILLS[DIFFICULTY_COUNT] = {
        {20, 18, FIXED(58), 5}, {14, 20, FIXED(42), 20}, {9, 24, FIXED(30), 40}};
    if (game->mode == PONG_QUAD)
        return QUAD_SKILLS[game->difficulty];
    int32_t level = game->court + game->arena.act + 5 * (int32_t)game->difficulty;
    return (Skill){20 - level * 3 / 4, 14 + level / 2, FIXED(2000 / (level * 2 + 30)),
                   int_max(level * 4 - 14, 0)};
}

static const Ball *next_ball(const Arena *arena, const Bat *bat) {
    const Ball *next = NULL;
    int32_t soonest = INT32_MAX;
    for (const Ball *ball = arena->balls; ball < arena->balls + MAX_BALLS; ball++) {
        int32_t ticks = pong_ticks_to_bat(ball, bat);
        if (ticks < soonest) {
            soonest = ticks;
            next = ball;
        }
    }
    return next;
}

static Fixed arrival(const Arena *arena, Ball ball, const Bat *bat, bool closely) {
    if (!closely) {
        ball.curve = vec(0, 0);
        ball.shot = SHOT_PLAIN;
        ball.aloft = true;
    }
    for (int tick = 0; tick < LONGEST_LOOK_TICKS && pong_ticks_to_bat(&ball, bat) > 0; tick++) {
        pong_ball_fly(arena, &ball);
        for (Side side = 0; side < SIDE_COUNT; side++)
            if (side != bat->side && pong_ball_is_out(arena, &ball, side))
                pong_ball_rebound(arena, &ball, side);
    }
    return side_along(bat->side, ball.at);
}

/* Fast balls, spin, tricks and long rallies all spoil its aim. */
static void misjudge(const Pong *game, const Ball *ball, const Bat *bat, const Skill *skill,
                     Brain *brain, Random *rng) {
    int32_t percent = int_scale(100, side_depth(bat->side, ball->velocity), pong_pace(game));
    percent = int_max(percent, 70) + 4 * int_min(game->arena.rally, 40) * (game->mode != PONG_QUAD);
    percent += (ball->curve.x || ball->curve.y ? 20 : 0) + (ball->shot >= SHOT_COMET ? 35 : 0);
    Fixed range = int_scale(skill->error, percent, 100);
    brain->error = random_range(rng, -range, range);
    bool swings = random_range(rng, 0, 99) < skill->smash_percent;
    brain->swing_lead = swings ? random_range(rng, 2, 7) : 0;
}

static Buttons decide(const Pong *game, const Bat *bat, const Skill *skill, Brain *brain,
                      Random *rng) {
    const Arena *arena = &game->arena;
    PaddleRules rules = pong_bat_rules(arena, bat);
    const Ball *ball = next_ball(arena, bat);
    if (!ball) {
        Fixed home = bat->depth < arena_edge(arena, bat->side) * 3 / 4 ? arena->half.y / 2 : 0;
        return bat->recoil_ticks > 0 ? 0 : paddle_seek(&bat->paddle, &rules, home);
    }
    if (brain->flight != ball->flight)
        *brain = (Brain){ball->flight, skill->wait_ticks, .target = bat->paddle.at};
    int32_t ticks = pong_ticks_to_bat(ball, bat);
    if (brain->wait_ticks > 0) {
        brain->wait_ticks--;
    } else if (brain->looks == 0 || (brain->looks == 1 && ticks <= skill->close_ticks)) {
        if (brain->looks == 0)
            misjudge(game, ball, bat, skill, brain, rng);
        brain->target = arrival(arena, *ball, bat, brain->looks++ > 0) + brain->error;
    }
    bool swings = ticks < brain->swing_lead && bat->rest_ticks == 0;
    return paddle_seek(&bat->paddle, &rules, brain->target) | (swings ? BUTTON_FIRE : 0);
}

Buttons pong_think(Pong *game, Bat *bat) {
    Skill skill = own_skill(game);
    return decide(game, bat, &skill, &bat->brain, &game->arena.rng);
}

Buttons pong_arena_autoplay(const Pong *game, Bot *bot) {
    const Arena *arena = &game->arena;
    if (arena->phase == PHASE_PERK) {
        Stall stall = pong_perk_stall(game);
        return offers_bot(&arena->offers, &stall, bot->player, NO_OFFER);
    }
    if (arena->phase == PHASE_INTRO && arena->phase_ticks == INTRO_TICKS / 2)
        return BUTTON_FIRE;
    for (const Bat *bat = arena->bats; bat < arena->bats + MAX_BATS; bat++)
        if (bat->present && bat->seat == bot->player)
            return decide(game, bat, &BOT_SKILLS[bot->skill], (Brain *)bot->memory, &bot->rng);
    return 0;
}
