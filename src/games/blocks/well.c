/* Dealing pieces, and the life of one piece from the top of the well until it locks. */
#include "engine/base/memory.h"
#include "games/blocks/impact.h"
#include "games/blocks/sounds.h"

enum { SOFT_DROP_FACTOR = 20, SOFT_DROP_POINTS = 1, HARD_DROP_POINTS = 2, LEAST_LOCK_TICKS = 12 };

static PieceKind take_from_bag(Well *well) {
    if (well->bag_left == 0) {
        for (int i = 0; i < PIECE_KINDS; i++)
            well->bag[i] = (PieceKind)(PIECE_I + i);
        well->bag_left = PIECE_KINDS;
    }
    int32_t pick = random_range(&well->rng, 0, --well->bag_left);
    PieceKind kind = well->bag[pick];
    well->bag[pick] = well->bag[well->bag_left];
    return kind;
}

PieceKind blocks_deal(Well *well) {
    PieceKind kind = well->next[0];
    blocks_show_deal(well, kind);
    memmove(well->next, well->next + 1, sizeof well->next - sizeof well->next[0]);
    well->next[BLOCKS_PREVIEWS - 1] = take_from_bag(well);
    return kind;
}

void blocks_well_start(Well *well, uint64_t seed, int32_t level) {
    memset(well, 0, sizeof *well);
    random_seed(&well->rng, seed);
    well->level = level;
    for (int i = 0; i < BLOCKS_PREVIEWS; i++)
        well->next[i] = take_from_bag(well);
}

void blocks_spawn(Well *well, PieceKind kind) {
    Piece piece = blocks_new_piece(kind);
    well->falling = (Falling){0};
    if (!blocks_fits(&well->stack, piece)) {
        well->topped_out = true;
        return;
    }
    blocks_move(&well->stack, &piece, 0, -1);
    well->falling = (Falling){.piece = piece, .lowest_y = piece.y, .kick = -1};
}

Fixed blocks_gravity(int32_t level) {
    static const Fixed CELLS_PER_TICK[BLOCKS_LAST_LEVEL] = {1092,  1377,  1768,  2311,  3075,
                                                            4169,  5759,  8107,  11634, 17026,
                                                            25416, 38709, 60169, 95483, 154742};
    int32_t beyond = int_max(level - BLOCKS_LAST_LEVEL, 0);
    return int_min(CELLS_PER_TICK[level - beyond - 1] + FIXED(beyond), FIXED(BLOCKS_SHOWN_ROWS));
}

/* After the last level pieces land almost at once, so the pressure comes from here. */
int32_t blocks_lock_delay(const Blocks *game, const Well *well) {
    int32_t ticks = game->difficulty == DIFFICULTY_EASY ? 45 : 30;
    return int_max(ticks - int_max(well->level - BLOCKS_LAST_LEVEL, 0), LEAST_LOCK_TICKS);
}

/* Returns how many cells to shift in this step, negative for left. */
static int32_t read_shift(const Blocks *game, Well *well, const Pad *pad) {
    Pad fresh = {.held = pad->pressed};
    int32_t pressed = pad_direction(&fresh, BUTTON_LEFT, BUTTON_RIGHT);
    Buttons current = well->shift_direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (pressed || !well->shift_direction || !(pad->held & current)) {
        well->shift_direction = pressed ? pressed : pad_direction(pad, BUTTON_LEFT, BUTTON_RIGHT);
        /* Without releases every tap lasts TAP_TICKS, and must still move only one cell. */
        well->shift_ticks = int_max(game->das_ticks, pad->releases_unknown ? TAP_TICKS + 1 : 0);
        return pressed;
    }
    if (--well->shift_ticks > 0)
        return 0;
    well->shift_ticks = game->arr_ticks;
    return well->shift_direction * (game->arr_ticks ? 1 : BLOCKS_COLUMNS);
}

static void note_depth(Falling *falling) {
    if (falling->piece.y < falling->lowest_y) {
        falling->lowest_y = falling->piece.y;
        falling->has_landed = false;
        falling->lock_ticks = 0;
        falling->resets = 0;
    }
}

static void note_movement(Falling *falling, int32_t kick) {
    falling->kick = kick;
    if (falling->has_landed && falling->resets < BLOCKS_MAX_RESETS) {
        falling->resets++;
        falling->lock_ticks = 0;
    }
    note_depth(falling);
}

static void hold(Stacker *player, Cues *cues) {
    Well *well = &player->well;
    PieceKind kind = well->held ? well->held : blocks_deal(well);
    well->held = well->falling.piece.kind;
    well->hold_used = true;
    blocks_spawn(well, kind);
    cues_add_at(cues, &BLOCKS_SOUNDS.hold, player->centre_x, 0);
}

