/* The four chasers: their targets, their moods and the pen. */
#include "games/maze/maze.h"

enum { HOMING_SPEED = 160, PEN_SPEED = 50, ENDGAME_GAIN = 5 };

void maze_chasers_start(MazeRun *run) {
    static const int32_t PEN_OFFSETS[MAZE_CHASERS] = {[CHASER_COG] = -2, [CHASER_TRINE] = 2};
    for (int i = 0; i < MAZE_CHASERS; i++)
        run->chasers[i] = (Chaser){
            .at = vec(MAZE_MIDDLE_X + FIXED(PEN_OFFSETS[i]), FIXED(MAZE_PEN_ROW)),
            .heading = DIR_UP,
        };
    run->chasers[CHASER_BURR] =
        (Chaser){vec(MAZE_MIDDLE_X, FIXED(MAZE_GATE_ROW)), DIR_LEFT, CHASER_ROAMING};
}

int32_t maze_endgame(const MazeBoard *board, const MazeRules *rules) {
    return (board->dots_left <= rules->endgame_dots) +
           (board->dots_left <= rules->endgame_dots / 2);
}

Cell maze_target(const Maze *game, const MazeRules *rules, ChaserName name) {
    static const Cell CORNERS[MAZE_CHASERS] = {
        {MAZE_COLUMNS - 1, 0}, {0, 0}, {MAZE_COLUMNS - 1, MAZE_ROWS - 1}, {0, MAZE_ROWS - 1}};
    const MazeRun *run = &game->run;
    bool hurries = name == CHASER_BURR && maze_endgame(&game->boards[game->turn], rules);
    if (run->period % 2 == 0 && !hurries)
        return CORNERS[name];
    return chaser_aim(name, &run->firefly, maze_cell(run->chasers[name].at),
                      maze_cell(run->chasers[CHASER_BURR].at), CORNERS[name]);
}

/* Picks the cheapest exit from the cell at whose centre a chaser stands. The eaten follow a map,
 * since steering by straight lines can go round in circles. */
static Direction pick_exit(Maze *game, const MazeRules *rules, ChaserName name) {
    const MazeBoard *board = &game->boards[game->turn];
    const Chaser *chaser = &game->run.chasers[name];
    Cell cell = maze_cell(chaser->at), target = maze_target(game, rules, name);
    bool homing = chaser->state == CHASER_HOMING;
    Direction best = chaser->heading;
    int32_t best_cost = INT32_MAX;
    for (Direction exit = DIR_UP; exit < DIR_COUNT; exit++) {
        if (!maze_can_go(board, cell, exit) ||
            (!homing && exit == direction_reverse(chaser->heading)))
            continue;
        Cell next = grid_step(MAZE_GRID, cell, exit);
        int32_t cost = chaser->frightened ? random_range(&game->rng, 0, FIXED_ONE)
                       : homing           ? board->steps_home[grid_index(MAZE_GRID, next)]
                                          : cells_apart_squared(next, target);
        if (cost < best_cost) {
            best_cost = cost;
            best = exit;
        }
    }
    return best;
}

static Fixed speed_of(const Maze *game, const MazeRules *rules, ChaserName name) {
    const MazeBoard *board = &game->boards[game->turn];
    const Chaser *chaser = &game->run.chasers[name];
    int32_t percent = rules->chaser_speed;
    if (chaser->state >= CHASER_HOMING)
        return MAZE_FULL_SPEED * HOMING_SPEED / 100;
    if (chaser->state == CHASER_LEAVING)
        percent = PEN_SPEED;
    else if (maze_tile(board, maze_cell(chaser->at)) == MAZE_TUNNEL)
        percent = rules->tunnel_speed;
    else if (chaser->frightened)
        percent = rules->frightened_speed;
    else if (name == CHASER_BURR)
        percent += ENDGAME_GAIN * maze_endgame(board, rules);
    return MAZE_FULL_SPEED * percent * (game->difficulty == DIFFICULTY_EASY ? 9 : 10) / 1000;
}

