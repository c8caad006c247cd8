/* A cell of a piece or of the stack, as a sprite. Each kind has a mark, so colour is never the only
 * thing that tells them apart. */
#include "art/blocks.h"
#include "games/blocks/draw.h"

typedef struct TileLook {
    uint32_t tile;
    Fixed side;
    TilePaint paint;
} TileLook;

static Fixed percent(int32_t share) {
    return share * (FIXED_ONE / 100);
}

static __attribute__((noinline)) void draw_mark(Scene *scene, Fixed side, PieceKind kind,
                                                Color color) {
    Fixed reach = side / 7, stroke = side / 12;
    Vec at = {0}, slant = vec(reach, kind == PIECE_S ? -reach : reach);
    switch (kind) {
    case PIECE_I:
        scene_disc(scene, at, stroke * 4 / 3, color);
        break;
    case PIECE_O:
        scene_frame(scene, box_around(at, 5 * reach / 2, 5 * reach / 2), 0, stroke, color);
        break;
    case PIECE_T:
        scene_line(scene, vec(-reach, 0), vec(reach, 0), stroke, color);
        scene_line(scene, vec(0, -reach), vec(0, reach), stroke, color);
        break;
    case PIECE_S:
    case PIECE_Z:
        scene_line(scene, vec_sub(at, slant), slant, stroke, color);
        break;
    case PIECE_J:
        scene_ring(scene, at, 4 * reach / 3, stroke, color);
        break;
    case PIECE_L:
        scene_polygon(scene, (Vec[]){{0, -reach}, slant, {-reach, reach}}, 3, color);
        break;
    default:
        scene_line(scene, vec(-reach, 0), vec(reach, 0), stroke, color);
    }
}

/* Fills a cell but for a margin, which it crosses on the sides where its piece goes on. */
static void draw_slab(Scene *scene, Box cell, uint32_t tile, Fixed margin, Color color) {
    Box core = box_inset(cell, margin);
    Fixed left = tile & TILE_LEFT ? margin : 0, right = tile & TILE_RIGHT ? margin : 0;
    Fixed up = tile & TILE_UP ? margin : 0, down = tile & TILE_DOWN ? margin : 0;
    Box across = box(core.x - left, core.y, core.w + left + right, core.h);
    Box along = box(core.x, core.y - up, core.w, core.h + up + down);
    if ((tile & TILE_KIND) == PIECE_O) {
        scene_rect(scene, box(across.x, along.y, across.w, along.h), color);
    } else {
        scene_rect(scene, across, color);
        scene_rect(scene, along, color);
    }
}

/* `glow` is from 0, at rest, to 100 for the piece in play. */
static void draw_neon(Scene *scene, Box cell, uint32_t tile, Color ink, int32_t glow) {
    Fixed gap = cell.w / 26;
    draw_slab(scene, cell, tile, gap, color_bright(ink, percent(glow / 2)));
    draw_slab(scene, cell, tile, int_max(cell.w / 8, gap + scene_pixel(scene)),
              color_dim(ink, percent(66 - glow * 2 / 5)));
    draw_mark(scene, cell.w, tile & TILE_KIND, color_bright(ink, percent(glow)));
}

static void draw_jewel(Scene *scene, Box cell, PieceKind kind, Color ink, int32_t glow) {
    Fixed outer = cell.w / 2 - cell.w / 40, inner = cell.w * 5 / 16;
    Box face = box(-inner, -inner, 2 * inner, 2 * inner);
    int32_t lift = glow / 4;
    scene_round_rect(scene, box(-outer, -outer, 2 * outer, 2 * outer), cell.w / 14,
                     color_bright(ink, percent(lift - 60)));
    outer -= cell.w / 40;
    scene_polygon(scene, (Vec[]){{outer, -outer}, {outer, outer}, {0, 0}}, 3,
                  color_bright(ink, percent(lift - 40)));
    scene_polygon(scene, (Vec[]){{-outer, -outer}, {0, 0}, {-outer, outer}}, 3,
                  color_bright(ink, percent(lift + 6)));
    scene_polygon(scene, (Vec[]){{-outer, -outer}, {outer, -outer}, {0, 0}}, 3,
                  color_bright(ink, percent(lift + 46)));
    scene_round_rect(scene, face, cell.w / 30,
                     scene_vertical(scene, face, color_bright(ink, percent(lift - 24)),
                                    color_bright(ink, percent(lift + 2))));
    scene_polygon(scene, (Vec[]){{-inner, -inner}, {inner * 3 / 4, -inner}, {-inner, inner / 2}}, 3,
                  color_clear(INK_WHITE, percent(88)));
    draw_mark(scene, cell.w * 5 / 6, kind, color_bright(ink, percent(lift + 48)));
}

