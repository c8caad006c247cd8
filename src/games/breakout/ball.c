/* The ball's flight. It collides as a square, swept against boxes. */
#include "engine/kit/seats.h"
#include "games/breakout/breakout.h"

enum {
    MOST_CONTACTS = 4,
    CATCH_TICKS = 120,
    STALL_TICKS = 600,
    STALL_TURN_DEGREES = 5,
    STALL_EDGE_RETURNS = 4,
    HITS_A_GEAR = 4,
    LAST_GEAR_HIT = 12,
    END_SLANT = 62,
    FAN_DEGREES = 20,
    EMBER_HEAT = 6,
    SPARK_REACH = FIXED(260),
    ARC_TICKS = 9,
    WALL_DEPTH = FIXED(100),
};
static const int32_t CLASSIC_GEARS[BREAKOUT_TOP_GEAR + 1] = {55, 63, 72, 82, 95};
static const int32_t GEARS[BREAKOUT_TOP_GEAR + 1] = {68, 72, 77, 82, 88};
/* The campaign's top speeds, from the serve until each of the first returns. */
static const int32_t SERVE_GEARS[] = {46, 56, 64};
static const int32_t CLASSIC_SPEED_PERCENT[DIFFICULTY_COUNT] = {80, 100, 120};
static const int32_t SPEED_PERCENT[DIFFICULTY_COUNT] = {80, 100, 113};
static const int32_t ZONE_SLANTS[] = {0, 22, 42, 60}; /* From the middle outwards. */

Fixed breakout_ball_speed(const Breakout *game, const Pit *pit) {
    int32_t gear = pit->rally.gear;
    int32_t percent =
        breakout_is_classic(game) ? CLASSIC_GEARS[gear] : GEARS[gear] + 2 * (int32_t)pit->stratum;
    for (int bat = 0; bat < pit->bat_count; bat++)
        if (pit->bats[bat].power_ticks[POWER_SLOW])
            percent = 54;
    if (breakout_is_dig(game) && pit->rally.bat_hits < COUNT_OF(SERVE_GEARS))
        percent = int_min(percent, SERVE_GEARS[pit->rally.bat_hits]);
    const int32_t *scale = breakout_is_classic(game) ? CLASSIC_SPEED_PERCENT : SPEED_PERCENT;
    return int_scale(BREAKOUT_SPEED(percent), scale[game->difficulty], 100);
}

void breakout_gear_up(BreakoutRally *rally) {
    rally->gear = int_min(rally->gear + 1, BREAKOUT_TOP_GEAR);
}

Vec breakout_ball_motion(const BreakoutBall *ball, Fixed distance) {
    Vec along = vec_polar(DEGREES(ball->slant), distance);
    return vec(along.y * ball->dx, along.x * ball->dy);
}

/* Classic's bat has seven zones, of which the middle keeps the ball's way. The others are curved.
 */
bool breakout_ball_aim(const Breakout *game, BreakoutBall *ball, Fixed offset, Fixed width) {
    int32_t zones_out =
        int_min((int_abs(offset) * BREAKOUT_ZONES + width / 2) / width, BREAKOUT_ZONES / 2);
    ball->dy = -1;
    if (!breakout_is_classic(game)) {
        ball->dx = offset ? int_sign(offset) : ball->dx;
        ball->slant = int_clamp(int_scale(int_abs(offset), 2 * END_SLANT, width),
                                BREAKOUT_LEAST_SLANT, END_SLANT);
        return false;
    }
    if (zones_out != 0) {
        ball->dx = int_sign(offset);
        ball->slant = ZONE_SLANTS[zones_out];
    }
    return zones_out == BREAKOUT_ZONES / 2;
}

void breakout_ball_reflect(BreakoutBall *ball, Contact contact) {
    if (contact.normal_x)
        ball->dx = contact.normal_x;
    if (contact.normal_y)
        ball->dy = contact.normal_y;
}

typedef struct Search {
    Vec from, motion;
    Fixed radius;
    int64_t rank; /* Of the best hit so far; less is better. */
    BreakoutHit best;
} Search;

/* The earliest contact wins. Among equals a face beats a corner, so that a joint between bricks
 * acts as a flat wall, and then the nearer obstacle wins. */
