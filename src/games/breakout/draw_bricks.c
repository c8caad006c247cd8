/* Bricks: each stratum cuts them from its own stone, and each special kind has a sign. */
#include "art/breakout.h"
#include "games/breakout/draw.h"

typedef struct BrickLook {
    Vec size;
    Color color;
    int32_t stratum, kind, hits, variety;
} BrickLook;

void breakout_block_draw(Scene *scene, Box area, Fixed bevel, Color color) {
    Box face = box_inset(area, bevel);
    Fixed right = area.x + area.w, bottom = area.y + area.h;
    const Vec lit[] = {{area.x, bottom},          {area.x, area.y}, {right, area.y},
                       {face.x + face.w, face.y}, {face.x, face.y}, {face.x, face.y + face.h}};
    scene_rect(scene, area, color_dim(color, PERCENT(48)));
    scene_polygon(scene, lit, COUNT_OF(lit), color_bright(color, PERCENT(55)));
    scene_rect(scene, face,
               scene_vertical(scene, face, color_bright(color, PERCENT(12)),
                              color_dim(color, PERCENT(16))));
}

static void sandstone_draw(Scene *scene, Box body, const BrickLook *look) {
    Color cut = color_dim(look->color, PERCENT(34));
    Vec carving[7];
    breakout_block_draw(scene, body, body.h / 7, look->color);
    for (int i = 0; i < COUNT_OF(carving); i++)
        carving[i] = vec((i - 3) * body.w / 11, (i % 2 ? 1 : -1) * body.h / 9);
    if (look->variety == 0) {
        scene_path(scene, carving, COUNT_OF(carving), FIXED(2), cut);
    } else if (look->variety == 1) {
        scene_ring(scene, ORIGIN, body.h / 4, FIXED(2), cut);
        for (int side = -1; side <= 1; side += 2)
            scene_line(scene, vec(side * body.w / 6, 0), vec(side * body.w / 3, 0), FIXED(2), cut);
    }
}

static void jade_draw(Scene *scene, Box body, const BrickLook *look) {
    Box face = box_inset(body, FIXED(2));
    scene_round_rect(scene, body, body.h / 3, color_dim(look->color, PERCENT(52)));
    scene_round_rect(
        scene, face, body.h / 4,
        scene_linear(scene, vec(0, face.y), vec(0, face.y + face.h),
                     STOPS({0, look->color}, {PERCENT(55), color_dim(look->color, PERCENT(24))},
                           {FIXED_ONE, color_bright(look->color, PERCENT(30))})));
    scene_round_rect(scene,
                     box(face.x + FIXED(5), face.y + FIXED(2), face.w - FIXED(10), face.h / 4),
                     FIXED(3), color_clear(PURE_WHITE, PERCENT(48)));
}

static void frost_draw(Scene *scene, Box body, const BrickLook *look) {
    Fixed top = body.y + FIXED(3), foot = -top, x = (look->variety - 1) * body.w / 6;
    const Vec shine[] = {{x, top}, {x + FIXED(12), top}, {x, foot}, {x - FIXED(12), foot}};
    breakout_block_draw(scene, body, FIXED(3), look->color);
    scene_polygon(scene, shine, COUNT_OF(shine), color_clear(PURE_WHITE, PERCENT(62)));
    scene_line(scene, vec(x + FIXED(17), top), vec(x + FIXED(6), foot), FIXED(2),
               color_clear(PURE_WHITE, PERCENT(62)));
    for (int i = 0; look->kind != BRICK_ICE && i < 4; i++) /* Snow. */
        scene_ellipse(scene, vec((2 * i - 3) * body.w / 9, body.y + FIXED(2)),
                      vec(body.w / 6, FIXED(3 + (i + look->variety) % 2)), 0, PURE_WHITE);
}

static void ingot_draw(Scene *scene, Box body, const BrickLook *look) {
    Box core = box_inset(body, FIXED(4));
    breakout_block_draw(scene, body, FIXED(2), color_dim(look->color, PERCENT(50)));
    scene_round_rect(
        scene, core, FIXED(3),
        scene_radial(scene, ORIGIN, core.w * 3 / 5,
                     STOPS({0, color_bright(look->color, PERCENT(62))}, {PERCENT(45), look->color},
                           {FIXED_ONE, color_dim(look->color, PERCENT(25))})));
    Fixed x = (look->variety - 1) * body.w / 4;
    const Vec crust[] = {
        {x, core.y}, {x + FIXED(4), -FIXED(2)}, {x - FIXED(3), FIXED(2)}, {x, -core.y}};
    scene_path(scene, crust, COUNT_OF(crust), FIXED(1), color_dim(look->color, PERCENT(45)));
}