static void draw_window(Scene *scene, Box cell, PieceKind kind, Color ink, int32_t glow) {
    Box wall = box_inset(cell, cell.w / 40), pane = box_inset(cell, cell.w / 6);
    scene_rect(scene, wall,
               scene_vertical(scene, wall, color_bright(ink, percent(glow / 3 - 10)),
                              color_bright(ink, percent(glow / 3 - 42))));
    scene_round_rect(scene, box_inset(pane, -cell.w / 24), cell.w / 8, color_dim(ink, percent(70)));
    scene_round_rect(scene, pane, cell.w / 10,
                     scene_vertical(scene, pane, color_bright(ink, percent(30)), RGB(0xfff0c0)));
    draw_mark(scene, cell.w * 6 / 5, kind, color_dim(ink, percent(55)));
    scene_rect(scene, box(wall.x + cell.w / 14, pane.y + pane.h, wall.w - cell.w / 7, cell.w / 14),
               color_bright(ink, percent(50)));
}

static void draw_pearl(Scene *scene, Box cell, PieceKind kind, Color ink, int32_t glow) {
    Vec light = {-cell.w / 6, -cell.w / 5};
    scene_round_rect(scene, box_inset(cell, cell.w / 40), cell.w * 3 / 8,
                     scene_radial(scene, light, cell.w * 4 / 5,
                                  STOPS({0, color_bright(ink, percent(65 + glow / 4))},
                                        {percent(45), color_bright(ink, percent(glow / 3))},
                                        {FIXED_ONE, color_dim(ink, percent(55 - glow / 3))})));
    draw_mark(scene, cell.w * 5 / 6, kind, color_dim(ink, percent(35)));
    scene_ellipse(scene, vec(-cell.w / 5, -cell.w / 4), vec(cell.w / 8, cell.w / 14), DEGREES(325),
                  INK_WHITE);
}

static const Picture *rubbish_picture(uint32_t tile) {
    static const Picture *const PICTURES[] = {&blocks_tile_rubble, &blocks_tile_dynamite,
                                              &blocks_tile_crystal, &blocks_tile_gem,
                                              &blocks_tile_banked};
    return PICTURES[(tile & TILE_KIND) - PIECE_RUBBLE];
}

static void tile_sprite(Scene *scene, const void *given) {
    const TileLook *look = given;
    TileShade shade = look->paint.shade;
    PieceKind kind = look->tile & TILE_KIND;
    Box cell = box_around(vec(0, 0), look->side, look->side), inside = box_inset(cell, cell.w / 16);
    Color ink = shade == SHADE_SPENT ? INK_LINE : blocks_ink(kind);
    int32_t glow = shade >= SHADE_FALLING ? 100 - 40 * ((int32_t)shade - SHADE_FALLING) : 0;
    if (shade == SHADE_GHOST) {
        scene_round_rect(scene, inside, cell.w / 8, color_clear(ink, percent(82)));
        scene_frame(scene, inside, cell.w / 8, cell.w / 14, color_dim(ink, percent(12)));
    } else if (shade == SHADE_HINT) {
        scene_ring(scene, vec(0, 0), cell.w / 3, cell.w / 10, INK_WHITE);
    } else if (shade == SHADE_STRUCK) {
        scene_round_rect(scene, box_inset(cell, cell.w / 40), cell.w / 8,
                         color_bright(ink, percent(55)));
        scene_round_rect(scene, box_inset(cell, cell.w / 7), cell.w / 8, INK_WHITE);
    } else if (kind >= PIECE_RUBBLE && shade != SHADE_SPENT) {
        scene_picture(scene, rubbish_picture(kind), (Placing){.width = cell.w, .smooth = true},
                      UNTINTED);
    } else if (look->paint.style == STYLE_NEON) {
        draw_neon(scene, cell, look->tile, ink, glow);
    } else if (look->paint.style == STYLE_WINDOW && shade != SHADE_SPENT) {
        draw_window(scene, cell, kind, ink, glow);
    } else if (look->paint.style == STYLE_PEARL) {
        draw_pearl(scene, cell, kind, ink, glow);
    } else {
        draw_jewel(scene, cell, kind, ink, glow);
    }
}

