#include "tests/support/maze.h"

Maze *game;
MazeBoard *board;
MazeRun *run;

Setup maze_test_setup(Difficulty difficulty, uint64_t seed) {
    return (Setup){.seed = seed, .players = 1, .difficulty = difficulty};
}

void maze_test_start(int32_t level, Difficulty difficulty) {
    game = play_start(&maze_game, maze_test_setup(difficulty, 1));
    board = &game->boards[0];
    run = &game->run;
    maze_board_fill(board, level);
    play_past_ready();
}

void maze_test_sweep(void) {
    for (int i = 0; i < MAZE_CELLS; i++)
        if (board->tiles[i] >= MAZE_DOT)
            board->tiles[i] = MAZE_FLOOR;
}

void maze_test_put_firefly(int32_t x, int32_t y, Direction heading) {
    run->firefly = (Firefly){vec(FIXED(x), FIXED(y)), heading, heading};
}

Chaser *maze_test_put_chaser(ChaserName name, int32_t x, int32_t y, Direction heading) {
    run->chasers[name] =
        (Chaser){maze_advance(vec(FIXED(x), FIXED(y)), heading, -1), heading, CHASER_ROAMING};
    return &run->chasers[name];
}

void maze_test_play_alone(Buttons buttons, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < MAZE_CHASERS; i++)
            run->chasers[i] = (Chaser){vec(MAZE_MIDDLE_X, FIXED(MAZE_PEN_ROW))};
        play_hold(buttons, 0, 1);
    }
}

void maze_test_play_hidden(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        maze_test_put_firefly(0, 0, DIR_UP);
        play_idle(1);
    }
}

void maze_test_feed(MazeTile tile) {
    run->firefly.stall_ticks = 1;
    board->tiles[grid_index(MAZE_GRID, maze_cell(run->firefly.at))] = (uint8_t)tile;
    play_idle(1);
}

void maze_test_finish_pauses(void) {
    while (game->phase != MAZE_PLAYING && !played.status.over)
        play_idle(1);
}
