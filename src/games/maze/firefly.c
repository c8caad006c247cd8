/* The player: steering, eating, and meeting chasers. */
#include "games/maze/maze.h"

enum {
    DOT_POINTS = 10,
    POWER_DOT_POINTS = 50,
    FIRST_CATCH_POINTS = 200,
    EXTRA_LIFE_SCORE = 10000,
    FIRST_PRIZE_DOTS = 70,
    SECOND_PRIZE_DOTS = 170,
    FRIGHT_WARNING_TICKS = 60,
    /* Twice what any two can close in a tick, so that none passes through another. */
    TOUCH = FIXED_RATIO(7, 10),
};

void maze_firefly_steer(Firefly *firefly, const Pad *pad) {
    Buttons asked = pad->pressed;
    /* Once a turn is taken and its key let go, a key that is still down counts again. */
    if (firefly->wanted == firefly->heading && !(pad->held & direction_button(firefly->wanted)))
        asked |= pad->held;
    /* A stick held on a slant means the way that it leans most. */
    if (pad->axis.x || pad->axis.y)
        asked =
            pad->held & (int_abs(pad->axis.x) > int_abs(pad->axis.y) ? BUTTON_LEFT | BUTTON_RIGHT
                                                                     : BUTTON_UP | BUTTON_DOWN);
    for (Direction direction = DIR_UP; direction < DIR_COUNT; direction++)
        if (asked & direction_button(direction))
            firefly->wanted = direction;
}

static void fly(Firefly *firefly, const MazeBoard *board, Fixed speed) {
    Cell cell = maze_cell(firefly->at);
    bool turns_back = firefly->wanted == direction_reverse(firefly->heading) &&
                      maze_past_centre(firefly->at, firefly->heading) > 0;
    if (turns_back || maze_can_go(board, cell, firefly->wanted))
        firefly->heading = firefly->wanted;
    Fixed distance = speed;
    if (!maze_can_go(board, cell, firefly->heading))
        distance = int_min(speed, -maze_past_centre(firefly->at, firefly->heading));
    firefly->at = maze_advance(firefly->at, firefly->heading, distance);
    firefly->moving_ticks += distance > 0;
    /* After an early or late turn it closes on its new lane as it goes, which cuts the corner. */
    if (direction_dx(firefly->heading))
        firefly->at.y = int_approach(firefly->at.y, FIXED(cell.y), speed);
    else
        firefly->at.x = int_approach(firefly->at.x, FIXED(cell.x), speed);
}

static void earn(MazeBoard *board, int32_t points, Cues *cues) {
    if (score_reach(&board->score, points, EXTRA_LIFE_SCORE)) {
        board->lives++;
        cues_add(cues, &STOCK.extra_life);
    }
}

void maze_burst(Maze *game, Vec at, Color ink) {
    effects_burst(&game->effects, (Burst){.at = maze_on_field(at),
                                          .speed = FIXED(4),
                                          .size = FIXED(4),
                                          .color = ink,
                                          .count = 20});
}

/* Scores something large, with a burst and its number. */
static void celebrate(Maze *game, Vec at, int32_t points, Color ink, Cues *cues) {
    Vec spot = maze_on_field(at);
    maze_burst(game, at, ink);
    effects_award(&game->effects,
                  vec(int_clamp(spot.x, FIXED(40), MAZE_WIDTH - FIXED(40)),
                      int_max(spot.y - FIXED(26), FIXED(40))),
                  points, FIXED(17), INK_WHITE);
    earn(&game->boards[game->turn], points, cues);
}

