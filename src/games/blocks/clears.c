/* What a locked piece sets off: full rows, points, and rubble for the opponent. */
#include "engine/base/memory.h"
#include "games/blocks/impact.h"
#include "games/blocks/sounds.h"

enum { COMBO_POINTS = 50, EMPTIED_ATTACK = 10 };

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

void blocks_fill_row(Well *well, int32_t y, uint32_t cells, PieceKind kind) {
    well->stack.rows[y] = (uint16_t)cells;
    for (int x = 0; x < BLOCKS_COLUMNS; x++)
        well->tiles[y][x] = (uint8_t)(cells >> x & 1 ? kind : PIECE_NONE);
}

void blocks_raise_row(Well *well, int32_t gap, PieceKind kind) {
    uint16_t *rows = well->stack.rows;
    well->topped_out |= rows[BLOCKS_ROWS - 1] != 0;
    memmove(rows + 1, rows, sizeof rows[0] * (BLOCKS_ROWS - 1));
    memmove(well->tiles + 1, well->tiles, sizeof well->tiles[0] * (BLOCKS_ROWS - 1));
    blocks_fill_row(well, 0, BLOCKS_FULL_ROW & ~(1U << gap), kind);
    well->last_locked.y++;
}

static void raise_attacks(Stacker *player, Cues *cues) {
    Well *well = &player->well;
    if (well->attack_count > 0)
        blocks_show_rise(player, cues);
    for (int i = 0; i < well->attack_count; i++)
        for (int row = 0; row < well->attacks[i].rows; row++)
            blocks_raise_row(well, well->attacks[i].gap, PIECE_RUBBLE);
    well->attack_count = 0;
}

int32_t blocks_settle(Well *well, Piece piece) {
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

void blocks_part_row(Well *well, int32_t y) {
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        uint8_t tile = well->tiles[y][x];
        if (tile & TILE_UP)
            well->tiles[y + 1][x] &= (uint8_t)~TILE_DOWN;
        if (tile & TILE_DOWN)
            well->tiles[y - 1][x] &= (uint8_t)~TILE_UP;
    }
}

void blocks_take_out_rows(Well *well) {
    int32_t kept = 0;
    for (int y = 0; y < BLOCKS_ROWS; y++)
        if (well->stack.rows[y] != BLOCKS_FULL_ROW)
            memmove(well->tiles[kept++], well->tiles[y], sizeof well->tiles[0]);
    memset(well->tiles + kept, 0, sizeof well->tiles[0] * (size_t)blocks_collapse(&well->stack));
}

void blocks_dissolve_step(Well *well) {
    if (well->dissolve_ticks == 0 || --well->dissolve_ticks > 0)
        return;
    int32_t banked = 0;
    for (int y = 0; y < BLOCKS_ROWS && well->banking; y++)
        banked += well->stack.rows[y] == BLOCKS_FULL_ROW;
    blocks_take_out_rows(well);
    for (; banked > 0; banked--) {
        blocks_raise_row(well, 0, PIECE_BANKED);
        blocks_fill_row(well, 0, BLOCKS_BANKED_ROW, PIECE_BANKED);
    }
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
    player->lines += clear.lines;
    if (clear.lines > 0)
        player->longest_run = int_max(player->longest_run, clear.combo + 1);
    if (clear.spin == SPIN_FULL)
        player->most_spin_lines = int_max(player->most_spin_lines, clear.lines);
    well->lines += clear.lines;
    well->outgoing_rows += cancel_attacks(well, blocks_clear_attack(clear));
    well->callout = clear;
    well->callout_ticks = BLOCKS_CALLOUT_TICKS;
    blocks_show_clear(player, clear, points, cues);
}

void blocks_lock(Stacker *player, Cues *cues) {
    Well *well = &player->well;
    Piece piece = well->falling.piece;
    Spin spin = blocks_spin(&well->stack, piece, well->falling.kick);
    bool was_in_danger = blocks_height(&well->stack) > BLOCKS_DANGER_ROWS;
    well->topped_out = blocks_settle(well, piece) >= BLOCKS_SHOWN_ROWS;
    well->falling = (Falling){0};
    well->hold_used = false;
    well->last_locked = piece;
    well->ticks_since_lock = 0;
    well->locked++;
    player->pieces++;
    blocks_show_lock(player, cues);

    Clear clear = judge(well, spin);
    if (clear.lines > 0 || spin)
        reward(player, clear, cues);
    if (clear.lines > 0) {
        well->dissolve_ticks = BLOCKS_DISSOLVE_TICKS;
        for (int y = 0; y < BLOCKS_ROWS; y++)
            if (well->stack.rows[y] == BLOCKS_FULL_ROW)
                blocks_part_row(well, y);
        return;
    }
    raise_attacks(player, cues);
    if (!was_in_danger && blocks_height(&well->stack) > BLOCKS_DANGER_ROWS)
        cues_add_at(cues, &BLOCKS_SOUNDS.warning, player->centre_x, 0);
}