static void jewel_draw(Scene *scene, Box body, const BrickLook *look) {
    static const int8_t LIGHT[] = {65, 35, -22, -52, -34, 18};
    Fixed x = body.w / 2, y = body.h / 2, cut = y * 2 / 3, inner = x - 2 * cut;
    const Vec rim[] = {{-x, 0}, {cut - x, -y}, {x - cut, -y}, {x, 0}, {x - cut, y}, {cut - x, y}};
    const Vec table[] = {{-inner - cut / 2, 0}, {-inner, -y / 2}, {inner, -y / 2},
                         {inner + cut / 2, 0},  {inner, y / 2},   {-inner, y / 2}};
    for (int i = 0; i < COUNT_OF(rim); i++) {
        int next = (i + 1) % COUNT_OF(rim);
        scene_polygon(scene, (const Vec[]){rim[i], rim[next], table[next], table[i]}, 4,
                      color_bright(look->color, PERCENT(LIGHT[i])));
    }
    scene_polygon(scene, table, COUNT_OF(table), look->color);
    if (look->variety == 0)
        star_draw(scene, table[1], 4, vec(FIXED(6), FIXED(6)), PERCENT(25), PURE_WHITE);
}

static void stone_draw(Scene *scene, Box body, const BrickLook *look) {
    static void (*const CUTS[STRATUM_COUNT])(Scene *, Box, const BrickLook *) = {
        sandstone_draw, jade_draw, frost_draw, ingot_draw, jewel_draw};
    CUTS[look->stratum](scene, body, look);
}

/* An iron band for each hit that it has left, and a crack once one has gone. */
static void bands_draw(Scene *scene, Box body, int32_t hits) {
    const Vec crack[] = {
        {FIXED(9), body.y}, {FIXED(16), -FIXED(3)}, {FIXED(11), FIXED(3)}, {FIXED(20), -body.y}};
    if (hits == 1)
        scene_path(scene, crack, COUNT_OF(crack), FIXED(2), KIT_DARK);
    for (int band = 0; band < hits; band++) {
        Vec at = {(2 * band + 1 - hits) * body.w / (2 * hits + 1), 0};
        breakout_block_draw(scene, box_around(at, FIXED(11), body.h), FIXED(2), RGB(0x505874));
        scene_disc(scene, at, FIXED(2), RGB(0xe8f0ff));
    }
}

static void steel_draw(Scene *scene, Box body) {
    breakout_block_draw(scene, body, FIXED(3), RGB(0x747e9c));
    for (int i = -1; i <= 1; i++)
        scene_line(scene, vec(i * FIXED(11) - FIXED(5), body.h / 4),
                   vec(i * FIXED(11) + FIXED(5), -body.h / 4), FIXED(3), RGB(0x40465c));
    for (int i = 0; i < 4; i++)
        scene_disc(scene,
                   vec((i % 2 ? 1 : -1) * (body.w / 2 - FIXED(7)), (i / 2 ? 1 : -1) * body.h / 5),
                   FIXED(2), RGB(0xd8e0f8));
}

/* A special brick is a dark plaque in a frame of its colour, with its sign. */
static void plaque_draw(Scene *scene, Box body, const BrickLook *look) {
    static const Picture *const SIGNS[BRICK_KINDS] = {
        [BRICK_GATE] = &breakout_icon_lock,   [BRICK_BLAST] = &breakout_icon_bomb,
        [BRICK_URN] = &breakout_icon_urn,     [BRICK_KEY] = &breakout_icon_key,
        [BRICK_SEED] = &breakout_icon_seed,   [BRICK_ICICLE] = &breakout_icon_spikes,
        [BRICK_EMBER] = &breakout_icon_flame, [BRICK_PRISM] = &breakout_icon_prism};
    Box plaque = box_inset(body, FIXED(3));
    bool gate = look->kind == BRICK_GATE;
    breakout_block_draw(scene, body, FIXED(2), gate ? RGB(0xa88430) : look->color);
    scene_rect(scene, plaque, color_dim(look->color, PERCENT(gate ? 86 : 70)));
    for (int i = -2; gate && i <= 2; i++)
        if (i != 0)
            scene_rect(scene, box_around(vec(i * body.w / 6, 0), FIXED(4), plaque.h),
                       RGB(0xc8a040));
    if (!gate)
        scene_glow(scene, ORIGIN, body.w * 2 / 5, look->color);
    if (look->kind == BRICK_VENT) {
        for (int i = -2; i <= 2; i++)
            scene_round_rect(scene, box_around(vec(i * body.w / 7, 0), FIXED(5), plaque.h * 2 / 3),
                             FIXED(2), look->hits > 1 || i % 2 ? RGB(0xffd060) : KIT_DARK);
        return;
    }
    scene_picture(scene, SIGNS[look->kind], (Placing){ORIGIN, plaque.h},
                  (Tint){.ink = color_bright(look->color, PERCENT(gate ? 10 : 80))});
}

