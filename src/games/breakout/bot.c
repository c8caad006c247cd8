/* The computer's player. */
#include "games/breakout/breakout.h"

enum {
    TRACE_STRIDE = FIXED(70),
    TRACE_STRIDES = 48,
    REPLAN_DISTANCE = FIXED(4),
    FIRE_EVERY_TICKS = 24,
    SAFETY_TICKS = 14,
    SWING_LEAD_TICKS = 5,
    DODGE_TICKS = 45,
};

typedef struct Skill {
    int32_t reaction_ticks;
    int32_t error_ticks; /* It misjudges by up to the ball's travel in this time. */
    bool aims;
    int32_t strike_percent;
} Skill;

static const Skill SKILLS[] = {
    [BOT_EASY] = {17, 13, false, 0},
    [BOT_NORMAL] = {12, 7, false, 30},
    [BOT_HARD] = {0, 0, true, 80},
    [BOT_CLUMSY] = {15, 9, false, 15},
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
    bool strikes;
} Plan;

/* Whose eyes it has. */
typedef struct View {
    const Breakout *game;
    const Pit *pit;
    int32_t bat;
} View;

static Landing landing_of(View view, const BreakoutBall *ball) {
    const Pit *pit = view.pit;
    Vec motion = breakout_ball_motion(ball, breakout_ball_speed(view.game, pit));
    Fixed drop = int_max(pit_rest_y(pit) - ball->at.y, 0);
    Landing landing = {*ball, drop / int_abs(motion.y), ball->dy < 0};
    if (landing.rising)
        return landing;
    Fixed low = pit->shape.left + pit->shape.radius, high = pit->shape.right - pit->shape.radius;
    Fixed x = ball->at.x + int_scale(drop, motion.x, motion.y);
    landing.ball.at = vec(rebound_between(x, low, high), pit_rest_y(pit));
    landing.ball.dx = int_sign(rebound_between(x + ball->dx, low, high) - landing.ball.at.x);
    return landing;
}

static bool another_is_nearer(View view, Fixed x) {
    const BreakoutBat *bats = view.pit->bats;
    for (int other = 0; other < view.pit->bat_count; other++)
        if (other != view.bat && !bats[other].shattered_ticks &&
            int_abs(bats[other].paddle.at - x) <
                int_abs(bats[view.bat].paddle.at - x) + (other < view.bat))
            return true;
    return false;
}

static bool most_urgent_ball(View view, Landing *urgent) {
    int32_t soonest = INT32_MAX;
    for (int i = 0; i < view.pit->rally.ball_count; i++) {
        Landing landing = landing_of(view, &view.pit->rally.balls[i]);
        int32_t ticks = landing.ticks + (landing.rising ? 10 * TICKS_PER_SECOND : 0);
        if (ticks < soonest && !another_is_nearer(view, landing.ball.at.x)) {
            soonest = ticks;
            *urgent = landing;
        }
    }
    return soonest != INT32_MAX;
}

static int32_t brick_merit(View view, Cell cell, bool from_behind) {
    BrickKind kind = pit_brick(view.pit, cell).kind;
    if (view.game->mode == BREAKOUT_VERSUS)
        return 4 * cell.y;
    bool prize = from_behind || kind == BRICK_BLAST || kind == BRICK_KEY || kind == BRICK_ICE;
    return BREAKOUT_ROWS - cell.y + (prize ? TRACE_STRIDES : 0);
}

/* Follows a shot to the first thing that it would damage. Sooner is better, and best of all is
 * to reach a guardian, to get behind the wall or to set something off. */
static int32_t shot_merit(View view, BreakoutBall ball) {
    const Pit *pit = view.pit;
    for (int left = TRACE_STRIDES; left > 0 && ball.at.y <= pit_rest_y(pit); left--) {
        BreakoutHit hit;
        bool met = breakout_ball_sweep(view.game, pit, &ball, TRACE_STRIDE, &hit);
        int32_t part = breakout_guardian_touched(pit, ball.at, 0);
        if (part >= 0)
            return left + (part == 0 ? 3 * TRACE_STRIDES : 0);
        if (!met)
            continue;
        if (hit.obstacle == OBSTACLE_BAT)
            break;
        if (hit.obstacle == OBSTACLE_BRICK && brick_is_breakable(pit_brick(pit, hit.cell)))
            return left + brick_merit(view, hit.cell, ball.dy > 0);
        breakout_ball_reflect(&ball, hit.contact);
    }
    return 0;
}

static Fixed zone_offset(View view, int32_t zone) {
    Fixed width = breakout_bat_width(view.game, view.pit, view.bat);
    return (zone - BREAKOUT_ZONES / 2) * (width / BREAKOUT_ZONES);
}

