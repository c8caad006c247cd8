/* Each well is drawn in a viewport of its own, where x counts from its left wall. */
#include "games/blocks/blocks.h"

enum {
    WELL_WIDTH = BLOCKS_COLUMNS * BLOCKS_CELL,
    WELL_HEIGHT = BLOCKS_SHOWN_ROWS * BLOCKS_CELL,
    WELL_TOP = BLOCKS_FLOOR_Y - WELL_HEIGHT,
    DRAWN_ROWS = BLOCKS_SHOWN_ROWS + 3,
    RIM = FIXED(4),
    RIM_GAP = FIXED(2),
    FADE_TICKS_PER_ROW = 3,
    COUNTER_PARTS = BLOCKS_LINES_PER_LEVEL,
};

/* The columns on either side of a well. */
typedef struct Layout {
    Fixed gap, width;  /* From the well, and across. */
    Fixed cell, label; /* The sizes of a waiting piece's cell and of small text. */
} Layout;

static const Layout SOLO = {FIXED(26), FIXED(124), FIXED(22), FIXED(14)};
static const Layout VERSUS = {FIXED(15), FIXED(72), FIXED(14), FIXED(12)};

/* Fills a cell but for a margin, which it crosses on the sides where its piece goes on. */
static void draw_slab(Scene *scene, Box cell, uint8_t tile, Fixed margin, Color color) {
    Box core = box_inset(cell, margin);
    Fixed left = tile & TILE_LEFT ? margin : 0, right = tile & TILE_RIGHT ? margin : 0;
    Fixed up = tile & TILE_UP ? margin : 0, down = tile & TILE_DOWN ? margin : 0;
    Box across = box(core.x - left, core.y, core.w + left + right, core.h);
    Box along = box(core.x, core.y - up, core.w, core.h + up + down);
    if ((tile & TILE_KIND) == PIECE_O || !(left + right) || !(up + down)) {
        scene_rect(scene, box(across.x, along.y, across.w, along.h), color);
    } else {
        scene_rect(scene, across, color);
        scene_rect(scene, along, color);
    }
}

static void draw_mark(Scene *scene, Box cell, PieceKind kind, Color color) {
    Vec at = box_centre(cell);
    Fixed reach = cell.w / 7, stroke = cell.w / 12;
    Vec slant = vec(reach, kind == PIECE_S ? -reach : reach);
    switch (kind) {
    case PIECE_I:
        scene_rect(scene, box_around(at, 2 * stroke, 2 * stroke), color);
        break;
    case PIECE_O:
        scene_frame(scene, box_around(at, 5 * reach / 2, 5 * reach / 2), 0, stroke, color);
        break;
    case PIECE_T:
        scene_rect(scene, box_around(at, stroke, 5 * reach / 2), color);
        scene_rect(scene, box_around(at, 5 * reach / 2, stroke), color);
        break;
    case PIECE_S:
    case PIECE_Z:
        scene_line(scene, vec_sub(at, slant), vec_add(at, slant), stroke, color);
        break;
    case PIECE_J:
        scene_ring(scene, at, 4 * reach / 3, stroke, color);
        break;
    case PIECE_L:
        scene_polygon(
            scene, (Vec[]){{at.x, at.y - reach}, vec_add(at, slant), {at.x - reach, at.y + reach}},
            3, color);
        break;
    default:
        scene_rect(scene, box_around(at, 3 * reach, stroke), color);
    }
}

typedef struct Paint {
    Color edge, fill, mark; /* A mark in INK_BACKGROUND is left out. */
} Paint;

static Paint resting_paint(Color ink) {
    return (Paint){ink, color_dim(ink, FIXED_RATIO(72, 100)), color_dim(ink, FIXED_RATIO(1, 5))};
}

static void draw_tile(Scene *scene, Box cell, uint8_t tile, Paint paint) {
    draw_slab(scene, cell, tile, cell.w / 26, paint.edge);
    draw_slab(scene, cell, tile, int_max(cell.w / 8, cell.w / 26 + scene_pixel(scene)), paint.fill);
    if (paint.mark != INK_BACKGROUND)
        draw_mark(scene, cell, tile & TILE_KIND, paint.mark);
}

/* `corner` is the bottom left cell of the piece's box. */
static void draw_piece_at(Scene *scene, Piece piece, Box corner, Paint paint) {
    for (int row = 0; row < BLOCKS_BOX; row++) {
        for (int column = 0; column < BLOCKS_BOX; column++) {
            uint8_t tile = blocks_piece_tile(piece, column, row);
            Box cell =
                box(corner.x + column * corner.w, corner.y - row * corner.h, corner.w, corner.h);
            if (tile)
                draw_tile(scene, cell, tile, paint);
        }
    }
}

