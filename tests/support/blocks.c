#include "tests/support/blocks.h"

#include <string.h>

Setup blocks_test_setup(int32_t mode, Difficulty difficulty, uint64_t seed) {
    Setup setup = game_default_setup(&blocks_game, seed);
    setup.mode = mode;
    setup.difficulty = difficulty;
    return setup;
}

Blocks *blocks_test_start(int32_t mode, Difficulty difficulty) {
    Setup setup = blocks_test_setup(mode, difficulty, 1);
    setup.players = mode == BLOCKS_VERSUS ? 2 : 1;
    Blocks *game = play_start(&blocks_game, setup);
    play_past_ready();
    return game;
}

void blocks_test_fill(Well *well, const char *picture) {
    int rows = (int)strlen(picture) / BLOCKS_COLUMNS;
    well->stack = (Stack){0};
    memset(well->tiles, 0, sizeof well->tiles);
    for (int i = 0; picture[i]; i++) {
        int x = i % BLOCKS_COLUMNS, y = rows - 1 - i / BLOCKS_COLUMNS;
        if (picture[i] == '#') {
            well->stack.rows[y] |= (uint16_t)(1 << x);
            well->tiles[y][x] = PIECE_RUBBLE;
        }
    }
}

void blocks_test_place(Well *well, Piece piece) {
    assert_true(blocks_fits(&well->stack, piece));
    well->falling = (Falling){.piece = piece, .lowest_y = piece.y, .kick = -1};
}

void blocks_test_clear(Blocks *game, int32_t player, int32_t lines) {
    static const char SHAFT[] = ".#........"
                                ".#########"
                                ".#########"
                                ".#########"
                                ".#########";
    char picture[sizeof SHAFT] = {0};
    memcpy(picture, SHAFT, BLOCKS_COLUMNS * (size_t)(lines + 1));
    blocks_test_fill(&game->players[player].well, picture);
    blocks_test_place(&game->players[player].well, (Piece){PIECE_I, 1, -2, 0});
    play_hold(player ? 0 : BUTTON_UP, player ? BUTTON_UP : 0, 1);
    play_idle(BLOCKS_DISSOLVE_TICKS);
}