/* Tries one zone a step, to spread the work. Chance settles ties, so no dead end repeats. */
static void plan_improve(Plan *plan, View view, BreakoutBall ball, Random *rng) {
    int32_t zone = plan->zones_tried++;
    PaddleRules rules = breakout_bat_rules(view.game, view.pit, view.bat);
    Fixed offset = zone_offset(view, zone), place = ball.at.x - offset;
    if (place < rules.low || place > rules.high)
        return;
    breakout_ball_aim(view.game, &ball, offset, breakout_bat_width(view.game, view.pit, view.bat));
    int32_t merit = shot_merit(view, ball) * 16 + random_range(rng, 1, 15);
    if (merit > plan->merit) {
        plan->merit = merit;
        plan->zone = zone;
    }
}

static void meet_ball(Plan *plan, View view, const Landing *landing, Bot *bot) {
    const Skill *skill = &SKILLS[bot->skill];
    Fixed x = landing->ball.at.x;
    if (int_abs(x - plan->landing_x) > REPLAN_DISTANCE) {
        *plan =
            (Plan){x, plan->goal, .wait_ticks = skill->reaction_ticks, .zone = BREAKOUT_ZONES / 2};
        Fixed spread = breakout_ball_speed(view.game, view.pit) * skill->error_ticks / 2;
        plan->error = random_range(&bot->rng, -spread, spread);
        plan->error += random_range(&bot->rng, -spread, spread);
        plan->strikes = !breakout_is_classic(view.game) &&
                        random_range(&bot->rng, 0, 99) < skill->strike_percent;
    }
    if (plan->wait_ticks > 0) {
        plan->wait_ticks--;
        return;
    }
    bool thinking = skill->aims && plan->zones_tried < BREAKOUT_ZONES;
    if (thinking)
        plan_improve(plan, view, landing->ball, &bot->rng);
    if (!thinking || landing->ticks < 3 * SAFETY_TICKS)
        plan->goal =
            x - zone_offset(view, thinking ? BREAKOUT_ZONES / 2 : plan->zone) + plan->error;
}

/* Returns the place under what is most worth a chisel or a gun. */
static Fixed firing_place(View view, Fixed otherwise) {
    const Pit *pit = view.pit;
    Cell cell;
    if (pit->guarded)
        return pit->guardian.parts[0].at.x;
    Vec from = {pit->bats[view.bat].paddle.at, BREAKOUT_BAT_TOP};
    return breakout_nearest_brick(pit, from, &cell) ? pit_brick_centre(pit, cell).x : otherwise;
}

/* Returns where the bat is of most use until the ball needs it. */
static Fixed errand(View view, int32_t spare_ticks, Fixed otherwise) {
    const BreakoutRally *rally = &view.pit->rally;
    const BreakoutBat *bat = &view.pit->bats[view.bat];
    for (const Drop *drop = rally->capsules.list; drop < rally->capsules.list + DROPS_MAX; drop++) {
        int32_t ticks = (BREAKOUT_BAT_TOP - drop->at.y) / BREAKOUT_CAPSULE_SPEED;
        if (drop->ticks_left && drop->kind != POWER_NARROW && ticks > -4 && ticks < spare_ticks &&
            !another_is_nearer(view, drop->at.x))
            return drop->at.x;
    }
    if (bat->gems == CHISEL_GEMS || bat->power_ticks[POWER_LASER])
        return firing_place(view, otherwise);
    for (const Gem *gem = rally->gems; gem < rally->gems + rally->gem_count; gem++)
        if (gem->at.y > FIXED(540) && int_abs(gem->at.x - bat->paddle.at) < FIXED(260) &&
            gem->at.y < BREAKOUT_BAT_TOP && !another_is_nearer(view, gem->at.x))
            return gem->at.x;
    return otherwise;
}

/* Finds where a hazard meets the rail, and returns in how many ticks. */
static int32_t hazard_due(const Hazard *hazard, Fixed *x) {
    *x = hazard->at.x;
    if (hazard->kind == HAZARD_BEAM || hazard->kind == HAZARD_POOL)
        return hazard->warning_ticks;
    Fixed speed = hazard->velocity.y + (hazard->kind == HAZARD_ORB ? 0 : FIXED(3));
    if (hazard->warning_ticks || speed < FIXED_ONE)
        return INT32_MAX;
    int32_t ticks = int_max(BREAKOUT_BAT_TOP - FIXED(10) - hazard->at.y, 0) / speed;
    *x += hazard->velocity.x * ticks;
    return ticks;
}

/* Keeps to its own side of a danger. */
static Fixed clear_of(View view, Fixed goal, Fixed x, Fixed reach) {
    const Pit *pit = view.pit;
    Fixed at = pit->bats[view.bat].paddle.at;
    reach += breakout_bat_width(view.game, pit, view.bat) / 2;
    bool left = x + reach > pit->shape.right || (at < x && x - reach > pit->shape.left);
    return left ? int_min(goal, x - reach) : int_max(goal, x + reach);
}

