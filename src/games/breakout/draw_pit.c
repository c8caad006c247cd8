/* What stands still around a wall: the pit's shade, its masonry, and the rubble on its floor. */
#include "games/breakout/draw.h"

enum {
    PILLAR = FIXED(30),
    COURSE = FIXED(62),
    PILLAR_PIECE = 3 * COURSE,
    SLOT_TOP = BREAKOUT_BAT_TOP - FIXED(12), /* A bat slides under the pillars. */
    FLOOR_Y = BREAKOUT_BAT_TOP + BREAKOUT_BAT_HEIGHT + FIXED(5),
    HEAPS = 7,
    MOST_CHIPS = 12,
};

typedef struct MasonryLook {
    Color stone, ink;
    Fixed top, foot;
} MasonryLook;

static void pillar_draw(Scene *scene, Fixed x, const MasonryLook *look) {
    for (Fixed y = look->top, course = 0; y < look->foot; y += COURSE, course++) {
        Box block = box(x, y, PILLAR, int_min(COURSE, look->foot - y) - FIXED(1));
        breakout_block_draw(scene, block, FIXED(4),
                            color_dim(look->stone, PERCENT(course % 2 ? 30 : 12)));
        if (course % 3 == 1) {
            star_draw(scene, box_centre(block), 2, vec(FIXED(14), FIXED(15)), PERCENT(62),
                      KIT_DARK);
            star_draw(scene, box_centre(block), 2, vec(FIXED(9), FIXED(10)), PERCENT(62),
                      look->ink);
        }
    }
}

static void pillar_sprite(Scene *scene, const void *look) {
    pillar_draw(scene, -PILLAR / 2, look);
}

static void pillar_place(Scene *scene, Fixed x, const Pit *pit, Fixed foot) {
    for (Fixed y = pit->shape.top; y < foot; y += PILLAR_PIECE) {
        Fixed height = int_min(PILLAR_PIECE, foot - y);
        MasonryLook look = {BREAKOUT_STRATA[pit->stratum].stone,
                            BREAKOUT_MAP.worlds[pit->stratum].ink, -height / 2, height / 2};
        scene_sprite(scene, vec(x, y + height / 2), vec(PILLAR / 2, height / 2), pillar_sprite,
                     &look, sizeof look);
    }
}

typedef struct HeapLook {
    int32_t stratum, chips, seed;
} HeapLook;

static void heap_sprite(Scene *scene, const void *given) {
    const HeapLook *look = given;
    Random rng;
    random_seed(&rng, (uint64_t)look->seed);
    for (int i = 0; i < look->chips; i++) {
        Fixed x = random_range(&rng, -FIXED(56), FIXED(56));
        Fixed size = random_range(&rng, FIXED(6), FIXED(13));
        Brick brick = {.ink = (uint8_t)random_range(&rng, INK_WHITE, INK_PINK)};
        Color color = color_mix(breakout_brick_color((Stratum)look->stratum, brick),
                                BREAKOUT_STRATA[look->stratum].shade, PERCENT(52));
        const Vec chip[] = {
            {x - size, 0}, {x - size / 2, -size}, {x + size / 3, -size * 5 / 4}, {x + size, 0}};
        scene_polygon(scene, chip, 4, color_dim(color, PERCENT(30)));
        scene_polygon(scene, chip, 3, color);
    }
}

static void socket_sprite(Scene *scene, const void *size) {
    Box area =
        box_inset(box_around(ORIGIN, ((const Vec *)size)->x, ((const Vec *)size)->y), FIXED(3));
    scene_round_rect(scene, area, FIXED(3), color_clear(KIT_DARK, PERCENT(76)));
    scene_rect(scene, box(area.x, area.y + area.h, area.w, FIXED(1)),
               color_clear(PURE_WHITE, PERCENT(90)));
}

/* Each brick leaves its socket in the rock. */
static void sockets_draw(const Pit *pit, Scene *scene) {
    for (int y = 0; y < BREAKOUT_ROWS; y++)
        for (int x = 0; !pit->rows[y].reach && pit->rows[y].chipped >> x; x++)
            if (pit->rows[y].chipped >> x & 1 && pit->rows[y].bricks[x].kind == BRICK_NONE)
                scene_sprite(scene, pit_brick_centre(pit, cell_at(x, y)), pit->shape.brick,
                             socket_sprite, &pit->shape.brick, sizeof pit->shape.brick);
}

static void heaps_draw(const Pit *pit, Scene *scene) {
    for (int i = 0; i < HEAPS; i++) {
        HeapLook look = {pit->stratum,
                         int_min((pit->broken_here + i * 3 % HEAPS) / HEAPS, MOST_CHIPS), i};
        Fixed x = pit->shape.left + FIXED(70) + (pit_width(pit) - FIXED(140)) / (HEAPS - 1) * i;
        if (look.chips)
            scene_sprite(scene, vec(x, FLOOR_Y), vec(FIXED(70), FIXED(18)), heap_sprite, &look,
                         sizeof look);
    }
}

void breakout_pit_draw(const Breakout *game, const Pit *pit, Scene *scene) {
    const StratumLook *look = &BREAKOUT_STRATA[pit->stratum];
    const PitShape *shape = &pit->shape;
    Box inside = box(shape->left, shape->top, pit_width(pit), FLOOR_Y - shape->top);
    Box lintel =
        box(shape->left - PILLAR, shape->top - FIXED(44), inside.w + 2 * PILLAR, FIXED(44));
    scene_push_backdrop(scene);
    scene_rect(scene, inside,
               scene_vertical(scene, inside, color_clear(look->shade, PERCENT(26)),
                              color_clear(look->shade, PERCENT(62))));
    if (!breakout_is_crowded(game, pit))
        sockets_draw(pit, scene);
    heaps_draw(pit, scene);
    scene_pop(scene);

    scene_push_still(scene);
    Box screen = scene_push_screen(scene);
    if (breakout_is_classic(game)) { /* The console's status line is just above. */
        lintel.y = 0;
        lintel.h = shape->top;
    }
    breakout_block_draw(scene, lintel, FIXED(3), color_dim(look->stone, PERCENT(45)));
    for (int side = 0; side < 2; side++)
        scene_rect(scene, box(side ? shape->right : lintel.x, SLOT_TOP, PILLAR, FLOOR_Y - SLOT_TOP),
                   color_dim(look->stone, PERCENT(80)));
    Fixed foot = breakout_is_classic(game) ? FLOOR_Y : SLOT_TOP;
    pillar_place(scene, shape->left - PILLAR / 2, pit, foot);
    pillar_place(scene, shape->right + PILLAR / 2, pit, foot);
    breakout_block_draw(scene,
                        box(lintel.x, FLOOR_Y, lintel.w,
                            int_min(screen.y + screen.h - FLOOR_Y + FIXED(3), FIXED(60))),
                        FIXED(3), color_dim(look->stone, PERCENT(66)));
    scene_pop(scene);
    scene_pop(scene);
}