static void draw_piece(Scene *scene, Piece piece, Paint paint) {
    draw_piece_at(scene, piece, blocks_cell_box(piece.x, piece.y), paint);
}

static void draw_waiting_piece(Scene *scene, PieceKind kind, Vec centre, Fixed cell, Color ink) {
    Fixed left = kind == PIECE_I || kind == PIECE_O ? 2 * cell : 3 * cell / 2;
    Fixed down = kind == PIECE_I ? 3 * cell / 2 : cell;
    draw_piece_at(scene, (Piece){.kind = kind}, box(centre.x - left, centre.y + down, cell, cell),
                  resting_paint(ink));
}

static void draw_rim(Scene *scene, const Well *well) {
    static const Color LEVEL_INKS[] = {INK_BLUE, INK_VIOLET, INK_CYAN, INK_GREEN, INK_PINK};
    bool danger = blocks_height(&well->stack) > BLOCKS_DANGER_ROWS;
    Color ink = danger ? INK_RED : LEVEL_INKS[well->level % COUNT_OF(LEVEL_INKS)];
    Fixed left = -RIM - RIM_GAP, right = WELL_WIDTH + RIM_GAP;
    int32_t dashes = danger ? BLOCKS_SHOWN_ROWS : 1;
    Fixed length = danger ? BLOCKS_CELL / 2 : WELL_HEIGHT + RIM_GAP;
    for (int i = 0; i < dashes; i++) {
        scene_rect(scene, box(left, WELL_TOP + i * BLOCKS_CELL, RIM, length), ink);
        scene_rect(scene, box(right, WELL_TOP + i * BLOCKS_CELL, RIM, length), ink);
    }
    scene_rect(scene, box(left, BLOCKS_FLOOR_Y + RIM_GAP, right + RIM - left, RIM), ink);
    for (int x = 1; x < BLOCKS_COLUMNS; x++)
        scene_rect(scene, box(x * BLOCKS_CELL - FIXED_ONE / 2, WELL_TOP, FIXED_ONE, WELL_HEIGHT),
                   INK_PANEL);
    scene_rect(scene, box(0, WELL_TOP, WELL_WIDTH, FIXED_ONE), INK_LINE);
}

/* A full row melts from the middle outwards. */
static void draw_dissolving_row(Scene *scene, const Well *well, int32_t y) {
    enum { STAGGER_TICKS = 2, MELT_TICKS = BLOCKS_DISSOLVE_TICKS - 4 * STAGGER_TICKS };
    for (int x = 0; x < BLOCKS_COLUMNS; x++) {
        int32_t from_wall = int_min(x, BLOCKS_COLUMNS - 1 - x);
        int32_t left = int_min(well->dissolve_ticks - STAGGER_TICKS * from_wall, MELT_TICKS);
        Fixed side = (BLOCKS_CELL - FIXED(2)) / MELT_TICKS * left;
        if (left > 0)
            scene_rect(scene, box_around(box_centre(blocks_cell_box(x, y)), side, side),
                       color_bright(blocks_ink(well->tiles[y][x] & TILE_KIND), FIXED_ONE / 2));
    }
}

static void draw_stack(Scene *scene, const Well *well, int32_t faded_rows) {
    for (int y = 0; y < DRAWN_ROWS && well->stack.rows[y]; y++) {
        if (well->stack.rows[y] == BLOCKS_FULL_ROW) {
            draw_dissolving_row(scene, well, y);
            continue;
        }
        for (int x = 0; x < BLOCKS_COLUMNS; x++) {
            uint8_t tile = well->tiles[y][x];
            if (tile)
                draw_tile(scene, blocks_cell_box(x, y), tile,
                          resting_paint(y < faded_rows ? INK_LINE : blocks_ink(tile & TILE_KIND)));
        }
    }
}

/* A streak rises from each column of the piece that was dropped, and draws in. */
static void draw_streak(Scene *scene, const Well *well) {
    Piece piece = well->last_locked;
    int32_t ticks_left = BLOCKS_STREAK_TICKS - well->ticks_since_lock;
    Fixed length = int_min(well->streak_rows, 8) * BLOCKS_CELL / BLOCKS_STREAK_TICKS * ticks_left;
    if (length == 0 || scene_reduced_effects(scene))
        return;
    for (int column = 0; column < BLOCKS_BOX; column++) {
        for (int row = 0; row < BLOCKS_BOX; row++) {
            uint8_t tile = blocks_piece_tile(piece, column, row);
            Box cell = blocks_cell_box(piece.x + column, piece.y + row);
            if (tile && !(tile & TILE_UP))
                scene_rect(scene,
                           box(cell.x + cell.w / 2 - FIXED(2), cell.y - length, FIXED(4), length),
                           color_dim(blocks_ink(piece.kind), FIXED_ONE / 2));
        }
    }
}

