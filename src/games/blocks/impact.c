#include "games/blocks/impact.h"

#include "engine/kit/chain.h"
#include "games/blocks/sounds.h"

enum {
    MIDDLE = BLOCKS_WELL_WIDTH / 2,
    AWARD_LEAST_POINTS = 300,
    /* A great clear's light reaches the top of the tower at this age, and bursts there. */
    CROWN_TICKS = 36,
    FIREWORK_GAP_TICKS = 12,
    FIREWORKS = 4,
    MOST_SHATTERED_ROWS = 10,
};

/* Returns the semitones to a step of the five-note scale. */
static int32_t scale_step(int32_t step) {
    return scale_semitones(CHAIN_MAJOR, step);
}

static Vec cell_centre(int32_t x, int32_t y) {
    return box_centre(blocks_cell_box(x, y));
}

static Vec row_centre(int32_t y) {
    return vec(MIDDLE, cell_centre(0, y).y);
}

static void firework(Show *show, int32_t number) {
    static const Color INKS[FIREWORKS] = {INK_YELLOW, INK_CYAN, INK_PINK, INK_LIME};
    Fixed aside = random_range(&show->effects.rng, FIXED(340), FIXED(440));
    Vec at = {MIDDLE + (number % 2 ? aside : -aside), FIXED(130) + number / 2 * FIXED(150)};
    effects_flash(&show->effects, at, FIXED(34), INKS[number]);
    effects_burst(&show->effects,
                  (Burst){at, .speed = FIXED(7), .size = FIXED(4), .gravity = FIXED_ONE / 30,
                          .color = INKS[number], .count = 26, .kind = PARTICLE_SPARK, .ticks = 44});
}

static void celebrate(Show *show) {
    int32_t age = BLOCKS_QUAD_TICKS - show->event_ticks - CROWN_TICKS;
    if (age == -CROWN_TICKS / 2 && show->wells == 1)
        effects_ring(&show->effects, row_centre(show->event_row + show->event_rows / 2), FIXED(150),
                     show->event_ink);
    for (int side = 0; side < 2 && age == 0; side++)
        effects_burst(&show->effects,
                      (Burst){vec(side ? BLOCKS_WELL_WIDTH + FIXED(10) : FIXED(-10), FIXED(50)),
                              .speed = FIXED(5), .size = FIXED(3), .gravity = FIXED_ONE / 8,
                              .color = show->event_ink, .count = 6 / int_max(show->wells, 1),
                              .kind = PARTICLE_EMBER, .heading = DEGREES(side ? 315 : 225),
                              .spread = DEGREES(40)});
    if (show->wells == 1 && age >= 0 && age % FIREWORK_GAP_TICKS == 0 &&
        age / FIREWORK_GAP_TICKS < int_min(show->event_rows, FIREWORKS))
        firework(show, age / FIREWORK_GAP_TICKS);
}

/* As the light reaches a pair of columns, their cells throw chips, and embers out into the sky. */
static void shatter(Well *well) {
    int32_t age = BLOCKS_DISSOLVE_TICKS - well->dissolve_ticks, rows = 0;
    int32_t from_middle = age / BLOCKS_MELT_GAP_TICKS - 1,
            side = age % BLOCKS_MELT_GAP_TICKS ? 1 : -1;
    if (from_middle < 0 || from_middle >= BLOCKS_COLUMNS / 2)
        return;
    int32_t x = BLOCKS_COLUMNS / 2 + (side > 0 ? from_middle : -1 - from_middle);
    for (int32_t y = 0; y < BLOCKS_ROWS && rows < MOST_SHATTERED_ROWS; y++) {
        if (well->stack.rows[y] != BLOCKS_FULL_ROW)
            continue;
        bool chip = (x + y) % 3;
        rows++;
        if ((x / 2 + y) % well->show.wells == 0)
            effects_burst(
                &well->show.effects,
                (Burst){cell_centre(x, y), vec(side * FIXED(chip ? 5 : 12), chip ? FIXED(-6) : 0),
                        .speed = FIXED(4), .size = chip ? FIXED(14) : FIXED_RATIO(5, 2),
                        .gravity = chip ? FIXED_ONE / 3 : -FIXED_ONE / 14,
                        .color = blocks_ink(well->tiles[y][x] & TILE_KIND), .count = 1,
                        .kind = chip ? PARTICLE_DEBRIS : PARTICLE_EMBER, .ticks = chip ? 44 : 60});
    }
}

void blocks_show_step(Well *well, int32_t wells) {
    Show *show = &well->show;
    show->wells = wells;
    effects_step(&show->effects);
    if (well->dissolve_ticks > 0)
        shatter(well);
    well->callout_ticks = int_max(well->callout_ticks - 1, 0);
    well->ticks_since_lock = int_min(well->ticks_since_lock + 1, BLOCKS_STREAK_TICKS);
    show->ripple_ticks = int_max(show->ripple_ticks - 1, 0);
    show->comet_ticks = int_max(show->comet_ticks - 1, 0);
    if (show->event_ticks > 0 && --show->event_ticks > 0)
        celebrate(show);
}

