/* What a locked piece sets off: full rows, points, and rubble for the opponent. */
#include "engine/base/memory.h"
#include "games/blocks/blocks.h"

enum { COMBO_POINTS = 50, EMPTIED_ATTACK = 10, AWARD_LEAST_POINTS = 300 };

int32_t blocks_clear_points(Clear clear, int32_t level) {
    static const int32_t POINTS[][5] = {[SPIN_NONE] = {0, 100, 300, 500, 800},
                                        [SPIN_MINI] = {100, 200, 400},
                                        [SPIN_FULL] = {400, 800, 1200, 1600}};
    static const int32_t EMPTIED_POINTS[] = {0, 800, 1200, 1800, 2000};
    int32_t points = POINTS[clear.spin][clear.lines];
    if (clear.back_to_back)
        points += points / 2;
    if (clear.emptied)
        points += EMPTIED_POINTS[clear.lines];
    return (points + COMBO_POINTS * clear.combo) * level;
}

int32_t blocks_clear_attack(Clear clear) {
    static const int32_t ROWS[] = {0, 0, 1, 2, 4};
    if (clear.emptied)
        return EMPTIED_ATTACK;
    return (clear.spin == SPIN_FULL ? 2 * clear.lines : ROWS[clear.lines]) + clear.back_to_back;
}

void blocks_queue_attack(Well *well, Attack attack) {
    if (well->attack_count < BLOCKS_MAX_ATTACKS)
        well->attacks[well->attack_count++] = attack;
    else
        well->attacks[BLOCKS_MAX_ATTACKS - 1].rows += attack.rows;
}

int32_t blocks_waiting_rows(const Well *well) {
    int32_t rows = 0;
    for (int i = 0; i < well->attack_count; i++)
        rows += well->attacks[i].rows;
    return rows;
}

/* Returns the rows left over once the waiting ones are gone. */
static int32_t cancel_attacks(Well *well, int32_t rows) {
    for (; rows > 0 && well->attack_count > 0; rows--)
        if (--well->attacks[0].rows == 0)
            memmove(well->attacks, well->attacks + 1,
                    sizeof(Attack) * (size_t)--well->attack_count);
    return rows;
}

static void raise_row(Well *well, int32_t gap) {
    uint16_t *rows = well->stack.rows;
    well->topped_out |= rows[BLOCKS_ROWS - 1] != 0;
    memmove(rows + 1, rows, sizeof rows[0] * (BLOCKS_ROWS - 1));
    memmove(well->tiles + 1, well->tiles, sizeof well->tiles[0] * (BLOCKS_ROWS - 1));
    rows[0] = (uint16_t)(BLOCKS_FULL_ROW & ~(1 << gap));
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        int32_t joins =
            (rows[0] << 1 >> x & 1 ? TILE_LEFT : 0) | (rows[0] >> (x + 1) & 1 ? TILE_RIGHT : 0);
        well->tiles[0][x] = (uint8_t)(x == gap ? 0 : PIECE_RUBBLE | joins);
    }
    well->last_locked.y++;
}

static void raise_attacks(Stacker *player, Cues *cues) {
    Well *well = &player->well;
    if (well->attack_count > 0)
        cues_add_at(cues, &STOCK.explosion, player->centre_x, -5);
    for (int i = 0; i < well->attack_count; i++)
        for (int row = 0; row < well->attacks[i].rows; row++)
            raise_row(well, well->attacks[i].gap);
    well->attack_count = 0;
}

/* Returns the piece's lowest row. */
static int32_t settle(Well *well, Piece piece) {
    int32_t lowest = BLOCKS_ROWS;
    blocks_stamp(&well->stack, piece);
    for (int row = 0; row < BLOCKS_BOX; row++) {
        for (int column = 0; column < BLOCKS_BOX; column++) {
            uint8_t tile = blocks_piece_tile(piece, column, row);
            if (tile) {
                well->tiles[piece.y + row][piece.x + column] = tile;
                lowest = int_min(lowest, piece.y + row);
            }
        }
    }
    return lowest;
}

