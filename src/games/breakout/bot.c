#include "games/breakout/breakout.h"

enum {
    TRACE_STRIDE = FIXED(70),
    TRACE_STRIDES = 48,
    REPLAN_DISTANCE = FIXED(4),
    FIRE_EVERY_TICKS = 24,
    SAFETY_TICKS = 14,
};

typedef struct Skill {
    int32_t reaction_ticks;
    int32_t error_ticks; /* It misjudges by up to the ball's travel in this time. */
    bool aims;
} Skill;

static const Skill SKILLS[] = {
    [BOT_EASY] = {12, 7, false},
    [BOT_NORMAL] = {8, 2, true},
    [BOT_HARD] = {0, 0, true},
    [BOT_CLUMSY] = {15, 9, false},
};

/* Where and when a ball will reach the bats, if no brick is in its way. A rising ball is taken
 * to turn round now, which is the worst case. */
typedef struct Landing {
    BreakoutBall ball;
    int32_t ticks;
    bool rising;
} Landing;

typedef struct Plan {
    Fixed landing_x; /* What the plan was made for; 0 for no plan. */
    Fixed goal, error;
    int32_t wait_ticks;
    int32_t zones_tried, zone, merit;
} Plan;

static Landing landing_of(const Breakout *game, const BreakoutBall *ball) {
    Vec motion = breakout_ball_motion(ball, breakout_ball_speed(game));
    Fixed drop = int_max(BREAKOUT_REST_Y - ball->at.y, 0);
    Landing landing = {*ball, drop / int_abs(motion.y), ball->dy < 0};
    if (landing.rising)
        return landing;
    Fixed low = BREAKOUT_LEFT + BREAKOUT_RADIUS, high = BREAKOUT_RIGHT - BREAKOUT_RADIUS;
    Fixed x = ball->at.x + int_scale(drop, motion.x, motion.y);
    landing.ball.at = vec(rebound_between(x, low, high), BREAKOUT_REST_Y);
    landing.ball.dx = int_sign(rebound_between(x + ball->dx, low, high) - landing.ball.at.x);
    return landing;
}

static bool partner_is_nearer(const Breakout *game, int32_t bat, Fixed x) {
    return game->bat_count == 2 && int_abs(game->bats[1 - bat].paddle.at - x) <
                                       int_abs(game->bats[bat].paddle.at - x) + bat;
}

static bool most_urgent_ball(const Breakout *game, int32_t bat, Landing *urgent) {
    int32_t soonest = INT32_MAX;
    for (int i = 0; i < game->rally.ball_count; i++) {
        Landing landing = landing_of(game, &game->rally.balls[i]);
        int32_t ticks = landing.ticks + (landing.rising ? 10 * TICKS_PER_SECOND : 0);
        if (ticks < soonest && !partner_is_nearer(game, bat, landing.ball.at.x)) {
            soonest = ticks;
            *urgent = landing;
        }
    }
    return soonest != INT32_MAX;
}

/* Follows a shot to the first brick that it would damage. Sooner is better, and best of all is
 * to get behind the wall or to set off a blast. */
static int32_t shot_merit(const Breakout *game, BreakoutBall ball) {
    for (int left = TRACE_STRIDES; left > 0 && ball.at.y <= BREAKOUT_REST_Y; left--) {
        BreakoutHit hit;
        if (!breakout_ball_sweep(game, &ball, TRACE_STRIDE, &hit))
            continue;
        if (hit.obstacle == OBSTACLE_BAT)
            break;
        Brick brick = game->boards[game->turn].bricks[hit.cell.y][hit.cell.x];
        if (hit.obstacle == OBSTACLE_BRICK && brick_is_breakable(brick))
            return left + BREAKOUT_ROWS - hit.cell.y +
                   (ball.dy > 0 || brick.kind == BRICK_BLAST ? TRACE_STRIDES : 0);
        breakout_ball_reflect(&ball, hit.contact);
    }
    return 0;
}

static Fixed place_for_zone(const Breakout *game, int32_t bat, Fixed ball_x, int32_t zone) {
    return ball_x - (zone - BREAKOUT_ZONES / 2) * (breakout_bat_width(game, bat) / BREAKOUT_ZONES);
}

/* Tries one zone a step, to spread the work. Chance settles ties, so no dead end repeats. */
static void plan_improve(Plan *plan, const Breakout *game, int32_t bat, BreakoutBall ball,
                         Random *rng) {
    int32_t zone = plan->zones_tried++;
    PaddleRules rules = breakout_bat_rules(game, bat);
    Fixed place = place_for_zone(game, bat, ball.at.x, zone);
    if (place < rules.low || place > rules.high)
        return;
    breakout_ball_aim(&ball, zone);
    int32_t merit = shot_merit(game, ball) * 16 + random_range(rng, 1, 15);
    if (merit > plan->merit) {
        plan->merit = merit;
        plan->zone = zone;
    }
}

