/* Solid ground: faceted strata under a lit crust. A site is drawn as sprites in the kept layer, so
 * that its thousands of facets are described only when they are needed. */
#include "engine/kit/lettering.h"
#include "games/lander/draw.h"

enum { MOST_BLOCK_CELLS = 5, MOST_BLOCK_PIXELS = 600, DEEPEST_CELLS = 4 };

Color lander_rock_color(const World *world, int32_t stratum, Fixed depth, uint32_t noise) {
    Fixed shade = depth * 2 / 3 + (Fixed)(noise % 5) * (FIXED_ONE / 40);
    return color_mix(world->strata[int_wrap(stratum, STRATA)], world->deep, shade);
}

static void draw_outcrop(Scene *scene, const World *world, Vec at, Vec out, Fixed scale,
                         uint32_t noise) {
    bool gems = noise / 8 % 3 == 0;
    Color color = gems ? world->gem : color_mix(world->crust, world->strata[0], FIXED_ONE / 2);
    Vec side = vec(-out.y, out.x);
    for (int32_t i = -1; i <= 1; i++) {
        Fixed height = (i == 0 ? 7 : 4) * scale * (gems ? 3 : 2) / 2,
              width = (gems ? 2 : 3) * scale;
        Vec foot = vec_add(at, vec_add(vec_scale(side, i * 4 * scale), vec_scale(out, -2 * scale)));
        Vec tip =
            vec_add(foot, vec_add(vec_scale(out, height + scale), vec_scale(side, i * 2 * scale)));
        const Vec shard[] = {vec_sub(foot, vec_scale(side, width)), tip, foot, tip,
                             vec_add(foot, vec_scale(side, width))};
        scene_polygon(scene, shard, 3, color);
        scene_polygon(scene, shard + 2, 3, color_dim(color, FIXED_ONE / 3));
    }
}

void lander_draw_crust(Scene *scene, const World *world, Vec from, Vec to, Fixed scale,
                       uint32_t noise) {
    Vec along = vec_sub(to, from), out = vec_with_length(vec(along.y, -along.x), FIXED_ONE);
    Fixed light =
        int_clamp(FIXED_ONE * 2 / 5 - out.y / 2 - out.x / 4, FIXED_ONE * 2 / 5, FIXED_ONE);
    Color skin = color_mix(world->strata[1], world->crust, light);
    Vec middle = vec_lerp(from, to, (Fixed)(30 + noise % 40) * (FIXED_ONE / 100));
    if (scene_high_contrast(scene)) {
        scene_line(scene, from, to, 3 * scale, INK_WHITE);
        return;
    }
    const Vec bevel[] = {from, to,
                         vec_sub(middle, vec_scale(out, (Fixed)(8 + noise / 64 % 7) * scale))};
    scene_polygon(scene, bevel, 3, color_mix(world->strata[0], skin, FIXED_ONE / 2));
    if (noise / 4 % 5 == 0)
        draw_outcrop(scene, world, middle, out, scale, noise / 32);
    Fixed thickness = (out.y < -FIXED_ONE / 2 ? 5 : 3) * scale;
    Vec inset = vec_scale(out, -thickness / 3);
    scene_line(scene, vec_add(from, inset), vec_add(to, inset), thickness, skin);
}

