/* The classic firefly: eating, and meeting chasers. */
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

static void earn(MazeBoard *board, int32_t points, Cues *cues) {
    if (score_reach(&board->score, points, EXTRA_LIFE_SCORE)) {
        board->lives++;
        cues_add(cues, &STOCK.extra_life);
    }
}

static void eat_dot(Maze *game, const MazeRules *rules, Cues *cues) {
    MazeBoard *board = &game->boards[game->turn];
    MazeRun *run = &game->run;
    uint8_t *tile = &board->tiles[grid_index(MAZE_GRID, maze_cell(run->firefly.at))];
    Vec at = maze_on_field(run->firefly.at);
    if (*tile < MAZE_DOT)
        return;
    if (*tile == MAZE_POWER_DOT) {
        run->firefly.stall_ticks = 3;
        maze_chasers_frighten(run, rules->fright_ticks);
        show_flower(&game->show, cues, at);
        earn(board, POWER_DOT_POINTS, cues);
    } else {
        run->firefly.stall_ticks = 1;
        earn(board, DOT_POINTS, cues);
        show_pollen(cues, at, board->dots_eaten);
    }
    *tile = MAZE_FLOOR;
    board->dots_left--;
    board->dots_eaten++;
    run->pen_dots++;
    run->pen_ticks = 0;
    if (board->dots_eaten == FIRST_PRIZE_DOTS || board->dots_eaten == SECOND_PRIZE_DOTS) {
        run->prize_ticks = MAZE_PRIZE_TICKS;
        cues_add(cues, &MAZE_SOUNDS.gem_out);
    }
}

static bool touches(Vec a, Vec b) {
    return vec_within(lanes_gap(MAZE_GRID, b, a), TOUCH);
}

static void prize_step(Maze *game, const MazeRules *rules, Cues *cues) {
    Vec at = vec(MAZE_MIDDLE_X, FIXED(MAZE_PRIZE_ROW));
    if (game->run.prize_ticks == 0)
        return;
    game->run.prize_ticks--;
    if (touches(game->run.firefly.at, at)) {
        game->run.prize_ticks = 0;
        game->boards[game->turn].prizes++;
        earn(&game->boards[game->turn], rules->prize_points, cues);
        show_gem(&game->show, cues, maze_on_field(at), rules->prize_points, rules->prize);
    }
}

static void meet(Maze *game, ChaserName name, Cues *cues) {
    Chaser *chaser = &game->run.chasers[name];
    Vec at = maze_on_field(chaser->at);
    if (!chaser->frightened) {
        game->phase = MAZE_DYING;
        game->phase_ticks = MAZE_DYING_TICKS;
        game->boards[game->turn].lives--;
        effects_strike(&game->show.effects, at, 0, FIXED(24), INK_RED);
        cues_add_at(cues, &MAZE_SOUNDS.death, at.x, 0);
        return;
    }
    game->phase = MAZE_CATCHING;
    game->phase_ticks = MAZE_CATCH_TICKS;
    chaser->frightened = false;
    chaser->state = chaser->state == CHASER_LEAVING ? CHASER_ENTERING : CHASER_HOMING;
    game->boards[game->turn].chasers_eaten++;
    int32_t points = FIRST_CATCH_POINTS << game->run.catches;
    earn(&game->boards[game->turn], points, cues);
    show_catch(&game->show, cues, at, points, maze_chaser_ink(name), game->run.catches++);
    game->most_catches = int_max(game->most_catches, game->run.catches);
}

void maze_firefly_step(Maze *game, const MazeRules *rules, Cues *cues) {
    MazeRun *run = &game->run;
    const MazeBoard *board = &game->boards[game->turn];
    int32_t percent = run->fright_ticks > 0 ? rules->bold_player_speed : rules->player_speed;
    if (run->fright_ticks == FRIGHT_WARNING_TICKS)
        cues_add(cues, &MAZE_SOUNDS.fading);
    Direction was = run->firefly.heading;
    if (run->firefly.stall_ticks > 0)
        run->firefly.stall_ticks--;
    else
        flier_fly(&run->firefly, maze_map(board), MAZE_FULL_SPEED * percent / 100);
    if (run->firefly.heading != was)
        show_corner(&game->show, maze_on_field(run->firefly.at), was, maze_turn_ink(game));
    prize_step(game, rules, cues);
    eat_dot(game, rules, cues);
    if (board->dots_left == 0) {
        game->phase = MAZE_CLEARED;
        game->phase_ticks = MAZE_CLEARED_TICKS;
        game->mazes_cleared++;
        cues_add(cues, &STOCK.level_clear);
    }
    for (ChaserName name = 0; name <= CHASER_TRINE && game->phase == MAZE_PLAYING; name++)
        if (run->chasers[name].state < CHASER_HOMING &&
            touches(run->firefly.at, run->chasers[name].at))
            meet(game, name, cues);
}