static void meet_ball(Plan *plan, const Breakout *game, int32_t bat, const Landing *landing,
                      Bot *bot) {
    const Skill *skill = &SKILLS[bot->skill];
    Fixed x = landing->ball.at.x;
    if (int_abs(x - plan->landing_x) > REPLAN_DISTANCE) {
        *plan =
            (Plan){x, plan->goal, .wait_ticks = skill->reaction_ticks, .zone = BREAKOUT_ZONES / 2};
        Fixed spread = breakout_ball_speed(game) * skill->error_ticks / 2;
        plan->error = random_range(&bot->rng, -spread, spread);
        plan->error += random_range(&bot->rng, -spread, spread);
    }
    if (plan->wait_ticks > 0) {
        plan->wait_ticks--;
        return;
    }
    bool thinking = skill->aims && plan->zones_tried < BREAKOUT_ZONES;
    if (thinking)
        plan_improve(plan, game, bat, landing->ball, &bot->rng);
    if (!thinking || landing->ticks < 3 * SAFETY_TICKS)
        plan->goal =
            place_for_zone(game, bat, x, thinking ? BREAKOUT_ZONES / 2 : plan->zone) + plan->error;
}

/* Returns the place nearest to the bat from which a gun hits a breakable brick. */
static Fixed firing_place(const Breakout *game, int32_t bat, Fixed otherwise) {
    const BreakoutBoard *board = &game->boards[game->turn];
    Fixed reach = breakout_bat_width(game, bat) / 2 - BREAKOUT_GUN_INSET;
    Fixed best = otherwise, least = INT32_MAX;
    for (int x = 0; x < BREAKOUT_COLUMNS; x++) {
        int y = BREAKOUT_ROWS - 1;
        while (y > 0 && !brick_is_solid(board->bricks[y][x]))
            y--;
        Fixed place = box_centre(breakout_brick_box(cell_at(x, y))).x +
                      (x < BREAKOUT_COLUMNS / 2 ? reach : -reach);
        Fixed gap = int_abs(place - game->bats[bat].paddle.at);
        if (brick_is_breakable(board->bricks[y][x]) && gap < least) {
            least = gap;
            best = place;
        }
    }
    return best;
}

/* Returns where the bat is of most use until the ball needs it. */
static Fixed errand(const Breakout *game, int32_t bat, int32_t spare_ticks, Fixed otherwise) {
    for (int i = 0; i < game->rally.capsule_count; i++) {
        BreakoutCapsule capsule = game->rally.capsules[i];
        int32_t ticks = (BREAKOUT_BAT_TOP - capsule.at.y) / BREAKOUT_CAPSULE_SPEED;
        if (capsule.power != POWER_NARROW && ticks > -4 && ticks < spare_ticks)
            return capsule.at.x;
    }
    return game->bats[bat].power == POWER_LASER ? firing_place(game, bat, otherwise) : otherwise;
}

Buttons breakout_autoplay(const void *state, Bot *bot) {
    const Breakout *game = state;
    int32_t bat = game->bat_count == 2 ? bot->player : 0;
    if (breakout_player_of(game, bat) != bot->player)
        return 0;
    Plan *plan = (Plan *)bot->memory;
    PaddleRules rules = breakout_bat_rules(game, bat);
    Fixed home = BREAKOUT_FIELD / (2 * game->bat_count) * (2 * bat + 1);
    Landing landing = {.ticks = 2 * TICKS_PER_SECOND, .rising = true};
    bool playing = game->phase == BREAKOUT_PLAYING;
    bool has_ball = playing && most_urgent_ball(game, bat, &landing);
    if (!landing.rising) {
        meet_ball(plan, game, bat, &landing, bot);
    } else if (playing || game->phase_ticks == 1) {
        /* Off duty it waits near home; before a serve, somewhere new each time. */
        Fixed away = playing ? 0 : random_range(&bot->rng, -FIXED(120), FIXED(120));
        *plan = (Plan){.goal = has_ball ? (home + landing.ball.at.x) / 2 : home + away};
    }
    Fixed goal = plan->goal;
    int32_t spare_ticks = landing.ticks - SAFETY_TICKS - SKILLS[bot->skill].reaction_ticks;
    Fixed detour = errand(game, bat, landing.rising ? TICKS_PER_SECOND : spare_ticks, goal);
    if (landing.rising || int_abs(detour - goal) / rules.top_speed < spare_ticks)
        goal = detour;
    /* Following a rising ball step by step would make the bat tremble. */
    const Paddle *paddle = &game->bats[bat].paddle;
    bool content = landing.rising && goal == plan->goal && paddle->speed == 0 &&
                   int_abs(goal - paddle->at) < FIXED(70);
    bool fires = game->bats[bat].power == POWER_LASER
                     ? game->phase_ticks % 2 == 0
                     : game->phase_ticks % FIRE_EVERY_TICKS == FIRE_EVERY_TICKS - 1;
    return (content ? 0 : paddle_seek(paddle, &rules, goal)) | (fires ? BUTTON_FIRE : 0);
}