void lander_draw_find(Scene *scene, const World *world, Vec at, Fixed scale, Color rock,
                      uint32_t noise) {
    static const Vec STONE[] = {{FIXED(-1), 0},
                                {-FIXED_ONE / 2, -FIXED_ONE * 2 / 3},
                                {FIXED_ONE / 2, -FIXED_ONE * 3 / 4},
                                {FIXED(1), FIXED_ONE / 5},
                                {0, FIXED_ONE * 2 / 3}};
    uint32_t kind = noise / 16 % 48;
    Vec corners[14];
    if (scene_high_contrast(scene))
        return;
    if (kind < 9) {
        bool gem = kind == 0;
        if (gem)
            scene_glow(scene, at, 14 * scale, color_clear(world->gem, FIXED_ONE * 3 / 4));
        vec_place(corners, STONE, COUNT_OF(STONE), at, (Angle)(noise % 9000),
                  (Fixed)(3 + kind / 2) * scale);
        scene_polygon(scene, corners, 5,
                      gem ? color_dim(world->gem, FIXED_ONE / 3) : color_dim(rock, FIXED_ONE / 4));
        scene_polygon(scene, corners, 3, gem ? world->gem : color_bright(rock, FIXED_ONE / 7));
    } else if (kind == 9 && noise % 2) {
        for (int32_t i = 0; i < COUNT_OF(corners); i++)
            corners[i] = vec_add(
                at, vec_polar((Angle)(noise + (uint32_t)i * DEGREES(48)), (i + 2) * scale / 2));
        scene_path(scene, corners, COUNT_OF(corners), scale * 3 / 2,
                   color_bright(rock, FIXED_ONE / 5));
    }
}

void lander_draw_deck(Scene *scene, Vec at, Fixed half_width, Fixed scale, Color ink) {
    Box slab = box(at.x - half_width, at.y, 2 * half_width, 8 * scale);
    for (int32_t side = -1; side <= 1; side += 2) {
        Fixed x = at.x + side * (half_width - 7 * scale);
        const Vec pier[] = {{x - 5 * scale, at.y},
                            {x + 5 * scale, at.y},
                            {x + 3 * scale, at.y + 18 * scale},
                            {x - 3 * scale, at.y + 18 * scale}};
        scene_polygon(scene, pier, 4, RGB(0x303450));
    }
    scene_round_rect(scene, box_inset(slab, -scale), 2 * scale, KIT_DARK);
    scene_rect(scene, slab, RGB(0x383c60));
    for (Fixed x = slab.x + 2 * scale; x + 9 * scale <= slab.x + slab.w; x += 11 * scale) {
        const Vec stripe[] = {{x + 3 * scale, at.y + 4 * scale},
                              {x + 9 * scale, at.y + 4 * scale},
                              {x + 6 * scale, at.y + 8 * scale},
                              {x, at.y + 8 * scale}};
        scene_polygon(scene, stripe, 4, color_dim(ink, FIXED_ONE / 4));
    }
    scene_rect(scene, box(slab.x, at.y, slab.w, 3 * scale), color_bright(ink, FIXED_ONE / 3));
    for (int32_t side = -1; side <= 1; side += 2) {
        Vec lamp = vec(at.x + side * (half_width - 2 * scale), at.y - scale);
        scene_glow(scene, lamp, 12 * scale, ink);
        scene_disc(scene, lamp, 2 * scale, INK_WHITE);
    }
}

typedef struct BlockLook {
    int32_t site, column, row, cells;
} BlockLook;

/* Returns how far a patch lies from the air, as a share of DEEPEST_CELLS. */
static Fixed depth_of(const Site *site, int32_t column, int32_t row) {
    int32_t least = 4 * DEEPEST_CELLS * DEEPEST_CELLS;
    for (int32_t y = 1 - DEEPEST_CELLS; y <= DEEPEST_CELLS; y++)
        for (int32_t x = 1 - DEEPEST_CELLS; x <= DEEPEST_CELLS; x++)
            if (!lander_is_rock(site, column + x, row + y))
                least = int_min(least, (2 * x - 1) * (2 * x - 1) + (2 * y - 1) * (2 * y - 1));
    return ((Fixed)int_sqrt((uint64_t)least << 32) - FIXED_ONE) / (2 * DEEPEST_CELLS - 1);
}

