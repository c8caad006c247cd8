/* The seven shapes, and their movement by the Super Rotation System. */
#include "games/blocks/blocks.h"

/* A hex digit for each row of the box, the top one first; its bit 0 is the left column. */
static const uint16_t SHAPES[PIECE_KINDS + 1][4] = {
    [PIECE_I] = {0x0f00, 0x4444, 0x00f0, 0x2222}, [PIECE_O] = {0x660, 0x660, 0x660, 0x660},
    [PIECE_T] = {0x270, 0x262, 0x072, 0x232},     [PIECE_S] = {0x630, 0x264, 0x063, 0x132},
    [PIECE_Z] = {0x360, 0x462, 0x036, 0x231},     [PIECE_J] = {0x170, 0x622, 0x074, 0x223},
    [PIECE_L] = {0x470, 0x226, 0x071, 0x322},
};

typedef struct Kick {
    int8_t dx, dy;
} Kick;

/* For a clockwise turn out of each position. Turning back into it flips every sign. */
static const Kick KICKS[4][BLOCKS_LAST_KICK + 1] = {
    {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
    {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
};
static const Kick LONG_KICKS[4][BLOCKS_LAST_KICK + 1] = {
    {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
    {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
    {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
    {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
};

/* Rows are tested with this much wall on their left, which no kick can jump. */
enum { WALL_BITS = 8 };

Color blocks_ink(PieceKind kind) {
    static const Color INKS[] = {
        [PIECE_I] = INK_PINK,        [PIECE_O] = INK_BLUE,       [PIECE_T] = INK_GREEN,
        [PIECE_S] = INK_ORANGE,      [PIECE_Z] = INK_VIOLET,     [PIECE_J] = INK_YELLOW,
        [PIECE_L] = INK_CYAN,        [PIECE_RUBBLE] = INK_MUTED, [PIECE_DYNAMITE] = INK_RED,
        [PIECE_CRYSTAL] = INK_WHITE, [PIECE_GEM] = INK_YELLOW,   [PIECE_BANKED] = INK_WHITE,
    };
    return INKS[kind];
}

Piece blocks_new_piece(PieceKind kind) {
    return (Piece){.kind = kind, .x = 3, .y = BLOCKS_SHOWN_ROWS - (kind == PIECE_I ? 2 : 1)};
}

static bool covers(Piece piece, int32_t column, int32_t row) {
    return column >= 0 && column < BLOCKS_BOX && row >= 0 && row < BLOCKS_BOX &&
           SHAPES[piece.kind][piece.turns] >> (row * BLOCKS_BOX + column) & 1;
}

uint8_t blocks_piece_tile(Piece piece, int32_t column, int32_t row) {
    if (!covers(piece, column, row))
        return 0;
    return (uint8_t)(piece.kind | (covers(piece, column - 1, row) ? TILE_LEFT : 0) |
                     (covers(piece, column + 1, row) ? TILE_RIGHT : 0) |
                     (covers(piece, column, row + 1) ? TILE_UP : 0) |
                     (covers(piece, column, row - 1) ? TILE_DOWN : 0));
}

static uint32_t walled_row(const Stack *stack, int32_t y) {
    if (y < 0 || y >= BLOCKS_ROWS)
        return UINT32_MAX;
    return ~((uint32_t)(stack->rows[y] ^ BLOCKS_FULL_ROW) << WALL_BITS);
}

bool blocks_fits(const Stack *stack, Piece piece) {
    int32_t y = piece.y;
    for (uint32_t shape = SHAPES[piece.kind][piece.turns]; shape; shape >>= BLOCKS_BOX, y++)
        if ((shape & 15) << (piece.x + WALL_BITS) & walled_row(stack, y))
            return false;
    return true;
}

bool blocks_move(const Stack *stack, Piece *piece, int32_t dx, int32_t dy) {
    Piece moved = {piece->kind, piece->turns, piece->x + dx, piece->y + dy};
    if (!blocks_fits(stack, moved))
        return false;
    *piece = moved;
    return true;
}

int32_t blocks_turn(const Stack *stack, Piece *piece, int32_t direction) {
    if (piece->kind == PIECE_O)
        return -1;
    Piece turned = *piece;
    turned.turns = int_wrap(piece->turns + direction, 4);
    int32_t row = direction > 0 ? piece->turns : turned.turns;
    const Kick *kicks = piece->kind == PIECE_I ? LONG_KICKS[row] : KICKS[row];
    for (int32_t i = 0; i <= BLOCKS_LAST_KICK; i++) {
        if (blocks_move(stack, &turned, direction * kicks[i].dx, direction * kicks[i].dy)) {
            *piece = turned;
            return i;
        }
    }
    return -1;
}

Piece blocks_dropped(const Stack *stack, Piece piece) {
    while (blocks_move(stack, &piece, 0, -1))
        continue;
    return piece;
}

Spin blocks_spin(const Stack *stack, Piece piece, int32_t kick) {
    /* Clockwise from the top left, so the point lies between corners `turns` and the next. */
    static const Kick CORNERS[4] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};
    if (piece.kind != PIECE_T || kick < 0)
        return SPIN_NONE;
    uint32_t filled[4];
    for (int i = 0; i < 4; i++) {
        Kick corner = CORNERS[(piece.turns + i) % 4];
        filled[i] = walled_row(stack, piece.y + corner.dy) >> (piece.x + corner.dx + WALL_BITS) & 1;
    }
    if (filled[0] + filled[1] + filled[2] + filled[3] < 3)
        return SPIN_NONE;
    return (filled[0] && filled[1]) || kick == BLOCKS_LAST_KICK ? SPIN_FULL : SPIN_MINI;
}

void blocks_stamp(Stack *stack, Piece piece) {
    int32_t y = piece.y;
    for (uint32_t shape = SHAPES[piece.kind][piece.turns]; shape; shape >>= BLOCKS_BOX, y++)
        if (shape & 15)
            stack->rows[y] |= (uint16_t)((shape & 15) << (piece.x + WALL_BITS) >> WALL_BITS);
}

bool blocks_same_cells(Piece a, Piece b) {
    for (int cell = 0; cell < BLOCKS_BOX * BLOCKS_BOX; cell++) {
        int32_t column = cell % BLOCKS_BOX, row = cell / BLOCKS_BOX;
        if (covers(a, column, row) && !covers(b, a.x + column - b.x, a.y + row - b.y))
            return false;
    }
    return true;
}

int32_t blocks_collapse(Stack *stack) {
    int32_t kept = 0;
    for (int32_t y = 0; y < BLOCKS_ROWS; y++)
        if (stack->rows[y] != BLOCKS_FULL_ROW)
            stack->rows[kept++] = stack->rows[y];
    for (int32_t y = kept; y < BLOCKS_ROWS; y++)
        stack->rows[y] = 0;
    return BLOCKS_ROWS - kept;
}

int32_t blocks_height(const Stack *stack) {
    int32_t height = 0;
    while (height < BLOCKS_ROWS && stack->rows[height])
        height++;
    return height;
}
