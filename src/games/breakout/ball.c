/* The ball's flight. It collides as a square, swept against boxes. */
#include "games/breakout/breakout.h"

enum {
    MOST_CONTACTS = 4,
    CATCH_TICKS = 180,
    STALL_TICKS = 600,
    STALL_TURN_DEGREES = 5,
    STALL_EDGE_RETURNS = 4,
    HITS_A_GEAR = 4,
    LAST_GEAR_HIT = 12,
    WALL_DEPTH = FIXED(100),
};
static const Fixed GEAR_SPEEDS[BREAKOUT_TOP_GEAR + 1] = {
    BREAKOUT_SPEED(55), BREAKOUT_SPEED(63), BREAKOUT_SPEED(72),
    BREAKOUT_SPEED(82), BREAKOUT_SPEED(95),
};
static const int32_t SPEED_PERCENT[DIFFICULTY_COUNT] = {80, 100, 120};
static const int32_t ZONE_SLANTS[] = {0, 22, 42, 60}; /* From the middle outwards. */
static const Box WALLS[] = {
    {BREAKOUT_LEFT - WALL_DEPTH, -WALL_DEPTH, WALL_DEPTH, 2 * BREAKOUT_FIELD},
    {BREAKOUT_RIGHT, -WALL_DEPTH, WALL_DEPTH, 2 * BREAKOUT_FIELD},
    {-WALL_DEPTH, BREAKOUT_TOP - WALL_DEPTH, 2 * BREAKOUT_FIELD, WALL_DEPTH},
};

Fixed breakout_ball_speed(const Breakout *game) {
    return int_scale(GEAR_SPEEDS[game->rally.gear], SPEED_PERCENT[game->difficulty], 100);
}

void breakout_gear_up(BreakoutRally *rally) {
    rally->gear = int_min(rally->gear + 1, BREAKOUT_TOP_GEAR);
}

Vec breakout_ball_motion(const BreakoutBall *ball, Fixed distance) {
    Vec along = vec_polar(DEGREES(ball->slant), distance);
    return vec(along.y * ball->dx, along.x * ball->dy);
}

void breakout_ball_aim(BreakoutBall *ball, int32_t zone) {
    int32_t from_middle = zone - BREAKOUT_ZONES / 2;
    ball->dy = -1;
    if (from_middle != 0) {
        ball->dx = int_sign(from_middle);
        ball->slant = ZONE_SLANTS[int_abs(from_middle)];
    }
}

void breakout_ball_reflect(BreakoutBall *ball, Contact contact) {
    if (contact.normal_x)
        ball->dx = contact.normal_x;
    if (contact.normal_y)
        ball->dy = contact.normal_y;
}

typedef struct Search {
    Vec from, motion;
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
    if (sweep_box(search->from, search->motion, box_inset(area, -BREAKOUT_RADIUS), &hit.contact))
        search_offer(search, hit, area);
}

/* A bat takes a falling ball that overlaps it at any time before the centre passes its top. */
static void search_bats(Search *search, const Breakout *game) {
    for (int bat = 0; bat < game->bat_count; bat++) {
        Fixed reach = breakout_bat_width(game, bat) / 2 + BREAKOUT_RADIUS;
        Box area =
            box(game->bats[bat].paddle.at - reach, BREAKOUT_REST_Y, 2 * reach, BREAKOUT_RADIUS);
        BreakoutHit hit = {.obstacle = OBSTACLE_BAT, .bat = bat};
        if (box_contains(area, search->from) ||
            sweep_box(search->from, search->motion, area, &hit.contact))
            search_offer(search, hit, area);
    }
}

static void search_bricks(Search *search, const BreakoutBoard *board) {
    Vec from = search->from, to = vec_add(from, search->motion);
    Fixed margin = BREAKOUT_RADIUS + 1;
    Cell first =
        breakout_cell_near(vec(int_min(from.x, to.x) - margin, int_min(from.y, to.y) - margin));
    Cell last =
        breakout_cell_near(vec(int_max(from.x, to.x) + margin, int_max(from.y, to.y) + margin));
    for (Cell cell = first; cell.y <= last.y; cell.y++)
        for (cell.x = first.x; cell.x <= last.x; cell.x++)
            if (brick_is_solid(board->bricks[cell.y][cell.x]))
                search_box(search, (BreakoutHit){.obstacle = OBSTACLE_BRICK, .cell = cell},
                           breakout_brick_box(cell));
}