/* Returns a place near the goal that nothing is about to hit, and says whether to parry. */
static Fixed dodge(View view, Fixed goal, bool *parries) {
    const Pit *pit = view.pit;
    for (int i = 0; i < BREAKOUT_MAX_HAZARDS; i++) {
        const Hazard *hazard = &pit->rally.hazards[i];
        Fixed x = 0;
        int32_t ticks = hazard->kind == HAZARD_NONE ? INT32_MAX : hazard_due(hazard, &x);
        if (ticks >= DODGE_TICKS)
            continue;
        goal = clear_of(view, goal, x, breakout_hazard_box(hazard).w / 2 + FIXED(24));
        *parries |= ticks < SWING_LEAD_TICKS && hazard->kind < HAZARD_POOL &&
                    int_abs(x - pit->bats[view.bat].paddle.at) < FIXED(100);
    }
    if (breakout_guardian_does(pit, ACT_SLAM) || breakout_guardian_does(pit, ACT_LUNGE))
        goal = clear_of(view, goal, pit->guardian.aim, FIXED(60));
    return goal;
}

static Buttons tools_use(View view, const Plan *plan, const Landing *landing, bool parries) {
    const Pit *pit = view.pit;
    const BreakoutBat *bat = &pit->bats[view.bat];
    bool holds = pit->phase != BREAKOUT_PLAYING || breakout_is_classic(view.game);
    for (int i = 0; i < pit->rally.ball_count; i++)
        holds |= pit->rally.balls[i].held_ticks && pit->rally.balls[i].bat == view.bat;
    /* It leaves a person time to read how a bout is won. */
    if (view.game->mode == BREAKOUT_VERSUS && view.game->pits[0].ticks == 0 &&
        view.bat + pit->first_seat > 0)
        return 0;
    if (holds)
        return pit->phase_ticks % FIRE_EVERY_TICKS == FIRE_EVERY_TICKS - 1 ? BUTTON_FIRE : 0;
    bool swings =
        parries || (plan->strikes && !landing->rising && landing->ticks < SWING_LEAD_TICKS);
    bool throws =
        bat->gems == CHISEL_GEMS && int_abs(firing_place(view, 0) - bat->paddle.at) < FIXED(40);
    return (swings && !bat->swing_ticks ? BUTTON_FIRE : 0) |
           (throws && pit->ticks % 2 ? BUTTON_UP : 0);
}

static Buttons pit_play(View view, Bot *bot) {
    const Pit *pit = view.pit;
    const Skill *skill = &SKILLS[bot->skill];
    Plan *plan = (Plan *)bot->memory;
    PaddleRules rules = breakout_bat_rules(view.game, pit, view.bat);
    Fixed home = pit->shape.left + pit_width(pit) / (2 * pit->bat_count) * (2 * view.bat + 1);
    Landing landing = {.ticks = 2 * TICKS_PER_SECOND, .rising = true};
    bool playing = pit->phase == BREAKOUT_PLAYING, parries = false;
    bool has_ball = playing && most_urgent_ball(view, &landing);
    if (!landing.rising) {
        meet_ball(plan, view, &landing, bot);
    } else if (playing || pit->phase_ticks == 1) {
        /* Off duty it waits near home; before a serve, somewhere new each time. */
        Fixed away = playing ? 0 : random_range(&bot->rng, -FIXED(120), FIXED(120));
        *plan = (Plan){.goal = has_ball ? (home + landing.ball.at.x) / 2 : home + away};
    }
    Fixed goal = plan->goal;
    const Paddle *paddle = &pit->bats[view.bat].paddle;
    int32_t spare_ticks = landing.ticks - SAFETY_TICKS - skill->reaction_ticks;
    Fixed detour = errand(view, landing.rising ? TICKS_PER_SECOND : spare_ticks, goal);
    if (landing.rising ? int_abs(detour - landing.ball.at.x) < FIXED(420) || !has_ball
                       : int_abs(detour - goal) / rules.top_speed < spare_ticks)
        goal = detour;
    Fixed safe = dodge(view, goal, &parries);
    if (landing.rising ||
        int_abs(safe - plan->goal) / rules.top_speed < spare_ticks + SAFETY_TICKS / 2)
        goal = safe;
    /* Following a rising ball step by step would make the bat tremble. */
    bool content = landing.rising && goal == plan->goal && paddle->speed == 0 &&
                   int_abs(goal - paddle->at) < FIXED(70);
    return (content ? 0 : paddle_seek(paddle, &rules, goal)) |
           tools_use(view, plan, &landing, parries && skill->aims);
}

Buttons breakout_autoplay(const void *state, Bot *bot) {
    const Breakout *game = state;
    const Pit *pit = &game->pits[game->mode == BREAKOUT_VERSUS ? bot->player % 2 : game->turn];
    int32_t bat = bot->player - pit->first_seat;
    if (game->screen == SCREEN_MAP)
        return bot->player == 0 ? level_map_bot(&game->map, game->map.cursor) : 0;
    if (game->screen == SCREEN_ENDING || bat < 0 || bat >= pit->bat_count)
        return 0;
    return pit_play((View){game, pit, bat}, bot);
}