void blocks_show_deal(Well *well, PieceKind kind) {
    well->show.ripple_ticks = BLOCKS_PREVIEWS;
    well->show.dealt = kind;
}

/* Each column has its note. */
void blocks_show_shift(Stacker *player, Cues *cues) {
    cues_add_at(cues, &BLOCKS_SOUNDS.shift, player->centre_x,
                scale_step(player->well.falling.piece.x + 2));
}

void blocks_show_turn(Stacker *player, Spin spin, Cues *cues) {
    static const int8_t TUNE[] = {0, 3, 2, 4, 5, 3, 6, 4};
    Show *show = &player->well.show;
    Piece piece = player->well.falling.piece;
    show->melody = (show->melody + 1) % COUNT_OF(TUNE);
    cues_add_at(cues, &BLOCKS_SOUNDS.turn, player->centre_x, scale_step(TUNE[show->melody]));
    if (spin == SPIN_NONE)
        return;
    cues_add_at(cues, &BLOCKS_SOUNDS.wedge, player->centre_x, 0);
    effects_ring(&show->effects, cell_centre(piece.x + 1, piece.y + 1), FIXED(56), INK_GREEN);
}

/* A dropped piece strikes sparks wherever it comes down on something. */
void blocks_show_lock(Stacker *player, Cues *cues) {
    Well *well = &player->well;
    Piece piece = well->last_locked;
    cues_add_at(cues, well->streak_rows ? &BLOCKS_SOUNDS.drop : &BLOCKS_SOUNDS.lock,
                player->centre_x, 0);
    for (int cell = 0; cell < BLOCKS_BOX * BLOCKS_BOX && well->streak_rows; cell++) {
        int32_t x = piece.x + cell % BLOCKS_BOX, y = piece.y + cell / BLOCKS_BOX;
        uint8_t tile = blocks_piece_tile(piece, x - piece.x, y - piece.y);
        if (!tile || tile & TILE_DOWN || (y > 0 && !(well->stack.rows[y - 1] >> x & 1)))
            continue;
        effects_burst(&well->show.effects,
                      (Burst){vec_add(cell_centre(x, y), vec(0, BLOCKS_CELL / 2)),
                              .speed = FIXED(5), .size = FIXED(3), .gravity = FIXED_ONE / 5,
                              .color = blocks_ink(piece.kind),
                              .count = well->show.wells > 1 ? 1 : 3, .kind = PARTICLE_SPARK,
                              .heading = DEGREES(270), .spread = DEGREES(80), .ticks = 16});
    }
}

/* Returns the lowest full row, or else that of the last piece. */
static int32_t lowest_full_row(const Well *well) {
    for (int32_t y = 0; y < BLOCKS_ROWS; y++)
        if (well->stack.rows[y] == BLOCKS_FULL_ROW)
            return y;
    return int_max(well->last_locked.y, 0);
}

static void start_event(Show *show, const char *name, Color ink, int32_t row, int32_t rows,
                        int32_t points) {
    text_format(show->event_name, sizeof show->event_name, "%s", name);
    show->event_ticks = BLOCKS_QUAD_TICKS;
    show->event_ink = ink;
    show->event_row = row;
    show->event_rows = rows;
    show->event_points = points;
    effects_stop_picture(&show->effects, rows >= 4 ? 4 : 3);
}

void blocks_show_clear(Stacker *player, Clear clear, int32_t points, Cues *cues) {
    Well *well = &player->well;
    Show *show = &well->show;
    int32_t row = lowest_full_row(well);
    int32_t lift = clear.back_to_back ? 7 : 0;
    if (clear.lines > 0)
        cues_add_at(cues, &BLOCKS_SOUNDS.lines, player->centre_x,
                    scale_step(int_min(clear.lines - 1 + clear.combo, 9)));
    if (clear.emptied) {
        start_event(show, "ALL CLEAR", INK_CYAN, row, clear.lines, points);
        cues_add_at(cues, &BLOCKS_SOUNDS.emptied, player->centre_x, 0);
    } else if (clear.lines == 4) {
        start_event(show, "QUAD", INK_YELLOW, row, clear.lines, points);
        cues_add_at(cues, &BLOCKS_SOUNDS.quad, player->centre_x, lift);
    } else if (clear.spin == SPIN_FULL && clear.lines > 0) {
        start_event(show, "T-SPIN", INK_GREEN, row, clear.lines, points);
        cues_add_at(cues, &BLOCKS_SOUNDS.spin, player->centre_x, lift);
    } else if (clear.spin != SPIN_NONE) {
        effects_word(&show->effects, row_centre(row + 3),
                     clear.spin == SPIN_MINI ? "MINI T-SPIN" : "T-SPIN", FIXED(17), INK_GREEN);
    } else if (points >= AWARD_LEAST_POINTS * well->level && !well->halted && show->wells == 1) {
        effects_total(&show->effects, row_centre(row + clear.lines + 1), points, FIXED(18),
                      INK_WHITE);
    }
}

