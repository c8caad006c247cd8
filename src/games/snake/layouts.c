/* The tour's gardens. Each block also appears in its mirror images. The snake starts near the
 * bottom left and the exit opens at the top, so keep those places clear. */
#include "games/snake/snake.h"

typedef enum Symmetry {
    FOUR_WAYS, /* Mirrored across and down. */
    HALF_TURN,
} Symmetry;

typedef struct Layout {
    const char *name;
    bool wraps;
    Symmetry symmetry;
    SnakeBlock blocks[SNAKE_MAX_BLOCKS / 4]; /* A width of 0 ends the list. */
} Layout;

static const Layout LAYOUTS[SNAKE_LAYOUTS] = {
    {"Four Stones", false, FOUR_WAYS, {{7, 5, 3, 3}}},
    {"The Avenue", false, HALF_TURN, {{6, 7, 20, 1}}},
    {"Crossroads", true, FOUR_WAYS, {{3, 11, 9, 2}, {15, 4, 2, 5}}},
    {"Courtyard", false, FOUR_WAYS, {{6, 5, 7, 1}, {6, 5, 1, 5}, {15, 11, 2, 2}}},
    {"Stepping Stones",
     true,
     FOUR_WAYS,
     {{3, 4, 2, 2}, {11, 4, 2, 2}, {7, 8, 2, 2}, {15, 8, 2, 2}, {1, 11, 2, 2}}},
    {"Fishhooks", false, HALF_TURN, {{4, 8, 10, 1}, {13, 4, 1, 5}, {19, 8, 9, 1}, {27, 4, 1, 5}}},
    {"Hedgerows", false, HALF_TURN, {{6, 3, 1, 13}, {12, 8, 1, 13}, {0, 3, 3, 1}}},
    {"Four Rooms",
     true,
     FOUR_WAYS,
     {{0, 11, 5, 2}, {9, 11, 14, 2}, {15, 5, 2, 14}, {0, 0, 5, 1}, {0, 0, 1, 5}}},
    {"The Terraces", false, FOUR_WAYS, {{3, 3, 10, 1}, {0, 7, 6, 1}, {9, 7, 14, 1}, {4, 11, 9, 2}}},
    {"Inner Sanctum",
     false,
     FOUR_WAYS,
     {{3, 3, 11, 1}, {3, 3, 1, 7}, {8, 7, 16, 1}, {8, 7, 1, 3}, {13, 11, 6, 2}}},
};

const char *snake_layout_name(int32_t layout) {
    return LAYOUTS[layout].name;
}

void snake_block_add(Snake *game, SnakeBlock block, bool across, bool down) {
    if (across)
        block.x = (int8_t)(snake_grid(game).width - block.x - block.w);
    if (down)
        block.y = (int8_t)(snake_grid(game).height - block.y - block.h);
    game->blocks[game->block_count++] = block;
    for (int y = 0; y < block.h; y++)
        for (int x = 0; x < block.w; x++)
            snake_set_taken(game, cell_at(block.x + x, block.y + y), true);
}

void snake_layout_load(Snake *game) {
    const Layout *layout = &LAYOUTS[game->layout];
    game->wraps = layout->wraps;
    game->block_count = 0;
    for (int i = 0; i < COUNT_OF(layout->blocks) && layout->blocks[i].w; i++)
        for (int across = 0; across < 2; across++)
            for (int down = 0; down < 2; down++)
                if (layout->symmetry == FOUR_WAYS || across == down)
                    snake_block_add(game, layout->blocks[i], across, down);
}
