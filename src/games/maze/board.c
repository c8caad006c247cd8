/* A level: its numbers and its maze. */
#include "games/maze/maze.h"

enum { EASY_EXTRA_FRIGHT_TICKS = 120, PERIODS = 7 };

/* Levels 1, 2 to 4, and from 5 on. */
static int32_t tier_of(int32_t level) {
    return (level >= 2) + (level >= 5);
}

/* The last entry of a table serves every later level. */
#define FOR_LEVEL(table, level) (table)[int_min(level, COUNT_OF(table)) - 1]

MazeRules maze_rules(int32_t level, Difficulty difficulty) {
    static const uint8_t FRIGHT_SECONDS[] = {6, 5, 4, 3, 2, 5, 2, 2, 1, 5,
                                             2, 1, 1, 3, 1, 1, 0, 1, 0};
    static const uint8_t ENDGAME_DOTS[] = {20, 30, 40, 40, 40,  50,  50,  50,  60, 60,
                                           60, 80, 80, 80, 100, 100, 100, 100, 120};
    static const uint8_t PRIZES[] = {0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7};
    static const int32_t PRIZE_POINTS[] = {100, 300, 500, 700, 1000, 2000, 3000, 5000};
    int32_t tier = tier_of(level);
    return (MazeRules){
        .player_speed = 80 + 10 * tier,
        .bold_player_speed = 90 + 5 * tier,
        .chaser_speed = 75 + 10 * tier,
        .frightened_speed = 50 + 5 * tier,
        .tunnel_speed = 40 + 5 * tier,
        .fright_ticks = FOR_LEVEL(FRIGHT_SECONDS, level) * TICKS_PER_SECOND +
                        (difficulty == DIFFICULTY_EASY ? EASY_EXTRA_FRIGHT_TICKS : 0),
        .pen_dots = {[CHASER_COG] = level == 1 ? 30 : 0,
                     [CHASER_TRINE] = level == 1   ? 60
                                      : level == 2 ? 50
                                                   : 0},
        .pen_ticks = tier == 2 ? 180 : 240,
        .endgame_dots = FOR_LEVEL(ENDGAME_DOTS, level),
        .prize = FOR_LEVEL(PRIZES, level),
        .prize_points = PRIZE_POINTS[FOR_LEVEL(PRIZES, level)],
    };
}

int32_t maze_period_ticks(int32_t level, int32_t period) {
    static const int32_t TICKS[][PERIODS] = {{420, 1200, 420, 1200, 300, 1200, 300},
                                             {420, 1200, 420, 1200, 300, 61980, 1},
                                             {300, 1200, 300, 1200, 300, 62220, 1}};
    return period < PERIODS ? TICKS[tier_of(level)][period] : 0;
}

static MazeTile tile_of(char letter) {
    switch (letter) {
    case '#':
        return MAZE_WALL;
    case '-':
        return MAZE_PEN;
    case '~':
        return MAZE_TUNNEL;
    case '.':
        return MAZE_DOT;
    case 'o':
        return MAZE_POWER_DOT;
    default:
        return MAZE_FLOOR;
    }
}

static void map_way_home(MazeBoard *board) {
    uint8_t blocked[MAZE_CELLS];
    for (int i = 0; i < MAZE_CELLS; i++)
        blocked[i] = board->tiles[i] < MAZE_FLOOR;
    grid_distances(MAZE_GRID, blocked, maze_cell(vec(MAZE_MIDDLE_X, FIXED(MAZE_GATE_ROW))),
                   board->steps_home);
}

void maze_board_fill(MazeBoard *board, int32_t level) {
    const MazeLayout *layout = maze_layout(level);
    board->level = level;
    board->dots_left = 0;
    board->dots_eaten = 0;
    board->after_death = false;
    for (int y = 0; y < MAZE_ROWS; y++) {
        for (int x = 0; x < MAZE_COLUMNS; x++) {
            MazeTile tile = tile_of(layout->rows[y][int_min(x, MAZE_COLUMNS - 1 - x)]);
            board->tiles[y * MAZE_COLUMNS + x] = (uint8_t)tile;
            board->dots_left += tile >= MAZE_DOT;
        }
    }
    map_way_home(board);
}