/* Parts a full row from the pieces that reach beyond it, and throws its sparks. */
static void shatter_row(Well *well, int32_t y) {
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        uint8_t tile = well->tiles[y][x];
        if (tile & TILE_UP)
            well->tiles[y + 1][x] &= (uint8_t)~TILE_DOWN;
        if (tile & TILE_DOWN)
            well->tiles[y - 1][x] &= (uint8_t)~TILE_UP;
        effects_burst(&well->effects, (Burst){.at = box_centre(blocks_cell_box(x, y)),
                                              .drift = vec(FIXED(2 * x - 9) / 8, -FIXED_ONE),
                                              .speed = FIXED(2),
                                              .size = FIXED(4),
                                              .gravity = FIXED_ONE / 12,
                                              .color = blocks_ink(tile & TILE_KIND),
                                              .count = 2});
    }
}

void blocks_dissolve_step(Well *well) {
    if (well->dissolve_ticks == 0 || --well->dissolve_ticks > 0)
        return;
    int32_t kept = 0;
    for (int y = 0; y < BLOCKS_ROWS; y++)
        if (well->stack.rows[y] != BLOCKS_FULL_ROW)
            memmove(well->tiles[kept++], well->tiles[y], sizeof well->tiles[0]);
    memset(well->tiles + kept, 0, sizeof well->tiles[0] * (size_t)blocks_collapse(&well->stack));
}

/* Describes what the piece just stamped has done, and carries the runs of clears on. */
static Clear judge(Well *well, Spin spin) {
    Stack after = well->stack;
    Clear clear = {.lines = blocks_collapse(&after), .spin = spin};
    if (clear.lines == 0) {
        well->clears_in_a_row = 0;
        return clear;
    }
    bool hard = clear.lines == 4 || spin != SPIN_NONE;
    clear.back_to_back = hard && well->last_clear_was_hard;
    clear.combo = well->clears_in_a_row++;
    clear.emptied = blocks_height(&after) == 0;
    well->last_clear_was_hard = hard;
    return clear;
}

static void reward(Stacker *player, Clear clear, Cues *cues) {
    Well *well = &player->well;
    int32_t points = blocks_clear_points(clear, well->level);
    score_add(&player->score, points);
    player->quads += clear.lines == 4;
    player->spins += clear.spin != SPIN_NONE;
    well->lines += clear.lines;
    well->outgoing_rows += cancel_attacks(well, blocks_clear_attack(clear));
    well->callout = clear;
    well->callout_ticks = BLOCKS_CALLOUT_TICKS;
    if (clear.lines > 0)
        cues_add_at(cues, &BLOCKS_SOUNDS.lines, player->centre_x,
                    2 * (clear.lines - 1) + int_min(clear.combo, 8));
    if (clear.emptied || clear.spin || clear.lines == 4)
        cues_add_at(cues, clear.emptied ? &STOCK.power_up : &STOCK.bonus, player->centre_x,
                    clear.back_to_back ? 5 : 0);
    if (points >= AWARD_LEAST_POINTS * well->level) {
        Box above = blocks_cell_box(BLOCKS_COLUMNS / 2, well->last_locked.y + BLOCKS_BOX);
        effects_award(&well->effects, vec(above.x, above.y), points, FIXED(20), INK_WHITE);
    }
}

void blocks_lock(Stacker *player, Cues *cues) {
    Well *well = &player->well;
    Piece piece = well->falling.piece;
    Spin spin = blocks_spin(&well->stack, piece, well->falling.kick);
    bool was_in_danger = blocks_height(&well->stack) > BLOCKS_DANGER_ROWS;
    well->topped_out = settle(well, piece) >= BLOCKS_SHOWN_ROWS;
    well->falling = (Falling){0};
    well->hold_used = false;
    well->last_locked = piece;
    well->ticks_since_lock = 0;
    well->locked++;
    player->pieces++;
    cues_add_at(cues, &STOCK.thud, player->centre_x, well->streak_rows ? 0 : 5);

    Clear clear = judge(well, spin);
    if (clear.lines > 0 || spin)
        reward(player, clear, cues);
    if (clear.lines > 0) {
        well->dissolve_ticks = BLOCKS_DISSOLVE_TICKS;
        for (int y = 0; y < BLOCKS_ROWS; y++)
            if (well->stack.rows[y] == BLOCKS_FULL_ROW)
                shatter_row(well, y);
        return;
    }
    raise_attacks(player, cues);
    if (!was_in_danger && blocks_height(&well->stack) > BLOCKS_DANGER_ROWS)
        cues_add_at(cues, &STOCK.warning, player->centre_x, 0);
}