static void search_offer(Search *search, BreakoutHit hit, Box area) {
    Vec at = vec_add(search->from, vec_scale(search->motion, hit.contact.time));
    Vec gap = vec_sub(box_centre(area), at);
    int64_t is_corner = hit.contact.normal_x && hit.contact.normal_y;
    int64_t rank = ((hit.contact.time * 2LL + is_corner) << 32) + int_abs(gap.x) + int_abs(gap.y);
    if (rank < search->rank) {
        search->rank = rank;
        search->best = hit;
    }
}

static void search_box(Search *search, BreakoutHit hit, Box area) {
    if (sweep_box(search->from, search->motion, box_inset(area, -search->radius), &hit.contact))
        search_offer(search, hit, area);
}

static void search_walls(Search *search, const PitShape *shape) {
    const Box walls[] = {
        {shape->left - WALL_DEPTH, -WALL_DEPTH, WALL_DEPTH, 2 * BREAKOUT_FIELD},
        {shape->right, -WALL_DEPTH, WALL_DEPTH, 2 * BREAKOUT_FIELD},
        {-WALL_DEPTH, shape->top - WALL_DEPTH, 2 * BREAKOUT_FIELD, WALL_DEPTH},
    };
    for (int wall = 0; wall < COUNT_OF(walls); wall++)
        search_box(search, (BreakoutHit){.obstacle = OBSTACLE_WALL}, walls[wall]);
}

/* A bat takes a falling ball that overlaps it at any time before the centre passes its top. */
static void search_bats(Search *search, const Breakout *game, const Pit *pit) {
    for (int bat = 0; bat < pit->bat_count; bat++) {
        Fixed reach = breakout_bat_width(game, pit, bat) / 2 + search->radius;
        Box area =
            box(pit->bats[bat].paddle.at - reach, pit_rest_y(pit), 2 * reach, search->radius);
        BreakoutHit hit = {.obstacle = OBSTACLE_BAT, .bat = bat};
        if (!pit->bats[bat].shattered_ticks &&
            (box_contains(area, search->from) ||
             sweep_box(search->from, search->motion, area, &hit.contact)))
            search_offer(search, hit, area);
    }
}

static void search_bricks(Search *search, const Pit *pit) {
    Vec from = search->from, to = vec_add(from, search->motion);
    Fixed margin = search->radius + 1;
    int32_t last_row = pit_row_near(pit, int_max(from.y, to.y) + margin);
    for (int32_t y = pit_row_near(pit, int_min(from.y, to.y) - margin); y <= last_row; y++) {
        int32_t last = pit_column_near(pit, y, int_max(from.x, to.x) + margin);
        for (int32_t x = pit_column_near(pit, y, int_min(from.x, to.x) - margin); x <= last; x++)
            if (brick_is_solid(pit->rows[y].bricks[x]))
                search_box(search, (BreakoutHit){.obstacle = OBSTACLE_BRICK, .cell = cell_at(x, y)},
                           pit_brick_box(pit, cell_at(x, y)));
    }
}

bool breakout_ball_sweep(const Breakout *game, const Pit *pit, BreakoutBall *ball, Fixed distance,
                         BreakoutHit *hit) {
    Search search = {ball->at,
                     breakout_ball_motion(ball, distance),
                     pit->shape.radius,
                     INT64_MAX,
                     {.contact.time = FIXED_ONE}};
    search_walls(&search, &pit->shape);
    search_bricks(&search, pit);
    if (ball->dy > 0)
        search_bats(&search, game, pit);
    *hit = search.best;
    ball->at = vec_add(ball->at, vec_scale(search.motion, hit->contact.time));
    return search.rank != INT64_MAX;
}

static void ball_fork(BreakoutRally *rally, const BreakoutBall *parent, int32_t turn) {
    if (rally->ball_count == BREAKOUT_MAX_BALLS)
        return;
    /* Where the fan would be too flat, it opens the other way. */
    int32_t slant = parent->slant + turn;
    if (slant > BREAKOUT_MOST_SLANT)
        slant = parent->slant - 2 * turn;
    rally->balls[rally->ball_count++] = (BreakoutBall){
        .at = parent->at,
        .slant = int_max(int_abs(slant), BREAKOUT_LEAST_SLANT),
        .dx = slant < 0 ? -parent->dx : parent->dx,
        .dy = -1,
        .bat = parent->bat,
    };
}

