/* The five places: the lawn, and the scenery from there to the screen's edges. */
#include "engine/draw/group.h"
#include "games/snake/draw.h"

enum {
    TREE_PITCH = FIXED(78),
    TREE_WIDTH = FIXED(150),
    MOST_TREES_OUT = 8,
    SPECKS = 36,
    PATCHES = 14,
    SHADES = 8,
    MOTES = 5,
    LANDMARK_LEAST_ROOM = FIXED(130),
    LANDMARK_MOST_ROOM = FIXED(220),
};

// clang-format off
static const PlaceLook LOOKS[PLACE_COUNT] = {
    [PLACE_COTTAGE] = {"COTTAGE GARDEN", INK_LIME,
        RGB(0x2b7040), RGB(0x16482f), RGB(0x1b4c2c), RGB(0x8c7c58),
        RGB(0x5fbe48), RGB(0x49964a), RGB(0xe8f0e0), RGB(0x38a4e4),
        {RGB(0x3c9a48), RGB(0x6aae3c)}, RGB(0xff7aa8), RGB(0xf0f8d0), RGB(0x0e3426),
        {&snake_tile_hedge, &snake_tile_thicket}, NULL, &snake_tile_roses, &snake_tile_tuft, &snake_scenery_tree,
        &snake_scenery_bed, &snake_food_apple, &snake_tile_duck, &snake_ornament_birdbath,
        &snake_landmark_cottage},
    [PLACE_ORCHARD] = {"OLD ORCHARD", INK_ORANGE,
        RGB(0x44522c), RGB(0x242c1c), RGB(0x42301a), RGB(0x86643c),
        RGB(0xe07c2c), RGB(0x96642c), RGB(0xd8a860), RGB(0x38a0c8),
        {RGB(0xd8642a), RGB(0xe0a430)}, RGB(0xffd860), RGB(0xc8742c), RGB(0x301810),
        {&snake_tile_hedge, &snake_tile_thicket}, NULL, &snake_tile_roses, &snake_tile_litter, &snake_scenery_tree,
        &snake_scenery_bed, &snake_food_pear, &snake_tile_duck, &snake_ornament_hay,
        &snake_landmark_windmill},
    [PLACE_WATER] = {"WATER GARDEN", INK_PINK,
        RGB(0x235c56), RGB(0x12363e), RGB(0x163c3c), RGB(0x6c7c7c),
        RGB(0x9fb2be), RGB(0x86707e), RGB(0xe0b0cc), RGB(0x30b0dc),
        {RGB(0xf08cb8), RGB(0xd8587c)}, RGB(0xfff0f8), RGB(0xe8a8c4), RGB(0x142838),
        {&snake_tile_stone, &snake_tile_boulder}, NULL, NULL, &snake_tile_litter, &snake_scenery_tree,
        &snake_scenery_bed, &snake_food_peach, &snake_tile_koi, &snake_ornament_lantern,
        &snake_landmark_pagoda},
    [PLACE_FROST] = {"FROST GARDEN", INK_CYAN,
        RGB(0x3c5688), RGB(0x22305c), RGB(0x5c78b0), RGB(0x7c94c4),
        RGB(0x2c8a6c), RGB(0x6480b4), RGB(0xd8e8ff), RGB(0x2c84d0),
        {RGB(0x16484c), RGB(0x16484c)}, 0, RGB(0xe8f0ff), RGB(0x283c70),
        {&snake_tile_hedge, &snake_tile_thicket}, &snake_tile_snowcap, NULL, &snake_tile_tuft,
        &snake_scenery_fir, &snake_scenery_lamp, &snake_food_orange, &snake_tile_glint,
        &snake_ornament_snowman, &snake_landmark_glasshouse},
    [PLACE_MOON] = {"MOON GARDEN", INK_VIOLET,
        RGB(0x2c2e6c), RGB(0x14123a), RGB(0x16143c), RGB(0x484484),
        RGB(0xbcb8ee), RGB(0x3c5494), RGB(0x88c0f0), RGB(0x4484f0),
        {RGB(0x2c6c8c), RGB(0x6444a8)}, RGB(0xa8f0ff), RGB(0x88e8d8), RGB(0x0c0a2c),
        {&snake_tile_marble, &snake_tile_marble}, NULL, &snake_tile_candle, &snake_tile_tuft, &snake_scenery_tree,
        &snake_scenery_lamp, &snake_food_moth, &snake_tile_lily, &snake_ornament_fountain,
        &snake_landmark_tower},
};
// clang-format on

const PlaceLook *snake_look(const Snake *game) {
    return &LOOKS[snake_place(game)];
}