void blocks_draw_tile(Scene *scene, Box cell, uint8_t tile, TilePaint paint) {
    if (scene_high_contrast(scene))
        paint.style = STYLE_NEON;
    /* Only neon shows its joins. */
    TileLook look = {paint.style == STYLE_NEON ? tile : tile & TILE_KIND, cell.w, paint};
    scene_sprite(scene, box_centre(cell), vec(cell.w * 9 / 16, cell.w * 9 / 16), tile_sprite, &look,
                 sizeof look);
}

/* `corner` is the bottom left cell of the piece's box. */
static void draw_piece_at(Scene *scene, Piece piece, Box corner, TilePaint paint) {
    for (int row = 0; row < BLOCKS_BOX; row++) {
        for (int column = 0; column < BLOCKS_BOX; column++) {
            uint8_t tile = blocks_piece_tile(piece, column, row);
            Box cell =
                box(corner.x + column * corner.w, corner.y - row * corner.h, corner.w, corner.h);
            if (tile)
                blocks_draw_tile(scene, cell, tile, paint);
        }
    }
}

void blocks_draw_piece(Scene *scene, Piece piece, TilePaint paint) {
    draw_piece_at(scene, piece, blocks_cell_box(piece.x, piece.y), paint);
}

static void waiting_sprite(Scene *scene, const void *given) {
    const TileLook *look = given;
    Piece piece = {(PieceKind)look->tile};
    Fixed cell = look->side;
    Fixed left = piece.kind == PIECE_I || piece.kind == PIECE_O ? 2 * cell : 3 * cell / 2;
    Fixed down = piece.kind == PIECE_I ? 2 * cell : 3 * cell / 2;
    for (int i = 0; i < BLOCKS_BOX * BLOCKS_BOX; i++) {
        int32_t column = i % BLOCKS_BOX, row = i / BLOCKS_BOX;
        TileLook one = {blocks_piece_tile(piece, column, row), cell, look->paint};
        Vec at = {column * cell + cell / 2 - left, down - row * cell};
        if (!one.tile)
            continue;
        scene_push(scene, box_around(at, cell, cell), box_around(vec(0, 0), cell, cell));
        tile_sprite(scene, &one);
        scene_pop(scene);
    }
}

void blocks_draw_waiting_piece(Scene *scene, PieceKind kind, Vec centre, Fixed cell,
                               TilePaint paint) {
    if (scene_high_contrast(scene))
        paint.style = STYLE_NEON;
    TileLook look = {kind, sprite_length(scene, cell), paint};
    scene_sprite(scene, centre, vec(cell * 9 / 4, cell * 5 / 4), waiting_sprite, &look,
                 sizeof look);
}

static void draw_sample(Scene *scene, int32_t kind, TilePaint paint) {
    blocks_draw_waiting_piece(scene, (PieceKind)kind, vec(KEY_SIDE / 2, KEY_SIDE / 2),
                              kind == PIECE_I ? KEY_SIDE * 2 / 9 : KEY_SIDE * 3 / 10, paint);
}

void blocks_draw_key_piece(Scene *scene, int32_t kind) {
    draw_sample(scene, kind, (TilePaint){0});
}

void blocks_draw_key_ghost(Scene *scene, int32_t kind) {
    draw_sample(scene, kind, (TilePaint){.shade = SHADE_GHOST});
}

void blocks_draw_key_tile(Scene *scene, int32_t kind) {
    blocks_draw_tile(scene, box_inset(box(0, 0, KEY_SIDE, KEY_SIDE), KEY_SIDE / 8), (uint8_t)kind,
                     (TilePaint){0});
}

void blocks_draw_style_sample(Scene *scene, int32_t style) {
    draw_sample(scene, PIECE_T, (TilePaint){(TileStyle)style});
}