static void brick_sprite(Scene *scene, const void *given) {
    const BrickLook *look = given;
    Box body = box_around(ORIGIN, look->size.x - FIXED(3), look->size.y - FIXED(3));
    if (look->kind == BRICK_FADED) {
        scene_frame(scene, body, FIXED(8), FIXED(1), color_clear(look->color, PERCENT(45)));
    } else if (look->kind == BRICK_PHANTOM) {
        scene_round_rect(scene, body, FIXED(8), color_dim(look->color, PERCENT(35)));
        scene_frame(scene, body, FIXED(8), FIXED(2), color_bright(look->color, PERCENT(60)));
        for (int side = -1; side <= 1; side += 2)
            scene_ellipse(scene, vec(side * FIXED(8), 0), vec(FIXED(4), FIXED(6)), 0, PURE_WHITE);
    } else if (look->kind == BRICK_STEEL) {
        steel_draw(scene, body);
    } else if (look->kind == BRICK_ICE) {
        frost_draw(scene, body, &(BrickLook){.color = RGB(0x3c7cb0), .kind = BRICK_ICE});
        star_draw(scene, vec(body.w / 4, 0), 6, vec(FIXED(9), FIXED(9)), PERCENT(25), PURE_WHITE);
    } else if (look->kind == BRICK_PLAIN || look->kind == BRICK_TOUGH) {
        stone_draw(scene, body, look);
        if (look->kind == BRICK_TOUGH)
            bands_draw(scene, body, look->hits);
    } else {
        plaque_draw(scene, body, look);
    }
}

static void brick_place(Scene *scene, Vec at, Vec size, Stratum stratum, Brick brick,
                        int32_t variety) {
    BrickLook look = {size,       breakout_brick_color(stratum, brick),   stratum, brick.kind,
                      brick.hits, brick.kind == BRICK_PLAIN ? variety : 2};
    scene_sprite(scene, at, vec(size.x / 2, size.y / 2), brick_sprite, &look, sizeof look);
}

void breakout_brick_draw(Scene *scene, Vec at, Vec size, Stratum stratum, Brick brick) {
    brick_place(scene, at, size, stratum, brick, 0);
}

static void row_draw(const Pit *pit, int32_t y, Scene *scene) {
    for (int x = 0; x < pit->shape.columns; x++)
        if (pit->rows[y].bricks[x].kind >= BRICK_FADED)
            brick_place(scene, pit_brick_centre(pit, cell_at(x, y)), pit->shape.brick, pit->stratum,
                        pit->rows[y].bricks[x],
                        (x + (pit->shape.grid_top == pit->shape.top ? 0 : y)) % 3);
}

static void halo_sprite(Scene *scene, const void *size) {
    Box area = box_around(ORIGIN, ((const Vec *)size)->x, ((const Vec *)size)->y);
    scene_frame(scene, box_inset(area, -FIXED(6)), FIXED(9), FIXED(6),
                color_clear(INK_YELLOW, PERCENT(70)));
    scene_frame(scene, box_inset(area, -FIXED(2)), FIXED(5), FIXED(2), INK_WHITE);
}

/* Glints, fuses, and the haloes of the last bricks. */
static void lights_draw(const Pit *pit, bool haloes, Scene *scene) {
    FOR_EACH_CELL(pit, cell) {
        Brick brick = pit->rows[cell.y].bricks[cell.x];
        if (!brick.ticks && !(haloes && brick_is_breakable(brick)))
            continue;
        Box area = pit_brick_box(pit, cell);
        if (brick.kind == BRICK_NONE && !scene_reduced_effects(scene))
            scene_rect(scene,
                       box_around(box_centre(area),
                                  area.w / (BREAKOUT_BURST_TICKS + 1) * brick.ticks,
                                  area.h / (BREAKOUT_BURST_TICKS + 1) * brick.ticks),
                       INK_WHITE);
        else if (brick.kind == BRICK_FUSE)
            star_draw(scene, box_centre(area), 8, vec(FIXED(30), FIXED(22)), PERCENT(45),
                      INK_YELLOW);
        else if (brick_is_solid(brick) && glint_shows(brick.ticks))
            scene_rect(scene, box_inset(area, FIXED(2)), color_clear(INK_WHITE, PERCENT(30)));
        if (haloes && brick_is_breakable(brick))
            scene_sprite(scene, box_centre(area), pit->shape.brick, halo_sprite, &pit->shape.brick,
                         sizeof pit->shape.brick);
    }
}

void breakout_still_rows_draw(const Pit *pit, Scene *scene) {
    scene_push_still(scene);
    for (int y = 0; y < BREAKOUT_ROWS; y++)
        if (!pit->rows[y].reach)
            row_draw(pit, y, scene);
    scene_pop(scene);
}

void breakout_wall_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    const BreakoutRally *rally = &pit->rally;
    for (int y = 0; y < BREAKOUT_ROWS; y++)
        if (pit->rows[y].reach)
            row_draw(pit, y, scene);
    lights_draw(pit,
                breakout_is_dig(game) && !pit->guarded && pit->standing <= BREAKOUT_LAST_BRICKS,
                scene);
    if (rally->vent_ticks)
        breakout_orb_draw(scene, pit_brick_centre(pit, rally->vent),
                          FIXED(14 - rally->vent_ticks * 8 / VENT_WARNING_TICKS));
    if (rally->doom_ticks)
        dial_draw(scene, pit_brick_centre(pit, rally->doomed), FIXED(22),
                  FIXED_RATIO(rally->doom_ticks, CRUMBLE_WARNING_TICKS), FIXED(4), INK_WHITE);
}