/* Patches of light and shade, and stepping stones that wind across. */
static void wear_draw(const Snake *game, const PlaceLook *look, Scene *scene) {
    Box board = snake_board(game), inner = box_inset(board, FIXED(70));
    for (int i = 0; i < PATCHES; i++) {
        uint32_t luck = random_at(game->stage, i);
        Vec at = {inner.x + inner.w / 255 * (int32_t)(luck & 255),
                  inner.y + inner.h / 255 * (int32_t)(luck >> 8 & 255)};
        scene_picture(scene, &snake_tile_patch,
                      (Placing){at, FIXED(130 + (luck >> 16 & 63)) * (i % 2 ? 1 : -1)},
                      (Tint){.ink = i % 3 ? color_bright(look->lawn, FIXED_ONE / 10) : look->haze,
                             .faded = FIXED_RATIO(2, 3)});
    }
    for (int i = 0; FIXED(20 + 34 * i) < board.w - FIXED(14); i++) {
        Fixed sway = fixed_sin((Angle)(i * DEGREES(13) + game->stage * DEGREES(77)));
        Vec at = {board.x + FIXED(20 + 34 * i),
                  box_centre(board).y + fixed_mul(sway, board.h / 3) + i % 2 * FIXED(8)};
        scene_picture(scene, &snake_tile_paver, (Placing){at, i % 3 ? FIXED(56) : -FIXED(48)},
                      (Tint){.ink = look->path, .faded = FIXED_RATIO(7, 10)});
    }
}

/* The shade of the trees falls in from the top and the left, and light lies along the rest.
 */
static void light_draw(const Snake *game, const PlaceLook *look, Scene *scene) {
    Box board = snake_board(game);
    bool night = look->border_plant == &snake_scenery_lamp;
    scene_push(scene, board, board);
    for (int i = 0; i < SHADES; i++) {
        uint32_t luck = random_at(i, game->stage + 99);
        Fixed along = (FIXED(i / 2) + (Fixed)(luck & 0x7fff)) / (SHADES / 2);
        Vec reach = i % 2 ? vec(0, fixed_mul(board.h, along)) : vec(fixed_mul(board.w, along), 0);
        scene_picture(scene, &snake_tile_patch,
                      (Placing){vec(board.x + reach.x, board.y + reach.y),
                                FIXED(240 + (luck >> 16 & 127)), .angle = DEGREES(40)},
                      (Tint){.ink = RGB(0x020818), .faded = FIXED_RATIO(3, 5)});
        scene_glow(scene, vec(board.x + board.w - reach.x, board.y + board.h - reach.y), FIXED(150),
                   night ? RGB(0x203040) : RGB(0x1c1c04));
    }
    scene_pop(scene);
}

/* Mown both ways, so that a player can line up on a cell from far off. */
static void lawn_draw(const Snake *game, const PlaceLook *look, Scene *scene) {
    Box board = snake_board(game);
    Grid grid = snake_grid(game);
    Color stripe = color_clear(RGB(0x000818), FIXED_RATIO(59, 64));
    scene_round_rect(scene, box_inset(board, -SNAKE_MARGIN), FIXED(16), look->path);
    scene_rect(scene, box_inset(board, -FIXED(2)), color_dim(look->shade, FIXED_ONE / 3));
    scene_rect(scene, board,
               scene_radial(scene, vec(board.x + board.w * 2 / 5, board.y + board.h / 3),
                            board.w * 3 / 4,
                            STOPS({0, color_bright(look->lawn, FIXED_ONE / 24)},
                                  {FIXED_RATIO(2, 5), look->lawn}, {FIXED_ONE, look->shade})));
    for (int x = 0; x < grid.width; x += 2)
        scene_rect(scene, box(board.x + x * SNAKE_CELL, board.y, SNAKE_CELL, board.h), stripe);
    for (int y = 0; y < grid.height; y += 2)
        scene_rect(scene, box(board.x, board.y + y * SNAKE_CELL, board.w, SNAKE_CELL), stripe);
    wear_draw(game, look, scene);
    light_draw(game, look, scene);
    for (int i = 0; i < SPECKS; i++) {
        uint32_t luck = random_at(i, game->stage);
        Cell cell = cell_at(1 + (int32_t)(luck % 1024) % (grid.width - 2),
                            1 + (int32_t)(luck >> 12) % (grid.height - 2));
        scene_picture(scene, look->speck,
                      (Placing){snake_centre_of(game, cell), i % 2 ? TILE_PAGE : -TILE_PAGE},
                      (Tint){.ink = look->specks, .faded = FIXED_ONE / 4});
    }
}

static void blooms_draw(const Snake *game, Scene *scene) {
    const PlaceLook *look = snake_look(game);
    scene_push_backdrop(scene);
    for (uint32_t i = 0; i < game->show.bloom_count && i < SNAKE_MAX_BLOOMS; i++)
        scene_picture(scene, &snake_tile_flower,
                      (Placing){snake_centre_of(game, game->show.blooms[i]), TILE_PAGE},
                      (Tint){.ink = look->flowers, .faded = FIXED_RATIO(2, 5)});
    scene_pop(scene);
}

/* Beside the field on a wide screen, and above it on a tall one. It is empty if neither has room,
 * and in a garden that has the landmark on its board. */
static Box landmark_place(const Snake *game, Box screen) {
    Vec field = snake_field(game);
    Fixed side = int_min(int_max(-screen.x, -screen.y * 2 / 3), LANDMARK_MOST_ROOM);
    if (snake_in_garden(game) || side < LANDMARK_LEAST_ROOM)
        return (Box){0};
    return box_around(-screen.x >= side ? vec(-side / 2, field.y * 2 / 5)
                                        : vec(field.x / 2, -side * 2 / 3),
                      side, side);
}