static void turn(Stacker *player, int32_t direction, Cues *cues) {
    Well *well = &player->well;
    Falling *falling = &well->falling;
    int32_t y = falling->piece.y;
    int32_t kick = blocks_turn(&well->stack, &falling->piece, direction);
    if (kick < 0)
        return;
    /* A kick upwards counts as a landing, or climbing a wall could stall for ever. */
    falling->has_landed |= falling->piece.y > y;
    note_movement(falling, kick);
    blocks_show_turn(player, blocks_spin(&well->stack, falling->piece, kick), cues);
}

static void shift(Stacker *player, int32_t cells, Cues *cues) {
    Falling *falling = &player->well.falling;
    int32_t x = falling->piece.x;
    for (int32_t i = 0; i < int_abs(cells); i++)
        blocks_move(&player->well.stack, &falling->piece, int_sign(cells), 0);
    if (falling->piece.x != x) {
        note_movement(falling, -1);
        blocks_show_shift(player, cues);
    }
}

/* Returns how many rows the piece fell. */
static int32_t fall(Well *well, int32_t most_rows) {
    int32_t rows = 0;
    while (rows < most_rows && blocks_move(&well->stack, &well->falling.piece, 0, -1)) {
        well->falling.kick = -1;
        rows++;
    }
    note_depth(&well->falling);
    return rows;
}

/* Applies gravity and runs the lock timer. Returns whether the piece is to lock. */
static bool sink(Stacker *player, bool soft_drop, int32_t lock_delay) {
    Well *well = &player->well;
    Falling *falling = &well->falling;
    if (well->weightless && !soft_drop)
        return false;
    falling->fallen += blocks_gravity(well->level) * (soft_drop ? SOFT_DROP_FACTOR : 1);
    if (falling->lock_ticks >= lock_delay) /* Out of time while kicked into the air. */
        falling->fallen += FIXED_ONE;
    int32_t rows = fall(well, fixed_floor(falling->fallen));
    falling->fallen %= FIXED_ONE;
    if (soft_drop)
        score_add(&player->score, rows * SOFT_DROP_POINTS);

    if (well->weightless)
        return false;
    Piece below = falling->piece;
    bool grounded = !blocks_move(&well->stack, &below, 0, -1);
    if (falling->has_landed && (grounded || falling->resets == BLOCKS_MAX_RESETS))
        falling->lock_ticks++;
    if (grounded) {
        falling->has_landed = true;
        falling->fallen = 0;
    }
    return grounded && falling->lock_ticks >= lock_delay;
}

/* A stick pushed sideways often strays upwards, and a hard drop cannot be taken back. */
static bool wants_hard_drop(const Pad *pad) {
    return pad->deliberate & BUTTON_UP && int_abs(pad->axis.x) <= int_abs(pad->axis.y);
}

static void steer(const Blocks *game, Stacker *player, const Pad *pad, int32_t cells, Cues *cues) {
    Well *well = &player->well;
    Buttons pressed = well->early;
    well->early = 0;
    if (pressed & BUTTON_EXTRA && !well->hold_used)
        hold(player, cues);
    if (well->topped_out)
        return;
    if (pressed & (BUTTON_FIRE | BUTTON_ALT))
        turn(player, pressed & BUTTON_FIRE ? 1 : -1, cues);
    shift(player, cells, cues);
    if (wants_hard_drop(pad)) {
        int32_t rows = fall(well, BLOCKS_ROWS);
        score_add(&player->score, rows * HARD_DROP_POINTS);
        well->streak_rows = rows;
        blocks_lock(player, cues);
    } else if (sink(player, pad->held & BUTTON_DOWN, blocks_lock_delay(game, well))) {
        well->streak_rows = 0;
        blocks_lock(player, cues);
    }
}

void blocks_well_step(const Blocks *game, Stacker *player, const Pad *pad, Cues *cues) {
    Well *well = &player->well;
    int32_t cells = read_shift(game, well, pad);
    well->early |= (pad->pressed & (BUTTON_FIRE | BUTTON_ALT)) | (pad->deliberate & BUTTON_EXTRA);
    if (well->falling.piece.kind)
        steer(game, player, pad, cells, cues);
    else
        blocks_dissolve_step(well);
    if (well->dissolve_ticks == 1)
        cues_add_at(cues, &BLOCKS_SOUNDS.lock, player->centre_x, -7);
    if (blocks_between_pieces(well) && !well->halted)
        blocks_spawn(well, blocks_deal(well));
}
