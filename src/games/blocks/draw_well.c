/* What is in a well: the stack, its dissolving rows, and the piece in play. */
#include "games/blocks/draw.h"
#include "games/blocks/puzzles.h"

enum {
    DRAWN_ROWS = BLOCKS_SHOWN_ROWS + 3,
    FADE_TICKS_PER_ROW = 3,
    HALO = FIXED(7),
    STREAK_TICKS = 8,
    STREAK_MOST_ROWS = 8,
};

/* Light runs out from the middle of a full row. Each cell turns white in it, and melts. */
static void draw_dissolving_row(Scene *scene, const Well *well, int32_t y, TileStyle style) {
    enum { WHITE_TICKS = 3, MELTED_TICKS = 9 };
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        int32_t from_middle = int_abs(2 * x + 1 - BLOCKS_COLUMNS) / 2;
        int32_t age = BLOCKS_DISSOLVE_TICKS - well->dissolve_ticks -
                      BLOCKS_MELT_GAP_TICKS * from_middle - y % 2;
        Box cell = blocks_cell_box(x, y);
        if (age < 0)
            blocks_draw_tile(scene, cell, well->tiles[y][x], (TilePaint){style});
        else if (age >= WHITE_TICKS && age < MELTED_TICKS)
            blocks_draw_tile(scene, box_inset(cell, cell.w / 4), well->tiles[y][x] & TILE_KIND,
                             (TilePaint){style, SHADE_FALLING});
        else if (age < WHITE_TICKS)
            blocks_draw_tile(scene, cell, well->tiles[y][x] & TILE_KIND,
                             (TilePaint){.shade = SHADE_STRUCK});
    }
}

/* A stack that has topped out goes dark, from the top down. */
static void draw_stack(Scene *scene, const Stacker *player, TileStyle style) {
    const Well *well = &player->well;
    int32_t lit_rows = DRAWN_ROWS - player->out_ticks / FADE_TICKS_PER_ROW;
    for (int y = 0; y < DRAWN_ROWS && well->stack.rows[y]; y++) {
        if (well->stack.rows[y] == BLOCKS_FULL_ROW) {
            draw_dissolving_row(scene, well, y, style);
            continue;
        }
        TilePaint paint = {style, y < lit_rows ? SHADE_RESTING : SHADE_SPENT};
        for (int x = 0; x < BLOCKS_COLUMNS; x++)
            if (well->tiles[y][x])
                blocks_draw_tile(scene, blocks_cell_box(x, y), well->tiles[y][x], paint);
    }
}

/* A streak rises from each column of the piece that was dropped, and draws in. */
static void draw_streak(Scene *scene, const Well *well) {
    Piece piece = well->last_locked;
    int32_t ticks_left = STREAK_TICKS - well->ticks_since_lock;
    Fixed length =
        int_min(well->streak_rows, STREAK_MOST_ROWS) * BLOCKS_CELL / STREAK_TICKS * ticks_left;
    if (length <= 0 || ticks_left == STREAK_TICKS || scene_reduced_effects(scene))
        return;
    for (int cell = 0; cell < BLOCKS_BOX * BLOCKS_BOX; cell++) {
        int32_t column = cell % BLOCKS_BOX, row = cell / BLOCKS_BOX;
        uint8_t tile = blocks_piece_tile(piece, column, row);
        Box top = blocks_cell_box(piece.x + column, piece.y + row);
        if (!tile || tile & TILE_UP)
            continue;
        Box streak = box(top.x + top.w * 7 / 16, top.y - length, top.w / 8, length);
        Color ink = blocks_ink(piece.kind);
        scene_rect(scene, streak,
                   scene_vertical(scene, streak, color_clear(ink, FIXED_ONE),
                                  color_bright(ink, FIXED_ONE / 2)));
    }
}

static void halo_sprite(Scene *scene, const void *ink) {
    scene_shadow(scene, box_around(vec(0, 0), BLOCKS_CELL, BLOCKS_CELL), FIXED(4), HALO,
                 color_light(color_clear(*(const Color *)ink, FIXED_ONE / 4)));
}

static void draw_halo(Scene *scene, Piece piece) {
    Color ink = blocks_ink(piece.kind);
    for (int cell = 0; cell < BLOCKS_BOX * BLOCKS_BOX; cell++) {
        int32_t column = cell % BLOCKS_BOX, row = cell / BLOCKS_BOX;
        if (blocks_piece_tile(piece, column, row))
            scene_sprite(scene, box_centre(blocks_cell_box(piece.x + column, piece.y + row)),
                         vec(BLOCKS_CELL / 2 + HALO, BLOCKS_CELL / 2 + HALO), halo_sprite, &ink,
                         sizeof ink);
    }
}

static void draw_falling(Scene *scene, const Blocks *game, const Well *well) {
    Piece piece = well->falling.piece;
    int32_t dimming = int_min(
        well->falling.lock_ticks * LOCK_SHADES / blocks_lock_delay(game, well), LOCK_SHADES - 1);
    blocks_draw_piece(scene, blocks_dropped(&well->stack, piece),
                      (TilePaint){.shade = SHADE_GHOST});
    if (game->mode == BLOCKS_PUZZLE && blocks_puzzle_gives_hints(game))
        blocks_draw_piece(scene, blocks_puzzle_answer(game), (TilePaint){.shade = SHADE_HINT});
    if (game->seats == 1 && !scene_reduced_effects(scene))
        draw_halo(scene, piece);
    blocks_draw_piece(scene, piece,
                      (TilePaint){(TileStyle)game->style, (TileShade)(SHADE_FALLING + dimming)});
}

void blocks_draw_well(Scene *scene, const Blocks *game, int32_t seat) {
    const Well *well = &game->players[seat].well;
    draw_stack(scene, &game->players[seat], (TileStyle)game->style);
    if (!blocks_is_crowded(game))
        draw_streak(scene, well);
    if (well->ticks_since_lock < STRUCK_TICKS && well->last_locked.kind && !well->dissolve_ticks)
        blocks_draw_piece(scene, well->last_locked, (TilePaint){.shade = SHADE_STRUCK});
    blocks_draw_words(scene, game, well);
    if (well->falling.piece.kind)
        draw_falling(scene, game, well);
}