void breakout_ball_split(BreakoutRally *rally, const BreakoutBall *parent) {
    ball_fork(rally, parent, FAN_DEGREES);
    ball_fork(rally, parent, -FAN_DEGREES);
}

/* In a corner only the classic bat's end can reach the ball, so the player has no choice of aim.
 * The ball could then go from corner to corner for ever. */
static void leave_a_rut(Breakout *game, BreakoutBall *ball, bool off_the_end) {
    ball->edge_returns = off_the_end ? ball->edge_returns + 1 : 0;
    if (ball->edge_returns < STALL_EDGE_RETURNS)
        return;
    ball->slant -= STALL_TURN_DEGREES * random_range(&game->rng, 1, 3);
    ball->edge_returns = 0;
}

static void ball_strike(Breakout *game, Pit *pit, BreakoutBall *ball, Cues *cues) {
    ball->heat = STRIKE_HEAT;
    breakout_feat_reach(game, pit, FEAT_STRIKES, game->feats[FEAT_STRIKES] + 1);
    if (breakout_is_crowded(game, pit)) {
        effects_flash(&game->effects, ball->at, FIXED(30), INK_ORANGE);
    } else {
        effects_ring(&game->effects, ball->at, FIXED(70), INK_YELLOW);
        effects_strike(&game->effects, ball->at, DEGREES(270), FIXED(26), INK_ORANGE);
    }
    cues_add_at(cues, &BREAKOUT_SOUNDS.strike, ball->at.x, 0);
    breakout_hit_stop(game, 3);
}

static void meet_bat(Breakout *game, Pit *pit, BreakoutBall *ball, int32_t index, Cues *cues) {
    BreakoutRally *rally = &pit->rally;
    BreakoutBat *bat = &pit->bats[index];
    Fixed offset = ball->at.x - bat->paddle.at;
    leave_a_rut(game, ball,
                breakout_ball_aim(game, ball, offset, breakout_bat_width(game, pit, index)));
    ball->at.y = pit_rest_y(pit);
    ball->idle_ticks = ball->heat = 0;
    ball->bat = index;
    bat->struck_ticks = glint_strike(bat->struck_ticks);
    if (breakout_is_classic(game))
        chain_break(&pit->chain);
    if (++rally->bat_hits <= LAST_GEAR_HIT * pit->bat_count &&
        rally->bat_hits % (HITS_A_GEAR * pit->bat_count) == 0)
        breakout_gear_up(rally);
    if (bat_strikes(bat)) {
        ball_strike(game, pit, ball, cues);
        return;
    }
    if (bat->power_ticks[POWER_CATCH]) {
        ball->held_ticks = CATCH_TICKS;
        ball->held_offset = offset;
    }
    if (!breakout_is_crowded(game, pit))
        effects_strike(&game->effects, ball->at, DEGREES(270), FIXED(12),
                       seat_ink(pit->first_seat + index));
    cues_add_at(cues, &BREAKOUT_SOUNDS.bat, ball->at.x, ball->held_ticks ? -12 : 0);
}

static void bounce(Breakout *game, BreakoutBall *ball, Contact contact) {
    breakout_ball_reflect(ball, contact);
    if (ball->idle_ticks < STALL_TICKS)
        return;
    int32_t turn = random_one_in(&game->rng, 2) ? STALL_TURN_DEGREES : -STALL_TURN_DEGREES;
    int32_t slant = ball->slant + turn;
    ball->slant += slant < BREAKOUT_LEAST_SLANT || slant > BREAKOUT_MOST_SLANT ? -turn : turn;
    ball->idle_ticks = 0;
}

static void meet_wall(Breakout *game, Pit *pit, BreakoutBall *ball, Contact contact, Cues *cues) {
    bounce(game, ball, contact);
    cues_add_at(cues, &BREAKOUT_SOUNDS.wall, ball->at.x, 0);
    if (!breakout_is_crowded(game, pit))
        effects_strike(&game->effects, ball->at, angle_of(contact.normal_x, contact.normal_y),
                       FIXED(9), BREAKOUT_MAP.worlds[pit->stratum].ink);
    if (contact.normal_y && breakout_is_classic(game) && !pit->rally.broke_through) {
        pit->rally.broke_through = true;
        cues_add(cues, &STOCK.warning);
    }
}

