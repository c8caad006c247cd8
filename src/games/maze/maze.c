/* The classic mode's levels, lives and turns. */
#include "games/maze/maze.h"

#include "engine/kit/seats.h"

enum { HARD_FIRST_LEVEL = 5, FIRST_URGENT_LEVEL = 7 };

static void run_start(Maze *game) {
    game->run =
        (MazeRun){.firefly = {vec(MAZE_MIDDLE_X, FIXED(MAZE_START_ROW)), DIR_LEFT, DIR_LEFT}};
    maze_chasers_start(&game->run);
    game->phase = MAZE_READY;
    game->phase_ticks = MAZE_READY_TICKS;
}

void maze_classic_start(Maze *game, const Setup *setup, int32_t glow) {
    game->glow = glow;
    random_seed(&game->rng, setup->seed);
    game->difficulty = setup->difficulty;
    game->people = setup->players;
    for (MazeBoard *board = game->boards; board < game->boards + game->people; board++) {
        board->lives = setup->difficulty == DIFFICULTY_EASY ? 5 : 3;
        maze_board_fill(board, setup->difficulty == DIFFICULTY_HARD ? HARD_FIRST_LEVEL : 1);
    }
    run_start(game);
}

static void pause_end(Maze *game) {
    MazeBoard *board = &game->boards[game->turn];
    int32_t next = turn_next(game->turn, game->boards[0].lives > 0, game->boards[1].lives > 0);
    if (game->phase == MAZE_CLEARED) {
        game->show.scars.added = 0;
        maze_board_fill(board, board->level + 1);
        run_start(game);
    } else if (game->phase != MAZE_DYING) {
        game->phase = MAZE_PLAYING;
    } else if (next < 0) {
        game->phase = MAZE_OVER;
    } else {
        board->after_death = true;
        if (next != game->turn)
            game->show.scars.added = 0;
        game->turn = next;
        run_start(game);
    }
}

static void pause_step(Maze *game, Cues *cues) {
    if (game->phase == MAZE_READY && game->phase_ticks == MAZE_READY_TICKS &&
        !game->boards[game->turn].after_death)
        cues_add(cues, &MAZE_SOUNDS.stage);
    if (game->phase == MAZE_DYING && game->phase_ticks == MAZE_DYING_TICKS - MAZE_SHRINK_TICKS)
        show_death(&game->show, maze_on_field(game->run.firefly.at), maze_turn_ink(game));
    if (--game->phase_ticks == 0)
        pause_end(game);
}

static void music_step(const Maze *game, Cues *cues) {
    const MazeBoard *board = &game->boards[game->turn];
    int32_t eaten = 80 * board->dots_eaten / int_max(board->dots_eaten + board->dots_left, 1);
    cues_music(cues, board->level >= FIRST_URGENT_LEVEL ? &MAZE_QUEEN_THEME : &MAZE_MAIN_THEME,
               game->run.fright_ticks > 0 ? INTENSITY_MAX : 20 + eaten);
    cues->music.paused = game->phase == MAZE_DYING;
}

void maze_classic_step(Maze *game, const Pad pads[SEATS], Cues *cues) {
    const MazeBoard *board = &game->boards[game->turn];
    show_step(&game->show);
    music_step(game, cues);
    flier_steer(&game->run.firefly, &pads[game->turn]);
    if (game->phase != MAZE_PLAYING) {
        pause_step(game, cues);
        return;
    }
    MazeRules rules = maze_rules(board->level, game->difficulty);
    maze_chasers_step(game, &rules);
    maze_firefly_step(game, &rules, cues);
    if (game->run.fright_ticks > 0)
        cues_add(cues, &MAZE_SOUNDS.bold);
}

void maze_classic_status(const Maze *game, Status *status) {
    const MazeBoard *boards = game->boards;
    status->over = game->phase == MAZE_OVER;
    status->ready = game->phase == MAZE_READY;
    status_take_turns(status, game->people, game->turn);
    status->gauges[0] = (Stat){"Lives", boards[game->turn].lives, STAT_NUMBER};
    status->gauges[1] = (Stat){"Level", boards[game->turn].level, STAT_NUMBER};
    status->stats[0].label = "Level reached";
    status->stats[1].label = "Chasers caught";
    status->stats[2].label = "Gems";
    for (int i = 0; i < game->people; i++) {
        status->score[i] = boards[i].score;
        status->stats[0].value = int_max(status->stats[0].value, boards[i].level);
        status->stats[1].value += boards[i].chasers_eaten;
        status->stats[2].value += boards[i].prizes;
    }
    if (status->takes_turns && status->over)
        status->winners = seats_leading(status->score, game->people);
    status->result = status->takes_turns ? seats_result(status->winners) : "Lights out";
}