void blocks_show_level(Blocks *game, Cues *cues) {
    cues_add(cues, &BLOCKS_SOUNDS.level);
    for (int seat = 0; seat < game->seats && game->seats <= 2; seat++)
        effects_word(&game->players[seat].well.show.effects, vec(FIXED(-84), FIXED(326)), "FASTER",
                     FIXED(16), INK_WHITE);
}

void blocks_show_attack(Stacker *sender, Fixed x, Cues *cues) {
    Show *show = &sender->well.show;
    show->comet_ticks = BLOCKS_COMET_TICKS;
    show->comet_rows = sender->well.outgoing_rows;
    show->comet_seat = sender->target;
    cues_add_at(cues, &BLOCKS_SOUNDS.attack, x, 0);
}

void blocks_show_squeeze(Stacker *player, Cues *cues) {
    start_event(&player->well.show, "HURRY", INK_RED, 0, 0, 0);
    cues_add_at(cues, &BLOCKS_SOUNDS.warning, player->centre_x, 0);
}

void blocks_show_rise(Stacker *player, Cues *cues) {
    cues_add_at(cues, &BLOCKS_SOUNDS.rise, player->centre_x, 0);
    for (int x = 1; x < BLOCKS_COLUMNS; x += 2)
        effects_burst(&player->well.show.effects,
                      (Burst){vec(x * BLOCKS_CELL, BLOCKS_FLOOR_Y), .speed = FIXED(7),
                              .size = FIXED(3), .gravity = FIXED_ONE / 6, .color = INK_RED,
                              .count = 2, .kind = PARTICLE_SPARK, .heading = DEGREES(270),
                              .spread = DEGREES(25), .ticks = 22});
}

void blocks_show_overflow(Stacker *player, Cues *cues) {
    Effects *effects = &player->well.show.effects;
    cues_add_at(cues, &BLOCKS_SOUNDS.overflow, player->centre_x, 0);
    for (int x = 1; x < BLOCKS_COLUMNS; x += 4)
        effects_explode(effects, cell_centre(x, BLOCKS_SHOWN_ROWS - 2 - x % 3), FIXED(36), INK_RED);
    effects_stop_picture(effects, 5);
}

void blocks_show_zero_g(Stacker *player, Cues *cues) {
    start_event(&player->well.show, "ZERO-G", INK_VIOLET, 0, 0, 0);
    cues_add(cues, &BLOCKS_SOUNDS.zero_g);
}

void blocks_show_release(Stacker *player, int32_t rows, int32_t points, Cues *cues) {
    char name[sizeof player->well.show.event_name];
    player->well.callout = (Clear){0};
    start_event(&player->well.show,
                text_format(name, sizeof name, "%d ROW%s", rows, rows == 1 ? "" : "S"), INK_PINK, 0,
                rows, points);
    cues_add(cues, &BLOCKS_SOUNDS.emptied);
    cues_add(cues, &BLOCKS_SOUNDS.blast);
}

void blocks_show_crack(Stacker *player, int32_t y, Cues *cues) {
    effects_word(&player->well.show.effects, row_centre(y + 2), "CRACKED", FIXED(15), INK_CYAN);
    cues_add(cues, &BLOCKS_SOUNDS.crack);
}

void blocks_show_blast(Stacker *player, int32_t y, Cues *cues) {
    Effects *effects = &player->well.show.effects;
    for (int x = 1; x < BLOCKS_COLUMNS; x += 4)
        effects_explode(effects, cell_centre(x, int_max(y - 1, 0)), FIXED(30), INK_MUTED);
    effects_stop_picture(effects, 4);
    cues_add(cues, &BLOCKS_SOUNDS.blast);
}

void blocks_show_prize(Stacker *player, int32_t y, int32_t points, Cues *cues) {
    effects_sparkle(&player->well.show.effects, row_centre(y), FIXED(44), INK_PINK);
    effects_total(&player->well.show.effects, row_centre(y), points, FIXED(18), INK_PINK);
    cues_add_at(cues, &BLOCKS_SOUNDS.spin, player->centre_x, 12);
}

void blocks_show_comet_hit(Stacker *player, int32_t damage, bool breaks, Cues *cues) {
    effects_explode(&player->well.show.effects, COMET_AT,
                    FIXED(breaks ? 56 : 18 + 2 * int_min(damage, 10)), INK_CYAN);
    cues_add_at(cues, breaks ? &BLOCKS_SOUNDS.blast : &BLOCKS_SOUNDS.crack, BLOCKS_WIDTH, 0);
}