static void draw_facets(Scene *scene, const BlockLook *block, const Patch *patch, int32_t column,
                        int32_t row) {
    const World *world = &LANDER_WORLDS[site_world(block->site)];
    uint32_t noise = random_at(column + 100 * block->site, row);
    Fixed depth = depth_of(&LANDER_SITES[block->site], column, row);
    Color color =
        scene_high_contrast(scene) ? INK_LINE : lander_rock_color(world, row, depth, noise);
    scene_polygon(scene, patch->corners, patch->count, color);
    scene_outline(scene, patch->corners, patch->count, scene_pixel(scene),
                  color); /* Hides seams. */
    if (patch->faces || scene_high_contrast(scene))
        return;
    scene_polygon(scene, patch->corners + noise / 8 % 2, 3,
                  lander_rock_color(world, row, depth, noise / 256));
    lander_draw_find(scene, world, vec_lerp(patch->corners[0], patch->corners[2], FIXED_ONE / 2),
                     FIXED_ONE, color, noise / 32);
}

static void block_sprite(Scene *scene, const void *look) {
    const BlockLook *block = look;
    const World *world = &LANDER_WORLDS[site_world(block->site)];
    Vec middle = vec(block->column * CELL + block->cells * CELL / 2,
                     block->row * CELL + block->cells * CELL / 2);
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t row = block->row - 2; row <= block->row + block->cells; row++) {
            for (int32_t column = block->column - 2; column <= block->column + block->cells;
                 column++) {
                Patch patch = lander_patch(&LANDER_SITES[block->site], column, row);
                for (int32_t i = 0; i < patch.count; i++)
                    patch.corners[i] = vec_sub(patch.corners[i], middle);
                if (pass == 0 && patch.count > 0)
                    draw_facets(scene, block, &patch, column, row);
                for (int32_t i = 0; pass == 1 && i < patch.count; i++)
                    if (patch.faces >> i & 1)
                        lander_draw_crust(scene, world, patch.corners[i],
                                          patch.corners[(i + 1) % patch.count], FIXED_ONE,
                                          random_at(row + block->site, column));
            }
        }
    }
}

void lander_draw_sky(Scene *scene, int32_t world, int32_t visit) {
    static const struct {
        int32_t zoom_percent, lean; /* A zoom below 0 mirrors the picture. */
        Color light;
        int32_t light_percent;
    } VIEWS[] = {{100, 0, RGB(0), 0},
                 {-100, 0, RGB(0x582878), 16},
                 {125, -1, RGB(0x040820), 30},
                 {-130, 1, RGB(0x105868), 18},
                 {110, 1, RGB(0x701828), 22}};
    int32_t view = visit % COUNT_OF(VIEWS);
    Box screen = scene_push_backdrop(scene);
    Fixed width =
        int_max(screen.w, screen.h / 9 * 16) / 100 * int_abs(VIEWS[view].zoom_percent) + FIXED(4);
    Vec at = vec_add(box_centre(screen), vec(VIEWS[view].lean * (width - screen.w) / 3, 0));
    scene_picture(scene, LANDER_WORLDS[world].sky,
                  (Placing){at, width * int_sign(VIEWS[view].zoom_percent)},
                  (Tint){.color = VIEWS[view].light,
                         .amount = VIEWS[view].light_percent * (FIXED_ONE / 100)});
    scene_pop(scene);
}

static int32_t blocks_to(Fixed gap, Fixed side) {
    return (int_clamp(gap, 0, 2 * FIELD_WIDTH) + side - 1) / side;
}

void lander_draw_site(Scene *scene, int32_t site) {
    scene_push_still(scene);
    Box screen = scene_push_screen(scene);
    /* A larger sprite would not be kept. */
    int32_t cells =
        int_clamp(int_scale(scene_pixel(scene), MOST_BLOCK_PIXELS, CELL), 2, MOST_BLOCK_CELLS);
    int32_t top = (ROWS - LANDER_SITES[site].map_rows - 1) / cells;
    Fixed side = cells * CELL;
    for (int32_t y = top; y < blocks_to(screen.y + screen.h, side); y++) {
        for (int32_t x = -blocks_to(-screen.x, side); x < blocks_to(screen.x + screen.w, side);
             x++) {
            BlockLook look = {site, x * cells, y * cells, cells};
            scene_passing_sprite(scene, vec(x * side + side / 2, y * side + side / 2),
                                 vec(side / 2, side / 2), block_sprite, &look, sizeof look);
        }
    }
    scene_pop(scene);
    scene_pop(scene);
}