static void draw_falling(Scene *scene, const Blocks *game, const Well *well) {
    enum { DIM_STEPS = 6 };
    Piece piece = well->falling.piece;
    Color ink = blocks_ink(piece.kind);
    draw_piece(scene, blocks_dropped(&well->stack, piece),
               (Paint){color_dim(ink, FIXED_RATIO(45, 100)), INK_BACKGROUND, INK_BACKGROUND});
    int32_t step =
        int_min(well->falling.lock_ticks * DIM_STEPS / blocks_lock_delay(game, well), DIM_STEPS);
    Fixed dimming = FIXED_RATIO(3, 10) + step * FIXED_RATIO(7, 100);
    draw_piece(scene, piece,
               (Paint){color_bright(ink, FIXED_RATIO(DIM_STEPS - step, 2 * DIM_STEPS)),
                       color_dim(ink, dimming), INK_WHITE});
}

static void draw_label(Scene *scene, Vec at, Fixed size, Color ink, const char *text) {
    scene_text(scene, at, (TextStyle){size, ink, ALIGN_CENTRE, false, size / 8}, text);
}

/* Draws a titled card with room for some pieces, and returns the centre of the first. */
static Vec draw_card(Scene *scene, const Layout *layout, Fixed x, int32_t pieces,
                     const char *title) {
    Fixed height = layout->cell * (3 * pieces + 1);
    draw_label(scene, vec(x, WELL_TOP + FIXED(8)), layout->label, INK_MUTED, title);
    scene_frame(scene, box(x - layout->width / 2, WELL_TOP + FIXED(26), layout->width, height),
                FIXED(8), FIXED_RATIO(3, 2), INK_LINE);
    return vec(x, WELL_TOP + FIXED(26) + 2 * layout->cell);
}

/* Names the last clear, a word to a line. */
static void draw_callout(Scene *scene, const Layout *layout, Vec at, const Well *well) {
    static const char *const LINES[] = {NULL, "SINGLE", "DOUBLE", "TRIPLE", "QUAD"};
    Clear clear = well->callout;
    char combo[16];
    const struct {
        bool shown;
        Color ink;
        const char *text;
    } words[] = {
        {clear.spin == SPIN_MINI, INK_GREEN, "MINI"},
        {clear.spin != SPIN_NONE, INK_GREEN, "T-SPIN"},
        {clear.lines > 1 || (clear.lines && clear.spin), clear.lines == 4 ? INK_PINK : INK_WHITE,
         LINES[clear.lines]},
        {clear.back_to_back, INK_YELLOW, "BACK TO"},
        {clear.back_to_back, INK_YELLOW, "BACK"},
        {clear.combo > 0, INK_CYAN, text_format(combo, sizeof combo, "RUN %d", clear.combo + 1)},
        {clear.emptied, INK_ORANGE, "EMPTY"},
        {clear.emptied, INK_ORANGE, "WELL"},
    };
    Fixed size = layout->width / 7 + FIXED_ONE;
    Fixed faded = int_max(FIXED_ONE - FIXED(well->callout_ticks) / 16, 0);
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (!words[i].shown)
            continue;
        TextStyle style = {size, color_dim(words[i].ink, faded), ALIGN_CENTRE, true, 0};
        scene_text(scene, at, style, words[i].text);
        at.y += 8 * size / 5;
    }
}

static void draw_sides(Scene *scene, const Layout *layout, const Well *well) {
    Fixed offset = layout->gap + layout->width / 2;
    Vec at = draw_card(scene, layout, -offset, 1, "HOLD");
    if (well->held)
        draw_waiting_piece(scene, well->held, at, layout->cell,
                           well->hold_used ? INK_LINE : blocks_ink(well->held));
    if (well->callout_ticks > 0)
        draw_callout(scene, layout, vec(at.x, at.y + 2 * layout->cell + FIXED(40)), well);
    at = draw_card(scene, layout, WELL_WIDTH + offset, BLOCKS_PREVIEWS, "NEXT");
    for (int i = 0; i < BLOCKS_PREVIEWS; i++, at.y += 3 * layout->cell)
        draw_waiting_piece(scene, well->next[i], at, layout->cell, blocks_ink(well->next[i]));
}

/* A labelled number, above a bar that has some of its parts lit. */
static void draw_counter(Scene *scene, Fixed x, const char *label, int32_t value, int32_t filled) {
    enum { PITCH = FIXED(12) };
    draw_label(scene, vec(x, FIXED(498)), SOLO.label, INK_MUTED, label);
    scene_textf(scene, vec(x, FIXED(538)), (TextStyle){FIXED(36), INK_WHITE, ALIGN_CENTRE, true, 0},
                "%d", value);
    for (int i = 0; i < COUNTER_PARTS; i++)
        scene_rect(
            scene,
            box(x + (i - COUNTER_PARTS / 2) * PITCH + FIXED(1), FIXED(576), FIXED(10), FIXED(10)),
            i < filled ? INK_CYAN : INK_PANEL);
}

