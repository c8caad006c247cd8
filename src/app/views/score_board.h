/* A table of best scores. Its free rows show the targets to beat. */
#pragma once

#include "app/save/scores.h"
#include "app/widgets.h"

typedef struct ScoreBoard {
    const ScoreTable *table;
    uint32_t targets[TARGET_COUNT]; /* Zeros where the mode has none. */
    Color lit[SCORE_PLACES];        /* Unless 0, that row is lit in this ink. */
} ScoreBoard;

/* Appends a time, or points with a comma between the thousands. */
void score_show(uint32_t value, bool timed, Text *text);
/* Returns the best target that a score meets, or METAL_NONE. */
Metal score_board_metal(const ScoreBoard *board, uint32_t score);
const char *score_board_metal_name(Metal metal);
/* Fills an area of a panel or a card. */
void score_board_draw(const ScoreBoard *board, Color ink, Scene *scene, Box area);