bool breakout_ball_sweep(const Breakout *game, BreakoutBall *ball, Fixed distance,
                         BreakoutHit *hit) {
    Search search = {
        ball->at, breakout_ball_motion(ball, distance), INT64_MAX, {.contact.time = FIXED_ONE}};
    for (int wall = 0; wall < COUNT_OF(WALLS); wall++)
        search_box(&search, (BreakoutHit){.obstacle = OBSTACLE_WALL}, WALLS[wall]);
    search_bricks(&search, &game->boards[game->turn]);
    if (ball->dy > 0)
        search_bats(&search, game);
    *hit = search.best;
    ball->at = vec_add(ball->at, vec_scale(search.motion, hit->contact.time));
    return search.rank != INT64_MAX;
}

/* In a corner only the bat's end can reach the ball, so the player has no choice of aim. Under a
 * steel roof the ball could then go from corner to corner for ever. */
static void leave_a_rut(Breakout *game, BreakoutBall *ball, bool off_the_end) {
    ball->edge_returns = off_the_end ? ball->edge_returns + 1 : 0;
    if (ball->edge_returns < STALL_EDGE_RETURNS)
        return;
    ball->slant -= STALL_TURN_DEGREES * random_range(&game->rng, 1, 3);
    ball->edge_returns = 0;
}

static void meet_bat(Breakout *game, BreakoutBall *ball, int32_t index, Cues *cues) {
    BreakoutRally *rally = &game->rally;
    BreakoutBat *bat = &game->bats[index];
    Fixed width = breakout_bat_width(game, index), offset = ball->at.x - bat->paddle.at;
    int32_t zones_out =
        int_min((int_abs(offset) * BREAKOUT_ZONES + width / 2) / width, BREAKOUT_ZONES / 2);
    breakout_ball_aim(ball, BREAKOUT_ZONES / 2 + int_sign(offset) * zones_out);
    leave_a_rut(game, ball, zones_out == BREAKOUT_ZONES / 2);
    ball->at.y = BREAKOUT_REST_Y;
    ball->idle_ticks = rally->chain = 0;
    bat->struck_ticks = glint_strike(bat->struck_ticks);
    if (++rally->bat_hits <= LAST_GEAR_HIT && rally->bat_hits % HITS_A_GEAR == 0)
        breakout_gear_up(rally);
    bool catches = bat->power == POWER_CATCH;
    if (catches) {
        ball->held_ticks = CATCH_TICKS;
        ball->holder = index;
        ball->held_offset = offset;
        ball->trail = (Trail){0};
    }
    cues_add_at(cues, catches ? &STOCK.thud : &STOCK.bounce, ball->at.x, rally->gear);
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

static void meet_wall(Breakout *game, BreakoutBall *ball, Contact contact, Cues *cues) {
    bounce(game, ball, contact);
    cues_add_at(cues, &STOCK.wall, ball->at.x, 0);
    if (contact.normal_y && game->mode == BREAKOUT_CLASSIC && !game->rally.broke_through) {
        game->rally.broke_through = true;
        cues_add(cues, &STOCK.warning);
    }
}

static void meet_brick(Breakout *game, BreakoutBall *ball, const BreakoutHit *hit, Cues *cues) {
    bool breakable = brick_is_breakable(game->boards[game->turn].bricks[hit->cell.y][hit->cell.x]);
    bool pierces = breakable && game->rally.pierce_ticks > 0;
    if (breakable)
        ball->idle_ticks = ball->edge_returns = 0;
    if (!pierces)
        bounce(game, ball, hit->contact);
    breakout_brick_strike(game, hit->cell, pierces, cues);
}

static void ball_move(Breakout *game, BreakoutBall *ball, Fixed distance, Cues *cues) {
    trail_add(&ball->trail, ball->at);
    ball->idle_ticks++;
    for (int contacts = 0; contacts < MOST_CONTACTS && ball->held_ticks == 0; contacts++) {
        BreakoutHit hit;
        if (!breakout_ball_sweep(game, ball, distance, &hit))
            return;
        distance -= fixed_mul(distance, hit.contact.time);
        if (hit.obstacle == OBSTACLE_BAT)
            meet_bat(game, ball, hit.bat, cues);
        else if (hit.obstacle == OBSTACLE_WALL)
            meet_wall(game, ball, hit.contact, cues);
        else
            meet_brick(game, ball, &hit, cues);
    }
}

void breakout_balls_move(Breakout *game, Fixed distance, Cues *cues) {
    BreakoutRally *rally = &game->rally;
    int32_t kept = 0;
    for (BreakoutBall *ball = rally->balls; ball < rally->balls + rally->ball_count; ball++) {
        if (ball->held_ticks == 0)
            ball_move(game, ball, distance, cues);
        if (ball->at.y < BREAKOUT_BAT_TOP)
            rally->balls[kept++] = *ball;
        else
            effects_burst(&game->effects, (Burst){.at = ball->at,
                                                  .drift = {0, FIXED(1)},
                                                  .speed = FIXED(4),
                                                  .size = FIXED(3),
                                                  .color = INK_RED,
                                                  .count = 14});
    }
    rally->ball_count = kept;
}
