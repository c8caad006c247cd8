#include "tests/support/maze.h"

Maze *game;
MazeBoard *board;
MazeRun *run;
Night *night;
NightFly *fly;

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
    run->firefly = (Flier){vec(FIXED(x), FIXED(y)), heading, heading};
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

void night_test_start(MazeMode mode, int32_t players, Difficulty difficulty) {
    Setup setup = {.seed = 1, .players = players, .mode = (int32_t)mode, .difficulty = difficulty};
    night = &((Glimmer *)play_start(&maze_game, setup))->night;
    fly = &night->flies[0];
    play_past_ready();
    if (mode == MAZE_RUSH)
        night->chasers[CHASER_BURR].present = night->chasers[CHASER_KITE].present = false;
}

void night_test_wind(int32_t stage, int32_t ticks_left) {
    night->stage = stage;
    night->round.ticks = ROUND_COUNT_TICKS + (stage + 1) * night->stage_ticks - ticks_left;
}

void night_test_reach(int32_t stage) {
    night->stop = (HitStop){0};
    night_test_wind(stage - 1, 1);
    play_idle(1);
    play_past_ready();
}

static void play_through_stop(void) {
    do
        play_idle(1);
    while (night->stop.ticks > 0);
}

void night_test_feed(MazeTile tile) {
    fly->body.at = maze_centre(maze_cell(fly->body.at));
    night->tiles[grid_index(NIGHT_GRID, maze_cell(fly->body.at))] = (uint8_t)tile;
    play_through_stop();
}

void night_test_feast(int32_t moths) {
    for (int32_t i = 0; i < moths; i++)
        assert_true(night_train_join(night, 0, (Sleeper){fly->body.at, SLEEPER_MOTH}));
    night_test_feed(MAZE_POWER_DOT);
}

void night_test_meet(ChaserName name, int32_t seat) {
    NightChaser *chaser = &night->chasers[name];
    if (!chaser->present)
        night_chaser_start(night, name, -1);
    chaser->body = night->flies[seat].body;
    chaser->away_ticks = night->flies[seat].shield_ticks = 0;
    play_through_stop();
}
