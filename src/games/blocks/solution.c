/* Reads a puzzle's solution from its picture, for hints, and finds the presses that play it. */
#include "engine/base/memory.h"
#include "games/blocks/puzzles.h"

enum { MARGIN = 3, SPAN_X = 16, SPAN_Y = 32, POSES = 4 * SPAN_X * SPAN_Y };

/* Returns the cells of one digit, less the rows that earlier pieces have cleared by then. */
static Stack cells_of(const char *picture, char digit) {
    Stack cells = {0};
    int32_t y = 0;
    for (int32_t row = (int32_t)strlen(picture) / BLOCKS_COLUMNS - 1; row >= 0; row--) {
        bool cleared = true;
        for (int32_t x = 0; x < BLOCKS_COLUMNS; x++) {
            char mark = picture[row * BLOCKS_COLUMNS + x];
            cleared &= mark != '.' && mark < digit; /* '#' and '*' come before the digits. */
            cells.rows[y] |= (uint16_t)((mark == digit) << x);
        }
        y += !cleared;
    }
    return cells;
}

static Piece piece_covering(const Stack *cells, PieceKind kind) {
    Stack rest;
    int32_t lowest = 0;
    for (int32_t y = BLOCKS_ROWS - 1; y >= 0; y--) {
        rest.rows[y] = cells->rows[y] ^ BLOCKS_FULL_ROW;
        lowest = cells->rows[y] ? y : lowest;
    }
    for (Piece piece = {kind}; piece.turns < 4; piece.turns++)
        for (piece.y = lowest - 2; piece.y <= lowest; piece.y++)
            for (piece.x = -2; piece.x < BLOCKS_COLUMNS; piece.x++)
                if (blocks_fits(&rest, piece))
                    return piece;
    return (Piece){0};
}

static Piece answer_for(const Puzzle *puzzle, int32_t index) {
    Stack cells = cells_of(puzzle->picture, (char)('1' + index));
    return piece_covering(&cells, blocks_puzzle_piece(puzzle, index));
}

Piece blocks_puzzle_answer(const Blocks *game) {
    const Puzzle *puzzle = &BLOCKS_PUZZLES[game->stage];
    const Puzzling *puzzling = &game->puzzling;
    for (int32_t i = 0; i < puzzling->placed_count; i++)
        if (!blocks_same_cells(puzzling->placed[i], answer_for(puzzle, i)))
            return (Piece){0};
    return answer_for(puzzle, puzzling->placed_count);
}

static uint16_t pose_of(Piece piece) {
    return (uint16_t)(((piece.y + MARGIN) * SPAN_X + piece.x + MARGIN) * 4 + piece.turns);
}

static Piece posed(PieceKind kind, int32_t pose) {
    return (Piece){kind, pose % 4, pose / 4 % SPAN_X - MARGIN, pose / 4 / SPAN_X - MARGIN};
}

static Piece after_press(const Stack *stack, Piece piece, Buttons press) {
    if (press == BUTTON_DOWN)
        return blocks_dropped(stack, piece);
    if (press & (BUTTON_FIRE | BUTTON_ALT))
        blocks_turn(stack, &piece, press == BUTTON_FIRE ? 1 : -1);
    else
        blocks_move(stack, &piece, press == BUTTON_LEFT ? -1 : 1, 0);
    return piece;
}

/* Searches breadth first, and keeps for each pose the first press on the way to it. */
Buttons blocks_puzzle_press(const Blocks *game) {
    static const uint8_t PRESSES[] = {BUTTON_FIRE, BUTTON_ALT, BUTTON_LEFT, BUTTON_RIGHT,
                                      BUTTON_DOWN};
    const Well *well = &game->players[0].well;
    Piece answer = blocks_puzzle_answer(game);
    if (!answer.kind)
        return BUTTON_EXTRA;
    uint16_t queue[POSES];
    uint8_t first_press[POSES] = {0};
    int32_t count = 1;
    queue[0] = pose_of(well->falling.piece);
    first_press[queue[0]] = BUTTON_UP;
    for (int32_t at = 0; at < count; at++) {
        Piece piece = posed(answer.kind, queue[at]);
        if (blocks_same_cells(blocks_dropped(&well->stack, piece), answer))
            return first_press[queue[at]];
        for (int i = 0; i < COUNT_OF(PRESSES); i++) {
            uint16_t pose = pose_of(after_press(&well->stack, piece, PRESSES[i]));
            if (pose >= POSES || first_press[pose])
                continue;
            first_press[pose] = at == 0 ? PRESSES[i] : first_press[queue[at]];
            queue[count++] = pose;
        }
    }
    return BUTTON_UP;
}