static void spark_leap(Breakout *game, Pit *pit, Vec from, Cues *cues) {
    Cell cell;
    for (int leap = 0; leap < 2 && breakout_nearest_brick(pit, from, &cell); leap++) {
        Vec to = pit_brick_centre(pit, cell);
        if (!vec_within(vec_sub(to, from), SPARK_REACH))
            return;
        game->arcs[(2 * game->ticks + leap) % MOST_ARCS] = (Arc){from, to, ARC_TICKS};
        cues_add_at(cues, &BREAKOUT_SOUNDS.gun, to.x, 7);
        breakout_brick_strike(game, pit, cell, true, cues);
        from = to;
    }
}

void breakout_ball_meet_brick(Breakout *game, Pit *pit, BreakoutBall *ball, const BreakoutHit *hit,
                              Cues *cues) {
    Brick brick = pit_brick(pit, hit->cell);
    bool breakable = brick_is_breakable(brick);
    bool pierces = breakable && (ball->heat > 1 || ball_has(pit, ball, POWER_PIERCE));
    if (!pierces && brick.kind != BRICK_ICE)
        bounce(game, ball, hit->contact);
    breakout_brick_strike(game, pit, hit->cell, pierces || ball->heat, cues);
    ball->heat = brick.kind == BRICK_EMBER ? EMBER_HEAT : ball->heat - (ball->heat > 0);
    if (!breakable)
        return;
    ball->idle_ticks = ball->edge_returns = 0;
    if (brick.kind == BRICK_PRISM)
        breakout_ball_split(&pit->rally, ball);
    if (ball_has(pit, ball, POWER_BOMB) && !pierces)
        breakout_blast(game, pit, hit->cell, cues);
    if (ball_has(pit, ball, POWER_SPARK) && !pierces)
        spark_leap(game, pit, ball->at, cues);
}

static void ball_move(Breakout *game, Pit *pit, BreakoutBall *ball, Fixed distance, Cues *cues) {
    ball->straight_ticks++;
    ball->idle_ticks++;
    pit->scorer = ball->bat;
    if (ball->heat && ball->dy < 0)
        distance = distance * 3 / 2;
    if (pit->guarded)
        breakout_guardian_meet_ball(game, pit, ball, cues);
    for (int contacts = 0; contacts < MOST_CONTACTS && ball->held_ticks == 0; contacts++) {
        BreakoutHit hit;
        if (!breakout_ball_sweep(game, pit, ball, distance, &hit))
            return;
        distance -= fixed_mul(distance, hit.contact.time);
        ball->straight_ticks = 0;
        if (hit.obstacle == OBSTACLE_BAT)
            meet_bat(game, pit, ball, hit.bat, cues);
        else if (hit.obstacle == OBSTACLE_WALL)
            meet_wall(game, pit, ball, hit.contact, cues);
        else
            breakout_ball_meet_brick(game, pit, ball, &hit, cues);
    }
}

/* Returns whether the net has saved a ball that is past the bats. */
static bool ball_fall(Breakout *game, Pit *pit, BreakoutBall *ball, Cues *cues) {
    if (pit->rally.nets == 0) {
        Vec at = {ball->at.x, ball->at.y + FIXED(14)};
        if (pit->rally.ball_count == 1)
            effects_explode(&game->effects, at, FIXED(44), INK_RED);
        else
            effects_flash(&game->effects, at, FIXED(28), INK_RED);
        cues_add_at(cues, &BREAKOUT_SOUNDS.lost, ball->at.x, 0);
        return false;
    }
    pit->rally.nets--;
    ball->at.y = pit_rest_y(pit);
    ball->dy = -1;
    effects_sparkle(&game->effects, ball->at, FIXED(50), BREAKOUT_CAPSULES[POWER_NET].ink);
    cues_add_at(cues, &BREAKOUT_SOUNDS.serve, ball->at.x, 12);
    return true;
}

void breakout_balls_move(Breakout *game, Pit *pit, Fixed distance, Cues *cues) {
    BreakoutRally *rally = &pit->rally;
    int32_t kept = 0;
    for (BreakoutBall *ball = rally->balls; ball < rally->balls + rally->ball_count; ball++) {
        if (ball->held_ticks == 0)
            ball_move(game, pit, ball, distance, cues);
        if (ball->at.y < BREAKOUT_BAT_TOP || ball_fall(game, pit, ball, cues))
            rally->balls[kept++] = *ball;
    }
    rally->ball_count = kept;
}
