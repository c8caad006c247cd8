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

void blocks_test_press(int32_t seat, Buttons buttons) {
    Pad pads[SEATS] = {0};
    pads[seat] = pad_holding(buttons, 0);
    if (seat < 2)
        play_pads(pads[0], pads[1]);
    else
        match_step(&played, pads, &(Cues){0});
}

void blocks_test_top_out(Blocks *game, int32_t seat) {
    for (int step = 0; !game->players[seat].well.topped_out; step++) {
        assert_true(step < 200);
        blocks_test_press(seat, BUTTON_UP);
    }
}

void blocks_test_spin_double(Blocks *game) {
    blocks_test_fill(&game->players[0].well, "####......"
                                             "###...####"
                                             "####.#####");
    blocks_test_place(&game->players[0].well, (Piece){PIECE_T, 1, 3, 0});
    play_tap(BUTTON_FIRE);
    play_tap(BUTTON_UP);
    play_idle(BLOCKS_DISSOLVE_TICKS);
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
    blocks_test_press(player, BUTTON_UP);
    play_idle(BLOCKS_DISSOLVE_TICKS);
    play_past_ready();
}
