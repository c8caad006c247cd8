/* Glimmer: a firefly among the hedges at night. */
#pragma once

#include "games/maze/maze.h"
#include "games/maze/night.h"

typedef enum MazeMode { MAZE_CLASSIC, MAZE_RUSH, MAZE_CHASE } MazeMode;

enum {
    MAZE_FEAT_GEMS,
    MAZE_FEAT_TRAIN,
    MAZE_FEAT_MAZES,
    MAZE_FEAT_CATCHES,
    MAZE_FEAT_DAWN,
    MAZE_FEAT_BEATEN,
    MAZE_FEAT_PACE,
    MAZE_FEAT_QUEEN,
    MAZE_FEAT_UNHURT,
};

PLAIN_STATE_BEGIN
typedef struct Glimmer {
    Maze classic;
    Night night;
    MazeMode mode;
} Glimmer;
PLAIN_STATE_END

extern const Game maze_game;
