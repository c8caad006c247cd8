/* Levels, lives and turns. */
#include "games/maze/maze.h"

#include "art/maze.h"

enum { HARD_FIRST_LEVEL = 5, DRONE_RISE = 12 * SEMITONE };

static void run_start(Maze *game) {
    game->run =
        (MazeRun){.firefly = {vec(MAZE_MIDDLE_X, FIXED(MAZE_START_ROW)), DIR_LEFT, DIR_LEFT}};
    maze_chasers_start(&game->run);
    game->phase = MAZE_READY;
    game->phase_ticks = MAZE_READY_TICKS;
}

static void maze_start(void *state, const Setup *setup) {
    Maze *game = state;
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
        maze_board_fill(board, board->level + 1);
        run_start(game);
    } else if (game->phase != MAZE_DYING) {
        game->phase = MAZE_PLAYING;
    } else if (next < 0) {
        game->phase = MAZE_OVER;
    } else {
        board->after_death = true;
        game->turn = next;
        run_start(game);
    }
}

static void pause_step(Maze *game, Cues *cues) {
    if (game->phase == MAZE_READY && game->phase_ticks == MAZE_READY_TICKS &&
        !game->boards[game->turn].after_death)
        cues_add(cues, &STOCK.level_start);
    if (game->phase == MAZE_DYING && game->phase_ticks == MAZE_DYING_TICKS - MAZE_SHRINK_TICKS)
        maze_burst(game, game->run.firefly.at, maze_firefly_ink(game->turn));
    if (--game->phase_ticks == 0)
        pause_end(game);
}

static void maze_step(void *state, const Pad pads[SEATS], Cues *cues) {
    Maze *game = state;
    const MazeBoard *board = &game->boards[game->turn];
    effects_step(&game->effects);
    maze_firefly_steer(&game->run.firefly, &pads[game->turn]);
    if (game->phase != MAZE_PLAYING) {
        pause_step(game, cues);
        return;
    }
    MazeRules rules = maze_rules(board->level, game->difficulty);
    maze_chasers_step(game, &rules);
    maze_firefly_step(game, &rules, cues);
    int32_t rise = DRONE_RISE * board->dots_eaten / (board->dots_eaten + board->dots_left);
    cues_put(cues, game->run.fright_ticks > 0 ? (Cue){&STOCK.warble, CUE_CENTRED, -7 * SEMITONE}
                                              : (Cue){&STOCK.drone, CUE_CENTRED, rise});
}

static void maze_status(const void *state, Status *status) {
    const Maze *game = state;
    const MazeBoard *boards = game->boards;
    status->over = game->phase == MAZE_OVER;
    status->ready = game->phase == MAZE_READY;
    status_take_turns(status, game->people, game->turn);
    status->gauges[0] = (Stat){"Lives", boards[game->turn].lives, STAT_NUMBER};
    status->gauges[1] = (Stat){"Level", boards[game->turn].level, STAT_NUMBER};
    status->result =
        status->takes_turns ? turn_result(boards[0].score, boards[1].score) : "Lights out";
    status->stats[0].label = "Level reached";
    status->stats[1].label = "Chasers caught";
    status->stats[2].label = "Gems";
    for (int i = 0; i < game->people; i++) {
        status->score[i] = boards[i].score;
        status->stats[0].value = int_max(status->stats[0].value, boards[i].level);
        status->stats[1].value += boards[i].chasers_eaten;
        status->stats[2].value += boards[i].prizes;
    }
}

const Game maze_game = {
    .id = "maze",
    .title = "Glimmer",
    .goal = "Gather the pollen. A flower lets you bite back.",
    .ink = INK_LIME,
    .cover = &maze_cover,
    .logo = &maze_logo,
    .poster = &maze_poster,
    .field = {MAZE_WIDTH, MAZE_HEIGHT},
    .modes = {{.name = "classic",
               .title = "Classic",
               .about = "Five mazes. Two players take turns.",
               .max_players = 2}},
    .controls = {{BUTTON_LEFT | BUTTON_RIGHT, "Left, right"},
                 {BUTTON_UP | BUTTON_DOWN, "Up, down"}},
    .held_keys = {.shift = BUTTON_LEFT,
                  .ctrl = BUTTON_RIGHT,
                  .solo_shift = BUTTON_UP,
                  .solo_ctrl = BUTTON_DOWN},
    .sounds = SOUND_SET(MAZE_SOUNDS),
    .state_size = sizeof(Maze),
    .decorations = {DECORATION(Maze, effects), DECORATION_OF_EACH(Maze, run.chasers, trail)},
    .start = maze_start,
    .step = maze_step,
    .draw = maze_draw,
    .status = maze_status,
    .autoplay = maze_autoplay,
};