static void follow_corridors(Maze *game, const MazeRules *rules, ChaserName name, Fixed speed) {
    Chaser *chaser = &game->run.chasers[name];
    Fixed past = maze_past_centre(chaser->at, chaser->heading);
    if (past < 0 && past + speed >= 0) {
        chaser->at = maze_advance(chaser->at, chaser->heading, -past);
        if (chaser->state == CHASER_HOMING && chaser->at.y == FIXED(MAZE_GATE_ROW) &&
            int_abs(chaser->at.x - MAZE_MIDDLE_X) < FIXED_ONE) {
            chaser->state = CHASER_ENTERING;
            return;
        }
        chaser->heading = pick_exit(game, rules, name);
        /* It never rests on a centre, where a reversal could face it into a wall. */
        speed = int_max(past + speed, 1);
    }
    chaser->at = maze_advance(chaser->at, chaser->heading, speed);
}

/* Moves to the middle line and then along it to a row. Returns whether it is there. */
static bool pass_gate(Chaser *chaser, int32_t row, Fixed speed) {
    if (chaser->at.x != MAZE_MIDDLE_X) {
        chaser->heading = chaser->at.x < MAZE_MIDDLE_X ? DIR_RIGHT : DIR_LEFT;
        chaser->at.x = int_approach(chaser->at.x, MAZE_MIDDLE_X, speed);
        return false;
    }
    chaser->heading = chaser->at.y < FIXED(row) ? DIR_DOWN : DIR_UP;
    chaser->at.y = int_approach(chaser->at.y, FIXED(row), speed);
    return chaser->at.y == FIXED(row);
}

static void chaser_step(Maze *game, const MazeRules *rules, ChaserName name) {
    Chaser *chaser = &game->run.chasers[name];
    Fixed speed = speed_of(game, rules, name);
    if (chaser->state >= CHASER_HOMING)
        trail_add(&chaser->trail, maze_on_field(chaser->at));
    if (chaser->state == CHASER_ROAMING || chaser->state == CHASER_HOMING) {
        follow_corridors(game, rules, name, speed);
    } else if (chaser->state == CHASER_ENTERING && pass_gate(chaser, MAZE_PEN_ROW, speed)) {
        *chaser = (Chaser){chaser->at, DIR_UP, CHASER_LEAVING};
    } else if (chaser->state == CHASER_LEAVING && pass_gate(chaser, MAZE_GATE_ROW, speed)) {
        chaser->state = CHASER_ROAMING;
        chaser->heading = DIR_LEFT;
    }
}

static void reverse_all(MazeRun *run) {
    for (Chaser *chaser = run->chasers; chaser < run->chasers + MAZE_CHASERS; chaser++)
        if (chaser->state == CHASER_ROAMING)
            chaser->heading = direction_reverse(chaser->heading);
}

static void set_fright(MazeRun *run, int32_t ticks) {
    run->fright_ticks = ticks;
    run->catches = 0;
    for (Chaser *chaser = run->chasers; chaser < run->chasers + MAZE_CHASERS; chaser++)
        chaser->frightened = ticks > 0 && chaser->state < CHASER_HOMING;
}

void maze_chasers_frighten(MazeRun *run, int32_t ticks) {
    reverse_all(run);
    set_fright(run, ticks);
}

static void clock_step(MazeRun *run, int32_t level) {
    int32_t length = maze_period_ticks(level, run->period);
    if (run->fright_ticks > 0) {
        if (--run->fright_ticks == 0)
            set_fright(run, 0);
    } else if (length && ++run->period_ticks == length) {
        run->period++;
        run->period_ticks = 0;
        reverse_all(run);
    }
}

static void pen_step(MazeRun *run, const MazeBoard *board, const MazeRules *rules) {
    static const int32_t DOTS_AFTER_DEATH[MAZE_CHASERS] = {0, 7, 17, 32};
    for (int i = 0; i < MAZE_CHASERS; i++) {
        if (run->chasers[i].state != CHASER_PENNED)
            continue;
        int32_t dots = board->after_death ? DOTS_AFTER_DEATH[i] : rules->pen_dots[i];
        if (++run->pen_ticks >= rules->pen_ticks || run->pen_dots >= dots) {
            run->chasers[i].state = CHASER_LEAVING;
            run->pen_ticks = 0;
            if (!board->after_death)
                run->pen_dots = 0;
        }
        return;
    }
}

void maze_chasers_step(Maze *game, const MazeRules *rules) {
    const MazeBoard *board = &game->boards[game->turn];
    clock_step(&game->run, board->level);
    pen_step(&game->run, board, rules);
    for (ChaserName name = CHASER_BURR; name <= CHASER_TRINE; name++)
        chaser_step(game, rules, name);
}