static void eat_dot(Maze *game, const MazeRules *rules, Cues *cues) {
    MazeBoard *board = &game->boards[game->turn];
    MazeRun *run = &game->run;
    uint8_t *tile = &board->tiles[grid_index(MAZE_GRID, maze_cell(run->firefly.at))];
    Fixed x = maze_on_field(run->firefly.at).x;
    if (*tile < MAZE_DOT)
        return;
    if (*tile == MAZE_POWER_DOT) {
        run->firefly.stall_ticks = 3;
        maze_chasers_frighten(run, rules->fright_ticks);
        maze_burst(game, run->firefly.at, INK_PINK);
        earn(board, POWER_DOT_POINTS, cues);
        cues_add_at(cues, &STOCK.power_up, x, 0);
    } else {
        run->firefly.stall_ticks = 1;
        earn(board, DOT_POINTS, cues);
        cues_add_at(cues, &MAZE_SOUNDS.dot, x, board->dots_eaten % 2 * 5);
    }
    *tile = MAZE_FLOOR;
    board->dots_left--;
    board->dots_eaten++;
    run->pen_dots++;
    run->pen_ticks = 0;
    if (board->dots_eaten == FIRST_PRIZE_DOTS || board->dots_eaten == SECOND_PRIZE_DOTS) {
        run->prize_ticks = MAZE_PRIZE_TICKS;
        cues_add(cues, &STOCK.point);
    }
}

static bool touches(Vec a, Vec b) {
    return vec_within(vec(int_short_way(a.x - b.x, FIXED(MAZE_COLUMNS)), a.y - b.y), TOUCH);
}

static void prize_step(Maze *game, const MazeRules *rules, Cues *cues) {
    Vec at = vec(MAZE_MIDDLE_X, FIXED(MAZE_PRIZE_ROW));
    if (game->run.prize_ticks == 0)
        return;
    game->run.prize_ticks--;
    if (touches(game->run.firefly.at, at)) {
        game->run.prize_ticks = 0;
        game->boards[game->turn].prizes++;
        celebrate(game, at, rules->prize_points, INK_WHITE, cues);
        cues_add(cues, &STOCK.bonus);
    }
}

static void meet(Maze *game, ChaserName name, Cues *cues) {
    Chaser *chaser = &game->run.chasers[name];
    Fixed x = maze_on_field(chaser->at).x;
    if (!chaser->frightened) {
        game->phase = MAZE_DYING;
        game->phase_ticks = MAZE_DYING_TICKS;
        game->boards[game->turn].lives--;
        cues_add_at(cues, &STOCK.death, x, 0);
        return;
    }
    game->phase = MAZE_CATCHING;
    game->phase_ticks = MAZE_CATCH_TICKS;
    chaser->frightened = false;
    chaser->state = chaser->state == CHASER_LEAVING ? CHASER_ENTERING : CHASER_HOMING;
    game->boards[game->turn].chasers_eaten++;
    cues_add_at(cues, &STOCK.pickup, x, 3 * game->run.catches);
    celebrate(game, chaser->at, FIRST_CATCH_POINTS << game->run.catches++, maze_chaser_ink(name),
              cues);
}

void maze_firefly_step(Maze *game, const MazeRules *rules, Cues *cues) {
    MazeRun *run = &game->run;
    const MazeBoard *board = &game->boards[game->turn];
    int32_t percent = run->fright_ticks > 0 ? rules->bold_player_speed : rules->player_speed;
    if (run->fright_ticks == FRIGHT_WARNING_TICKS)
        cues_add(cues, &STOCK.warning);
    if (run->firefly.stall_ticks > 0)
        run->firefly.stall_ticks--;
    else
        fly(&run->firefly, board, MAZE_FULL_SPEED * percent / 100);
    prize_step(game, rules, cues);
    eat_dot(game, rules, cues);
    if (board->dots_left == 0) {
        game->phase = MAZE_CLEARED;
        game->phase_ticks = MAZE_CLEARED_TICKS;
        cues_add(cues, &STOCK.level_clear);
    }
    for (ChaserName name = 0; name <= CHASER_TRINE && game->phase == MAZE_PLAYING; name++)
        if (run->chasers[name].state < CHASER_HOMING &&
            touches(run->firefly.at, run->chasers[name].at))
            meet(game, name, cues);
}
