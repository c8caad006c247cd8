/* The duel's arenas. Each block also appears in its three mirror images, so no seat is favoured.
 * Keep the lanes ahead of the starts in duel.c clear. */
#include "games/snake/snake.h"

const SnakeArena SNAKE_ARENAS[SNAKE_ARENA_COUNT] = {
    {"The Grid", RGB(0x2f7dff)},
    {"Pylons", RGB(0xb04dff), .blocks = {{14, 8, 4, 4}, {30, 13, 2, 3}, {20, 23, 3, 1}}},
    {"Reactor", RGB(0xff4a4a),
     .blocks = {{28, 21, 4, 3}, {0, 0, 8, 3}, {0, 3, 3, 5}, {16, 12, 6, 2}}},
    {"Warp Field", RGB(0x19d8b0), .wraps = true,
     .blocks = {{0, 0, 6, 2}, {0, 2, 2, 4}, {31, 23, 1, 1}}},
    {"The Vault", RGB(0xffc23a),
     .blocks = {{12, 9, 11, 1}, {12, 10, 1, 6}, {0, 23, 6, 1}, {31, 0, 1, 5}, {27, 23, 5, 1}}},
};

SnakeBlock snake_arena_block(int32_t arena, int32_t index) {
    if (index / 4 == SNAKE_ARENA_BLOCKS)
        return (SnakeBlock){0};
    SnakeBlock block = SNAKE_ARENAS[arena].blocks[index / 4];
    if (index & 1)
        block.x = (int8_t)(SNAKE_DUEL_COLUMNS - block.x - block.w);
    if (index & 2)
        block.y = (int8_t)(SNAKE_DUEL_ROWS - block.y - block.h);
    return block;
}