static void draw_progress(Scene *scene, const Blocks *game, const Well *well) {
    Fixed offset = SOLO.gap + SOLO.width / 2;
    int32_t goal = game->goal_lines, done = int_min(well->lines, goal);
    draw_counter(scene, -offset, "LEVEL", well->level, well->lines % BLOCKS_LINES_PER_LEVEL);
    if (goal)
        draw_counter(scene, WELL_WIDTH + offset, "TO GO", goal - done, COUNTER_PARTS * done / goal);
}

static void draw_meter(Scene *scene, const Well *well) {
    for (int y = 0; y < int_min(blocks_waiting_rows(well), BLOCKS_SHOWN_ROWS); y++)
        scene_rect(scene, box(FIXED(-14), blocks_cell_box(0, y).y + FIXED(2), FIXED(6), FIXED(22)),
                   INK_RED);
}

static void draw_announcement(Scene *scene, const Blocks *game, const Well *well) {
    Vec at = vec(WELL_WIDTH / 2, FIXED(250));
    char round[16];
    bool versus = game->mode == BLOCKS_VERSUS;
    if (game->ready_ticks > 0) {
        banner_draw(scene, at, BLOCKS_WIDTH, INK_YELLOW, "READY",
                    versus ? text_format(round, sizeof round, "Round %d", game->round) : NULL);
    } else if (game->ending_ticks > 0) {
        scene_rect(scene, box_around(at, WELL_WIDTH, FIXED(64)), INK_PANEL);
        banner_draw(scene, at, BLOCKS_WIDTH, well->topped_out ? INK_RED : INK_GREEN,
                    well->topped_out ? "OVERFLOW"
                    : versus         ? "WINNER"
                                     : "FINISH",
                    NULL);
    }
}

static void draw_well(Scene *scene, const Blocks *game, const Well *well) {
    int32_t ending_age = BLOCKS_ENDING_TICKS - game->ending_ticks;
    draw_rim(scene, well);
    draw_streak(scene, well);
    draw_stack(scene, well, well->topped_out ? ending_age / FADE_TICKS_PER_ROW : 0);
    if (well->ticks_since_lock < STRUCK_TICKS && well->last_locked.kind) {
        Color ink = blocks_ink(well->last_locked.kind);
        draw_piece(scene, well->last_locked, (Paint){INK_WHITE, ink, INK_WHITE});
    }
    if (well->falling.piece.kind)
        draw_falling(scene, game, well);
    draw_announcement(scene, game, well);
    effects_draw(&well->effects, scene);
}

static void draw_rival_name(Scene *scene, const Blocks *game, int32_t index) {
    const Stacker *player = &game->players[index];
    Fixed y = FIXED(578);
    scene_text(scene, vec(player->centre_x - FIXED(120), y),
               (TextStyle){FIXED(15), INK_WHITE, ALIGN_LEFT, true, FIXED(2)},
               rival_name(game->people, index));
    for (int i = 0; i < BLOCKS_ROUNDS_TO_WIN; i++) {
        Vec at = vec(player->centre_x + FIXED(86 + 26 * i), y);
        if (i < player->rounds_won)
            scene_disc(scene, at, FIXED(9), INK_YELLOW);
        else
            scene_ring(scene, at, FIXED(9), FIXED(2), INK_LINE);
    }
}

void blocks_draw(const void *state, Scene *scene) {
    const Blocks *game = state;
    bool versus = game->mode == BLOCKS_VERSUS;
    const Layout *layout = versus ? &VERSUS : &SOLO;
    Fixed margin = layout->gap + layout->width + FIXED(4);
    Box shown = box(-margin, 0, WELL_WIDTH + 2 * margin, BLOCKS_HEIGHT);
    Vec size = versus ? vec(BLOCKS_WIDTH / 2 - FIXED(4), FIXED(570)) : vec(shown.w, shown.h);
    for (int i = 0; i < blocks_well_count(game); i++) {
        const Stacker *player = &game->players[i];
        scene_push(scene, box(player->centre_x - size.x / 2, 0, size.x, size.y), shown);
        draw_sides(scene, layout, &player->well);
        if (versus)
            draw_meter(scene, &player->well);
        else
            draw_progress(scene, game, &player->well);
        draw_well(scene, game, &player->well);
        scene_pop(scene);
        if (versus)
            draw_rival_name(scene, game, i);
    }
}