static void plant_draw(const PlaceLook *look, Scene *scene, Vec at, uint32_t luck, Fixed depth) {
    Tint tint = {look->trees[luck >> 20 & 1], look->haze, depth};
    Placing placing = {at, TREE_WIDTH - FIXED(luck >> 22 & 31)};
    if (luck % 4 == 0) {
        placing.width = placing.width * 3 / 4;
        tint.ink = luck & 16 ? look->crop : RGB(0xe890d8);
        scene_picture(scene, look->border_plant, placing, tint);
        return;
    }
    scene_picture(scene, look->tree, placing, tint);
    tint.ink = look->crop;
    if (look->crop && luck % 4 == 1)
        scene_picture(scene, &snake_scenery_crop, placing, tint);
}

/* Trees stand in rows that keep their distance from the field, whatever the screen's shape. */
static void trees_draw(const Snake *game, const PlaceLook *look, Scene *scene, Box screen) {
    Vec field = snake_field(game);
    Box clearing = landmark_place(game, screen), seen = box_inset(screen, -TREE_PITCH / 2);
    int32_t across = field.x / TREE_PITCH, down = field.y / TREE_PITCH;
    Vec pitch = {(field.x + TREE_PITCH) / (across + 1), (field.y + TREE_PITCH) / (down + 1)};
    /* A field that has shrunk for a slow display would have room for more than a scene holds. */
    int32_t out_x = int_clamp(1 - seen.x / pitch.x, 1, MOST_TREES_OUT);
    int32_t out_y = int_clamp(1 - seen.y / pitch.y, 1, MOST_TREES_OUT + 1 - out_x);
    clearing.h += clearing.h / 6;
    for (int row = -out_y; row < down + out_y; row++) {
        for (int column = -out_x; column < across + out_x; column++) {
            int32_t out =
                int_max(int_max(-column, column + 1 - across), int_max(-row, row + 1 - down));
            uint32_t luck = random_at(column, row + 64 * game->stage);
            Vec at = {
                (column + 1) * pitch.x - TREE_PITCH / 2 + FIXED((int32_t)(luck >> 4 & 31) - 16),
                (row + 1) * pitch.y - TREE_PITCH / 2 + FIXED((int32_t)(luck >> 10 & 31) - 16)};
            if (out > 0 && box_contains(seen, at) && !box_contains(clearing, at))
                plant_draw(look, scene, at, luck,
                           (3 + int_min(out, 3)) * (FIXED_ONE / 9) + (row < 0) * (FIXED_ONE / 8));
        }
    }
}

static void scenery_draw(const Snake *game, Scene *scene) {
    const PlaceLook *look = snake_look(game);
    Box screen = scene_push_backdrop(scene), landmark = landmark_place(game, screen);
    scene_rect(scene, screen, scene_vertical(scene, screen, look->haze, look->beyond));
    trees_draw(game, look, scene, screen);
    if (landmark.w)
        scene_picture(scene, look->landmark, (Placing){box_centre(landmark), landmark.w * 13 / 10},
                      UNTINTED);
    lawn_draw(game, look, scene);
    scene_pop(scene);
}

void snake_place_draw(const Snake *game, Scene *scene) {
    const int32_t place[] = {game->mode,
                             game->stage,
                             snake_place(game),
                             game->wraps,
                             snake_grid(game).width,
                             snake_grid(game).height};
    if (scene_group_begin(scene, FACTS(0, place))) {
        scenery_draw(game, scene);
        scene_group_end(scene);
    }
    if (scene_group_begin(scene, FACTS(FACTS(game->show.bloom_count, game->show.blooms), place))) {
        blooms_draw(game, scene);
        scene_group_end(scene);
    }
    scars_draw(&game->show.scars, scene);
    if (scene_group_begin(scene, FACTS(FACTS(0, game->garden.tiles), place))) {
        scene_push_still(scene);
        snake_terrain_draw(game, scene);
        scene_pop(scene);
        scene_group_end(scene);
    }
}

void snake_motes_draw(const Snake *game, Scene *scene) {
    Vec field = snake_field(game);
    for (int i = 0; i < MOTES && !scene_reduced_effects(scene) && !scene_high_contrast(scene);
         i++) {
        uint32_t age = (game->show.ticks + (uint32_t)i * 977) / 2,
                 fall = (uint32_t)fixed_floor(field.y);
        Fixed sway = fixed_sin((Angle)(age * DEGREES(3)));
        Vec at = {field.x / 256 * (int32_t)(random_at(i, (int32_t)(age / fall)) & 255) + 24 * sway,
                  FIXED(age % fall)};
        scene_picture(scene, &snake_tile_mote,
                      (Placing){at, TILE_PAGE, .angle = (Angle)(sway / 6), .turn_steps = 12},
                      (Tint){.ink = snake_look(game)->motes, .faded = FIXED_ONE / 3});
    }
}
